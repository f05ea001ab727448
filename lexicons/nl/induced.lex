# Made by `cgneg train`; NOTICE names its sources.
%format 1
%include "main.lex"
hoe : ((((adv/np<pobj>)<rest>\cp)/s[sub]<wh>)/n<rest>)/ap[attr]<rest>
komt, kwam : ((((np<expl>\s[main])/cp<su>)/prt<prt>)/ap[pred]<pred>)/np<iobj>
komt : ((((np<expl>\s[main])/vp[om]<comp>)/prt<prt>)/ap[pred]<pred>)/np<iobj>
gaat : ((((np<obj>\s[main])/cp<su>)/prt<prt>)/np<iobj>)/np<expl>
maken : ((((np<su>\s[main])/cp<comp>)/ap[pred]<pred>)/np<iobj>)/np<expl>
neem, raden : ((((np<su>\s[main])/cp<comp>)/prt<prt>)/np<iobj>)/np<expl>
maken : ((((np<su>\s[main])/vp[om]<comp>)/ap[pred]<pred>)/np<iobj>)/np<expl>
maakt : ((((np<su>\s[main])/vp[te]<vc>)/ap[pred]<pred>)/np<expl>)/np<iobj>
maakten : ((((np<su>\s[main])/vp[te]<vc>)/ap[pred]<pred>)/np<iobj>)/np<expl>
staat : ((((s[q]/vp[te]<vc>)/prt<prt>)/np<iobj>)/np<expl>)/np<su>
welk : (((adv/np<pobj>)<rest>\advcl)/s[sub]<wh>)/n<rest>
wat, welke, wiens : (((adv/np<pobj>)<rest>\cp)/s[sub]<wh>)/n<rest>
welk, welke, wiens : (((adv/np<pobj>)<rest>\rel)/s[sub]<wh>)/n<rest>
vind : (((ap[pred]<pred>\s[main])/cp<comp>)/np<expl>)/np<su>
stemt : (((ap[pred]<pred>\s[main])/cp<su>)/np<iobj>)/np<expl>
maakt : (((ap[pred]<pred>\s[main])/vp[om]<comp>)/np<iobj>)/np<expl>
neem : (((cp<comp>\s[main])/prt<prt>)/np<iobj>)/np<su>
laat : (((cp<su>\s[main])/prt<prt>)/prt<prt>)/np<obj>
is, laat, lijkt, stemt : (((np<expl>\s[main])/cp<su>)/ap[pred]<pred>)/np<iobj>
berokkent, doet : (((np<expl>\s[main])/cp<su>)/np<obj>)/np<iobj>
is : (((np<expl>\s[main])/cp<su>)/np<pred>)/np<iobj>
doet, komt, kwam : (((np<expl>\s[main])/cp<su>)/prt<prt>)/ap[pred]<pred>
gaat, schijnt, staat, strekt, valt : (((np<expl>\s[main])/cp<su>)/prt<prt>)/np<iobj>
laat : (((np<expl>\s[main])/cp<su>)/prt<prt>)/np<refl>
komt : (((np<expl>\s[main])/cp<su>)/prt<prt>)/prt<prt>
is, lijkt, maakt : (((np<expl>\s[main])/vp[om]<comp>)/ap[pred]<pred>)/np<iobj>
is, leek, lijkt, maakt, valt : (((np<expl>\s[main])/vp[te]<su>)/ap[pred]<pred>)/np<iobj>
doet : (((np<expl>\s[main])/vp[te]<su>)/np<obj>)/np<iobj>
deel, gaat, liet : (((np<obj>\s[main])/prt<prt>)/np<iobj>)/np<su>
maken : (((np<su>\s[main])/ap[pred]<pred>)/np<iobj>)/np<obj>
maakt, maken : (((np<su>\s[main])/ap[pred]<pred>)/np<obj>)/np<iobj>
acht, achtte, maakten, noemt, vind, vinden, vindt, vond, vonden : (((np<su>\s[main])/cp<comp>)/ap[pred]<pred>)/np<expl>
beschouw, hou, trokken : (((np<su>\s[main])/cp<comp>)/pp<pred>)/np<expl>
verklaarde, verklaarden : (((np<su>\s[main])/cp<comp>)/pp<pred>)/np<obj>
kunt, raden, stellen, zie : (((np<su>\s[main])/cp<comp>)/prt<prt>)/np<expl>
deel, gaf, liet, neem, staat, werpt : (((np<su>\s[main])/cp<comp>)/prt<prt>)/np<iobj>
stelt, vraag, vraagt, vroeg, vroegen : (((np<su>\s[main])/cp<comp>)/prt<prt>)/np<refl>
stelde, volgt : (((np<su>\s[main])/pp<pred>)/prt<prt>)/np<obj>
deden, komen, komt, kwamen, ligt : (((np<su>\s[main])/prt<prt>)/ap[pred]<pred>)/np<iobj>
vind, ziet : (((np<su>\s[main])/prt<prt>)/ap[pred]<pred>)/np<obj>
bevelen, bied, bood, deden, deed, deel, doe, gaat, keer, komen, laat, levert : (((np<su>\s[main])/prt<prt>)/np<obj>)/np<iobj>
liet, raadde, riep, schafte, schenken, schenkt, schonk, schotelden, stelde, sturen, stuurt, wens : (((np<su>\s[main])/prt<prt>)/np<obj>)/np<iobj>
wijzen, zwaaide : (((np<su>\s[main])/prt<prt>)/np<obj>)/np<iobj>
haalt, hield, laten, likken, trekt, vecht, wreef : (((np<su>\s[main])/prt<prt>)/np<obj>)/np<refl>
zette : (((np<su>\s[main])/prt<prt>)/np<obj>)/prt<prt>
stelde, volgt : (((np<su>\s[main])/prt<prt>)/pp<pred>)/np<obj>
laat, laten, lieten, zette : (((np<su>\s[main])/prt<prt>)/prt<prt>)/np<obj>
laten, spurtte : (((np<su>\s[main])/prt<prt>)/prt<prt>)/np<refl>
doen, wil : (((np<su>\s[main])/vp[inf]<vc>)/np<obj>)/np<iobj>
hoor, hoorde, zie : (((np<su>\s[main])/vp[inf]<vc>)/np<obj>)/np<obj>
maakt, maakten, vind : (((np<su>\s[main])/vp[om]<comp>)/ap[pred]<pred>)/np<expl>
heb : (((np<su>\s[main])/vp[om]<comp>)/ap[pred]<pred>)/np<obj>
geef : (((np<su>\s[main])/vp[om]<comp>)/np<obj>)/np<iobj>
beschouw : (((np<su>\s[main])/vp[om]<comp>)/pp<pred>)/np<expl>
zetten : (((np<su>\s[main])/vp[om]<comp>)/pp<pred>)/np<obj>
zie : (((np<su>\s[main])/vp[om]<comp>)/prt<prt>)/np<expl>
raadt, stelde : (((np<su>\s[main])/vp[om]<comp>)/prt<prt>)/np<iobj>
roepen : (((np<su>\s[main])/vp[om]<comp>)/prt<prt>)/np<obj>
achtte, maakt, maakten, maken, vind, vonden : (((np<su>\s[main])/vp[te]<vc>)/ap[pred]<pred>)/np<expl>
maakten : (((np<su>\s[main])/vp[te]<vc>)/ap[pred]<pred>)/np<iobj>
hou : (((np<su>\s[main])/vp[te]<vc>)/pp<pred>)/np<expl>
raadde, raadt, raden, zet : (((np<su>\s[main])/vp[te]<vc>)/prt<prt>)/np<iobj>
moedigde, roept, spoort : (((np<su>\s[main])/vp[te]<vc>)/prt<prt>)/np<obj>
stelt : (((np<su>\s[main])/vp[te]<vc>)/prt<prt>)/np<refl>
maakt, maken : (((s[q]/ap[pred]<pred>)/np<obj>)/np<iobj>)/np<su>
vind : (((s[q]/cp<comp>)/ap[pred]<pred>)/np<expl>)/np<su>
vind : (((s[q]/cp<comp>)/np<pred>)/np<expl>)/np<su>
verklaarde, verklaarden : (((s[q]/cp<comp>)/pp<pred>)/np<obj>)/np<su>
deel, gaf, liet, neem, staat, werpt : (((s[q]/cp<comp>)/prt<prt>)/np<iobj>)/np<su>
stelt, vraag, vraagt, vroeg, vroegen : (((s[q]/cp<comp>)/prt<prt>)/np<refl>)/np<su>
staat : (((s[q]/cp<comp>)/prt<prt>)/np<su>)/np<iobj>
is, lijkt, wordt : (((s[q]/cp<su>)/ap[pred]<pred>)/np<iobj>)/np<expl>
baart : (((s[q]/cp<su>)/vp[inf]<obj>)/np<iobj>)/np<expl>
deden, komen, komt, kwamen, ligt : (((s[q]/prt<prt>)/ap[pred]<pred>)/np<iobj>)/np<su>
vind, ziet : (((s[q]/prt<prt>)/ap[pred]<pred>)/np<obj>)/np<su>
komen : (((s[q]/prt<prt>)/ap[pred]<pred>)/np<su>)/np<iobj>
bevelen, bied, bood, deden, deed, deel, doe, gaat, keer, komen, laat, levert : (((s[q]/prt<prt>)/np<obj>)/np<iobj>)/np<su>
liet, raadde, riep, schafte, schenken, schenkt, schonk, schotelden, stelde, sturen, stuurt, wens : (((s[q]/prt<prt>)/np<obj>)/np<iobj>)/np<su>
wijzen, zwaaide : (((s[q]/prt<prt>)/np<obj>)/np<iobj>)/np<su>
haalt, hield, laten, likken, trekt, vecht, wreef : (((s[q]/prt<prt>)/np<obj>)/np<refl>)/np<su>
levert : (((s[q]/prt<prt>)/np<obj>)/np<su>)/np<iobj>
stelde, volgt : (((s[q]/prt<prt>)/pp<pred>)/np<obj>)/np<su>
zet : (((s[q]/prt<prt>)/vp[te]<vc>)/np<iobj>)/np<su>
doen, wil : (((s[q]/vp[inf]<vc>)/np<obj>)/np<iobj>)/np<su>
is : (((s[q]/vp[om]<comp>)/ap[pred]<pred>)/np<iobj>)/np<expl>
heb : (((s[q]/vp[om]<comp>)/ap[pred]<pred>)/np<obj>)/np<su>
geef : (((s[q]/vp[om]<comp>)/np<obj>)/np<iobj>)/np<su>
zetten : (((s[q]/vp[om]<comp>)/pp<pred>)/np<obj>)/np<su>
haal : (((s[q]/vp[om]<comp>)/prt<prt>)/np<expl>)/np<su>
raadt, stelde : (((s[q]/vp[om]<comp>)/prt<prt>)/np<iobj>)/np<su>
roepen : (((s[q]/vp[om]<comp>)/prt<prt>)/np<obj>)/np<su>
valt : (((s[q]/vp[te]<su>)/ap[pred]<pred>)/np<iobj>)/np<expl>
vond : (((s[q]/vp[te]<vc>)/ap[pred]<pred>)/np<expl>)/np<su>
maakten : (((s[q]/vp[te]<vc>)/ap[pred]<pred>)/np<iobj>)/np<su>
raadde, raadt, raden, zet : (((s[q]/vp[te]<vc>)/prt<prt>)/np<iobj>)/np<su>
moedigde, roept, spoort : (((s[q]/vp[te]<vc>)/prt<prt>)/np<obj>)/np<su>
stelt : (((s[q]/vp[te]<vc>)/prt<prt>)/np<refl>)/np<su>
wil : (((vp[inf]<vc>\s[main])/np<obj>)/np<iobj>)/np<su>
wil, ziet : (((vp[inf]<vc>\s[main])/np<obj>)/np<obj>)/np<su>
wie : ((adv/np<pobj>)<rest>\cp)/adv<wh>
wie : ((adv/np<pobj>)<rest>\cp)/cp<wh>
waar, wie : ((adv/np<pobj>)<rest>\cp)/s[sub]<wh>
wie : ((adv/np<pobj>)<rest>\rel)/adv<wh>
wie : ((adv/np<pobj>)<rest>\rel)/np<wh>
waar, welke, wie, wien : ((adv/np<pobj>)<rest>\rel)/s[sub]<wh>
hoe : ((advcl/(s[sub]^np)<wh>)/n<rest>)/ap[attr]<rest>
vind : ((ap[pred]<pred>\s[main])/cp<comp>)/np<su>
is : ((ap[pred]<pred>\s[main])/cp<su>)/np<expl>
stemt : ((ap[pred]<pred>\s[main])/cp<su>)/np<iobj>
lijken : ((ap[pred]<pred>\s[main])/np<iobj>)/np<su>
beoordeelde, krijg, maak, noem, noemde, noemden, noemen, noemt, vin, vind, vond : ((ap[pred]<pred>\s[main])/np<obj>)/np<su>
toonde : ((ap[pred]<pred>\s[main])/np<refl>)/np<su>
voer : ((ap[pred]<pred>\s[main])/prt<prt>)/np<su>
is : ((ap[pred]<pred>\s[main])/vp[om]<comp>)/np<expl>
maakt : ((ap[pred]<pred>\s[main])/vp[om]<comp>)/np<iobj>
maakt : ((ap[pred]<pred>\s[main])/vp[te]<su>)/np<iobj>
hoe : ((cp/(s[sub]^np)<wh>)/n<rest>)/ap[attr]<rest>
vind, vindt : ((cp<comp>\s[main])/ap[pred]<pred>)/np<su>
lapte, liet, stellen, waag : ((cp<comp>\s[main])/prt<prt>)/np<su>
laat, lijkt, stemt : ((cp<su>\s[main])/ap[pred]<pred>)/np<iobj>
is : ((cp<su>\s[main])/np<pred>)/np<iobj>
gaat, schoot, staat, viel : ((cp<su>\s[main])/prt<prt>)/np<iobj>
laat : ((cp<su>\s[main])/prt<prt>)/np<refl>
is, ligt, lijkt, was : ((np<expl>\s[main])/cp<su>)/ap[pred]<pred>
kost, leek, spijt, verbaasd, verbaast : ((np<expl>\s[main])/cp<su>)/np<iobj>
berokkent : ((np<expl>\s[main])/cp<su>)/np<obj>
blijft, is : ((np<expl>\s[main])/cp<su>)/np<pred>
wreekt : ((np<expl>\s[main])/cp<su>)/np<refl>
is, was : ((np<expl>\s[main])/cp<su>)/pp<pred>
dient, kan, komt, kwam, zat : ((np<expl>\s[main])/cp<su>)/prt<prt>
blijft, gaat, is, lijkt, was : ((np<expl>\s[main])/vp[om]<comp>)/ap[pred]<pred>
kost, lukt : ((np<expl>\s[main])/vp[om]<comp>)/np<iobj>
heeft : ((np<expl>\s[main])/vp[om]<comp>)/np<obj>
is : ((np<expl>\s[main])/vp[om]<comp>)/np<pred>
komt : ((np<expl>\s[main])/vp[om]<comp>)/prt<prt>
is, was : ((np<expl>\s[main])/vp[te]<su>)/ap[pred]<pred>
kost, lukte : ((np<expl>\s[main])/vp[te]<su>)/np<iobj>
doet : ((np<expl>\s[main])/vp[te]<su>)/np<obj>
is, was, wordt : ((np<expl>\s[main])/vp[te]<su>)/np<pred>
is : ((np<expl>\s[main])/vp[te]<su>)/pp<pred>
gaat, ligt : ((np<expl>\s[main])/vp[te]<su>)/prt<prt>
staat, viel : ((np<iobj>\s[main])/cp<su>)/prt<prt>
geef, geven, verschafte : ((np<iobj>\s[main])/np<obj>)/np<su>
lijken : ((np<iobj>\s[main])/np<pred>)/np<su>
staat : ((np<iobj>\s[main])/vp[om]<comp>)/prt<prt>
laten : ((np<iobj>\vp[inf])/cp<comp>)/prt<prt>
heb, hebben, heeft, maakte, noemde, vind, vindt, vond, vonden : ((np<obj>\s[main])/ap[pred]<pred>)/np<su>
vertelt, zeg : ((np<obj>\s[main])/np<iobj>)/np<su>
noem, noemde, noemt, vind, vindt : ((np<obj>\s[main])/np<pred>)/np<su>
herinner : ((np<obj>\s[main])/np<refl>)/np<su>
baat : ((np<obj>\s[main])/np<su>)/np<iobj>
gebruikt : ((np<obj>\s[main])/pp<pred>)/np<su>
bel, deed, gaf, geeft, heb, hebben, hebt, houdt, kom, kwamen, laten, legt : ((np<obj>\s[main])/prt<prt>)/np<su>
leverde, los, maakte, pakte, roept, staat, stellen, tref, vond, wijst : ((np<obj>\s[main])/prt<prt>)/np<su>
heb, hoorde, laat, zie, zien : ((np<obj>\s[main])/vp[inf]<vc>)/np<su>
zag : ((np<obj>\s[main])/vp[pass]<vc>)/np<su>
vindt : ((np<pred>\s[main])/cp<comp>)/np<su>
is : ((np<pred>\s[main])/cp<su>)/np<expl>
maken, noemde, vinden : ((np<pred>\s[main])/np<obj>)/np<su>
noemen : ((np<pred>\s[main])/np<su>)/np<obj>
zag : ((np<pred>\s[main])/prt<prt>)/np<su>
is : ((np<pred>\s[main])/vp[om]<comp>)/np<expl>
laten : ((np<refl>\vp[inf])/cp<comp>)/prt<prt>
ben, doet, ga, ging, is, laat, leek, lijken, lijkt, uitkomt, valt, was : ((np<su>\s[main])/ap[pred]<pred>)/np<iobj>
werd, zijn, zit : ((np<su>\s[main])/ap[pred]<pred>)/np<iobj>
acht, achten, achtte, achtten, beoordeelde, bracht, deden, deed, doe, doen, doet, drink : ((np<su>\s[main])/ap[pred]<pred>)/np<obj>
had, hadden, heb, hebben, hebt, heeft, hield, hou, houd, houden, houdt, kende : ((np<su>\s[main])/ap[pred]<pred>)/np<obj>
kennen, kreeg, kregen, krijg, krijgen, krijgt, laat, lachte, liet, lieten, loop, maak : ((np<su>\s[main])/ap[pred]<pred>)/np<obj>
maakt, maakte, maken, noem, noemde, noemden, noemen, noemt, pieker, plaats, praatte, smeet : ((np<su>\s[main])/ap[pred]<pred>)/np<obj>
stelde, stelt, stuurt, verfde, verklaarden, vin, vind, vinden, vindt, vond, vonden, zetten : ((np<su>\s[main])/ap[pred]<pred>)/np<obj>
drinkt, gedragen, gedroegen, maakt, maken, toonde, toonden, voelde, voelden, voelen, voelt, weet : ((np<su>\s[main])/ap[pred]<pred>)/np<refl>
heeft : ((np<su>\s[main])/ap[pred]<pred>)/prt<prt>
achten, achtte, had, kan, maakte, maakten, vind, vindt, waren, wil, wilde, wilt : ((np<su>\s[main])/cp<comp>)/ap[pred]<pred>
betreurt, betwijfelen, dank, pikken : ((np<su>\s[main])/cp<comp>)/np<expl>
antwoordde, beloof, beloofde, leert, vertelde, vertelt, verweten, verwijt, vroeg, zei : ((np<su>\s[main])/cp<comp>)/np<iobj>
beschuldigt, overtuigden : ((np<su>\s[main])/cp<comp>)/np<obj>
vindt : ((np<su>\s[main])/cp<comp>)/np<pred>
afvraagt, afvragen, afvroeg, gedroeg, herinner, herinnerde, realiseert, verbijten : ((np<su>\s[main])/cp<comp>)/np<refl>
geven, heeft, trokken : ((np<su>\s[main])/cp<comp>)/pp<pred>
ben, bracht, brengt, deelde, delen, dwong, geef, geeft, geven, hebt, hield, hing : ((np<su>\s[main])/cp<comp>)/prt<prt>
houden, houdt, is, kondigde, kreeg, kunt, laat, lapte, legt, liet, merk, merkte : ((np<su>\s[main])/cp<comp>)/prt<prt>
neem, neemt, rekende, sprak, steek, stelde, stellen, stelt, toonde, voegde, voelde, voerde : ((np<su>\s[main])/cp<comp>)/prt<prt>
waag, was, wijst, woog, zag, zie, zijn : ((np<su>\s[main])/cp<comp>)/prt<prt>
laten, moet : ((np<su>\s[main])/cp<comp>)/vp[inf]<vc>
geef : ((np<su>\s[main])/np<iobj>)/np<obj>
baat, bereidden, betaalde, betalen, bezorgde, bezorgt, biedt, bracht, deden, deed, doet, duwden : ((np<su>\s[main])/np<obj>)/np<iobj>
gaf, gaven, geef, geeft, geven, gunde, interesseert, kuste, oplevert, presenteerde, schetste, schonken : ((np<su>\s[main])/np<obj>)/np<iobj>
schreven, stelde, strooit, stuurde, toedicht, toekende, toekent, verkocht, verschafte, verschaften, vertel, vertelde : ((np<su>\s[main])/np<obj>)/np<iobj>
vertellen, vertelt, voorschrijven, wees, wens, wenstte, zeg, zei : ((np<su>\s[main])/np<obj>)/np<iobj>
afvraag, breekt, herinner, herinnerde, maak, maakt, maakten, maken, stelden, stellen, verbeeldde, wreef : ((np<su>\s[main])/np<obj>)/np<refl>
heb : ((np<su>\s[main])/np<obj>)/np<su>
heeft, noemde : ((np<su>\s[main])/np<obj>)/pp<pred>
is, leek, lijken, lijkt : ((np<su>\s[main])/np<pred>)/np<iobj>
maken, noem, noemde, noemden, noemen, noemt, schildert, vind, vinden, vindt, vond, vonden : ((np<su>\s[main])/np<pred>)/np<obj>
toonde, toonden, toont, voel, voelt, weet : ((np<su>\s[main])/np<pred>)/np<refl>
vond : ((np<su>\s[main])/np<pred>)/vp[inf]<obj>
vertelde : ((np<su>\s[main])/np<vc>)/np<iobj>
aankondigde, aanvaarden, acht, afbeeldt, beschouw, beschouwde, beschouwden, beschouwen, beschouwt, beschreef, brachten, erkennen : ((np<su>\s[main])/pp<pred>)/np<obj>
ervaren, gebruiken, gebruikt, gebruikte, had, hadden, hebben, hebt, heeft, hield, houd, houdt : ((np<su>\s[main])/pp<pred>)/np<obj>
kende, kiest, kreeg, krijgt, nam, noemde, omschrijft, speelde, stak, steek, stelde, trok : ((np<su>\s[main])/pp<pred>)/np<obj>
verslijt, zien, ziet : ((np<su>\s[main])/pp<pred>)/np<obj>
gedraagt, voelde : ((np<su>\s[main])/pp<pred>)/np<refl>
staat, stond, ziet : ((np<su>\s[main])/pp<pred>)/prt<prt>
doet, heeft, is, kwam, kwamen, valt, voelde, voer, werd, zag, zien, ziet : ((np<su>\s[main])/prt<prt>)/ap[pred]<pred>
beet, blijft, brak, doet, gaat, geurt, ging, hield, is, komen, komt, liep : ((np<su>\s[main])/prt<prt>)/np<iobj>
loopt, maakt, riepen, sloeg, staan, staat, viel, was, zijn, zitten : ((np<su>\s[main])/prt<prt>)/np<iobj>
aap, aten, bel, belde, bereiden, bereidt, berekenen, betaal, bevelen, bieden, bond, bood : ((np<su>\s[main])/prt<prt>)/np<obj>
bootste, borg, bouwde, bracht, brachten, breidde, breidt, breng, brengen, brengt, deed, deelde : ((np<su>\s[main])/prt<prt>)/np<obj>
diende, doe, doet, draaide, draait, dragen, droeg, druk, drukken, dwing, eiste, gaf : ((np<su>\s[main])/prt<prt>)/np<obj>
gaven, geeft, geven, ging, gooide, gooiden, gooit, grepen, haalde, haalt, had, hadden : ((np<su>\s[main])/prt<prt>)/np<obj>
heb, hebben, hebt, heeft, heet, hield, hielden, hieven, hoorde, houden, houdt, is : ((np<su>\s[main])/prt<prt>)/np<obj>
jaagt, juichen, juicht, keek, keken, keurde, keurden, kijken, kijkt, kleedt, kleurt, kom : ((np<su>\s[main])/prt<prt>)/np<obj>
komen, konden, kondig, kondigde, koop, kopte, kreeg, krijg, krijgen, krijgt, kunnen, kwam : ((np<su>\s[main])/prt<prt>)/np<obj>
kwamen, laat, las, laten, legde, legden, leggen, legt, leidde, leiden, leverde, leverden : ((np<su>\s[main])/prt<prt>)/np<obj>
levert, lichtte, liep, liepen, liet, lieten, loopt, los, lossen, lost, maak, maakt : ((np<su>\s[main])/prt<prt>)/np<obj>
maakte, maakten, maken, nam, namen, neem, neemt, nemen, nodig, nodigde, nodigt, overlaat : ((np<su>\s[main])/prt<prt>)/np<obj>
paalt, pakte, pikten, plan, put, raadde, reed, richtte, richtten, riep, roepen, roept : ((np<su>\s[main])/prt<prt>)/np<obj>
schakel, schakelden, schakelt, schatert, schermt, schold, schoon, schoont, schoot, schrijf, schrikte, schuift : ((np<su>\s[main])/prt<prt>)/np<obj>
sla, slaat, sloeg, sloot, slorpt, sluit, sneed, speelde, speelt, sprak, spraken, spreek : ((np<su>\s[main])/prt<prt>)/np<obj>
spreekt, spreidt, spreken, staan, staat, stak, stampte, start, steekt, stelde, stelden, stellen : ((np<su>\s[main])/prt<prt>)/np<obj>
stelt, stomen, stond, stopte, streeft, strekt, strekte, stuurde, stuurt, tel, tilde, tref : ((np<su>\s[main])/prt<prt>)/np<obj>
treft, troffen, trok, vat, verklaar, viel, vindt, ving, vingen, voeg, voegden, voegt : ((np<su>\s[main])/prt<prt>)/np<obj>
voer, voerde, voerden, voert, volgde, volgen, volgt, vond, vreet, was, wees, weet : ((np<su>\s[main])/prt<prt>)/np<obj>
werkte, werpt, wijst, wijzen, wil, woonde, woonden, woont, wurmde, zagen, zeg, zenden : ((np<su>\s[main])/prt<prt>)/np<obj>
zet, zette, zetten, zie, zijn, zond : ((np<su>\s[main])/prt<prt>)/np<obj>
zag : ((np<su>\s[main])/prt<prt>)/np<pred>
beet, breidt, deden, doet, drong, drukt, gaat, hield, houden, houdt, kondigen, laat : ((np<su>\s[main])/prt<prt>)/np<refl>
legt, liet, lieten, lossen, maakte, maken, scheidde, schreven, sloof, sloot, speelde, speelden : ((np<su>\s[main])/prt<prt>)/np<refl>
speelt, spelen, sprak, stellen, stelt, trekken, voelt, vragen, vroeg, wendde, wendden, wendt : ((np<su>\s[main])/prt<prt>)/np<refl>
windt, wond, wurmen, zet : ((np<su>\s[main])/prt<prt>)/np<refl>
doen, gaat, kwam, staat, stond, zag, ziet : ((np<su>\s[main])/prt<prt>)/pp<pred>
dankt, heeft, is, komt, liet, waren : ((np<su>\s[main])/prt<prt>)/prt<prt>
zal, zouden : ((np<su>\s[main])/vp[inf]<vc>)/np<iobj>
deed, doe, doet, heb, hebben, heeft, hoor, hoorde, hoort, kan, kon, laat : ((np<su>\s[main])/vp[inf]<vc>)/np<obj>
laten, liet, lieten, vinden, voel, voelde, vond, wil, wou, zag, zagen, zie : ((np<su>\s[main])/vp[inf]<vc>)/np<obj>
zien, ziet : ((np<su>\s[main])/vp[inf]<vc>)/np<obj>
had, heb, hebt, vind : ((np<su>\s[main])/vp[om]<comp>)/ap[pred]<pred>
reken : ((np<su>\s[main])/vp[om]<comp>)/np<expl>
suggereert, verbood, vraagt, vroeg : ((np<su>\s[main])/vp[om]<comp>)/np<iobj>
deden, dwingt, dwongen, zagen : ((np<su>\s[main])/vp[om]<comp>)/np<obj>
stond : ((np<su>\s[main])/vp[om]<comp>)/pp<pred>
hielp, kwamen, raden, sta : ((np<su>\s[main])/vp[om]<comp>)/prt<prt>
lijken, lijkt, werd, werden : ((np<su>\s[main])/vp[pass]<vc>)/np<iobj>
krijg, krijgt, zag, zagen, ziet : ((np<su>\s[main])/vp[pass]<vc>)/np<obj>
voel, voelde, voelen, voelt, weet : ((np<su>\s[main])/vp[pass]<vc>)/np<refl>
is : ((np<su>\s[main])/vp[pt]<vc>)/np<iobj>
heb : ((np<su>\s[main])/vp[pt]<vc>)/np<obj>
hebben, heeft : ((np<su>\s[main])/vp[pt]<vc>)/np<refl>
maakten, maken : ((np<su>\s[main])/vp[te]<vc>)/ap[pred]<pred>
rekenen, waagde : ((np<su>\s[main])/vp[te]<vc>)/np<expl>
adviseert, adviseren, antwoordde, begon, belet, beloofde, bevalen, geeft, leek, lijkt, opdroeg, schrijven : ((np<su>\s[main])/vp[te]<vc>)/np<iobj>
staat, verboden, verbood, verzocht, verzoek, verzoekt, zei : ((np<su>\s[main])/vp[te]<vc>)/np<iobj>
bleek, bracht, deed, dwong, dwongen, hadden, hielp, houdt, loopt, maakt, noodzaakt, probeerde : ((np<su>\s[main])/vp[te]<vc>)/np<obj>
vind, vond, zag, zagen, zette : ((np<su>\s[main])/vp[te]<vc>)/np<obj>
haastte, schijnen : ((np<su>\s[main])/vp[te]<vc>)/np<refl>
ben, gaf, geeft, is, liet, moet, staat, stelde, stellen, stelt, waren, was : ((np<su>\s[main])/vp[te]<vc>)/prt<prt>
zegde : ((np<su>\s[main])/vp[te]<vc>)/prt<prt>
heeft : ((np<su>\s[main])/vp[te]<vc>)/vp[pt]<vc>
voelde : ((np<su>\s[sub])/cp<comp>)/prt<prt>
laten, moet : ((np<su>\s[sub])/cp<comp>)/vp[inf]$<vc>
wie : ((pp/np<pobj>)<rest>\rel)/s[sub]<wh>
beschouwde, kende : ((pp<pred>\s[main])/np<obj>)/np<su>
maakt : ((s[imp]/ap[pred]<pred>)/np<iobj>)/np<obj>
maakt, maken : ((s[imp]/ap[pred]<pred>)/np<obj>)/np<iobj>
verklaarde, verklaarden : ((s[imp]/cp<comp>)/pp<pred>)/np<obj>
deel, gaf, laat, liet, neem, staat, werpt : ((s[imp]/cp<comp>)/prt<prt>)/np<iobj>
stelt, vraag, vraagt, vroeg, vroegen : ((s[imp]/cp<comp>)/prt<prt>)/np<refl>
werd : ((s[imp]/cp<comp>)/vp[pt]<vc>)/np<iobj>
deden, komen, komt, kwamen, ligt : ((s[imp]/prt<prt>)/ap[pred]<pred>)/np<iobj>
vind, ziet : ((s[imp]/prt<prt>)/ap[pred]<pred>)/np<obj>
bevelen, bied, bood, deden, deed, deel, doe, gaat, keer, komen, laat, levert : ((s[imp]/prt<prt>)/np<obj>)/np<iobj>
liet, raadde, riep, schafte, schenken, schenkt, schonk, schotelden, stelde, sturen, stuurt, wens : ((s[imp]/prt<prt>)/np<obj>)/np<iobj>
wijzen, zwaaide : ((s[imp]/prt<prt>)/np<obj>)/np<iobj>
haalt, hield, laten, likken, trekt, vecht, wreef : ((s[imp]/prt<prt>)/np<obj>)/np<refl>
stelde, volgt : ((s[imp]/prt<prt>)/pp<pred>)/np<obj>
doen, wil : ((s[imp]/vp[inf]<vc>)/np<obj>)/np<iobj>
lijkt, maakt : ((s[imp]/vp[om]<comp>)/ap[pred]<pred>)/np<iobj>
heb : ((s[imp]/vp[om]<comp>)/ap[pred]<pred>)/np<obj>
geef : ((s[imp]/vp[om]<comp>)/np<obj>)/np<iobj>
zetten : ((s[imp]/vp[om]<comp>)/pp<pred>)/np<obj>
raadt, staat, stelde : ((s[imp]/vp[om]<comp>)/prt<prt>)/np<iobj>
roepen : ((s[imp]/vp[om]<comp>)/prt<prt>)/np<obj>
maakten : ((s[imp]/vp[te]<vc>)/ap[pred]<pred>)/np<iobj>
raadde, raadt, raden, zet : ((s[imp]/vp[te]<vc>)/prt<prt>)/np<iobj>
moedigde, roept, spoort : ((s[imp]/vp[te]<vc>)/prt<prt>)/np<obj>
stelt : ((s[imp]/vp[te]<vc>)/prt<prt>)/np<refl>
laat, lijkt, stemt : ((s[q]/ap[pred]<pred>)/np<iobj>)/cp<su>
ben, doet, ga, ging, is, laat, leek, lijken, lijkt, uitkomt, valt, was : ((s[q]/ap[pred]<pred>)/np<iobj>)/np<su>
werd, zijn, zit : ((s[q]/ap[pred]<pred>)/np<iobj>)/np<su>
maakt : ((s[q]/ap[pred]<pred>)/np<iobj>)/vp[te]<su>
acht, achten, achtte, achtten, beoordeelde, bracht, deden, deed, doe, doen, doet, drink : ((s[q]/ap[pred]<pred>)/np<obj>)/np<su>
had, hadden, heb, hebben, hebt, heeft, hield, hou, houd, houden, houdt, kende : ((s[q]/ap[pred]<pred>)/np<obj>)/np<su>
kennen, kreeg, kregen, krijg, krijgen, krijgt, laat, lachte, liet, lieten, loop, maak : ((s[q]/ap[pred]<pred>)/np<obj>)/np<su>
maakt, maakte, maken, noem, noemde, noemden, noemen, noemt, pieker, plaats, praatte, smeet : ((s[q]/ap[pred]<pred>)/np<obj>)/np<su>
stelde, stelt, stuurt, verfde, verklaarden, vin, vind, vinden, vindt, vond, vonden, zetten : ((s[q]/ap[pred]<pred>)/np<obj>)/np<su>
drinkt, gedragen, gedroegen, maakt, maken, toonde, toonden, voelde, voelden, voelen, voelt, weet : ((s[q]/ap[pred]<pred>)/np<refl>)/np<su>
lijkt : ((s[q]/ap[pred]<pred>)/np<su>)/np<iobj>
werd : ((s[q]/ap[pred]<pred>)/prt<prt>)/np<su>
achten, achtte, had, kan, maakte, maakten, vind, vindt, waren, wil, wilde, wilt : ((s[q]/cp<comp>)/ap[pred]<pred>)/np<su>
begrijp : ((s[q]/cp<comp>)/np<expl>)/np<su>
antwoordde, beloof, beloofde, leert, vertelde, vertelt, verweten, verwijt, vroeg, zei : ((s[q]/cp<comp>)/np<iobj>)/np<su>
beschuldigt, overtuigden : ((s[q]/cp<comp>)/np<obj>)/np<su>
vindt : ((s[q]/cp<comp>)/np<pred>)/np<su>
afvraagt, afvragen, afvroeg, gedroeg, herinner, herinnerde, realiseert, verbijten : ((s[q]/cp<comp>)/np<refl>)/np<su>
geven, heeft, trokken : ((s[q]/cp<comp>)/pp<pred>)/np<su>
vraag : ((s[q]/cp<comp>)/prt<prt>)/np<refl>
ben, bracht, brengt, deelde, delen, dwong, geef, geeft, geven, hebt, hield, hing : ((s[q]/cp<comp>)/prt<prt>)/np<su>
houden, houdt, is, kondigde, kreeg, kunt, laat, lapte, legt, liet, merk, merkte : ((s[q]/cp<comp>)/prt<prt>)/np<su>
neem, neemt, rekende, sprak, steek, stelde, stellen, stelt, toonde, voegde, voelde, voerde : ((s[q]/cp<comp>)/prt<prt>)/np<su>
waag, was, wijst, woog, zag, zie, zijn : ((s[q]/cp<comp>)/prt<prt>)/np<su>
laten, moet : ((s[q]/cp<comp>)/vp[inf]<vc>)/np<su>
is, was : ((s[q]/cp<su>)/ap[pred]<pred>)/np<expl>
lijdt : ((s[q]/cp<su>)/np<obj>)/np<expl>
is : ((s[q]/cp<su>)/np<pred>)/np<expl>
ligt, ziet : ((s[q]/cp<su>)/prt<prt>)/np<expl>
schoot : ((s[q]/cp<su>)/prt<prt>)/np<iobj>
baat, bereidden, betaalde, betalen, bezorgde, bezorgt, biedt, bracht, deden, deed, doet, duwden : ((s[q]/np<obj>)/np<iobj>)/np<su>
gaf, gaven, geef, geeft, geven, gunde, interesseert, kuste, oplevert, presenteerde, schetste, schonken : ((s[q]/np<obj>)/np<iobj>)/np<su>
schreven, stelde, strooit, stuurde, toedicht, toekende, toekent, verkocht, verschafte, verschaften, vertel, vertelde : ((s[q]/np<obj>)/np<iobj>)/np<su>
vertellen, vertelt, voorschrijven, wees, wens, wenstte, zeg, zei : ((s[q]/np<obj>)/np<iobj>)/np<su>
afvraag, breekt, herinner, herinnerde, maak, maakt, maakten, maken, stelden, stellen, verbeeldde, wreef : ((s[q]/np<obj>)/np<refl>)/np<su>
geeft : ((s[q]/np<obj>)/np<su>)/np<iobj>
kiest : ((s[q]/np<obj>)/pp<pred>)/np<su>
is : ((s[q]/np<pred>)/np<iobj>)/cp<su>
is, leek, lijken, lijkt : ((s[q]/np<pred>)/np<iobj>)/np<su>
maken, noem, noemde, noemden, noemen, noemt, schildert, vind, vinden, vindt, vond, vonden : ((s[q]/np<pred>)/np<obj>)/np<su>
toonde, toonden, toont, voel, voelt, weet : ((s[q]/np<pred>)/np<refl>)/np<su>
vond : ((s[q]/np<pred>)/vp[inf]<obj>)/np<su>
verbeeldde : ((s[q]/np<refl>)/np<obj>)/np<su>
vertelde : ((s[q]/np<vc>)/np<iobj>)/np<su>
aankondigde, aanvaarden, acht, afbeeldt, beschouw, beschouwde, beschouwden, beschouwen, beschouwt, beschreef, brachten, erkennen : ((s[q]/pp<pred>)/np<obj>)/np<su>
ervaren, gebruiken, gebruikt, gebruikte, had, hadden, hebben, hebt, heeft, hield, houd, houdt : ((s[q]/pp<pred>)/np<obj>)/np<su>
kende, kiest, kreeg, krijgt, nam, noemde, omschrijft, speelde, stak, steek, stelde, trok : ((s[q]/pp<pred>)/np<obj>)/np<su>
verslijt, zien, ziet : ((s[q]/pp<pred>)/np<obj>)/np<su>
gedraagt, voelde : ((s[q]/pp<pred>)/np<refl>)/np<su>
stond : ((s[q]/pp<pred>)/prt<prt>)/np<su>
doet, heeft, is, kwam, kwamen, valt, voelde, voer, werd, zag, zien, ziet : ((s[q]/prt<prt>)/ap[pred]<pred>)/np<su>
gaat, schoot, staat, viel : ((s[q]/prt<prt>)/np<iobj>)/cp<su>
beet, blijft, brak, doet, gaat, geurt, ging, hield, is, komen, komt, liep : ((s[q]/prt<prt>)/np<iobj>)/np<su>
loopt, maakt, riepen, sloeg, staan, staat, viel, was, zijn, zitten : ((s[q]/prt<prt>)/np<iobj>)/np<su>
aap, aten, bel, belde, bereiden, bereidt, berekenen, betaal, bevelen, bieden, bond, bood : ((s[q]/prt<prt>)/np<obj>)/np<su>
bootste, borg, bouwde, bracht, brachten, breidde, breidt, breng, brengen, brengt, deed, deelde : ((s[q]/prt<prt>)/np<obj>)/np<su>
diende, doe, doet, draaide, draait, dragen, droeg, druk, drukken, dwing, eiste, gaf : ((s[q]/prt<prt>)/np<obj>)/np<su>
gaven, geeft, geven, ging, gooide, gooiden, gooit, grepen, haalde, haalt, had, hadden : ((s[q]/prt<prt>)/np<obj>)/np<su>
heb, hebben, hebt, heeft, heet, hield, hielden, hieven, hoorde, houden, houdt, is : ((s[q]/prt<prt>)/np<obj>)/np<su>
jaagt, juichen, juicht, keek, keken, keurde, keurden, kijken, kijkt, kleedt, kleurt, kom : ((s[q]/prt<prt>)/np<obj>)/np<su>
komen, konden, kondig, kondigde, koop, kopte, kreeg, krijg, krijgen, krijgt, kunnen, kwam : ((s[q]/prt<prt>)/np<obj>)/np<su>
kwamen, laat, las, laten, legde, legden, leggen, legt, leidde, leiden, leverde, leverden : ((s[q]/prt<prt>)/np<obj>)/np<su>
levert, lichtte, liep, liepen, liet, lieten, loopt, los, lossen, lost, maak, maakt : ((s[q]/prt<prt>)/np<obj>)/np<su>
maakte, maakten, maken, nam, namen, neem, neemt, nemen, nodig, nodigde, nodigt, overlaat : ((s[q]/prt<prt>)/np<obj>)/np<su>
paalt, pakte, pikten, plan, put, raadde, reed, richtte, richtten, riep, roepen, roept : ((s[q]/prt<prt>)/np<obj>)/np<su>
schakel, schakelden, schakelt, schatert, schermt, schold, schoon, schoont, schoot, schrijf, schrikte, schuift : ((s[q]/prt<prt>)/np<obj>)/np<su>
sla, slaat, sloeg, sloot, slorpt, sluit, sneed, speelde, speelt, sprak, spraken, spreek : ((s[q]/prt<prt>)/np<obj>)/np<su>
spreekt, spreidt, spreken, staan, staat, stak, stampte, start, steekt, stelde, stelden, stellen : ((s[q]/prt<prt>)/np<obj>)/np<su>
stelt, stomen, stond, stopte, streeft, strekt, strekte, stuurde, stuurt, tel, tilde, tref : ((s[q]/prt<prt>)/np<obj>)/np<su>
treft, troffen, trok, vat, verklaar, viel, vindt, ving, vingen, voeg, voegden, voegt : ((s[q]/prt<prt>)/np<obj>)/np<su>
voer, voerde, voerden, voert, volgde, volgen, volgt, vond, vreet, was, wees, weet : ((s[q]/prt<prt>)/np<obj>)/np<su>
werkte, werpt, wijst, wijzen, wil, woonde, woonden, woont, wurmde, zagen, zeg, zenden : ((s[q]/prt<prt>)/np<obj>)/np<su>
zet, zette, zetten, zie, zijn, zond : ((s[q]/prt<prt>)/np<obj>)/np<su>
zag : ((s[q]/prt<prt>)/np<pred>)/np<su>
laat : ((s[q]/prt<prt>)/np<refl>)/cp<su>
beet, breidt, deden, doet, drong, drukt, gaat, hield, houden, houdt, kondigen, laat : ((s[q]/prt<prt>)/np<refl>)/np<su>
legt, liet, lieten, lossen, maakte, maken, scheidde, schreven, sloof, sloot, speelde, speelden : ((s[q]/prt<prt>)/np<refl>)/np<su>
speelt, spelen, sprak, stellen, stelt, trekken, voelt, vragen, vroeg, wendde, wendden, wendt : ((s[q]/prt<prt>)/np<refl>)/np<su>
windt, wond, wurmen, zet : ((s[q]/prt<prt>)/np<refl>)/np<su>
sloeg : ((s[q]/prt<prt>)/np<su>)/np<iobj>
deden, doet, drong, schreven, sloot, speelt, spelen : ((s[q]/prt<prt>)/np<su>)/np<refl>
doen, gaat, kwam, staat, stond, zag, ziet : ((s[q]/prt<prt>)/pp<pred>)/np<su>
zal, zouden : ((s[q]/vp[inf]<vc>)/np<iobj>)/np<su>
deed, doe, doet, heb, hebben, heeft, hoor, hoorde, hoort, kan, kon, laat : ((s[q]/vp[inf]<vc>)/np<obj>)/np<su>
laten, liet, lieten, vinden, voel, voelde, vond, wil, wou, zag, zagen, zie : ((s[q]/vp[inf]<vc>)/np<obj>)/np<su>
zien, ziet : ((s[q]/vp[inf]<vc>)/np<obj>)/np<su>
zal : ((s[q]/vp[inf]<vc>)/np<su>)/np<iobj>
is : ((s[q]/vp[om]<comp>)/ap[pred]<pred>)/np<expl>
had, heb, hebt, vind : ((s[q]/vp[om]<comp>)/ap[pred]<pred>)/np<su>
waagde : ((s[q]/vp[om]<comp>)/np<expl>)/np<su>
suggereert, verbood, vraagt, vroeg : ((s[q]/vp[om]<comp>)/np<iobj>)/np<su>
deden, dwingt, dwongen, zagen : ((s[q]/vp[om]<comp>)/np<obj>)/np<su>
is : ((s[q]/vp[om]<comp>)/np<pred>)/np<expl>
stond : ((s[q]/vp[om]<comp>)/pp<pred>)/np<su>
hielp, kwamen, raden, sta : ((s[q]/vp[om]<comp>)/prt<prt>)/np<su>
lijken, lijkt, werd, werden : ((s[q]/vp[pass]<vc>)/np<iobj>)/np<su>
krijg, krijgt, zag, zagen, ziet : ((s[q]/vp[pass]<vc>)/np<obj>)/np<su>
voel, voelde, voelen, voelt, weet : ((s[q]/vp[pass]<vc>)/np<refl>)/np<su>
werd, werden : ((s[q]/vp[pass]<vc>)/np<su>)/np<iobj>
is : ((s[q]/vp[pt]<vc>)/np<iobj>)/np<su>
heb : ((s[q]/vp[pt]<vc>)/np<obj>)/np<su>
hebben, heeft : ((s[q]/vp[pt]<vc>)/np<refl>)/np<su>
is : ((s[q]/vp[pt]<vc>)/np<su>)/np<iobj>
hebben, heeft : ((s[q]/vp[pt]<vc>)/np<su>)/np<refl>
bleek, is, was : ((s[q]/vp[te]<su>)/ap[pred]<pred>)/np<expl>
ligt : ((s[q]/vp[te]<su>)/prt<prt>)/np<expl>
maakten, maken : ((s[q]/vp[te]<vc>)/ap[pred]<pred>)/np<su>
adviseert, adviseren, antwoordde, begon, belet, beloofde, bevalen, geeft, leek, lijkt, opdroeg, schrijven : ((s[q]/vp[te]<vc>)/np<iobj>)/np<su>
staat, verboden, verbood, verzocht, verzoek, verzoekt, zei : ((s[q]/vp[te]<vc>)/np<iobj>)/np<su>
bleek, bracht, deed, dwong, dwongen, hadden, hielp, houdt, loopt, maakt, noodzaakt, probeerde : ((s[q]/vp[te]<vc>)/np<obj>)/np<su>
vind, vond, zag, zagen, zette : ((s[q]/vp[te]<vc>)/np<obj>)/np<su>
haastte, schijnen : ((s[q]/vp[te]<vc>)/np<refl>)/np<su>
begon, staat : ((s[q]/vp[te]<vc>)/np<su>)/np<iobj>
bleek : ((s[q]/vp[te]<vc>)/np<su>)/np<obj>
schijnen : ((s[q]/vp[te]<vc>)/np<su>)/np<refl>
ben, gaf, geeft, is, liet, moet, staat, stelde, stellen, stelt, waren, was : ((s[q]/vp[te]<vc>)/prt<prt>)/np<su>
zegde : ((s[q]/vp[te]<vc>)/prt<prt>)/np<su>
laten, moet : ((s[sub]^np<su>)/cp<comp>)/vp[inf]$<vc>
zouden : ((vp[inf]<vc>\s[main])/np<iobj>)/np<su>
kon, wil, wou : ((vp[inf]<vc>\s[main])/np<obj>)/np<su>
heb : ((vp[om]<comp>\s[main])/ap[pred]<pred>)/np<comp>
lijkt, maakt : ((vp[om]<comp>\s[main])/ap[pred]<pred>)/np<iobj>
vind : ((vp[om]<comp>\s[main])/ap[pred]<pred>)/np<su>
werd : ((vp[pt]<vc>\s[main])/cp<comp>)/np<iobj>
heb : ((vp[pt]<vc>\s[main])/np<obj>)/np<su>
maakt : ((vp[te]<su>\s[main])/ap[pred]<pred>)/np<iobj>
probeerde : ((vp[te]<vc>\s[main])/np<obj>)/np<su>
a, als, alsmede, and, dan, een, hetzij, oftewel, om, onderscheidenlijk, tegen, tot : (X<conj>\X)/X<cc>
versus : (X<conj>\X)/X<cc>
met : (adv/ap[pred]<pobj>)/np<pobj>
met : (adv/cp<pobj>)/pp<pobj>
met : (adv/np<pobj>)/np<pobj>
met : (adv/np<pobj>)/pp<pobj>
met : (adv/pp<pobj>)/np<pobj>
naar, tot, van : (adv/prt<prt>)/adv<pobj>
achter, bij, boven, door, langs, met, naar, om, onder, op, over, rond : (adv/prt<prt>)/np<pobj>
tegen, tusschen, tussen, van, vanaf, voor : (adv/prt<prt>)/np<pobj>
met : (adv/vp[om]<pobj>)/pp<pobj>
met : (adv/vp[te]<pobj>)/np<pobj>
met : (adv/vp[te]<pobj>)/pp<pobj>
hoe : (advcl/(s[sub]^ap[pred])<wh>)/ap[pred]<rest>
welke : (advcl/adv<wh>)/n<rest>
hoe : (advcl/s[sub]<wh>)/adv<rest>
acht : (ap[pred]<pred>\(np<expl>\(np<su>\s[sub])))/cp<comp>
vinden : (ap[pred]<pred>\(np<expl>\(s[sub]^np<su>)))/vp[om]<comp>
is, werd : (ap[pred]<pred>\(np<expl>\s[sub]))/cp<su>
is, was : (ap[pred]<pred>\(np<expl>\s[sub]))/vp[te]<su>
is : (ap[pred]<pred>\(np<iobj>\(np<expl>\s[sub])))/cp<su>
is : (ap[pred]<pred>\(np<iobj>\(np<expl>\s[sub])))/vp[om]<comp>
gemaakt : (ap[pred]<pred>\(np<iobj>\(np<expl>\vp[pt])))/cp<comp>
maakten : (ap[pred]<pred>\(np<iobj>\(np<su>\s[sub])))/vp[te]$<vc>
maakten : (ap[pred]<pred>\(np<iobj>\(s[sub]^np<su>)))/vp[te]$<vc>
maken : (ap[pred]<pred>\(np<iobj>\vp[inf]))/cp<comp>
gemaakt, geworden : (ap[pred]<pred>\(np<iobj>\vp[pt]))/cp<comp>
toegeschenen : (ap[pred]<pred>\(np<iobj>\vp[pt]))/vp[om]<comp>
gemaakt : (ap[pred]<pred>\(np<iobj>\vp[pt]))/vp[te]$<vc>
heb : (ap[pred]<pred>\(np<obj>\(np<su>\s[sub])))/vp[om]<comp>
heb : (ap[pred]<pred>\(np<obj>\(s[sub]^np<su>)))/vp[om]<comp>
heb : (ap[pred]<pred>\(np<su>\(s[sub]^np<obj>)))/vp[om]<comp>
achten, achtte, had, kan, maakte, maakten, vind, vindt, waren, wil, wilde, wilt : (ap[pred]<pred>\(np<su>\s[sub]))/cp<comp>
had, heb, hebt, vind : (ap[pred]<pred>\(np<su>\s[sub]))/vp[om]<comp>
maakten, maken : (ap[pred]<pred>\(np<su>\s[sub]))/vp[te]$<vc>
achten, achtte, had, kan, maakte, maakten, vind, vindt, waren, wil, wilde, wilt : (ap[pred]<pred>\(s[sub]^np<su>))/cp<comp>
had, heb, hebt, vind : (ap[pred]<pred>\(s[sub]^np<su>))/vp[om]<comp>
maakten, maken : (ap[pred]<pred>\(s[sub]^np<su>))/vp[te]$<vc>
is, was : (ap[pred]<pred>\s[main])/cp<su>
ben, bleek, gaat, ging, heet, heette, heten, is, kan, klinkt, klonk, luidt : (ap[pred]<pred>\s[main])/np<su>
staat, waren, was, werd, worden, wordt, zijn : (ap[pred]<pred>\s[main])/np<su>
is : (ap[pred]<pred>\s[main])/vp[om]<comp>
is : (ap[pred]<pred>\s[main])/vp[te]<su>
is : (ap[pred]<pred>\s[sub])/cp<su>
hebben, maken, zijn : (ap[pred]<pred>\vp[inf])/cp<comp>
zijn : (ap[pred]<pred>\vp[inf])/vp[om]<comp>
worden, zijn : (ap[pred]<pred>\vp[inf])/vp[te]<comp>
gemaakt, gevonden, geworden : (ap[pred]<pred>\vp[pt])/cp<comp>
geweest, geworden : (ap[pred]<pred>\vp[pt])/vp[te]<comp>
hoe : (cp/(s[sub]^ap[pred])<wh>)/ap[pred]<rest>
wat, welk, welke : (cp/(s[sub]^np)<wh>)/n<rest>
hoe : (cp/(s[sub]^np)<wh>)/np<rest>
hoe : (cp/adv<wh>)/adv<rest>
welke : (cp/adv<wh>)/n<rest>
hoe : (cp/cp<wh>)/adv<rest>
in, op, sinds, van : (cp/s[sub]<wh>)/adv<pobj>
hoe : (cp/s[sub]<wh>)/adv<rest>
welke : (cp/s[sub]<wh>)/n<rest>
hoe : (cp/s[sub]<wh>)/np<rest>
welke : (cp/vp[pass]<wh>)/n<rest>
betwijfelen, demonstreerde, gelooft, ondervond, weet, wisten : (cp<comp>\s[main])/np<su>
bleef, is, lijkt, was, werd, wordt : (cp<su>\s[main])/ap[pred]<pred>
bewijst : (cp<su>\s[main])/cp<comp>
dunkt, kost, lijkt : (cp<su>\s[main])/np<iobj>
heeft, hoeft : (cp<su>\s[main])/np<obj>
blijft, is, was : (cp<su>\s[main])/np<pred>
wreekt : (cp<su>\s[main])/np<refl>
drong, hangt, lag, staat, vloeit, zat : (cp<su>\s[main])/prt<prt>
bewijst : (cp<su>\s[sub])/cp<comp>
dus, of, want : (frag<conj>\frag[heavy]$)/s[imp|main|q]<cc>
hoe : (np/(s[sub]^ap[pred])<wh>)/ap[pred]<rest>
welke : (np/(s[sub]^np)<wh>)/n<rest>
aan : (np<comp>\adv)/vp[inf]<body>
betreur : (np<expl>\(np<su>\s[sub]))/cp<comp>
zie : (np<expl>\(np<su>\s[sub]))/np$<vc>
verkies, waagde : (np<expl>\(np<su>\s[sub]))/vp[te]$<vc>
bleek, blijkt, gaat, gebeurt, klopt, kost, leek, ligt, lijkt, scheen, schijnt, was : (np<expl>\s[main])/cp<su>
wil : (np<expl>\s[main])/cp<su>
duurde, duurt, is, kost : (np<expl>\s[main])/vp[om]<comp>
is : (np<expl>\s[main])/vp[te]<su>
is, viel : (np<expl>\s[main])/vp[te]<vc>
komt : (np<expl>\s[sub])/cp<su>
lukt : (np<expl>\s[sub])/vp[om]<comp>
danken, helpen, verkopen : (np<expl>\vp[inf])/cp<comp>
achtergekomen : (np<expl>\vp[pt])/cp<comp>
genomen, ingeslaagd : (np<expl>\vp[pt])/vp[te]$<vc>
verkopen : (np<iobj>\(np<expl>\vp[inf]))/cp<comp>
doen, wil : (np<iobj>\(np<su>\(s[sub]^np<obj>)))/vp[inf]$<vc>
geef : (np<iobj>\(np<su>\(s[sub]^np<obj>)))/vp[om]<comp>
antwoordde, beloof, beloofde, leert, vertelde, vertelt, verweten, verwijt, vroeg, zei : (np<iobj>\(np<su>\s[sub]))/cp<comp>
vertelde : (np<iobj>\(np<su>\s[sub]))/np$<vc>
was : (np<iobj>\(np<su>\s[sub]))/prt<prt>
zal, zouden : (np<iobj>\(np<su>\s[sub]))/vp[inf]$<vc>
suggereert, verbood, vraagt, vroeg : (np<iobj>\(np<su>\s[sub]))/vp[om]<comp>
lijken, lijkt, werd, werden : (np<iobj>\(np<su>\s[sub]))/vp[pass]$<vc>
is : (np<iobj>\(np<su>\s[sub]))/vp[pt]$<vc>
adviseert, adviseren, antwoordde, begon, belet, beloofde, bevalen, geeft, leek, lijkt, opdroeg, schrijven : (np<iobj>\(np<su>\s[sub]))/vp[te]$<vc>
staat, verboden, verbood, verzocht, verzoek, verzoekt, zei : (np<iobj>\(np<su>\s[sub]))/vp[te]$<vc>
antwoordde, beloof, beloofde, leert, vertelde, vertelt, verweten, verwijt, vroeg, zei : (np<iobj>\(s[sub]^np<su>))/cp<comp>
vertelde : (np<iobj>\(s[sub]^np<su>))/np$<vc>
zal, zouden : (np<iobj>\(s[sub]^np<su>))/vp[inf]$<vc>
suggereert, verbood, vraagt, vroeg : (np<iobj>\(s[sub]^np<su>))/vp[om]<comp>
lijken, lijkt, werd, werden : (np<iobj>\(s[sub]^np<su>))/vp[pass]$<vc>
is : (np<iobj>\(s[sub]^np<su>))/vp[pt]$<vc>
adviseert, adviseren, antwoordde, begon, belet, beloofde, bevalen, geeft, leek, lijkt, opdroeg, schrijven : (np<iobj>\(s[sub]^np<su>))/vp[te]$<vc>
staat, verboden, verbood, verzocht, verzoek, verzoekt, zei : (np<iobj>\(s[sub]^np<su>))/vp[te]$<vc>
laten : (np<iobj>\(vp[inf]^np<obj>))/prt<prt>
dunkt, lijkt : (np<iobj>\s[main])/cp<su>
vraag, wacht : (np<iobj>\s[main])/np<su>
schelen, uitleggen, verbazen, vertellen, vragen, zeggen : (np<iobj>\vp[inf])/cp<comp>
zijn : (np<iobj>\vp[inf])/prt<prt>
beloven, leren, vragen : (np<iobj>\vp[inf])/vp[om]<comp>
aanraden, beletten, beloven, verzoeken, vragen : (np<iobj>\vp[inf])/vp[te]$<vc>
kosten : (np<iobj>\vp[inf])/vp[te]<comp>
aangeraden, afgeraden, beloofd, gestoord, gevraagd, gezegd, meegedeeld, ontgaan, opgevallen, toegeschenen, verteld : (np<iobj>\vp[pt])/cp<comp>
gevraagd, voorgesteld : (np<iobj>\vp[pt])/vp[om]<comp>
beloofd, geantwoord, gevraagd, opgedragen, toegeschenen, toegestaan, toegezegd, vergund, verzocht, voorgesteld : (np<iobj>\vp[pt])/vp[te]$<vc>
behaagd, gekost, gelukt : (np<iobj>\vp[pt])/vp[te]<comp>
doen, wil : (np<obj>\(np<iobj>\(np<su>\s[sub])))/vp[inf]$<vc>
geef : (np<obj>\(np<iobj>\(np<su>\s[sub])))/vp[om]<comp>
doen, wil : (np<obj>\(np<iobj>\(s[sub]^np<su>)))/vp[inf]$<vc>
geef : (np<obj>\(np<iobj>\(s[sub]^np<su>)))/vp[om]<comp>
laten : (np<obj>\(np<iobj>\vp[inf]))/prt<prt>
laten : (np<obj>\(np<refl>\(s[sub]^np<su>)))/prt<prt>
laten : (np<obj>\(np<refl>\vp[inf]))/prt<prt>
beschuldigt, overtuigden : (np<obj>\(np<su>\s[sub]))/cp<comp>
aanvaarden, afbeeldt, erkennen, ervaren, ziet : (np<obj>\(np<su>\s[sub]))/pp<pred>
kunnen, laat, liet, lieten : (np<obj>\(np<su>\s[sub]))/prt<prt>
deed, doe, doet, heb, hebben, heeft, hoor, hoorde, hoort, kan, kon, laat : (np<obj>\(np<su>\s[sub]))/vp[inf]$<vc>
laten, liet, lieten, vinden, voel, voelde, vond, wil, wou, zag, zagen, zie : (np<obj>\(np<su>\s[sub]))/vp[inf]$<vc>
zien, ziet : (np<obj>\(np<su>\s[sub]))/vp[inf]$<vc>
deden, dwingt, dwongen, zagen : (np<obj>\(np<su>\s[sub]))/vp[om]<comp>
krijg, krijgt, zag, zagen, ziet : (np<obj>\(np<su>\s[sub]))/vp[pass]$<vc>
heb : (np<obj>\(np<su>\s[sub]))/vp[pt]$<vc>
bleek, bracht, deed, dwong, dwongen, hadden, hielp, houdt, loopt, maakt, noodzaakt, probeerde : (np<obj>\(np<su>\s[sub]))/vp[te]$<vc>
vind, vond, zag, zagen, zette : (np<obj>\(np<su>\s[sub]))/vp[te]$<vc>
beschuldigt, overtuigden : (np<obj>\(s[sub]^np<su>))/cp<comp>
aankondigde : (np<obj>\(s[sub]^np<su>))/pp<pred>
deed, doe, doet, heb, hebben, heeft, hoor, hoorde, hoort, kan, kon, laat : (np<obj>\(s[sub]^np<su>))/vp[inf]$<vc>
laten, liet, lieten, vinden, voel, voelde, vond, wil, wou, zag, zagen, zie : (np<obj>\(s[sub]^np<su>))/vp[inf]$<vc>
zien, ziet : (np<obj>\(s[sub]^np<su>))/vp[inf]$<vc>
deden, dwingt, dwongen, zagen : (np<obj>\(s[sub]^np<su>))/vp[om]<comp>
krijg, krijgt, zag, zagen, ziet : (np<obj>\(s[sub]^np<su>))/vp[pass]$<vc>
heb : (np<obj>\(s[sub]^np<su>))/vp[pt]$<vc>
bleek, bracht, deed, dwong, dwongen, hadden, hielp, houdt, loopt, maakt, noodzaakt, probeerde : (np<obj>\(s[sub]^np<su>))/vp[te]$<vc>
vind, vond, zag, zagen, zette : (np<obj>\(s[sub]^np<su>))/vp[te]$<vc>
adviseerde, bedank, behaalden, behaalt, bekleedde, bekleedt, beoefent, bepaalde, berijden, bespeelde, bespeelt, bestudeert : (np<obj>\s[main])/np<su>
beteekende, betekent, betrof, beurt, bevat, bewaart, bezit, bouwt, breken, dacht, dankt, deden : (np<obj>\s[main])/np<su>
deed, deelden, denk, denken, doe, doen, doet, draagt, drinkt, droeg, eet, eten : (np<obj>\s[main])/np<su>
gebruik, gebruikt, gebruikten, geeft, getuigen, geven, gooide, haal, had, hadden, heb, hebben : (np<obj>\s[main])/np<su>
heeft, hoop, hoor, hoorde, illustreerde, inde, kan, ken, kende, kennen, kent, kocht : (np<obj>\s[main])/np<su>
kon, kreeg, kregen, krijg, krijgen, krijgt, kruist, kunnen, kus, laat, lanceerden, leest : (np<obj>\s[main])/np<su>
legt, leverde, loop, luidt, lust, maak, maakt, maakte, maakten, mag, maken, melden : (np<obj>\s[main])/np<su>
meldt, mept, merkte, mis, mist, neem, onderging, onderzoekt, ontdekte, ontplooide, ontving, ontwierp : (np<obj>\s[main])/np<su>
ontwikkelt, overhandigde, pretendeert, produceert, produceren, publiceerde, putten, schreef, schrijft, sloten, speelde, speelt : (np<obj>\s[main])/np<su>
spreekt, stelde, telde, telt, uit, uitte, verachtten, verbindt, verdienen, verdient, verhandelden, verkoopt : (np<obj>\s[main])/np<su>
verkopen, verloor, veroorzaakt, veroverde, versloeg, vertel, vertelde, verwondde, vieren, vind, vinden, vindt : (np<obj>\s[main])/np<su>
voerden, voltooide, vond, weet, weten, wil, wilde, wist, won, zag, zeggen, zegt : (np<obj>\s[main])/np<su>
zei, zeiden, zie, zien, zoekt : (np<obj>\s[main])/np<su>
overtuigen : (np<obj>\vp[inf])/cp<comp>
gebruiken, misbruiken, zien : (np<obj>\vp[inf])/pp<pred>
laten : (np<obj>\vp[inf])/prt<prt>
doen, laten, zien : (np<obj>\vp[inf])/vp[inf]$<vc>
doen : (np<obj>\vp[inf])/vp[om]<comp>
zien : (np<obj>\vp[inf])/vp[pass]$<vc>
bewegen, helpen : (np<obj>\vp[inf])/vp[te]$<vc>
versleten : (np<obj>\vp[pt])/pp<pred>
opgeroepen : (np<obj>\vp[pt])/vp[om]<comp>
gedaan, gesommeerd, gezien, opgeroepen, overgehaald, uitgenodigd : (np<obj>\vp[pt])/vp[te]$<vc>
is : (np<pred>\(np<expl>\s[sub]))/cp<su>
is : (np<pred>\(np<expl>\s[sub]))/vp[om]<comp>
wezen, zijn : (np<pred>\(np<iobj>\vp[inf]))/cp<comp>
vindt : (np<pred>\(np<su>\s[sub]))/cp<comp>
vindt : (np<pred>\(s[sub]^np<su>))/cp<comp>
blijft, is, was : (np<pred>\s[main])/cp<su>
ben, bent, bleek, heet, is, leek, stond, waren, was, werd, zijn : (np<pred>\s[main])/np<su>
is : (np<pred>\s[main])/vp[inf]<su>
is, was : (np<pred>\s[main])/vp[om]<comp>
is, was : (np<pred>\s[main])/vp[te]<su>
heten : (np<pred>\vp[inf])/cp<comp>
geweest : (np<pred>\vp[pt])/vp[te]<comp>
laten : (np<refl>\(np<obj>\vp[inf]))/prt<prt>
afvraagt, afvragen, afvroeg, gedroeg, herinner, herinnerde, realiseert, verbijten : (np<refl>\(np<su>\s[sub]))/cp<comp>
laat : (np<refl>\(np<su>\s[sub]))/prt<prt>
voel, voelde, voelen, voelt, weet : (np<refl>\(np<su>\s[sub]))/vp[pass]$<vc>
hebben, heeft : (np<refl>\(np<su>\s[sub]))/vp[pt]$<vc>
haastte, schijnen : (np<refl>\(np<su>\s[sub]))/vp[te]$<vc>
afvraagt, afvragen, afvroeg, gedroeg, herinner, herinnerde, realiseert, verbijten : (np<refl>\(s[sub]^np<su>))/cp<comp>
voel, voelde, voelen, voelt, weet : (np<refl>\(s[sub]^np<su>))/vp[pass]$<vc>
hebben, heeft : (np<refl>\(s[sub]^np<su>))/vp[pt]$<vc>
haastte, schijnen : (np<refl>\(s[sub]^np<su>))/vp[te]$<vc>
afvragen, beraden, voorstellen : (np<refl>\vp[inf])/cp<comp>
permitteren : (np<refl>\vp[inf])/vp[om]<comp>
afgevraagd : (np<refl>\vp[pt])/cp<comp>
opgeworpen : (np<refl>\vp[pt])/pp<pred>
beijverd, voorgenomen : (np<refl>\vp[pt])/vp[te]$<vc>
is : (np<su>\(np<iobj>\s[sub]))/prt<prt>
noemt : (np<su>\(s[main]^np<obj>))/np<pred>
beschuldigt, overtuigden : (np<su>\(s[sub]^np<obj>))/cp<comp>
noemt : (np<su>\(s[sub]^np<obj>))/np<pred>
liet : (np<su>\(s[sub]^np<obj>))/prt<prt>
deed, doe, doet, heb, hebben, heeft, hoor, hoorde, hoort, kan, kon, laat : (np<su>\(s[sub]^np<obj>))/vp[inf]$<vc>
laten, liet, lieten, vinden, voel, voelde, vond, wil, wou, zag, zagen, zie : (np<su>\(s[sub]^np<obj>))/vp[inf]$<vc>
zien, ziet : (np<su>\(s[sub]^np<obj>))/vp[inf]$<vc>
deden, dwingt, dwongen, zagen : (np<su>\(s[sub]^np<obj>))/vp[om]<comp>
krijg, krijgt, zag, zagen, ziet : (np<su>\(s[sub]^np<obj>))/vp[pass]$<vc>
heb : (np<su>\(s[sub]^np<obj>))/vp[pt]$<vc>
bleek, bracht, deed, dwong, dwongen, hadden, hielp, houdt, loopt, maakt, noodzaakt, probeerde : (np<su>\(s[sub]^np<obj>))/vp[te]$<vc>
vind, vond, zag, zagen, zette : (np<su>\(s[sub]^np<obj>))/vp[te]$<vc>
ben, bent, bleef, bleek, bleken, bleven, blijf, blijft, blijkt, blijven, deed, doen : (np<su>\s[main])/ap[pred]<pred>
doet, ga, gaan, gaat, ging, gingen, heeft, heet, heette, heten, hing, is : (np<su>\s[main])/ap[pred]<pred>
kan, klinkt, klonk, komt, kon, kunnen, kwam, kwamen, lag, lagen, leek, liep : (np<su>\s[main])/ap[pred]<pred>
liggen, ligt, lijk, lijkt, loop, loopt, luidt, maken, moest, moesten, moet, moeten : (np<su>\s[main])/ap[pred]<pred>
oogde, oogt, raak, raakt, raakte, raakten, raken, scheen, smaakt, staan, staat, stond : (np<su>\s[main])/ap[pred]<pred>
stonden, telt, til, viel, waren, was, wees, weest, werd, werden, werkt, werkte : (np<su>\s[main])/ap[pred]<pred>
werkten, wil, wilden, word, worden, wordt, wou, zat, zaten, zij, zijn, zijt : (np<su>\s[main])/ap[pred]<pred>
zit : (np<su>\s[main])/ap[pred]<pred>
aankondigde, aanneemt, aarzelen, antwoordde, antwoordden, bedachten, bedenk, bedenkt, begreep, begrepen, begrijp, begrijpen : (np<su>\s[main])/cp<comp>
begrijpt, ben, benadrukte, bepaalde, bepaalt, bereikte, besef, beseft, besefte, besloot, betekent, betoogde : (np<su>\s[main])/cp<comp>
betoogt, betwijfelde, betwijfelen, betwist, bevestigde, bevestigt, beweerde, beweert, bewees, beweren, bewijst, bewijzen : (np<su>\s[main])/cp<comp>
check, concludeerde, concludeerden, concludeert, constateerde, constateerden, controleer, dacht, dachten, deden, deed, demonstreerde : (np<su>\s[main])/cp<comp>
denk, denken, denkt, eisen, eist, eisten, erkent, geloof, geloofde, gelooft, geloven, hoop : (np<su>\s[main])/cp<comp>
hoopt, hoopte, hoorde, hopen, horen, impliceert, is, klaagde, leert, meedeelden, meen, meende : (np<su>\s[main])/cp<comp>
meenden, meent, meldt, menen, merk, merkt, moppert, naga, noemt, onderstreepte, ondervond, ontdekte : (np<su>\s[main])/cp<comp>
onthulde, ontkent, oogde, oordeelde, overweegt, redeneerde, releveert, schreeuwden, schrijft, signaleerde, smaakte, sprak : (np<su>\s[main])/cp<comp>
stelde, stelt, suggereert, tonen, toonde, toont, vergeet, verheelt, verhelen, verklaar, verklaarde, verklaart : (np<su>\s[main])/cp<comp>
verlangt, vermoed, vermoedde, vermoedt, veronderstelde, vertelde, vertelt, verwachten, verwachtte, verzoek, verzwijgt, vind : (np<su>\s[main])/cp<comp>
vinden, vindt, vond, vonden, vraag, vraagt, vreest, vrezen, vroeg, vroegen, waarmaakt, waarschuwen : (np<su>\s[main])/cp<comp>
was, weet, weten, wil, wilde, wilden, willen, wist, wisten, wou, zag, zagen : (np<su>\s[main])/cp<comp>
zeg, zeggen, zegt, zei, zeiden, zet, zie, zien, ziet, zorg, zorgen, zorgt : (np<su>\s[main])/cp<comp>
heette : (np<su>\s[main])/np<expl>
baatte, beloofde, betaalden, bevalt, beviel, bezielt, bleek, duurde, gelden, geldt, ging, interesseert : (np<su>\s[main])/np<iobj>
komt, kost, kosten, kostte, leek, ligt, lukt, lukte, ontbreekt, overkomt, past, rest : (np<su>\s[main])/np<iobj>
rookt, schoot, schreef, speet, spijt, staat, stonden, stoort, te, toebehoort, toekomt, valt : (np<su>\s[main])/np<iobj>
verbaasde, verbaast, verplicht, vertelde, verzekerde, verzekert, vielen, voorkomt, vraag, vroeg, wacht, zeg : (np<su>\s[main])/np<iobj>
zei, zijn : (np<su>\s[main])/np<iobj>
aanbaden, aanbeval, aanbiedt, aanbood, aanbrengt, aandurfde, aaneensluit, aangaat, aanhebben, aanricht, aansloeg, aansprak : (np<su>\s[main])/np<obj>
aantast, aantekende, aantrekt, aanvaardde, aanvoelt, aanvoerde, aanvoert, aanvraagt, aanvulde, aanzet, aanzetten, absorberen : (np<su>\s[main])/np<obj>
accepteerde, accepteert, accepteren, achterhaalt, achteroverdrukte, activeer, adopteerde, adviseerde, afkeurt, aflegde, afleggen, afpoeierde : (np<su>\s[main])/np<obj>
afschrikt, afsloot, afsluit, afstond, afstroopt, afwerkt, afweten, afwist, alarmeerden, amuseer, analyseerde, analyseert : (np<su>\s[main])/np<obj>
annexeerde, annuleer, arresteerde, assisteerden, at, aten, baseerden, bedacht, bedank, bedankte, bedekken, bedekt : (np<su>\s[main])/np<obj>
bedekte, bedekten, bediende, bedoel, bedoelde, bedoelt, bedreigde, bedreigen, bedrieg, bedriegen, bedrijft, begeleidde : (np<su>\s[main])/np<obj>
beging, begon, begreep, begrepen, begrijp, begrijpen, begroette, behaalde, behaalden, behaalt, behandelt, behartigt : (np<su>\s[main])/np<obj>
beheerst, beheerste, beheersten, behield, behoefde, beinvloedt, bekeerde, bekende, bekendmaakte, bekijk, bekijken, bekijkt : (np<su>\s[main])/np<obj>
bekleedde, bekleedden, bekleedt, beklom, bekronen, bel, belaagden, belde, beleefde, beliepen, belijdt, bellen : (np<su>\s[main])/np<obj>
beloofde, belooft, belt, beluisterden, bemoeilijkt, benaderen, benadrukte, benijden, benoemde, benoemt, benutte, beoefent : (np<su>\s[main])/np<obj>
beoordeelt, bepaalde, bepaalden, bepaalt, bepalen, beperk, bepleitte, bereikt, bereikte, bereikten, berijden, beschadigt : (np<su>\s[main])/np<obj>
beschermen, beschermt, beschoten, beschreef, beschrijft, beschuldigde, beschuldigt, besliste, besluit, bespeelde, bespeelt, bespoedigen : (np<su>\s[main])/np<obj>
bespraken, bespreken, besteedde, besteedden, besteedt, besteeg, bestel, bestelden, bestelt, bestieren, bestierf, bestookten : (np<su>\s[main])/np<obj>
bestreed, bestrijden, bestrijken, bestrijkt, bestudeerde, bestudeert, bestuurden, betaal, betaalden, betaalt, betalen, beteekende : (np<su>\s[main])/np<obj>
betekende, betekent, betoverde, betrad, betrapt, betrapte, betreft, betrekt, betreur, betreuren, betreurt, betrof : (np<su>\s[main])/np<obj>
beurt, bevat, bevatte, bevatten, beveilig, bevolken, bevorderde, bevorderen, bewaar, bewaarden, bewaart, beweegt : (np<su>\s[main])/np<obj>
beweert, bewees, bewenen, beweren, bewijzen, bewonderde, bewonderen, bewoog, bewoont, bezat, bezaten, bezeren : (np<su>\s[main])/np<obj>
bezet, bezette, bezichtigde, bezielt, bezighouden, bezighoudt, bezingt, bezit, bezitten, bezocht, bezochten, bezoekt : (np<su>\s[main])/np<obj>
bezong, bezorgt, bieden, biedt, bijwoonde, bindt, blesseerde, blokkeer, blootlegt, boeit, boeken, boekte : (np<su>\s[main])/np<obj>
boekten, bood, boog, bouwde, bouwt, bracht, brachten, brak, breekt, breken, brengt, bromde : (np<su>\s[main])/np<obj>
bundelen, claimt, commandeerde, commandeeren, compenseerde, componeerde, concentreren, configureer, controleer, converteer, converteert, coproduceerden : (np<su>\s[main])/np<obj>
corrigeerde, creeerden, creeert, dacht, dachten, dank, danken, dankt, deblokkeer, deden, deed, deel : (np<su>\s[main])/np<obj>
deelde, deelden, deelt, deert, delen, demonstreerden, demonstreert, denk, denken, deponeerde, deponeert, dirigeerde : (np<su>\s[main])/np<obj>
dirigeerden, doe, doen, doet, domineerde, domineert, donderden, dood, doodde, doofde, doopte, doorbrengen : (np<su>\s[main])/np<obj>
doorleefden, doormaken, doorverkochten, doorvorst, draag, draagt, draaide, draait, dragen, dreigden, drijft, drinkt : (np<su>\s[main])/np<obj>
droeg, droegen, dronk, drukt, drukte, dumpten, dupliceren, dwongen, eet, eindigde, eisen, eiste : (np<su>\s[main])/np<obj>
ergeren, erkennen, erkent, escorteerden, etaleren, eten, exploiteert, exporteer, exporteert, exposeert, feliciteer, financiert : (np<su>\s[main])/np<obj>
fluisteren, forceerden, formateer, formuleerde, formuleert, ga, gaat, gadesloeg, gaf, gaven, gebruik, gebruiken : (np<su>\s[main])/np<obj>
gebruikt, gebruikte, gebruikten, gedogen, geef, geeft, gehoorzamen, geleidt, geloof, geloofde, geloofden, gelooft : (np<su>\s[main])/np<obj>
gelukwens, geniet, genieten, genoot, getuigen, geve, geven, goedkeurde, goedkeurt, goedvindt, gooide, gooit : (np<su>\s[main])/np<obj>
graaide, greep, griende, groet, haal, haalde, haalden, haalt, haat, had, hadden, hagelde : (np<su>\s[main])/np<obj>
halen, haten, heb, hebbe, hebben, hebt, hecht, heeft, heeftook, helpen, heractiveer, herbergde : (np<su>\s[main])/np<obj>
herbergt, herdenken, herhaalde, herinnerde, herkende, herkennen, herkent, herstart, herstel, hervatten, hervond, hief : (np<su>\s[main])/np<obj>
hield, hielden, hielp, hindert, hoop, hoopte, hoor, hoorde, hoorden, hoort, hou, houden : (np<su>\s[main])/np<obj>
houdt, huurde, illustreerde, illustreert, imiteerde, impliceert, importeer, incasseerde, includeert, inde, indiende, indienden : (np<su>\s[main])/np<obj>
indruk, ingeef, inhaalde, inhoudt, inkrimpt, inleverden, inlichtte, inlichtten, inneem, inneemt, innemen, inruilt : (np<su>\s[main])/np<obj>
insloeg, inspireerde, inspireert, installeer, installeerden, installer, int, interesseert, intoetst, introduceerde, introduceerden, invoert : (np<su>\s[main])/np<obj>
inzamelde, kaapte, kan, karakteriseerde, ken, kende, kenden, kennen, kent, kies, kiezen, kijk : (np<su>\s[main])/np<obj>
kleedt, klemt, klopten, kneden, kneusde, knipte, knoopt, kocht, koesteren, kon, koopt, koos : (np<su>\s[main])/np<obj>
kopen, kopieer, kraakt, kreeg, kregen, krijg, krijgen, krijgt, kritiseer, kroonde, kruist, kun : (np<su>\s[main])/np<obj>
kunnen, kunt, kus, kust, kusten, laadde, laadden, laat, lanceerde, lanceerden, lanceert, las : (np<su>\s[main])/np<obj>
lazen, leed, leerden, leert, lees, leest, leg, legaliseerde, legde, legden, leggen, legt : (np<su>\s[main])/np<obj>
leidde, leren, leverde, levert, lichtte, liepen, liet, lieten, loofde, loop, loopt, lopen : (np<su>\s[main])/np<obj>
losmaakt, luchtte, luidt, lust, maaide, maak, maakt, maakte, maakten, mag, maken, manoeuvreren : (np<su>\s[main])/np<obj>
meebrengt, meemaakt, meenam, meent, meepikt, meldde, melden, meldt, memoreerde, menen, mept, merk : (np<su>\s[main])/np<obj>
merkte, mijde, mis, missen, mist, miste, moeten, motiveerde, naderde, nadert, nam, namen : (np<su>\s[main])/np<obj>
naschildert, nawijst, neem, neemt, negeerde, negeren, nemen, noem, noemde, noemen, noemt, noteerde : (np<su>\s[main])/np<obj>
observeert, omhullen, omtoverde, omvat, omvatten, onderbrak, onderbreekt, onderging, ondergingen, onderhield, ondernam, ondernemen : (np<su>\s[main])/np<obj>
onderscheidt, onderschepte, onderschrijf, ondersteunt, onderstreepte, onderstreepten, ondervangt, ondervinden, ondervond, onderwijst, onderzocht, onderzoeken : (np<su>\s[main])/np<obj>
onderzoekt, ontdekken, ontdekt, ontdekte, ontdekten, ontleent, ontmant, ontmoet, ontmoeten, ontmoette, ontmoetten, ontplooide : (np<su>\s[main])/np<obj>
ontsloeg, ontsteeg, ontvang, ontvangen, ontvangt, ontving, ontvingen, ontwerp, ontwierp, ontwikkelde, ontwikkelden, ontwikkelt : (np<su>\s[main])/np<obj>
oogst, oogstte, oogstten, opat, opbelde, opdrink, open, opende, opendeed, opent, opeten, opgeven : (np<su>\s[main])/np<obj>
opkrikken, opleverde, oplevert, opliep, opmerkte, opneemt, opnemen, oproept, opstart, opwachten, opzetten, opzoek : (np<su>\s[main])/np<obj>
organiseerde, organiseert, overhandigde, overlaadde, overlappen, overleefde, overleefden, overleeft, overleven, overmeesterde, overnam, overschouw : (np<su>\s[main])/np<obj>
overschrijdt, overstak, oversteken, overtreedt, overtuigden, overtuigt, overwegen, overwon, pakken, pakte, past, pelt : (np<su>\s[main])/np<obj>
pijnigde, plaag, plaagden, plaats, plaatst, plaatste, pleegde, pleegt, plegen, plukken, praatte, presenteerde : (np<su>\s[main])/np<obj>
presenteert, presenteren, pretendeert, prijzen, prikte, probeerde, probeert, produceerde, produceert, produceren, projecteert, promoot : (np<su>\s[main])/np<obj>
publiceer, publiceerde, publiceert, publiceren, putten, raakt, raakte, raken, ranselde, redde, redt, reed : (np<su>\s[main])/np<obj>
regeerde, regeert, regelt, regende, regent, regiseerde, regisseerde, registreert, reikten, releveert, repareerde, reset : (np<su>\s[main])/np<obj>
respecteert, restitueerde, richten, richtte, richtten, rijden, rijdt, roept, roken, rondleidt, roofden, rook : (np<su>\s[main])/np<obj>
rookt, rookte, rookten, runde, scheert, scheppen, schept, schetste, scheurde, schiet, schilderde, schoof : (np<su>\s[main])/np<obj>
schoot, schopte, schreef, schreven, schrijf, schrijft, schrijven, schuift, schuiven, schuwde, scoorde, selecteer : (np<su>\s[main])/np<obj>
selecteerde, slaakte, slaat, sleepte, sloopte, sloot, sloten, sluit, smeedde, smelt, smeten, snappen : (np<su>\s[main])/np<obj>
snapten, snauwde, snij, speelde, speelden, speelt, spelen, sprak, spraken, spreek, spreekt, spreken : (np<su>\s[main])/np<obj>
sprong, staaft, stak, start, startte, steekt, stelde, stellen, stelt, steun, steunde, steunen : (np<su>\s[main])/np<obj>
steunt, stichtte, stimuleerde, stimuleren, stompten, stopte, storten, streelt, strekt, studeer, studeert, stuur : (np<su>\s[main])/np<obj>
stuurde, stuurt, subsidieerde, synchroniseer, tegenkomt, tegenkwam, tekende, tekenden, tekent, telde, tellen, telt : (np<su>\s[main])/np<obj>
terugbelt, terugvond, testten, teweegbrengt, tikte, toebedeelt, toelaat, toestaat, toestond, tonen, toonde, toonden : (np<su>\s[main])/np<obj>
toont, train, trainde, treffen, treft, trekt, trof, trok, trokken, trotseerde, trotseren, typ : (np<su>\s[main])/np<obj>
uit, uitflapte, uitgaven, uithaalden, uithebt, uitmaakt, uitmaakte, uitoefenen, uitoefent, uitpuilen, uitschakel, uitschreeuwen : (np<su>\s[main])/np<obj>
uitslaat, uitte, uitvoert, uitwerkt, uitzetten, uitzit, uitzond, vangt, vastbond, veegde, veilde, velde : (np<su>\s[main])/np<obj>
verachtten, verander, veranderde, verbeelden, verberg, verbeter, verbeterde, verbetert, verbind, verbindt, verbond, verbood : (np<su>\s[main])/np<obj>
verbouwt, verbrak, verbrand, verbreekt, verdedigde, verdedigden, verdedigen, verdedigt, verdeel, verdenk, verdien, verdiende : (np<su>\s[main])/np<obj>
verdienden, verdienen, verdient, verdreven, verdrong, verdubbelde, verduidelijkt, verfilmde, verfoeit, vergat, vergde, vergden : (np<su>\s[main])/np<obj>
vergelijk, vergeten, vergoedde, vergroten, vergt, verhaalt, verhandelden, verhandelen, verhelderde, verhelp, verhelpt, verheugt : (np<su>\s[main])/np<obj>
verhinderde, verhinderen, verhoog, verhoogde, verhoogt, verhulde, verkiest, verkleinde, verkocht, verkoelde, verkoopt, verkoos : (np<su>\s[main])/np<obj>
verkopen, verkreeg, verlaat, verleende, verlegt, verlies, verliest, verliet, verlieten, verloor, verloren, vermaakten : (np<su>\s[main])/np<obj>
vermelden, vermindert, vermist, vermoedden, vermoord, vermoordde, vermoordden, vermoordt, vernielde, vernietigde, vernietigt, veroordelen : (np<su>\s[main])/np<obj>
veroorzaakt, veroorzaakte, veroorzaakten, veroorzaken, veroverde, veroverden, verraadt, verricht, verrichtte, verschaft, versierde, versierden : (np<su>\s[main])/np<obj>
verslaan, versloeg, versloegen, verspeelde, versta, verstaat, versterkt, versterkte, verstond, verstonden, verstoorde, verstouwen : (np<su>\s[main])/np<obj>
verstrekken, verstrekt, vertaalde, vertaalden, vertaalt, vertegenwoordigde, vertegenwoordigen, vertegenwoordigt, vertel, vertelde, vertelt, vertikte : (np<su>\s[main])/np<obj>
vertolken, vertolkt, vertonen, vertoonde, vertoonden, vertoont, vertrok, vervangt, verving, vervoert, vervolgde, vervulde : (np<su>\s[main])/np<obj>
vervult, verwacht, verwachten, verwachtte, verwees, verwekte, verwerkt, verwierf, verwierp, verwierven, verwijder, verwijderde : (np<su>\s[main])/np<obj>
verwijdert, verwoestte, verwondde, verzaken, verzekerde, verzoent, verzon, verzorg, verzorgen, verzorgt, viel, vierde : (np<su>\s[main])/np<obj>
vierden, vieren, viert, vind, vinden, vindt, vliegt, voel, voelde, voelden, voelt, voerde : (np<su>\s[main])/np<obj>
voerden, voeren, voert, volg, volgde, volgden, volgen, volgt, volmaakte, voltooide, vond, vonden : (np<su>\s[main])/np<obj>
voorhad, voorkomt, vooroverduwde, voorspel, voorspelde, voorspellen, voorstelden, voortzet, voorziet, vormde, vormden, vormen : (np<su>\s[main])/np<obj>
vormt, vraagt, vragen, vrees, vreesde, vrijlaat, vroeg, vullen, waagden, waarneemt, waarschuwde, was : (np<su>\s[main])/np<obj>
wast, waste, weergeeft, weerspiegelt, weet, wegschrijft, weigerde, wekt, wensten, werpen, werpt, weten : (np<su>\s[main])/np<obj>
wijt, wijzig, wil, wilde, wilden, willen, wilt, wint, wist, won, wonnen, woog : (np<su>\s[main])/np<obj>
wou, wringen, wurgde, zag, zagen, zeg, zeggen, zegt, zei, zeiden, zet, zette : (np<su>\s[main])/np<obj>
zetten, zie, zien, ziet, zingt, zocht, zochten, zoek, zoeken, zoekt, zong, zuigen : (np<su>\s[main])/np<obj>
zuivert : (np<su>\s[main])/np<obj>
ben, bent, bleef, bleek, bleken, blijft, blijkt, eindigden, finishten, heet, heette, heten : (np<su>\s[main])/np<pred>
is, leek, lijkt, schijnt, staan, staat, stond, ware, waren, was, werd, werden : (np<su>\s[main])/np<pred>
word, worden, wordt, zijn : (np<su>\s[main])/np<pred>
aanmeld, aanmeldde, aanmeldden, aanmelden, afscheiden, afspeelt, baseerde, bediende, begaf, begaven, begeeft, begeven : (np<su>\s[main])/np<refl>
beklaag, bemoeien, bemoeit, beperken, beperkt, bevind, bevinden, bevindt, bevond, bevonden, beweegt, bewegen : (np<su>\s[main])/np<refl>
bewoog, bezinnen, blootgeeft, boog, concentreert, concentreren, ergerde, ergert, excuseert, haastten, herhaalt, herinnerde : (np<su>\s[main])/np<refl>
herstelde, herstelden, herstelt, inliet, klauwde, kwalificeerde, leent, lieerde, meldde, mengt, misdroeg, neerlegt : (np<su>\s[main])/np<refl>
onthielden, onthoudt, ontwikkelde, ontwikkelden, ontwikkelen, ontwikkelt, opdrong, opstellen, plaatst, plaatste, prikte, realiseer : (np<su>\s[main])/np<refl>
richt, richten, richtten, schaam, schaamden, schaamt, slingert, sluiten, stortte, terugtrok, toeleggen, uiten : (np<su>\s[main])/np<refl>
uitgaven, uitsprak, verborg, verbreedt, verenigen, vergewiste, vergis, vergisse, vergist, verheug, verheugen, verheugt : (np<su>\s[main])/np<refl>
verlieten, verspreidde, verveelde, verweerde, verwondde, verwondert, voetbalde, voltrekken, voltrekt, voltrok, voordoen, voordoet : (np<su>\s[main])/np<refl>
vooroverboog, vooroverbuigt, voortslingerde, waagde, wachten, wreekt : (np<su>\s[main])/np<refl>
moet, vroeg, weten, wist, zeg : (np<su>\s[main])/np<vc>
ben, blijft, diende, dienden, dient, eindigde, fungeerde, fungeert, fungeren, gaf, gelden, geldt : (np<su>\s[main])/pp<pred>
ging, gingen, had, heeft, is, klinkt, klonk, komen, komt, kwam, kwamen, lag : (np<su>\s[main])/pp<pred>
loop, optrad, optreedt, raakten, schijnt, sloegen, springt, staan, trad, treden, verkeerde, viel : (np<su>\s[main])/pp<pred>
vielen, vlogen, waren, was, wilden, willen, zijn, zijt, zit : (np<su>\s[main])/pp<pred>
ademde, barsten, barstte, belden, ben, bent, bijsteekt, bleef, bleven, blijft, blijven, blinkt : (np<su>\s[main])/prt<prt>
bloeit, blonk, bond, boog, bracht, brak, brandde, breekt, breken, deden, deed, deelde : (np<su>\s[main])/prt<prt>
delen, denk, dikte, doen, doet, dook, draagt, draaide, draaiden, dragen, drijft, dring : (np<su>\s[main])/prt<prt>
dringen, dringt, droeg, droegen, drong, drongen, druipen, duiken, duikt, durft, flitst, ga : (np<su>\s[main])/prt<prt>
gaan, gaat, gaf, gaven, ging, gingen, groeide, groette, haalde, haalt, had, hadden : (np<su>\s[main])/prt<prt>
hangt, heb, hebben, heeft, hing, horen, hou, houden, houdt, inzit, is, kakelt : (np<su>\s[main])/prt<prt>
kan, keek, keerde, keerden, keert, keken, ketsten, kiest, kijk, kijkt, knalde, kom : (np<su>\s[main])/prt<prt>
komen, komt, kon, kopte, krabbelden, kreeg, krijg, krijgen, kunnen, kwam, kwamen, laat : (np<su>\s[main])/prt<prt>
lag, las, laten, leeft, legde, legden, legt, lichtte, liep, liepen, liet, ligt : (np<su>\s[main])/prt<prt>
log, loopt, lopen, maakt, maakte, maakten, merkte, mocht, mochten, moest, moet, moeten : (np<su>\s[main])/prt<prt>
nam, namen, neem, neemt, nemen, past, pijp, raakten, reden, reed, rees, reikt : (np<su>\s[main])/prt<prt>
rent, riep, rijden, roepen, rolden, rukte, schakelt, schiet, schoot, schoten, schuift, slaan : (np<su>\s[main])/prt<prt>
sloeg, sloop, sloot, slopen, sluipen, sluit, sluiten, sneeuwt, snelden, speelde, speelden, speelt : (np<su>\s[main])/prt<prt>
spoelde, spreken, springt, sprong, sta, staan, staat, stak, staken, stal, stam, stap : (np<su>\s[main])/prt<prt>
stapt, stapte, start, stel, stelde, stelt, stemden, stemt, stond, stonden, stortten, studeerde : (np<su>\s[main])/prt<prt>
tast, trad, traden, treden, treedt, trekken, trok, trokken, vallen, valt, varen, viel : (np<su>\s[main])/prt<prt>
vielen, vinden, vindt, vliegen, vloog, vluchtte, voegde, voer, voerde, vond, vonden, vuurde : (np<su>\s[main])/prt<prt>
wacht, wakkerden, wandelden, waren, was, week, weet, weidden, weidt, werk, werkt, werkte : (np<su>\s[main])/prt<prt>
wil, wilde, wist, woekeren, woog, woont, zag, zakte, zat, zeeg, zet, zette : (np<su>\s[main])/prt<prt>
zie, ziet, zijn, zit : (np<su>\s[main])/prt<prt>
doet : (np<su>\s[main])/vp[inf]<obj>
ben, bent, bleef, bleven, blijf, blijft, blijven, can, deden, doen, doet, durfde : (np<su>\s[main])/vp[inf]<vc>
ga, gaan, gaat, ging, gingen, had, hadden, heb, hebben, hebt, heeft, helpen : (np<su>\s[main])/vp[inf]<vc>
helpt, hielpen, hoorde, hoorden, hoort, is, kan, kom, komen, komt, kon, konden : (np<su>\s[main])/vp[inf]<vc>
kun, kunde, kunnen, kunt, kwam, kwamen, laat, laten, leerde, leren, liet, lieten : (np<su>\s[main])/vp[inf]<vc>
mag, mocht, mochten, moest, moesten, moet, moeten, moge, mogen, waren, was, werd : (np<su>\s[main])/vp[inf]<vc>
wil, wilde, wilden, will, willen, wilt, wou, zal, zijn, zou, zoude, zouden : (np<su>\s[main])/vp[inf]<vc>
zoudt, zul, zullen, zult : (np<su>\s[main])/vp[inf]<vc>
besloot, dienen, hebben, is, prefereren, probeer, probeert, vraagt : (np<su>\s[main])/vp[om]<comp>
ben, bent, blijft, is, ligt, staat, stond, waren, was, werd, werden, word : (np<su>\s[main])/vp[pass]<vc>
worde, worden, wordt, zijn : (np<su>\s[main])/vp[pass]<vc>
ben, bent, had, hadden, heb, hebben, hebt, heeeft, heeft, het, is, komt : (np<su>\s[main])/vp[pt]<vc>
kreeg, kregen, krijg, krijgen, krijgt, kwam, waren, was, wordt, zij, zijn : (np<su>\s[main])/vp[pt]<vc>
aankondigde, adviseert, bedoel, begin, beginnen, begint, begon, begonnen, behoefde, behoeft, behoeven, behoort : (np<su>\s[main])/vp[te]<vc>
behoren, beloofde, belooft, beloven, ben, bent, beoogt, besloot, besloten, beweerde, bleek, bleken : (np<su>\s[main])/vp[te]<vc>
blijken, blijkt, blijven, dacht, denkt, dienden, dienen, dient, dorst, dreigde, dreigen, dreigt : (np<su>\s[main])/vp[te]<vc>
durf, durfde, durft, gaan, gaf, gaven, geeft, geven, had, hadden, hangen, hebben : (np<su>\s[main])/vp[te]<vc>
heeft, heet, heten, hoef, hoefde, hoeft, hoeven, hoop, hoopt, hopen, is, komen : (np<su>\s[main])/vp[te]<vc>
komt, kreeg, krijg, krijgen, krijgt, kwam, kwamen, lag, lagen, leek, liggen, lijken : (np<su>\s[main])/vp[te]<vc>
lijkt, loopt, mag, meen, meende, meent, menen, overweegt, pleegt, plegen, poogde, pretendeert : (np<su>\s[main])/vp[te]<vc>
probeer, probeerde, probeerden, probeert, prober, proberen, rapporteerde, reken, scheen, schenen, schijnen, schijnt : (np<su>\s[main])/vp[te]<vc>
slaagt, staan, staat, stond, stonden, toegeeft, toestond, tracht, trachten, trachtten, valt, vergaten : (np<su>\s[main])/vp[te]<vc>
verkiezen, verklaarde, verklaarden, vermijdt, vertelde, verzocht, verzuimen, viel, waagt, ware, waren, was : (np<su>\s[main])/vp[te]<vc>
weet, weiger, weigerde, weigeren, weigert, wensen, wenste, wilde, wist, wisten, zat, zaten : (np<su>\s[main])/vp[te]<vc>
zeggen, zegt, zei, zijn, zit, zitten : (np<su>\s[main])/vp[te]<vc>
bent, deed : (np<su>\s[sub])/ap[pred]<pred>
aankondigde, aanneemt, aarzelen, antwoordde, antwoordden, bedachten, bedenk, bedenkt, begreep, begrepen, begrijp, begrijpen : (np<su>\s[sub])/cp<comp>
begrijpt, ben, benadrukte, bepaalde, bepaalt, bereikte, besef, beseft, besefte, besloot, betekent, betoogde : (np<su>\s[sub])/cp<comp>
betoogt, betwijfelde, betwijfelen, betwist, bevestigde, bevestigt, beweerde, beweert, bewees, beweren, bewijst, bewijzen : (np<su>\s[sub])/cp<comp>
check, concludeerde, concludeerden, concludeert, constateerde, constateerden, controleer, dacht, dachten, deden, deed, demonstreerde : (np<su>\s[sub])/cp<comp>
denk, denken, denkt, eisen, eist, eisten, erkent, geloof, geloofde, gelooft, geloven, hoop : (np<su>\s[sub])/cp<comp>
hoopt, hoopte, hoorde, hopen, horen, impliceert, is, klaagde, leert, meedeelden, meen, meende : (np<su>\s[sub])/cp<comp>
meenden, meent, meldt, menen, merk, merkt, moppert, naga, noemt, onderstreepte, ondervond, ontdekte : (np<su>\s[sub])/cp<comp>
onthulde, ontkent, oogde, oordeelde, overweegt, redeneerde, releveert, schreeuwden, schrijft, signaleerde, smaakte, sprak : (np<su>\s[sub])/cp<comp>
stelde, stelt, suggereert, tonen, toonde, toont, vergeet, verheelt, verhelen, verklaar, verklaarde, verklaart : (np<su>\s[sub])/cp<comp>
verlangt, vermoed, vermoedde, vermoedt, veronderstelde, vertelde, vertelt, verwachten, verwachtte, verzoek, verzwijgt, vind : (np<su>\s[sub])/cp<comp>
vinden, vindt, vond, vonden, vraag, vraagt, vreest, vrezen, vroeg, vroegen, waarmaakt, waarschuwen : (np<su>\s[sub])/cp<comp>
was, weet, weten, wil, wilde, wilden, willen, wist, wisten, wou, zag, zagen : (np<su>\s[sub])/cp<comp>
zeg, zeggen, zegt, zei, zeiden, zet, zie, zien, ziet, zorg, zorgen, zorgt : (np<su>\s[sub])/cp<comp>
moet, vroeg, weten, wist, zeg : (np<su>\s[sub])/np$<vc>
ben, bent, bleef, bleven, blijf, blijft, blijven, can, deden, doen, doet, durfde : (np<su>\s[sub])/vp[inf]$<vc>
ga, gaan, gaat, ging, gingen, had, hadden, heb, hebben, hebt, heeft, helpen : (np<su>\s[sub])/vp[inf]$<vc>
helpt, hielpen, hoorde, hoorden, hoort, is, kan, kom, komen, komt, kon, konden : (np<su>\s[sub])/vp[inf]$<vc>
kun, kunde, kunnen, kunt, kwam, kwamen, laat, laten, leerde, leren, liet, lieten : (np<su>\s[sub])/vp[inf]$<vc>
mag, mocht, mochten, moest, moesten, moet, moeten, moge, mogen, waren, was, werd : (np<su>\s[sub])/vp[inf]$<vc>
wil, wilde, wilden, will, willen, wilt, wou, zal, zijn, zou, zoude, zouden : (np<su>\s[sub])/vp[inf]$<vc>
zoudt, zul, zullen, zult : (np<su>\s[sub])/vp[inf]$<vc>
kunnen, mag : (np<su>\s[sub])/vp[inf]<vc>
besloot, dienen, hebben, is, prefereren, probeer, probeert, vraagt : (np<su>\s[sub])/vp[om]<comp>
ben, bent, blijft, is, ligt, staat, stond, waren, was, werd, werden, word : (np<su>\s[sub])/vp[pass]$<vc>
worde, worden, wordt, zijn : (np<su>\s[sub])/vp[pass]$<vc>
ben, bent, had, hadden, heb, hebben, hebt, heeeft, heeft, het, is, komt : (np<su>\s[sub])/vp[pt]$<vc>
kreeg, kregen, krijg, krijgen, krijgt, kwam, waren, was, wordt, zij, zijn : (np<su>\s[sub])/vp[pt]$<vc>
aankondigde, adviseert, bedoel, begin, beginnen, begint, begon, begonnen, behoefde, behoeft, behoeven, behoort : (np<su>\s[sub])/vp[te]$<vc>
behoren, beloofde, belooft, beloven, ben, bent, beoogt, besloot, besloten, beweerde, bleek, bleken : (np<su>\s[sub])/vp[te]$<vc>
blijken, blijkt, blijven, dacht, denkt, dienden, dienen, dient, dorst, dreigde, dreigen, dreigt : (np<su>\s[sub])/vp[te]$<vc>
durf, durfde, durft, gaan, gaf, gaven, geeft, geven, had, hadden, hangen, hebben : (np<su>\s[sub])/vp[te]$<vc>
heeft, heet, heten, hoef, hoefde, hoeft, hoeven, hoop, hoopt, hopen, is, komen : (np<su>\s[sub])/vp[te]$<vc>
komt, kreeg, krijg, krijgen, krijgt, kwam, kwamen, lag, lagen, leek, liggen, lijken : (np<su>\s[sub])/vp[te]$<vc>
lijkt, loopt, mag, meen, meende, meent, menen, overweegt, pleegt, plegen, poogde, pretendeert : (np<su>\s[sub])/vp[te]$<vc>
probeer, probeerde, probeerden, probeert, prober, proberen, rapporteerde, reken, scheen, schenen, schijnen, schijnt : (np<su>\s[sub])/vp[te]$<vc>
slaagt, staan, staat, stond, stonden, toegeeft, toestond, tracht, trachten, trachtten, valt, vergaten : (np<su>\s[sub])/vp[te]$<vc>
verkiezen, verklaarde, verklaarden, vermijdt, vertelde, verzocht, verzuimen, viel, waagt, ware, waren, was : (np<su>\s[sub])/vp[te]$<vc>
weet, weiger, weigerde, weigeren, weigert, wensen, wenste, wilde, wist, wisten, zat, zaten : (np<su>\s[sub])/vp[te]$<vc>
zeggen, zegt, zei, zijn, zit, zitten : (np<su>\s[sub])/vp[te]$<vc>
weten : (np<vc>\s[main])/np<su>
met : (pp/ap[pred]<pobj>)/np<pobj>
met : (pp/np<pobj>)/np<pobj>
met : (pp/np<pobj>)/pp<pobj>
met : (pp/pp<pobj>)/np<pobj>
tot : (pp/prt<prt>)/adv<pobj>
om, tot, uit : (pp/prt<prt>)/np<pobj>
is : (pp<pred>\(np<expl>\s[sub]))/vp[te]<su>
achten : (pp<pred>\(np<expl>\vp[inf]))/cp<comp>
verklaarde, verklaarden : (pp<pred>\(np<obj>\(np<su>\s[sub])))/cp<comp>
zetten : (pp<pred>\(np<obj>\(np<su>\s[sub])))/vp[om]<comp>
verklaarde, verklaarden : (pp<pred>\(np<obj>\(s[sub]^np<su>)))/cp<comp>
zetten : (pp<pred>\(np<obj>\(s[sub]^np<su>)))/vp[om]<comp>
verklaren : (pp<pred>\(np<obj>\vp[inf]))/cp<comp>
verklaarde, verklaarden : (pp<pred>\(np<su>\(s[sub]^np<obj>)))/cp<comp>
zetten : (pp<pred>\(np<su>\(s[sub]^np<obj>)))/vp[om]<comp>
geven, heeft, trokken : (pp<pred>\(np<su>\s[sub]))/cp<comp>
stond : (pp<pred>\(np<su>\s[sub]))/vp[om]<comp>
geven, heeft, trokken : (pp<pred>\(s[sub]^np<su>))/cp<comp>
heeft : (pp<pred>\(s[sub]^np<su>))/np<obj>
stond : (pp<pred>\(s[sub]^np<su>))/vp[om]<comp>
diende, is, springt, was, zijn : (pp<pred>\s[main])/np<su>
verklaard : (pp<pred>\vp[pass])/cp<comp>
gezet : (pp<pred>\vp[pass])/vp[om]<comp>
gezet : (pp<pred>\vp[pass])/vp[te]$<vc>
halen : (prt<prt>\(np<expl>\vp[inf]))/vp[te]$<vc>
deel, gaf, liet, neem, staat, werpt : (prt<prt>\(np<iobj>\(np<su>\s[sub])))/cp<comp>
raadt, stelde : (prt<prt>\(np<iobj>\(np<su>\s[sub])))/vp[om]<comp>
raadde, raadt, raden, zet : (prt<prt>\(np<iobj>\(np<su>\s[sub])))/vp[te]$<vc>
deel, gaf, liet, neem, staat, werpt : (prt<prt>\(np<iobj>\(s[sub]^np<su>)))/cp<comp>
raadt, stelde : (prt<prt>\(np<iobj>\(s[sub]^np<su>)))/vp[om]<comp>
raadde, raadt, raden, zet : (prt<prt>\(np<iobj>\(s[sub]^np<su>)))/vp[te]$<vc>
geven : (prt<prt>\(np<iobj>\vp[inf]))/cp<comp>
gegeven : (prt<prt>\(np<iobj>\vp[pt]))/cp<comp>
gegeven : (prt<prt>\(np<iobj>\vp[pt]))/vp[te]$<vc>
roepen : (prt<prt>\(np<obj>\(np<su>\s[sub])))/vp[om]<comp>
moedigde, roept, spoort : (prt<prt>\(np<obj>\(np<su>\s[sub])))/vp[te]$<vc>
roepen : (prt<prt>\(np<obj>\(s[sub]^np<su>)))/vp[om]<comp>
moedigde, roept, spoort : (prt<prt>\(np<obj>\(s[sub]^np<su>)))/vp[te]$<vc>
stellen : (prt<prt>\(np<obj>\vp[inf]))/vp[om]<comp>
stelt, vraag, vraagt, vroeg, vroegen : (prt<prt>\(np<refl>\(np<su>\s[sub])))/cp<comp>
stelt : (prt<prt>\(np<refl>\(np<su>\s[sub])))/vp[te]$<vc>
stelt, vraag, vraagt, vroeg, vroegen : (prt<prt>\(np<refl>\(s[sub]^np<su>)))/cp<comp>
stelt : (prt<prt>\(np<refl>\(s[sub]^np<su>)))/vp[te]$<vc>
vragen : (prt<prt>\(np<refl>\vp[inf]))/cp<comp>
voelen, zien : (prt<prt>\(np<refl>\vp[inf]))/vp[te]$<vc>
gesteld : (prt<prt>\(np<refl>\vp[pt]))/vp[te]$<vc>
roepen : (prt<prt>\(np<su>\(s[sub]^np<obj>)))/vp[om]<comp>
moedigde, roept, spoort : (prt<prt>\(np<su>\(s[sub]^np<obj>)))/vp[te]$<vc>
ben, bracht, brengt, deelde, delen, dwong, geef, geeft, geven, hebt, hield, hing : (prt<prt>\(np<su>\s[sub]))/cp<comp>
houden, houdt, is, kondigde, kreeg, kunt, laat, lapte, legt, liet, merk, merkte : (prt<prt>\(np<su>\s[sub]))/cp<comp>
neem, neemt, rekende, sprak, steek, stelde, stellen, stelt, toonde, voegde, voelde, voerde : (prt<prt>\(np<su>\s[sub]))/cp<comp>
waag, was, wijst, woog, zag, zie, zijn : (prt<prt>\(np<su>\s[sub]))/cp<comp>
laten : (prt<prt>\(np<su>\s[sub]))/prt<prt>
hielp, kwamen, raden, sta : (prt<prt>\(np<su>\s[sub]))/vp[om]<comp>
ben, gaf, geeft, is, liet, moet, staat, stelde, stellen, stelt, waren, was : (prt<prt>\(np<su>\s[sub]))/vp[te]$<vc>
zegde : (prt<prt>\(np<su>\s[sub]))/vp[te]$<vc>
laten : (prt<prt>\(prt<prt>\(np<refl>\vp[inf])))/prt<prt>
ben, bracht, brengt, deelde, delen, dwong, geef, geeft, geven, hebt, hield, hing : (prt<prt>\(s[sub]^np<su>))/cp<comp>
houden, houdt, is, kondigde, kreeg, kunt, laat, lapte, legt, liet, merk, merkte : (prt<prt>\(s[sub]^np<su>))/cp<comp>
neem, neemt, rekende, sprak, steek, stelde, stellen, stelt, toonde, voegde, voelde, voerde : (prt<prt>\(s[sub]^np<su>))/cp<comp>
waag, was, wijst, woog, zag, zie, zijn : (prt<prt>\(s[sub]^np<su>))/cp<comp>
hielp, kwamen, raden, sta : (prt<prt>\(s[sub]^np<su>))/vp[om]<comp>
ben, gaf, geeft, is, liet, moet, staat, stelde, stellen, stelt, waren, was : (prt<prt>\(s[sub]^np<su>))/vp[te]$<vc>
zegde : (prt<prt>\(s[sub]^np<su>))/vp[te]$<vc>
staat : (prt<prt>\s[main])/cp<su>
staat : (prt<prt>\s[main])/np<su>
ligt : (prt<prt>\s[sub])/np<su>
duiden, gaan, hebben, lezen, maken, nemen, staan, stellen, tonen, vinden, zien, zoeken : (prt<prt>\vp[inf])/cp<comp>
stellen, zijn : (prt<prt>\vp[inf])/vp[te]$<vc>
gesteld : (prt<prt>\vp[pass])/vp[te]$<vc>
gehad, gekomen, gelopen, genomen, gezien : (prt<prt>\vp[pt])/cp<comp>
gebleven, gemaakt : (prt<prt>\vp[pt])/vp[te]$<vc>
welk, welke, wiens, wier : (rel/(s[sub]^np)<wh>)/n<rest>
wiens : (rel/adv<wh>)/n<rest>
op, voor : (rel/s[sub]<wh>)/np<pobj>
dus, tegen, tegenover : (s<conj>\s[closed]$)/frag<cc>
en, maar : (s<conj>\s[closed]$)/s[q]<cc>
ben, doet, ga, ging, is, laat, leek, lijken, lijkt, maakt, stemt, uitkomt : (s[imp]/ap[pred]<pred>)/np<iobj>
valt, was, werd, zijn, zit : (s[imp]/ap[pred]<pred>)/np<iobj>
acht, achten, achtte, achtten, bak, beoordeelde, bracht, deden, deed, doe, doen, doet : (s[imp]/ap[pred]<pred>)/np<obj>
drink, had, hadden, heb, hebben, hebt, heeft, hield, hou, houd, houden, houdt : (s[imp]/ap[pred]<pred>)/np<obj>
kende, kennen, kreeg, kregen, krijg, krijgen, krijgt, kvin, laat, lachte, liet, lieten : (s[imp]/ap[pred]<pred>)/np<obj>
loop, maak, maakt, maakte, maken, noem, noemde, noemden, noemen, noemt, pieker, plaats : (s[imp]/ap[pred]<pred>)/np<obj>
praatte, smeet, stelde, stelt, stuurt, verfde, verklaarden, vin, vind, vinden, vindt, vond : (s[imp]/ap[pred]<pred>)/np<obj>
vonden, zetten : (s[imp]/ap[pred]<pred>)/np<obj>
drinkt, gedragen, gedroegen, maakt, maken, toonde, toonden, voel, voelde, voelden, voelen, voelt : (s[imp]/ap[pred]<pred>)/np<refl>
weet : (s[imp]/ap[pred]<pred>)/np<refl>
achten, achtte, had, kan, maakte, maakten, vind, vindt, waren, wil, wilde, wilt : (s[imp]/cp<comp>)/ap[pred]<pred>
antwoordde, beloof, beloofde, leert, vertelde, vertelt, verweten, verwijt, vroeg, zeg, zei : (s[imp]/cp<comp>)/np<iobj>
beschuldigt, overtuigden : (s[imp]/cp<comp>)/np<obj>
vindt : (s[imp]/cp<comp>)/np<pred>
afvraagt, afvragen, afvroeg, gedroeg, herinner, herinnerde, realiseert, verbijten : (s[imp]/cp<comp>)/np<refl>
geven, heeft, trokken : (s[imp]/cp<comp>)/pp<pred>
ben, bracht, brengt, deelde, delen, dwong, geef, geeft, geven, hebt, hield, hing : (s[imp]/cp<comp>)/prt<prt>
houden, houdt, is, kondigde, kreeg, kunt, laat, lapte, legt, liet, merk, merkte : (s[imp]/cp<comp>)/prt<prt>
neem, neemt, rekende, sprak, steek, stelde, stellen, stelt, toonde, voegde, voelde, voerde : (s[imp]/cp<comp>)/prt<prt>
waag, was, wijst, woog, zag, zie, zijn : (s[imp]/cp<comp>)/prt<prt>
laten, moet : (s[imp]/cp<comp>)/vp[inf]<vc>
is, werd, wordt : (s[imp]/cp<comp>)/vp[pt]<vc>
is, valt : (s[imp]/cp<comp>)/vp[te]<vc>
ben, gingen, stond, waren : (s[imp]/np<comp>)/vp[te]<vc>
vraag : (s[imp]/np<iobj>)/np<obj>
baat, bereidden, betaalde, betalen, bezorgde, bezorgt, biedt, bracht, deden, deed, doe, doet : (s[imp]/np<obj>)/np<iobj>
duwden, gaf, gaven, geef, geeft, geven, gunde, interesseert, kuste, oplevert, presenteerde, schetste : (s[imp]/np<obj>)/np<iobj>
schonken, schreven, stelde, strooit, stuurde, toedicht, toekende, toekent, verkocht, verschafte, verschaften, vertel : (s[imp]/np<obj>)/np<iobj>
vertelde, vertellen, vertelt, voorschrijven, vraag, wees, wens, wenstte, zeg, zei : (s[imp]/np<obj>)/np<iobj>
afvraag, breekt, herinner, herinnerde, maak, maakt, maakten, maken, stelden, stellen, verbeeldde, wreef : (s[imp]/np<obj>)/np<refl>
leg, spreek, tel : (s[imp]/np<obj>)/prt<prt>
is, leek, lijken, lijkt : (s[imp]/np<pred>)/np<iobj>
kvin, maken, noem, noemde, noemden, noemen, noemt, schildert, vind, vinden, vindt, vond : (s[imp]/np<pred>)/np<obj>
vonden : (s[imp]/np<pred>)/np<obj>
toonde, toonden, toont, voel, voelt, weet : (s[imp]/np<pred>)/np<refl>
vond : (s[imp]/np<pred>)/vp[inf]<obj>
vertelde : (s[imp]/np<vc>)/np<iobj>
aankondigde, aanvaarden, acht, afbeeldt, beschouw, beschouwde, beschouwden, beschouwen, beschouwt, beschreef, brachten, erkennen : (s[imp]/pp<pred>)/np<obj>
ervaren, gebruiken, gebruikt, gebruikte, had, hadden, hebben, hebt, heeft, hield, houd, houdt : (s[imp]/pp<pred>)/np<obj>
kende, kiest, kreeg, krijgt, nam, noemde, omschrijft, speelde, stak, steek, stelde, trok : (s[imp]/pp<pred>)/np<obj>
verslijt, zien, ziet : (s[imp]/pp<pred>)/np<obj>
gedraagt, voelde : (s[imp]/pp<pred>)/np<refl>
doet, heeft, is, kwam, kwamen, valt, voelde, voer, werd, zag, zien, ziet : (s[imp]/prt<prt>)/ap[pred]<pred>
beet, blijft, brak, doet, gaat, geurt, ging, hield, is, komen, komt, liep : (s[imp]/prt<prt>)/np<iobj>
loopt, maakt, riepen, schoot, sloeg, staan, staat, viel, was, zijn, zitten : (s[imp]/prt<prt>)/np<iobj>
aap, aten, bel, belde, bereiden, bereidt, berekenen, betaal, bevelen, bieden, bond, bood : (s[imp]/prt<prt>)/np<obj>
bootste, borg, bouwde, bracht, brachten, breidde, breidt, breng, brengen, brengt, deed, deelde : (s[imp]/prt<prt>)/np<obj>
diende, doe, doet, draaide, draait, dragen, droeg, druk, drukken, dwing, eiste, gaf : (s[imp]/prt<prt>)/np<obj>
gaven, geeft, geven, ging, gooi, gooide, gooiden, gooit, grepen, haalde, haalt, had : (s[imp]/prt<prt>)/np<obj>
hadden, heb, hebben, hebt, heeft, heet, hield, hielden, hieven, hoorde, houden, houdt : (s[imp]/prt<prt>)/np<obj>
is, jaagt, juichen, juicht, keek, keken, keurde, keurden, kijken, kijkt, kleed, kleedt : (s[imp]/prt<prt>)/np<obj>
kleurt, kom, komen, konden, kondig, kondigde, koop, kopte, kreeg, krijg, krijgen, krijgt : (s[imp]/prt<prt>)/np<obj>
kunnen, kwam, kwamen, laat, las, laten, leg, legde, legden, leggen, legt, leidde : (s[imp]/prt<prt>)/np<obj>
leiden, leverde, leverden, levert, lichtte, liep, liepen, liet, lieten, loopt, los, lossen : (s[imp]/prt<prt>)/np<obj>
lost, maak, maakt, maakte, maakten, maken, nam, namen, neem, neemt, nemen, nodig : (s[imp]/prt<prt>)/np<obj>
nodigde, nodigt, noem, overlaat, paalt, pak, pakte, pas, pikten, plaats, plan, put : (s[imp]/prt<prt>)/np<obj>
raadde, reed, richtte, richtten, riep, roepen, roept, schakel, schakelden, schakelt, schatert, schenk : (s[imp]/prt<prt>)/np<obj>
schermt, schold, schoon, schoont, schoot, schrijf, schrikte, schuift, sla, slaat, sloeg, sloot : (s[imp]/prt<prt>)/np<obj>
slorpt, sluit, sneed, speelde, speelt, sprak, spraken, spreek, spreekt, spreidt, spreken, staan : (s[imp]/prt<prt>)/np<obj>
staat, stak, stampte, start, steekt, stel, stelde, stelden, stellen, stelt, stomen, stond : (s[imp]/prt<prt>)/np<obj>
stopte, streeft, strekt, strekte, stuurde, stuurt, tel, tilde, tref, treft, troffen, trok : (s[imp]/prt<prt>)/np<obj>
typ, type, vat, verklaar, viel, vindt, ving, vingen, voeg, voegden, voegt, voer : (s[imp]/prt<prt>)/np<obj>
voerde, voerden, voert, volgde, volgen, volgt, vond, vraag, vreet, vul, was, wees : (s[imp]/prt<prt>)/np<obj>
weet, werkte, werpt, wijst, wijzen, wil, woonde, woonden, woont, wurmde, zagen, zeg : (s[imp]/prt<prt>)/np<obj>
zenden, zet, zette, zetten, zie, zijn, zoek, zond : (s[imp]/prt<prt>)/np<obj>
zag : (s[imp]/prt<prt>)/np<pred>
beet, breidt, deden, doet, drong, drukt, gaat, hield, houden, houdt, kondigen, laat : (s[imp]/prt<prt>)/np<refl>
legt, liet, lieten, lossen, maakte, maken, scheidde, schreven, sloof, sloot, speelde, speelden : (s[imp]/prt<prt>)/np<refl>
speelt, spelen, sprak, stellen, stelt, trekken, voelt, vragen, vroeg, wendde, wendden, wendt : (s[imp]/prt<prt>)/np<refl>
windt, wond, wurmen, zet : (s[imp]/prt<prt>)/np<refl>
doen, gaat, kwam, staat, stond, zag, ziet : (s[imp]/prt<prt>)/pp<pred>
zal, zouden : (s[imp]/vp[inf]<vc>)/np<iobj>
deed, doe, doet, heb, hebben, heeft, hoor, hoorde, hoort, kan, kijk, kon : (s[imp]/vp[inf]<vc>)/np<obj>
laat, laten, liet, lieten, vinden, voel, voelde, vond, wil, wou, zag, zagen : (s[imp]/vp[inf]<vc>)/np<obj>
zie, zien, ziet : (s[imp]/vp[inf]<vc>)/np<obj>
had, heb, hebt, is, lijkt, vind : (s[imp]/vp[om]<comp>)/ap[pred]<pred>
kost, suggereert, verbood, vraagt, vroeg : (s[imp]/vp[om]<comp>)/np<iobj>
deden, dwingt, dwongen, zagen : (s[imp]/vp[om]<comp>)/np<obj>
is, was : (s[imp]/vp[om]<comp>)/np<pred>
is, stond : (s[imp]/vp[om]<comp>)/pp<pred>
hielp, kwamen, raden, sta : (s[imp]/vp[om]<comp>)/prt<prt>
is : (s[imp]/vp[om]<comp>)/vp[te]<vc>
lijken, lijkt, werd, werden : (s[imp]/vp[pass]<vc>)/np<iobj>
krijg, krijgt, zag, zagen, ziet : (s[imp]/vp[pass]<vc>)/np<obj>
voel, voelde, voelen, voelt, weet : (s[imp]/vp[pass]<vc>)/np<refl>
is : (s[imp]/vp[pt]<vc>)/np<iobj>
heb, zij, zijn : (s[imp]/vp[pt]<vc>)/np<obj>
hebben, heeft : (s[imp]/vp[pt]<vc>)/np<refl>
maakten, maken : (s[imp]/vp[te]<vc>)/ap[pred]<pred>
adviseert, adviseren, antwoordde, begon, belet, beloofde, bevalen, geeft, leek, lijkt, opdroeg, schrijven : (s[imp]/vp[te]<vc>)/np<iobj>
staat, verboden, verbood, verzocht, verzoek, verzoekt, zei : (s[imp]/vp[te]<vc>)/np<iobj>
bleek, bracht, deed, dwong, dwongen, hadden, hielp, houdt, is, loopt, maakt, noodzaakt : (s[imp]/vp[te]<vc>)/np<obj>
probeerde, valt, vind, vond, zag, zagen, zette : (s[imp]/vp[te]<vc>)/np<obj>
haastte, schijnen : (s[imp]/vp[te]<vc>)/np<refl>
ben, gaf, geeft, is, liet, moet, staat, stelde, stellen, stelt, waren, was : (s[imp]/vp[te]<vc>)/prt<prt>
zegde : (s[imp]/vp[te]<vc>)/prt<prt>
want : (s[imp|main|q]<conj>\s[closed]$)/s[imp|main|q]<cc>
bleef, is, lijkt, was, werd, wordt : (s[q]/ap[pred]<pred>)/cp<su>
kvin : (s[q]/ap[pred]<pred>)/np<obj>
voel : (s[q]/ap[pred]<pred>)/np<refl>
ben, bent, bleef, bleek, bleken, bleven, blijf, blijft, blijkt, blijven, deed, doen : (s[q]/ap[pred]<pred>)/np<su>
doet, ga, gaan, gaat, ging, gingen, heeft, heet, heette, heten, hing, is : (s[q]/ap[pred]<pred>)/np<su>
kan, klinkt, klonk, komt, kon, kunnen, kwam, kwamen, lag, lagen, leek, liep : (s[q]/ap[pred]<pred>)/np<su>
liggen, ligt, lijk, lijkt, loop, loopt, luidt, maken, moest, moesten, moet, moeten : (s[q]/ap[pred]<pred>)/np<su>
oogde, oogt, raak, raakt, raakte, raakten, raken, scheen, smaakt, staan, staat, stond : (s[q]/ap[pred]<pred>)/np<su>
stonden, telt, til, viel, waren, was, wees, weest, werd, werden, werkt, werkte : (s[q]/ap[pred]<pred>)/np<su>
werkten, wil, wilden, word, worden, wordt, wou, zat, zaten, zij, zijn, zijt : (s[q]/ap[pred]<pred>)/np<su>
zit : (s[q]/ap[pred]<pred>)/np<su>
is : (s[q]/ap[pred]<pred>)/vp[inf]<su>
is : (s[q]/ap[pred]<pred>)/vp[te]<su>
bewijst : (s[q]/cp<comp>)/cp<su>
aankondigde, aanneemt, aarzelen, antwoordde, antwoordden, bedachten, bedenk, bedenkt, begreep, begrepen, begrijp, begrijpen : (s[q]/cp<comp>)/np<su>
begrijpt, ben, benadrukte, bepaalde, bepaalt, bereikte, besef, beseft, besefte, besloot, betekent, betoogde : (s[q]/cp<comp>)/np<su>
betoogt, betwijfelde, betwijfelen, betwist, bevestigde, bevestigt, beweerde, beweert, bewees, beweren, bewijst, bewijzen : (s[q]/cp<comp>)/np<su>
check, concludeerde, concludeerden, concludeert, constateerde, constateerden, controleer, dacht, dachten, deden, deed, demonstreerde : (s[q]/cp<comp>)/np<su>
denk, denken, denkt, eisen, eist, eisten, erkent, geloof, geloofde, gelooft, geloven, hoop : (s[q]/cp<comp>)/np<su>
hoopt, hoopte, hoorde, hopen, horen, impliceert, is, klaagde, leert, meedeelden, meen, meende : (s[q]/cp<comp>)/np<su>
meenden, meent, meldt, menen, merk, merkt, moppert, naga, noemt, onderstreepte, ondervond, ontdekte : (s[q]/cp<comp>)/np<su>
onthulde, ontkent, oogde, oordeelde, overweegt, redeneerde, releveert, schreeuwden, schrijft, signaleerde, smaakte, sprak : (s[q]/cp<comp>)/np<su>
stelde, stelt, suggereert, tonen, toonde, toont, vergeet, verheelt, verhelen, verklaar, verklaarde, verklaart : (s[q]/cp<comp>)/np<su>
verlangt, vermoed, vermoedde, vermoedt, veronderstelde, vertelde, vertelt, verwachten, verwachtte, verzoek, verzwijgt, vind : (s[q]/cp<comp>)/np<su>
vinden, vindt, vond, vonden, vraag, vraagt, vreest, vrezen, vroeg, vroegen, waarmaakt, waarschuwen : (s[q]/cp<comp>)/np<su>
was, weet, weten, wil, wilde, wilden, willen, wist, wisten, wou, zag, zagen : (s[q]/cp<comp>)/np<su>
zeg, zeggen, zegt, zei, zeiden, zet, zie, zien, ziet, zorg, zorgen, zorgt : (s[q]/cp<comp>)/np<su>
moet : (s[q]/cp<comp>)/vp[inf]<vc>
is, werd : (s[q]/cp<su>)/ap[pred]<pred>
daagt, heet, komt, leek : (s[q]/cp<su>)/np<expl>
lijkt : (s[q]/cp<su>)/np<iobj>
was : (s[q]/cp<su>)/np<pred>
wreekt : (s[q]/cp<su>)/np<refl>
drong, staat, vloeit : (s[q]/cp<su>)/prt<prt>
dunkt, kost, lijkt : (s[q]/np<iobj>)/cp<su>
baatte, beloofde, betaalden, bevalt, beviel, bezielt, bleek, duurde, gelden, geldt, ging, interesseert : (s[q]/np<iobj>)/np<su>
komt, kost, kosten, kostte, leek, ligt, lukt, lukte, ontbreekt, overkomt, past, rest : (s[q]/np<iobj>)/np<su>
rookt, schoot, schreef, speet, spijt, staat, stonden, stoort, te, toebehoort, toekomt, valt : (s[q]/np<iobj>)/np<su>
verbaasde, verbaast, verplicht, vertelde, verzekerde, verzekert, vielen, voorkomt, vraag, vroeg, wacht, zeg : (s[q]/np<iobj>)/np<su>
zei, zijn : (s[q]/np<iobj>)/np<su>
rest : (s[q]/np<iobj>)/vp[te]<su>
heeft, hoeft : (s[q]/np<obj>)/cp<su>
aanbaden, aanbeval, aanbiedt, aanbood, aanbrengt, aandurfde, aaneensluit, aangaat, aanhebben, aanricht, aansloeg, aansprak : (s[q]/np<obj>)/np<su>
aantast, aantekende, aantrekt, aanvaardde, aanvoelt, aanvoerde, aanvoert, aanvraagt, aanvulde, aanzet, aanzetten, absorberen : (s[q]/np<obj>)/np<su>
accepteerde, accepteert, accepteren, achterhaalt, achteroverdrukte, activeer, adopteerde, adviseerde, afkeurt, aflegde, afleggen, afpoeierde : (s[q]/np<obj>)/np<su>
afschrikt, afsloot, afsluit, afstond, afstroopt, afwerkt, afweten, afwist, alarmeerden, amuseer, analyseerde, analyseert : (s[q]/np<obj>)/np<su>
annexeerde, annuleer, arresteerde, assisteerden, at, aten, baseerden, bedacht, bedank, bedankte, bedekken, bedekt : (s[q]/np<obj>)/np<su>
bedekte, bedekten, bediende, bedoel, bedoelde, bedoelt, bedreigde, bedreigen, bedrieg, bedriegen, bedrijft, begeleidde : (s[q]/np<obj>)/np<su>
beging, begon, begreep, begrepen, begrijp, begrijpen, begroette, behaalde, behaalden, behaalt, behandelt, behartigt : (s[q]/np<obj>)/np<su>
beheerst, beheerste, beheersten, behield, behoefde, beinvloedt, bekeerde, bekende, bekendmaakte, bekijk, bekijken, bekijkt : (s[q]/np<obj>)/np<su>
bekleedde, bekleedden, bekleedt, beklom, bekronen, bel, belaagden, belde, beleefde, beliepen, belijdt, bellen : (s[q]/np<obj>)/np<su>
beloofde, belooft, belt, beluisterden, bemoeilijkt, benaderen, benadrukte, benijden, benoemde, benoemt, benutte, beoefent : (s[q]/np<obj>)/np<su>
beoordeelt, bepaalde, bepaalden, bepaalt, bepalen, beperk, bepleitte, bereikt, bereikte, bereikten, berijden, beschadigt : (s[q]/np<obj>)/np<su>
beschermen, beschermt, beschoten, beschreef, beschrijft, beschuldigde, beschuldigt, besliste, besluit, bespeelde, bespeelt, bespoedigen : (s[q]/np<obj>)/np<su>
bespraken, bespreken, besteedde, besteedden, besteedt, besteeg, bestel, bestelden, bestelt, bestieren, bestierf, bestookten : (s[q]/np<obj>)/np<su>
bestreed, bestrijden, bestrijken, bestrijkt, bestudeerde, bestudeert, bestuurden, betaal, betaalden, betaalt, betalen, beteekende : (s[q]/np<obj>)/np<su>
betekende, betekent, betoverde, betrad, betrapt, betrapte, betreft, betrekt, betreur, betreuren, betreurt, betrof : (s[q]/np<obj>)/np<su>
beurt, bevat, bevatte, bevatten, beveilig, bevolken, bevorderde, bevorderen, bewaar, bewaarden, bewaart, beweegt : (s[q]/np<obj>)/np<su>
beweert, bewees, bewenen, beweren, bewijzen, bewonderde, bewonderen, bewoog, bewoont, bezat, bezaten, bezeren : (s[q]/np<obj>)/np<su>
bezet, bezette, bezichtigde, bezielt, bezighouden, bezighoudt, bezingt, bezit, bezitten, bezocht, bezochten, bezoekt : (s[q]/np<obj>)/np<su>
bezong, bezorgt, bieden, biedt, bijwoonde, bindt, blesseerde, blokkeer, blootlegt, boeit, boeken, boekte : (s[q]/np<obj>)/np<su>
boekten, bood, boog, bouwde, bouwt, bracht, brachten, brak, breekt, breken, brengt, bromde : (s[q]/np<obj>)/np<su>
bundelen, claimt, commandeerde, commandeeren, compenseerde, componeerde, concentreren, configureer, controleer, converteer, converteert, coproduceerden : (s[q]/np<obj>)/np<su>
corrigeerde, creeerden, creeert, dacht, dachten, dank, danken, dankt, deblokkeer, deden, deed, deel : (s[q]/np<obj>)/np<su>
deelde, deelden, deelt, deert, delen, demonstreerden, demonstreert, denk, denken, deponeerde, deponeert, dirigeerde : (s[q]/np<obj>)/np<su>
dirigeerden, doe, doen, doet, domineerde, domineert, donderden, dood, doodde, doofde, doopte, doorbrengen : (s[q]/np<obj>)/np<su>
doorleefden, doormaken, doorverkochten, doorvorst, draag, draagt, draaide, draait, dragen, dreigden, drijft, drinkt : (s[q]/np<obj>)/np<su>
droeg, droegen, dronk, drukt, drukte, dumpten, dupliceren, dwongen, eet, eindigde, eisen, eiste : (s[q]/np<obj>)/np<su>
ergeren, erkennen, erkent, escorteerden, etaleren, eten, exploiteert, exporteer, exporteert, exposeert, feliciteer, financiert : (s[q]/np<obj>)/np<su>
fluisteren, forceerden, formateer, formuleerde, formuleert, ga, gaat, gadesloeg, gaf, gaven, gebruik, gebruiken : (s[q]/np<obj>)/np<su>
gebruikt, gebruikte, gebruikten, gedogen, geef, geeft, gehoorzamen, geleidt, geloof, geloofde, geloofden, gelooft : (s[q]/np<obj>)/np<su>
gelukwens, geniet, genieten, genoot, getuigen, geve, geven, goedkeurde, goedkeurt, goedvindt, gooide, gooit : (s[q]/np<obj>)/np<su>
graaide, greep, griende, groet, haal, haalde, haalden, haalt, haat, had, hadden, hagelde : (s[q]/np<obj>)/np<su>
halen, haten, heb, hebbe, hebben, hebt, hecht, heeft, heeftook, helpen, heractiveer, herbergde : (s[q]/np<obj>)/np<su>
herbergt, herdenken, herhaalde, herinnerde, herkende, herkennen, herkent, herstart, herstel, hervatten, hervond, hief : (s[q]/np<obj>)/np<su>
hield, hielden, hielp, hindert, hoop, hoopte, hoor, hoorde, hoorden, hoort, hou, houden : (s[q]/np<obj>)/np<su>
houdt, huurde, illustreerde, illustreert, imiteerde, impliceert, importeer, incasseerde, includeert, inde, indiende, indienden : (s[q]/np<obj>)/np<su>
indruk, ingeef, inhaalde, inhoudt, inkrimpt, inleverden, inlichtte, inlichtten, inneem, inneemt, innemen, inruilt : (s[q]/np<obj>)/np<su>
insloeg, inspireerde, inspireert, installeer, installeerden, installer, int, interesseert, intoetst, introduceerde, introduceerden, invoert : (s[q]/np<obj>)/np<su>
inzamelde, kaapte, kan, karakteriseerde, ken, kende, kenden, kennen, kent, kies, kiezen, kijk : (s[q]/np<obj>)/np<su>
kleedt, klemt, klopten, kneden, kneusde, knipte, knoopt, kocht, koesteren, kon, koopt, koos : (s[q]/np<obj>)/np<su>
kopen, kopieer, kraakt, kreeg, kregen, krijg, krijgen, krijgt, kritiseer, kroonde, kruist, kun : (s[q]/np<obj>)/np<su>
kunnen, kunt, kus, kust, kusten, laadde, laadden, laat, lanceerde, lanceerden, lanceert, las : (s[q]/np<obj>)/np<su>
lazen, leed, leerden, leert, lees, leest, leg, legaliseerde, legde, legden, leggen, legt : (s[q]/np<obj>)/np<su>
leidde, leren, leverde, levert, lichtte, liepen, liet, lieten, loofde, loop, loopt, lopen : (s[q]/np<obj>)/np<su>
losmaakt, luchtte, luidt, lust, maaide, maak, maakt, maakte, maakten, mag, maken, manoeuvreren : (s[q]/np<obj>)/np<su>
meebrengt, meemaakt, meenam, meent, meepikt, meldde, melden, meldt, memoreerde, menen, mept, merk : (s[q]/np<obj>)/np<su>
merkte, mijde, mis, missen, mist, miste, moeten, motiveerde, naderde, nadert, nam, namen : (s[q]/np<obj>)/np<su>
naschildert, nawijst, neem, neemt, negeerde, negeren, nemen, noem, noemde, noemen, noemt, noteerde : (s[q]/np<obj>)/np<su>
observeert, omhullen, omtoverde, omvat, omvatten, onderbrak, onderbreekt, onderging, ondergingen, onderhield, ondernam, ondernemen : (s[q]/np<obj>)/np<su>
onderscheidt, onderschepte, onderschrijf, ondersteunt, onderstreepte, onderstreepten, ondervangt, ondervinden, ondervond, onderwijst, onderzocht, onderzoeken : (s[q]/np<obj>)/np<su>
onderzoekt, ontdekken, ontdekt, ontdekte, ontdekten, ontleent, ontmant, ontmoet, ontmoeten, ontmoette, ontmoetten, ontplooide : (s[q]/np<obj>)/np<su>
ontsloeg, ontsteeg, ontvang, ontvangen, ontvangt, ontving, ontvingen, ontwerp, ontwierp, ontwikkelde, ontwikkelden, ontwikkelt : (s[q]/np<obj>)/np<su>
oogst, oogstte, oogstten, opat, opbelde, opdrink, open, opende, opendeed, opent, opeten, opgeven : (s[q]/np<obj>)/np<su>
opkrikken, opleverde, oplevert, opliep, opmerkte, opneemt, opnemen, oproept, opstart, opwachten, opzetten, opzoek : (s[q]/np<obj>)/np<su>
organiseerde, organiseert, overhandigde, overlaadde, overlappen, overleefde, overleefden, overleeft, overleven, overmeesterde, overnam, overschouw : (s[q]/np<obj>)/np<su>
overschrijdt, overstak, oversteken, overtreedt, overtuigden, overtuigt, overwegen, overwon, pakken, pakte, past, pelt : (s[q]/np<obj>)/np<su>
pijnigde, plaag, plaagden, plaats, plaatst, plaatste, pleegde, pleegt, plegen, plukken, praatte, presenteerde : (s[q]/np<obj>)/np<su>
presenteert, presenteren, pretendeert, prijzen, prikte, probeerde, probeert, produceerde, produceert, produceren, projecteert, promoot : (s[q]/np<obj>)/np<su>
publiceer, publiceerde, publiceert, publiceren, putten, raakt, raakte, raken, ranselde, redde, redt, reed : (s[q]/np<obj>)/np<su>
regeerde, regeert, regelt, regende, regent, regiseerde, regisseerde, registreert, reikten, releveert, repareerde, reset : (s[q]/np<obj>)/np<su>
respecteert, restitueerde, richten, richtte, richtten, rijden, rijdt, roept, roken, rondleidt, roofden, rook : (s[q]/np<obj>)/np<su>
rookt, rookte, rookten, runde, scheert, scheppen, schept, schetste, scheurde, schiet, schilderde, schoof : (s[q]/np<obj>)/np<su>
schoot, schopte, schreef, schreven, schrijf, schrijft, schrijven, schuift, schuiven, schuwde, scoorde, selecteer : (s[q]/np<obj>)/np<su>
selecteerde, slaakte, slaat, sleepte, sloopte, sloot, sloten, sluit, smeedde, smelt, smeten, snappen : (s[q]/np<obj>)/np<su>
snapten, snauwde, snij, speelde, speelden, speelt, spelen, sprak, spraken, spreek, spreekt, spreken : (s[q]/np<obj>)/np<su>
sprong, staaft, stak, start, startte, steekt, stelde, stellen, stelt, steun, steunde, steunen : (s[q]/np<obj>)/np<su>
steunt, stichtte, stimuleerde, stimuleren, stompten, stopte, storten, streelt, strekt, studeer, studeert, stuur : (s[q]/np<obj>)/np<su>
stuurde, stuurt, subsidieerde, synchroniseer, tegenkomt, tegenkwam, tekende, tekenden, tekent, telde, tellen, telt : (s[q]/np<obj>)/np<su>
terugbelt, terugvond, testten, teweegbrengt, tikte, toebedeelt, toelaat, toestaat, toestond, tonen, toonde, toonden : (s[q]/np<obj>)/np<su>
toont, train, trainde, treffen, treft, trekt, trof, trok, trokken, trotseerde, trotseren, typ : (s[q]/np<obj>)/np<su>
uit, uitflapte, uitgaven, uithaalden, uithebt, uitmaakt, uitmaakte, uitoefenen, uitoefent, uitpuilen, uitschakel, uitschreeuwen : (s[q]/np<obj>)/np<su>
uitslaat, uitte, uitvoert, uitwerkt, uitzetten, uitzit, uitzond, vangt, vastbond, veegde, veilde, velde : (s[q]/np<obj>)/np<su>
verachtten, verander, veranderde, verbeelden, verberg, verbeter, verbeterde, verbetert, verbind, verbindt, verbond, verbood : (s[q]/np<obj>)/np<su>
verbouwt, verbrak, verbrand, verbreekt, verdedigde, verdedigden, verdedigen, verdedigt, verdeel, verdenk, verdien, verdiende : (s[q]/np<obj>)/np<su>
verdienden, verdienen, verdient, verdreven, verdrong, verdubbelde, verduidelijkt, verfilmde, verfoeit, vergat, vergde, vergden : (s[q]/np<obj>)/np<su>
vergelijk, vergeten, vergoedde, vergroten, vergt, verhaalt, verhandelden, verhandelen, verhelderde, verhelp, verhelpt, verheugt : (s[q]/np<obj>)/np<su>
verhinderde, verhinderen, verhoog, verhoogde, verhoogt, verhulde, verkiest, verkleinde, verkocht, verkoelde, verkoopt, verkoos : (s[q]/np<obj>)/np<su>
verkopen, verkreeg, verlaat, verleende, verlegt, verlies, verliest, verliet, verlieten, verloor, verloren, vermaakten : (s[q]/np<obj>)/np<su>
vermelden, vermindert, vermist, vermoedden, vermoord, vermoordde, vermoordden, vermoordt, vernielde, vernietigde, vernietigt, veroordelen : (s[q]/np<obj>)/np<su>
veroorzaakt, veroorzaakte, veroorzaakten, veroorzaken, veroverde, veroverden, verraadt, verricht, verrichtte, verschaft, versierde, versierden : (s[q]/np<obj>)/np<su>
verslaan, versloeg, versloegen, verspeelde, versta, verstaat, versterkt, versterkte, verstond, verstonden, verstoorde, verstouwen : (s[q]/np<obj>)/np<su>
verstrekken, verstrekt, vertaalde, vertaalden, vertaalt, vertegenwoordigde, vertegenwoordigen, vertegenwoordigt, vertel, vertelde, vertelt, vertikte : (s[q]/np<obj>)/np<su>
vertolken, vertolkt, vertonen, vertoonde, vertoonden, vertoont, vertrok, vervangt, verving, vervoert, vervolgde, vervulde : (s[q]/np<obj>)/np<su>
vervult, verwacht, verwachten, verwachtte, verwees, verwekte, verwerkt, verwierf, verwierp, verwierven, verwijder, verwijderde : (s[q]/np<obj>)/np<su>
verwijdert, verwoestte, verwondde, verzaken, verzekerde, verzoent, verzon, verzorg, verzorgen, verzorgt, viel, vierde : (s[q]/np<obj>)/np<su>
vierden, vieren, viert, vind, vinden, vindt, vliegt, voel, voelde, voelden, voelt, voerde : (s[q]/np<obj>)/np<su>
voerden, voeren, voert, volg, volgde, volgden, volgen, volgt, volmaakte, voltooide, vond, vonden : (s[q]/np<obj>)/np<su>
voorhad, voorkomt, vooroverduwde, voorspel, voorspelde, voorspellen, voorstelden, voortzet, voorziet, vormde, vormden, vormen : (s[q]/np<obj>)/np<su>
vormt, vraagt, vragen, vrees, vreesde, vrijlaat, vroeg, vullen, waagden, waarneemt, waarschuwde, was : (s[q]/np<obj>)/np<su>
wast, waste, weergeeft, weerspiegelt, weet, wegschrijft, weigerde, wekt, wensten, werpen, werpt, weten : (s[q]/np<obj>)/np<su>
wijt, wijzig, wil, wilde, wilden, willen, wilt, wint, wist, won, wonnen, woog : (s[q]/np<obj>)/np<su>
wou, wringen, wurgde, zag, zagen, zeg, zeggen, zegt, zei, zeiden, zet, zette : (s[q]/np<obj>)/np<su>
zetten, zie, zien, ziet, zingt, zocht, zochten, zoek, zoeken, zoekt, zong, zuigen : (s[q]/np<obj>)/np<su>
zuivert : (s[q]/np<obj>)/np<su>
neemt : (s[q]/np<obj>)/vp[inf]<su>
blijft, is, was : (s[q]/np<pred>)/cp<su>
kvin : (s[q]/np<pred>)/np<obj>
ben, bent, bleef, bleek, bleken, blijft, blijkt, eindigden, finishten, heet, heette, heten : (s[q]/np<pred>)/np<su>
is, leek, lijkt, schijnt, staan, staat, stond, ware, waren, was, werd, werden : (s[q]/np<pred>)/np<su>
word, worden, wordt, zijn : (s[q]/np<pred>)/np<su>
is : (s[q]/np<pred>)/vp[inf]<su>
is, was : (s[q]/np<pred>)/vp[te]<su>
wreekt : (s[q]/np<refl>)/cp<su>
aanmeld, aanmeldde, aanmeldden, aanmelden, afscheiden, afspeelt, baseerde, bediende, begaf, begaven, begeeft, begeven : (s[q]/np<refl>)/np<su>
beklaag, bemoeien, bemoeit, beperken, beperkt, bevind, bevinden, bevindt, bevond, bevonden, beweegt, bewegen : (s[q]/np<refl>)/np<su>
bewoog, bezinnen, blootgeeft, boog, concentreert, concentreren, ergerde, ergert, excuseert, haastten, herhaalt, herinnerde : (s[q]/np<refl>)/np<su>
herstelde, herstelden, herstelt, inliet, klauwde, kwalificeerde, leent, lieerde, meldde, mengt, misdroeg, neerlegt : (s[q]/np<refl>)/np<su>
onthielden, onthoudt, ontwikkelde, ontwikkelden, ontwikkelen, ontwikkelt, opdrong, opstellen, plaatst, plaatste, prikte, realiseer : (s[q]/np<refl>)/np<su>
richt, richten, richtten, schaam, schaamden, schaamt, slingert, sluiten, stortte, terugtrok, toeleggen, uiten : (s[q]/np<refl>)/np<su>
uitgaven, uitsprak, verborg, verbreedt, verenigen, vergewiste, vergis, vergisse, vergist, verheug, verheugen, verheugt : (s[q]/np<refl>)/np<su>
verlieten, verspreidde, verveelde, verweerde, verwondde, verwondert, voetbalde, voltrekken, voltrekt, voltrok, voordoen, voordoet : (s[q]/np<refl>)/np<su>
vooroverboog, vooroverbuigt, voortslingerde, waagde, wachten, wreekt : (s[q]/np<refl>)/np<su>
is, waren : (s[q]/np<su>)/ap[pred]<pred>
bleek, rest, verplicht, zei, zijn : (s[q]/np<su>)/np<iobj>
kent : (s[q]/np<su>)/np<obj>
bevinden, bevindt, bevond, bevonden, plaatst, voltrok, wreekt : (s[q]/np<su>)/np<refl>
komen, zit : (s[q]/np<su>)/prt<prt>
wordt : (s[q]/np<su>)/vp[pass]<vc>
moet, vroeg, weten, wist, zeg : (s[q]/np<vc>)/np<su>
ben, blijft, diende, dienden, dient, eindigde, fungeerde, fungeert, fungeren, gaf, gelden, geldt : (s[q]/pp<pred>)/np<su>
ging, gingen, had, heeft, is, klinkt, klonk, komen, komt, kwam, kwamen, lag : (s[q]/pp<pred>)/np<su>
loop, optrad, optreedt, raakten, schijnt, sloegen, springt, staan, trad, treden, verkeerde, viel : (s[q]/pp<pred>)/np<su>
vielen, vlogen, waren, was, wilden, willen, zijn, zijt, zit : (s[q]/pp<pred>)/np<su>
kwam : (s[q]/pp<pred>)/vp[inf]<su>
is : (s[q]/pp<pred>)/vp[te]<su>
drong, hangt, lag, staat, vloeit, zat : (s[q]/prt<prt>)/cp<su>
typ : (s[q]/prt<prt>)/np<obj>
ademde, barsten, barstte, belden, ben, bent, bijsteekt, bleef, bleven, blijft, blijven, blinkt : (s[q]/prt<prt>)/np<su>
bloeit, blonk, bond, boog, bracht, brak, brandde, breekt, breken, deden, deed, deelde : (s[q]/prt<prt>)/np<su>
delen, denk, dikte, doen, doet, dook, draagt, draaide, draaiden, dragen, drijft, dring : (s[q]/prt<prt>)/np<su>
dringen, dringt, droeg, droegen, drong, drongen, druipen, duiken, duikt, durft, flitst, ga : (s[q]/prt<prt>)/np<su>
gaan, gaat, gaf, gaven, ging, gingen, groeide, groette, haalde, haalt, had, hadden : (s[q]/prt<prt>)/np<su>
hangt, heb, hebben, heeft, hing, horen, hou, houden, houdt, inzit, is, kakelt : (s[q]/prt<prt>)/np<su>
kan, keek, keerde, keerden, keert, keken, ketsten, kiest, kijk, kijkt, knalde, kom : (s[q]/prt<prt>)/np<su>
komen, komt, kon, kopte, krabbelden, kreeg, krijg, krijgen, kunnen, kwam, kwamen, laat : (s[q]/prt<prt>)/np<su>
lag, las, laten, leeft, legde, legden, legt, lichtte, liep, liepen, liet, ligt : (s[q]/prt<prt>)/np<su>
log, loopt, lopen, maakt, maakte, maakten, merkte, mocht, mochten, moest, moet, moeten : (s[q]/prt<prt>)/np<su>
nam, namen, neem, neemt, nemen, past, pijp, raakten, reden, reed, rees, reikt : (s[q]/prt<prt>)/np<su>
rent, riep, rijden, roepen, rolden, rukte, schakelt, schiet, schoot, schoten, schuift, slaan : (s[q]/prt<prt>)/np<su>
sloeg, sloop, sloot, slopen, sluipen, sluit, sluiten, sneeuwt, snelden, speelde, speelden, speelt : (s[q]/prt<prt>)/np<su>
spoelde, spreken, springt, sprong, sta, staan, staat, stak, staken, stal, stam, stap : (s[q]/prt<prt>)/np<su>
stapt, stapte, start, stel, stelde, stelt, stemden, stemt, stond, stonden, stortten, studeerde : (s[q]/prt<prt>)/np<su>
tast, trad, traden, treden, treedt, trekken, trok, trokken, vallen, valt, varen, viel : (s[q]/prt<prt>)/np<su>
vielen, vinden, vindt, vliegen, vloog, vluchtte, voegde, voer, voerde, vond, vonden, vuurde : (s[q]/prt<prt>)/np<su>
wacht, wakkerden, wandelden, waren, was, week, weet, weidden, weidt, werk, werkt, werkte : (s[q]/prt<prt>)/np<su>
wil, wilde, wist, woekeren, woog, woont, zag, zakte, zat, zeeg, zet, zette : (s[q]/prt<prt>)/np<su>
zie, ziet, zijn, zit : (s[q]/prt<prt>)/np<su>
staat : (s[q]/prt<prt>)/vp[inf]<su>
doet : (s[q]/vp[inf]<obj>)/np<su>
ben, bent, bleef, bleven, blijf, blijft, blijven, can, deden, doen, doet, durfde : (s[q]/vp[inf]<vc>)/np<su>
ga, gaan, gaat, ging, gingen, had, hadden, heb, hebben, hebt, heeft, helpen : (s[q]/vp[inf]<vc>)/np<su>
helpt, hielpen, hoorde, hoorden, hoort, is, kan, kom, komen, komt, kon, konden : (s[q]/vp[inf]<vc>)/np<su>
kun, kunde, kunnen, kunt, kwam, kwamen, laat, laten, leerde, leren, liet, lieten : (s[q]/vp[inf]<vc>)/np<su>
mag, mocht, mochten, moest, moesten, moet, moeten, moge, mogen, waren, was, werd : (s[q]/vp[inf]<vc>)/np<su>
wil, wilde, wilden, will, willen, wilt, wou, zal, zijn, zou, zoude, zouden : (s[q]/vp[inf]<vc>)/np<su>
zoudt, zul, zullen, zult : (s[q]/vp[inf]<vc>)/np<su>
kan : (s[q]/vp[inf]<vc>)/vp[inf]<su>
duurde, duurt, lukt, lukte : (s[q]/vp[om]<comp>)/np<expl>
is : (s[q]/vp[om]<comp>)/np<pred>
besloot, dienen, hebben, is, prefereren, probeer, probeert, vraagt : (s[q]/vp[om]<comp>)/np<su>
is : (s[q]/vp[om]<comp>)/pp<pred>
ben, bent, blijft, is, ligt, staat, stond, waren, was, werd, werden, word : (s[q]/vp[pass]<vc>)/np<su>
worde, worden, wordt, zijn : (s[q]/vp[pass]<vc>)/np<su>
ben, bent, had, hadden, heb, hebben, hebt, heeeft, heeft, het, is, komt : (s[q]/vp[pt]<vc>)/np<su>
kreeg, kregen, krijg, krijgen, krijgt, kwam, waren, was, wordt, zij, zijn : (s[q]/vp[pt]<vc>)/np<su>
gelukte, lukt : (s[q]/vp[te]<su>)/np<expl>
rest : (s[q]/vp[te]<su>)/np<iobj>
is : (s[q]/vp[te]<su>)/pp<pred>
is : (s[q]/vp[te]<vc>)/np<expl>
aankondigde, adviseert, bedoel, begin, beginnen, begint, begon, begonnen, behoefde, behoeft, behoeven, behoort : (s[q]/vp[te]<vc>)/np<su>
behoren, beloofde, belooft, beloven, ben, bent, beoogt, besloot, besloten, beweerde, bleek, bleken : (s[q]/vp[te]<vc>)/np<su>
blijken, blijkt, blijven, dacht, denkt, dienden, dienen, dient, dorst, dreigde, dreigen, dreigt : (s[q]/vp[te]<vc>)/np<su>
durf, durfde, durft, gaan, gaf, gaven, geeft, geven, had, hadden, hangen, hebben : (s[q]/vp[te]<vc>)/np<su>
heeft, heet, heten, hoef, hoefde, hoeft, hoeven, hoop, hoopt, hopen, is, komen : (s[q]/vp[te]<vc>)/np<su>
komt, kreeg, krijg, krijgen, krijgt, kwam, kwamen, lag, lagen, leek, liggen, lijken : (s[q]/vp[te]<vc>)/np<su>
lijkt, loopt, mag, meen, meende, meent, menen, overweegt, pleegt, plegen, poogde, pretendeert : (s[q]/vp[te]<vc>)/np<su>
probeer, probeerde, probeerden, probeert, prober, proberen, rapporteerde, reken, scheen, schenen, schijnen, schijnt : (s[q]/vp[te]<vc>)/np<su>
slaagt, staan, staat, stond, stonden, toegeeft, toestond, tracht, trachten, trachtten, valt, vergaten : (s[q]/vp[te]<vc>)/np<su>
verkiezen, verklaarde, verklaarden, vermijdt, vertelde, verzocht, verzuimen, viel, waagt, ware, waren, was : (s[q]/vp[te]<vc>)/np<su>
weet, weiger, weigerde, weigeren, weigert, wensen, wenste, wilde, wist, wisten, zat, zaten : (s[q]/vp[te]<vc>)/np<su>
zeggen, zegt, zei, zijn, zit, zitten : (s[q]/vp[te]<vc>)/np<su>
had : (s[sub]/vp[inf]$<vc>)/np<su>
bewijst : (s[sub]^cp<su>)/cp<comp>
zijn : (s[sub]^np<su>)/ap[pred]<pred>
aankondigde, aanneemt, aarzelen, antwoordde, antwoordden, bedachten, bedenk, bedenkt, begreep, begrepen, begrijp, begrijpen : (s[sub]^np<su>)/cp<comp>
begrijpt, ben, benadrukte, bepaalde, bepaalt, bereikte, besef, beseft, besefte, besloot, betekent, betoogde : (s[sub]^np<su>)/cp<comp>
betoogt, betwijfelde, betwijfelen, betwist, bevestigde, bevestigt, beweerde, beweert, bewees, beweren, bewijst, bewijzen : (s[sub]^np<su>)/cp<comp>
check, concludeerde, concludeerden, concludeert, constateerde, constateerden, controleer, dacht, dachten, deden, deed, demonstreerde : (s[sub]^np<su>)/cp<comp>
denk, denken, denkt, eisen, eist, eisten, erkent, geloof, geloofde, gelooft, geloven, hoop : (s[sub]^np<su>)/cp<comp>
hoopt, hoopte, hoorde, hopen, horen, impliceert, is, klaagde, leert, meedeelden, meen, meende : (s[sub]^np<su>)/cp<comp>
meenden, meent, meldt, menen, merk, merkt, moppert, naga, noemt, onderstreepte, ondervond, ontdekte : (s[sub]^np<su>)/cp<comp>
onthulde, ontkent, oogde, oordeelde, overweegt, redeneerde, releveert, schreeuwden, schrijft, signaleerde, smaakte, sprak : (s[sub]^np<su>)/cp<comp>
stelde, stelt, suggereert, tonen, toonde, toont, vergeet, verheelt, verhelen, verklaar, verklaarde, verklaart : (s[sub]^np<su>)/cp<comp>
verlangt, vermoed, vermoedde, vermoedt, veronderstelde, vertelde, vertelt, verwachten, verwachtte, verzoek, verzwijgt, vind : (s[sub]^np<su>)/cp<comp>
vinden, vindt, vond, vonden, vraag, vraagt, vreest, vrezen, vroeg, vroegen, waarmaakt, waarschuwen : (s[sub]^np<su>)/cp<comp>
was, weet, weten, wil, wilde, wilden, willen, wist, wisten, wou, zag, zagen : (s[sub]^np<su>)/cp<comp>
zeg, zeggen, zegt, zei, zeiden, zet, zie, zien, ziet, zorg, zorgen, zorgt : (s[sub]^np<su>)/cp<comp>
moet, vroeg, weten, wist, zeg : (s[sub]^np<su>)/np$<vc>
klonk, optreedt : (s[sub]^np<su>)/pp<pred>
ben, bent, bleef, bleven, blijf, blijft, blijven, can, deden, doen, doet, durfde : (s[sub]^np<su>)/vp[inf]$<vc>
ga, gaan, gaat, ging, gingen, had, hadden, heb, hebben, hebt, heeft, helpen : (s[sub]^np<su>)/vp[inf]$<vc>
helpt, hielpen, hoorde, hoorden, hoort, is, kan, kom, komen, komt, kon, konden : (s[sub]^np<su>)/vp[inf]$<vc>
kun, kunde, kunnen, kunt, kwam, kwamen, laat, laten, leerde, leren, liet, lieten : (s[sub]^np<su>)/vp[inf]$<vc>
mag, mocht, mochten, moest, moesten, moet, moeten, moge, mogen, waren, was, werd : (s[sub]^np<su>)/vp[inf]$<vc>
wil, wilde, wilden, will, willen, wilt, wou, zal, zijn, zou, zoude, zouden : (s[sub]^np<su>)/vp[inf]$<vc>
zoudt, zul, zullen, zult : (s[sub]^np<su>)/vp[inf]$<vc>
besloot, dienen, hebben, is, prefereren, probeer, probeert, vraagt : (s[sub]^np<su>)/vp[om]<comp>
ben, bent, blijft, is, ligt, staat, stond, waren, was, werd, werden, word : (s[sub]^np<su>)/vp[pass]$<vc>
worde, worden, wordt, zijn : (s[sub]^np<su>)/vp[pass]$<vc>
ben, bent, had, hadden, heb, hebben, hebt, heeeft, heeft, het, is, komt : (s[sub]^np<su>)/vp[pt]$<vc>
kreeg, kregen, krijg, krijgen, krijgt, kwam, waren, was, wordt, zij, zijn : (s[sub]^np<su>)/vp[pt]$<vc>
aankondigde, adviseert, bedoel, begin, beginnen, begint, begon, begonnen, behoefde, behoeft, behoeven, behoort : (s[sub]^np<su>)/vp[te]$<vc>
behoren, beloofde, belooft, beloven, ben, bent, beoogt, besloot, besloten, beweerde, bleek, bleken : (s[sub]^np<su>)/vp[te]$<vc>
blijken, blijkt, blijven, dacht, denkt, dienden, dienen, dient, dorst, dreigde, dreigen, dreigt : (s[sub]^np<su>)/vp[te]$<vc>
durf, durfde, durft, gaan, gaf, gaven, geeft, geven, had, hadden, hangen, hebben : (s[sub]^np<su>)/vp[te]$<vc>
heeft, heet, heten, hoef, hoefde, hoeft, hoeven, hoop, hoopt, hopen, is, komen : (s[sub]^np<su>)/vp[te]$<vc>
komt, kreeg, krijg, krijgen, krijgt, kwam, kwamen, lag, lagen, leek, liggen, lijken : (s[sub]^np<su>)/vp[te]$<vc>
lijkt, loopt, mag, meen, meende, meent, menen, overweegt, pleegt, plegen, poogde, pretendeert : (s[sub]^np<su>)/vp[te]$<vc>
probeer, probeerde, probeerden, probeert, prober, proberen, rapporteerde, reken, scheen, schenen, schijnen, schijnt : (s[sub]^np<su>)/vp[te]$<vc>
slaagt, staan, staat, stond, stonden, toegeeft, toestond, tracht, trachten, trachtten, valt, vergaten : (s[sub]^np<su>)/vp[te]$<vc>
verkiezen, verklaarde, verklaarden, vermijdt, vertelde, verzocht, verzuimen, viel, waagt, ware, waren, was : (s[sub]^np<su>)/vp[te]$<vc>
weet, weiger, weigerde, weigeren, weigert, wensen, wenste, wilde, wist, wisten, zat, zaten : (s[sub]^np<su>)/vp[te]$<vc>
zeggen, zegt, zei, zijn, zit, zitten : (s[sub]^np<su>)/vp[te]$<vc>
kan : (s[sub]^vp[inf]<su>)/vp[inf]$<vc>
laten, moet : (vp[inf]$<vc>\(np<su>\s[sub]))/cp<comp>
laten, moet : (vp[inf]$<vc>\(s[sub]^np<su>))/cp<comp>
laten : (vp[inf]/cp<comp>)/prt<prt>
laten : (vp[inf]/vp[te]$<vc>)/prt<prt>
doet : (vp[inf]<obj>\s[main])/np<su>
is : (vp[inf]<su>\s[main])/ap[pred]<pred>
neemt : (vp[inf]<su>\s[main])/np<obj>
is : (vp[inf]<su>\s[main])/np<pred>
kwam : (vp[inf]<su>\s[main])/pp<pred>
staat : (vp[inf]<su>\s[main])/prt<prt>
kan : (vp[inf]<su>\s[main])/vp[inf]<vc>
kan : (vp[inf]<su>\s[sub])/vp[inf]$<vc>
durfde, kunt, wil, wilde : (vp[inf]<vc>\s[main])/np<su>
opvatten : (vp[inf]^cp<comp>)/pp<pred>
zijn : (vp[inf]^np<iobj>)/prt<prt>
gebruiken, zien : (vp[inf]^np<obj>)/pp<pred>
laten : (vp[inf]^np<obj>)/prt<prt>
laten : (vp[inf]^np<obj>)/vp[inf]$<vc>
zijn : (vp[inf]^np<pred>)/cp<comp>
zijn : (vp[inf]^np<pred>)/np<comp>
optreden : (vp[inf]^pp<pred>)/np<comp>
staan : (vp[inf]^prt<prt>)/cp<comp>
lijkt : (vp[om]<comp>\s[main])/ap[pred]<pred>
kost : (vp[om]<comp>\s[main])/np<iobj>
is, werd, wordt : (vp[pt]<vc>\s[main])/cp<comp>
zij, zijn : (vp[pt]<vc>\s[main])/np<obj>
werd, wordt : (vp[pt]<vc>\s[main])/vp[te]<vc>
gevonden : (vp[pt]^ap[pred]<pred>)/cp<comp>
gevraagd : (vp[pt]^np<iobj>)/cp<comp>
aangeraden, gevraagd, verzocht : (vp[pt]^np<iobj>)/vp[te]$<vc>
aanbevolen, beschouwd, ingericht : (vp[pt]^np<obj>)/pp<pred>
overgehaald : (vp[pt]^np<obj>)/vp[om]<comp>
geweest : (vp[pt]^pp<pred>)/np<comp>
gekomen : (vp[pt]^prt<prt>)/cp<comp>
gekomen : (vp[pt]^prt<prt>)/vp[om]<comp>
is : (vp[te]<su>\s[main])/ap[pred]<pred>
rest : (vp[te]<su>\s[main])/np<iobj>
is, was : (vp[te]<su>\s[main])/np<pred>
is : (vp[te]<su>\s[main])/pp<pred>
is, valt : (vp[te]<vc>\s[main])/cp<comp>
ben, gingen, stond, waren : (vp[te]<vc>\s[main])/np<comp>
is, valt : (vp[te]<vc>\s[main])/np<obj>
is, reken : (vp[te]<vc>\s[main])/np<su>
is : (vp[te]<vc>\s[main])/vp[om]<comp>
eerder, en, hetzij, of, ofwel, respectievelijk, zowel : X/X
a, aan, aanleiding, aanslag, aansluiting, aanstoots, aanval, aanvechtbaarste, aanvoering, aanzien, aap, aard : X<flat>\X
aarde, abaisse, abonnement, account, accounts, ach, achtenzeventig, achter, activiteiten, adapter, adeline, administrator : X<flat>\X
adres, af, afbeelding, afbrekingen, aflevering, afloop, air, akte, al, album, alexandra, alle : X<flat>\X
alleen, allen, aller, allerhoogst, allerijl, allerliefste, allersterkst, alles, als, always, americano, amore : X<flat>\X
amsterdam, amsterdams, anatoom, and, ander, andere, anderen, anders, angiografie, anhydride, animaux, ante : X<flat>\X
antwoord, apparaat, appia, appliance, applicatie, arbeidsbureaus, arm, as, ask, associatie, at, ate : X<flat>\X
attendu, au, aug, auspicien, avec, avenger, avonds, avonturen, b, baan, back, backup : X<flat>\X
bal, ballerina, ballingschap, ballonrace, ban, banality, banden, bangst, bank, bartje, basis, bate : X<flat>\X
batterij, be, beans, bedwang, beeld, beeldscherm, been, behoeve, behuizing, behulp, beiden, belangrijkste : X<flat>\X
belgisch, ben, bene, berichten, berlin, beroemdste, bes, beschikking, beslag, bess, best, bestaan : X<flat>\X
bestand, beste, bestuur, beter, betreft, betrekking, beugel, beurt, bevoling, bevolking, bevordering, bewerkingsprogramma : X<flat>\X
bezeten, bibliographic, bij, bijl, bijzondere, bin, binnen, binnenschoot, bod, boek, boeken, boeking : X<flat>\X
boekje, boezem, bokser, book, borduursel, borsatan, botsing, botte, boules, boven, brain, breedtegraad : X<flat>\X
bricks, brigades, bring, brood, brug, bruid, bug, buiten, buitenlandse, bunch, bureaublad, burgeroorlog : X<flat>\X
bus, buurt, by, call, card, carnaval, casu, cathedral, cd, centrum, ceramiek, ch : X<flat>\X
chance, chant, check, cheques, chianti, christ, christa, christi, christmas, cinema, citta, city : X<flat>\X
classics, client, clock, closer, club, co, coach, coalitie, code, coffee, combinatie, commando : X<flat>\X
commentaren, commissie, compos, computer, concilie, conferentie, configuratie, conflict, congres, conquer, contract, convertor : X<flat>\X
courant, crash, cupteam, d, daarmee, daarvan, dag, dagblad, dage, dan, dat, dato : X<flat>\X
datum, day, de, defensiebeleid, del, democraten, den, der, derde, dergelijke, dertig, des : X<flat>\X
detectoren, detrimente, deur, deze, dezen, dichtst, dictee, die, dien, dienst, diep, diepste : X<flat>\X
diplomatique, discourse, discussie, do, doel, doen, dokument, dolente, dollars, dolly, dolst, domesticus : X<flat>\X
domme, dood, door, dossier, down, drama, drie, driehonderdtweeentachtig, drive, driver, drugs, drukkers : X<flat>\X
du, dubbeltje, duidelijkst, duister, duizend, dusenjager, dusver, dusverre, duur, dysfunction, e, ecclesia : X<flat>\X
economic, edelman, een, eenenvijftig, eenmaal, eentje, eer, eerst, eerste, eeuwse, effect, ego : X<flat>\X
eigen, eilanden, einde, elf, elfendertigst, elkaar, empire, en, encounters, end, ene, enfin : X<flat>\X
engelse, english, enkelspel, epidemica, er, ere, erfgoed, error, ervan, ervaring, et, even : X<flat>\X
ever, evil, executive, factor, family, father, fava, feite, fiction, fide, filmforum, finanzas : X<flat>\X
fiscale, flutes, folder, folders, footstep, for, force, fordrijder, forwarding, foto, fout, foutmelding : X<flat>\X
fragmentatie, franche, frutti, fuge, g, gala, game, gang, gans, ganzen, gaten, gebied : X<flat>\X
gebreke, gebruik, gedichten, geding, gegevens, gegryp, geheel, geheim, geheugen, gekst, gelang, gelde : X<flat>\X
geleden, gelegde, gelegenheid, gelijk, geluiden, generals, gente, geschiedenis, getal, gevaar, geval, gevecht : X<flat>\X
gevolg, gevolge, gewassen, geweer, gewest, gezonken, gijzelaar, gil, go, goed, goede, good : X<flat>\X
gortig, gotterdammerung, gouden, graads, grand, grande, gras, grieks, groepering, grond, grondslag, groot : X<flat>\X
grootst, grootste, groszen, gulden, gvav, gyatso, h, ha, half, hals, halve, hand : X<flat>\X
handen, handleiding, handtekening, hardst, hardste, haren, hart, harte, hazepad, heart, hebben, heen : X<flat>\X
helderheid, help, hemel, herstellen, hervormingstijd, het, heterdaad, hevigst, hier, hiermee, hiertoe, hiervan : X<flat>\X
hippique, his, historie, historische, hitte, hoer, hof, hol, honkbalweek, hoofd, hoofde, hoog : X<flat>\X
hoogst, hoogste, hoogte, hoop, hoor, house, houwen, huil, huis, hulp, human, hun : X<flat>\X
huur, i, icoon, icoontje, ieder, iets, ijzer, ik, il, in, index, indische : X<flat>\X
indruk, informatie, informer, ingang, initiatief, instellingen, instructies, instruction, integration, internationale, internet, inversie : X<flat>\X
invloed, inzake, inziens, iq, is, italiaanse, ja, jaar, jarige, je, jerusalem, jump : X<flat>\X
jury, k, kaak, kaart, kaas, kabel, kader, kalender, kamerleden, kamerlid, kampf, kampioenen : X<flat>\X
kanaal, kanalen, kannen, kapitein, kapittel, karakters, kast, kathedraal, keel, keer, kennis, kernachtigste : X<flat>\X
kies, kind, kinderspel, king, kl, klas, kleinbedrijf, kleine, kleinst, klippen, kluiten, knie : X<flat>\X
knieen, knop, knoppen, koekoek, koffie, komma, komst, komt, koningin, koop, kop, kopie : X<flat>\X
kort, kost, koste, kosten, kracht, kramers, krijsen, kruiken, kruis, kunst, kwaliteit, l : X<flat>\X
la, laag, laat, laatst, lady, lamaars, land, lang, lange, langst, last, laste : X<flat>\X
le, leeds, leer, leergangen, leeven, leiding, lerares, leugenpaleis, leukst, leven, levende, licht : X<flat>\X
lichtje, liederen, lief, liefst, lijf, lijn, lijst, limiet, links, lisa, liters, live : X<flat>\X
liver, loep, loop, loopje, lopen, los, losse, love, loze, lucht, lug, luidspreker : X<flat>\X
luistergeld, maak, maaltijd, maar, maat, maatschappelijk, machines, magic, magnificus, mail, majeur, malt : X<flat>\X
man, manager, mand, markt, matai, me, medewerking, medisch, mee, meer, meest, meeste : X<flat>\X
meilezing, meisje, melding, meneer, mening, mens, menthe, mentis, menu, mes, met, meter : X<flat>\X
meterloper, meterzwemster, metten, micro, middags, middel, mijn, militaire, miljard, miljoen, min, mindering : X<flat>\X
minor, minst, minste, minuten, mit, mln, module, modus, moed, moeder, moeilijkst, moeilijkste : X<flat>\X
moi, mond, monde, mooist, mooiste, morgen, morgens, mori, morning, mort, much, musea : X<flat>\X
museum, my, n, na, naakte, naam, naar, nabij, nacht, nachts, name, napalm : X<flat>\X
napoleon, national, natuur, navolging, nederlandse, nee, need, neer, negen, nek, nella, netwerk : X<flat>\X
new, news, nice, nieuw, nieuws, niezel, niveau, no, nonactief, northwest, not, nou : X<flat>\X
nu, nylons, o, objecten, observer, odyssey, of, officer, ogen, olympics, om, omgeving : X<flat>\X
on, onder, ondergaan, ondergaat, ondergegaan, onderging, onderneming, onderwijswet, onderzoek, ongelijk, ongerieve, online : X<flat>\X
onrechte, ontgoocheling, ontmoetingscentrum, ontstaan, ontvangst, ontwikkeling, onze, onzekere, oog, oogpunt, ook, oordeel : X<flat>\X
oorlog, op, opdracht, open, opera, opstand, opstandige, optie, opties, opzichte, or, orbi : X<flat>\X
orchestre, orde, ordening, orgaan, orgel, oscar, ouderdomswet, out, outlook, over, overeenkomst, overleg : X<flat>\X
overleven, overschot, overval, overweging, p, pachtwet, pagina, pakken, pakket, palais, paneel, panther : X<flat>\X
paper, papieren, paradijsvogel, parket, pas, passant, passion, patience, paumevelden, pc, peace, pedaalridders : X<flat>\X
perduta, perk, personality, petto, phantom, pictogram, pink, plaats, plaatse, plan, play, plimsoul : X<flat>\X
plus, point, poort, portuguesa, postman, pour, power, praten, pratensis, premiere, prettigst, prijs : X<flat>\X
prins, prix, procents, procentsbelang, profiel, profundis, programma, prompt, prooi, propaganda, prosecution, provider : X<flat>\X
provinciaal, provocatus, psk, punt, puntengrens, quatre, question, quo, r, rade, raison, ras : X<flat>\X
rate, reactie, reality, rechten, rechters, recorder, records, recreatie, recta, rede, reeks, regeling : X<flat>\X
regeltechnici, regno, reinste, reinvention, rekening, repeater, report, residence, resolutie, return, rheingold, rijden : X<flat>\X
rijk, ring, rings, rit, rivaliteit, river, road, rollen, roman, ronde, rondte, rood : X<flat>\X
roomsche, roos, rose, roses, rossignol, rotonde, rug, ruimtelijke, ruimtestation, russisch, rust, s : X<flat>\X
sabotage, sacrum, samenwerking, sanctum, schaaktoernooi, scherm, schermbeveiliging, scherpst, schiereiland, schoenen, schouwburg, schroeven : X<flat>\X
schut, sciences, sclerose, screaming, screen, se, seattle, seigneur, seizoensbanden, sentimentele, server, service : X<flat>\X
services, show, shuttle, si, sign, simpelst, slaag, slaatje, slag, slam, slapen, slechtst : X<flat>\X
sleeptouw, sleutel, slotte, sluwst, smalle, smalst, smell, smog, snel, snelheid, snelst, snelste : X<flat>\X
society, software, solovlucht, some, spaanse, spaansen, space, speak, speaking, specifieke, spel, spiritum : X<flat>\X
spoedigste, spoor, sports, spot, sprake, sprint, staan, staat, stad, stand, standpunt, stap : X<flat>\X
stappen, start, starter, statement, steek, stelten, stemmen, steun, stijl, stomste, stonden, storing : X<flat>\X
story, strijd, strijkpenning, strikes, studie, stuk, suber, suiker, systeem, t, tand, tandje : X<flat>\X
tape, te, technologies, tegens, tegenstelling, teken, telegraph, ten, ter, terephthalate, test, tevoren : X<flat>\X
than, thank, the, theaterkunsten, third, tien, tiende, tijd, tijde, times, tintagiles, to : X<flat>\X
toe, toer, tonge, toom, toon, toonbank, toren, tot, touw, toxic, tra, train : X<flat>\X
treffers, trek, trials, trip, tussenuit, tv, twaalf, twee, tweede, twice, type, u : X<flat>\X
uber, uit, uitdrukking, uiting, uitkering, uitnodiging, uitverkocht, uitvoer, uitvoeren, uitwisseling, uitzicht, uitzondering : X<flat>\X
und, une, unit, ups, uur, va, vaakst, val, valken, van, variant, vedette : X<flat>\X
veld, venster, venture, verband, verbinding, verbonden, verdenking, verdwenen, verf, vergadering, vergelijking, vergetelheid : X<flat>\X
vergeten, verhaal, verhalen, verkenningen, verklaring, verlag, vernuftige, versa, verschiet, versterker, verstoorders, verwachtingen : X<flat>\X
verwijderen, verwoeste, very, verzoek, veux, video, vier, vieren, vijf, vijfennegentig, vijftig, virgin : X<flat>\X
virus, vlaams, vlees, voet, voetbal, voeten, volksgezondheid, voor, vooral, vooravond, voorbaat, voorbeeld : X<flat>\X
voorbereiding, voordeligst, voorschijn, voorste, voorwerp, voorzieningen, voren, voyage, vrij, vrijheid, vrouw, vrouwen : X<flat>\X
vrouwenarbeid, vrouwenbeweging, vuur, vuurbaak, w, waaier, waanzinnige, waar, waard, waarde, waarom, waarschuwingen : X<flat>\X
waaruit, waarvan, wachtwoord, walkure, war, ware, warrior, wat, waterlelies, waterstaat, weder, wee : X<flat>\X
week, weer, weerszijden, weerwil, weet, weg, weinig, wel, welste, weltmeister, wereld, wereldlanden : X<flat>\X
werelds, werk, werknemers, weser, wespennest, westen, wet, weten, wetenschappen, weverkens, wezen, whiskey : X<flat>\X
whisperer, white, who, wie, wifi, wijle, wijze, wil, wild, wilde, will, wille : X<flat>\X
wils, wind, winden, winkel, winters, with, woensdagavonds, woord, woorden, world, wpa, x : X<flat>\X
y, york, you, z, zachtst, zak, zake, zaken, zal, zamen, zaterdagsavonds, zeerste : X<flat>\X
zeggen, zelf, zes, zeven, zeventiende, zichzelf, ziektekosten, ziel, ziens, zij, zijn, zinken : X<flat>\X
zo, zoek, zoekt, zomers, zomerzotheid, zonde, zonnewende, zout, zover, zoverre, zuiden, zuidoosten : X<flat>\X
zusters, zuur, zwakste, zwaluwen, zwembroek : X<flat>\X
aan, aandachtig, aangekomen, aangenaam, aanhoudend, aanmatigend, aanmerkelijk, aanvankelijk, aanzienlijk, aapart, aardig, aarzelend : adv
abrupt, absoluut, absurd, ach, achter, achteraan, achteraf, achtereen, achtereenvolgens, achteren, achterhaald, achterom : adv
achterop, achterstevoren, achteruit, actief, adequaat, af, afgebeeld, afgemeten, afgezien, afhankelijk, afkomstig, afschuwelijk : adv
afvragend, afwisselend, afzijdig, afzonderlijk, al, aldaar, aldoor, aldus, algemeen, alhier, allang, allebei : adv
alleen, allemaal, allemachtig, allen, allereerst, allerkostelijkst, allerongelukkigst, alleszins, allicht, almaar, alom, als : adv
alsdan, alsjeblieft, alsmaar, alsnog, alstublieft, althans, alvast, alweer, alzo, ambitieus, amper, anarchistisch : adv
andere, anderen, andermaal, anders, andersom, anderzijds, anecdotisch, anoniem, architectonisch, asgrauw, automatisch, bakzeil : adv
bang, bangelijk, banger, baserend, bedachtzamer, bedankt, bedienend, bedoeld, begin, begrepen, begrijpelijk, begrijpelijkerwijs : adv
begroeid, behaaglijk, beheerst, behoedzaam, behoorlijk, beide, beiden, bejubeld, bekend, bekleed, beknopt, bekrompen : adv
bekwaam, belangeloos, belangrijk, belangrijker, belastingvrij, beleefd, beneden, bepaald, beperkt, berooid, beschaafd, beschaafder : adv
beschaamd, beschadigd, bescheiden, beschikbaar, beschouwd, beslist, best, bestaande, bestemd, bestuurlijk, betaald, beter : adv
betreffende, betrekkelijk, beu, beurtelings, bevestigend, bevredigend, bevreesd, bewust, bewusteloos, bezet, bezweet, bij : adv
bijeen, bijeengenomen, bijgevolg, bijgewerkt, bijna, bijster, bijvoorbeeld, bijzonder, binnen, binnenkort, binnenshuis, binnenskamers : adv
binnenuit, blauwer, bleek, blij, blijkbaar, blijmoedig, blijvend, blindelings, bloot, boeiend, boos, bov : adv
boven, bovenaan, bovenal, bovendeks, bovendien, bovengemiddeld, bovengronds, bovenop, bovenuit, bowlend, brakend, breed : adv
bruut, buiten, buitenaf, buitendijks, buitengaats, buitengewoon, buitenom, buitenshuis, charmant, circa, cirkelvormig, collectief : adv
compleet, con, confessioneel, conform, conservatief, constant, constructief, contant, continu, cool, correct, culinair : adv
cultureel, cursorisch, daaag, daadwerkelijk, daags, daar, daaraan, daarachter, daarbij, daarboven, daarbovenuit, daarbuiten : adv
daardoor, daarentegen, daargelaten, daarheen, daarin, daarmee, daarna, daarnaast, daarnet, daarom, daaromtrent, daarop : adv
daaropuit, daarover, daartegen, daartoe, daaruit, daarvan, daarvoor, dag, dagelijks, dagenlang, dames, dan : adv
danig, dank, dat, dato, de, deels, deerniswekkend, defensief, definitief, degelijk, democratisch, dergelijk : adv
derhalve, derwaarts, des, desalniettemin, desgevraagd, desgewenst, deskundig, desnoods, desondanks, destijd, destijds, dicht : adv
dichtbij, dichter, dichterbij, die, dienende, dientengevolge, diep, dieper, dik, dikwijls, direct, ditmaal : adv
dodelijk, doelbewust, doelloos, doende, dof, dol, dom, domweg, dood, doodmoe, door, dooreen : adv
doorgaans, doorheen, draadloos, draaiend, dragend, drastisch, dringend, dringender, drinkend, droevig, dronken, droogjes : adv
druk, drukst, dubbeltje, duchtig, duidelijk, duidelijker, duister, dun, dunnetjes, dus, dusdanig, duur : adv
dwars, echt, echter, ecologischer, economisch, een, eenmaal, eenmalig, eens, eenstemmig, eenvoudig, eenzaam : adv
eenzijdig, eerbiedig, eerder, eergisteren, eerlijk, eerst, eerste, eertijds, effe, efficient, egt, eigenaardig : adv
eigenhandig, eigenlijk, eigenlyk, eigenmachtig, eigenwijzer, eigenzinnig, eind, eindelijk, eindeloos, elders, elk, en : adv
enerzijds, enige, enigszins, enkel, enorm, enthousiast, enzovoort, enzovoorts, er, eraan, erachter, eraf : adv
erbij, erdoor, erg, erger, erin, ermee, erna, ernstig, ernstiger, ernstigg, eronderuit, erop : adv
erover, ertoe, eruit, ervan, ervanaf, ervoor, esthetisch, etend, even, eveneens, evengoed, eventjes : adv
eventueel, evenveel, evenwel, evenzeer, evenzo, exact, exclusief, expliciet, extra, extreem, fantastisch, fel : adv
feller, fier, figuratief, figuurlijk, fijn, fijntjes, finaal, financieel, flagrant, flauw, flink, foei : adv
formalistisch, formeel, fors, fortuinlijk, foutloos, fraai, frank, fris, frontaal, fysiek, gaaf, gaandeweg : adv
gans, gauw, gearmd, gebeurd, geboeid, gebogen, geboren, gebrand, gebrekkig, gedeeltelijk, gedesillusioneerd, gedraaid : adv
gedreven, geducht, geduldig, geenzins, geestelijk, gefietst, gefrustreerd, gefundeerd, gegaan, gegarandeerd, gegeven, gehaast : adv
geheel, geheimzinnig, geheten, gehoorzaam, gehuld, geirriteerd, gek, gekamd, gekker, gekleed, gekomen, gekookt : adv
gekscherend, gelaten, geleden, geleid, geleidelijk, gelet, gelijk, gelijktijdig, geluidswerend, gelukkig, gemakkelijk, gemakkelijker : adv
gemakshalve, gematigd, gemeten, gemiddeld, gemoedelijk, genadeloos, genageld, geniaal, genoeg, genoeglijk, genoegzaam, genomen : adv
genoteerd, gepoetst, geprikkeld, gepubliceerd, gerechtelijk, geregeld, gerekend, gericht, gerust, geschikt, geschild, geschokt : adv
gesigneerd, geslagen, gesproken, gestadig, gestart, gesteld, gestemd, gestudeerd, getekend, getiteld, getrouw, gevolg : adv
gevormd, gevraagd, gewaarschuwd, gewapend, geweldig, gewenst, gewerkt, geweven, gewikkeld, gewillig, gewond, gewoon : adv
gewoonlijk, gezamenlijk, gezegd, gezellig, gezeten, gezien, gezoend, gezond, gezwegen, giftig, gillend, ginds : adv
gisteravond, gisteren, gistermiddag, gistermorgen, glad, glazig, glimlachend, goddank, goed, goedemorgen, goedkoop, goh : adv
gooiend, graag, gratis, gretig, grijs, groen, grondig, groot, groots, grootst, grotelijks, grotendeels : adv
groter, gul, gunstig, ha, haarzuiver, haast, haastend, haastig, haha, hahahaha, half, hallo : adv
hals, halverwege, handelsverstorend, handmatig, hangende, hard, harder, hardhandig, hardlopend, hardnekkig, hardop, harerzijds : adv
hartstikke, hartstochtelijk, he, hecht, heden, heel, heelemaal, heelhuids, heen, heerlijk, heet, heilig : adv
helaas, helder, hele, helemaal, her, herhaaldelijk, herinnerend, het, heus, hevig, hey, hier : adv
hieraan, hierbij, hierdoor, hierin, hierlangs, hiermede, hiermee, hierna, hiernaast, hierom, hierop, hierover : adv
hiertegen, hiertoe, hieruit, hiervan, hiervoor, historisch, hoek, hoera, hoevaak, hoeveel, hoever, hoeverre : adv
hoger, honderd, honend, hoofdzakelijk, hoog, hoogst, hoogstens, hoor, hoorbaar, hopelijk, houdend, huilend : adv
huiswaarts, hulpeloos, hup, ieder, iets, ii, iii, ijlings, ijs, ijverig, illegaal, im : adv
immer, immers, in, inclusief, inderdaad, indertijd, indien, indirect, individueel, indoor, indrukwekkend, ineens : adv
informeel, ingebruik, inhoudelijk, inmiddels, innig, inplaats, integendeel, intelligent, intens, intensief, internationaal, intussen : adv
inwendig, ironisch, iv, ix, ja, jaarlijks, jammer, jaren, jarenlang, jawel, jazeker, jemig : adv
joh, jongens, jonger, journalistiek, jubelend, juichend, juist, juridisch, kakelbont, kalm, kalmer, kansloos : adv
keer, keihard, kennelijk, kennende, kerel, kernachtig, keurig, kijk, klaar, klein, kleinst, kletterend : adv
kleurloos, knap, ko, koelbloedig, koeltjes, kolossaal, kom, komende, kopje, koppend, kort, korter : adv
kortgeleden, kortom, kortst, kortweg, koste, kosteloos, koud, kouder, kritisch, kundig, kwadratisch, kwalitatief : adv
kwantitatief, kwetsbaar, laag, laat, laatst, laatste, lachend, lang, langdurig, langer, langs, languit : adv
langzaam, langzaamaan, langzamerhand, lastig, latend, later, leeg, lekker, lelijk, letterlijk, leuk, levend : adv
lichamelijk, licht, lief, liefst, lieve, liever, lijdzaam, linea, links, linksaf, live, logisch : adv
lokaal, lollig, lopend, los, losjes, louter, lovend, lui, luid, luidkeels, luidruchtig, lustig : adv
maandelijks, maandenlang, maar, maarliefst, maatschappelijk, machtig, makend, makkelijk, makkelijker, mal, mals, mama : adv
mars, massaal, materieel, maximaal, mede, medio, mee, meer, meermalen, meest, meestal, menselijk : adv
met, meteen, mevrouw, midden, mijn, mijnerzijds, milder, militair, min, minder, minstens, minzaam : adv
misschien, modieus, moe, moedeloos, moederziel, moedwillig, moeilijk, moeilijker, moeilijkst, moeiteloos, moeizaam, mogelijk : adv
mogelijke, momenteel, mondeling, monseigneur, mooi, mooier, mooist, morgen, morgenavond, morgenmiddag, muzikaal, naakt : adv
naar, naarstig, naartoe, nabij, nacht, nader, naderhand, nadien, nadrukkelijk, nagenoeg, namelijk, natuurlijk : adv
nauw, nauwelijks, nauwgezet, nauwkeurig, nauwlettend, nee, neen, neer, negatief, negatiever, nek, nerveus : adv
net, netjes, netwerk, ni, nie, niej, niettemin, nieuw, nieuwsgierig, nipt, nochtans, nodig : adv
nog, nogal, nogeens, nogmaals, noodgedwongen, noodzakelijk, noordwaarts, normaal, normaliter, nota, notabene, nou : adv
nu, nuchter, numeriek, nummer, o, och, of, officieel, offline, ofzo, ogenlijk, ogenschijnlijk : adv
ok, oke, om, omdat, omgekeerd, omhoog, omlaag, omstandig, on, onaangenaam, onaanvaardbaar, onaanzienlijk : adv
onaardig, onafgebroken, onafhankelijk, onafwendbaar, onafzienbaar, onbegrijpelijk, onbehoorlijk, onbevredigd, ondenkbaar, onder, onderaan, onderen : adv
onderhand, onderling, ondermeer, onderscheiden, ondersteund, ondertusschen, ondertussen, onderuit, onderweg, onderwijl, ondoorgrondelijk, ondoorzichtelijk : adv
oneerlijk, oneindig, ongebreideld, ongeduldig, ongekend, ongelezen, ongelooflijk, ongelukkige, ongeoorloofd, ongepast, ongerept, ongerust : adv
ongeschikt, ongeschonden, ongestoord, ongetwijfeld, ongevaarlijk, ongeveer, ongevraagd, ongewenst, ongunstig, onhandig, onhoudbaar, onjuist : adv
onlangs, online, onlosmakelijk, onmiddelijk, onmiddellijk, onmiskenbaar, onmogelijk, onnodig, onrustig, ons, onschuldig, onsymphatiek : adv
ontdaan, onterecht, ontleend, ontspannen, ontstellend, ontwijkend, ontzagwekkend, ontzettend, onverbrekelijk, onverhoopt, onvermijdelijk, onverschillig : adv
onverstandig, onverwacht, onverwachts, onvoldoende, onvoorstelbaar, onvrijwillig, onwennig, onwijs, onwillekeurig, onzorgvuldig, ook, oordeelkundig : adv
oorspronkelijk, op, opeens, open, openlijk, operatief, opgefrist, opgelucht, opgepast, opgestaan, opgetogen, opgewekt : adv
opgezegd, oplettend, opnieuw, oppervlakkig, oprecht, opvallend, opzettelijk, opzienbarend, opzij, ouder, ouderwets, oudsher : adv
over, overbodig, overdag, overdreven, overeenkomstig, overgenomen, overhaast, overheen, overigens, overmorgen, overrompelend, overstemmend : adv
overtraind, overtuigd, overtuigend, overvloedig, overwegend, overzichtelijk, pal, papa, pardon, paritair, pas, passief : adv
per, perfect, periodiek, permanent, persoonlijk, perzisch, picobello, pijlsnel, plaatselijk, plagerig, plezierig, plichtmatig : adv
plots, plotseling, pluizend, plukkend, politiek, politieke, populair, portugees, positief, postuum, povertjes, prachtig : adv
praktisch, pratend, precies, pretentieloos, prettig, prettiger, prima, primair, prinsheerlijk, prive, proefondervindelijk, professioneler : adv
psychisch, puik, puur, raadselachtig, raar, radicaal, rakelings, rancuneus, rap, rauw, recent, recentelijk : adv
recht, rechtdoor, rechts, rechtsaf, rechtser, rechtsomkeert, rechtstreeks, redelijk, reeds, reeel, regelmatig, reizende : adv
relatief, religieus, repressief, resoluut, rijk, ritmisch, rode, rond, rondom, ronduit, rood, royaal : adv
ruim, ruimschoots, ruiterlijk, rustig, samen, samendvattend, samenhangend, scenisch, scheef, scherp, schitterend, schriftelijk : adv
schril, schuin, sedertdien, seksueel, serieus, shit, simpelweg, sinds, sindsdien, sip, slaapdronken, slecht : adv
slechter, slechts, slegts, slissend, slordig, smakelijk, smal, smalend, smekend, snel, sneller, snuffelend : adv
sobertjes, sociaal, socialistisch, soepel, solo, soms, speciaal, specifiek, speculerend, spelend, speltechnisch, spits : adv
spoedig, spontaan, spoorloos, sprakeloos, spreekwoordelijk, stakkerig, standaard, stap, stapelmal, stapsgewijs, statig, steeds : adv
steil, stellig, stemmig, sterk, sterker, stervend, stevig, stiekum, stil, stilaan, stilletjes, stilzwijgend : adv
stom, stoned, strak, strakker, straks, streng, strenger, strikt, studerend, stuk, stylistisch, superieur : adv
supersnel, symbolisch, systematisch, taktisch, tamelijk, te, technisch, tegelijk, tegelijkertijd, tegen, tegenaan, tegendraads : adv
tegenin, tegenop, tegenover, tegenwoordig, telefonisch, teleurgesteld, telkenjare, telkens, teloor, temeer, temidden, ten : adv
tendentieus, tengevolge, tenminste, tenslotte, tenzij, ter, terdege, terecht, ternauwernood, terplaatse, terug, teruggetrokken : adv
terzijde, teveel, tevens, tevergeefs, tevoren, tevreden, tezamen, tezeer, thans, theologisch, thuis, tientallen : adv
tijdelijk, tijdig, tja, tjokvol, tjonge, toch, toe, toegestaan, toegevoegd, toen, toentertijd, toepasselijk : adv
toevallig, toevalligerwijs, toornig, top, tot, totaal, traag, traditiegetrouw, transparant, trapsgewijs, treurig, triest : adv
trots, trouwens, tussenbeide, tussendoor, tweemaal, typisch, uberhaupt, uh, uit, uitdrukkelijk, uiteen, uiteindelijk : adv
uitelkaar, uiteraard, uiterlijk, uitermate, uiterst, uitgaande, uitgebracht, uitgebreid, uitgedrukt, uitgesproken, uitgevaren, uitgezonderd : adv
uitsluitend, uitstekend, uitvoerig, uitwendig, uitzinnig, ultimo, unaniem, urenlang, vaag, vaak, vaker, vaktechnisch : adv
van, vanaaf, vanaf, vanavond, vanbinnen, vandaag, vandaan, vandaar, vandoor, vanmiddag, vanmorgen, vannacht : adv
vanochtend, vanouds, vanwaar, vanzelf, vanzelfsprekend, vast, vastberaden, veel, veelal, veelbelovend, veeleer, veelvuldig : adv
vele, velen, ver, verantwoord, verbaasd, verbijsterend, verboden, verdacht, verdedigend, verder, verdiend, verdomd : adv
verdomme, verdrietig, verdubbeld, vergaand, vergeefs, vergeleken, verheugd, verhuisd, verkeerd, verkwikt, verlangend, verlaten : adv
verlegen, verlicht, verliefd, vermeld, verminkt, vermoedelijk, vermoeid, vermoord, vernietigd, veroordeeld, verpakt, verplicht : adv
verrassend, verre, verrek, verreweg, verschrikkelijk, verschrikt, verschuldigd, verstandig, verstandiger, verstrekkender, vertaald, vertwijfeld : adv
veruit, vervelend, vervolgens, vervreemdend, verwacht, verwerkt, verwikkeld, verwonderd, verzorgd, vice, victorie, vierkant : adv
vii, vijftienjarige, virtuoos, visueel, vlak, vloeibaar, vloeiend, vloekend, vlot, vlug, vlugger, voila : adv
vol, voldoende, volgaarne, volgens, volkenrechtelijk, volkomen, volledig, volmaakt, volmondig, volop, volstrekt, voor : adv
vooraan, vooraf, voorafgaand, voorafgaande, vooral, vooralsnog, voorbehouden, voorbij, vooreerst, voorgoed, voorheen, voorlopig : adv
voornaam, voornamelijk, voornoemd, voorover, voort, voortaan, voortdurend, voortijdig, voortreffelijk, voorts, voortvarend, vooruit : adv
voorzeker, voorzichtig, voorzien, voren, vreemd, vreeselijk, vreselijk, vrezend, vriendelijk, vriendelijker, vrij, vrije : adv
vrijuit, vrijwel, vrijwillig, vrijwilliger, vrijzinnig, vroeg, vroeger, vruchteloos, waaraan, waarachtig, waardig, waardoor : adv
waarheen, waarin, waarlijk, waarmee, waarnaar, waaromtrent, waarop, waarover, waarschijnlijk, waartegen, waaruit, waarvan : adv
waarvoor, wanhopig, wanner, wannneer, want, wantrouwig, warm, warmpjes, wat, wateriger, wederom, weer : adv
weg, weggegooid, weinig, wekelijks, wel, welaan, welbewust, weleens, weleer, welgeteld, welhaast, weliswaar : adv
wellicht, welnu, wensen, werkelijk, werkloos, west, westers, westwaarts, wetenschappelijk, wezenloos, wijzer, wild : adv
winnend, wit, wonderlijk, woordeloos, wreed, xi, xii, xiii, ydel, zacht, zachter, zachtjes : adv
zeer, zeg, zeker, zelden, zeldener, zelf, zelfs, zelfstandig, zelfverzekerder, zelve, zenuwachtig, zesmaal : adv
zichtbaar, ziek, zieker, ziende, zienderogen, zij, zijdelings, zijnde, zijns, zingend, zinvol, zo : adv
zoal, zoals, zodanig, zodoende, zoekend, zoeven, zogenaamd, zogezegd, zojuist, zolang, zomaar, zonde : adv
zonnig, zonodig, zoo, zooveel, zorgvuldig, zostraks, zoveel, zover, zowaar, zowat, zozeer, zuinig : adv
zuiver, zwaar, zwak, zwart, zwemmend : adv
alhoewel, als, behalve, dat, en, evenals, evenwel, in, indien, laat, maar, namelijk : adv/adv<body>
van, waar, wanneer, zij, zo, zoals : adv/adv<body>
beneden, bij, boven, met, na, naar, onder, op, sedert, sinds, tot, van : adv/adv<pobj>
vanaf, voor : adv/adv<pobj>
als, dan : adv/adv<than>
aan, bij, daartegenin, eraan, erachter, erop, ervan, ervoor, hierin, hieruit, mee, naar : adv/cp<pobj>
ongeacht, onverschillig, op, over, tegenin, van, vanaf, voor : adv/cp<pobj>
als, dan : adv/cp<than>
als, behalve, behoudens, dat, evenals, in, namelijk, te, zij, zo, zoals, zooals : adv/np<body>
zover : adv/np<body>
a, aan, achter, achterop, al, aldus, als, beneden, bij, binnen, blijkens, boven : adv/np<pobj>
bovenop, buiten, conform, dank, dankzij, dicht, dmv, door, gedurende, getuige, gezien, halverwege : adv/np<pobj>
in, inplaats, inzake, jegens, krachtens, langs, met, middels, na, naar, naast, nabij : adv/np<pobj>
namens, of, om, omstreeks, omtrent, omwille, ondanks, onder, onderaan, onderin, op, over : adv/np<pobj>
per, plus, qua, richting, rond, rondom, sedert, sinds, te, tegen, tegenover, temidden : adv/np<pobj>
ten, tengevolge, ter, terwille, tijdens, tot, tov, tusschen, tussen, uit, van, vanachter : adv/np<pobj>
vanaf, vanuit, vanwege, via, vlakbij, vol, volgens, voor, voorbij, wat, wegens : adv/np<pobj>
als, dan : adv/np<than>
boven, naar, over, voor : adv/prt<prt>
van : adv/s[imp]<body>
van : adv/s[main]<body>
van : adv/s[q]<body>
naar, zo : adv/s[sub]<body>
als, dan, dat, of : adv/s[sub]<than>
als, naar, van : adv/vp[inf]<body>
achter, bij, met, na, op, tot, uit, voor : adv/vp[inf]<pobj>
dan : adv/vp[inf]<than>
aan, erin, erover, ervoor, in, naar, om, over, tegenover, voor : adv/vp[om]<pobj>
als, dan : adv/vp[om]<than>
zoals : adv/vp[pt]<body>
dan : adv/vp[pt]<than>
aan, erin, erover, ertoe, ervan, ervoor, in, met, om, op, toe, van : adv/vp[te]<pobj>
vanuit, voor : adv/vp[te]<pobj>
dan : adv/vp[te]<than>
hoe, leuker, moeilijker, ouder : advcl/(s[sub]^ap[pred])<wh>
die, hetgeen, wat, wie : advcl/(s[sub]^np)<wh>
waarmee, wat, wie : advcl/adv<wh>
naast, namelijk, zoals : advcl/cp<body>
waar : advcl/cp<wh>
als : advcl/s[main]<body>
al, als : advcl/s[q]<body>
al, as, daar, dat, dattie, eer, hoezeer, na, naar, naarmate, nu, of : advcl/s[sub]<body>
om, schoon, sedert, sinds, telkens, tot, voor, voorzover, zo, zooals, zoodat, zoolang : advcl/s[sub]<body>
hoe, langer, tengevolge, waar, waarbij, waardoor, waarmee, waarna, waarom, waarop, waartoe, waarvan : advcl/s[sub]<wh>
als, behalve : advcl/vp[om]<body>
als, alvorens, door, in, inplaats, met, na, teneinde, zoals : advcl/vp[te]<body>
aaiende, aanbevolen, aandoend, aandoende, aaneengesloten, aangeboden, aangeboren, aangebracht, aangedreven, aangeduide, aangehouden, aangekomen : ap[attr]
aangekondigde, aangeleerd, aangename, aangenomen, aangepaste, aangesloten, aangetast, aangetekende, aangetrokken, aangewezen, aangrenzende, aankomende : ap[attr]
aansluitende, aanstaande, aantrekkelijk, aantrekkelijke, aantrekkelijker, aantrekkende, aanvaardbare, aanvaarde, aanvallend, aanvankelijk, aanvankelijke, aanvullende : ap[attr]
aanwezige, aanwijsbare, aanzienlijk, aanzienlijke, aanzwellend, aardig, aardige, aarzelend, abrupt, absolute, absoluuts, academisch : ap[attr]
academische, acceptabele, accurate, acht, achtduizend, achtendertig, achtentwintig, achterbakse, achterdochtige, achtereenvolgende, achtergebleven, achterhaalde : ap[attr]
achterliggende, achterste, achteruitrijdende, achterwaartse, achthonderd, achthondernegenenvijftigduizendvierhonderddrieendertigste, achtjarige, achtste, achttien, achttiende, achttienjarige, actief : ap[attr]
actieve, actievoerende, actueel, actuele, ademende, administratief, administratieve, adspirant, adviserend, afdoend, afdoende, afgebakend : ap[attr]
afgebrand, afgehakte, afgekeurde, afgeladen, afgelegd, afgelopen, afgemeten, afgerond, afgescheiden, afgesloten, afgesprongen, afgestemde : ap[attr]
afgestudeerde, afgetreden, afgewerkte, afgewisseld, afgezaagde, afgezet, afgezette, afkerig, afkerige, afkomstig, afkomstige, afnemende : ap[attr]
afrikaans, afrikaanse, afschuwelijke, afstompende, afwachtende, afwezige, afwijkend, afwijkende, afzienbare, afzijdige, afzonderlijk, afzonderlijke : ap[attr]
agrarische, aidsremmend, aktiefste, albanese, alcoholhoudende, alcoholische, algehele, algemeen, algemene, alkmaarse, alleen, aller : ap[attr]
alleraangenaamst, allergrootste, allerhande, allerhardnekkigst, allerhardste, allerlaatste, allerlei, allerliefste, alleropmerkelijkst, almachtig, aloude, alternatief : ap[attr]
alternatieve, amateur, ambitieuze, ambtelijke, amerikaans, amerikaanse, amersfoortse, ampel, ampele, amstelveense, amsterdamse, analyseerbare : ap[attr]
ander, andere, anderen, anderhalf, anderhalfjarige, anderhalve, anders, anglicaanse, angolese, anoniem, anonieme, antieke : ap[attr]
antiquarische, antisemitische, apart, aparte, apeldoornse, apple, apriorische, apulische, arabisch, arabische, arbitrale, argeloze : ap[attr]
argentijnse, arm, arme, armelijke, armoedige, arnhemse, aromatische, arrogante, artistieke, asser, astronomische, atheense : ap[attr]
atlantischen, attractieve, attractiever, australische, automatisch, automatische, autonoom, autoritair, autoritaire, avondvullende, avontuurlijk, azeotroop : ap[attr]
aziatische, azteekse, baanbrekende, bacteriologische, baltische, bange, bargoense, barre, basisch, bebost, bedaard, bedeesde : ap[attr]
bedekte, bedenkelijke, bedoeld, bedoelde, bedolven, bedorven, bedreigde, bedreven, bedriegelijke, bedrukte, beeldend, beeldende : ap[attr]
beestachtige, befaamd, befaamde, begaafde, begane, begeerde, begeerlijker, beginnende, begonnen, begrijpelijke, begrijpende, begrote : ap[attr]
behaald, behaalde, behaarde, behoorlijke, behorend, behorende, beide, beierse, beige, beijerlandse, bejaarde, bejubelde : ap[attr]
bekeken, bekend, bekende, bekendste, beknopte, bekroonde, bekwame, belachelijke, belanghebbende, belangrijk, belangrijke, belangrijker : ap[attr]
belangrijkste, belast, belastingvrije, beledigende, beleefde, belegd, belegerde, beleidsvoerende, belgisch, belgische, beloofde, bemiddelde : ap[attr]
bemind, benadeelde, benarde, benauwde, benauwende, bengalese, benodigde, benoemde, beoogde, bepaald, bepaalde, beperkte : ap[attr]
bepleisterde, beproefde, bereikte, berekende, berlijnse, beroemd, beroemde, beroemdste, berucht, beruchte, beschaafde, beschadigd : ap[attr]
beschadigde, bescheiden, beschermd, beschermde, beschermende, beschikbare, beschreven, beschuldigd, beslagen, beslissende, besloten, bespeeld : ap[attr]
best, bestaand, bestaande, bestand, beste, besteedbare, bestemd, bestrijdende, bestrooide, bestuurd, bestuurde, bestuurlijke : ap[attr]
betaald, betaalde, betegeld, beter, betere, beters, beteuterde, betonnen, betreffende, betreurenswaardige, betrokken, betrouwbaar : ap[attr]
bevattende, bevederd, beveiligd, beveiligde, beverwijkse, bevestigde, bevoegde, bevolen, bevredigende, bevriende, bevrijde, bevroren : ap[attr]
bewaakt, bewegelijk, bewerkstelligd, bewogen, bewuste, bezet, bezette, bezettende, beziene, bezochte, bezoekende, bezorgde : ap[attr]
bibberend, bibliografische, bijbehorende, bijbelse, bijgeleverde, bijgewerkt, bijgewerkte, bijkomende, bijna, bijpassende, bijwoordelijke, bijzonder : ap[attr]
bijzondere, bijzonders, bikkelharde, bilaterale, binnenkomende, binnenlandse, binnenste, biologisch, biologische, bitter, bittere, bizarre : ap[attr]
bizonder, bladerlooze, bladetende, blanco, blauw, blauwe, blauwgrauwe, blauwige, bleke, blijde, blijvende, blind : ap[attr]
blinde, blinden, blinkende, bloedige, bloeiende, bloemendaalse, blonde, bloot, bloote, blote, boeddhistische, boeiende : ap[attr]
bol, bolle, bollen, bolsjewistische, bonkige, bontbedrukte, bonte, boosaardige, bosloze, bosnische, bossche, bouwkundig : ap[attr]
bouwkundige, bovengenoemde, bovengrondse, bovennatuurlijke, bovenste, boze, braakliggende, brabantse, brandend, brandende, brave, braziliaanse : ap[attr]
bredase, brede, breder, bredere, breed, breede, breeden, bretonse, briljant, briljante, brits, britse : ap[attr]
broederlijk, brokkelig, bronzen, brouwershavense, bruikbare, bruin, bruine, brunssumse, brusselse, brutale, bruto, budgettaire : ap[attr]
buitenechtelijk, buitengewone, buitengewoon, buitenlands, buitenlandse, buitenparlementaire, buitenste, buitenuniversitaire, bureaucratische, burgerlijke, canadese, cartesisch : ap[attr]
catalaanse, catalaanssprekende, centrale, centralistische, chaotische, charitatief, chemisch, chemische, chileense, chineesrussische, chinese, chique : ap[attr]
christelijke, chronisch, chronische, cirkelvormig, cirkelvormige, civiele, collectief, collectieve, colombiaanse, comfortabele, commercieel, commerciele : ap[attr]
communistische, compacte, competente, compleet, complementair, complete, complexe, concrete, concurrerend, confederale, confessionele, conservatief : ap[attr]
conservatieve, constante, constructief, constructieve, consulaire, continentale, contractuele, controversiele, conventionele, converteerbare, cooperatieve, correct : ap[attr]
correcte, creatief, creatieve, criminele, cruciale, cubaanse, cultureel, culturele, cypriotische, cyrillisch, dagelijks, dagelijkse : ap[attr]
dansende, dappere, daterende, daverend, decoratieve, deense, defecte, definitief, definitieve, deftige, democratisch, democratische : ap[attr]
denkbare, denkbeeldige, derde, dergelijk, dergelijke, dergelijks, dertien, dertiende, dertig, dertiger, desastreuze, desbetreffende : ap[attr]
deskundige, destructieve, dezelfde, diagonale, diakonaal, dichtbeboste, dichtbevolkte, dichte, dichtgevroren, dichtsbijzijnde, dichtstbijzijnde, didaktische : ap[attr]
dienende, dienstdoend, dienstplichtige, diep, diepe, diepere, diepgaand, diepgevoelige, diepgevroren, diepingrijpende, diepste, diepzinnigs : ap[attr]
dierbaar, diezelfde, digitale, dik, dikke, dikken, dikkere, dikste, diplomatieke, direct, directe, dirigistische : ap[attr]
ditzelfde, diverse, doctoraal, documentair, dodelijke, doelmatig, doelpuntrijk, doeltreffende, doende, dof, dolle, dom : ap[attr]
domme, donderend, donker, donkerblauw, donkerblond, donkerbruin, donkerbruine, donkere, donkeren, donkergroene, doodlopende, doodse : ap[attr]
doodstille, dooie, doorgaande, doorgebroken, doorgewinterde, doorlopende, doorslaggevend, doorslaggevende, doorsnee, doorwrocht, dorstige, draadloos : ap[attr]
draadloze, draaiende, dragende, dramatische, drassige, drastische, dreigend, drentse, dreunende, drie, drieduizend, drieen : ap[attr]
driehoofdige, driejaarlijkse, driejarige, drievoudige, driftige, drijvende, dringende, droevig, droge, dronken, drooggekookte, drukbezochte : ap[attr]
drukke, drukste, dubbeldeks, dubbele, dubieuze, duidelijke, duistere, duits, duitsche, duitse, duizend, duldende : ap[attr]
dun, dunne, dunste, dure, durend, durende, duur, duurste, duurzame, dwalende, echt, echte : ap[attr]
ecologische, economisch, economische, een, eene, eenen, eenige, eenjarige, eenmalige, eenstemmig, eenvoudig, eenvoudige : ap[attr]
eenvoudigste, eenzame, eenzelfde, eenzijdige, eerder, eerdere, eerste, eervolle, eerzuchtige, eeuwenlange, eeuwenoude, eeuwige : ap[attr]
efficienter, egyptische, eigen, eigenaardige, eigengemaakte, eigenlijke, eikenhouten, eilander, eindeloos, eindeloze, eindhovense, electorale : ap[attr]
electrische, electronische, elegante, elektrisch, elektrische, elementaire, elf, ellendige, elliptische, embryonale, emmeloordse, emmer : ap[attr]
emotieloze, emotionele, ene, energieke, eng, engelachtig, engelse, enig, enige, enkel, enkele, enkelsporige : ap[attr]
enkelvoudig, enorm, enorme, enschedese, enthousiaste, epidemische, erfelijke, erg, ergste, erkende, ernstig, ernstige : ap[attr]
ervaren, essentieel, essentiele, etende, ethische, etnische, ettelijke, europees, europese, europesee, even, evenoude : ap[attr]
evenredige, eventueel, eventuele, evenveel, evenwichtige, exacte, exclusief, exclusieve, expansieve, experimenteel, experimentele, expliciet : ap[attr]
explosieve, extatisch, extatische, extern, externe, extra, extreme, fabelachtige, faire, fameuze, fanatieke, fancy : ap[attr]
fantasierijk, fantastische, fascistische, fatale, fatsoenlijk, fatsoenlijke, favoriet, favoriete, federale, federatieve, feestelijke, feitelijke : ap[attr]
felbetwiste, felle, felrode, fijn, fijne, fijngesneden, fikse, filippijnse, financiele, finse, fiscale, fit : ap[attr]
flauw, flauwe, flegmatisch, flexibel, flink, flinke, flitsende, flo, foetale, folkloristische, forfaitaire, formele : ap[attr]
formidabele, forse, fout, foutief, fraai, fraaie, fractioneel, franciscaanse, franse, frappant, friese, frisse : ap[attr]
frontale, frygische, functionele, fundamentele, fungerend, fylogenetische, gaande, ganse, gapende, gasterende, gaullistische, geaasd : ap[attr]
geaccidenteerd, geacht, geachte, geallieerde, geanimeerd, geanimeerde, gearriveerde, gebaarde, gebakken, gebalde, gebalsemd, gebaseerd : ap[attr]
gebiesde, geblesseerd, geblesseerde, geblindeerde, geblokkeerde, geboekt, gebonden, geborduurde, geboren, gebouwd, gebouwde, gebrachte : ap[attr]
gebreid, gebrekkige, gebroken, gebruikelijke, gebruikte, gecastreerde, geclassificeerde, gecombineerde, gecompliceerde, geconcentreerde, geconserveerd, geconstrueerde : ap[attr]
gecultiveerd, gedaan, gedane, gedecideerde, gedeelde, gedeeltelijke, gedegen, gedegenereerd, gedegradeerde, gedekt, gedeputeerde, gedeshumaniseerde : ap[attr]
gedessineerde, gedetailleerde, gedetineerd, gedisciplineerde, gedode, gedraaide, gedreven, gedroogde, geduchte, gedupeerde, gedurfde, gedwongen : ap[attr]
geel, geergerde, geestelijk, geestelijke, geestige, geestverruimende, geexposeerde, gefabriceerde, gefinancierd, gefluisterde, gegane, gegarandeerd : ap[attr]
gegiste, gegooide, gegrepen, gehaaider, gehaaidere, gehaalde, gehanteerd, gehanteerde, geheel, geheelen, geheim, geheime : ap[attr]
geheimzinnig, gehele, geheten, gehoopte, gehoorde, gehouden, gehuwde, geillustreerd, geillustreerde, geinspireerd, geinstitutionaliseerde, geintegreerd : ap[attr]
geinteresseerde, geironiseerde, gek, gekaapt, gekantelde, gekke, gekleed, gekleurd, gekleurde, gekneusde, geknield, gekoeld : ap[attr]
gekookte, gekoppeld, gekozen, geks, gekwalificeerde, geladen, gelaten, geldende, gelderse, geldige, gele, geleden : ap[attr]
geleerd, geleerde, gelegen, gelegerde, geleid, geleide, geleidelijke, geleverde, gelezen, gelieerde, geliefde, geliefkoosde : ap[attr]
gelige, gelijk, gelijke, gelijknamige, gelijkopgaande, gelijkvloerse, gelijkwaardige, gelukte, gemaakt, gemaakte, gemachtigden, gemakkelijke : ap[attr]
gemalen, gemarineerd, gematigde, gemeene, gemeenschappelijk, gemeenschappelijke, gemeenschappelijks, gemeentelijk, gemeentelijke, gemengdbloedige, gemeten, gemeubileerde : ap[attr]
gemiddeld, gemiddelde, gemiste, gemonteerde, genaamd, genationaliseerde, geneeskrachtige, geneeskundig, geneeskundige, geniale, genoemd, genoemde : ap[attr]
genomen, geocentrisch, geografische, geologische, geometrische, geoogst, geopend, geopende, geordend, georganiseerde, georienteerde, geparkeerde : ap[attr]
geperste, geplaatst, geplaatste, geplande, gepoetste, gepolijst, gepraat, geprepareerde, gepresenteerde, geprezen, geproduceerd, geproduceerde : ap[attr]
gepromoveerd, gepromoveerde, gepubliceerd, gepubliceerde, geraakte, gerealiseerd, gerechtelijk, gerechtelijke, gerechtvaardigde, geredoubleerd, gereformeerde, geregisseerde : ap[attr]
geregistreerde, gerelateerde, geremde, gereserveerde, geriatrische, gericht, gerichte, gering, geringe, germaanse, geroosterd, geruime : ap[attr]
gerust, geruststellende, geschaafde, geschatte, geschikste, geschikte, geschilderd, geschokte, geschoolde, geschreven, gescoord, geslaagde : ap[attr]
geslagen, geslepen, gesloten, gesmede, gesneden, gespannen, gespecialiseerde, gespeeld, gespeelde, gespierde, gesproken, gestarte : ap[attr]
gestegen, gestelde, gesteunde, gestolen, gestookte, gestoord, gestoorde, gestorte, gestrand, gestrande, gesubsidieerd, gesubsidieerde : ap[attr]
gesuggereerd, getalenteerd, getaxeerde, geteerde, getimmerd, getiteld, getogen, getoonde, getrainde, getreden, getroffen, getrokken : ap[attr]
getrouwde, getructe, geuitte, gevaarlijk, gevaarlijke, gevaarvolle, gevangen, gevarieerde, geverbaliseerde, gevestigde, gevluchte, gevoegd : ap[attr]
gevoelig, gevoelige, gevoerd, gevoerde, gevolgd, gevonden, gevorderd, gevormd, gevormde, gevraagde, gevreesde, gevuld : ap[attr]
gevulde, gewaagde, gewaardeerd, gewapend, gewapende, gewekte, gewelddadige, geweldig, geweldigde, geweldige, gewenste, gewervelde : ap[attr]
gewestelijk, gewestelijke, gewichtige, gewichtiger, gewiekste, gewijd, gewillig, gewogen, gewone, gewoon, gezamenlijk, gezamenlijke : ap[attr]
gezeild, gezellige, gezond, gezonde, gezworen, giechelende, giftig, giftige, gladde, gladgeschoren, gladharige, glanzende : ap[attr]
glashelder, glinsterend, globaal, glorieuze, glundere, goddelijke, godsdienstige, godverdomde, goed, goedaardige, goedbedoelende, goede : ap[attr]
goedgeklede, goedkoop, goedkope, goedkopere, goeds, goedwillende, goeie, gouden, goudgele, goudse, graaiende, grafische : ap[attr]
grandioos, grandioze, gratis, griekse, griezeliger, grijze, grijzende, grillige, groeiende, groen, groene, groenige : ap[attr]
grondige, grondwettelijke, groninger, groningse, groot, groote, grootneuzige, groots, grootscheeps, grootscheepse, grootst, grootste : ap[attr]
grote, groter, grotere, grove, gruisvormige, gruwelijke, gunstig, gunstige, gunstiger, gunstigste, haags, haagsch : ap[attr]
haagse, haalbare, haarlemse, haastende, haastige, haatdragender, haitiaanse, half, halfautomatisch, halfjaarlijkse, halflange, halfverharde : ap[attr]
hallucinerende, halsstarrige, halve, hamburgse, handelsverstorendere, hangende, hard, harde, harder, hardnekkige, harense, harmonische : ap[attr]
hartelijk, hartelijke, harteloze, hartverscheurende, hebreeuwse, hechte, hedendaagse, heel, heele, heelkundige, heengebroken, heerlense : ap[attr]
heerlijk, heerlijke, heftige, hegeliaanse, heilig, heilige, heilloze, helder, heldere, helderse, hele, helmondse : ap[attr]
helpende, helse, hemofiele, hengelose, herderlijke, herleefde, hete, heterogene, hetzelfde, hevig, hevige, hilarisch : ap[attr]
hinderlijke, historisch, historische, hitsige, hobbelige, hoekige, hoeveel, hoeveelste, hoge, hoger, hogere, holenbroedende : ap[attr]
hollandse, holle, homogene, honderd, honderdduizend, honende, hongaarse, hongerige, hongkongse, hoofdstedelijke, hoog, hooge : ap[attr]
hooggeplaatste, hooggewaardeerde, hoogste, hoopvol, hopeloze, horizontale, houdend, houten, huidige, huilende, huishoudelijke, humane : ap[attr]
humanistisch, humanistische, humanitaire, humbeekse, hydrologische, hydropneumatische, hysterische, ideale, ideele, ideologisch, ierse, ijslandse : ap[attr]
ijverig, ijverige, ijzeren, ijzersterke, illegale, illustere, immateriele, immense, immobiele, imperialistische, incluis, inclusief : ap[attr]
indiaans, indiase, indische, individueel, individuele, indonesische, indringende, indrukwekkende, industriele, informatieve, informeel, informele : ap[attr]
ingebrachte, ingedeeld, ingediend, ingediende, ingekorte, ingelaste, ingelopen, ingerichte, ingeschoten, ingeslagen, ingespeelde, ingesteld : ap[attr]
ingestelde, ingevoegde, ingevoerde, ingezonden, ingrijpende, ingrijpendste, inheemse, initiele, inleidend, innerlijk, innig, inspannende : ap[attr]
integere, integrale, intellectueel, intellectuele, intelligent, intelligente, intensief, intensieve, interessant, interessante, intern, internationaal : ap[attr]
internationale, interne, internet, interuniversitaire, intieme, invloedrijke, inwendig, inwendige, iraakse, iraans, irrationele, islamitische : ap[attr]
israelische, italiaans, italiaanse, ivoren, jaarlijks, jaarlijkse, jagende, japans, japanse, jarenlang, jeugdig, jeugdige : ap[attr]
joegoslavische, jong, jonge, jongensachtige, jongere, jongste, jongstleden, joodse, journalistieke, joviale, joyeuze, juist : ap[attr]
juiste, junior, junioren, juridisch, juridische, kaalhoofdige, kaapverdische, kabylische, kale, kansloze, kapitalistisch, kapitalistische : ap[attr]
kapotte, karakteristieke, kartonnen, katholiek, katholieke, keiharde, keizerlijke, kenschetsende, kenyaanse, kerkelijk, kerkelijke, kerkordelijke : ap[attr]
kersverse, keurig, kiesgerechtigde, kille, kinderlijke, klakkeloos, klare, klassieke, klassiekerige, klassikale, klauwloze, klein : ap[attr]
kleine, kleiner, kleinere, kleingeestige, kleingemaakte, kleinste, kleurrijke, kleverige, klinisch, klinische, klinkende, kloekste : ap[attr]
knallende, knap, knuppelende, knusse, koelbloedige, koele, koerdische, koloniale, kolossale, komend, komende, komische : ap[attr]
koninklijk, koninklijke, koperen, koreaanse, kort, korte, kortere, kortste, kosmische, kostbaar, kostbare, kostelijke : ap[attr]
kostendekkende, koud, koude, kraaiende, krachtig, krachtige, krankzinnige, krappe, krasse, krijgshaftige, kritisch, kritische : ap[attr]
kroatische, kruiend, kubieke, kubusachtige, kubusvormige, kuitlange, kunststof, kunszinnige, kwaads, kwade, kwalijke, kwaliteitsvol : ap[attr]
kwikhoudende, laag, laagste, laaiende, laaste, laat, laatste, labiele, lachwekkende, lage, lagere, lakonieke : ap[attr]
landelijk, landelijke, lang, lange, langer, langere, langharig, langharige, langste, langzaam, langzame, laotiaanse : ap[attr]
larense, lastige, late, latente, later, latere, latijnse, lauw, leefbare, leege, leergierig, leesbare : ap[attr]
leeuwarder, lege, legendarische, legitieme, leidende, leidse, lekker, lekkere, lekkers, lekkerste, lelijke, lepelend : ap[attr]
leren, letterkundige, letterlijk, letterlijke, leuk, leuke, leukere, leuningloze, levend, levende, levensbeschouwelijke, levenslange : ap[attr]
libanese, liberaal, liberale, liberaler, lichamelijk, lichamelijke, licht, lichtblauwe, lichte, lichtgevend, lichtgroen, lieve : ap[attr]
liggende, lijdende, lijnrechte, limburgse, linke, links, linkse, linkshandige, linkshandigere, literair, literaire, live : ap[attr]
loeiende, logerende, logge, logisch, logische, logistieke, lokaal, lokale, londens, londense, loonpolitieke, loos : ap[attr]
lopend, lopende, los, louche, louter, luchtigs, luchtverontreinigende, ludiek, luid, luidruchtig, luidruchtige, luikse : ap[attr]
luisterrijke, luttele, luxemburgse, luxueuze, maandelijkse, maastrichtse, maatschappelijk, maatschappelijke, machtige, machtigste, magnetische, magnetiseerbaar : ap[attr]
magnifieke, mala, malle, manlijke, mannabrengende, mannelijke, mantsjoerijnse, maoistische, maritieme, markante, marmeren, marokkaanse : ap[attr]
marseillaanse, massale, materiele, matglazen, matig, matige, maximaal, maximum, medegedeelde, medicinale, medisch, medische : ap[attr]
meedogenloos, meegedragen, meegekomen, meer, meerdere, meerjarige, meerstemmige, meervoudig, meest, meeste, meewerkend, melkzuuraanmakende : ap[attr]
memorabele, menselijk, menselijke, menslievende, mensonterende, meppeler, merkwaardige, merovingische, messiaanse, metalen, metende, metropole : ap[attr]
mexicaanse, middelbaar, middelbare, middelburgse, middeleeuwse, milanese, mild, milde, militair, militaire, mindblowende, minder : ap[attr]
mindere, minimaal, minimale, ministeriele, minst, minste, misleidende, mislukte, mobiel, mobiele, modern, moderne : ap[attr]
modernste, modieus, modieuze, moe, moedige, moeilijk, moeilijke, moeizaam, moeizame, mogelijk, mogelijke, mondaine : ap[attr]
mondeling, mondelinge, monetaire, monotheistische, mooi, mooie, mooiere, mooiers, moois, mooiste, moordende, moreel : ap[attr]
morele, mouwloze, mozambiquaanse, multifunctionele, muziekdramatische, muzikaal, muzikale, naakte, naargeestig, naaste, nabije, nabijgelegen : ap[attr]
naburige, nachtelijk, nachtelijke, nadelig, nadelige, nader, nadere, naderende, naoorlogs, naoorlogse, nare, nationaal : ap[attr]
nationale, natte, natuurlijk, natuurlijke, natuurwetenschappelijke, nautische, nauw, nauwen, nauwgezet, nauwsluitend, nederlands, nederlandse : ap[attr]
nederlandstalige, neerploffende, negatief, negatieve, negen, negenentwintigjarige, negentien, negentiende, negentig, neigende, nemende, nerveuze : ap[attr]
netelige, neteligste, nette, nettobetalende, nietige, nietswaardige, nietszeggende, nieuw, nieuwe, nieuws, nieuwsgierige, nieuwste : ap[attr]
nigeriaanse, nijmeegse, nijpende, nodige, noemende, noodgedwongen, noodzakeelijke, noodzakelijke, noordelijk, noordelijke, noordelijker, noordelijkste : ap[attr]
noordeuropese, noordhollandse, noordierse, noordse, noordvietnamese, noordwijkse, noorse, normaal, normale, notariele, nuchtere, nucleair : ap[attr]
nucleaire, nummer, nutte, nuttige, nuttiger, obsessionele, offensief, officele, officieel, officiele, officieuze, ogenschijnlijk : ap[attr]
olympisch, olympische, om, omgeven, omgevende, omhoogrijzende, omklapbaar, omringd, omringend, omringende, omschrijfbare, omstreden : ap[attr]
omvangrijke, omvergereden, onaangename, onaanvaardbare, onafhankelijk, onafhankelijke, onafscheidelijk, onafscheidelijke, onbaatzuchtige, onbedwingbare, onbegrijpelijke, onbegrijpelijks : ap[attr]
onbekend, onbekende, onbekwame, onbenullige, onbepaalde, onbestaanbare, onbestrafte, onbetwiste, onbevoegd, onbevoegde, onbreekbaar, ondemocratische : ap[attr]
onderaardse, onderbroken, onderdrukte, ondergaande, ondergrondse, onderhavig, onderliggende, onderling, onderlinge, ondernomen, onderstaand, onderste : ap[attr]
ondersteunde, ondertekend, ondervraagde, ondeskundige, ondeugdelijk, ondoorgrondelijk, ondoorgrondelijke, ondoorzichtelijke, onduidelijke, oneerbare, onevenwichtige, ongecompliceerd : ap[attr]
ongedekte, ongedocumenteerde, ongeevenaarde, ongehuwde, ongekend, ongelooflijke, ongelukkige, ongenaakbare, ongeneeslijke, ongenode, ongeoorloofde, ongeopend : ap[attr]
ongeruste, ongeschikt, ongewenste, ongewild, ongewone, ongezuurd, ongrijpbare, ongunstig, ongunstige, onhandige, onheilspellende, onherstelbare : ap[attr]
onhoudbare, onjuiste, onleesbare, online, onmetelijke, onmisbaar, onmogelijk, onnodige, onnuttig, onomstotelijke, onontgonnen, onoordeelkundig : ap[attr]
onopgeloste, onopvallend, onprettig, onrechtmatige, onrechtvaardige, onregelmatige, onreglementaire, onrendabele, onroerend, onrustig, onrustverwekkende, onschuldig : ap[attr]
onschuldige, onsmakelijk, onsterfelijke, onstuitbare, onsymphathieke, onsymphatieke, ontactisch, ontbrekende, ontdekt, ontleend, ontplofte, ontroerende : ap[attr]
ontslagen, ontvangen, ontwapenends, ontwikkeld, ontworpen, ontwrichtende, onverdraagzame, onvergetelijke, onverkwikkelijk, onvermijdelijk, onverschaalde, onverslaanbaar : ap[attr]
onverstaanbare, onvertogen, onvervalst, onverwachte, onverzettelijke, onvoldoende, onvolledige, onvoorziene, onzedelijke, onzekere, oorsponkelijke, oorspronkelijke : ap[attr]
oostduitse, oostelijk, oostelijke, oostenrijkse, oosteuropese, opeenvolgende, open, openbaar, openbare, openstaande, openvallende, opererend : ap[attr]
opererende, opgebouwd, opgebouwde, opgedaan, opgedane, opgedrongen, opgegeven, opgegroeide, opgekropte, opgelegde, opgelopen, opgenomen : ap[attr]
opgeplakte, opgerichte, opgeschroefde, opgeslagen, opgesteld, opgestelde, opgetrokken, opgevulde, opgewekte, opgezette, opgroeiende, opkomende : ap[attr]
oplosbare, opmerkelijke, opportunistische, opstaande, opstandige, optimale, optimistische, optische, optredende, opvallend, opvallende, opvoedkundige : ap[attr]
opwekkende, opwindende, opzienbarende, oranje, ordinaire, organisatorische, organische, orgineel, orienterend, origineelste, originele, orthodoxe : ap[attr]
oubollige, oud, oudchristelijke, oude, ouder, oudere, ouderen, ouderlijk, ouderlijke, ouderwets, ouderwetse, oudheidkundig : ap[attr]
oudnoorse, oudste, ouwe, ovale, overbevolkte, overbodig, overbruggende, overdekte, overdonderde, overdreven, overeengekomen, overeindstaande : ap[attr]
overgebleven, overgenomen, overgrote, overheersende, overige, overijsselse, overkoepelende, overleden, overmatig, overrompelend, overrompelende, overtollige : ap[attr]
overtuigd, overtuigende, oververzadigde, overweldigend, overweldigende, overwinnende, overzeese, overzichtelijke, paarse, pakistaanse, palestijnse, parijse : ap[attr]
parlementair, parlementaire, particuliere, partijloze, partijpolitiek, pasopgerichte, passend, passende, pastoraal, pastorale, pauselijke, pedagogische : ap[attr]
peervormig, pensioengerechtigde, percentuele, perfecte, perimeter, periodieke, permanente, persoonlijk, persoonlijke, persoonsgebonden, peruaanse, pessimistische : ap[attr]
pijnlijke, pittige, pittoreske, plaatselijk, plaatselijke, plaatsvervangend, planologisch, plantaardige, plantkundige, plastic, plastisch, plastische : ap[attr]
platenkopend, platgereden, platonische, platte, platvloerse, playbackende, plechtige, plenaire, pliniaanse, plotseling, plotselinge, politicologische : ap[attr]
politiek, politieke, polyester, pompeuze, pontificale, poolse, populair, populaire, portugese, positief, positieve, postale : ap[attr]
potentiele, potzwarte, povere, praagse, prachtig, prachtige, prachtigste, pragmatische, praktisch, praktische, praktiserend, praktizerend : ap[attr]
praktizerende, pratende, precies, preciese, pregnante, prehistorische, presidentiele, prestigieuze, prettige, preventieve, priesterlijke, prijzende : ap[attr]
prima, primaire, primitief, principiele, prinselijk, prive, probaat, profane, profesioneel, professionele, profetische, progressieve : ap[attr]
proletarisch, pronominale, propagandistische, propedeutisch, protestants, protestantschristelijk, protestantse, protocollaire, provinciaal, provinciale, psychiatrisch, psychiatrische : ap[attr]
psychisch, psychische, psychologisch, psychologische, publiek, publieke, pupilvergrotende, pure, puttense, puzzologische, raadselachtige, raar : ap[attr]
raars, radicaal, radicale, radikale, radioactief, rare, rassistische, rationele, razende, realistisch, realistische, rebellerende : ap[attr]
rebelse, recente, rechte, rechter, rechterlijke, rechtmatig, rechtmatige, rechts, rechtschapen, rechtse, rechtstreeks, rechtstreekse : ap[attr]
rechtvaardige, recreatieve, redactionele, redelijk, redelijke, reele, regelmatige, regelrechte, regenachtige, regenachtigen, regerende, regionale : ap[attr]
reinigend, reizende, relatieve, relaxte, religieus, religieuze, renteloze, representatieve, republikeinse, respectabel, respectieve, respectievelijke : ap[attr]
respectloos, resterende, resulterend, reukloze, reusachtige, reuze, revolutionair, revolutionaire, rieten, rijk, rijke, rijkste : ap[attr]
rijp, rijpere, risicovolle, ritmisch, ritmische, robijnrode, rode, roekeloos, roemende, roemruchte, roerige, roestvrij : ap[attr]
roffelend, rokende, rollend, rollende, romantisch, romantische, romeinse, rommelige, rond, ronde, rondvliegende, ronkende : ap[attr]
rood, roode, rooie, roomse, roomwitte, roosendaalse, rooskleurige, rossig, rotsige, rotterdamse, routinematige, royale : ap[attr]
roze, rubber, ruig, ruige, ruim, ruimbemeten, ruime, ruimer, ruimere, ruimste, ruimtelijke, rumoerige : ap[attr]
russische, rustig, rustige, rustiger, ruw, ruwe, saai, saaiste, samen, samengeperst, samengesteld, samengestelde : ap[attr]
samenhangende, samensmeltende, samenwerkende, sardonische, satanisch, satirische, scandinavische, schaarse, schamel, schamele, schandelijke, schattige : ap[attr]
schemerige, scherpe, scherpere, scherpzinnige, scheveningse, schiedamse, schijnbare, schijnheilige, schitterend, schitterende, schokkende, schokvrije : ap[attr]
schone, schonere, schoolgaande, schoon, schoone, schorre, schotse, schrale, schriftelijk, schriftelijke, schrijvende, schrikbarende : ap[attr]
schrille, schromelijk, schuine, seculaire, secundaire, seksuele, selecte, semimilitaire, senaatsbrede, sensationeelste, sensationele, serieuze : ap[attr]
servische, sexueel, sexuele, sfeerloos, sfeervol, sierlijke, sikkelvormig, silverlight, simpele, singaporese, slangachtig, slanke : ap[attr]
slap, slapend, slavische, slecht, slechte, slechten, slechtere, slechts, slimme, slopende, sluipende, sluitend : ap[attr]
sluwe, smaakloze, smalle, smerige, sneeuwwitte, snel, snelle, sneller, snellere, snelste, snelstromende, snotterige : ap[attr]
sobere, sociaal, sociaaleconomisch, sociale, socialistische, soedanese, soepele, solide, somalische, sombere, sommig, soortgelijke : ap[attr]
spaans, spaanse, spannend, spannende, spartaanse, speciaal, speciale, specialistische, specifiek, specifieke, specifiekere, spectaculaire : ap[attr]
speelse, spelende, spoedig, sponsachtig, spontane, sportieve, sportminnend, spreekwoordelijke, staand, staande, staatkundige, staelduinse : ap[attr]
stakend, stalen, stampvolle, standaard, star, starre, statige, statisch, statische, statistische, stedebouwkundige, stedelijk : ap[attr]
steenen, steenhard, steil, stekelige, stellige, stemhebbende, stemmende, stenen, sterfelijk, sterk, sterke, sterker : ap[attr]
sterkere, sterkste, stevige, stevigere, stijgende, stil, stilistische, stille, stimulerend, stimulerende, stinkende, stoffelijk : ap[attr]
stokjesloze, stomende, stomme, storende, stormachtige, stoutste, strak, strakke, stralende, strategische, strekkende, streng : ap[attr]
strenge, strengste, strijdlustige, strikte, structurele, studerende, stupide, stuwende, substantiele, subtiel, subtiele, succesrijke : ap[attr]
successievelijke, succesvol, succesvolle, succesvolste, suizende, sullige, supergrote, supersnelle, sympathiek, symphatieke, synthetische, systematisch : ap[attr]
tachtig, tachtigjarige, tactische, talentvolle, talloze, talrijke, tandheelkundige, technisch, technische, tegemoetkomende, tegenoverliggende, tegenstrijdige : ap[attr]
tegenwerkende, telefonisch, teleurgesteld, teleurgestelde, teleurstellend, teleurstellende, tellend, tellende, temperamentvolle, ten, tenger, tentoonstellende : ap[attr]
tere, terloopse, territoriale, terroristische, teruggetrokken, terugkerende, terugketsende, teveel, thaise, theologische, theoretische, thrillerachtige : ap[attr]
tielse, tien, tiende, tienduizend, tienjarige, tijdelijk, tijdelijke, tilburgse, tintelende, toegenomen, toegeschoten, toegeschreven : ap[attr]
toegestane, toegevoegde, toegewezen, toegezegde, toekomstig, toekomstige, toelopende, toenemend, toenemende, toenmalig, toenmalige, toeristische : ap[attr]
toeziend, top, totaal, totale, traditionele, trage, trager, tragisch, transsiberische, triest, trieste, triomfale : ap[attr]
troostelooze, tropische, trots, tsjechische, turbulente, turkmeense, turkse, tussentijds, tussentijdse, twaalf, twaalfde, twaalfduizend : ap[attr]
twaalfjarige, twee, tweede, tweedegraads, tweedejaars, tweeden, tweederangs, tweedeurs, tweeduizend, tweeenhalf, tweeentwintig, tweeenzeventig : ap[attr]
tweehonderd, tweehonderdduizend, tweejarige, tweeledige, tweemans, twentse, twinstigste, twintig, twintigduizend, twintigste, typerend, typerende : ap[attr]
typisch, typische, uit, uitbundige, uitdrukkelijke, uiteindelijke, uiterlijk, uiterste, uitgaande, uitgebluste, uitgebraakt, uitgebrachte : ap[attr]
uitgebreid, uitgebreide, uitgedunde, uitgegeven, uitgekiende, uitgeoefende, uitgeschakelde, uitgesneden, uitgesproken, uitgestelde, uitgestorven, uitgestrekte : ap[attr]
uitgevoerde, uitgezonden, uitheemse, uitmakend, uitsluitend, uitstekend, uitstekende, uitvallende, uitvoerende, uitvoerig, uitvoerige, uitzonderlijke : ap[attr]
unaniem, unanieme, uniek, unieke, uniforme, unionistische, universele, universitaire, urenlang, utopisch, utrechtse, vaag : ap[attr]
vaak, vaderlandse, vage, vakkundige, valse, varierend, vaste, vastere, vastgelopen, vastgesteld, vastgestelde, vasthoudende : ap[attr]
vatbare, vaticaans, vederlichte, veeartsenijkundige, veel, veelbelovende, veeleisende, veelomvattende, veelvuldige, veelzeggende, veelzijdig, veertien : ap[attr]
veertig, veertigduizend, veertigste, veertigurige, vege, vegetarisch, veilig, veilige, vele, veluwse, venezuelaanse, venijnige : ap[attr]
ver, veranderende, verantwoorde, verantwoordelijk, verantwoordelijke, verarmde, verbaasde, verbaliserende, verbeide, verbitterd, verblijvende, verboden : ap[attr]
verbonden, verborgen, verbouwd, verchroomde, verdedigend, verdedigende, verder, verdere, verdergaande, verdiende, verdienstelijke, verdovende : ap[attr]
verdraagzaam, verdwenen, verdwijnend, vereiste, verenigde, verfijnder, verfijndere, vergaande, vergeelde, vergelijkbaar, vergelijkbare, vergelijkende : ap[attr]
vergeten, vergevorderd, vergezeld, vergroeide, vergulde, verhalende, verharde, verhit, verholen, verhoogd, verjongde, verkeerd : ap[attr]
verkeerde, verkeersmedische, verkerende, verkiesbare, verklaarde, verknipte, verkochte, verkondigde, verkorte, verkregen, verlaagd, verlamde : ap[attr]
verlangde, verlaten, verleden, verleende, verlegen, verlengde, verlichte, verliesgevende, verloopende, verlopen, verloren, verlossende : ap[attr]
vermaard, vermaarde, vermakelijke, vermeende, verminkte, vermiste, vermoedelijk, vermoedelijke, vermoeide, vermogend, vermoorde, vernederende : ap[attr]
vernieuwde, verongelukte, verontreinigde, verontrustende, veroordeelde, veroorzaakt, veroorzaakte, veroorzakende, verouderde, veroverde, verplicht, verplichte : ap[attr]
verraderlijke, verrassend, verre, verreden, verregaande, verregend, verrichte, verrichtte, versche, verscheidene, verschenen, verschillende : ap[attr]
verschrikkelijk, verschrikkelijke, verschuivende, verschuldigde, verse, versierde, verslaafde, verslagen, verslappend, versneld, versnelde, verstaanbare : ap[attr]
verstandig, verstelbare, verstrekkende, vertaald, vertechniseerde, vertraagde, vertrouwde, vertrouwelijk, vertrouwelijke, vervaardigde, vervelend, vervelende : ap[attr]
vervelendste, vervoerde, vervolgde, vervroegde, vervulde, verwarrende, verweerde, verwerpelijke, verweven, verwijderbare, verwisselbare, verwoede : ap[attr]
verwoestende, verworven, verzachtende, verzadigd, verzadigde, verzonden, verzopen, verzorgde, verzuilde, veterinaire, vier, vierde : ap[attr]
vierdelige, vierdeurs, vierduizend, vierhonderd, vierjarige, vierkant, vierkante, vierwaardige, vierzijdige, vietnamese, vijf, vijfdaagse : ap[attr]
vijfde, vijfdeurs, vijfendertig, vijfentwintig, vijfenveertig, vijfenvijftighonderd, vijfhonderd, vijftien, vijftig, vijftigjarig, visuele, vitale : ap[attr]
vlaams, vlaamse, vlaamswaalse, vlaardingse, vliegend, vliegende, vloeibare, vloeiend, vlug, vochtige, vol, volbeladen : ap[attr]
voldaan, voldoende, volgend, volgende, volgenden, volkenrechtelijke, volkomen, volle, volledig, volledige, volmaakte, volstrekte : ap[attr]
voltallige, volwaardige, volwassen, vooraanstaand, vooraanstaande, voorbereidend, voorbereidende, voorbij, voorbije, voorbijrijdende, voordelig, voordelige : ap[attr]
voorgaande, voorgenomen, voorgestelde, voorkomend, voorlaatste, voorlichtende, voorlopig, voorlopige, voormalig, voormalige, voornaamste, voorname : ap[attr]
voornamelijk, voorschreven, voorste, voortdurend, voortdurende, voortgaande, voortgezette, voortijdig, voortijdige, voortkomende, voortreffelijk, voortreffelijke : ap[attr]
voortslepende, vooruitstekende, vooruitstrevende, vooruitziende, voorwaardelijk, voorzichtig, voorzichtige, voorzien, vorig, vorige, vormend, vormloze : ap[attr]
vorstelijke, vredelievende, vreedzame, vreemd, vreemde, vreemdste, vriendelijk, vriendelijke, vrij, vrije, vrijgekomen, vrijgelaten : ap[attr]
vrijgemaakt, vrijkomende, vrijmoedige, vroeg, vroege, vroeger, vroegere, vroegtijdig, vroegtijdige, vrolijk, vrolijke, vrome : ap[attr]
vrouwelijk, vrouwelijke, vruchtbare, vuil, vulgaire, vuurrode, waakzame, waanzinnig, waanzinnige, waardevolle, waardige, waarlijk : ap[attr]
wachtende, wachtlopende, wanhopige, wapperende, ware, warm, warme, waterdichte, waterstaatkundige, weemoedig, weense, weerloze : ap[attr]
weerter, weggebleven, weggedraaide, weinig, weinige, wekelijkse, welgedane, welgestelde, welkome, wellustige, welvarende, wereldberoemde : ap[attr]
wereldlijke, wereldvermaarde, wereldvreemde, wereldwijde, werkelijke, werkende, werkloze, werkzaam, wervende, westduitse, westelijk, westelijke : ap[attr]
westerse, westfriese, westsurinaamse, wetenschappelijk, wetenschappelijke, wettelijke, wezenlijk, wezenlijke, wielertechnische, wijde, wijs, wijze : ap[attr]
wild, wilde, wildwest, willekeurig, winnende, winstgevende, winterse, wiskundige, wisselend, wit, witte, witzijden : ap[attr]
woelig, woelige, wollen, wonderlijke, wonend, wonende, wrede, wurgende, xenofobe, zaandamse, zachte, zachtere : ap[attr]
zakelijk, zakelijke, zatte, zeer, zeeuws, zeeuwse, zeewaardige, zeilkunstige, zeister, zeker, zekere, zeldzaam : ap[attr]
zeldzame, zelfbewuste, zelfde, zelfstandig, zelfstandige, zelfverzekerde, zes, zesde, zesduizend, zeseneenhalve, zeshonderd, zesjarige : ap[attr]
zestien, zestig, zestiger, zettense, zeven, zevende, zeventien, zeventig, zichtbare, ziekteverwekkende, zielige, zijdeachtig : ap[attr]
zijnde, zilveren, zimbabwaanse, zingende, zinloze, zinnig, zittende, zo, zodanig, zodanige, zoekende, zoele : ap[attr]
zoet, zoete, zogeheten, zogenaamd, zogenaamde, zondagse, zonderlijke, zonnigen, zooveel, zorgvuldige, zorgwekkende, zorgzaam : ap[attr]
zoute, zouteloze, zovee, zoveel, zovele, zozeer, zuidafrikaanse, zuidbetuwse, zuidelijk, zuidelijke, zuidelijkste, zuidhollandse : ap[attr]
zuidkoreaanse, zuidlimburgse, zuidoostelijke, zuidwestelijke, zuiniger, zuiver, zuivere, zulke, zuur, zwaar, zwaardere, zwaargewonde : ap[attr]
zwaarste, zwaarwichtige, zwak, zwakke, zware, zwarte, zweedse, zwetende, zwitsers, zwitserse, zwolse : ap[attr]
aan, aangeboren, aangenaam, aangepast, aangevlijd, aangewezen, aannemelijk, aanstekelijk, aantrekkelijk, aantrekkelijker, aanvaard, aanvaardbaar : ap[pred]
aanwezig, aardig, aardiger, absurd, acceptabel, achter, achterop, actief, actiever, af, afgebold, afgelopen : ap[pred]
afhankelijk, afkerig, afkomstig, afwezig, afwijzend, afzijdig, akkoord, alarmerend, alleen, alleenzaligmakend, allegorisch, allerbelabberdst : ap[pred]
allergisch, allernoodlottigst, allerverdrietigst, als, alsof, amerikaans, anders, arm, arrogant, asociaal, attent, auserieux : ap[pred]
autoluw, banaal, bang, banger, bar, bedekt, bedenkelijk, bedoeld, bedreigd, bedroefd, bedroevend, bedrogen : ap[pred]
begrepen, begrijpelijk, behelpen, behoorlijk, behouden, bekaaid, bekaf, bekeken, bekend, beklemd, bekwaam, belachelijk : ap[pred]
belangrijk, belangrijker, beledigend, beleefd, belust, benauwd, benieuwd, benijdenswaardig, bepalend, beperkt, bereid, bereidwillig : ap[pred]
bereikbaar, beroemd, beroerd, beschaafd, beschadigd, bescheiden, beschikbaar, beschreven, beslagen, beslissend, bespeelbaar, bespottelijk : ap[pred]
best, bestand, besteld, bestemd, beter, betere, betrokken, betrouwbaar, beu, bevredigend, bevriend, bevrijd : ap[pred]
bevroren, bewapend, bewezen, bewolkt, bewoond, bewust, bewusteloos, bezet, bezig, bijeen, bijzonder, bindend : ap[pred]
bitter, blanco, blij, blind, blond, bloot, boeiend, boos, breed, bruikbaar, bruin, centraal : ap[pred]
complementair, complet, concreet, concurrerend, content, conventioneler, correct, corrupt, creatiever, daarom, dankbaar, daverend : ap[pred]
debet, democratischer, depressief, deprimerend, deskundig, deugdelijk, dicht, dichter, diep, diepviolet, dikker, diuretisch : ap[pred]
doeltreffend, doeltreffender, doende, dol, doller, dom, donker, donkerder, donkergroen, donkerrood, dood, doodmoe : ap[pred]
doof, doorboord, doordacht, doorslaggevend, doortimmerd, down, draaierig, drachtig, droevig, dronken, droog, druk : ap[pred]
dubieus, duf, duidelijk, duidelijker, duits, dun, dusdanig, duur, duurder, echt, eens, eentonig : ap[pred]
eenvoudiger, eenzamer, eerder, eerlijk, effectief, eigen, eindeloos, elegant, elektrisch, ellendig, eng, enthousiast : ap[pred]
enthousiaster, erg, erger, erkentelijk, ernstig, ernstiger, exclusief, extra, failliet, fair, fanatiek, fataal : ap[pred]
favoriet, feodaal, fier, fietsen, fijn, fit, flauw, flauwtjes, fleuriger, flexibel, flinker, formidabel : ap[pred]
fout, franser, fris, frisjes, gaande, gebaat, gebarricadeerd, geblesseerd, geblinddoekt, geblindeerd, gebogen, gebonden : ap[pred]
geboren, gebrand, gechargeerd, gecompliceerd, gedaan, gedeprimeerd, gediend, gedoemd, geel, gegarandeerd, gegrepen, gegrond : ap[pred]
gehaat, gehandhaafd, gehandicapt, geheim, gehuwd, geinteresseerd, geirriteerd, gek, gekant, gekker, gekleed, gekromd : ap[pred]
geldig, geleden, geleerd, gelegen, geleid, geletterd, geliefd, geliefden, gelijk, geloofwaardiger, gelouterd, gelukkig : ap[pred]
gemakkelijk, gemakkelijker, gemeen, gemeenschappelijk, gemoeid, genadiger, geneigd, genoeg, genoegelijk, genoodzaakt, genuanceerd, geoorloofd : ap[pred]
geopend, georienteerd, gepaard, geprikkeld, gered, gereed, gericht, gering, gerodeerd, geroutineerder, geschakeerd, geschikt : ap[pred]
geschokt, geschorst, gesitueerd, gesloten, gespaard, gespannen, gespecialiseerd, gestemd, gesteund, gestolen, gestreept, getrouwd : ap[pred]
gevaarlijk, gevaarlijker, gevangen, gevestigd, gevoelig, gevraagd, geweldig, gewend, gewillig, gewond, gewoon, gezegd : ap[pred]
gezellig, gezond, giftig, glad, goed, goedkoper, goeie, goudbruin, graag, gratis, gretiger, grijswit : ap[pred]
groeiende, groen, grof, groot, groter, gunstig, halfzacht, handelsverstorender, handig, happig, hard, harder : ap[pred]
hardnekkig, heel, heerlijk, heet, helderder, herkenbaar, herstelt, het, hier, hinderlijk, hip, hoe : ap[pred]
hoelang, hoeveel, hoger, hollands, hoog, hoopgevend, hoopvol, hopeloos, horizontaal, houdbaar, huiverig, ideaal : ap[pred]
idealistisch, illegaal, immoreel, immuun, in, inactief, indentiek, indrukwekkend, ingebakken, ingenomen, ingewikkeld, instrumentaal : ap[pred]
integer, intelligent, intensiever, interessant, interessanter, ironisch, irreeel, irritant, jaloers, jammer, jarig, je : ap[pred]
jong, jonger, juist, kaal, kalmer, kansloos, kapot, karig, katholiek, kenmerkend, kil, klaar : ap[pred]
klein, kleiner, knap, knapper, koel, koeler, komisch, kopschuw, kort, kortademig, korter, kortzichtig : ap[pred]
kostbaar, kostelijk, kostendrukkend, koud, kouder, krachteloos, krenkend, kriegel, kritiek, kritisch, krom, kundig : ap[pred]
kwaad, kwijt, laag, laat, lager, lang, langer, langzaam, lastig, later, leeg, leesbaar : ap[pred]
leesbaarder, legendarisch, legio, lek, lekker, leuk, leuker, levendig, levensgevaarlijk, leverbaar, liberaal, lichter : ap[pred]
lief, links, linkshandiger, logisch, lonend, loyaal, luider, lusteloos, luxueus, machteloos, machtig, makkelijk : ap[pred]
makkelijker, mal, mank, matig, medeplichtig, medeverantwoordelijk, meer, meester, mega, menens, menselijk, merkbaar : ap[pred]
merkwaardig, milder, milieubewust, minder, miniem, mis, misselijk, mobieler, modern, moe, moedig, moeilijk : ap[pred]
mogelijk, mooi, mooier, mooiii, mooooooi, moordend, muurvast, na, nadelig, nat, nauw, navenant : ap[pred]
nederlandse, negatief, net, netjes, netter, neutraal, nieuw, nieuwsgierig, nobel, nodig, noodig, noodlijdend : ap[pred]
noodzakelijk, normaal, nuchter, nutteloos, nuttig, offline, oke, om, omvangrijker, omvattend, onaangeroerd, onaantastbaar : ap[pred]
onaanvaardbaar, onacceptabel, onafhankelijk, onafzienbaar, onbeheersbaar, onbekend, onbelangrijk, onbenullig, onbereikbaar, onberoerd, onbestaand, onbetrouwbaar : ap[pred]
onbewogen, onbewoond, onbezet, onbruikbaar, ondemocratisch, ondenkbaar, onder, onderontwikkeld, ondersteboven, onderstuurd, onderweg, ondoelmatig : ap[pred]
onduidelijk, onecht, oneens, oneervol, oneindig, onfeilbaar, ongebroken, ongebruikt, ongedaan, ongedeerd, ongehoorzaam, ongeldig : ap[pred]
ongeloofwaardig, ongelukkig, ongemakkelijk, ongemoeid, ongeschikt, ongeschokt, ongeschonden, ongestraft, ongevaarlijk, ongewoon, ongezellig, ongrammaticaal : ap[pred]
ongunstig, onjuist, onklaar, onleesbaar, online, onmetelijk, onmisbaar, onmiskenbaar, onmogelijk, onontbindbaar, onplezierig, onredelijk : ap[pred]
onrustig, onschadelijk, onschuldig, onsterfelijk, onsymphatiek, ontevreden, ontgoocheld, onthullend, ontmoedigd, ontoelaatbaar, ontstaan, ontwapenend : ap[pred]
ontwikkeld, ontwrichtend, ontzettend, onuitroeibaar, onuitvoerbaar, onveilig, onveranderd, onveranderlijk, onverantwoordelijk, onverenigbaar, onvergeeflijk, onvermijdelijk : ap[pred]
onvervuld, onvindbaar, onvoldoende, onvolledig, onvoordelig, onvoorstelbaar, onwaarschijnlijk, onwel, onwelgevallig, onwezenlijk, onwrikbaar, onzeker : ap[pred]
onzichtbaar, onzindelijk, onzinnig, oog, oorspronkelijk, op, open, openbaar, opgelost, opgesloten, opgewassen, opgewekt : ap[pred]
opmerkelijk, oppermachtig, opportunistisch, opvallend, oranjegeel, origineel, oud, ouder, over, overal, overbodig, overdreven : ap[pred]
overduidelijk, overeind, overleden, overtuigd, overtuigend, oververhit, oververtegenwoordigd, overzichtelijker, paradoxaal, perfect, pessimistisch, pijnlijk : ap[pred]
plat, platzak, plezierig, populair, positief, praktisch, precies, present, prettig, prijshoudend, prijzig, proactief : ap[pred]
profaan, progressief, provinciaals, raadselachtig, raadzaam, raar, razend, reactief, realistischer, recenter, recht, rechts : ap[pred]
rechtser, reeel, regelmatig, regt, rein, relatief, relevant, remmend, rendabel, representatief, repressief, rijk : ap[pred]
rijp, rijper, romantisch, rond, rood, roodbruin, rooskleurig, rooskleuriger, ruim, ruimdenkender, rustgevend, rustig : ap[pred]
rustiger, saai, samengevat, sceptisch, schadelijk, schandalig, scheef, scherp, schizofreen, schokkend, schoon, schrijnend : ap[pred]
schuldig, schurken, sensationeel, sentimenteel, serieus, siberisch, simpel, slaperig, slecht, slechter, slim, sluw : ap[pred]
sluwer, smal, smaller, smerig, snel, sneller, solidair, somber, spannend, speciaal, spectaculair, speelklaar : ap[pred]
spierverslappend, spijtig, spoorloos, stabiel, stabieler, stapelgek, statig, sterfelijk, sterk, sterker, stil, stiller : ap[pred]
stom, stommer, storend, stout, straatarm, strafbaar, strak, streng, stug, subtiel, succesvol, suf : ap[pred]
superwarm, sympathiek, tafel, te, tegelijkertijd, tegemoetkomender, tegen, tegengesteld, teleurgesteld, teleurstellend, ten, ter : ap[pred]
teveel, tevreden, tevredenstellend, tjokvol, toegankelijk, tof, tolerant, traag, trager, transparant, trots, twijfelachtig : ap[pred]
typerend, uit, uitgebreid, uitgekeken, uitgeput, uitgerekt, uitgesloten, uitstekend, uitverkocht, uitvoerbaar, uitvoeriger, uitwendig : ap[pred]
uitwisselbaar, uniek, urgent, vaag, vager, van, vast, vastberaden, vastbesloten, vastgeknoopt, vatbaar, veel : ap[pred]
veelbelovend, veelzeggend, veelzijdig, veilig, veiliger, ver, verachtelijk, verantwoord, verantwoordelijk, verbaasd, verbazingwekkend, verboden : ap[pred]
verbonden, verborgen, verdeeld, verder, verdiend, verdienstelijk, verdovend, verduisterd, veredeld, vereerd, verenigbaar, vergaand : ap[pred]
vergeefs, vergezeld, verheugd, verkeerd, verkrijgbaar, verlamd, verlaten, verlegen, verlicht, verliefd, verloren, vermaard : ap[pred]
vermaarder, vermist, vermoeid, vermoeider, verontrust, verouderd, verplicht, verrassend, verrast, verrot, verschillend, versleten : ap[pred]
verslingerd, verspreid, verstandig, verstarrend, vertrouwd, verveeld, vervelend, verwant, verwijderd, verwikkeld, verzeilt, verzekerd : ap[pred]
verzwarend, vet, vierkanter, vies, vijfdeurs, vochtig, vol, volbracht, voldoende, volgroeid, volwassen, vondeliaans : ap[pred]
voor, voorbereid, voorbij, voorhanden, vooringenomen, voornemens, voortreffelijk, voortvarend, voorzichtig, voorzien, vreedzaam, vreemd : ap[pred]
vreselijk, vriendelijk, vriendelijker, vrij, vrijblijvend, vrijuit, vroeg, vrolijk, vuil, waakzaam, waanzinnig, waar : ap[pred]
waard, waardeloos, waargenomen, waarschijnlijk, wakker, wanhopig, wankel, warm, warmer, warrig, week, weemoedig : ap[pred]
weg, weldadig, welkom, welopgevoed, wenselijk, wereldberoemd, werkloos, werkzaam, wettig, wezenlijk, wielrennen, wijs : ap[pred]
wijzer, wit, witter, woedend, wollig, zacht, zat, zeilklaar, zeker, zeldzaam, zelfstandig, zenuwachtig : ap[pred]
zichtbaar, ziek, zieliger, zinvol, zinvoller, zo, zodanig, zoek, zoekende, zoet, zondags, zonde : ap[pred]
zoo, zorgwekkend, zover, zuinig, zwaar, zwak, zwakjes, zwanger, zwart : ap[pred]
attent, bewust, eens, ingenomen, overtuigd : ap[pred]/cp<pobj>
eens : ap[pred]/vp[om]<pobj>
geinteresseerd : ap[pred]/vp[te]<pobj>
bleef, is, lijkt, was, werd, wordt : ap[pred]<pred>\(cp<su>\s[sub])
geweest : ap[pred]<pred>\(np<comp>\vp[pt])
laat, lijkt, stemt : ap[pred]<pred>\(np<iobj>\(cp<su>\s[sub]))
maakt : ap[pred]<pred>\(np<iobj>\(np<obj>\(np<su>\s[sub])))
maken : ap[pred]<pred>\(np<iobj>\(np<obj>\vp[inf]))
gemaakt : ap[pred]<pred>\(np<iobj>\(np<obj>\vp[pt]))
maakt, maken : ap[pred]<pred>\(np<iobj>\(np<su>\(s[sub]^np<obj>)))
ben, doet, ga, ging, is, laat, leek, lijken, lijkt, uitkomt, valt, was : ap[pred]<pred>\(np<iobj>\(np<su>\s[sub]))
werd, zijn, zit : ap[pred]<pred>\(np<iobj>\(np<su>\s[sub]))
laat, lijkt, stemt : ap[pred]<pred>\(np<iobj>\(s[sub]^cp<su>))
ben, doet, ga, ging, is, laat, leek, lijken, lijkt, uitkomt, valt, was : ap[pred]<pred>\(np<iobj>\(s[sub]^np<su>))
werd, zijn, zit : ap[pred]<pred>\(np<iobj>\(s[sub]^np<su>))
maakt : ap[pred]<pred>\(np<iobj>\(s[sub]^vp[te]<su>))
maakt : ap[pred]<pred>\(np<iobj>\(vp[te]<su>\s[sub]))
gaan, staan, worden, zijn : ap[pred]<pred>\(np<iobj>\vp[inf])
gesteld : ap[pred]<pred>\(np<iobj>\vp[pass])
geweest, toegeschenen : ap[pred]<pred>\(np<iobj>\vp[pt])
maakt, maken : ap[pred]<pred>\(np<obj>\(np<iobj>\(np<su>\s[sub])))
maakt, maken : ap[pred]<pred>\(np<obj>\(np<iobj>\(s[sub]^np<su>)))
maken : ap[pred]<pred>\(np<obj>\(np<iobj>\vp[inf]))
gemaakt : ap[pred]<pred>\(np<obj>\(np<iobj>\vp[pt]))
acht, achten, achtte, achtten, beoordeelde, bracht, deden, deed, doe, doen, doet, drink : ap[pred]<pred>\(np<obj>\(np<su>\s[sub]))
had, hadden, heb, hebben, hebt, heeft, hield, hou, houd, houden, houdt, kende : ap[pred]<pred>\(np<obj>\(np<su>\s[sub]))
kennen, kreeg, kregen, krijg, krijgen, krijgt, laat, lachte, liet, lieten, loop, maak : ap[pred]<pred>\(np<obj>\(np<su>\s[sub]))
maakt, maakte, maken, noem, noemde, noemden, noemen, noemt, pieker, plaats, praatte, smeet : ap[pred]<pred>\(np<obj>\(np<su>\s[sub]))
stelde, stelt, stuurt, verfde, verklaarden, vin, vind, vinden, vindt, vond, vonden, zetten : ap[pred]<pred>\(np<obj>\(np<su>\s[sub]))
acht, achten, achtte, achtten, beoordeelde, bracht, deden, deed, doe, doen, doet, drink : ap[pred]<pred>\(np<obj>\(s[sub]^np<su>))
had, hadden, heb, hebben, hebt, heeft, hield, hou, houd, houden, houdt, kende : ap[pred]<pred>\(np<obj>\(s[sub]^np<su>))
kennen, kreeg, kregen, krijg, krijgen, krijgt, laat, lachte, liet, lieten, loop, maak : ap[pred]<pred>\(np<obj>\(s[sub]^np<su>))
maakt, maakte, maken, noem, noemde, noemden, noemen, noemt, pieker, plaats, praatte, smeet : ap[pred]<pred>\(np<obj>\(s[sub]^np<su>))
stelde, stelt, stuurt, verfde, verklaarden, vin, vind, vinden, vindt, vond, vonden, zetten : ap[pred]<pred>\(np<obj>\(s[sub]^np<su>))
brengen, doen, eten, hebben, houden, krijgen, laten, make, maken, nemen, praten, stellen : ap[pred]<pred>\(np<obj>\vp[inf])
trekken, vinden, voordragen : ap[pred]<pred>\(np<obj>\vp[inf])
gedaan, gehad, gehouden, gekregen, gelaten, gemaakt, genoemd, gesteld, gevonden, uitgelegd : ap[pred]<pred>\(np<obj>\vp[pt])
drinkt, gedragen, gedroegen, maakt, maken, toonde, toonden, voelde, voelden, voelen, voelt, weet : ap[pred]<pred>\(np<refl>\(np<su>\s[sub]))
drinkt, gedragen, gedroegen, maakt, maken, toonde, toonden, voelde, voelden, voelen, voelt, weet : ap[pred]<pred>\(np<refl>\(s[sub]^np<su>))
gedragen, maken, opstellen, voelen : ap[pred]<pred>\(np<refl>\vp[inf])
getoond, verklaard, voorgedaan : ap[pred]<pred>\(np<refl>\vp[pt])
zijn : ap[pred]<pred>\(np<su>\(np<iobj>\s[sub]))
acht, achten, achtte, achtten, beoordeelde, bracht, deden, deed, doe, doen, doet, drink : ap[pred]<pred>\(np<su>\(s[sub]^np<obj>))
had, hadden, heb, hebben, hebt, heeft, hield, hou, houd, houden, houdt, kende : ap[pred]<pred>\(np<su>\(s[sub]^np<obj>))
kennen, kreeg, kregen, krijg, krijgen, krijgt, laat, lachte, liet, lieten, loop, maak : ap[pred]<pred>\(np<su>\(s[sub]^np<obj>))
maakt, maakte, maken, noem, noemde, noemden, noemen, noemt, pieker, plaats, praatte, smeet : ap[pred]<pred>\(np<su>\(s[sub]^np<obj>))
stelde, stelt, stuurt, verfde, verklaarden, vin, vind, vinden, vindt, vond, vonden, zetten : ap[pred]<pred>\(np<su>\(s[sub]^np<obj>))
ben, bent, bleef, bleek, bleken, bleven, blijf, blijft, blijkt, blijven, deed, doen : ap[pred]<pred>\(np<su>\s[sub])
doet, ga, gaan, gaat, ging, gingen, heeft, heet, heette, heten, hing, is : ap[pred]<pred>\(np<su>\s[sub])
kan, klinkt, klonk, komt, kon, kunnen, kwam, kwamen, lag, lagen, leek, liep : ap[pred]<pred>\(np<su>\s[sub])
liggen, ligt, lijk, lijkt, loop, loopt, luidt, maken, moest, moesten, moet, moeten : ap[pred]<pred>\(np<su>\s[sub])
oogde, oogt, raak, raakt, raakte, raakten, raken, scheen, smaakt, staan, staat, stond : ap[pred]<pred>\(np<su>\s[sub])
stonden, telt, til, viel, waren, was, wees, weest, werd, werden, werkt, werkte : ap[pred]<pred>\(np<su>\s[sub])
werkten, wil, wilden, word, worden, wordt, wou, zat, zaten, zij, zijn, zijt : ap[pred]<pred>\(np<su>\s[sub])
zit : ap[pred]<pred>\(np<su>\s[sub])
bleef, is, lijkt, was, werd, wordt : ap[pred]<pred>\(s[sub]^cp<su>)
ben, bent, bleef, bleek, bleken, bleven, blijf, blijft, blijkt, blijven, deed, doen : ap[pred]<pred>\(s[sub]^np<su>)
doet, ga, gaan, gaat, ging, gingen, heeft, heet, heette, heten, hing, is : ap[pred]<pred>\(s[sub]^np<su>)
kan, klinkt, klonk, komt, kon, kunnen, kwam, kwamen, lag, lagen, leek, liep : ap[pred]<pred>\(s[sub]^np<su>)
liggen, ligt, lijk, lijkt, loop, loopt, luidt, maken, moest, moesten, moet, moeten : ap[pred]<pred>\(s[sub]^np<su>)
oogde, oogt, raak, raakt, raakte, raakten, raken, scheen, smaakt, staan, staat, stond : ap[pred]<pred>\(s[sub]^np<su>)
stonden, telt, til, viel, waren, was, wees, weest, werd, werden, werkt, werkte : ap[pred]<pred>\(s[sub]^np<su>)
werkten, wil, wilden, word, worden, wordt, wou, zat, zaten, zij, zijn, zijt : ap[pred]<pred>\(s[sub]^np<su>)
zit : ap[pred]<pred>\(s[sub]^np<su>)
is : ap[pred]<pred>\(s[sub]^vp[inf]<su>)
is : ap[pred]<pred>\(s[sub]^vp[te]<su>)
is : ap[pred]<pred>\(vp[inf]<su>\s[sub])
hebben, verklaren : ap[pred]<pred>\(vp[inf]^np<obj>)
gevonden : ap[pred]<pred>\(vp[pt]^cp<comp>)
is : ap[pred]<pred>\(vp[te]<su>\s[sub])
is, was : ap[pred]<pred>\s[sub]
blijven, gaan, hebben, krijgen, liggen, nemen, noemen, poetsen, raken, schilderen, staan, uitvallen : ap[pred]<pred>\vp[inf]
vallen, werken, worden, zijn, zitten, zyn : ap[pred]<pred>\vp[inf]
bevonden, geacht, gehouden, gekleurd, gemaakt, genoemd, geslagen, gespoten, gesteld, gestemd : ap[pred]<pred>\vp[pass]
gebleken, gebleven, gegaan, geraakt, gestaan, gestemd, geweest, geworden, gezeten, overgekomen : ap[pred]<pred>\vp[pt]
hoe : cp/(cp^ap[pred])<wh>
wie : cp/(cp^np)<wh>
hoe : cp/(s[sub]^ap[pred])<wh>
hoeveel, hoevelen, welke, wien : cp/(s[sub]^np)<wh>
waar : cp/cp<wh>
als, of : cp/s[q]<body>
als, alsof, ofdat, toen, wanneer, zoals, zooals : cp/s[sub]<body>
hoeveel, hoever, hoezeer, uit, waaraan, waarmee, waarna, waarop, waarover : cp/s[sub]<wh>
als : cp/vp[om]<body>
als, door, van : cp/vp[te]<body>
hoe, wat : cp/vp[te]<wh>
beschouwd : cp<comp>\vp[pass]
heeft, hoeft : cp<su>\(s[sub]^np<obj>)
bijkomt, bleek, blijkt, gold, komt, kost, pleit, spreekt, staat, stond, vaststaat, was : cp<su>\s[main]
bijkomt, bleek, blijkt, gold, komt, kost, pleit, spreekt, staat, stond, vaststaat, was : cp<su>\s[sub]
dat, doch, dus, en, immers, maar, of, oftewel, want : link
a, aal, aanbeveling, aanbevelingen, aanbieden, aanbieder, aanbiedingen, aanbod, aanbouw, aanbrengactie, aanbrengen, aandacht : n
aandeel, aandeelhouder, aandeelhouders, aandeelhoudersvergadering, aandelen, aandelenkapitaal, aandelenmarkt, aandelenpakket, aandrang, aanduiding, aangelegenheden, aangelegenheid : n
aangezicht, aangezuurde, aangifte, aangifteformulier, aanhang, aanhanger, aanhangers, aanhef, aanhouding, aanhoudingen, aanklacht, aanklachten : n
aanklager, aankleding, aankomenden, aankomst, aankomsthal, aankondiging, aankondigingen, aankoop, aankopen, aanleg, aanleggen, aanleiding : n
aanlengen, aanloop, aanmaak, aanmaken, aanmelden, aanmelding, aanmerking, aanmoediging, aannemer, aanneming, aanpak, aanpassing : n
aanrader, aanranding, aanrijding, aanrollen, aanschouwen, aanschrijvingen, aanslag, aansluiting, aanspraken, aansteker, aanstellerij, aanstoot : n
aantal, aantasting, aantocht, aantreden, aantrekken, aantrekkingskracht, aanvaarding, aanval, aanvallen, aanvaller, aanvallers, aanvalskracht : n
aanvalsspel, aanvalsspitsen, aanvalster, aanvang, aanvlieggebied, aanvliegroutes, aanvoerder, aanvoerders, aanvraag, aanvrage, aanvragen, aanvulling : n
aanwezigen, aanwezigheid, aanwijzing, aanwijzingen, aanzet, aanzicht, aanzien, aanzwengelaars, aap, aapje, aard, aardappel : n
aardappelblokjes, aardappelen, aardappeloogsten, aardappels, aardbeiengepluk, aardbeving, aardbevingen, aarde, aardgas, aardigheid, aardkost, aardschokken : n
aardverschuivingen, aartsbisschop, aartsvader, aarzeling, aasgieren, abbonees, abolitionisme, abonnees, abonnementsserie, abortus, absis, academici : n
academie, academies, accent, accenten, accessoire, accijns, acclamatie, accommodatie, accommodaties, accomodatie, accordeon, accordeonist : n
account, accountant, accountantscontrole, accountgegevens, accounts, accu, accupunctuur, accuratesse, acetic, achillespees, achromatopsie, acht : n
achterban, achterblijvers, achterbuurt, achterdeur, achtergrond, achtergronden, achtergrondkleur, achtergrondmuziek, achterhoofd, achterkamer, achterkant, achterkanten : n
achterkantoortje, achterlichten, achterlijf, achternaam, achterpoten, achterspeler, achterstand, achterstelling, achteruitkijkspiegel, achteruitkijkspiegeltje, achtervolgers, achtervolging : n
achterwielen, achting, achtste, achttal, achttien, achttienjarigen, acolieten, acquit, acrobatiek, acrofobie, acrylvezelfabriek, acte : n
acteur, acteurs, acteurscarriere, acteursgeslacht, actie, actiecentrum, actiecomite, actiefilm, actiegroep, actiegroepen, actiemiddelen, actiemomenten : n
actieprogramma, actiepunt, acties, activa, activatiesleutel, activeren, activisten, activiteit, activiteiten, actrice, actrices, actualiteit : n
adapter, adelstand, adem, ademhalingsspieren, aderen, aderlaten, aderlating, aderverkalking, adjudant, administrateur, administratie, administratiekantoor : n
admiraal, adobe, adrenaline, adres, adresbalk, adressanten, adressen, adventstijd, advertentie, advertenties, advies, adviesbureaus : n
adviescollege, advieslijst, adviesraad, adviezen, adviserende, adviseur, advocaat, advocate, advocaten, aerosol, aetiologie, afbeelding : n
afbeeldingen, afbetaling, afbraak, afbreken, afdalingen, afdeling, afdelingen, afdrukken, affaire, affiche, affiniteit, afgaan : n
afgestudeerden, afgevaardigde, afgevaardigden, afgrond, afkeer, afkeuring, afknapper, afkoeling, afkomst, afkorting, afladingen, afleiding : n
aflevering, afleveringen, afloop, aflopen, afmaker, afmeting, afmetingen, afnemers, afp, aframmeling, afrastering, afronding : n
afschaffing, afscheid, afscheiding, afscheidsfeestje, afschrijving, afschrijvingen, afsluiten, afsluithekken, afsluiting, afsluitingen, afspraak, afspraken : n
afstand, afstanden, afstandsbediening, afstandsschot, afstandsschoten, afstel, afsterving, afstootreacties, afstoting, afstraffing, aftreden, aftrek : n
aftreksel, afvaardiging, afvaarten, afval, afvalbedrijf, afvalemmer, afvalstoffen, afvalwater, afvangen, afvloeiing, afvloeiingsregeling, afvoerwegen : n
afvragen, afwachten, afwachting, afwas, afweer, afweging, afwerken, afwezige, afwezigheid, afwijking, afwijzing, afwikkeling : n
afwisseling, afzet, afzetmarkt, afzoeken, agenda, agendapunt, agent, agenten, agentschap, agentuur, agglomeratie, agnietje : n
agressie, aidememoire, aids, airbus, akademie, akkers, akkoord, akkoorden, akoestiek, akte, aktetassen, aktie : n
aktieblues, aktiegroep, al, alarm, album, albums, alchimist, alcohol, alcoholconsumptie, alcoholisten, alfabet, alfalfa : n
algemeen, algemene, alibi, aling, alleenstaanden, allegorie, allen, allerarmsten, allergie, allergien, allersterksten, alles : n
alligator, allochtoon, allure, alpinisme, alternatief, alternatieven, altsaxofonist, aluminium, amandelbomen, amateur, amateurisme, amateurkampioenschap : n
amateurpiloot, amateurploeg, amateurs, amateurstayers, amateurvoetbal, amateurvoetbalmenu, ambassade, ambassadeur, ambetenaar, ambitie, ambt, ambtenaar : n
ambtenaren, ambtenarenapparaat, ambtsbekleder, ambulance, ambulancewagen, amendement, amerikaanse, amethist, amfetamine, amfibieen, ammoniakgas, amputaties : n
amstelbrouwerij, amsterdamse, amusement, amusementsprogramma, amusementssector, amvj, anabolica, anagram, analfabeet, analfabeten, analyse, analysedossier : n
anarchisme, anarchist, anarchisten, ander, andere, anderen, andijvie, anecdotes, anglicanen, angora, angst, angstdroom : n
animatie, animatiefilm, animaties, animatieserie, animo, anjers, ankerkader, annexatie, annotatie, ansa, antiekcollectie, antioxodanten : n
antipathieen, antipode, antipropaganda, antiquair, antisemitisme, antivirus, antivirusprogramma, antivirusscanner, antwoord, antwoorden, antwoordformulieren, aow : n
aowverhoging, apartheid, apatride, apen, aperitief, aplomb, apostel, apotheek, apotheken, apotheker, app, apparaat : n
apparaten, apparatuur, appel, appelbeignets, appelboomen, appelbrandewijn, appeloogst, appels, appelsap, appelsoort, appeltje, appendix : n
applaus, applet, applicatie, applicaties, apron, aquavit, ar, arabie, arbeid, arbeider, arbeiders, arbeidersactie : n
arbeidersbeweging, arbeidersgezin, arbeidersklasse, arbeidsbureau, arbeidsklimaat, arbeidskosten, arbeidskrachten, arbeidsmarkt, arbeidsongeschiktheid, arbeidsongeschiktheidsverzekeringen, arbeidsorganisatie, arbeidsplaatsen : n
arbeidssituatie, arbeidssysteem, arbeidstijdverkorting, arbeidsvoorwaarden, arbeidsvoorziening, arbeidsvormen, arbiter, arbiters, arbitrage, arbitragecommissie, arcadespel, archief : n
architect, architecten, architectenbureau, architectuur, architectuurboek, areaal, arenahal, areopaag, argentinie, argument, argumentatie, argumenten : n
argwaan, arm, armada, armband, armbreuken, armen, armoe, armoede, armoedzaaiers, aroma, arpleden, arrest : n
arrestant, arrestaties, arrondissement, arrstantenwagen, artiest, artiesten, artikel, artikelen, artikeltjes, artritis, arts, artsen : n
asfalt, asiel, aspect, aspecten, aspedistra, aspiranten, aspirine, assemblagebedrijf, asserdames, assistent, assistentie, associatie : n
assortiment, asteroiden, astmabestrijding, astmapatienten, astronaut, astronauten, astronomie, astronoom, atelier, atheneum, atleet, atlete : n
atletes, atletiek, atletiekseizoen, atletiektermen, atmosfeer, atomen, atoombom, atoomenergie, atoomkern, atoomproeven, atoomsplitsing, atoomwapens : n
atropine, attentie, attestenbesluit, attractie, attractiepark, attracties, audientie, audio, auditorium, augurk, augustijnenprovincie, aula : n
auteur, auteurs, authenticiteit, auto, autobanden, autobiografie, autobotsing, autoboxen, autobusdiensten, autobussen, autocoureur, autodieven : n
autofabriek, autofabrikaant, autofabrikant, autohandelaar, automatisering, automatiseringsbeurs, automerk, automobilist, automobilisten, automotoren, autoproducent, autopsie : n
autoraampje, autoriteit, autoriteiten, autosnelweg, autoverkopen, autoweg, autowegen, aviobrug, avocado, avocadoboom, avond, avonden : n
avondje, avondkleding, avondkoersen, avondmaal, avondschool, avondspitsdiensten, avondster, avondtoilet, avonturen, avonturenstrip, avonturier, avontuur : n
axilla, azandes, azijn, b, baan, baancoach, baankampioenschappen, baanrecord, baantje, baanvak, baanvakken, baanwedstrijden : n
baard, baas, baat, baby, babyvoeding, babyvoedsel, bachvereeniging, backspace, backup, bacterien, bad, badgasten : n
badmintonbond, badpakken, badplaats, bagage, bagageaanvoer, bails, bak, bakje, bakken, bakker, bakkerij, bakkerijen : n
bakpoeder, baksteenen, bal, balans, balanstotaal, balbezit, balie, balk, balkanschiereiland, ballade, ballen, ballet : n
balletcriticus, balletjesfranje, balletkunst, ballingschap, ballon, balloncommandanten, ballonvaart, baltsvlucht, bamboe, ban, banaan, bananen : n
bananencocktail, bananenlikeur, band, bandbreedte, banden, bandieten, banen, bangste, bank, bankdirecteur, bankemploye, banken : n
bankgebouw, bankiers, bankrekening, bankroet, bankwerkers, bankwerkertje, bankzaken, bantoetaal, bantoetalen, banvloek, bar, barakken : n
barbaarsheid, barbecues, barbiepoppen, bariton, barnsteen, barokstijl, baroktuin, barrage, barrevoeters, barsoi, bartje, bas : n
basiliek, basis, basisgedachte, basisingredient, basiskledingstuk, basispunten, basket, basketbal, basketball, basketballer, basketballploeg, basketbalploeg : n
basketbalteam, bassant, bassin, basterdwederiken, bataljon, batsmen, batterij, batterijen, bazars, bazen, bazin, beambte : n
beambten, beambtenbonden, beantwoorden, beantwoording, beatgroepen, beatrixoord, bed, bedden, bedenker, bedenkingen, bediende, bediening : n
bedoeling, bedoelingen, bedrading, bedrag, bedragen, bedreiging, bedrieger, bedriegers, bedrijf, bedrijfje, bedrijfscomplex, bedrijfsgebeuren : n
bedrijfshoofden, bedrijfsleider, bedrijfsleven, bedrijfsmiddelen, bedrijfsonderdeel, bedrijfsrekening, bedrijfsresultaten, bedrijfsschap, bedrijfsschool, bedrijfssluitingen, bedrijfsuitkomsten, bedrijfsvoering : n
bedrijfsvoorlichtingsproject, bedrijfswagen, bedrijfswagenfabrieken, bedrijfswagenmarkt, bedrijfswinst, bedrijven, bedrijvigheid, bedrog, beeindigen, beeindiging, beel, beeld : n
beeldbuis, beeldbuizen, beeldcliches, beelden, beeldengroep, beeldengroepje, beeldenparken, beeldhouwer, beeldhouwers, beeldhouwkunst, beeldscherm, beeldverhaalhelden : n
beelscherm, been, beenderen, beenen, beenletsel, beennaden, beenstukken, beentje, beer, beest, beesten, beetje : n
begeleider, begeleiders, begeleiding, begeleidingsband, begin, beginletter, beginnen, beginsel, beginselverklaringen, begrafenis, begrenzing, begrip : n
begrippen, begroeiing, begroeting, begroting, begrotingen, begrotingscommissie, begrotingscontrole, begrotingsdag, begrotingsjaar, begrotingszitting, behandelen, behandeling : n
behandelingswijze, beheer, beheerder, beheerpagina, beheersing, behoedzaamheid, behoefte, behoeften, behoeftes, behoud, behuizing, beiaardconcours : n
beiden, bejaaarden, bejaarden, bejaardenziekenfondsverzekering, bejaardenzorg, bekende, bekendheid, beker, bekers, bekerstrijd, bekertjes, bekertoernooi : n
bekerwinnaars, bekijken, bekjes, bekken, bekleding, beklemtonen, bekoring, bel, belager, belang, belangen, belanghebbenden : n
belangrijke, belangstellende, belangstellenden, belangstelling, belasting, belastingen, belastingfraude, belastingschuld, belastingverlaging, belediging, belegger, beleggers : n
beleggingen, beleggingsbeleid, beleggingsinstelling, beleggingsinstellingen, beleggingsopbrengsten, belegginsportefeuille, beleid, beleidsbeslissingen, beleidskwestie, beleidsnota, beleidsregel, beleidsstrategie : n
beleidsstukken, belemmering, belgacomskipper, belijdenis, belijdenisgeschrift, belijdenisgeschriften, belofte, beloften, beloftes, beloning, beloningsdroom, beloningsverschillen : n
bemanning, bemanningsleden, bemiddeling, bemiddelingspoging, bemiddelingsprocedure, bemoeienis, benadering, benaming, bende, bendemoorden, benedenburen, benedenwoning : n
benefietwedstrijd, beneluxlanden, benen, bengel, benjamins, benodigheden, benoemden, benoeming, benoemingen, benul, benzine, benzinestation : n
beoordelaars, beoordeling, bepaling, bepalingen, beperking, beperkingen, beplanting, beplantingen, beraad, berechting, bereidheid, bereik : n
bereiken, berekening, berekeningen, berg, bergen, bergketen, bergklassement, bergland, bergplateau, bergritten, bergstreken, bergwanden : n
bericht, berichten, berichtgeving, berichtje, berichttekst, berlijnse, berm, bermudadriehoek, bermudashorts, beroemdheden, beroemdheid, beroep : n
beroepen, beroepsacteurs, beroepsbestuurder, beroepsbiljarter, beroepsdeformatie, beroepsgroepen, beroepskeuzebureau, beroepskijkers, beroepsonderwijs, beroepsrecht, beroepsrenners, beroepssamenstelling : n
beroepsuitoefening, beroepsverandering, beroven, berusting, beryl, beschamende, beschaving, beschavingen, bescheiden, beschermheilige, bescherming, beschikking : n
beschouwing, beschouwingen, beschrevene, beschuit, beschuldiging, beschuldigingen, besef, beslaglegging, beslissing, beslissingen, beslissingshockey, beslissingsmacht : n
beslissingswedstrijd, beslommeringen, beslotenheid, besluit, besluiten, besluitsvorming, besluitvorming, besmettingsgevaar, bespied, bespiegeling, bespreking, besprekingen : n
besprokene, bessen, best, bestaan, bestaande, bestaansmiddelen, bestaansonzekerheid, bestaansrecht, bestand, bestanddeel, bestanden, beste : n
bestel, bestelauto, bestelbon, besteldienst, bestelling, bestellingen, bestelpolitiek, bestemming, bestemmingsplan, bestendiging, bestraffing, bestrijden : n
bestrijding, bestrijdingmiddelen, bestrijdingsmiddelen, bestseller, bestsellers, bestuderen, bestudering, besturen, besturingssysteem, besturingssyteem, besturingsysteem, bestuur : n
bestuurbaarheid, bestuurder, bestuurders, bestuursbeleid, bestuursfunctie, bestuurshervorming, bestuursleden, bestuurslid, bestuursplannen, bestuursstructuur, bestuurster, bestuursvergadering : n
bestuursvoorzitter, bestuursvorm, bet, betaalmiddel, betaling, betalingbeloften, betalingen, betekenis, betogers, betoging, beton, betonblokken : n
betoog, betovering, betrekkelijkheid, betrekking, betrekkingen, betrokkenen, betrokkenheid, beuken, beurs, beursgebouw, beurshandel, beurskoers : n
beursweek, beurt, beurten, beurze, beurzen, beurzenorganisatie, beveiliging, beveiligingsmaatregelen, beveiligingssleutel, bevel, bevelhebber, bevestiging : n
bevlogenheid, bevoegdheden, bevoegdheid, bevolking, bevolkingsgroepen, bevolkingsopbouw, bevolkingszaken, bevoorrading, bevoorradingsschip, bevorderen, bevordering, bevrijding : n
bevrijdingsdag, bewaker, bewakers, bewaking, bewapening, bewaren, bewaring, beweeg, beweegkracht, beweegredenen, beweging, bewegingen : n
bewegingsvrijheid, bewering, bewerken, bewerkingen, bewijs, bewijskracht, bewijzen, bewind, bewindslieden, bewindsman, bewindvoerder, bewindvoerders : n
bewogenheid, bewonderaar, bewondering, bewoner, bewoners, bewoordingen, bewustwording, bezem, bezetter, bezetters, bezetting, bezettingen : n
bezettingsjaren, bezettingstijd, bezigheden, bezigheid, bezigheidjes, bezinning, bezinningsconferentie, bezinningscongres, bezit, bezittingen, bezoek, bezoeken : n
bezoeker, bezoekers, bezoekjes, bezoeksters, bezorgdheid, bezuinigingen, bezwaar, bezwaarprocedure, bezwaarschrift, bezwaren, bibliographie, bibliothecaris : n
bibliotheek, bibliotheekmedewerkers, bibliotheken, bidsprinkhanen, biechtvader, biedkoers, biedprijs, biefstuk, bier, bierbrouwerij, bieren, bierflessen : n
bierkaai, bierstad, biertje, biezen, bij, bijbaantjes, bijbel, bijdrage, bijdragen, bijeenkomst, bijeenkomsten, bijenvolken : n
bijkantoor, bijlage, bijlagen, bijleenregeling, bijnaam, bijnier, bijrivieren, bijrol, bijstand, bijverschijnsel, bijvoegsel, bijzonder : n
bijzonderheden, biljarter, biljarttafel, biljarttitel, biljet, biljetten, binding, bindingen, bindingsenergie, bindweefsel, binnenhof, binnenkant : n
binnenland, binnenplaats, binnenscheepvaart, binnenstad, binnenstraten, binnenzijde, biografie, biologe, biologen, biologieleraar, bioloog, bios : n
bioscoop, bioscoopdoek, bioscoopexploitanten, bioscooproulement, bioscopen, bisdom, bisdomdistrict, bisschop, bisschopje, bisschoppen, bisschoppenblad, bisschoppenconferentie : n
bisschoppenconferenties, bisschoppensynode, bisschoppenvergadering, bistro, bitterzoet, bizonjacht, blaadjes, blaasensembles, blacklist, blad, bladblazer, bladen : n
bladeren, bladsteel, bladwijzerbalk, bladwijzers, bladzij, bladzijde, bladzijden, bladzijnummers, blasfemie, blauw, blauwdruk, blauwe : n
blauwen, blauwetreinrenner, blauwhelmen, blazers, blazerswerk, blessure, blessures, blessuretijd, blijdschap, blijf, blijk, blijspelletje : n
blijven, blik, blikeminslag, bliksem, blikseminslagen, blinde, blindedarmontsteking, blinden, bloed, bloedarmoede, bloedbad, bloedhond : n
bloedneus, bloedstolsel, bloedstroom, bloedtransfusiedienst, bloeduitstorting, bloedvat, bloedvatenstelsel, bloeiwijzen, bloem, bloemen, bloemenpark, bloemkroon : n
bloemmotieven, bloemstelen, blok, blokje, blokjes, blokkade, blokken, blouse, blunder, bnp, boa, bobtail : n
bocht, bochten, bod, bodem, bodempensioenen, bodemvoorziening, bodybuilders, bodylotion, boeddhist, boeddhisten, boef, boeg : n
boeien, boek, boekband, boeken, boekenbeurs, boekenbon, boekenkast, boekenkist, boekenweekgeschenk, boeket, boekhandel, boekhandelaar : n
boekhouder, boeking, boekjaar, boekje, boekjes, boekrol, boekverkoperschap, boekvorm, boel, boer, boerderij, boerderijen : n
boeren, boerendochters, boerendorp, boerenjongen, boerenkapel, boerenkinkels, boerenmeid, boerenwagens, boerenzwaluw, boerin, boers, boete : n
boetes, boetiek, boetiekjes, boezem, bof, boiler, boksen, bokser, boksers, bolhoed, bollen, bollenhandelaar : n
bollenvelden, bolwerk, bom, bomaanslag, bomaanslagen, bomalarm, bombardementen, bombardementenstop, bombrief, bomen, bommelding, bommen : n
bommenwerpers, bomoffensief, bomontploffing, bompakketjes, bon, bonbonniere, bond, bonden, bondfilm, bondsbestuur, bondscoach, bondskanselier : n
bondsofficials, bondspresident, bondsregering, bonen, bonificatie, bons, bont, bontmantels, bonus, bonzen, boodschap, boodschappen : n
boog, booglampen, boogschutters, boogtrommel, boom, boomen, boompjes, boomsoort, boomstammen, boomtoppen, boord, boosdoener : n
boosheid, boot, bootje, bootjes, borchette, bord, bordeauxwijnen, borden, bordje, bordspel, borg, borrel : n
borst, borstbeen, borsten, borstimplantaten, borstkanker, borstkas, bos, bosbranden, bosinternaat, bosjes, boslandkinderen, bospad : n
bossen, bosweg, boten, boter, boterbloemetjes, boterham, boterhammen, botermaker, botsing, botsingen, botten, boukje : n
bourgognewijn, bouten, bouw, bouwcentrumrapport, bouwen, bouwerken, bouwfonds, bouwkosten, bouwlocaties, bouwmaterialen, bouwmeester, bouwondernemer : n
bouwondernemingen, bouwstenen, bouwvakarbeiders, bouwvakken, bouwvakker, bouwvakkers, bouwwerk, bovenburen, bovenlaag, bovenlaagje, bovenleiding, boventiteling : n
bovenverdieping, bovenwoning, bovenzaal, bowling, box, boycot, braadolie, brancheorganisatie, brand, brandblusser, brandbom, branden : n
branderij, brandersbuurt, brandewijn, brandhout, branding, brandkraan, brandneteluitslag, brandschade, brandscherm, brandstichting, brandstichtingen, brandstof : n
brandstoffen, brandtrap, brandweer, brandweeroverste, brandwonden, bredanaars, breedte, breken, brem, brengen, bressen, breuk : n
breukstreep, brief, briefje, briefjes, briefpakjes, brieven, brievenbus, brigade, bril, brochure, broedtijd, broedwedstrijd : n
broeikasgas, broeikasgassen, broek, broeken, broekjes, broekpak, broer, broers, broertje, broertjes, brok, brokje : n
brokjes, brokkie, bromfietser, brommer, bron, bronnen, bronwater, brood, broodbeleg, broodheren, broodje, broodjes : n
broodmes, broodwinning, brouwerij, brouwerijen, browser, brt, brug, bruggen, brugverbindingen, bruidsmeisjes, bruikleen, bruiloft : n
btw, budget, budgetdag, buffer, bui, buien, buiging, buik, buikje, buikkramp, buikletsel, buikpijn : n
buikriem, buikwand, buis, buislengte, buit, buiteltuinen, buiten, buitenland, buitenlander, buitenlanders, buitenlands, buitenstaander : n
buitenverblijf, buitenwegen, buitenwijk, buitje, buizenfabrieken, bulldozer, bulletin, bumpercam, bundel, bundeling, bungalows, burcht : n
bureau, bureaublad, bureaucratie, bureaus, buren, burgemeester, burgemeesters, burgemeesterskring, burger, burgerheer, burgerij, burgeroorlog : n
burgerpersoneel, burgerplicht, burgerruimte, burgers, bus, business, busje, buslijnen, busmaterieel, busondernemer, busonderneming, buspassagiers : n
bussen, buurland, buurman, buurt, buurtbewoners, buurtje, buurtonderzoek, buurtwinkeltjes, buurvrouw, c, cabaretavonden, cabaretier : n
cabaretshow, cabriolet, cacao, cacaoboter, cacaopoeder, cache, cachebestanden, cadans, caddie, cadeau, cadeaubon, cadeaus : n
cadeautje, cadeautjes, cafe, cafehouder, cafes, cafetaria, cake, cakemeel, camera, camerabeelden, cameraman, camerateam : n
camouflage, campagne, camping, campingbedrijf, campings, canape, candelabres, candidandi, cannabis, cantate, canule, cao : n
capaciteit, capitol, carabinieri, carburateur, cardamine, cargadoors, carisianum, carnaval, carnavalsdinsdag, carnavalsprogramma, carnavalsschlager, carnavalssfeer : n
carnavalsuitzending, carnavalszitting, carosserie, carpoolstrook, carriere, carrosseriebedrijven, casinoschepen, cassette, catalogus, categorie, categorieen, cattalo : n
cccleaner, cd, cdroms, ceintuur, ceintuurs, cel, celibaat, celkern, cellen, cello, cellulitis, celspionage : n
celstructuur, cementpoeder, censor, censuur, cent, centen, centimeter, centimeters, centra, centraal, centraalpost, centraalstation : n
centrale, centrales, centrifugaalpomp, centrifuge, centrum, centrumplannen, ceramiek, certificaat, cesarenitch, cesuur, chaku, chalaza : n
challengertoernooi, champagneglazen, champignon, chansons, chaos, charme, charmes, chartermaatschappij, chartermarkt, charterperioden, charterreis, charters : n
chassisframe, chat, chauffeur, chauffeurs, chef, chemicus, chemie, chemieconcern, chemisiers, cheque, cheques, chimpansee : n
chinees, chineesjes, chip, chirurg, chlamydia, chloorverbinding, chocola, chocolade, chocoladerepen, cholera, cholesterol, christen : n
christendom, christenen, chromatine, chromosomen, chronometer, chrysanthemums, chufractievoorzitter, cichoreiwortel, cijfer, cijferbeeld, cijfers, cilinder : n
cincinnato, cinema, circuit, circus, circusje, cirkelvlak, citaat, citroenen, citroensap, cityplan, clarastichting, classificeren : n
clausules, clienten, clip, cloud, clown, club, clubhuis, clubje, clubkampioenschap, clubs, clubstoel, clydesdale : n
cm, coach, coalitie, coalitieregering, cobra, cocablaadjes, cocaine, cockpit, cocobolo, code, codenaam, codetaal : n
coffeeshops, cognac, coitus, cola, colanoten, collecte, collectie, collectioneur, collega, college, colleges, collegestaking : n
colporteur, coltrui, columns, coma, combinatie, combinaties, comeback, comenius, comfort, comite, command, commandant : n
commandanten, commandeur, commando, commentaar, commentator, commercials, commercie, commissaris, commissarispost, commissarissen, commissie, commissiebijeenkomsten : n
commissiehandel, commissies, commotie, commune, communicatie, communicator, communie, communique, communisme, communist, communisten, compagnie : n
compagnieen, compartimenten, compatible, compensatie, competentie, competenties, competitie, competitiewedstrijd, competitiewedstrijden, complex, compliment, complimentjes : n
complot, component, componeren, componist, componisten, compositie, compositieconcours, composities, compromis, compromismethode, computer, computercriminaliteit : n
computerprogramma, computers, computerscherm, computervirus, computervirussen, concentratie, concept, concepten, conceptie, concern, concerns, concert : n
concerten, concertgebouw, concertino, concertpraktijk, concessie, concessies, concierto, concilie, conclusie, conclusies, concordaat, concours : n
concurrent, concurrenten, concurrentie, concurrentiepositie, conditie, condities, conducteur, confectiecentrum, conferentie, conferenties, conferentietafel, confessionaliteit : n
configuratie, configuratiescherm, configureren, conflict, conflicten, conflictsituatie, confrontatie, conglomeraat, congregatie, congres, congrescentrum, congresgangers : n
congresgebouw, congressen, congreszaal, conjunctuur, connectie, conquistador, consensus, consequentie, consequenties, conservatieve, conservatieven, conservatoria : n
constante, constateringen, constitutie, constructie, constructies, constultatiebureau, consul, consultatiebureaus, consument, consumentenbeurs, consumentenmarkt, consumptie : n
consumpties, contact, contacten, containerrederij, containers, containerschepen, containerschip, containervervoer, continent, continenten, contingent, continu : n
continuiteit, contract, contracten, contracteren, contractje, contractvrijheid, contrafagot, contributie, controle, controles, controverses, conversatie : n
conversie, cookies, coordinatenstelsel, coordinatie, coordinatieprobleem, coordinator, corner, coronapandemie, corps, corpus, correctie, correspondent : n
correspondentie, correspondentieschaak, corruptie, coulissen, country, coupe, courbet, coureur, coureurs, courgette, couture, couturier : n
couturierontwerp, couwboy, cover, coverstory, cowboy, cpnb, crack, creatie, creaties, creativiteit, creches, crediteuren : n
crediteurenvergadering, crepe, cribellum, cricket, criminaliteit, crisis, criteria, criterium, critici, crm, crossen, cru : n
cruise, cultregisseur, cultuur, cultuursensitiviteit, cultuurtempel, cuore, cupduel, cupfinale, curare, curatele, curatoren, curie : n
curry, cursief, cursisten, cursor, cursus, cursusgelden, cursusjaar, cursussen, cutters, cyanobacterie, cyclamaten, cyclotron : n
daad, daas, daden, dader, daders, dag, dagattracties, dagblad, dagbladen, dagboek, dagdieven, dagelijks : n
dagen, dageraad, dagje, dagkleding, daglicht, dagopleiding, dagrecreatie, dagverblijf, dahrendorf, dak, daken, dal : n
dalibor, daling, dam, dame, damelichtgroen, dames, damesestafetteteams, dameskledingstuk, dameskleedlokaal, dammen, dammenplan, dammonument : n
dampkring, damslaperij, damslapers, dank, dankbaarheid, danseres, dansers, dansinitiatie, dansschool, danssolo, danstheater, darm : n
dartbord, das, dassen, dat, data, database, databases, datum, ddos, deadheads, deal, dealers : n
debacle, debat, debatten, debutant, debuut, decaan, decadentie, decanen, decembermoorden, decennium, decentralisatie, decoderen : n
decor, decorbouwer, decreet, deeg, deel, deelname, deelneemsters, deelnemer, deelnemers, deelnemersveld, deelnemingen, deelstaat : n
deelstaten, deeltje, deeltjes, deeltjesfysica, defensie, defensiebeleid, defensieblok, defensiesysteem, definitie, defragmenteren, degenen, degradatiegevaar : n
degradatienood, dek, deken, dekenafdeling, dekenfabriek, dekenmarkt, dekens, dekking, dekkingsaankopen, dekkingsplan, deklassering, dekmantel : n
deknaam, dekorontwerper, deksel, delegatie, delegaties, delen, delfstof, delftshaven, deling, delta, deltadienst, demarage : n
democraten, democratie, democratieen, democratisering, democratiseringsproces, demonstranten, demonstratie, demonstraties, denier, denim, denkbeelden, denken : n
denksimultaan, denktrant, dennen, dennenbos, dennenprocessierups, departement, departementen, deportatie, depressiegebied, depressies, derby, derde : n
dernies, desegregatie, deserteurs, designrichting, desillusie, desktop, deskundige, deskundigen, deskundigheid, deslauriers, desperado, detail : n
detailhandel, details, detectives, detectiveseries, deugd, deugniet, deuk, deur, deuren, deurwaarder, deuterium, devaluatie : n
deventerkernploeg, deviezen, deviezenafvloeiing, dezelfde, dhcp, dia, diagnoses, dialogen, dialoog, diamant, diamanten, diamantjes : n
diamantstof, diameeter, diameter, diarree, diavoorstelling, dichloordifenyltrichloorethaan, dichter, dichteres, dichters, dichtheid, dictator, dictaturen : n
dictatuur, dieet, dief, diefstal, diefstallen, dienaar, dienaren, dienst, diensten, dienstertjes, dienstgedeelte, dienstmeisje : n
dienstplicht, dienstplichtigen, dienstregeling, diensttijd, dienstverband, dienstweigeraar, dienstweigering, diepst, diepte, diepten, dier, dieren : n
dierenarts, dierenasiel, dierengevechten, dierengroep, dierenkliniek, dierenmishandeling, dierentuin, dierentuinen, dierenvoer, dierenwelzijn, diergeneeskunde, diersoorten : n
diesel, dieselolie, dieven, dijk, dijkdoorbraak, dijken, dik, dikten, dildo, dilemma, dimensie, diner : n
ding, dingen, dinosaurus, dinsdagavond, dinsdagmiddag, dioxinecrisis, diploma, diplomaat, diplomaten, directe, directeur, directie : n
directiebestand, directiecomite, directies, directievoorzitter, directoraat, directrice, directrices, dirigent, dirigenten, disc, discipel, discipline : n
discobar, disconto, discontowijziging, discotheek, discriminatie, discussie, discussiegroepen, discussies, diskrediet, diskwalificatie, dispersie, display : n
dispuut, distantie, distributiekantoren, distributiemedia, district, districten, districtenstelsel, districtsbestuurder, districtsrecherche, dividend, dm, dns : n
dobber, docent, docenten, dochter, dochtermaatschappijen, dochteronderneming, dochterondernemingen, dochters, dochtertje, dochtertjes, doctor, doctorandus : n
document, documenta, documentaire, documentairemaker, documentatie, documenten, dode, doden, dodencijfer, doder, doek, doel : n
doeleinden, doelen, doelgebied, doelgemiddelde, doellijn, doelloosheid, doelman, doelmond, doelpoging, doelpunt, doelpunten, doelsaldo : n
doelstelling, doelstellingen, doen, dogma, dokter, dokters, doktoren, dolk, dolkmes, dollar, dollars, domaniale : n
domein, domheid, dominee, donateurs, donatie, donderdagavond, donderdagmiddag, donderdagmorgen, donderdagnacht, donker, dons, donsdekens : n
dood, doodkist, doodsbedden, doodslag, doodstraf, dooi, dooizone, doorbraak, doorbraken, doorbreking, doordraai, doordrammers : n
doorgang, doorgifte, doorn, doorslag, doorsnede, doorzetter, doorzettingsvermogen, doos, doosje, doping, dopinggebruik, dopjes : n
dorp, dorpelingen, dorpen, dorpje, dorpjes, dorpsbars, dorpsbestuur, dorpsgezicht, dossier, dossiers, douanebeambte, douche : n
douches, douchewater, download, downloaden, downloads, dozen, draad, draadje, draadloos, draagkrachtigen, draagraket, draagstang : n
draai, draaien, draak, drachme, dracht, draden, draf, drafreglement, drafsportwereld, dragen, drager, draglines : n
drama, dramatiek, drammen, drank, dranken, drankgebruik, dranklust, drankprobleem, draver, draverijliefhebbers, dreigbrief, dreigement : n
dreiging, drempelvrees, drenkeling, dressuurwedstrijd, dreumes, drie, driebergen, drieen, drieheid, driekeizersslag, drietal, driewieler : n
dringen, drinkebroers, drinken, drinkwater, drive, drivers, droefheid, drogredenen, dromen, dromer, dronkemanstranen, droogscheerapparaat : n
droogte, droom, droomwereld, drug, druggebruik, druggebruikers, drugs, druiven, druk, drukken, drukkerij, drukte : n
drummer, drums, druppel, druppeltjes, duatlon, dubbeldekkers, dubbeldeksbus, dubbele, dubbelspel, dubbeltje, duel, duet : n
duidelijkheid, duikboten, duikersbril, duikexcursie, duim, duimbreed, duimen, duin, duinen, duingebied, duister, duisternis : n
duiten, duitse, duivel, duivelspeper, duiven, duivenhok, duivenpaleis, duivensport, duizenden, duizendtal, duo, duscussie : n
duur, duurzaamheid, duwtje, dvd, dvoers, dwaas, dwaasheid, dwang, dwangbuis, dwarsverbindingen, dwergen, dwergplaneet : n
dwingen, dynastie, e, echtgenoot, echtgenote, echtgenoten, echtpaar, echtparen, echtscheiding, economie, econoom, eczeem : n
ede, edelman, edelmetaal, edelsmeedtechniek, edelsteen, editie, eekhoorn, eemmeer, een, eend, eendagswedstrijden, eendracht : n
eenentwintig, eengezinshuis, eengezinswoningen, eenheden, eenheid, eenmansschool, eenmanszaak, eenstemmigheid, eentje, eenvoud, eenzaamheid, eenzame : n
eenzijdigheid, eer, eerbaarheid, eerbied, eerlijkheid, eerste, eerstejaarsstudenten, eersten, eetgewoonten, eetlepel, eetlepels, eetpatroon : n
eetproblemen, eeuw, eeuwen, eeuwfeest, eeuwigheid, eeuwwisseling, effect, effecten, effectenbank, effectenbeurs, effectenhandelaar, efficiencybureau : n
eg, egaliseren, ehboers, ei, eierdans, eieren, eigenaar, eigenaardige, eigenaardigheden, eigenaars, eigenaren, eigenarentribune : n
eigendom, eigendomsrecht, eigenheid, eigenschap, eigenschappen, eigenwaarde, eigenzinnigheid, eikehout, eikels, eiland, eilanden, eilandengroep : n
eind, eindbestemming, eindbod, einddoel, einde, einder, eindeweeksborrel, eindexamen, eindexamens, eindje, eindjes, eindklassering : n
eindknoppen, eindprodukten, eindrangschikking, eindrapport, eindrapporteur, eindronde, eindronden, eindspel, eindsprint, eindstadium, eindstand, eindstation : n
eindstreep, eindzege, eis, eisen, eisers, eitjes, eiwit, eiwitprodukten, eiwitten, eiwittentekort, elan, elastiek : n
elboog, elektricien, elektriciens, elektriciteit, elektriciteitscentrales, elektriciteitsnet, elektriciteitsproeven, elektron, elektronicaconcern, element, elementen, elf : n
elfstedentocht, elftal, elftallen, elite, elleboog, ellende, elmi, elorating, elpee, email, emails, emancipatie : n
embargo, embleem, emigranten, emigrantenclub, emigrantenouders, emigrantenvereniging, emigratie, emissie, emissiekoers, emmer, emotie, emoties : n
employe, encapsulation, encycliek, encyclieken, ene, energie, energiebedrijven, energiebron, energieontlading, energieprijs, engelen, engelse : n
engeltje, enige, enigen, enkel, enkele, enkelen, enkeling, enquete, enquetecommissie, enqueterecht, ensemble, ensembles : n
entertainment, enthousiasme, enthousiasten, entomoloog, entree, entreekaarten, enzym, enzymen, epidemie, epilepsie, episcopaat, episode : n
episodes, epistel, epos, equipe, erebegraafplaats, eredivisie, eredivisieclub, eredivisievereniging, ereklasse, ereklassers, eremedaille, eren : n
ereplaats, erfenis, erfgoed, erfurters, ergenis, ergernis, ergste, erkenning, erkentelijkheid, ernst, erts, eruptie : n
ervaring, ervaringen, erwtensoep, escapades, essays, essentie, establishment, estafette, estafetteformaties, et, etage, etagewoning : n
etalageruit, etalages, etaleerwerk, etappe, etappekoersen, etappewedstrijden, eten, etenstentje, ethanol, etiket, etmaal, eucharistie : n
eucharistieviering, euratomverdrag, euro, eurobiljetten, eurodeviezenbedrijf, eurogebied, euromarktlanden, europaclub, europacups, europacupwedstrijden, europacupzorgen, europese : n
eurowoningen, euvel, evaluatie, evangelie, evenement, evenementen, evenknie, events, evenwicht, evergreens, everzwijn, evolutie : n
evolutiebioloog, examen, examenboycot, exbondskanselier, excursies, excuses, excuus, exe, executie, executies, exegese, exemplaar : n
exemplaren, exgezagvoerder, expansie, expeditie, expeditieleger, experiment, experimenten, experimenteren, expertise, experts, exploitatie, exploitatiesaldo : n
exploitatiewinst, explosie, explosieven, export, exporten, exporteur, exportsubsidies, expositie, expositiehal, expressionisten, extensie, extremisten : n
ezel, ezelsbruggetje, faam, fabelen, fabeltje, fabricageschema, fabriek, fabrieken, fabrieksinstellingen, fabrieksploegen, fabrieksstadje, fabrikage : n
fabrikant, fabrikanten, facebookpagina, facet, facetten, faciliteiten, factor, factoren, facturatie, factuur, faculteit, faculteiten : n
faculteitsbestuur, faculteitsvoorzitter, faillietverklaring, faillissement, falange, falen, familie, familieleden, familielid, familienaam, familiepret, familierelatie : n
families, familileden, fanatisme, fanfarekorpsen, fans, fantasie, fantasyfilm, farao, farmaceut, fascisme, fascist, fase : n
favoriet, favorieten, federatie, feest, feestartikelenhandelaar, feestavond, feestdag, feestdagen, feestelijkheden, feesten, feestje, feestverlichting : n
feestvreugde, feit, feitelijkheden, feiten, felheid, fenomeen, feodalisme, fernandesmendes, festival, fhv, fiasco, fiat : n
fiets, fietsbellen, fietsen, fietsergometer, fietstunnels, figurantenrol, figuratie, figuren, figuur, fijne, filantroop, filantropie : n
file, filiaal, filialen, filliou, film, filmdiva, filmechtpaar, filmen, filmer, filmers, filmfabrieken, filmfestival : n
filmjaar, filmjournaal, filmliga, filmmakers, filmopnamen, filmpje, filmpjes, filmprogramma, filmregiedebuut, filmregisseur, films, filmster : n
filmtijdschrift, filmwereld, filmwerk, filosofie, filosoof, finale, finalegroep, finales, finalisten, financial, financien, financiering : n
financieringsproblemen, finish, fiov, firma, fiscus, fjorden, flank, flanken, flash, flashdrive, flat, flatblokken : n
flatgebouw, flatgebouwen, flatje, flats, flatwijk, flauwekul, fles, flesjes, flessen, flessenhals, flikkeringen, flo : n
floating, flora, fluitconcerten, fluiten, fohn, fokkerijprijs, folder, foldertje, folklore, folteringen, fon, fonds : n
fondsen, fonts, fooi, fooiensysteem, formaat, formaliteit, formaliteiten, formatie, formule, formulier, formulieren, fornuis : n
fortuin, forum, forumdiscussie, forwarden, fossielen, foto, fotoboek, fotogalerie, fotograaf, fotografen, fotomodel, fotomodus : n
fotos, fototoestel, fout, foutcode, fouten, foutmelding, foutmeldingen, foyer, fpu, fractie, fractiegenoot, fractieleider : n
fractieleiders, fracties, fractievergaderingen, fractievoorzitter, fractievoorzitterschap, fragment, fragmenten, francs, frank, franssen, franzen, frasen : n
fraude, fraudeschandaal, freeze, fregat, fregatten, frenteaanhang, frequentie, frequentiehinder, frettentoilet, frietjes, frisdrankflessen, front : n
fronten, fruit, fruitmand, fruitmarkt, fruitschaal, fruitteler, fruittelers, frustraties, fuifnummers, functie, functies, functionaliteit : n
functionaris, functionarissen, fundament, furie, fusie, fusieblad, fusieplan, fusies, futloosheid, fysici, fysicus, fysiek : n
g, gaan, gaaswerk, gading, galapremieres, galerie, gallus, galoppade, game, gamepad, games, gameserver : n
gameten, gaming, gang, gangen, gangetjes, gangster, gangsterdom, gangsters, garage, garages, garagist, garantie : n
garanties, garnizoensstad, gas, gasconcentraties, gasfabriek, gasmengels, gassen, gast, gastarbeiders, gastdirigent, gastdirigenten, gasten : n
gastenoord, gastheer, gastheerland, gastredaktie, gat, gaten, gauloise, gaven, gazon, gb, geaardheid, geadresseerde : n
geallieerden, gebaar, gebak, gebakje, gebaren, gebed, gebedskaart, gebergte, gebeurde, gebeuren, gebeurtenis, gebeurtenissen : n
gebied, gebieden, gebitselementen, geblesseerden, gebod, geboorte, geboortebeperking, geboortecijfer, geboortedag, geboortedatum, geboortegolf, geboortegrond : n
geboorten, geboortencontrole, geboorteplaats, geboorteplaatsen, geboorteregeling, gebouw, gebouwen, gebouwencomplex, gebrek, gebreken, gebruik, gebruiken : n
gebruiker, gebruikers, gebruikersnaam, gebruikersomgeving, gebruiksaanwijzing, gecombineerden, gecommitteerden, gedaante, gedachte, gedachtegang, gedachten, gedachtenwisseling : n
gedeelte, gedeelten, gedeputeerde, gedetineerde, gedetineerden, gedicht, gedichten, gedichtjes, gedoe, gedonder, gedrag, gedragslijn : n
gedragslijnen, geduld, gedupeerden, geel, geest, geestdrift, geestelijke, geestelijken, geesten, geesteshouding, geestigheid, gegadigden : n
gegevens, gegil, gehakt, gehalte, gehandicapte, gehannes, geharrewar, geheel, geheim, geheimpjes, geheugen, geheugenkaart : n
gehoor, gehoorbeentje, gehuwden, geinteresseerde, geit, gejoel, gejuich, gekken, gekkenhuis, gelach, gelaten, gelateria : n
geld, geldbedrag, gelden, geldingsdrang, geldmarkt, geldontwaarding, geldsector, geldswaarde, geldzucht, gele, gelederen, geledingen : n
geleerde, gelegde, gelegenheid, geleiden, gelid, geliefde, gelijk, gelijkenis, gelijkheid, gelijkheidsideaal, gelijkmaker, gelijkspel : n
gelijkstellen, gelijkwaardigheid, geloei, geloften, geloof, geloofsbelijdenis, geloofsbrieven, geloop, gelovigen, geluid, geluiden, geluidsbanden : n
geluidsfilm, geluidshinder, geluidsinstellingen, geluidstrillingen, geluidsverbinding, geluk, geluksgetal, gelukstelegram, gelul, gemaal, gemachtigde, gemak : n
gemakken, gemalin, gemberplant, gemeengoed, gemeenschap, gemeenschappen, gemeenschapsgeld, gemeenschapsvoorzieningen, gemeente, gemeenteambtenaar, gemeentebesturen, gemeentebestuur : n
gemeentefinancien, gemeentehuis, gemeenten, gemeentenaren, gemeenteontwerp, gemeenteplantsoenen, gemeenteraad, gemeenteraadsleden, gemeenteraadslid, gemeenteraadsverkiezingen, gemeentescholen, gemeenteziekenhuizen : n
gemenebestlanden, gemiddelde, gemmologie, gemoed, gemoederen, gemopper, gen, genade, geneeskunde, geneeskunst, geneesmiddel, genen : n
generaal, generatie, generaties, genezer, genieveldcompagnie, genmutatie, genocide, genodigden, genoegdoening, genoegen, genoemde, genootschap : n
genre, geomorfologie, geplaatsten, gepraat, geraas, gerbils, gerecht, gerechtigheid, gerechtsgebouw, gerechtshof, gereedkomen, geren : n
geriatrie, germanist, gerucht, geruchten, geschater, geschenk, geschiedenis, geschil, geschillen, geschrift, geslacht, geslachtsverkeer : n
gesp, gesprek, gesprekken, gespreksgroep, gespreksgroepen, gesteente, gesteldheid, gesticht, gestoorden, gestraften, getal, getallen : n
getalsverhouding, getij, getreuzel, getuige, getuigen, getuigenverklaring, geur, gevaar, gevaarte, geval, gevallen, gevallenen : n
gevalletje, gevang, gevangene, gevangenen, gevangenis, gevangeniskleding, gevangenisstraf, gevangenisstraffen, gevaren, gevarenzone, gevecht, gevechten : n
gevel, gevelplaat, gevelplaten, gevelveld, geven, gever, gevoel, gevoelens, gevoelloosheid, gevolg, gevolgen, gevolgtrekking : n
gevolmachtigden, gewacht, gewag, gewassen, geweer, geweld, gewenning, gewest, gewestelijke, gewestwet, geweten, gewetensbezwaarde : n
gewetensbezwaarden, gewicht, gewichtheffer, gewoel, gewonde, gewonden, gewoonte, gewoonten, gezag, gezagdragers, gezagssysteem, gezang : n
gezanik, gezant, gezeik, gezelligheidsvereniging, gezelschap, gezelschapsdier, gezeur, gezicht, gezichten, gezichtje, gezichtseinder, gezichtsveld : n
gezichtsvermogen, gezin, gezinshuisvesting, gezinsleden, gezondheid, gezondheidsproblemen, gezondsheids, gezwel, gezwoeg, gg, gids, giek : n
gif, gifgas, gift, giften, gijn, gijzelaars, gil, gilde, girl, giro, gironummer, girorekeningen : n
girorekeninghouders, gist, gisting, gitaar, gitarist, glaasje, glaasjes, gladheid, gladius, glans, glas, glasgerinkel : n
glasscherf, glazen, glazenwasser, gletsjer, glimlach, glimwormen, glinstering, gloed, gloeidraden, gloeilamp, glorie, glossy : n
gluurder, gmail, goal, goalgetter, goalie, goals, god, goden, godin, goed, goede, goederen : n
goederenvervoer, goedertierenheid, goedkeuring, gokkers, goldbergvariaties, golf, golfbaan, golfbanen, golfcourse, golfer, golfspeler, golfstoringen : n
golfwedstrijd, golven, gondels, gooien, goot, gordelweg, gordijn, gordijnen, goud, gouden, goudgele, goudschaaltje : n
goudschat, goudstukken, gouverneur, gpv, graad, graaf, graafschap, graafschapamateur, graaien, graanboten, graanstof, gracht : n
grachten, grachtje, graden, graf, grafen, graffiti, grafiek, grafieken, grafmonument, grafologie, grafschennis, graftombe : n
gram, grammatica, grammofoonplaat, grammofoonplaatje, granaat, grand, grande, granen, grap, grapjes, grappen, gras : n
graslandschap, grasveld, gratie, gravel, graven, gravin, gravure, greep, grens, grensrechters, grenssconflict, grensstation : n
grenzen, grepen, greppel, grief, griekenlandwerkgroep, griep, griepepidemie, griepprik, griezelfilm, grimeur, grimmigheid, grind : n
groefjes, groei, groeihormoon, groeipotentieel, groeiprogramma, groen, groene, groente, groenteman, groentewinkels, groep, groepen : n
groepensex, groepering, groeperingen, groepje, groepswedstrijden, groet, groeten, grond, grondbeginselen, gronden, grondgebied, grondlegger : n
grondmist, grondoorzaken, grondoppervlak, grondrechten, grondslagen, grondstof, grondstoffen, grondtroepen, grondwerk, grondwerkzaamheden, grondwet, grondwetsbepaling : n
grondwetsherziening, groot, grootgrondbezit, groothandelsbedrijf, grootheid, grootmacht, grootmachten, grootmoeder, grootouders, grootspraak, grootste, grootte : n
grootvader, grootwinkelbedrijven, gros, groslijst, grote, groten, grotere, groteske, grotten, grottensalamander, gruwel, gruweldaden : n
gsm, gtst, guardia, guerrilla, guerrillabeweging, guerrillastrijders, gulden, guldens, gunst, gunsteling, gymnasiumleraar, gymnastiek : n
gymnastiekleraar, gynaecoloog, ha, haags, haaien, haan, haantje, haar, haarboer, haarlemse, haast, haat : n
haflinger, hakhout, hakken, hal, halen, half, halfbloeds, halffabrikaten, halfjaar, halfrond, halfuur, hallo : n
hals, halswervel, halt, halte, halters, halvegare, hamer, hamsterrace, hamsters, hand, handballers, handdoek : n
handdoeken, handel, handelaar, handelaren, handelen, handeling, handelingen, handelingsbevoegdheid, handelsagent, handelsblad, handelsgeest, handelsmerk : n
handelsmotoren, handelsonderneming, handelsorganisaties, handelswijze, handen, handenarbeidlessen, handgemeen, handhaving, handicap, handje, handleiding, handschrift : n
handtas, handtekening, handtekeningenverzamelaar, handwerk, hang, hangslot, hansoppen, hanteren, hap, hapje, hapjes, hard : n
harddisk, harddrugs, hardheid, hardsteen, hare, haren, harmonie, harpiste, hart, hartaanval, hartafwijking, hartchirurgie : n
hartekreet, hartelust, harten, hartens, hartinfarct, hartje, hartklachten, hartpatienten, hartrimtestoornis, hartslag, hartstochten, hashtag : n
hasjhasj, hasjiesj, hasjisj, hausse, haven, havencomplex, havens, havenschap, havenstad, haventerrein, haventje, hazen : n
hdmi, headshot, hebben, hebzucht, hectare, heden, heelal, heen, heer, heerbaan, heeren, heerser : n
heethoofden, hefbomen, heffing, hegemonie, hei, heil, heiligdomsvaart, heilige, heiligverklaring, heimwee, hek, hekel : n
hel, hela, held, heldendood, heldin, hele, heleboel, helft, helikopter, heliotroop, helling, hellingen : n
helm, helmknoppen, helpen, hemd, hemel, hemofilie, hen, hengelaars, hengeltje, hengst, herdenking, herdenkingsfeest : n
herdenkingstocht, herder, heren, herenhoed, hereniging, herenkapper, herenklasse, herenmode, herenrayon, herfst, herhaling, herhalingen : n
herinnering, herinneringen, herkauwer, herkenning, herkomst, herkristallisatie, herleving, hernhutters, hernieuwde, heroine, heropening, herorientatie : n
herpes, herrie, hersenarbeid, hersenen, hersenoperatie, hersenschudding, hersenvliesontsteking, hersenweefsel, herstel, herstelling, herstelwerkzaamheden, herstructurering : n
herstructureringsplan, herstructureringsplannen, hertog, heruitgave, heruitgaven, hervatting, herverdeling, hervorming, hervormingen, herwaardering, herziening, hetzelfde : n
heul, heuvels, hevigheid, hexagram, hielbeen, hielen, hieloperatie, hinder, hinderlagen, hindernis, hindernissen, hindoes : n
hint, historici, historicus, historie, hit, hitparade, hits, hittegolf, hobbies, hobby, hockey, hockeyers : n
hoe, hoed, hoeden, hoedendoos, hoek, hoekaanvaller, hoeken, hoekje, hoekschop, hoeksewaarder, hoenderhokken, hoer : n
hoeren, hoertje, hoeveelheid, hoeveelste, hoevelen, hof, hofauto, hofjes, hofstadenaars, hogedrukcentrum, hogedrukgebied, hogeschool : n
hok, hol, hole, holen, holenvissen, holenvorm, hollands, hollen, holmes, holte, homepage, homo : n
homoseksualiteit, hond, hondebeten, honden, hondenras, hondenrassen, hondenweer, honderd, honderden, honderdtal, hondje, hondsdolheid : n
honger, hongerwinter, honkslag, honorarium, hoofd, hoofdakte, hoofdbestuur, hoofdbureau, hoofddirectie, hoofddiscipline, hoofddoek, hoofddoeken : n
hoofddoel, hoofden, hoofdharen, hoofdinspecteur, hoofdkantoor, hoofdklassen, hoofdkussen, hoofdkwartier, hoofdmotoren, hoofdnummer, hoofdofficier, hoofdorganen : n
hoofdpersonen, hoofdprijs, hoofdpunten, hoofdredacteur, hoofdredactie, hoofdrol, hoofdrollen, hoofdrolspeler, hoofdscheidsrechters, hoofdschotel, hoofdschuldige, hoofdsponsor : n
hoofdstad, hoofdsteden, hoofdstembureau, hoofdsteunen, hoofdstuk, hoofdstukken, hoofdtaken, hoofdvorm, hoofdzaak, hoofdzetel, hoofdzin, hoofstad : n
hoogconjuctuur, hooggebergte, hoogheid, hoogland, hoogleraar, hoogleraren, hoogovens, hoogseizoen, hoogspringen, hoogte, hoogtepunt, hoogvlakte : n
hooi, hooiberg, hooiopslag, hoop, hoorzitting, hop, hopsakee, horde, horden, hordenrace, hordenren, horecasector : n
horen, horizon, horloge, horloges, hormoon, horrormuziek, hospita, hospitant, hot, hotel, hotelbed, hotelhouder : n
hotelhouders, hoteliers, hotelletje, hotels, hotpants, houder, houdgreep, houding, hout, houthakker, houtmarkt, houtpellets : n
houtskool, houtsnip, houtwerk, houvast, hoveling, howdengroep, https, huckepacksysteem, hufter, hugenoten, huid, huidpigment : n
huis, huisarrest, huisarts, huisartsen, huisbewaarder, huisdeur, huisdier, huiseigenaren, huiseigenares, huishouden, huishouding, huishoudpakket : n
huisjes, huiskamer, huisknecht, huismeester, huismoeders, huisnummer, huisraad, huisschilder, huisvesting, huisvredebreuk, huisvrouw, huisvrouwen : n
huiswerk, huize, huizen, huizes, huizumers, hulde, hulp, hulpen, hulpgelden, hulpgeroep, hulpje, hulptrainer : n
hulpverlener, hulpverleners, hulpverlening, humaniteit, humeur, humor, hunkeren, hunne, huren, hurling, huur, huurder : n
huurders, huurkoop, huurlingen, huurpenningen, huurrijtuigje, huurschuld, huurverhoging, huurwoning, huwelijk, huwelijken, hygiene, hyperlink : n
hypnose, hypocrisie, hypotheek, hypotheken, hypothese, ica, ice, ichat, icloud, icoon, icoontje, id : n
ideaal, idealen, idealist, idee, ideeen, identificatie, identificatieplicht, identiteit, identiteitskaart, ideologieen, idioot, idolen : n
idylle, iedereen, iemand, ietsje, ijdelheid, ijs, ijsbaan, ijscoupe, ijsgerecht, ijsje, ijsjes, ijskap : n
ijskasten, ijsland, ijslollie, ijsmakers, ijsmummie, ijssalon, ijsselmeerbodem, ijsselmeervogels, ijssorbet, ijstoestand, ijsvlakte, ijszeilen : n
ijszeilraces, ijver, ijzel, ijzer, ijzerdraad, ikfiguur, illusie, illusies, illustratie, image, imam, imap : n
imbiss, imessage, imigranten, immigranten, immuunsysteem, impact, impasse, imperialisme, imperialisten, imperium, importeur, importheffingen : n
importquotum, importwagens, impresariaat, impressario, impressies, imprimes, impulsen, inademen, inbegrip, inbelnummer, inbeslagname, inbraken : n
inbreker, inbrekers, inbreng, inbreuk, incident, incidenten, incidentje, incunabelen, index, indexeringsmechanisme, indiaan, indiaantje : n
indianen, indianenboeken, indianenfeest, indianenleider, indianenmoord, indianenstammen, indianentaal, indianenverhaal, indianenvolk, indicatie, indicaties, indienen : n
indiener, indieners, indisch, individu, individualisten, individualiteit, indocyanine, indonesiers, indruk, indrukken, industrialisatie, industrialisatiebeleid : n
industrialisering, industrie, industrieen, industriegordel, industriepolitiek, ineenstorting, infectie, infiltraties, inflatie, influenza, info, informatie : n
informatiekantoortje, information, ingaan, ingang, ingangsdatum, ingebruikneming, ingenieur, ingenieursdiploma, ingetogenheid, ingewanden, ingezetenen, ingredienten : n
ingrepen, ingrijpen, inhaleren, inhoud, inhoudsopgave, iniatiefwetsontwerp, initiatief, initiatiefneemsters, initiatiefnemers, initiatiefwetsvoorstel, initiatieven, injectienaald : n
inkapseling, inkomen, inkomens, inkomenslanden, inkomensstijging, inkomensvorming, inkomsten, inkomstenbelasting, inkrimpingen, inktpatronen, inktpatroon, inleg : n
inlegkruisje, inleiding, inleidingen, inlichtingen, inlichtingendienst, inlogcode, inlogcodes, inloggegevens, inloggen, inlogsleutel, inname, innen : n
innings, inrichting, inrichtingsdirecteuren, inrichtingsgebied, inschakelen, inschakeling, inschatting, inschrijfkosten, inschrijving, insect, insecticide, insekten : n
insektenbeten, insiders, inslageffecten, inspanning, inspanningen, inspecteur, inspecteurs, inspectie, inspiratie, inspraak, installatie, installatiebestand : n
installeren, instant, instantie, instanties, instellen, instelling, instellingen, instemming, instituten, instituties, instituut, instructeurs : n
instructie, instructies, instrument, instrumenten, integratie, integriteit, intekenprijs, intelligentie, intentie, interbellum, interesse, interface : n
interieur, interlands, internaat, internaatshuisvesting, internal, international, internationale, internet, internetprovider, internetverbinding, interpretatie, interpretatiekunst : n
interventie, interventiebureau, interventieprijs, interventies, intervieuws, interview, interviewer, interviews, intifada, intocht, intrekken, intrepid : n
introductie, inuline, inval, invallen, invaller, invallers, invasie, inventaris, investeerders, investering, investeringen, investeringsplannen : n
invetten, invirase, invitatie, invitaties, invloed, invoegen, invoering, invoerrechten, invulling, invuloefening, inwilligen, inwoner : n
inwoners, inwonertal, inzage, inzameling, inzegening, inzendingen, inzet, inzicht, inzichten, inzinking, inzittenden, inzoomen : n
ios, ipad, iphone, iphones, ipod, ips, irisette, ironie, irrationaliteit, irritatie, islam, isocyanaten : n
isolement, isolering, israeliers, isusprintkampioenschappen, items, jaar, jaarbasis, jaarbeurs, jaarbeursbeker, jaarbeursdagen, jaarbeurshallen, jaarbeursstedentoernooi : n
jaarboek, jaargang, jaarinkomen, jaarmarkt, jaaromzet, jaarrede, jaarrekening, jaars, jaarsalaris, jaartal, jaartallen, jaartelling : n
jaartje, jaarvergadering, jaarverslag, jaarverslagen, jaarwisseling, jacht, jachten, jachthavens, jachtkansels, jachtreizen, jachtseizoen, jachttijd : n
jacquardpatronen, jacquardweefgetouw, jakobijnenmuts, jaloezie, jam, janboel, jantje, januarinummer, japon, jappe, jaren, jargon : n
jas, jassen, jazzfestival, jazzpianist, jazzpionier, jazzsolisten, jeopardy, jersey, jeu, jeugd, jeugdbeweging, jeugdcategorie : n
jeugdelftal, jeugdherberg, jeugdhuizen, jeugdinbraken, jeugdinternaat, jeugdjaren, jeugdkampioenschap, jeugdleider, jeugdpaar, jeugdsentiment, jeugdseries, jeugdsocieteiten : n
jeugdspelers, jeugdvrienden, jeuk, jezuieten, jezuietenorde, jiujitsu, joden, joegoslavie, joffers, joga, joint, jong : n
jongedame, jongelui, jongeman, jongen, jongens, jongenstijd, jongere, jongeren, jongerencentra, jongerenorganisatie, jongerensocieteit, jongetje : n
jongetjes, jonggeborene, jongman, jongmensch, jongs, jonk, jopie, jordanie, journaal, journaalchef, journaaluitzendingen, journalist : n
journalisten, journalistenvereniging, journalistiek, jouwe, joyriding, judo, juffen, juffertje, juffrouw, juichen, juiste, juk : n
jumping, junior, juniorenrecord, junk, junta, jupiter, jurisprudentie, jurist, juristen, jurk, jurken, jury : n
jus, justitie, jutezak, juwelier, juwelierszaak, kaak, kaart, kaarten, kaartenbakje, kaartje, kaartjes, kaartspel : n
kaartverkoop, kaas, kaasfabriek, kaassoort, kabaal, kabel, kabelbaan, kabeljauwquota, kabelnetwerk, kabels, kabeltreintjes, kabinet : n
kabinetde, kabinetsbeleid, kabinetsformateur, kabinetsformatie, kabinetsperiode, kabinetsposten, kabinetsvergaderingen, kabinettentoonstellingen, kabouters, kachel, kachels, kadavers : n
kade, kader, kaderblad, kaders, kaderspelen, kadootje, kadootjes, kaften, kaken, kalchas, kalender, kaliber : n
kalkoenen, kalkpleisterlaag, kalksteen, kalmte, kameel, kamelenneukers, kamer, kameraad, kameraden, kamerameublement, kamercommissie, kamerjuf : n
kamerkringvoorzitters, kamerleden, kamerlid, kamermuziek, kamerplant, kamers, kamerverkiezingen, kamfer, kamikaze, kamp, kampeerplaatsen, kampeerterreinen : n
kampen, kamperen, kampioen, kampioenaspiraties, kampioene, kampioenen, kampioenschap, kampioenschappen, kampvuurmuziek, kanaal, kanalen, kandelaar : n
kandidaat, kandidaatleden, kandidate, kandidaten, kandidatenlijst, kandidatuur, kaneel, kangoeroetechniek, kanker, kankergezwel, kankergezwellen, kanon : n
kanonneerboten, kanonnen, kanovijvers, kans, kanselier, kansen, kansloze, kansspel, kansspelen, kant, kantelneigingen, kanten : n
kantine, kantines, kantonrechter, kantons, kantoor, kantoorbediende, kantoorgebouw, kantoorgebouwen, kantoormeisje, kantoorpand, kantoorpersoneel, kantoortje : n
kantoren, kanttekening, kanttekeningen, kap, kapelaan, kaper, kapers, kapitaal, kapitaalmarkt, kapitaalstructuur, kapitaalverschaffing, kapitalen : n
kapitalisten, kapitein, kapiteins, kapoen, kapotte, kapper, kappers, kappersbedrijf, kapseizen, kapstok, karabijnen, karakter : n
karaktermoord, karakters, karate, kardinaal, kardinalen, karikaturen, karnemelkbasis, karretje, kartel, karton, kartotheek, kas : n
kasboek, kasboeken, kasboekje, kasplantjes, kassa, kassen, kassier, kast, kastanjes, kasteel, kastelein, kastelencomplex : n
kastelenroute, kastje, kastjes, kat, katachtige, kater, kathakdans, kathedraal, katholicisme, katholiek, katholieke, katholieken : n
katoen, katrol, kattekwaad, katten, kattenhage, kattenras, kattenrassen, kauwgom, kavels, keel, keeper, keer : n
keeshond, keien, keizer, keizerrijk, keizers, kelders, kelen, kelken, kelner, kenmerk, kenmerken, kenner : n
kenners, kennis, kennisgeving, kennismaking, kenteken, kentekens, kerel, kerels, kereltje, keren, kerk, kerkbezoek : n
kerkdeuren, kerkdienst, kerken, kerkeraad, kerkgenootschappen, kerkportaal, kerkprovincie, kerkrecht, kerkterrein, kerkvoogdij, kerkzaal, kern : n
kerncentrale, kerncentrales, kernen, kernonderzeeer, kernoorlog, kernploeg, kernprobleem, kernproeven, kernprogram, kernreactor, kerntemperatuur, kernwapens : n
kersen, kerst, kerstbomen, kerstbrood, kerstdag, kerstfeest, kerstgratificatie, kerstreis, kerstvacantie, kerstvakantie, kerstviering, ketchup : n
ketel, keteloperators, ketenen, ketters, keu, keuken, keukenmes, keukenoplossing, keukens, keur, keuring, keuringen : n
keuringsvoorschriften, keus, keuze, keuzen, kever, keverfamilie, keyword, kidnapping, kiel, kielboot, kiellegging, kiemen : n
kier, kiesdistricten, kieskringen, kiespijn, kiesrecht, kiesverenigingen, kiezen, kiezers, kijk, kijkcijfers, kijkdichtheid, kijken : n
kijker, kijkers, kijkerspubliek, kikkers, killer, kilo, kilogram, kilometer, kilometers, kilte, kim, kin : n
kind, kinderarbeid, kinderbaden, kinderbescherming, kinderbijslag, kinderbijslagregeling, kinderboek, kinderchreche, kinderen, kinderopvangcentra, kinderrechter, kinderserie : n
kinderspeelplaatsen, kindertjes, kinderzegelactie, kindje, kip, kippeeieren, kippen, kippeveren, kirchhoff, kist, kistje, kit : n
klaarheid, klacht, klachten, klachtenregen, klagelijk, klank, klankvorming, klant, klanten, klantomgeving, klap, klaploper : n
klarinet, klas, klaslokalen, klasse, klassehengst, klassement, klassen, klassenstrijd, klassieker, klassiekers, klaver, klaveraas : n
klavierconcert, kledij, kleding, kledingmagazijn, kledingstuk, kledingstukken, kleedkamer, kleedkamers, kleeren, kleerscheuren, klei, kleine : n
kleinen, kleinere, kleinigheid, kleinkinderen, kleintje, kleintjes, kleinzoon, klem, klemmen, kleren, klerenkast, kleur : n
kleuren, kleurenblindheid, kleurencombinatie, kleurenpatroon, kleurenpracht, kleurenreportage, kleurenshow, kleurlingen, kleuter, kleutergymnastiek, kleuters, kleuterschool : n
klier, klieren, kliermaag, klierzwellingen, klik, klimaat, klimaatkamer, klimaatramp, klinkers, klinkertjes, klok, klokken : n
klokkenluider, klokkenspel, klokker, klokkers, klokslag, kloof, klooster, kloostergemeenschap, kloosterleven, kloosterlingen, kloosterorde, kloosters : n
klootzakken, klos, kloven, kluizenaar, klusje, km, knaagdieren, knaap, knal, knapheid, knecht, kneepjes : n
kneu, kneuzingen, knevelen, knie, kniebroek, knieen, knipperlichten, knock, knockdown, knoflook, knollen, knoop : n
knoopjes, knop, knopen, knoppen, knots, knuppels, koe, koeien, koeienoogen, koek, koekenpan, koekje : n
koekjes, koeling, koelkast, koelwagens, koepel, koers, koersdaling, koersen, koersherstel, koersinzicht, koersontwikkeling, koersschommelingen : n
koersstijging, koersstijgingen, koersverbeteringen, koersverlies, koersverschillen, koerswijzigingen, koerswinst, koffer, kofferruimte, koffers, koffie, koffielepeltjes : n
koffieplant, koffieplantage, koffietapper, kofschip, kogel, kogelgewricht, kogels, koker, kokosnoten, kokosvezels, kolazaadjes, kolderverhaaltje : n
kolendirectoraat, kolenhandelaren, kolenraad, kolenschep, kolenwinning, kolibri, kolommen, kolonel, kolonelsregime, kolonie, kolonisten, koloriet : n
komaf, komedie, komeet, komen, komkommer, komkommers, komkommersla, kompas, kompres, komst, koning, koningen : n
koningin, koninging, konings, koningshuis, koningsklasse, koningskwestie, koningsvlinder, koningszoon, koninkrijk, kont, konten, koog : n
kooi, kooiconstructies, kookboek, kooldioxide, koolmonoxydevergiftiging, koolomonoxide, koolstofdioxyde, koolwaterstoffen, koolzaden, koop, koopkracht, koopman : n
koopmansrepubliek, koopmodel, koopvaardijschepen, koor, koorts, koorzang, koosnaam, kop, kopballen, koper, kopers, kopersgroepen : n
kopgroep, kopieen, kopje, kopjes, koploper, kopman, koppeling, koppels, koppen, kopstoten, koptekst, koptelefoon : n
koptelefoonaansluiting, koraaldieren, kordaatheid, koren, korenmolen, korps, korpschef, korpsen, korrels, korset, kort, korting : n
kortste, kortzichtigheid, kosmogonie, kosmonauten, kosmos, kost, kosten, kostenstijging, kosterwoning, kosthuis, kostuum, kostuums : n
kou, koude, koudegolf, koufront, koukleum, kous, kousebenen, kousen, kozakkenbroek, kozijnen, kraag, kraai : n
kraak, kraakbeweging, kraakpand, kraakzondag, kraan, kraandrijver, krabsla, kracht, krachten, krachtpatsers, krachtsport, kraken : n
krakers, kranen, krankzinnigheid, krant, kranten, krantenfabrikant, krantenmagnaat, krat, kratten, krediet, kredietcrisis, kredieten : n
kredietverlening, kreeft, kreeftachtige, kreeftensoep, kreet, kreis, krekels, krengen, kreukel, kreupelen, kriebelpatroontjes, krijgen : n
krijgsgeschiedenis, krijgsgevangenen, krijgsmacht, krijgsraad, krijt, kringen, kringloop, kristallisatieproces, kriteriontheater, kritiek, kroeg, krokodil : n
kromhout, kromme, kroonbladeren, kroonkurk, kroonpretendent, krotten, kruid, kruiden, kruidendokter, kruidenlikeur, kruik, kruimeltje : n
kruinen, kruis, kruising, kruisingen, kruisjes, kruisplaten, kruispunt, kruitdamp, kruitmagazijn, kruiwagen, krukken, kubussen : n
kuikentjes, kuil, kuilen, kuilvissers, kuisheid, kuitmantels, kuitspieren, kunde, kunnen, kunsstoffen, kunst, kunstenaar : n
kunstenaars, kunstenaarshuis, kunstenares, kunstfotograaf, kunstijsbaan, kunstmest, kunstmuseum, kunstobject, kunstredactie, kunstrevue, kunstrichting, kunstrubriek : n
kunstschatten, kunstschilder, kunstschuim, kunstschuimen, kunstsocieteit, kunststof, kunststoffenindustrie, kunststofgrondstoffen, kunststroming, kunsttaal, kunsttentoonstelling, kunstvoorwerpen : n
kunstvorm, kunstwerk, kunstwerken, kunstzusters, kurk, kurken, kurzaal, kusjes, kussen, kussens, kust, kustgebieden : n
kustlijn, kuststrook, kustvaarder, kustvlakte, kut, kwaad, kwaaltjes, kwakkelfase, kwalificatie, kwaliteit, kwaliteiten, kwaliteitsprojecten : n
kwallen, kwantiteit, kwart, kwartaal, kwartet, kwartfinale, kwartfinales, kwartier, kwartiertje, kwartje, kwartjes, kwatsch : n
kweekscholieren, kweekschool, kweker, kwelling, kwellingen, kwestie, kwestiebiafra, kwesties, kwets, kwijtscheldingen, kwikmiddelen, kwomintang : n
kynologie, la, laadkisten, laag, laagje, laan, laars, laarzen, laatst, laatste, laatsten, label : n
labels, laboratorium, labourkandidaat, lach, ladderprijs, ladderstand, laddertocht, laddervrije, laden, lading, ladingen, lagedrukgebied : n
lagelonenlanden, lagen, lager, lagerhuisleden, laguna, lakeien, lakenhoezen, lakenindustrie, lakens, laklaag, lakschoenen, lam : n
lame, lamp, lampen, lampje, lampjes, lancering, lancetvisje, land, landarbeiders, landbouw, landbouwbank, landbouwbeleid : n
landbouwcommissaris, landbouwer, landbouwers, landbouwfinanciering, landbouwondernemingen, landbouwproducten, landbouwprodukten, landbouwscholen, landbouwtentoonstelling, landbouwvoertuig, landdag, landelijk : n
landen, landencompetitie, landesregierung, landgenoot, landgenote, landgenoten, landgoederen, landhervormingen, landhuis, landmacht, landmachtorder, landmijnen : n
landsbestuur, landschappen, landschapsbescherming, landskampioen, landskampioenen, landweg, lange, langharigen, langspeelplaat, lanspuntslang, lantaarndrager, lantaarns : n
lantarenpaal, laptop, laquado, lar, larie, lassers, last, lasten, lastenverlichting, lastpak, lat, latwerk : n
lavalamp, lawine, ldcbestuur, leadgitarist, leaseauto, lectoren, ledematen, leden, ledenaantal, ledental, ledenvergadering, leed : n
leeden, leefbaarheid, leefklimaat, leefmilieu, leeftijd, leeftijden, leeftijdenclausule, leeftijdscategorie, leeftijdsgrens, leeftijdsgroep, leeftijdsopbouw, leek : n
leemten, leentje, leer, leerkracht, leerkrachten, leerling, leerlinge, leerlingen, leerlingenaantal, leerlingenstelsel, leerlingpijpfitters, leerlingverwarmingsmonteur : n
leerlingwezen, leermeesters, leerweg, leesbaarste, leesbeperking, leest, leeuw, leeuwen, leeuweriken, lef, legalisering, legbatterijen : n
legende, leger, legering, legerplaats, legers, legertje, legertop, legerwoordvoerder, leggen, legpuzzel, leiden, leider : n
leiders, leiderschap, leiderstrui, leiding, leken, lekenpraatje, lekkers, lengte, lenigen, lenigheid, lening, leningen : n
lens, lenssysteem, lente, lenteweer, lentezon, lepel, lepels, leraar, leraarsbenoemingen, leraren, lerarendelegatie, lerarenopleiding : n
lerarenprotestactie, lerarenvergadering, leren, les, lesje, lesprogramma, lessen, lessenaar, lessenaartje, lesverkeer, lesvluchten, letsel : n
letselschade, letter, letterkunde, letters, lettertjes, lettertype, leugen, leuke, leuks, leuning, leuzen, leven : n
levendigheid, levens, levensbeeld, levensbeschouwing, levensduur, levensfase, levensgang, levensgevaar, levenshouding, levensliedjes, levenslust, levensmiddelen : n
levensmiddelendistributiesector, levensmiddelenmarkt, levensonderhoud, levenspeil, levensstandaard, levensstijl, levensteken, levensvatbaarheid, levensverhaal, levensverwachting, levensverzekeringsbedrijf, levensverzekeringswezen : n
levensvreugde, levenswater, levenswerk, lever, leveranciers, leveranties, levering, leverworst, lezen, lezer, lezeressen, lezers : n
lezerskring, lezerspubliek, lezing, lezingen, liaan, liberaal, liberale, liberalen, liberalisme, libertarisme, licentie, lichaam : n
lichaamsdeel, lichaamsgewicht, lichaamsvormen, lichamen, licht, lichtbundel, lichtdrukapparaten, lichten, lichting, lichtjes, lichtmast, lichtstralen : n
lid, lidmaatschap, lidstaat, lidstaten, lied, lieden, liederen, liedje, liedjes, liefdadigheidsorganisatie, liefde, liefdesaffaires : n
liefdesgedichten, liefdesleven, liefdesrelatie, liefhebbers, liefste, lieveling, lifter, liftster, ligging, ligplaatsen, ligusterpijlstaart, lijder : n
lijf, lijfje, lijfwachten, lijk, lijm, lijn, lijnen, lijnrechters, lijnstuk, lijntoestellen, lijst, lijstaanvoerder : n
lijstduwer, lijsten, lijsters, lijstje, lijsttrekkerschap, lijve, likeur, limburgers, limiet, linder, liniaal, linie : n
linies, link, linkerarmen, linkerbeen, linkerhand, linkervleugel, linkervoet, links, linksachter, linksback, linksbuiten, linkse : n
linnen, lip, lippen, liquiditeit, liquiditeitspositie, list, liter, literatuur, literatuurgeschiedenis, literatuuronderwijs, liturgie, live : n
lobbes, locomotievenstal, lof, logeergelegenheid, logementen, logia, logica, logies, login, logo, lohmanstichting, lokaal : n
loket, lokettiste, lokken, lol, lolletje, lonen, longen, longkanker, lood, loodgieter, loodje, loods : n
loodsen, loodswezen, loofboom, loon, loondienst, loonopbouw, loonoverleg, loonsverhoging, loonvoorstel, loonwet, loonzakje, loop : n
loopbaan, loopergoed, loopertjes, loopsnelheid, looptijd, lopen, loper, loquat, lospeuteren, losplaatsen, lossen, lossing : n
lot, loterij, loughs, loyaliteit, lozen, lozingspunt, lp, lpserie, lsd, lts, lucht, luchtballons : n
luchtbuks, luchtdrukverschillen, luchtdrukwaarde, luchten, luchthaven, luchthavens, luchtigheid, luchtmacht, luchtmachtbasis, luchtpiraten, luchtpost, luchtrace : n
luchtstrijdkrachten, luchtvaart, luchtvaarthistorie, luchtvaartmaatschappij, luchtvaartmaatschappijen, luchtvering, luchtverkeer, luchtverkeersleiding, luchtverontreiniging, luchtvervuiling, lucifersdoosje, lui : n
luidsprekers, luidsprekersinstallatie, luidsprekerwagen, luining, luis, luister, luisteraar, luisteraars, luistercijfers, luisteren, luistergeld, luitenant : n
luitenants, lunch, lunchpauze, lust, lusteloosheid, lusten, lustrum, lustrumnummer, lutherlied, luthier, lyceum, m : n
maag, maagden, maagdenhuisbezetters, maal, maaltijd, maaltijden, maan, maand, maandagavond, maandagmiddag, maandagochtend, maandblad : n
maanden, maanlander, maasje, maasvlakte, maat, maateenheid, maatregel, maatregelen, maatschappij, maatstaf, maatstafnummer, maatstaven : n
mac, machinaties, machine, machinefabriek, machinekamer, machinerie, machines, machineschrijven, machinierieen, machinist, machinisten, macht : n
machtspositie, machtsverhoudingen, machtsvertoon, machtswellust, madeliefje, maffia, maffiafamilie, magazijn, magazijnen, magenstelsel, magneten, maigretverhalen : n
mail, mailaccount, mailadres, mailberichten, mailbox, mais, majesteit, majoor, makelaar, makelaardij, maken, maker : n
malaria, malen, mam, mama, mamma, mammoets, mammoetschepen, mammoetschip, mammoettankers, mammoetwet, man, managementplan : n
manager, mandaat, mandekking, mandjes, manege, manga, manicheisme, manie, manier, manieren, manifest, manifestatie : n
mannen, mannenbeelden, mannenmaatschappij, mannenoverhemd, mannetje, mannetjes, mannetjesgans, manoeuvres, manschappen, mantel, mantels, manuscript : n
map, mappen, maquette, marathon, marathonzitting, marechaussee, marechausseekazerne, marechaussees, margarine, marge, marginalen, marihuana : n
marillion, marine, marinefregat, marinevoorlichtingsdienst, marinier, mariniers, mark, marken, markt, marktdeelnemer, markten, marktinstrument : n
marktkooplui, marktomzet, marktonderzoek, marktoverwegingen, marktplein, marktpositie, marktsituatie, marktterrein, marnixpocket, mars, marsliederen, marsmannetje : n
martelaren, martelpartij, mascotte, masker, maskers, massa, massabijeenkomsten, massagraf, massarecreatie, massasprint, massavernietigingswapens, masseur : n
match, mate, materiaal, materialen, materie, materieel, matroos, matrozen, mausoleum, maxi, maximantels, maximum : n
maximumsnelheid, maxirokken, mazelen, mb, mba, mclibel, medaille, medailles, mededeling, mededelingen, mededelingenblad, mededelingsbulletin : n
medejoden, medeklinker, medelijden, medemens, medemensen, medeoprichter, medeplichtigheid, medespelers, medewerker, medewerkers, medewerking, medeweten : n
medezeggenschap, media, medici, medicijn, medicijnen, medicus, medium, mediummode, meeldraden, meeltor, meer, meerdere : n
meerderheid, meerderjarigheid, meerduidigheid, meerwaarde, meeste, meesten, meester, meesters, meesterschap, meesterstuk, meesterwerk, meet : n
meeten, meeting, meeuwen, meevaller, meevallers, meevallertjes, meid, meidagen, meiden, meisje, meisjes, meisjesleerlingen : n
mejuffrouw, melanine, melding, meldingen, meldingsgeschiedenis, melk, melkhandel, melkhandelaren, melkleveranciers, melksap, melodiek, meloenen : n
memoires, memorie, meneer, mengelberg, mengsel, mengsels, mengvorm, menie, menigte, mening, meningen, meningitis : n
meningsverschil, meningsverschillen, mens, mensch, menschen, menselijkheid, mensen, mensenhaar, mensenlevens, mensenmenigten, mensenrechten, mensenrechtenorganisatie : n
mensentroep, mensheid, mentaliteit, mentor, menu, menzel, meo, meobox, merchandise, merel, meren, merendeel : n
merg, mergholte, merk, merken, merkwaardige, merrie, merries, mes, mesa, messiasschap, messroom, mest : n
mestactieplan, meststof, metaal, metaalbonden, metaaldraden, metaalindustrie, metaalplastiek, metaalpoeder, metaalsector, metafoor, metamorfose, meteoriet : n
meter, meters, methaan, methode, methoden, methodiek, metro, metrostaking, metrostation, metrum, metselaar, metselaars : n
meubelbranche, meubelmaker, meubels, meubelzaak, mevrouw, mezzo, mgb, micro, microfoon, microorganismen, microscoop, microscopen : n
middag, middagvergadering, middagzon, middel, middeleeuwen, middelen, middelpunt, midden, middenachternaad, middengebied, middengroepen, middengroeper : n
middenschip, middenschool, middenstanders, middenstandsbank, middenstrepen, middenveld, middenvelder, middernacht, midi, mieren, migratiebeleid, mijl : n
mijlpaal, mijn, mijne, mijnen, mijnheer, mijnpersoneel, mijnwerker, mijnwerkers, mijoenen, milibar, milieu, milieuactieplan : n
milieugroeperingen, milieuorganisatie, milieuramp, milieuwetten, miligram, milimeter, militairen, miljard, miljoen, miljoenen, miljoenennota, miljoenenproduktie : n
miljonair, miljonairs, mille, millibar, millimeter, minachting, minder, mindere, minderheid, minderheidsgroep, minderheidstaal, mindering : n
minderjarige, mineraalwater, minima, minimal, minimum, minimumloon, mininster, minister, ministercomite, ministerie, ministeries, ministerraad : n
ministers, ministerschap, minnaars, minnares, minpunt, minpunten, minuten, minuut, mis, misbruiken, misdaad, misdaadverhalen : n
misdaden, misdadiger, misdrijf, misdrijven, misgewaden, mishandeling, miskenning, missen, missie, missies, mission, misstap : n
missus, mist, mistbanken, mistgebieden, misverstand, misverstanden, mix, mm, mobiel, mobiliteit, modder, modderspatten : n
modderstroom, mode, modeartikelen, modebeeld, modecollecties, modekoningen, model, modellen, modelwoning, modelwoninkje, modem, moderator : n
moderedactrice, modes, modetrends, modewereld, modulatie, modus, moed, moeder, moederbedrijf, moederbord, moederdag, moederkerk : n
moederkristal, moeders, moedertaalsprekers, moedertje, moeheidssyndroom, moeilijke, moeilijkheden, moeilijkheid, moeilijkste, moeite, moeras, moeraskever : n
moeren, moeten, moezelgebied, mof, mogelijkheden, mogelijkheid, mogendheden, mohavestam, mokkaijs, mokken, molen, molendag : n
molenmuseum, molens, molentje, molshoop, moment, momenten, monarch, monarchie, monarchvlinder, mond, monden, mondialisatie : n
monding, mongooltje, monitor, monnik, monogram, monseigneur, monster, monsterkamer, montage, monteren, montessorilyceum, monteurlasser : n
monteurs, montezuma, monument, monumenten, monumentenlijst, mooie, mooiste, moord, moorden, moordenaar, moordenares, moordpartij : n
moordwapen, moordzaak, moorkop, mop, moppen, moquette, morgen, morgenpauze, morgenster, morgenuren, mos, moskee : n
moslim, moslims, mosselen, mot, moten, motie, motief, motieven, motor, motorcoureur, motorcross, motoren : n
motorfietsen, motorkap, motto, mouw, mouwen, moyenne, muggen, muggenverdelging, muildier, muis, muisjes, muisknop : n
muizen, muizenplaagje, muizenval, multimedia, mummies, munitie, munt, munteenheid, muntmeters, muren, mus, musea : n
museum, musical, musici, musicus, muskie, muskieten, mutatie, muts, mutsje, muur, muuroppervlak, muurschildertechniek : n
muze, muziek, muziekbestanden, muziekinstrument, muziekinteresse, muziekkorps, muziekleraar, muziekleven, muziekonderwijs, muziekpapier, muziekpers, muziekprogramma : n
muziekstuk, muziekstukken, muziekuitgeverij, muziekwinter, mycorrhiza, mystery, mystiek, mythe, mythologie, myzon, naaimachine, naalden : n
naaldje, naaldwouden, naam, naamwoord, naasten, nabestaanden, nabije, nabijheid, nablussing, nacht, nachtclubomgeving, nachten : n
nachtje, nachtmerrie, nachtrust, nachtschadefamilie, nachtvorst, nadeel, nadelen, nadenken, nadruk, nagedachtenis, nagels, naijver : n
najaar, nakomeling, nakomelingen, nakomen, nalaten, nalatigheid, namaakpapegaai, namen, namiddag, narcisme, narcisten, narcose : n
nasmaak, natie, nationale, nationalisme, nationalist, nationaliteit, natuur, natuurbescherming, natuurbeschermingsjaar, natuurboekenweek, natuurgebieden, natuurkunde : n
natuurkundige, natuurkundigen, natuurschoon, natuurserie, natuurvoetballers, natuurwetenschap, nauw, navbestuur, navigatiesysteem, navraag, nawoord, nederlaag : n
nederlander, nederlands, nederlandse, nederzetting, nederzettingen, neef, neefje, neefjes, negentig, negerleerlingen, neiging, nek : n
nemen, nereus, nerts, nestwarme, net, netpanty, nettoresultaat, nettowinst, netvlies, netwerk, netwerkcode, netwerken : n
netwerkkaart, netwerkkabel, netwerknaam, netwerkprinter, netwerkverbinding, network, neurologie, neuroloog, neus, neutralisering, neutron, nevel : n
nevenaanklager, neveneffect, neveneffecten, new, nichten, niemandsland, nieren, niertransplantaties, nietsnut, nieuwbouw, nieuwe, nieuwelingen : n
nieuwjaarsdag, nieuwjaarsrede, nieuwjaarstoespraak, nieuwjaarswedstrijd, nieuwkomers, nieuws, nieuwsbrief, nieuwsfeit, nieuwsfilmpje, nieuwsgierigheid, nieuwslezer, nieuwsuitzending : n
nieuwszender, nije, nijlpaarden, nincompoop, nipo, niveau, nk, nkvvoorzitter, nobelprijswinnaar, noden, nomadencircus, nood : n
noodklok, noodkreet, noodoverleg, noodsituatie, noodtoestand, nooduitgang, nooduitlaat, noodweer, noodzaak, noodzakelijkheid, noord, noordelijken : n
noordeling, noorden, noordoosten, noordooster, noordwesten, noot, normaal, normen, nosjournaal, nosstudio, nota, notaris : n
notebook, notendop, notenfetisjisme, notering, noteringen, notes, notificatie, notulen, nouveaute, novelle, nsh, nuchterheid : n
nul, nulrecht, nummer, nummers, nummerspel, nummertje, nut, ober, object, objecten, obligatielening, obligatiemarkt : n
obligatieportefeuille, obligatierente, obligaties, obool, obsceniteit, observaties, obstructie, oceaan, oceanen, ochtend, ochtenduren, octet : n
ode, oecumene, oefenduel, oefening, oefeningen, oefenmeester, oefenterrein, oefenterreinen, oefenwedstrijd, oefenwedstrijden, oerwoud, oeuvre : n
oeuvreprijzen, oever, oevereenkomst, oevers, offensief, offerblok, offers, offerte, officials, officier, officieren, ogen : n
ogenblik, ogenblikken, olefine, olie, oliearbeider, oliebollen, olieboringen, oliebronnen, olieconcessies, oliegigant, oliemaatschappij, oliepijpleiding : n
olieplatform, olieproducent, olieramp, olietanker, olietankers, olifant, olifantje, olifantstand, olijfolie, om, oma, ombouw : n
ombuigen, ombuiging, omdijken, omes, omgang, omgeving, omhaal, omkering, omkijken, omkomping, omlegging, ommekeer : n
omroep, omroepen, omroepmedewerkers, omroeponderwijs, omroepster, omroepvereniging, omroepverenigingen, omroepwet, omschakeling, omslag, omstandigheden, omstandigheid : n
omstreken, omvang, omwisseling, omwonenden, omzet, omzetten, onachtzaamheid, onafhankelijkheid, onbehagen, onbekende, onbekenden, ondank : n
onderbaas, onderboten, onderbouw, onderbreken, onderbreking, onderbrekingen, onderdak, onderdanen, onderdeel, onderdelen, onderdeur, onderdrukker : n
onderdrukkers, onderduik, onderduiken, ondergaan, ondergang, ondergeschikte, ondergetekende, ondergoed, ondergrond, ondergrondse, onderhandelen, onderhandeling : n
onderhandelingen, onderhandelingsbasis, onderhandelingsdelegatie, onderhoud, onderjurk, onderkant, onderkeldering, onderlijfjes, ondermaanse, onderminister, ondernemer, ondernemers : n
ondernemerschap, ondernemersfederatie, ondernemersrendement, onderneming, ondernemingen, ondernemingsbeleid, ondernemingsraad, ondernemingszin, onderofficier, onderscheid, onderscheiding, ondersteuning : n
onderstreping, ondertitel, ondertitels, ondertoon, ondertoontje, ondervraagden, ondervraging, onderwerp, onderwerpen, onderwijs, onderwijsbegroting, onderwijsgenietertjes : n
onderwijsvernieuwing, onderwijzer, onderwijzers, onderzeeers, onderzijde, onderzoek, onderzoeken, onderzoeker, onderzoekers, onderzoekingen, onderzoeksrapport, onderzoeksrechter : n
onderzoeksteam, onduidelijkheid, oneffenheden, oneindigheid, onenigheden, onenigheid, onfeilbaarheid, ongeduld, ongeengageerdheid, ongehuwde, ongelijk, ongelijkheid : n
ongelooflijke, ongeluk, ongelukken, ongemak, ongemakken, ongenoegen, ongeorganiseerden, ongeregeldheden, ongerijmdheid, ongerustheid, ongeval, ongevallen : n
onheils, onherkenbaarheid, onjuistheden, onkruidzaaiers, onkwetsbaarheid, onlusten, onlustgevoelens, onmacht, onmogelijkheid, onraad, onrecht, onrust : n
onrustzaaier, onsterfelijkheid, ontbijt, ontbinding, ontbreken, ontdekker, ontdekking, ontdekkingsreis, ontdekkingsreiziger, ontertiteling, onterving, ontgoocheling : n
onthoudingen, onthullingen, ontij, ontkenning, ontkoppeling, ontlasting, ontmantelen, ontmoeting, ontmoetingen, ontploffing, ontreddering, ontroering : n
ontruiming, ontslag, ontslagbrief, ontslagen, ontslagregelingen, ontsluiering, ontsluiting, ontsluitingsweg, ontsnapping, ontsnappingspogingen, ontspanning, ontspanningsgebouw : n
ontspanningsvormen, ontsteking, ontstekingsremmer, ontsteltenis, ontvangen, ontvanger, ontvangertje, ontvangst, ontvoering, ontvoeringspoging, ontwapening, ontwatering : n
ontwerp, ontwerpbureau, ontwerpen, ontwerper, ontwerpresolutie, ontwikkelen, ontwikkeling, ontwikkelingen, ontwikkelingsbudget, ontwikkelingsgebied, ontwikkelingsgeld, ontwikkelingsgelden : n
ontwikkelingshulp, ontwikkelingslanden, ontwikkelingsmaatschappij, ontwikkelingsrelatie, ontwrichting, onvoldaanheid, onvoldoende, onvrijheid, onwaarschijnlijkheden, onwaarschijnlijkheid, onweer, onweersbui : n
onweerskans, onwil, onzekerheid, onzin, oog, oogen, oogharen, ooghoeken, oogjes, oogleden, oogopslag, oogst : n
oogwenk, ooievaar, oom, oor, oorbel, oorbellen, oord, oordeel, oorkonde, oorlel, oorlog, oorlogen : n
oorlogsjaren, oorlogsmisdaden, oorlogsmisdadiger, oorlogsmisdadigers, oorlogsmonument, oorlogsmonumenten, oorlogssituatie, oorlogsslachtoffers, oorlogstijd, oorlogsverklaring, oorlogsverleden, oorring : n
oorspeekselklier, oorsprong, oorvijg, oorzaak, oorzaken, oost, oostberlijners, oosten, oostenwind, oosterburen, oosteuropa, oostkant : n
oostkust, ootmoed, opa, opbouw, opbouwkosten, opbrengen, opbrengst, opbrengsten, opdienen, opdracht, opdrachten, opdrachtgever : n
opdraven, opdrijven, openbaar, openbaring, openen, openheid, opening, openingen, openingsdoelpunt, openingsfase, openingsplechtigheid, openingsrede : n
openingsspeech, openingstoespraak, openingszin, openluchtmusea, openluchtmuseum, openluchtvoorstellingen, openstellingen, opera, operadirigent, operadiva, operagebouw, operahuis : n
operalibretti, operapersonage, operatie, operaties, operette, opfrissertje, opgaaf, opgaan, opgang, opgave, opgeleiden, opgesomde : n
ophalen, ophanging, ophef, opheffing, opheffingsplannen, opheldering, opinie, opiniepeiling, opiniepeilingen, opinies, opium, opiumkoerier : n
opklaringen, opkomst, oplader, oplegger, opleggers, opleiding, opleidingen, opleidingsinstituten, oplevering, opleving, oplichter, oplichters : n
oplichting, oploop, oplosmiddel, oplossing, oplossingen, opmaak, opmaaktaal, opmars, opmerking, opmerkingen, opname, opnamen : n
opnames, opnemen, opningsdeel, oppascentrale, oppasser, opperbevel, opperbevelhebber, opperbevelhebbers, opperhoofd, opperhoofdzoon, opperofficier, opperrabbijn : n
oppervlakte, opponent, opportunist, opposanten, oppositie, oppositiepartijen, oppositietaak, oprechtheid, oprichter, oprichters, oprichting, oprijlaan : n
oproep, oproepen, opruiing, opruimingswerkzaamheden, opscheppers, opschuiven, opslaan, opslagmogelijkheden, opslagplaats, opslagplaatsen, opslagruimte, opsmuk : n
opsomming, opsommingtekens, opsporing, opsporingsspecialisten, opstand, opstandelingen, opstanden, opstanding, opstart, opstarten, opstel, opstellen : n
opstelling, opstelruimte, opstijging, opticien, opticus, optie, opties, optocht, optreden, optredens, optrekken, opus : n
opvangcentrum, opvangen, opvatting, opvattingen, opvoeder, opvoeding, opvoedingsmoeilijkheden, opvoering, opvolger, opvolgers, opvolging, opwarming : n
opwarmingsgekte, opwinding, opzegtermijn, opzet, opzetten, opzicht, opzichten, opzienbarende, oranjegarde, oranjetipje, orde, ordegenoten : n
ordening, order, orderportefeuille, orders, oren, orgaan, orgaantje, organen, organisatie, organisatiebureau, organisatiecomite, organisaties : n
organisatiestructuur, organisator, organisatoren, organisatrice, organiseren, organisme, organismen, organist, orgel, orgelduo, orgelspel, orichalcum : n
origine, orkaan, orkest, orkestbak, orkestleden, orkestspel, orkestwerk, ornaat, ornitoloog, oryx, os, oscar : n
osm, ossenhaas, otter, oudbestuurslid, oude, oudejaarsavond, oudejaarsdag, oudejaarsnacht, ouderdom, ouderdomsgeneeskunde, ouderen, ouders : n
oudheid, oudjes, outcasts, outfit, outsiders, ouverture, ouvreuse, overbelasting, overblijfsel, overbrengen, overbruggingsregeling, overdracht : n
overeenkomst, overeenstemming, overflow, overgang, overgangsfase, overgangsregeling, overgave, overgewicht, overhalen, overheden, overheid, overheidsbedrijf : n
overheidsbeleid, overheidsdaad, overheidsdienst, overheidsinstantie, overheidsinstanties, overheidsopdracht, overheidspersoneel, overheidstekorten, overheidswege, overhemd, overhemdje, overkant : n
overlast, overleg, overlegfase, overlegorgaan, overlegorganen, overlevenden, overlevingskansen, overlijden, overlijdens, overmacht, overmaken, overnachtingen : n
overname, overnemen, overneming, overnemingsberichten, overplaatsing, overschakeling, overschot, overslag, overslagcapaciteit, overspanning, overste, overstromingen : n
overtekening, overtreding, overtredingen, overtuiging, overtuigingskracht, overval, overvallen, overvaller, overvallers, overvoeding, overweg, overweging : n
overwegingen, overweldiging, overwicht, overwinnaar, overwinning, overwinningen, overwinteringsgebieden, overzetten, overzicht, overzichtstentoonstelling, overzij, ow : n
ozon, ozongat, ozonlaag, pa, paal, paaltjes, paar, paard, paardekrachten, paarden, paardenfokker, paardenhaar : n
paardenrenbaan, paardenstal, paargedrag, paasboodschap, paasdag, paaszondag, pacht, pachtprijs, pachyostose, pacifisten, pad, paddestoel : n
paden, padrao, pagina, paginarand, pak, pakje, pakken, pakpapier, paktafel, paleis, paleizen, palen : n
paling, palmares, palmen, palmolie, pamflet, pamfletten, pampa, pan, pand, panden, paniek, pannekoeken : n
pannenkoeken, pantalon, pantalons, pantserinfanteriebataljon, pantservoertuigen, pantserwagens, pap, paperassen, papier, papieren, paplepel, papoema : n
paprika, paprikasla, paradepaard, paradijs, paragraaf, parallel, paraplu, pardon, pardonners, pardonproject, parel, parelcollier : n
paren, paringsscenes, park, parkeerautomaten, parkeergarages, parkeerplaats, parkeerterrein, parkeervergunning, parkeerwachters, parken, parkeren, parkiet : n
parkoers, parkwachter, parlement, parlementen, parlementsgebouw, parlementsleden, parlementsverkiezingen, parochie, parochies, parool, parser, partiijen : n
partij, partijbestuur, partijcongres, partijconvent, partijen, partijenblokken, partijformatie, partijgenoot, partijgenoten, partijkeuze, partijleden, partijleider : n
partijprogramma, partijsecretaris, partijvoorzitter, partitie, partjes, partner, partners, partnersteden, pas, paspoorten, pass, passage : n
passagewerk, passagier, passagiers, passagiersschip, passagiersvervoer, passers, passes, pasta, pastarollen, pastelkleuren, pastoor, pastoraal : n
patat, pater, pathetiek, patient, patienten, patriciershuizen, patronen, patroon, patroonheilige, paus, pauskeuze, pauw : n
pauze, paviljoen, pc, pct, pech, pechdag, pedaalemmer, pedagoge, pedicure, pedofilie, peer, peerd : n
pees, peil, peilingen, peilstokken, pekelvlees, pelagische, peleton, pelgrims, pelgrimstocht, peloton, pels, pen : n
penalty, pendule, penetratie, penis, penissen, pennenlikkers, pennetjes, penning, penningmeester, pensioen, pensioenbedragen, pensioenen : n
pensioenvraagstuk, pension, pensionering, pensions, pentekeningen, peper, peplos, percelen, percent, percentage, percentages, peren : n
perfectionisme, pergola, periode, periodes, perron, pers, persbericht, persbureau, persbureaus, perschef, persconferentie, persen : n
persfotograaf, persiflage, personage, personages, personeel, personeels, personeelsbeheer, personeelsbeleid, personeelsbestand, personeelsbezetting, personeelsfunctionaris, personeelsleden : n
personeelstekort, personen, personenauto, personificatie, persoon, persoonlijkheid, perspectief, perspectieven, perstribune, persvrijheid, perzen, perziken : n
pessimisme, pessimist, pessimisten, pest, pesticide, pesticiden, pet, petanque, peterselie, petitie, petroleum, pfsense : n
pgb, pianist, pianisten, piano, pianoconcert, pianokwartet, pictogrammen, pielemoos, piep, pier, pieren, piet : n
pieterman, pieterspenning, pigment, pijlen, pijler, pijlers, pijlstaartvlinder, pijltjes, pijn, pijniging, pijp, pijpen : n
pijpfitters, pijpje, pijpleidingen, pil, pillen, piloot, pilootprogramma, piloten, pils, pilum, pimpel, pin : n
pincode, ping, pinguins, pionier, pioniersdagen, pionierster, piramides, piraten, piraterij, pissebed, pistes, pistool : n
pitbul, pitten, pizzaman, pje, plaat, plaatijzer, plaatje, plaatrepertoire, plaats, plaatsen, plaatsgebrek, plaatsing : n
plaatsje, plaatsvervangers, place, plagen, plakjes, plan, planeet, planeten, planken, plankton, plannen, planning : n
plant, planten, plantenfamilie, plantengroei, plantje, plantsoen, plaquette, plas, plassen, plastic, plastiek, plataan : n
platen, platenjongens, platenmaatschappij, platform, plattegrond, platteland, plattelandsmeisje, plattelandsstadje, playboys, playstation, plechtigheid, pleegkinderen : n
plegen, pleidooi, plein, pleintjes, pleister, pleit, plek, plekje, plekjes, plexiglas, plezier, plicht : n
ploeg, ploegen, ploegentijdrit, ploegleider, ploegleiders, ploegmaats, ploegschaarbeen, plooi, plooien, plooirok, plot, pluche : n
pluimen, pluriformiteit, pneumonie, pnt, podium, poedels, poeder, poedervorm, poeet, poes, poesjes, poesta : n
poetsen, poezie, pogen, poging, pogingen, pokken, pokpuisten, polariskernonderzeeers, polder, polders, polikliniek, poliklinieken : n
polio, politici, politicologie, politicoloog, politicus, politie, politieagent, politieagenten, politieauto, politiebazen, politieblad, politiebureau : n
politieburo, politiecel, politiecontroles, politiecordons, politiegetuige, politiehond, politiehonden, politiek, politiekorps, politiekorpsen, politiemacht, politieman : n
politiemannen, politiemedewerkers, politiemensen, politierechter, politiestaat, politietaak, politievaartuigen, politievakbonden, politiewerk, politiewoordvoerder, polka, polkadotsbadpak : n
polospelers, polsbeweging, polsstok, polyethylene, polymeer, polymeerdispersie, pomp, pompa, pompbediende, pompen, pond, pontifex : n
ponton, pook, poolster, poolstreken, poolvos, poort, poorten, poos, poosje, poot, pop, popart : n
popfestival, popfestivals, popgebeuren, popgroep, popoldies, popparlement, poppen, poppenkast, poppenspeler, popstars, populariteit, populist : n
populisten, popzanger, popzangeressen, pornofilm, pornoster, porsche, porselein, portemonnee, portiekzijde, portier, porties, portret : n
portretten, portrettering, positie, positiebepaling, positiedekking, posities, post, postbode, postbus, postcode, postcodes, posten : n
posterijen, postkantoor, postorderbedrijven, postpakket, postpakketten, posttrein, posttreinen, postuur, postvak, pot, poten, potentieel : n
potje, potloden, potlood, poule, power, pownews, ppp, pppoe, ppt, praatje, praatjes, praatprogramma : n
prachtkans, prachtuitgave, pragmaticus, prairie, praktijk, praktijken, praten, precedent, precedenten, predikant, predikanten, predikatie : n
prefect, prefecten, preludia, premie, premier, premiere, premierschap, premies, premieverhoging, premieverlaging, prentenkabinet, prentjes : n
prepensioen, presentatie, presentator, presentatrice, president, presidentcommissaris, presidente, presidenten, presidentsverkiezing, presidentsverkiezingen, pressiegroepen, prestatie : n
prestaties, prestigeduel, prestigekwestie, pretparken, prettigste, preventie, priester, priesterfeest, priesterjubileum, priesterkoor, priesteropleiding, priesters : n
priestervraagstuk, prijs, prijsindex, prijskaartje, prijsstelling, prijsstijgingen, prijsstop, prijsuitreiking, prijsverlaging, prijsverschillen, prijzen, prijzenbedrag : n
prijzenkast, prijzenrecord, prijzenstop, prik, prikkel, prikkeldraad, primaat, primaatschap, prime, principe, principebesluit, principes : n
prins, prinses, print, printer, printergeleverd, printers, printopdracht, prioriteit, prioriteiten, privaat, privacy, private : n
privesfeer, privileges, proberen, probleem, probleemkind, probleempatienten, problem, problematiek, problemen, procedure, procedures, procent : n
procenten, proces, procesdag, processen, processenverbaal, processor, procureur, producent, producenten, producentengroeperingen, producer, product : n
productcode, producten, productie, productiejaar, productiewerk, produkt, produkten, produktenassortiment, produktie, produktiecapaciteit, produktieeenheden, produktiefaktoren : n
produktielanden, produktschap, proef, proefkonijn, proefneming, proefpersonen, proeftocht, proeve, proeven, prof, profeet, professionalisering : n
professionals, professor, professoren, profetie, profiel, profijt, profplannen, profs, prognoses, program, programma, programmablad : n
programmeertaal, programmering, progresieven, progressie, project, projecten, projectielen, projgect, prolongatie, proloog, prominenten, promotiekansen : n
promotiestrijd, promotor, prop, propaganda, propagandacommissie, propagandaleider, prostitutie, protectoraat, protest, protestacties, protestanten, protesten : n
protesteren, protestfilm, protestzanger, protocol, proton, proviand, provider, provincie, provinciehoofdstad, provincieraadsleden, provincies, provinciezetel : n
provotariaat, proza, prullemand, prullen, prullenbak, psalm, pseudoniem, psoriasis, psp, psychiater, psychiatrie, psychoanalyse : n
psychoanalyticus, psychologie, psychologiestudent, psychologiestudenten, psycholoog, psychopaat, pub, publicatie, publicaties, publiciteit, publiek, publieksprijs : n
publieksverpakkingen, publikatie, publikaties, puin, puinhoop, puinhopen, pulitzerprijs, pulp, pulpfilms, punch, punt, punten : n
punthoofd, puntje, puntjes, pupil, pupillen, putten, puzo, puzzels, puzzelspel, puzzolanie, pvdakamerlid, pvv : n
pw, pyromaan, quadriga, quantumtheorie, quara, quarantaine, quark, quarks, quiz, r, raad, raadgevingen : n
raadplegingen, raadscommissie, raadsel, raadsfractie, raadsleden, raadslid, raadsman, raadsvergadering, raadsverkiezingen, raadsvrouwe, raadszaal, raam : n
raampje, raamvertelling, race, racebanen, raceploeg, races, rad, raden, raderwerk, radgravure, radicaal, radicalen : n
radikalen, radio, radioactiviteit, radiointerview, radioluisteraar, radiopresentatrice, radioprogramma, radiostation, radiouitzending, raffinaderij, raffinageproces, raffinement : n
rage, rails, rainbow, raket, raketmotor, rakker, rally, ram, ramen, raming, ramingen, ramp : n
rampen, rampenbrigade, rancune, rand, randen, randgemeente, randje, randstad, rang, rangeerterrein, ranglijst, rantsoen : n
rapport, rapporten, rapporteringen, rapporteur, rare, ras, rassen, rassenonlusten, ratachtigen, rato, ratten, ravage : n
raven, reactie, reacties, reactionair, reader, realisatie, realisering, realiteit, realiteiten, rebellen, rebetika, recensent : n
recensies, recept, recepten, receptie, recherche, rechercheurs, recht, rechtbank, rechtbanken, rechtbankzitting, rechten, rechter : n
rechterhand, rechterkant, rechterknie, rechtermuisknop, rechterramen, rechters, rechtervleugelverdediger, rechtervoet, rechthebbende, rechts, rechtsachter, rechtsbescherming : n
rechtsbuiten, rechtsgemeenschap, rechtsgrondslag, rechtskomedie, rechtsongelijkheid, rechtsorde, rechtspraak, rechtsprekende, rechtssysteem, rechtszaak, rechtszaal, rechtszaken : n
recital, reclame, reclamevignetten, reconstructie, record, recordaantal, recordtempo, recreatie, recreatiegebieden, recreatiemogelijkheden, recreatieoord, recrutering : n
rector, redacteur, redacteuren, redactie, redacties, redaktie, redden, redders, redding, reddingen, reddingsploegen, rede : n
reden, redenen, redenering, rederijen, reders, redevoeringen, reductie, reeks, reeksen, refereinen, referendum, referentietoon : n
reflatie, refrein, regel, regeling, regelingen, regels, regen, regenboogtrui, regenbuien, regengebied, regenjas, regenschaduw : n
regent, regenval, regering, regeringen, regeringsambtenaar, regeringscoalities, regeringsfracties, regeringsnota, regeringspartijen, regeringspolitiek, regeringsstandpunt, regeringsvoorstel : n
regeringsvorm, regeringswoordvoerder, regie, regiedebuut, regime, regiment, regio, regioraden, regisseur, register, registratie, reglement : n
reglementscommissie, regressie, rehabilitatie, reigers, reine, reis, reisbureau, reisbureaus, reisduur, reisgeld, reisje, reiskosten : n
reisleider, reisquiz, reizen, reiziger, reizigers, rekeneenheden, rekening, rekeningen, rekeningetje, rekeningstelsel, rekenmachine, rekenschap : n
rekensom, rekruten, rel, relaas, relatie, relaties, relativiteitstheorie, relief, reliefs, religie, religies, religieuze : n
religieuzen, relikwie, rellen, rem, remise, remstof, renbaan, renbanen, rendement, rennen, renner, renners : n
renovatie, rentabiliteit, rente, rentebaten, rentegrondslag, rentestand, rentetype, rentevergoeding, rentmeester, reorganisatie, reorganisatiemaatregelen, reorganisatieplannen : n
reorganisaties, repeater, repercussies, repertoire, repetitorschap, replicants, reportage, reportages, reporter, reptielen, republiek, republikeinen : n
reputatie, research, reservaat, reserve, reserven, reservering, reserves, resetknop, residentie, resolutie, respect, respons : n
ressort, rest, restanten, restaurant, restaurateur, restauratie, resten, restje, resultaat, resultaten, resulten, resume : n
retailcijfers, retoriek, retour, retweet, reunie, reus, reutercorrespondent, reuzen, reuzengebouw, reuzenslalom, reuzenterpvorming, revalidatiecentrum : n
revaluatie, revanche, revanchisten, revers, revisies, revolutie, revolutionairen, revue, rhonestreek, rhonewijn, ribben, richting : n
richtingen, richtlijn, richtlijnen, ridder, riemen, riet, rietblazerssectie, rif, rij, rijbaan, rijbewijs, rijcomfort : n
rijden, rijders, rijen, rijexamen, rijgedrag, rijk, rijkaard, rijkdommen, rijke, rijksacademie, rijksbijdrage, rijksdaalders : n
rijkshoofdstad, rijkskanselier, rijksmonument, rijkspolitie, rijksrecherche, rijksscholen, rijkssteun, rijksuitgaven, rijksuniversiteit, rijkswatersstaat, rijkswaterstaatingenieur, rijksweg : n
rijkunst, rijlessen, rijnaak, rijontzegging, rijopleiding, rijpheid, rijst, rijstbouw, rijstolie, rijstprijs, rijstroken, rijstrook : n
rijtje, rijtuigen, rikketikker, rimram, ring, ringbaard, ringen, ringetje, ringweg, rioolwater, risico, risicofactor : n
rit, ritme, rits, ritten, ritzege, rivalen, rivier, rivieren, robben, robot, robuustheid, rock : n
rockclassics, rockopera, rode, roeibanen, roeien, roeiers, roem, roemenen, roep, roer, roerigheid, roes : n
roestvrijstaal, roet, rok, roken, rokken, rol, rollen, rolletje, rolprent, rolschaatshockey, rolstoel, roman : n
romance, romanproductie, romans, romantiek, rommel, romp, ronde, rondemiss, ronden, rondes, ronding, rondje : n
rondrit, rondtrekken, ronzebons, rood, roodhuiden, roofoverval, rooien, rook, rookvergiftiging, rookvlees, roomijs, roos : n
rooskleurige, rooster, rosbief, rose, rothond, rotoren, rots, rotsblokjes, route, router, routermenu, routerpagina : n
routerpoort, routine, routinier, routiniers, roverhoofdman, rozen, rubber, rubberplanter, rubriek, rug, ruggegraat, ruggemerg : n
rugleuningen, rugwind, ruimbagage, ruimte, ruimtemissie, ruimten, ruimteschip, ruimtesonde, ruimtestation, ruimtevaarder, ruimtevaartstation, ruimtevaartuig : n
ruimtevaartuigen, ruimteverwarming, ruimtevlucht, ruin, ruine, ruines, ruit, ruiten, ruiter, ruiters, ruitewisser, ruitewissertje : n
ruk, rum, runderen, rundvlees, runs, rupsen, rust, rustdag, rustperioden, ruststand, ruwijzer, ruzie : n
sabotage, saffraan, sage, sagenwereld, sake, salade, salaris, salarispeil, salarissen, salarisverhoging, salarisvorming, saldo : n
salicylzuur, salpeter, salvoredactie, samengaan, samenhang, samenklank, samenkomsten, samenleving, samenlevingsvorm, samenspel, samenspraak, samensteller : n
samenstelling, samentrekking, samenvatting, samenvloeiing, samenwerking, samenwerkingen, samenwerkingsverband, samenwerkingsvormen, sancties, saneren, sanering, saneringsbeleid : n
saneringsprojecten, saneringsregeling, sans, santpoorters, sarcasme, sarin, sarx, satelliet, satellietontvangststation, satire, satirische, saus : n
savanne, saxofoon, scan, scandinavie, scanner, scenario, scene, schaakkampioenschap, schaakproblemen, schaakspel, schaal, schaaldieren : n
schaalvergroting, schaamrood, schaamte, schaap, schaatsen, schaatskampioene, schaatstop, schade, schadeloosstelling, schadevergoeding, schadevergoedingsplafonds, schaduw : n
schaduwburgemeesters, schaduwen, schaduwkabinet, schakel, schakelaar, schaken, schaker, schandaal, schande, schapen, schare, schat : n
schatje, schatkist, schatting, schedel, schedels, scheepsbouw, scheepsbouwers, scheepsdek, scheepsjongen, scheepskrant, scheepsofficieren, scheepsramp : n
scheepswerven, scheepvaart, scheepvaartmaatschappij, scheermes, scheiding, scheids, scheidsrechter, scheidsrechters, scheikunde, scheikundige, scheikundigen, scheldegebied : n
scheldeprijs, scheldwoorden, schelpen, schelvis, schema, schematiek, schemer, schemeren, schemering, schending, schendingen, schenking : n
schenkingsacte, schenktafel, schepen, schepje, schepper, schepping, scherm, schermafbeeldingen, schermafdruk, schermen, schermresolutie, schermutselingen : n
schertsaristocraten, scherven, scheten, schets, schetsjes, scheur, scheuren, scheuring, schiereiland, schietpartij, schietpartijtjes, schiettuig : n
schijf, schijfje, schijfjes, schijfopruiming, schijn, schijnen, schijnsel, schijnwerpers, schil, schild, schilder, schilderij : n
schilderijen, schilderijenhandelaar, schilderijtje, schilderingen, schilderkunst, schilders, schilderstijl, schildertechniek, schilfertjes, schimmel, schimmelkaas, schimmelsporen : n
schip, schipbreuk, schiphollijn, schipper, schippers, schippersbeurzen, schippersknecht, schittering, schlagers, schoen, schoenen, schoenendozen : n
schoenlapper, schoentjes, schok, schokken, scholen, scholengemeenschap, scholieren, scholing, scholingskansen, school, schoolbestuur, schoolconcerten : n
schoolexamens, schoolfeest, schoolhoofd, schooljaar, schooljeugd, schoolkinderen, schoolleiding, schoolmelkverstrekking, schoolparlement, schoolparlementen, schoolradio, schoolreisje : n
schoolslag, schoolvakantie, schoonheid, schoonmaakster, schoonmoeder, schoonvader, schoonzoon, schoorsteen, schoot, schop, schoppen, schoppenaas : n
schorriemorrie, schorsing, schorslagen, schot, schotels, schoten, schouder, schouderblad, schouderhoogte, schouders, schouwburg, schouwburgen : n
schouwspel, schouwtoneel, schrift, schrijfmachine, schrijfster, schrijfstijl, schrijven, schrijvens, schrijver, schrijvers, schrik, schrikdraad : n
schrikkeljaar, schroefveren, schroot, schuifdeuren, schuiven, schuiver, schuld, schuldbekentenis, schulden, schuldenlast, schuldgevoel, schuren : n
schurken, schutter, schutters, schuttersgilde, schuur, schuurtjes, science, score, scoren, scouts, screenshots, sd : n
sdhc, sec, seconde, seconden, secretaresse, secretariaat, secretaris, secten, sectie, sectiebestuur, sector, sectoren : n
sediment, sein, seinlicht, seizoen, seizoenconcert, seizoenen, seks, selectie, selfies, semesterexamens, seminaries, senaat : n
senaatsbrij, senaatssubcommissie, senaatsvergadering, senator, senioren, sensatie, sensaties, sentiment, sentimenteele, ser, serge, sergeant : n
serie, seriemoordenaar, serienummer, series, seriewoningen, seringen, serveersters, server, servercertificaat, servers, servetten, service : n
set, sets, setstanden, sex, sexfilm, sexschandaal, sexshop, sexstaking, sfeer, sftp, sgp, shag : n
sheriff, shirtjes, shirts, shitcompetitie, shock, shops, shorttrack, show, showman, shows, sidebar, sieraden : n
siermotieven, sigaar, sigaren, sigaret, sigaretje, sigaretten, signaal, signalement, signalen, signatuur, silhouet, simulatie : n
simulatiespel, sinaasappel, sinecure, singel, single, sintels, sinterklaaspakket, sirene, sits, sitsen, situatie, situaties : n
situationisten, sjabloon, sjah, sjalotjes, sjeik, sjekkies, sjiieten, skatepark, skelet, skiff, skinhead, skutsjesilen : n
sla, slaaf, slaan, slaap, slaapkamer, slaapstand, slaapsteden, slachtbank, slachterij, slachthuizen, slachtoffer, slachtoffers : n
slag, slagader, slagen, slager, slagersknecht, slaggitaar, slagingskansen, slagkruiser, slagregens, slagroom, slagschip, slagvaardigheid : n
slagveld, slagwerker, slagwoorden, slagzin, slangen, slasausje, slavin, sleden, sleepboten, sletten, sleur, sleutel : n
sleutelfiguur, sleutelmatch, sleutels, sliert, slijmvliezen, slijpwieltje, slijtage, slijtageslag, slijterij, slijtlaag, slip, slippertje : n
slobberpakken, slogan, slogans, sloot, slootjes, slordigheden, slot, slotceremonie, slotcommunique, slotkoers, slotkwartier, slotmonoloog : n
slotserie, slotsom, slow, sluimer, sluis, sluiten, sluiting, sluitstuk, sluwste, sm, smaad, smaak : n
smaken, smartphone, smeekbrieven, smeltverlies, smoesjes, smoessies, snaren, snede, sneeuw, sneeuwbaleffect, sneeuwballen, sneeuwbuien : n
sneeuwlaag, sneeuwval, snelbussen, sneldiensten, sneldraaiend, snelheden, snelheid, snelheidstest, snelheidstesten, snelkoppeling, snelste, sneltoets : n
snelweg, snider, snijbonen, snijden, snit, snoekbaars, snoep, snoepgoed, snoepje, snor, snorkel, snowboarder : n
snuit, sociaal, socialisme, socialist, socialiste, socialisten, socialistische, sociologe, soennieten, soep, soevereiniteit, soft : n
softdrugs, softpop, software, softwarebedrijf, softwareplatform, soja, sokken, solar, soldaat, soldaten, soldatenschoen, solderen : n
solidariteit, soliditeit, solist, solisten, solo, soloexposities, soloronden, som, somaliers, somberheid, sommatie, sommaties : n
sonate, songfestival, sonoriteit, soort, soorten, soortgenoten, soortnaam, sopraan, sopranen, sorbitol, sound, soundtrack : n
sovjetdiplomaat, spaanse, spaarbank, spaarcenten, spaarduitjes, spaarverzekering, space, spaceshuttle, spaghetti, spam, spandoek, spandoeken : n
spanning, spanningen, spanningsdip, spanningsverhouding, sparen, spatje, speakers, specerij, specialist, specialisten, speculanten, speculaties : n
speeches, speed, speel, speelfilm, speelgoed, speelgoedmakers, speelhelften, speelkaarten, speelparken, speelplaats, speelplaatsen, speelronde : n
speelstraat, speeltuinen, speelwijze, speerpunt, spek, spektakelstuk, spel, spelbeeld, spelcomputer, spelden, spelen, speler : n
spelers, spelfouten, spellen, spelletje, spelletjes, spelling, spellingcontrole, spellingscontrole, spellingswijzigingen, spelpeil, spelprogramma, spelregels : n
spelsoorten, spelverdeelsters, speuracties, speurder, speurders, speurdersmacht, speurtocht, spiegel, spiegeltelescoop, spiegelwand, spier, spierblessure : n
spieren, spietsen, spijker, spijkers, spijltjes, spijsverteringskanaal, spijsverteringsstelsel, spijt, spijzen, spil, spilziekte, spin : n
spinazie, spinnen, spion, spionage, spionagethriller, spiritualiteit, spits, spitsspeler, spleet, split, sponsoring, sponsors : n
spook, spookverschijningen, spoor, spoorbaan, spoorboekje, spoorboekjes, spoorlijn, spoormaatschappij, spoortunnel, spoorwagens, spoorweg, spoorwegboekjes : n
spoorwegbouwcontract, spoorwegen, spoorwegfonds, spoorwegmedewerkers, sporen, sport, sportaccommodatie, sportbeoefening, sportclub, sportcolbert, sportcommissie, sportcomplex : n
sportdrank, sporten, sportkrant, sportpark, sportredacteur, sportschoenen, sportster, sporttoto, sportveld, sportvereniging, sportvrouwe, spot : n
spotjes, spraakgebruik, spraaktechnologie, spraaktechnologiebedrijf, spraakverwarring, sprake, spreadsheet, spreekgestoelte, spreekster, spreekuur, spreekverbod, spreiding : n
spreien, sprekenden, spreker, sprekers, spreuk, springerkapitaal, springplank, sprint, sprintafstand, sprinter, sprints, sprintster : n
sprong, sprongen, sprookje, sprookjes, sprookjesfiguur, sprookjespark, sprookjesprinses, spruitjes, spruitjeslucht, spuitwater, spul, spullen : n
spurt, ssh, ssid, staafdiagrammetjes, staal, staalbedrijven, staalindustrie, staaltje, staaltjes, staan, staart, staat : n
staatsbezoek, staatsburger, staatscommissie, staatsexploitatie, staatsfacisme, staatsfondsen, staatsfondsenmarkt, staatsgevangenis, staatsgreep, staatshoofd, staatsiebezoek, staatskosten : n
staatslening, staatsleningen, staatsman, staatsomroep, staatsontvangst, staatspartij, staatspensioen, staatspersbureau, staatsprijs, staatsscholen, staatsschuld, staatssecretaris : n
staatssecretarissen, staatstelecombedrijf, stad, stadgenoot, stadhuis, stadia, stadion, stadium, stadje, stadjers, stadsarchief, stadsbeeld : n
stadsbeleid, stadsbestuur, stadsbestuurders, stadsdeel, stadsgenote, stadsgewest, stadskanaalzijde, stadskern, stadsmens, stadsschouwburg, stadswachten, staf : n
stafvergadering, stage, stagemanager, stageplaats, stagnatie, stagnaties, staken, stakers, staking, stakingen, stakingsvrijheid, stalhouderij : n
stallen, stalterrein, stam, stamgebied, stamhoofd, stamnummer, stamvader, stand, standaard, standaardisatie, standaardmodel, standaardrepertoire : n
standbeeld, standgericht, standje, standjes, standpunt, standpunten, standpuntwijziging, standwerkers, stang, stangen, stank, stap : n
stapel, stapels, stapeltje, stapeltjes, staphorster, stappen, star, starfighter, start, starter, starthouding, startknop : n
startmenu, startpagina, startschip, staten, statenfractie, statenleden, statenlid, statenvergadering, statenverkiezing, statenverkiezingen, statief, station : n
stationsgebouw, stationsjeugd, statistiek, statistieken, status, statuten, statuut, stayers, stede, steden, steekpartij, steekpenningen : n
steekproef, steekvlam, steelzucht, steen, steenen, steenhuis, steenkolen, steigers, steken, stekker, stekkers, stel : n
stelen, stelligheid, stelling, stellingen, stelregel, stelsel, stem, stembureaus, stemgeluid, stemgerechtigden, stemmen, stemmenden : n
stemmenverhouding, stemming, stemmingmakerij, stempel, stempels, stemplicht, stencil, stencilmachine, stencils, stenen, ster, sterfgevallen : n
sterke, sterkeeper, sterkere, sterkste, sterksten, sterkte, sterrebeeld, sterregidslijst, sterren, sterrenbeeld, sterrenstelsel, steun : n
steunaanvraag, stewards, stichter, stichting, stichtingsbestuur, stichtingsvergadering, stichtinsbestuur, stick, sticker, stiefmoeder, stijging, stijl : n
stijlfiguur, stijlvernieuwing, stilstand, stilte, stimulans, stimulansen, stimulator, stip, stippen, stocks, stoei, stoel : n
stoelen, stoep, stoet, stoeterij, stof, stoffelijk, stoffen, stofgehalte, stofkam, stofwisseling, stofwolken, stok : n
stokken, stommeling, stompen, stoofschotel, stookolie, stoom, stoombooten, stoomvinkie, stoot, stoottroepen, stopcontact, stoplapperigheid : n
stoplicht, stopzetting, storing, storm, storten, stoten, stoters, straal, straat, straatacties, straatdeur, straatgevechten : n
straatje, straatjes, straatklinkers, straatlantaarns, straatrovers, straatsteenen, straatvegers, straf, strafblad, strafcorners, strafdagen, straffen : n
strafgevangenis, strafmaatregelen, strafprocesrecht, strafprocessen, strafpunten, strafschop, strafschopgebied, straftijd, strafvervolging, strafwetgeving, strafworp, strafworpen : n
strafworpplaats, strafzaak, stralen, straling, stralingsziekten, strand, stranding, strandstoelen, strandvoogderij, strangers, strateeg, strategie : n
straten, streek, streekgenoten, streekplan, streekroman, streep, streken, strekking, strepen, stress, streven, strijd : n
strijder, strijdkracht, strijdkrachten, strijdpiloot, strijkers, strijkkwartet, strijkorkest, strijktrio, strip, stripfiguur, striphelden, strips : n
stripverhalen, strokarton, strokartonsituatie, stroken, stroming, stromingen, stroohoed, stroom, stroomafnemer, stroomgebied, stropdas, strot : n
strottenhoofd, strubbeling, strubbelingen, structuren, structuur, structuurfondsen, structuurvernieuwing, struiken, struikgewas, studeerkamer, student, studente : n
studenten, studentenblad, studentenleven, studentenorganisatie, studentenraad, studentenredactie, studentenvakbeweging, studentenvereniging, studentenverenigingen, studentenwereld, studie, studiebelangen : n
studiecommissies, studiedag, studiejaar, studielectuur, studiepunten, studierichting, studies, studio, stuff, stuiptrekkingen, stuivers, stuk : n
stukje, stukjes, stukken, stuks, stumpers, stunts, stuur, stuurbekrachtiging, stuurhut, stuurkarakter, stuwadoorsactiviteiten, stuwadoorsbedrijf : n
stuwdam, stuwkracht, stuwmeren, stylists, subfaculteit, subsidentie, subsidiariteit, subsidiariteitsbeginsel, subsidie, subsidieaanvragen, subsidiebesluiten, subsidieregeling : n
subsidies, subsidievoorwaarden, substantie, sucadelappen, succes, successen, successie, sufferd, suggestie, suggesties, suiker, suikerboon : n
suikerfabriek, suikergoed, suikerriet, suikers, sukkel, sulky, sunday, superieuren, supermarkt, supermarktketen, supporters, surprise : n
surseance, svv, symbiose, symbolen, symbool, symfonie, symfonieen, symphatie, symphatieen, symptomen, symptoom, synchrocyclotron : n
synchroniseren, syndroom, synode, synodeleden, synoniem, synthese, systeem, systeembalans, systeemherstel, systeemklok, systemen, t : n
taak, taakverdeling, taal, taalbeheersing, taalgebied, taalgebruik, taalinstelling, taalkundige, taalprobleem, taalstrijd, taalwetgeving, taart : n
taarten, taartje, tabak, tabblad, tabel, tabla, tablet, tablets, tabletten, taboes, tackel, tactiek : n
tafel, tafelbergen, tafelblad, tafelijsbergen, tafels, tafeltje, tafeltjes, taferelen, taifa, tailleurjasjes, tak, taken : n
takken, tal, talen, talenkennis, talent, talisman, tand, tandarts, tandem, tandempaar, tanden, tandenfee : n
tandjes, tango, tank, tankbataljon, tanker, tankerreders, tankers, tanks, tante, tapijt, tapijttegels, tappen : n
tarbot, tarieven, tarwemeel, tarzanfilms, tas, tassen, tassenfabriekje, tassenrovers, tattoo, taxi, taxibestuurder, taxichauffeur : n
taxichauffeurs, taxiritje, taxistaking, team, teamgenoten, teams, teamverband, technici, techniek, technieken, technologie, technologiebedrijf : n
technologiefondsen, teekeningetjes, teen, teer, tegels, tegemoetkoming, tegen, tegenactie, tegendeel, tegenhanger, tegenkandidaten, tegenonderzoeken : n
tegenpartij, tegenpaus, tegenpunt, tegenslag, tegenspoed, tegenspraak, tegenstand, tegenstander, tegenstanders, tegenstellingen, tegenstoten, tegenvaller : n
tegenwicht, tegenwindje, tegenzin, tehuis, teken, tekenaar, tekenares, tekenen, tekenfilm, tekenfilmserie, tekening, tekeningen : n
tekentafel, tekort, tekorten, tekortkomingen, tekortschieten, tekst, tekstdichter, teksten, tekstschrijver, tekstveld, telamones, telecommunicatieconcern : n
telefonie, telefoon, telefooncel, telefoongesprek, telefoonnummer, telefoons, telefoontje, telefoontjes, telefoontoestel, telegraafverbinding, telegram, teletubby : n
teleurstelling, teleurstellingen, televisie, televisieavond, televisiekanaal, televisienetten, televisieopnamen, televisieploeg, televisieprogramma, televisiequiz, televisierechten, televisiereporter : n
televisiescherm, televisieserie, televisieshow, televisietoren, teller, telling, telwoord, tempel, temperaturen, temperatuur, temperatuurdaling, tempo : n
tempotraining, tendens, tendensen, tendentie, tenen, teneur, tennisbanen, tennisclub, tenniskampioenschap, tenniskampioenschappen, tennisser, tennisspeelster : n
tennisspeler, tennistoernooi, tenor, tent, tentakels, tentamen, tentamens, tentamenstof, tenten, tentoonstelling, tentoonstellingen, tentoonstellingsseizoen : n
tenuitvoerlegging, teobromine, tepels, tequila, terbeschikkingstelling, terechtstellingsgereedschap, term, termen, termijn, termijnen, terp, terpen : n
terrassen, terrein, terreinen, terreingedeelten, terreinknecht, terreinwinst, terrenen, terreurbeweging, terreurdreiging, terreurgroep, terrorist, terroristen : n
terug, terugdeinzen, teruggrijpen, terugkeer, terugkomst, teruglopen, terugreis, terugslag, terugtocht, terugtrekking, terugweg, terugzetten : n
test, testament, testcase, testen, testkamer, testmail, testwedstrijden, testwerk, tetralogie, teugels, tevredenheid, textielgoederen : n
textielwereld, theater, theaterdirecteur, theatergebeuren, theaters, thee, theelepel, theeplantages, theewater, thema, thematiek, theologie : n
theoreticus, theorie, therapeute, therapie, thorax, thriller, thrillers, thuisbasis, thuisclub, thuiskomst, thuisland, thuiswedstrijden : n
thuiswerkers, ticker, tickets, tien, tienduizenden, tieners, tiental, tientallen, tientje, tientjes, tijd, tijdcharter : n
tijden, tijdje, tijdlijn, tijdmachine, tijdnood, tijdperk, tijdritje, tijdritten, tijds, tijdschalen, tijdschrift, tijdschriften : n
tijdsinstellingen, tijdstip, tijdvak, tijdverspilling, tijgeringredienten, tikfout, tikje, timbaaltjes, time, timing, timmerlui, timmerman : n
tinkelen, tintje, tip, tips, titanic, titel, titelhouder, titelkandidaat, titellied, titelrol, titels, titelstrijd : n
tocht, tochten, toebrengen, toedoen, toegang, toegangsbewijs, toegangscodes, toegangshekken, toegangskaartje, toehoorder, toekennen, toekenning : n
toekijkers, toekomst, toekomstboek, toekomstdenker, toekomstmogelijkheden, toelagen, toelating, toelatingsgrens, toelichting, toenadering, toenemen, toeneming : n
toepassen, toepassing, toer, toerisme, toerist, toeristen, toeristenfilm, toeristenkerk, toeristenland, toernees, toernooi, toerwagenbedrijf : n
toeschouwer, toeschouwers, toeslag, toespeling, toespraak, toespraakje, toespraken, toestand, toestanden, toestel, toestellen, toestemming : n
toestemmingen, toetenbord, toetreding, toets, toetsen, toetsenbord, toetsing, toetsprogramma, toeval, toevalstreffer, toevloed, toevlucht : n
toevluchtsoord, toevoegen, toevoeging, toevoegsels, toevoerwegen, toevoorzicht, toezegging, toezeggingen, toezicht, toezichthouder, toilet, toiletbezoek : n
toilettas, toiletten, tol, tolerantie, tolerantieklimaat, tolk, tolmuren, tomaat, tomaten, tomatenwerpers, tomatisten, ton : n
toneel, toneeldoek, toneelmeester, toneelmuseum, toneelmuziek, toneelrecensent, toneelschrijver, toneelspel, toneelspeler, toneelspelers, toneelstuk, toneelstukken : n
toneelvoorstelling, toneelwerk, tonen, tong, tonnen, toon, toonbankladen, toonbeeld, toongradaties, toonhoogte, top, topaas : n
topbestuur, topbiljarters, topconferentie, topcoureurs, topcrossers, topgewichten, tophit, tophonkballer, topicstarter, topje, topleiding, topmodel : n
topper, topprioriteiten, toppunt, topquark, toprenners, topscorer, topsnelheid, topstuk, toptien, toren, torengebouw, torentje : n
torentjes, torenvalken, totaal, totaalvisie, totstandkoming, tour, touringcar, tournee, tourneeplan, tourorganisatie, touw, touwtrekken : n
tovenares, toverfluit, tovermiddel, traangas, trace, tracewijziging, tracks, tractatie, tractement, tractoren, traditie, tragedie : n
tragedies, tragikomedie, trainen, trainer, trainers, trainersfunctie, training, trainingsfaciliteiten, trainingskamp, trainingspartijtjes, trainingsprogramma, traject : n
tram, tramongeluk, trampassagier, trams, tramverkeer, tranen, transactie, transacties, transatlantische, transcendentie, transfer, transferbedrag : n
transmissies, transmissiesysteem, transport, transportbanden, transportcompagnie, transportpolitiek, trap, trapjes, trappen, trappetje, trappistenbier, trauma : n
trawler, tred, treffen, treffer, treffers, trefpunt, trein, treinconducteur, treinen, treinreis, treinrijtuig, treinverkeer : n
treinvertragingen, trekjes, trekken, trekkingen, trekpleister, trekpleisters, trekvogels, trend, treurwilgen, tribune, trilogie, trio : n
triomf, triomfator, triomfdag, troefje, troep, troepen, troepenconcentraties, troepje, trofee, trommel, trommels, trompetten : n
trompeuse, troon, troonopvolger, troonrede, troost, tropenhospitaal, trossen, trots, trottoir, trottoirs, trottoirtegel, trouwboekje : n
trouwkaart, trucje, truck, trui, tsaar, tsunami, tuchthuisstraf, tuchtrecht, tuig, tuiltje, tuin, tuinarchitect : n
tuinbouw, tuinbouwmachinehandel, tuindersbedrijven, tuinen, tuinfeest, tuingereedschap, tuinman, tuinterras, tulpen, tulpenboek, tumor, tunieken : n
tunnel, turboprop, turen, turnclub, tusschenpoozen, tussengroep, tussenkomst, tussenteksten, tussentijden, tv, tvprogramma, tvshow : n
twaalven, twee, tweede, tweedekamercommissie, tweederde, tweehoog, tweekampen, tweeling, tweelingbaan, tweemaal, tweetal, tweetjes : n
tweeverdieners, twijfel, twijfelen, twijfelgevallen, twijfels, twintig, twintigen, twisten, two, tyfoon, type, typen : n
typenummer, types, u, ui, uitbarsting, uitblijven, uitbouw, uitbouwwet, uitbraak, uitbrander, uitbreiding, uitbreidingen : n
uitbreidingspakket, uitbreidingsplannen, uitbreken, uitbreker, uitbrengen, uitbroeien, uitdaagsysteem, uitdager, uitdaging, uitdragerijtje, uitdrukking, uiteenzetting : n
uiterlijk, uiterste, uitgaansgelegenheid, uitgaanskledij, uitgangsdag, uitgangspositie, uitgangspunt, uitgave, uitgaven, uitgavenbeleid, uitgavenniveau, uitgetredenen : n
uitgeven, uitgever, uitgeverij, uitgeverijen, uitgevers, uitgifte, uithoeken, uitholling, uiting, uitingen, uitje, uitkering : n
uitkeringen, uitkijktoren, uitkijktorens, uitkomst, uitkomsten, uitlaatgassen, uitlating, uitlatingen, uitleeninstelling, uitleg, uitmonding, uitnemendheid : n
uitnodiging, uitnodigingen, uitoefenen, uitoefening, uitputting, uitreiking, uitreikingen, uitroeking, uitroepen, uitschakelen, uitschakeling, uitslag : n
uitslagen, uitsluitsel, uitspanning, uitspanningen, uitspraak, uitspraken, uitspreken, uitstapje, uitstapjes, uitstappen, uitsteker, uitstel : n
uitstraling, uitstulpingen, uitval, uitvallen, uitvallers, uitvalsweg, uitverkiezing, uitverkorenen, uitvinder, uitvinding, uitvloeisel, uitvoer : n
uitvoeren, uitvoerenden, uitvoering, uitvoeringen, uitvoeringsniveau, uitwedstrijd, uitweg, uitwegen, uitwerken, uitwerking, uitzendbureau, uitzending : n
uitzendingen, uitzicht, uitzondering, uitzonderingen, ultimatum, umpires, underdog, understatement, uniform, uniformjas, unionist, units : n
universiteit, universiteiten, universiteitsbestuur, universiteitsblad, universiteitsgebouw, universiteitsraad, universiteitsstad, universum, update, updates, upgrade, uren : n
urine, url, utopisten, uur, uurtje, vaardigheden, vaargeul, vaart, vaarwel, vaas, vaatziekten, vaccin : n
vachten, vader, vaderland, vaders, vaderstad, vak, vakantie, vakantiebestemming, vakantiebungalow, vakantiedagen, vakantieganger, vakantiegangers : n
vakantiegeld, vakanties, vakantietochten, vakantietoeslag, vakbeweging, vakbond, vakbonden, vakbondsleden, vakbondslid, vakbondsolidariteit, vakcentrale, vakcentrales : n
vakgenote, vakgroepen, vakje, vakken, vaklieden, vakman, vakministers, vakopleiding, vakterminologie, vakverbond, vakverbonden, vakwisseling : n
val, validen, valium, valken, valkenier, valreep, valuta, van, vangen, vangrail, varavoorzitter, variant : n
variatie, variaties, varieteit, varieteiten, varken, varkens, varkensgehakt, varkenspest, vasteland, vastentijd, vaststelling, vat : n
vaten, vaticaanse, vci, vebinding, vechten, vechtersbazen, vechtpartij, vechtpartijen, vechtsporten, vedette, vee, veehouder : n
veel, veelheid, veelvormigheid, veelvraten, veemarkt, veenlijken, veerboot, veertien, veevoeder, veg, vegetatie, veiligheid : n
veiligheids, veiligheidsagenten, veiligheidscode, veiligheidsconferentie, veiligheidscontrole, veiligheidsdienst, veiligheidsglas, veiligheidsinspectie, veiligheidskwesties, veiligheidsmaatregelen, veiligheidsonderzoeken, veiligheidsregime : n
veiling, veilingen, veilinghal, veld, velden, veldheer, veldrit, veldslag, veldspel, veldwachter, vele, velen : n
venema, vennootschap, vennootschappen, vennootschapsbelasting, venster, vensterbank, vent, veranda, veranderen, verandering, veranderingen, verantwoordelijke : n
verantwoordelijkheid, verantwoordelijkheidsgevoel, verantwoordelijksbesef, verband, verbazing, verbeelding, verbetering, verbeteringen, verbijstering, verbinden, verbinding, verbindingen : n
verblijf, verblijfplaats, verbod, verboden, verbodsborden, verbond, verbondsraad, verbouw, verbouwing, verbranding, verbrandingsmotor, verbrandingsprodukten : n
verbreding, verdachte, verdachten, verdedigen, verdediger, verdedigers, verdediging, verdeeldheid, verdeelring, verdeling, verdianen, verdichtsels : n
verdienste, verdiensten, verdieping, verdiepingen, verdoving, verdrag, verdragen, verdriet, verdrukking, verduidelijking, verdwijning, verdwijningsdossiers : n
vereenzelviging, vereiste, veren, vereniging, verenigingen, verenigingfederatie, verenigingsgebouw, verenigingskerk, verenigingsorgaan, verf, verfilming, vergaderdag : n
vergadering, vergaderingen, vergaderlokalen, vergaderruimte, vergeethoek, vergelijking, vergeving, vergissing, vergoeding, vergoedingen, vergroting, vergunning : n
vergunningen, verhaal, verhaalstof, verhaaltje, verhaaltjes, verhalen, verhevenheid, verhoging, verhoor, verhoren, verhoring, verhouding : n
verhoudingen, verhuiswagen, verhuizing, verhuurbeleid, verhuurders, vering, verjaardag, verjaardagen, verkeer, verkeerde, verkeersdienst, verkeersgebied : n
verkeersintensiteit, verkeersleiders, verkeersles, verkeersluchtvaart, verkeersmaatregelen, verkeersongeluk, verkeersongelukken, verkeersongeval, verkeersongevallen, verkeersplein, verkeersproblemen, verkeersslachtoffers : n
verkeerswerken, verkenner, verkiezing, verkiezingen, verkiezingsbeloften, verkiezingscampagne, verkiezingsrellen, verklaarders, verklaring, verkleden, verkochte, verkondigen : n
verkondigers, verkoop, verkoopcijfers, verkoopdruk, verkoopkantoor, verkoopmaatschappijen, verkoopoppervlakte, verkoopruimten, verkopen, verkoper, verkopersmarkt, verkorting : n
verkrijgen, verkrijger, verlaging, verlangen, verlangens, verleden, verlegenheid, verleiding, verlengde, verlichting, verlichtingsapparaturen, verlies : n
verliespunten, verliezen, verliezers, verlof, verloop, verloskundigen, verlossende, verlossing, verloving, vermaak, vermakelijkheidsbelasting, vermaningen : n
vermeerdering, vermelding, vermijding, vermindering, verminderingen, vermissingszaak, vermisten, vermoeden, vermoedens, vermoeidheid, vermogen, vermogensverdeling : n
vernieling, vernielingen, vernielzucht, vernietiging, vernietigingskamp, vernieuwen, vernieuwer, vernieuwing, vernieuwingen, vernieuwingsdrang, vernis, veronderstelling : n
verongelukken, verontreiniging, verontwaardiging, veroordeelden, veroordeling, veroordelingen, veroorzakers, verorberen, verordening, veroudering, veroveraar, verovering : n
veroveringen, verp, verpachter, verpakking, verpakkingen, verpakkingsmateriaal, verplaatsing, verpleeginrichtingen, verpleegkunde, verpleegster, verpleegsters, verpleegtehuis : n
verplichting, verplichtingen, verplichtstelling, verraad, verraadster, verrassing, verrassingen, verrassingszet, verrekijker, verrekijkers, verrichting, verrichtingen : n
verrificatie, vers, versbouw, verschijnen, verschijning, verschijningsplicht, verschijnsel, verschil, verschillen, verschilpunten, verschraling, verschrompeling : n
versie, versierselen, versies, versjes, verslaafde, verslaafden, verslag, verslagen, verslagenheid, verslaggeverij, verslaggevers, verslaggeving : n
verslagjaar, versnellen, versnellers, versnelling, versnellingsbak, versnippering, verspreiding, verstand, verstandhouding, verstandigste, verstandigsten, verstek : n
versterking, versterkingen, verstikking, verstrekken, verstrooiing, verstuiver, versvorm, vertaling, verte, vertegenwoordiger, vertegenwoordigers, vertegenwoordiging : n
vertekeningen, verten, vertier, vertolkers, vertolking, vertoning, vertoon, vertragingen, vertrek, vertrekoverschot, vertrektijden, vertrouwen : n
vertrouwenscrisis, vertrouwensfuncties, vertrouwensmensen, vervaardigen, verval, vervanger, vervanging, verveling, vervlechting, vervoer, vervoerbedrijven, vervoermiddel : n
vervoermiddelen, vervoersmiddel, vervoersnetwerken, vervoersstromen, vervolg, vervolging, vervolgprogramma, vervreemding, vervulling, verwaarlozing, verwachting, verwachtingen : n
verwanten, verwantschap, verwarming, verwarring, verwerking, verwerving, verweving, verwijderen, verwijdering, verwijt, verwijzing, verwondering : n
verwondingen, verzamelaar, verzamelaars, verzameling, verzamelnaam, verzekeraar, verzekeraars, verzekering, verzekeringen, verzekeringsagent, verzekeringsbedrijf, verzekeringsbedrijven : n
verzekeringscontracten, verzekeringsmaatschappijen, verzen, verzenden, verzender, verzending, verzet, verzetsgroep, verzetsmonument, verzetsvoorschriften, verzinsel, verzoek : n
verzoeken, verzoeker, verzoening, verzoeting, verzorgen, verzorging, verzuim, vest, veste, vesten, vestigen, vestiging : n
vestigingen, vestigingsplaats, vestje, vet, veto, vetten, vew, vexillologie, vezekering, vibratorworst, vicepresident, vickers : n
video, videogesprek, videorecorder, videos, videoscherm, videosnelheid, vier, vierde, vierdeklasser, vieren, viering, vierkantemeter : n
viermachtenoverleg, viertal, viertiende, viervoeters, vietcongzones, vijand, vijanden, vijf, vijfde, vijfdeurs, vijfentachtig, vijfenzestig : n
vijftal, vijftig, vijven, vijver, viking, vikingfestival, villa, villaatje, vindplaats, vinger, vingerknip, vingers : n
vingerspel, vingertjes, vinken, vinvis, violen, violisten, viool, vioolconcert, vioolconcertcyclus, viral, vires, virus : n
virusscan, virusscanner, virussen, virusziekten, vis, visie, visionair, visitatie, visite, visites, visje, visjes : n
visotter, visseizoen, vissen, visser, vissoep, vissoorten, visumplicht, visverhalen, visvijvers, viswater, vitamine, vitra : n
vitrine, vitter, vlag, vlagen, vlaggenschip, vlak, vlakken, vlakte, vlammen, vlas, vlees, vleesballetjes : n
vleesbelangen, vleesconserven, vleesfabrikanten, vleesimporteurs, vleeswaren, vlek, vlekken, vleugel, vleugels, vleugelspitsen, vleugelverdediger, vlieg : n
vliegbasis, vliegbiljet, vliegdienst, vliegen, vliegenierskostuum, vliegeren, vliegramp, vliegstunt, vliegtuig, vliegtuigbouwfirma, vliegtuigen, vliegtuigje : n
vliegtuigjes, vliegtuigkaperij, vliegtuigmotoren, vliegtuigmuseum, vliegveld, vliegvelden, vlierstammen, vlinder, vlindercryptogram, vlindermouwen, vlinders, vloeistof : n
vloek, vloeken, vloer, vlooien, vloot, vlootbezoeken, vloten, vlotheid, vlucht, vluchteling, vluchtelingen, vluchtelingenprobleem : n
vluchtelingenwerk, vluchten, vluchtheuvel, vluchtroute, vocht, voeding, voedingen, voedingsgewassen, voedingspatroon, voedingssector, voedingsstoffen, voedsel : n
voedselbron, voedselprobleem, voeg, voertuig, voertuigen, voet, voetafdruk, voetbal, voetbalbondscoach, voetbalclub, voetbalclubs, voetbalcompetitie : n
voetbaleftal, voetbalelftal, voetbalenthousiasten, voetbalkampioen, voetbalkringen, voetballen, voetballer, voetballers, voetbalploeg, voetbalsterren, voetbalteam, voetbalteams : n
voetbaltoto, voetbalvereniging, voetbalverslaggevers, voetbalwedstrijd, voetblessure, voeten, voetgangersoversteekplaatsen, voetgangsters, voetnoot, voetnoten, voetreis, voetstukken : n
voettekst, vogel, vogelkooi, vogelpest, vogels, vogelsoorten, vogeltje, vogelwachters, voicemail, volbloed, voldoende, voldoening : n
voleinding, volgelingen, volgende, volgers, volgorde, volhouder, volhouders, volhoudtijd, volk, volke, volken, volkeren : n
volksaandeel, volksepos, volksgezondheid, volkshuisvesting, volkshuisvestingsbeleid, volkskracht, volkslied, volksliedjes, volksmond, volkspartij, volksstemming, volksverlakkerij : n
volksverzekeringen, volksvijand, volley, volleybal, volleybalinternational, volmaakte, volmacht, voltooiing, volume, volumebegrenzingsfunctie, volwassenen, volwassenheid : n
vondeluitgaven, vondst, vondsten, vonkje, vonnis, vonnissen, vooorzitter, voorarrest, vooravond, voorbeeld, voorbeelden, voorbehoud : n
voorbereiden, voorbereiding, voorbereidingen, voorbereidingstijd, voorbeurs, voorbijganger, voorbijgangers, voorbijloopen, voordeel, voordelen, voordeur, voordracht : n
voordrachtsaanwijzingen, voorganger, voorgangers, voorgeschiedenis, voorgesprek, voorgesprekken, voorgevel, voorgrond, voorhoofd, voorhoofdsband, voorjaar, voorjaarszon : n
voorkamer, voorkeur, voorkomen, voorlichting, voorliefde, voorloper, voorlopers, voorman, voornaam, voornamen, voornemen, voornemens : n
vooronderzoek, voorpagina, voorpaginanieuws, voorportaal, voorproef, voorraad, voorraden, voorrang, voorrecht, voorrondes, voors, voorschriften : n
voorspel, voorspellers, voorspelling, voorsprong, voorstad, voorstander, voorstanders, voorstel, voorstellen, voorstellers, voorstelling, voorstellingen : n
voorstoelen, voorstudie, voortbestaan, voortduring, voortgang, voortouw, voortplantingscellen, voortrekkersrol, voortvarendheid, voortzetten, voortzetting, vooruitgang : n
voorval, voorvallen, voorwaarde, voorwaarden, voorwedstrijd, voorwendsels, voorwerp, voorwerpen, voorwielaandrijving, voorzet, voorziening, voorzieningen : n
voorzitter, voorzitters, voorzitterschap, voorzorgsprincipe, vordering, vorderingen, vorige, vorm, vormen, vorming, vorst, vorstin : n
vos, vossen, vpi, vraag, vraaggesprek, vraagstuk, vraagstukken, vraagteken, vracht, vrachtauto, vrachtje, vrachtverdeling : n
vrachtwagen, vrachtwagenwiel, vragen, vragenuur, vrede, vredesbesprekingen, vredesoverleg, vredesproblematiek, vredesproces, vredestaak, vredestijd, vredesvraagstuk : n
vreemdeling, vreemdelingen, vrees, vreugde, vriend, vriendelijkheid, vrienden, vriendin, vriendinnen, vriendinnetje, vriendje, vriendjes : n
vriendschap, vrieskist, vriespunt, vrij, vrijdagavond, vrijdagnacht, vrijdheidsbeeld, vrijgevigheid, vrijgezel, vrijgezellen, vrijgezellin, vrijhandelsorganisatie : n
vrijhandelszone, vrijheden, vrijheid, vrijheidsbeeld, vrijheidsstraffen, vrijlating, vrijmaken, vrijmetselaarij, vrijmetselarij, vrijstelling, vrijstellingsregeling, vrijwilliger : n
vrijwilligers, vroedschap, vroedvrouwenschool, vrolijkheid, vrouw, vrouwen, vrouwencongres, vrouwenfiguren, vrouwenhater, vrouwenjak, vrouwtje, vrouwtjes : n
vrucht, vruchtbaarheid, vruchten, vruchtensap, vuil, vuilnisbakjes, vuilnisbakken, vuilnisemmers, vuilniszakken, vuist, vulkaan, vuur : n
vuurgevechten, vuurschepen, vuurtje, vuurvliegjes, vuurwapens, vuurwapenwet, vuurwerk, vvdfractie, vwo, w, waaghalzen, waagstuk : n
waanzin, waarachtigheid, waarborgen, waarborgsom, waarde, waarden, waardering, waardevastheid, waardigheid, waarheid, waarnemen, waarnemer : n
waarneming, waarnemingshoogte, waarschijnlijkheid, waarschuwing, waarschuwingen, waarschuwingshekken, waarschuwingsschot, wacht, wachten, wachtenden, wachtgebouw, wachtlijsten : n
wachttijd, wachttijden, wachtwoord, wad, wadloper, wagen, wagenladingvervoer, wagens, wagenserie, wagentjes, wagonindustrie, wagonnetje : n
wal, walpurgisnacht, wals, walvisachtige, wan, wanbeleid, wand, wandelaar, wandelaars, wandeling, wandelmars, wandelplantsoens : n
wandelroute, wandelstok, wandobjecten, wanen, wangetjes, wanhoop, wantrouwen, wapen, wapenleverancier, wapens, wapenstilstand, wapenwedloop : n
ware, warenhuis, warenhuizen, was, wasmachine, wasproduct, wat, water, waterbuffers, waterkant, waterpolozevental, waterschade : n
waterschap, waterstanden, watertekort, waterverontreiniging, watervervuiling, watervoorziening, waterwegen, waterweggebied, wauw, web, webcam, webmail : n
webpagina, website, websites, weddenschap, wederopbouw, wedervraag, wedstrijd, wedstrijden, wedstrijdinstelling, wedstrijdsport, weduwe, weduwen : n
weduwnaarschap, weed, weefsel, weefsels, weefselversterf, week, weekblad, weekbladen, weekeind, weekeinde, weekeinden, weekend : n
weekendverlof, weekje, weekprobleem, weelde, weemoed, weer, weeralarm, weerbeeld, weerbericht, weergave, weerklank, weerloosheid : n
weerloze, weermeters, weerslag, weersomstandigheden, weerspiegeling, weerstand, weerstanden, weerszijden, weethonger, weg, wegblijven, wegdek : n
wegeigenschappen, wegen, wegenwerker, weggebruikers, weggeven, weggevertje, wegindeling, wegkampioen, wegkronkeling, weglaten, wegmaterieel, wegrijden : n
wegverharding, wegvervoer, wegwedstrijden, wei, weide, weidevogels, weigering, weiland, weilanden, weinig, weinigen, weken : n
wekker, wel, welbehagen, weldoeners, welvaart, welzijn, welzijnsnota, wending, wens, wensen, wensite, wereld : n
wereldbeeld, wereldbeker, wereldbekerwedstrijd, wereldbevolking, wereldbol, werelddeel, werelddiaconaat, werelddierendag, wereldenergieprobleem, wereldgeschiedenis, wereldhandel, wereldingreep : n
wereldkampioen, wereldkampioenschap, wereldkampioenschappen, wereldkerk, wereldklimaat, wereldluchtvaart, wereldnieuws, wereldoorlog, wereldoorlogen, wereldproduktie, wereldranglijst, wereldrecord : n
wereldrecordhouder, wereldreis, wereldrijk, wereldtentoonstelling, wereldtitel, wereldtitels, wereldvrouwencongres, werf, werfbedrijf, werfdirecteur, werk, werkbalk : n
werkbezoek, werkblad, werkcommissie, werkconferentie, werkdagen, werkelijkheid, werken, werker, werkers, werkgebied, werkgelegenheid, werkgemeenschap : n
werkgever, werkgevers, werkgeversorganisaties, werkgeversvertegenwoordigers, werkgeverszijde, werkgroep, werkgroepen, werking, werkingsduur, werkje, werkjes, werkkamer : n
werkkampen, werkkring, werklieden, werkloosheid, werklozen, werklunch, werkman, werknemers, werkplaats, werkplaatsassistenten, werksituatie, werkspoordag : n
werkstaking, werkstation, werkstuk, werkstukje, werkterrein, werkterreinen, werktijdverkorting, werktuigen, werkvoorziening, werkweek, werkweken, werkwijze : n
werkwoord, werkwoordsvervoegingen, werkzaamheden, werper, werphengel, werphout, wervelkolom, werven, werving, wervingscampagne, wervingskantoor, wervingsovereenkomst : n
wervingsteam, west, westduitsland, westelingen, westen, westerlingen, western, westernheld, westerns, westkust, wet, wetenschap : n
wetenschappen, wetgever, wetgeving, wethouder, wethouders, wetsontwerp, wetsontwerpen, wetswijziging, wetten, wezen, wezens, wezenskenmerken : n
wezentje, wg, whatsapp, wickets, wiegedood, wieken, wiel, wielbasis, wielen, wielerclub, wielercriterium, wielerploeg : n
wielersponsors, wielertroeven, wielerwereld, wielerzesdaagse, wielewaal, wielophanging, wielrennen, wielrenner, wielrenners, wier, wierden, wierookvat : n
wietplantjes, wifi, wijding, wijdlopigheid, wijfje, wijfjes, wijk, wijkbewoners, wijkcomites, wijkraad, wijkronden, wijn : n
wijnalcohol, wijnbouw, wijndistrict, wijnen, wijnglazen, wijsbegeerte, wijsheid, wijze, wijzen, wijziging, wijzigingen, wikke : n
wil, wild, wildernis, wildparken, wilgenroosjes, wilhelminagasthuis, willemsparkweg, willen, willet, wimpers, wind, windeieren : n
winden, windmolens, windsterkte, winkel, winkelcentrum, winkeldiefstallen, winkelen, winkeliers, winkelierster, winkelketens, winkelmeisje, winkels : n
winkeltje, winnaar, winnaars, winnen, winning, winst, winsten, winstgroei, winstnemingen, winstontwikkeling, winstoogmerk, winstpunt : n
winstpunten, winstrekening, winter, winterbaandirecteuren, winterbanen, wintercollectie, winterdag, winterhoed, winterlandschappen, wintermaanden, winters, winterseizoen : n
wintersport, wintersportgebieden, wintersportliefhebbers, wintersportvakantie, winterstop, wintertuin, wiskunde, wiskundige, wiskundigen, wissel, wisselen, wisselslag : n
wisselstoring, wisselvallige, wisselwerking, wit, witte, wizard, wk, woede, woefs, woensdagavond, woensdagmiddag, woensdagmorgen : n
woensdagochtend, woestijn, woestijnen, woestijnvos, wol, wolfram, wolken, wolkenvelden, wond, wonde, wonder, wonderhoed : n
wondermiddel, wonderpakket, wonen, woning, woningbouw, woningbouwbedrijven, woningbouwcorporaties, woningbouwplannen, woningbouwprogramma, woningbouwvereniging, woningen, woningmarkt : n
woningraad, woningvoorraad, woningzoekenden, woonfunctie, woonhuis, woonkazernes, woonkernen, woonlastenfonds, woonruimte, woonwagenbewoner, woonwagens, woonwijk : n
woord, woorden, woordenboeken, woordgebruik, woordje, woordkant, woordspeling, woordterreur, woordvoerder, woordvoerders, woordvoerster, worddocument : n
worden, worst, wortel, wouden, wow, wpa, wraak, wrak, wrok, wsi, wurggreep, x : n
xenofobie, yoghurt, ysbaan, yuan, z, zaak, zaakjes, zaakwaarnemer, zaal, zaalmicrofoon, zaalmoeilijkheden, zaanse : n
zachtmoedigheid, zaden, zairese, zak, zakboekje, zakdoek, zaken, zakenbedrijf, zakenman, zakenmensen, zakenpanden, zakenreis : n
zakjes, zakken, zalen, zaligheid, zand, zandstrook, zandzuiger, zang, zanger, zangeres, zangers, zangles : n
zangvogeltje, zaterdagamateurs, zaterdagavond, zaterdagcompetitie, zaterdagmiddag, zaterdagmorgen, zaterdagspelers, zaterdagvoetbal, zebra, zebrapad, zeden, zee : n
zeebodem, zeedijk, zeef, zeegat, zeehaven, zeehavenactiviteiten, zeehavenbedrijven, zeehavenbeleid, zeehondenbont, zeehondenconcentraties, zeehondenreservaat, zeekadettenmat : n
zeekomma, zeemacht, zeemeer, zeenimf, zeep, zeescheepvaart, zeeschepen, zeewater, zege, zegels, zegen, zegening : n
zegetocht, zegge, zeggen, zeggenschap, zegsman, zeildoek, zeilers, zeilevenement, zeilraad, zeiltje, zeiltjes, zeilvereniging : n
zeilvorm, zeilwerk, zekerheden, zekerheid, zelfbedieningswarenhuizen, zelfbestuur, zelfde, zelfevaluatie, zelfhulpgroep, zelfmoord, zelfmoorden, zelfmoordpiloten : n
zelfstandigen, zelfstandigheid, zelfverheerlijking, zelfvertrouwen, zender, zenders, zending, zendingsarbeiders, zendingswerk, zendmachtiging, zendtijd, zenuwen : n
zenuwpatienten, zerotolerance, zes, zesdaagse, zesdaagsewereld, zesde, zessen, zetel, zetels, zeteltje, zetfout, zetten : n
zeun, zeuren, zeven, zevenhonderd, zieke, zieken, ziekenauto, ziekenboeg, ziekenbroeders, ziekenfonds, ziekenfondsen, ziekenfondsverzekering : n
ziekenhuis, ziekenhuisbesturen, ziekenhuisdirecteur, ziekenhuisdirecties, ziekenhuispersoneel, ziekenhuisverpleging, ziekenhuizen, ziekenomroep, ziekenzorg, ziekte, ziektekostenverzekeringsmaatschappij, ziekten : n
ziektes, ziel, zielhorst, zienswijze, zigeuners, zij, zijbalk, zijde, zijden, zijkant, zijkanten, zijlijnen : n
zijn, zijne, zijnen, zijpaneel, zijspanwereldkampioenschappen, zilvermetaal, zin, zingen, zink, zinnen, zinnetje, zinsdeel : n
zionisme, zitbank, zitcomfort, zitplaatsen, zitten, zitting, zittingen, zoeken, zoekmachine, zoekopdracht, zoekopdrachten, zoektocht : n
zoetmiddel, zolder, zomer, zomeravond, zomerbeelden, zomerdag, zomerhuisjes, zomermaanden, zomermanteltje, zomernacht, zomernachten, zomerreces : n
zomers, zomertentoonstelling, zomertijd, zomerweer, zommer, zon, zondagavond, zondagmiddag, zondagmorgen, zondagnacht, zondagochtend, zondagochtendprogramma : n
zondagsblad, zondagschilders, zondagvoetbal, zonde, zonden, zonderling, zonderlinge, zone, zonen, zonnebloemen, zonnebril, zonnecellen : n
zonnedans, zonnegloed, zonnegod, zonnen, zonnestand, zonnestelsel, zonnestorm, zonnetje, zonnewarmte, zonsondergang, zonsopgang, zoogdieren : n
zookeeper, zool, zoom, zoon, zoons, zoontje, zorg, zorgen, zorgplan, zorgstelsel, zout, zouten : n
zoutvondsten, zucht, zuid, zuiden, zuiderbuurtbewoners, zuidfoyer, zuidland, zuidoosten, zuidscandinavie, zuidwesten, zuigeling, zuigelingen : n
zuil, zuivelprodukten, zus, zusje, zusjes, zussen, zuster, zusterbedrijf, zusters, zuur, zuurkoolstad, zuurstof : n
zuurstofgehalte, zuurstofreserves, zwaard, zwaarmoedigheid, zwaartekracht, zwakheden, zwakheid, zwakke, zwakste, zwakte, zwanenberg, zwangerschap : n
zwart, zwartgroenen, zwavel, zwaveldioxyde, zweefvliegtuigen, zweepslagen, zweet, zwembad, zwembaden, zwemclub, zwemmen, zwemmer : n
zwemmers, zwemslag, zwemsporten, zwendelaar, zwerftochten, zwerver, zwijgrecht, zwijgzaamheid : n
a, aalbrecht, aangifte, acht, achten, achterlangs, achttien, actie, ad, afgevaardigden, afwachten, agentuur : np
al, aldus, all, alle, allebei, alleenstaanden, allemaal, allercurieuste, allereerste, allerlei, alpaca, alter : np
amamikonijn, amerikaans, amerikaanse, an, andere, anderen, anderhalf, anglicaanse, aow, argumenteren, bag, balen : np
ballade, ban, base, beel, begin, begrensd, begrijp, beide, beiden, beige, bejaarden, bekeken : np
belangstellenden, belastingvrijdom, belgie, bemiddelend, beneden, betaald, betten, bijzondere, binnenlandse, blanken, blauw, blauwe : np
blauwgroen, bleekzucht, blond, blunder, boeken, boogschieten, braveheart, buitenlandse, c, calve, captain, cec : np
centrale, cfit, chablis, chief, clicks, close, closer, collectieve, command, comme, commissiehandel, compact : np
corporate, coulommiers, countdown, cream, creme, cryptogram, cuesmes, da, daagse, dag, dalen, das : np
datgene, dato, datzelfde, david, de, debbie, degene, degenen, denken, derde, derden, dergenen : np
dertien, dertig, deskundigen, dezelfde, dezer, dichtbij, diegene, diezelfden, dik, dna, do, dode : np
doden, donkerpaars, door, dormez, douchen, drie, driekwart, driemaal, drietjes, duizend, duizenden, durfde : np
duur, economische, een, eenentwintigen, eenmaal, eens, eentje, eerder, eerste, eersten, eichmann, eigeel : np
eigenbouw, eind, el, elegies, elf, elfde, elk, elkander, elke, en, encapsulation, end : np
enige, enigen, enkele, enkelen, epo, er, eregast, erg, ergens, escape, ethiopische, ethnography : np
ettelijke, even, exploreren, explosion, extase, extra, f, faust, fietsen, flo, fox, franse : np
freddy, freies, frudesa, ftp, g, gaarkeuken, game, ge, gebenedijd, gebenedijden, gedaan, geel : np
gegeven, gehandicapten, gehuwden, gek, gelaten, geleide, gemakkelijk, gematigden, gene, genoeg, genomen, genotoxisch : np
gevaarlijk, gevangenen, gevolg, gewoon, gij, gisteravond, gisteren, gisterenmiddag, gistermiddag, gistermorgen, gisternacht, gisterochtend : np
give, goed, gokken, gone, googlebommen, groen, groter, guided, guiding, guinness, haarzelf, haast : np
half, halfdrie, hallo, handel, handen, harddraven, hart, he, hearings, hedendaagse, helicoptervliegen, hemzelf : np
hetgene, hetzelfde, hier, hiv, hoelang, hoera, hoeveelste, hoevelen, hola, homofoob, honderd, honderdduizenden : np
honderden, honeysuckle, hoogveen, horizontaal, horse, hot, hp, huis, huldeblijk, hunner, hy, i : np
iberisch, iberolacerta, ich, idiocranium, ieder, ikzelf, in, indutten, infantiel, information, infrarood, interne : np
invloed, irish, is, ja, jai, jan, jesus, jeu, jeugdturnen, jezelf, jijzelf, jong : np
jonger, jongeren, justitie, kabuki, kalksteen, kasteel, kelzang, keren, keurturnen, kg, kicking, kijk : np
kinderzender, kitekampioen, koi, koken, kort, korter, kouder, krachtig, krom, kunstprijs, kunstschaatsen, laat : np
laatste, laatstgenoemde, lager, landen, lang, langebaan, langer, langlaufen, later, le, leiding, leidinggevenden : np
lekkerders, lichtgroen, lied, liefste, like, links, literaire, lofdicht, lord, lotus, lsd, lubbert : np
luchterhand, maatschappelijk, mams, manager, mannelijk, maria, mba, mcc, mede, meer, mein, mekaar : np
memelig, memento, mezelf, middernacht, mijn, mijzelf, minder, minderjarigen, minoische, mirakel, modern, mojazz : np
monumentaal, morgen, morgenochtend, mufakat, multiple, my, naam, nach, nachdenken, nadenken, nat, nauwste : np
nba, nederland, nee, neem, negen, negende, negens, negentig, never, new, nieuw, nieuwe : np
nieuwsgierigen, non, north, not, nr, nul, o, ode, oefenen, oh, ol, onbekenden : np
onbevoegden, onderstaande, ondervraagden, onderzoeken, onduidelijke, one, ongehuwden, ongepast, onszelf, onveilig, oom, oost : np
op, opgezet, opnieuw, opruien, opvallend, oracle, oranje, osel, oud, ouder, ouderen, oudsten : np
our, paar, pakken, palestijnse, panty, parijzer, parlement, parotitis, past, peper, per, persoonlijk : np
pervert, ploeteren, pokemon, polyetheentereftalaat, porgy, premiere, presence, prestige, prima, pulp, ram, ranselen : np
recht, rechtgelovigen, rechts, rector, red, redant, regelen, reichsgerichtsrat, relief, remains, rickrollen, rijk : np
rock, roerig, roken, roman, rond, saai, sarkadzein, schelden, schieten, schlagers, secret, sine : np
sitcom, sleepless, smelten, smeriger, snel, sociale, soda, soft, somalie, sommige, sommigen, songs : np
spelen, spiegel, sporting, standaard, star, stenen, stranger, strapless, streng, stroomen, structure, studio : np
swing, synoniem, tachtig, taxi, taxiritje, ten, tendentieus, terugschrijven, tewaterlaten, the, they, thuis : np
tien, tienduizenden, tienen, tienmaal, tin, to, toegang, toestelturnen, tolueen, totaal, touwtrekken, traditie : np
trampolinespringen, transactions, traveller, tutti, twaalf, twee, tweede, tweeen, tweehonderd, tweemaal, twintig, uit : np
ulle, universele, urbi, uw, uwer, uzelf, van, vanavond, vandaag, vanmiddag, veel, veertig : np
velen, ver, verdachtmaken, verliezen, verscheidene, verschillende, verslagen, verticaal, vertragen, vertrouwen, verwijten, vi : np
via, vier, viermaal, vii, viii, vijf, vijfde, vijftien, vijftig, villa, ville, vliegen : np
vliegtuigkapen, vlug, vmbo, voetballen, voldoende, volledig, volwassenen, voorgaande, voorlaatste, voren, vraag, vragen : np
vroeg, vroeger, vrouwen, waar, waarom, wadlopen, wadwandelen, was, water, watvoor, weg, weinig : np
weinigen, wekerom, welk, welke, welverzorgd, werken, what, wien, wilden, willoos, wit, witness : np
woman, world, worstelen, wurmen, xtc, zabriskie, zal, zalig, zand, zes, zesenzeventig, zestien : np
zestig, zeven, zeventig, ziek, zieke, zieken, zijn, zo, zoiets, zoo, zooveel, zorgen : np
zout, zoveel, zover, zuid, zuidfrankrijk, zuids, zulke, zulks, zwakzinnig, zwart : np
al, allemaal, aller, andermans, dezen, dezer, dien, diens, eenige, elkaars, elkanders, en : np$/n<det>
enkel, geem, genoeg, hoe, iederen, ieders, iemands, meerder, meerdere, menig, menige, mijne : np$/n<det>
mijner, min, ne, oew, onzen, onzer, welek, wiens, zijne, zijner, zo, zulk : np$/n<det>
zulke : np$/n<det>
vertelde : np$<vc>\(np<iobj>\(np<su>\s[sub]))
vertelde : np$<vc>\(np<iobj>\(s[sub]^np<su>))
moet, vroeg, weten, wist, zeg : np$<vc>\(np<su>\s[sub])
moet, vroeg, weten, wist, zeg : np$<vc>\(s[sub]^np<su>)
wat, wie : np/(cp^np)<wh>
wat : np/(s[main]^np)<wh>
hoe : np/(s[sub]^ap[pred])<wh>
die, wien : np/(s[sub]^np)<wh>
van : np/adv<body>
hoe, waar, waarmee, wat : np/s[sub]<wh>
gemeld : np<comp>\(np<refl>\vp[pt])
zetten : np<comp>\(vp[inf]^np<obj>)
zijn : np<comp>\(vp[inf]^pp<pred>)
krijgen : np<comp>\(vp[inf]^vp[te]<vc>)
gedaan : np<comp>\(vp[pt]^np<obj>)
beschikken, bestaan, doorgaan, functioneren, groeien, komen, loeien, rijzen, staan, voetballen, zijn : np<comp>\vp[inf]
gebruikt : np<comp>\vp[pass]
gebeurd, gekomen, geslopen, geweest, ontstaan, plaatsgevonden, verschenen : np<comp>\vp[pt]
dunkt, kost, lijkt : np<iobj>\(cp<su>\s[sub])
duwden, geef, zei : np<iobj>\(np<obj>\(np<su>\s[sub]))
aanbieden, zeggen : np<iobj>\(np<obj>\vp[inf])
gegeven, voorgesteld : np<iobj>\(np<obj>\vp[pt])
ging : np<iobj>\(np<su>\(s[sub]^ap[pred]<pred>))
baat, bereidden, betaalde, betalen, bezorgde, bezorgt, biedt, bracht, deden, deed, doet, duwden : np<iobj>\(np<su>\(s[sub]^np<obj>))
gaf, gaven, geef, geeft, geven, gunde, interesseert, kuste, oplevert, presenteerde, schetste, schonken : np<iobj>\(np<su>\(s[sub]^np<obj>))
schreven, stelde, strooit, stuurde, toedicht, toekende, toekent, verkocht, verschafte, verschaften, vertel, vertelde : np<iobj>\(np<su>\(s[sub]^np<obj>))
vertellen, vertelt, voorschrijven, wees, wens, wenstte, zeg, zei : np<iobj>\(np<su>\(s[sub]^np<obj>))
baatte, beloofde, betaalden, bevalt, beviel, bezielt, bleek, duurde, gelden, geldt, ging, interesseert : np<iobj>\(np<su>\s[sub])
komt, kost, kosten, kostte, leek, ligt, lukt, lukte, ontbreekt, overkomt, past, rest : np<iobj>\(np<su>\s[sub])
rookt, schoot, schreef, speet, spijt, staat, stonden, stoort, te, toebehoort, toekomt, valt : np<iobj>\(np<su>\s[sub])
verbaasde, verbaast, verplicht, vertelde, verzekerde, verzekert, vielen, voorkomt, vraag, vroeg, wacht, zeg : np<iobj>\(np<su>\s[sub])
zei, zijn : np<iobj>\(np<su>\s[sub])
dunkt, kost, lijkt : np<iobj>\(s[sub]^cp<su>)
baatte, beloofde, betaalden, bevalt, beviel, bezielt, bleek, duurde, gelden, geldt, ging, interesseert : np<iobj>\(s[sub]^np<su>)
komt, kost, kosten, kostte, leek, ligt, lukt, lukte, ontbreekt, overkomt, past, rest : np<iobj>\(s[sub]^np<su>)
rookt, schoot, schreef, speet, spijt, staat, stonden, stoort, te, toebehoort, toekomt, valt : np<iobj>\(s[sub]^np<su>)
verbaasde, verbaast, verplicht, vertelde, verzekerde, verzekert, vielen, voorkomt, vraag, vroeg, wacht, zeg : np<iobj>\(s[sub]^np<su>)
zei, zijn : np<iobj>\(s[sub]^np<su>)
rest : np<iobj>\(s[sub]^vp[te]<su>)
aanbieden, geven, overhandigen, voorzetten : np<iobj>\(vp[inf]^np<obj>)
gevraagd : np<iobj>\(vp[pt]^cp<comp>)
aangedaan, gegeven, gesteld, nagelaten, verleend, verteld, verzwegen : np<iobj>\(vp[pt]^np<obj>)
rest : np<iobj>\(vp[te]<su>\s[sub])
betalen, gebeuren, kosten, liggen, lukken, ontgaan, opbreken, schelen, tegemoetstralen, verbazen, vervelen : np<iobj>\vp[inf]
aangeboden, berokkend, binnengeleid, doorbetaald, gegeven, gelaten, gesteld, opgelegd, toebedeeld, uitgelegd, uitgereikt, verleend : np<iobj>\vp[pass]
verweten : np<iobj>\vp[pass]
beloofd, bevallen, bijgestaan, gekost, gewezen, ingeprent, meegevallen, ontgaan, overkomen, verbaasd, verteld, verveeld : np<iobj>\vp[pt]
heeft, hoeft : np<obj>\(cp<su>\s[sub])
zien : np<obj>\(np<comp>\vp[inf])
baat, bereidden, betaalde, betalen, bezorgde, bezorgt, biedt, bracht, deden, deed, doet, duwden : np<obj>\(np<iobj>\(np<su>\s[sub]))
gaf, gaven, geef, geeft, geven, gunde, interesseert, kuste, oplevert, presenteerde, schetste, schonken : np<obj>\(np<iobj>\(np<su>\s[sub]))
schreven, stelde, strooit, stuurde, toedicht, toekende, toekent, verkocht, verschafte, verschaften, vertel, vertelde : np<obj>\(np<iobj>\(np<su>\s[sub]))
vertellen, vertelt, voorschrijven, wees, wens, wenstte, zeg, zei : np<obj>\(np<iobj>\(np<su>\s[sub]))
baat, bereidden, betaalde, betalen, bezorgde, bezorgt, biedt, bracht, deden, deed, doet, duwden : np<obj>\(np<iobj>\(s[sub]^np<su>))
gaf, gaven, geef, geeft, geven, gunde, interesseert, kuste, oplevert, presenteerde, schetste, schonken : np<obj>\(np<iobj>\(s[sub]^np<su>))
schreven, stelde, strooit, stuurde, toedicht, toekende, toekent, verkocht, verschafte, verschaften, vertel, vertelde : np<obj>\(np<iobj>\(s[sub]^np<su>))
vertellen, vertelt, voorschrijven, wees, wens, wenstte, zeg, zei : np<obj>\(np<iobj>\(s[sub]^np<su>))
aanbieden, aanschaffen, antwoorden, bieden, doen, doorgeven, drukken, geven, hergeven, leren, lezen, ontlokken : np<obj>\(np<iobj>\vp[inf])
opleggen, opleveren, overnemen, redden, sturen, toedienen, toegeven, toekeren, verlenen, veroorloven, verstrekken, vertellen : np<obj>\(np<iobj>\vp[inf])
verwijten, voorschrijven, vragen, wijzen, zeggen : np<obj>\(np<iobj>\vp[inf])
gemeld : np<obj>\(np<iobj>\vp[pass])
aangeboden, afgepakt, afgeraden, beloofd, berokkend, betuigd, bewezen, bezorgd, doorgegeven, geboden, gedaan, gegeven : np<obj>\(np<iobj>\vp[pt])
gelegd, geleverd, gesteld, gestuurd, gezonden, omgedaan, ontnomen, opgebiecht, teruggestuurd, toegebracht, toegezwaaid, verteld : np<obj>\(np<iobj>\vp[pt])
verzwegen : np<obj>\(np<iobj>\vp[pt])
afvraag, breekt, herinner, herinnerde, maak, maakt, maakten, maken, stelden, stellen, verbeeldde, wreef : np<obj>\(np<refl>\(np<su>\s[sub]))
afvraag, breekt, herinner, herinnerde, maak, maakt, maakten, maken, stelden, stellen, verbeeldde, wreef : np<obj>\(np<refl>\(s[sub]^np<su>))
branden, herinneren, maken, permitteren, terugvechten : np<obj>\(np<refl>\vp[inf])
gegeven, geschapen, teruggevochten, verworven : np<obj>\(np<refl>\vp[pt])
vind, vindt, vond : np<obj>\(np<su>\(s[sub]^ap[pred]<pred>))
gaf : np<obj>\(np<su>\(s[sub]^np<iobj>))
aanbaden, aanbeval, aanbiedt, aanbood, aanbrengt, aandurfde, aaneensluit, aangaat, aanhebben, aanricht, aansloeg, aansprak : np<obj>\(np<su>\s[sub])
aantast, aantekende, aantrekt, aanvaardde, aanvoelt, aanvoerde, aanvoert, aanvraagt, aanvulde, aanzet, aanzetten, absorberen : np<obj>\(np<su>\s[sub])
accepteerde, accepteert, accepteren, achterhaalt, achteroverdrukte, activeer, adopteerde, adviseerde, afkeurt, aflegde, afleggen, afpoeierde : np<obj>\(np<su>\s[sub])
afschrikt, afsloot, afsluit, afstond, afstroopt, afwerkt, afweten, afwist, alarmeerden, amuseer, analyseerde, analyseert : np<obj>\(np<su>\s[sub])
annexeerde, annuleer, arresteerde, assisteerden, at, aten, baseerden, bedacht, bedank, bedankte, bedekken, bedekt : np<obj>\(np<su>\s[sub])
bedekte, bedekten, bediende, bedoel, bedoelde, bedoelt, bedreigde, bedreigen, bedrieg, bedriegen, bedrijft, begeleidde : np<obj>\(np<su>\s[sub])
beging, begon, begreep, begrepen, begrijp, begrijpen, begroette, behaalde, behaalden, behaalt, behandelt, behartigt : np<obj>\(np<su>\s[sub])
beheerst, beheerste, beheersten, behield, behoefde, beinvloedt, bekeerde, bekende, bekendmaakte, bekijk, bekijken, bekijkt : np<obj>\(np<su>\s[sub])
bekleedde, bekleedden, bekleedt, beklom, bekronen, bel, belaagden, belde, beleefde, beliepen, belijdt, bellen : np<obj>\(np<su>\s[sub])
beloofde, belooft, belt, beluisterden, bemoeilijkt, benaderen, benadrukte, benijden, benoemde, benoemt, benutte, beoefent : np<obj>\(np<su>\s[sub])
beoordeelt, bepaalde, bepaalden, bepaalt, bepalen, beperk, bepleitte, bereikt, bereikte, bereikten, berijden, beschadigt : np<obj>\(np<su>\s[sub])
beschermen, beschermt, beschoten, beschreef, beschrijft, beschuldigde, beschuldigt, besliste, besluit, bespeelde, bespeelt, bespoedigen : np<obj>\(np<su>\s[sub])
bespraken, bespreken, besteedde, besteedden, besteedt, besteeg, bestel, bestelden, bestelt, bestieren, bestierf, bestookten : np<obj>\(np<su>\s[sub])
bestreed, bestrijden, bestrijken, bestrijkt, bestudeerde, bestudeert, bestuurden, betaal, betaalden, betaalt, betalen, beteekende : np<obj>\(np<su>\s[sub])
betekende, betekent, betoverde, betrad, betrapt, betrapte, betreft, betrekt, betreur, betreuren, betreurt, betrof : np<obj>\(np<su>\s[sub])
beurt, bevat, bevatte, bevatten, beveilig, bevolken, bevorderde, bevorderen, bewaar, bewaarden, bewaart, beweegt : np<obj>\(np<su>\s[sub])
beweert, bewees, bewenen, beweren, bewijzen, bewonderde, bewonderen, bewoog, bewoont, bezat, bezaten, bezeren : np<obj>\(np<su>\s[sub])
bezet, bezette, bezichtigde, bezielt, bezighouden, bezighoudt, bezingt, bezit, bezitten, bezocht, bezochten, bezoekt : np<obj>\(np<su>\s[sub])
bezong, bezorgt, bieden, biedt, bijwoonde, bindt, blesseerde, blokkeer, blootlegt, boeit, boeken, boekte : np<obj>\(np<su>\s[sub])
boekten, bood, boog, bouwde, bouwt, bracht, brachten, brak, breekt, breken, brengt, bromde : np<obj>\(np<su>\s[sub])
bundelen, claimt, commandeerde, commandeeren, compenseerde, componeerde, concentreren, configureer, controleer, converteer, converteert, coproduceerden : np<obj>\(np<su>\s[sub])
corrigeerde, creeerden, creeert, dacht, dachten, dank, danken, dankt, deblokkeer, deden, deed, deel : np<obj>\(np<su>\s[sub])
deelde, deelden, deelt, deert, delen, demonstreerden, demonstreert, denk, denken, deponeerde, deponeert, dirigeerde : np<obj>\(np<su>\s[sub])
dirigeerden, doe, doen, doet, domineerde, domineert, donderden, dood, doodde, doofde, doopte, doorbrengen : np<obj>\(np<su>\s[sub])
doorleefden, doormaken, doorverkochten, doorvorst, draag, draagt, draaide, draait, dragen, dreigden, drijft, drinkt : np<obj>\(np<su>\s[sub])
droeg, droegen, dronk, drukt, drukte, dumpten, dupliceren, dwongen, eet, eindigde, eisen, eiste : np<obj>\(np<su>\s[sub])
ergeren, erkennen, erkent, escorteerden, etaleren, eten, exploiteert, exporteer, exporteert, exposeert, feliciteer, financiert : np<obj>\(np<su>\s[sub])
fluisteren, forceerden, formateer, formuleerde, formuleert, ga, gaat, gadesloeg, gaf, gaven, gebruik, gebruiken : np<obj>\(np<su>\s[sub])
gebruikt, gebruikte, gebruikten, gedogen, geef, geeft, gehoorzamen, geleidt, geloof, geloofde, geloofden, gelooft : np<obj>\(np<su>\s[sub])
gelukwens, geniet, genieten, genoot, getuigen, geve, geven, goedkeurde, goedkeurt, goedvindt, gooide, gooit : np<obj>\(np<su>\s[sub])
graaide, greep, griende, groet, haal, haalde, haalden, haalt, haat, had, hadden, hagelde : np<obj>\(np<su>\s[sub])
halen, haten, heb, hebbe, hebben, hebt, hecht, heeft, heeftook, helpen, heractiveer, herbergde : np<obj>\(np<su>\s[sub])
herbergt, herdenken, herhaalde, herinnerde, herkende, herkennen, herkent, herstart, herstel, hervatten, hervond, hief : np<obj>\(np<su>\s[sub])
hield, hielden, hielp, hindert, hoop, hoopte, hoor, hoorde, hoorden, hoort, hou, houden : np<obj>\(np<su>\s[sub])
houdt, huurde, illustreerde, illustreert, imiteerde, impliceert, importeer, incasseerde, includeert, inde, indiende, indienden : np<obj>\(np<su>\s[sub])
indruk, ingeef, inhaalde, inhoudt, inkrimpt, inleverden, inlichtte, inlichtten, inneem, inneemt, innemen, inruilt : np<obj>\(np<su>\s[sub])
insloeg, inspireerde, inspireert, installeer, installeerden, installer, int, interesseert, intoetst, introduceerde, introduceerden, invoert : np<obj>\(np<su>\s[sub])
inzamelde, kaapte, kan, karakteriseerde, ken, kende, kenden, kennen, kent, kies, kiezen, kijk : np<obj>\(np<su>\s[sub])
kleedt, klemt, klopten, kneden, kneusde, knipte, knoopt, kocht, koesteren, kon, koopt, koos : np<obj>\(np<su>\s[sub])
kopen, kopieer, kraakt, kreeg, kregen, krijg, krijgen, krijgt, kritiseer, kroonde, kruist, kun : np<obj>\(np<su>\s[sub])
kunnen, kunt, kus, kust, kusten, laadde, laadden, laat, lanceerde, lanceerden, lanceert, las : np<obj>\(np<su>\s[sub])
lazen, leed, leerden, leert, lees, leest, leg, legaliseerde, legde, legden, leggen, legt : np<obj>\(np<su>\s[sub])
leidde, leren, leverde, levert, lichtte, liepen, liet, lieten, loofde, loop, loopt, lopen : np<obj>\(np<su>\s[sub])
losmaakt, luchtte, luidt, lust, maaide, maak, maakt, maakte, maakten, mag, maken, manoeuvreren : np<obj>\(np<su>\s[sub])
meebrengt, meemaakt, meenam, meent, meepikt, meldde, melden, meldt, memoreerde, menen, mept, merk : np<obj>\(np<su>\s[sub])
merkte, mijde, mis, missen, mist, miste, moeten, motiveerde, naderde, nadert, nam, namen : np<obj>\(np<su>\s[sub])
naschildert, nawijst, neem, neemt, negeerde, negeren, nemen, noem, noemde, noemen, noemt, noteerde : np<obj>\(np<su>\s[sub])
observeert, omhullen, omtoverde, omvat, omvatten, onderbrak, onderbreekt, onderging, ondergingen, onderhield, ondernam, ondernemen : np<obj>\(np<su>\s[sub])
onderscheidt, onderschepte, onderschrijf, ondersteunt, onderstreepte, onderstreepten, ondervangt, ondervinden, ondervond, onderwijst, onderzocht, onderzoeken : np<obj>\(np<su>\s[sub])
onderzoekt, ontdekken, ontdekt, ontdekte, ontdekten, ontleent, ontmant, ontmoet, ontmoeten, ontmoette, ontmoetten, ontplooide : np<obj>\(np<su>\s[sub])
ontsloeg, ontsteeg, ontvang, ontvangen, ontvangt, ontving, ontvingen, ontwerp, ontwierp, ontwikkelde, ontwikkelden, ontwikkelt : np<obj>\(np<su>\s[sub])
oogst, oogstte, oogstten, opat, opbelde, opdrink, open, opende, opendeed, opent, opeten, opgeven : np<obj>\(np<su>\s[sub])
opkrikken, opleverde, oplevert, opliep, opmerkte, opneemt, opnemen, oproept, opstart, opwachten, opzetten, opzoek : np<obj>\(np<su>\s[sub])
organiseerde, organiseert, overhandigde, overlaadde, overlappen, overleefde, overleefden, overleeft, overleven, overmeesterde, overnam, overschouw : np<obj>\(np<su>\s[sub])
overschrijdt, overstak, oversteken, overtreedt, overtuigden, overtuigt, overwegen, overwon, pakken, pakte, past, pelt : np<obj>\(np<su>\s[sub])
pijnigde, plaag, plaagden, plaats, plaatst, plaatste, pleegde, pleegt, plegen, plukken, praatte, presenteerde : np<obj>\(np<su>\s[sub])
presenteert, presenteren, pretendeert, prijzen, prikte, probeerde, probeert, produceerde, produceert, produceren, projecteert, promoot : np<obj>\(np<su>\s[sub])
publiceer, publiceerde, publiceert, publiceren, putten, raakt, raakte, raken, ranselde, redde, redt, reed : np<obj>\(np<su>\s[sub])
regeerde, regeert, regelt, regende, regent, regiseerde, regisseerde, registreert, reikten, releveert, repareerde, reset : np<obj>\(np<su>\s[sub])
respecteert, restitueerde, richten, richtte, richtten, rijden, rijdt, roept, roken, rondleidt, roofden, rook : np<obj>\(np<su>\s[sub])
rookt, rookte, rookten, runde, scheert, scheppen, schept, schetste, scheurde, schiet, schilderde, schoof : np<obj>\(np<su>\s[sub])
schoot, schopte, schreef, schreven, schrijf, schrijft, schrijven, schuift, schuiven, schuwde, scoorde, selecteer : np<obj>\(np<su>\s[sub])
selecteerde, slaakte, slaat, sleepte, sloopte, sloot, sloten, sluit, smeedde, smelt, smeten, snappen : np<obj>\(np<su>\s[sub])
snapten, snauwde, snij, speelde, speelden, speelt, spelen, sprak, spraken, spreek, spreekt, spreken : np<obj>\(np<su>\s[sub])
sprong, staaft, stak, start, startte, steekt, stelde, stellen, stelt, steun, steunde, steunen : np<obj>\(np<su>\s[sub])
steunt, stichtte, stimuleerde, stimuleren, stompten, stopte, storten, streelt, strekt, studeer, studeert, stuur : np<obj>\(np<su>\s[sub])
stuurde, stuurt, subsidieerde, synchroniseer, tegenkomt, tegenkwam, tekende, tekenden, tekent, telde, tellen, telt : np<obj>\(np<su>\s[sub])
terugbelt, terugvond, testten, teweegbrengt, tikte, toebedeelt, toelaat, toestaat, toestond, tonen, toonde, toonden : np<obj>\(np<su>\s[sub])
toont, train, trainde, treffen, treft, trekt, trof, trok, trokken, trotseerde, trotseren, typ : np<obj>\(np<su>\s[sub])
uit, uitflapte, uitgaven, uithaalden, uithebt, uitmaakt, uitmaakte, uitoefenen, uitoefent, uitpuilen, uitschakel, uitschreeuwen : np<obj>\(np<su>\s[sub])
uitslaat, uitte, uitvoert, uitwerkt, uitzetten, uitzit, uitzond, vangt, vastbond, veegde, veilde, velde : np<obj>\(np<su>\s[sub])
verachtten, verander, veranderde, verbeelden, verberg, verbeter, verbeterde, verbetert, verbind, verbindt, verbond, verbood : np<obj>\(np<su>\s[sub])
verbouwt, verbrak, verbrand, verbreekt, verdedigde, verdedigden, verdedigen, verdedigt, verdeel, verdenk, verdien, verdiende : np<obj>\(np<su>\s[sub])
verdienden, verdienen, verdient, verdreven, verdrong, verdubbelde, verduidelijkt, verfilmde, verfoeit, vergat, vergde, vergden : np<obj>\(np<su>\s[sub])
vergelijk, vergeten, vergoedde, vergroten, vergt, verhaalt, verhandelden, verhandelen, verhelderde, verhelp, verhelpt, verheugt : np<obj>\(np<su>\s[sub])
verhinderde, verhinderen, verhoog, verhoogde, verhoogt, verhulde, verkiest, verkleinde, verkocht, verkoelde, verkoopt, verkoos : np<obj>\(np<su>\s[sub])
verkopen, verkreeg, verlaat, verleende, verlegt, verlies, verliest, verliet, verlieten, verloor, verloren, vermaakten : np<obj>\(np<su>\s[sub])
vermelden, vermindert, vermist, vermoedden, vermoord, vermoordde, vermoordden, vermoordt, vernielde, vernietigde, vernietigt, veroordelen : np<obj>\(np<su>\s[sub])
veroorzaakt, veroorzaakte, veroorzaakten, veroorzaken, veroverde, veroverden, verraadt, verricht, verrichtte, verschaft, versierde, versierden : np<obj>\(np<su>\s[sub])
verslaan, versloeg, versloegen, verspeelde, versta, verstaat, versterkt, versterkte, verstond, verstonden, verstoorde, verstouwen : np<obj>\(np<su>\s[sub])
verstrekken, verstrekt, vertaalde, vertaalden, vertaalt, vertegenwoordigde, vertegenwoordigen, vertegenwoordigt, vertel, vertelde, vertelt, vertikte : np<obj>\(np<su>\s[sub])
vertolken, vertolkt, vertonen, vertoonde, vertoonden, vertoont, vertrok, vervangt, verving, vervoert, vervolgde, vervulde : np<obj>\(np<su>\s[sub])
vervult, verwacht, verwachten, verwachtte, verwees, verwekte, verwerkt, verwierf, verwierp, verwierven, verwijder, verwijderde : np<obj>\(np<su>\s[sub])
verwijdert, verwoestte, verwondde, verzaken, verzekerde, verzoent, verzon, verzorg, verzorgen, verzorgt, viel, vierde : np<obj>\(np<su>\s[sub])
vierden, vieren, viert, vind, vinden, vindt, vliegt, voel, voelde, voelden, voelt, voerde : np<obj>\(np<su>\s[sub])
voerden, voeren, voert, volg, volgde, volgden, volgen, volgt, volmaakte, voltooide, vond, vonden : np<obj>\(np<su>\s[sub])
voorhad, voorkomt, vooroverduwde, voorspel, voorspelde, voorspellen, voorstelden, voortzet, voorziet, vormde, vormden, vormen : np<obj>\(np<su>\s[sub])
vormt, vraagt, vragen, vrees, vreesde, vrijlaat, vroeg, vullen, waagden, waarneemt, waarschuwde, was : np<obj>\(np<su>\s[sub])
wast, waste, weergeeft, weerspiegelt, weet, wegschrijft, weigerde, wekt, wensten, werpen, werpt, weten : np<obj>\(np<su>\s[sub])
wijt, wijzig, wil, wilde, wilden, willen, wilt, wint, wist, won, wonnen, woog : np<obj>\(np<su>\s[sub])
wou, wringen, wurgde, zag, zagen, zeg, zeggen, zegt, zei, zeiden, zet, zette : np<obj>\(np<su>\s[sub])
zetten, zie, zien, ziet, zingt, zocht, zochten, zoek, zoeken, zoekt, zong, zuigen : np<obj>\(np<su>\s[sub])
zuivert : np<obj>\(np<su>\s[sub])
heeft, hoeft : np<obj>\(s[sub]^cp<su>)
aanbaden, aanbeval, aanbiedt, aanbood, aanbrengt, aandurfde, aaneensluit, aangaat, aanhebben, aanricht, aansloeg, aansprak : np<obj>\(s[sub]^np<su>)
aantast, aantekende, aantrekt, aanvaardde, aanvoelt, aanvoerde, aanvoert, aanvraagt, aanvulde, aanzet, aanzetten, absorberen : np<obj>\(s[sub]^np<su>)
accepteerde, accepteert, accepteren, achterhaalt, achteroverdrukte, activeer, adopteerde, adviseerde, afkeurt, aflegde, afleggen, afpoeierde : np<obj>\(s[sub]^np<su>)
afschrikt, afsloot, afsluit, afstond, afstroopt, afwerkt, afweten, afwist, alarmeerden, amuseer, analyseerde, analyseert : np<obj>\(s[sub]^np<su>)
annexeerde, annuleer, arresteerde, assisteerden, at, aten, baseerden, bedacht, bedank, bedankte, bedekken, bedekt : np<obj>\(s[sub]^np<su>)
bedekte, bedekten, bediende, bedoel, bedoelde, bedoelt, bedreigde, bedreigen, bedrieg, bedriegen, bedrijft, begeleidde : np<obj>\(s[sub]^np<su>)
beging, begon, begreep, begrepen, begrijp, begrijpen, begroette, behaalde, behaalden, behaalt, behandelt, behartigt : np<obj>\(s[sub]^np<su>)
beheerst, beheerste, beheersten, behield, behoefde, beinvloedt, bekeerde, bekende, bekendmaakte, bekijk, bekijken, bekijkt : np<obj>\(s[sub]^np<su>)
bekleedde, bekleedden, bekleedt, beklom, bekronen, bel, belaagden, belde, beleefde, beliepen, belijdt, bellen : np<obj>\(s[sub]^np<su>)
beloofde, belooft, belt, beluisterden, bemoeilijkt, benaderen, benadrukte, benijden, benoemde, benoemt, benutte, beoefent : np<obj>\(s[sub]^np<su>)
beoordeelt, bepaalde, bepaalden, bepaalt, bepalen, beperk, bepleitte, bereikt, bereikte, bereikten, berijden, beschadigt : np<obj>\(s[sub]^np<su>)
beschermen, beschermt, beschoten, beschreef, beschrijft, beschuldigde, beschuldigt, besliste, besluit, bespeelde, bespeelt, bespoedigen : np<obj>\(s[sub]^np<su>)
bespraken, bespreken, besteedde, besteedden, besteedt, besteeg, bestel, bestelden, bestelt, bestieren, bestierf, bestookten : np<obj>\(s[sub]^np<su>)
bestreed, bestrijden, bestrijken, bestrijkt, bestudeerde, bestudeert, bestuurden, betaal, betaalden, betaalt, betalen, beteekende : np<obj>\(s[sub]^np<su>)
betekende, betekent, betoverde, betrad, betrapt, betrapte, betreft, betrekt, betreur, betreuren, betreurt, betrof : np<obj>\(s[sub]^np<su>)
beurt, bevat, bevatte, bevatten, beveilig, bevolken, bevorderde, bevorderen, bewaar, bewaarden, bewaart, beweegt : np<obj>\(s[sub]^np<su>)
beweert, bewees, bewenen, beweren, bewijzen, bewonderde, bewonderen, bewoog, bewoont, bezat, bezaten, bezeren : np<obj>\(s[sub]^np<su>)
bezet, bezette, bezichtigde, bezielt, bezighouden, bezighoudt, bezingt, bezit, bezitten, bezocht, bezochten, bezoekt : np<obj>\(s[sub]^np<su>)
bezong, bezorgt, bieden, biedt, bijwoonde, bindt, blesseerde, blokkeer, blootlegt, boeit, boeken, boekte : np<obj>\(s[sub]^np<su>)
boekten, bood, boog, bouwde, bouwt, bracht, brachten, brak, breekt, breken, brengt, bromde : np<obj>\(s[sub]^np<su>)
bundelen, claimt, commandeerde, commandeeren, compenseerde, componeerde, concentreren, configureer, controleer, converteer, converteert, coproduceerden : np<obj>\(s[sub]^np<su>)
corrigeerde, creeerden, creeert, dacht, dachten, dank, danken, dankt, deblokkeer, deden, deed, deel : np<obj>\(s[sub]^np<su>)
deelde, deelden, deelt, deert, delen, demonstreerden, demonstreert, denk, denken, deponeerde, deponeert, dirigeerde : np<obj>\(s[sub]^np<su>)
dirigeerden, doe, doen, doet, domineerde, domineert, donderden, dood, doodde, doofde, doopte, doorbrengen : np<obj>\(s[sub]^np<su>)
doorleefden, doormaken, doorverkochten, doorvorst, draag, draagt, draaide, draait, dragen, dreigden, drijft, drinkt : np<obj>\(s[sub]^np<su>)
droeg, droegen, dronk, drukt, drukte, dumpten, dupliceren, dwongen, eet, eindigde, eisen, eiste : np<obj>\(s[sub]^np<su>)
ergeren, erkennen, erkent, escorteerden, etaleren, eten, exploiteert, exporteer, exporteert, exposeert, feliciteer, financiert : np<obj>\(s[sub]^np<su>)
fluisteren, forceerden, formateer, formuleerde, formuleert, ga, gaat, gadesloeg, gaf, gaven, gebruik, gebruiken : np<obj>\(s[sub]^np<su>)
gebruikt, gebruikte, gebruikten, gedogen, geef, geeft, gehoorzamen, geleidt, geloof, geloofde, geloofden, gelooft : np<obj>\(s[sub]^np<su>)
gelukwens, geniet, genieten, genoot, getuigen, geve, geven, goedkeurde, goedkeurt, goedvindt, gooide, gooit : np<obj>\(s[sub]^np<su>)
graaide, greep, griende, groet, haal, haalde, haalden, haalt, haat, had, hadden, hagelde : np<obj>\(s[sub]^np<su>)
halen, haten, heb, hebbe, hebben, hebt, hecht, heeft, heeftook, helpen, heractiveer, herbergde : np<obj>\(s[sub]^np<su>)
herbergt, herdenken, herhaalde, herinnerde, herkende, herkennen, herkent, herstart, herstel, hervatten, hervond, hief : np<obj>\(s[sub]^np<su>)
hield, hielden, hielp, hindert, hoop, hoopte, hoor, hoorde, hoorden, hoort, hou, houden : np<obj>\(s[sub]^np<su>)
houdt, huurde, illustreerde, illustreert, imiteerde, impliceert, importeer, incasseerde, includeert, inde, indiende, indienden : np<obj>\(s[sub]^np<su>)
indruk, ingeef, inhaalde, inhoudt, inkrimpt, inleverden, inlichtte, inlichtten, inneem, inneemt, innemen, inruilt : np<obj>\(s[sub]^np<su>)
insloeg, inspireerde, inspireert, installeer, installeerden, installer, int, interesseert, intoetst, introduceerde, introduceerden, invoert : np<obj>\(s[sub]^np<su>)
inzamelde, kaapte, kan, karakteriseerde, ken, kende, kenden, kennen, kent, kies, kiezen, kijk : np<obj>\(s[sub]^np<su>)
kleedt, klemt, klopten, kneden, kneusde, knipte, knoopt, kocht, koesteren, kon, koopt, koos : np<obj>\(s[sub]^np<su>)
kopen, kopieer, kraakt, kreeg, kregen, krijg, krijgen, krijgt, kritiseer, kroonde, kruist, kun : np<obj>\(s[sub]^np<su>)
kunnen, kunt, kus, kust, kusten, laadde, laadden, laat, lanceerde, lanceerden, lanceert, las : np<obj>\(s[sub]^np<su>)
lazen, leed, leerden, leert, lees, leest, leg, legaliseerde, legde, legden, leggen, legt : np<obj>\(s[sub]^np<su>)
leidde, leren, leverde, levert, lichtte, liepen, liet, lieten, loofde, loop, loopt, lopen : np<obj>\(s[sub]^np<su>)
losmaakt, luchtte, luidt, lust, maaide, maak, maakt, maakte, maakten, mag, maken, manoeuvreren : np<obj>\(s[sub]^np<su>)
meebrengt, meemaakt, meenam, meent, meepikt, meldde, melden, meldt, memoreerde, menen, mept, merk : np<obj>\(s[sub]^np<su>)
merkte, mijde, mis, missen, mist, miste, moeten, motiveerde, naderde, nadert, nam, namen : np<obj>\(s[sub]^np<su>)
naschildert, nawijst, neem, neemt, negeerde, negeren, nemen, noem, noemde, noemen, noemt, noteerde : np<obj>\(s[sub]^np<su>)
observeert, omhullen, omtoverde, omvat, omvatten, onderbrak, onderbreekt, onderging, ondergingen, onderhield, ondernam, ondernemen : np<obj>\(s[sub]^np<su>)
onderscheidt, onderschepte, onderschrijf, ondersteunt, onderstreepte, onderstreepten, ondervangt, ondervinden, ondervond, onderwijst, onderzocht, onderzoeken : np<obj>\(s[sub]^np<su>)
onderzoekt, ontdekken, ontdekt, ontdekte, ontdekten, ontleent, ontmant, ontmoet, ontmoeten, ontmoette, ontmoetten, ontplooide : np<obj>\(s[sub]^np<su>)
ontsloeg, ontsteeg, ontvang, ontvangen, ontvangt, ontving, ontvingen, ontwerp, ontwierp, ontwikkelde, ontwikkelden, ontwikkelt : np<obj>\(s[sub]^np<su>)
oogst, oogstte, oogstten, opat, opbelde, opdrink, open, opende, opendeed, opent, opeten, opgeven : np<obj>\(s[sub]^np<su>)
opkrikken, opleverde, oplevert, opliep, opmerkte, opneemt, opnemen, oproept, opstart, opwachten, opzetten, opzoek : np<obj>\(s[sub]^np<su>)
organiseerde, organiseert, overhandigde, overlaadde, overlappen, overleefde, overleefden, overleeft, overleven, overmeesterde, overnam, overschouw : np<obj>\(s[sub]^np<su>)
overschrijdt, overstak, oversteken, overtreedt, overtuigden, overtuigt, overwegen, overwon, pakken, pakte, past, pelt : np<obj>\(s[sub]^np<su>)
pijnigde, plaag, plaagden, plaats, plaatst, plaatste, pleegde, pleegt, plegen, plukken, praatte, presenteerde : np<obj>\(s[sub]^np<su>)
presenteert, presenteren, pretendeert, prijzen, prikte, probeerde, probeert, produceerde, produceert, produceren, projecteert, promoot : np<obj>\(s[sub]^np<su>)
publiceer, publiceerde, publiceert, publiceren, putten, raakt, raakte, raken, ranselde, redde, redt, reed : np<obj>\(s[sub]^np<su>)
regeerde, regeert, regelt, regende, regent, regiseerde, regisseerde, registreert, reikten, releveert, repareerde, reset : np<obj>\(s[sub]^np<su>)
respecteert, restitueerde, richten, richtte, richtten, rijden, rijdt, roept, roken, rondleidt, roofden, rook : np<obj>\(s[sub]^np<su>)
rookt, rookte, rookten, runde, scheert, scheppen, schept, schetste, scheurde, schiet, schilderde, schoof : np<obj>\(s[sub]^np<su>)
schoot, schopte, schreef, schreven, schrijf, schrijft, schrijven, schuift, schuiven, schuwde, scoorde, selecteer : np<obj>\(s[sub]^np<su>)
selecteerde, slaakte, slaat, sleepte, sloopte, sloot, sloten, sluit, smeedde, smelt, smeten, snappen : np<obj>\(s[sub]^np<su>)
snapten, snauwde, snij, speelde, speelden, speelt, spelen, sprak, spraken, spreek, spreekt, spreken : np<obj>\(s[sub]^np<su>)
sprong, staaft, stak, start, startte, steekt, stelde, stellen, stelt, steun, steunde, steunen : np<obj>\(s[sub]^np<su>)
steunt, stichtte, stimuleerde, stimuleren, stompten, stopte, storten, streelt, strekt, studeer, studeert, stuur : np<obj>\(s[sub]^np<su>)
stuurde, stuurt, subsidieerde, synchroniseer, tegenkomt, tegenkwam, tekende, tekenden, tekent, telde, tellen, telt : np<obj>\(s[sub]^np<su>)
terugbelt, terugvond, testten, teweegbrengt, tikte, toebedeelt, toelaat, toestaat, toestond, tonen, toonde, toonden : np<obj>\(s[sub]^np<su>)
toont, train, trainde, treffen, treft, trekt, trof, trok, trokken, trotseerde, trotseren, typ : np<obj>\(s[sub]^np<su>)
uit, uitflapte, uitgaven, uithaalden, uithebt, uitmaakt, uitmaakte, uitoefenen, uitoefent, uitpuilen, uitschakel, uitschreeuwen : np<obj>\(s[sub]^np<su>)
uitslaat, uitte, uitvoert, uitwerkt, uitzetten, uitzit, uitzond, vangt, vastbond, veegde, veilde, velde : np<obj>\(s[sub]^np<su>)
verachtten, verander, veranderde, verbeelden, verberg, verbeter, verbeterde, verbetert, verbind, verbindt, verbond, verbood : np<obj>\(s[sub]^np<su>)
verbouwt, verbrak, verbrand, verbreekt, verdedigde, verdedigden, verdedigen, verdedigt, verdeel, verdenk, verdien, verdiende : np<obj>\(s[sub]^np<su>)
verdienden, verdienen, verdient, verdreven, verdrong, verdubbelde, verduidelijkt, verfilmde, verfoeit, vergat, vergde, vergden : np<obj>\(s[sub]^np<su>)
vergelijk, vergeten, vergoedde, vergroten, vergt, verhaalt, verhandelden, verhandelen, verhelderde, verhelp, verhelpt, verheugt : np<obj>\(s[sub]^np<su>)
verhinderde, verhinderen, verhoog, verhoogde, verhoogt, verhulde, verkiest, verkleinde, verkocht, verkoelde, verkoopt, verkoos : np<obj>\(s[sub]^np<su>)
verkopen, verkreeg, verlaat, verleende, verlegt, verlies, verliest, verliet, verlieten, verloor, verloren, vermaakten : np<obj>\(s[sub]^np<su>)
vermelden, vermindert, vermist, vermoedden, vermoord, vermoordde, vermoordden, vermoordt, vernielde, vernietigde, vernietigt, veroordelen : np<obj>\(s[sub]^np<su>)
veroorzaakt, veroorzaakte, veroorzaakten, veroorzaken, veroverde, veroverden, verraadt, verricht, verrichtte, verschaft, versierde, versierden : np<obj>\(s[sub]^np<su>)
verslaan, versloeg, versloegen, verspeelde, versta, verstaat, versterkt, versterkte, verstond, verstonden, verstoorde, verstouwen : np<obj>\(s[sub]^np<su>)
verstrekken, verstrekt, vertaalde, vertaalden, vertaalt, vertegenwoordigde, vertegenwoordigen, vertegenwoordigt, vertel, vertelde, vertelt, vertikte : np<obj>\(s[sub]^np<su>)
vertolken, vertolkt, vertonen, vertoonde, vertoonden, vertoont, vertrok, vervangt, verving, vervoert, vervolgde, vervulde : np<obj>\(s[sub]^np<su>)
vervult, verwacht, verwachten, verwachtte, verwees, verwekte, verwerkt, verwierf, verwierp, verwierven, verwijder, verwijderde : np<obj>\(s[sub]^np<su>)
verwijdert, verwoestte, verwondde, verzaken, verzekerde, verzoent, verzon, verzorg, verzorgen, verzorgt, viel, vierde : np<obj>\(s[sub]^np<su>)
vierden, vieren, viert, vind, vinden, vindt, vliegt, voel, voelde, voelden, voelt, voerde : np<obj>\(s[sub]^np<su>)
voerden, voeren, voert, volg, volgde, volgden, volgen, volgt, volmaakte, voltooide, vond, vonden : np<obj>\(s[sub]^np<su>)
voorhad, voorkomt, vooroverduwde, voorspel, voorspelde, voorspellen, voorstelden, voortzet, voorziet, vormde, vormden, vormen : np<obj>\(s[sub]^np<su>)
vormt, vraagt, vragen, vrees, vreesde, vrijlaat, vroeg, vullen, waagden, waarneemt, waarschuwde, was : np<obj>\(s[sub]^np<su>)
wast, waste, weergeeft, weerspiegelt, weet, wegschrijft, weigerde, wekt, wensten, werpen, werpt, weten : np<obj>\(s[sub]^np<su>)
wijt, wijzig, wil, wilde, wilden, willen, wilt, wint, wist, won, wonnen, woog : np<obj>\(s[sub]^np<su>)
wou, wringen, wurgde, zag, zagen, zeg, zeggen, zegt, zei, zeiden, zet, zette : np<obj>\(s[sub]^np<su>)
zetten, zie, zien, ziet, zingt, zocht, zochten, zoek, zoeken, zoekt, zong, zuigen : np<obj>\(s[sub]^np<su>)
zuivert : np<obj>\(s[sub]^np<su>)
neemt : np<obj>\(s[sub]^vp[inf]<su>)
neemt : np<obj>\(vp[inf]<su>\s[sub])
maken, vinden : np<obj>\(vp[inf]^ap[pred]<pred>)
geven, toevertrouwen : np<obj>\(vp[inf]^np<iobj>)
krijgen : np<obj>\(vp[inf]^vp[pt]<vc>)
genoemd : np<obj>\(vp[pt]^ap[pred]<pred>)
gegeven, gevraagd : np<obj>\(vp[pt]^np<iobj>)
genoemd : np<obj>\(vp[pt]^np<pred>)
willen : np<obj>\n
hoort : np<obj>\s[sub]
aanbrengen, aanhooren, aanhouden, aanklampen, aankleden, aankopen, aanleggen, aanlokken, aanmaken, aannemen, aanpassen, aanprijzen : np<obj>\vp[inf]
aanschaffen, aansluiten, aanspannen, aantekenen, aantonen, aantrekken, aanvaarden, aanvragen, aanwijzen, aanzetten, accepteren, achterhalen : np<obj>\vp[inf]
achterlaten, achtervolgen, activeren, adviseren, afbreken, afdragen, afdrukken, afhalen, afhandelen, afhouden, afleggen, afleiden : np<obj>\vp[inf]
afnemen, afschuren, afsluiten, afstoppen, afwisselen, afzetten, amenderen, annuleren, apartzetten, arresteren, baseren, beamen : np<obj>\vp[inf]
beantwoorden, bedanken, bedenken, bedoelen, bedriegen, bedwingen, beeindigen, begaan, begeleiden, beginnen, begrijpen, begroeten : np<obj>\vp[inf]
begunstigen, behalen, behandelen, beheren, behouden, beinvloeden, bekennen, bekeuren, bekijken, beklimmen, bekogelen, bekorten : np<obj>\vp[inf]
bekostigen, bekrachtigen, belasten, belazeren, beledigen, beletten, beleven, belichten, bellen, beluisteren, bemachtigen, benaderen : np<obj>\vp[inf]
benoemen, beoordelen, bepalen, beperken, berechten, bereiken, bereizen, bergen, berschermen, beschadigen, beschermen, beschrijven : np<obj>\vp[inf]
beseffen, beslaan, besparen, bespelen, bespieden, bespreken, besteden, bestemmen, bestrijden, bestuderen, betalen, betekenen : np<obj>\vp[inf]
betreden, betrekken, betreuren, bevatten, beveiligen, bevelen, bevestigen, bevorderen, bewaren, bewegen, bewerken, bewerkstelligen : np<obj>\vp[inf]
bewijzen, bewonderen, bezeilen, bezien, bezighouden, bezoeken, bezwaren, bieden, bijhouden, bijwonen, binnenhalen, blazen : np<obj>\vp[inf]
blokkeren, blussen, bouwen, breken, brengen, camoufleren, centraliseren, centreren, citeren, compenseren, concentreren, configureren : np<obj>\vp[inf]
constateren, construeren, controleren, dansen, deactiveren, deinstalleren, delen, dichtslaan, dienen, discrimineren, doen, doorbreken : np<obj>\vp[inf]
doorbrengen, doordrijven, doornemen, doorsturen, doorzoeken, downloaden, draaien, dragen, dramatiseren, drenken, dringen, drinken : np<obj>\vp[inf]
drukken, duwen, dwingen, eerbiedigen, eisen, emanciperen, erkennen, eten, excuseeren, exporteren, fabriceren, feliciteren : np<obj>\vp[inf]
financieren, forceren, formateren, formatteren, formuleren, fotograferen, gaan, garanderen, gebruiken, gedenken, geheimhouden, gelooven : np<obj>\vp[inf]
geloven, genezen, genieten, geven, goedmaken, gooien, grijpen, halen, handhaven, hangen, hanteren, haten : np<obj>\vp[inf]
hebben, hechten, helpen, herbergen, herbevolken, herhalen, herinneren, herinstalleren, herstarten, herstellen, hervatten, hervormen : np<obj>\vp[inf]
honoreren, hooren, horen, houden, identificeren, importeren, incasseren, indienen, inkapselen, inkorten, inkrimpen, innemen : np<obj>\vp[inf]
innen, inpakken, inrijden, inschakelen, inschenken, insnoeren, installeren, instellen, internationaliseren, interpreteren, intimideren, invetten : np<obj>\vp[inf]
invoegen, invoeren, invullen, kalmeren, kennen, kietelen, kiezen, kijken, klagen, knijpen, kopen, kopieren : np<obj>\vp[inf]
koppelen, koppen, kraken, krijgen, laden, laten, leegdrinken, legaliseren, legen, leggen, leiden, lenen : np<obj>\vp[inf]
leren, leveren, lezen, liefhebben, lijden, likken, linken, logeren, lokken, lopen, lossen, lozen : np<obj>\vp[inf]
maken, markeren, meebrengen, meekoken, meenemen, melden, mengen, merken, mijden, missen, mixen, mobiliseren : np<obj>\vp[inf]
nagaan, nastreven, neerleggen, neertellen, neerzetten, nemen, observeren, omhoogwerken, omleiden, ompraten, omschakelen, omzetten : np<obj>\vp[inf]
onderbrengen, onderdrukken, ondergaan, ondermijnen, ondernemen, onderscheiden, onderscheppen, ondersteunen, onderstrepen, ondervinden, ondervragen, onderzoeken : np<obj>\vp[inf]
ontberen, ontdekken, onthouden, onthullen, ontkennen, ontlasten, ontmoeten, ontslaan, ontvangen, ontwarren, ontwerpen, ontwijken : np<obj>\vp[inf]
ontzien, opbellen, opbrengen, opdoen, openen, openzetten, opereren, opeten, opgeven, ophalen, opheffen, opklimmen : np<obj>\vp[inf]
opknappen, opleveren, oplossen, opnemen, oprichten, oprollen, opruimen, opslaan, opstarten, opstrijken, optimaliseren, optrekken : np<obj>\vp[inf]
optrommelen, opvolgen, opwekken, opzetten, opzoeken, organiseren, orienteren, overbruggen, overlaten, overnemen, overspoelen, overtreffen : np<obj>\vp[inf]
overtuigen, overwegen, overzetten, overzien, pakken, passen, passeren, pijnigen, plaatsen, plagen, plakken, planten : np<obj>\vp[inf]
plegen, praten, prepareren, presenteren, presideren, prijsgeven, printen, proberen, produceren, proeven, profileren, prolongeren : np<obj>\vp[inf]
pruimen, publiceren, raken, rapporteren, realiseren, redden, redeneren, regelen, registreren, reorganiseren, resetten, richten : np<obj>\vp[inf]
rijden, roepen, roken, rollen, rooien, roven, ruilen, saboteren, samensmeden, samenvatten, scannen, schamen : np<obj>\vp[inf]
schenken, scheren, scherpen, schieten, schilderen, schoonmaken, schrappen, schrijven, schrobben, scoren, selecteren, signaleren : np<obj>\vp[inf]
situeren, slaan, slikken, sluiten, smeden, smijten, snijden, spelen, spreken, springen, staken, steken : np<obj>\vp[inf]
stelen, stellen, steunen, stoppen, storen, storten, strekken, studeren, sturen, sussen, synchroniseren, tanken : np<obj>\vp[inf]
tegenhouden, tegenwerken, tekenen, tekortkomen, tellen, terugbellen, terugbetalen, terugkrijgen, terugroepen, terugvinden, testen, tillen : np<obj>\vp[inf]
toebereiden, toejuichen, toelichten, toepassen, toeroepen, toestaan, toevertrouwen, toevoegen, tonen, trainen, transporteren, trekken : np<obj>\vp[inf]
typen, uischakelen, uitbreiden, uitbrengen, uitbuiten, uiten, uitgeven, uithalen, uitleggen, uitlezen, uitmaken, uitoefenen : np<obj>\vp[inf]
uitprinten, uitroepen, uitschakelen, uitspelen, uitspreken, uitstellen, uitvoeren, uitwijzen, uitzetten, uitzitten, updaten, uploaden : np<obj>\vp[inf]
vangen, varen, vasthouden, vastleggen, veranderen, verantwoorden, verbeelden, verbergen, verbeteren, verbieden, verbinden, verbloemen : np<obj>\vp[inf]
verbouwen, verbranden, verbreken, verdedigen, verdelen, verdienen, verdragen, verdrijven, verdringen, verduidelijken, verduren, veredelen : np<obj>\vp[inf]
verenigen, verfraaien, vergaren, vergasten, vergelijken, vergemakkelijken, vergen, vergeten, vergezellen, vergoeden, vergroten, verhelpen : np<obj>\vp[inf]
verhogen, verhollandsen, verkijgen, verkopen, verkrijgen, verlagen, verlaten, verlenen, verlengen, verliezen, vermijden, vermoeden : np<obj>\vp[inf]
vermoorden, vernietigen, vernieuwen, verontschuldigen, veroorzaken, veroveren, verplaatsen, verrassen, verrichten, verschaffen, verscherpen, verslaan : np<obj>\vp[inf]
verspillen, versterken, verstrakken, verstrekken, versturen, vertalen, vertellen, vertolken, vertonen, vertrouwen, vervangen, vervelen : np<obj>\vp[inf]
vervoeren, vervolgen, vervolmaken, vervullen, verwaarlozen, verwachten, verwedden, verwerken, verwerpen, verwerven, verwezenlijken, verwijderen : np<obj>\vp[inf]
verwisselen, verzachten, verzamelen, verzenden, verzinnen, verzorgen, verzuimen, verzwakken, verzwijgen, veslaan, vestigen, vieren : np<obj>\vp[inf]
vinden, voeden, voelen, voeren, volbrengen, volgen, volhouden, volmaken, voltooien, voorbereiden, voorkomen, voorlaten : np<obj>\vp[inf]
voorleggen, voorlezen, voorlichten, voorschrijven, voorstellen, voorzien, vormen, vragen, vrijlaten, vrijwaren, waarderen, waarmaken : np<obj>\vp[inf]
waarschuwen, wapenen, weergegeven, weergeven, weerhouden, weerspiegelen, wegen, wegwrijven, weigeren, wekken, wensen, weten : np<obj>\vp[inf]
wijden, wijten, wijzen, wijzigen, wijzigingen, willen, winnen, wissen, wringen, zeggen, zenden, zetten : np<obj>\vp[inf]
zien, zingen, zoeken, zoenen, zwemmen : np<obj>\vp[inf]
aangemeld, begraven, bijgewoond, gehad, genomen, geprobeerd, gesproken, gestolen, gestraft, gezien, gezocht, onderzocht : np<obj>\vp[pass]
uitgesproken, verwijderd : np<obj>\vp[pass]
aangeboden, aangebracht, aangegaan, aangegrepen, aangehouden, aangekleed, aangeknoopt, aangelegd, aangemaakt, aangenomen, aangepast, aangerand : np<obj>\vp[pt]
aangereden, aangericht, aangesloten, aangesneden, aangesteld, aangetroffen, aangetrokken, aangevallen, aangevinkt, aangevoerd, aangewezen, aangezet : np<obj>\vp[pt]
achtergelaten, achterhaald, achtervolgd, afgedragen, afgedwongen, afgelegd, afgemaakt, afgeschud, afgesloten, afgestoft, afgewezen, afgeworpen : np<obj>\vp[pt]
afgezwakt, bedaard, bedacht, bedoeld, begeven, begonnen, begraven, begrepen, behaald, behandeld, beheerst, bekeken : np<obj>\vp[pt]
bekort, beleefd, belegd, beloofd, belopen, bemerkt, bereikt, berekend, beschadigd, besproken, besteed, besteld : np<obj>\vp[pt]
betaald, betrokken, bevestigd, bevolen, bevroren, bewerkstelligd, bewezen, bezet, bezichtigd, beziggehouden, bezocht, bijgedragen : np<obj>\vp[pt]
bijgewoond, binnengedrongen, buitgemaakt, doorbetaald, doordacht, doorgebracht, doorgehakt, doorgekregen, doorgemaakt, doorgesproken, doorstaan, doorzien : np<obj>\vp[pt]
geaccepteerd, geactiveerd, geambieerd, geamuseerd, geanalyseerd, gebaseerd, geblazen, geblokkeerd, geboden, geboekt, geboend, gebogen : np<obj>\vp[pt]
gebonden, gebouwd, gebracht, gebrand, gebroken, gebruikt, geciteerd, gecombineerd, gecomponeerd, geconcretiseerd, gecontroleerd, gedaan : np<obj>\vp[pt]
gedefinieerd, gedempt, gedesavoueerd, gedonderd, gedood, gedownload, gedraaid, gedreigd, gedronken, gedrukt, geduwd, geeist : np<obj>\vp[pt]
geerfd, geergerd, geevenaard, geexporteerd, gefinancierd, gefloten, geforceerd, geformateerd, geformatteerd, gefotografeerd, gegeten, gegeven : np<obj>\vp[pt]
gegrepen, gehaald, gehad, gehangen, gehard, gehecht, geholpen, gehoord, gehouden, geinstalleerd, gekeken, gekend : np<obj>\vp[pt]
gekenmerkt, geknald, gekocht, gekoesterd, gekozen, gekraakt, gekregen, gelaten, geleden, geleerd, gelegd, geleid : np<obj>\vp[pt]
geleverd, gelezen, gelicht, gelokaliseerd, gelokt, gelopen, gemaakt, gemerkt, geminderd, gemist, gemunt, genaderd : np<obj>\vp[pt]
genezen, genoemd, genomen, genoten, geopend, geopperd, georganiseerd, gepasseerd, geplaatst, geplakt, gepleegd, gepresteerd : np<obj>\vp[pt]
geprobeerd, geproduceerd, geprogrammeerd, gepubliceerd, geput, geramd, gered, gereden, geregeld, gerepareerd, gerestaureerd, geroepen : np<obj>\vp[pt]
gerookt, gerukt, geschapen, gescheurd, geschilderd, geschminkt, geschokt, geschonden, geschopt, geschoren, geschoven, geschreven : np<obj>\vp[pt]
gesensibiliseerd, gesignaleerd, geslagen, gesleten, gesloten, gesmolten, gesnapt, gesneden, gesorteerd, gespeeld, gespleten, gesproken : np<obj>\vp[pt]
gesteld, gesteund, gestoken, gestolen, gestompt, gestoord, gestort, gestorven, gestreden, gestudeerd, gestuurd, getekend : np<obj>\vp[pt]
geteld, getipt, getoond, getraind, getrokken, getrouwd, getypt, geuit, gevangen, geverfd, gevestigd, gevoegd : np<obj>\vp[pt]
gevoeld, gevoerd, gevolgd, gevonden, gevormd, gevraagd, gevuld, gewaarschuwd, gewekt, gewerkt, geweten, gewezen : np<obj>\vp[pt]
gewijd, gewijzigd, gewild, gewond, gewonnen, gewrongen, gewurgd, gezaaid, gezegd, gezet, gezien, gezonden : np<obj>\vp[pt]
goedgemaakt, herdacht, herinnerd, herkend, hervat, hooggehouden, ingebouwd, ingediend, ingelicht, ingelopen, ingeluisd, ingenomen : np<obj>\vp[pt]
ingepakt, ingereden, ingeroepen, ingeschreven, ingesteld, ingetrokken, ingevoert, ingevuld, ingewreven, ingezet, ingezien, kwijtgeraakt : np<obj>\vp[pt]
meegedeeld, meegenomen, neergelegd, neergezet, ondergaan, ondernomen, onderschat, ondersteund, ondertekend, ondervonden, ondervraagd, onderworpen : np<obj>\vp[pt]
ontdekt, ontmoet, ontriefd, ontruimd, ontslagen, ontvangen, ontvlucht, ontwikkeld, ontworpen, opengesteld, opgebeld, opgebouwd : np<obj>\vp[pt]
opgebracht, opgedaan, opgedragen, opgedrongen, opgedronken, opgegeten, opgehangen, opgelegd, opgeleverd, opgelicht, opgelopen, opgelost : np<obj>\vp[pt]
opgenomen, opgepakt, opgericht, opgeslagen, opgespoord, opgesteld, opgestuurd, opgevat, opgevolgd, opgezegd, opgezet, opgezocht : np<obj>\vp[pt]
overgehouden, overgenomen, overgestoken, overleefd, overmeesterd, overmocht, overschreden, overtroffen, overtuigd, overwonnen, samengesteld, tegengekomen : np<obj>\vp[pt]
tegengesproken, teleurgesteld, terugbetaald, terugbezorgd, teruggebeld, teruggekregen, teruggepakt, teruggeplaatst, toegediend, toegejuicht, toegelegd, toegestuurd : np<obj>\vp[pt]
toegevoegd, toegewezen, toegezegd, uiteengezet, uitgebracht, uitgebreid, uitgegeven, uitgekeerd, uitgelokt, uitgenodigd, uitgeoefend, uitgereikt : np<obj>\vp[pt]
uitgeruimd, uitgesproken, uitgesteld, uitgetrokken, uitgevoerd, uitgevonden, vastgelegd, vastgesteld, veranderd, verbrand, verdiend, verdreven : np<obj>\vp[pt]
verduurd, vergeten, vergoed, vergroot, verklaard, verknoeid, verkocht, verkracht, verkregen, verlaten, verleerd, verlengd : np<obj>\vp[pt]
verloren, vermeld, vermoord, vernield, veroordeeld, veroorzaakt, veroverd, verplaatst, verraden, verrast, verruild, verruimd : np<obj>\vp[pt]
verschalkt, verslagen, verstopt, verstoten, verstrekt, verstuikt, vertaald, verteld, vertoond, vervroegd, vervuld, verwacht : np<obj>\vp[pt]
verwijderd, verworpen, verworven, verzameld, verzet, verzonnen, voorafgegaan, voorbereid, voorgelegd, voorgelezen, voorgeschoteld, voorspeld : np<obj>\vp[pt]
voortgebracht, voortgezet, vrijgelaten, weergezien, weggegooid, weggezogen : np<obj>\vp[pt]
achterna, door, in, na, op, uit : np<pobj>\adv
blijft, is, was : np<pred>\(cp<su>\s[sub])
is : np<pred>\(np<iobj>\(cp<su>\s[sub]))
is, leek, lijken, lijkt : np<pred>\(np<iobj>\(np<su>\s[sub]))
is : np<pred>\(np<iobj>\(s[sub]^cp<su>))
is, leek, lijken, lijkt : np<pred>\(np<iobj>\(s[sub]^np<su>))
wezen : np<pred>\(np<iobj>\(vp[inf]^cp<comp>))
wezen : np<pred>\(np<iobj>\vp[inf])
gedaan : np<pred>\(np<iobj>\vp[pt])
maken, noem, noemde, noemden, noemen, noemt, schildert, vind, vinden, vindt, vond, vonden : np<pred>\(np<obj>\(np<su>\s[sub]))
maken, noem, noemde, noemden, noemen, noemt, schildert, vind, vinden, vindt, vond, vonden : np<pred>\(np<obj>\(s[sub]^np<su>))
achten, maken, noemen, vinden : np<pred>\(np<obj>\vp[inf])
genoemd, gesteld, gevonden : np<pred>\(np<obj>\vp[pt])
toonde, toonden, toont, voel, voelt, weet : np<pred>\(np<refl>\(np<su>\s[sub]))
toonde, toonden, toont, voel, voelt, weet : np<pred>\(np<refl>\(s[sub]^np<su>))
geschrokken : np<pred>\(np<refl>\vp[pt])
maken, noem, noemde, noemden, noemen, noemt, schildert, vind, vinden, vindt, vond, vonden : np<pred>\(np<su>\(s[sub]^np<obj>))
vond : np<pred>\(np<su>\(s[sub]^vp[inf]<obj>))
ben, bent, bleef, bleek, bleken, blijft, blijkt, eindigden, finishten, heet, heette, heten : np<pred>\(np<su>\s[sub])
is, leek, lijkt, schijnt, staan, staat, stond, ware, waren, was, werd, werden : np<pred>\(np<su>\s[sub])
word, worden, wordt, zijn : np<pred>\(np<su>\s[sub])
worden : np<pred>\(prt<prt>\vp[inf])
blijft, is, was : np<pred>\(s[sub]^cp<su>)
ben, bent, bleef, bleek, bleken, blijft, blijkt, eindigden, finishten, heet, heette, heten : np<pred>\(s[sub]^np<su>)
is, leek, lijkt, schijnt, staan, staat, stond, ware, waren, was, werd, werden : np<pred>\(s[sub]^np<su>)
word, worden, wordt, zijn : np<pred>\(s[sub]^np<su>)
is : np<pred>\(s[sub]^vp[inf]<su>)
is, was : np<pred>\(s[sub]^vp[te]<su>)
vond : np<pred>\(vp[inf]<obj>\(np<su>\s[sub]))
vond : np<pred>\(vp[inf]<obj>\(s[sub]^np<su>))
is : np<pred>\(vp[inf]<su>\s[sub])
noemen : np<pred>\(vp[inf]^np<obj>)
geweest : np<pred>\(vp[pt]^np<comp>)
hooggeacht : np<pred>\(vp[pt]^np<obj>)
geweest : np<pred>\(vp[pt]^vp[om]<comp>)
geweest : np<pred>\(vp[pt]^vp[te]<comp>)
is, was : np<pred>\(vp[te]<su>\s[sub])
is : np<pred>\s[sub]
blijven, heten, noemen, wezen, worde, worden, zijn : np<pred>\vp[inf]
genoemd, geworden : np<pred>\vp[pass]
gebleken, gebleven, geweest, geworden : np<pred>\vp[pt]
wreekt : np<refl>\(cp<su>\s[sub])
afvraag, breekt, herinner, herinnerde, maak, maakt, maakten, maken, stelden, stellen, verbeeldde, wreef : np<refl>\(np<su>\(s[sub]^np<obj>))
aanmeld, aanmeldde, aanmeldden, aanmelden, afscheiden, afspeelt, baseerde, bediende, begaf, begaven, begeeft, begeven : np<refl>\(np<su>\s[sub])
beklaag, bemoeien, bemoeit, beperken, beperkt, bevind, bevinden, bevindt, bevond, bevonden, beweegt, bewegen : np<refl>\(np<su>\s[sub])
bewoog, bezinnen, blootgeeft, boog, concentreert, concentreren, ergerde, ergert, excuseert, haastten, herhaalt, herinnerde : np<refl>\(np<su>\s[sub])
herstelde, herstelden, herstelt, inliet, klauwde, kwalificeerde, leent, lieerde, meldde, mengt, misdroeg, neerlegt : np<refl>\(np<su>\s[sub])
onthielden, onthoudt, ontwikkelde, ontwikkelden, ontwikkelen, ontwikkelt, opdrong, opstellen, plaatst, plaatste, prikte, realiseer : np<refl>\(np<su>\s[sub])
richt, richten, richtten, schaam, schaamden, schaamt, slingert, sluiten, stortte, terugtrok, toeleggen, uiten : np<refl>\(np<su>\s[sub])
uitgaven, uitsprak, verborg, verbreedt, verenigen, vergewiste, vergis, vergisse, vergist, verheug, verheugen, verheugt : np<refl>\(np<su>\s[sub])
verlieten, verspreidde, verveelde, verweerde, verwondde, verwondert, voetbalde, voltrekken, voltrekt, voltrok, voordoen, voordoet : np<refl>\(np<su>\s[sub])
vooroverboog, vooroverbuigt, voortslingerde, waagde, wachten, wreekt : np<refl>\(np<su>\s[sub])
wreekt : np<refl>\(s[sub]^cp<su>)
aanmeld, aanmeldde, aanmeldden, aanmelden, afscheiden, afspeelt, baseerde, bediende, begaf, begaven, begeeft, begeven : np<refl>\(s[sub]^np<su>)
beklaag, bemoeien, bemoeit, beperken, beperkt, bevind, bevinden, bevindt, bevond, bevonden, beweegt, bewegen : np<refl>\(s[sub]^np<su>)
bewoog, bezinnen, blootgeeft, boog, concentreert, concentreren, ergerde, ergert, excuseert, haastten, herhaalt, herinnerde : np<refl>\(s[sub]^np<su>)
herstelde, herstelden, herstelt, inliet, klauwde, kwalificeerde, leent, lieerde, meldde, mengt, misdroeg, neerlegt : np<refl>\(s[sub]^np<su>)
onthielden, onthoudt, ontwikkelde, ontwikkelden, ontwikkelen, ontwikkelt, opdrong, opstellen, plaatst, plaatste, prikte, realiseer : np<refl>\(s[sub]^np<su>)
richt, richten, richtten, schaam, schaamden, schaamt, slingert, sluiten, stortte, terugtrok, toeleggen, uiten : np<refl>\(s[sub]^np<su>)
uitgaven, uitsprak, verborg, verbreedt, verenigen, vergewiste, vergis, vergisse, vergist, verheug, verheugen, verheugt : np<refl>\(s[sub]^np<su>)
verlieten, verspreidde, verveelde, verweerde, verwondde, verwondert, voetbalde, voltrekken, voltrekt, voltrok, voordoen, voordoet : np<refl>\(s[sub]^np<su>)
vooroverboog, vooroverbuigt, voortslingerde, waagde, wachten, wreekt : np<refl>\(s[sub]^np<su>)
opstellen : np<refl>\(vp[inf]^ap[pred]<pred>)
permitteren, voorstellen : np<refl>\(vp[inf]^np<obj>)
gedacht : np<refl>\(vp[pt]^np<obj>)
aandienen, aanmelden, aansluiten, beklagen, bemoeien, beraden, bevinden, bewegen, concentreren, ergeren, herinneren, herstellen : np<refl>\vp[inf]
inschrijven, inspannen, instellen, kwalificeren, manifesteren, melden, onthouden, ontspannen, onttrekken, ontwikkelen, ophaasten, ophouden : np<refl>\vp[inf]
opwinden, orienteren, plaatsen, redden, richten, schamen, storen, terugtrekken, toeleggen, uitleven, uitspreken, verantwoorden : np<refl>\vp[inf]
verenigen, verheugen, verklaren, vermeien, verspreiden, verzetten, voordoen, voortbewegen, waarmaken : np<refl>\vp[inf]
aangemeld, aangesteld, afgescheiden, bedacht, begeven, bemoeid, beroepen, gebogen, gegeneerd, gekeerd, gemeld, genesteld : np<refl>\vp[pt]
geplaatst, gespoed, gewaagd, gewerkt, onderhouden, ontwikkeld, opgehouden, overgegeven, schuilgehouden, toegelegd, uitgelaten, uitgesproken : np<refl>\vp[pt]
verbaasd, verbonden, vergist, verrijkt, verschanst, verzekerd, verzoend, voorgedaan, voortgezet : np<refl>\vp[pt]
overkomt : np<su>\(np<iobj>\s[sub])
bevinden, ontwikkelden, ontwikkelen, schaamt, verspreidde, voltrekt, voltrok, voordoen, voordoet : np<su>\(np<refl>\s[sub])
inzit : np<su>\(prt<prt>\s[sub])
bent, heet, heette, is, moest, moet, was, werkt, worden, wordt, zij, zijn : np<su>\(s[sub]^ap[pred]<pred>)
aanbaden, aanbeval, aanbiedt, aanbood, aanbrengt, aandurfde, aaneensluit, aangaat, aanhebben, aanricht, aansloeg, aansprak : np<su>\(s[sub]^np<obj>)
aantast, aantekende, aantrekt, aanvaardde, aanvoelt, aanvoerde, aanvoert, aanvraagt, aanvulde, aanzet, aanzetten, absorberen : np<su>\(s[sub]^np<obj>)
accepteerde, accepteert, accepteren, achterhaalt, achteroverdrukte, activeer, adopteerde, adviseerde, afkeurt, aflegde, afleggen, afpoeierde : np<su>\(s[sub]^np<obj>)
afschrikt, afsloot, afsluit, afstond, afstroopt, afwerkt, afweten, afwist, alarmeerden, amuseer, analyseerde, analyseert : np<su>\(s[sub]^np<obj>)
annexeerde, annuleer, arresteerde, assisteerden, at, aten, baseerden, bedacht, bedank, bedankte, bedekken, bedekt : np<su>\(s[sub]^np<obj>)
bedekte, bedekten, bediende, bedoel, bedoelde, bedoelt, bedreigde, bedreigen, bedrieg, bedriegen, bedrijft, begeleidde : np<su>\(s[sub]^np<obj>)
beging, begon, begreep, begrepen, begrijp, begrijpen, begroette, behaalde, behaalden, behaalt, behandelt, behartigt : np<su>\(s[sub]^np<obj>)
beheerst, beheerste, beheersten, behield, behoefde, beinvloedt, bekeerde, bekende, bekendmaakte, bekijk, bekijken, bekijkt : np<su>\(s[sub]^np<obj>)
bekleedde, bekleedden, bekleedt, beklom, bekronen, bel, belaagden, belde, beleefde, beliepen, belijdt, bellen : np<su>\(s[sub]^np<obj>)
beloofde, belooft, belt, beluisterden, bemoeilijkt, benaderen, benadrukte, benijden, benoemde, benoemt, benutte, beoefent : np<su>\(s[sub]^np<obj>)
beoordeelt, bepaalde, bepaalden, bepaalt, bepalen, beperk, bepleitte, bereikt, bereikte, bereikten, berijden, beschadigt : np<su>\(s[sub]^np<obj>)
beschermen, beschermt, beschoten, beschreef, beschrijft, beschuldigde, beschuldigt, besliste, besluit, bespeelde, bespeelt, bespoedigen : np<su>\(s[sub]^np<obj>)
bespraken, bespreken, besteedde, besteedden, besteedt, besteeg, bestel, bestelden, bestelt, bestieren, bestierf, bestookten : np<su>\(s[sub]^np<obj>)
bestreed, bestrijden, bestrijken, bestrijkt, bestudeerde, bestudeert, bestuurden, betaal, betaalden, betaalt, betalen, beteekende : np<su>\(s[sub]^np<obj>)
betekende, betekent, betoverde, betrad, betrapt, betrapte, betreft, betrekt, betreur, betreuren, betreurt, betrof : np<su>\(s[sub]^np<obj>)
beurt, bevat, bevatte, bevatten, beveilig, bevolken, bevorderde, bevorderen, bewaar, bewaarden, bewaart, beweegt : np<su>\(s[sub]^np<obj>)
beweert, bewees, bewenen, beweren, bewijzen, bewonderde, bewonderen, bewoog, bewoont, bezat, bezaten, bezeren : np<su>\(s[sub]^np<obj>)
bezet, bezette, bezichtigde, bezielt, bezighouden, bezighoudt, bezingt, bezit, bezitten, bezocht, bezochten, bezoekt : np<su>\(s[sub]^np<obj>)
bezong, bezorgt, bieden, biedt, bijwoonde, bindt, blesseerde, blokkeer, blootlegt, boeit, boeken, boekte : np<su>\(s[sub]^np<obj>)
boekten, bood, boog, bouwde, bouwt, bracht, brachten, brak, breekt, breken, brengt, bromde : np<su>\(s[sub]^np<obj>)
bundelen, claimt, commandeerde, commandeeren, compenseerde, componeerde, concentreren, configureer, controleer, converteer, converteert, coproduceerden : np<su>\(s[sub]^np<obj>)
corrigeerde, creeerden, creeert, dacht, dachten, dank, danken, dankt, deblokkeer, deden, deed, deel : np<su>\(s[sub]^np<obj>)
deelde, deelden, deelt, deert, delen, demonstreerden, demonstreert, denk, denken, deponeerde, deponeert, dirigeerde : np<su>\(s[sub]^np<obj>)
dirigeerden, doe, doen, doet, domineerde, domineert, donderden, dood, doodde, doofde, doopte, doorbrengen : np<su>\(s[sub]^np<obj>)
doorleefden, doormaken, doorverkochten, doorvorst, draag, draagt, draaide, draait, dragen, dreigden, drijft, drinkt : np<su>\(s[sub]^np<obj>)
droeg, droegen, dronk, drukt, drukte, dumpten, dupliceren, dwongen, eet, eindigde, eisen, eiste : np<su>\(s[sub]^np<obj>)
ergeren, erkennen, erkent, escorteerden, etaleren, eten, exploiteert, exporteer, exporteert, exposeert, feliciteer, financiert : np<su>\(s[sub]^np<obj>)
fluisteren, forceerden, formateer, formuleerde, formuleert, ga, gaat, gadesloeg, gaf, gaven, gebruik, gebruiken : np<su>\(s[sub]^np<obj>)
gebruikt, gebruikte, gebruikten, gedogen, geef, geeft, gehoorzamen, geleidt, geloof, geloofde, geloofden, gelooft : np<su>\(s[sub]^np<obj>)
gelukwens, geniet, genieten, genoot, getuigen, geve, geven, goedkeurde, goedkeurt, goedvindt, gooide, gooit : np<su>\(s[sub]^np<obj>)
graaide, greep, griende, groet, haal, haalde, haalden, haalt, haat, had, hadden, hagelde : np<su>\(s[sub]^np<obj>)
halen, haten, heb, hebbe, hebben, hebt, hecht, heeft, heeftook, helpen, heractiveer, herbergde : np<su>\(s[sub]^np<obj>)
herbergt, herdenken, herhaalde, herinnerde, herkende, herkennen, herkent, herstart, herstel, hervatten, hervond, hief : np<su>\(s[sub]^np<obj>)
hield, hielden, hielp, hindert, hoop, hoopte, hoor, hoorde, hoorden, hoort, hou, houden : np<su>\(s[sub]^np<obj>)
houdt, huurde, illustreerde, illustreert, imiteerde, impliceert, importeer, incasseerde, includeert, inde, indiende, indienden : np<su>\(s[sub]^np<obj>)
indruk, ingeef, inhaalde, inhoudt, inkrimpt, inleverden, inlichtte, inlichtten, inneem, inneemt, innemen, inruilt : np<su>\(s[sub]^np<obj>)
insloeg, inspireerde, inspireert, installeer, installeerden, installer, int, interesseert, intoetst, introduceerde, introduceerden, invoert : np<su>\(s[sub]^np<obj>)
inzamelde, kaapte, kan, karakteriseerde, ken, kende, kenden, kennen, kent, kies, kiezen, kijk : np<su>\(s[sub]^np<obj>)
kleedt, klemt, klopten, kneden, kneusde, knipte, knoopt, kocht, koesteren, kon, koopt, koos : np<su>\(s[sub]^np<obj>)
kopen, kopieer, kraakt, kreeg, kregen, krijg, krijgen, krijgt, kritiseer, kroonde, kruist, kun : np<su>\(s[sub]^np<obj>)
kunnen, kunt, kus, kust, kusten, laadde, laadden, laat, lanceerde, lanceerden, lanceert, las : np<su>\(s[sub]^np<obj>)
lazen, leed, leerden, leert, lees, leest, leg, legaliseerde, legde, legden, leggen, legt : np<su>\(s[sub]^np<obj>)
leidde, leren, leverde, levert, lichtte, liepen, liet, lieten, loofde, loop, loopt, lopen : np<su>\(s[sub]^np<obj>)
losmaakt, luchtte, luidt, lust, maaide, maak, maakt, maakte, maakten, mag, maken, manoeuvreren : np<su>\(s[sub]^np<obj>)
meebrengt, meemaakt, meenam, meent, meepikt, meldde, melden, meldt, memoreerde, menen, mept, merk : np<su>\(s[sub]^np<obj>)
merkte, mijde, mis, missen, mist, miste, moeten, motiveerde, naderde, nadert, nam, namen : np<su>\(s[sub]^np<obj>)
naschildert, nawijst, neem, neemt, negeerde, negeren, nemen, noem, noemde, noemen, noemt, noteerde : np<su>\(s[sub]^np<obj>)
observeert, omhullen, omtoverde, omvat, omvatten, onderbrak, onderbreekt, onderging, ondergingen, onderhield, ondernam, ondernemen : np<su>\(s[sub]^np<obj>)
onderscheidt, onderschepte, onderschrijf, ondersteunt, onderstreepte, onderstreepten, ondervangt, ondervinden, ondervond, onderwijst, onderzocht, onderzoeken : np<su>\(s[sub]^np<obj>)
onderzoekt, ontdekken, ontdekt, ontdekte, ontdekten, ontleent, ontmant, ontmoet, ontmoeten, ontmoette, ontmoetten, ontplooide : np<su>\(s[sub]^np<obj>)
ontsloeg, ontsteeg, ontvang, ontvangen, ontvangt, ontving, ontvingen, ontwerp, ontwierp, ontwikkelde, ontwikkelden, ontwikkelt : np<su>\(s[sub]^np<obj>)
oogst, oogstte, oogstten, opat, opbelde, opdrink, open, opende, opendeed, opent, opeten, opgeven : np<su>\(s[sub]^np<obj>)
opkrikken, opleverde, oplevert, opliep, opmerkte, opneemt, opnemen, oproept, opstart, opwachten, opzetten, opzoek : np<su>\(s[sub]^np<obj>)
organiseerde, organiseert, overhandigde, overlaadde, overlappen, overleefde, overleefden, overleeft, overleven, overmeesterde, overnam, overschouw : np<su>\(s[sub]^np<obj>)
overschrijdt, overstak, oversteken, overtreedt, overtuigden, overtuigt, overwegen, overwon, pakken, pakte, past, pelt : np<su>\(s[sub]^np<obj>)
pijnigde, plaag, plaagden, plaats, plaatst, plaatste, pleegde, pleegt, plegen, plukken, praatte, presenteerde : np<su>\(s[sub]^np<obj>)
presenteert, presenteren, pretendeert, prijzen, prikte, probeerde, probeert, produceerde, produceert, produceren, projecteert, promoot : np<su>\(s[sub]^np<obj>)
publiceer, publiceerde, publiceert, publiceren, putten, raakt, raakte, raken, ranselde, redde, redt, reed : np<su>\(s[sub]^np<obj>)
regeerde, regeert, regelt, regende, regent, regiseerde, regisseerde, registreert, reikten, releveert, repareerde, reset : np<su>\(s[sub]^np<obj>)
respecteert, restitueerde, richten, richtte, richtten, rijden, rijdt, roept, roken, rondleidt, roofden, rook : np<su>\(s[sub]^np<obj>)
rookt, rookte, rookten, runde, scheert, scheppen, schept, schetste, scheurde, schiet, schilderde, schoof : np<su>\(s[sub]^np<obj>)
schoot, schopte, schreef, schreven, schrijf, schrijft, schrijven, schuift, schuiven, schuwde, scoorde, selecteer : np<su>\(s[sub]^np<obj>)
selecteerde, slaakte, slaat, sleepte, sloopte, sloot, sloten, sluit, smeedde, smelt, smeten, snappen : np<su>\(s[sub]^np<obj>)
snapten, snauwde, snij, speelde, speelden, speelt, spelen, sprak, spraken, spreek, spreekt, spreken : np<su>\(s[sub]^np<obj>)
sprong, staaft, stak, start, startte, steekt, stelde, stellen, stelt, steun, steunde, steunen : np<su>\(s[sub]^np<obj>)
steunt, stichtte, stimuleerde, stimuleren, stompten, stopte, storten, streelt, strekt, studeer, studeert, stuur : np<su>\(s[sub]^np<obj>)
stuurde, stuurt, subsidieerde, synchroniseer, tegenkomt, tegenkwam, tekende, tekenden, tekent, telde, tellen, telt : np<su>\(s[sub]^np<obj>)
terugbelt, terugvond, testten, teweegbrengt, tikte, toebedeelt, toelaat, toestaat, toestond, tonen, toonde, toonden : np<su>\(s[sub]^np<obj>)
toont, train, trainde, treffen, treft, trekt, trof, trok, trokken, trotseerde, trotseren, typ : np<su>\(s[sub]^np<obj>)
uit, uitflapte, uitgaven, uithaalden, uithebt, uitmaakt, uitmaakte, uitoefenen, uitoefent, uitpuilen, uitschakel, uitschreeuwen : np<su>\(s[sub]^np<obj>)
uitslaat, uitte, uitvoert, uitwerkt, uitzetten, uitzit, uitzond, vangt, vastbond, veegde, veilde, velde : np<su>\(s[sub]^np<obj>)
verachtten, verander, veranderde, verbeelden, verberg, verbeter, verbeterde, verbetert, verbind, verbindt, verbond, verbood : np<su>\(s[sub]^np<obj>)
verbouwt, verbrak, verbrand, verbreekt, verdedigde, verdedigden, verdedigen, verdedigt, verdeel, verdenk, verdien, verdiende : np<su>\(s[sub]^np<obj>)
verdienden, verdienen, verdient, verdreven, verdrong, verdubbelde, verduidelijkt, verfilmde, verfoeit, vergat, vergde, vergden : np<su>\(s[sub]^np<obj>)
vergelijk, vergeten, vergoedde, vergroten, vergt, verhaalt, verhandelden, verhandelen, verhelderde, verhelp, verhelpt, verheugt : np<su>\(s[sub]^np<obj>)
verhinderde, verhinderen, verhoog, verhoogde, verhoogt, verhulde, verkiest, verkleinde, verkocht, verkoelde, verkoopt, verkoos : np<su>\(s[sub]^np<obj>)
verkopen, verkreeg, verlaat, verleende, verlegt, verlies, verliest, verliet, verlieten, verloor, verloren, vermaakten : np<su>\(s[sub]^np<obj>)
vermelden, vermindert, vermist, vermoedden, vermoord, vermoordde, vermoordden, vermoordt, vernielde, vernietigde, vernietigt, veroordelen : np<su>\(s[sub]^np<obj>)
veroorzaakt, veroorzaakte, veroorzaakten, veroorzaken, veroverde, veroverden, verraadt, verricht, verrichtte, verschaft, versierde, versierden : np<su>\(s[sub]^np<obj>)
verslaan, versloeg, versloegen, verspeelde, versta, verstaat, versterkt, versterkte, verstond, verstonden, verstoorde, verstouwen : np<su>\(s[sub]^np<obj>)
verstrekken, verstrekt, vertaalde, vertaalden, vertaalt, vertegenwoordigde, vertegenwoordigen, vertegenwoordigt, vertel, vertelde, vertelt, vertikte : np<su>\(s[sub]^np<obj>)
vertolken, vertolkt, vertonen, vertoonde, vertoonden, vertoont, vertrok, vervangt, verving, vervoert, vervolgde, vervulde : np<su>\(s[sub]^np<obj>)
vervult, verwacht, verwachten, verwachtte, verwees, verwekte, verwerkt, verwierf, verwierp, verwierven, verwijder, verwijderde : np<su>\(s[sub]^np<obj>)
verwijdert, verwoestte, verwondde, verzaken, verzekerde, verzoent, verzon, verzorg, verzorgen, verzorgt, viel, vierde : np<su>\(s[sub]^np<obj>)
vierden, vieren, viert, vind, vinden, vindt, vliegt, voel, voelde, voelden, voelt, voerde : np<su>\(s[sub]^np<obj>)
voerden, voeren, voert, volg, volgde, volgden, volgen, volgt, volmaakte, voltooide, vond, vonden : np<su>\(s[sub]^np<obj>)
voorhad, voorkomt, vooroverduwde, voorspel, voorspelde, voorspellen, voorstelden, voortzet, voorziet, vormde, vormden, vormen : np<su>\(s[sub]^np<obj>)
vormt, vraagt, vragen, vrees, vreesde, vrijlaat, vroeg, vullen, waagden, waarneemt, waarschuwde, was : np<su>\(s[sub]^np<obj>)
wast, waste, weergeeft, weerspiegelt, weet, wegschrijft, weigerde, wekt, wensten, werpen, werpt, weten : np<su>\(s[sub]^np<obj>)
wijt, wijzig, wil, wilde, wilden, willen, wilt, wint, wist, won, wonnen, woog : np<su>\(s[sub]^np<obj>)
wou, wringen, wurgde, zag, zagen, zeg, zeggen, zegt, zei, zeiden, zet, zette : np<su>\(s[sub]^np<obj>)
zetten, zie, zien, ziet, zingt, zocht, zochten, zoek, zoeken, zoekt, zong, zuigen : np<su>\(s[sub]^np<obj>)
zuivert : np<su>\(s[sub]^np<obj>)
ben, bent, is, waren, was : np<su>\(s[sub]^np<pred>)
doet : np<su>\(s[sub]^vp[inf]<obj>)
aanduwt, aaneenhing, aanklopt, aankoekt, aankomt, aankwam, aanloopt, aanstaat, aantraden, aardt, aarzel, aarzelde : np<su>\s[main]
aarzelen, aarzelt, achterblijven, achterstond, activeren, ademt, adviseerde, afbrandde, afkwam, afliep, afsteken, afstraalt : np<su>\s[main]
aftrad, animeren, anticiperen, antwoord, antwoordde, antwoordt, arbitreert, arriveer, arriveerde, arriveerden, arriveert, arriveren : np<su>\s[main]
at, bad, beantwoordt, becijfert, bedaart, bedankt, bedankte, bedankten, bedoel, bedraagt, bedragen, bedroeg : np<su>\s[main]
bedroegen, beeft, beginnen, begint, begon, begonnen, begrijp, behoorde, behoort, behoren, belandde, belandt : np<su>\s[main]
belde, belden, ben, bent, bepleit, berichtten, berust, berusten, beschik, beschikken, beschikt, besefte : np<su>\s[main]
beslist, besta, bestaan, bestaat, bestond, bestonden, betaal, betaalt, betrok, beviel, bevriest, beweegt : np<su>\s[main]
bewoog, bijt, bijten, binnenkomen, binnenkomt, binnenkwam, binnenkwamen, binnenvloeide, blaft, bleef, bleek, blies : np<su>\s[main]
blijf, blijft, blijkt, blijven, bliksemden, bloeiden, bloeien, bloeit, boeide, boeien, boeit, botert : np<su>\s[main]
botst, botste, botsten, bouwen, bowlde, braad, bracht, brandde, brandt, breekt, brulden, bulderde : np<su>\s[main]
chat, cirkelt, constateerde, constateert, contrasteerden, daalde, daalt, dacht, dachten, dalen, danste, dateerde : np<su>\s[main]
dateert, dateren, debuteerde, deden, deed, deelnam, deelneemt, deelnemen, degradeert, demonstreerde, denk, denken : np<su>\s[main]
denkt, deugt, dichtslibde, dicteert, diende, dient, discussieren, doe, doelde, doen, doet, doken : np<su>\s[main]
dokteren, dondert, dongen, doodgaan, doorgaan, doorgaat, doorging, doorslaat, dorsten, doubleerde, download, draaide : np<su>\s[main]
draait, dreigt, drentelden, dringt, drong, dronk, druk, drukte, dunkt, duren, durft, duurde : np<su>\s[main]
duurt, dwepen, echode, echoot, eet, eindigde, eindigen, eindigt, emigreren, explodeerde, faalde, faalden : np<su>\s[main]
faalt, fiets, fietsen, fietst, fietste, fietsten, filmde, filosofeert, finishte, flikkerde, flippen, fluister : np<su>\s[main]
fluisterde, fluistert, fossiliseert, fotograferen, frappeerden, functioneerden, functioneert, functioneren, ga, gaan, gaat, gebeurde : np<su>\s[main]
gebeuren, gebeurt, gelden, geldt, geloof, geloofde, genas, geniet, geschiedde, geschiede, geschiedt, getuigde : np<su>\s[main]
giet, gilde, ging, gingen, gleed, glijdt, glimlachen, glimlacht, glinsteren, glipte, gnuift, gold : np<su>\s[main]
golfde, gonst, gooide, greep, grenst, grijpt, groeide, groeiden, groeien, groeit, groet, had : np<su>\s[main]
hadden, handelden, handelen, handelt, hangen, hangt, heb, hebben, heeft, heersen, heerst, heersten : np<su>\s[main]
heet, helpen, helpt, herhaalde, herinnert, herstart, herstelden, hertrouwde, hielp, hijgde, hijgt, hing : np<su>\s[main]
hoefde, hoeft, holde, hoop, hoorde, hoort, horen, hou, houd, houden, houdt, huivert : np<su>\s[main]
huwde, ijvert, ijzelt, imponeert, improviseren, ingreep, inslape, instelt, instoppen, integreren, is, jeuken : np<su>\s[main]
joegen, juichte, kaart, kalmeert, kampen, kampt, kampte, kan, kapseisde, keek, keerde, keken : np<su>\s[main]
kiest, kijk, kijken, kijkt, klaagde, klaarkomen, klagen, klap, klapte, kleefde, kleven, klierden : np<su>\s[main]
klik, klikt, klinken, klinkt, klom, klommen, klonk, klopt, klopte, klopten, knalde, knijpt : np<su>\s[main]
knik, knikt, knikte, knorde, koert, koken, kokkerelt, kom, kome, komen, komt, kon : np<su>\s[main]
konden, kookte, koopt, koos, kost, koste, kosten, kostte, kraakt, kraakte, krabbelen, kraken : np<su>\s[main]
kriebelt, krijst, krimpt, kruipt, kunnen, kunt, kwam, kwamen, kwispelde, lachen, lacht, lachte : np<su>\s[main]
lachten, lag, lagen, lanceert, landde, landden, langskomt, las, leed, leef, leefde, leefden : np<su>\s[main]
leeft, leek, leent, leert, leest, leidde, leidden, leidt, leste, letten, leunde, leve : np<su>\s[main]
leven, lezen, liep, liepen, lig, liggen, ligt, lijden, lijdt, lijken, lijkt, loert : np<su>\s[main]
logeer, logeerde, logeert, logeren, loop, loopt, lopen, loskomt, loskwamen, luidde, luidt, luisterde : np<su>\s[main]
luisteren, luistert, lukt, lukte, lukten, maakte, maalde, mag, meededen, meedeed, meedoen, meedoet : np<su>\s[main]
meegaat, meeging, meende, meent, meespeelden, meetellen, meeviel, meewerken, meldde, meldt, mijmert, mikt : np<su>\s[main]
mislukt, mislukte, mocht, moest, moesten, moet, moeten, mogen, mompelde, mopperen, nadenk, nadenkt : np<su>\s[main]
naderde, naderen, nadert, naechoot, neerkomt, nestelt, noodzaken, omgaat, omspringen, omvat, onderging, onstond : np<su>\s[main]
ontaardde, ontaarden, ontbrak, ontbreekt, ontbreken, ontkende, ontkomt, ontploft, ontplofte, ontsnappen, ontsnapte, ontspoort : np<su>\s[main]
ontspringt, ontstaan, ontstaat, ontstond, ontstonden, ontwaakte, oordele, opdoemde, opduiken, opduikt, opende, openen : np<su>\s[main]
openging, opereert, opgroeit, ophoud, ophoudt, opkeek, opklimmen, opkomt, oplet, opliepen, oploopen, oploopt : np<su>\s[main]
oprijzen, oprukte, opstart, opstegen, opstond, optrad, optreden, optreedt, optrok, opvalt, opvielen, overblijft : np<su>\s[main]
overeenkomen, overeenkomt, overgingen, overkwam, overleden, overleed, overlijdt, overstroomden, overtuigde, overwon, overwoog, passeerde : np<su>\s[main]
passen, past, paste, pasten, patrouilleert, pauzeert, piekert, piest, pingpong, plaatshad, plaatsvinden, plaatsvindt : np<su>\s[main]
plaatsvond, plaatsvonden, pleit, pleiten, pleitte, pleitten, plenst, praat, praatte, praatten, praten, preludeert : np<su>\s[main]
print, promoveerde, promoveert, pronken, protesteerde, protesteerden, protesteert, puilden, raadde, raakte, raasde, raken : np<su>\s[main]
reageerde, reageert, reageren, rebelleert, redde, reden, redeneert, redoubleerde, reed, rees, regeerde, regende : np<su>\s[main]
regent, reikt, reikte, reis, reisde, reist, reken, rekende, rekenen, rekent, rende, renden : np<su>\s[main]
rennen, rept, repte, reset, ressorteert, ressorteren, resteert, resulteerde, riep, riepen, rij, rijd : np<su>\s[main]
rijden, rijdt, rijpt, rijst, rimpelde, roept, roest, rolde, rolt, rondliepen, rondloopen, rondlopen : np<su>\s[main]
rondvoeren, roofden, rookt, rookte, rouwt, ruischte, ruischten, rust, salueerde, samengaan, samengaat, samenhangt : np<su>\s[main]
samenleefde, samenvalt, samenwerken, samenwonen, schaatst, scharrelden, scharrelt, schat, scheen, scheert, schelde, scheurt : np<su>\s[main]
schijnt, schilderde, schildert, schitterde, schitterden, schittert, schommelde, schoof, schoot, schort, schoten, schreeuw : np<su>\s[main]
schreeuwde, schreeuwen, schreven, schrijf, schrijft, schrijven, schrok, schrokken, schrydt, schudde, schudt, schuilen : np<su>\s[main]
schuilgaat, scoorde, scoren, sla, slaagde, slaagden, slaagt, slaap, slaapt, slaat, slagen, slapen : np<su>\s[main]
slenterde, sliep, sliepen, sloeg, sloot, smeek, smelt, sneerde, sneeuwde, sneeuwt, snelden, sneuvelde : np<su>\s[main]
sneuvelden, sneuvelt, snijdt, solliciteerde, speelde, speelden, speelt, spelen, spelt, spoelen, spoelt, spookt : np<su>\s[main]
sprak, spraken, spreekt, spreken, springen, sprong, sta, staakt, staan, staat, stagneert, staken : np<su>\s[main]
stamelt, stammen, stapt, stapte, stapten, start, starten, startte, steeg, steekt, steelt, steken : np<su>\s[main]
stelde, stelen, stelt, stemden, stemmen, stemt, sterft, sterven, stierf, stierven, stijgen, stijgt : np<su>\s[main]
stinken, stinkt, stommelt, stond, stonden, stoorden, stop, stopt, stopte, stortte, stotterde, straalt : np<su>\s[main]
strandde, strandt, streed, streefde, streeft, strijd, strijden, strijdt, strookte, stroomen, stroomt, struikelt : np<su>\s[main]
studeerde, studeren, stuitte, stuurde, surft, synchroniseert, tegenvalt, tegenvielen, tekende, tekenen, ten, tenondergaat : np<su>\s[main]
terugdeinzen, terugkeerden, terugkeert, terugkeren, terugkomt, terugliep, terugliepen, terugmoet, terugvoert, terugwandelde, thuisblijft, thuiskwamen : np<su>\s[main]
tikte, tobt, tocht, toegaf, toegingen, toegroeien, toekomen, toeleefde, toeneemt, toenemen, toeslaat, toestak : np<su>\s[main]
trad, trakteerde, trapte, treedt, trekt, treurt, trof, trok, trokken, trouwde, trouwden, tussenkomt : np<su>\s[main]
tuurde, tuurden, twijfel, typ, typt, uitbrak, uitgaan, uitgaat, uitging, uitkan, uitkomen, uitkomt : np<su>\s[main]
uitkwam, uitloopt, uitmondde, uitrust, uitsterft, uitviel, uitweek, vaar, vaart, val, vallen, valt : np<su>\s[main]
varieert, varieren, vecht, vechten, veerde, veranderde, veranderen, verandert, verbeterde, verbetert, verbind, verbleef : np<su>\s[main]
verbleven, verblijft, verblijven, verdiende, verdienden, verdienen, verdient, verdronken, verdween, verdwenen, verdwijnen, verdwijnt : np<su>\s[main]
verergert, verflauwde, vergaat, vergaderde, vergaderen, vergadert, verging, verhuisde, verhuisden, verkeerden, verkeeren, verkeert : np<su>\s[main]
verkeren, verklaarde, verkocht, verkoelt, verkoopt, verlangt, verliep, verliest, verloopt, verloor, verlopen, verloren : np<su>\s[main]
verluidt, vermeldde, vermindert, veronderstelde, verongelukte, verscheen, verschenen, verschijnen, verschijnt, verschilden, verschillen, verschilt : np<su>\s[main]
verschoot, verstreek, verstrijkt, vertel, vertelde, vertelden, vertelt, vertoeft, vertraagden, vertrek, vertrekken, vertrekt : np<su>\s[main]
vertrok, vertrokken, vertrouw, vervalt, vervolgde, vervolgt, verwacht, verwees, verwijs, verwijst, verwijzen, verwisselden : np<su>\s[main]
verwordt, verzandde, verzwak, viel, vielen, vind, vindt, vlamde, vliegen, vloog, vluchtte, vocht : np<su>\s[main]
vochten, voelen, voelt, voer, voetbalt, voldeed, voldoen, volgde, volgen, volgt, volstaat, volstond : np<su>\s[main]
voorkomen, voorkomt, voorkwam, vooropstaat, vooroverviel, voorstelt, voortduurt, vooruitkomen, voorziet, vraagt, vragen, vreesde : np<su>\s[main]
vreesden, vrezen, vriest, vrijde, vroeg, vroegen, vroor, waaide, waaien, waait, waarschuwde, waarschuwt : np<su>\s[main]
waart, wacht, wachten, wachtte, wachtten, wandel, wandelden, wandelen, wankel, ware, waren, was : np<su>\s[main]
wedijverden, weegt, week, weerkeerde, wees, weet, wegen, weggaan, weggaat, wegging, wegtrekken, weigerde : np<su>\s[main]
weken, werd, werk, werken, werkt, werkte, werkten, weten, wijs, wijst, wijzen, wijzigen : np<su>\s[main]
wil, wilde, willen, wilt, winnen, wint, wisselt, wist, wisten, woei, woekerden, won : np<su>\s[main]
wonen, wonnen, woog, woon, woonde, woonden, woont, worstelt, wrijven, zag, zakt, zakte : np<su>\s[main]
zat, zaten, zeg, zegevierde, zegge, zeggen, zegt, zei, zeiden, zetelt, zetten, zeur : np<su>\s[main]
zeurde, zeurt, ziet, zijn, zingen, zingt, zit, zitten, zocht, zoekt, zongen, zonk : np<su>\s[main]
zopen, zorgde, zorgden, zorgt, zucht, zuchtte, zwaaiden, zweeg, zwegen, zwem, zwemmen, zwemt : np<su>\s[main]
zwerven, zwom : np<su>\s[main]
aanduwt, aaneenhing, aanklopt, aankoekt, aankomt, aankwam, aanloopt, aanstaat, aantraden, aardt, aarzel, aarzelde : np<su>\s[sub]
aarzelen, aarzelt, achterblijven, achterstond, activeren, ademt, adviseerde, afbrandde, afkwam, afliep, afsteken, afstraalt : np<su>\s[sub]
aftrad, animeren, anticiperen, antwoord, antwoordde, antwoordt, arbitreert, arriveer, arriveerde, arriveerden, arriveert, arriveren : np<su>\s[sub]
at, bad, beantwoordt, becijfert, bedaart, bedankt, bedankte, bedankten, bedoel, bedraagt, bedragen, bedroeg : np<su>\s[sub]
bedroegen, beeft, beginnen, begint, begon, begonnen, begrijp, behoorde, behoort, behoren, belandde, belandt : np<su>\s[sub]
belde, belden, ben, bent, bepleit, berichtten, berust, berusten, beschik, beschikken, beschikt, besefte : np<su>\s[sub]
beslist, besta, bestaan, bestaat, bestond, bestonden, betaal, betaalt, betrok, beviel, bevriest, beweegt : np<su>\s[sub]
bewoog, bijt, bijten, binnenkomen, binnenkomt, binnenkwam, binnenkwamen, binnenvloeide, blaft, bleef, bleek, blies : np<su>\s[sub]
blijf, blijft, blijkt, blijven, bliksemden, bloeiden, bloeien, bloeit, boeide, boeien, boeit, botert : np<su>\s[sub]
botst, botste, botsten, bouwen, bowlde, braad, bracht, brandde, brandt, breekt, brulden, bulderde : np<su>\s[sub]
chat, cirkelt, constateerde, constateert, contrasteerden, daalde, daalt, dacht, dachten, dalen, danste, dateerde : np<su>\s[sub]
dateert, dateren, debuteerde, deden, deed, deelnam, deelneemt, deelnemen, degradeert, demonstreerde, denk, denken : np<su>\s[sub]
denkt, deugt, dichtslibde, dicteert, diende, dient, discussieren, doe, doelde, doen, doet, doken : np<su>\s[sub]
dokteren, dondert, dongen, doodgaan, doorgaan, doorgaat, doorging, doorslaat, dorsten, doubleerde, download, draaide : np<su>\s[sub]
draait, dreigt, drentelden, dringt, drong, dronk, druk, drukte, dunkt, duren, durft, duurde : np<su>\s[sub]
duurt, dwepen, echode, echoot, eet, eindigde, eindigen, eindigt, emigreren, explodeerde, faalde, faalden : np<su>\s[sub]
faalt, fiets, fietsen, fietst, fietste, fietsten, filmde, filosofeert, finishte, flikkerde, flippen, fluister : np<su>\s[sub]
fluisterde, fluistert, fossiliseert, fotograferen, frappeerden, functioneerden, functioneert, functioneren, ga, gaan, gaat, gebeurde : np<su>\s[sub]
gebeuren, gebeurt, gelden, geldt, geloof, geloofde, genas, geniet, geschiedde, geschiede, geschiedt, getuigde : np<su>\s[sub]
giet, gilde, ging, gingen, gleed, glijdt, glimlachen, glimlacht, glinsteren, glipte, gnuift, gold : np<su>\s[sub]
golfde, gonst, gooide, greep, grenst, grijpt, groeide, groeiden, groeien, groeit, groet, had : np<su>\s[sub]
hadden, handelden, handelen, handelt, hangen, hangt, heb, hebben, heeft, heersen, heerst, heersten : np<su>\s[sub]
heet, helpen, helpt, herhaalde, herinnert, herstart, herstelden, hertrouwde, hielp, hijgde, hijgt, hing : np<su>\s[sub]
hoefde, hoeft, holde, hoop, hoorde, hoort, horen, hou, houd, houden, houdt, huivert : np<su>\s[sub]
huwde, ijvert, ijzelt, imponeert, improviseren, ingreep, inslape, instelt, instoppen, integreren, is, jeuken : np<su>\s[sub]
joegen, juichte, kaart, kalmeert, kampen, kampt, kampte, kan, kapseisde, keek, keerde, keken : np<su>\s[sub]
kiest, kijk, kijken, kijkt, klaagde, klaarkomen, klagen, klap, klapte, kleefde, kleven, klierden : np<su>\s[sub]
klik, klikt, klinken, klinkt, klom, klommen, klonk, klopt, klopte, klopten, knalde, knijpt : np<su>\s[sub]
knik, knikt, knikte, knorde, koert, koken, kokkerelt, kom, kome, komen, komt, kon : np<su>\s[sub]
konden, kookte, koopt, koos, kost, koste, kosten, kostte, kraakt, kraakte, krabbelen, kraken : np<su>\s[sub]
kriebelt, krijst, krimpt, kruipt, kunnen, kunt, kwam, kwamen, kwispelde, lachen, lacht, lachte : np<su>\s[sub]
lachten, lag, lagen, lanceert, landde, landden, langskomt, las, leed, leef, leefde, leefden : np<su>\s[sub]
leeft, leek, leent, leert, leest, leidde, leidden, leidt, leste, letten, leunde, leve : np<su>\s[sub]
leven, lezen, liep, liepen, lig, liggen, ligt, lijden, lijdt, lijken, lijkt, loert : np<su>\s[sub]
logeer, logeerde, logeert, logeren, loop, loopt, lopen, loskomt, loskwamen, luidde, luidt, luisterde : np<su>\s[sub]
luisteren, luistert, lukt, lukte, lukten, maakte, maalde, mag, meededen, meedeed, meedoen, meedoet : np<su>\s[sub]
meegaat, meeging, meende, meent, meespeelden, meetellen, meeviel, meewerken, meldde, meldt, mijmert, mikt : np<su>\s[sub]
mislukt, mislukte, mocht, moest, moesten, moet, moeten, mogen, mompelde, mopperen, nadenk, nadenkt : np<su>\s[sub]
naderde, naderen, nadert, naechoot, neerkomt, nestelt, noodzaken, omgaat, omspringen, omvat, onderging, onstond : np<su>\s[sub]
ontaardde, ontaarden, ontbrak, ontbreekt, ontbreken, ontkende, ontkomt, ontploft, ontplofte, ontsnappen, ontsnapte, ontspoort : np<su>\s[sub]
ontspringt, ontstaan, ontstaat, ontstond, ontstonden, ontwaakte, oordele, opdoemde, opduiken, opduikt, opende, openen : np<su>\s[sub]
openging, opereert, opgroeit, ophoud, ophoudt, opkeek, opklimmen, opkomt, oplet, opliepen, oploopen, oploopt : np<su>\s[sub]
oprijzen, oprukte, opstart, opstegen, opstond, optrad, optreden, optreedt, optrok, opvalt, opvielen, overblijft : np<su>\s[sub]
overeenkomen, overeenkomt, overgingen, overkwam, overleden, overleed, overlijdt, overstroomden, overtuigde, overwon, overwoog, passeerde : np<su>\s[sub]
passen, past, paste, pasten, patrouilleert, pauzeert, piekert, piest, pingpong, plaatshad, plaatsvinden, plaatsvindt : np<su>\s[sub]
plaatsvond, plaatsvonden, pleit, pleiten, pleitte, pleitten, plenst, praat, praatte, praatten, praten, preludeert : np<su>\s[sub]
print, promoveerde, promoveert, pronken, protesteerde, protesteerden, protesteert, puilden, raadde, raakte, raasde, raken : np<su>\s[sub]
reageerde, reageert, reageren, rebelleert, redde, reden, redeneert, redoubleerde, reed, rees, regeerde, regende : np<su>\s[sub]
regent, reikt, reikte, reis, reisde, reist, reken, rekende, rekenen, rekent, rende, renden : np<su>\s[sub]
rennen, rept, repte, reset, ressorteert, ressorteren, resteert, resulteerde, riep, riepen, rij, rijd : np<su>\s[sub]
rijden, rijdt, rijpt, rijst, rimpelde, roept, roest, rolde, rolt, rondliepen, rondloopen, rondlopen : np<su>\s[sub]
rondvoeren, roofden, rookt, rookte, rouwt, ruischte, ruischten, rust, salueerde, samengaan, samengaat, samenhangt : np<su>\s[sub]
samenleefde, samenvalt, samenwerken, samenwonen, schaatst, scharrelden, scharrelt, schat, scheen, scheert, schelde, scheurt : np<su>\s[sub]
schijnt, schilderde, schildert, schitterde, schitterden, schittert, schommelde, schoof, schoot, schort, schoten, schreeuw : np<su>\s[sub]
schreeuwde, schreeuwen, schreven, schrijf, schrijft, schrijven, schrok, schrokken, schrydt, schudde, schudt, schuilen : np<su>\s[sub]
schuilgaat, scoorde, scoren, sla, slaagde, slaagden, slaagt, slaap, slaapt, slaat, slagen, slapen : np<su>\s[sub]
slenterde, sliep, sliepen, sloeg, sloot, smeek, smelt, sneerde, sneeuwde, sneeuwt, snelden, sneuvelde : np<su>\s[sub]
sneuvelden, sneuvelt, snijdt, solliciteerde, speelde, speelden, speelt, spelen, spelt, spoelen, spoelt, spookt : np<su>\s[sub]
sprak, spraken, spreekt, spreken, springen, sprong, sta, staakt, staan, staat, stagneert, staken : np<su>\s[sub]
stamelt, stammen, stapt, stapte, stapten, start, starten, startte, steeg, steekt, steelt, steken : np<su>\s[sub]
stelde, stelen, stelt, stemden, stemmen, stemt, sterft, sterven, stierf, stierven, stijgen, stijgt : np<su>\s[sub]
stinken, stinkt, stommelt, stond, stonden, stoorden, stop, stopt, stopte, stortte, stotterde, straalt : np<su>\s[sub]
strandde, strandt, streed, streefde, streeft, strijd, strijden, strijdt, strookte, stroomen, stroomt, struikelt : np<su>\s[sub]
studeerde, studeren, stuitte, stuurde, surft, synchroniseert, tegenvalt, tegenvielen, tekende, tekenen, ten, tenondergaat : np<su>\s[sub]
terugdeinzen, terugkeerden, terugkeert, terugkeren, terugkomt, terugliep, terugliepen, terugmoet, terugvoert, terugwandelde, thuisblijft, thuiskwamen : np<su>\s[sub]
tikte, tobt, tocht, toegaf, toegingen, toegroeien, toekomen, toeleefde, toeneemt, toenemen, toeslaat, toestak : np<su>\s[sub]
trad, trakteerde, trapte, treedt, trekt, treurt, trof, trok, trokken, trouwde, trouwden, tussenkomt : np<su>\s[sub]
tuurde, tuurden, twijfel, typ, typt, uitbrak, uitgaan, uitgaat, uitging, uitkan, uitkomen, uitkomt : np<su>\s[sub]
uitkwam, uitloopt, uitmondde, uitrust, uitsterft, uitviel, uitweek, vaar, vaart, val, vallen, valt : np<su>\s[sub]
varieert, varieren, vecht, vechten, veerde, veranderde, veranderen, verandert, verbeterde, verbetert, verbind, verbleef : np<su>\s[sub]
verbleven, verblijft, verblijven, verdiende, verdienden, verdienen, verdient, verdronken, verdween, verdwenen, verdwijnen, verdwijnt : np<su>\s[sub]
verergert, verflauwde, vergaat, vergaderde, vergaderen, vergadert, verging, verhuisde, verhuisden, verkeerden, verkeeren, verkeert : np<su>\s[sub]
verkeren, verklaarde, verkocht, verkoelt, verkoopt, verlangt, verliep, verliest, verloopt, verloor, verlopen, verloren : np<su>\s[sub]
verluidt, vermeldde, vermindert, veronderstelde, verongelukte, verscheen, verschenen, verschijnen, verschijnt, verschilden, verschillen, verschilt : np<su>\s[sub]
verschoot, verstreek, verstrijkt, vertel, vertelde, vertelden, vertelt, vertoeft, vertraagden, vertrek, vertrekken, vertrekt : np<su>\s[sub]
vertrok, vertrokken, vertrouw, vervalt, vervolgde, vervolgt, verwacht, verwees, verwijs, verwijst, verwijzen, verwisselden : np<su>\s[sub]
verwordt, verzandde, verzwak, viel, vielen, vind, vindt, vlamde, vliegen, vloog, vluchtte, vocht : np<su>\s[sub]
vochten, voelen, voelt, voer, voetbalt, voldeed, voldoen, volgde, volgen, volgt, volstaat, volstond : np<su>\s[sub]
voorkomen, voorkomt, voorkwam, vooropstaat, vooroverviel, voorstelt, voortduurt, vooruitkomen, voorziet, vraagt, vragen, vreesde : np<su>\s[sub]
vreesden, vrezen, vriest, vrijde, vroeg, vroegen, vroor, waaide, waaien, waait, waarschuwde, waarschuwt : np<su>\s[sub]
waart, wacht, wachten, wachtte, wachtten, wandel, wandelden, wandelen, wankel, ware, waren, was : np<su>\s[sub]
wedijverden, weegt, week, weerkeerde, wees, weet, wegen, weggaan, weggaat, wegging, wegtrekken, weigerde : np<su>\s[sub]
weken, werd, werk, werken, werkt, werkte, werkten, weten, wijs, wijst, wijzen, wijzigen : np<su>\s[sub]
wil, wilde, willen, wilt, winnen, wint, wisselt, wist, wisten, woei, woekerden, won : np<su>\s[sub]
wonen, wonnen, woog, woon, woonde, woonden, woont, worstelt, wrijven, zag, zakt, zakte : np<su>\s[sub]
zat, zaten, zeg, zegevierde, zegge, zeggen, zegt, zei, zeiden, zetelt, zetten, zeur : np<su>\s[sub]
zeurde, zeurt, ziet, zijn, zingen, zingt, zit, zitten, zocht, zoekt, zongen, zonk : np<su>\s[sub]
zopen, zorgde, zorgden, zorgt, zucht, zuchtte, zwaaiden, zweeg, zwegen, zwem, zwemmen, zwemt : np<su>\s[sub]
zwerven, zwom : np<su>\s[sub]
achter, benedendeks, bij, daarbij, daarheen, daarin, daarna, daarop, daartoe, daarvan, daarvoor, erdoor : pp
ernaast, erover, ervan, ervoor, hieromheen, hierop, hierover, hiertoe, hiervan, hiervoor, in, met : pp
na, op, over, tengevolge, tevoren, uit, van, vlakbij, voor, waarvan, wat : pp
als, indien, zoals : pp/adv<body>
met, tot, van, voor : pp/adv<pobj>
van, voor : pp/cp<pobj>
als, behalve, hoewel, in, maar, namelijk, te, tenzij, zoals : pp/np<body>
aan, aangaande, achter, ad, alias, als, anno, beneden, benoorden, bij, binnen, boven : pp/np<pobj>
bovenaan, bovenop, buiten, de, dicht, door, gedurende, in, ingevolge, inzake, kortweg, langs : pp/np<pobj>
met, na, naar, naast, nabij, namens, om, omstreeks, omtrent, onder, onderaan, onderop : pp/np<pobj>
op, over, per, plus, richting, rond, rondom, sinds, te, tegen, tegenover, ten : pp/np<pobj>
tengevolge, ter, tijdens, tot, tusschen, tussen, uit, van, vanaf, vanuit, via, vol : pp/np<pobj>
voor, wegens : pp/np<pobj>
met : pp/pp<pobj>
over, tot, van : pp/vp[inf]<pobj>
voor : pp/vp[pt]<body>
aankondigde, aanvaarden, acht, afbeeldt, beschouw, beschouwde, beschouwden, beschouwen, beschouwt, beschreef, brachten, erkennen : pp<pred>\(np<obj>\(np<su>\s[sub]))
ervaren, gebruiken, gebruikt, gebruikte, had, hadden, hebben, hebt, heeft, hield, houd, houdt : pp<pred>\(np<obj>\(np<su>\s[sub]))
kende, kiest, kreeg, krijgt, nam, noemde, omschrijft, speelde, stak, steek, stelde, trok : pp<pred>\(np<obj>\(np<su>\s[sub]))
verslijt, zien, ziet : pp<pred>\(np<obj>\(np<su>\s[sub]))
aankondigde, aanvaarden, acht, afbeeldt, beschouw, beschouwde, beschouwden, beschouwen, beschouwt, beschreef, brachten, erkennen : pp<pred>\(np<obj>\(s[sub]^np<su>))
ervaren, gebruiken, gebruikt, gebruikte, had, hadden, hebben, hebt, heeft, hield, houd, houdt : pp<pred>\(np<obj>\(s[sub]^np<su>))
kende, kiest, kreeg, krijgt, nam, noemde, omschrijft, speelde, stak, steek, stelde, trok : pp<pred>\(np<obj>\(s[sub]^np<su>))
verslijt, zien, ziet : pp<pred>\(np<obj>\(s[sub]^np<su>))
afficheren, behandelen, beschouwen, brengen, ervaren, gebruiken, hebben, houden, kennen, maken, steken : pp<pred>\(np<obj>\vp[inf])
bestempeld, gehad, gekregen, gesteld, gestoken : pp<pred>\(np<obj>\vp[pt])
gedraagt, voelde : pp<pred>\(np<refl>\(np<su>\s[sub]))
gedraagt, voelde : pp<pred>\(np<refl>\(s[sub]^np<su>))
aankondigde, aanvaarden, acht, afbeeldt, beschouw, beschouwde, beschouwden, beschouwen, beschouwt, beschreef, brachten, erkennen : pp<pred>\(np<su>\(s[sub]^np<obj>))
ervaren, gebruiken, gebruikt, gebruikte, had, hadden, hebben, hebt, heeft, hield, houd, houdt : pp<pred>\(np<su>\(s[sub]^np<obj>))
kende, kiest, kreeg, krijgt, nam, noemde, omschrijft, speelde, stak, steek, stelde, trok : pp<pred>\(np<su>\(s[sub]^np<obj>))
verslijt, zien, ziet : pp<pred>\(np<su>\(s[sub]^np<obj>))
ben, blijft, diende, dienden, dient, eindigde, fungeerde, fungeert, fungeren, gaf, gelden, geldt : pp<pred>\(np<su>\s[sub])
ging, gingen, had, heeft, is, klinkt, klonk, komen, komt, kwam, kwamen, lag : pp<pred>\(np<su>\s[sub])
loop, optrad, optreedt, raakten, schijnt, sloegen, springt, staan, trad, treden, verkeerde, viel : pp<pred>\(np<su>\s[sub])
vielen, vlogen, waren, was, wilden, willen, zijn, zijt, zit : pp<pred>\(np<su>\s[sub])
ben, blijft, diende, dienden, dient, eindigde, fungeerde, fungeert, fungeren, gaf, gelden, geldt : pp<pred>\(s[sub]^np<su>)
ging, gingen, had, heeft, is, klinkt, klonk, komen, komt, kwam, kwamen, lag : pp<pred>\(s[sub]^np<su>)
loop, optrad, optreedt, raakten, schijnt, sloegen, springt, staan, trad, treden, verkeerde, viel : pp<pred>\(s[sub]^np<su>)
vielen, vlogen, waren, was, wilden, willen, zijn, zijt, zit : pp<pred>\(s[sub]^np<su>)
kwam : pp<pred>\(s[sub]^vp[inf]<su>)
is : pp<pred>\(s[sub]^vp[te]<su>)
kwam : pp<pred>\(vp[inf]<su>\s[sub])
gebruiken : pp<pred>\(vp[inf]^np<obj>)
is : pp<pred>\(vp[te]<su>\s[sub])
dienen, gaan, komen, krijgen, moeten, nomineren, optreden, staan, stellen, treden, zijn : pp<pred>\vp[inf]
aangemerkt, aangewezen, afgewezen, behandeld, beschouwd, bestempeld, ervaren, gebracht, gebruikt, geinterpreteerd, genomen, gespeeld : pp<pred>\vp[pass]
gesteld, gestoken, gezien, versleten : pp<pred>\vp[pass]
gegaan, geraakt, geslagen, gesukkeld, getreden, gevallen, geweest : pp<pred>\vp[pt]
aan, aankomen, aanleunen, aanzien, achter, achterna, achterwege, adem, af, afweten, als, bekend : prt
beschikbaar, beslag, besloten, beter, betrekking, bezig, bij, bijeen, bijster, binnen, blank, blijk : prt
blijken, boek, borg, boven, braak, brood, buiten, cadeau, de, deel, dicht, dienst : prt
dood, door, doorschemeren, duidelijk, dwars, een, er, erg, eruit, eten, flauw, fout : prt
gaan, gebruik, gedaan, gehoor, gelegen, gelijk, gemeen, genoeg, genoopt, gereed, geroepen, gerust : prt
gestalte, gestand, gevangen, gevolg, geweest, geweld, gezegd, goed, groot, hand, hard, hebben : prt
heel, heen, het, horen, in, ineen, je, kandidaat, kapot, kenbaar, kennis, kijken : prt
klaar, koers, komen, korte, kwalijk, langs, lastig, leeg, les, lief, los, luister : prt
makkelijk, me, mede, mee, meester, merken, met, mis, na, naam, naar, naast : prt
neer, nieuw, nodig, om, omver, onbetuigd, onder, ondergedoken, onderuit, ontgaan, ontkend, op : prt
opaan, opdracht, open, over, overeen, overeind, overhoop, paal, partij, plaats, poolshoogte, prijs : prt
raak, raden, rond, samen, schuil, schuldig, spitsroeden, stelling, stil, stop, stuk, te : prt
tegemoet, tegen, tekeer, tekort, teleur, teloor, ten, teniet, tenlaste, tenonder, tentoon, ter : prt
terecht, terug, terwille, teweeg, teweer, thuis, toe, tot, tussen, tv, uit, uiteen : prt
uitkomst, vallen, van, vandaan, vandoor, vast, veilig, verder, verstaan, verstek, verzeild, vinden : prt
vol, volgen, voor, voorbij, voorop, voorspellen, voort, vooruit, vorm, vrij, vrijaf, waar : prt
wachten, wat, wederop, weer, weg, welgevallen, welkom, weten, ze, zien, zitten, zitting : prt
zoiets : prt
te : prt/adv$<vc>
aan, buiten, in, met, onder, op, tot, uit, voor : prt/np<pobj>
op, te : prt/vp[inf]$<vc>
deden, komen, komt, kwamen, ligt : prt<prt>\(ap[pred]<pred>\(np<iobj>\(np<su>\s[sub])))
deden, komen, komt, kwamen, ligt : prt<prt>\(ap[pred]<pred>\(np<iobj>\(s[sub]^np<su>)))
vind, ziet : prt<prt>\(ap[pred]<pred>\(np<obj>\(np<su>\s[sub])))
vind, ziet : prt<prt>\(ap[pred]<pred>\(np<obj>\(s[sub]^np<su>)))
vind, ziet : prt<prt>\(ap[pred]<pred>\(np<su>\(s[sub]^np<obj>)))
doet, heeft, is, kwam, kwamen, valt, voelde, voer, werd, zag, zien, ziet : prt<prt>\(ap[pred]<pred>\(np<su>\s[sub]))
doet, heeft, is, kwam, kwamen, valt, voelde, voer, werd, zag, zien, ziet : prt<prt>\(ap[pred]<pred>\(s[sub]^np<su>))
komen : prt<prt>\(ap[pred]<pred>\vp[inf])
drong, hangt, lag, staat, vloeit, zat : prt<prt>\(cp<su>\s[sub])
zien : prt<prt>\(np<comp>\vp[inf])
gaat, schoot, staat, viel : prt<prt>\(np<iobj>\(cp<su>\s[sub]))
bevelen, bied, bood, deden, deed, deel, doe, gaat, keer, komen, laat, levert : prt<prt>\(np<iobj>\(np<su>\(s[sub]^np<obj>)))
liet, raadde, riep, schafte, schenken, schenkt, schonk, schotelden, stelde, sturen, stuurt, wens : prt<prt>\(np<iobj>\(np<su>\(s[sub]^np<obj>)))
wijzen, zwaaide : prt<prt>\(np<iobj>\(np<su>\(s[sub]^np<obj>)))
beet, blijft, brak, doet, gaat, geurt, ging, hield, is, komen, komt, liep : prt<prt>\(np<iobj>\(np<su>\s[sub]))
loopt, maakt, riepen, sloeg, staan, staat, viel, was, zijn, zitten : prt<prt>\(np<iobj>\(np<su>\s[sub]))
gaat, schoot, staat, viel : prt<prt>\(np<iobj>\(s[sub]^cp<su>))
beet, blijft, brak, doet, gaat, geurt, ging, hield, is, komen, komt, liep : prt<prt>\(np<iobj>\(s[sub]^np<su>))
loopt, maakt, riepen, sloeg, staan, staat, viel, was, zijn, zitten : prt<prt>\(np<iobj>\(s[sub]^np<su>))
bieden, doen, geven, komen, staan, zien : prt<prt>\(np<iobj>\vp[inf])
gelegd, gemaakt, gesteld : prt<prt>\(np<iobj>\vp[pass])
gegeven : prt<prt>\(np<iobj>\vp[pt])
bevelen, bied, bood, deden, deed, deel, doe, gaat, keer, komen, laat, levert : prt<prt>\(np<obj>\(np<iobj>\(np<su>\s[sub])))
liet, raadde, riep, schafte, schenken, schenkt, schonk, schotelden, stelde, sturen, stuurt, wens : prt<prt>\(np<obj>\(np<iobj>\(np<su>\s[sub])))
wijzen, zwaaide : prt<prt>\(np<obj>\(np<iobj>\(np<su>\s[sub])))
bevelen, bied, bood, deden, deed, deel, doe, gaat, keer, komen, laat, levert : prt<prt>\(np<obj>\(np<iobj>\(s[sub]^np<su>)))
liet, raadde, riep, schafte, schenken, schenkt, schonk, schotelden, stelde, sturen, stuurt, wens : prt<prt>\(np<obj>\(np<iobj>\(s[sub]^np<su>)))
wijzen, zwaaide : prt<prt>\(np<obj>\(np<iobj>\(s[sub]^np<su>)))
bieden, brengen, geven, gooien, keren : prt<prt>\(np<obj>\(np<iobj>\vp[inf]))
gehouden : prt<prt>\(np<obj>\(np<iobj>\vp[pt]))
haalt, hield, laten, likken, trekt, vecht, wreef : prt<prt>\(np<obj>\(np<refl>\(np<su>\s[sub])))
haalt, hield, laten, likken, trekt, vecht, wreef : prt<prt>\(np<obj>\(np<refl>\(s[sub]^np<su>)))
houden : prt<prt>\(np<obj>\(np<refl>\vp[inf]))
aap, aten, bel, belde, bereiden, bereidt, berekenen, betaal, bevelen, bieden, bond, bood : prt<prt>\(np<obj>\(np<su>\s[sub]))
bootste, borg, bouwde, bracht, brachten, breidde, breidt, breng, brengen, brengt, deed, deelde : prt<prt>\(np<obj>\(np<su>\s[sub]))
diende, doe, doet, draaide, draait, dragen, droeg, druk, drukken, dwing, eiste, gaf : prt<prt>\(np<obj>\(np<su>\s[sub]))
gaven, geeft, geven, ging, gooide, gooiden, gooit, grepen, haalde, haalt, had, hadden : prt<prt>\(np<obj>\(np<su>\s[sub]))
heb, hebben, hebt, heeft, heet, hield, hielden, hieven, hoorde, houden, houdt, is : prt<prt>\(np<obj>\(np<su>\s[sub]))
jaagt, juichen, juicht, keek, keken, keurde, keurden, kijken, kijkt, kleedt, kleurt, kom : prt<prt>\(np<obj>\(np<su>\s[sub]))
komen, konden, kondig, kondigde, koop, kopte, kreeg, krijg, krijgen, krijgt, kunnen, kwam : prt<prt>\(np<obj>\(np<su>\s[sub]))
kwamen, laat, las, laten, legde, legden, leggen, legt, leidde, leiden, leverde, leverden : prt<prt>\(np<obj>\(np<su>\s[sub]))
levert, lichtte, liep, liepen, liet, lieten, loopt, los, lossen, lost, maak, maakt : prt<prt>\(np<obj>\(np<su>\s[sub]))
maakte, maakten, maken, nam, namen, neem, neemt, nemen, nodig, nodigde, nodigt, overlaat : prt<prt>\(np<obj>\(np<su>\s[sub]))
paalt, pakte, pikten, plan, put, raadde, reed, richtte, richtten, riep, roepen, roept : prt<prt>\(np<obj>\(np<su>\s[sub]))
schakel, schakelden, schakelt, schatert, schermt, schold, schoon, schoont, schoot, schrijf, schrikte, schuift : prt<prt>\(np<obj>\(np<su>\s[sub]))
sla, slaat, sloeg, sloot, slorpt, sluit, sneed, speelde, speelt, sprak, spraken, spreek : prt<prt>\(np<obj>\(np<su>\s[sub]))
spreekt, spreidt, spreken, staan, staat, stak, stampte, start, steekt, stelde, stelden, stellen : prt<prt>\(np<obj>\(np<su>\s[sub]))
stelt, stomen, stond, stopte, streeft, strekt, strekte, stuurde, stuurt, tel, tilde, tref : prt<prt>\(np<obj>\(np<su>\s[sub]))
treft, troffen, trok, vat, verklaar, viel, vindt, ving, vingen, voeg, voegden, voegt : prt<prt>\(np<obj>\(np<su>\s[sub]))
voer, voerde, voerden, voert, volgde, volgen, volgt, vond, vreet, was, wees, weet : prt<prt>\(np<obj>\(np<su>\s[sub]))
werkte, werpt, wijst, wijzen, wil, woonde, woonden, woont, wurmde, zagen, zeg, zenden : prt<prt>\(np<obj>\(np<su>\s[sub]))
zet, zette, zetten, zie, zijn, zond : prt<prt>\(np<obj>\(np<su>\s[sub]))
aap, aten, bel, belde, bereiden, bereidt, berekenen, betaal, bevelen, bieden, bond, bood : prt<prt>\(np<obj>\(s[sub]^np<su>))
bootste, borg, bouwde, bracht, brachten, breidde, breidt, breng, brengen, brengt, deed, deelde : prt<prt>\(np<obj>\(s[sub]^np<su>))
diende, doe, doet, draaide, draait, dragen, droeg, druk, drukken, dwing, eiste, gaf : prt<prt>\(np<obj>\(s[sub]^np<su>))
gaven, geeft, geven, ging, gooide, gooiden, gooit, grepen, haalde, haalt, had, hadden : prt<prt>\(np<obj>\(s[sub]^np<su>))
heb, hebben, hebt, heeft, heet, hield, hielden, hieven, hoorde, houden, houdt, is : prt<prt>\(np<obj>\(s[sub]^np<su>))
jaagt, juichen, juicht, keek, keken, keurde, keurden, kijken, kijkt, kleedt, kleurt, kom : prt<prt>\(np<obj>\(s[sub]^np<su>))
komen, konden, kondig, kondigde, koop, kopte, kreeg, krijg, krijgen, krijgt, kunnen, kwam : prt<prt>\(np<obj>\(s[sub]^np<su>))
kwamen, laat, las, laten, legde, legden, leggen, legt, leidde, leiden, leverde, leverden : prt<prt>\(np<obj>\(s[sub]^np<su>))
levert, lichtte, liep, liepen, liet, lieten, loopt, los, lossen, lost, maak, maakt : prt<prt>\(np<obj>\(s[sub]^np<su>))
maakte, maakten, maken, nam, namen, neem, neemt, nemen, nodig, nodigde, nodigt, overlaat : prt<prt>\(np<obj>\(s[sub]^np<su>))
paalt, pakte, pikten, plan, put, raadde, reed, richtte, richtten, riep, roepen, roept : prt<prt>\(np<obj>\(s[sub]^np<su>))
schakel, schakelden, schakelt, schatert, schermt, schold, schoon, schoont, schoot, schrijf, schrikte, schuift : prt<prt>\(np<obj>\(s[sub]^np<su>))
sla, slaat, sloeg, sloot, slorpt, sluit, sneed, speelde, speelt, sprak, spraken, spreek : prt<prt>\(np<obj>\(s[sub]^np<su>))
spreekt, spreidt, spreken, staan, staat, stak, stampte, start, steekt, stelde, stelden, stellen : prt<prt>\(np<obj>\(s[sub]^np<su>))
stelt, stomen, stond, stopte, streeft, strekt, strekte, stuurde, stuurt, tel, tilde, tref : prt<prt>\(np<obj>\(s[sub]^np<su>))
treft, troffen, trok, vat, verklaar, viel, vindt, ving, vingen, voeg, voegden, voegt : prt<prt>\(np<obj>\(s[sub]^np<su>))
voer, voerde, voerden, voert, volgde, volgen, volgt, vond, vreet, was, wees, weet : prt<prt>\(np<obj>\(s[sub]^np<su>))
werkte, werpt, wijst, wijzen, wil, woonde, woonden, woont, wurmde, zagen, zeg, zenden : prt<prt>\(np<obj>\(s[sub]^np<su>))
zet, zette, zetten, zie, zijn, zond : prt<prt>\(np<obj>\(s[sub]^np<su>))
bellen, bereiden, bouwen, breiden, breken, brengen, delen, denken, dienen, doen, dragen, dringen : prt<prt>\(np<obj>\vp[inf])
drukken, duiden, eten, fleuren, frissen, gaan, geven, graven, grijpen, hakken, halen, hebben : prt<prt>\(np<obj>\vp[inf])
houden, jagen, kaarten, kalefateren, keren, keuren, kleden, klikken, knallen, knappen, knopen, komen : prt<prt>\(np<obj>\vp[inf])
krijgen, kunnen, laten, leggen, leren, leveren, lezen, lossen, maken, merken, nemen, nodigen : prt<prt>\(np<obj>\vp[inf])
oefenen, pakken, passen, reiken, richten, roepen, ronden, ruimen, schaffen, schakelen, schonen, schreeuwen : prt<prt>\(np<obj>\vp[inf])
schuiven, sluiten, smokkelen, snijden, snuiven, sporen, spreken, staan, stapelen, starten, steken, stellen : prt<prt>\(np<obj>\vp[inf])
stippelen, strooien, sturen, tellen, trekken, vallen, verdienen, vieren, voegen, voeren, vullen, wachten : prt<prt>\(np<obj>\vp[inf])
wekken, werken, werpen, weten, wisselen, wonen, zenden, zetten, zien : prt<prt>\(np<obj>\vp[inf])
gedraafd : prt<prt>\(np<obj>\vp[pass])
gebeld, gebracht, gegooid, gehaald, gehad, gehangen, gekomen, gekregen, gemaakt, genomen, geroepen, geschopt : prt<prt>\(np<obj>\vp[pt])
gesteld, gevallen, gezet, verloren : prt<prt>\(np<obj>\vp[pt])
zag : prt<prt>\(np<pred>\(np<su>\s[sub]))
zag : prt<prt>\(np<pred>\(s[sub]^np<su>))
laat : prt<prt>\(np<refl>\(cp<su>\s[sub]))
haalt, hield, laten, likken, trekt, vecht, wreef : prt<prt>\(np<refl>\(np<su>\(s[sub]^np<obj>)))
beet, breidt, deden, doet, drong, drukt, gaat, hield, houden, houdt, kondigen, laat : prt<prt>\(np<refl>\(np<su>\s[sub]))
legt, liet, lieten, lossen, maakte, maken, scheidde, schreven, sloof, sloot, speelde, speelden : prt<prt>\(np<refl>\(np<su>\s[sub]))
speelt, spelen, sprak, stellen, stelt, trekken, voelt, vragen, vroeg, wendde, wendden, wendt : prt<prt>\(np<refl>\(np<su>\s[sub]))
windt, wond, wurmen, zet : prt<prt>\(np<refl>\(np<su>\s[sub]))
laat : prt<prt>\(np<refl>\(s[sub]^cp<su>))
beet, breidt, deden, doet, drong, drukt, gaat, hield, houden, houdt, kondigen, laat : prt<prt>\(np<refl>\(s[sub]^np<su>))
legt, liet, lieten, lossen, maakte, maken, scheidde, schreven, sloof, sloot, speelde, speelden : prt<prt>\(np<refl>\(s[sub]^np<su>))
speelt, spelen, sprak, stellen, stelt, trekken, voelt, vragen, vroeg, wendde, wendden, wendt : prt<prt>\(np<refl>\(s[sub]^np<su>))
windt, wond, wurmen, zet : prt<prt>\(np<refl>\(s[sub]^np<su>))
scheiden, spelen, spreken, stapelen, voelen, wurmen, zonderen : prt<prt>\(np<refl>\vp[inf])
gegaan, gemaakt, gestoken, gewerkt : prt<prt>\(np<refl>\vp[pt])
ziet : prt<prt>\(np<su>\(s[sub]^ap[pred]<pred>))
maakt : prt<prt>\(np<su>\(s[sub]^np<iobj>))
aap, aten, bel, belde, bereiden, bereidt, berekenen, betaal, bevelen, bieden, bond, bood : prt<prt>\(np<su>\(s[sub]^np<obj>))
bootste, borg, bouwde, bracht, brachten, breidde, breidt, breng, brengen, brengt, deed, deelde : prt<prt>\(np<su>\(s[sub]^np<obj>))
diende, doe, doet, draaide, draait, dragen, droeg, druk, drukken, dwing, eiste, gaf : prt<prt>\(np<su>\(s[sub]^np<obj>))
gaven, geeft, geven, ging, gooide, gooiden, gooit, grepen, haalde, haalt, had, hadden : prt<prt>\(np<su>\(s[sub]^np<obj>))
heb, hebben, hebt, heeft, heet, hield, hielden, hieven, hoorde, houden, houdt, is : prt<prt>\(np<su>\(s[sub]^np<obj>))
jaagt, juichen, juicht, keek, keken, keurde, keurden, kijken, kijkt, kleedt, kleurt, kom : prt<prt>\(np<su>\(s[sub]^np<obj>))
komen, konden, kondig, kondigde, koop, kopte, kreeg, krijg, krijgen, krijgt, kunnen, kwam : prt<prt>\(np<su>\(s[sub]^np<obj>))
kwamen, laat, las, laten, legde, legden, leggen, legt, leidde, leiden, leverde, leverden : prt<prt>\(np<su>\(s[sub]^np<obj>))
levert, lichtte, liep, liepen, liet, lieten, loopt, los, lossen, lost, maak, maakt : prt<prt>\(np<su>\(s[sub]^np<obj>))
maakte, maakten, maken, nam, namen, neem, neemt, nemen, nodig, nodigde, nodigt, overlaat : prt<prt>\(np<su>\(s[sub]^np<obj>))
paalt, pakte, pikten, plan, put, raadde, reed, richtte, richtten, riep, roepen, roept : prt<prt>\(np<su>\(s[sub]^np<obj>))
schakel, schakelden, schakelt, schatert, schermt, schold, schoon, schoont, schoot, schrijf, schrikte, schuift : prt<prt>\(np<su>\(s[sub]^np<obj>))
sla, slaat, sloeg, sloot, slorpt, sluit, sneed, speelde, speelt, sprak, spraken, spreek : prt<prt>\(np<su>\(s[sub]^np<obj>))
spreekt, spreidt, spreken, staan, staat, stak, stampte, start, steekt, stelde, stelden, stellen : prt<prt>\(np<su>\(s[sub]^np<obj>))
stelt, stomen, stond, stopte, streeft, strekt, strekte, stuurde, stuurt, tel, tilde, tref : prt<prt>\(np<su>\(s[sub]^np<obj>))
treft, troffen, trok, vat, verklaar, viel, vindt, ving, vingen, voeg, voegden, voegt : prt<prt>\(np<su>\(s[sub]^np<obj>))
voer, voerde, voerden, voert, volgde, volgen, volgt, vond, vreet, was, wees, weet : prt<prt>\(np<su>\(s[sub]^np<obj>))
werkte, werpt, wijst, wijzen, wil, woonde, woonden, woont, wurmde, zagen, zeg, zenden : prt<prt>\(np<su>\(s[sub]^np<obj>))
zet, zette, zetten, zie, zijn, zond : prt<prt>\(np<su>\(s[sub]^np<obj>))
ademde, barsten, barstte, belden, ben, bent, bijsteekt, bleef, bleven, blijft, blijven, blinkt : prt<prt>\(np<su>\s[sub])
bloeit, blonk, bond, boog, bracht, brak, brandde, breekt, breken, deden, deed, deelde : prt<prt>\(np<su>\s[sub])
delen, denk, dikte, doen, doet, dook, draagt, draaide, draaiden, dragen, drijft, dring : prt<prt>\(np<su>\s[sub])
dringen, dringt, droeg, droegen, drong, drongen, druipen, duiken, duikt, durft, flitst, ga : prt<prt>\(np<su>\s[sub])
gaan, gaat, gaf, gaven, ging, gingen, groeide, groette, haalde, haalt, had, hadden : prt<prt>\(np<su>\s[sub])
hangt, heb, hebben, heeft, hing, horen, hou, houden, houdt, inzit, is, kakelt : prt<prt>\(np<su>\s[sub])
kan, keek, keerde, keerden, keert, keken, ketsten, kiest, kijk, kijkt, knalde, kom : prt<prt>\(np<su>\s[sub])
komen, komt, kon, kopte, krabbelden, kreeg, krijg, krijgen, kunnen, kwam, kwamen, laat : prt<prt>\(np<su>\s[sub])
lag, las, laten, leeft, legde, legden, legt, lichtte, liep, liepen, liet, ligt : prt<prt>\(np<su>\s[sub])
log, loopt, lopen, maakt, maakte, maakten, merkte, mocht, mochten, moest, moet, moeten : prt<prt>\(np<su>\s[sub])
nam, namen, neem, neemt, nemen, past, pijp, raakten, reden, reed, rees, reikt : prt<prt>\(np<su>\s[sub])
rent, riep, rijden, roepen, rolden, rukte, schakelt, schiet, schoot, schoten, schuift, slaan : prt<prt>\(np<su>\s[sub])
sloeg, sloop, sloot, slopen, sluipen, sluit, sluiten, sneeuwt, snelden, speelde, speelden, speelt : prt<prt>\(np<su>\s[sub])
spoelde, spreken, springt, sprong, sta, staan, staat, stak, staken, stal, stam, stap : prt<prt>\(np<su>\s[sub])
stapt, stapte, start, stel, stelde, stelt, stemden, stemt, stond, stonden, stortten, studeerde : prt<prt>\(np<su>\s[sub])
tast, trad, traden, treden, treedt, trekken, trok, trokken, vallen, valt, varen, viel : prt<prt>\(np<su>\s[sub])
vielen, vinden, vindt, vliegen, vloog, vluchtte, voegde, voer, voerde, vond, vonden, vuurde : prt<prt>\(np<su>\s[sub])
wacht, wakkerden, wandelden, waren, was, week, weet, weidden, weidt, werk, werkt, werkte : prt<prt>\(np<su>\s[sub])
wil, wilde, wist, woekeren, woog, woont, zag, zakte, zat, zeeg, zet, zette : prt<prt>\(np<su>\s[sub])
zie, ziet, zijn, zit : prt<prt>\(np<su>\s[sub])
stelde, volgt : prt<prt>\(pp<pred>\(np<obj>\(np<su>\s[sub])))
stelde, volgt : prt<prt>\(pp<pred>\(np<obj>\(s[sub]^np<su>)))
stelde, volgt : prt<prt>\(pp<pred>\(np<su>\(s[sub]^np<obj>)))
doen, gaat, kwam, staat, stond, zag, ziet : prt<prt>\(pp<pred>\(np<su>\s[sub]))
doen, gaat, kwam, staat, stond, zag, ziet : prt<prt>\(pp<pred>\(s[sub]^np<su>))
treden : prt<prt>\(pp<pred>\vp[inf])
gekomen : prt<prt>\(pp<pred>\vp[pt])
blazen, hangen : prt<prt>\(prt<prt>\(np<iobj>\vp[inf]))
doen, nemen, zetten : prt<prt>\(prt<prt>\(np<obj>\vp[inf]))
gezet : prt<prt>\(prt<prt>\(vp[pt]^np<iobj>))
steken, zetten : prt<prt>\(prt<prt>\vp[inf])
drong, hangt, lag, staat, vloeit, zat : prt<prt>\(s[sub]^cp<su>)
ademde, barsten, barstte, belden, ben, bent, bijsteekt, bleef, bleven, blijft, blijven, blinkt : prt<prt>\(s[sub]^np<su>)
bloeit, blonk, bond, boog, bracht, brak, brandde, breekt, breken, deden, deed, deelde : prt<prt>\(s[sub]^np<su>)
delen, denk, dikte, doen, doet, dook, draagt, draaide, draaiden, dragen, drijft, dring : prt<prt>\(s[sub]^np<su>)
dringen, dringt, droeg, droegen, drong, drongen, druipen, duiken, duikt, durft, flitst, ga : prt<prt>\(s[sub]^np<su>)
gaan, gaat, gaf, gaven, ging, gingen, groeide, groette, haalde, haalt, had, hadden : prt<prt>\(s[sub]^np<su>)
hangt, heb, hebben, heeft, hing, horen, hou, houden, houdt, inzit, is, kakelt : prt<prt>\(s[sub]^np<su>)
kan, keek, keerde, keerden, keert, keken, ketsten, kiest, kijk, kijkt, knalde, kom : prt<prt>\(s[sub]^np<su>)
komen, komt, kon, kopte, krabbelden, kreeg, krijg, krijgen, kunnen, kwam, kwamen, laat : prt<prt>\(s[sub]^np<su>)
lag, las, laten, leeft, legde, legden, legt, lichtte, liep, liepen, liet, ligt : prt<prt>\(s[sub]^np<su>)
log, loopt, lopen, maakt, maakte, maakten, merkte, mocht, mochten, moest, moet, moeten : prt<prt>\(s[sub]^np<su>)
nam, namen, neem, neemt, nemen, past, pijp, raakten, reden, reed, rees, reikt : prt<prt>\(s[sub]^np<su>)
rent, riep, rijden, roepen, rolden, rukte, schakelt, schiet, schoot, schoten, schuift, slaan : prt<prt>\(s[sub]^np<su>)
sloeg, sloop, sloot, slopen, sluipen, sluit, sluiten, sneeuwt, snelden, speelde, speelden, speelt : prt<prt>\(s[sub]^np<su>)
spoelde, spreken, springt, sprong, sta, staan, staat, stak, staken, stal, stam, stap : prt<prt>\(s[sub]^np<su>)
stapt, stapte, start, stel, stelde, stelt, stemden, stemt, stond, stonden, stortten, studeerde : prt<prt>\(s[sub]^np<su>)
tast, trad, traden, treden, treedt, trekken, trok, trokken, vallen, valt, varen, viel : prt<prt>\(s[sub]^np<su>)
vielen, vinden, vindt, vliegen, vloog, vluchtte, voegde, voer, voerde, vond, vonden, vuurde : prt<prt>\(s[sub]^np<su>)
wacht, wakkerden, wandelden, waren, was, week, weet, weidden, weidt, werk, werkt, werkte : prt<prt>\(s[sub]^np<su>)
wil, wilde, wist, woekeren, woog, woont, zag, zakte, zat, zeeg, zet, zette : prt<prt>\(s[sub]^np<su>)
zie, ziet, zijn, zit : prt<prt>\(s[sub]^np<su>)
staat : prt<prt>\(s[sub]^vp[inf]<su>)
staat : prt<prt>\(vp[inf]<su>\s[sub])
zien : prt<prt>\(vp[inf]^ap[pred]<pred>)
draaien, geven : prt<prt>\(vp[inf]^np<obj>)
gelegd : prt<prt>\(vp[pass]^np<iobj>)
gekomen : prt<prt>\(vp[pt]^cp<comp>)
ingeblazen : prt<prt>\(vp[pt]^np<iobj>)
gegeven, gehad, gelaten, gemaakt, gesteld, gezet : prt<prt>\(vp[pt]^np<obj>)
zetten : prt<prt>\(vp[te]$<vc>\(np<iobj>\vp[inf]))
moeten : prt<prt>\n
ademen, bellen, bieden, breken, brengen, denken, dienen, doen, dringen, gaan, geven, grijpen : prt<prt>\vp[inf]
groeien, halen, hangen, hebben, houden, kennen, keren, kijken, knijpen, komen, krijgen, kunnen : prt<prt>\vp[inf]
kwijnen, leggen, lekken, letten, lezen, liggen, loggen, loopen, lopen, maken, merken, nemen : prt<prt>\vp[inf]
raden, raken, ruimen, rusten, schakelen, schieten, schrijven, slenteren, sluiten, springen, staan, starten : prt<prt>\vp[inf]
stellen, stemmen, stormen, treden, vallen, verliezen, verstaan, verstane, vinden, voegen, voeren, waaien : prt<prt>\vp[inf]
wachten, wassen, werken, weten, wijken, wijzen, zenden, zien, zijn, zinken : prt<prt>\vp[inf]
aangedaan, gebeld, gebracht, gedaan, gegeven, gegooid, gehaald, gehouden, gelaten, gelegd, geleid, gelokt : prt<prt>\vp[pass]
gemaakt, genomen, geschoeid, geslagen, geslingerd, gespoeld, gesteld, gestuurd, gevallen, gevoeld, gezet, gezeten : prt<prt>\vp[pass]
gezien, overgelaten : prt<prt>\vp[pass]
gebeurd, gebleven, gedacht, gedwaald, gegaan, gegeven, gegooid, gehad, gehangen, gekomen, gekozen, gekregen : prt<prt>\vp[pt]
gelegen, gelopen, gemaakt, genomen, geraakt, gereden, gerend, gespeeld, gestaan, getreden, gevallen, gezet : prt<prt>\vp[pt]
gezeten, ingezeten : prt<prt>\vp[pt]
die : rel/(adv^np)<wh>
wien : rel/(s[sub]^np)<wh>
waar, waaronder, waarvan : rel/adv<wh>
waarbij, waarin, waaromheen, waaronder, waarvan : rel/np<wh>
aan, alwaar, die, door, op, ten, tengevolge, van, vanwaar, voor, waaraan, waarachter : rel/s[sub]<wh>
waarbij, waarbinnen, waardoor, waarheen, waarin, waarmede, waarmee, waarna, waarnaar, waarom, waaromheen, waaromtrent : rel/s[sub]<wh>
waaronder, waarop, waarover, waartegen, waartoe, waaruit, waarvan, waarvoor, wat : rel/s[sub]<wh>
aanduwt, aaneenhing, aanklopt, aankoekt, aankomt, aankwam, aanloopt, aanstaat, aantraden, aardt, aarzel, aarzelde : s[imp]
aarzelen, aarzelt, achterblijven, achterstond, activeren, ademt, adviseerde, afbrandde, afkwam, afliep, afsteken, afstraalt : s[imp]
aftrad, animeren, anticiperen, antwoord, antwoordde, antwoordt, arbitreert, arriveer, arriveerde, arriveerden, arriveert, arriveren : s[imp]
at, bad, beantwoordt, becijfert, bedaart, bedankt, bedankte, bedankten, bedenk, bedoel, bedraagt, bedragen : s[imp]
bedroeg, bedroegen, beeft, beginnen, begint, begon, begonnen, begrijp, behoorde, behoort, behoren, belandde : s[imp]
belandt, belde, belden, ben, bent, bepleit, berichtten, berust, berusten, beschik, beschikken, beschikt : s[imp]
besefte, beslist, besta, bestaan, bestaat, bestond, bestonden, betaal, betaalt, betrok, beviel, bevriest : s[imp]
beweegt, bewoog, bijkomt, bijt, bijten, binnenkomen, binnenkomt, binnenkwam, binnenkwamen, binnenvloeide, blaft, bleef : s[imp]
bleek, blies, blijf, blijft, blijkt, blijven, bliksemden, bloeiden, bloeien, bloeit, boeide, boeien : s[imp]
boeit, botert, botst, botste, botsten, bouwen, bowlde, braad, bracht, brandde, brandt, breekt : s[imp]
brulden, bulderde, chat, cirkelt, constateerde, constateert, contrasteerden, daalde, daalt, dacht, dachten, dalen : s[imp]
danste, dateerde, dateert, dateren, debuteerde, deden, deed, deelnam, deelneemt, deelnemen, degradeert, demonstreerde : s[imp]
denk, denken, denkt, deugt, dichtslibde, dicteert, diende, dient, discussieren, doe, doelde, doen : s[imp]
doet, doken, dokteren, dondert, dongen, doodgaan, doorgaan, doorgaat, doorging, doorslaat, dorsten, doubleerde : s[imp]
download, draaide, draait, dreigt, drentelden, dringt, drong, dronk, druk, drukte, dubbelklik, dunkt : s[imp]
duren, durft, duurde, duurt, dwepen, echode, echoot, eet, eindigde, eindigen, eindigt, emigreren : s[imp]
explodeerde, faalde, faalden, faalt, fiets, fietsen, fietst, fietste, fietsten, filmde, filosofeert, finishte : s[imp]
flikkerde, flippen, fluister, fluisterde, fluistert, fossiliseert, fotograferen, frappeerden, functioneerden, functioneert, functioneren, ga : s[imp]
gaan, gaat, gebeurde, gebeuren, gebeurt, geef, geeft, gelden, geldt, geloof, geloofde, genas : s[imp]
geniet, geschiedde, geschiede, geschiedt, getuigde, giet, gilde, ging, gingen, gleed, glijdt, glimlachen : s[imp]
glimlacht, glinsteren, glipte, gnuift, gold, golfde, gonst, gooide, greep, grenst, grijnst, grijpt : s[imp]
groeide, groeiden, groeien, groeit, groet, had, hadden, handelden, handelen, handelt, hangen, hangt : s[imp]
heb, hebben, heeft, heersen, heerst, heersten, heet, helpen, helpt, herhaalde, herinnert, herstart : s[imp]
herstelden, hertrouwde, hielp, hijgde, hijgt, hing, hoefde, hoeft, holde, hoop, hoorde, hoort : s[imp]
hopen, horen, hou, houd, houden, houdt, huivert, huwde, ijvert, ijzelt, imponeert, improviseren : s[imp]
ingreep, inslape, instelt, instoppen, integreren, is, jeuken, joegen, juichte, kaart, kalmeert, kampen : s[imp]
kampt, kampte, kan, kapseisde, kben, keek, keerde, keken, kies, kiest, kijk, kijken : s[imp]
kijkt, klaagde, klaarkomen, klagen, klap, klapte, kleefde, kleven, klierden, klik, klikt, klinken : s[imp]
klinkt, klom, klommen, klonk, klopt, klopte, klopten, knalde, knijpt, knik, knikt, knikte : s[imp]
knorde, koert, koken, kokkerelt, kom, kome, komen, komt, kon, konden, kookte, koopt : s[imp]
koos, kost, koste, kosten, kostte, kraakt, kraakte, krabbelen, kraken, kriebelt, krijst, krimpt : s[imp]
kruipt, kunnen, kunt, kvin, kwam, kwamen, kwispelde, laat, lachen, lacht, lachte, lachten : s[imp]
lag, lagen, lanceert, landde, landden, langskomt, las, leed, leef, leefde, leefden, leeft : s[imp]
leek, leent, leert, leest, leidde, leidden, leidt, leste, letten, leunde, leve, leven : s[imp]
lezen, liep, liepen, lig, liggen, ligt, lijden, lijdt, lijken, lijkt, loert, logeer : s[imp]
logeerde, logeert, logeren, login, loop, loopt, lopen, loskomt, loskwamen, luidde, luidt, luister : s[imp]
luisterde, luisteren, luistert, lukt, lukte, lukten, maakte, maalde, mag, meededen, meedeed, meedoen : s[imp]
meedoet, meegaat, meeging, meende, meent, meespeelden, meetellen, meeviel, meewerken, meldde, meldt, mijmert : s[imp]
mikt, mislukt, mislukte, mocht, moest, moesten, moet, moeten, mogen, mompelde, mopperen, nadenk : s[imp]
nadenkt, naderde, naderen, nadert, naechoot, neerkomt, nestelt, noodzaken, omgaat, omspringen, omvat, onderging : s[imp]
onstond, ontaardde, ontaarden, ontbrak, ontbreekt, ontbreken, ontkende, ontkomt, ontploft, ontplofte, ontsnappen, ontsnapte : s[imp]
ontspoort, ontspringt, ontstaan, ontstaat, ontstond, ontstonden, ontwaakte, oordele, opdoemde, opduiken, opduikt, opende : s[imp]
openen, openging, opereert, opgroeit, ophoud, ophoudt, opkeek, opklimmen, opkomt, oplet, opliepen, oploopen : s[imp]
oploopt, oprijzen, oprukte, opstart, opstegen, opstond, optrad, optreden, optreedt, optrok, opvalt, opvielen : s[imp]
overblijft, overeenkomen, overeenkomt, overgingen, overkwam, overleden, overleed, overlijdt, overstroomden, overtuigde, overwon, overwoog : s[imp]
passeerde, passen, past, paste, pasten, patrouilleert, pauzeert, piekert, piest, pingpong, plaatshad, plaatsvinden : s[imp]
plaatsvindt, plaatsvond, plaatsvonden, pleit, pleiten, pleitte, pleitten, plenst, praat, praatte, praatten, praten : s[imp]
preludeert, print, promoveerde, promoveert, pronken, protesteerde, protesteerden, protesteert, puilden, raadde, raakte, raasde : s[imp]
raken, reageerde, reageert, reageren, rebelleert, redde, reden, redeneert, redoubleerde, reed, rees, regeerde : s[imp]
regende, regent, registreer, reikt, reikte, reis, reisde, reist, reken, rekende, rekenen, rekent : s[imp]
rende, renden, rennen, rept, repte, reset, ressorteert, ressorteren, resteert, resulteerde, revolteer, riep : s[imp]
riepen, rij, rijd, rijden, rijdt, rijpt, rijst, rimpelde, roept, roest, rolde, rolt : s[imp]
rondliepen, rondloopen, rondlopen, rondvoeren, roofden, rookt, rookte, rouwt, ruischte, ruischten, rust, salueerde : s[imp]
samengaan, samengaat, samenhangt, samenleefde, samenvalt, samenwerken, samenwonen, scancomputer, schaatst, scharrelden, scharrelt, schat : s[imp]
scheen, scheert, schelde, scheurt, schijnt, schilderde, schildert, schitterde, schitterden, schittert, schommelde, schoof : s[imp]
schoot, schort, schoten, schreeuw, schreeuwde, schreeuwen, schreven, schrijf, schrijft, schrijven, schrok, schrokken : s[imp]
schrydt, schudde, schudt, schuilen, schuilgaat, scoorde, scoren, sla, slaagde, slaagden, slaagt, slaap : s[imp]
slaapt, slaat, slagen, slapen, slenterde, sliep, sliepen, sloeg, sloot, smeek, smelt, sneerde : s[imp]
sneeuwde, sneeuwt, snelden, sneuvelde, sneuvelden, sneuvelt, snijdt, snoep, solliciteerde, speelde, speelden, speelt : s[imp]
spelen, spelt, spoelen, spoelt, spookt, sprak, spraken, spreekt, spreken, springen, sprong, sta : s[imp]
staakt, staan, staat, stagneert, staken, stamelt, stammen, stap, stapt, stapte, stapten, start : s[imp]
starten, startte, steeg, steekt, steelt, steken, stel, stelde, stelen, stelt, stemden, stemmen : s[imp]
stemt, sterft, sterven, stierf, stierven, stijgen, stijgt, stinken, stinkt, stommelt, stond, stonden : s[imp]
stoorden, stop, stopt, stopte, stortte, stotterde, straalt, strandde, strandt, streed, streefde, streeft : s[imp]
strijd, strijden, strijdt, strookte, stroomen, stroomt, struikelt, studeerde, studeren, stuitte, stuurde, surf : s[imp]
surft, synchroniseert, tegenvalt, tegenvielen, tekende, tekenen, ten, tenondergaat, terugdeinzen, terugkeerden, terugkeert, terugkeren : s[imp]
terugkomt, terugliep, terugliepen, terugmoet, terugvoert, terugwandelde, thuisblijft, thuiskwamen, tikte, tobt, tocht, toegaf : s[imp]
toegingen, toegroeien, toekomen, toeleefde, toeneemt, toenemen, toeslaat, toestak, trad, trakteerde, trapte, treedt : s[imp]
trekt, treurt, trof, trok, trokken, trouwde, trouwden, tussenkomt, tuurde, tuurden, twijfel, typ : s[imp]
typt, uitbrak, uitgaan, uitgaat, uitging, uitkan, uitkomen, uitkomt, uitkwam, uitloopt, uitmondde, uitrust : s[imp]
uitsterft, uitviel, uitweek, vaar, vaart, val, vallen, valt, varieert, varieren, vaststaat, vecht : s[imp]
vechten, veerde, veranderde, veranderen, verandert, verbeterde, verbetert, verbind, verbleef, verbleven, verblijft, verblijven : s[imp]
verdiende, verdienden, verdienen, verdient, verdronken, verdween, verdwenen, verdwijnen, verdwijnt, verergert, verflauwde, vergaat : s[imp]
vergaderde, vergaderen, vergadert, verging, verhuisde, verhuisden, verkeerden, verkeeren, verkeert, verkeren, verklaarde, verkocht : s[imp]
verkoelt, verkoopt, verlangt, verliep, verliest, verloopt, verloor, verlopen, verloren, verluidt, vermeldde, vermindert : s[imp]
veronderstelde, verongelukte, verscheen, verschenen, verschijnen, verschijnt, verschilden, verschillen, verschilt, verschoot, verstreek, verstrijkt : s[imp]
vertel, vertelde, vertelden, vertelt, vertoeft, vertraagden, vertrek, vertrekken, vertrekt, vertrok, vertrokken, vertrouw : s[imp]
vervalt, vervolgde, vervolgt, verwacht, verwees, verwijs, verwijst, verwijzen, verwisselden, verwordt, verzandde, verzwak : s[imp]
viel, vielen, vind, vindt, vlamde, vliegen, vloog, vluchtte, vocht, vochten, voelen, voelt : s[imp]
voer, voetbalt, voldeed, voldoen, volgde, volgen, volgt, volstaat, volstond, voorkomen, voorkomt, voorkwam : s[imp]
vooropstaat, vooroverviel, voorstelt, voortduurt, vooruitkomen, voorziet, vraagt, vragen, vreesde, vreesden, vrezen, vriest : s[imp]
vrijde, vroeg, vroegen, vroor, waaide, waaien, waait, waarschuwde, waarschuwt, waart, wacht, wachten : s[imp]
wachtte, wachtten, wandel, wandelden, wandelen, wankel, ware, waren, was, wedijverden, weegt, week : s[imp]
weerkeerde, wees, weet, wegen, weggaan, weggaat, wegging, wegtrekken, weigerde, weken, werd, werk : s[imp]
werken, werkt, werkte, werkten, weten, wijs, wijst, wijzen, wijzigen, wil, wilde, willen : s[imp]
wilt, winnen, wint, wisselt, wist, wisten, woei, woekerden, won, wonen, wonnen, woog : s[imp]
woon, woonde, woonden, woont, worstelt, wrijven, zag, zakt, zakte, zat, zaten, zeg : s[imp]
zegevierde, zegge, zeggen, zegt, zei, zeiden, zetelt, zetten, zeur, zeurde, zeurt, ziet : s[imp]
zijn, zingen, zingt, zit, zitten, zocht, zoekt, zongen, zonk, zopen, zorg, zorgde : s[imp]
zorgden, zorgt, zucht, zuchtte, zuig, zwaaiden, zweeg, zwegen, zwem, zwemmen, zwemt, zwerven : s[imp]
zwom : s[imp]
ben, bent, bleef, bleek, bleken, bleven, blijf, blijft, blijkt, blijven, deed, doen : s[imp]/ap[pred]<pred>
doet, ga, gaan, gaat, ging, gingen, heeft, heet, heette, heten, hing, is : s[imp]/ap[pred]<pred>
kan, kben, klinkt, klonk, komt, kon, kunnen, kwam, kwamen, lag, lagen, leek : s[imp]/ap[pred]<pred>
liep, liggen, ligt, lijk, lijkt, loop, loopt, luidt, maken, moest, moesten, moet : s[imp]/ap[pred]<pred>
moeten, oogde, oogt, raak, raakt, raakte, raakten, raken, scheen, smaakt, staan, staat : s[imp]/ap[pred]<pred>
stond, stonden, telt, til, val, viel, waren, was, wees, weest, werd, werden : s[imp]/ap[pred]<pred>
werkt, werkte, werkten, wil, wilden, word, worden, wordt, wou, zat, zaten, zij : s[imp]/ap[pred]<pred>
zijn, zijt, zit : s[imp]/ap[pred]<pred>
aankondigde, aanneemt, aarzelen, antwoordde, antwoordden, bedachten, bedenk, bedenkt, begreep, begrepen, begrijp, begrijpen : s[imp]/cp<comp>
begrijpt, ben, benadrukte, bepaalde, bepaalt, bereikte, besef, beseft, besefte, besloot, betekent, betoogde : s[imp]/cp<comp>
betoogt, betwijfelde, betwijfelen, betwist, bevestigde, bevestigt, beweerde, beweert, bewees, beweren, bewijst, bewijzen : s[imp]/cp<comp>
check, concludeerde, concludeerden, concludeert, constateerde, constateerden, controleer, dacht, dachten, deden, deed, demonstreerde : s[imp]/cp<comp>
denk, denken, denkt, eisen, eist, eisten, erkent, geloof, geloofde, gelooft, geloven, hoop : s[imp]/cp<comp>
hoopt, hoopte, hoorde, hopen, horen, impliceert, is, kijk, klaagde, kvin, leert, meedeelden : s[imp]/cp<comp>
meen, meende, meenden, meent, meldt, menen, merk, merkt, moppert, naga, noemt, onderstreepte : s[imp]/cp<comp>
ondervond, ontdekte, onthulde, ontkent, oogde, oordeelde, overweegt, redeneerde, reken, releveert, schreeuwden, schrijft : s[imp]/cp<comp>
signaleerde, smaakte, sprak, stel, stelde, stelt, suggereert, tonen, toonde, toont, vergeet, verheelt : s[imp]/cp<comp>
verhelen, verklaar, verklaarde, verklaart, verlangt, vermoed, vermoedde, vermoedt, veronderstelde, vertelde, vertelt, verwachten : s[imp]/cp<comp>
verwachtte, verzoek, verzwijgt, vind, vinden, vindt, vond, vonden, vraag, vraagt, vreest, vrezen : s[imp]/cp<comp>
vroeg, vroegen, waarmaakt, waarschuwen, was, weet, weten, wil, wilde, wilden, willen, wist : s[imp]/cp<comp>
wisten, wou, zag, zagen, zeg, zeggen, zegt, zei, zeiden, zet, zie, zien : s[imp]/cp<comp>
ziet, zorg, zorgen, zorgt : s[imp]/cp<comp>
baatte, beloofde, betaalden, bevalt, beviel, bezielt, bleek, dunkt, duurde, gelden, geldt, ging : s[imp]/np<iobj>
interesseert, komt, kost, kosten, kostte, kwam, leek, ligt, lijkt, lukt, lukte, ontbreekt : s[imp]/np<iobj>
overkomt, past, rest, rookt, schoot, schreef, speet, spijt, staat, stonden, stoort, te : s[imp]/np<iobj>
toebehoort, toekomt, valt, verbaasde, verbaast, verplicht, vertelde, verzekerde, verzekert, vielen, voorkomt, vraag : s[imp]/np<iobj>
vroeg, wacht, zeg, zei, zijn, zwijg : s[imp]/np<iobj>
aanbaden, aanbeval, aanbiedt, aanbood, aanbrengt, aandurfde, aaneensluit, aangaat, aanhebben, aanricht, aansloeg, aansprak : s[imp]/np<obj>
aantast, aantekende, aantrekt, aanvaardde, aanvoelt, aanvoerde, aanvoert, aanvraagt, aanvulde, aanzet, aanzetten, absorberen : s[imp]/np<obj>
accepteerde, accepteert, accepteren, achterhaal, achterhaalt, achteroverdrukte, activeer, adopteerde, adviseerde, afkeurt, aflegde, afleggen : s[imp]/np<obj>
afpoeierde, afschrikt, afsloot, afsluit, afstond, afstroopt, afwerkt, afweten, afwist, alarmeerden, amuseer, analyseerde : s[imp]/np<obj>
analyseert, annexeerde, annuleer, arresteerde, assisteerden, at, aten, baseerden, bedacht, bedank, bedankte, bedekken : s[imp]/np<obj>
bedekt, bedekte, bedekten, bediende, bedoel, bedoelde, bedoelt, bedreigde, bedreigen, bedrieg, bedriegen, bedrijft : s[imp]/np<obj>
begeleidde, begin, beging, begon, begreep, begrepen, begrijp, begrijpen, begroette, behaalde, behaalden, behaalt : s[imp]/np<obj>
behandelt, behartigt, beheerst, beheerste, beheersten, behield, behoefde, beinvloedt, bekeerde, bekende, bekendmaakte, bekijk : s[imp]/np<obj>
bekijken, bekijkt, bekleedde, bekleedden, bekleedt, beklom, bekronen, bel, belaagden, belde, beleefde, beliepen : s[imp]/np<obj>
belijdt, bellen, beloofde, belooft, belt, beluisterden, bemoeilijkt, benaderen, benadrukte, benijden, benoem, benoemde : s[imp]/np<obj>
benoemt, benutte, beoefent, beoordeelt, bepaalde, bepaalden, bepaalt, bepalen, beperk, bepleitte, bereikt, bereikte : s[imp]/np<obj>
bereikten, berijden, beschadigt, beschermen, beschermt, beschoten, beschreef, beschrijft, beschuldigde, beschuldigt, besliste, besluit : s[imp]/np<obj>
bespeelde, bespeelt, bespoedigen, bespraken, bespreken, besteedde, besteedden, besteedt, besteeg, bestel, bestelden, bestelt : s[imp]/np<obj>
bestieren, bestierf, bestookten, bestreed, bestrijden, bestrijken, bestrijkt, bestrooi, bestudeerde, bestudeert, bestuurden, betaal : s[imp]/np<obj>
betaalden, betaalt, betalen, beteekende, betekende, betekent, betoverde, betrad, betrapt, betrapte, betreft, betrekt : s[imp]/np<obj>
betreur, betreuren, betreurt, betrof, beurt, bevat, bevatte, bevatten, beveilig, bevolken, bevorderde, bevorderen : s[imp]/np<obj>
bewaar, bewaarden, bewaart, beweegt, beweert, bewees, bewenen, beweren, bewijzen, bewonderde, bewonderen, bewoog : s[imp]/np<obj>
bewoont, bezat, bezaten, bezeren, bezet, bezette, bezichtigde, bezielt, bezighouden, bezighoudt, bezingt, bezit : s[imp]/np<obj>
bezitten, bezocht, bezochten, bezoekt, bezong, bezorgt, bieden, biedt, bijwoonde, bindt, blesseerde, blokkeer : s[imp]/np<obj>
blootlegt, boeit, boeken, boekte, boekten, bood, boog, bouwde, bouwt, bracht, brachten, brak : s[imp]/np<obj>
brand, breekt, breken, brengt, bromde, bundelen, claimt, commandeerde, commandeeren, compenseerde, componeerde, concentreren : s[imp]/np<obj>
configureer, controleer, converteer, converteert, coproduceerden, corrigeerde, creeerden, creeert, dacht, dachten, dank, danken : s[imp]/np<obj>
dankt, deblokkeer, deden, deed, deel, deelde, deelden, deelt, deert, delen, demonstreerden, demonstreert : s[imp]/np<obj>
denk, denken, deponeerde, deponeert, dirigeerde, dirigeerden, doe, doen, doet, domineerde, domineert, donderden : s[imp]/np<obj>
dood, doodde, doofde, doopte, doorbrengen, doorleefden, doormaken, doorverkochten, doorvorst, download, draag, draagt : s[imp]/np<obj>
draaide, draait, dragen, dreigden, drijft, drinkt, droeg, droegen, dronk, drukt, drukte, dumpten : s[imp]/np<obj>
dupliceren, dwongen, eet, eindigde, eisen, eiste, ergeren, erkennen, erkent, escorteerden, etaleren, eten : s[imp]/np<obj>
exploiteert, exporteer, exporteert, exposeert, feliciteer, financiert, fluisteren, forceerden, formateer, formuleerde, formuleert, ga : s[imp]/np<obj>
gaat, gadesloeg, gaf, garneer, gaven, gebruik, gebruiken, gebruikt, gebruikte, gebruikten, gedogen, geef : s[imp]/np<obj>
geeft, gehoorzamen, geleidt, geloof, geloofde, geloofden, gelooft, gelukwens, geniet, genieten, genoot, getuigen : s[imp]/np<obj>
geve, geven, goedkeurde, goedkeurt, goedvindt, gooide, gooit, graaide, greep, griende, groet, haal : s[imp]/np<obj>
haalde, haalden, haalt, haat, had, hadden, hagelde, halen, haten, heb, hebbe, hebben : s[imp]/np<obj>
hebt, hecht, heeft, heeftook, helpen, heractiveer, herbergde, herbergt, herdenken, herhaal, herhaalde, herinnerde : s[imp]/np<obj>
herkende, herkennen, herkent, herstart, herstel, hervatten, hervond, hief, hield, hielden, hielp, hindert : s[imp]/np<obj>
hoeft, hoop, hoopte, hoor, hoorde, hoorden, hoort, hou, houden, houdt, huurde, illustreerde : s[imp]/np<obj>
illustreert, imiteerde, impliceert, importeer, incasseerde, includeert, inde, indiende, indienden, indruk, ingeef, inhaalde : s[imp]/np<obj>
inhoudt, inkrimpt, inleverden, inlichtte, inlichtten, inneem, inneemt, innemen, inruilt, insloeg, inspireerde, inspireert : s[imp]/np<obj>
installeer, installeerden, installer, int, interesseert, intoetst, introduceerde, introduceerden, invoert, inzamelde, kaapte, kan : s[imp]/np<obj>
karakteriseerde, ken, kende, kenden, kennen, kent, kies, kiezen, kijk, kleedt, klemt, klopten : s[imp]/np<obj>
kneden, kneusde, knipte, knoopt, kocht, koesteren, kon, koop, koopt, koos, kopen, kopieer : s[imp]/np<obj>
kraakt, kreeg, kregen, krijg, krijgen, krijgt, kritiseer, kroonde, kruist, kun, kunnen, kunt : s[imp]/np<obj>
kus, kust, kusten, laadde, laadden, laat, lanceerde, lanceerden, lanceert, las, lazen, leed : s[imp]/np<obj>
leerden, leert, lees, leest, leg, legaliseerde, legde, legden, leggen, legt, leidde, leren : s[imp]/np<obj>
leverde, levert, lichtte, liepen, liet, lieten, loofde, loop, loopt, lopen, losmaakt, luchtte : s[imp]/np<obj>
luidt, lust, maaide, maak, maakt, maakte, maakten, mag, maken, manoeuvreren, markeer, meebrengt : s[imp]/np<obj>
meemaakt, meenam, meent, meepikt, meldde, melden, meldt, memoreerde, menen, mept, merk, merkte : s[imp]/np<obj>
mijde, mis, missen, mist, miste, moet, moeten, motiveerde, naderde, nadert, nam, namen : s[imp]/np<obj>
naschildert, nawijst, neem, neemt, negeerde, negeren, nemen, noem, noemde, noemen, noemt, noteerde : s[imp]/np<obj>
observeert, omhullen, omtoverde, omvat, omvatten, onderbrak, onderbreekt, onderging, ondergingen, onderhield, ondernam, ondernemen : s[imp]/np<obj>
onderscheidt, onderschepte, onderschrijf, ondersteunt, onderstreepte, onderstreepten, ondervangt, ondervinden, ondervond, onderwijst, onderzocht, onderzoeken : s[imp]/np<obj>
onderzoekt, ontdekken, ontdekt, ontdekte, ontdekten, ontgrendel, ontkoppel, ontleent, ontmant, ontmoet, ontmoeten, ontmoette : s[imp]/np<obj>
ontmoetten, ontplooide, ontsloeg, ontsteeg, ontvang, ontvangen, ontvangt, ontving, ontvingen, ontwerp, ontwierp, ontwikkelde : s[imp]/np<obj>
ontwikkelden, ontwikkelt, oogst, oogstte, oogstten, opat, opbelde, opdrink, open, opende, opendeed, opent : s[imp]/np<obj>
opeten, opgeven, opkrikken, opleverde, oplevert, opliep, opmerkte, opneemt, opnemen, oproept, opstart, opwachten : s[imp]/np<obj>
opzetten, opzoek, organiseerde, organiseert, overhandigde, overlaadde, overlappen, overleefde, overleefden, overleeft, overleven, overmeesterde : s[imp]/np<obj>
overnam, overschouw, overschrijdt, overstak, oversteken, overtreedt, overtuigden, overtuigt, overwegen, overwon, pakken, pakte : s[imp]/np<obj>
past, pelt, pijnigde, plaag, plaagden, plaats, plaatst, plaatste, plak, pleeg, pleegde, pleegt : s[imp]/np<obj>
plegen, plukken, praatte, presenteerde, presenteert, presenteren, pretendeert, prijzen, prikte, print, probeer, probeerde : s[imp]/np<obj>
probeert, produceerde, produceert, produceren, projecteert, promoot, publiceer, publiceerde, publiceert, publiceren, putten, raadpleeg : s[imp]/np<obj>
raakt, raakte, raken, ranselde, rasp, redde, redt, reed, regeerde, regeert, regelt, regende : s[imp]/np<obj>
regent, regiseerde, regisseerde, registreer, registreert, reikten, releveert, repareerde, reset, respecteert, restitueerde, richten : s[imp]/np<obj>
richtte, richtten, rijden, rijdt, roept, roer, roken, rondleidt, roofden, rook, rookt, rookte : s[imp]/np<obj>
rookten, ruil, runde, saboteer, scheert, schep, scheppen, schept, schetste, scheurde, schiet, schilderde : s[imp]/np<obj>
schoof, schoot, schopte, schreef, schreven, schrijf, schrijft, schrijven, schuif, schuift, schuiven, schuwde : s[imp]/np<obj>
scoorde, selecteer, selecteerde, slaakte, slaat, sleep, sleepte, sloopte, sloot, sloten, sluit, smeedde : s[imp]/np<obj>
smelt, smeten, snappen, snapten, snauwde, snij, speelde, speelden, speelt, spelen, sprak, spraken : s[imp]/np<obj>
spreek, spreekt, spreken, sprong, staaft, stak, start, startte, steekt, stelde, stellen, stelt : s[imp]/np<obj>
steun, steunde, steunen, steunt, stichtte, stimuleerde, stimuleren, stompten, stop, stopte, storten, streelt : s[imp]/np<obj>
strekt, studeer, studeert, stuur, stuurde, stuurt, subsidieerde, synchroniseer, tegenkomt, tegenkwam, tekende, tekenden : s[imp]/np<obj>
tekent, telde, tellen, telt, terugbelt, terugvond, test, testten, teweegbrengt, tikte, toebedeelt, toelaat : s[imp]/np<obj>
toestaat, toestond, tonen, toonde, toonden, toont, train, trainde, treffen, treft, trekt, trof : s[imp]/np<obj>
trok, trokken, trotseerde, trotseren, typ, type, uit, uitflapte, uitgaven, uithaalden, uithebt, uitmaakt : s[imp]/np<obj>
uitmaakte, uitoefenen, uitoefent, uitpuilen, uitschakel, uitschreeuwen, uitslaat, uitte, uitvoert, uitwerkt, uitzetten, uitzit : s[imp]/np<obj>
uitzond, vangt, vastbond, veegde, veilde, velde, verachtten, verander, veranderde, verbeelden, verberg, verbeter : s[imp]/np<obj>
verbeterde, verbetert, verbind, verbindt, verbond, verbood, verbouwt, verbrak, verbrand, verbreekt, verdedigde, verdedigden : s[imp]/np<obj>
verdedigen, verdedigt, verdeel, verdenk, verdien, verdiende, verdienden, verdienen, verdient, verdreven, verdrong, verdubbelde : s[imp]/np<obj>
verduidelijkt, verfilmde, verfoeit, vergat, vergde, vergden, vergelijk, vergeten, vergoedde, vergroten, vergt, verhaalt : s[imp]/np<obj>
verhandelden, verhandelen, verhelderde, verhelp, verhelpt, verheugt, verhinderde, verhinderen, verhoog, verhoogde, verhoogt, verhulde : s[imp]/np<obj>
verkiest, verkleinde, verkocht, verkoelde, verkoopt, verkoos, verkopen, verkreeg, verlaat, verleende, verlegt, verlicht : s[imp]/np<obj>
verlies, verliest, verliet, verlieten, verloor, verloren, vermaakten, vermelden, vermindert, vermist, vermoedden, vermoord : s[imp]/np<obj>
vermoordde, vermoordden, vermoordt, vernielde, vernietigde, vernietigt, vernieuw, veroordelen, veroorzaakt, veroorzaakte, veroorzaakten, veroorzaken : s[imp]/np<obj>
veroverde, veroverden, verraadt, verricht, verrichtte, verschaft, versierde, versierden, verslaan, versloeg, versloegen, verspeelde : s[imp]/np<obj>
versta, verstaat, versterkt, versterkte, verstond, verstonden, verstoorde, verstouwen, verstrekken, verstrekt, vertaalde, vertaalden : s[imp]/np<obj>
vertaalt, vertegenwoordigde, vertegenwoordigen, vertegenwoordigt, vertel, vertelde, vertelt, vertikte, vertolken, vertolkt, vertonen, vertoonde : s[imp]/np<obj>
vertoonden, vertoont, vertrok, vervang, vervangt, verving, vervoert, vervolgde, vervulde, vervult, verwacht, verwachten : s[imp]/np<obj>
verwachtte, verwees, verwekte, verwerkt, verwierf, verwierp, verwierven, verwijder, verwijderde, verwijdert, verwoestte, verwondde : s[imp]/np<obj>
verzaken, verzekerde, verzend, verzoent, verzon, verzorg, verzorgen, verzorgt, viel, vierde, vierden, vieren : s[imp]/np<obj>
viert, vind, vinden, vindt, vliegt, voel, voelde, voelden, voelt, voerde, voerden, voeren : s[imp]/np<obj>
voert, volg, volgde, volgden, volgen, volgt, volmaakte, voltooide, vond, vonden, voorhad, voorkomt : s[imp]/np<obj>
vooroverduwde, voorspel, voorspelde, voorspellen, voorstelden, voortzet, voorziet, vormde, vormden, vormen, vormt, vraagt : s[imp]/np<obj>
vragen, vrees, vreesde, vrijlaat, vroeg, vullen, waagden, waarneemt, waarschuwde, wacht, was, wast : s[imp]/np<obj>
waste, weergeeft, weerspiegelt, weet, wegschrijft, weigerde, wekt, wensten, werpen, werpt, weten, wijt : s[imp]/np<obj>
wijzig, wil, wilde, wilden, willen, wilt, win, wint, wist, won, wonnen, woog : s[imp]/np<obj>
wou, wringen, wurgde, zag, zagen, zeg, zeggen, zegt, zei, zeiden, zet, zette : s[imp]/np<obj>
zetten, zie, zien, ziet, zing, zingt, zocht, zochten, zoek, zoeken, zoekt, zong : s[imp]/np<obj>
zuigen, zuivert : s[imp]/np<obj>
ben, bent, bleef, bleek, bleken, blijft, blijkt, eindigden, finishten, heet, heette, heten : s[imp]/np<pred>
is, leek, lijkt, schijnt, staan, staat, stond, ware, waren, was, werd, werden : s[imp]/np<pred>
word, worden, wordt, zijn : s[imp]/np<pred>
aanmeld, aanmeldde, aanmeldden, aanmelden, afscheiden, afspeelt, baseerde, bediende, begaf, begaven, begeeft, begeven : s[imp]/np<refl>
beklaag, bemoei, bemoeien, bemoeit, beperken, beperkt, bevind, bevinden, bevindt, bevond, bevonden, beweegt : s[imp]/np<refl>
bewegen, bewoog, bezinnen, blootgeeft, boog, concentreert, concentreren, ergerde, ergert, excuseert, haastten, herhaalt : s[imp]/np<refl>
herinnerde, herstelde, herstelden, herstelt, inliet, klauwde, kwalificeerde, leent, lieerde, meldde, mengt, misdroeg : s[imp]/np<refl>
neerlegt, onthielden, onthoudt, ontwikkelde, ontwikkelden, ontwikkelen, ontwikkelt, opdrong, open, opstellen, plaatst, plaatste : s[imp]/np<refl>
prikte, realiseer, richt, richten, richtten, schaam, schaamden, schaamt, slingert, sluiten, stortte, terugtrok : s[imp]/np<refl>
toeleggen, uiten, uitgaven, uitsprak, verborg, verbreedt, verenigen, vergewiste, vergis, vergisse, vergist, verheug : s[imp]/np<refl>
verheugen, verheugt, verlieten, verspreidde, verveelde, verweerde, verwondde, verwondert, voetbalde, voltrekken, voltrekt, voltrok : s[imp]/np<refl>
voordoen, voordoet, vooroverboog, vooroverbuigt, voortslingerde, waagde, wachten, wreekt : s[imp]/np<refl>
moet, vroeg, weten, wist, zeg : s[imp]/np<vc>
ben, blijft, diende, dienden, dient, eindigde, fungeerde, fungeert, fungeren, gaf, gelden, geldt : s[imp]/pp<pred>
ging, gingen, had, heeft, is, klinkt, klonk, komen, komt, kwam, kwamen, lag : s[imp]/pp<pred>
loop, optrad, optreedt, raakten, schijnt, sloegen, springt, staan, trad, treden, verkeerde, viel : s[imp]/pp<pred>
vielen, vlogen, waren, was, wilden, willen, zijn, zijt, zit : s[imp]/pp<pred>
ademde, barsten, barstte, belden, ben, bent, bijsteekt, bleef, bleven, blijf, blijft, blijven : s[imp]/prt<prt>
blinkt, bloeit, blonk, bond, boog, bracht, brak, brandde, breekt, breken, deden, deed : s[imp]/prt<prt>
deelde, delen, denk, dikte, doen, doet, dook, draagt, draaide, draaiden, dragen, drijft : s[imp]/prt<prt>
dring, dringen, dringt, droeg, droegen, drong, drongen, druipen, duiken, duikt, durft, eet : s[imp]/prt<prt>
flitst, ga, gaan, gaat, gaf, gaven, ging, gingen, groeide, groette, haal, haalde : s[imp]/prt<prt>
haalt, had, hadden, hangt, heb, hebben, heeft, hing, horen, hou, houd, houden : s[imp]/prt<prt>
houdt, inzit, is, kakelt, kan, keek, keerde, keerden, keert, keken, ketsten, kiest : s[imp]/prt<prt>
kijk, kijkt, knalde, kom, komen, komt, kon, kopte, krabbelden, kreeg, krijg, krijgen : s[imp]/prt<prt>
kunnen, kwam, kwamen, laat, lag, las, laten, leeft, legde, legden, legt, lichtte : s[imp]/prt<prt>
liep, liepen, liet, ligt, log, loopt, lopen, maakt, maakte, maakten, merk, merkte : s[imp]/prt<prt>
mocht, mochten, moest, moet, moeten, mondt, nam, namen, neem, neemt, nemen, pak : s[imp]/prt<prt>
pas, past, pijp, raakten, reden, reed, rees, reikt, rent, riep, rij, rijden : s[imp]/prt<prt>
roepen, rolden, rukte, schakel, schakelt, schiet, schoot, schoten, schrijf, schuift, slaan, sloeg : s[imp]/prt<prt>
sloop, sloot, slopen, sluipen, sluit, sluiten, sneeuwt, snelden, speelde, speelden, speelt, spoelde : s[imp]/prt<prt>
spreken, springt, sprong, sta, staan, staat, stak, staken, stal, stam, stap, stapt : s[imp]/prt<prt>
stapte, start, stel, stelde, stelt, stemden, stemt, stond, stonden, stortten, studeerde, tast : s[imp]/prt<prt>
trad, traden, treden, treedt, trekken, trok, trokken, vallen, valt, varen, vertel, viel : s[imp]/prt<prt>
vielen, vinden, vindt, vliegen, vloeit, vloog, vluchtte, voegde, voer, voerde, vond, vonden : s[imp]/prt<prt>
vuurde, wacht, wakkerden, wandelden, waren, was, week, weet, weidden, weidt, werk, werkt : s[imp]/prt<prt>
werkte, wil, wilde, wist, woekeren, woog, woont, zag, zakte, zat, zeeg, zet : s[imp]/prt<prt>
zette, zie, ziet, zijn, zit : s[imp]/prt<prt>
doet, selecteer : s[imp]/vp[inf]<obj>
ben, bent, bleef, bleven, blijf, blijft, blijven, can, deden, doen, doet, durfde : s[imp]/vp[inf]<vc>
ga, gaan, gaat, ging, gingen, had, hadden, heb, hebben, hebt, heeft, helpen : s[imp]/vp[inf]<vc>
helpt, hielpen, hoorde, hoorden, hoort, is, kan, kga, kom, komen, komt, kon : s[imp]/vp[inf]<vc>
konden, kun, kunde, kunnen, kunt, kwam, kwamen, kzou, laat, laten, leerde, leren : s[imp]/vp[inf]<vc>
liet, lieten, mag, mocht, mochten, moest, moesten, moet, moeten, moge, mogen, waren : s[imp]/vp[inf]<vc>
was, werd, werden, wil, wilde, wilden, will, willen, wilt, wou, zal, zijn : s[imp]/vp[inf]<vc>
zou, zoude, zouden, zoudt, zul, zullen, zult : s[imp]/vp[inf]<vc>
besloot, dienen, hebben, is, kost, prefereren, probeer, probeert, vraagt : s[imp]/vp[om]<comp>
ben, bent, blijft, is, ligt, staat, stond, waren, was, werd, werden, word : s[imp]/vp[pass]<vc>
worde, worden, wordt, zijn : s[imp]/vp[pass]<vc>
ben, bent, had, hadden, heb, hebben, hebde, hebt, heeeft, heeft, het, is : s[imp]/vp[pt]<vc>
komt, kreeg, kregen, krijg, krijgen, krijgt, kwam, staat, stond, waren, was, werd : s[imp]/vp[pt]<vc>
werden, word, worden, wordt, zij, zijn : s[imp]/vp[pt]<vc>
aankondigde, adviseert, bedoel, begin, beginnen, begint, begon, begonnen, behoefde, behoeft, behoeven, behoort : s[imp]/vp[te]<vc>
behoren, beloofde, belooft, beloven, ben, bent, beoogt, besloot, besloten, beweerde, bleek, bleken : s[imp]/vp[te]<vc>
blijken, blijkt, blijven, dacht, denkt, diende, dienden, dienen, dient, dorst, dreigde, dreigen : s[imp]/vp[te]<vc>
dreigt, durf, durfde, durft, gaan, gaf, gaven, geeft, geven, had, hadden, hangen : s[imp]/vp[te]<vc>
hebben, heeft, heet, heten, hoef, hoefde, hoeft, hoeven, hoop, hoopt, hopen, is : s[imp]/vp[te]<vc>
komen, komt, kreeg, krijg, krijgen, krijgt, kwam, kwamen, lag, lagen, leek, liggen : s[imp]/vp[te]<vc>
lijken, lijkt, loopt, mag, meen, meende, meent, menen, overweegt, pleegt, plegen, poogde : s[imp]/vp[te]<vc>
pretendeert, probeer, probeerde, probeerden, probeert, prober, proberen, rapporteerde, reken, scheen, schenen, schijnen : s[imp]/vp[te]<vc>
schijnt, slaagt, staan, staat, stond, stonden, toegeeft, toestond, tracht, trachten, trachtten, valt : s[imp]/vp[te]<vc>
vergaten, verkiezen, verklaarde, verklaarden, vermijdt, vertelde, verzocht, verzoeke, verzuimen, viel, waagt, ware : s[imp]/vp[te]<vc>
waren, was, weet, weiger, weigerde, weigeren, weigert, wensen, wenste, wilde, wist, wisten : s[imp]/vp[te]<vc>
zat, zaten, zeggen, zegt, zei, zijn, zit, zitten : s[imp]/vp[te]<vc>
bleek, geschiedde, had, kben, keek, kijken, komt, kvin, staat, verscheen, wil : s[q]
bleef, is, kben, wees : s[q]/ap[pred]<pred>
kvin : s[q]/cp<comp>
bijkomt, bleek, blijkt, gold, komt, kost, pleit, spreekt, staat, stond, vaststaat, was : s[q]/cp<su>
kwam : s[q]/np<iobj>
maak, open : s[q]/np<obj>
is : s[q]/np<pred>
aanduwt, aaneenhing, aanklopt, aankoekt, aankomt, aankwam, aanloopt, aanstaat, aantraden, aardt, aarzel, aarzelde : s[q]/np<su>
aarzelen, aarzelt, achterblijven, achterstond, activeren, ademt, adviseerde, afbrandde, afkwam, afliep, afsteken, afstraalt : s[q]/np<su>
aftrad, animeren, anticiperen, antwoord, antwoordde, antwoordt, arbitreert, arriveer, arriveerde, arriveerden, arriveert, arriveren : s[q]/np<su>
at, bad, beantwoordt, becijfert, bedaart, bedankt, bedankte, bedankten, bedoel, bedraagt, bedragen, bedroeg : s[q]/np<su>
bedroegen, beeft, beginnen, begint, begon, begonnen, begrijp, behoorde, behoort, behoren, belandde, belandt : s[q]/np<su>
belde, belden, ben, bent, bepleit, berichtten, berust, berusten, beschik, beschikken, beschikt, besefte : s[q]/np<su>
beslist, besta, bestaan, bestaat, bestond, bestonden, betaal, betaalt, betrok, beviel, bevriest, beweegt : s[q]/np<su>
bewoog, bijt, bijten, binnenkomen, binnenkomt, binnenkwam, binnenkwamen, binnenvloeide, blaft, bleef, bleek, blies : s[q]/np<su>
blijf, blijft, blijkt, blijven, bliksemden, bloeiden, bloeien, bloeit, boeide, boeien, boeit, botert : s[q]/np<su>
botst, botste, botsten, bouwen, bowlde, braad, bracht, brandde, brandt, breekt, brulden, bulderde : s[q]/np<su>
chat, cirkelt, constateerde, constateert, contrasteerden, daalde, daalt, dacht, dachten, dalen, danste, dateerde : s[q]/np<su>
dateert, dateren, debuteerde, deden, deed, deelnam, deelneemt, deelnemen, degradeert, demonstreerde, denk, denken : s[q]/np<su>
denkt, deugt, dichtslibde, dicteert, diende, dient, discussieren, doe, doelde, doen, doet, doken : s[q]/np<su>
dokteren, dondert, dongen, doodgaan, doorgaan, doorgaat, doorging, doorslaat, dorsten, doubleerde, download, draaide : s[q]/np<su>
draait, dreigt, drentelden, dringt, drong, dronk, druk, drukte, dunkt, duren, durft, duurde : s[q]/np<su>
duurt, dwepen, echode, echoot, eet, eindigde, eindigen, eindigt, emigreren, explodeerde, faalde, faalden : s[q]/np<su>
faalt, fiets, fietsen, fietst, fietste, fietsten, filmde, filosofeert, finishte, flikkerde, flippen, fluister : s[q]/np<su>
fluisterde, fluistert, fossiliseert, fotograferen, frappeerden, functioneerden, functioneert, functioneren, ga, gaan, gaat, gebeurde : s[q]/np<su>
gebeuren, gebeurt, gelden, geldt, geloof, geloofde, genas, geniet, geschiedde, geschiede, geschiedt, getuigde : s[q]/np<su>
giet, gilde, ging, gingen, gleed, glijdt, glimlachen, glimlacht, glinsteren, glipte, gnuift, gold : s[q]/np<su>
golfde, gonst, gooide, greep, grenst, grijpt, groeide, groeiden, groeien, groeit, groet, had : s[q]/np<su>
hadden, handelden, handelen, handelt, hangen, hangt, heb, hebben, heeft, heersen, heerst, heersten : s[q]/np<su>
heet, helpen, helpt, herhaalde, herinnert, herstart, herstelden, hertrouwde, hielp, hijgde, hijgt, hing : s[q]/np<su>
hoefde, hoeft, holde, hoop, hoorde, hoort, horen, hou, houd, houden, houdt, huivert : s[q]/np<su>
huwde, ijvert, ijzelt, imponeert, improviseren, ingreep, inslape, instelt, instoppen, integreren, is, jeuken : s[q]/np<su>
joegen, juichte, kaart, kalmeert, kampen, kampt, kampte, kan, kapseisde, keek, keerde, keken : s[q]/np<su>
kiest, kijk, kijken, kijkt, klaagde, klaarkomen, klagen, klap, klapte, kleefde, kleven, klierden : s[q]/np<su>
klik, klikt, klinken, klinkt, klom, klommen, klonk, klopt, klopte, klopten, knalde, knijpt : s[q]/np<su>
knik, knikt, knikte, knorde, koert, koken, kokkerelt, kom, kome, komen, komt, kon : s[q]/np<su>
konden, kookte, koopt, koos, kost, koste, kosten, kostte, kraakt, kraakte, krabbelen, kraken : s[q]/np<su>
kriebelt, krijst, krimpt, kruipt, kunnen, kunt, kwam, kwamen, kwispelde, lachen, lacht, lachte : s[q]/np<su>
lachten, lag, lagen, lanceert, landde, landden, langskomt, las, leed, leef, leefde, leefden : s[q]/np<su>
leeft, leek, leent, leert, leest, leidde, leidden, leidt, leste, letten, leunde, leve : s[q]/np<su>
leven, lezen, liep, liepen, lig, liggen, ligt, lijden, lijdt, lijken, lijkt, loert : s[q]/np<su>
logeer, logeerde, logeert, logeren, loop, loopt, lopen, loskomt, loskwamen, luidde, luidt, luisterde : s[q]/np<su>
luisteren, luistert, lukt, lukte, lukten, maakte, maalde, mag, meededen, meedeed, meedoen, meedoet : s[q]/np<su>
meegaat, meeging, meende, meent, meespeelden, meetellen, meeviel, meewerken, meldde, meldt, mijmert, mikt : s[q]/np<su>
mislukt, mislukte, mocht, moest, moesten, moet, moeten, mogen, mompelde, mopperen, nadenk, nadenkt : s[q]/np<su>
naderde, naderen, nadert, naechoot, neerkomt, nestelt, noodzaken, omgaat, omspringen, omvat, onderging, onstond : s[q]/np<su>
ontaardde, ontaarden, ontbrak, ontbreekt, ontbreken, ontkende, ontkomt, ontploft, ontplofte, ontsnappen, ontsnapte, ontspoort : s[q]/np<su>
ontspringt, ontstaan, ontstaat, ontstond, ontstonden, ontwaakte, oordele, opdoemde, opduiken, opduikt, opende, openen : s[q]/np<su>
openging, opereert, opgroeit, ophoud, ophoudt, opkeek, opklimmen, opkomt, oplet, opliepen, oploopen, oploopt : s[q]/np<su>
oprijzen, oprukte, opstart, opstegen, opstond, optrad, optreden, optreedt, optrok, opvalt, opvielen, overblijft : s[q]/np<su>
overeenkomen, overeenkomt, overgingen, overkwam, overleden, overleed, overlijdt, overstroomden, overtuigde, overwon, overwoog, passeerde : s[q]/np<su>
passen, past, paste, pasten, patrouilleert, pauzeert, piekert, piest, pingpong, plaatshad, plaatsvinden, plaatsvindt : s[q]/np<su>
plaatsvond, plaatsvonden, pleit, pleiten, pleitte, pleitten, plenst, praat, praatte, praatten, praten, preludeert : s[q]/np<su>
print, promoveerde, promoveert, pronken, protesteerde, protesteerden, protesteert, puilden, raadde, raakte, raasde, raken : s[q]/np<su>
reageerde, reageert, reageren, rebelleert, redde, reden, redeneert, redoubleerde, reed, rees, regeerde, regende : s[q]/np<su>
regent, reikt, reikte, reis, reisde, reist, reken, rekende, rekenen, rekent, rende, renden : s[q]/np<su>
rennen, rept, repte, reset, ressorteert, ressorteren, resteert, resulteerde, riep, riepen, rij, rijd : s[q]/np<su>
rijden, rijdt, rijpt, rijst, rimpelde, roept, roest, rolde, rolt, rondliepen, rondloopen, rondlopen : s[q]/np<su>
rondvoeren, roofden, rookt, rookte, rouwt, ruischte, ruischten, rust, salueerde, samengaan, samengaat, samenhangt : s[q]/np<su>
samenleefde, samenvalt, samenwerken, samenwonen, schaatst, scharrelden, scharrelt, schat, scheen, scheert, schelde, scheurt : s[q]/np<su>
schijnt, schilderde, schildert, schitterde, schitterden, schittert, schommelde, schoof, schoot, schort, schoten, schreeuw : s[q]/np<su>
schreeuwde, schreeuwen, schreven, schrijf, schrijft, schrijven, schrok, schrokken, schrydt, schudde, schudt, schuilen : s[q]/np<su>
schuilgaat, scoorde, scoren, sla, slaagde, slaagden, slaagt, slaap, slaapt, slaat, slagen, slapen : s[q]/np<su>
slenterde, sliep, sliepen, sloeg, sloot, smeek, smelt, sneerde, sneeuwde, sneeuwt, snelden, sneuvelde : s[q]/np<su>
sneuvelden, sneuvelt, snijdt, solliciteerde, speelde, speelden, speelt, spelen, spelt, spoelen, spoelt, spookt : s[q]/np<su>
sprak, spraken, spreekt, spreken, springen, sprong, sta, staakt, staan, staat, stagneert, staken : s[q]/np<su>
stamelt, stammen, stapt, stapte, stapten, start, starten, startte, steeg, steekt, steelt, steken : s[q]/np<su>
stelde, stelen, stelt, stemden, stemmen, stemt, sterft, sterven, stierf, stierven, stijgen, stijgt : s[q]/np<su>
stinken, stinkt, stommelt, stond, stonden, stoorden, stop, stopt, stopte, stortte, stotterde, straalt : s[q]/np<su>
strandde, strandt, streed, streefde, streeft, strijd, strijden, strijdt, strookte, stroomen, stroomt, struikelt : s[q]/np<su>
studeerde, studeren, stuitte, stuurde, surft, synchroniseert, tegenvalt, tegenvielen, tekende, tekenen, ten, tenondergaat : s[q]/np<su>
terugdeinzen, terugkeerden, terugkeert, terugkeren, terugkomt, terugliep, terugliepen, terugmoet, terugvoert, terugwandelde, thuisblijft, thuiskwamen : s[q]/np<su>
tikte, tobt, tocht, toegaf, toegingen, toegroeien, toekomen, toeleefde, toeneemt, toenemen, toeslaat, toestak : s[q]/np<su>
trad, trakteerde, trapte, treedt, trekt, treurt, trof, trok, trokken, trouwde, trouwden, tussenkomt : s[q]/np<su>
tuurde, tuurden, twijfel, typ, typt, uitbrak, uitgaan, uitgaat, uitging, uitkan, uitkomen, uitkomt : s[q]/np<su>
uitkwam, uitloopt, uitmondde, uitrust, uitsterft, uitviel, uitweek, vaar, vaart, val, vallen, valt : s[q]/np<su>
varieert, varieren, vecht, vechten, veerde, veranderde, veranderen, verandert, verbeterde, verbetert, verbind, verbleef : s[q]/np<su>
verbleven, verblijft, verblijven, verdiende, verdienden, verdienen, verdient, verdronken, verdween, verdwenen, verdwijnen, verdwijnt : s[q]/np<su>
verergert, verflauwde, vergaat, vergaderde, vergaderen, vergadert, verging, verhuisde, verhuisden, verkeerden, verkeeren, verkeert : s[q]/np<su>
verkeren, verklaarde, verkocht, verkoelt, verkoopt, verlangt, verliep, verliest, verloopt, verloor, verlopen, verloren : s[q]/np<su>
verluidt, vermeldde, vermindert, veronderstelde, verongelukte, verscheen, verschenen, verschijnen, verschijnt, verschilden, verschillen, verschilt : s[q]/np<su>
verschoot, verstreek, verstrijkt, vertel, vertelde, vertelden, vertelt, vertoeft, vertraagden, vertrek, vertrekken, vertrekt : s[q]/np<su>
vertrok, vertrokken, vertrouw, vervalt, vervolgde, vervolgt, verwacht, verwees, verwijs, verwijst, verwijzen, verwisselden : s[q]/np<su>
verwordt, verzandde, verzwak, viel, vielen, vind, vindt, vlamde, vliegen, vloog, vluchtte, vocht : s[q]/np<su>
vochten, voelen, voelt, voer, voetbalt, voldeed, voldoen, volgde, volgen, volgt, volstaat, volstond : s[q]/np<su>
voorkomen, voorkomt, voorkwam, vooropstaat, vooroverviel, voorstelt, voortduurt, vooruitkomen, voorziet, vraagt, vragen, vreesde : s[q]/np<su>
vreesden, vrezen, vriest, vrijde, vroeg, vroegen, vroor, waaide, waaien, waait, waarschuwde, waarschuwt : s[q]/np<su>
waart, wacht, wachten, wachtte, wachtten, wandel, wandelden, wandelen, wankel, ware, waren, was : s[q]/np<su>
wedijverden, weegt, week, weerkeerde, wees, weet, wegen, weggaan, weggaat, wegging, wegtrekken, weigerde : s[q]/np<su>
weken, werd, werk, werken, werkt, werkte, werkten, weten, wijs, wijst, wijzen, wijzigen : s[q]/np<su>
wil, wilde, willen, wilt, winnen, wint, wisselt, wist, wisten, woei, woekerden, won : s[q]/np<su>
wonen, wonnen, woog, woon, woonde, woonden, woont, worstelt, wrijven, zag, zakt, zakte : s[q]/np<su>
zat, zaten, zeg, zegevierde, zegge, zeggen, zegt, zei, zeiden, zetelt, zetten, zeur : s[q]/np<su>
zeurde, zeurt, ziet, zijn, zingen, zingt, zit, zitten, zocht, zoekt, zongen, zonk : s[q]/np<su>
zopen, zorgde, zorgden, zorgt, zucht, zuchtte, zwaaiden, zweeg, zwegen, zwem, zwemmen, zwemt : s[q]/np<su>
zwerven, zwom : s[q]/np<su>
mag : s[q]/vp[inf]<su>
gaat, had, kan, kga, kon, kzou, mag, moest, moet, moeten, zal, zou : s[q]/vp[inf]<vc>
zouden, zullen : s[q]/vp[inf]<vc>
hebben, heeft, is, staat, stond, waren, was, werd, werden, worden, wordt, zij : s[q]/vp[pt]<vc>
zijn : s[q]/vp[pt]<vc>
bleken, diende, dient, is, komt, schijnt, staat, stond, valt, viel, zijn : s[q]/vp[te]<vc>
bleek, blijkt, lag, stond, was : s[sub]
bijkomt, bleek, blijkt, stond : s[sub]/cp<su>
steekt : s[sub]/np<su>
kan, kon, mag, mocht, moet, moeten, wil, zal, zou : s[sub]/vp[inf]$<vc>
had, heeft, is, staat, was, werd, worden, wordt, zijn : s[sub]/vp[pt]$<vc>
dient, kwam, valt : s[sub]/vp[te]$<vc>
bijkomt, bleek, blijkt, gold, komt, kost, pleit, spreekt, staat, stond, vaststaat, was : s[sub]^cp<su>
aanduwt, aaneenhing, aanklopt, aankoekt, aankomt, aankwam, aanloopt, aanstaat, aantraden, aardt, aarzel, aarzelde : s[sub]^np<su>
aarzelen, aarzelt, achterblijven, achterstond, activeren, ademt, adviseerde, afbrandde, afkwam, afliep, afsteken, afstraalt : s[sub]^np<su>
aftrad, animeren, anticiperen, antwoord, antwoordde, antwoordt, arbitreert, arriveer, arriveerde, arriveerden, arriveert, arriveren : s[sub]^np<su>
at, bad, beantwoordt, becijfert, bedaart, bedankt, bedankte, bedankten, bedoel, bedraagt, bedragen, bedroeg : s[sub]^np<su>
bedroegen, beeft, beginnen, begint, begon, begonnen, begrijp, behoorde, behoort, behoren, belandde, belandt : s[sub]^np<su>
belde, belden, ben, bent, bepleit, berichtten, berust, berusten, beschik, beschikken, beschikt, besefte : s[sub]^np<su>
beslist, besta, bestaan, bestaat, bestond, bestonden, betaal, betaalt, betrok, beviel, bevriest, beweegt : s[sub]^np<su>
bewoog, bijt, bijten, binnenkomen, binnenkomt, binnenkwam, binnenkwamen, binnenvloeide, blaft, bleef, bleek, blies : s[sub]^np<su>
blijf, blijft, blijkt, blijven, bliksemden, bloeiden, bloeien, bloeit, boeide, boeien, boeit, botert : s[sub]^np<su>
botst, botste, botsten, bouwen, bowlde, braad, bracht, brandde, brandt, breekt, brulden, bulderde : s[sub]^np<su>
chat, cirkelt, constateerde, constateert, contrasteerden, daalde, daalt, dacht, dachten, dalen, danste, dateerde : s[sub]^np<su>
dateert, dateren, debuteerde, deden, deed, deelnam, deelneemt, deelnemen, degradeert, demonstreerde, denk, denken : s[sub]^np<su>
denkt, deugt, dichtslibde, dicteert, diende, dient, discussieren, doe, doelde, doen, doet, doken : s[sub]^np<su>
dokteren, dondert, dongen, doodgaan, doorgaan, doorgaat, doorging, doorslaat, dorsten, doubleerde, download, draaide : s[sub]^np<su>
draait, dreigt, drentelden, dringt, drong, dronk, druk, drukte, dunkt, duren, durft, duurde : s[sub]^np<su>
duurt, dwepen, echode, echoot, eet, eindigde, eindigen, eindigt, emigreren, explodeerde, faalde, faalden : s[sub]^np<su>
faalt, fiets, fietsen, fietst, fietste, fietsten, filmde, filosofeert, finishte, flikkerde, flippen, fluister : s[sub]^np<su>
fluisterde, fluistert, fossiliseert, fotograferen, frappeerden, functioneerden, functioneert, functioneren, ga, gaan, gaat, gebeurde : s[sub]^np<su>
gebeuren, gebeurt, gelden, geldt, geloof, geloofde, genas, geniet, geschiedde, geschiede, geschiedt, getuigde : s[sub]^np<su>
giet, gilde, ging, gingen, gleed, glijdt, glimlachen, glimlacht, glinsteren, glipte, gnuift, gold : s[sub]^np<su>
golfde, gonst, gooide, greep, grenst, grijpt, groeide, groeiden, groeien, groeit, groet, had : s[sub]^np<su>
hadden, handelden, handelen, handelt, hangen, hangt, heb, hebben, heeft, heersen, heerst, heersten : s[sub]^np<su>
heet, helpen, helpt, herhaalde, herinnert, herstart, herstelden, hertrouwde, hielp, hijgde, hijgt, hing : s[sub]^np<su>
hoefde, hoeft, holde, hoop, hoorde, hoort, horen, hou, houd, houden, houdt, huivert : s[sub]^np<su>
huwde, ijvert, ijzelt, imponeert, improviseren, ingreep, inslape, instelt, instoppen, integreren, is, jeuken : s[sub]^np<su>
joegen, juichte, kaart, kalmeert, kampen, kampt, kampte, kan, kapseisde, keek, keerde, keken : s[sub]^np<su>
kiest, kijk, kijken, kijkt, klaagde, klaarkomen, klagen, klap, klapte, kleefde, kleven, klierden : s[sub]^np<su>
klik, klikt, klinken, klinkt, klom, klommen, klonk, klopt, klopte, klopten, knalde, knijpt : s[sub]^np<su>
knik, knikt, knikte, knorde, koert, koken, kokkerelt, kom, kome, komen, komt, kon : s[sub]^np<su>
konden, kookte, koopt, koos, kost, koste, kosten, kostte, kraakt, kraakte, krabbelen, kraken : s[sub]^np<su>
kriebelt, krijst, krimpt, kruipt, kunnen, kunt, kwam, kwamen, kwispelde, lachen, lacht, lachte : s[sub]^np<su>
lachten, lag, lagen, lanceert, landde, landden, langskomt, las, leed, leef, leefde, leefden : s[sub]^np<su>
leeft, leek, leent, leert, leest, leidde, leidden, leidt, leste, letten, leunde, leve : s[sub]^np<su>
leven, lezen, liep, liepen, lig, liggen, ligt, lijden, lijdt, lijken, lijkt, loert : s[sub]^np<su>
logeer, logeerde, logeert, logeren, loop, loopt, lopen, loskomt, loskwamen, luidde, luidt, luisterde : s[sub]^np<su>
luisteren, luistert, lukt, lukte, lukten, maakte, maalde, mag, meededen, meedeed, meedoen, meedoet : s[sub]^np<su>
meegaat, meeging, meende, meent, meespeelden, meetellen, meeviel, meewerken, meldde, meldt, mijmert, mikt : s[sub]^np<su>
mislukt, mislukte, mocht, moest, moesten, moet, moeten, mogen, mompelde, mopperen, nadenk, nadenkt : s[sub]^np<su>
naderde, naderen, nadert, naechoot, neerkomt, nestelt, noodzaken, omgaat, omspringen, omvat, onderging, onstond : s[sub]^np<su>
ontaardde, ontaarden, ontbrak, ontbreekt, ontbreken, ontkende, ontkomt, ontploft, ontplofte, ontsnappen, ontsnapte, ontspoort : s[sub]^np<su>
ontspringt, ontstaan, ontstaat, ontstond, ontstonden, ontwaakte, oordele, opdoemde, opduiken, opduikt, opende, openen : s[sub]^np<su>
openging, opereert, opgroeit, ophoud, ophoudt, opkeek, opklimmen, opkomt, oplet, opliepen, oploopen, oploopt : s[sub]^np<su>
oprijzen, oprukte, opstart, opstegen, opstond, optrad, optreden, optreedt, optrok, opvalt, opvielen, overblijft : s[sub]^np<su>
overeenkomen, overeenkomt, overgingen, overkwam, overleden, overleed, overlijdt, overstroomden, overtuigde, overwon, overwoog, passeerde : s[sub]^np<su>
passen, past, paste, pasten, patrouilleert, pauzeert, piekert, piest, pingpong, plaatshad, plaatsvinden, plaatsvindt : s[sub]^np<su>
plaatsvond, plaatsvonden, pleit, pleiten, pleitte, pleitten, plenst, praat, praatte, praatten, praten, preludeert : s[sub]^np<su>
print, promoveerde, promoveert, pronken, protesteerde, protesteerden, protesteert, puilden, raadde, raakte, raasde, raken : s[sub]^np<su>
reageerde, reageert, reageren, rebelleert, redde, reden, redeneert, redoubleerde, reed, rees, regeerde, regende : s[sub]^np<su>
regent, reikt, reikte, reis, reisde, reist, reken, rekende, rekenen, rekent, rende, renden : s[sub]^np<su>
rennen, rept, repte, reset, ressorteert, ressorteren, resteert, resulteerde, riep, riepen, rij, rijd : s[sub]^np<su>
rijden, rijdt, rijpt, rijst, rimpelde, roept, roest, rolde, rolt, rondliepen, rondloopen, rondlopen : s[sub]^np<su>
rondvoeren, roofden, rookt, rookte, rouwt, ruischte, ruischten, rust, salueerde, samengaan, samengaat, samenhangt : s[sub]^np<su>
samenleefde, samenvalt, samenwerken, samenwonen, schaatst, scharrelden, scharrelt, schat, scheen, scheert, schelde, scheurt : s[sub]^np<su>
schijnt, schilderde, schildert, schitterde, schitterden, schittert, schommelde, schoof, schoot, schort, schoten, schreeuw : s[sub]^np<su>
schreeuwde, schreeuwen, schreven, schrijf, schrijft, schrijven, schrok, schrokken, schrydt, schudde, schudt, schuilen : s[sub]^np<su>
schuilgaat, scoorde, scoren, sla, slaagde, slaagden, slaagt, slaap, slaapt, slaat, slagen, slapen : s[sub]^np<su>
slenterde, sliep, sliepen, sloeg, sloot, smeek, smelt, sneerde, sneeuwde, sneeuwt, snelden, sneuvelde : s[sub]^np<su>
sneuvelden, sneuvelt, snijdt, solliciteerde, speelde, speelden, speelt, spelen, spelt, spoelen, spoelt, spookt : s[sub]^np<su>
sprak, spraken, spreekt, spreken, springen, sprong, sta, staakt, staan, staat, stagneert, staken : s[sub]^np<su>
stamelt, stammen, stapt, stapte, stapten, start, starten, startte, steeg, steekt, steelt, steken : s[sub]^np<su>
stelde, stelen, stelt, stemden, stemmen, stemt, sterft, sterven, stierf, stierven, stijgen, stijgt : s[sub]^np<su>
stinken, stinkt, stommelt, stond, stonden, stoorden, stop, stopt, stopte, stortte, stotterde, straalt : s[sub]^np<su>
strandde, strandt, streed, streefde, streeft, strijd, strijden, strijdt, strookte, stroomen, stroomt, struikelt : s[sub]^np<su>
studeerde, studeren, stuitte, stuurde, surft, synchroniseert, tegenvalt, tegenvielen, tekende, tekenen, ten, tenondergaat : s[sub]^np<su>
terugdeinzen, terugkeerden, terugkeert, terugkeren, terugkomt, terugliep, terugliepen, terugmoet, terugvoert, terugwandelde, thuisblijft, thuiskwamen : s[sub]^np<su>
tikte, tobt, tocht, toegaf, toegingen, toegroeien, toekomen, toeleefde, toeneemt, toenemen, toeslaat, toestak : s[sub]^np<su>
trad, trakteerde, trapte, treedt, trekt, treurt, trof, trok, trokken, trouwde, trouwden, tussenkomt : s[sub]^np<su>
tuurde, tuurden, twijfel, typ, typt, uitbrak, uitgaan, uitgaat, uitging, uitkan, uitkomen, uitkomt : s[sub]^np<su>
uitkwam, uitloopt, uitmondde, uitrust, uitsterft, uitviel, uitweek, vaar, vaart, val, vallen, valt : s[sub]^np<su>
varieert, varieren, vecht, vechten, veerde, veranderde, veranderen, verandert, verbeterde, verbetert, verbind, verbleef : s[sub]^np<su>
verbleven, verblijft, verblijven, verdiende, verdienden, verdienen, verdient, verdronken, verdween, verdwenen, verdwijnen, verdwijnt : s[sub]^np<su>
verergert, verflauwde, vergaat, vergaderde, vergaderen, vergadert, verging, verhuisde, verhuisden, verkeerden, verkeeren, verkeert : s[sub]^np<su>
verkeren, verklaarde, verkocht, verkoelt, verkoopt, verlangt, verliep, verliest, verloopt, verloor, verlopen, verloren : s[sub]^np<su>
verluidt, vermeldde, vermindert, veronderstelde, verongelukte, verscheen, verschenen, verschijnen, verschijnt, verschilden, verschillen, verschilt : s[sub]^np<su>
verschoot, verstreek, verstrijkt, vertel, vertelde, vertelden, vertelt, vertoeft, vertraagden, vertrek, vertrekken, vertrekt : s[sub]^np<su>
vertrok, vertrokken, vertrouw, vervalt, vervolgde, vervolgt, verwacht, verwees, verwijs, verwijst, verwijzen, verwisselden : s[sub]^np<su>
verwordt, verzandde, verzwak, viel, vielen, vind, vindt, vlamde, vliegen, vloog, vluchtte, vocht : s[sub]^np<su>
vochten, voelen, voelt, voer, voetbalt, voldeed, voldoen, volgde, volgen, volgt, volstaat, volstond : s[sub]^np<su>
voorkomen, voorkomt, voorkwam, vooropstaat, vooroverviel, voorstelt, voortduurt, vooruitkomen, voorziet, vraagt, vragen, vreesde : s[sub]^np<su>
vreesden, vrezen, vriest, vrijde, vroeg, vroegen, vroor, waaide, waaien, waait, waarschuwde, waarschuwt : s[sub]^np<su>
waart, wacht, wachten, wachtte, wachtten, wandel, wandelden, wandelen, wankel, ware, waren, was : s[sub]^np<su>
wedijverden, weegt, week, weerkeerde, wees, weet, wegen, weggaan, weggaat, wegging, wegtrekken, weigerde : s[sub]^np<su>
weken, werd, werk, werken, werkt, werkte, werkten, weten, wijs, wijst, wijzen, wijzigen : s[sub]^np<su>
wil, wilde, willen, wilt, winnen, wint, wisselt, wist, wisten, woei, woekerden, won : s[sub]^np<su>
wonen, wonnen, woog, woon, woonde, woonden, woont, worstelt, wrijven, zag, zakt, zakte : s[sub]^np<su>
zat, zaten, zeg, zegevierde, zegge, zeggen, zegt, zei, zeiden, zetelt, zetten, zeur : s[sub]^np<su>
zeurde, zeurt, ziet, zijn, zingen, zingt, zit, zitten, zocht, zoekt, zongen, zonk : s[sub]^np<su>
zopen, zorgde, zorgden, zorgt, zucht, zuchtte, zwaaiden, zweeg, zwegen, zwem, zwemmen, zwemt : s[sub]^np<su>
zwerven, zwom : s[sub]^np<su>
mag : s[sub]^vp[inf]<su>
aanbreken, aandringen, aanhouden, aankloppen, aankomen, aankopen, aanmelden, aannemen, aansjouwen, aansluiten, aantrekken, aanvangen : vp[inf]
aarzelen, acclimatiseren, afhangen, afkomen, aflopen, afrekenen, afstappen, aftreden, afwachten, afwijken, antwoorden, arriveren : vp[inf]
atelierwerk, beantwoorden, bedelen, beginnen, begrijpen, behandelen, behoren, beklimmen, beleggen, bereiken, berusten, beschikken : vp[inf]
beschrijven, beslissen, besluiten, bespeuren, bestaan, bestellen, betalen, betogen, betwijfelen, bezuinigen, bieden, bijdragen : vp[inf]
biljarten, billijken, binnenkomen, binnenlopen, bitterballen, bladeren, blijken, blijven, boksen, boogschieten, boomen, bouwen : vp[inf]
braken, branden, brengen, bukken, changeren, chatten, communiceren, concurreren, dagen, danken, dansen, deelnemen : vp[inf]
degraderen, delegeren, delen, demonstreren, denken, devalueren, dineren, discussieren, doen, donderen, doodgaan, doorbreken : vp[inf]
doorgaan, doorhangen, doorkoken, doorlopen, doorstane, doorwerken, downloaden, draaien, draven, dribbelen, dringen, drinken : vp[inf]
dromen, droogen, drukken, duiken, duren, durven, duwen, eindigen, eten, exploiteren, feesten, fietsen : vp[inf]
finishen, fluisteren, formuleren, frauderen, freewheelen, functioneren, g, gaan, galopperen, gebeuren, gedijen, gehoorzamen : vp[inf]
gelden, geloven, genezen, genieten, geraken, geschieden, geven, gillen, goochelen, gooien, groeien, halen : vp[inf]
handelen, hangen, hebben, heengaan, helpen, herdacht, herstarten, herstellen, hoogspringen, hooren, hopen, horen : vp[inf]
houden, huilen, improviseren, indentificeren, informeren, ingaan, ingrijpen, inkijken, inkomen, inlichten, inloggen, inrekenen : vp[inf]
inschrijven, installeren, instemmen, instorten, investeren, juichen, kampen, kamperen, kankeren, kegelen, kennen, keren : vp[inf]
kiezen, kijken, klaarliggen, klagen, klapperen, klaverjassen, klieren, klikken, klimmen, klinken, kloppen, knikkeren : vp[inf]
knokken, koersen, komen, kopieren, kosten, krabben, kraken, kruipen, kunnen, kuntselen, kussen, kwaken : vp[inf]
lachen, landen, leggen, leiden, lessen, letten, leunen, leven, lezen, liggen, lijden, lijken : vp[inf]
loeien, loopen, lopen, loslaten, luiden, luisteren, lukken, lummelen, maaien, mailberichten, majoreren, maken : vp[inf]
marcheren, meedenken, meedoen, meegaan, meekoken, meekomen, meelopen, meepakken, meesmuilen, meespelen, meetellen, meewerken : vp[inf]
melden, meten, mislukken, missen, moeten, mogen, motorracen, nablijven, nagaan, napraten, neervallen, nemen : vp[inf]
netwerken, neuken, noteren, omgaan, omrijje, omslaan, omvallen, onderhandelen, onderhouden, onderschatten, onderscheiden, ontgaan : vp[inf]
onthullen, ontkennen, ontkomen, ontploffen, ontsnappen, ontspannen, ontstaan, ontvangen, ontwaken, ontwikkelen, oog, oordelen : vp[inf]
opdagen, opendoen, openen, opengaan, openrijten, opgeven, opgroeien, ophouden, opkijken, opklinken, opkomen, opkrassen : vp[inf]
opletten, oplopen, oprotten, opruimen, opschieten, opschrijven, opstaan, opstappen, optreden, optrekken, opvallen, opzetten : vp[inf]
overdrijven, overgaan, overkomen, overlopen, overstappen, oversteken, passen, passeren, pauzeren, pesten, piekeren, plaatsnemen : vp[inf]
plaatsvinden, plakken, poepen, polariseren, polsstokhoogspringen, pompen, praten, prefereren, presideren, presteren, prijzen, printen : vp[inf]
proefrijden, profiteren, protesteren, raden, raken, rammelen, razen, reageren, rechtvaardigen, recupereren, redden, regenen : vp[inf]
reizen, rekenen, remmen, repareren, reserveren, rijden, rijmen, rijzen, riskeren, roepen, roeren, roken : vp[inf]
rollen, rondlopen, rondvliegen, rooken, ruischen, rusten, s, samenwerken, scannen, schaatsen, schakelen, schaken : vp[inf]
schemeren, schermen, schieten, schijnen, schijten, schilderen, schorsen, schreeuwen, schrijven, schrikken, schudden, schuilgaan : vp[inf]
scoren, slaan, slagen, slapen, slinken, sluiten, smelten, smeren, snowboarden, solliciteeren, sparen, spatten : vp[inf]
spelen, spellen, spoken, sporten, spreken, springen, sprinten, spuiten, staan, staken, stammen, stappen : vp[inf]
staren, starten, stelen, stellen, stemmen, sterven, stijgen, stoken, stoppen, stroomen, struikelen, stuiten : vp[inf]
sudderen, suffen, tekenen, telefoneren, teleurstellen, ten, teren, terrassen, teruggaan, terugkeren, terugkomen, terugtreden : vp[inf]
tikken, toegeven, toekijken, toenemen, toepassen, toveren, trainen, trap, traplopen, trekken, trouwen, twijfelen : vp[inf]
uitdunnen, uitgaan, uitkijken, uitkomen, uitlekken, uitloopen, uitmaken, uitmonden, uitrusten, uitsluiten, uitsteken, uittrekken : vp[inf]
uitvaren, uitwerken, uitzenden, vallen, vaneenscheuren, vangen, vasten, vasthouden, vastleggen, vastzitten, veranderen, verantwoorden : vp[inf]
verbazen, verbinden, verbleken, verdampen, verdergaan, verdienen, verdorren, verdragen, verdubbelen, verdwalen, verdwijnen, vergelijken : vp[inf]
vergeten, verhalen, verhuizen, verkiezen, verkopen, verlangen, verliezen, verlopen, verluidt, vermijden, veroveren, verpauperen : vp[inf]
verrassen, verrijzen, verrotten, verschijnen, verschillen, verslaan, versmaden, verspringen, verstaan, vertellen, vertoeven, vertrekken : vp[inf]
vertrouwen, vervallen, vervelen, vervullen, verwaarlozen, verwachten, verwerken, verwijderen, verzakken, verzanden, vinden, vissen : vp[inf]
vliegen, vloeien, vluchten, voegen, voelen, voeren, voetballen, voldoen, volgen, volgt, volhouden, voorbijkomen : vp[inf]
voorkomen, voortduren, voortkomen, voorzien, voorziene, vorderen, vragen, vriezen, waaien, wachten, wandelen, wankelen : vp[inf]
wedden, wegdraaien, weggaan, weigeren, wel, wennen, wensen, werken, werpen, weten, wielrennen, wijken : vp[inf]
wijten, wijzen, wijzigen, willen, winkelen, winnen, wonen, zakken, zaniken, zeggen, zeuren, zien : vp[inf]
ziene, zijn, zingen, zinspelen, zitten, zoeken, zoenen, zorgdragen, zorgen, zwaaien, zwemmen, zwerven : vp[inf]
zwetsen, zweven, zwieren, zwijgen : vp[inf]
doen, wil : vp[inf]$<vc>\(np<iobj>\(np<su>\(s[sub]^np<obj>)))
zal, zouden : vp[inf]$<vc>\(np<iobj>\(np<su>\s[sub]))
zal, zouden : vp[inf]$<vc>\(np<iobj>\(s[sub]^np<su>))
doen, wil : vp[inf]$<vc>\(np<obj>\(np<iobj>\(np<su>\s[sub])))
doen, wil : vp[inf]$<vc>\(np<obj>\(np<iobj>\(s[sub]^np<su>)))
deed, doe, doet, heb, hebben, heeft, hoor, hoorde, hoort, kan, kon, laat : vp[inf]$<vc>\(np<obj>\(np<su>\s[sub]))
laten, liet, lieten, vinden, voel, voelde, vond, wil, wou, zag, zagen, zie : vp[inf]$<vc>\(np<obj>\(np<su>\s[sub]))
zien, ziet : vp[inf]$<vc>\(np<obj>\(np<su>\s[sub]))
deed, doe, doet, heb, hebben, heeft, hoor, hoorde, hoort, kan, kon, laat : vp[inf]$<vc>\(np<obj>\(s[sub]^np<su>))
laten, liet, lieten, vinden, voel, voelde, vond, wil, wou, zag, zagen, zie : vp[inf]$<vc>\(np<obj>\(s[sub]^np<su>))
zien, ziet : vp[inf]$<vc>\(np<obj>\(s[sub]^np<su>))
deed, doe, doet, heb, hebben, heeft, hoor, hoorde, hoort, kan, kon, laat : vp[inf]$<vc>\(np<su>\(s[sub]^np<obj>))
laten, liet, lieten, vinden, voel, voelde, vond, wil, wou, zag, zagen, zie : vp[inf]$<vc>\(np<su>\(s[sub]^np<obj>))
zien, ziet : vp[inf]$<vc>\(np<su>\(s[sub]^np<obj>))
ben, bent, bleef, bleven, blijf, blijft, blijven, can, deden, doen, doet, durfde : vp[inf]$<vc>\(np<su>\s[sub])
ga, gaan, gaat, ging, gingen, had, hadden, heb, hebben, hebt, heeft, helpen : vp[inf]$<vc>\(np<su>\s[sub])
helpt, hielpen, hoorde, hoorden, hoort, is, kan, kom, komen, komt, kon, konden : vp[inf]$<vc>\(np<su>\s[sub])
kun, kunde, kunnen, kunt, kwam, kwamen, laat, laten, leerde, leren, liet, lieten : vp[inf]$<vc>\(np<su>\s[sub])
mag, mocht, mochten, moest, moesten, moet, moeten, moge, mogen, waren, was, werd : vp[inf]$<vc>\(np<su>\s[sub])
wil, wilde, wilden, will, willen, wilt, wou, zal, zijn, zou, zoude, zouden : vp[inf]$<vc>\(np<su>\s[sub])
zoudt, zul, zullen, zult : vp[inf]$<vc>\(np<su>\s[sub])
ben, bent, bleef, bleven, blijf, blijft, blijven, can, deden, doen, doet, durfde : vp[inf]$<vc>\(s[sub]^np<su>)
ga, gaan, gaat, ging, gingen, had, hadden, heb, hebben, hebt, heeft, helpen : vp[inf]$<vc>\(s[sub]^np<su>)
helpt, hielpen, hoorde, hoorden, hoort, is, kan, kom, komen, komt, kon, konden : vp[inf]$<vc>\(s[sub]^np<su>)
kun, kunde, kunnen, kunt, kwam, kwamen, laat, laten, leerde, leren, liet, lieten : vp[inf]$<vc>\(s[sub]^np<su>)
mag, mocht, mochten, moest, moesten, moet, moeten, moge, mogen, waren, was, werd : vp[inf]$<vc>\(s[sub]^np<su>)
wil, wilde, wilden, will, willen, wilt, wou, zal, zijn, zou, zoude, zouden : vp[inf]$<vc>\(s[sub]^np<su>)
zoudt, zul, zullen, zult : vp[inf]$<vc>\(s[sub]^np<su>)
kan : vp[inf]$<vc>\(s[sub]^vp[inf]<su>)
kan : vp[inf]$<vc>\(vp[inf]<su>\s[sub])
aangeven, aannemen, achterhalen, afhangen, afwachten, bedenken, begrijpen, bekennen, bekijken, bellen, benadrukken, beoordelen : vp[inf]/cp<comp>
bepalen, bepleiten, bereiken, beseffen, betekenen, betreuren, betwijfelen, bevorderen, bewijzen, blijken, blijven, constateren : vp[inf]/cp<comp>
controleren, denken, doen, erkennen, fluisteren, gebeuren, gelooven, geloven, herhalen, hopen, horen, informeeren : vp[inf]/cp<comp>
kijken, kunnen, lezen, meedelen, nagaan, onderzoeken, opgeven, opzoeken, stellen, testen, toegeven, uitzoeken : vp[inf]/cp<comp>
vaststellen, verantwoorden, verdragen, vergeten, verhinderen, verklaren, vernemen, veronderstellen, verwachten, verwonderen, voorkomen, voorspellen : vp[inf]/cp<comp>
voorzien, vragen, weten, zeggen, zetten, zien, zijn, zorgen : vp[inf]/cp<comp>
zien : vp[inf]/np$<vc>
doen, uitwegen, zeggen : vp[inf]/np<obj>
blijven, zijn : vp[inf]/np<pred>
omschrijven, optreden, zijn : vp[inf]/pp<pred>
laten : vp[inf]/prt<prt>
blijven, doen, durven, gaan, hebben, helpen, hoeven, horen, komen, kunnen, laten, leren : vp[inf]/vp[inf]$<vc>
liggen, moeten, mogen, proberen, staan, wezen, willen, zien, zijn, zitten, zullen : vp[inf]/vp[inf]$<vc>
beloven, lukken : vp[inf]/vp[om]<comp>
worden, zijn : vp[inf]/vp[pass]$<vc>
hebben, krijgen, staan, worden, zijn : vp[inf]/vp[pt]$<vc>
afspreken, beginnen, beloven, besluiten, dienen, doen, hebben, hoeven, komen, krijgen, leren, overwegen : vp[inf]/vp[te]$<vc>
proberen, trachten, vergeten, voorstellen, vragen, wachten, weigeren, weten, zeggen, zien, zijn, zitten : vp[inf]/vp[te]$<vc>
doet : vp[inf]<obj>\(np<su>\s[sub])
doet : vp[inf]<obj>\(s[sub]^np<su>)
doorsturen, voorkomen, vragen : vp[inf]<obj>\vp[inf]
neemt : vp[inf]<su>\(s[sub]^np<obj>)
mag : vp[inf]<su>\s[main]
mag : vp[inf]<su>\s[sub]
werden : vp[inf]<vc>\s[main]
klinken, worden, zijn : vp[inf]^ap[pred]<pred>
afhangen, blijken, danken, nagaan, verwachten, voorspellen, zeggen, zien : vp[inf]^cp<comp>
lukken, ontgaan, wachten : vp[inf]^np<iobj>
aanmaken, aanvaarden, afdraaien, afkeuren, afleggen, beantwoorden, bedanken, bedenken, begraven, begrijpen, behalen, bekijken : vp[inf]^np<obj>
benaderen, besteden, bestrijden, betalen, betekenen, bidden, breken, controleren, delen, denken, deponeren, doen : vp[inf]^np<obj>
douwen, dragen, eten, gebruiken, geloven, geven, hangen, hebben, helpen, herkennen, horen, houden : vp[inf]^np<obj>
incasseren, installeren, instellen, intypen, kopen, kopieren, krijgen, leggen, leveren, lezen, lusten, maken : vp[inf]^np<obj>
meedelen, missen, nemen, ontmoeten, opduiken, opknappen, oplossen, opruimen, overnemen, passeren, plagen, remmen : vp[inf]^np<obj>
representeren, schrappen, schuiven, spelen, sturen, tegenkomen, terugbellen, terugvinden, toegeven, toejuichen, trekken, uitbrengen : vp[inf]^np<obj>
uitmaken, veranderen, verdienen, vergelijken, vergeten, vermijden, verrichten, versturen, verteren, verwachten, verwerken, verwijderen : vp[inf]^np<obj>
vinden, voelen, voeren, voorkomen, zeggen, zetten, zien, zoenen : vp[inf]^np<obj>
worden, zijn : vp[inf]^np<pred>
zijn : vp[inf]^pp<pred>
worden : vp[inf]^vp[pt]<vc>
om : vp[om]
om : vp[om]/s[main]<body>
om : vp[om]/vp[om]<body>
om : vp[om]/vp[te]<than>
kost : vp[om]<comp>\s[main]
aanbevolen, aangeboden, aangebracht, aangegeven, aangehouden, aangekocht, aangekondigd, aangemeld, aangenomen, aangepakt, aangepast, aangereden : vp[pass]
aangericht, aangesloten, aangesneden, aangesteld, aangestoken, aangetast, aangetoond, aangetroffen, aangetrokken, aangevallen, aangevochten, aangevoerd : vp[pass]
aangevraagd, aangevuld, aangewakkerd, aangewezen, aangezocht, aanvaard, achtervolgd, afgebeeld, afgebroken, afgedraaid, afgedragen, afgedwongen : vp[pass]
afgehandeld, afgekeurd, afgekondigd, afgelast, afgelegd, afgeleid, afgelezen, afgelopen, afgepakt, afgeraden, afgeranseld, afgericht : vp[pass]
afgerond, afgeschaft, afgescheurd, afgeschrikt, afgeslagen, afgesloopt, afgesloten, afgesneden, afgestemd, afgevoerd, afgevuurd, afgewacht : vp[pass]
afgewerkt, afgewezen, afgewogen, afgezet, afgezien, beantwoord, bedacht, bedekt, bedoeld, bedolven, bedonderd, bedreigd : vp[pass]
bedreven, bedwongen, beedigd, begeleid, begeleidt, begiftigd, begonnen, begraven, begrensd, begrepen, begroet, begroot : vp[pass]
behaald, behandeld, beheerd, beheerst, behouden, beinvloed, bekeerd, bekeken, bekendgemaakt, bekeurd, bekogeld, bekostigd : vp[pass]
bekritiseerd, bekroond, belast, belazerd, beleden, beleefd, belegd, belemmerd, belicht, benaderd, benadrukt, benoemd : vp[pass]
benut, beoefend, beoordeeld, bepaald, beperkt, beplakt, beproefd, bereid, bereikt, berekend, beroofd, beschadigd : vp[pass]
beschermd, beschimpt, beschreven, beschuldigd, beslecht, beslist, besloten, besodemieterd, bespaard, bespeeld, besproken, besteed : vp[pass]
besteld, bestemd, bestormd, bestraald, bestraft, bestudeerd, bestuurd, betaald, betrapt, betrokken, betwist, bevestigd : vp[pass]
bevolkt, bevoorrecht, bevrijd, bewaakt, bewaard, bewerkt, bewezen, bewoond, bezet, bezocht, bezongen, bezorgd : vp[pass]
bijgestaan, dichtgemaakt, dichtgestikt, dichtgetrokken, doodgeschoten, doodgestoken, doodgezwegen, doorberekend, doorbetaald, doorbroken, doorgehakt, doorgenomen : vp[pass]
doorgesluisd, doorgetrokken, doorgevoerd, erkend, geaccepteerd, geactiveerd, geactualiseerd, geanalyseerd, geannexeerd, gearresteerd, geassembleerd, geassisteerd : vp[pass]
geassocieerd, gebakken, gebannen, gebaseerd, geblazen, geblinddoekt, geblokkeerd, geboden, geboekt, gebonden, geboren, geborsteld : vp[pass]
gebouwd, gebracht, gebruikt, gecheckt, geclassificeerd, gecompleteerd, gecomponeerd, geconcentreerd, geconcludeerd, geconfigureerd, geconfronteerd, geconserveerd : vp[pass]
geconstateerd, geconstrueerd, gecontroleerd, gecreerd, gedaagd, gedaan, gedebiteerd, gedeeld, gedegradeerd, gedekt, gedemonstreerd, gederfd : vp[pass]
gedestilleerd, gediscrimineerd, gedood, gedoogd, gedoopt, gedownload, gedraaid, gedragen, gedreven, gedronken, gedrukt, geduld : vp[pass]
gedupeerd, geduwd, gedwongen, geeffectueerd, geeist, geelimineerd, geescorteerd, geevacueerd, geexecuteerd, geexploiteerd, geexporteerd, gefabriceerd : vp[pass]
gefietst, gefilmd, gefinancieerd, gefinancierd, gefokt, geformuleerd, gefusilleerd, gegarandeerd, gegenereerd, gegeven, gegireerd, gegooid : vp[pass]
gegrepen, gehaald, gehackt, gehalveerd, gehandhaafd, geheiligd, geheven, gehinderd, geholpen, gehoord, gehouden, gehuldigd : vp[pass]
gehuurd, geimiteerd, geind, geinformeerd, geinspireerd, geinstalleerd, geintroduceerd, gekaapt, gekapt, gekarakteriseerd, gekeerd, gekend : vp[pass]
gekenmerkt, gekleed, geklemd, geklopt, gekocht, gekoppeld, gekozen, gekruid, gekust, gekweekt, geladen, gelanceerd : vp[pass]
gelapt, gelaten, geleden, geleefd, geleegd, geleend, geleerd, gelegd, geleid, gelekt, geleverd, gelezen : vp[pass]
gelogen, gelost, gemaakt, gemeld, gemeten, gemist, gemoderniseerd, gemoeid, gemolesteerd, genegeerd, genezen, genoemd : vp[pass]
genomen, genomineerd, genoteerd, geoefend, geofferd, geopend, geopereerd, georganiseerd, gepaaid, gepakt, geplaagd, geplaatst : vp[pass]
geplakt, gepland, gepleegd, geplunderd, gepompt, geportretteerd, gepresenteerd, geprezen, geproduceerd, geprojecteerd, gepropageerd, gepubliceerd : vp[pass]
geraakt, geraamd, gerealiseerd, gerecycled, gered, gereden, geregeld, geregistreerd, gerelateerd, geremd, gerespecteerd, gericht : vp[pass]
geroepen, geromantiseerd, geronnen, geruineerd, gerustgesteld, geschapen, geschat, gescheiden, geschilderd, geschonden, geschonken, geschorst : vp[pass]
geschoven, geschrapt, geschreven, geschud, gesignaleerd, gesloopt, gesloten, gesmeed, gesmoesd, gespaard, gespecialiseerd, gespeeld : vp[pass]
gesproken, gestaakt, gestart, gesteld, gesteriliseerd, gesteund, gesticht, gestimuleerd, gestoken, gestolen, gestopt, gestort : vp[pass]
gestraft, gestreept, gestuit, gestuurd, gesynchroniseerd, getapt, getekend, geteld, getemperd, getild, getolereerd, getoond : vp[pass]
getorpedeerd, getracteerd, getrakteerd, getrapt, getreurd, getroffen, getrokken, geuit, gevangen, gevangengenomen, gevarieerd, geveild : vp[pass]
geveld, geventileerd, gevestigd, gevierd, gevochten, gevoed, gevoerd, gevolgd, gevonden, gevormd, gevraagd, gevreten : vp[pass]
gewaarborgd, gewaardeerd, gewaarschuwd, gewassen, geweerd, geweigerd, gewekt, gewenst, gewerkt, geweven, gewijd, gewijzigd : vp[pass]
gewond, gewonnen, geworpen, gewurgd, gezegd, gezet, gezien, gezinspeeld, gezocht, gezonden, gezongen, goedgekeurd : vp[pass]
heengezogen, herbegonnen, herbegraven, herdacht, herenigd, herhaald, herinnerd, herkend, herkozen, herleid, heropend, herplaatst : vp[pass]
hersteld, hervat, ingecalculeerd, ingediend, ingedreven, ingehuldigd, ingekopt, ingekort, ingeladen, ingeleverd, ingelicht, ingelijfd : vp[pass]
ingenomen, ingericht, ingerukt, ingeschakeld, ingeschat, ingeslagen, ingesloten, ingespoten, ingesteld, ingetrokken, ingevoerd, ingevroren : vp[pass]
ingewilligd, ingewonnen, ingezameld, ingezet, leeggegooid, meegedeeld, meegenomen, meegesleept, meegestuurd, misbruikt, mishandeld, nagebootst : vp[pass]
nagedacht, nagegaan, nagemaakt, nagevolgd, neergehaald, neergelegd, neergeschoten, neergezet, omgebogen, omgebouwd, omgedoopt, omgeven : vp[pass]
omgezet, omringd, omschreven, omsingeld, omslingerd, omsloten, onderbroken, ondergebracht, onderscheiden, ondersteund, onderstreept, ondertekend : vp[pass]
ondervonden, ondervraagd, onderworpen, onderzocht, ontboden, ontdekt, onthaald, ontheven, onthouden, onthuld, ontmand, ontnomen : vp[pass]
ontraden, ontruimd, ontslagen, ontvangen, ontvoerd, ontwapend, ontwikkeld, ontwormd, ontworpen, ontzien, opengegooid, opengesteld : vp[pass]
opengetrokken, opgebeld, opgeborgen, opgebouwd, opgebracht, opgedeeld, opgediend, opgedoekt, opgedragen, opgehaald, opgehangen, opgehelderd : vp[pass]
opgeheven, opgeleid, opgeleverd, opgelost, opgemaakt, opgenomen, opgeofferd, opgepakt, opgepast, opgericht, opgeroepen, opgeruimd : vp[pass]
opgeschort, opgeschreven, opgeschroefd, opgeslagen, opgestart, opgesteld, opgestoken, opgestuwd, opgetrokken, opgevangen, opgevoed, opgevoerd : vp[pass]
opgevrolijkt, opgevuld, opgewonden, opgezegd, opgezet, opgezogen, overgebracht, overgedragen, overgeheveld, overgelaten, overgemaakt, overgenomen : vp[pass]
overklast, overreden, overstemd, overtreden, overtuigd, overvallen, overwogen, overzien, platgedrukt, prijsgegeven, rondgestuurd, samengebracht : vp[pass]
samengesteld, schoongemaakt, stopgezet, tentoongesteld, terugbetaald, teruggebeld, teruggebracht, teruggegeven, teruggekeerd, teruggeplaatst, teruggeroepen, teruggevonden : vp[pass]
thuisbezorgd, toegejuicht, toegekend, toegelaten, toegelicht, toegepast, toegeschreven, toegesproken, toegestaan, toegetakeld, toegevoegd, uitbetaald : vp[pass]
uitgebracht, uitgebreid, uitgebroken, uitgebuit, uitgedeeld, uitgedrukt, uitgegaan, uitgegeven, uitgehouwen, uitgejaagd, uitgekeerd, uitgekozen : vp[pass]
uitgeladen, uitgeleend, uitgelegd, uitgeleverd, uitgelokt, uitgeloot, uitgemeten, uitgemoord, uitgenodigd, uitgeoefend, uitgepakt, uitgereikt : vp[pass]
uitgeroepen, uitgerust, uitgeschakeld, uitgescholden, uitgeschreven, uitgesloten, uitgespoten, uitgesproken, uitgesteld, uitgestuurd, uitgevoerd, uitgevonden : vp[pass]
uitgewerkt, uitgezonden, uitverkoren, vastgehouden, vastgelegd, vastgelijmd, vastgepakt, vastgesteld, vastgezet, veracht, veranderd, verantwoord : vp[pass]
verbeterd, verboden, verbonden, verbouwd, verbrand, verbroken, verdacht, verdedigd, verdeeld, verdiend, verdisconteerd, verdreven : vp[pass]
verdrongen, verduidelijkt, vereerd, vereist, verfilmd, vergaard, vergemakkelijkt, vergeten, vergezeld, vergoed, verhandeld, verheerlijkt : vp[pass]
verheven, verholpen, verhoogd, verhuurd, verklaard, verkocht, verkozen, verkregen, verlaagd, verlamd, verlaten, verleend : vp[pass]
verlegd, verleid, verlengd, verloren, verlost, vermeden, vermeerderd, vermeld, vermengd, vermist, vermoord, vernield : vp[pass]
vernietigd, vernietigt, vernoemd, veroordeeld, veroorzaakt, veroverd, verpest, verrast, verreden, verricht, verscherpt, verschoven : vp[pass]
verslagen, versperd, verspreid, versterkt, verstoord, verstopt, verstrekt, verstuurd, vertaald, verteerd, vertegenwoordigd, vertimmerd : vp[pass]
vertolkt, vertoond, vertraagd, vervaardigd, vervangen, vervoerd, vervolgd, vervuild, verwacht, verwelkomd, verwerkt, verweven : vp[pass]
verwezenlijkt, verwijderd, verwoest, verwoord, verworven, verwrongen, verzameld, verzekerd, verzet, verzilverd, verzocht, verzonden : vp[pass]
verzorgd, voldaan, volgebouwd, voltooid, voltrokken, voorbereid, voorgefabriceerd, voorgelegd, voorgeleid, voorgelezen, voorgelicht, voorgesteld : vp[pass]
voorgezet, voortgezet, voorzien, vrijgelaten, vrijgesproken, waargemaakt, waargenomen, weergegeven, weggegeven, weggegooid, weggehaald, weggelegd : vp[pass]
weggeslagen, weggeslingerd, weggesluisd, weggestuurd, weggetroggeld : vp[pass]
lijken, lijkt, werd, werden : vp[pass]$<vc>\(np<iobj>\(np<su>\s[sub]))
lijken, lijkt, werd, werden : vp[pass]$<vc>\(np<iobj>\(s[sub]^np<su>))
krijg, krijgt, zag, zagen, ziet : vp[pass]$<vc>\(np<obj>\(np<su>\s[sub]))
krijg, krijgt, zag, zagen, ziet : vp[pass]$<vc>\(np<obj>\(s[sub]^np<su>))
zien : vp[pass]$<vc>\(np<obj>\vp[inf])
gezien : vp[pass]$<vc>\(np<obj>\vp[pt])
voel, voelde, voelen, voelt, weet : vp[pass]$<vc>\(np<refl>\(np<su>\s[sub]))
voel, voelde, voelen, voelt, weet : vp[pass]$<vc>\(np<refl>\(s[sub]^np<su>))
voelen : vp[pass]$<vc>\(np<refl>\vp[inf])
gevoeld : vp[pass]$<vc>\(np<refl>\vp[pt])
krijg, krijgt, zag, zagen, ziet : vp[pass]$<vc>\(np<su>\(s[sub]^np<obj>))
ben, bent, blijft, is, ligt, staat, stond, waren, was, werd, werden, word : vp[pass]$<vc>\(np<su>\s[sub])
worde, worden, wordt, zijn : vp[pass]$<vc>\(np<su>\s[sub])
ben, bent, blijft, is, ligt, staat, stond, waren, was, werd, werden, word : vp[pass]$<vc>\(s[sub]^np<su>)
worde, worden, wordt, zijn : vp[pass]$<vc>\(s[sub]^np<su>)
blijven, worden, zijn : vp[pass]$<vc>\vp[inf]
gebleven : vp[pass]$<vc>\vp[pt]
uitgelegd, voorgesteld : vp[pass]/ap[pred]<pred>
gewaarschuwd : vp[pass]/cp<comp>
aanbevolen, aangeduid, aangeprezen, aangewezen, beschouwd, beschreven, betiteld, erkend, gebruikt, geclassificeerd, gekozen, gemarkeerd : vp[pass]/pp<pred>
gezien, versleten, voorgedragen : vp[pass]/pp<pred>
bedoeld, gebruikt : vp[pass]/vp[om]<comp>
geacht, gedwongen, gesommeerd, opgeroepen, uitgenodigd, verplicht, weggelegd : vp[pass]/vp[te]$<vc>
genoemd, gevonden : vp[pass]^ap[pred]<pred>
aangeraden, betaald, gewezen : vp[pass]^np<iobj>
genoemd : vp[pass]^np<pred>
gecast, genoemd : vp[pass]^pp<pred>
aangebeld, aangebroken, aangedrongen, aangeklaagd, aangeklikt, aangeknoopt, aangekomen, aangekondigd, aangemeld, aangerend, aangesloten, aangesneld : vp[pt]
aangestuurd, aangetoond, achtergebleven, afgebrand, afgekomen, afgelopen, afgereisd, afgerekend, afgesproken, afgeweken, afgezien, bedaard : vp[pt]
bedankt, bedragen, begonnen, begrepen, behaald, behandeld, bekogeld, beleden, bemiddeld, bepaald, beslist, besloten : vp[pt]
bestolen, betaald, betrokken, bevallen, bevroren, bijgedragen, binnengekomen, binnengetrokken, deelgenomen, doorbetaald, doorgebroken, doorgegaan : vp[pt]
doorgewerkt, doorgezet, drooggevallen, estaan, flauwgevallen, geaarzeld, geantwoord, gearriveerd, gebarsten, gebeld, gebeurd, gebiljart : vp[pt]
gebladerd, gebleken, gebleven, geboden, geboerd, geboft, gebracht, gebrand, gebroken, geconstateerd, gecorrespondeerd, gecrashed : vp[pt]
gecrasht, gedaald, gedaan, gedacht, gedanst, gedegradeerd, gedemonstreerd, gediscussieerd, gedraaid, gedronken, geduurd, geduwd : vp[pt]
geeindigd, geeist, geemigreerd, geerfd, gefaald, gefeliciteerd, gefietst, gegaan, gegeten, gegleden, gegooid, gegroeid : vp[pt]
gehackt, gehakt, gehamerd, gehandeld, gehoord, gehouden, gehuwd, geindexeerd, geinstalleerd, gejokt, gekanteld, gekeken : vp[pt]
geklopt, geknoeid, geknokt, gekomen, gekost, gekozen, gekust, gelachen, geleden, geleefd, geleerd, gelegen : vp[pt]
geleid, geleken, gelet, gelezen, geloeid, gelogen, geloopen, gelopen, geluisterd, gelukt, gemaakt, gemanipuleerd : vp[pt]
gemeld, geminderd, gemoeten, gemorreld, gemusiceerd, genaturaliseerd, genezen, genoten, geopend, geopperd, gepauzeerd, geplaatst : vp[pt]
gepleit, gepraat, gepresteerd, geproefd, gepromoveerd, geprotesteerd, geraakt, gerauscht, gereageerd, gereden, geregend, gereisd : vp[pt]
gerekend, gerept, geresulteerd, gerezen, geroepen, gerold, gerookt, gerust, gescharreld, geschat, geschenen, geschied : vp[pt]
geschilderd, geschoten, geschreven, geschrokken, geslaagd, geslagen, geslapen, gesloten, gesmolten, gesneden, gesondeerd, gespeeld : vp[pt]
gespot, gesproken, gesprongen, gestaan, gestapt, gestart, gestegen, gestemd, gestikt, gestolen, gestopt, gestort : vp[pt]
gestorven, gestreefd, gestudeerd, gesukkeld, getornd, getreuzeld, getrokken, getroost, getrouwd, getwijfeld, gevallen, gevaren : vp[pt]
gevist, gevlogen, gevlucht, gevochten, gevoetbald, gevolgd, gevonden, gevraagd, gevreesd, gevroren, gewaaid, gewaarschuwd : vp[pt]
gewacht, gewandeld, geweest, geweigerd, geweken, gewend, gewerkt, geweten, gewezen, gewild, gewonnen, gewoond : vp[pt]
geworden, gezakt, gezegd, gezegevierd, gezeteld, gezeten, gezien, gezocht, gezonken, gezorgd, gezwegen, gezwommen : vp[pt]
gezworven, herinnerd, ingebroken, ingegaan, ingegrepen, ingereden, ingeschakeld, ingeschreven, ingestort, ingetrokken, ingezet, ingezoomd : vp[pt]
langsgekomen, lesgegeven, meegedeeld, meegegaan, meegekomen, meegevallen, meegewerkt, misgetrapt, mislukt, nagedacht, nagegaan, neergestort : vp[pt]
neergeweest, omgekomen, omgewaaid, ondergegaan, onderhandeld, ondervonden, onderwezen, ontbeten, ontbroken, ontgaan, ontploft, ontsnapt : vp[pt]
ontstaan, ontstoken, ontvangen, ontvlucht, opgebeld, opgegaan, opgegeven, opgehouden, opgeknapt, opgekomen, opgelopen, opgerend : vp[pt]
opgeschoten, opgesloten, opgestart, opgestoken, opgetreden, opgetrokken, opgevallen, overgegaan, overgenomen, overleden, plaatsgehad, plaatsgevonden : vp[pt]
samengespannen, samengewerkt, schoongemaakt, standgehouden, terechtgekomen, teruggekeerd, teruggekomen, teruggelopen, teruggevallen, thuisgebleven, thuisgekomen, toegegeven : vp[pt]
toegenomen, toegestuurd, toegevoegd, toegewerkt, toegezegd, uiteengegaan, uiteengezet, uitgebleven, uitgebroed, uitgebroken, uitgegaan, uitgegroeid : vp[pt]
uitgekomen, uitgekristalliseerd, uitgelopen, uitgeluld, uitgemaakt, uitgenodigd, uitgespeeld, uitgeweken, uitgezien, vastgelopen, vastgeroest, veranderd : vp[pt]
verbeterd, verbleven, verdampt, verdronken, verdwenen, vergaan, vergaderd, verhuisd, verkeerd, verklaard, verkocht, verlopen : vp[pt]
verloren, vernomen, veroordeeld, verouderd, verplicht, verschenen, verslechterd, verstreken, vertoond, vertrokken, vertrouwd, verwacht : vp[pt]
verwezen, voldaan, volgehouden, volstaan, voorafgegaan, voorbereid, voorgedaan, voorgekomen, voorgelicht, voorgesteld, voorkomen, voortgekomen : vp[pt]
weergekeerd, weggeebd, weggelopen, weggestuurd, weggeweest : vp[pt]
is : vp[pt]$<vc>\(np<iobj>\(np<su>\s[sub]))
is : vp[pt]$<vc>\(np<iobj>\(s[sub]^np<su>))
heb : vp[pt]$<vc>\(np<obj>\(np<su>\s[sub]))
heb : vp[pt]$<vc>\(np<obj>\(s[sub]^np<su>))
hebben, heeft : vp[pt]$<vc>\(np<refl>\(np<su>\s[sub]))
hebben, heeft : vp[pt]$<vc>\(np<refl>\(s[sub]^np<su>))
heb : vp[pt]$<vc>\(np<su>\(s[sub]^np<obj>))
ben, bent, had, hadden, heb, hebben, hebt, heeeft, heeft, het, is, komt : vp[pt]$<vc>\(np<su>\s[sub])
kreeg, kregen, krijg, krijgen, krijgt, kwam, waren, was, wordt, zij, zijn : vp[pt]$<vc>\(np<su>\s[sub])
ben, bent, had, hadden, heb, hebben, hebt, heeeft, heeft, het, is, komt : vp[pt]$<vc>\(s[sub]^np<su>)
kreeg, kregen, krijg, krijgen, krijgt, kwam, waren, was, wordt, zij, zijn : vp[pt]$<vc>\(s[sub]^np<su>)
is, waren, was, werd, wordt, zijn : vp[pt]$<vc>\s[sub]
hebben, krijgen, staan, worden, zijn : vp[pt]$<vc>\vp[inf]
gekregen : vp[pt]$<vc>\vp[pt]
aangekondigd, aangenomen, aangeraden, aangetoond, afgeraden, afgesproken, becijferd, bekeken, bekend, bekendgemaakt, beloofd, bereikt : vp[pt]/cp<comp>
beslist, besloten, betreurd, bevestigd, bewezen, erkend, ervaren, gebleken, gedacht, gehoopt, gehoord, gelezen : vp[pt]/cp<comp>
gemaakt, gemeld, gerekend, geschreven, gesteld, gevonden, gevraagd, gewenscht, geweten, gezegd, gezeurd, gezien : vp[pt]/cp<comp>
ingegoten, medegedeeld, meegedeeld, onderschreven, ontdekt, opgegeven, opgekomen, opgemerkt, overeengekomen, overwogen, uiteengezet, uitgelegd : vp[pt]/cp<comp>
uitgerekend, uitgesproken, uitgezien, vastgesteld, verklaard, vernomen, verteld, verwacht, voorgekomen, voorkomen : vp[pt]/cp<comp>
aangesloten, overleden : vp[pt]/np<comp>
aangewezen, belicht, besloten, betrokken, gedaan, gegeten, gehouden : vp[pt]/np<obj>
geworden : vp[pt]/np<pred>
beloofd, geprobeerd, gevraagd, toegezegd, verzocht : vp[pt]/vp[om]<comp>
aanbevolen, aangegeven, afgesproken, bekend, beloofd, besloten, bewezen, gebleken, gedacht, geleerd, geprobeerd, getracht : vp[pt]/vp[te]$<vc>
gevraagd, geweigerd, gezegd, meegedeeld, opgehouden, toegegeven, vergeten, verklaard, volgehouden, voorgesteld : vp[pt]/vp[te]$<vc>
werd, wordt : vp[pt]<vc>\s[main]
geweest, geworden : vp[pt]^ap[pred]<pred>
betwijfeld, bijgedragen, verbloemd : vp[pt]^cp<comp>
meegevallen : vp[pt]^np<iobj>
aangekondigd, aangenomen, afgesproken, afgewezen, bedacht, begraven, behouden, bekendgemaakt, beleefd, bepaald, bereikt, beslist : vp[pt]^np<obj>
besloten, besproken, betaald, bevestigd, bewaard, bewezen, doorbroken, doorgebracht, doorgemaakt, gedaan, gedempt, gediend : vp[pt]^np<obj>
gedraaid, gedronken, gegeten, gegeven, gehaald, gehad, gehoord, gehuurd, gekend, gekocht, gekregen, gekund : vp[pt]^np<obj>
gekust, geleend, gelezen, gemaakt, gemeld, gemist, genomen, georganiseerd, gepleegd, geproefd, geraakt, geregisseerd : vp[pt]^np<obj>
geschilderd, geschreven, gescoord, gesproken, gesteld, gestolen, gestopt, gestuurd, getypt, gevangen, gevierd, gevoerd : vp[pt]^np<obj>
gevraagd, geweten, gewonnen, gezegd, gezien, gezonden, ingenomen, ingepakt, kwijtgeraakt, meegedeeld, meegemaakt, meegenomen : vp[pt]^np<obj>
omgezet, ondervonden, onderzocht, onthuld, ontvouwd, opgebouwd, opgedaan, opgeleverd, opgenomen, opgericht, opgesteld, overhandigd : vp[pt]^np<obj>
teruggebeld, toegegeven, uitgebracht, uitgedragen, uitgegeven, uitgevonden, uitgewerkt, verbonden, verborgen, vergeten, verklaard, verkregen : vp[pt]^np<obj>
verlangd, vernomen, verteld, verwacht, voorgelegd, voorspeld, voorzien, weggenomen : vp[pt]^np<obj>
geweest, geworden : vp[pt]^np<pred>
maakten : vp[te]$<vc>\(ap[pred]<pred>\(np<iobj>\(np<su>\s[sub])))
maakten : vp[te]$<vc>\(ap[pred]<pred>\(np<iobj>\(s[sub]^np<su>)))
maakten, maken : vp[te]$<vc>\(ap[pred]<pred>\(np<su>\s[sub]))
maakten, maken : vp[te]$<vc>\(ap[pred]<pred>\(s[sub]^np<su>))
is : vp[te]$<vc>\(np<expl>\s[sub])
adviseert, adviseren, antwoordde, begon, belet, beloofde, bevalen, geeft, leek, lijkt, opdroeg, schrijven : vp[te]$<vc>\(np<iobj>\(np<su>\s[sub]))
staat, verboden, verbood, verzocht, verzoek, verzoekt, zei : vp[te]$<vc>\(np<iobj>\(np<su>\s[sub]))
adviseert, adviseren, antwoordde, begon, belet, beloofde, bevalen, geeft, leek, lijkt, opdroeg, schrijven : vp[te]$<vc>\(np<iobj>\(s[sub]^np<su>))
staat, verboden, verbood, verzocht, verzoek, verzoekt, zei : vp[te]$<vc>\(np<iobj>\(s[sub]^np<su>))
geven, voorzetten : vp[te]$<vc>\(np<iobj>\vp[inf])
gegeven : vp[te]$<vc>\(np<iobj>\vp[pt])
bleek, bracht, deed, dwong, dwongen, hadden, hielp, houdt, loopt, maakt, noodzaakt, probeerde : vp[te]$<vc>\(np<obj>\(np<su>\s[sub]))
vind, vond, zag, zagen, zette : vp[te]$<vc>\(np<obj>\(np<su>\s[sub]))
bleek, bracht, deed, dwong, dwongen, hadden, hielp, houdt, loopt, maakt, noodzaakt, probeerde : vp[te]$<vc>\(np<obj>\(s[sub]^np<su>))
vind, vond, zag, zagen, zette : vp[te]$<vc>\(np<obj>\(s[sub]^np<su>))
haastte, schijnen : vp[te]$<vc>\(np<refl>\(np<su>\s[sub]))
haastte, schijnen : vp[te]$<vc>\(np<refl>\(s[sub]^np<su>))
bleek, bracht, deed, dwong, dwongen, hadden, hielp, houdt, loopt, maakt, noodzaakt, probeerde : vp[te]$<vc>\(np<su>\(s[sub]^np<obj>))
vind, vond, zag, zagen, zette : vp[te]$<vc>\(np<su>\(s[sub]^np<obj>))
aankondigde, adviseert, bedoel, begin, beginnen, begint, begon, begonnen, behoefde, behoeft, behoeven, behoort : vp[te]$<vc>\(np<su>\s[sub])
behoren, beloofde, belooft, beloven, ben, bent, beoogt, besloot, besloten, beweerde, bleek, bleken : vp[te]$<vc>\(np<su>\s[sub])
blijken, blijkt, blijven, dacht, denkt, dienden, dienen, dient, dorst, dreigde, dreigen, dreigt : vp[te]$<vc>\(np<su>\s[sub])
durf, durfde, durft, gaan, gaf, gaven, geeft, geven, had, hadden, hangen, hebben : vp[te]$<vc>\(np<su>\s[sub])
heeft, heet, heten, hoef, hoefde, hoeft, hoeven, hoop, hoopt, hopen, is, komen : vp[te]$<vc>\(np<su>\s[sub])
komt, kreeg, krijg, krijgen, krijgt, kwam, kwamen, lag, lagen, leek, liggen, lijken : vp[te]$<vc>\(np<su>\s[sub])
lijkt, loopt, mag, meen, meende, meent, menen, overweegt, pleegt, plegen, poogde, pretendeert : vp[te]$<vc>\(np<su>\s[sub])
probeer, probeerde, probeerden, probeert, prober, proberen, rapporteerde, reken, scheen, schenen, schijnen, schijnt : vp[te]$<vc>\(np<su>\s[sub])
slaagt, staan, staat, stond, stonden, toegeeft, toestond, tracht, trachten, trachtten, valt, vergaten : vp[te]$<vc>\(np<su>\s[sub])
verkiezen, verklaarde, verklaarden, vermijdt, vertelde, verzocht, verzuimen, viel, waagt, ware, waren, was : vp[te]$<vc>\(np<su>\s[sub])
weet, weiger, weigerde, weigeren, weigert, wensen, wenste, wilde, wist, wisten, zat, zaten : vp[te]$<vc>\(np<su>\s[sub])
zeggen, zegt, zei, zijn, zit, zitten : vp[te]$<vc>\(np<su>\s[sub])
raadde, raadt, raden, zet : vp[te]$<vc>\(prt<prt>\(np<iobj>\(np<su>\s[sub])))
raadde, raadt, raden, zet : vp[te]$<vc>\(prt<prt>\(np<iobj>\(s[sub]^np<su>)))
moedigde, roept, spoort : vp[te]$<vc>\(prt<prt>\(np<obj>\(np<su>\s[sub])))
moedigde, roept, spoort : vp[te]$<vc>\(prt<prt>\(np<obj>\(s[sub]^np<su>)))
stelt : vp[te]$<vc>\(prt<prt>\(np<refl>\(np<su>\s[sub])))
stelt : vp[te]$<vc>\(prt<prt>\(np<refl>\(s[sub]^np<su>)))
moedigde, roept, spoort : vp[te]$<vc>\(prt<prt>\(np<su>\(s[sub]^np<obj>)))
ben, gaf, geeft, is, liet, moet, staat, stelde, stellen, stelt, waren, was : vp[te]$<vc>\(prt<prt>\(np<su>\s[sub]))
zegde : vp[te]$<vc>\(prt<prt>\(np<su>\s[sub]))
ben, gaf, geeft, is, liet, moet, staat, stelde, stellen, stelt, waren, was : vp[te]$<vc>\(prt<prt>\(s[sub]^np<su>))
zegde : vp[te]$<vc>\(prt<prt>\(s[sub]^np<su>))
aankondigde, adviseert, bedoel, begin, beginnen, begint, begon, begonnen, behoefde, behoeft, behoeven, behoort : vp[te]$<vc>\(s[sub]^np<su>)
behoren, beloofde, belooft, beloven, ben, bent, beoogt, besloot, besloten, beweerde, bleek, bleken : vp[te]$<vc>\(s[sub]^np<su>)
blijken, blijkt, blijven, dacht, denkt, dienden, dienen, dient, dorst, dreigde, dreigen, dreigt : vp[te]$<vc>\(s[sub]^np<su>)
durf, durfde, durft, gaan, gaf, gaven, geeft, geven, had, hadden, hangen, hebben : vp[te]$<vc>\(s[sub]^np<su>)
heeft, heet, heten, hoef, hoefde, hoeft, hoeven, hoop, hoopt, hopen, is, komen : vp[te]$<vc>\(s[sub]^np<su>)
komt, kreeg, krijg, krijgen, krijgt, kwam, kwamen, lag, lagen, leek, liggen, lijken : vp[te]$<vc>\(s[sub]^np<su>)
lijkt, loopt, mag, meen, meende, meent, menen, overweegt, pleegt, plegen, poogde, pretendeert : vp[te]$<vc>\(s[sub]^np<su>)
probeer, probeerde, probeerden, probeert, prober, proberen, rapporteerde, reken, scheen, schenen, schijnen, schijnt : vp[te]$<vc>\(s[sub]^np<su>)
slaagt, staan, staat, stond, stonden, toegeeft, toestond, tracht, trachten, trachtten, valt, vergaten : vp[te]$<vc>\(s[sub]^np<su>)
verkiezen, verklaarde, verklaarden, vermijdt, vertelde, verzocht, verzuimen, viel, waagt, ware, waren, was : vp[te]$<vc>\(s[sub]^np<su>)
weet, weiger, weigerde, weigeren, weigert, wensen, wenste, wilde, wist, wisten, zat, zaten : vp[te]$<vc>\(s[sub]^np<su>)
zeggen, zegt, zei, zijn, zit, zitten : vp[te]$<vc>\(s[sub]^np<su>)
waren : vp[te]$<vc>\s[sub]
hebben, krijgen, zijn : vp[te]$<vc>\vp[inf]
gebracht, gestuurd : vp[te]$<vc>\vp[pass]
gehad, gekregen, geweest : vp[te]$<vc>\vp[pt]
aan, op, the, uit : vp[te]/vp[inf]$<vc>
valt, viel : vp[te]<vc>\s[main]
