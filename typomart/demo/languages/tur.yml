name: Turkish
clause:
  Cop: subject head copula
  PlaceFirst: place subject object head
  else: subject place object head
noun_phrase: owner numeral adjective head
finite: {Cop: {Fut: copula, Neg: copula, else: head}, else: head}
function_words:
  copula:
    upos: AUX
    deprel: cop
    lemma: {Fut: ol, else: değil}
    form:
      Fut: {Neg: {First: olmayacağım, else: olmayacak}, First: olacağım, else: olacak}
      Neg: {Past: {First: değildim, else: değildi}, First: değilim, else: değil}
forms:
  NOUN: {Owned: {Acc: ~SInI, Loc: ~SInDA, else: ~SI}, Plur: "~", Acc: ~YI, Loc: ~DA, else: "~"}
  ADJ: {Fut: "~", Neg: "~", Past: {First: ~YDIm, else: ~YDI}, First: ~YIm, else: "~"}
  VERB:
    Neg:
      Past: {First: ~mADIm, else: ~mADI}
      Pres: {First: ~mIyorum, else: ~mIyor}
      Fut: {First: ~mAyAcAğIm, else: ~mAyAcAk}
    Past: {First: ~DIm, else: ~DI}
    Pres: {First: ~Iyorum, else: ~Iyor}
    Fut: {First: ~YAcAğIm, else: ~YAcAk}
# Capitals in a suffix adapt to the sounds before them.
spelling:
  - ['[aeıiouöü]Iyor', Iyor]
  - ['(?<=[aeıiouöü])Y', "y"]
  - ['(?<=[aeıiouöü])S', s]
  - ['[YS]', ""]
  - ['(?<=[çfhkpsşt])D', t]
  - [D, d]
  - ['(?<=[eiöü][^ aeıiouöü]*)A', e]
  - [A, a]
  - ['(?<=[aı][^ aeıiouöü]*)I', ı]
  - ['(?<=[ei][^ aeıiouöü]*)I', i]
  - ['(?<=[ou][^ aeıiouöü]*)I', u]
  - [I, ü]
  - [^i, İ]
words:
  me: {lemma: ben, form: {Acc: beni, else: ben}}
  they: onlar
  maria: {lemma: Maria, form: {Gen: Maria'nın, else: Maria}}
  thomas: {lemma: Tomas, form: {Gen: Tomas'ın, else: Tomas}}
  king: kral
  woman: kadın
  doctor: doktor
  teacher: öğretmen
  table: masa
  chair: sandalye
  basket: sepet
  boat: sandal
  house: ev
  village: köy
  garden: bahçe
  two: iki
  three: üç
  small: küçük
  heavy: ağır
  red: kırmızı
  young: genç
  strong: güçlü
  sad: üzgün
  wash: yıka
  carry: taşı
  pull: çek
  take: al
  dance: oyna
  run: koş
  laugh: gül
