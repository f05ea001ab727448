# What `cgneg entails` knows of English words. docs/logic.md says what each class does.
%format 1

%set support : be have there
%set perfect : have
%set agent : by
%set with : with
%set having : have wear hold carry
%set covering : coat fur hair skin
%set material : gold silver wood stone brick plastic paper glass metal iron concrete leather
%set appearance : look paint dress
%set direction : up down off out in around away back along
%set manner : walk run jump climb dive slide ride swim crawl dance cut chop
%set quantity : number lot
%set vague : thing time place
%set nearness : vicinity neighbourhood
%set excepting : unless
%set collective : group pair couple lot number bunch piece crowd
%set partitive : some several many other most
%set place : in on at near beside under above behind along by with between
%set veridical : because since while although though when after whereas as
%set nonveridical : almost nearly possibly probably allegedly supposedly apparently hopefully
%set privative : former alleged fake false future ex so-called

%relation named < person
%relation beside < near
%relation plural < several couple number group
%relation many much < beyond_few beyond_little
%relation often < beyond_rarely beyond_seldom

%relation person = people human
%relation man woman child adult teenager < person
%relation boy girl baby toddler kid < child
%relation guy gentleman father < man
%relation lady mother < woman
%relation student teacher doctor cook chef soldier player cyclist rider singer dancer < person
%relation musician writer farmer baker tourist customer patient neighbour neighbor < person
%relation dog cat horse cow sheep goat pig monkey bird fish rabbit mouse lion tiger < animal
%relation elephant deer bear squirrel snake frog turtle insect < animal
%relation puppy poodle < dog
%relation kitten < cat
%relation duck parrot sparrow pigeon hen < bird
%relation car bicycle bike motorcycle bus train tram truck scooter < vehicle
%relation guitar piano violin flute trumpet harp drum keyboard < instrument
%relation apple pear banana orange lemon < fruit
%relation onion carrot tomato broccoli cucumber < vegetable
%relation fruit vegetable meat bread cheese potato pizza rice < food
%relation rose tulip < flower
%relation oak beech < tree
%relation run walk jump dance swim < move
%relation talk = speak
%relation big = large

%relation empty | full
%relation open | closed shut
%relation dead | alive
%relation asleep sleep | awake
%relation inside indoors | outside outdoors
%relation big large | small little
%relation old | young new
%relation warm hot | cold
%relation wet | dry
%relation rich | poor
%relation quickly fast | slowly slow
%relation ill sick | healthy
%relation present | absent
%relation win | lose
%relation sit | stand
