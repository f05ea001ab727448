# Classes of Dutch words, by lemma. docs/lexicon.md says what each class does.
%format 1

%set raising : hebben zijn worden zullen kunnen moeten mogen willen hoeven behoeven durven gaan
%set raising : komen blijven lijken blijken schijnen dienen behoren plegen dreigen
%set raising : staan zitten liggen lopen hangen vallen weten raken

# After these finite verbs, a negation at the start of their infinitive negates them.
%set lifting : vergeten aarzelen schromen verzuimen nalaten weigeren lukken slagen durven wagen
%set lifting : wensen beginnen ophouden stoppen vermogen helpen

# First in a sentence without a subject, these forms give no command: kan niet wachten.
%set declarative : kan kun moet mag wil zal zou ben is was heeft had hoeft maakt klopt lukt werkt
%set declarative : gaat komt lijkt helpt past weet snap ken

%set nonfactual : question command whether als indien mits tenzij alsof zodra opdat purpose
%set nonfactual : zullen kunnen moeten mogen willen hoeven behoeven durven dienen misschien wellicht

%set scoping : vaak soms meestal dikwijls weer opnieuw ook zelfs misschien waarschijnlijk wellicht
%set scoping : zeker helaas gelukkig natuurlijk blijkbaar kennelijk eigenlijk toch echter dus
%set scoping : daarom bovendien immers namelijk trouwens vermoedelijk hopelijk uiteraard nog steeds
%set scoping : allemaal allebei

%set modal : willen
%set modal-under : hoeven behoeven mogen kunnen durven
%set modal-over : moeten dienen behoren
%set neg-raising : denken geloven vinden menen verwachten vermoeden veronderstellen hopen willen
%set neg-raising : lijken schijnen aannemen aanraden adviseren voorstellen waarschijnlijk
%set factive : weten beseffen betreuren merken ontdekken vergeten herinneren realiseren inzien
%set amount : veel weinig meerdere verschillende verscheidene
%set positive : iemand iets sommige enkele ergens ooit
