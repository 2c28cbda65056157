name: Sranan Tongo
clause:
  PlaceFirst: place subject negation tense head object
  else: subject negation tense head object place
noun_phrase: preposition article numeral adjective head owner
function_words:
  tense: {upos: AUX, deprel: aux, form: {Past: ben, Fut: sa, Cop: "", Pres: e}}
  negation: {upos: PART, deprel: advmod, feats: Polarity=Neg, form: {Neg: "no"}}
  article: {upos: DET, deprel: det, feats: PronType=Art, form: {Def: a}}
  preposition: {upos: ADP, deprel: case, form: {Loc: ini, Gen: fu}}
words:
  me: mi
  they: den
  maria: Maria
  thomas: Tomas
  king: kownu
  woman: uma
  doctor: datra
  teacher: leriman
  table: tafra
  chair: sturu
  basket: baskita
  boat: boto
  house: oso
  village: dorpu
  garden: dyari
  two: tu
  three: dri
  small: pikin
  heavy: hebi
  red: redi
  young: yongu
  strong: tranga
  sad: sari
  wash: wasi
  carry: tyari
  pull: hari
  take: teki
  dance: dansi
  run: lon
  laugh: lafu
