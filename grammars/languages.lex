# The commonest words of some languages, by which a text in the wrong language is known.
# cgneg has a grammar for Dutch and English; the others are here so that it can refuse them by name.
#
# A word that two languages share is evidence for neither. So a word that is common in Dutch or
# English too stands in both lists or in none.
%format 1

%set words-nl : de het een en ik jij je hij zij ze wij jullie niet geen van dat dit deze op te voor
%set words-nl : zijn ben bent heb hebt heeft hebben er maar ook aan naar bij uit wat wie waarom
%set words-nl : kan wil zal moet wordt nog nooit niets niemand mijn jouw haar hun als om zo hier
%set words-nl : is in was we me of die met u uw ons onze hem mij jou zich wel toch nu daar waar hoe
%set words-nl : kon kunt kunnen moeten mag mogen zou zullen worden werd waren tegen tot zonder
%set words-nl : nergens niks noch nee omdat alleen meer veel geeft gaat komt
%set words-nl : na al af pa per las los brak at som til

%set words-en : the and to you that it not with this are for he she they have has i do does did don't
%set words-en : doesn't didn't can't isn't won't it's i'm can will would be been no never nothing
%set words-en : nobody my your his their there here from what who why know but at on by an a any
%set words-en : is in was we me of n't cannot could should must may if or as when which how only
%set words-en : without none nor neither nowhere unable these those them him our were than
%set words-en : met die bent hem tot till per con ale jest

%set words-de : der die das und ist nicht ein eine einen einem einer kein keine keinen ich er sie es
%set words-de : wir ihr mit von zu zum zur auf fur im dem sich auch aber oder wird werden wurde kann
%set words-de : konnte sind habe haben nur noch nie nichts niemand dass wenn wie als hier in was an
%set words-de : aus bei nach dieser diese dieses ohne muss will

%set words-fr : le la les un une des du de et est ne pas que qui dans pour sur avec ce cette il elle
%set words-fr : nous vous ils je sont au aux en on a me te ou mais etre peut aucun aucune jamais
%set words-fr : rien n'est n'a c'est d'un d'une se sans votre ete

%set words-es : el la los las un una de del y es no que en por para con se su al lo como pero esta
%set words-es : este puede pudo ha yo me te a nada nunca nadie ningun ninguna muy mas

%set words-it : il lo la gli le un una di del della e non che in per con si sono da nel nella
%set words-it : questo questa puo essere ha a i mai niente nessun nessuna anche alla dei

%set words-pt : o a os as um uma de do da dos das e nao que em no na para com por se foi ao esta
%set words-pt : este pode ser mais nunca nada nenhum nenhuma voce sem

%set words-sv : och att det ar inte en ett som pa av med till for jag du han hon vi de har kan i
%set words-sv : kunde ingen inga inget aldrig eller fran om finns maste

%set words-da : og at det er ikke en et som pa af med til for jeg du han hun vi de har kan i den
%set words-da : kunne ingen intet aldrig eller fra om skal hvis blev

%set words-pl : nie sie w z na do to jest ze jak ale po dla od przez lub moze mozna nic nigdy brak
%set words-pl : i a o oraz tego jako

# The names that messages use for the codes that files declare.
%set name-nl : Dutch
%set name-en : English
%set name-af : Afrikaans
%set name-ar : Arabic
%set name-bg : Bulgarian
%set name-ca : Catalan
%set name-cs : Czech
%set name-da : Danish
%set name-de : German
%set name-el : Greek
%set name-es : Spanish
%set name-fi : Finnish
%set name-fr : French
%set name-fy : Frisian
%set name-he : Hebrew
%set name-hi : Hindi
%set name-hu : Hungarian
%set name-id : Indonesian
%set name-it : Italian
%set name-ja : Japanese
%set name-ko : Korean
%set name-nb : Norwegian
%set name-no : Norwegian
%set name-pl : Polish
%set name-pt : Portuguese
%set name-ro : Romanian
%set name-ru : Russian
%set name-sv : Swedish
%set name-tr : Turkish
%set name-uk : Ukrainian
%set name-zh : Chinese
