# Verbs whose next word is a particle and no preposition, model-written: see docs/preferences.md.
%format 1

%set phrasal-particle : up off out back away down in on over
%set phrasal-verb : add+up back+up blow+up book+up break+up bring+up build+up burn+up call+up
%set phrasal-verb : catch+up check+up cheer+up clean+up clear+up cover+up cut+up dig+up do+up
%set phrasal-verb : draw+up dress+up drink+up dry+up eat+up end+up fill+up finish+up fix+up
%set phrasal-verb : follow+up free+up give+up hang+up heat+up hold+up keep+up lock+up look+up
%set phrasal-verb : make+up mess+up mix+up open+up pack+up pick+up prop+up pull+up put+up
%set phrasal-verb : round+up save+up scale+up set+up shut+up sign+up split+up start+up
%set phrasal-verb : step+up sum+up take+up tear+up think+up tidy+up tie+up top+up turn+up type+up
%set phrasal-verb : use+up wake+up warm+up wash+up wind+up wrap+up write+up block+off break+off
%set phrasal-verb : call+off carry+off cordon+off cut+off drop+off fend+off finish+off hold+off
%set phrasal-verb : kick+off kill+off lay+off log+off pay+off pull+off put+off rip+off round+off
%set phrasal-verb : seal+off sell+off send+off set+off show+off shut+off sign+off switch+off
%set phrasal-verb : take+off tear+off tell+off tick+off tip+off turn+off write+off back+out
%set phrasal-verb : blow+out bring+out carry+out check+out clean+out clear+out cross+out cut+out
%set phrasal-verb : fill+out filter+out find+out give+out hand+out help+out hold+out iron+out
%set phrasal-verb : kick+out knock+out lay+out leave+out lend+out let+out lock+out log+out map+out
%set phrasal-verb : pay+out phase+out pick+out point+out print+out pull+out put+out read+out
%set phrasal-verb : rent+out roll+out rule+out sell+out send+out set+out single+out sort+out
%set phrasal-verb : spell+out take+out test+out throw+out try+out turn+out wear+out wipe+out
%set phrasal-verb : work+out write+out bring+back buy+back call+back cut+back get+back give+back
%set phrasal-verb : hand+back hold+back pay+back push+back put+back roll+back scale+back send+back
%set phrasal-verb : take+back turn+back win+back write+back blow+away clear+away give+away lock+away
%set phrasal-verb : put+away send+away sweep+away take+away throw+away tow+away turn+away wash+away
%set phrasal-verb : wipe+away break+down bring+down burn+down close+down cool+down cut+down
%set phrasal-verb : hold+down jot+down knock+down lay+down let+down narrow+down note+down pin+down
%set phrasal-verb : play+down pull+down put+down scale+down shoot+down shut+down slow+down
%set phrasal-verb : strike+down take+down tear+down track+down turn+down vote+down water+down
%set phrasal-verb : write+down bring+in fill+in hand+in phase+in plug+in send+in turn+in
%set phrasal-verb : put+on switch+on try+on turn+on hand+over take+over
