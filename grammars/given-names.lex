# Given names that are common in the Low Countries or in English, model-written: see docs/tokens.md.
%format 1

%set given-name : aad aafke aaltje aaron abby abdel abdullah abe abel abigail achmed ad ada adam
%set given-name : adil adriaan adrian agnes ahmed aicha aiden aisha alan albert aleid alex alexander
%set given-name : alfie ali alice alicia alida alison amanda amber amelia amina amir amira amy
%set given-name : andrea andreas andrew andy angela anita anja anke ann anna anne anneke annelies
%set given-name : annemarie annemiek annet annie anouk ans anthony antje anton arend arie arjan
%set given-name : arjen arne arno arnold arnoud arthur ashley astrid aukje ava axel ayla ayoub
%set given-name : babette barbara barend barry bart bas bastiaan bea beatrix becky ben benjamin
%set given-name : bente bep berend bernard bert bertus beth betty bianca bilal bill billy bjorn bo
%set given-name : boaz bob bobby boris brad bram brecht brechtje bregje brenda brent brian britt
%set given-name : brooke bruce bruno caleb carl carla carlijn carlos carmen carol caroline cas
%set given-name : casper catherine cato cees celine chantal charles charlie charlotte chloe chris
%set given-name : christel christine cindy claire clara claudia cliff coen colin connor cor cora
%set given-name : corrie craig daan daisy dan dana daniel danielle danny daphne dave david dawn dean
%set given-name : debbie dennis derek derk diana diane dick diederik diego dieter dirk don donna
%set given-name : dora dorien doris douwe dries driss duncan dylan ed eddy edith edward edwin eefje
%set given-name : egbert elena eli elias eline elisa elise elizabeth elke ella ellen ellie elly els
%set given-name : elsa emiel emily emma emre eric erica erik erin ernst erwin esmee esra esther
%set given-name : ethan eva eve evelien evert evi fabian famke farah farid fatima felix femke fenna
%set given-name : ferdinand ferry fien filip finn fiona fleur floor floortje floris frances frank
%set given-name : frans fred frederik freek freya frida friso frits gabriel gail gary geert geertje
%set given-name : gemma george gerard gerben gerda gerrit gert gijs gina glenn gordon grace graham
%set given-name : grant greet greg greta griet guido guus guy hakan hamza hanna hannah hanne hanneke
%set given-name : hans harm harmen harold harriet harry hassan hazel heather heidi hein heleen helen
%set given-name : helena hendrik henk henry herman hester hidde hilde holly howard hugh hugo huub
%set given-name : ian ibrahim ida ilias ilse iman imke imran ine ineke ines inge ingrid irene iris
%set given-name : irma isa isaac isabel isabelle isla ivan ivo ivy jaap jack jackie jacob jade jake
%set given-name : jamal james jamie jan jana jane janet janna janneke jannie jans jarno jasmijn
%set given-name : jasmine jason jasper jay jean jef jeff jeffrey jelle jelmer jennifer jenny jens
%set given-name : jeroen jerry jesse jessica jet jill jim jimmy jo joan joanna job jochem joe joel
%set given-name : joep joeri johan johanna john joke jolanda jolien jonas jonathan joop joost jordy
%set given-name : joris jorrit jos jose joseph josh joshua joyce judith judy jules julia julian
%set given-name : julie jurgen jurre justin juul kaat kai karel karen karim karin karlijn kasper
%set given-name : kate katie katja katrien kees keith kelly ken kevin khadija khalid kiki kim
%set given-name : kirsten klaartje klaas kobe koen koos kris kristof kyle laila lana lara larry lars
%set given-name : laura lauren laurens layla lea leah lee leen leendert leila lena lennart leo leon
%set given-name : leonie levi lewis lex liam lidewij lieke lien lies liesbeth lieve lieven lily
%set given-name : linda linde lisa lisanne lise liv liz lize lodewijk loes lola lore lotte louis
%set given-name : louise luc luca lucas lucy luke luna luuk lydia lynn maaike maarten maartje
%set given-name : machteld madelief maggie malik mandy manon mara marc marcel marco marcus margaret
%set given-name : margot margriet maria marian marie marieke marije marijke marijn marina marion
%set given-name : mariska marit marja marjan marjolein mark marleen marlies marloes marnix marta
%set given-name : marten martha martijn martin martine mary mason mathijs mats matt matthew matthias
%set given-name : maud maurits max maya mees meg megan mehmet meike melanie melissa menno merel
%set given-name : merijn mia michael michel michelle michiel mick mieke mien mies mike mila milan
%set given-name : milo milou mira miranda mirjam mirte mirthe mo mohamed mohammed molly monique
%set given-name : mourad murat mustafa myrthe nadia nadine nancy naomi natalie nathalie nathan neil
%set given-name : nel nele nick nico nicole niek niels nienke nikki nina noa noah noor noortje nora
%set given-name : nour nynke olaf oliver olivia olivier omar onno oscar otto owen pam pascal pat
%set given-name : patricia patrick paul paula paulien peggy penny pepijn pete peter petra phil
%set given-name : philip phoebe pia pien piet pieter pim poppy priya puck quinten quinty rachel
%set given-name : rachid rafael raj ralph ramon randy ravi ray rebecca reinier reinout remco renate
%set given-name : rene renee renske ria rianne richard rick riet rik rinus rita rob robbe robert
%set given-name : robin roel roelof rogier ron ronald roos rosa rosalie rose rosie ross roy ruben
%set given-name : ruby rudy rutger ruth ruud ryan saar saartje sabine said sally salma sam samantha
%set given-name : sami samir samira samuel sander sandra sanne sara sarah saskia scott sean
%set given-name : sebastiaan selma sem senna senne seppe sharon siem sien sietse sietske silke simon
%set given-name : simone sjaak sjoerd sjors sofia sofie sonja sophia sophie stan stef stefan
%set given-name : stefanie stella stephen steve steven stijn sue susan suzanne suze sven sylvia
%set given-name : tamara tanja tara tarik ted tess tessa teun thea theo thijmen thijs thomas tibo
%set given-name : ties tijl tijmen tijn tijs tim timo tina tine tineke tjeerd tobias toby todd tom
%set given-name : tommy ton tony toon tracy trees trevor tristan truus tuur twan tygo tyler ursula
%set given-name : valerie veerle vera victor victoria viktor vince vincent violet vivian walter
%set given-name : wannes ward wayne wendy werner wessel wiebe wies wietse will willeke willem
%set given-name : william willy wilma wim wout wouter xander yara yasmin yasmine yentl youssef yusuf
%set given-name : yves yvonne zach zara zeynep zoe zoë
