# Adverbs of several words, whose meaning does not follow from those words. A preposition with a
# bare noun is in the set `fixed-adverbial`, and needs an entry only where that noun draws a phrase.
%format 1

# ---- Comments on a statement
naar eigen zeggen, naar verluidt, naar verluid {untrained, cost -6} : adv : λp.$(p)
voor zover bekend, zoals bekend, zoals gezegd {untrained, cost -6} : adv : λp.$(p)
in ieder geval, in elk geval, hoe dan ook, al met al {untrained, cost -6} : adv : λp.$(p)
over het algemeen, in eerste instantie, per slot van rekening {untrained, cost -6} : adv : λp.$(p)
met andere woorden, om eerlijk te zijn, voor de zekerheid {untrained, cost -6} : adv : λp.$(p)
%set commenting : naar_eigen_zeggen naar_verluidt naar_verluid voor_zover_bekend zoals_bekend
%set commenting : zoals_gezegd al_met_al per_slot_van_rekening met_andere_woorden om_eerlijk_te_zijn
%set preceding : in_ieder_geval in_elk_geval hoe_dan_ook in_eerste_instantie voor_de_zekerheid

# ---- Times
tot nader order, tot nader bericht, per direct, op den duur {untrained, cost -6} : adv : λp.$(p)
af en toe, zo nu en dan, nu en dan, vroeg of laat {untrained, cost -6} : adv : λp.$(p)
vandaag de dag, keer op keer, dag en nacht, in de loop der jaren {untrained, cost -6} : adv : λp.$(p)
op het nippertje, te allen tijde, van tijd tot tijd {untrained, cost -6} : adv : λp.$(p)
tot voor kort, sinds kort, sinds jaar en dag {untrained, cost -6} : adv : λp.$(p)
op tijd, uit voorzorg, met spoed {untrained, cost -6, before preposition} : adv : λp.$(p)
op rij {untrained, cost -6, not-before number} : adv : λp.$(p)
%set of-governor : sinds_kort tot_voor_kort
%set preceding : tot_nader_order tot_nader_bericht af_en_toe zo_nu_en_dan nu_en_dan keer_op_keer
%set preceding : uit_voorzorg tot_voor_kort sinds_kort sinds_jaar_en_dag

# ---- Manners and degrees
op eigen kracht, op eigen houtje, uit eigen zak, op eigen risico {untrained, cost -6} : adv : λp.$(p)
stap voor stap, beetje bij beetje, op grote schaal, in één keer {untrained, cost -6} : adv : λp.$(p)
min of meer, zo goed als zeker, koste wat kost, met man en macht {untrained, cost -6} : adv : λp.$(p)
heen en weer, hier en daar, her en der, per hoofd van de bevolking {untrained, cost -6} : adv : λp.$(p)
