# Nouns by their commonest sense in WordNet, as `cgneg train-wordnet` wrote them. See NOTICE.
%format 1

%set animate : abalone abbot abettor abuser academic accused accuser acolyte acrobat activist actor
%set animate : actress actuary adapter adder addict adept adman administrator admiral admirer adult
%set animate : adviser advisor aeon aide airhead airman albino alcoholic alga algae alien alto alum
%set animate : alumna alumnus amateur amazon ambassador ameba ameer amir amoeba amputee analyst
%set animate : ancestor anchovy ancient angel angler animist ant anti antique antler ape aphasic
%set animate : aphid apostle arbiter archer architect armorer artisan artist ascetic asshole
%set animate : assistant associate atheist athlete attorney auditor augur auk aunt author avatar
%set animate : avenger aviator babbler babe baboon baby backer badger bailiff baker bandit banker
%set animate : bankrupt banshee banshie bantam banting barber bard barker barmaid barman baron
%set animate : baronet bassist basso bastard bat bather batsman batter beagle beak bear bearer
%set animate : beater beau bedbug bee beef beetle beggar beloved berserk bettor bidder biddy bighorn
%set animate : bigot biker biped bird bishop bison bittern bivalve blaster bleeder boar boarder
%set animate : boatman bobby bobcat bobtail bogey bogie bonito boob booby bookie boor booster boozer
%set animate : bore boss bouncer bovine bowler bowman boxer boy boyfriend brahman brahmin brave
%set animate : bravo breaker breeder brewer bride brigand broad broker broncho bronco brother
%set animate : brownie browser bruin brunet brute bucolic buddy budgie buff buffalo buffoon bug
%set animate : bugger bugler bulimic bull bulldog bullock bully bum bumbler bumpkin bunny burgher
%set animate : burglar burro busboy bushman buster butch butcher butler butterfly buyer buzzard cad
%set animate : caddie cadet calculator calf calif caliph caller camel camper canary candidate cantor
%set animate : capon captain captive captor caribou carp carpenter carrier carrion carver cashier
%set animate : caster casuist cat catbird catcher caterer catfish cattle caveman cellist censor
%set animate : chairman chameleon champ champion chancellor chap character charger charr chased
%set animate : chaser cheater checker cheetah chef chemist chewer chichi chick chicken chief chigger
%set animate : child chimp chink choker chosen christ chum churl cicada cilium citizen civet clam
%set animate : clapper claw cleric clerk client clone closer clown coach coaster cob cobbler cobra
%set animate : cocci coccus cockle cocoon codfish coeval cog cognate colleague collie collier
%set animate : colonel colonial colored colt comer comic communist composer comrade conch condor
%set animate : conservative consort consul consultant consumer contemporary controller convert
%set animate : convict cook cooky coon coordinator coot copycat coroner cougar counsel courier
%set animate : courser cousin cow coward cowbird cowboy cows coyote crab crank craven craw crazy
%set animate : creator creep cretin crewman cricket crier criminal criollo cripple critic critter
%set animate : crocodile crone crony crook cropper crow cub cuckold cuckoo culprit curate curator
%set animate : curlew customer cutter cyclist cyclops cygnet cynic czar dabbler dad daddy daemon
%set animate : dame damsel dancer dandy darling dauber daughter dauphin dawdler deacon dealer dean
%set animate : dear dearest deb debater debtor deceased decoder decoy deer defendant deity demagog
%set animate : democrat demon denier denizen dentist dependent deputy designer desperate detective
%set animate : deviant deviate devil devotee diarist diatom dick diehard dieter digger dike diner
%set animate : dingo diplomat director diva diver divider divine diviner docent doctor dodger dodo
%set animate : doe doer dog dogfish doggie doggy dolphin dolt domestic don donor doorman doubter
%set animate : dove down doyen draftee dragon dragoon drake dreamer drifter drinker driver drone
%set animate : dropout drover drudge drummer drunk dry dryad duck dud dude duelist duffer dug duke
%set animate : dullard dummy dun dunce dupe dustman dwarf dweller dyer dyke eagle eaglet earl earner
%set animate : earwig eater edger editor eel egg egghead egoist egotist egret eider elder eldest
%set animate : elector electrician elephant elf elitist elk emeer emir emperor employee empress emu
%set animate : ensign entire envoy epicure equal equine erotic escapee escort esquire esthete etcher
%set animate : ethnic eunuch evacuee ewe executive exile expert explorer exporter extra eyeful fag
%set animate : faggot fagot fairy faker falcon familiar fanatic fancier fang farmer fascist fathead
%set animate : father fatty faun favourite feather feeder feeler feline feller fellow felon female
%set animate : fencer ferret fetlock fetus fibber fiddler fielder fiend fighter filly finch finder
%set animate : fink firefighter firefly fish fitter fixer flack flak flapper flasher flea flier
%set animate : flirt floozy florist flutist fly foal fodder foe foetus fool footman fop forager
%set animate : forbear foreigner foreleg foreman forger forward fossil fowl fox framer freak
%set animate : freelance freeman fresher friar friend frog frogman fry fuller furrier gadfly gallant
%set animate : gambler gander gannet gardener gaucho gawk gay gazelle gecko geezer geisha gelding
%set animate : general genie genius gentile gentleman gerbil ghoul giant gibbon giggler gipsy
%set animate : giraffe girl girlfriend gizzard glazier glutton gnat gnome gnu goalie goalkeeper goat
%set animate : gob gobbler goblin god goddess godson golfer goof goon goose gopher gorilla gosling
%set animate : gourmet governor grabber grackle grader graduate grandchild grandfather grandma
%set animate : grandmother grandpa grandson grannie granny great grebe gremlin griffin griffon grind
%set animate : grizzly grocer groom grouch grouper grouse grower grownup grub grubby gryphon guard
%set animate : guesser guest guide gull gunman gunner guppy guru guy guzzler gymnast gypsy hack
%set animate : hacker hackle haddock hag hairdresser hake halcyon halibut hamster handler hanger
%set animate : hangman hare harlot harpist hart hatter hauler have hawk hawker healer hearer heathen
%set animate : heavy heckler heifer heir heiress helper hen herald herder heretic hermit hero
%set animate : heroine heron herring hewer hick hiker hind hippie hippo hippy hire hitter hoarder
%set animate : hobo hock hog holdout homeless hood hoof hooker hopeful hornet horse host hostage
%set animate : hostess hotshot hound human humanitarian humans hunk hunter hurdler hurler husband
%set animate : husky hussar hussy hustler hyaena hyena ibex ibis idiot idler iguana immigrant
%set animate : immortal immune impala incompetent incubus independent infant infidel inmate innocent
%set animate : insect insider insured intellectual intern interne interpreter invader invalid
%set animate : inventor investigator investor irregular jackal jackass jackdaw jaguar jailer janitor
%set animate : jay jerk jester jeweler jilt jinx jock jockey jogger joiner joker journalist judge
%set animate : juggler jumper junco junior junkie junky jurist juror katydid keeper kelp kestrel
%set animate : khan kicker kid killer kin king kinsman kitten knacker knave knight knitter koala
%set animate : laborer lackey lad lady ladybug laggard lama lamb lame lamprey lancer lapwing lark
%set animate : larva lass lawyer layman leader learner lecher leech leftist lefty legate legatee
%set animate : lemming lemur lender leper lesbian lessee lessor leveler liar liberal librarian liege
%set animate : lifer limper limpet lineman linnet lion lioness lizard llama loader loaner lobster
%set animate : locust lodger logger loin loner longer lookout loon lord loser louse lout lovely
%set animate : lover lubber lunatic lush lynx macaw mace macho madam madman maestro maggot magician
%set animate : magnate magpie maid maiden mailer mailman major maker male mallard mama mamma mammal
%set animate : mammoth man manager manatee mane maniac manikin mankind mantis mapper marabou marcher
%set animate : mare marine mariner marlin marmot maroon married marshal marten martin martyr mascot
%set animate : masher mason masseur master mastiff matador mate matron mayfly mayor member mender
%set animate : menial mentor merino mermaid merman messiah mestizo metropolitan microbe midge midget
%set animate : midwife migrant militant milker milkman miller mime mimic miner minion minister
%set animate : minnow minor minx miser misfit miss mobster moderate modern moll mollusc mollusk mom
%set animate : momma mommy monarch monger monitor monk monkey monster moose mope moray moron moth
%set animate : mother motile mount mourner mouse mover mufti mugger mulatto mule mullet mumbler
%set animate : mummy murderer musician mussel mustang mutant mute mutt myna mynah mystic nag nanny
%set animate : narc nark national native natural nazi neighbor neighbour neocon neonate nephew nerd
%set animate : neutral newborn newsman newt nibbler niece niggard ninja nipper noble nobody nomad
%set animate : nominee noncom notable notary novice nudist nurse nutria nymph oaf oarsman oblate
%set animate : oboist occult ocelot octopus oculist oddball officer official ogre opossum opponent
%set animate : optimist oracle orator orderly ordinary oriole orphan osprey ostrich ouster outcast
%set animate : outlaw owl owlet owner oyster packer padre pagan painter pal palmist panda pander
%set animate : panther papa papoose parent pariah parolee parrot parson partner passenger passer
%set animate : pastern pastor patient patriot patron pauper paw payee payer peacock peafowl peahen
%set animate : peasant peccary pedant peddler pedlar peeper peer peewee pelican penguin peon pervert
%set animate : pet petrel pewee phantom pharaoh philosopher phoenix phony photographer pianist
%set animate : picker picket pig pigeon piggy piglet pigmy pilgrim pilot pimp pinhead pinto pioneer
%set animate : piper pipit piranha pirate pitcher pitta pivot pixie plaice planner planter player
%set animate : plodder plotter plover plowman plumage plumber plunger poacher poet poetess polecat
%set animate : polemic policeman politician poll pontiff pony pooch poodle pop pope porter poser
%set animate : poseur possum postman potter poultry prawn prefect prelate premier presenter
%set animate : president preteen prey prick priest prig primate prince princess printer prior
%set animate : prisoner private pro proctor prodigy producer professional professor progeny prophet
%set animate : provost prowler proxy prude pseudo psychic psycho puffer puffin pug puke puller
%set animate : pullet puma pundit punk punter pup pupa pupil puppy purist puritan purser pursued
%set animate : pursuer pusher putter pygmy python quack quad quahaug quahog quail quarry queen queer
%set animate : quitter rabbi rabbit racer racist racoon raider raja rajah rake rambler rancher
%set animate : ranger ranker rapist rapper rascal rasher rat raven reader realist realtor reaper
%set animate : rebel recipient recluse recruit rector redcoat redhead reeve ref referee refiner
%set animate : refugee regular relative religious remount renter representative reptile republican
%set animate : rescuer retard retiree rhea rhino ribald rider ringer rioter rip ripper riser rival
%set animate : riveter roaster robber robin rocker rodent roe roebuck rogue romantic roofer rookie
%set animate : roommate roomy rooster rounder rover rowdy rower rube ruffian ruler rummy rump runner
%set animate : runt rustic sadist sage sailor saint saki salmon samurai sandman sardine satyr savage
%set animate : savant saver savior saviour sawyer scab scad scalper scammer scamp scanner scarab
%set animate : sceptic scholar scientist scion scold scorer scout screw scribe scrooge seabird
%set animate : seaman seaweed secretary secular securer seducer seeker seer seller senator sender
%set animate : senior sensitive sentry serf serpent servant server setter settler sexist sexton shad
%set animate : shaker shaman shark sharper shaver shearer sheep sheik sheikh sheriff shipper shocker
%set animate : shopkeeper shopper showman shrew shrike shrimp shrink sibling sibyl signer silly
%set animate : silvan simian singer sinner sir sire siren sissy sister sitter skater skeptic skier
%set animate : skipper skunk skylark slacker slave slaver slayer sleeper sleuth slicer slider slob
%set animate : slouch slugger slut smelt smith smoker snail snake snapper sneak snipe sniper snitch
%set animate : snob snoop snooper snorer snot snout socialist soldier soloist solver son sophist
%set animate : soprano sorter sot soul souse sow sower spammer spaniel sparer sparrow spastic spawn
%set animate : speaker specialist spectre speeder speller spender sphinx spider spinner spirit spitz
%set animate : splicer spoiler spokesman spokesperson spokeswoman sponsor spook spotter spouse sprat
%set animate : sprayer sprite spy squaw squid squire squirrel squirt staffer stag stalker staph
%set animate : steady stepfather stepson steward stiff stifle stinker stirrer stoat stoic stoker
%set animate : stoner stooge stork straight stranger stray striker stud student stupid stylist
%set animate : sucker suitor sultan sunfish super superior surfer surgeon suspect swagger swan
%set animate : sweeper sweetheart swift swimmer swine swinger sylph sylvan tabby tackle tackler taco
%set animate : tadpole tail tailor taker talker talon tamer tanager tapir tarpon tart taster tattler
%set animate : teacher tease teaser teen teenager teller temp temporary tempter tenant termite tern
%set animate : terrorist testate tester theist thief thinker thrower thug tier tiger tigress tinker
%set animate : tipper tippler tiro titan toad toady toaster toddler toiler tom tomboy tomcat torpedo
%set animate : toucan tough tourist tout tracer tracker trader trailer trainee trainer traitor tramp
%set animate : translator trapper trawler trimmer troll trooper trotter trout truant trucker trustee
%set animate : trusty tsar tumbler tunny turbot turkey turner turnkey tutor twin twit tycoon typist
%set animate : tyrant tyro udder umpire uncle unfortunate unicorn upstart urchin user usher usurper
%set animate : utopian vagrant valentine valet vamp vampire vandal varmint vassal vaulter vegan
%set animate : vegetarian vender vendor vermin vet veteran vicar viceroy victim victor viewer
%set animate : villain vintner violist viper virago vireo virgin virus visitor vixen vizier voider
%set animate : vole voluntary volunteer votary voter voucher voyager vulture wader wag waiter walker
%set animate : wallaby walrus wanton wapiti warble warbler ward warden warder warlock warrior
%set animate : warthog washer wasp waster watcher waver waxwing wearer weasel weaver weeder weevil
%set animate : welder wench whale whaler whelk whelp whippet whiz whizz whore widgeon widow widower
%set animate : wife wigeon wiggler wing winner wiper witch withers witness wizard wolf woman wombat
%set animate : woodman worker workman worm worrier worthy wrack wrecker wren wretch wright writer
%set animate : yahoo yeoman yogi yolk young youth yuppie zany zealot zebra zebu zombi zombie
