name: French
clause:
  PronounObject: subject ne object head pas place
  Cop: subject ne copula pas head
  PlaceFirst: place subject ne head pas object
  else: subject ne head pas object place
noun_phrase:
  Before: preposition article numeral adjective head owner
  else: preposition article numeral head adjective owner
finite: {Cop: copula, else: head}
no_space: "' | \\."
function_words:
  copula:
    upos: AUX
    deprel: cop
    lemma: être
    form:
      Past: {First: étais, Plur: étaient, else: était}
      Pres: {First: suis, Plur: sont, else: est}
      Fut: {First: serai, Plur: seront, else: sera}
  ne: {upos: ADV, deprel: advmod, feats: Polarity=Neg, form: {Neg: ne}}
  pas: {upos: ADV, deprel: advmod, feats: Polarity=Neg, form: {Neg: pas}}
  article: {upos: DET, deprel: det, feats: PronType=Art, lemma: le, form: {Def: {Fem: la, else: le}}}
  preposition: {upos: ADP, deprel: case, form: {Loc: dans, Gen: de}}
forms:
  NOUN: {Plur: ~s, else: "~"}
  ADJ: {Fem: {Plur: ~es, else: ~e}, Plur: ~s, else: "~"}
  VERB:
    Past: &past {First: ~ais, Plur: ~aient, else: ~ait}
    Pres: {Plur: ~ent, else: ~e}
    Fut: {First: ~erai, Plur: ~eront, else: ~era}
spelling:
  - ["\\b([jn])e (?=[eé])", "\\1' "]
  - ['ee(s?)\b', e\1]
  - [eaus\b, eaux]
words:
  me: {lemma: moi, form: {Acc: me, else: je}}
  they: {lemma: eux, form: ils}
  maria: {lemma: Marie, tags: [Fem]}
  thomas: Thomas
  king: roi
  woman: {lemma: femme, tags: [Fem]}
  doctor: médecin
  teacher: professeur
  table: {lemma: table, tags: [Fem]}
  chair: {lemma: chaise, tags: [Fem]}
  basket: panier
  boat: bateau
  house: {lemma: maison, tags: [Fem]}
  village: village
  garden: jardin
  two: deux
  three: trois
  small: {lemma: petit, tags: [Before]}
  heavy: lourd
  red: rouge
  young: {lemma: jeune, tags: [Before]}
  strong: fort
  sad: triste
  wash: {lemma: laver, stem: lav}
  carry: {lemma: porter, stem: port}
  pull: {lemma: tirer, stem: tir}
  take:
    lemma: prendre
    stem: {Past: pren, Pres: {Plur: prenn, else: prend}, Fut: prend}
    form:
      Past: *past
      Pres: {First: ~s, Plur: ~ent, else: "~"}
      Fut: &future {First: ~rai, Plur: ~ront, else: ~ra}
  dance: {lemma: danser, stem: dans}
  run:
    lemma: courir
    stem: cour
    form: &third_group {Past: *past, Pres: {First: ~s, Plur: ~ent, else: ~t}, Fut: *future}
  laugh: {lemma: rire, stem: ri, form: *third_group}
