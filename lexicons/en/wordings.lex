# What `cgneg check` knows of English, beside the signatures and quantifiers of the language. It
# reads this file on top of the lexicon; the parser does not. docs/check-method.md says how each
# class is used. The lists are model-labelled.
%format 1

# ---- Words and their parts
%set check-inflection : s es ed "ed e" "ied y" "ies y" ing "ing e" ly "ily y" "ly le"
# Words that differ only in these endings count as one when the two sides are linked.
%set check-ending : ations ation ments ment ances ance ence ness ings ing ions ion ity ers er ed ies
%set check-ending : es s ably able ible ive ally al ly ent ant e y ful
%set check-reversing : un non de dis
%set check-particle : in out on off up down away back over

%set check-function-word : the a an to that this these those there here then so also too just even
%set check-function-word : please yet still any anymore either however now 's it its
%set check-function-word : i you he she we they me him her us them my your his our their
%class check-light : be|'re|'m, have|'ve|'d, do, will|wo|'ll, would, shall|sha, should, can|ca, could, may
%class check-light : might, must, need, ought, want, get, go, let, able, anything, anyone, anybody, ever
%class check-light : something, someone, everything, everyone, everybody
%class check-connective : and, but, or, because, if, when, while, although, though, unless, whereas
%class check-connective : which, who, whose, where, whether, (!^) that (!NOUN|^), since, until, so that
%class check-connective : without, except
%class check-listing : or, nor, ","
%class check-alternative : or, nor, neither

# ---- Words that deny, beyond those that signatures.lex has
%class check-strong : fail|failure (to), failed (^|for|with|on|in), unable, incapable, impossible
%class failure.subject : fail, failure
%class prevention.object : refuse, avoid, prevent, refrain
%class check-hardly : hardly, barely, scarcely, rarely, seldom
%class exception : excluding, excl., exclusive of, with the exception of, save for
%class excepting : unless
%set check-comparative : less fewer lower shorter younger smaller earlier
%class check-maximum : at most, at the most|latest, maximum of, up to (NUM), <check-comparative> than
%class check-maximum : under|below (NUM), under the age
%class check-minimum : at least, minimum of, more|higher|longer|older|greater|larger than
%class check-minimum : over|above (NUM|the), at the earliest, or more|older

# Words that often render a negation. One may be the partner of a negation, and needs none itself.
%class check-denial : lack, neglect, omit, refusal, decline, reject, abstain, bar from, keep ... from
%class check-denial : deprive, stop, cease, quit, give up, discontinue, cancel, abolish, expire, exempt
%class check-denial : ignore, overlook, skip, miss, forget, withhold, hate, oppose, reluctant, ignorant
%class check-denial : ignorance, oblivious, indifferent, absence, empty, void, null, vacant, short of
%class check-denial : out of, run out, sold out, used up, gone, lose, broken, wrong, false, bad, error
%class check-denial : mistaken, nonsense, non, n/a, offline, beyond, far from, away, off, keep|stay out, anything but, yet to
%class check-denial : remain to be, long before, too ... to, little, few, less, lest, instead, regardless, zero, nil
%class check-denial : in vain, outside, poorly, poor, deficient, otherwise, else, other, different, differ
%class check-denial : maximum, within (NUM), still to, free, suppress, inhibit, disable, conflict, conflict with
%class check-denial : mutually exclusive, trouble, problem, difficulty, hard, optional, obsolete, idle
%class check-denial : malformed, mismatch, misunderstand, malfunction, waive, forfeit, pending, persist
%class check-denial : outstanding, overdue, awaiting, void, block, restrict, discourage, against, first time
%class check-harmless : a few, at least, a little, the little, more or less, next|last|past|first few, each other

# ---- Only, and what makes the same of a negation: not … until
%class check-only : only, solely, exclusively, merely, just, alone, sole, simply, provided, limited to
%class check-exceptive : except, unless, than, but, until, till, before, without, besides, apart from
%class check-also : also, but, too, as well

# ---- Shades of a negation
%class check-over-negation : must, should, ought, shall|sha, supposed, better (not), recommend|advise
%class check-over-negation : require|oblige|obligate|need|have (not) (to), is|are (not) (to)
%class necessity.clause : obligate, obligation, obligatory, mandatory, compulsory, requirement, unnecessary
%class necessity.clause : needless, optional, bound (to|by)
%class permission.clause : may, permission, authorise|authorize, entitle, right (to), allowed|permitted
%class ability.clause : possible, manage (to)
%class check-no-modal : would|'d, required|necessary|possible|optional|allowed|mandatory (NOUN)
%set check-universal : all every everyone everybody everything everywhere always each
%set check-universal : completely entirely fully wholly totally quite necessarily
%class check-not-all : (not|n't) <check-universal>, (not|n't) ... (!at|after) <check-universal>
%class check-not-all : (not|n't) ... in full|whole, (not|n't) ... in its|their entirety
%class check-not-all : some|sometimes|partly|several ... (<cue>)
%class check-not-much : (not|n't) ... much|many|often (!as|more|longer|time)
%class check-none : never|nobody|nothing|nowhere|none|neither, no (!longer|more), any|anyone|anybody|anything
%class check-none : ever|anywhere|whatsoever, at all, by no means
%class check-not-only : not|n't only|just|merely|simply|solely|exclusively
%class check-not-yet : yet (!^) ... (<cue>), (<cue>) ... yet, still ... (<cue>), yet to, so far, as of yet, for now, at this time, to date
%class check-no-longer : (no|any) longer (!than), anymore, (no|any) more (!than), any further, no further

# ---- Phrases whose cue needs no partner
%set check-break : "," ";" ":" "." "..." "…" "-" "--" "–" "—" "("
%class check-idiom : no matter, no doubt, no wonder, no sooner, in no time, no thanks, no thank you
%class check-idiom : no end, no stranger, not least, not to mention, not to say, nothing short of
%class check-idiom : nothing but, nothing more|less than, for nothing, to nothing, say nothing of
%class check-idiom : none other, no other than, none but, second to none, no choice|option but
%class check-idiom : not|n't help but, <check-break> not even, if not ^, not|n't wait to, why not
%class check-idiom : not|n't hesitate, never mind, not|n't worry, not|n't forget, or not ^
%class check-idiom : whether ... or not, more often than not, without doubt, without a doubt
%class check-idiom : without fail|question|exception|delay|saying|further, like|as never, not long ago
%class check-idiom : (too) ADJ|ADV, (^|PROPN|NOUN) nt

# ---- Opposites that WordNet lacks, or has in a rare sense. Dutch words reach them by translation.
%set check-opposable : yes no before after above below inside outside more less able including
%set check-opposable : excluding except can
%relation yes | no
%relation enable activate turn+on switch+on | disable deactivate turn+off switch+off
%relation enabled active | disabled inactive idle
%relation allow permit grant authorise authorize | forbid prohibit ban deny refuse disallow block
%relation accept approve grant agree | reject refuse decline deny dismiss
%relation confirm admit | deny
%relation confirm | cancel exclude rule+out
%relation succeed success successful pass | fail failure unsuccessful
%relation add insert | remove delete
%relation create keep retain preserve restore | delete remove destroy discard erase
%relation save | discard
%relation show display print list view visible reveal | hide hidden suppress
%relation include including inclusive | exclude excluding exclusive except omit
%relation start begin continue resume | stop end cease discontinue quit pause
%relation open | close closed shut
%relation log+in sign+in log+on login | log+out sign+out log+off logout
%relation tighten fasten | loosen
%relation left | right
%relation expand | collapse
%relation upload | download
%relation import | export
%relation input | output
%relation read | write
%relation send | receive
%relation first | last
%relation next following | previous
%relation before | after
%relation above | below under
%relation more | less fewer
%relation most maximum | least minimum
%relation increase raise rise grow | decrease reduce lower fall shrink decline
%relation improve better | worsen worse deteriorate
%relation required mandatory compulsory obligatory | optional voluntary
%relation necessary | optional superfluous redundant
%relation compatible | incompatible
%relation valid | void expired null bad illegal
%relation correct right true | wrong false bad
%relation good well | bad poor badly poorly ill
%relation present available exist found | absent missing lacking
%relation have contain | lack
%relation find | lose miss
%relation remember | forget
%relation ensure seek | avoid prevent
%relation cause | prevent
%relation recommend advise encourage | discourage
%relation safe harmless | dangerous harmful hazardous
%relation easy simple | difficult hard
%relation same equal alike like match | different differ
%relation clear | vague ambiguous
%relation public | private secret confidential
%relation common often usual frequent | rare rarely seldom
%relation benign | malignant
%relation serious severe | mild minor
%relation liable subject | exempt
%relation solve resolve | persist
%relation like love | hate dislike
%relation new | old
%relation empty blank | full
%relation online | offline
%relation large big long great | small short
%relation high | low
%relation busy occupied | free
%relation always | sometimes
# Which of these is right depends on the point of view, or on the idiom of the language.
%set check-unopposed : come go bring take give get have be do make let put leave arrive there here
%set check-unopposed : on off up down in out some all many much little few other lend borrow stand sit lie
