# Negative affixes. $ is the stem.
%format 1

%affix un- {un.adjective, any-stem} : ap : λx.¬$(x)
%affix un- {un.adverb, any-stem} : adv : λp.how(λx.¬$(x), p)
%affix un- {un.noun, any-stem} : n : λx.¬$(x)
%affix in- {in.adjective} : ap : λx.¬$(x)
%affix in- {in.adverb} : adv : λp.how(λx.¬$(x), p)
%affix in- {in.noun} : n : λx.¬$(x)
%affix im- {in.adjective} : ap : λx.¬$(x)
%affix im- {in.adverb} : adv : λp.how(λx.¬$(x), p)
%affix im- {in.noun} : n : λx.¬$(x)
%affix il- {in.adjective} : ap : λx.¬$(x)
%affix il- {in.adverb} : adv : λp.how(λx.¬$(x), p)
%affix il- {in.noun} : n : λx.¬$(x)
%affix ir- {in.adjective} : ap : λx.¬$(x)
%affix ir- {in.adverb} : adv : λp.how(λx.¬$(x), p)
%affix ir- {in.noun} : n : λx.¬$(x)
%affix dis- {dis.adjective} : ap : λx.¬$(x)
%affix dis- {dis.adverb} : adv : λp.how(λx.¬$(x), p)
%affix dis- {dis.noun} : n : λx.¬$(x)
%affix non-- {non.prefix, any-stem} : ap : λx.¬$(x)
%affix non-- {non.prefix, any-stem} : n : λx.¬$(x)
%affix non-- {non.prefix, any-stem} : np : @some(λx.¬$(x))
%affix non- {non.prefix} : ap : λx.¬$(x)
%affix non- {non.prefix} : n : λx.¬$(x)
%affix -less {less.adjective, any-stem} : ap : λx.¬with(x, @some(λy.$(y)))
%affix -less {less.adverb, any-stem} : adv : λp.how(λx.¬with(x, @some(λy.$(y))), p)
%affix -less {less.noun, any-stem} : n : λx.¬with(x, @some(λy.$(y)))
%affix -lessly {less.adverb, any-stem, negating less} : adv : λp.how(λx.¬with(x, @some(λy.$(y))), p)
%affix -lessness {less.noun, any-stem, negating less} : n : λx.¬with(x, @some(λy.$(y)))

# These prefixes negate only in words that begin as `affixed` lists, or whose stem ends like this.
%set unproductive : dis il im in ir
%set stem-ending : ability able ably ibility ible ibly
%set affixed : disadvantage disagreeab disagreement disapprobation disapprov disbelief discomfort
%set affixed : disconnected discontent discontinu discourte disfavo disharmon dishonest dishono
%set affixed : disinclin disinterest dislike disloyal disobedien disorder disorgani displeas
%set affixed : disproportion disquiet disregard disreput disrespect dissatisf dissimilar distaste
%set affixed : distrust disunit disuse illegal illegitima illiberal illitera illogical imbalance
%set affixed : immaterial immatur immobil immoderate immodest immoral immortal impartial impatien
%set affixed : imperfect impermanen impersonal impious impolite impoten impractical imprecis
%set affixed : improper impropriet impruden impure impurit inabilit inaccura inaction inactiv
%set affixed : inadequa inadverten inanimate inappropriate inapt inarticulate inattenti inauspicious
%set affixed : incapacit incautious incivil incoheren incompeten incomplete
%set affixed : incomprehensi inconclusive incongru inconsequen inconsiderate inconsisten
%set affixed : inconspicuous inconstan incontinen inconvenien incorrect incredul indecen indecisi
%set affixed : indefinite indelica indeterminate indigestion indirect indiscreet indiscretion
%set affixed : indiscriminate indistinct ineffective ineffectual inefficien inelegant inequalit
%set affixed : inequit inessential inexact inexpensive inexperience inexpert infertil infidelit
%set affixed : infinite informal infrequen inglorious ingratitude inharmonious inhuman injudicious
%set affixed : injustice inoffensive inoperative inopportune inorganic insane insanity insecur
%set affixed : insensitiv insignifican insincer insolven instabilit insubordinat insubstantial
%set affixed : insufficien intoleran intransitive invalid involuntar irrational irregular irrelevan
%set affixed : irreligious irresolut irreveren

# Words that begin like this have no negative prefix, unless what follows it is a known word.
%set false-prefix : disab discern disco discu dispens displa dispos disput dissol distin distrib
%set false-prefix : illustr imagin imit impeach import impression improv indic inflam inflat inhabit
%set false-prefix : inherit inject insur intellig interch interop interp invaluab irrig irrit unanim
%set false-prefix : uncle unct under undulat unguent unic unif unil unio uniq unis unit univ

# ---- False cues
%set unaffixed : union unions unison uncouth
%set unaffixed : bless doubtless invalids listless listlessly nevertheless nonetheless nonsense
%set unaffixed : priceless reckless recklessly recklessness regardless ruthless ruthlessly stainless
%set unaffixed : uncle uncles undo undoing undoubtedly unfolding unless unrest until unto unveiling
%set unaffixed : wireless indelible indelibly inexorable inexorably unwonted undone installable
