name: German
clause:
  Cop:
    Fut: subject auxiliary negation head copula
    else: subject copula negation head
  PlaceFirst:
    Fut: place auxiliary subject object negation head
    else: place head subject object negation
  Fut: subject auxiliary object negation place head
  else: subject head object negation place
noun_phrase: preposition article numeral adjective head owner
finite: {Fut: "", Cop: copula, else: head}
function_words:
  auxiliary: {upos: AUX, deprel: aux, lemma: werden, form: {First: werde, Plur: werden, else: wird}}
  copula:
    upos: AUX
    deprel: cop
    lemma: sein
    form: {Past: {Plur: waren, else: war}, Pres: {First: bin, Plur: sind, else: ist}, Fut: sein}
  negation: {upos: PART, deprel: advmod, feats: Polarity=Neg, form: {Neg: nicht}}
  article:
    upos: DET
    deprel: det
    feats: PronType=Art
    lemma: der
    form: {Def: {Fem: die, Loc: dem, Neut: das, Acc: den, Nom: der}}
  preposition: {upos: ADP, deprel: case, form: {Loc: in, Gen: von}}
forms:
  ADJ: {Cop: "~", Loc: ~en, Plur: ~e, Fem: ~e, Neut: ~e, Acc: ~en, Nom: ~e}
  VERB: {Past: {Plur: ~ten, else: ~te}, Pres: &present {First: ~e, Plur: ~en, else: ~t}, Fut: ~en}
words:
  me: {lemma: ich, form: {Acc: mich, else: ich}}
  they: sie
  maria: Maria
  thomas: Thomas
  king: {lemma: König, form: {Plur: Könige, else: König}}
  woman: {lemma: Frau, form: {Plur: Frauen, else: Frau}, tags: [Fem]}
  doctor: {lemma: Arzt, form: {Plur: Ärzte, else: Arzt}}
  teacher: Lehrer
  table: {lemma: Tisch, form: {Plur: Tische, else: Tisch}}
  chair: {lemma: Stuhl, form: {Plur: Stühle, else: Stuhl}}
  basket: {lemma: Korb, form: {Plur: Körbe, else: Korb}}
  boat: {lemma: Boot, form: {Plur: Boote, else: Boot}, tags: [Neut]}
  house: {lemma: Haus, tags: [Neut]}
  village: {lemma: Dorf, tags: [Neut]}
  garden: Garten
  two: zwei
  three: drei
  small: klein
  heavy: schwer
  red: rot
  young: jung
  strong: stark
  sad: traurig
  wash: {lemma: putzen, stem: putz}
  carry: {lemma: schleppen, stem: schlepp}
  pull: {lemma: ziehen, stem: zieh, form: {Past: {Plur: zogen, else: zog}, Pres: *present, Fut: ~en}}
  take: {lemma: holen, stem: hol}
  dance: {lemma: tanzen, stem: tanz}
  run: {lemma: rennen, stem: {Past: rann, else: renn}}
  laugh: {lemma: lachen, stem: lach}
