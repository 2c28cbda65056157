name: Tok Pisin
clause:
  PlaceFirst: place subject future predicate negation past progressive linker head object
  else: subject future predicate negation past progressive linker head object place
noun_phrase: preposition numeral adjective head owner
function_words:
  future: {upos: AUX, deprel: aux, form: {Fut: bai}}
  predicate: {upos: PART, deprel: dep, form: {First: "", else: i}}
  negation: {upos: PART, deprel: advmod, feats: Polarity=Neg, form: {Neg: "no"}}
  past: {upos: AUX, deprel: aux, form: {Past: bin}}
  progressive: {upos: AUX, deprel: aux, form: {Cop: "", Pres: wok}}
  linker: {upos: ADP, deprel: mark, form: {Cop: "", Pres: long}}
  preposition: {upos: ADP, deprel: case, form: {Loc: long, Gen: bilong}}
forms:
  ADJ: {Cop: "~", else: ~pela}
words:
  me: mi
  they: ol
  maria: Maria
  thomas: Tomas
  king: king
  woman: meri
  doctor: dokta
  teacher: tisa
  table: tebol
  chair: sia
  basket: basket
  boat: bot
  house: haus
  village: ples
  garden: gaden
  two: tupela
  three: tripela
  small: {lemma: liklik, form: liklik}
  heavy: hevi
  red: ret
  young: yang
  strong: strong
  sad: sori
  wash: wasim
  carry: karim
  pull: pulim
  take: kisim
  dance: danis
  run: ran
  laugh: lap
