# Flemish and chat spellings. A member of spelling-niet is read as niet: see docs/tokens.md.
%format 1

%set spelling-niet : ni nie nii niiet nieet niett nt
%set spelling-geen : gn gene genen
%set spelling-sorry : srry sry
%set spelling-morgen : morge
%set spelling-niets : nix
%set spelling-nooit : nooi nooitt
%set spelling-niemand : niemant nmnd
%set spelling-nergens : nerges nrgns
%set spelling-zonder : zndr
%set spelling-nee : neej neuh
%set spelling-meer : mer
%set spelling-dat : da
%set spelling-wat : wa
%set spelling-ik : k
%set spelling-het : t
%set spelling-mijn : mn
%set spelling-zijn : zn
%set spelling-even : ff effe efkes
%set spelling-inderdaad : idd
%set spelling-gewoon : gwn
%set spelling-misschien : mss mssn
%set spelling-waarschijnlijk : wss
%set spelling-eigenlijk : eig eigk
%set spelling-natuurlijk : tuurlijk
%set spelling-waarom : wrm
%set spelling-omdat : omda
%set spelling-iemand : iem
%set spelling-iedereen : iedrn
%set spelling-echt : egt
%set spelling-goed : goe
%set spelling-vandaag : vndg
%set spelling-vanavond : vnv vnvnd

%set contraction : nie+meer ni+meer nie+mer ni+mer niet+meer nooit+meer da+'s
%set contraction : k+weet k+heb k+ben k+wil k+zal k+denk k+snap k+ga k+kan k+moet k+kom t+is
%set spelling-is : 's
%set spelling-er : r

# Where these are other words: a greeting, nickel, a pronoun, a letter.
%class as-written : ni (hao), (^) ni (is|wordt|heeft|en|komt|reageert|staat)
%class as-written : (de|die|deze|of|aan|enige) gene, gene (^|zijde|die|therapy)
%class as-written : (!heb|hebt|heeft|hebben|had|is|was|ik|ge|gij|nog|echt|toch) genen
%class as-written : genen (^|die|van|voor|in|en|of|uit|met|op|om|dat|gevonden|ontdekt|nodig)
%class as-written : (!nie|ni) mer, (!da) 's, da (capo|gamba)
%class as-written : k (!weet|heb|ben|wil|zal|denk|snap|kan|ga|kom|moet|had|was|zie|vind)
%class as-written : r (!niet|ni|nie|niks|nix|niets|geen|nooit|is|zijn|was|wel|nog|al)
%class as-written : t (!is|was|gaat|lukt|werkt|kan|mag|niet|ni|nie|wel)
