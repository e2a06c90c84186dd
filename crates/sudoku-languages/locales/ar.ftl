### Arabic. Model-translated from the English in sudoku-core/locales/en, whose comments explain the messages.

## Glossary

# The player is addressed in the masculine singular imperative; buttons are verbal nouns.
# Cells, houses and clues follow a preposition or a verb, so they need no gender agreement and duals end in ين.
# The board is not mirrored: columns count from the left.
# The form "or" makes a list of cells repeat أو instead of و.
# U+2066 … U+2069 isolates a left-to-right run, and U+2068 … U+2069 text of unknown direction.
# row, column: صف، عمود
# box: صندوق (مربع is the square mark)
# region: منطقة
# house: وحدة
# line: خط
# cell: خانة
# board, grid: لوحة، شبكة
# digit: رقم
# given: معطى
# note: ملاحظة
# candidate: مرشّح
# hint: تلميح
# technique: تقنية
# cross out, rule out: شطب، استبعاد
# clash: تعارض
# marked, selected, shaded: معلَّم، محدَّد، مظلَّل
# circles, squares, diamonds: الدوائر، المربعات، المعيّنات
# hidden single, naked single: المفرد المخفي، المفرد المكشوف
# pair, triple, quad: زوج، ثلاثي، رباعي
# pointing, claiming: التوجيه، الحجز
# strong link, weak link: وصلة قوية، وصلة ضعيفة (a web link is رابط)
# chain, net: سلسلة، شبكة
# see, neighbour: ترى، جارة (only a cell that touches)
# fin: زعنفة
# almost locked set: مجموعة شبه مقفلة
# variant: تنويعة
# clue: قيد
# cage, combination: قفص، تركيبة
# thermometer, bulb: ميزان الحرارة، المستودع
# streak: المواظبة
# bookmark: نقطة الرجوع
# Solver, setter: أداة الحل، أداة التصميم

## companion

fact-givens = المعطيات
fact-best = أفضل وقت لك
won-heading = تم الحل!
won-first = هذا أول وقت لك في هذا المستوى، فحاول أن تحسّنه.
won-new-best = رقم قياسي جديد! كان السابق { $time }.
won-best = أفضل وقت لك { $time }.
won-faster = أسرع من المعتاد بفارق { $gap }.
won-slower = أبطأ من المعتاد بفارق { $gap }.
won-as-usual = في وقتك المعتاد تمامًا.
won-helped = بمساعدة، فلا رقم قياسي.
won-before = سبق أن حللته، فلا رقم قياسي.
won-hardest = أصعب تقنية
continue = متابعة
todays-puzzles = ألغاز اليوم
todays-puzzle = لغز اليوم: { $level }
daily-summary =
    حللت اليوم { $solved } من { $count }{ $streak ->
        [0] { "" }
        [one] { " " }· مواظبة يوم
        [two] { " " }· مواظبة يومين
        [few] { " " }· مواظبة { $streak } أيام
        [many] { " " }· مواظبة { $streak } يومًا
       *[other] { " " }· مواظبة { $streak } يوم
    }
weekday-letter = { DATETIME($date, weekday: "narrow") }
welcome-no-streak = حُلّ أحد ألغاز اليوم لتبدأ المواظبة.
welcome-streak-to-keep = مواظبتك { part-days }. حُلّ لغزًا اليوم لتحافظ عليها.
welcome-streak-kept = مواظبتك { part-days }. عُد غدًا لتواصلها.
part-days =
    { $count ->
        [one] يوم واحد
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
welcome-another = لغز آخر

## course

course-tally = الدروس المكتملة: { $done } من { $count }
course-next = التالي: { $lesson }
course-done = مكتمل.
course-lesson-done = أكملت هذا الدرس.
course-finished = { $name }: اكتمل الدرس
course-comes-next = طبّق ما تعلّمته في لغز كامل، أو انتقل إلى الدرس التالي: { $lesson }.
course-all-done = كان هذا آخر درس. لقد أكملت دروس الدورة كلها.
course-puzzle = لغز يحتاج إلى هذه التقنية
    .detail = ابدأ لعبة كاملة. تبقى لعبتك الحالية في «ألعابي».
course-puzzle-needs = يحتاج هذا اللغز إلى: { $technique }
chapter-first = الخطوات الأولى
    .about = كل ما تحتاج إليه في المستويين «مبتدئ» و«سهل». الوحدة صف أو عمود أو صندوق.
chapter-notes = العمل بالملاحظات
    .about = مرشّحات الخانة هي الأرقام التي ما زالت تصلح لها. من الآن ستبدأ بشطبها.
chapter-one-digit = أنماط الرقم الواحد
    .about = تتبّع رقمًا واحدًا عبر اللوحة. ترى الخانةُ كل خانة تجمعها بها وحدة.
chapter-wings = الأجنحة
    .about = بضع خانات قليلة المرشّحات، تؤدي إلى النتيجة نفسها في الحالتين.
chapter-unique = حل واحد فقط
    .about = للّغز السليم حل واحد، ويمكنك الاستفادة من ذلك.
chapter-larger = أنماط أكبر وأقل إحكامًا
    .about = أفكار تعرفها، مع عنصر رابع أو خلل بسيط.
chapter-chains = السلاسل
    .about = إن كان هذا خاطئًا فذاك صحيح، وهكذا وصلة بعد وصلة.
chapter-sets = المجموعات شبه المقفلة
    .about = مجموعات من الخانات فيها رقم واحد زائد.
chapter-nets = الملاذ الأخير
    .about = للمستوى «خارق»: افترض شيئًا وتتبّعه حتى يفشل.
chapter-variants = التنويعات
    .about = ألغاز بقاعدة إضافية. يمكنك البدء بها متى عرفت الملاحظات.
    .killer = أقفاص ذات مجاميع، وقاعدة 45.
    .jigsaw = مناطق غير منتظمة، وقانون البواقي.
    .diagonal = وحدتان إضافيتان من زاوية إلى زاوية.
    .windoku = أربعة صناديق إضافية.
    .anti-knight = يُستبعد الرقم أيضًا على بعد نقلة حصان.
    .thermo = أرقام تتصاعد على طول خط.
    .kropki = نقاط بين الخانات المتجاورة.
    .arrow = خطوط مجموعها في دائرة.
suggestion-heading = نقترح عليك: { $technique }
suggestion-hints = طلبت { part-hints } في ألعابك الأخيرة حين كانت هذه التقنية هي الخطوة التالية.
part-hints =
    { $count ->
        [one] تلميحًا واحدًا
        [two] تلميحين
        [few] { $count } تلميحات
        [many] { $count } تلميحًا
       *[other] { $count } تلميح
    }
suggestion-pauses =
    توقفت طويلًا { $count ->
        [one] مرة واحدة
        [two] مرتين
        [few] { $count } مرات
        [many] { $count } مرة
       *[other] { $count } مرة
    } في ألعابك الأخيرة حين كانت هذه التقنية هي الخطوة التالية.
suggestion-both =
    حين كانت هذه التقنية هي الخطوة التالية في ألعابك الأخيرة، طلبت { $hints ->
        [one] تلميحًا واحدًا
        [two] تلميحين
        [few] { $hints } تلميحات
        [many] { $hints } تلميحًا
       *[other] { $hints } تلميح
    } وتوقفت طويلًا { $pauses ->
        [one] مرة واحدة
        [two] مرتين
        [few] { $pauses } مرات
        [many] { $pauses } مرة
       *[other] { $pauses } مرة
    }.
suggestion-learn = تعلّمها
example-start = عرض مثال
example-heading = { $name }: مثال، { $number } من { $count }
example-try = في هذه اللوحة مثال. ابحث عنه، ثم اضغط «التالي».
example-next = المثال التالي
example-to-drills = جرّب بنفسك
drills = تمارين
drill-heading = { $name }: التمرين { $number } من { $count }
drill-place = حدّد الخانة واضغط رقمها.
drill-cross-out = اشطب مرشّحًا يستبعده هذا النمط: حدّد خانته واضغط الرقم.
drill-lesson = الدرس
drill-right = صحيح.
drill-right-by-some-net = صحيح. هذا المرشّح خاطئ، ولذا تستبعده الشبكات المتداخلة في النهاية.
drill-next = التمرين التالي
drill-another = تمرين آخر
drill-finish = إنهاء
drill-all-right = أصبت في { $count } من { $count }.
objection-filled = هذه الخانة مملوءة. حدّد خانة فارغة.
objection-in-row = الرقم { $digit } موجود في هذا الصف.
objection-in-column = الرقم { $digit } موجود في هذا العمود.
objection-in-box = الرقم { $digit } موجود في هذا الصندوق.
objection-no-candidate = سبق شطب { $digit } من هذه الخانة.
objection-notes-off = هذه التقنية لا تضع رقمًا. فعّل «ملاحظات» واشطب مرشّحًا.
objection-is-answer = يجب أن يبقى { $digit }: فهو جواب هذه الخانة.
objection-wrong-digit = ليس هذا مكان { $digit }.
objection-other-technique = صحيح، لكنه ناتج عن تقنية أخرى: { $technique }.
objection-unproved = صحيح، لكن هذه التقنية لا تثبته.
objection-no-full-house = في كل من صف هذه الخانة وعمودها وصندوقها خانات فارغة أخرى.
objection-other-places = للرقم { $digit } أماكن أخرى في هذا الصف وهذا العمود وهذا الصندوق.
objection-other-digits = ما زال لهذه الخانة أكثر من مرشّح: { $digits }.
objection-in-pattern = إنه جزء من النمط، فانظر إلى ما يستبعده النمط.
tutorial-invitation = جديد على سودوكو؟
tutorial-skip = تخطٍّ
    .label = تخطّي المقدمة
tutorial-skipped = تجد القواعد في القائمة، تحت «تعلّم».
tutorial-all-lessons = كل الدروس
tutorial-heading = { $name }: الخطوة { $number } من { $count }
tutorial-row = الصفوف
    .text = يضم كل صف 1 و2 و3 و4، مرة واحدة لكل رقم. حدّد الخانة الفارغة في الصف العلوي، ثم اضغط الرقم الناقص.
tutorial-column = الأعمدة
    .text = صحيح. وكل عمود يضم كل رقم مرة واحدة أيضًا. املأ الفراغ في العمود الأيسر.
tutorial-box = الصناديق
    .text = صحيح. وكذلك كل صندوق تحدّه الخطوط السميكة. املأ الفراغ في الصندوق العلوي الأيسر.
tutorial-note-text = قد تكون الخانة السفلية اليمنى 1 أو 3. فعّل «ملاحظات» واضغط الرقمين لتدوينهما.
tutorial-finish = دورك
    .text = الملاحظات للتذكير فقط. أوقف «ملاحظات» واملأ الخانات الباقية. لن تحتاج إلى التخمين أبدًا.
tutorial-select-empty = حدّد أولًا الخانة الفارغة بين الخانات المظلّلة، ثم اضغط رقمها.
tutorial-select-shaded = حدّد أولًا الخانة السفلية اليمنى، ثم اضغط 1 و3.
tutorial-nothing-to-erase = هذا المفتاح للمسح، ولا خطأ هنا. اضغط رقمًا.
tutorial-turn-notes-on = سيُكتب هذا جوابًا. فعّل «ملاحظات» أولًا، ثم اضغط 1 و3.
tutorial-turn-notes-off = ما زال زر «ملاحظات» مفعّلًا. أوقفه لتكتب جوابًا.
tutorial-too-large = ليس في هذه اللوحة الصغيرة إلا الأرقام من 1 إلى 4.
tutorial-dead-end = هكذا لن يبقى رقم يصلح في { $cell }. ابدأ بتلك الخانة.
tutorial-done = هذه هي سودوكو
    .text = تعمل اللوحة الكاملة بالطريقة نفسها، بالأرقام من 1 إلى 9. إن تعثّرت فزر «تلميح» يشرح الخطوة التالية، وفي القائمة دورة كاملة تحت «تعلّم».
tutorial-play = إلى لغزي

## game

language-name = العربية
language-direction = rtl
level-beginner = مبتدئ
level-easy = سهل
level-medium = متوسط
level-hard = صعب
level-expert = خبير
level-extreme = خارق
cell =
    { $form ->
        [label] الصف { $row }، العمود { $column }
       *[plain] الصف { $row } عند العمود { $column }
    }
cell-notation = r{ $row }c{ $column }
between-sentences = { " " }
between-items = { "، " }
sudoku = سودوكو
sentence = { $text }.
size = { $side }×{ $side }
puzzle-name = { $level } { $size }
solved-in = حُلّ في { $time }
back = رجوع
cancel = إلغاء
close = إغلاق
copy = نسخ
next = التالي
pause = إيقاف مؤقت
play = العب
try-again = إعادة المحاولة
board = لوحة سودوكو
time = الوقت
paused = متوقفة مؤقتًا
resume = استئناف
new-game = لعبة جديدة
menu = القائمة
back-to-game = العودة إلى اللعبة
undo = تراجع
redo = إعادة
auto-notes = تدوين آلي
check = تحقّق
hint = تلميح
erase = مسح
zoom-in = تكبير
zoom-out = تصغير
notes = ملاحظات
blank = فراغ
modes = ما تكتبه المفاتيح
mode-digit = رقم
mode-corner = زاوية
mode-centre = وسط
mode-colour = لون
pad = مفاتيح الأرقام
pad-left = { " " }متبقية
working = لحظة…
loading-full-edition = جارٍ تحميل بقية اللعبة…
game-daily = اللغز اليومي
game-daily-of = يومي، { "\u2068" }{ $date }{ "\u2069" }
game-practice = تدريب
game-latin-square = مربع لاتيني: بلا صناديق
not-being-saved = الحفظ متوقف
play-again = العب مجددًا
notice-restarted = بدأت من جديد. محاولتك السابقة في «ألعابي».
notice-on-given = هذا الرقم معطى. حدّد خانة فارغة.
notice-full-but-wrong = اللوحة ممتلئة، لكن بعض الأرقام متعارضة.
notice-checked =
    { $count ->
        [0] لا أرقام خاطئة حتى الآن.
        [one] رقم واحد خاطئ، وقد شُطب.
        [two] رقمان خاطئان، وقد شُطبا.
        [few] { $count } أرقام خاطئة، وقد شُطبت.
        [many] { $count } رقمًا خاطئًا، وقد شُطبت.
       *[other] { $count } رقم خاطئ، وقد شُطبت.
    }
notice-already-crossed-out = ملاحظاتك تستبعد ذلك أصلًا. ستعتمد عليه التلميحات من الآن.
notice-several-solutions = لهذا اللغز عدة حلول. تفوز بأي حل يلتزم بالقواعد.
notice-no-solution = لا حل لهذا اللغز.
notice-givens-clash = لا حل لهذا اللغز: المعطيات المعلَّمة متعارضة.
notice-undecided = لم يُعثر على حل في الوقت المتاح، فلا يمكن إظهار غير التعارضات.
notice-set-aside = نُحّيت لعبة محفوظة جانبًا: { $cause }.
damage-incomplete = البيانات ناقصة أو تالفة
damage-later-version = البيانات من إصدار أحدث
spoken-place = { FORM($cell, "label") }
spoken-empty = فارغة
spoken-notes = الملاحظات { $digits }
spoken-centre-notes = ملاحظات الوسط { $digits }
between-notes = { " " }
spoken-given = معطى
spoken-clash = تعارض
spoken-wrong = خاطئ
colour-red = أحمر
colour-orange = برتقالي
colour-yellow = أصفر
colour-green = أخضر
colour-teal = فيروزي
colour-blue = أزرق
colour-purple = بنفسجي
colour-pink = وردي
colour-grey = رمادي
read-row = قراءة هذا الصف
read-column = قراءة هذا العمود
read-box = قراءة هذا الصندوق
spoken-row = الصف { $number }: { $values }.
spoken-column = العمود { $number }: { $values }.
spoken-box = الصندوق { $number }: { $values }.
spoken-notes-on = الملاحظات مفعّلة.
spoken-notes-off = الملاحظات متوقفة.
spoken-auto-notes-on = التدوين الآلي مفعّل.
spoken-auto-notes-off = التدوين الآلي متوقف.
failure-heading = لم ينجح ذلك
failure-cancelled = تم الإلغاء.
failure-worker-stopped = تعذّر تحميل جزء من اللعبة أو أنه توقف. تحقّق من اتصالك وحاول مجددًا.
failure-other-build = حُدّثت اللعبة بعد فتح هذه الصفحة. أعد تحميل الصفحة للمتابعة؛ لعبتك محفوظة.
bad-link = يتعذّر فتح هذا الرابط: { $cause }.
not-a-level = «{ "\u2068" }{ $text }{ "\u2069" }» ليس مستوى. استخدم beginner أو easy أو medium أو hard أو expert أو extreme.
not-a-size = «{ "\u2068" }{ $text }{ "\u2069" }» ليس حجمًا. استخدم عددًا صحيحًا من 4 إلى 64.
not-a-variant = «{ "\u2068" }{ $text }{ "\u2069" }» ليس تنويعة. استخدم killer أو jigsaw أو diagonal أو windoku أو anti-knight أو thermo أو kropki أو arrow أو classic.
not-a-date = «{ "\u2068" }{ $text }{ "\u2069" }» ليس تاريخًا. اكتب السنة والشهر واليوم، مثل { "\u2066" }2027-01-31{ "\u2069" }.
not-a-feature = لا يمكن استثناء «{ "\u2068" }{ $text }{ "\u2069" }». استخدم hints أو check أو auto-notes أو solver أو tools أو learn أو new-game أو share أو print أو menu.
not-offered = هذا الموقع لا يتيح ذلك.
not-a-theme = «{ "\u2068" }{ $text }{ "\u2069" }» ليس مظهرًا. استخدم auto أو light أو dark.
service-copied = تم النسخ.
service-no-clipboard = لا يُسمح لهذه الصفحة باستخدام الحافظة. حدّد النص وانسخه.
service-no-print-layout = تعذّر تحميل تنسيق الطباعة. تحقّق من اتصالك.
service-print-ignored = إن لم يُفتح شيء فقد تكون الطباعة ممنوعة في هذا الإطار. افتح الرابط من «مشاركة».
service-not-loaded = تعذّر التحميل. تحقّق من اتصالك وأعد تحميل الصفحة.
page-description = سودوكو بتلميحات تعلّمك. بلا حساب ولا تتبّع.
page-waiting = لم تُحمَّل سودوكو. إنها تحتاج إلى JavaScript؛ فإن كان مفعّلًا فتحقّق من اتصالك وأعد التحميل.
element-not-loaded = تعذّر تحميل سودوكو. تحقّق من اتصالك، ثم حاول مجددًا أو أعد تحميل الصفحة.
element-needs-wasm = تحتاج سودوكو إلى WebAssembly، وهو غير متوفر في هذا المتصفح، أو معطّل، أو ممنوع في هذا الموقع.
element-crashed = توقفت سودوكو بسبب خلل. أعد تحميل الصفحة لتتابع من آخر نقلة محفوظة.
element-removed = أُزيلت اللعبة من الصفحة.
element-not-on-page = اللعبة ليست في صفحة.
update-ready = إصدار جديد جاهز. لعبتك محفوظة.
update-now = تحديث
update-later = لاحقًا
update-under-way = جارٍ التحديث…
date-month = { DATETIME($date, month: "long", year: "numeric") }
date-long = { DATETIME($date, weekday: "long", day: "numeric", month: "long", year: "numeric") }
date-short = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
date-unknown = يوم غير معروف
weekday-monday = ن
weekday-tuesday = ث
weekday-wednesday = ر
weekday-thursday = خ
weekday-friday = ج
weekday-saturday = س
weekday-sunday = ح
ago-just-now = الآن
ago-minutes =
    قبل { $count ->
        [one] دقيقة
        [two] دقيقتين
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }
ago-hours =
    قبل { $count ->
        [one] ساعة
        [two] ساعتين
        [few] { $count } ساعات
        [many] { $count } ساعة
       *[other] { $count } ساعة
    }
ago-days =
    قبل { $count ->
        [one] يوم
        [two] يومين
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }

## hints

technique-full-house = إكمال الوحدة
technique-hidden-single = المفرد المخفي
technique-naked-single = المفرد المكشوف
technique-pointing = التوجيه
technique-claiming = الحجز
technique-naked-pair = الزوج المكشوف
technique-hidden-pair = الزوج المخفي
technique-x-wing = X-Wing
technique-naked-triple = الثلاثي المكشوف
technique-swordfish = سمكة السيف
technique-hidden-triple = الثلاثي المخفي
technique-skyscraper = ناطحة السحاب
technique-two-string-kite = الطائرة الورقية بخيطين
technique-turbot-fish = سمكة الترس
technique-bug-plus-one = { "\u2066" }BUG+1{ "\u2069" }
technique-xy-wing = XY-Wing
technique-empty-rectangle = المستطيل الفارغ
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-unique-rectangle = المستطيل الفريد
technique-hidden-rectangle = المستطيل المخفي
technique-avoidable-rectangle = المستطيل المتجنَّب
technique-naked-quad = الرباعي المكشوف
technique-jellyfish = قنديل البحر
technique-hidden-quad = الرباعي المخفي
technique-remote-pair = الزوج المتباعد
technique-finned-x-wing = X-Wing بزعنفة
technique-simple-coloring = التلوين البسيط
technique-finned-swordfish = سمكة السيف بزعنفة
technique-finned-jellyfish = قنديل البحر بزعنفة
technique-x-chain = سلسلة X
technique-xy-chain = سلسلة XY
technique-sue-de-coq = Sue de Coq
technique-aic = السلسلة المتناوبة
technique-als-xz = ALS-XZ
technique-grouped-aic = السلسلة المجمَّعة
technique-als-xy-wing = ALS-XY-Wing
technique-forcing-chain = السلسلة الإجبارية
technique-forcing-net = الشبكة الإجبارية
technique-nested-net = الشبكة المتداخلة
step-and = { FORM($others, "plain") } و{ $last }
    .separator = { " و" }
step-or = { FORM($others, "or") } أو { $last }
    .separator = { " أو " }
step-between-cells =
    { $form ->
        [or] { " أو " }
       *[plain] { " و" }
    }
part-count =
    { $count ->
        [3] الثلاث
        [4] الأربع
        [5] الخمس
        [6] الست
        [7] السبع
        [8] الثماني
        [9] التسع
       *[other] الـ{ $count }
    }
part-the-cells =
    { $count ->
        [1] الخانة
        [2] الخانتين
       *[other] الخانات { part-count }
    }
part-cells =
    { $count ->
        [one] خانة واحدة
        [two] خانتين
        [few] { $count } خانات
        [many] { $count } خانة
       *[other] { $count } خانة
    }
step-rows =
    { $count ->
        [1] الصف
        [2] الصفين
       *[other] الصفوف
    } { $numbers }
step-columns =
    { $count ->
        [1] العمود
        [2] العمودين
       *[other] الأعمدة
    } { $numbers }
step-box = الصندوق { $number }
step-box-top-left = الصندوق العلوي الأيسر
step-box-top-middle = الصندوق العلوي الأوسط
step-box-top-right = الصندوق العلوي الأيمن
step-box-middle-left = الصندوق الأوسط الأيسر
step-box-centre = الصندوق المركزي
step-box-middle-right = الصندوق الأوسط الأيمن
step-box-bottom-left = الصندوق السفلي الأيسر
step-box-bottom-middle = الصندوق السفلي الأوسط
step-box-bottom-right = الصندوق السفلي الأيمن
step-region = المنطقة { $number }
step-cells-in-row =
    الصف { $row } عند { $count ->
        [2] العمودين
       *[other] الأعمدة
    } { $columns }
step-cells-in-column =
    العمود { $column } عند { $count ->
        [2] الصفين
       *[other] الصفوف
    } { $rows }
step-place-in-row = الصف { $row } عند العمود { $columns }
step-place-in-column = العمود { $column } عند الصف { $rows }
step-marked-cells = الخانات { part-count } المعلَّمة
step-marked-place = إحدى الخانات { part-count } المعلَّمة
step-corners = الصفين { $top } و{ $bottom } عند العمودين { $left } و{ $right }
step-result = لا يصلح { $digits } في { $cells }
step-between-results = { "؛ و" }
step-result-crossed-digit = يُستبعد { $digit } من الخانات { part-count } التي شُطب فيها
step-result-crossed-candidates =
    { $count ->
        [2] يُستبعد المرشّحان المشطوبان
       *[other] تُستبعد المرشّحات { $count ->
            [3] الثلاثة
            [4] الأربعة
            [5] الخمسة
            [6] الستة
            [7] السبعة
            [8] الثمانية
            [9] التسعة
           *[other] الـ{ $count }
        } المشطوبة
    }
step-look-at-houses = انظر إلى { $houses }.
step-look-at-empty-cells = انظر ما يصلح للخانات الفارغة في { $houses }.
step-look-at-cells = انظر ما يصلح في { $cells }.
step-look-at-digit = انظر إلى أماكن الرقم { $digit }.
step-look-at-digit-in-houses = انظر أين يصلح { $digit } في { $houses }.
step-look-by-trial = لا نمط يفيد هنا. جرّب المرشّحات في { $cell }.
step-full-house = في { $house } خانة فارغة واحدة، ولا ينقص إلا { $digit }. { CONCLUSION() }إذن يقع { $digit } في { $cell }.
step-hidden-single = لا بد من { $digit } في { $house }.
step-hidden-single-blocked =
    الرقم { $digit } { $drawn ->
        [true] في { $count ->
            [1] الدائرة
            [2] الدائرتين
           *[other] الدوائر
        }
       *[false] الموجود على اللوحة
    } يستبعد { $houses }.
step-hidden-single-blocked-widely =
    الرقم { $digit } { $drawn ->
        [true] في الدوائر
       *[false] الموجود على اللوحة
    } يستبعد بقية الخانات الفارغة.
step-hidden-single-struck = سبق استبعاد { $digit } من { $cells }.
step-hidden-single-left = { CONCLUSION() }فلا مكان للرقم إلا في { $cell }.
step-naked-single = فكّر فيما يصلح لخانة { $cell }.
step-naked-single-struck = سبق استبعاد { $digits }.
step-naked-single-seen =
    { $drawn ->
        [true] الأرقام المحاطة بدوائر موجودة
       *[false] { $struck ->
            [true] بقية الأرقام إلا واحدًا موجودة
           *[false] كل الأرقام إلا واحدًا موجودة
        }
    } في { part-houses-of-cell }.
step-naked-single-seen-or-struck = كل الأرقام إلا واحدًا موجودة في { part-houses-of-cell }، أو استُبعدت سابقًا.
part-houses-of-cell =
    { $has-boxes ->
       *[true] صفها أو عمودها أو صندوقها
        [false] صفها أو عمودها
    }
step-naked-single-left = { CONCLUSION() }لم يبق إلا { $digit }.
step-intersection =
    لا بد من { $digit } في { $house }، وكل أماكنه هناك تقع في { $cover }. وأيًا كان مكانه منها، فلن يصلح في بقية { $kind ->
        [row] ذلك الصف
        [column] ذلك العمود
        [region] { $cover }
       *[box] ذلك الصندوق
    }. { CONCLUSION() }إذن { $result }.
step-naked-subset =
    لا يصلح في { $cells } إلا { $digits }. { $count ->
        [2] تستنفد هاتان الخانتان الرقمين، فلا يصلحان
       *[other] تستنفد هذه الخانات { part-count } تلك الأرقام، فلا تصلح
    } لأي خانة أخرى في { $houses }. { CONCLUSION() }إذن { $result }.
step-hidden-subset =
    في { $house }، لا مكان { $count ->
        [2] للرقمين
       *[other] للأرقام
    } { $digits } إلا في { $cells }. { $count ->
        [2] فهما يملآن الخانتين ولا يتركان مكانًا لغيرهما
       *[other] فهي تملأ الخانات { part-count } ولا تترك مكانًا لغيرها
    }. { CONCLUSION() }إذن { $result }.
step-fish =
    لا بد من { $digit } في كل من { $bases }، ولا مكان له هناك إلا في { $covers }. بهذا يأخذ { $kind ->
        [row] كل صف مذكور الرقم { $digit }، فلا يصلح في بقية خاناته
       *[column] كل عمود مذكور الرقم { $digit }، فلا يصلح في بقية خاناته
    }. { CONCLUSION() }إذن { $result }.
step-finned-fish =
    في { $bases }، لا مكان للرقم { $digit } إلا في { $covers }، أو في { $fin } (الزعنفة). فإما أن تأخذ الزعنفة الرقم { $digit } في صندوقها، وإما أن تناله { $kind ->
        [row] تلك الصفوف من هذه الأعمدة
       *[column] تلك الأعمدة من هذه الصفوف
    }. { CONCLUSION() }في الحالتين، { $result }.
step-coloring-drawn =
    { part-coloring-links } فإما أن يقع { $digit } في { $shapes ->
       *[both] كل الدوائر، وإما في كل المربعات
        [circles] كل الدوائر، وإما في كل الخانات المشطوبة
        [squares] كل المربعات، وإما في كل الخانات المشطوبة
    }.
part-coloring-links = تربط كل وصلة المكانين الوحيدين للرقم { $digit } في { part-any-house }.
part-any-house =
    صف أو عمود أو { $is-variant ->
        [true] منطقة
       *[false] صندوق
    }
step-coloring = إذا كان للرقم { $digit } مكانان فقط في { part-any-house }، فهو في أحدهما دون الآخر. وبتتبّع هذه الأزواج يتبيّن أن { $digit } يقع إما في { $first }، وإما في { $second }.
step-coloring-trap = { CONCLUSION() }في الحالتين، { $result }.
step-coloring-wrap = الخيار الثاني يكرّر { $digit } في { $house }. { CONCLUSION() }إذن { $result }.
step-xy-wing = الرقم في { $pivot } إما { $x } وإما { $y }. إن كان { $x } فلا يبقى في { $first } إلا { $z }. وإن كان { $y } فلا يبقى في { $second } إلا { $z }. { CONCLUSION() }في الحالتين، { $result }.
step-xyz-wing = الرقم في { $pivot } هو { $digits }. إن كان { $x } وقع { $z } في { $first }. وإن كان { $y } وقع { $z } في { $second }. { CONCLUSION() }إذن يقع { $z } في إحدى هذه الخانات الثلاث، و{ $result }.
step-w-wing = في كل من { $first } و{ $second } إما { $x } وإما { $z }. لو كان { $x } في الخانتين معًا لما بقي له مكان في { $house }. { CONCLUSION() }إذن يقع { $z } في إحداهما على الأقل، و{ $result }.
step-two-links = للرقم { $digit } مكانان في كل من { $first-house } و{ $last-house }. ولا يمكن أن يقع { $digit } في كلا المكانين اللذين في { $middle-house }، فلا بد أن يقع في { $first } أو في { $last }. { CONCLUSION() }في الحالتين، { $result }.
step-empty-rectangle = للرقم { $digit } مكانان في { $first-house }: { $first }، و{ $second }. إن وقع في الثاني، فلا بد أن يكون مكان { $digit } داخل { $last-house } في { $last }. { CONCLUSION() }في الحالتين، { $result }.
step-remote-pair = في كل من الخانات { part-count } المتصلة { $digits }، وهي تأخذ الرقمين بالتناوب. فيقع أحدهما في الطرف الأول، { $first }، والآخر في الطرف الثاني، { $last }. { CONCLUSION() }إذن { $result }.
step-chain = إن لم يكن { $digit } في { $cells }، فالسلسلة تبيّن أن { $last-digit } يقع في { $last }.
step-chain-suppose = افترض أن { $digit } ليس في { $cells }.
step-link-strong-in-house = عندئذ يقع { $digit } في { $place }، إذ لا مكان آخر له في { $house }.
step-link-strong-in-cell = عندئذ يقع { $digit } في { $cell }، إذ لا يصلح للخانة رقم آخر.
step-link-weak-in-house =
    عندئذ لا يقع { $digit } في { $cells }، لأنه صار موجودًا في { $kind ->
        [row] الصف
        [column] العمود
        [region] { $house }
       *[box] الصندوق
    }.
step-link-weak-in-cell = عندئذ لا يقع { $digit } في { $cell }، لأن الخانة أخذت { $other-digit }.
step-ending-loop = تنغلق السلسلة في حلقة، فلكل وصلة طرف صحيح واحد. وكل ما يتعارض مع طرفي وصلة معًا خاطئ. { CONCLUSION() }إذن { $result }.
step-ending-contradiction = هذا تناقض، فلا بد أن يقع { $digit } في { $place }. { CONCLUSION() }إذن { $result }.
step-ending-remote-pair = فيقع { $digit } في أحد طرفي السلسلة، وبالمنطق نفسه يقع { $other-digit } في الآخر. { CONCLUSION() }إذن { $result }.
step-ending-either = فإما أن يقع { $first-digit } في { $first }، وإما أن يقع { $last-digit } في { $last }. { CONCLUSION() }في الحالتين، { $result }.
step-ending-same-digit = فيقع { $digit } في أحد طرفي السلسلة على الأقل، وأي { $digit } آخر يتعارض مع الطرفين معًا خاطئ. { CONCLUSION() }إذن { $result }.
step-ending-different-digits = فالسلسلة تبدأ بالرقم { $first-digit } أو تنتهي بالرقم { $last-digit }، وأي مرشّح يتعارض معهما معًا خاطئ. { CONCLUSION() }إذن { $result }.
step-rectangle = لو لم يكن في الزوايا إلا { $pair } لأمكن تبديل الرقمين، فينتج حلّان.
step-rectangle-in-full = لو لم يكن في الزوايا الأربع في { $corners } إلا { $pair }، لأمكن تبديل الرقمين ولكان للّغز حلّان. لكن له حلًا واحدًا، ففي إحدى الزوايا رقم آخر.
step-avoidable-rectangle = لا معطى في أي من الزوايا في { $corners }. لو لم يكن في الأربع إلا { $pair } لأمكن تبديل الرقمين، فينتج حلّان.
step-way-out-one-corner = { CONCLUSION() }زاوية واحدة فقط تقبل رقمًا آخر، إذن { $result }.
step-way-out-last-corner = { CONCLUSION() }الرقمان موجودان في ثلاث زوايا، إذن { $result }.
step-way-out-one-digit = المرشّح الآخر الوحيد في الزوايا هو { $digit }، فلا بد أن يقع { $digit } في { $place }. { CONCLUSION() }إذن { $result }.
step-way-out-subset =
    { $drawn ->
        [true] فلا بد أن يقع { $extras } في إحدى الزوايا. وهذه الزاوية مع المعيّنات
       *[false] فلا بد أن يقع { $extras } في إحدى الزاويتين اللتين في { $houses }. وهذه الزاوية مع { $cells }
    } تستنفد { $digits } في { $houses }. { CONCLUSION() }إذن { $result }.
step-way-out-confined = في { $houses }، لا مكان للرقم { $confined } إلا في الزوايا. { CONCLUSION() }فلو وقع { $digit } في { $place } لما بقي للزوايا الأربع إلا { $pair }، ولذا يُستبعد.
step-bug-plus-one =
    لكل خانة فارغة مرشّحان، إلا خانة { $cell }. ولولا { $digit } فيها لظهر كل مرشّح مرتين في { $has-boxes ->
       *[true] صفه وعموده وصندوقه
        [false] صفه وعموده
    }، ولكان لأي حل توأم. { CONCLUSION() }للّغز حل واحد فقط، إذن يقع { $digit } في هذه الخانة.
step-set = لا يصلح في { $cells } إلا { $digits } ({ part-shape }).
part-shape =
    { $shape ->
       *[circles] الدوائر
        [diamonds] المعيّنات
        [squares] المربعات
    }
step-set-named = لا يصلح في { $cells } إلا { $digits }. لنسمِّ هذه المجموعة «{ part-shape }».
step-set-almost-locked =
    { $count ->
        [1] إن فقدت الخانة أحد رقميها أخذت الآخر حتمًا.
       *[other] عدد الأرقام { $digit-count } وعدد الخانات { $count }، فتضم المجموعة كل أرقامها إلا واحدًا.
    }
step-als = يدل كل شكل على مجموعة خانات تضم كل أرقامها إلا واحدًا.
step-als-xz = لا تقبل الدوائر والمربعات الرقم { $x } إلا في { $house }، فلا بد أن تخلو إحدى المجموعتين من { $x } وتضم { $digits }. { CONCLUSION() }في الحالتين، { $result }.
step-als-loop = لا يمكن أن يقع { $x } إلا في إحدى المجموعتين، وكذلك { $y }. فكل مجموعة ينقصها أحد هذين الرقمين، وتضم بقية أرقامها كلها. { CONCLUSION() }إذن { $result }.
step-als-xy-wing = تضم المعيّنات الرقم { $x } أو { $y }. وهذا يستبعد { $x } من الدوائر أو { $y } من المربعات، والمجموعة التي تفقد رقمًا لا بد أن تضم { $digits }. { CONCLUSION() }في الحالتين، { $result }.
step-sue-de-coq-sets = تشترك الدوائر والمعيّنات في { $line }. وتشترك المربعات والمعيّنات في { $box }. ولا رقم مشترك بين الدوائر والمربعات.
step-sue-de-coq =
    { $drawn ->
        [true] عدد أرقام الخانات { part-count } المعلَّمة
       *[false] عدد أرقام هذه الخانات { part-count }
    } يساوي عددها، ولا يمكن أن يتكرر رقم، فهي تستنفد { $line-digits } في { $line }، و{ $box-digits } في { $box }. { CONCLUSION() }إذن { $result }.
step-net-suppose = افترض أن { $digit } يقع في { $cell }.
step-net-empties-cell = { part-forcing }، حتى لا يبقى رقم يصلح في { $cell }.
part-forcing =
    { $nested ->
        [true] مع افتراضات أخرى في الطريق، يفرض كل رقم ما يليه
       *[false] يفرض كل رقم ما يليه
    }
step-net-empties-house = { part-forcing }، حتى لا يبقى مكان للرقم { $digit } في { $house }.
step-net-impossible = { CONCLUSION() }هذا مستحيل، إذن { $result }.
step-net-suppose-also = للمضي أبعد، افترض أيضًا أن { $digit } يقع في { $cell }.
step-net-forced-in-cell = عندئذ يقع { $digit } في { $cell }، فهو الرقم الوحيد الباقي للخانة.
step-net-forced-in-house = عندئذ يقع { $digit } في { $cell }، إذ لم يبق له مكان آخر في { $house }.
step-net-cell-emptied = الآن لم يبق رقم يصلح في { $cell }.
step-net-house-emptied = الآن لم يبق مكان للرقم { $digit } في { $house }.
step-net-refuted = { CONCLUSION() }إذن { $result }.
step-net-refuted-for-now = { CONCLUSION() }إذن، مؤقتًا، { $result }.

## import

import-at-line = السطر { $line }: { $cause }
import-at-cell = { $cell }: { $cause }
import-empty = لم يُعثر على لغز: المُدخَل فارغ
import-nothing-found = لم يُعثر على لغز: المتوقع شبكة أو سطر من الخانات أو رابط
import-picture = هذه صورة، لا لغز بنص عادي
import-pdf = هذا مستند PDF، لا لغز بنص عادي
import-zip = هذا أرشيف zip أو مستند مكتبي، لا لغز بنص عادي
import-gzip = هذا أرشيف gzip، لا لغز بنص عادي
import-rich-text = هذا مستند بنص منسّق، لا لغز بنص عادي
import-binary = هذه بيانات ثنائية، لا لغز بنص عادي
import-too-large = يتجاوز المُدخَل الحد البالغ { $megabytes } ميغابايت
import-line-over-limit = يتجاوز السطر الحد البالغ { $megabytes } ميغابايت
import-too-deep = يزيد عمق تداخل الأقواس على { $depth }
import-too-much-text = لم يُعثر على لغز في أول { $megabytes } ميغابايت من النص
import-too-many-lines = لم يُعثر على لغز في أول 20,000 سطر
import-too-many-faults = توقفت القراءة بعد 1,000 خطأ دون العثور على لغز
import-binary-line = هذا السطر بيانات ثنائية، لا نص
import-line-too-long = السطر أطول من أن يكون لغزًا
import-not-a-puzzle = هذا السطر ليس لغزًا
import-not-a-row = هذا ليس صفًا من الخانات
import-bad-side = يجب أن يكون ضلع اللوحة من 1 إلى { $largest }، لا { $side }
import-puzzle-cell-count = في اللغز { part-found-cells }
part-found-cells =
    { $found ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $found } خانات
        [many] { $found } خانة
       *[other] { $found } خانة
    }، والمتوقع { $expected }
import-row-cell-count = الصف { $row } فيه { part-found-cells }
import-grid-row-count =
    عرض الشبكة { $side } وعدد صفوفها { $found ->
       *[other] { $found }
    }، والمتوقع { $side }
import-tabs-trimmed = فقدت الصفوف علامات الجدولة في طرفيها، فلا يمكن تمييز أعمدتها
import-size-alone = الحجم { $side }، لكن لا خانات بعده
import-size-row-width = الحجم { $side }، لكن عدد الخانات في صفوف اللوحة { $width }
import-size-cell-count = الحجم { $side }، ولكن في اللوحة { part-found-cells }
import-unknown-symbol = «{ "\u2068" }{ $symbol }{ "\u2069" }» ليس فراغًا ولا قيمة في لوحة { $side }×{ $side }
import-unclear-zero = قد يكون 0 هنا فراغًا أو قيمة
import-value-too-large = القيمة { $value } أكبر مما تقبله لوحة { $side }×{ $side }
import-number-too-large = العدد أكبر مما تقبله لوحة { $side }×{ $side }
import-link-damaged = الرابط تالف
import-link-cell-count = في الرابط { part-found-cells }
import-game-link-damaged = الرابط ناقص أو تالف
import-game-link-later-version = الرابط من إصدار أحدث
import-diagonal = هذا سودوكو قطري (X)، ولا تُدعم إلا القواعد الكلاسيكية
import-jigsaw = هذا سودوكو غير منتظم، ولا تُدعم إلا القواعد الكلاسيكية
import-killer = هذا سودوكو قاتل، ولا تُدعم إلا القواعد الكلاسيكية
import-windoku = هذا لغز ويندوكو، ولا تُدعم إلا القواعد الكلاسيكية
import-colour = هذا سودوكو ملوّن، ولا تُدعم إلا القواعد الكلاسيكية
import-other-rules = هذا لغز بقواعد أخرى، ولا تُدعم إلا القواعد الكلاسيكية
import-variant-site = هذا رابط إلى { $site }، وقد تكون لألغازه قواعد أخرى فلا تُقرأ
import-cells-as-objects = الخانات كائنات كما في f-puzzles، وقد تكون لألغازه قواعد أخرى فلا تُقرأ
import-solo-cell-count = في لعبة Solo { part-found-cells }
import-hodoku-candidate = يجب أن يُكتب المرشّح المحذوف بثلاث منازل: الرقم والصف والعمود
import-ends-in-tag = ينتهي الملف داخل وسم
import-opensudoku-unclosed = ينتهي الملف قبل { "\u2066" }</opensudoku>{ "\u2069" }
import-opensudoku-damaged = اللعبة المحفوظة تالفة
import-opensudoku-version = اللعبة محفوظة بالإصدار { $version } من صيغتها، ولا تُقرأ إلا الإصدارات من 1 إلى 5
import-opensudoku-cell-count = في اللعبة { part-found-cells }
import-section-not-a-grid = القسم { "\u2066" }[{ $name }]{ "\u2069" } ليس شبكة
import-section-mismatch = القسم { "\u2066" }[{ $name }]{ "\u2069" } لا يطابق اللغز
import-section-notes = يجب أن يسرد القسم { "\u2066" }[{ $name }]{ "\u2069" } ملاحظات كل خانة، مع فواصل بين الخانات

## lessons

learn = تعلّم
learn-next-lesson = الدرس التالي
learn-idea = لماذا تنجح التقنية
learn-finding = كيف تجدها
learn-no-lesson = لا يوجد درس لهذه التقنية.
learn-rules = القواعد
    .gist = الصفوف والأعمدة والصناديق والملاحظات في دقيقة.
    .in-brief = القواعد باختصار
    .text = املأ الخانات الفارغة بحيث يضم كل صف وكل عمود وكل صندوق كل رقم مرة واحدة بالضبط. للّغز السليم حل واحد، ولن تحتاج إلى التخمين أبدًا.
learn-terms = بعض المصطلحات
    .text = الوحدة صف أو عمود أو صندوق. ترى الخانةُ كل خانة تجمعها بها وحدة. ومرشّحات الخانة هي الأرقام التي ما زالت تصلح لها. تُرقَّم الصفوف من الأعلى، والأعمدة من اليسار.
learn-hints = قراءة التلميح
    .text = يبيّن التظليل موضع النمط. تدل الدوائر والمربعات والمعيّنات على مرشّحاته، وما شُطب داخل حلقة يمكن استبعاده. في الخط المتصل طرف صحيح واحد على الأقل، وفي الخط المتقطع طرف صحيح واحد على الأكثر.
lesson-full-house =
    .gist = في صف أو عمود أو صندوق خانة فارغة واحدة فقط.
    .idea = يضم كل صف وعمود وصندوق كل رقم مرة واحدة. فإذا لم تبق فيه إلا خانة فارغة واحدة، فهي مكان الرقم الناقص.
    .finding = ابحث عن الوحدات شبه الممتلئة، وعُدّ من 1 لتجد الرقم الناقص.
lesson-hidden-single =
    .gist = رقم لم يبق له إلا مكان واحد في صف أو عمود أو صندوق.
    .idea = اختر رقمًا ووحدة تخلو منه. كل ظهور لهذا الرقم في موضع آخر يستبعد صفه وعموده وصندوقه. فإن نجت خانة فارغة واحدة فقط، فهي مكان الرقم.
    .finding = ابدأ برقم يكثر على اللوحة. تتبّع بعينك صفوفه وأعمدته إلى كل صندوق يخلو منه.
lesson-naked-single =
    .gist = خانة لم يعد يصلح لها إلا رقم واحد.
    .idea = اختر خانة بدلًا من رقم. اشطب كل رقم موجود في صفها أو عمودها أو صندوقها. فإن بقي رقم واحد، فهذا مكانه.
    .finding = جرّب الخانات التي يلتقي فيها صف كثير الأرقام بعمود كثير الأرقام.
lesson-pointing =
    .gist = داخل صندوق، تقع كل أماكن رقم على خط واحد.
    .idea = قد لا تعرف أي خانات الصندوق تأخذ الرقم، لكن إن وقعت أماكنه كلها في صف واحد أو عمود واحد، نال ذلك الخط رقمه داخل الصندوق. فلا يصلح الرقم في بقية الخط.
    .finding = حين يبقى لرقم مكانان أو ثلاثة في صندوق، انظر هل تقع على خط واحد.
lesson-claiming =
    .gist = على خط واحد، تقع كل أماكن رقم في صندوق واحد.
    .idea = إن لم يقبل صف أو عمود رقمًا معيّنًا إلا داخل صندوق واحد، فهو يحجز ذلك الرقم في الصندوق. فلا يصلح الرقم في بقية الصندوق.
    .finding = ابحث عن خطوط استُبعد فيها رقم من اثنين من صناديقها الثلاثة.
lesson-naked-pair =
    .gist = خانتان في وحدة لا تقبلان إلا الرقمين نفسيهما.
    .idea = إن لم يكن لخانتين في وحدة إلا المرشّحان نفساهما، أخذت كل خانة أحدهما. لا تعرف الترتيب، لكن الرقمين لا يصلحان لأي خانة أخرى في الوحدة.
    .finding = ابحث في صف أو عمود أو صندوق عن خانتين متطابقتين لكل منهما مرشّحان.
lesson-hidden-pair =
    .gist = رقمان لا يصلحان إلا في الخانتين نفسيهما من وحدة.
    .idea = إن لم يكن لرقمين في وحدة إلا المكانان نفساهما، فهما يملآن الخانتين. وتُستبعد منهما سائر المرشّحات.
    .finding = دوّن الأرقام التي لها مكانان بالضبط في وحدة، وترقّب رقمًا ثانيًا له المكانان نفساهما.
lesson-x-wing =
    .gist = رقم لا يصلح في صفين إلا عند العمودين نفسيهما، أو العكس.
    .idea = يحتاج صفان إلى رقم، ولا مكان له فيهما إلا في العمودين نفسيهما. لا بد أن يستخدم كل صف عمودًا، فينال العمودان الرقم وتفقده بقية خاناتهما. ويمكن أن تتبادل الصفوف والأعمدة الأدوار.
    .finding = خذ الأرقام واحدًا واحدًا. ابحث عن الخطوط التي للرقم فيها مكانان بالضبط، وانظر هل يشكّل اثنان منها مستطيلًا.
lesson-naked-triple =
    .gist = ثلاث خانات في وحدة لا تقبل مجتمعةً إلا ثلاثة أرقام.
    .idea = ثلاث خانات في وحدة ليس لها مجتمعةً إلا ثلاثة أرقام تستنفد الثلاثة، فتفقدها الخانات الأخرى. ولا يلزم أن تجتمع الثلاثة في خانة: يكفي { "\u2066" }1-2{ "\u2069" } و{ "\u2066" }2-3{ "\u2069" } و{ "\u2066" }1-3{ "\u2069" }.
    .finding = بين خانات الوحدة التي لها مرشّحان أو ثلاثة، ابحث عن ثلاث ليس فيها رقم رابع.
lesson-swordfish =
    .gist = رقم لا يصلح في ثلاثة صفوف إلا عند الأعمدة الثلاثة نفسها، أو العكس.
    .idea = هذا X-Wing بثلاثة خطوط. تضع ثلاثة صفوف رقمًا ضمن الأعمدة الثلاثة نفسها، فتناله هذه الأعمدة كلها وتفقده في سائر خاناتها. ولا يلزم أن تكون في الصف الأماكن الثلاثة كلها.
    .finding = اختر رقمًا واسرد الخطوط التي له فيها مكانان أو ثلاثة، وابحث عن ثلاثة منها تشترك في ثلاثة خطوط قاطعة.
lesson-hidden-triple =
    .gist = ثلاثة أرقام لا تصلح إلا في الخانات الثلاث نفسها من وحدة.
    .idea = إن لم يكن لثلاثة أرقام مجتمعةً إلا ثلاثة أماكن في وحدة، فهي تملأ تلك الخانات، وتُستبعد منها سائر المرشّحات. ولا يلزم أن يظهر الرقم في الثلاث كلها.
    .finding = في وحدة كثيرة الخانات الفارغة، انظر إلى الأرقام التي لها أقل عدد من الأماكن.
lesson-skyscraper =
    .gist = لرقم مكانان في كل من خطين متوازيين، ويتحاذى طرف من كل منهما.
    .idea = لرقم مكانان فقط في كل من خطين متوازيين. اثنان من هذه الأماكن، وهما القاعدة، يجمعهما خط قاطع، فلا يصحّان معًا. فلا بد أن تصح إحدى القمتين، والخانة التي تراهما معًا تفقد الرقم.
    .finding = ابحث عن X-Wing انزاحت إحدى زواياه.
lesson-two-string-kite =
    .gist = لرقم مكانان في صف ومكانان في عمود، ويجمع صندوق مكانًا من كل منهما.
    .idea = لرقم مكانان فقط في صف ومكانان فقط في عمود، ومكان من كل منهما في الصندوق نفسه. هذان لا يصحّان معًا، فيصح أحد الطرفين البعيدين. والخانة التي ترى الطرفين البعيدين معًا تفقد الرقم.
    .finding = اختر رقمًا وابحث عن صف وعمود له في كل منهما مكانان، ثم عن صندوق يضم مكانًا من كل منهما.
lesson-turbot-fish =
    .gist = لرقم مكانان في كل من وحدتين، ومكان من إحداهما يرى مكانًا من الأخرى.
    .idea = هذه هي الصورة العامة لناطحة السحاب والطائرة الورقية، وإحدى الوحدتين صندوق في الغالب. المكانان اللذان يرى أحدهما الآخر لا يصحّان معًا، فيصح أحد الطرفين البعيدين. والخانات التي تراهما معًا تفقد الرقم.
    .finding = علّم كل وحدة للرقم فيها مكانان، ومنها الصناديق، وابحث عن أطراف يرى بعضها بعضًا.
lesson-bug-plus-one =
    .gist = لكل خانة فارغة مرشّحان، إلا واحدة لها ثلاثة.
    .idea = لو كان لكل خانة فارغة مرشّحان، ولكل رقم مكانان في كل وحدة، لكان لأي حل توأم. تسمى هذه الحالة Bivalue Universal Grave، واختصارها BUG. واللغز السليم يتجنبها، فالمرشّح الزائد الوحيد صحيح.
    .finding = في أواخر اللغز، ابحث عن الخانة الوحيدة ذات المرشّحات الثلاثة. رقمها هو الذي له ثلاثة أماكن في صفها.
lesson-xy-wing =
    .gist = أيًا كان رقم خانة، تأخذ إحدى خانتين أخريين الرقم الثالث نفسه.
    .idea = خانة فيها X أو Y، ترى خانة فيها X أو Z، وأخرى فيها Y أو Z. أيًا كان رقمها يصير أحد هذين الجناحين Z، فالخانة التي ترى الجناحين معًا لا يمكن أن تكون Z.
    .finding = بين الخانات ذات المرشّحَين، ابحث عن ثلاث تتقاسم ثلاثة أرقام في ثلاثة أزواج مختلفة.
lesson-empty-rectangle =
    .gist = تشكّل أماكن رقم في صندوق خطين متقاطعين، يرتبطان بخط فيه مكانان.
    .idea = في صندوق، تقع كل أماكن رقم على صف واحد وعمود واحد. وفي عمود آخر مكانان فقط، أحدهما على ذلك الصف. إن صح هذا المكان وجب أن يستخدم الصندوق عموده، وإلا صح المكان الآخر. والخانة التي تستبعدها الحالتان تفقد الرقم. ويمكن أن تتبادل الصفوف والأعمدة الأدوار.
    .finding = ابحث عن صندوق فيه أربع خانات على شكل مستطيل تخلو من الرقم. تتبّع إحدى ذراعي التقاطع إلى خط فيه مكانان.
lesson-xyz-wing =
    .gist = خانة بثلاثة مرشّحات، أو إحدى خانتين تراهما، لا بد أن تأخذ الرقم المشترك بينها.
    .idea = هذا XY-Wing قد تكون خانته الوسطى نفسها Z أيضًا. إحدى الخانات الثلاث Z، فالخانة التي ترى الثلاث كلها لا يمكن أن تكون كذلك.
    .finding = ابدأ من خانة بثلاثة مرشّحات. ابحث في صندوقها وعلى خطيها عن خانتين، لكل منهما زوج مختلف من هذه الأرقام.
lesson-w-wing =
    .gist = خانتان لهما المرشّحان نفساهما لا يمكن أن تأخذا معًا مرشّحًا بعينه.
    .idea = خانتان لا ترى إحداهما الأخرى، في كل منهما X أو Z. لو كانتا معًا X لما بقي له مكان في إحدى الوحدات. فإحداهما على الأقل Z، والخانة التي تراهما معًا لا يمكن أن تكون كذلك.
    .finding = ابحث عن خانتين متطابقتين لكل منهما مرشّحان، ثم عن وحدة فيها مكانان فقط لأحد الرقمين، يرى كل مكان منهما إحدى الخانتين.
lesson-unique-rectangle =
    .gist = يجب ألا تنتهي أربع خانات إلى رقمين يمكن تبديلهما.
    .idea = خذ أربع خانات فارغة في صفين وعمودين وصندوقين. لو انتهت إلى رقمين فقط لأمكن تبديلهما، ولكان للّغز حلّان. لكن له حلًا واحدًا، فكل ما يفرض هذا النمط خاطئ.
    .finding = ابحث في زوايا مستطيل عن خانتين أو ثلاث لها المرشّحان نفساهما.
lesson-hidden-rectangle =
    .gist = مرشّح واحد يفرض على أربع خانات رقمين يمكن تبديلهما.
    .idea = هذا مستطيل فريد تكفيه زاوية واحدة ليس فيها إلا الرقمان. انظر إلى صف الزاوية المقابلة وعمودها. إن كان أحد الرقمين لا يصلح في كلا الخطين إلا داخل المستطيل، فوضع الرقم الآخر في تلك الزاوية يفرض النمط القابل للتبديل.
    .finding = انطلق من خانة ذات مرشّحَين، وابحث عن مستطيل في زواياه الرقمان، ثم افحص خطي الزاوية البعيدة.
lesson-avoidable-rectangle =
    .gist = يجب ألا تُكمل خانة مستطيلًا من أرقامك يمكن تبديله.
    .idea = تسري قاعدة المستطيل الفريد على الخانات التي ملأتها، ما دام ليس بينها معطى. فيجب ألا تُكمل الزوايا الباقية نمطًا من رقمين يمكن تبديلهما.
    .finding = ابحث عن أرقام وضعتها أنت في ثلاث زوايا من مستطيل يقع في صندوقين، والرقم نفسه على أحد قطريه.
lesson-naked-quad =
    .gist = أربع خانات في وحدة لا تقبل مجتمعةً إلا أربعة أرقام.
    .idea = أربع خانات في وحدة ليس لها مجتمعةً إلا أربعة أرقام تستنفد الأربعة، فتفقدها الخانات الأخرى.
    .finding = في وحدة كثيرة الخانات الفارغة، نحِّ أكثرها مرشّحات وعُدّ الأرقام في البقية.
lesson-jellyfish =
    .gist = رقم لا يصلح في أربعة صفوف إلا عند الأعمدة الأربعة نفسها، أو العكس.
    .idea = هذا X-Wing بأربعة خطوط. تضع أربعة صفوف رقمًا ضمن الأعمدة الأربعة نفسها، فتفقده هذه الأعمدة في سائر خاناتها.
    .finding = جرّب رقمًا نادرًا على اللوحة، واسرد الخطوط التي له فيها أربعة أماكن على الأكثر.
lesson-hidden-quad =
    .gist = أربعة أرقام لا تصلح إلا في الخانات الأربع نفسها من وحدة.
    .idea = إن لم يكن لأربعة أرقام مجتمعةً إلا أربعة أماكن في وحدة، فهي تملأ تلك الخانات، وتُستبعد منها سائر المرشّحات.
    .finding = في لوحة 9×9، لا تبحث إلا في الوحدات الفارغة تمامًا. ففي غيرها تؤدي مجموعة مكشوفة الغرض نفسه.
lesson-remote-pair =
    .gist = سلسلة خانات لها المرشّحان نفساهما تأخذهما بالتناوب.
    .idea = الخانات التي ليس لها إلا الرقمان نفساهما، وترى كل منها التالية، لا بد أن تأخذهما بالتناوب. في سلسلة من أربع خانات أو ست أو ثمانٍ يختلف الطرفان، فالخانة التي تراهما معًا تفقد الرقمين.
    .finding = ابحث عن زوج يظهر في أربع خانات أو أكثر، وصِل بينها.
lesson-finned-x-wing =
    .gist = في X-Wing مكان زائد أو مكانان، في صندوق واحد.
    .idea = تُفسد نمطَ X-Wing أماكنُ زائدة في صندوق واحد، تسمى الزعنفة. فإما أن تصح الزعنفة وإما أن يصح النمط. والخانة التي يستبعدها النمط وتقع في صندوق الزعنفة تفقد الرقم في الحالتين.
    .finding = حين يكاد X-Wing يكتمل، انظر هل يقع ما يفسده في صندوق إحدى زواياه.
lesson-simple-coloring =
    .gist = تنقسم أماكن رقم واحد إلى فريقين، أحدهما صحيح.
    .idea = حيث يكون لرقم مكانان فقط في وحدة، أعطهما علامتين متضادتين، وانشر العلامات إلى أبعد ما تصل. إحدى العلامتين صحيحة في كل مواضعها. العلامة التي تظهر مرتين في وحدة خاطئة، والخانة التي ترى العلامتين معًا تفقد الرقم.
    .finding = اختر رقمًا له مكانان في وحدات كثيرة. ولهذا الغرض صُمّم وضع «لون».
lesson-finned-swordfish =
    .gist = في سمكة السيف مكان زائد أو مكانان، في صندوق واحد.
    .idea = إما أن تصح الزعنفة، أي الأماكن الزائدة في صندوق واحد، وإما أن تصح سمكة السيف. والخانات التي يستبعدها النمط داخل صندوق الزعنفة تفقد الرقم في الحالتين.
    .finding = ابحث عن ثلاثة خطوط كانت ستطابق ثلاثة خطوط قاطعة لولا صندوق واحد.
lesson-finned-jellyfish =
    .gist = في قنديل البحر مكان زائد أو مكانان، في صندوق واحد.
    .idea = إما أن تصح الزعنفة، أي الأماكن الزائدة في صندوق واحد، وإما أن يصح قنديل البحر. والخانات التي يستبعدها النمط داخل صندوق الزعنفة تفقد الرقم في الحالتين.
    .finding = ابحث عن أربعة خطوط كانت ستطابق أربعة خطوط قاطعة لولا صندوق واحد.
lesson-x-chain =
    .gist = سلسلة على رقم واحد تبيّن أن أحد طرفيها صحيح.
    .idea = افترض أن أحد أماكن رقم خاطئ. إن كان في وحدته مكان آخر واحد فهو صحيح، والمكان الذي يراه خاطئ، وهكذا. فإذا انتهيت بمكان صحيح، فلا بد أن يقع الرقم في أحد طرفي السلسلة. والخانات التي تراهما معًا تفقده.
    .finding = علّم الوحدات التي للرقم فيها مكانان، وصِل ثلاثًا منها أو أكثر طرفًا بطرف.
lesson-xy-chain =
    .gist = سلسلة من خانات ذات مرشّحَين تبيّن أن أحد طرفيها رقم معيّن.
    .idea = إن لم تكن خانة ذات مرشّحَين Z أخذت رقمها الآخر. فتفقد الخانة التالية ذلك الرقم وتأخذ رقمها الآخر، وهكذا. فإن صارت الأخيرة Z فأحد الطرفين Z، والخانات التي ترى الطرفين معًا تفقده.
    .finding = تنقّل بين خانات ذات مرشّحَين يرى بعضها بعضًا وتشترك في رقم، حتى يعود الرقم الأول.
lesson-sue-de-coq =
    .gist = خانات في خط وصندوق، عدد أرقامها يساوي عددها.
    .idea = خذ خانتين أو ثلاثًا حيث يقطع خط صندوقًا. أضف خانات شريكة من الخط، وأخرى بأرقام مختلفة من الصندوق، حتى يتساوى عدد الخانات والأرقام. لا يمكن أن يتكرر رقم بينها، فتُستخدم الأرقام كلها. وتفقد بقية الخط الأرقام التي لا بد أن تقع في الخط، وكذلك الصندوق.
    .finding = ابحث عن خانتين بأربعة أرقام، أو ثلاث بخمسة، مع شريكة ذات مرشّحَين في كل جهة.
lesson-aic =
    .gist = سلسلة مرشّحات، خاطئة وصحيحة بالتناوب، تبيّن أن أحد طرفيها صحيح.
    .idea = تمزج هذه السلسلة وصلات سلسلة X وسلسلة XY. المرشّح الخاطئ يجعل غيره صحيحًا إن كانا آخر مرشّحَين لخانة، أو لرقم في وحدة. والصحيح يجعل منافسيه خاطئين. أحد الطرفين صحيح، فكل ما يتعارض معهما معًا خاطئ.
    .finding = ابدأ من خانة ذات مرشّحَين أو رقم ذي مكانين، وافترض أن أحدهما خاطئ، وتتبّع ذلك.
lesson-als-xz =
    .gist = مجموعتا خانات، في كل منهما رقم زائد، تتنافسان على رقم.
    .idea = المجموعة شبه المقفلة خانات من وحدة تزيد أرقامها على عددها بواحد: فهي تضم كل أرقامها إلا واحدًا. إن تعذّر أن تضم مجموعتان كهاتين X معًا، خلت إحداهما من X وضمّت بقية أرقامها. فالرقم Z المشترك بينهما يقع في إحداهما، والخانات التي ترى كل Z في المجموعتين تفقده.
    .finding = الخانة ذات المرشّحَين أصغر مجموعة من هذا النوع. ابدأ منها، وابحث عن مجموعة أكبر تراها.
lesson-grouped-aic =
    .gist = سلسلة تعمل فيها خانتان أو ثلاث من صندوق وخط كأنها خانة واحدة.
    .idea = يمكن أن تعمل أماكن رقم عند تقاطع خط وصندوق كمرشّح واحد في سلسلة. تصح المجموعة إن وقع الرقم في أي من خاناتها، وهذا يكفي لاستبعاده من بقية الخط والصندوق.
    .finding = حين تتعثر سلسلة عند وحدة فيها ثلاثة أماكن أو أربعة، انظر هل تنقسم إلى مجموعتين.
lesson-als-xy-wing =
    .gist = نمط XY-Wing كبرت خاناته الثلاث فصارت مجموعات.
    .idea = ثلاث مجموعات شبه مقفلة، تضم كل منها كل أرقامها إلا واحدًا. تنافس الوسطى أحد الجناحين على X والآخر على Y، وتأخذ أحد الرقمين على الأقل. والجناح الذي يفقد رقمه لا بد أن يضم Z، فالخانات التي ترى كل Z في الجناحين تفقده.
    .finding = ابحث عن XY-Wing في إحدى خاناته مرشّح زائد، وعن جارة تضمّها إليها.
lesson-forcing-chain =
    .gist = سلاسل تنطلق من مرشّح واحد، فتترك خانة بلا رقم أو رقمًا بلا مكان.
    .idea = افترض أن مرشّحًا صحيح، وتتبّع منه عدة سلاسل معًا. فإن استبعدت مجتمعةً كل أرقام خانة، أو كل أماكن رقم في وحدة، فالمرشّح خاطئ.
    .finding = جرّب مرشّحًا يرى عدة خانات ذات مرشّحَين، ولوّن ما يترتب عليه.
lesson-forcing-net =
    .gist = مرشّح واحد يقود، مفردًا بعد مفرد، إلى طريق مسدود.
    .idea = افترض أن مرشّحًا صحيح، ثم ضع كل مفرد يترتب عليه، بانيًا كل واحد على كل ما سبقه. فإن نفدت خيارات خانة أو رقم، فالمرشّح خاطئ.
    .finding = اختر خانة ذات مرشّحَين، حتى يترك لها الطريق المسدود رقمها الآخر.
lesson-nested-net =
    .gist = شبكة إجبارية تحتاج إلى افتراضات أخرى في الطريق.
    .idea = في أصعب الألغاز، ينضب الافتراض الواحد قبل أن يبلغ طريقًا مسدودًا. ضع افتراضًا ثانيًا داخله واستبعده، ثم تابع بما عرفت، حتى يفشل الأول أيضًا.
    .finding = قليلون يفعلون هذا يدويًا. استخدم «تفاصيل» لتتبّع شبكة متداخلة، و«تراجع» لتجرّب بنفسك.

## paper

editor-empty = اكتب المعطيات صفًا صفًا من اليسار، و«فراغ» لكل خانة خالية.
editor-typing = اكتب المنزلة الثانية، أو اضغط المسافة إن لم توجد.
editor-undecided = غير معروف بعد. زر «حلّ» يبحث مدة أطول.
editor-other-size = حجم آخر
editor-last-draft = آخر مسودة
editor-suspect = راجع { $digit } في { $cell }.
editor-suspects =
    راجع { $cell } و{ $more ->
        [one] خانة أخرى
        [two] خانتين أخريين
        [few] { $more } خانات أخرى
        [many] { $more } خانة أخرى
       *[other] { $more } خانة أخرى
    }.
editor-keep-typing = تابع الكتابة، واضغط «فراغ» لكل خانة خالية.
editor-why = لماذا؟
editor-add-entries = إضافة أرقامي
editor-back-to-entries = أرقامي
editor-edit-givens = تعديل المعطيات
editor-entries = أرقامك
editor-no-entries = اكتب ما دوّنته بالقلم.
editor-entry-count = { $count } حتى الآن. «فراغ» يتخطى خانة.
editor-still-wrong =
    عُلِّم { $count ->
        [one] رقم خاطئ
        [two] رقمان خاطئان
        [few] { $count } أرقام خاطئة
        [many] { $count } رقمًا خاطئًا
       *[other] { $count } رقم خاطئ
    }.
draft-detail-with-entries =
    { $detail }، أرقامك: { $count ->
       *[other] { $count }
    }
where-wrong = أين أخطأت؟
play-on = متابعة اللعب
check-solved = تم الحل!
check-solved-remark = كل الأرقام صحيحة.
check-all-right = لا خطأ حتى الآن
check-cells-left =
    لا خطأ في أرقامك، وبقيت { $count ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $count } خانات
        [many] { $count } خانة
       *[other] { $count } خانة
    }.
check-wrong =
    { $count ->
        [one] رقم واحد خاطئ
        [two] رقمان خاطئان
        [few] { $count } أرقام خاطئة
        [many] { $count } رقمًا خاطئًا
       *[other] { $count } رقم خاطئ
    }
check-entry = الرقم { $digit } في { $cell }.
check-more-entries =
    وشُطب { $count ->
        [one] رقم آخر
        [two] رقمان آخران
        [few] { $count } أرقام أخرى
        [many] { $count } رقمًا آخر
       *[other] { $count } رقم آخر
    }.
check-left-out =
    إن تابعت اللعب { $count ->
        [1] فسيُزال
        [2] فسيُزالان
       *[other] فستُزال
    }.
check-doubt-givens = إن بدت صحيحة فراجع المعطيات: ربما كُتب أحدها خطأً.
check-fix =
    { $count ->
        [1] تصحيحه
        [2] تصحيحهما
       *[other] تصحيحها
    }
check-add-more = إضافة المزيد
spoken-suspect = ربما كُتب خطأً
slip-wrong-digit = قد يكون { $digit } في { $cell } رقمًا خاطئًا.
slip-stray = قد لا يكون { $digit } في { $cell } من المعطيات أصلًا.
slip-swapped = ربما تبادل { $digit } في { $cell } مكانه مع المعطى التالي.
slip-left = { part-slip } خانة واحدة إلى اليسار.
part-slip =
    ربما يلزم نقل { $digit } في { $cell }{ $followers ->
        [0] { "" }
        [one] { " " }والمعطى التالي
        [two] { " " }والمعطيين التاليين
        [few] { " " }و{ $followers } معطيات بعده
        [many] { " " }و{ $followers } معطى بعده
       *[other] { " " }و{ $followers } معطى بعده
    }
slip-right = { part-slip } خانة واحدة إلى اليمين.
slip-up = ربما يلزم نقل { $digit } في { $cell } خانة واحدة إلى الأعلى.
slip-down = ربما يلزم نقل { $digit } في { $cell } خانة واحدة إلى الأسفل.
watch-choose = اللغز
watch-choose-title = لغز للمشاهدة
watch-sample = لغز جديد
watch-sample-detail = يُنشأ للمشاهدة فقط.
watch-my-game = لعبتي الحالية
watch-my-game-helps = هذا يكشف حلها، فيُحسب مساعدة.
watch-my-game-won = شاهد كيف يحلها البحث.
watch-own-detail = الصقه أو اكتبه في «أداة الحل».

## rules

rule-killer = القاتل
rule-jigsaw = غير المنتظم
rule-diagonal = القطري
rule-extra-region = منطقة إضافية
rule-windoku = ويندوكو
rule-disjoint-groups = المجموعات المنفصلة
rule-anti-knight = ضد الحصان
rule-anti-king = ضد الملك
rule-non-consecutive = غير المتتالي
rule-odd-even = فردي وزوجي
rule-thermo = ثيرمو
rule-arrow = السهم
rule-kropki = كروبكي
rule-xv = XV
rule-greater-than = أكبر من
rule-little-killer = القاتل الصغير
rule-sandwich = الساندويتش
rule-whispers = الهمسات
rule-renban = رينبان
rule-palindrome = المتناظر
rule-region-sum = مجموع المناطق
rule-between = الخط البيني
rule-quadruple = الدائرة الرباعية
rule-clone = النسخة

## scan

scan = تصوير لغز
scan-take = التقاط صورة
scan-choose = اختيار صورة
scan-another = صورة أخرى
scan-tip-whole = صوّر الشبكة كاملة، من فوقها مباشرة.
scan-tip-light = ابسط الصفحة في إضاءة جيدة.
scan-tip-pencil = تُقرأ أيضًا الأرقام التي كتبتها بالقلم، ولقطات الشاشة من ألعاب أخرى.
scan-private = تُقرأ الصورة على هذا الجهاز. لا تُرسل إلى أي مكان، ولا تُحفظ.
scan-paste = يمكنك أيضًا لصق صورة أو إفلاتها هنا.
scan-reading = جارٍ قراءة الصورة…
scan-no-grid = لم يُعثر على لغز في هذه الصورة.
scan-part-of-grid = لم يُعثر في هذه الصورة إلا على جزء من شبكة.
scan-other-size = حجم هذا اللغز { $side }×{ $side }. لا يُقرأ من الصور إلا حجم 9×9.
scan-too-large = هذه الصورة كبيرة جدًا. الحد { $megapixels } ميغابكسل.
scan-unreadable = هذا الملف تالف، أو ليس صورة JPEG أو PNG أو WebP.
scan-forgotten = لم تعد الصورة موجودة. اخترها من جديد.
scan-corners = ضبط الزوايا
scan-drag = اسحب كل حلقة إلى إحدى زوايا الشبكة.
scan-drag-to-other = إن كانت هناك شبكة 9×9 أيضًا فاسحب الحلقات إلى زواياها.
scan-picture = صورتك
scan-corner = الزاوية { $number }. تحرّكها مفاتيح الأسهم.
scan-read = قراءة الشبكة
scan-review = مراجعة القراءة
scan-reading-of-picture = ما قُرئ
scan-cell =
    { FORM($cell, "label") }، { $digit } { $is-written ->
        [true] بخط اليد
       *[false] مطبوع
    }
scan-empty-cell = { FORM($cell, "label") }، فارغة
scan-spoken-doubtful = تحتاج إلى مراجعة
scan-printed = مطبوع
scan-written = بخط اليد
scan-doubtful =
    راجع { $count ->
        [1] الخانة المعلَّمة
        [2] الخانتين المعلَّمتين
       *[other] الخانات الـ{ $count } المعلَّمة
    } بالرمز «?».
scan-confirm = صحيح
scan-sound = للّغز حل واحد. إن قُرئت خانة خطأً فاخترها لتصحيحها.
scan-solved = هذا اللغز مكتمل، وكل أرقامه صحيحة.
scan-several = له عدة حلول، فربما ينقصه رقم مطبوع.
scan-clash = الأرقام المطبوعة الحمراء متعارضة. ربما قُرئ أحدها خطأً، أو كان بخط اليد.
scan-no-solution = لا حل له. ربما قُرئ رقم مطبوع خطأً، أو كان بخط اليد.
scan-no-print = هل نُسخ بخط اليد؟
scan-all-printed = جعل الكل معطيات

## screens

this-puzzle = هذا اللغز
menu-fill-notes = ملء الملاحظات
menu-lone-notes = تثبيت الملاحظات المفردة
menu-restart = من البداية
menu-tools = أدوات الخبراء
menu-from-elsewhere = ألغازك الخاصة
menu-enter = إدخال لغزي
setter = تصميم تنويعة
setter-add-rules = إضافة قواعد تنويعة
menu-watch = مشاهدة الحل
own-puzzle = لغزك الخاص
no-game = لا لعبة بعد. ابدأ واحدة من «لعبة جديدة».
numbered = { $number }. { $name }
level = المستوى
level-beginner-feels = بداية لطيفة، وأرقام كثيرة جاهزة
level-easy-feels = دقائق هادئة، بلا حاجة إلى ملاحظات
level-medium-feels = يدعوك إلى التفكير، وتفيد فيه بعض الملاحظات
level-hard-feels = جلسة جادة، وأنماط تكتشفها
level-expert-feels = للمتمرّسين: ملاحظات كاملة وصبر
level-extreme-feels = أصعب ما في سودوكو
level-techniques = تقنيات كل مستوى
level-techniques-add-up = قد يحتاج اللغز إلى تقنيات مستواه وكل مستوى أسهل. تجدها كلها في «تعلّم».
level-not-offered = لا تتاح ألغاز المستوى «{ $level }» على لوحة { $size } هذه؛ أصعب مستوياتها { $hardest }.
variants = التنويعات
variants-invitation = القاتل وثيرمو وغيرهما
kind-killer = مجموع أرقام كل قفص يساوي عدده.
kind-jigsaw = مناطق غير منتظمة تحل محل الصناديق.
kind-diagonal = كل من القطرين الطويلين يضم كل الأرقام أيضًا.
kind-windoku = أربع نوافذ مظلّلة تضم كل الأرقام أيضًا.
kind-anti-knight = لا تفصل نقلة حصان بين رقمين متساويين.
kind-thermo = تتصاعد الأرقام على كل ميزان حرارة بدءًا من مستودعه.
kind-kropki = تصل النقطة البيضاء رقمين فرقهما 1، والسوداء رقمًا وضعفه.
kind-arrow = مجموع أرقام كل سهم يساوي رقم دائرته.
size-legend = الحجم
size-other = آخر
size-side = خانات الضلع
size-with-boxes = { size } خانة، في صناديق { "\u2066" }{ $rows }×{ $columns }{ "\u2069" }.
size-prime = { $side } عدد أولي، فهذا مربع لاتيني: صفوف وأعمدة بلا صناديق.
size-out-of-range = اختر ضلعًا من 4 إلى 64.
making-puzzle = جارٍ إنشاء لغز…
no-puzzle-in-time = لم يُعثر على لغز كهذا في الوقت المتاح.
solving = جارٍ الحل…
settings = الإعدادات
theme = المظهر
theme-auto = تلقائي
theme-light = فاتح
theme-dark = داكن
theme-sepia = عتيق
theme-meadow = مروج
theme-midnight = ليلي
settings-language = اللغة
settings-language-auto = تلقائية
settings-mistakes = إظهار الأخطاء
mistakes-off = إيقاف
    .remark = لا يُعلَّم شيء حتى تضغط «تحقّق».
mistakes-clashes = التعارضات
    .remark = يُعلَّم الرقم الذي يظهر مرتين في صف أو عمود أو صندوق.
mistakes-wrong = كل خطأ
    .remark = يُفحص كل رقم تدخله. وهذه مساعدة، فلا يُسجَّل للّغز أفضل وقت.
settings-input = ترتيب الإدخال
settings-cell-first = الخانة أولًا
settings-digit-first = الرقم أولًا
settings-all-modes = ملاحظات الوسط والألوان
settings-sound = أصوات خفيفة
settings-vibration = الاهتزاز، إن دعمه الجهاز
settings-highlights = إبراز الخانات المرتبطة والأرقام المماثلة
settings-clock = إظهار الساعة
settings-tidy-notes = مسح الملاحظات عند وضع رقم
settings-left-handed = تخطيط لليد اليسرى
settings-letters = حروف لما فوق 9، حتى 25×25
hint-where-to-look = أين تنظر
hint-more = وضّح أكثر
hint-show-why = أرني
hint-cross-out = شطب
hint-place = وضع { $digit }
hint-several-solutions = لهذا اللغز عدة حلول، وأي منها مقبول.
hint-unchecked = تعذّر حل هذه اللوحة في الوقت المتاح لصعوبتها، فلم تُفحص أرقامك.
no-step = لا خطوة للعرض
hint-out-of-budget = نفد وقت البحث عن خطوة يمكن شرحها. يمكنك كشف الخانة المظلّلة بدلًا من ذلك.
hint-free-choice = لهذا اللغز عدة حلول، فلا يكفي المنطق لإكماله: لك حرية الاختيار في موضع ما. يمكنك كشف رقم يصلح للخانة المظلّلة.
hint-no-step-or-solution = لم يُعثر لهذه اللوحة على خطوة ولا حل في الوقت المتاح.
hint-reveal = كشف خانة
hint-revealed-heading = من الحل
hint-revealed = يقع { $digit } في { $cell }. هذا مأخوذ من الحل، لا مستنتَج.
hint-mistake = صحّح الخطأ أولًا
hint-wrong-entry = الرقم { $digit } في { $cell } خاطئ، مع أنه لا يتعارض مع شيء.
hint-clashing-entry = الرقم { $digit } في { $cell } خاطئ، ويتعارض مع رقم آخر.
hint-struck-wrongly = شُطب الرقم الصحيح لخانة { $cell } من مرشّحاتها.
hint-more-mistakes =
    وتلاه { $count ->
        [one] خطأ آخر
        [two] خطآن آخران
        [few] { $count } أخطاء أخرى
        [many] { $count } خطأً آخر
       *[other] { $count } خطأ آخر
    }.
hint-way-back =
    صحّحه بنفسك، أو ارجع { $count ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    } إلى ما قبله.
hint-earlier-mistake = سيعيد ذلك خطأً سابقًا صحّحته فيما بعد.
hint-came-with-position = جاء الخطأ مع الوضعية، فصحّحه بنفسك.
hint-rewind = إرجاع
hint-givens-clash = لا حل لهذا اللغز: المعطيات المعلَّمة متعارضة.
nothing-to-explain = لا حل لهذا اللغز، فليس هناك ما يُشرح. راجع معطياته.
slide-part = { $name }: الجزء { $number } من { $count }
slide-details = تفاصيل
slide-skip = تخطٍّ
slide-link-key = الخط المتصل: أحد طرفيه صحيح حتمًا. المتقطع: لا يصحّان معًا.
slide-net-key = زر «تفاصيل» يتتبّعها رقمًا رقمًا.
explain = شرح
explain-title = الحل
explain-working = جارٍ استنتاج الخطوات…
explain-step = الخطوة { $number } من { $count }: { $name }
explain-list = الخطوات
explain-path = مسار الحل
explain-choose-step = اختر خطوة لتراها على اللوحة.
explain-singles =
    { $count ->
        [one] مفرد واحد
        [two] مفردان متتابعان
        [few] { $count } مفردات متتابعة
        [many] { $count } مفردًا متتابعًا
       *[other] { $count } مفرد متتابع
    }
explain-solved = تم الحل
part-steps =
    { $count ->
        [one] خطوة واحدة
        [two] خطوتان
        [few] { $count } خطوات
        [many] { $count } خطوة
       *[other] { $count } خطوة
    }
part-after-steps =
    { $count ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $count } خطوات
        [many] { $count } خطوة
       *[other] { $count } خطوة
    }
explain-finished = أكمل المنطق اللغز في { part-after-steps }.
explain-out-of-budget = بعد { part-after-steps }، نفد وقت البحث عن خطوة أخرى.
explain-several-solutions = بعد { part-after-steps }، لا خطوات أخرى: للّغز عدة حلول.
solver = أداة الحل
solver-paste = الصق لغزًا
solver-paste-example = شبكة، أو سطر أرقام، أو خلايا جدول، أو رابط
solver-open-pasted = فتح النص الملصق
solver-choose-file = اختيار ملف
solver-type-in = كتابة لغز
solver-continue = متابعة الكتابة
draft-name = مسودة
draft-earlier = مسودة سابقة
draft-detail = { $size }، { givens }
draft-named = المسودة: { $detail }
draft-delete-title = حذف هذه المسودة؟
draft-gone = لم تعد هذه المسودة محفوظة.
solver-examples = أمثلة
solver-unsolvable-example = بلا حل
solver-export-game = تصدير اللغز الذي تلعبه
solver-solve = حلّ
solver-hide = إخفاء
solver-more = المزيد
solver-edit = تعديل
solver-edit-givens = تعديل المعطيات
solver-explain-steps = شرح خطوة بخطوة
solver-same-file = ألغاز أخرى في الملف
solver-another = لغز آخر
givens =
    { $count ->
        [0] لا معطيات
        [one] معطى واحد
        [two] معطيان
        [few] { $count } معطيات
        [many] { $count } معطى
       *[other] { $count } معطى
    }
verdict-one = حل واحد
verdict-several = عدة حلول
verdict-none = لا حل
verdict-clash = معطيات متعارضة
verdict-undecided = لم يُحسم
verdict-level-and-givens = { $level }، { givens }.
verdict-by-candidates = هذا ناتج عن المرشّحات، لا عن المعطيات وحدها.
verdict-difference = تختلف في { $cell }.
verdict-wrong-given = أحد المعطيات خاطئ، مع أنها لا تتعارض.
verdict-two-clash = انظر إلى { $first } و{ $second }.
verdict-many-clash = عُلِّم منها { $count }، أولها في { $first }.
verdict-may-have-more = له حل، لكن الوقت نفد قبل استبعاد حل ثانٍ.
verdict-may-have-one = نفد الوقت. قد يكون له حل مع ذلك.
verdict-one-of-several = هذا أحدها.
verdict-still-playable = يمكنك لعبه مع ذلك: تفوز بأي حل يلتزم بالقواعد.
verdict-clash-advice = يظهر رقم مرتين في صف أو عمود أو صندوق، فلا يوجد حل.
verdict-none-advice = قارن المعطيات بمصدرك.
verdict-latin-square = ليس فيه صناديق: إنه مربع لاتيني.
verdict-progress-kept = يبقى التقدم المحفوظ فيه.
import-nothing-pasted = الصق لغزًا في الحقل أولًا.
import-reading = جارٍ القراءة…
import-unreadable = تعذّرت القراءة.
import-more-faults =
    وفيه بعد ذلك { $count ->
        [one] خطأ آخر
        [two] خطآن آخران
        [few] { $count } أخطاء أخرى
        [many] { $count } خطأً آخر
       *[other] { $count } خطأ آخر
    }.
import-too-small = اللوحة الأصغر من 4×4 لا تصلح للّعب. تستطيع «أداة الحل» حلها.
import-file-forgotten = لم يعد هذا الملف مفتوحًا. افتحه من جديد.
import-pick = اختر لغزًا
import-puzzles = { part-puzzles }.
part-puzzles =
    { $count ->
        [one] لغز واحد
        [two] لغزان
        [few] { $count } ألغاز
        [many] { $count } لغزًا
       *[other] { $count } لغز
    }
import-faults =
    تعذّرت قراءة { $count ->
        [one] سجل واحد
        [two] سجلين
        [few] { $count } سجلات
        [many] { $count } سجلًا
       *[other] { $count } سجل
    }.
import-cut-short = في الملف المزيد، لكن الذاكرة لا تتسع إلا لهذه.
import-go-to = انتقال إلى رقم
import-previous = السابق
import-next = التالي
import-first-fault = عرض أول خطأ
import-untitled = اللغز { $number }
import-detail =
    { $size }، { givens }، { $is-begun ->
        [true] قيد الحل، السطر
       *[false] السطر
    } { $line }
export = تصدير
export-what = ما تريد تصديره
export-puzzle = اللغز
export-solution = الحل
export-pencil-marks = المرشّحات
    .remark = الأرقام الموضوعة، ومرشّحات كل خانة فارغة عدا ما شُطب منها.
export-no-solution = لم يُعثر على حل لتصديره.
export-format = الصيغة
export-text = اللغز نصًا
export-download = تنزيل
export-no-format = لا صيغة نصية تستوعب صناديق هذه اللوحة.
export-as-line = سطر
export-as-grid = شبكة
export-as-sdk = { "\u2066" }.sdk{ "\u2069" }
export-as-size-first = الحجم أولًا
watch = مشاهدة الحل
watch-method = الطريقة
watch-speed = السرعة
watch-rate = { NUMBER($count) }/ث
watch-spoken-rate = الخطوات في الثانية: { NUMBER($count) }
watch-fastest = الأسرع
playback-play = تشغيل
watch-again = إعادة العرض
watch-step = خطوة
watch-reset = تصفير
watch-catching-up = جارٍ إيجاد موضعك في البحث…
method-backtracking = التراجع البسيط
    .about = يملأ الخانات صفًا صفًا من اليسار، ويتراجع إذا تعثّر. التخمينات محاطة بحلقات.
method-fewest-candidates = أقل المرشّحات
    .about = يملأ دائمًا الخانة الأقل مرشّحات. التخمينات محاطة بحلقات.
method-propagation = نشر القيود
    .about = يضع كل رقم حتمي قبل أن يخمّن. التخمينات محاطة بحلقات.
method-dancing-links = الروابط الراقصة
    .about = يختار الخانة أو الرقم الناقص الأقل خيارات. التخمينات محاطة بحلقات.
watch-guess = يخمّن { $digit } في { $cell }.
watch-only-digit = لا يصلح في { $cell } إلا { $digit }.
watch-only-place = في { $house }، لا يصلح { $digit } إلا في { $cell }.
watch-undo = يسحب { $digit } من { $cell }.
watch-no-digit = طريق مسدود: لا يصلح شيء في { $cell }.
watch-no-place = طريق مسدود: لا مكان للرقم { $digit } في { $house }.
watch-solved = تم الحل.
watch-no-solution = لا حل: كل الاحتمالات تنتهي بطريق مسدود.
watch-row = الصف { $number }
watch-column = العمود { $number }
watch-box = الصندوق { $number }
watch-guesses = التخمينات
watch-backtracks = التراجعات
watch-steps = الخطوات
watch-count = { NUMBER($count) }
watch-spoken-counts = التخمينات: { NUMBER($guesses) }. التراجعات: { NUMBER($backtracks) }. الخطوات: { NUMBER($steps) }.
watch-compare = مقارنة
watch-comparing = جارٍ تشغيل الطرق الأربع…
watch-comparison = مقارنة الطرق
watch-terms = التخمين رقم يُجرَّب حيث يوجد أكثر من خيار، والتراجع سحب تخمين. والخطوة وضع رقم أو إزالته أو بلوغ طريق مسدود. اختر طريقة لمشاهدتها.
watch-so-far = { "\u2066" }{ $count }+{ "\u2069" }
watch-unfinished =
    + ما زال البحث جاريًا بعد { $count ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $count } ثوانٍ
        [many] { $count } ثانية
       *[other] { $count } ثانية
    }.
daily = الألغاز اليومية
daily-today = اليوم، { date-long }
daily-resume = استئناف { $time }
daily-solved = حُلّ { $time }
daily-solved-with-help = بمساعدة { $time }
daily-streak = المواظبة
daily-streak-explained = المواظبة اليومية
daily-no-streak = لم تبدأ
daily-longest-streak = أطول مواظبة
daily-days = { part-days }
daily-streak-rule = حُلّ أيًا من ألغاز اليوم في يومه لتحافظ على المواظبة. وما بدأته يمكنك إكماله في اليوم التالي.
daily-previous-month = الشهر السابق
daily-next-month = الشهر التالي
daily-level-state =
    { $level } { $is-solved ->
        [true] محلول
       *[false] قيد الحل
    }
daily-bad-date = لا لغز يومي لهذا التاريخ. تحقّق من ساعة الجهاز.
my-games = ألعابي
games-show = عرض
games-unfinished = غير المكتملة
games-finished = المكتملة
games-choose-unfinished = اختر لعبة لتتابعها.
games-no-unfinished = لا ألعاب غير مكتملة. ما تتركه منها ينتظرك هنا.
games-choose-finished = اختر لعبة لتراجع كيف حللتها.
games-no-finished = لا شيء للمراجعة بعد. تبقى الألعاب المكتملة هنا ما دامت هناك مساحة.
games-show-more = عرض المزيد
games-detailed-name = { $name } · { $detail }
games-progress = مُلئ { $filled } من { $count } في { $time }
games-solved-with-help = { solved-in }، بمساعدة
games-on-the-board = على اللوحة الآن
games-set-aside = منحّاة جانبًا
games-set-aside-why = تُحفظ هذه كما هي، وتدخل في نسخك الاحتياطية.
games-unreadable = يتعذّر فتح إحدى الألعاب: { $cause }.
games-delete = حذف
games-delete-named = حذف { $name }
games-set-aside-name = لعبة منحّاة جانبًا
games-delete-title = حذف هذه اللعبة؟
games-delete-warning = لا يمكن التراجع عن ذلك.
games-delete-current-warning = لا يمكن التراجع عن ذلك. إنها اللعبة التي على اللوحة، وستحل أخرى محلها.
games-delete-result-warning = سيُحذف وقتها من إحصاءاتك أيضًا.
games-keep = إبقاء
games-deleted = تم الحذف.
statistics = الإحصاءات
stats-no-results = حُلّ لغزًا لتظهر أوقاتك هنا.
stats-unusual-boxes = { $size } (صناديق { "\u2066" }{ $rows }×{ $columns }{ "\u2069" })
stats-kind-and-size = النوع والحجم
stats-variant = { $rules } { $size }
stats-other = تنويعات أخرى { $size }
stats-other-without-boxes = تنويعات أخرى { $size }، بلا صناديق
stats-no-level = بلا مستوى
stats-solved = المحلولة
stats-with-help = بمساعدة
stats-best = الأفضل
stats-median = الوسيط
stats-no-time = لا يوجد
stats-latest =
    آخر { $count ->
        [one] وقت
        [two] وقتين
        [few] { $count } أوقات
        [many] { $count } وقتًا
       *[other] { $count } وقت
    }
stats-result = { $time } في { "\u2068" }{ $date }{ "\u2069" }
stats-helped-result = { $time } في { "\u2068" }{ $date }{ "\u2069" }، بمساعدة
stats-help-rule = الأشرطة المفرّغة حلول بمساعدة: كشفت لك اللعبة جزءًا من حل اللغز في أي محاولة، أو سبق أن حللته. وهي لا تُحسب في أفضل وقت ولا في الوسيط، وهو الخط المتقطع.
stats-delete = حذف الإحصاءات
stats-keep = إبقاء
stats-delete-title = حذف كل الإحصاءات؟
stats-delete-warning =
    { $count ->
        [1] ستُحذف لعبتك المكتملة، مع وقتها وتسجيلها.
        [2] ستُحذف لعبتاك المكتملتان، مع وقتيهما وتسجيليهما.
       *[other] ستُحذف كل ألعابك المكتملة ({ $count })، مع أوقاتها وتسجيلاتها.
    } وكذلك مواظبتك اليومية. تبقى الألعاب غير المكتملة. لا يمكن التراجع عن ذلك.
stats-unreadable =
    نتائج نُحّيت لأنها تالفة أو من إصدار أحدث: { $count ->
       *[other] { $count }
    }.
review = مراجعة
review-gone = لم يعد تسجيل هذه اللعبة محفوظًا.
review-timeline = الخط الزمني
review-slider-value = { $time }، { $heading }
review-step-back = خطوة إلى الخلف
review-step-forward = خطوة إلى الأمام
review-next-moment = اللحظة التالية
review-to-the-end = إلى النهاية
review-done = تم
review-more = تفاصيل أكثر
review-learn = تعلّم: { $technique }
review-pauses =
    { $count ->
        [0] لا وقفات طويلة
        [one] وقفة طويلة واحدة، استغرقت { $time }
        [two] وقفتان طويلتان، استغرقتا { $time }
        [few] { $count } وقفات طويلة، استغرقت { $time }
        [many] { $count } وقفة طويلة، استغرقت { $time }
       *[other] { $count } وقفة طويلة، استغرقت { $time }
    }
review-mistakes =
    { $count ->
        [0] لا أخطاء
        [one] خطأ واحد
        [two] خطآن
        [few] { $count } أخطاء
        [many] { $count } خطأً
       *[other] { $count } خطأ
    }
review-help =
    { $hints ->
        [0] لا تلميحات
        [one] تلميح واحد
        [two] تلميحان
        [few] { $hints } تلميحات
        [many] { $hints } تلميحًا
       *[other] { $hints } تلميح
    }{ $checks ->
        [0] { "" }
        [one] ، تحقّق واحد
        [two] ، تحقّقان
        [few] ، { $checks } تحقّقات
        [many] ، { $checks } تحقّقًا
       *[other] ، { $checks } تحقّق
    }
review-pause = وقفة طويلة، { $time }
review-hint = طلبت تلميحًا
review-easiest-step = أسهل خطوة: { $name }.
review-no-step = لم يُعثر هنا على خطوة منطقية.
review-held-up = كان في الطريق خطأ، فكانت الخطوة الأولى التراجع عنه.
review-mistake = خطأ
review-mistake-stood = كان خاطئًا، وبقي مدة { $time }.
review-entered = { $digit } في { $cell }{ part-other-cells }.
part-other-cells =
    { $count ->
        [0] { "" }
        [one] ، وخانة أخرى
        [two] ، وخانتين أخريين
        [few] ، و{ $count } خانات أخرى
        [many] ، و{ $count } خانة أخرى
       *[other] ، و{ $count } خانة أخرى
    }
review-cleared = مُسح ما في { $cell }{ part-other-cells }.
review-progress = اكتمل { $done } من { $count }.
event-digit = رقم
event-notes = ملاحظات
event-colour = لون
event-erase = مسح
event-hint-applied = تطبيق تلميح
event-undo = تراجع
event-redo = إعادة
event-check = طلبت التحقّق من اللوحة
event-head-start = بداية متقدمة
backup = نسخ احتياطي
backup-why = ألعابك محفوظة في هذا المتصفح وحده، وقد يمسحها إن طال غيابك. النسخة الاحتياطية تحميها وتنقلها إلى جهاز آخر.
backup-save = حفظ نسخة احتياطية
    .detail = الألعاب والنتائج والتسجيلات والإعدادات في ملف واحد
backup-restore = استعادة من ملف
    .detail = تضيف إلى الموجود، ولا تضيع أي لعبة
backup-saved = تم حفظ { $contents } باسم { "\u2068" }{ $file }{ "\u2069" }.
backup-restored = تمت استعادة { $contents }.
backup-games =
    { $count ->
        [one] لعبة واحدة غير مكتملة
        [two] لعبتين غير مكتملتين
        [few] { $count } ألعاب غير مكتملة
        [many] { $count } لعبة غير مكتملة
       *[other] { $count } لعبة غير مكتملة
    }
backup-results =
    { $count ->
        [one] نتيجة واحدة
        [two] نتيجتين
        [few] { $count } نتائج
        [many] { $count } نتيجة
       *[other] { $count } نتيجة
    }
backup-games-and-results = { $games } و{ $results }
backup-restored-no-games = استُعيدت إعدادات أو تسجيلات. أما الألعاب فكانت موجودة.
backup-nothing-new = لا جديد: كل شيء موجود من قبل.
backup-no-room-for-games =
    لم تكفِ مساحة هذا المتصفح، فلم يُستعد { $count ->
       *[other] { $count }
    } من الألعاب والنتائج. لم يُحذف شيء هنا. احتفظ بالملف.
backup-no-room-for-replays =
    لم تكفِ مساحة هذا المتصفح، فلم يُستعد { $count ->
       *[other] { $count }
    } من التسجيلات. لم يُحذف شيء هنا. احتفظ بالملف.
backup-settings-kept = في النسخة الاحتياطية إعدادات مختلفة؛ وقد بقيت إعداداتك.
backup-use-settings = استخدام إعدادات النسخة
backup-settings-used = إعدادات النسخة الاحتياطية مستخدمة الآن.
backup-partly-damaged = جزء من الملف مبتور أو تالف، فلم يُستعد.
backup-not-one = هذا الملف ليس نسخة احتياطية لهذه اللعبة. ابحث عن ملف اسمه sudoku-backup يليه تاريخ.
backup-later-version = هذه النسخة الاحتياطية من إصدار أحدث. حدّث اللعبة، ثم استعدها.
backup-too-large = هذا الملف أكبر من أن يكون نسخة احتياطية، فلم يُستعد شيء.
backup-damaged = هذه النسخة الاحتياطية مبتورة أو تالفة، فلم يُستعد شيء.
share = مشاركة
share-what = ما تريد مشاركته
share-puzzle = اللغز
share-position = وضعيتي
share-link = الرابط
share-send = إرسال
share-copy-link = نسخ الرابط
share-invitation = لغز لك: { $name }
share-code = رمز QR للرابط
share-scan-puzzle = امسح الرمز لفتح هذا اللغز على هاتف.
share-scan-position = امسح الرمز لتتابع بأرقامك وملاحظاتك على هاتف.
share-too-long = هذا الرابط أطول من أن يحمله رمز QR، لكن يمكن إرساله أو نسخه.
result-title = نتيجتك
result-none = حُلّ لغزًا لتكون لديك نتيجة تشاركها.
result-no-spoilers = معها رابط إلى اللغز الفارغ، ولا تكشف شيئًا من الحل.
result-puzzle = سودوكو، { $name }
result-daily = سودوكو اليوم { "\u2066" }{ $date }{ "\u2069" }، { $name }
result-solve =
    حُلّ في { $time } { $hints ->
        [0] بلا تلميحات
        [one] مع تلميح واحد
        [two] مع تلميحين
        [few] مع { $hints } تلميحات
        [many] مع { $hints } تلميحًا
       *[other] مع { $hints } تلميح
    } و{ $checks ->
        [0] بلا تحقّق
        [one] مع التحقّق مرة واحدة
        [two] مع التحقّق مرتين
        [few] مع التحقّق { $checks } مرات
        [many] مع التحقّق { $checks } مرة
       *[other] مع التحقّق { $checks } مرة
    }
result-streak = { part-days } على التوالي
print = طباعة
print-worksheet = إنشاء ورقة عمل
print-with-progress = مع أرقامي وملاحظاتي
print-with-answers = إضافة صفحات الحلول
print-large = خط كبير
print-paper = يناسب ورق A4 وLetter.
print-code-remark = يفتح رمز QR في الصفحة اللغز لطلب التلميحات.
print-no-answer = ليس لهذا اللغز حل وحيد معروف، فلا حل يُطبع.
print-scan-for-hints = امسح الرمز للتلميحات
print-no-code = أكبر من أن يحمله رمز QR
print-answer = الحل
print-rules-follow = تليه القواعد
help = مساعدة
help-embed = ضع هذه اللعبة في موقعك
help-letters = في هذه اللوحة، تكتب الحروف حتى { $last } قيمًا. لاستخدام اختصاراتها اضغط معها Alt، أو Option على Mac.
help-section-touch = اللمس والفأرة
help-hold = ضغطة مطوّلة على رقم
    .does = ملاحظة بدل الرقم، أو العكس
help-drag = سحب
    .does = تحديد عدة خانات؛ وبالإصبع اضغط مطوّلًا أولًا
help-add-cell = { "\u2066" }Ctrl{ "\u2069" } + نقرة
    .does = إضافة خانة إلى التحديد
help-zoom-gesture = قرص بإصبعين، { "\u2066" }Ctrl{ "\u2069" } + العجلة
    .does = تكبير وتصغير لوحة أكبر من 9×9
help-pan = سحب بالزر الأيمن، العجلة
    .does = تحريك لوحة مكبّرة؛ وبالإصبع يكفي السحب
help-import = لصق أو إفلات
    .does = فتح لغز من نص أو ملف
help-section-writing = مفاتيح الكتابة
help-write = من 1 إلى 9
    .does = كتابة؛ لما فوق 9 اكتب المنزلتين خلال ثانية
help-corner = { "\u2066" }Shift{ "\u2069" } + رقم
    .does = ملاحظة، دون تفعيل «ملاحظات»
help-centre = { "\u2066" }Ctrl{ "\u2069" } + رقم
    .does = ملاحظة في الوسط
help-erase = { "\u2066" }Backspace, Delete, 0{ "\u2069" }
    .does = مسح
help-next-mode = المسافة
    .does = تفعيل الملاحظات أو إيقافها؛ أو الوضع التالي إن ظهرت الأوضاع الأربعة
help-modes = { "\u2066" }Z{ "\u2069" }، { "\u2066" }X{ "\u2069" }
    .does = كتابة أرقام، أو كتابة ملاحظات
help-more-modes = { "\u2066" }C{ "\u2069" }، { "\u2066" }V{ "\u2069" }
    .does = كتابة ملاحظات الوسط، أو الألوان. يظهران مع مفاتيح الأرقام متى استخدمت هذين المفتاحين، أو اخترت ذلك في «الإعدادات»
help-auto-notes = A
    .does = تفعيل التدوين الآلي للملاحظات أو إيقافه
help-fill-notes = F
    .does = ملء الملاحظات مرة واحدة
help-lone-notes = S
    .does = تثبيت الملاحظات المفردة أجوبةً
help-undo = { "\u2066" }Ctrl+Z{ "\u2069" }، { "\u2066" }Ctrl+Y{ "\u2069" }
    .does = تراجع، إعادة؛ Cmd على Mac
help-section-moving = مفاتيح التنقل
help-move = الأسهم
    .does = تنقّل؛ ومع Shift توسيع التحديد
help-row-ends = { "\u2066" }Home{ "\u2069" }، { "\u2066" }End{ "\u2069" }
    .does = أقصى يسار الصف أو يمينه؛ ومع Ctrl أول اللوحة أو آخرها
help-column-ends = { "\u2066" }Page Up{ "\u2069" }، { "\u2066" }Page Down{ "\u2069" }
    .does = أعلى العمود أو أسفله
help-select-all = { "\u2066" }Ctrl+A{ "\u2069" }
    .does = تحديد الكل
help-zoom-keys = { "\u2066" }+{ "\u2069" }، { "\u2066" }−{ "\u2069" }
    .does = تكبير وتصغير لوحة أكبر من 9×9
help-read = { "\u2066" }R{ "\u2069" }، { "\u2066" }T{ "\u2069" }، { "\u2066" }Y{ "\u2069" }
    .does = قراءة الصف أو العمود أو الصندوق بقارئ الشاشة
help-variant = { "\u2066" }I{ "\u2069" }، { "\u2066" }U{ "\u2069" }
    .does = في التنويعات: عرض القواعد، أو قراءة قيود الخانة بقارئ الشاشة
help-section-game = مفاتيح اللعبة
help-hint = H
    .does = تلميح؛ ومرة أخرى للمزيد
help-check = K
    .does = تحقّق
help-pause = P
    .does = إيقاف مؤقت
help-new = N
    .does = لغز جديد
help-menu = M
    .does = القائمة
help-tools = E
    .does = أدوات الخبراء
help-next-tool = Enter
    .does = الأداة التالية في «تلوين ووصل»
help-help = ?
    .does = هذه المساعدة
help-close = Esc
    .does = إغلاق

## tools

tools-candidate = { $digit } في { $cell }
tools-light = إضاءة الأماكن التي يصلح فيها رقم
    .off = إيقاف
    .selected = الرقم المحدَّد
    .tile = إضاءة
tools-pairs = تأطير الخانات ذات المرشّحَين
    .tile = مرشّحان
tools-impossible = تمييز الملاحظات المستحيلة
tools-coordinates = ترميز r5c8 وتسمياته
tools-at-hand = إبقاء الأدوات بجانب المفاتيح
tools-counts-as-help = يُحسب مساعدة
tools-help-rule = يُحسب عرض «كل الخطوات» و«مسار الحل» مساعدة. أما البقية فلا تمنعك من تسجيل أفضل وقت.
spoken-lit = يصلح { $digit } هنا
spoken-pair = مرشّحان
spoken-impossible = الملاحظة { $digit } مستحيلة
spoken-tried = أُدخل بعد نقطة الرجوع
spoken-coloured = { $digit } لونه { $colour }
spoken-link =
    للرقم { $digit } وصلة { $strong ->
        [true] قوية
       *[false] ضعيفة
    } مع { $other } في الصف { $row } عند العمود { $column }
marking = تلوين ووصل
marking-tools = الأداة
marking-colour = { $colour }
marking-link =
    وصلة { $strong ->
        [true] قوية
       *[false] ضعيفة
    }
marking-erase = إزالة العلامات
marking-light = إضاءة رقم
marking-done = تم
marking-clear = مسح الكل
marking-restore = استعادتها
marking-how-to-colour = { $tool }: حدّد خانة، ثم اضغط الرقم المراد تلوينه.
marking-how-to-link = { marking-link }: حدّد خانة، ثم اضغط رقم طرفها الأول.
marking-how-to-end-link = من { $from }. حدّد الآن الطرف الآخر واضغط رقمه.
marking-how-to-erase = إزالة العلامات: حدّد خانة، ثم اضغط رقمًا لإزالة لونه ووصلاته.
marking-how-to-light = إضاءة: اضغط رقمًا لترى أين يصلح، واضغطه ثانية لإطفائه.
marking-no-candidate = الرقم { $digit } ليس مرشّحًا في { $cell }.
marking-coloured = لون { $candidate }: { $colour }.
marking-uncoloured = أُزيل لون { $candidate }.
marking-linked = { marking-link } من { $from } إلى { $to }.
marking-unlinked = أُزيلت الوصلة من { $from } إلى { $to }.
marking-link-dropped = لم تُرسم وصلة.
marking-erased = لم يعد للرقم { $candidate } لون ولا وصلة.
marking-erased-cell = لم تعد في { $cell } ألوان ولا وصلات.
marking-cleared = مُسحت كل الألوان والوصلات.
marking-restored = عادت الألوان والوصلات.
marking-lit =
    { $count ->
        [0] لم يبق مكان للرقم { $digit }.
       *[other] يصلح { $digit } في { part-cells }.
    }
marking-unlit = لا رقم مضاء.
bookmark = وضع نقطة رجوع
bookmark-return = إلى نقطة الرجوع
bookmark-move = نقل نقطة الرجوع إلى هنا
bookmark-remove = إزالة نقطة الرجوع
bookmark-is-set = وُضعت نقطة الرجوع. سيظهر خط تحت الأرقام التي تجرّبها بعدها.
bookmark-is-removed = أُزيلت نقطة الرجوع.
bookmark-is-here = أنت عند نقطة الرجوع.
bookmark-is-lost = زالت نقطة الرجوع: تراجعت إلى ما قبلها ثم تابعت اللعب.
bookmark-returned = عدت إلى نقطة الرجوع.
bookmark-returned-from = عدت إلى نقطة الرجوع. جرّبت أولًا { $candidate }.
all-steps = كل الخطوات
all-steps-count =
    { $count ->
        [1] خطوة واحدة متاحة الآن. اخترها لتراها على اللوحة.
       *[other] الخطوات المتاحة الآن: { NUMBER($count) }، والأسهل أولًا. اختر واحدة لتراها على اللوحة.
    }
all-steps-group = { $level } · { part-steps }
all-steps-place = وضع { $candidate }
all-steps-cross-out =
    شطب { $candidate }{ $more ->
        [0] { "" }
        [one] ، ومرشّح آخر
        [two] ، ومرشّحَين آخرين
        [few] ، و{ $more } مرشّحات أخرى
        [many] ، و{ $more } مرشّحًا آخر
       *[other] ، و{ $more } مرشّح آخر
    }
all-steps-more = اضغط «التالي» عند آخرها لترى البقية، وعددها { NUMBER($count) }.
all-steps-partial = نفد وقت البحث في بعض التقنيات، فقد توجد خطوات أخرى.
all-steps-left-out = يُذكر كل استنتاج مرة واحدة، تحت أسهل تقنياته. ولا تُذكر السلاسل والشبكات الإجبارية إلا إذا لم يبق ما هو أسهل.
all-steps-heading = { $name } ({ $number } من { $count })
rating = التقييم ومسار الحل
rating-number = التقييم
rating-level = المستوى
rating-steps = الخطوات
rating-at-least = { $rating } أو أكثر
rating-scale = التقييم هو تقييم أصعب خطوة، على مقياس Sudoku Explainer، من 1.0 إلى نحو 12.
rating-out-of-time = لم يكتمل التقييم في الوقت المتاح. هذا تقييم أصعب خطوة حتى الآن، على مقياس Sudoku Explainer.
rating-techniques = تقنيات المسار، الأصعب أولًا
rating-uses = { part-steps }
rating-show-path = عرض المسار (يُحسب مساعدة)
rating-needs-one-solution = لا تقييم إلا للغز ثبت أن له حلًا واحدًا.
copy-position = نسخ الوضعية
copy-position-as-link = تتطلب شبكة المرشّحات لوحة 9×9 في كل خانة فارغة منها مرشّح، ولذا فهذا رابط إلى الوضعية.

## variant-clues

clue-cage = القفص
clue-cage-of = قفص المجموع { $sum }
clue-region = المنطقة
clue-rising-diagonal = القطر الصاعد
clue-falling-diagonal = القطر الهابط
clue-extra-region = المنطقة المظلّلة
clue-disjoint-group = الموضع نفسه من كل صندوق
clue-anti-knight = قاعدة نقلة الحصان
clue-anti-king = قاعدة نقلة الملك
clue-non-consecutive = قاعدة منع تجاور الأرقام المتتالية
clue-odd = دائرة الفردي
clue-even = مربع الزوجي
clue-thermo = ميزان الحرارة
clue-arrow = السهم
clue-white-dot = النقطة البيضاء
clue-black-dot = النقطة السوداء
clue-all-black-dots = قاعدة إظهار كل النقاط السوداء
clue-x = زوج العلامة X
clue-v = زوج العلامة V
clue-all-xv = قاعدة إظهار كل X وV
clue-maximum = الخانة العظمى
clue-minimum = الخانة الصغرى
clue-little-killer = قطر المجموع { $sum }
clue-sandwich = ساندويتش المجموع { $sum }
clue-whispers = خط الهمسات
clue-renban = خط رينبان
clue-palindrome = الخط المتناظر
clue-region-sum = خط مجموع المناطق
clue-between = الخط البيني
clue-quadruple = الدائرة التي فيها { $digits }
clue-clone = النسخة
clue-above = { $clue } في الأعلى
clue-below = { $clue } في الأسفل
clue-to-the-left = { $clue } إلى اليسار
clue-to-the-right = { $clue } إلى اليمين
clue-thermo-bulb = مستودع ميزان الحرارة
clue-thermo-place = الخانة { $place } من { $count } في ميزان الحرارة
clue-arrow-circle = دائرة السهم
clue-between-end = أحد طرفي الخط البيني
law-cage = أرقام القفص مختلفة، ومجموعها العدد الذي في زاويته.
law-cage-without-sum = أرقام القفص مختلفة.
law-jigsaw = أرقام كل منطقة مؤطَّرة مختلفة.
law-diagonal = أرقام القطر المعلَّم مختلفة.
law-extra-region = أرقام كل منطقة مظلّلة مختلفة.
law-disjoint-groups = الخانات التي لها الموضع نفسه في صناديقها أرقامها مختلفة.
law-anti-knight = كل خانتين بينهما نقلة حصان الشطرنج رقماهما مختلفان.
law-anti-king = كل خانتين متلامستين، ولو بزاوية، رقماهما مختلفان.
law-non-consecutive = لا يكون الفرق بين رقمين متجاورين 1، إلا إذا وصلت بينهما نقطة.
law-odd = في الدائرة الرمادية رقم فردي.
law-even = في المربع الرمادي رقم زوجي.
law-thermo = تتصاعد الأرقام على ميزان الحرارة، من المستودع إلى الطرف.
law-arrow = مجموع أرقام السهم هو الرقم الذي في دائرته. ويجوز أن تتكرر.
law-arrow-pill = مجموع أرقام السهم هو العدد الذي في كبسولته، مقروءًا من اليسار أو من الأعلى.
law-white-dot =
    الفرق بين رقمين تصلهما نقطة بيضاء { $difference ->
        [1] هو 1
       *[other] عليها { $difference } هو { $difference }
    }.
law-black-dot =
    { $ratio ->
        [2] إذا وصلت نقطة سوداء رقمين فأحدهما ضعف الآخر.
       *[other] إذا وصلت رقمين نقطة سوداء عليها { $ratio } فأحدهما يساوي الآخر مضروبًا في { $ratio }.
    }
law-all-black-dots = لا يكون رقم ضعف جاره، إلا إذا وصلت بينهما نقطة.
law-x = مجموع الرقمين اللذين بينهما X هو 10.
law-v = مجموع الرقمين اللذين بينهما V هو 5.
law-all-xv = المتجاوران اللذان ليس بينهما X ولا V لا يكون مجموعهما 10 ولا 5.
law-maximum = الخانة التي تتجه أسهمها إلى الخارج أكبر من الجارات التي تشير إليها الأسهم.
law-minimum = الخانة التي تتجه أسهمها إلى الداخل أصغر من الجارات التي تأتي منها الأسهم.
law-little-killer = العدد ذو السهم خارج الشبكة هو مجموع القطر الذي يشير إليه. ويجوز أن تتكرر الأرقام فيه.
law-sandwich = العدد بجانب صف أو عمود هو مجموع الأرقام الواقعة بين أصغر أرقامه وأكبرها.
law-whispers = لا يقل الفرق بين رقمين متجاورين على خط أخضر عن { $gap }.
law-dutch-whispers = لا يقل الفرق بين رقمين متجاورين على خط برتقالي عن 4.
law-renban = يضم الخط البنفسجي أرقامًا متتالية، بلا تكرار وبأي ترتيب.
law-palindrome = الخط الرمادي الذي لا مستودع له يُقرأ من طرفيه بالأرقام نفسها.
law-region-sum = تقسم حدود الصناديق الخط الأزرق إلى أجزاء متساوية المجموع.
law-between = أرقام الخط الواصل بين دائرتين تقع قيمها بين رقمي الدائرتين، ولا تساوي أيًا منهما.
law-quadruple = كل رقم في دائرة صغيرة يقع في إحدى الخانات الأربع حولها.
law-clone = تضم المساحات المظلّلة المتطابقة الأرقام نفسها في المواضع نفسها.
rules-bad-clue = أحد قيود القاعدة «{ $rule }» لا يناسب اللوحة
rules-bad-solution = الحل لا يناسب اللوحة
rules-too-large = القيود والرسوم أكثر من المسموح
rules-unreadable = هذا الإصدار لا يستطيع قراءة القواعد

## variant-hints

technique-last-cell = الخانة الأخيرة
technique-cage-combinations = تركيبات القفص
technique-thermo-range = مدى ميزان الحرارة
technique-arrow-range = مدى السهم
technique-dot-pairs = أزواج النقاط
technique-clue-limits = حدود القيد
technique-rule-of-45 = قاعدة 45
technique-required-digit = الرقم اللازم
technique-common-peer = الرؤية المشتركة
technique-cage-subset = مجموعة داخل قفص
technique-sum-options = خيارات المجموع
technique-innies-and-outies = الداخل والخارج
technique-leftovers = قانون البواقي
technique-confined-digit = الرقم المحصور
technique-cage-conflict = تعارض الأقفاص
technique-innie-outie-difference = فرق الداخل والخارج
technique-extreme-sum = المجموع الحدّي
technique-short-what-if = الافتراض القصير
technique-what-if = الافتراض
variant-plus = { " + " }
variant-clue-at = { $clue } في { $cell }
variant-disjoint-group = المجموعة المنفصلة لخانة { $cell }
variant-region = المنطقة { part-region-place }
variant-shaded-region = المنطقة المظلّلة { part-region-place }
part-region-place =
    { $place ->
        [top-left] العلوية اليسرى
        [top-middle] العلوية الوسطى
        [top-right] العلوية اليمنى
        [middle-left] الوسطى اليسرى
       *[centre] المركزية
        [middle-right] الوسطى اليمنى
        [bottom-left] السفلية اليسرى
        [bottom-middle] السفلية الوسطى
        [bottom-right] السفلية اليمنى
    }
variant-its-row = صفها
variant-its-column = عمودها
variant-its-box = صندوقها
variant-look-at-clue = انظر إلى { $clue } في { $cell }.
variant-look-at-cells = انظر إلى { $cells }، مع مراعاة { $rule }.
variant-look-at-sums = اجمع الأقفاص في { $houses }.
variant-look-at-leftovers = قارن { $houses } بالمناطق التي يقع معظمها هناك.
variant-look-by-trial = جرّب المرشّحات في { $cell }.
variant-so = { CONCLUSION() }إذن { $result }.
variant-so-place = { CONCLUSION() }إذن يقع { $digit } في { $cell }.
variant-premise = إذن { $result }.
variant-hidden-blocked-mostly =
    الرقم { $digit } { $drawn ->
        [true] في الدوائر
       *[false] الموجود على اللوحة
    } يستبعد معظم الخانات الفارغة هناك.
variant-hidden-by-peer =
    { $is-move ->
        [true] بحسب { $clue }، يستبعد الرقم { $digit } الموجود على اللوحة { $cells }.
       *[false] الرقم { $digit } موجود في { $clue }، وهذا يستبعد { $cells }.
    }
variant-hidden-by-clue = وهذا يستبعد { $cells }.
variant-hidden-by-clues =
    تستبعد { $drawn ->
        [true] القيود المظلّلة
       *[false] تلك القيود
    } { $cells }.
variant-naked-seen =
    { $count ->
        [1] الرقم { $digits } موجود
        [2] الرقمان { $digits } موجودان
       *[other] الأرقام { $digits } موجودة
    } في { $houses }.
variant-naked-by-peer =
    { $is-move ->
        [true] وهذه الخانة ترى { $digits }، بحسب { $clue }.
       *[false] يوجد { $digits } في { $clue }.
    }
variant-naked-by-clues =
    تستبعد { $drawn ->
        [true] القيود المظلّلة
       *[false] تلك القيود
    } { $digits }.
variant-one-cell = ليس في { $clue } إلا خانة واحدة.
variant-last-of-sum = المجموع حتى الآن في { $clue } هو { $placed }، وبقيت خانة فارغة واحدة: { "\u2066" }{ $whole } − { $placed } = { $rest }{ "\u2069" }.
variant-last-circle = مجموع أرقام السهم يساوي { $sum }، ودائرته تحمل هذا المجموع.
variant-last-of-arrow =
    { $placed ->
        [0] للسهم خانة واحدة فقط، فلا بد أن تساوي الرقم { $whole } الذي في دائرته.
       *[other] يجب أن يبلغ مجموع السهم الرقم { $whole } الذي في دائرته. مجموعه حتى الآن { $placed }، وفيه خانة فارغة واحدة: { "\u2066" }{ $whole } − { $placed } = { $rest }{ "\u2069" }.
    }
variant-last-of-part =
    أجزاء خط مجموع المناطق متساوية المجموع. مجموع أحدها { $whole }، { $placed ->
        [0] وجزء آخر خانة واحدة.
       *[other] ومجموع جزء آخر حتى الآن { $placed }، وفيه خانة فارغة واحدة: { "\u2066" }{ $whole } − { $placed } = { $rest }{ "\u2069" }.
    }
variant-last-of-clue = رقم واحد فقط يُكمل { $clue }.
variant-cage-ways = لا يصلح في { part-the-cells } من { $clue } إلا { $ways }.
variant-cage-rest = بقي لإكمال { $clue } ما مجموعه { $total } في { part-cells }، ولا يصلح لذلك إلا { $ways }.
variant-cage-lacks = يلزم لإكمال { $clue } أن يقع { $total } في الخانة الأخيرة.
variant-sum-bound =
    { $count ->
        [1] رقم الخانة الأخرى
        [2] مجموع الخانتين الأخريين
       *[other] مجموع الخانات الأخرى
    } في { $clue } هو { $others } { part-other-bound }، فيبقى { $limit } { part-bound } لخانة { $cell }.
part-bound =
    { $is-upper ->
        [true] على الأكثر
       *[false] على الأقل
    }
part-other-bound =
    { $is-upper ->
        [true] على الأقل
       *[false] على الأكثر
    }
variant-no-rest =
    لو وقع { $digits } في { $cell }، لوجب أن { $count ->
        [1] تساوي الخانة الفارغة الأخرى
        [2] يساوي مجموع الخانتين الفارغتين الأخريين
       *[other] يساوي مجموع الخانات الفارغة الأخرى
    } في { $clue } القيمة { $rests }، وهذا غير ممكن.
variant-no-way = لو وقع { $digits } في { $cell }، لتعذّر ذلك على بقية خانات { $clue }.
variant-thermo = تتصاعد الأرقام على ميزان الحرارة، فهي بالترتيب من المستودع { $limits } { part-bound }.
variant-arrow-circle = مجموع أرقام السهم هو { $limit } { part-bound }، ودائرته تحمل هذا المجموع.
variant-arrow-short = خانة السهم الوحيدة تساوي دائرته، وهي { $limit } { part-bound }.
variant-arrow-shaft = رقم دائرة السهم هو { $whole } { part-bound }، ومجموع بقية السهم هو { $others } { part-other-bound }. فيبقى { $limit } { part-bound } لخانة { $cell }.
variant-other-part = أجزاء خط مجموع المناطق متساوية المجموع، ومجموع أحدها { $whole } { part-bound }.
variant-own-part = في الجزء الذي يضم خانة { $cell }، مجموع الخانات الأخرى { $others } { part-other-bound }، فيبقى { $limit } { part-bound }.
variant-renban =
    يضم خط رينبان { $count ->
        [one] رقمًا واحدًا
        [two] رقمين متتاليين
        [few] { $count } أرقام متتالية
        [many] { $count } رقمًا متتاليًا
       *[other] { $count } رقم متتالٍ
    }، وكل تتابع ممكن لا يخرج عن { $digits }.
variant-quadruple = الخانات الأربع حول الدائرة لا بد أن تضم { $wanted }. ولو وقع { $digits } في { $cell }، لتعذّر ذلك على الثلاث الأخرى.
variant-sandwich = مجموع الأرقام الواقعة بين 1 و{ $highest } في هذا الخط يساوي { $sum }. وأينما وقع هذان الرقمان، يتعذّر ذلك مع { $digits } في { $cell }.
variant-no-partner = لا رقم يوافق { $lost }.
variant-nothing-beyond =
    لا رقم { $is-low ->
        [true] أصغر
       *[false] أكبر
    } من { $lost }.
variant-partner-wanted = لو وقع { $lost } في { $cell }، للزم { $wanted } في { $other }، وهذا مستبعد.
variant-no-partner-left = لا شيء مما يصلح في { $other } يوافق { $lost } في { $cell }.
variant-partners = الرقم في { $other } هو { $digits }، فلا يصلح في { $cell } إلا { $partners }.
variant-not-partners = الرقم في { $other } هو { $digits }، وهذا لا يوافق { $lost } في { $cell }.
variant-required = القفص لا بد أن يضم { $digits }، { part-required }
part-required =
    { $count ->
        [1] فيُستبعد هذا الرقم
        [2] فيُستبعد كل منهما
       *[other] فيُستبعد كل منها
    } من أي خانة ترى كل أماكنه هناك.
variant-required-by-all-ways = كل تركيبة باقية في { $clue } تضم { $digits }.
variant-required-by-clue = كل طريقة باقية لإكمال { $clue } تستخدم { $digits }.
variant-required-in-cells = كل زوج باقٍ في { $cells } يضم { $digits }.
variant-required-elsewhere = { part-required }
variant-places = في { $house }، لا يصلح { $digit } إلا في { $cells }.
variant-sees-places = لو وقع { $digit } في خانة ترى كل هذه الأماكن، لما بقي منها مكان.
variant-sees-places-by = لو وقع { $digit } في خانة ترى كل هذه الأماكن، مع احتساب { $rules }، لما بقي منها مكان.
variant-confined = لا مكان للرقم { $digit } في { $house } إلا داخل { $clue }، فلا بد أن يضم القفص الرقم { $digit }.
variant-conflict-with-cell = في خانة { $cell } يقع { $digits }، وهي ترى كل الخانات الفارغة في { $clue }. ولو وقع هناك { $dropped }، لما بقي لها شيء.
variant-conflict-with-cage = وهذا القفص يرى { $clue }، فلو وقع هناك { $dropped } لما بقي له شيء.
variant-ways-left = فيبقى { $ways }.
variant-digits-unused = التركيبات الباقية تستخدم أرقامًا أقل.
variant-houses-total = مجموع { $houses } يساوي { $total }.
variant-cages =
    { $count ->
        [1] مجموع { $drawn ->
            [true] القفص المظلّل
           *[false] قفص هناك
        } يساوي { $sum }.
        [2] مجموع { $drawn ->
            [true] القفصين المظلّلين
           *[false] قفصين هناك
        } { "\u2066" }{ $sums } = { $sum }{ "\u2069" }.
       *[other] مجموع { $drawn ->
            [true] الأقفاص المظلّلة
           *[false] أقفاص هناك
        } { "\u2066" }{ $sums } = { $sum }{ "\u2069" }.
    }
variant-many-cages = مجموع الأقفاص المظلّلة يساوي { $sum }.
variant-placed-inside = تضيف الأرقام الأخرى الموضوعة في الداخل { $inside }، فيصير المجموع { $sum }.
variant-placed-outside = وبطرح { $outside } الموضوع في الخارج يصير المجموع { $sum }.
variant-placed-both = وبإضافة { $inside } من الأرقام الأخرى الموضوعة في الداخل، وطرح { $outside } الذي في الخارج، يصير المجموع { $sum }.
variant-innies =
    فيبقى { $rest } { $count ->
        [1] للخانة الوحيدة الباقية
        [2] للخانتين الباقيتين
       *[other] للخانات { part-count } الباقية
    }.
variant-innies-named = فيبقى ما مجموعه { $rest } في { $cells }.
variant-outies =
    والزيادة، وهي { $rest }، تقع في { $count ->
        [1] الخانة الوحيدة البارزة
        [2] الخانتين البارزتين
       *[other] الخانات { part-count } البارزة
    }.
variant-outies-named = والزيادة، وهي { $rest }، تقع في { $cells }.
variant-difference =
    فقيمة ({ $more }) { $rest ->
        [0] تساوي قيمة ({ $less })
       *[other] تزيد على قيمة ({ $less }) بمقدار { $rest }
    }.
variant-only-ways = ولا يصلح لذلك إلا { $ways }.
variant-others-bound = وباستثناء خانة { $cell }، يكون المجموع { $others } { part-other-bound }.
variant-others-cannot = يتعذّر ذلك مع { $digits } في { $cell }.
variant-leftovers-drawn =
    أرقام { $houses } هي نفسها أرقام { $count ->
        [1] المنطقة المظلّلة
        [2] المنطقتين المظلّلتين
       *[other] المناطق { part-count } المظلّلة
    }. فالخانات الباقية داخل الإطار تطابق الخانات البارزة منه.
variant-leftovers = أرقام { $houses } هي نفسها أرقام { $regions }. فما يبقى في الداخل ({ $inside }) يطابق ما يبرز إلى الخارج ({ $outside }).
variant-leftovers-matched = الأرقام الموضوعة في الجانبين يلغي بعضها بعضًا.
variant-leftovers-lack =
    لا يصلح { $digits } في أي خانة { $is-inside ->
        [true] باقية في الداخل
       *[false] بارزة
    }.
variant-what-if-moves =
    تتبّع ذلك { $count ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    }.
variant-what-if-narrowed = عندئذ، بسبب { $clue }، { $result }.
variant-what-if-broken = الآن لا سبيل إلى استيفاء { $clue } في { $cell }.
variant-gist-full-house = في صف أو عمود أو صندوق أو منطقة خانة فارغة واحدة فقط.
variant-gist-hidden-single = باحتساب قواعد اللغز، لم يبق لرقم إلا مكان واحد في صف أو عمود أو صندوق أو منطقة.
variant-gist-naked-single = باحتساب قواعد اللغز، لم يبق لخانة إلا رقم واحد يصلح لها.
variant-gist-intersection = كل أماكن رقم في صف أو عمود أو منطقة تقع في وحدة ثانية أيضًا.
variant-gist-last-cell = لم تبق لإكمال مجموع إلا خانة فارغة واحدة، فيُعرف رقمها بالطرح.
variant-gist-cage-combinations = تركيبات قليلة تحقق مجموع القفص، ويُستبعد الرقم الذي ليس في أي منها.
variant-gist-thermo-range = لا بد أن تترك كل خانة في ميزان الحرارة مجالًا لما قبلها وما بعدها.
variant-gist-arrow-range = أصغر مجموع للسهم وأكبره يحدّان دائرته، والدائرة تحدّ السهم.
variant-gist-dot-pairs = يحتاج الرقم المجاور لنقطة إلى شريك بين مرشّحات الجهة الأخرى.
variant-gist-clue-limits = رقم لا يترك سبيلًا لإكمال قيد.
variant-gist-rule-of-45 = مجموع الصف أو العمود أو الصندوق معروف. فإذا طابقته الأقفاص إلا خانة واحدة، فالفرق هو رقم تلك الخانة.
variant-gist-required-digit = كل طرق ملء قفص أو قيد آخر تستخدم الرقم نفسه، فلا يصلح للخانات التي تراه.
variant-gist-common-peer = بفضل قواعد اللغز، ترى خانة واحدة كل أماكن رقم في صف أو عمود أو منطقة.
variant-gist-cage-subset = بعض الخانات التي يجب أن تختلف أرقامها لها من الأرقام مثل عددها بالضبط.
variant-gist-sum-options = مع رقم معيّن في خانة، تعجز مرشّحات الخانات الأخرى عن تحقيق المجموع.
variant-gist-innies-and-outies = تطابق الأقفاص صفوفًا أو أعمدة أو صناديق إلا بضع خانات، فيُعرف مجموع تلك الخانات.
variant-gist-leftovers = تضم صفوف أو أعمدة الأرقام نفسها التي تضمها مناطق بعددها، فتتطابق الخانات غير المشتركة بينها.
variant-gist-confined-digit = كل أماكن رقم في صف أو عمود أو صندوق تقع في قفص واحد، فلا بد أن يضمه القفص.
variant-gist-cage-conflict = إحدى تركيبات قفص لا تترك شيئًا لخانة أو قفص يراه.
variant-gist-difference = تطابق الأقفاص صفوفًا أو أعمدة أو صناديق إلا خانات في الجانبين، فيُعرف الفرق بينها.
variant-gist-extreme-sum = تعطي قاعدة 45 بعض الخانات مجموعًا صغيرًا أو كبيرًا إلى حد يقيّد كلًا منها.
variant-gist-what-if = افترض رقمًا، وتتبّع القواعد منه حتى تبلغ طريقًا مسدودًا.
variant-no-short-reason = لا تعليل قصير لأي رقم هنا. يمكنك كشف الخانة المظلّلة بدلًا من ذلك.
variant-explain-no-short-reason = بعد { part-after-steps }، لا تعليل قصير لخطوة أخرى. أثناء اللعب، يستطيع «تلميح» كشف خانة.
variant-no-hint = لا تلميحات لهذا اللغز
variant-cannot-check = لا حل للمقارنة به

## variant-import

import-link-cut = الرابط ناقص أو تالف
import-packed-too-large = يتجاوز اللغز بعد فك ضغطه الحد البالغ { $megabytes } ميغابايت
import-json-too-large = يتجاوز اللغز الحد البالغ { $megabytes } ميغابايت
import-json-damaged = بيانات JSON للّغز ناقصة أو تالفة
import-no-grid = ليس في بيانات JSON لغز من f-puzzles أو SudokuPad، فتتعذّر قراءة قواعده
import-not-square = حجم الشبكة { "\u2066" }{ $rows }×{ $columns }{ "\u2069" }، ولا تُلعب إلا الشبكات المربعة
import-grid-size = الحجم { $side }، لكن ليس في الشبكة هذا العدد من الصفوف والأعمدة
import-fog = هذا لغز «ضباب الحرب»، والضباب غير مدعوم
import-other-symbols = يستخدم اللغز «{ "\u2068" }{ $symbol }{ "\u2069" }»، وهو ليس من أرقام لوحة { $side }×{ $side }
import-clue-damaged = أحد قيود «{ "\u2068" }{ $key }{ "\u2069" }» تالف أو يقع خارج اللوحة
import-solo-walls = مناطق لعبة Solo أو أقفاصها ناقصة أو تالفة
import-sudokuwiki-variant = هذا { $kind } من SudokuWiki، ولا يُقرأ من تنويعات ذلك الموقع إلا القطري
import-kind-killer = سودوكو قاتل
import-kind-jigsaw = سودوكو غير منتظم
import-kind-windoku = لغز ويندوكو
import-kind-colour = سودوكو ملوّن
import-kind-other = لغز بقواعد أخرى
import-short-sudokupad = هذا رابط SudokuPad مختصر لا يحوي لغزًا، ولا يُجلب شيء من مواقع أخرى. للحصول على الرابط الكامل، افتح { "\u2066" }sudokupad.app/api/puzzle/{ $id }{ "\u2069" } في متصفح، ثم انسخ كل النص هناك واستخدمه بدلًا منه
import-short-f-puzzles = هذا رابط f-puzzles مختصر لا يحوي لغزًا، ولا يُجلب شيء من مواقع أخرى. للحصول على الرابط الكامل، الذي فيه «{ "\u2066" }?load={ "\u2069" }»، افتح هذا الرابط في متصفح وصدّر اللغز من هناك
import-variant-detail = { $rules } { $size }، السطر { $line }
import-variant-detail-by = { $rules } { $size }، من تصميم { "\u2068" }{ $author }{ "\u2069" }، السطر { $line }
export-as-fpuzzles = رابط f-puzzles
export-as-fpuzzles-json = f-puzzles JSON
export-fpuzzles-remark = يقرأ SudokuPad هذه الصيغة أيضًا.
export-not-understood = لا صيغة تستوعب هذا اللغز كاملًا. يعطيك زر «مشاركة» رابطًا إليه تفتحه هذه اللعبة.

## variant-lessons

variant-lesson-idea = ما يترتب على القاعدة
variant-lesson-start = من أين تبدأ
variant-lesson-killer =
    .rule = أرقام القفص ذي الحدود المتقطعة مختلفة، ومجموعها العدد الذي في زاويته.
    .idea = تركيبات قليلة تحقق المجموع الصغير أو الكبير: 4 في خانتين هو { "\u2066" }1 + 3{ "\u2069" }، و23 في ثلاث هو { "\u2066" }6 + 8 + 9{ "\u2069" }. والرقم الذي تضمه كل التركيبات لا يصلح لخانة ترى القفص كله. ثم إن مجموع كل صف وعمود وصندوق 45، فإذا طابقته أقفاصه إلا خانة واحدة، فالفرق هو رقم تلك الخانة.
    .start = دوّن أرقام الأقفاص ذات المجاميع الصغرى والكبرى. ثم اجمع أقفاص كل صندوق، وأقفاص الصفوف والأعمدة عند الحواف.
variant-lesson-jigsaw =
    .rule = تحل مناطق مؤطَّرة محل الصناديق. تضم كل منها كل رقم مرة واحدة.
    .idea = كل ما تعرفه عن الصناديق يسري على المناطق. وهناك فكرة جديدة واحدة هي قانون البواقي: تضم ثلاثة صفوف الأرقام نفسها التي تضمها ثلاث مناطق. فإذا كادت تتطابق، ضمّت الخانات التي تتركها المناطق الأرقام نفسها التي في الخانات البارزة.
    .start = افحص المناطق الممتدة عبر صفوف وأعمدة كثيرة. ثم تتبّع كل خط من خطوط الشبكة، وابحث عن خط لا تعبره إلا خانات قليلة من منطقة.
variant-lesson-diagonal =
    .rule = يضم كل من القطرين الطويلين كل رقم مرة واحدة أيضًا.
    .idea = يستبعد القطر الأرقام كما يفعل الصف، وقد يبقى فيه مكان أخير لرقم. وهو يجعل الخانة ترى أبعد: إن كان لرقم مكانان في صف وأحدهما على قطر، فقد ترى خانة ذلك المكان عبر القطر والآخر عبر عمودها.
    .start = تقع الخانة المركزية على القطرين، ويشترك كل من صناديق الزوايا والصندوق المركزي مع قطر في ثلاث خانات. انظر هناك أولًا.
variant-lesson-windoku =
    .rule = تضم كل من النوافذ الأربع المظلّلة كل رقم مرة واحدة أيضًا.
    .idea = النافذة صندوق إضافي. الرقم الموجود فيها يُستبعد من بقيتها، والرقم الذي ينقصها قد لا يبقى له فيها إلا مكان واحد. وتتداخل كل نافذة مع أربعة صناديق، فتنقل ما تعرفه من صندوق إلى آخر.
    .start = افحص النوافذ كما تفحص الصناديق. وحين تحصي ما يصلح لخانة مظلّلة، تذكّر نافذتها.
variant-lesson-anti-knight =
    .rule = كل خانتين بينهما نقلة حصان الشطرنج رقماهما مختلفان: خانتان في اتجاه، وخانة إلى الجانب.
    .idea = يستبعد كل رقم ما يصل إلى ثماني خانات إضافية، معظمها في الصناديق المجاورة. وإن رأت خانة كل أماكن رقم في صندوق، بعضها عبر خط وبعضها بنقلة حصان، فلا يصلح لها ذلك الرقم.
    .start = حين يبقى لرقم مكانان أو ثلاثة في صندوق، انظر على بعد نقلة حصان من كل مكان. الأرقام القريبة من المركز تبلغ أكبر عدد من الخانات.
variant-lesson-thermo =
    .rule = تتصاعد الأرقام على ميزان الحرارة، من المستودع إلى الطرف. ولا يلزم أن تكون متتالية.
    .idea = لا بد أن تترك كل خانة مجالًا للأخريات. في ميزان من أربع خانات يكون المستودع 6 على الأكثر والطرف 4 على الأقل. وكلما فقدت خانة أصغر مرشّحاتها ارتفع ما بعدها، وإن فقدت أكبرها انخفض ما قبلها.
    .start = ابدأ بأطول الموازين. ثم اسأل أين يصلح 1 و9: لا يصلح 1 إلا في مستودع، ولا 9 إلا في طرف.
variant-lesson-kropki =
    .rule = الفرق بين رقمين تصلهما نقطة بيضاء هو 1. وعند النقطة السوداء يكون أحدهما ضعف الآخر.
    .idea = تصل النقطة السوداء 1 و2، أو 2 و4، أو 3 و6، أو 4 و8، فلا تلامس أبدًا 5 ولا 7 ولا 9. وعند أي من النقطتين، لا يبقى المرشّح إلا ما دام له شريك في الخانة الأخرى.
    .start = ابدأ بالنقاط المجاورة لرقم موضوع، وبسلاسل النقاط السوداء. وكلما فقدت خانة مرشّحًا، انظر عبر نقاطها من جديد.
variant-lesson-arrow =
    .rule = مجموع أرقام السهم هو الرقم الذي في دائرته. ويجوز أن تتكرر، ما لم يجمعها صف أو عمود أو صندوق.
    .idea = الدائرة 9 على الأكثر، فتضم الأسهم أرقامًا صغيرة والدوائر أرقامًا كبيرة. مجموع ثلاث خانات في صندوق واحد على الأقل { "\u2066" }1 + 2 + 3 = 6{ "\u2069" }. وبالعكس، فإن أكبر قيمة للدائرة، مطروحًا منها أصغر مجموع للخانات الأخرى، تحدّ كل خانة.
    .start = ابدأ بأطول الأسهم. ثم اسأل أين يصلح 8 و9 في كل صندوق، فقليل من الأسهم يتسع لهما.
variant-objection = بسبب { $clue }، لا يصلح { $digit } في هذه الخانة.
variant-objection-other-places = للرقم { $digit } أماكن أخرى في صف هذه الخانة وعمودها، وفي كل مجموعة أخرى تنتمي إليها.

## variant-new-game

kind-classic = سودوكو الكلاسيكي
kind-others = تنويعات أخرى
level-easy-variant-feels = مدخل لطيف إلى القاعدة
variant-not-offered = لا تتاح ألغاز «{ $kind }» على لوحة { $size } هذه. أحجامها: { $sizes }.
variant-level-not-offered = لا تتاح ألغاز «{ $kind }» بالمستوى «{ $level }» على لوحة { $size } هذه. مستوياتها: { $levels }.

## variant-play

variant-puzzle-name = { $rules }، { $level } { $size }
variant-mixed = تنويعة
between-details = { " · " }
variant-by = من تصميم { "\u2068" }{ $author }{ "\u2069" }
variant-rules = القواعد
variant-breaks = هذا يخالف { $clue }.
variant-sum = المجموع: { NUMBER($sum) }
variant-sum-so-far =
    المجموع: { NUMBER($sum) }، و{ $count ->
        [one] خانة فارغة
        [two] خانتان فارغتان
        [few] { $count } خانات فارغة
        [many] { $count } خانة فارغة
       *[other] { $count } خانة فارغة
    }
variant-cage = قفص المجموع { $sum }:
variant-no-combination = لم تبق تركيبة
variant-more-combinations = و{ NUMBER($count) } غيرها
between-combinations = { "، " }
spoken-region = المنطقة { $number }
spoken-breaks = يخالف { $clue }
read-region = قراءة هذه المنطقة
read-clues = قراءة قيود هذه الخانة
spoken-region-values = المنطقة { $number }: { $values }.
spoken-clue = { $clue }: { $cells }.
spoken-clue-cell = { $cell }، { $value }
between-clue-cells = { "؛ " }
spoken-no-clue = لا قيد على هذه الخانة.
law-classic = يضم كل صف وعمود وصندوق الأرقام من 1 إلى { $side }، مرة واحدة لكل رقم.
law-latin = يضم كل صف وعمود الأرقام من 1 إلى { $side }، مرة واحدة لكل رقم.
variant-known-rules = ما تتحقق منه اللعبة
variant-no-prose = لا يذكر الرابط قواعد اللغز.
rating-of-variant = لا يقيّم Sudoku Explainer التنويعات، فهذا تقدير اللعبة نفسها على ذلك المقياس.
rating-of-unfinished-variant = لم تكفِ تقنيات اللعبة لإكمال هذا اللغز، فهو بهذه الصعوبة على الأقل.
variant-is-drawing = هذا الرابط مجرد رسم، فلا تستطيع اللعبة معرفة معنى خطوطه وعلاماته.
variant-unread = لا تعرف اللعبة هذه القواعد: { "\u2068" }{ $names }{ "\u2069" }.
variant-in-prose = يبدو أن بعض قواعد هذا اللغز مذكورة في نصه فقط، واللعبة لا تستطيع قراءته.
variant-checks-by-answer = لا تلميحات، لكن «تحقّق» يقارن أرقامك بحل المصمّم.
variant-checks-nothing = لا تلميحات، ولا يمكن التحقّق من أرقامك.
notice-read-the-rules = لا تقدّم اللعبة تلميحات لهذا اللغز. تجد السبب في «القواعد».
notice-cannot-check = جاء هذا اللغز بلا حله، فلا تستطيع اللعبة التحقّق منه.
notice-full-but-not-solution = اللوحة ممتلئة، لكن هذا ليس حل المصمّم.
notice-full-but-unknown = اللوحة ممتلئة. لا تستطيع اللعبة معرفة هل هي صحيحة.
won-unchecked = يلتزم الحل بكل قاعدة استطاعت اللعبة قراءتها. تحقّق من البقية بنفسك.

## variant-setter

setter-of = تصميم: { $rules }
setter-sizes = يمكن تصميم تنويعة على لوحات من { $least }×{ $least } إلى { $most }×{ $most }.
setter-status = الحكم والإرشاد
setter-tools = الأدوات والقواعد
setter-tool-in-use = الأداة: { $tool }
setter-done = تم
setter-edit = تعديل القيود والمعطيات
setter-tool-digits = المعطيات
setter-tool-eraser = الممحاة
setter-tool-cage = قفص القاتل
setter-tool-white-dot = نقطة بيضاء
setter-tool-black-dot = نقطة سوداء
setter-tool-x = { "\u2066" }X (10){ "\u2069" }
setter-tool-v = { "\u2066" }V (5){ "\u2069" }
setter-tool-odd = فردي
setter-tool-even = زوجي
setter-tool-maximum = خانة عظمى
setter-tool-minimum = خانة صغرى
setter-whole-board = قواعد اللوحة كلها
setter-falling-diagonal = القطر الهابط (من أعلى اليسار)
setter-rising-diagonal = القطر الصاعد (من أسفل اليسار)
setter-all-black-dots = كل النقاط السوداء ظاهرة
setter-all-xv = كل X وV ظاهرة
setter-how-digits = اختر خانة، ثم رقمها.
setter-how-eraser = انقر معطى أو قيدًا لإزالته.
setter-how-cage = اسحب على خانات القفص أو انقرها، ثم اكتب مجموعه.
setter-how-thermo = اسحب أو انقر من المستودع إلى الطرف.
setter-how-arrow = اسحب أو انقر من الدائرة إلى الطرف.
setter-how-jigsaw = اسحب أو انقر خانات كل منطقة تباعًا. تحل المناطق محل الصناديق.
setter-how-pair = انقر خانتين متجاورتين أو اسحب بينهما. كرّر ذلك لإزالة العلامة.
setter-how-quadruple = انقر العلوية اليسرى من أربع خانات، ثم اكتب أرقامها.
setter-how-extra-region = اسحب على خانات المنطقة أو انقرها.
setter-how-line = اسحب على خانات الخط أو انقرها بالترتيب.
setter-how-between = اسحب أو انقر من دائرة إلى الأخرى، عبر خانة واحدة على الأقل.
setter-how-clone = اسحب على خانات المساحة المراد نسخها أو انقرها.
setter-how-single = انقر خانة لتعليمها، وانقرها ثانية لإزالة العلامة.
setter-how-sandwich = انقر خانة في طرف صف أو عمود، ثم اكتب المجموع.
setter-how-little-killer = انقر خانة الحافة التي يبدأ منها القطر، ثم اكتب المجموع.
setter-next-cage = اكتب مجموعه، من { $least } إلى { $most }، أو أضف خانات.
setter-next-after-cage = ابدأ القفص التالي، أو انقر هذا لتغيير شكله.
setter-next-outside = اكتب مجموع الخط إلى { $cell }: من { $least } إلى { $most }.
setter-next-turn = انقر ثانية لتدويره.
setter-next-clone = أضف خانات، أو اضغط «تم» لوضع النسخة.
setter-next-copy = انقر حيث تُنسخ خانة { $cell }.
setter-next-quadruple = اكتب للدائرة أربعة أرقام على الأكثر.
setter-next-region = الخانات: { $count } من { $side } على الأكثر. أضف غيرها، أو اضغط «تم».
setter-next-arrow = تابع، أو اضغط «تم». اكتب 2 لجعل أول خانتين كبسولة.
setter-next-whispers = تابع، أو اضغط «تم». اكتب عددًا لتغيير أقل فرق.
setter-next-dot = ابدأ النقطة التالية، أو اكتب عددًا لهذه.
setter-next-line = تابع، أو اضغط «تم»، أو ابدأ خطًا في مكان آخر.
setter-next-cell = تابع إلى خانة تلامس هذه.
setter-next-neighbour = انقر الآن خانة تشاركها ضلعًا.
setter-region-cells = خانات المنطقة { $number }: { $count } من { $side }. النقر يضيف خانة أو يزيلها.
setter-region-complete = اكتملت المنطقة { $number }. ابدأ أخرى، أو انقر إحدى خاناتها لإزالتها.
setter-refused = تتعذّر الإضافة: { $cause }.
setter-too-many-cells = الأرقام هنا كلها مختلفة، فلا يزيد عدد الخانات على { $most }.
setter-number-range = اكتب عددًا من { $least } إلى { $most }.
setter-quadruple-full = تضم الدائرة أربعة أرقام على الأكثر.
setter-pill = تقع خانات الكبسولة في صف أو عمود، ويحتاج السهم إلى خانة بعدها.
setter-no-room-for-copy = ستخرج النسخة عن اللوحة أو تتداخل مع الأصل. انقر خانة أخرى.
setter-in-other-cage = هذه الخانة موجودة في { $clue }.
setter-line-repeats = سبق أن مرّ الخط بهذه الخانة.
setter-not-at-edge = يقع هذا القيد خارج اللوحة، فابدأ من خانة على الحافة.
setter-region-full = اكتملت خانات هذه المنطقة ({ $most }). انقر إحداها لإزالتها.
setter-is-drawing = هذا اللغز مجرد صورة. لإضافة قيود اختر «المزيد»، ثم «القواعد المعروفة فقط».
setter-clue-at = { $clue } في { $cell }
setter-the-regions = المناطق غير المنتظمة
setter-drawn =
    { $clue }{ $count ->
        [one] .
        [two] ، خانتان.
        [few] ، { $count } خانات.
        [many] ، { $count } خانة.
       *[other] ، { $count } خانة.
    }
setter-removed = تمت إزالة { $clue }.
setter-given = المعطى { $digit } في { $cell }.
setter-given-removed = لا معطى في { $cell }.
setter-freed = خانة { $cell } ليست في أي منطقة.
setter-nothing-to-erase = لا شيء يُمسح هنا.
setter-undone = تم التراجع.
setter-redone = تمت الإعادة.
setter-nothing-to-undo = لا شيء للتراجع عنه.
setter-nothing-to-redo = لا شيء لإعادته.
setter-any-digit = أي رقم
setter-in-hand = تُرسم الآن
setter-in-no-region = ليست في أي منطقة
setter-working = العمل جارٍ
setter-typing = اكتب المنزلة التالية
setter-narrowing = ما زال فحص المرشّحات جاريًا.
setter-candidates-unsure = نفد الوقت: قد يكون بعض المرشّحات المعروضة مستحيلًا.
setter-prose-unread = العبرة بالقيود وحدها، لا بالنص.
setter-regions-complete = المناطق المكتملة: { $count } من { $side }.
setter-impossible = لا شيء يناسب { $clue }.
setter-one-too-many = يوجد حل من دون { $clue }.
verdict-not-understood = قواعد غير معروفة
verdict-breach = تخالف المعطيات { $clue }، في { $cell }.
verdict-rules-unmet = لا سبيل إلى ملء اللوحة مع الالتزام بكل القواعد.
verdict-variant-advice = يفتحه زر «تعديل» في أداة التصميم، فتبحث عن القيد الذي يعيق الحل.
verdict-play-anyway = يمكنك لعبه مع ذلك.
setter-details = العنوان والقواعد
setter-title = العنوان
setter-author = المصمّم
setter-prose = القواعد
setter-write-laws = كتابة القواعد من القيود
setter-prose-remark = يقرأ اللاعبون هذا النص، لكن الحكم يعتمد على القيود وحدها.
setter-to-link = الحصول على الرابط
setter-untitled = بلا عنوان
setter-by-author = { "\u2068" }{ $title }{ "\u2069" }، من تصميم { "\u2068" }{ $author }{ "\u2069" }
setter-copy-f-puzzles = نسخ رابط f-puzzles
setter-no-f-puzzles = رابط f-puzzles لا يستوعب هذا اللغز.
setter-clues = قائمة القيود
setter-listed = { $clue }
setter-no-clues = لا قيود بعد.
setter-drafts = مسوداتي
setter-no-drafts = يُحفظ اللغز هنا منذ أول قيد أو معطى فيه.
setter-draft-detail =
    { $size }، { $clues ->
        [0] لا قيود
        [one] قيد واحد
        [two] قيدان
        [few] { $clues } قيود
        [many] { $clues } قيدًا
       *[other] { $clues } قيد
    }، { givens }
setter-open-game = تعديل لغز لعبتي
setter-candidates = إظهار المرشّحات الحقيقية
setter-candidates-remark = الأرقام التي تأخذها الخانة في حل ما. والخانة التي تقبل أي رقم تبقى فارغة.
setter-forget = القواعد المعروفة فقط
setter-forget-detail = يحذف القواعد غير المفهومة، والحل الذي جاء مع اللغز.
setter-undecorate = إزالة الزخارف
setter-undecorate-detail = الرسوم التي جاءت مع اللغز ولا تمثّل قيدًا.
setter-start-another = بدء لغز آخر مع إبقاء هذه المسودة
setter-keys = بلوحة المفاتيح: Enter أو المسافة لنقر خانة، وShift مع الأسهم للسحب، وEscape بمعنى «تم»، وE لفتح الأدوات.
watch-classic-only = لا يُشاهَد إلا حل اللغز الكلاسيكي، وهذه تنويعة.

## worksheet

worksheet = ورقة عمل
worksheet-rules = القواعد
worksheet-sizes = الأحجام
worksheet-easiest = أول مستوى
worksheet-hardest = آخر مستوى
worksheet-count = عدد الألغاز
worksheet-order = تزداد الألغاز حجمًا وصعوبة. وتقف اللوحة الصغيرة عند أصعب مستوياتها.
worksheet-no-size = اختر حجمًا واحدًا على الأقل.
worksheet-bad-count = اختر لهذه الأحجام عدد ألغاز من 1 إلى { $count }.
worksheet-make = إنشاء الألغاز
worksheet-making = جارٍ إنشاء الألغاز…
worksheet-last = ورقتك الأخيرة
worksheet-pages = ورقة عملك
worksheet-title = العنوان
worksheet-per-page = الألغاز في الصفحة
worksheet-name-lines = سطران للاسم والتاريخ
worksheet-codes = رموز QR للتلميحات
worksheet-preview = الصفحة الأولى
worksheet-summary = { part-puzzles }.
worksheet-link-remark = يحفظ الرابط هذه الألغاز والخيارات، ويعيد إنشاء الورقة نفسها.
worksheet-name = الاسم
worksheet-date = التاريخ
worksheet-link-damaged = رابط ورقة العمل ناقص أو تالف. انسخ الرابط كاملًا وحاول مجددًا.
worksheet-link-later = رابط ورقة العمل من إصدار أحدث من اللعبة.
export-plain = نص
export-svg = SVG
export-png = PNG
export-picture = الصورة
