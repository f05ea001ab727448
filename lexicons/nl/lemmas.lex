# What corrects the lemmas that the model gives: see docs/preferences.md.
%format 1
%include "nouns.lex"

# The ending of a plural, with that of its lemma: as it is, with a long vowel, with a short one.
%set plural-edit : s+ 's+ en+ n+ ven+f zen+s
%set plural-edit : aden+aad agen+aag aken+aak alen+aal amen+aam anen+aan apen+aap aren+aar aten+aat
%set plural-edit : aven+aaf azen+aas eden+eed egen+eeg eken+eek elen+eel emen+eem enen+een epen+eep
%set plural-edit : eren+eer eten+eet even+eef ezen+ees oden+ood ogen+oog oken+ook olen+ool omen+oom
%set plural-edit : onen+oon open+oop oren+oor oten+oot oven+oof ozen+oos uden+uud ugen+uug uken+uuk
%set plural-edit : ulen+uul umen+uum unen+uun upen+uup uren+uur uten+uut uven+uuf uzen+uus
%set plural-edit : bben+b dden+d ffen+f ggen+g kken+k llen+l mmen+m nnen+n ppen+p rren+r ssen+s
%set plural-edit : tten+t

# The same for a diminutive, and for its plural.
%set diminutive-edit : je+ tje+ pje+ etje+ inkje+ing aatje+a ootje+o uutje+u ietje+i bbetje+b
%set diminutive-edit : ggetje+g lletje+l mmetje+m nnetje+n ppetje+p rretje+r
%set plural-edit : jes+ tjes+ pjes+ etjes+ inkjes+ing aatjes+a ootjes+o uutjes+u ietjes+i bbetjes+b
%set plural-edit : ggetjes+g lletjes+l mmetjes+m nnetjes+n ppetjes+p rretjes+r

# Plurals that those endings do not settle, also as the last part of a compound.
%set noun-form : heden+heid steden+stad schepen+schip leden+lid smeden+smid lieden+man lui+man
%set noun-form : kinderen+kind eieren+ei bladeren+blad liederen+lied kalveren+kalf lammeren+lam
%set noun-form : runderen+rund volkeren+volk koeien+koe vlooien+vlo gevoelens+gevoel panelen+paneel
%set noun-form : kleden+kleed treden+trede wortelen+wortel ouderen+oudere jongeren+jongere
%set noun-form : anderen+ander genoten+genoot balletjes+bal beken+beek klassen+klas doden+dode
%set noun-form : gewonden+gewonde vermisten+vermiste werklozen+werkloze gelovigen+gelovige
%set noun-form : bollen+bol coaches+coach crises+crisis poffertjes+poffertje koken+koken isten+ist
%set noun-form : eerden+eerde bekenden+bekende gaatjes+gat blaadjes+blad paadjes+pad

# Nouns that only look inflected, also as the last part of a compound.
%set singular-noun : keten kussen laken deken baken bekken kuiken varken wapen haven keuken molen
%set singular-noun : examen tentamen teken leugen vulpen balpen middageten avondeten medeleven
%set singular-noun : medelijden

# Plurals without a singular, and diminutives that mean something of their own.
%set singular-noun : kosten financiën hersenen inkomsten kleren mazelen middeleeuwen notulen jeans
%set singular-noun : werkzaamheden broodje ijsje toetje etentje dubbeltje kwartje slaatje dutje
%set singular-noun : mobieltje sprookje lintje speeltje weetje wantrouwen wezen telefoontje goederen
%set singular-noun : zwemles rijles gymles bijles dansles muziekles pianoles witwassen

# Everyday nouns that WordNet lacks, or has only with a rare sense.
%set noun : spruit spruitje groente jongere oudere volwassene overlevende gedupeerde leidinggevende
%set noun : deskundige aanwezige onbekende bekende werkende werkloze dakloze gewonde zieke verdachte
%set noun : betrokkene belanghebbende omwonende inzittende opvarende nabestaande gepensioneerde
%set noun : gevangene gedetineerde verloofde geliefde overledene vermiste minderjarige twintiger
%set noun : dertiger sanctie cookie brownie app laptop tablet smartphone selfie podcast playlist

# Forms of two verbs, of which one is far commoner.
%set verb-form : reden+rijden at+eten mat+meten voer+voeren voeren+voeren weet+weten weten+weten
%set verb-form : wist+weten las+lezen bleek+blijken bleken+blijken bezat+bezitten beval+bevelen
%set verb-form : boog+buigen bogen+buigen gedacht+denken geboden+bieden geleid+leiden geleken+lijken
%set verb-form : gelukt+lukken geraakt+raken gevallen+vallen gelast+gelasten misten+missen
%set verb-form : traden+treden schelden+schelden wenden+wenden overreden+overrijden week+wijken
%set verb-form : kleven+kleven breiden+breiden borg+bergen
