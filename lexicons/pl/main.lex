# A fragment of Polish, whose concord is strict. Wherever a negative word stands, it checks that
# the verb has nie. So does a genitive object, since nie turns the accusative into the genitive.
%format 1
%set language : pl

# A verb with an accusative object is positive, and nie cannot take it.
%feature negation : plain positive unchecked checked
%feature case : nom acc gen
%feature person : first third imperative

%atom cp : e

%root s
%root vp[imperative,plain|checked] : λv.command(@clause(v(_)))
%set nonfactual : command

# ---- Subjects: before the verb, after it, or unsaid
%rule su : np[nom,plain,person=?p] => s$/vp[plain|positive|checked,person=?p] : λx v.v(x)
%rule su : np[nom,plain,person=?p] => vp[plain|positive|checked,person=?p]\s$ : λx v.v(x)
%rule su : np[nom,unchecked] => s$/vp[checked,third] : λx v.v(x)
%rule su : np[nom,unchecked] => vp[checked,third]\s$ : λx v.v(x)
%rule unsaid : vp[plain|positive|checked,first|third] => s : λv.v(_)

# ---- Objects before the verb
%rule obj : np[acc] => vp$/(vp[positive]/np[acc]) : λx v.v(x)
%rule obj : np[gen] => vp$/(vp[checked]/np[gen]) : λx v.v(x)

# ---- Negation
nie {nie} : vp[checked]$/vp[plain|unchecked]$ : λv x.@concord(@not(v(x)))
nigdy {nigdy} : vp$/vp[checked]$ : λv y.@concord(at(@no(λx.czas(x)), v(y)))
nigdy {nigdy} : vp[checked]$\vp$ : λv y.@concord(at(@no(λx.czas(x)), v(y)))
nigdzie {nigdzie} : vp$/vp[checked]$ : λv y.@concord(at(@no(λx.miejsce(x)), v(y)))
nigdzie {nigdzie} : vp[checked]$\vp$ : λv y.@concord(at(@no(λx.miejsce(x)), v(y)))
nikt {nikt} : np[nom,unchecked] : @no(λx.osoba(x))
nikogo {nikt} : np[gen,unchecked] : @no(λx.osoba(x))
nic, niczego {nic} : np[gen,unchecked] : @no(λx.rzecz(x))

# ---- Noun phrases
ja : np[nom,plain,first]
on, ona, Jan, Janek, Piotr, Maria, Anna, Ewa, student, kot : np[nom,plain,third]
Jana, Janka, Piotra, studenta, kota : np[acc|gen,plain]
Marię, Annę, Ewę, książkę, chleb : np[acc,plain]
Marii, Anny, Ewy, książki, chleba, tego : np[gen,plain]
ktoś : np[nom,plain,third] : @some(λx.osoba(x))
kogoś : np[acc,plain] : @some(λx.osoba(x))
coś : np[acc,plain] : @some(λx.rzecz(x))
że : cp/s : λp.that(p)

# ---- Verbs
śpię, czytam, pracuję, wiem, rozumiem, przyszedłem : vp[plain,first]
śpi, spał, czyta, pracuje, wie, dzwoni, dzwonił, przychodzi, przyszedł, przyszła : vp[plain,third]
pracuj, śpij, czytaj : vp[plain,imperative]
widzę, widziałem, znam, czytam, lubię, kocham, mam, mówię, wiem, rozumiem : vp[positive,first]/np[acc]
widzę, widziałem, znam, czytam, lubię, kocham, mam, mówię, wiem, rozumiem : vp[unchecked,first]/np[gen]
widzi, widział, widziała, zna, czyta, lubi, kocha, ma, je, mówi, powiedział, wie : vp[positive,third]/np[acc]
widzi, widział, widziała, zna, czyta, lubi, kocha, ma, je, mówi, powiedział, wie : vp[unchecked,third]/np[gen]
wiem, mówię, myślę : vp[plain,first]/cp
wie, mówi, myśli : vp[plain,third]/cp
