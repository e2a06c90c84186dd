### Simplified Chinese. Model-translated from the English in sudoku-core/locales/en, whose comments
### explain the messages.

## Glossary

# row, column, box: 行, 列, 宫
# house, region: 单元, 区域
# cell, board: 格 or 格子, 盘面
# puzzle, game: 题目 or 题, 游戏
# digit: 数字
# given: 已知数
# note: 笔记
# candidate: 候选数
# solution: 解, or 答案 for the filled grid
# hint: 提示
# help that rules out a record: 辅助 (the Help sheet is 帮助)
# see: 看到
# two-candidate cell: 双值格
# rule out, cross out: 排除, 删去
# clash: 冲突
# pattern: 结构
# strong link, weak link: 强链, 弱链
# full house, hidden single, naked single: 唯一数, 排除法, 唯余法
# pointing, claiming: 宫区块, 行列区块
# naked, hidden: 显性, 隐性
# pair, triple, quad: 数对, 三数组, 四数组
# Swordfish, Jellyfish, fin: 剑鱼, 水母, 鳍
# unique rectangle: 唯一矩形
# almost locked set: 待定数组
# forcing chain, forcing net: 强制链, 强制网
# circles, squares, diamonds: 圆形, 方形, 菱形
# variant, clue: 变型, 线索
# cage: 虚线框
# bulb: 球泡
# rule of 45, law of leftovers: 45法则, 割补法
# set a puzzle: 出题
# Solver, Review, worksheet: 求解器, 复盘, 练习卷
# The player is addressed as 你. No space stands between Chinese and digits or Latin letters.
# Lists have two forms: "num" for the numbers after 第 (第2、5列), and "all" for an or-list under a negation.

## companion

fact-givens = 已知数
fact-best = 最佳用时
won-heading = 完成！
won-first = 这是你在该难度的首个成绩，下次来超越它。
won-new-best = 新纪录！原纪录是{ $time }。
won-best = 你的最佳用时是{ $time }。
won-faster = 比平时快{ $gap }。
won-slower = 比平时慢{ $gap }。
won-as-usual = 和平时一样快。
won-helped = 用了辅助，不计纪录。
won-before = 这道题你以前解过，不计纪录。
won-hardest = 最难技巧
continue = 继续
todays-puzzles = 今日题目
todays-puzzle = 今日{ $level }题
daily-summary =
    { $streak ->
        [0] 今日完成{ $solved }/{ $count }
       *[other] 今日完成{ $solved }/{ $count } · 连续{ $streak }天
    }
weekday-letter = { DATETIME($date, weekday: "narrow") }
welcome-no-streak = 完成一道今日题目，开始连续打卡。
welcome-streak-to-keep = 你已连续打卡{ $count }天。今天完成一题即可保持。
welcome-streak-kept = 你已连续打卡{ $count }天。明天再来吧。
welcome-another = 再来一题

## course

course-tally = 已完成{ $done }课，共{ $count }课
course-next = 下一课：{ $lesson }
course-done = 已完成。
course-lesson-done = 你已学完这一课。
course-finished = { $name }：已学完
course-comes-next = 用它解一道完整的题，或继续下一课：{ $lesson }。
course-all-done = 这是最后一课。你已学完全部课程。
course-puzzle = 用此技巧实战
    .detail = 开始一局完整的游戏。当前这局会保留在“我的游戏”中。
course-puzzle-needs = 本题需要：{ $technique }
chapter-first = 起步
    .about = 解入门题和简单题，这些就够了。行、列、宫统称单元。
chapter-notes = 运用笔记
    .about = 一格还可能填的数字叫作它的候选数。从这里起，你要学着删去候选数。
chapter-one-digit = 单数字结构
    .about = 在整个盘面上追踪一个数字。同在一个单元的两格能互相看到。
chapter-wings = Wing结构
    .about = 候选数很少的几个格子，无论怎样填都导向同一个结论。
chapter-unique = 唯一解
    .about = 合格的题目只有一个解，这一点也能用来推理。
chapter-larger = 更大、更宽松的结构
    .about = 还是熟悉的思路，只是多了第四个成员，或有一点瑕疵。
chapter-chains = 链
    .about = 此处为假，则彼处为真，一环扣一环。
chapter-sets = 待定数组
    .about = 数字比格子多一个的一组格子。
chapter-nets = 最后的手段
    .about = 用于极难题：先作假设，一直推到出现矛盾。
chapter-variants = 变型
    .about = 多一条规则的题目。学会用笔记就可以开始。
    .killer = 标有和值的虚线框，以及45法则。
    .jigsaw = 不规则的区域，以及割补法。
    .diagonal = 两条对角线也是单元。
    .windoku = 多了四个宫。
    .anti-knight = 数字还能排除相隔马步的格子。
    .thermo = 数字沿线递增。
    .kropki = 相邻两格之间的圆点。
    .arrow = 线上的数字之和等于圈中的数。
suggestion-heading = 为你推荐：{ $technique }
suggestion-hints = 最近几局里，该用这个技巧时你看了{ $count }次提示。
suggestion-pauses = 最近几局里，该用这个技巧时你有{ $count }次长时间停顿。
suggestion-both = 最近几局里，该用这个技巧时你看了{ $hints }次提示，还有{ $pauses }次长时间停顿。
suggestion-learn = 去学习
example-start = 看例题
example-heading = { $name }：例题 { $number }/{ $count }
example-try = 这个盘面上就有一例。先找找看，再按“下一步”。
example-next = 下一例
example-to-drills = 你来试试
drills = 练习
drill-heading = { $name }：练习 { $number }/{ $count }
drill-place = 选中那一格，再按该填的数字。
drill-cross-out = 删去一个由此排除的候选数：选中它所在的格，再按该数字。
drill-lesson = 课程
drill-right = 答对了。
drill-right-by-some-net = 答对了。这个候选数为假，层层嵌套的强制网终究能排除它。
drill-next = 下一题
drill-another = 再试一题
drill-finish = 完成
drill-all-right = { part-count }个全都找到了。
objection-filled = 这一格已有数字，请选一个空格。
objection-in-row = 这一行已经有{ $digit }了。
objection-in-column = 这一列已经有{ $digit }了。
objection-in-box = 这一宫已经有{ $digit }了。
objection-no-candidate = 这一格的{ $digit }已经删去了。
objection-notes-off = 这个技巧不填数字。请打开“笔记”，删去一个候选数。
objection-is-answer = 这个{ $digit }不能删：它正是这一格的答案。
objection-wrong-digit = { $digit }不该填在这里。
objection-other-technique = 没错，但这用的是另一个技巧：{ $technique }。
objection-unproved = 没错，但这个技巧推不出这一点。
objection-no-full-house = 这一格所在的行、列、宫都还有别的空格。
objection-other-places = { $digit }在这一行、这一列、这一宫都还有别的位置。
objection-other-digits = 这一格还有多个候选数：{ $digits }。
objection-in-pattern = 它是结构的一部分，请看看这个结构能排除什么。
tutorial-invitation = 初次玩数独？
tutorial-skip = 跳过
    .label = 跳过入门介绍
tutorial-skipped = 规则在菜单的“学习”里。
tutorial-all-lessons = 全部课程
tutorial-heading = { $name }：第{ $number }步，共{ $count }步
tutorial-row = 行
    .text = 每行都有1、2、3、4各一个。选中最上面一行的空格，再按下缺少的数字。
tutorial-column = 列
    .text = 对了。每列中的数字也各出现一次。请补上最左一列的空格。
tutorial-box = 宫
    .text = 对了。粗线围成的每个宫也一样。请补上左上宫的空格。
tutorial-note-text = 右下角的格子可能是1或3。打开“笔记”，按下这两个数字，把它们记下来。
tutorial-finish = 轮到你了
    .text = 笔记只是备忘。关闭“笔记”，填完剩下的格子。完全不需要猜。
tutorial-select-empty = 先选中带底色部分的空格，再按该填的数字。
tutorial-select-shaded = 先选中右下角的格子，再按1和3。
tutorial-nothing-to-erase = 这是擦除键，可这里没有填错。请按一个数字。
tutorial-turn-notes-on = 这样就成了填答案。请先打开“笔记”，再按1和3。
tutorial-turn-notes-off = “笔记”还开着。关闭后才能填答案。
tutorial-too-large = 这个小盘面只用数字1到4。
tutorial-dead-end = 这样{ $cell }就无数可填了。先试试那一格。
tutorial-done = 这就是数独
    .text = 标准盘面的玩法相同，只是用数字1到9。卡住时，“提示”会讲解下一步，菜单的“学习”里还有整套课程。
tutorial-play = 开始做题

## game

language-name = 简体中文
language-direction = ltr
level-beginner = 入门
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家
level-extreme = 极难
cell = 第{ $row }行第{ $column }列
cell-notation = r{ $row }c{ $column }
between-sentences = { "" }
between-items = 、
sudoku = 数独
sentence = { $text }。
size = { $side }×{ $side }
puzzle-name = { $level } { $size }
solved-in = 用时{ $time }完成
back = 返回
cancel = 取消
close = 关闭
copy = 复制
next = 下一步
pause = 暂停
play = 开始
try-again = 重试
board = 数独盘面
time = 用时
paused = 已暂停
resume = 继续
new-game = 新游戏
menu = 菜单
back-to-game = 返回游戏
undo = 撤销
redo = 重做
auto-notes = 自动笔记
check = 检查
hint = 提示
erase = 擦除
zoom-in = 放大
zoom-out = 缩小
notes = 笔记
blank = 留空
modes = 输入模式
mode-digit = 数字
mode-corner = 角标
mode-centre = 居中
mode-colour = 颜色
pad = 数字键盘
pad-left = 个待填
working = 请稍候…
loading-full-edition = 正在加载更多内容…
game-daily = 每日题目
game-daily-of = 每日题目，{ $date }
game-practice = 练习
game-latin-square = 拉丁方：没有宫
not-being-saved = 进度未保存
play-again = 再玩一局
notice-restarted = 已重新开始。之前的尝试保留在“我的游戏”中。
notice-on-given = 这是已知数，请选一个空格。
notice-full-but-wrong = 盘面已填满，但有数字冲突。
notice-checked =
    { $count ->
        [0] 目前没有填错的数字。
       *[other] 有{ $count }个数字填错，已用线划去。
    }
notice-already-crossed-out = 你的笔记已排除了它。之后的提示会以此为准。
notice-several-solutions = 本题有多个解，符合规则的都算对。
notice-no-solution = 本题无解。
notice-givens-clash = 本题无解：标出的已知数有冲突。
notice-undecided = 未能在限时内找到解，因此只能显示冲突。
notice-set-aside = 有一局存档已被搁置：{ $cause }。
damage-incomplete = 内容不完整或已损坏
damage-later-version = 它来自较新的版本
spoken-place = { $cell }
spoken-empty = 空
spoken-notes = 笔记{ $digits }
spoken-centre-notes = 居中笔记{ $digits }
between-notes = { " " }
spoken-given = 已知数
spoken-clash = 冲突
spoken-wrong = 错误
colour-red = 红色
colour-orange = 橙色
colour-yellow = 黄色
colour-green = 绿色
colour-teal = 青色
colour-blue = 蓝色
colour-purple = 紫色
colour-pink = 粉色
colour-grey = 灰色
read-row = 朗读本行
read-column = 朗读本列
read-box = 朗读本宫
spoken-row = 第{ $number }行：{ $values }。
spoken-column = 第{ $number }列：{ $values }。
spoken-box = 第{ $number }宫：{ $values }。
spoken-notes-on = 笔记已打开。
spoken-notes-off = 笔记已关闭。
spoken-auto-notes-on = 自动笔记已打开。
spoken-auto-notes-off = 自动笔记已关闭。
failure-heading = 操作未成功
failure-cancelled = 已取消。
failure-worker-stopped = 游戏的一部分未能加载或已停止运行。请检查网络后重试。
failure-other-build = 打开本页后游戏已更新。请刷新页面以继续，进度会保留。
bad-link = 无法打开此链接：{ $cause }。
not-a-level = “{ $text }”不是有效的难度。请使用beginner、easy、medium、hard、expert或extreme。
not-a-size = “{ $text }”不是有效的尺寸。请使用4到64的整数。
not-a-variant = “{ $text }”不是有效的变型。请使用killer、jigsaw、diagonal、windoku、anti-knight、thermo、kropki、arrow或classic。
not-a-date = “{ $text }”不是有效的日期。请按年、月、日书写，如2027-01-31。
not-a-feature = “{ $text }”不是可以去掉的功能。请使用hints、check、auto-notes、solver、tools、learn、new-game、share、print或menu。
not-offered = 本站不提供此功能。
not-a-theme = “{ $text }”不是有效的主题。请使用auto、light或dark。
service-copied = 已复制。
service-no-clipboard = 本页无权使用剪贴板。请选中文本后复制。
service-no-print-layout = 无法加载打印版式。请检查网络。
service-print-ignored = 如果没有弹出窗口，可能是此框架不允许打印。请改为打开“分享”中的链接。
service-not-loaded = 加载失败。请检查网络后刷新。
page-description = 数独，边看提示边学技巧。无需账号，没有跟踪。
page-waiting = 数独尚未加载。它需要JavaScript；如已启用，请检查网络后刷新。
element-not-loaded = 无法加载数独。请检查网络，然后重试或刷新页面。
element-needs-wasm = 数独需要WebAssembly，但此浏览器不支持、已将其关闭，或无权在本站使用。
element-crashed = 数独因故障停止运行。刷新页面即可从最后保存的一步继续。
element-removed = 游戏已从页面移除。
element-not-on-page = 游戏不在页面上。
update-ready = 新版本已就绪。进度会保留。
update-now = 更新
update-later = 稍后
update-under-way = 正在更新…
date-month = { DATETIME($date, month: "long", year: "numeric") }
date-long = { DATETIME($date, weekday: "long", day: "numeric", month: "long", year: "numeric") }
date-short = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
date-unknown = 日期不详
weekday-monday = 一
weekday-tuesday = 二
weekday-wednesday = 三
weekday-thursday = 四
weekday-friday = 五
weekday-saturday = 六
weekday-sunday = 日
ago-just-now = 刚刚
ago-minutes = { $count }分钟前
ago-hours = { $count }小时前
ago-days = { $count }天前

## hints

technique-full-house = 唯一数
technique-hidden-single = 排除法
technique-naked-single = 唯余法
technique-pointing = 宫区块
technique-claiming = 行列区块
technique-naked-pair = 显性数对
technique-hidden-pair = 隐性数对
technique-x-wing = X-Wing
technique-naked-triple = 显性三数组
technique-swordfish = 剑鱼
technique-hidden-triple = 隐性三数组
technique-skyscraper = 摩天楼
technique-two-string-kite = 双线风筝
technique-turbot-fish = 多宝鱼
technique-bug-plus-one = BUG+1
technique-xy-wing = XY-Wing
technique-empty-rectangle = 空矩形
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-unique-rectangle = 唯一矩形
technique-hidden-rectangle = 隐性唯一矩形
technique-avoidable-rectangle = 可避免矩形
technique-naked-quad = 显性四数组
technique-jellyfish = 水母
technique-hidden-quad = 隐性四数组
technique-remote-pair = 远程数对
technique-finned-x-wing = 带鳍X-Wing
technique-simple-coloring = 简单染色
technique-finned-swordfish = 带鳍剑鱼
technique-finned-jellyfish = 带鳍水母
technique-x-chain = X链
technique-xy-chain = XY链
technique-sue-de-coq = Sue de Coq
technique-aic = 交替推理链
technique-als-xz = ALS-XZ
technique-grouped-aic = 区块交替链
technique-als-xy-wing = ALS-XY-Wing
technique-forcing-chain = 强制链
technique-forcing-net = 强制网
technique-nested-net = 嵌套强制网
step-and =
    { $form ->
        [num] { $others }、{ $last }
       *[plain] { $others }和{ $last }
    }
    .separator = 、
step-or =
    { $form ->
        [num] { $others }或第{ $last }
        [all] { $others }和{ $last }
       *[plain] { $others }或{ $last }
    }
    .separator = 、
step-between-cells = 、
part-count =
    { $count ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
       *[other] { $count }
    }
step-rows = 第{ FORM($numbers, "num") }行
step-columns = 第{ FORM($numbers, "num") }列
step-box = 第{ $number }宫
step-box-top-left = 左上宫
step-box-top-middle = 中上宫
step-box-top-right = 右上宫
step-box-middle-left = 左中宫
step-box-centre = 中央宫
step-box-middle-right = 右中宫
step-box-bottom-left = 左下宫
step-box-bottom-middle = 中下宫
step-box-bottom-right = 右下宫
step-region = 第{ $number }区域
step-cells-in-row = 第{ $row }行第{ FORM($columns, "num") }列
step-cells-in-column = 第{ $column }列第{ FORM($rows, "num") }行
step-place-in-row = 第{ $row }行第{ FORM($columns, "num") }列
step-place-in-column = 第{ $column }列第{ FORM($rows, "num") }行
step-marked-cells = 标出的{ part-count }格
step-marked-place = 标出的{ part-count }格之一
step-corners = 第{ $top }、{ $bottom }行与第{ $left }、{ $right }列
step-result =
    { $count ->
        [1] { $cells }不能是{ $digits }
       *[other] { $cells }都不能是{ $digits }
    }
step-between-results = ；
step-result-crossed-digit = 划掉的{ part-count }个{ $digit }都可以删去
step-result-crossed-candidates = 划掉的{ part-count }个候选数都可以删去
step-look-at-houses = 看看{ $houses }。
step-look-at-empty-cells = 看看{ $houses }的空格能填什么。
step-look-at-cells = 看看{ $cells }能填什么。
step-look-at-digit = 看看{ $digit }能填在哪些位置。
step-look-at-digit-in-houses = 看看{ $digit }在{ $houses }能填在哪里。
step-look-by-trial = 这里没有可用的结构。试一试{ $cell }的候选数。
step-full-house = { $house }只剩一个空格，也只缺{ $digit }。{ CONCLUSION() }所以{ $cell }是{ $digit }。
step-hidden-single = { $house }还缺{ $digit }。
step-hidden-single-blocked =
    { $drawn ->
        [true] 圈出的{ $digit }排除了{ $houses }。
       *[false] 已有的{ $digit }排除了{ $houses }。
    }
step-hidden-single-blocked-widely =
    { $drawn ->
        [true] 圈出的{ $digit }排除了其他空格。
       *[false] 已有的{ $digit }排除了其他空格。
    }
step-hidden-single-struck = 前面的步骤已排除{ $cells }的{ $digit }。
step-hidden-single-left = { CONCLUSION() }只剩下{ $cell }。
step-naked-single = 想想{ $cell }能填什么。
step-naked-single-struck = 前面的步骤已排除{ $digits }。
step-naked-single-seen =
    { $drawn ->
        [true] 圈出的数字已出现在{ part-houses-of-cell }中。
       *[false]
            { $struck ->
                [true] 其余数字除一个以外，都已出现在{ part-houses-of-cell }中。
               *[false] 除一个以外，所有数字都已出现在{ part-houses-of-cell }中。
            }
    }
step-naked-single-seen-or-struck = 除一个以外，所有数字要么已出现在{ part-houses-of-cell }中，要么先前已被排除。
part-houses-of-cell =
    { $has-boxes ->
       *[true] 它所在的行、列或宫
        [false] 它所在的行或列
    }
step-naked-single-left = { CONCLUSION() }只剩下{ $digit }。
step-intersection =
    { $house }还缺{ $digit }，而能填它的位置都在{ $cover }。无论{ $digit }填在其中哪一格，{ $kind ->
        [row] 该行
        [column] 该列
        [region] { $cover }
       *[box] 该宫
    }的其余格都不能再填它。{ CONCLUSION() }所以{ $result }。
step-naked-subset = { $cells }只能填{ $digits }。这{ part-count }格会用掉这些数字，{ FORM($houses, "all") }中的其他格就不能再填它们。{ CONCLUSION() }所以{ $result }。
step-hidden-subset = 在{ $house }，数字{ $digits }只能填在{ $cells }。它们占满这{ part-count }格，容不下别的数字。{ CONCLUSION() }所以{ $result }。
step-fish =
    { $bases }各缺一个{ $digit }，且都只能填在{ $covers }。{ $kind ->
        [row] 这几行的{ $digit }因此都有了着落，不会再出现在其他列
       *[column] 这几列的{ $digit }因此都有了着落，不会再出现在其他行
    }。{ CONCLUSION() }所以{ $result }。
step-finned-fish =
    在{ $bases }，{ $digit }只能填在{ $covers }，或填在{ $fin }（鳍）。要么鳍占去它所在宫的{ $digit }，要么{ $kind ->
        [row] 上述各行的{ $digit }都落在上述各列
       *[column] 上述各列的{ $digit }都落在上述各行
    }。{ CONCLUSION() }两种情况都说明，{ $result }。
step-coloring-drawn =
    { $shapes ->
       *[both] { part-coloring-links }所以要么圆形格全是{ $digit }，要么方形格全是。
        [circles] { part-coloring-links }所以要么圆形格全是{ $digit }，要么划掉的格全是。
        [squares] { part-coloring-links }所以要么方形格全是{ $digit }，要么划掉的格全是。
    }
part-coloring-links = 每条连线的两端，是{ $digit }在{ part-any-house }中仅有的两个位置。
part-any-house =
    { $is-variant ->
        [true] 某行、某列或某区域
       *[false] 某行、某列或某宫
    }
step-coloring = 如果{ $digit }在{ part-any-house }中只有两个位置，其中就恰有一个是{ $digit }。顺着这些成对的位置推下去，{ $digit }要么填在{ $first }，要么填在{ $second }。
step-coloring-trap = { CONCLUSION() }两种情况都说明，{ $result }。
step-coloring-wrap = 后一种情况会使{ $digit }在{ $house }重复。{ CONCLUSION() }所以{ $result }。
step-xy-wing = { $pivot }是{ $x }或{ $y }。若是{ $x }，{ $first }就只剩{ $z }；若是{ $y }，{ $second }就只剩{ $z }。{ CONCLUSION() }两种情况都说明，{ $result }。
step-xyz-wing = { $pivot }是{ $digits }。若是{ $x }，{ $first }就是{ $z }；若是{ $y }，{ $second }就是{ $z }。{ CONCLUSION() }所以这三格中必有一格是{ $z }，因而{ $result }。
step-w-wing = { $first }和{ $second }都只能是{ $x }或{ $z }。若两格都是{ $x }，{ $house }就无处可填{ $x }。{ CONCLUSION() }所以至少有一格是{ $z }，因而{ $result }。
step-two-links = { $digit }在{ $first-house }和{ $last-house }各只有两个位置。其中同在{ $middle-house }的两个不能都是{ $digit }，所以{ $first }或{ $last }必有一处是{ $digit }。{ CONCLUSION() }两种情况都说明，{ $result }。
step-empty-rectangle = { $digit }在{ $first-house }只有两个位置：{ $first }和{ $second }。若后者是{ $digit }，{ $last-house }的{ $digit }就只能填在{ $last }。{ CONCLUSION() }两种情况都说明，{ $result }。
step-remote-pair = 相连的{ part-count }格都只能是{ $digits }，两个数字交替出现。因此两端的{ $first }和{ $last }各占一个。{ CONCLUSION() }所以{ $result }。
step-chain =
    { $count ->
        [1] 若{ $cells }不是{ $digit }，沿链可推出{ $last }是{ $last-digit }。
       *[other] 若{ $cells }都不是{ $digit }，沿链可推出{ $last }是{ $last-digit }。
    }
step-chain-suppose =
    { $count ->
        [1] 假设{ $cells }不是{ $digit }。
       *[other] 假设{ $cells }都不是{ $digit }。
    }
step-link-strong-in-house = 那么{ $place }是{ $digit }，因为{ $house }没有别处可填{ $digit }。
step-link-strong-in-cell = 那么{ $cell }是{ $digit }，因为这一格只剩这个数字可填。
step-link-weak-in-house =
    那么{ $cells }{ $count ->
        [1] 不是
       *[other] 都不是
    }{ $digit }，因为{ $kind ->
        [row] 这一行
        [column] 这一列
        [region] { $house }
       *[box] 这一宫
    }已经有{ $digit }了。
step-link-weak-in-cell = 那么{ $cell }不是{ $digit }，因为这一格已经是{ $other-digit }了。
step-ending-loop = 链首尾相接成环，因此每一段都恰有一端为真。与某一段的两端都冲突的候选数为假。{ CONCLUSION() }所以{ $result }。
step-ending-contradiction = 这就矛盾了，可见{ $place }必定是{ $digit }。{ CONCLUSION() }所以{ $result }。
step-ending-remote-pair = 可见链的一端是{ $digit }，同理，另一端是{ $other-digit }。{ CONCLUSION() }所以{ $result }。
step-ending-either = 可见，或者{ $first }是{ $first-digit }，或者{ $last }是{ $last-digit }。{ CONCLUSION() }两种情况都说明，{ $result }。
step-ending-same-digit = 可见链至少有一端是{ $digit }，与两端都冲突的其他{ $digit }均为假。{ CONCLUSION() }所以{ $result }。
step-ending-different-digits = 可见，或者链头是{ $first-digit }，或者链尾是{ $last-digit }，与两者都冲突的候选数均为假。{ CONCLUSION() }所以{ $result }。
step-rectangle = 若四个角只有{ $pair }，这两个数字就能互换，形成两个解。
step-rectangle-in-full = 若{ $corners }相交的四个角只有{ $pair }，这两个数字就能互换，题目会有两个解。但本题只有一个解，所以必有一角是别的数字。
step-avoidable-rectangle = { $corners }相交的四个角都不是已知数。若四个角只有{ $pair }，这两个数字就能互换，形成两个解。
step-way-out-one-corner = { CONCLUSION() }只有一个角能填别的数字，所以{ $result }。
step-way-out-last-corner = { CONCLUSION() }已有三个角填了这两个数字，所以{ $result }。
step-way-out-one-digit = 四个角除此之外只有候选数{ $digit }，因此{ $place }必定是{ $digit }。{ CONCLUSION() }所以{ $result }。
step-way-out-subset =
    { $drawn ->
        [true] 因此必有一角是{ $extras }。这个角与菱形格一起用掉{ $houses }的{ $digits }。{ CONCLUSION() }所以{ $result }。
       *[false] 因此，位于{ $houses }的两个角中必有一个是{ $extras }。这个角与{ $cells }一起用掉{ $houses }的{ $digits }。{ CONCLUSION() }所以{ $result }。
    }
step-way-out-confined = 在{ $houses }，{ $confined }只能填在角上。{ CONCLUSION() }所以{ $place }若是{ $digit }，四个角就只剩{ $pair }，此处的{ $digit }必须删去。
step-bug-plus-one =
    除{ $cell }外，每个空格都只有两个候选数。若去掉该格的{ $digit }，每个候选数在所在的{ $has-boxes ->
       *[true] 行、列、宫
        [false] 行、列
    }中都恰好出现两次，解就会成对出现。{ CONCLUSION() }本题只有一个解，所以该格是{ $digit }。
part-shape =
    { $shape ->
       *[circles] 圆形组
        [diamonds] 菱形组
        [squares] 方形组
    }
step-set = { $cells }的候选数只有{ $digits }（{ part-shape }）。
step-set-named = { $cells }的候选数只有{ $digits }，称为{ part-shape }。
step-set-almost-locked =
    { $count ->
        [1] 这一格若失去一个数字，就只能填另一个。
       *[other]
            { part-count }格共有{ $digit-count ->
                [3] 三
                [4] 四
                [5] 五
                [6] 六
                [7] 七
                [8] 八
                [9] 九
               *[other] { $digit-count }
            }个数字，所以这一组恰有一个数字用不上。
    }
step-als = 每种形状标出一组格子，每组都恰有一个数字用不上。
step-als-xz = 圆形组和方形组的{ $x }都只能填在{ $house }，因此必有一组不含{ $x }，从而必含{ $digits }。{ CONCLUSION() }无论是哪一组，都可知{ $result }。
step-als-loop = 两组中只有一组能含{ $x }，也只有一组能含{ $y }。因此每组各缺其中一个，其余数字全都用上。{ CONCLUSION() }所以{ $result }。
step-als-xy-wing = 菱形组含有{ $x }或{ $y }。于是圆形组失去{ $x }，或方形组失去{ $y }，而失去数字的那一组必定含有{ $digits }。{ CONCLUSION() }两种情况都说明，{ $result }。
step-sue-de-coq-sets = 圆形组与菱形组同在{ $line }。方形组与菱形组同在{ $box }。圆形组与方形组没有相同的数字。
step-sue-de-coq =
    { $drawn ->
        [true] 标出的
       *[false] 这
    }{ part-count }格共有{ part-count }个数字，且都不能重复，因此这些格会用掉{ $line }的{ $line-digits }，以及{ $box }的{ $box-digits }。{ CONCLUSION() }所以{ $result }。
step-net-suppose = 假设{ $cell }是{ $digit }。
step-net-empties-cell =
    { $nested ->
        [true] 途中再作几次假设，一个数字推出下一个，直到{ $cell }无数可填。
       *[false] 一个数字推出下一个，直到{ $cell }无数可填。
    }
step-net-empties-house =
    { $nested ->
        [true] 途中再作几次假设，一个数字推出下一个，直到{ $house }无处可填{ $digit }。
       *[false] 一个数字推出下一个，直到{ $house }无处可填{ $digit }。
    }
step-net-impossible = { CONCLUSION() }这不可能，所以{ $result }。
step-net-suppose-also = 为了继续推下去，再假设{ $cell }是{ $digit }。
step-net-forced-in-cell = 那么{ $cell }是{ $digit }：这一格只剩这个数字。
step-net-forced-in-house = 那么{ $cell }是{ $digit }：{ $house }已没有别处可填{ $digit }。
step-net-cell-emptied = 此时{ $cell }无数可填。
step-net-house-emptied = 此时{ $house }无处可填{ $digit }。
step-net-refuted = { CONCLUSION() }所以{ $result }。
step-net-refuted-for-now = { CONCLUSION() }所以在当前假设下，{ $result }。

## import

import-at-line = 文本第{ $line }行：{ $cause }
import-at-cell = { $cell }：{ $cause }
import-empty = 未找到题目：输入为空
import-nothing-found = 未找到题目：应为网格、单行数字串或链接
import-picture = 这是图片，不是纯文本题目
import-pdf = 这是PDF文档，不是纯文本题目
import-zip = 这是zip压缩包或办公文档，不是纯文本题目
import-gzip = 这是gzip压缩包，不是纯文本题目
import-rich-text = 这是富文本文档，不是纯文本题目
import-binary = 这是二进制数据，不是纯文本题目
import-too-large = 输入超过了{ $megabytes } MB的上限
import-line-over-limit = 该行超过了{ $megabytes } MB的上限
import-too-deep = 括号嵌套超过{ $depth }层
import-too-much-text = 前{ $megabytes } MB文本中未找到题目
import-too-many-lines = 前20000行中未找到题目
import-too-many-faults = 遇到1000处错误仍未找到题目，已停止
import-binary-line = 该行是二进制数据，不是文本
import-line-too-long = 该行太长，不可能是题目
import-not-a-puzzle = 该行不是题目
import-not-a-row = 这不是一行格子
import-bad-side = 盘面边长须在1到{ $largest }之间，不能是{ $side }
import-puzzle-cell-count = 题目有{ $found }格，应为{ $expected }格
import-row-cell-count = 盘面第{ $row }行有{ $found }格，应为{ $expected }格
import-grid-row-count = 网格宽{ $side }格，却有{ $found }行，应为{ $side }行
import-tabs-trimmed = 各行两端的制表符已丢失，无法确定所在的列
import-size-alone = 尺寸为{ $side }，但后面没有格子
import-size-row-width = 尺寸为{ $side }，但盘面每行有{ $width }格
import-size-cell-count = 尺寸为{ $side }，但盘面有{ $found }格，应为{ $expected }格
import-unknown-symbol = “{ $symbol }”既不表示空格，也不是{ $side }×{ $side }盘面的数字
import-unclear-zero = 无法确定这里的0表示空格还是数字
import-value-too-large = { $value }超出了{ $side }×{ $side }盘面的范围
import-number-too-large = 该数超出了{ $side }×{ $side }盘面的范围
import-link-damaged = 链接已损坏
import-link-cell-count = 链接中有{ $found }格，应为{ $expected }格
import-game-link-damaged = 链接不完整或已损坏
import-game-link-later-version = 链接来自较新的版本
import-diagonal = 这是对角线（X）数独，而这里只支持标准规则
import-jigsaw = 这是锯齿数独，而这里只支持标准规则
import-killer = 这是杀手数独，而这里只支持标准规则
import-windoku = 这是窗口数独，而这里只支持标准规则
import-colour = 这是彩色数独，而这里只支持标准规则
import-other-rules = 这道题带有其他规则，而这里只支持标准规则
import-variant-site = 这是{ $site }的链接，该站题目可能带有其他规则，不予读取
import-cells-as-objects = 格子以对象表示，与f-puzzles相同，这类题目可能带有其他规则，不予读取
import-solo-cell-count = 这局Solo游戏有{ $found }格，应为{ $expected }格
import-hodoku-candidate = 删去的候选数须写成三位数：数字、行、列
import-ends-in-tag = 文件在标签中途结束
import-opensudoku-unclosed = 文件在</opensudoku>之前就结束了
import-opensudoku-damaged = 存档已损坏
import-opensudoku-version = 存档的格式版本为{ $version }，只能读取版本1到5
import-opensudoku-cell-count = 这局游戏有{ $found }格，应为{ $expected }格
import-section-not-a-grid = [{ $name }]部分不是网格
import-section-mismatch = [{ $name }]部分与题目不符
import-section-notes = [{ $name }]部分须列出每一格的笔记，各格之间用逗号分隔

## lessons

learn = 学习
learn-next-lesson = 下一课
learn-idea = 原理
learn-finding = 怎么找
learn-no-lesson = 这个技巧没有对应的课程。
learn-rules = 规则
    .gist = 一分钟了解行、列、宫和笔记。
    .in-brief = 规则简介
    .text = 填满空格，使每个数字在每行、每列、每宫都恰好出现一次。合格的题目只有一个解，完全不需要猜。
learn-terms = 几个术语
    .text = 行、列、宫统称单元。同在一个单元的两格能互相看到。一格还可能填的数字叫作它的候选数。只有两个候选数的格叫作双值格。
learn-hints = 读懂提示
    .text = 底色标出结构所在的位置。圆形、方形和菱形标出其中的候选数，圈起来并划掉的可以删去。实线两端至少有一端为真，虚线两端至多有一端为真。
lesson-full-house =
    .gist = 某行、某列或某宫只剩一个空格。
    .idea = 每个数字在每行、每列、每宫各出现一次。只剩一个空格时，缺的那个数字就填在那里。
    .finding = 找快要填满的单元，从1数起，看缺哪一个。
lesson-hidden-single =
    .gist = 某个数字在一行、一列或一宫中只剩一个位置。
    .idea = 选一个数字和一个缺它的单元。别处的每个相同数字都会排除自己所在的行、列、宫。如果只有一个空格没被排除，这个数字就填在那里。
    .finding = 从已经出现较多的数字入手，沿着它所在的行和列，扫视每个还缺它的宫。
lesson-naked-single =
    .gist = 某一格只剩一个数字可填。
    .idea = 这次不选数字，而是选一格。去掉它所在的行、列或宫中已有的数字。如果只剩一个，就填它。
    .finding = 试试数字较多的行与数字较多的列相交的格子。
lesson-pointing =
    .gist = 在一宫之内，某个数字的位置都在同一行或同一列。
    .idea = 也许还不知道某个数字填在宫中哪一格，但只要它的位置都在同一行或同一列，该行或该列的这个数字就必在此宫之内，宫外的部分不能再填它。
    .finding = 扫视后，某个数字在一宫只剩两三个位置时，看看它们是否排成一线。
lesson-claiming =
    .gist = 在一行或一列之内，某个数字的位置都在同一宫。
    .idea = 如果一行或一列的某个数字只能填在某一宫内，它就占用了该宫的这个数字，宫里其余的格不能再填它。
    .finding = 找这样的行或列：在它经过的三个宫中，有两个宫的那一段都不能填某个数字。
lesson-naked-pair =
    .gist = 同一单元的两格只能填相同的两个数字。
    .idea = 如果同一单元的两格都只有相同的两个候选数，它们就各占一个。虽然不知道谁填哪个，但该单元的其他格都不能再填这两个数字。
    .finding = 在同一行、列或宫里，找候选数相同的两个双值格，即只有两个候选数的格。
lesson-hidden-pair =
    .gist = 两个数字在某个单元里只能填在相同的两格。
    .idea = 如果两个数字在一个单元里都只有相同的两个位置，它们就占满这两格，格中的其他候选数都可以删去。
    .finding = 记下在一个单元里恰有两个位置的数字，留意有没有另一个数字也在这两格。
lesson-x-wing =
    .gist = 某个数字在两行中只能填在相同的两列，行列互换亦可。
    .idea = 两行都缺某个数字，且都只能填在相同的两列。两行必定各用一列，于是这两列都有了该数字，列中的其他格就可以删去它。行与列可以互换。
    .finding = 每次只看一个数字。找出它恰有两个位置的行或列，看其中两条能否构成矩形。
lesson-naked-triple =
    .gist = 同一单元的三格总共只能填三个数字。
    .idea = 同一单元的三格总共只有三个数字，就会把它们全部用掉，其他格便可以删去这些数字。不必每格都有三个：1-2、2-3、1-3也成立。
    .finding = 在一个单元里有两三个候选数的格子中，找出合起来不含第四个数字的三格。
lesson-swordfish =
    .gist = 某个数字在三行中只能填在相同的三列，行列互换亦可。
    .idea = 这是扩展到三条线的X-Wing。三行都把某个数字填在相同的三列之内，于是这三列都有了该数字，列中别处就可以删去它。每行不必三个位置俱全。
    .finding = 针对一个数字，列出有两三个位置的行（或列），找出共用三列（或三行）的三条。
lesson-hidden-triple =
    .gist = 三个数字在某个单元里只能填在相同的三格。
    .idea = 如果三个数字在一个单元里总共只有三个位置，它们就占满这三格，格中的其他候选数都可以删去。每个数字不必在三格中都出现。
    .finding = 在空格较多的单元里，留意位置最少的那些数字。
lesson-skyscraper =
    .gist = 某个数字在两条平行线上各有两个位置，且各有一端对齐。
    .idea = 某个数字在两行（或两列）中各只有两个位置。其中两个是“楼底”，同在一列（或一行），不能同时为真。因此两个“楼顶”必有一个为真，同时看到它们的格可以删去该数字。
    .finding = 找有一个角错开的X-Wing。
lesson-two-string-kite =
    .gist = 某个数字在一行和一列中各有两个位置，且各有一个在同一宫。
    .idea = 某个数字在一行和一列中各只有两个位置，且各有一个在同一宫。这两个不能同时为真，所以两个远端必有一个为真。同时看到两个远端的格可以删去该数字。
    .finding = 针对一个数字，找出各有两个位置的一行和一列，再找一个各含其中一个位置的宫。
lesson-turbot-fish =
    .gist = 某个数字在两个单元中各有两个位置，且各有一个能看到对方。
    .idea = 这是摩天楼和双线风筝的一般形式，其中一个单元通常是宫。互相看到的两个位置不能同时为真，所以两个远端必有一个为真。同时看到两个远端的格可以删去该数字。
    .finding = 标出某个数字恰有两个位置的所有单元，宫也算在内，再找能互相看到的端点。
lesson-bug-plus-one =
    .gist = 只有一个空格有三个候选数，其余都是两个。
    .idea = 如果每个空格都有两个候选数，每个数字在各单元都有两个位置，解就会成对出现。这叫全双值坟墓，简称BUG。合格的题目不会如此，所以多出的那个候选数为真。
    .finding = 快解完时，找出唯一有三个候选数的格。在它所在的行中有三个位置的那个数字就是答案。
lesson-xy-wing =
    .gist = 某一格的两个候选数无论填哪个，另两格中总有一格要填同一个别的数字。
    .idea = 某一格是X或Y。它看到的一格是X或Z，另一格是Y或Z。无论它填哪个，两翼总有一个是Z，所以同时看到两翼的格不能是Z。
    .finding = 在双值格中，找出由三个数字两两搭配而成的三格。
lesson-empty-rectangle =
    .gist = 某个数字在一宫的位置构成十字，并连着一条只有两个位置的线。
    .idea = 某个数字在一宫的位置全在一行和一列上。另有一列只有两个位置，其中一个就在那一行。若这个位置为真，该宫就只能用自己的那一列；否则另一个位置为真。两种情况下都被排除的格可以删去该数字。行与列可以互换。
    .finding = 找这样的宫：其中排成矩形的四格都不含该数字。顺着十字的一臂，去找只有两个位置的行或列。
lesson-xyz-wing =
    .gist = 在有三个候选数的一格和它看到的两格中，必有一格填它们共有的数字。
    .idea = 它与XY-Wing相似，只是中间那格自己也可能是Z。三格中必有一格是Z，所以同时看到这三格的格不能是Z。
    .finding = 从有三个候选数的格入手，在它的宫和行列里找两格，各含这三个数字中不同的两个。
lesson-w-wing =
    .gist = 候选数相同的两个双值格，不能都填其中某一个数字。
    .idea = 互相看不到的两格都是X或Z。若两格都是X，某个单元就无处可填X。所以至少有一格是Z，同时看到这两格的格不能是Z。
    .finding = 先找两个相同的双值格。再找一个单元，其中一个数字在那里只有两个位置，且分别看到这两格。
lesson-unique-rectangle =
    .gist = 四格不能只剩两个可以互换的数字。
    .idea = 取分布在两行、两列、两宫的四个空格。如果它们最终只有两个数字，这两个数字就能互换，题目便有两个解。但题目只有一个解，所以凡是必然导致这一结构的都为假。
    .finding = 在矩形的角上，找两三个候选数相同的双值格。
lesson-hidden-rectangle =
    .gist = 某个候选数会迫使四格只剩两个可以互换的数字。
    .idea = 这种唯一矩形只需有一个角恰好是那两个数字。观察对角所在的行和列。如果其中一个数字在这一行和这一列都只能填在矩形内，那么对角若填另一个数字，就必然形成可互换的结构。
    .finding = 从一个双值格出发，找四角都含这两个数字的矩形，再检查对角所在的行和列。
lesson-avoidable-rectangle =
    .gist = 某一格不能与你填的数字凑成可互换的矩形。
    .idea = 唯一矩形的道理也适用于你已经填好的格，只要其中没有已知数。剩下的角不能凑成两个数字可以互换的结构。
    .finding = 找跨两宫的矩形：三个角是你自己填的，且有一对对角数字相同。
lesson-naked-quad =
    .gist = 同一单元的四格总共只能填四个数字。
    .idea = 同一单元的四格总共只有四个数字，就会把它们全部用掉，其他格便可以删去这些数字。
    .finding = 在空格较多的单元里，撇开候选数最多的几格，数数其余格共有几个数字。
lesson-jellyfish =
    .gist = 某个数字在四行中只能填在相同的四列，行列互换亦可。
    .idea = 这是扩展到四条线的X-Wing。四行都把某个数字填在相同的四列之内，于是这四列的别处都可以删去它。
    .finding = 选一个几乎还没填过的数字，列出它至多有四个位置的行或列。
lesson-hidden-quad =
    .gist = 四个数字在某个单元里只能填在相同的四格。
    .idea = 如果四个数字在一个单元里总共只有四个位置，它们就占满这四格，格中的其他候选数都可以删去。
    .finding = 在9×9盘面上，只需查看全空的单元。在其他单元里，显性数组就能得出同样的结论。
lesson-remote-pair =
    .gist = 一串格子都只有相同的两个候选数，两个数字交替出现。
    .idea = 只含相同两个数字的格子，如果每格都看到下一格，就必定交替填这两个数字。链长为四、六或八格时两端不同，所以同时看到两端的格可以删去这两个数字。
    .finding = 找出现在四格或更多格中的同一个数对，把它们连起来。
lesson-finned-x-wing =
    .gist = X-Wing多出一两个位置，且都在同一宫。
    .idea = 某一宫里多出的位置破坏了X-Wing，这些位置叫作鳍。要么鳍为真，要么X-Wing成立。X-Wing本可排除、又与鳍同宫的格，在两种情况下都可以删去该数字。
    .finding = X-Wing差一点就成立时，看看碍事的位置是否都在某个角所在的宫里。
lesson-simple-coloring =
    .gist = 某个数字的位置分成两方，其中一方为真。
    .idea = 某个数字在一个单元里只有两个位置时，给它们标上相反的记号，再尽量向外延伸。必有一种记号全部为真。在同一单元出现两次的记号为假；同时看到两种记号的格可以删去该数字。
    .finding = 选一个在许多单元里都只有两个位置的数字。“颜色”模式正是为此准备的。
lesson-finned-swordfish =
    .gist = 剑鱼多出一两个位置，且都在同一宫。
    .idea = 要么鳍（某一宫里多出的位置）为真，要么剑鱼成立。在鳍所在的宫里，剑鱼本可排除的格在两种情况下都可以删去该数字。
    .finding = 找这样的三行（或三列）：若不是某一宫碍事，位置就全在三列（或三行）之内。
lesson-finned-jellyfish =
    .gist = 水母多出一两个位置，且都在同一宫。
    .idea = 要么鳍（某一宫里多出的位置）为真，要么水母成立。在鳍所在的宫里，水母本可排除的格在两种情况下都可以删去该数字。
    .finding = 找这样的四行（或四列）：若不是某一宫碍事，位置就全在四列（或四行）之内。
lesson-x-chain =
    .gist = 同一个数字连成的链，两端必有一端为真。
    .idea = 假设某个数字的一个位置为假。若所在单元只剩另一个位置，那个位置就为真；看到它的位置又为假；依此类推。只要止于为真的位置，链的两端就必有一端是该数字。同时看到两端的格可以删去它。
    .finding = 标出某个数字恰有两个位置的单元，把三个或更多这样的单元首尾相连。
lesson-xy-chain =
    .gist = 双值格连成的链，两端必有一端是某个数字。
    .idea = 一个双值格若不是Z，就得填另一个数字。下一格因此失去这个数字，只能填它的另一个，依此类推。如果最后一格成了Z，两端就必有一端是Z，同时看到两端的格可以删去Z。
    .finding = 在互相看到且有共同数字的双值格之间逐格前进，直到最初的数字再次出现。
lesson-sue-de-coq =
    .gist = 一行（或一列）与一宫中的若干格，数字恰好与格子一样多。
    .idea = 在行（或列）与宫的相交处取两三格。从该行（列）补入几格，再从该宫补入含有其他数字的几格，直到格子与数字一样多。数字在其中都不能重复，所以全会用上。必定落在该行（列）的数字，可从该行（列）的其余格删去；宫也是如此。
    .finding = 找共有四个数字的两格，或共有五个数字的三格，再在两边各配一个双值格。
lesson-aic =
    .gist = 真假交替的候选数连成的链，两端必有一端为真。
    .idea = 这种链混用X链和XY链的连接方式。如果两个候选数是某格仅剩的两个，或是某数字在一个单元仅剩的两个位置，那么一个为假，另一个就为真。一个为真，与它冲突的就为假。两端必有一端为真，所以与两端都冲突的为假。
    .finding = 从双值格或只有两个位置的数字入手，假设其中一方为假，顺着推下去。
lesson-als-xz =
    .gist = 各多出一个数字的两组格子，争夺同一个数字。
    .idea = 待定数组（ALS）是同一单元中数字比格子多一个的若干格，其中只有一个数字用不上。如果两个这样的数组不能都含X，就必有一组缺X而用上其余全部数字。因此两组共有的数字Z必在其中一组，能看到两组中所有Z的格可以删去Z。
    .finding = 双值格就是最小的待定数组。从它入手，找一个它能看到的更大的数组。
lesson-grouped-aic =
    .gist = 在这种链中，同宫且同行（或同列）的两三格合起来算一个节点。
    .idea = 某个数字在行（或列）与宫相交处的几个位置，可以在链中当作一个候选数。只要其中任何一格是该数字，整组就为真，这足以排除该行（列）和该宫的其余格。
    .finding = 链在有三四个位置的单元里接不下去时，看看这些位置能否分成两组。
lesson-als-xy-wing =
    .gist = 把XY-Wing的三格扩展成三组格子。
    .idea = 三个待定数组各只有一个数字用不上。中间一组与一翼争X，与另一翼争Y，并且至少占去其中一个。失去数字的那一翼必定含Z，所以能看到两翼中所有Z的格可以删去Z。
    .finding = 找某一格多了一个候选数的XY-Wing，再找一个邻近的格与它配成一组。
lesson-forcing-chain =
    .gist = 从一个候选数出发的几条链，使某格无数可填，或某数无处可填。
    .idea = 假设某个候选数为真，从它出发同时推几条链。如果它们合起来排除了某格的所有数字，或某数字在一个单元的所有位置，这个候选数就为假。
    .finding = 选一个能看到多个双值格的候选数来试，用颜色记下推出的结果。
lesson-forcing-net =
    .gist = 从一个候选数出发，逐个出数，最终走入死路。
    .idea = 假设某个候选数为真，填上所有随之确定的数字，每一步都可以借助之前的全部结果。如果某格无数可填，或某数无处可填，这个候选数就为假。
    .finding = 选一个双值格，这样一旦走入死路，它就只剩另一个数字。
lesson-nested-net =
    .gist = 途中还需要再作假设的强制网。
    .idea = 在最难的题目中，一个假设还没走入死路就推不动了。这时在它之下再作一个假设，将其排除，再带着所得的结论继续，直到第一个假设也被推翻。
    .finding = 很少有人手工这样解题。可以用“详解”跟着走一遍，或借助“撤销”自己尝试。

## paper

editor-empty = 逐行输入印好的数字，遇到空格按“留空”。
editor-typing = 请输入第二位数，没有则按空格键。
editor-undecided = 尚无结论。按“求解”可多找一会儿。
editor-other-size = 其他尺寸
editor-last-draft = 上次草稿
editor-suspect = 请核对{ $cell }的{ $digit }。
editor-suspects = 请核对{ $cell }及另外{ $more }处。
editor-keep-typing = 请继续输入，遇到空格按“留空”。
editor-why = 为什么？
editor-add-entries = 录入我填的
editor-back-to-entries = 我填的数
editor-edit-givens = 改已知数
editor-entries = 你填的数字
editor-no-entries = 请输入你在纸上填的数字。
editor-entry-count = 已输入{ $count }个。按“留空”跳过一格。
editor-still-wrong = 已标出{ $count }个填错的数字。
draft-detail-with-entries = { $detail }，你填了{ $count }个数字
where-wrong = 我错在哪里？
play-on = 接着玩
check-solved = 完成！
check-solved-remark = 每个数字都正确。
check-all-right = 目前全对
check-cells-left = 你填的数字都没错，还剩{ $count }格。
check-wrong = 有{ $count }个数字填错
check-entry = { $cell }的{ $digit }。
check-more-entries = 另有{ $count }个已用线划去。
check-left-out = 如果接着玩，填错的数字会被清除。
check-doubt-givens = 如果看着没错，请核对已知数：可能有一个输错了。
check-fix = 去改正
check-add-more = 继续录入
spoken-suspect = 可能输错
slip-wrong-digit = { $cell }的{ $digit }可能输错了数字。
slip-stray = { $cell }的{ $digit }可能根本不是已知数。
slip-swapped = { $cell }的{ $digit }可能与下一个已知数颠倒了。
slip-left =
    { $followers ->
        [0] { $cell }的{ $digit }可能应左移一格。
       *[other] { $cell }的{ $digit }及其后{ $followers }个已知数可能应左移一格。
    }
slip-right =
    { $followers ->
        [0] { $cell }的{ $digit }可能应右移一格。
       *[other] { $cell }的{ $digit }及其后{ $followers }个已知数可能应右移一格。
    }
slip-up = { $cell }的{ $digit }可能应上移一格。
slip-down = { $cell }的{ $digit }可能应下移一格。
watch-choose = 题目
watch-choose-title = 选一道题来观看
watch-sample = 一道新题
watch-sample-detail = 专为观看而生成。
watch-my-game = 我正在玩的这局
watch-my-game-helps = 这会显示答案，因此计为辅助。
watch-my-game-won = 看看搜索算法怎样解它。
watch-own-detail = 在“求解器”中粘贴或输入。

## rules

rule-killer = 杀手
rule-jigsaw = 锯齿
rule-diagonal = 对角线
rule-extra-region = 额外区域
rule-windoku = 窗口
rule-disjoint-groups = 同位
rule-anti-knight = 无马
rule-anti-king = 无缘
rule-non-consecutive = 不连续
rule-odd-even = 奇偶
rule-thermo = 温度计
rule-arrow = 箭头
rule-kropki = 黑白点
rule-xv = XV
rule-greater-than = 数比
rule-little-killer = 小杀手
rule-sandwich = 三明治
rule-whispers = 耳语线
rule-renban = 连数线
rule-palindrome = 回文
rule-region-sum = 等和线
rule-between = 区间线
rule-quadruple = 四数圈
rule-clone = 克隆

## scan

scan = 扫描题目
scan-take = 拍照
scan-choose = 选择图片
scan-another = 换一张
scan-tip-whole = 从正上方拍摄，把整个盘面拍进去。
scan-tip-light = 把纸放平，保持光线充足。
scan-tip-pencil = 手写的数字也能识别，其他游戏的截图也可以。
scan-private = 图片只在本设备上识别，不会上传，也不会保存。
scan-paste = 也可以粘贴图片，或把图片拖到这里。
scan-reading = 正在识别图片…
scan-no-grid = 这张图片中没有找到题目。
scan-part-of-grid = 这张图片中只找到部分盘面。
scan-other-size = 这道题是{ $side }×{ $side }的。只能从图片识别9×9的题目。
scan-too-large = 图片太大，上限为{ $megapixels }兆像素。
scan-unreadable = 文件已损坏，或不是JPEG、PNG、WebP图片。
scan-forgotten = 图片已不在了，请重新选择。
scan-corners = 调整四角
scan-drag = 把各个圆环拖到盘面的四角。
scan-drag-to-other = 如果图中还有9×9的盘面，请把圆环拖到它的四角。
scan-picture = 你的图片
scan-corner = 第{ $number }个角。可用方向键移动。
scan-read = 识别盘面
scan-review = 核对识别结果
scan-reading-of-picture = 识别结果
scan-cell =
    { $is-written ->
        [true] { $cell }，手写的{ $digit }
       *[false] { $cell }，印刷的{ $digit }
    }
scan-empty-cell = { $cell }，空
scan-spoken-doubtful = 待核对
scan-printed = 印刷
scan-written = 手写
scan-doubtful = 请核对标有“?”的{ $count }格。
scan-confirm = 没错
scan-sound = 本题有唯一解。如有识别错的格子，点选即可改正。
scan-solved = 这道题已经做完，每个数字都正确。
scan-several = 本题有多个解，可能漏了印刷的数字。
scan-clash = 标红的印刷数字有冲突。可能有一个识别错了，或其实是手写的。
scan-no-solution = 本题无解。可能有印刷数字识别错了，或其实是手写的。
scan-no-print = 这是手抄的题目吗？
scan-all-printed = 全设为已知数

## screens

this-puzzle = 本题
menu-fill-notes = 补全笔记
menu-lone-notes = 单笔记填数
menu-restart = 重新开始
menu-tools = 高手工具
menu-from-elsewhere = 自己的题目
menu-enter = 录入题目
setter = 出变型题
setter-add-rules = 添加变型规则
menu-watch = 观看求解
own-puzzle = 自己的题目
no-game = 还没有游戏。请按“新游戏”开始。
numbered = { $number }. { $name }
level = 难度
level-beginner-feels = 轻松起步，已知数很多
level-easy-feels = 悠闲几分钟，无需笔记
level-medium-feels = 要动动脑，记点笔记更好
level-hard-feels = 得静下心来，寻找结构
level-expert-feels = 适合老手，需要完整的笔记和耐心
level-extreme-feels = 数独难度的极限
level-techniques = 各难度的技巧
level-techniques-add-up = 一道题可能用到本难度及所有更低难度的技巧。“学习”里都有讲解。
level-not-offered = 此{ $size }盘面不提供{ $level }题，它的最高难度是{ $hardest }。
variants = 变型
variants-invitation = 杀手、温度计等
kind-killer = 每个虚线框内的数字之和等于框上的数。
kind-jigsaw = 用不规则的区域代替宫。
kind-diagonal = 两条对角线也各含全部数字。
kind-windoku = 四个带底色的窗口也各含全部数字。
kind-anti-knight = 相隔一个马步的两格数字不同。
kind-thermo = 温度计上的数字从球泡起递增。
kind-kropki = 白点两侧相差1，黑点两侧是两倍关系。
kind-arrow = 每个箭头上的数字之和等于圈中的数。
size-legend = 尺寸
size-other = 其他
size-side = 每边格数
size-with-boxes = { size }格，每宫{ $rows }×{ $columns }。
size-prime = { $side }是质数，所以这是拉丁方：只有行和列，没有宫。
size-out-of-range = 请选择4到64的边长。
making-puzzle = 正在生成题目…
no-puzzle-in-time = 未能在限时内找到这样的题目。
solving = 正在求解…
settings = 设置
theme = 主题
theme-auto = 自动
theme-light = 浅色
theme-dark = 深色
theme-sepia = 复古
theme-meadow = 草地
theme-midnight = 午夜
settings-language = 语言
settings-language-auto = 自动
settings-mistakes = 显示错误
mistakes-off = 关闭
    .remark = 按“检查”之前不作任何标记。
mistakes-clashes = 冲突
    .remark = 标出在同一行、列或宫中重复的数字。
mistakes-wrong = 填错的数
    .remark = 每次填数都会核对。这计为辅助，因此本题不计最佳用时。
settings-input = 输入顺序
settings-cell-first = 先选格子
settings-digit-first = 先选数字
settings-all-modes = 居中笔记和颜色
settings-sound = 播放轻柔音效
settings-vibration = 振动（需设备支持）
settings-highlights = 高亮相关格和相同数字
settings-clock = 显示计时
settings-tidy-notes = 填数后清理笔记
settings-left-handed = 左手布局
settings-letters = 大于9的数用字母（最大25×25）
hint-where-to-look = 看哪里
hint-more = 更多提示
hint-show-why = 看讲解
hint-cross-out = 删去
hint-place = 填入{ $digit }
hint-several-solutions = 本题有多个解，任何一个都算对。
hint-unchecked = 盘面太难，未能在限时内解出，因此没有核对你填的数字。
no-step = 没有可显示的步骤
hint-out-of-budget = 未能在限时内找到可以讲解的步骤。可以改为揭晓带底色的那一格。
hint-free-choice = 本题有多个解，单靠推理无法完成，总有一处要由你自行选择。可以为带底色的那一格揭晓一个可行的数字。
hint-no-step-or-solution = 对这个盘面，限时内既没找到下一步，也没找到解。
hint-reveal = 揭晓一格
hint-revealed-heading = 来自答案
hint-revealed = { $cell }填{ $digit }。这是查答案得到的，不是推出来的。
hint-mistake = 先改正错误
hint-wrong-entry = { $cell }的{ $digit }虽然没有冲突，却是错的。
hint-clashing-entry = { $cell }的{ $digit }是错的，而且与别的数字冲突。
hint-struck-wrongly = { $cell }的正确数字被误删，已不在候选数中。
hint-more-mistakes = 之后还有{ $count }处错误。
hint-way-back = 你可以自己改正，或回退{ $count }步到出错之前。
hint-earlier-mistake = 但回退后，你已改正的一个更早的错误会重新出现。
hint-came-with-position = 这个错误是导入的局面自带的，请自己改正。
hint-rewind = 回退
hint-givens-clash = 本题无解：标出的已知数有冲突。
nothing-to-explain = 本题无解，因此无从讲解。请核对已知数。
slide-part = { $name }：第{ $number }/{ $count }部分
slide-details = 详解
slide-skip = 跳过
slide-link-key = 实线：必有一端为真。虚线：不能都为真。
slide-net-key = “详解”会逐个数字推演。
explain = 讲解
explain-title = 解法
explain-working = 正在推导步骤…
explain-step = 第{ $number }/{ $count }步：{ $name }
explain-list = 列表
explain-path = 解题路径
explain-choose-step = 选一步，在盘面上查看。
explain-singles = 连续{ $count }步直接出数
explain-solved = 已解出
part-steps = { $count }步
explain-finished = 经过{ part-steps }推理，解完了本题。
explain-out-of-budget = { part-steps }之后，未能在限时内找到下一步。
explain-several-solutions = { part-steps }之后就推不下去了：本题有多个解。
solver = 求解器
solver-paste = 粘贴题目
solver-paste-example = 网格、一行数字、表格单元格或链接
solver-open-pasted = 打开粘贴内容
solver-choose-file = 选择文件
solver-type-in = 手动输入
solver-continue = 继续输入
draft-name = 草稿
draft-earlier = 较早的草稿
draft-detail = { $size }，{ givens }
draft-named = 草稿：{ $detail }
draft-delete-title = 删除这份草稿？
draft-gone = 这份草稿已不存在。
solver-examples = 示例
solver-unsolvable-example = 无解题
solver-export-game = 导出正在玩的题目
solver-solve = 求解
solver-hide = 隐藏
solver-more = 更多
solver-edit = 编辑
solver-edit-givens = 编辑已知数
solver-explain-steps = 逐步讲解
solver-same-file = 此文件中的其他题
solver-another = 换一题
givens = { $count }个已知数
verdict-one = 唯一解
verdict-several = 多个解
verdict-none = 无解
verdict-clash = 已知数冲突
verdict-undecided = 尚无结论
verdict-level-and-givens = { $level }，有{ givens }。
verdict-by-candidates = 这是结合候选数得出的，并非只凭已知数。
verdict-difference = 各解在{ $cell }不同。
verdict-wrong-given = 已知数虽无冲突，但有一个是错的。
verdict-two-clash = 见{ $first }和{ $second }。
verdict-many-clash = 已标出{ $count }个，从{ $first }起。
verdict-may-have-more = 本题有解，但未能在限时内确认是否唯一。
verdict-may-have-one = 已超时。本题仍可能有解。
verdict-one-of-several = 这是其中一个。
verdict-still-playable = 仍然可以玩：符合规则的填法都算对。
verdict-clash-advice = 有数字在同一行、列或宫中重复，因此无解。
verdict-none-advice = 请对照原题核对已知数。
verdict-latin-square = 它没有宫，是拉丁方。
verdict-progress-kept = 已保留其中保存的进度。
import-nothing-pasted = 请先把题目粘贴到输入框中。
import-reading = 正在读取…
import-unreadable = 无法读取。
import-more-faults = 其后还有{ $count }处错误。
import-too-small = 小于4×4的盘面太小，无法开局，但可以用“求解器”求解。
import-file-forgotten = 该文件已关闭，请重新打开。
import-pick = 选择题目
import-puzzles = 共{ $count }道题。
import-faults = 有{ $count }条记录无法读取。
import-cut-short = 文件中还有更多，但内存只容得下这些。
import-go-to = 跳到题号
import-previous = 上一页
import-next = 下一页
import-first-fault = 显示第一处错误
import-untitled = 第{ $number }题
import-detail =
    { $is-begun ->
        [true] { $size }，{ givens }，进行中，文本第{ $line }行
       *[false] { $size }，{ givens }，文本第{ $line }行
    }
export = 导出
export-what = 导出内容
export-puzzle = 题目
export-solution = 答案
export-pencil-marks = 候选数
    .remark = 已填的数字，以及每个空格尚未删去的候选数。
export-no-solution = 没有找到解，无法导出答案。
export-format = 格式
export-text = 题目文本
export-download = 下载
export-no-format = 没有文本格式能表示这个盘面的宫。
export-as-line = 单行
export-as-grid = 网格
export-as-sdk = { "." }sdk
export-as-size-first = 尺寸在前
watch = 观看求解
watch-method = 算法
watch-speed = 速度
watch-rate = { NUMBER($count) }/秒
watch-spoken-rate = 每秒{ NUMBER($count) }步
watch-fastest = 最快
playback-play = 播放
watch-again = 再看一遍
watch-step = 单步
watch-reset = 重置
watch-catching-up = 正在定位搜索进度…
method-backtracking = 朴素回溯
    .about = 按阅读顺序逐格填数，走不通就后退。猜的数字带圈。
method-fewest-candidates = 最少候选数
    .about = 总是先填候选数最少的格。猜的数字带圈。
method-propagation = 约束传播
    .about = 先填完所有能确定的数字再猜。猜的数字带圈。
method-dancing-links = 舞蹈链
    .about = 先处理选择最少的格或所缺数字。猜的数字带圈。
watch-guess = 猜{ $cell }是{ $digit }。
watch-only-digit = { $cell }只能填{ $digit }。
watch-only-place = 在{ $house }，{ $digit }只能填在{ $cell }。
watch-undo = 撤回{ $cell }的{ $digit }。
watch-no-digit = 死路：{ $cell }无数可填。
watch-no-place = 死路：{ $house }无处可填{ $digit }。
watch-solved = 已解出。
watch-no-solution = 无解：每种可能都是死路。
watch-row = 第{ $number }行
watch-column = 第{ $number }列
watch-box = 第{ $number }宫
watch-guesses = 猜测
watch-backtracks = 回溯
watch-steps = 步数
watch-count = { NUMBER($count) }
watch-spoken-counts = 猜测{ NUMBER($guesses) }次，回溯{ NUMBER($backtracks) }次，共{ NUMBER($steps) }步。
watch-compare = 比较
watch-comparing = 正在运行全部四种算法…
watch-comparison = 算法比较
watch-terms = 猜测是在有多种选择时试填一个数字，回溯是撤回一次猜测。填入或撤回一个数字、遇到一次死路，各算一步。请选一种算法观看。
watch-so-far = { $count }+
watch-unfinished = + 表示{ $count }秒后仍在搜索。
daily = 每日题目
daily-today = 今天，{ date-long }
daily-resume = 继续 { $time }
daily-solved = 完成 { $time }
daily-solved-with-help = 有辅助 { $time }
daily-streak = 连续打卡
daily-streak-explained = 每日打卡
daily-no-streak = 未开始
daily-longest-streak = 最长连续
daily-days = { $count }天
daily-streak-rule = 当天完成当天的任意一题，即可保持连续打卡。已经开始的题可以次日完成。
daily-previous-month = 上个月
daily-next-month = 下个月
daily-level-state =
    { $is-solved ->
        [true] { $level }题已完成
       *[false] { $level }题已开始
    }
daily-bad-date = 该日期没有每日题目。请检查本设备的时钟。
my-games = 我的游戏
games-show = 显示
games-unfinished = 未完成
games-finished = 已完成
games-choose-unfinished = 选一局接着玩。
games-no-unfinished = 没有未完成的游戏。中途离开的游戏会留在这里。
games-choose-finished = 选一局，复盘你的解题过程。
games-no-finished = 还没有可复盘的游戏。只要空间足够，完成的游戏都会留在这里。
games-show-more = 显示更多
games-detailed-name = { $name } · { $detail }
games-progress = 已填{ $filled }/{ $count }格，用时{ $time }
games-solved-with-help = { solved-in }，有辅助
games-on-the-board = 正在玩
games-set-aside = 已搁置
games-set-aside-why = 这些存档会原样保留，也会写入备份。
games-unreadable = 有一局无法打开：{ $cause }。
games-delete = 删除
games-delete-named = 删除{ $name }
games-set-aside-name = 一局已搁置的游戏
games-delete-title = 删除这局游戏？
games-delete-warning = 此操作无法撤销。
games-delete-current-warning = 此操作无法撤销。这是正在玩的一局，删除后会换成另一局。
games-delete-result-warning = 它的用时也会从统计中移除。
games-keep = 保留
games-deleted = 已删除。
statistics = 统计
stats-no-results = 完成一道题后，这里会显示你的用时。
stats-unusual-boxes = { $size }（每宫{ $rows }×{ $columns }）
stats-kind-and-size = 题型和尺寸
stats-variant = { $rules } { $size }
stats-other = 其他变型 { $size }
stats-other-without-boxes = 其他变型 { $size }，无宫
stats-no-level = 未分级
stats-solved = 已完成
stats-with-help = 有辅助
stats-best = 最佳
stats-median = 中位数
stats-no-time = 暂无
stats-latest =
    { $count ->
        [1] 最近一次用时
       *[other] 最近{ $count }次用时
    }
stats-result = { $date }，用时{ $time }
stats-helped-result = { $date }，用时{ $time }，有辅助
stats-help-rule = 空心柱表示有辅助的成绩：游戏在某次尝试中向你透露过该题的部分答案，或你以前解过该题。它们不计入最佳用时，也不计入中位数（虚线）。
stats-delete = 删除统计
stats-keep = 保留
stats-delete-title = 删除全部统计？
stats-delete-warning = 已完成的{ $count }局游戏将连同用时和回放一并删除，连续打卡也会清零。未完成的游戏会保留。此操作无法撤销。
stats-unreadable = 有{ $count }条成绩已损坏或来自较新的版本，已被搁置。
review = 复盘
review-gone = 这局游戏的回放已不存在。
review-timeline = 时间轴
review-slider-value = { $time }，{ $heading }
review-step-back = 后退一步
review-step-forward = 前进一步
review-next-moment = 下个关键点
review-to-the-end = 跳到结尾
review-done = 完成
review-more = 更多细节
review-learn = 学习：{ $technique }
review-pauses =
    { $count ->
        [0] 没有长时间停顿
       *[other] 长时间停顿{ $count }次，共{ $time }
    }
review-mistakes =
    { $count ->
        [0] 没有出错
       *[other] 出错{ $count }次
    }
review-help =
    { $hints ->
        [0] 未用提示
       *[other] 提示{ $hints }次
    }{ $checks ->
        [0] { "" }
       *[other] ，检查{ $checks }次
    }
review-pause = 长时间停顿，{ $time }
review-hint = 你看了提示
review-easiest-step = 最简单的一步：{ $name }。
review-no-step = 此处没有找到可推理的步骤。
review-held-up = 当时卡在一个错误上，得先把它撤回。
review-mistake = 错误
review-mistake-stood = 这一步错了，错误持续了{ $time }。
review-entered =
    { $count ->
        [0] 在{ $cell }填入{ $digit }。
       *[other] 在{ $cell }填入{ $digit }，另有{ $count }格改动。
    }
review-cleared =
    { $count ->
        [0] 清除了{ $cell }。
       *[other] 清除了{ $cell }及另外{ $count }格。
    }
review-progress = 已完成{ $done }/{ $count }。
event-digit = 数字
event-notes = 笔记
event-colour = 颜色
event-erase = 擦除
event-hint-applied = 采用提示
event-undo = 撤销
event-redo = 重做
event-check = 你检查了盘面
event-head-start = 初始进度
backup = 备份
backup-why = 你的游戏只保存在此浏览器中，长期不用可能会被清除。备份可以妥善保存它们，也能带到其他设备。
backup-save = 保存备份
    .detail = 把游戏、成绩、回放和设置存为一个文件
backup-restore = 从文件恢复
    .detail = 与现有内容合并，不会丢失任何游戏
backup-saved = 已将{ $contents }保存为{ $file }。
backup-restored = 已恢复{ $contents }。
backup-games = { $count }局未完成的游戏
backup-results = { $count }条成绩
backup-games-and-results = { $games }和{ $results }
backup-restored-no-games = 已恢复设置或回放。备份中的游戏都已存在。
backup-nothing-new = 没有新内容，这里全都有了。
backup-no-room-for-games = 浏览器空间不足，有{ $count }项游戏或成绩未能恢复。现有内容均未删除。请保留备份文件。
backup-no-room-for-replays = 浏览器空间不足，有{ $count }份回放未能恢复。现有内容均未删除。请保留备份文件。
backup-settings-kept = 备份中的设置有所不同，已保留你当前的设置。
backup-use-settings = 使用备份中的设置
backup-settings-used = 已改用备份中的设置。
backup-partly-damaged = 文件有一部分不完整或已损坏，已跳过。
backup-not-one = 该文件不是本游戏的备份。请找名称为sudoku-backup加日期的文件。
backup-later-version = 该备份来自较新的版本。请先更新游戏再恢复。
backup-too-large = 该文件太大，不可能是备份，未恢复任何内容。
backup-damaged = 该备份不完整或已损坏，未恢复任何内容。
share = 分享
share-what = 分享内容
share-puzzle = 题目
share-position = 我的局面
share-link = 链接
share-send = 发送
share-copy-link = 复制链接
share-invitation = 送你一道题：{ $name }
share-code = 链接的二维码
share-scan-puzzle = 扫码即可在手机上打开本题。
share-scan-position = 扫码即可带着已填的数字和笔记在手机上继续。
share-too-long = 链接太长，无法生成二维码，但可以发送或复制。
result-title = 你的成绩
result-none = 完成一道题，就有成绩可以分享了。
result-no-spoilers = 附有原题的链接，不会泄露答案。
result-puzzle = 数独，{ $name }
result-daily = 每日数独 { $date }，{ $name }
result-solve =
    用时{ $time }完成，{ $hints ->
        [0] 未用提示
       *[other] 提示{ $hints }次
    }，{ $checks ->
        [0] 未用检查
       *[other] 检查{ $checks }次
    }
result-streak = 连续打卡{ $count }天
print = 打印
print-worksheet = 制作练习卷
print-with-progress = 包含我填的数字和笔记
print-with-answers = 附答案页
print-large = 大字版
print-paper = 适用于A4和Letter纸。
print-code-remark = 扫描页面上的二维码，可打开题目查看提示。
print-no-answer = 本题没有已知的唯一解，因此没有答案可打印。
print-scan-for-hints = 扫码看提示
print-no-code = 太大，无法生成二维码
print-answer = 答案
print-rules-follow = 规则见后
help = 帮助
help-embed = 把本游戏放到你的网站上
help-letters = 在这个盘面上，A到{ $last }的字母键都用来填数。要用它们的快捷键，请按住Alt（Mac上为Option）。
help-section-touch = 触屏和鼠标
help-hold = 长按数字键
    .does = 把填数改为记笔记，或反过来
help-drag = 拖动
    .does = 选中多格；用手指时先长按
help-add-cell = Ctrl+单击
    .does = 加选一格
help-zoom-gesture = 双指捏合、Ctrl+滚轮
    .does = 缩放大于9×9的盘面
help-pan = 右键拖动、滚轮
    .does = 平移放大后的盘面；用手指时直接拖动
help-import = 粘贴或拖入
    .does = 从文本或文件打开题目
help-section-writing = 填写按键
help-write = 1到9
    .does = 填数；大于9时，在一秒内输入两位数
help-corner = Shift+数字
    .does = 不打开“笔记”也能记笔记
help-centre = Ctrl+数字
    .does = 记居中笔记
help-erase = Backspace、Delete、0
    .does = 擦除
help-next-mode = 空格键
    .does = 开关笔记；数字键盘显示四种模式时，切换到下一种
help-modes = Z、X
    .does = 填数字，或记笔记
help-more-modes = C、V
    .does = 记居中笔记，或涂颜色。用过这两个键或在“设置”中开启后，数字键盘就会显示它们
help-auto-notes = A
    .does = 开关自动笔记
help-fill-notes = F
    .does = 补全笔记（仅一次）
help-lone-notes = S
    .does = 把格中唯一的笔记填为答案
help-undo = Ctrl+Z、Ctrl+Y
    .does = 撤销、重做；Mac上用Cmd
help-section-moving = 移动按键
help-move = 方向键
    .does = 移动；按住Shift可多选
help-row-ends = Home、End
    .does = 到行首或行尾；按住Ctrl则到盘面的开头或末尾
help-column-ends = Page Up、Page Down
    .does = 到本列的顶端或底端
help-select-all = Ctrl+A
    .does = 全选
help-zoom-keys = +、−
    .does = 缩放大于9×9的盘面
help-read = R、T、Y
    .does = 让读屏软件朗读本行、本列或本宫
help-variant = I、U
    .does = 在变型题中显示规则，或让读屏软件朗读本格的线索
help-section-game = 游戏按键
help-hint = H
    .does = 提示；再按可看更多
help-check = K
    .does = 检查
help-pause = P
    .does = 暂停
help-new = N
    .does = 新题目
help-menu = M
    .does = 菜单
help-tools = E
    .does = 高手工具
help-next-tool = Enter
    .does = 在“涂色与连线”中切换到下一个工具
help-help = ?
    .does = 本帮助
help-close = Esc
    .does = 关闭

## tools

tools-candidate = { $cell }的{ $digit }
tools-light = 点亮数字可填的位置
    .off = 关闭
    .selected = 选中的数字
    .tile = 点亮
tools-pairs = 框出双值格
    .tile = 双值格
tools-impossible = 标出不可能的笔记
tools-coordinates = r5c8记法和坐标
tools-at-hand = 把工具放在数字键盘旁
tools-counts-as-help = 计为辅助
tools-help-rule = “全部步骤”和解题路径计为辅助。使用其余工具仍可创造最佳用时。
spoken-lit = 此处可填{ $digit }
spoken-pair = 两个候选数
spoken-impossible = 笔记{ $digit }不可能成立
spoken-tried = 书签之后填入
spoken-coloured = { $digit }为{ $colour }
spoken-link =
    { $strong ->
        [true] { $digit }与第{ $row }行第{ $column }列的{ $other }之间有强链
       *[false] { $digit }与第{ $row }行第{ $column }列的{ $other }之间有弱链
    }
marking = 涂色与连线
marking-tools = 工具
marking-colour = { $colour }
marking-link =
    { $strong ->
        [true] 强链
       *[false] 弱链
    }
marking-erase = 去除标记
marking-light = 点亮数字
marking-done = 完成
marking-clear = 全部清除
marking-restore = 恢复标记
marking-how-to-colour = { $tool }：选中一格，再按要涂色的数字。
marking-how-to-link = { marking-link }：选中一格，再按起点的数字。
marking-how-to-end-link = 起点是{ $from }。请选中另一端，再按它的数字。
marking-how-to-erase = 去除标记：选中一格，再按数字，去掉它的颜色和连线。
marking-how-to-light = 点亮：按一个数字查看它能填在哪里，再按一次熄灭。
marking-no-candidate = { $digit }不是{ $cell }的候选数。
marking-coloured = { $candidate }已涂成{ $colour }。
marking-uncoloured = 已去掉{ $candidate }的颜色。
marking-linked = 已从{ $from }到{ $to }画出{ marking-link }。
marking-unlinked = 已去掉从{ $from }到{ $to }的连线。
marking-link-dropped = 没有画出连线。
marking-erased = 已去掉{ $candidate }的颜色和连线。
marking-erased-cell = 已去掉{ $cell }中的所有颜色和连线。
marking-cleared = 已清除所有颜色和连线。
marking-restored = 颜色和连线已恢复。
marking-lit =
    { $count ->
        [0] { $digit }已无处可填。
       *[other] 有{ $count }格可以填{ $digit }。
    }
marking-unlit = 没有点亮的数字。
bookmark = 设置书签
bookmark-return = 回到书签
bookmark-move = 把书签移到此处
bookmark-remove = 移除书签
bookmark-is-set = 已设置书签。此后试填的数字会带下划线。
bookmark-is-removed = 已移除书签。
bookmark-is-here = 你正处在书签的位置。
bookmark-is-lost = 书签已失效：你撤销到它之前，又继续填了。
bookmark-returned = 已回到书签。
bookmark-returned-from = 已回到书签。你最先试的是{ $candidate }。
all-steps = 全部步骤
all-steps-count =
    { $count ->
        [1] 当前有{ $count }个可用步骤。选中即可在盘面上查看。
       *[other] 当前有{ NUMBER($count) }个可用步骤，由易到难排列。选一个即可在盘面上查看。
    }
all-steps-group = { $level } · { part-steps }
all-steps-place = 填入{ $candidate }
all-steps-cross-out =
    { $more ->
        [0] 删去{ $candidate }
       *[other] 删去{ $candidate }及另外{ $more }个
    }
all-steps-more = 在最后一项按“下一步”，还可查看{ NUMBER($count) }个。
all-steps-partial = 部分技巧的搜索已超时，可能还有更多步骤。
all-steps-left-out = 每个结论只列一次，归在最简单的技巧之下。没有更简单的步骤时，才会列出强制链和强制网。
all-steps-heading = { $name }（{ $number }/{ $count }）
rating = 评分与解题路径
rating-number = 评分
rating-level = 难度
rating-steps = 步数
rating-at-least = 至少{ $rating }
rating-scale = 评分取自最难的一步，采用Sudoku Explainer的标准，从1.0到12左右。
rating-out-of-time = 未能在限时内完成评分。这是目前最难一步的评分，采用Sudoku Explainer的标准。
rating-techniques = 路径中的技巧，由难到易
rating-uses = { part-steps }
rating-show-path = 显示路径（计为辅助）
rating-needs-one-solution = 只有确认有唯一解的题目才有评分。
copy-position = 复制局面
copy-position-as-link = 候选数网格要求9×9盘面，且每个空格都有候选数，因此这里给出的是局面的链接。

## variant-clues

clue-cage = 虚线框
clue-cage-of = 和为{ $sum }的虚线框
clue-region = 区域
clue-rising-diagonal = 副对角线
clue-falling-diagonal = 主对角线
clue-extra-region = 阴影区域
clue-disjoint-group = 各宫的同位格
clue-anti-knight = 无马规则
clue-anti-king = 无缘规则
clue-non-consecutive = 不连续规则
clue-odd = 奇数圆圈
clue-even = 偶数方块
clue-thermo = 温度计
clue-arrow = 箭头
clue-white-dot = 白点
clue-black-dot = 黑点
clue-all-black-dots = 黑点全标规则
clue-x = X标记
clue-v = V标记
clue-all-xv = XV全标规则
clue-maximum = 最大格
clue-minimum = 最小格
clue-little-killer = 和为{ $sum }的斜线
clue-sandwich = 和为{ $sum }的三明治
clue-whispers = 耳语线
clue-renban = 连数线
clue-palindrome = 回文线
clue-region-sum = 等和线
clue-between = 区间线
clue-quadruple = 写有{ $digits }的圆圈
clue-clone = 克隆区域
clue-above = 上方的{ $clue }
clue-below = 下方的{ $clue }
clue-to-the-left = 左侧的{ $clue }
clue-to-the-right = 右侧的{ $clue }
clue-thermo-bulb = 温度计的球泡
clue-thermo-place = 温度计的第{ $place }格（共{ $count }格）
clue-arrow-circle = 箭头的圆圈
clue-between-end = 区间线的一端
law-cage = 虚线框内的数字互不相同，总和等于框角上的数。
law-cage-without-sum = 虚线框内的数字互不相同。
law-jigsaw = 每个粗线区域内的数字互不相同。
law-diagonal = 标出的对角线上的数字互不相同。
law-extra-region = 每个阴影区域内的数字互不相同。
law-disjoint-groups = 各宫中位置相同的格，数字互不相同。
law-anti-knight = 相隔一个国际象棋马步的两格，数字不同。
law-anti-king = 相接的两格数字不同，斜角相接也算。
law-non-consecutive = 相邻两格的差不能是1，除非中间有圆点。
law-odd = 灰色圆圈中填奇数。
law-even = 灰色方块中填偶数。
law-thermo = 温度计上的数字从球泡到顶端递增。
law-arrow = 箭头上的数字之和等于圆圈中的数字。数字可以重复。
law-arrow-pill = 箭头上的数字之和等于长圆框中的数，该数从左往右或从上往下读。
law-white-dot =
    { $difference ->
        [1] 白点两侧的数字相差1。
       *[other] 标有{ $difference }的白点，两侧的数字相差{ $difference }。
    }
law-black-dot =
    { $ratio ->
        [2] 黑点两侧的数字，一个是另一个的两倍。
       *[other] 标有{ $ratio }的黑点，两侧的数字一个是另一个的{ $ratio }倍。
    }
law-all-black-dots = 相邻两格不能是两倍关系，除非中间有圆点。
law-x = X两侧的数字之和为10。
law-v = V两侧的数字之和为5。
law-all-xv = 中间没有X或V的相邻两格，和既不是10也不是5。
law-maximum = 箭头朝外的格，大于箭头所指的相邻格。
law-minimum = 箭头朝内的格，小于箭尾一侧的相邻格。
law-little-killer = 盘面外带箭头的数，是所指斜线上的数字之和。斜线上的数字可以重复。
law-sandwich = 行或列旁边的数，是夹在该行或该列最小与最大数字之间的各格之和。
law-whispers = 绿线上相邻的两格至少相差{ $gap }。
law-dutch-whispers = 橙线上相邻的两格至少相差4。
law-renban = 紫线上是一组连续的数字，各出现一次，顺序不限。
law-palindrome = 没有球泡的灰线，从两端读起来都一样。
law-region-sum = 蓝线被宫的边界分成几段，各段之和相等。
law-between = 两端带圆圈的线上，数字大小严格介于两个圆圈中的数字之间。
law-quadruple = 小圆圈中的每个数字，都出现在它周围的四格之中。
law-clone = 成对的阴影区域，相同位置上的数字相同。
rules-bad-clue = “{ $rule }”规则的某条线索与盘面不符
rules-bad-solution = 它的答案与盘面不符
rules-too-large = 它的线索和图形太多
rules-unreadable = 当前版本无法读取它的规则

## variant-hints

technique-last-cell = 和值末格
technique-cage-combinations = 框内组合
technique-thermo-range = 温度计范围
technique-arrow-range = 箭头范围
technique-dot-pairs = 圆点配对
technique-clue-limits = 线索限制
technique-rule-of-45 = 45法则
technique-required-digit = 必含数字
technique-common-peer = 共同排除
technique-cage-subset = 框内数组
technique-sum-options = 凑和排除
technique-innies-and-outies = 内突与外突
technique-leftovers = 割补法
technique-confined-digit = 框内锁定
technique-cage-conflict = 组合冲突
technique-innie-outie-difference = 内外差值
technique-extreme-sum = 极值和
technique-short-what-if = 简短假设
technique-what-if = 假设法
variant-plus = { " + " }
variant-clue-at = { $cell }处的{ $clue }
variant-disjoint-group = { $cell }所在的同位组
variant-region = { part-region-place }区域
variant-shaded-region = { part-region-place }阴影区域
part-region-place =
    { $place ->
        [top-left] 左上
        [top-middle] 中上
        [top-right] 右上
        [middle-left] 左中
       *[centre] 中央
        [middle-right] 右中
        [bottom-left] 左下
        [bottom-middle] 中下
        [bottom-right] 右下
    }
variant-its-row = 同行
variant-its-column = 同列
variant-its-box = 同宫
variant-look-at-clue = 看看{ $clue }（{ $cell }处）。
variant-look-at-cells = 结合{ $rule }，看看{ $cells }。
variant-look-at-sums = 把{ $houses }中各虚线框的和加起来。
variant-look-at-leftovers = 把{ $houses }与大部分落在其中的区域比一比。
variant-look-by-trial = 试一试{ $cell }的候选数。
variant-so = { CONCLUSION() }所以{ $result }。
variant-so-place = { CONCLUSION() }所以{ $cell }是{ $digit }。
variant-premise = 所以{ $result }。
variant-hidden-blocked-mostly =
    { $drawn ->
        [true] 圈出的{ $digit }排除了其中大部分空格。
       *[false] 已有的{ $digit }排除了其中大部分空格。
    }
variant-hidden-by-peer =
    { $is-move ->
        [true] 根据{ $clue }，已有的{ $digit }排除了{ $cells }。
       *[false] { $clue }中已有{ $digit }，排除了{ $cells }。
    }
variant-hidden-by-clue = 这就排除了{ $cells }。
variant-hidden-by-clues =
    { $drawn ->
        [true] 带底色的线索排除了{ $cells }。
       *[false] 这些线索排除了{ $cells }。
    }
variant-naked-seen = { $houses }中已有{ $digits }。
variant-naked-by-peer =
    { $is-move ->
        [true] 根据{ $clue }，它能看到{ $digits }。
       *[false] { $clue }中已有{ $digits }。
    }
variant-naked-by-clues =
    { $drawn ->
        [true] 带底色的线索排除了{ $digits }。
       *[false] 这些线索排除了{ $digits }。
    }
variant-one-cell = { $clue }只有一格。
variant-last-of-sum = 对于{ $clue }，已填数字合计{ $placed }，还剩一个空格：{ $whole } − { $placed } = { $rest }。
variant-last-circle = 箭头上的数字之和为{ $sum }，圆圈中填的就是这个和。
variant-last-of-arrow =
    { $placed ->
        [0] 箭头上只有一格，它必须等于圆圈中的{ $whole }。
       *[other] 箭头上的和必须等于圆圈中的{ $whole }。目前合计{ $placed }，还剩一个空格：{ $whole } − { $placed } = { $rest }。
    }
variant-last-of-part =
    { $placed ->
        [0] 等和线各段之和相等。一段的和为{ $whole }，另一段只有一格。
       *[other] 等和线各段之和相等。一段的和为{ $whole }。另一段目前合计{ $placed }，还剩一个空格：{ $whole } − { $placed } = { $rest }。
    }
variant-last-of-clue = 只有一个数字能补全{ $clue }。
variant-cage-ways = 在{ $clue }中，{ part-count }格只能是{ $ways }。
variant-cage-rest = { $clue }还差{ $total }，剩下的{ part-count }格只能是{ $ways }。
variant-cage-lacks = { $clue }还差{ $total }，要由最后一格补足。
variant-sum-bound =
    对于{ $clue }，{ $count ->
        [1] 另一格
       *[other] 其他格之和
    }{ $is-upper ->
        [true] 至少是{ $others }，因此{ $cell }至多是{ $limit }。
       *[false] 至多是{ $others }，因此{ $cell }至少是{ $limit }。
    }
variant-no-rest =
    { $count ->
        [1] 若{ $cell }是{ $digits }，{ $clue }中的另一个空格就得是{ $rests }，但这不可能。
       *[other] 若{ $cell }是{ $digits }，{ $clue }中的其他空格就得凑成{ $rests }，但凑不出来。
    }
variant-no-way = 若{ $cell }是{ $digits }，{ $clue }的其他格就无法满足这一点。
variant-thermo =
    { $is-upper ->
        [true] 温度计上的数字递增，因此从球泡起，各格的上限依次是{ $limits }。
       *[false] 温度计上的数字递增，因此从球泡起，各格的下限依次是{ $limits }。
    }
variant-arrow-circle =
    { $is-upper ->
        [true] 箭头上的数字之和至多是{ $limit }，圆圈中填的就是这个和。
       *[false] 箭头上的数字之和至少是{ $limit }，圆圈中填的就是这个和。
    }
variant-arrow-short =
    { $is-upper ->
        [true] 箭头上仅有的一格等于圆圈，而圆圈至多是{ $limit }。
       *[false] 箭头上仅有的一格等于圆圈，而圆圈至少是{ $limit }。
    }
variant-arrow-shaft =
    { $is-upper ->
        [true] 箭头的圆圈至多是{ $whole }，箭头上其余格合计至少是{ $others }，因此{ $cell }至多是{ $limit }。
       *[false] 箭头的圆圈至少是{ $whole }，箭头上其余格合计至多是{ $others }，因此{ $cell }至少是{ $limit }。
    }
variant-other-part =
    { $is-upper ->
        [true] 等和线各段之和相等，其中一段至多是{ $whole }。
       *[false] 等和线各段之和相等，其中一段至少是{ $whole }。
    }
variant-own-part =
    { $is-upper ->
        [true] 在{ $cell }所在的一段，其他格合计至少是{ $others }，留给它的至多是{ $limit }。
       *[false] 在{ $cell }所在的一段，其他格合计至多是{ $others }，留给它的至少是{ $limit }。
    }
variant-renban = 连数线上是{ part-count }个连续的数字，而每种可行的填法都只会用到{ $digits }。
variant-quadruple = 圆圈周围的四格必须含有{ $wanted }。若{ $cell }是{ $digits }，另外三格就凑不齐了。
variant-sandwich = 在这一行（列）中，夹在1和{ $highest }之间的数字之和为{ $sum }。若{ $cell }是{ $digits }，无论两端的数字填在哪里，都凑不出这个和。
variant-no-partner = 没有数字能与{ $lost }配对。
variant-nothing-beyond =
    { $is-low ->
        [true] 没有比{ $lost }更小的数字。
       *[false] 没有比{ $lost }更大的数字。
    }
variant-partner-wanted = 若{ $cell }是{ $lost }，{ $other }就得是{ $wanted }，而这已被排除。
variant-no-partner-left = { $other }能填的数字都无法与{ $cell }的{ $lost }配对。
variant-partners = { $other }是{ $digits }，因此{ $cell }只能是{ $partners }。
variant-not-partners = { $other }是{ $digits }，无法与{ $cell }的{ $lost }配对。
variant-required =
    { $count ->
        [1] 虚线框必含{ $digits }。某格若能看到该数字在框内的所有位置，就不能填它。
       *[other] 虚线框必含{ $digits }。某格若能看到其中某个数字在框内的所有位置，就不能填该数字。
    }
variant-required-by-all-ways = { $clue }剩下的每种组合都含{ $digits }。
variant-required-by-clue = { $clue }剩下的每种填法都要用到{ $digits }。
variant-required-in-cells = { $cells }剩下的每种配对都含{ $digits }。
variant-required-elsewhere =
    { $count ->
        [1] 某格若能看到该数字在其中的所有位置，就不能填它。
       *[other] 某格若能看到某个必含数字在其中的所有位置，就不能填该数字。
    }
variant-places = 在{ $house }，{ $digit }只能填在{ $cells }。
variant-sees-places = 某格若能看到所有这些位置，填入{ $digit }就会把它们全部排除。
variant-sees-places-by = 算上{ $rules }，某格若能看到所有这些位置，填入{ $digit }就会把它们全部排除。
variant-confined = { $house }的{ $digit }只能填在{ $clue }内，因此该框必含{ $digit }。
variant-conflict-with-cell = { $cell }是{ $digits }，且能看到{ $clue }内的所有空格。若框内是{ $dropped }，它就无数可填。
variant-conflict-with-cage = 它能看到{ $clue }，若后者是{ $dropped }，它就没有可用的组合。
variant-ways-left = 这样就只剩{ $ways }。
variant-digits-unused = 剩下的组合用到的数字更少。
variant-houses-total = { $houses }的总和是{ $total }。
variant-cages =
    { $count ->
        [1]
            { $drawn ->
                [true] 带底色的虚线框之和为{ $sum }。
               *[false] 涉及的一个虚线框之和为{ $sum }。
            }
       *[other]
            { $drawn ->
                [true] 带底色的虚线框合计{ $sums } = { $sum }。
               *[false] 涉及的虚线框合计{ $sums } = { $sum }。
            }
    }
variant-many-cages = 带底色的虚线框合计{ $sum }。
variant-placed-inside = 范围内其他已填数字合计{ $inside }，加上后得{ $sum }。
variant-placed-outside = 范围外已填数字合计{ $outside }，减去后得{ $sum }。
variant-placed-both = 范围内其他已填数字合计{ $inside }，范围外的合计{ $outside }，一加一减得{ $sum }。
variant-innies =
    { $count ->
        [1] 因此余下的一格是{ $rest }。
       *[other] 因此余下的{ part-count }格合计{ $rest }。
    }
variant-innies-named = 剩下的{ $rest }由{ $cells }补足。
variant-outies = 多出的{ $rest }来自伸出范围的{ part-count }格。
variant-outies-named = 多出的{ $rest }来自{ $cells }。
variant-difference =
    { $rest ->
        [0] 因此{ $more }等于{ $less }。
       *[other] 因此{ $more }比{ $less }大{ $rest }。
    }
variant-only-ways = 它们只能是{ $ways }。
variant-others-bound =
    { $is-upper ->
        [true] 除{ $cell }外，其余合计至少是{ $others }。
       *[false] 除{ $cell }外，其余合计至多是{ $others }。
    }
variant-others-cannot = 若{ $cell }是{ $digits }，就做不到这一点。
variant-leftovers-drawn = { $houses }与带底色的{ part-count }个区域所含的数字相同。因此轮廓内余下的格与伸出轮廓的格，所含数字也相同。
variant-leftovers = { $houses }与{ $regions }所含的数字相同。因此里面余下的部分（{ $inside }）与伸出的部分（{ $outside }），所含数字也相同。
variant-leftovers-matched = 两边都已填有的数字相互抵消。
variant-leftovers-lack =
    { $is-inside ->
        [true] 里面余下的格都不能是{ $digits }。
       *[false] 伸出的格都不能是{ $digits }。
    }
variant-what-if-moves = 顺着推{ part-count }步。
variant-what-if-narrowed = 那么根据{ $clue }，{ $result }。
variant-what-if-broken = 此时，{ $clue }（{ $cell }处）已无法满足。
variant-gist-full-house = 某行、某列、某宫或某区域只剩一个空格。
variant-gist-hidden-single = 算上本题的规则，某个数字在一行、一列、一宫或一个区域中只剩一个位置。
variant-gist-naked-single = 算上本题的规则，某一格只剩一个数字可填。
variant-gist-intersection = 某个数字在一行、一列或一个区域中的所有位置，同时也都在另一个单元里。
variant-gist-last-cell = 已知总和的一组格子只剩一个空格，相减即得该格的数字。
variant-gist-cage-combinations = 能凑出虚线框之和的组合不多，不在任何组合中的数字可以删去。
variant-gist-thermo-range = 温度计上的每一格都要给前后的格留出余地。
variant-gist-arrow-range = 箭头的最小和与最大和限制着圆圈，圆圈也限制着箭头。
variant-gist-dot-pairs = 圆点一侧的数字，必须能与另一侧的某个候选数配对。
variant-gist-clue-limits = 填入某个数字会使一条线索无法满足。
variant-gist-rule-of-45 = 一行、一列或一宫的总和是已知的。虚线框与它只差一格时，差值就是那一格的数字。
variant-gist-required-digit = 虚线框或其他线索的每种填法都要用到同一个数字，能看到它的格就不能再填。
variant-gist-common-peer = 借助本题的规则，某一格能看到某个数字在一行、一列或一个区域中的所有位置。
variant-gist-cage-subset = 在必须互不相同的格子中，有几格的数字恰好与格子一样多。
variant-gist-sum-options = 某一格若填某个数字，其他格的候选数就凑不出总和。
variant-gist-innies-and-outies = 虚线框与若干行、列或宫只差几格，因此这几格的和可以算出。
variant-gist-leftovers = 若干行或列与同样多的区域所含数字相同，因此双方不重叠的格所含数字也相同。
variant-gist-confined-digit = 某个数字在一行、一列或一宫中的位置都在同一个虚线框内，因此该框必含它。
variant-gist-cage-conflict = 虚线框的某种组合，会使它看到的某一格或另一个框无数可填。
variant-gist-difference = 虚线框与若干行、列或宫只差内外各几格，因此两边的差可以算出。
variant-gist-extreme-sum = 45法则算出某几格的和极小或极大，从而限制了其中每一格。
variant-gist-what-if = 假设一个数字，按规则推下去，直到走入死路。
variant-no-short-reason = 这里没有哪个数字能用简短的推理得出。可以改为揭晓带底色的那一格。
variant-explain-no-short-reason = { part-steps }之后，就没有简短的推理可用了。在游戏中，“提示”可以揭晓一格。
variant-no-hint = 本题没有提示
variant-cannot-check = 没有答案可供核对

## variant-import

import-link-cut = 链接不完整或已损坏
import-packed-too-large = 题目解压后超过了{ $megabytes } MB的上限
import-json-too-large = 题目超过了{ $megabytes } MB的上限
import-json-damaged = 题目的JSON不完整或已损坏
import-no-grid = JSON中没有f-puzzles或SudokuPad的题目，无法读取规则
import-not-square = 网格为{ $rows }×{ $columns }，而这里只支持正方形网格
import-grid-size = 尺寸为{ $side }，但网格的行列数与之不符
import-fog = 这是迷雾数独，而这里不支持迷雾
import-other-symbols = 题目用到了“{ $symbol }”，它不是{ $side }×{ $side }盘面的数字
import-clue-damaged = “{ $key }”中有线索已损坏或位于盘面之外
import-solo-walls = 这局Solo游戏的区域或虚线框不完整或已损坏
import-sudokuwiki-variant = 这是来自SudokuWiki的{ $kind }，而该站的变型只能读取对角线数独
import-kind-killer = 杀手数独
import-kind-jigsaw = 锯齿数独
import-kind-windoku = 窗口数独
import-kind-colour = 彩色数独
import-kind-other = 其他规则的题目
import-short-sudokupad = 这是SudokuPad的短链接，不含题目，而本游戏不会从其他网站获取内容。要得到完整链接，请在浏览器中打开 sudokupad.app/api/puzzle/{ $id } ，复制其中的全部文本来代替它
import-short-f-puzzles = 这是f-puzzles的短链接，不含题目，而本游戏不会从其他网站获取内容。要得到含有“?load=”的完整链接，请在浏览器中打开此链接，再从那里导出题目
import-variant-detail = { $rules } { $size }，文本第{ $line }行
import-variant-detail-by = { $rules } { $size }，作者：{ $author }，文本第{ $line }行
export-as-fpuzzles = f-puzzles链接
export-as-fpuzzles-json = f-puzzles JSON
export-fpuzzles-remark = SudokuPad也能读取此格式。
export-not-understood = 没有格式能完整保存本题。“分享”可以生成本游戏能打开的链接。

## variant-lessons

variant-lesson-idea = 由此可知
variant-lesson-start = 从哪里入手
variant-lesson-killer =
    .rule = 虚线框内的数字互不相同，总和等于框角上的数。
    .idea = 和很小或很大时，组合就很少：两格和为4只能是1 + 3，三格和为23只能是6 + 8 + 9。每种组合都用到的数字，不能填在能看到整个框的格里。另外，每行、每列、每宫的总和都是45，所以当虚线框与它只差一格时，差值就是那一格的数字。
    .start = 先记下和最小与最大的那些框能填的数字。再把每一宫以及靠边的行列中各框的和加起来。
variant-lesson-jigsaw =
    .rule = 用粗线围成的区域代替宫。每个数字在每个区域各出现一次。
    .idea = 关于宫的知识都适用于区域。新思路只有一个，就是割补法：三行与三个区域所含的数字相同。所以当两者几乎重合时，区域没盖住的格与伸出去的格，所含数字相同。
    .start = 先扫视横跨多行多列的区域。再逐条查看格线，看看哪一条只被区域的少数几格越过。
variant-lesson-diagonal =
    .rule = 每个数字在两条对角线上也各出现一次。
    .idea = 对角线能像行一样排除数字，某个数字在它上面也可能只剩一个位置。它还让格子看得更远：如果某个数字在一行有两个位置，其中一个在对角线上，某一格就可能沿对角线看到这一个，又沿着列看到另一个。
    .start = 正中的格同在两条对角线上，四角的宫和中央宫各与一条对角线共有三格。先看这些地方。
variant-lesson-windoku =
    .rule = 每个数字在四个带底色的窗口中也各出现一次。
    .idea = 窗口就是多出来的宫。窗口里已有的数字会排除整个窗口，所缺的数字则可能只剩一个位置。每个窗口与四个宫重叠，能把一个宫的结论带到下一个宫。
    .start = 像扫视宫一样扫视窗口。推算带底色的格能填什么时，别忘了它所在的窗口。
variant-lesson-anti-knight =
    .rule = 相隔一个国际象棋马步的两格，数字不同。马步就是直走两格，再横走一格。
    .idea = 每个数字最多能多排除八格，大多在相邻的宫里。如果某一格能看到某个数字在一宫中的所有位置，有的沿行列，有的靠马步，它就不能填这个数字。
    .start = 某个数字在一宫只剩两三个位置时，看看与每个位置相隔马步的格。越靠近中央的数字，影响的格越多。
variant-lesson-thermo =
    .rule = 温度计上的数字从球泡到顶端递增，不必连续。
    .idea = 每一格都要给其他格留出余地。四格的温度计，球泡至多是6，顶端至少是4。一格失去最小的候选数，它上面各格的下限就跟着升高；失去最大的候选数，下面各格的上限就跟着降低。
    .start = 从最长的温度计入手。再想想1和9能填在哪里：在温度计上，1只能在球泡，9只能在顶端。
variant-lesson-kropki =
    .rule = 白点两侧的数字相差1。黑点两侧的数字，一个是另一个的两倍。
    .idea = 黑点两侧只能是1和2、2和4、3和6，或4和8，所以绝不会是5、7或9。无论哪种点，候选数只有在另一格还有数字与它配对时才能保留。
    .start = 从已有数字旁的圆点和连成串的黑点入手。每当一格失去候选数，就再看看它各个圆点的另一侧。
variant-lesson-arrow =
    .rule = 箭头上的数字之和等于圆圈中的数字。只要不在同一行、列或宫，数字就可以重复。
    .idea = 圆圈至多是9，所以箭头上的数字偏小，圆圈中的偏大。同一宫的三格至少是1 + 2 + 3 = 6。反过来，圆圈的最大值减去其他格的最小和，就是每一格的上限。
    .start = 从最长的箭头入手。再想想每一宫的8和9能填在哪里，因为容得下它们的箭头很少。
variant-objection = 受{ $clue }限制，这一格不能是{ $digit }。
variant-objection-other-places = 在这一格所在的行、列以及其他每个单元中，{ $digit }都还有别的位置。

## variant-new-game

kind-classic = 标准数独
kind-others = 其他变型
level-easy-variant-feels = 轻松熟悉规则
variant-not-offered = 此{ $size }盘面不提供{ $kind }题。可选尺寸：{ $sizes }。
variant-level-not-offered = 此{ $size }盘面不提供{ $level }难度的{ $kind }题。可选难度：{ $levels }。

## variant-play

variant-puzzle-name = { $level } { $rules } { $size }
variant-mixed = 变型
between-details = { " · " }
variant-by = 作者：{ $author }
variant-rules = 规则
variant-breaks = 这不符合{ $clue }的要求。
variant-sum = 和：{ NUMBER($sum) }
variant-sum-so-far = 和：{ NUMBER($sum) }，另有{ $count }个空格
variant-cage = 和为{ $sum }的框：
variant-no-combination = 已无可用的组合
variant-more-combinations = 另有{ NUMBER($count) }种
between-combinations = 、
spoken-region = 第{ $number }区域
spoken-breaks = 不符合{ $clue }的要求
read-region = 朗读本区域
read-clues = 朗读本格的线索
spoken-region-values = 第{ $number }区域：{ $values }。
spoken-clue = { $clue }：{ $cells }。
spoken-clue-cell = { $cell }，{ $value }
between-clue-cells = ；
spoken-no-clue = 本格没有线索。
law-classic = 数字1到{ $side }在每行、每列、每宫各出现一次。
law-latin = 数字1到{ $side }在每行、每列各出现一次。
variant-known-rules = 游戏会检查的规则
variant-no-prose = 链接中没有说明规则。
rating-of-variant = Sudoku Explainer不给变型题评分，这是本游戏按同一标准作出的估计。
rating-of-unfinished-variant = 本游戏的技巧未能解完本题，所以它至少有这么难。
variant-is-drawing = 此链接只是一幅图，游戏无法判断其中线条和标记的含义。
variant-unread = 游戏不认识这些规则：{ $names }。
variant-in-prose = 本题的部分规则似乎只写在文字说明里，游戏无法读懂。
variant-checks-by-answer = 没有提示，但“检查”会把你填的数字与出题人的答案对照。
variant-checks-nothing = 没有提示，也无法检查你填的数字。
notice-read-the-rules = 游戏不为本题提供提示，原因见“规则”。
notice-cannot-check = 本题没有附带答案，游戏无法检查。
notice-full-but-not-solution = 盘面已填满，但与出题人的答案不符。
notice-full-but-unknown = 盘面已填满。游戏无法判断是否正确。
won-unchecked = 游戏能读懂的规则都已满足，其余的请自行核对。

## variant-setter

setter-of = 出题：{ $rules }
setter-sizes = 变型题的盘面可以从{ $least }×{ $least }到{ $most }×{ $most }。
setter-status = 判定与指引
setter-tools = 工具与规则
setter-tool-in-use = 工具：{ $tool }
setter-done = 完成
setter-edit = 编辑线索和已知数
setter-tool-digits = 已知数
setter-tool-eraser = 橡皮
setter-tool-cage = 虚线框
setter-tool-white-dot = 白点
setter-tool-black-dot = 黑点
setter-tool-x = X（10）
setter-tool-v = V（5）
setter-tool-odd = 奇数
setter-tool-even = 偶数
setter-tool-maximum = 最大格
setter-tool-minimum = 最小格
setter-whole-board = 全盘规则
setter-falling-diagonal = 主对角线（＼）
setter-rising-diagonal = 副对角线（／）
setter-all-black-dots = 黑点全标
setter-all-xv = XV全标
setter-how-digits = 先选一格，再选数字。
setter-how-eraser = 点按已知数或线索即可移除。
setter-how-cage = 拖过或点按框内各格，再输入和。
setter-how-thermo = 从球泡拖动或逐格点到顶端。
setter-how-arrow = 从圆圈拖动或逐格点到箭尖。
setter-how-jigsaw = 依次拖过或点按各区域的格子。区域会代替宫。
setter-how-pair = 点按相邻两格，或拖过它们的边。再做一次可移除标记。
setter-how-quadruple = 点按四格中左上的一格，再输入数字。
setter-how-extra-region = 拖过或点按区域内各格。
setter-how-line = 按顺序拖过或点按线上各格。
setter-how-between = 从一个圆圈拖动或点到另一个，中间至少经过一格。
setter-how-clone = 拖过或点按要克隆的区域。
setter-how-single = 点按一格作标记，再点一次取消。
setter-how-sandwich = 点按行或列一端的格，再输入和。
setter-how-little-killer = 点按斜线起点的边缘格，再输入和。
setter-next-cage = 输入和（{ $least }到{ $most }），或继续加格。
setter-next-after-cage = 开始下一个框，或点按此框修改形状。
setter-next-outside = 输入通向{ $cell }那条线的和：{ $least }到{ $most }。
setter-next-turn = 再点一次可转向。
setter-next-clone = 继续加格，或按“完成”放置副本。
setter-next-copy = 点按{ $cell }的副本应在的位置。
setter-next-quadruple = 为圆圈输入至多四个数字。
setter-next-region = 已有{ $count }格，至多{ $side }格。继续加格，或按“完成”。
setter-next-arrow = 继续，或按“完成”。输入2可把前两格变成长圆框。
setter-next-whispers = 继续，或按“完成”。输入数字可更改最小差值。
setter-next-dot = 开始下一个点，或为此点输入数字。
setter-next-line = 继续、按“完成”，或在别处另起一条。
setter-next-cell = 接着选与此格相接的一格。
setter-next-neighbour = 再点按与它共边的一格。
setter-region-cells = 第{ $number }区域已有{ $count }/{ $side }格。点按可加入或移出一格。
setter-region-complete = 第{ $number }区域已完成。开始下一个，或点按其中一格将它移出。
setter-refused = 无法添加：{ $cause }。
setter-too-many-cells = 其中的数字互不相同，所以至多{ $most }格。
setter-number-range = 请输入{ $least }到{ $most }的数。
setter-quadruple-full = 一个圆圈至多有四个数字。
setter-pill = 长圆框的格须在同一行或同一列，其后还要有一格作箭头。
setter-no-room-for-copy = 副本会超出盘面或与原区域重叠。请点按另一格。
setter-in-other-cage = 这一格已在{ $clue }中。
setter-line-repeats = 这一格已在这条线上。
setter-not-at-edge = 这种线索位于盘面之外，请从边缘的格开始。
setter-region-full = 此区域已满{ $most }格。点按其中一格可将它移出。
setter-is-drawing = 本题只是一幅图。要添加线索，请选“更多”，再选“只用已识别的规则”。
setter-clue-at = { $cell }处的{ $clue }
setter-the-regions = 锯齿区域
setter-drawn =
    { $count ->
        [1] { $clue }。
       *[other] { $clue }，{ $count }格。
    }
setter-removed = 已移除{ $clue }。
setter-given = { $cell }的已知数为{ $digit }。
setter-given-removed = { $cell }没有已知数。
setter-freed = { $cell }不属于任何区域。
setter-nothing-to-erase = 这里没有可擦除的内容。
setter-undone = 已撤销。
setter-redone = 已重做。
setter-nothing-to-undo = 没有可撤销的操作。
setter-nothing-to-redo = 没有可重做的操作。
setter-any-digit = 任意数字
setter-in-hand = 正在绘制
setter-in-no-region = 不属于任何区域
setter-working = 仍在计算
setter-typing = 请输入下一位数
setter-narrowing = 仍在核查候选数。
setter-candidates-unsure = 已超时：显示的候选数中可能有不成立的。
setter-prose-unread = 只以线索为准，不看文字说明。
setter-regions-complete = 已完成{ $count }/{ $side }个区域。
setter-impossible = 没有填法能满足{ $clue }。
setter-one-too-many = 去掉{ $clue }就有解。
verdict-not-understood = 部分规则未识别
verdict-breach = { $cell }的已知数不符合{ $clue }的要求。
verdict-rules-unmet = 没有填法能满足全部规则。
verdict-variant-advice = 按“编辑”可在出题界面打开，它会查找造成矛盾的线索。
verdict-play-anyway = 仍然可以玩。
setter-details = 标题与规则
setter-title = 标题
setter-author = 作者
setter-prose = 规则
setter-write-laws = 根据线索生成规则
setter-prose-remark = 这段文字供玩家阅读，判定只以线索为准。
setter-to-link = 获取链接
setter-untitled = 无标题
setter-by-author = { $title }，作者：{ $author }
setter-copy-f-puzzles = 复制f-puzzles链接
setter-no-f-puzzles = f-puzzles链接无法保存本题。
setter-clues = 线索列表
setter-listed = { $clue }
setter-no-clues = 还没有线索。
setter-drafts = 我的草稿
setter-no-drafts = 加入第一条线索或第一个已知数后，题目就会保存在这里。
setter-draft-detail = { $size }，{ $clues }条线索，{ givens }
setter-open-game = 编辑正在玩的题目
setter-candidates = 显示真实候选数
setter-candidates-remark = 即每格在至少一个解中会填的数字。什么都能填的格留空。
setter-forget = 只用已识别的规则
setter-forget-detail = 丢弃无法识别的规则和题目附带的答案。
setter-undecorate = 移除装饰
setter-undecorate-detail = 即题目附带的、不代表任何线索的图形。
setter-start-another = 保留此草稿，另出一题
setter-keys = 使用键盘时，Enter或空格键相当于点按，Shift加方向键相当于拖动，Esc是“完成”，E打开工具。
watch-classic-only = 只能观看标准数独的求解，而这是变型题。

## worksheet

worksheet = 练习卷
worksheet-rules = 规则
worksheet-sizes = 尺寸
worksheet-easiest = 起始难度
worksheet-hardest = 最高难度
worksheet-count = 题目数量
worksheet-order = 题目由小到大、由易到难。小盘面只到它的最高难度为止。
worksheet-no-size = 请至少选择一种尺寸。
worksheet-bad-count = 这些尺寸可选1到{ $count }道题。
worksheet-make = 生成题目
worksheet-making = 正在生成题目…
worksheet-last = 上一份
worksheet-pages = 你的练习卷
worksheet-title = 标题
worksheet-per-page = 每页题数
worksheet-name-lines = 姓名和日期栏
worksheet-codes = 提示二维码
worksheet-preview = 第一页
worksheet-summary = 共{ $count }道题。
worksheet-link-remark = 链接包含这些题目和选项，可再次生成同一份练习卷。
worksheet-name = 姓名
worksheet-date = 日期
worksheet-link-damaged = 练习卷的链接不完整或已损坏。请复制完整的链接后重试。
worksheet-link-later = 练习卷的链接来自较新版本的游戏。
export-plain = 文本
export-svg = SVG
export-png = PNG
export-picture = 图片
