name: Haitian Creole
clause:
  PlaceFirst: place subject negation tense head object
  else: subject negation tense head object place
noun_phrase:
  Before: preposition numeral adjective head owner article
  else: preposition numeral head adjective owner article
function_words:
  tense: {upos: AUX, deprel: aux, form: {Past: te, Fut: pral, Cop: "", Pres: ap}}
  negation: {upos: PART, deprel: advmod, feats: Polarity=Neg, form: {Neg: pa}}
  article: {upos: DET, deprel: det, feats: PronType=Art, form: {Def: la}}
  preposition: {upos: ADP, deprel: case, form: {Loc: nan}}
# The article follows the sound before it.
spelling:
  - ['([aeo]n) la\b', \1 an]
  - ['([mn]) la\b', \1 nan]
  - ['([aeèioòu]) la\b', \1 a]
words:
  me: mwen
  they: yo
  maria: Mari
  thomas: Toma
  king: wa
  woman: fanm
  doctor: doktè
  teacher: pwofesè
  table: tab
  chair: chèz
  basket: panye
  boat: bato
  house: kay
  village: vilaj
  garden: jaden
  two: de
  three: twa
  small: {lemma: ti, tags: [Before]}
  heavy: lou
  red: wouj
  young: {lemma: jèn, tags: [Before]}
  strong: fò
  sad: tris
  wash: lave
  carry: pote
  pull: rale
  take: pran
  dance: danse
  run: kouri
  laugh: ri
