"""Clause order, head direction and dependency length, against counts made with conllu."""

from collections import Counter, defaultdict
from itertools import product
from statistics import mean

import pytest
from scipy.stats import entropy

from support import rows, run
from ud.corpora import load, random_corpus, read_by_conllu, write

MIN_INSTANCES = 30


@pytest.fixture(scope="module", params=[True, False], ids=["subtypes", "exact"])
def built(request, once):
    """A warehouse, and for each treebank the dependents of each head as conllu reads them."""

    def make(folder):
        for seed, size in enumerate([300, 4]):
            write(folder / f"en_{seed}-ud-test.conllu", random_corpus(seed, size))
        load(folder, db=folder / "db")
        settings = f"{{match_subtypes: {request.param}, min_instances: {MIN_INSTANCES}}}"
        marts = ["+clause_order", "+relation_order", "+dependency_length"]
        run("build", "--db", folder / "db", "--vars", settings, "--select", *marts)

    folder = once(f"dependency_marts_{request.param}", make)
    families = defaultdict(list)
    for path in folder.glob("*.conllu"):
        for number, words in enumerate(read_by_conllu(path)):
            for id, _, _, upos, _, _, head, deprel, *_ in words:
                relation = deprel.partition(":")[0] if request.param else deprel
                if head:
                    key = path.name[:4], number, head, words[head - 1][3]
                    families[key].append((id, upos, relation))
    return folder / "db", families


def test_each_subject_and_object_under_a_verb_counts_for_one_of_six_orders(built):
    db, families = built
    counts = defaultdict(Counter)
    for (treebank, _, verb, upos), children in families.items():
        for s, o in product(children, repeat=2):
            if (upos, s[2], o[2]) == ("VERB", "nsubj", "obj"):
                order = "".join(x for _, x in sorted([(s[0], "S"), (o[0], "O"), (verb, "V")]))
                counts[treebank, "all"][order] += 1
                counts[treebank, "nominal"][order] += s[1] == o[1] == "NOUN"
    expected = {
        (treebank, "eng", arguments, order, found[order], n, found[order] / n)
        for (treebank, arguments), found in counts.items()
        for order in ["SOV", "SVO", "VSO", "VOS", "OVS", "OSV"]
        if (n := found.total()) >= MIN_INSTANCES
    }
    assert expected and set(rows(db, "from clause_order")) == expected


def distances(families, key):
    found = defaultdict(list)
    for (treebank, _, head, _), children in families.items():
        for id, _, relation in children:
            found[key(treebank, relation)].append(id - head)
    return {key: values for key, values in found.items() if key and len(values) >= MIN_INSTANCES}


def test_each_relation_has_its_direction_length_and_entropy(built):
    db, families = built
    query = "select treebank, relation, n, proportion, mean_length, entropy from relation_order"
    expected = {}
    for key, values in distances(families, lambda *key: key).items():
        p = mean(value > 0 for value in values)
        figures = len(values), p, mean(map(abs, values)), entropy([p, 1 - p], base=2)
        expected[key] = pytest.approx(figures)
    assert expected and {row[:2]: row[2:] for row in rows(db, query)} == expected


def test_dependency_length_leaves_out_roots_and_punctuation(built):
    db, families = built
    query = "select treebank, n, mean_length, adjacent_proportion from dependency_length"
    expected = {
        key: pytest.approx((len(d), mean(map(abs, d)), mean(abs(x) == 1 for x in d)))
        for key, d in distances(families, lambda name, rel: rel != "punct" and name).items()
    }
    assert expected and {row[0]: row[1:] for row in rows(db, query)} == expected
