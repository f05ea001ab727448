# The English examples of S. M. Edelenbos, "I know the man you saw yesterday not" (Leiden, 2016),
# chapter 3, with its numbers. It stands alone, and needs the Lambek calculus.
# english.suite has the sentences. To use it, write %include "edelenbos/english.lex".
%format 1
%include "en/tokens.lex"
%set language : en

%feature clause : statement inverted wh
%feature form : bare participle
%feature support : simple supported
%feature trace : gapped whole

%root S[statement]
%root S[inverted] : λp.question(@clause(p))
%root S[wh]
%set nonfactual : question

%alias Verb = NP<su>\S[statement]

# ---- (35) and (37), after Morrill and others
I, you, he, they, John, Mary, Linda := NP
walks := Verb
likes, loves := Verb/NP<obj>

# ---- A quantifier takes the rest of its sentence, from the left or from the right.
everyone := S[statement]/(NP\S[statement]) : λP.∀x.(person(x) → P(x))
someone := (S[statement]/NP)\S[statement] : λP.∃x.(person(x) ∧ P(x))

# ---- (13), (14) and (19): a clause, a noun phrase, a quantifier or a word is negated
not, n't {not.verb} := VP[form=?f]/VP[form=?f] : λv x.@not(v(x))
not, n't {not.predicate} := AP/AP : λv x.@not(v(x))
n't {not.question} := (S[inverted]/(NP*VP[form=?f]))\(S[inverted]/(NP*VP[form=?f])) : λa x v.@not(a(x, v))
not everyone {not.everyone} := S[statement]/(NP\S[statement]) : λP.¬∀x.(person(x) → P(x))
no {no} := NP/N : λn.@no(n)
never {never} := Verb/Verb : λv x.@not(ever(v(x)))
never {never} := VP[form=?f]/VP[form=?f] : λv x.@not(ever(v(x)))
%affix un- {un} : AP : λx.¬$(x)

# ---- (18) and (20): a negation that inverts the clause negates all of it. One that does not
# negates only its own phrase.
never {never.inverting} := S[statement]/S[inverted] : λp.@not(ever(p))
%atom frequency : t -> t
%atom time : e -> t
often := frequency
long ago := time
not {not.inverting} := (S[statement]/S[inverted])/frequency : λa p.@not(a(p))
not {not.local} := (S[statement]/S[statement])/time : λa p.∃x.(¬a(x) ∧ at(x, p))

# ---- (15) to (17): polarity items
%item at all, ever, anyone, anything {weak}
anyone := NP : @some(λx.person(x))
anything, something := NP : @some(λx.thing(x))
ever, always := Verb/Verb : λv x.$(v(x))
ever, always := VP[form=?f]/VP[form=?f] : λv x.$(v(x))
at all := Verb\Verb : λv x.$(v(x))
at all := VP[form=?f]\VP[form=?f] : λv x.$(v(x))

# ---- Questions. What is asked for is a hypothesis at the right edge.
what := S[wh]/(S[inverted]/NP) : λP.P(@which(λx.thing(x)))
how, why := S[wh]/S[inverted] : λp.question(@clause($(p)))

# ---- (18a): a question word stays in its place only if there is no do
what := (S[statement,simple]/NP)\S[wh] : λP.P(@which(λx.thing(x)))
saw {lemma see} := Verb/NP<obj>

# ---- (23), after Rizzi: nothing is moved out of a clause that has its own question word. The
# calculus knows no islands, so a feature marks the phrases that hold the hypothesis.
%atom Q : t
who := S[wh]/(S[inverted]/NP[gapped]) : λP.which(λx.person(x) ∧ P(x))
who := Q/(S[statement]/NP[gapped]) : λP.which(λx.person(x) ∧ P(x))
why := Q/S[statement,whole] : λp.question(@clause(why(p)))
kill := VP[bare,trace=?t]/NP[trace=?t]<obj>
think := VP[bare,trace=?t]/S[statement,trace=?t]
wonder := VP[bare]/Q

# ---- (34) and figure 12, after Koenig: tense stands over the whole event
began := Verb/NP<obj> : λy x.past(begin(x, y))
emptied := Verb/NP<obj> : λy x.past(empty(x, y))
played := Verb : λx.past(play(x))
will := (NP<su>\S[statement,trace=?t])/VP[bare,trace=?t]<vc> : λv x.future(v(x))
play := VP[bare]
journey, glass := N

# ---- Auxiliaries
is := Verb/AP<pred> : λv x.@auxiliary(v(x))
do, did := (NP<su>\S[statement,supported])/VP[bare]<vc> : λv x.@auxiliary(v(x))
has, have := Verb/VP[participle]<vc> : λv x.@auxiliary(v(x))
do, did := S[inverted]/(NP*VP[bare]) : λx v.@auxiliary(v(x))
have := S[inverted]/(NP*VP[participle]) : λx v.@auxiliary(v(x))

# ---- Other words
sleepwalk := Verb
sleepwalked {lemma sleepwalk} := Verb
sleepwalk := VP[bare]
sleepwalked {lemma sleepwalk} := VP[participle]
has, bought := Verb/NP<obj>
buy, see, greet, say := VP[bare]/NP<obj>
got := VP[participle]/NP<obj>
to, for := (VP[form=?f]\VP[form=?f])/NP : λy v x.$(y, v(x))
for := (Verb\Verb)/NP : λy v x.for(y, v(x))
like so := VP[form=?f]\VP[form=?f] : λv x.so(v(x))
here, happy := AP
queen, pair, income := N
shoes := NP
sufficient, good := N/N : λn x.n(x) ∧ $(x)
sufficient := NP/N : λn.@some(λx.n(x) ∧ sufficient(x))
of := (N\N)/NP : λy n x.n(x) ∧ of(x, y)
a := NP/N : λn.@some(n)
the := NP/N : λn.ιx.n(x)
