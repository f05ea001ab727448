"""What discharge must know of a sentence's words, read off its derivation."""

from cgneg.lexicon.entries import Lexicon
from cgneg.lexicon.shapes import EXPLETIVE, PARTICLE, PASSIVE, SUBJECT, VERBAL
from cgneg.logic import operators as op
from cgneg.logic.queries import constant_names
from cgneg.logic.token_sets import NO_TOKENS, TokenSet, token_range, token_set
from cgneg.parsing.dependencies import ROOT, Dependencies
from cgneg.parsing.derivations import Leaf
from cgneg.parsing.subjects import ANIMATE, animacy_of
from cgneg.parsing.surroundings import below, cluster_of, whole_verb
from cgneg.semantics.composition.composer import Composer
from cgneg.semantics.scope.domains import WordKinds
from cgneg.semantics.scope.dominance import scope_words

_KIND_NOUNS = ("NOUN.pl", "VERB.inf", "VERB.ger")  # the tags of honden and of roken


def word_kinds(leaves: tuple[Leaf, ...], tree: Dependencies, composer: Composer) -> WordKinds:
    """Sort the tokens of a derivation."""
    lexicon, sense_of = composer.lexicon, composer.senses.of
    modal_lemmas = scope_words(lexicon).modal
    verbs = particles = spoken = function_words = modals = generic = NO_TOKENS
    for leaf in leaves:
        category = leaf.category
        if category.atom.name == PARTICLE and not category.modifies:
            particles |= leaf.tokens
            continue
        sense = sense_of(leaf)
        if sense.is_silent:
            continue
        spoken |= leaf.tokens
        if leaf.is_verb:
            verbs |= leaf.tokens
            if op.AUXILIARY in sense.constants:
                function_words |= leaf.tokens
            elif leaf.lemma in modal_lemmas:
                modals |= leaf.tokens
        elif leaf.tag == "ADP":
            function_words |= leaf.tokens
        elif leaf.tag in _KIND_NOUNS and tree.roles[leaf.head] == SUBJECT:
            generic |= _generic_nouns(leaf.head, tree, lexicon)
    presented, topic = _presented(leaves, tree, lexicon), _topic(tree, lexicon)
    return WordKinds(verbs, particles, spoken, function_words, modals, generic, presented, topic)


def _presented(leaves: tuple[Leaf, ...], tree: Dependencies, lexicon: Lexicon) -> TokenSet:
    """The subjects that go with *er*, or that are awaited: *een dader is nog niet gevonden*."""
    existential, awaiting = lexicon.members("existential"), lexicon.members("awaiting")
    words = [x for x in leaves if x.lemma in existential or x.lemma in awaiting]
    if words and any(map(_is_stranded, leaves)):  # was het er niet mee eens
        words = [word for word in words if word.lemma in awaiting]
    found = NO_TOKENS
    for word in words:
        verbs = cluster_of(word.head, tree)
        dependents = below(verbs[0].head, tree) if verbs else []
        for subject in (each for each in dependents if tree.roles[each.head] == SUBJECT):
            is_agent = animacy_of(subject, lexicon) == ANIMATE and not _is_passive(
                verbs[-1], tree, lexicon
            )
            if word.lemma in existential or not is_agent:
                found |= subject.tokens
    return found


def _is_stranded(word: Leaf) -> bool:
    return word.entry.term is not None and op.GAP in constant_names(word.entry.term)


def _is_passive(verb: Leaf, tree: Dependencies, lexicon: Lexicon) -> bool:
    is_unaccusative = whole_verb(verb, tree) in lexicon.members("unaccusative")
    return verb.category.atom.has(PASSIVE) and not is_unaccusative


def _topic(tree: Dependencies, lexicon: Lexicon) -> TokenSet:
    """The tokens before the main verb, unless they count: *twee vragen*, *veel vragen*."""
    verb = tree.heads.index(ROOT) if tree.heads else 0
    words = list(filter(None, tree.leaves[:verb]))
    lemmas, tags = {word.lemma for word in words}, {word.tag for word in words}
    if "NUM" in tags and not lemmas.isdisjoint(lexicon.members("comparing")):
        # Meer dan drie kandidaten zijn er niet sets a bound, and counts none.
        later = {word.lemma for word in tree.leaves[verb + 1 : verb + 2] if word}
        return (
            NO_TOKENS if later.isdisjoint(lexicon.members("existential")) else token_range(0, verb)
        )
    is_many = "NOUN.pl" in tags and not lemmas.isdisjoint(lexicon.members("amount"))
    if is_many or "NUM" in tags or not lemmas.isdisjoint(lexicon.members("picking-out")):
        return NO_TOKENS
    return token_range(0, verb)


def _generic_nouns(noun: int, tree: Dependencies, lexicon: Lexicon) -> TokenSet:
    """A bare plural subject and its conjuncts, if the clause says what holds of the kind.

    *Honden blaffen* does. *Drie honden blaffen*, *Er blaffen honden*, *Honden blaften* and
    *Honden hebben geblaft* speak of some dogs.
    """
    verb = tree.heads[noun]
    finite = tree.leaves[verb] if verb != ROOT else None
    if finite is None or finite.category.atom.name != "s" or finite.tag.startswith("VERB.past"):
        return NO_TOKENS
    nouns, members = [noun], lexicon.members
    if (own := tree.leaves[noun]) and own.lemma in members("number-noun"):  # tientallen bussen
        return NO_TOKENS
    is_habit = any(
        word.head > noun and word.lemma in members("habitual") for word in _dependents(verb, tree)
    )
    if not is_habit and (
        _reports_speech(noun, finite, tree, lexicon)
        or _reports_event(noun, finite, tree, lexicon)
        or _has_date(finite, tree, lexicon)
    ):
        return NO_TOKENS
    for leaf in filter(None, tree.leaves):
        head, role = tree.heads[leaf.head], tree.roles[leaf.head]
        if head == noun and role == "conj":
            nouns.append(leaf.head)
        is_counted = head == noun and (role in ("det", "num") or leaf.lemma in members("amount"))
        is_presented = role == EXPLETIVE or leaf.lemma in members("existential")
        is_episode = role == VERBAL and _is_perfect(finite, leaf, lexicon)
        if is_counted or (head == verb and ((is_presented and not is_habit) or is_episode)):
            return NO_TOKENS
    return token_set(nouns)


def _is_perfect(auxiliary: Leaf, verb: Leaf, lexicon: Lexicon) -> bool:
    """Whether the two tell of an event, as *hebben gefietst* and *zijn aangereden* do."""
    form = verb.category.atom
    is_passive = form.has(PASSIVE) and auxiliary.lemma in lexicon.members("perfect-of-change")
    return is_passive or any(map(form.has, lexicon.members("episodic-form")))


def _reports_speech(noun: int, verb: Leaf, tree: Dependencies, lexicon: Lexicon) -> bool:
    """Whether the verb has a quotation, or a clause that is said: *Getuigen melden dat …*."""
    if verb.lemma not in lexicon.members("reporting"):
        return False
    if tree.roles[verb.head] == "glue" and verb.head < noun:
        return True
    has_clause = any(slot.category.atom.name == "cp" for slot in verb.category.slots)
    return has_clause and verb.lemma not in lexicon.members("believing")


def _reports_event(noun: int, verb: Leaf, tree: Dependencies, lexicon: Lexicon) -> bool:
    """Whether the subject acts on one indefinite thing, and has an origin or acts at a known place.

    *Onderzoekers uit Delft werken aan een batterij* is news. *Vogels bouwen een nest* is a rule.
    """
    sets = lexicon.members
    if verb.lemma in sets("stative") or verb.lemma in sets("raising"):
        return False

    def has_determiner(word: Leaf, name: str) -> bool:
        return any(each.lemma in sets(name) for each in _dependents(word.head, tree))

    objects = [word for word in _dependents(verb.head, tree) if tree.roles[word.head] == "obj"]
    places = _prepositional_objects(verb.head, tree)
    if not any(has_determiner(word, "singular-article") for word in (*objects, *places)):
        return False
    has_origin = any(word.tag == "PROPN" for word in _prepositional_objects(noun, tree))
    things = (word for word in places if word.lemma not in sets("time"))
    return has_origin or any(has_determiner(word, "definite") for word in things)


def _has_date(verb: Leaf, tree: Dependencies, lexicon: Lexicon) -> bool:
    """Whether the clause is about one occasion: *Leraren staken morgen*, *… deze week*.

    With a modal it can still be a rule: *Bezoekers mogen vandaag niet parkeren*.
    """
    if verb.lemma in scope_words(lexicon).modal or verb.lemma in lexicon.members("stative"):
        return False
    verbs = cluster_of(verb.head, tree)
    adverbials = [
        x for each in verbs for x in below(each.head, tree) if tree.roles[x.head] == "mod"
    ]
    times = [word for word in adverbials if word.lemma in lexicon.members("time")]
    words = [*adverbials, *(word for time in times for word in below(time.head, tree))]
    return any(word.lemma in lexicon.members("one-occasion") for word in words)


def _dependents(head: int, tree: Dependencies) -> list[Leaf]:
    return [leaf for leaf in tree.leaves if leaf and tree.heads[leaf.head] == head]


def _prepositional_objects(head: int, tree: Dependencies) -> list[Leaf]:
    prepositions = (word for word in _dependents(head, tree) if word.tag == "ADP")
    return [word for each in prepositions for word in _dependents(each.head, tree)]
