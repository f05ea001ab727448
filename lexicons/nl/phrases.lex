# Adverbs of several words, whose meaning does not follow from those words.
%format 1

# ---- Those that parse as an ordinary phrase. Resolution joins their words.
%set fixed-phrase : in_ieder_geval in_elk_geval over_het_algemeen in_het_algemeen in_eerste_instantie
%set fixed-phrase : naar_verluidt naar_verluid met_andere_woorden voor_de_zekerheid tot_nader_order
%set fixed-phrase : op_het_nippertje op_eigen_kracht op_eigen_houtje op_eigen_risico uit_eigen_zak
%set fixed-phrase : op_grote_schaal in_een_keer per_hoofd_van_de_bevolking in_de_loop_der_jaren
%set comment-phrase : in+geval in+instantie naar+verluidt naar+verluid tot+order

# Noun phrases that only give a degree or a manner.
%set fixed-phrase : een_beetje een_klein_beetje iets ietsje een_tikje een_tikkeltje meer_dan
%set fixed-phrase : minder_dan een_voor_een stuk_voor_stuk op_vrije_voeten ter_plekke
%set fixed-phrase : op_korte_termijn op_lange_termijn

# ---- Those that the parser would take apart wrongly
naar eigen zeggen, voor zover bekend, al met al, hoe dan ook {untrained, cost -6} : adv : λp.$(p)
zoals bekend, zoals gezegd, per slot van rekening {untrained, cost -6} : adv : λp.$(p)
af en toe, zo nu en dan, nu en dan, vroeg of laat {untrained, cost -6} : adv : λp.$(p)
vandaag de dag, keer op keer, dag en nacht, per direct {untrained, cost -6} : adv : λp.$(p)
te allen tijde, van tijd tot tijd, op den duur {untrained, cost -6} : adv : λp.$(p)
tot voor kort, sinds kort, sinds jaar en dag {untrained, cost -6} : adv : λp.$(p)
stap voor stap, beetje bij beetje, min of meer, koste wat kost {untrained, cost -6} : adv : λp.$(p)
heen en weer, hier en daar, her en der, met man en macht {untrained, cost -6} : adv : λp.$(p)
zo min mogelijk, zo veel mogelijk, zoveel mogelijk {untrained, cost -6} : adv : λp.$(p)
zo min mogelijk, zo veel mogelijk, zoveel mogelijk {untrained, cost -8} : Det : λn.@some(λx.$(x) ∧ n(x))
# The noun of these would draw the phrase after it: op tijd van het land halen.
op tijd, uit voorzorg, met spoed {untrained, cost -6, before preposition} : adv : λp.$(p)

%set commenting : naar_eigen_zeggen voor_zover_bekend al_met_al zoals_bekend zoals_gezegd
%set commenting : per_slot_van_rekening
%set preceding : hoe_dan_ook af_en_toe zo_nu_en_dan nu_en_dan keer_op_keer uit_voorzorg
%set preceding : tot_voor_kort sinds_kort sinds_jaar_en_dag
%set preceding : vandaag_de_dag
%set of-governor : sinds_kort tot_voor_kort

# Two words of degree that the parser would part.
steeds vaker, steeds minder vaak {untrained, cost -6} : adv : λp.$(p)

# ---- Phrases of speech
met z'n allen, met zijn allen, met z'n tweeën, met zijn tweeën {untrained, cost -6} : adv : λp.$(p)
met z'n drieën, met z'n vieren, in m'n eentje, in z'n eentje, in je eentje {untrained, cost -6} : adv : λp.$(p)
in mijn eentje, in zijn eentje, in haar eentje {untrained, cost -6} : adv : λp.$(p)
uit eten {untrained, cost -6, since going-out} : adv : λp.$(p)
%set going-out : ga gaat gaan ging gingen ben bent is zijn was waren wil wilt willen zullen
