# What `cgneg check` knows of English, beside the signatures and quantifiers of the language. It
# reads this file on top of the lexicon; the parser does not. docs/check-method.md says how each
# class is used. The lists are model-labelled.
%format 1

# ---- Words and their parts
%set check-inflection : s es ed "ed e" "ied y" "ies y" ing "ing e" er est ly "ily y" "ly le"
# Words that differ only in these endings count as one when the two sides are linked.
%set check-ending : ations ation ments ment ances ance ence ness ings ing ions ion ity ers er ed ied ies
%set check-ending : es s ably able ible ive ally al ly ent ant e y ful
%set check-irregular : "does do" "am be" "being be" "doing do"
%set check-negating : un non
%set check-reversing : un non de dis sans-
%set unaffixed : under unary installable debug debugging debugger
%set check-joining : or and "/"
%set check-particle : in out on off up down away back over

%set check-function-word : the a an to that this these those there here then so also too just even
%set check-function-word : please yet still any anymore either however now 's it its
%set check-function-word : i you he she we they me him her us them my your his our their
%set check-preposition : of with for from by at as into about through during under
%class check-light : be|'re|'m, have|'ve|'d, do, will|wo|'ll, would, shall|sha, should, can|ca, could, may
%class check-light : might, must, need, ought, want, get, go, let, able, anything, anyone, anybody, ever
%class check-light : something, someone, everything, everyone, everybody
%class check-connective : and, but, or, because, if, when, while, although, though, unless, whereas
%class check-connective : which, who, whose, where, whether, (!^) that (!NOUN|^), since, until, so that
%class check-connective : without, except, (!^) so (PRON|DET), (VERB) that (NOUN) (VERB|AUX)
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

%class failure.object : error, trouble, problem, difficulty
%class prevention.object : suppress, inhibit, block, restrict, bar|keep ... from, keep|stay out, ignore
%class prevention.clause : lest, remain to be, long before, still to, yet to, too (ADJ|ADV)
%class absence.object : out of, short of, beyond, outside, far from, regardless, instead, otherwise
%class absence.object : less (ADJ|ADV), (be) out, other|another|different, default, little, zero, else, non, against (DET|NOUN)
%class absence.object : more than (just|only|merely)
%class cessation.object : remove, filter out, loss of
%class check-harmless : (^|PROPN|NOUN) nt, skip (to|back|backward|forward|ahead), a few, at least
%class check-harmless : a little, the little, more or less, next|last|past|first few, each other

# ---- Only, and what makes the same of a negation: not … until
%class check-only : only, solely, exclusively, merely, just, alone, sole, simply, provided, limited to
%class check-only : nothing|none but, nothing more|less than, nothing short of, none|no other (than)
%class check-only : no choice|option but, not|n't help but
%class check-exceptive : except, unless, than, but, until, till, before, without, besides, apart from
%class check-until : until, till
%class check-request : please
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
%class check-not-all : (not|n't) <check-universal>, (not|n't) ... (!at|after|as) <check-universal> (!that)
%class check-not-all : (not|n't) ... in full|whole, (not|n't) ... in its|their entirety
%class check-not-all : some|sometimes|partly|several ... (<cue>)
%class check-not-much : (not|n't) ... a lot, next to (nothing|no)
%class check-not-much : (not|n't) ... (!so) much|many|often (!as|more|longer|time|than|likely)
%class check-none : never|nobody|nothing|nowhere|none|neither, no (!longer|more), any|anyone|anybody|anything
%class check-none : ever|anywhere|whatsoever, at all, by no means
%class check-not-only : not|n't only|just|merely|simply|solely|exclusively
%class check-not-yet : yet (!^) ... (<cue>), (<cue>) ... yet, still ... (<cue>), yet to, so far, as of yet, for now, at this time, to date
%class check-no-longer : (no|any) longer (!than), anymore, (no|any) more (!than), any further, no further
%class check-no-longer : (<cue>) ... again|left
%class check-filler : again, left

# ---- Negations that deny nothing new
%class check-either-way : or not ^, whether ... or not, if not ^
%set check-break : "," ";" ":" "." "..." "…" "-" "--" "–" "—" "("
%class check-echo : (<check-break>) not even|least, not to mention|say

# ---- What fixed expressions mean
%relation no+matter = regardless whatever however
%relation no+doubt without+doubt without+a+doubt without+fail without+question = certainly surely
%relation no+wonder without+saying = naturally obviously
%relation no+sooner in+no+time without+delay without+further = immediately soon
%relation but+not+least say+nothing+of = especially also
%relation no+thanks no+thank+you = thanks
%relation for+nothing = free vain
%relation no+end = much
%relation no+stranger = familiar
%relation second+to+none like+never as+never = best
%relation can+not+wait n't+wait+to = eager
%relation why+not = suggest
%relation never+mind do+not+worry n't+worry = fine calm
%relation more+often+than+not = usually


# ---- Words that are the negation of others. Dutch words reach them by translation.
%relation missing lacking absent = not+present not+available not+exist not+find not+specify not+give
%relation missing lack lacking deficient = not+have not+contain not+include
%relation miss lose overlook = not+find not+see not+catch
%relation forget = not+remember
%relation wrong bad false mistaken = not+correct not+right not+true not+good
%relation bad illegal void malformed corrupt bogus expired stale = not+valid
%relation poor poorly bad badly = not+good not+well
%relation broken defective malfunction faulty = not+work not+function
%relation conflict = not+match not+agree
%relation mismatch differ different = not+match not+same not+equal not+agree not+correspond
%relation conflict mutually+exclusive incompatible = not+compatible not+combine not+together
%relation exceed = not+fit not+within
%relation ambiguous vague = not+unambiguous not+clear not+unique
%relation meaningless nonsense pointless = not+meaningful not+sense not+apply
%relation empty vacant = not+filled not+contain
%relation hide hidden suppress omit withhold = not+show not+display not+print not+visible
%relation exclude = not+appear not+occur
%relation omit skip exclude = not+include not+specify not+give
%relation ignore neglect = not+consider not+respect not+heed
%relation forbid prohibit ban deny disallow = not+allow not+permit
%relation reject refuse decline = not+accept not+approve not+agree not+want
%relation discourage advise+against deprecated = not+recommend not+advise
%relation disable disabled deactivate turn+off switch+off = not+enable not+activate not+active
%relation idle dormant = not+active not+busy
%relation outage unreachable = not+available not+reachable
%relation deselect = not+select
%relation stuck = not+succeed not+proceed
%relation timeout time+out = not+respond not+answer
%relation offline = not+online not+connected
%relation obsolete outdated = not+current not+up-to-date
%relation optional superfluous redundant = not+required not+necessary not+mandatory not+need
%relation exempt = not+liable not+subject
%relation stop cease quit discontinue give+up = not+continue
%relation cancel abort abolish = not+proceed
%relation persist = not+resolve not+solve not+disappear not+go+away
%relation outstanding overdue pending = not+paid not+finished
%relation run+out sold+out used+up exhausted gone = not+available not+left not+enough
%relation few scarce = not+many not+much not+enough
%relation rare rarely seldom = not+often not+common
%relation difficult = not+easy
%relation hate dislike = not+like not+love
%relation ignorant oblivious = not+know not+aware
%relation reluctant = not+willing not+want
%relation indifferent = not+care
%relation stay+away = not+attend not+come
%relation oppose = not+support
%relation silent = not+speak not+say
%relation n/a = not+applicable not+available
%relation foreign abroad = not+domestic
%relation cheap = not+expensive

# ---- Opposites that WordNet lacks, or has in a rare sense. Dutch words reach them by translation.
%set check-opposable : yes no before after above below inside outside within more less able including
%set check-opposable : excluding except can odd even on off
%relation yes | no
%relation on | off
%relation enable activate turn+on switch+on | disable deactivate turn+off switch+off
%relation enabled active | disabled inactive idle
%relation allow permit | avoid prevent
%relation allow permit grant authorise authorize | forbid prohibit ban deny refuse disallow block
%relation accept approve grant agree | reject refuse decline deny dismiss
%relation grant award | revoke withdraw turn+down
%relation vote+for | vote+against
%relation within | outside beyond
%relation confirm admit | deny
%relation confirm | cancel exclude rule+out
%relation succeed success successful pass | fail failure unsuccessful
%relation add insert append | remove removal delete erase clear
%relation create keep retain preserve restore | delete remove destroy discard erase
%relation save | discard
%relation show display print output list view visible reveal | hide hidden suppress
%relation include including inclusive | exclude excluding exclusive except omit
%relation start begin continue resume | stop end cease discontinue quit pause
%relation remain | disappear go+away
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
%relation first earliest | last latest
%relation next following | previous last
%relation before | after
%relation above | below under
%relation more | less fewer
%relation most maximum max | least minimum min
%relation enlarge larger bigger | shrink smaller
%relation increase raise rise grow go+up | decrease reduce lower fall shrink decline drop go+down
%relation improve better | worsen worse deteriorate
%relation required mandatory compulsory obligatory | optional voluntary
%relation well | ill
%relation ensure seek | avoid prevent
%relation cause | prevent
%relation encourage | discourage
%relation safe harmless | dangerous harmful hazardous
%relation easy simple | difficult hard
%relation same equal alike like match | different differ
%relation public | private secret confidential
%relation common often usual frequent | rare rarely seldom
%relation benign | malignant
%relation serious severe | mild minor
%relation new | old
%relation empty blank | full
%relation large big long great huge | small short
%relation profit gain surplus | loss deficit
%relation win | lose
%relation early | late
%relation buy purchase | sell
%relation guilty convict | acquit
%relation hire | fire dismiss
%relation high | low
%relation odd | even
%relation busy occupied | free
%relation always | sometimes
# Which of these is right depends on the point of view, or on the idiom of the language.
%set check-unopposed : come go bring take give get have be do make let put leave arrive there here
%set check-unopposed : on off up down in out some all many much little few other lend borrow stand sit lie
%set check-unopposed : see say make solve contain
%set check-unopposed : resolve specify
