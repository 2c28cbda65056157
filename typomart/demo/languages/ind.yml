name: Indonesian
clause:
  PlaceFirst: place subject negation tense head object
  else: subject negation tense head object place
noun_phrase: preposition numeral head adjective owner demonstrative
function_words:
  tense: {upos: AUX, deprel: aux, form: {Fut: akan, Cop: "", Pres: sedang, Neg: "", Past: telah}}
  negation: {upos: PART, deprel: advmod, feats: Polarity=Neg, form: {Neg: tidak}}
  demonstrative: {upos: DET, deprel: det, feats: PronType=Dem, form: {Owned: "", Def: itu}}
  preposition: {upos: ADP, deprel: case, form: {Loc: di}}
words:
  me: saya
  they: mereka
  maria: Maria
  thomas: Tomas
  king: raja
  woman: perempuan
  doctor: dokter
  teacher: guru
  table: meja
  chair: kursi
  basket: keranjang
  boat: perahu
  house: rumah
  village: desa
  garden: kebun
  two: dua
  three: tiga
  small: kecil
  heavy: berat
  red: merah
  young: muda
  strong: kuat
  sad: sedih
  wash: mencuci
  carry: membawa
  pull: menarik
  take: mengambil
  dance: menari
  run: berlari
  laugh: tertawa
