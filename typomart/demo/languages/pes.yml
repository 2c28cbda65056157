name: Persian
clause:
  Cop: subject head auxiliary copula
  PlaceFirst: place subject object auxiliary head
  else: subject object place auxiliary head
noun_phrase: preposition numeral head adjective owner postposition
function_words:
  auxiliary:
    upos: AUX
    deprel: aux
    form:
      Fut:
        Neg: {First: نخواهم, Plur: نخواهند, else: نخواهد}
        else: {First: خواهم, Plur: خواهند, else: خواهد}
  copula:
    upos: AUX
    deprel: cop
    form:
      Fut: بود
      Past:
        Neg: {First: نبودم, Plur: نبودند, else: نبود}
        else: {First: بودم, Plur: بودند, else: بود}
      Neg: {First: نیستم, Plur: نیستند, else: نیست}
      else: {First: هستم, Plur: هستند, else: است}
  preposition: {upos: ADP, deprel: case, form: {Loc: در}}
  postposition: {upos: ADP, deprel: case, form: {Acc: {Plur: "", else: را}}}
forms:
  VERB:
    Fut: "~"
    Past:
      Neg: {First: "ن~م", Plur: "ن~ند", else: "ن~"}
      else: {First: "~م", Plur: "~ند", else: "~"}
    Neg: {First: "نمی\u200c~م", Plur: "نمی\u200c~ند", else: "نمی\u200c~د"}
    else: {First: "می\u200c~م", Plur: "می\u200c~ند", else: "می\u200c~د"}
words:
  me: من
  they: آنها
  maria: ماریا
  thomas: توماس
  king: پادشاه
  woman: زن
  doctor: پزشک
  teacher: معلم
  table: میز
  chair: صندلی
  basket: سبد
  boat: قایق
  house: خانه
  village: {lemma: روستا, form: {Modified: روستای, Owned: روستای, else: روستا}}
  garden: باغ
  two: دو
  three: سه
  small: کوچک
  heavy: سنگین
  red: قرمز
  young: جوان
  strong: قوی
  sad: غمگین
  wash:
    lemma: شستن
    stem:
      Pres: شوی
      else: شست
  carry:
    lemma: بردن
    stem:
      Pres: بر
      else: برد
  pull:
    lemma: کشیدن
    stem:
      Pres: کش
      else: کشید
  take:
    lemma: گرفتن
    stem:
      Pres: گیر
      else: گرفت
  dance:
    lemma: رقصیدن
    stem:
      Pres: رقص
      else: رقصید
  run:
    lemma: دویدن
    stem:
      Pres: دو
      else: دوید
  laugh:
    lemma: خندیدن
    stem:
      Pres: خند
      else: خندید
