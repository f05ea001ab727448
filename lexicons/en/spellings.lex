# Chat spellings. A member of spelling-never is read as never: see docs/tokens.md.
%format 1

%set spelling-not : nott
%set spelling-no : nah naw noo
%set spelling-never : nvr neva nevr
%set spelling-nothing : nothin nuthin nuffin nthng
%set spelling-nobody : nobdy no1
%set spelling-without : w/o w/out
%set spelling-anything : anythin
%set spelling-something : somethin smth sth
%set spelling-because : cuz coz bcuz b/c
%set spelling-though : tho
%set spelling-sorry : sry srry
%set spelling-tonight : 2nite tonite
%set spelling-tomorrow : tmrw 2moro
%set spelling-please : pls plz
%set spelling-people : ppl
%set spelling-really : rly
%set spelling-probably : prolly
%set spelling-what : wat wut
%set spelling-you : u
%set spelling-are : r ar
%set spelling-do : d
%set spelling-does : dos
%set spelling-have : hav hv
%set spelling-could : cud
%set spelling-would : wud
%set spelling-should : shud

%set contraction : d+nt dos+nt ar+nt hav+nt hv+nt cud+nt wud+nt shud+nt sha+nt might+nt

# Where these are letters or other words.
%class as-written : d|dos|ar|cud (!nt|n't), (!u|you|we|they) r (!u|you|we|they)
