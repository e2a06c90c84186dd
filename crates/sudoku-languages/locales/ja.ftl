### Japanese. Model-translated from the English in sudoku-core/locales/en, whose comments explain the messages.

## Glossary

# Sudoku: ナンプレ (数独 is a trade mark in Japan)
# puzzle: 問題; game: ゲーム; board: 盤面; solution: 解; answer: 答え
# row: 行 (3行目); column: 列 (5列目); a cell's place: 3行5列
# box: ブロック (by number: 第5ブロック)
# region: エリア
# house: ハウス
# cell: マス; empty cell: 空きマス
# digit: 数字
# given: 初期数字; printed, written (in a scan): 活字, 手書き
# note: メモ
# candidate: 候補; to cross out: 消す
# to see (of cells): 見える
# clash: 重複
# hint: ヒント
# help (that rules out a record): 補助
# technique: 解法
# step, move: 手
# variant: バラエティ; classic: 通常
# clue: 手がかり
# cage: ケージ
# thermometer: 温度計; its bulb: 球; its tip: 先端
# white dot, black dot: 白丸, 黒丸
# strong link, weak link: 強リンク, 弱リンク
# chain: チェーン; net: ネット; supposition: 仮定
# true, false: 真, 偽
# hidden single, naked single: 隠れシングル, ネイキッドシングル
# naked pair, triple, quad: 二国同盟, 三国同盟, 四国同盟 (hidden: 隠れ二国同盟)
# X-Wing, Swordfish, Jellyfish, XY-Wing, ALS: as in English; fin: フィン
# set of cells: 組 (the circles, diamonds, squares: 丸の組, ひし形の組, 四角の組)
# streak: 連続記録
# draft: 下書き
# The player is addressed in です・ます, without あなた. Buttons are nouns or plain verbs.
# Forms: "row", "col", "rowat" and "at" put 行目, 列目, 行 or 列 after each number of a list; "list" joins with 、 alone;
# "all" turns か into と, as a negative sentence needs.

## companion

fact-givens = 初期数字
fact-best = 自己ベスト
won-heading = クリア！
won-first = この難易度で初めての記録です。次はこれを超えましょう。
won-new-best = 自己ベスト更新！これまでは{ $time }でした。
won-best = 自己ベストは{ $time }です。
won-faster = いつもより{ $gap }速いタイムです。
won-slower = いつもより{ $gap }遅いタイムです。
won-as-usual = いつもどおりのタイムです。
won-helped = 補助を使ったため、記録にはなりません。
won-before = 前に解いた問題のため、記録にはなりません。
won-hardest = 最も難しい解法
continue = 続ける
todays-puzzles = 今日の問題
todays-puzzle = 今日の{ $level }
daily-summary =
    { $streak ->
        [0] 今日は{ $count }問中{ $solved }問クリア
       *[other] 今日は{ $count }問中{ $solved }問クリア・{ $streak }日連続
    }
weekday-letter = { DATETIME($date, weekday: "narrow") }
welcome-no-streak = 今日の問題を1問解くと、連続記録が始まります。
welcome-streak-to-keep = { $count }日連続です。今日も1問解くと記録が続きます。
welcome-streak-kept = { $count }日連続です。また明日も解きましょう。
welcome-another = 別の問題

## course

course-tally = { $count }レッスン中{ $done }レッスン修了
course-next = 次：{ $lesson }
course-done = 修了。
course-lesson-done = このレッスンは修了しています。
course-finished = { $name }：レッスン修了
course-comes-next = 実際の問題で使ってみるか、次のレッスン「{ $lesson }」に進みましょう。
course-all-done = これが最後でした。すべてのレッスンを修了しました。
course-puzzle = この解法を使う問題
    .detail = 新しいゲームを始めます。今のゲームはマイゲームに残ります。
course-puzzle-needs = この問題に必要な解法：{ $technique }
chapter-first = はじめの一歩
    .about = 入門と初級はこれだけで解けます。行・列・ブロックをまとめてハウスと呼びます。
chapter-notes = メモを使う
    .about = マスにまだ入る可能性のある数字を候補と呼びます。ここからは候補を消していきます。
chapter-one-digit = 1つの数字のパターン
    .about = 1つの数字を盤面全体で追います。同じハウスにある2マスは、互いに「見える」といいます。
chapter-wings = ウィング
    .about = 候補の少ない数マスから、どちらの場合も同じ結論を導きます。
chapter-unique = 解は1つだけ
    .about = 正しく作られた問題の解は1つです。そのことも利用できます。
chapter-larger = 大きな形、崩れた形
    .about = 学んだ考え方を、4つに増えた形や少し崩れた形に広げます。
chapter-chains = チェーン
    .about = これが偽ならあれは真、とリンクを1つずつたどります。
chapter-sets = ALS（準同盟）
    .about = 数字がマスの数より1つだけ多い、マスの組です。
chapter-nets = 最後の手段
    .about = 超難問向けです。仮定を置き、矛盾が出るまでたどります。
chapter-variants = バラエティ
    .about = ルールが1つ増えた問題です。メモの使い方がわかれば始められます。
    .killer = 合計付きのケージと、45の法則。
    .jigsaw = 不規則なエリアと、はみ出しの法則。
    .diagonal = 角から角へ、ハウスがもう2つ。
    .windoku = ブロックがもう4つ。
    .anti-knight = ナイトが跳ぶ先にも同じ数字は入りません。
    .thermo = 線に沿って大きくなる数字。
    .kropki = 隣り合うマスの間の丸。
    .arrow = 線上の合計が丸の数字に。
suggestion-heading = おすすめ：{ $technique }
suggestion-hints = 最近のゲームでは、この解法を使う場面でヒントを{ $count }回見ました。
suggestion-pauses = 最近のゲームでは、この解法を使う場面で{ $count }回長考しました。
suggestion-both = 最近のゲームでは、この解法を使う場面でヒントが{ $hints }回、長考が{ $pauses }回ありました。
suggestion-learn = 学ぶ
example-start = 例を見る
example-heading = { $name }：例 { $number }/{ $count }
example-try = この盤面に例があります。探してから「次へ」を押してください。
example-next = 次の例
example-to-drills = やってみる
drills = ドリル
drill-heading = { $name }：ドリル { $number }/{ $count }
drill-place = マスを選び、入る数字を押してください。
drill-cross-out = これで消せる候補を1つ消しましょう。マスを選び、その数字を押してください。
drill-lesson = レッスン
drill-right = 正解です。
drill-right-by-some-net = 正解です。その候補は偽なので、ネットを重ねればいずれ消せます。
drill-next = 次のドリル
drill-another = もう1問
drill-finish = 終了
drill-all-right = { $count }問すべて見つけました。
objection-filled = そのマスは埋まっています。空きマスを選んでください。
objection-in-row = その行にはすでに{ $digit }があります。
objection-in-column = その列にはすでに{ $digit }があります。
objection-in-box = そのブロックにはすでに{ $digit }があります。
objection-no-candidate = そのマスの{ $digit }はすでに消されています。
objection-notes-off = この解法では数字は入りません。「メモ」をオンにして、候補を消してください。
objection-is-answer = その{ $digit }は消せません。そのマスの答えです。
objection-wrong-digit = そこに{ $digit }は入りません。
objection-other-technique = 正しいですが、それは別の解法「{ $technique }」でわかることです。
objection-unproved = 正しいですが、この解法からはわかりません。
objection-no-full-house = そのマスの行にも列にもブロックにも、ほかに空きマスがあります。
objection-other-places = その行にも列にもブロックにも、ほかに{ $digit }が入る場所があります。
objection-other-digits = そのマスにはまだ複数の候補（{ $digits }）があります。
objection-in-pattern = それはパターンの一部です。パターンによって消える候補を探しましょう。
tutorial-invitation = ナンプレは初めて？
tutorial-skip = スキップ
    .label = 説明をスキップ
tutorial-skipped = ルールはメニューの「学ぶ」にあります。
tutorial-all-lessons = レッスン一覧
tutorial-heading = { $name }：{ $number }/{ $count }
tutorial-row = 行
    .text = 横の行には1、2、3、4が1つずつ入ります。一番上の行の空きマスを選び、足りない数字を押してください。
tutorial-column = 列
    .text = 正解です。縦の列にも各数字が1つずつ入ります。左端の列を埋めましょう。
tutorial-box = ブロック
    .text = 正解です。太線で囲まれたブロックも同じです。左上のブロックを埋めましょう。
tutorial-note-text = 右下のマスは1か3です。「メモ」をオンにして両方を押し、書き留めましょう。
tutorial-finish = 仕上げ
    .text = メモはただの覚え書きです。「メモ」をオフにして残りを埋めましょう。勘に頼る必要はありません。
tutorial-select-empty = まず色の付いた範囲の空きマスを選び、数字を押してください。
tutorial-select-shaded = まず右下のマスを選び、1と3を押してください。
tutorial-nothing-to-erase = それは消すキーですが、間違いはありません。数字を押してください。
tutorial-turn-notes-on = 今押すと答えの入力になります。先に「メモ」をオンにして、1と3を押してください。
tutorial-turn-notes-off = 「メモ」がオンのままです。答えを書くにはオフにしてください。
tutorial-too-large = この小さな盤面で使う数字は1～4だけです。
tutorial-dead-end = それでは{ $cell }に入る数字がなくなります。先にそのマスを考えましょう。
tutorial-done = これがナンプレです
    .text = 通常の盤面も同じで、1～9を使います。困ったら「ヒント」が次の一手を説明します。メニューの「学ぶ」にはレッスンがそろっています。
tutorial-play = 問題を解く

## game

language-name = 日本語
language-direction = ltr
level-beginner = 入門
level-easy = 初級
level-medium = 中級
level-hard = 上級
level-expert = 難問
level-extreme = 超難問
cell = { $row }行{ $column }列
cell-notation = r{ $row }c{ $column }
between-sentences = { "" }
between-items = 、
sudoku = ナンプレ
sentence = { $text }。
size = { $side }×{ $side }
puzzle-name = { $level } { $size }
solved-in = { $time }でクリア
back = 戻る
cancel = キャンセル
close = 閉じる
copy = コピー
next = 次へ
pause = 一時停止
play = プレイ
try-again = 再試行
board = ナンプレの盤面
time = タイム
paused = 一時停止中
resume = 再開
new-game = 新しいゲーム
menu = メニュー
back-to-game = ゲームに戻る
undo = 元に戻す
redo = やり直す
auto-notes = 自動メモ
check = チェック
hint = ヒント
erase = 消す
zoom-in = 拡大
zoom-out = 縮小
notes = メモ
blank = 空白
modes = キーで書くもの
mode-digit = 数字
mode-corner = 隅
mode-centre = 中央
mode-colour = 色
pad = 数字キー
pad-left = 個残っています
working = お待ちください…
loading-full-edition = 追加の機能を読み込み中…
game-daily = 日替わり問題
game-daily-of = 日替わり { $date }
game-practice = 練習
game-latin-square = ラテン方陣（ブロックなし）
not-being-saved = 保存されません
play-again = もう1問
notice-restarted = 最初に戻しました。前回の分はマイゲームにあります。
notice-on-given = それは初期数字です。空きマスを選んでください。
notice-full-but-wrong = すべて埋まりましたが、重複があります。
notice-checked =
    { $count ->
        [0] 今のところ間違いはありません。
       *[other] 間違いが{ $count }個あります。消し線で示しました。
    }
notice-already-crossed-out = メモではすでに消えています。今後はヒントもそれを前提にします。
notice-several-solutions = この問題には解が複数あります。ルールに合えばどれでもクリアです。
notice-no-solution = この問題には解がありません。
notice-givens-clash = 印の付いた初期数字が重複しているため、解がありません。
notice-undecided = 時間内に解が見つからず、重複しか示せません。
notice-set-aside = 保存したゲームを退避しました。{ $cause }。
damage-incomplete = データが不完全か、壊れています
damage-later-version = より新しいバージョンで作られています
spoken-place = { $cell }
spoken-empty = 空き
spoken-notes = メモ { $digits }
spoken-centre-notes = 中央メモ { $digits }
between-notes = { " " }
spoken-given = 初期数字
spoken-clash = 重複
spoken-wrong = 間違い
colour-red = 赤
colour-orange = オレンジ
colour-yellow = 黄色
colour-green = 緑
colour-teal = 青緑
colour-blue = 青
colour-purple = 紫
colour-pink = ピンク
colour-grey = 灰色
read-row = この行を読み上げる
read-column = この列を読み上げる
read-box = このブロックを読み上げる
spoken-row = { $number }行目：{ $values }。
spoken-column = { $number }列目：{ $values }。
spoken-box = 第{ $number }ブロック：{ $values }。
spoken-notes-on = メモ、オン。
spoken-notes-off = メモ、オフ。
spoken-auto-notes-on = 自動メモ、オン。
spoken-auto-notes-off = 自動メモ、オフ。
failure-heading = うまくいきませんでした
failure-cancelled = キャンセルしました。
failure-worker-stopped = ゲームの一部が読み込めないか、停止しました。接続を確認して、もう一度お試しください。
failure-other-build = このページを開いた後にゲームが更新されました。再読み込みしてください。進行状況は残ります。
bad-link = このリンクは開けません。{ $cause }。
not-a-level = 「{ $text }」という難易度はありません。beginner、easy、medium、hard、expert、extremeのどれかを指定してください。
not-a-size = 「{ $text }」というサイズはありません。4～64の整数を指定してください。
not-a-variant = 「{ $text }」というバラエティはありません。killer、jigsaw、diagonal、windoku、anti-knight、thermo、kropki、arrow、classicのどれかを指定してください。
not-a-date = 「{ $text }」は日付ではありません。2027-01-31のように年月日を指定してください。
not-a-feature = 「{ $text }」は外せません。hints、check、auto-notes、solver、tools、learn、new-game、share、print、menuのどれかを指定してください。
not-offered = このサイトでは使えません。
not-a-theme = 「{ $text }」というテーマはありません。auto、light、darkのどれかを指定してください。
service-copied = コピーしました。
service-no-clipboard = このページではクリップボードを使えません。テキストを選択してコピーしてください。
service-no-print-layout = 印刷用のレイアウトを読み込めませんでした。接続を確認してください。
service-print-ignored = 何も開かない場合、このフレームでは印刷できません。「共有」のリンクを開いてください。
service-not-loaded = 読み込めませんでした。接続を確認して、再読み込みしてください。
page-description = ヒントで解き方が学べるナンプレ。登録不要、追跡なし。
page-waiting = ナンプレが読み込まれていません。JavaScriptが必要です。有効な場合は、接続を確認して再読み込みしてください。
element-not-loaded = ナンプレを読み込めませんでした。接続を確認して、再試行するかページを再読み込みしてください。
element-needs-wasm = ナンプレにはWebAssemblyが必要です。このブラウザでは未対応か、無効か、このサイトでの使用が許可されていません。
element-crashed = 不具合でナンプレが停止しました。再読み込みすると、最後に保存した手から続けられます。
element-removed = ゲームはページから取り除かれました。
element-not-on-page = ゲームがページ上にありません。
update-ready = 新しいバージョンがあります。進行状況は残ります。
update-now = 更新
update-later = 後で
update-under-way = 更新中…
date-month = { DATETIME($date, month: "long", year: "numeric") }
date-long = { DATETIME($date, weekday: "long", day: "numeric", month: "long", year: "numeric") }
date-short = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
date-unknown = 日付不明
weekday-monday = 月
weekday-tuesday = 火
weekday-wednesday = 水
weekday-thursday = 木
weekday-friday = 金
weekday-saturday = 土
weekday-sunday = 日
ago-just-now = たった今
ago-minutes = { $count }分前
ago-hours = { $count }時間前
ago-days = { $count }日前

## hints

technique-full-house = フルハウス
technique-hidden-single = 隠れシングル
technique-naked-single = ネイキッドシングル
technique-pointing = ポインティング
technique-claiming = クレーミング
technique-naked-pair = 二国同盟
technique-hidden-pair = 隠れ二国同盟
technique-x-wing = X-Wing
technique-naked-triple = 三国同盟
technique-swordfish = Swordfish
technique-hidden-triple = 隠れ三国同盟
technique-skyscraper = スカイスクレイパー
technique-two-string-kite = 2ストリングカイト
technique-turbot-fish = Turbot Fish
technique-bug-plus-one = BUG+1
technique-xy-wing = XY-Wing
technique-empty-rectangle = エンプティレクタングル
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-unique-rectangle = ユニークレクタングル
technique-hidden-rectangle = 隠れレクタングル
technique-avoidable-rectangle = 回避可能レクタングル
technique-naked-quad = 四国同盟
technique-jellyfish = Jellyfish
technique-hidden-quad = 隠れ四国同盟
technique-remote-pair = リモートペア
technique-finned-x-wing = フィン付きX-Wing
technique-simple-coloring = シンプルカラーリング
technique-finned-swordfish = フィン付きSwordfish
technique-finned-jellyfish = フィン付きJellyfish
technique-x-chain = X-Chain
technique-xy-chain = XY-Chain
technique-sue-de-coq = Sue de Coq
technique-aic = 交互チェーン（AIC）
technique-als-xz = ALS-XZ
technique-grouped-aic = グループチェーン
technique-als-xy-wing = ALS-XY-Wing
technique-forcing-chain = フォーシングチェーン
technique-forcing-net = フォーシングネット
technique-nested-net = 多重ネット
step-and =
    { $form ->
        [row] { $others }行目と{ $last }
        [col] { $others }列目と{ $last }
        [rowat] { $others }行と{ $last }
        [at] { $others }列と{ $last }
        [list] { $others }、{ $last }
       *[plain] { $others }と{ $last }
    }
    .separator =
        { $form ->
            [row] 行目と
            [col] 列目と
            [rowat] 行と
            [at] 列と
            [list] 、
           *[plain] と
        }
step-or =
    { $form ->
        [rowat] { $others }行か{ $last }
        [at] { $others }列か{ $last }
        [all] { $others }と{ $last }
        [list] { $others }、{ $last }
       *[plain] { $others }か{ $last }
    }
    .separator =
        { $form ->
            [rowat] 行か
            [at] 列か
            [all] と
            [list] 、
           *[plain] か
        }
step-between-cells = 、
step-rows = { FORM($numbers, "row") }行目
step-columns = { FORM($numbers, "col") }列目
step-box = 第{ $number }ブロック
step-box-top-left = 左上のブロック
step-box-top-middle = 中央上のブロック
step-box-top-right = 右上のブロック
step-box-middle-left = 左中央のブロック
step-box-centre = 中央のブロック
step-box-middle-right = 右中央のブロック
step-box-bottom-left = 左下のブロック
step-box-bottom-middle = 中央下のブロック
step-box-bottom-right = 右下のブロック
step-region = エリア{ $number }
step-cells-in-row = { $row }行の{ FORM($columns, "at") }列
step-cells-in-column = { $column }列の{ FORM($rows, "rowat") }行
step-place-in-row = { $row }行の{ FORM($columns, "at") }列
step-place-in-column = { $column }列の{ FORM($rows, "rowat") }行
step-marked-cells = 印の付いた{ $count }マス
step-marked-place = 印の付いた{ $count }マスのどれか
step-corners = { $top }行目と{ $bottom }行目、{ $left }列目と{ $right }列目が作る長方形の4つの角
step-result = { $cells }に{ FORM($digits, "list") }は入りません
step-between-results = 。また、
step-result-crossed-digit = 消し線の付いた{ $count }個の{ $digit }は消せます
step-result-crossed-candidates = 消し線の付いた{ $count }個の候補は消せます
step-look-at-houses = { $houses }に注目しましょう。
step-look-at-empty-cells = { $houses }の空きマスに入る数字に注目しましょう。
step-look-at-cells = { $cells }に入る数字に注目しましょう。
step-look-at-digit = { $digit }が入る場所に注目しましょう。
step-look-at-digit-in-houses = { $houses }で{ $digit }が入る場所に注目しましょう。
step-look-by-trial = ここで使えるパターンはありません。{ $cell }の候補を試してみましょう。
step-full-house = { $house }の空きマスは1つで、足りない数字は{ $digit }だけです。{ CONCLUSION() }よって、{ $cell }は{ $digit }です。
step-hidden-single = { $house }には{ $digit }が必要です。
step-hidden-single-blocked =
    { $drawn ->
        [true] 丸で囲んだ{ $digit }があるので、{ FORM($houses, "all") }には入りません。
       *[false] すでに{ $digit }がある{ FORM($houses, "all") }には入りません。
    }
step-hidden-single-blocked-widely =
    { $drawn ->
        [true] 丸で囲んだ{ $digit }があるので、ほかの空きマスには入りません。
       *[false] すでにある{ $digit }により、ほかの空きマスには入りません。
    }
step-hidden-single-struck = { $cells }の{ $digit }は、これまでの手で消えています。
step-hidden-single-left = { CONCLUSION() }残るのは{ $cell }だけです。
step-naked-single = { $cell }に入る数字を考えます。
step-naked-single-struck = { FORM($digits, "list") }は、これまでの手で消えています。
step-naked-single-seen =
    { $drawn ->
        [true] 丸で囲んだ数字は、すでに{ part-houses-of-cell }にあります。
       *[false]
            { $struck ->
                [true] ほかの数字も、1つを除いてすでに{ part-houses-of-cell }にあります。
               *[false] 1つを除くすべての数字が、すでに{ part-houses-of-cell }にあります。
            }
    }
step-naked-single-seen-or-struck = 1つを除くすべての数字が、すでに{ part-houses-of-cell }にあるか、これまでの手で消えています。
part-houses-of-cell =
    { $has-boxes ->
       *[true] 同じ行・列・ブロックのどこか
        [false] 同じ行か列
    }
step-naked-single-left = { CONCLUSION() }残るのは{ $digit }だけです。
step-intersection = { $house }には{ $digit }が必要で、入る場所はすべて{ $cover }にあります。そのどこに入っても、{ $kind ->
        [row] その行
        [column] その列
        [region] { $cover }
       *[box] そのブロック
    }のほかのマスには入らなくなります。{ CONCLUSION() }よって、{ $result }。
part-subset-digits =
    { $count ->
        [2] { $digits }
       *[other] { FORM($digits, "list") }
    }
step-naked-subset = { $cells }には{ part-subset-digits }しか入りません。この{ $count }マスでこれらの数字を使い切るので、{ FORM($houses, "all") }のほかのマスには入りません。{ CONCLUSION() }よって、{ $result }。
step-hidden-subset = { $house }で{ part-subset-digits }が入る場所は、{ $cells }だけです。この{ $count }マスはこれらの数字で埋まり、ほかの数字は入りません。{ CONCLUSION() }よって、{ $result }。
step-fish = { $bases }にはそれぞれ{ $digit }が必要で、入る場所は{ $covers }に限られます。{ $kind ->
        [row] これらの行の{ $digit }はそこで使い切られ、ほかの列には入りません。
       *[column] これらの列の{ $digit }はそこで使い切られ、ほかの行には入りません。
    }{ CONCLUSION() }よって、{ $result }。
step-finned-fish = { $bases }で{ $digit }が入る場所は、{ $covers }と、フィン（{ $fin }）だけです。そのブロックの{ $digit }がフィンに入るか、{ $kind ->
        [row] 各行の{ $digit }がこれらの列との交点に入るか
       *[column] 各列の{ $digit }がこれらの行との交点に入るか
    }のどちらかです。{ CONCLUSION() }どちらの場合も、{ $result }。
step-coloring-drawn = 各リンクは、{ part-any-house }で{ $digit }が入るただ2つの場所を結んでいます。つまり、{ $shapes ->
       *[both] 丸がすべて{ $digit }か、四角がすべて{ $digit }
        [circles] 丸がすべて{ $digit }か、消し線のマスがすべて{ $digit }
        [squares] 四角がすべて{ $digit }か、消し線のマスがすべて{ $digit }
    }です。
part-any-house =
    { $is-variant ->
        [true] 行・列・エリア
       *[false] 行・列・ブロック
    }
step-coloring = { part-any-house }で{ $digit }が入る場所が2か所だけなら、その一方だけが{ $digit }です。このようなペアをたどると、{ $digit }が入るのは「{ FORM($first, "list") }」の側か、「{ FORM($second, "list") }」の側のどちらかです。
step-coloring-trap = { CONCLUSION() }どちらの場合も、{ $result }。
step-coloring-wrap = 後者では、{ $house }で{ $digit }が重複します。{ CONCLUSION() }よって、{ $result }。
step-xy-wing = { $pivot }は{ $x }か{ $y }です。{ $x }なら{ $first }が{ $z }に、{ $y }なら{ $second }が{ $z }になります。{ CONCLUSION() }どちらの場合も、{ $result }。
step-xyz-wing = { $pivot }は{ $digits }です。{ $x }なら{ $first }が{ $z }に、{ $y }なら{ $second }が{ $z }になります。{ CONCLUSION() }よって、この3マスのどれかは{ $z }で、{ $result }。
step-w-wing = { $first }と{ $second }は、どちらも{ $x }か{ $z }です。両方が{ $x }だと、{ $house }に{ $x }が入る場所がなくなります。{ CONCLUSION() }よって、少なくとも一方は{ $z }で、{ $result }。
step-two-links = { $first-house }と{ $last-house }では、{ $digit }が入る場所がそれぞれ2か所です。そのうち{ $middle-house }にある2か所が両方{ $digit }になることはないので、{ $first }または{ $last }が{ $digit }です。{ CONCLUSION() }どちらの場合も、{ $result }。
step-empty-rectangle = { $first-house }で{ $digit }が入る場所は、{ $first }と{ $second }の2か所です。後者が{ $digit }なら、{ $last-house }の{ $digit }は{ $last }に入ります。{ CONCLUSION() }どちらの場合も、{ $result }。
step-remote-pair = つながった{ $count }マスはどれも{ $digits }で、この2つが交互に入ります。そのため、両端の{ $first }と{ $last }には別々の数字が入ります。{ CONCLUSION() }よって、{ $result }。
step-chain = { $cells }に{ $digit }が入らないとすると、チェーンにより{ $last }が{ $last-digit }になります。
step-chain-suppose = { $cells }に{ $digit }が入らないと仮定します。
step-link-strong-in-house = すると、{ $house }にはほかに{ $digit }が入る場所がないので、{ $place }が{ $digit }です。
step-link-strong-in-cell = すると、ほかに候補がないので、{ $cell }は{ $digit }です。
step-link-weak-in-house = すると、{ $kind ->
        [row] その行
        [column] その列
        [region] { $house }
       *[box] そのブロック
    }にはもう{ $digit }があるので、{ $cells }に{ $digit }は入りません。
step-link-weak-in-cell = すると、{ $cell }は{ $other-digit }になったので、{ $digit }ではありません。
step-ending-loop = チェーンが輪になるので、どのリンクも一方の端だけが真です。あるリンクの両端のどちらとも両立しない候補は偽です。{ CONCLUSION() }よって、{ $result }。
step-ending-contradiction = これは矛盾なので、{ $place }は{ $digit }です。{ CONCLUSION() }よって、{ $result }。
step-ending-remote-pair = つまり、チェーンの一方の端は{ $digit }で、同じ理由でもう一方の端は{ $other-digit }です。{ CONCLUSION() }よって、{ $result }。
step-ending-either = つまり、{ $first }が{ $first-digit }であるか、そうでなければ{ $last }が{ $last-digit }です。{ CONCLUSION() }どちらの場合も、{ $result }。
step-ending-same-digit = つまり、チェーンの両端の少なくとも一方は{ $digit }で、両端のどちらとも両立しないほかの{ $digit }は偽です。{ CONCLUSION() }よって、{ $result }。
step-ending-different-digits = つまり、チェーンの始点が{ $first-digit }か、終点が{ $last-digit }で、そのどちらとも両立しない候補は偽です。{ CONCLUSION() }よって、{ $result }。
step-rectangle = 4つの角が{ $pair }だけになると、数字を入れ替えられるので、解が2つになってしまいます。
step-rectangle-in-full = { $corners }が{ $pair }だけになると、数字を入れ替えられるので、解が2つになってしまいます。解は1つなので、どれかの角には別の数字が入ります。
step-avoidable-rectangle = { $corners }は、どれも初期数字ではありません。4つとも{ $pair }だけになると、数字を入れ替えられるので、解が2つになってしまいます。
step-way-out-one-corner = { CONCLUSION() }別の数字が入りうる角は1つだけなので、{ $result }。
step-way-out-last-corner = { CONCLUSION() }3つの角にはすでにこれらの数字が入っているので、{ $result }。
step-way-out-one-digit = 角にあるほかの候補は{ $digit }だけなので、{ $place }が{ $digit }です。{ CONCLUSION() }よって、{ $result }。
step-way-out-subset =
    { $drawn ->
        [true] そのため、角の1つは{ $extras }です。その角とひし形のマスで、{ $houses }の{ FORM($digits, "list") }を使い切ります。{ CONCLUSION() }よって、{ $result }。
       *[false] そのため、{ $houses }にある2つの角の一方は{ $extras }です。その角は{ $cells }とともに、{ $houses }の{ FORM($digits, "list") }を使い切ります。{ CONCLUSION() }よって、{ $result }。
    }
step-way-out-confined = { $houses }で{ $confined }が入る場所は、角だけです。{ CONCLUSION() }よって、{ $place }に{ $digit }を入れると4つの角が{ $pair }だけになるので、この候補は消せます。
step-bug-plus-one = { $cell }を除くと、どの空きマスも候補は2つです。このマスの{ $digit }がなければ、どの候補も{ $has-boxes ->
       *[true] 行・列・ブロック
        [false] 行と列
    }に2回ずつ現れ、解があれば必ずもう1つできてしまいます。{ CONCLUSION() }解は1つだけなので、このマスは{ $digit }です。
part-shape =
    { $shape ->
       *[circles] 丸の組
        [diamonds] ひし形の組
        [squares] 四角の組
    }
step-set = { $cells }には{ FORM($digits, "list") }しか入りません（{ part-shape }）。
step-set-named = { $cells }には{ FORM($digits, "list") }しか入りません。これを{ part-shape }と呼びます。
step-set-almost-locked =
    { $count ->
        [1] 一方の数字が消えれば、もう一方が入ります。
       *[other] { $count }マスに数字が{ $digit-count }種類なので、1つを除くすべての数字がこの組に入ります。
    }
step-als = 同じ形の印はマスの組を表します。各組には、その候補のうち1つを除くすべての数字が入ります。
step-als-xz = 丸の組も四角の組も{ $x }が入る場所は{ $house }に限られるので、どちらかの組には{ $x }が入りません。その組には必ず{ $digits }が入ります。{ CONCLUSION() }どちらの場合も、{ $result }。
step-als-loop = { $x }も{ $y }も、2つの組の一方にしか入りません。そのため、どちらの組もこのうち1つを欠き、ほかの数字はすべて入ります。{ CONCLUSION() }よって、{ $result }。
step-als-xy-wing = ひし形の組には{ $x }か{ $y }が入ります。すると、丸の組から{ $x }が消えるか、四角の組から{ $y }が消え、消えたほうの組には必ず{ $digits }が入ります。{ CONCLUSION() }どちらの場合も、{ $result }。
step-sue-de-coq-sets = 丸とひし形は{ $line }に、四角とひし形は{ $box }にあります。丸と四角に共通の数字はありません。
step-sue-de-coq =
    { $drawn ->
        [true] 印の付いた
       *[false] この
    }{ $count }マスの数字は{ $count }種類で、どれも2回は使えません。そのため、{ $line }の{ FORM($line-digits, "list") }と、{ $box }の{ FORM($box-digits, "list") }はここで使い切ります。{ CONCLUSION() }よって、{ $result }。
step-net-suppose = { $cell }が{ $digit }だと仮定します。
part-net-follows =
    { $nested ->
        [true] 途中でさらに仮定を置くと、数字が次々に決まり
       *[false] すると数字が次々に決まり
    }
step-net-empties-cell = { part-net-follows }、{ $cell }に入る数字がなくなります。
step-net-empties-house = { part-net-follows }、{ $house }に{ $digit }が入る場所がなくなります。
step-net-impossible = { CONCLUSION() }これは矛盾なので、{ $result }。
step-net-suppose-also = 先へ進むため、さらに{ $cell }が{ $digit }だと仮定します。
step-net-forced-in-cell = すると、ほかに候補がないので、{ $cell }は{ $digit }です。
step-net-forced-in-house = すると、{ $house }にはほかに{ $digit }が入る場所がないので、{ $cell }が{ $digit }です。
step-net-cell-emptied = これで、{ $cell }に入る数字がなくなります。
step-net-house-emptied = これで、{ $house }に{ $digit }が入る場所がなくなります。
step-net-refuted = { CONCLUSION() }よって、{ $result }。
step-net-refuted-for-now = { CONCLUSION() }よって、もとの仮定が正しければ、{ $result }。

## import

import-at-line = テキストの{ $line }行目：{ $cause }
import-at-cell = { $cell }：{ $cause }
import-empty = 入力が空で、問題が見つかりません
import-nothing-found = 問題が見つかりません。盤面、1行に並べた数字、リンクのどれかが必要です
import-picture = これは画像で、テキストの問題ではありません
import-pdf = これはPDF文書で、テキストの問題ではありません
import-zip = これはzipファイルかオフィス文書で、テキストの問題ではありません
import-gzip = これはgzipファイルで、テキストの問題ではありません
import-rich-text = これはリッチテキスト文書で、プレーンテキストの問題ではありません
import-binary = これはバイナリデータで、テキストの問題ではありません
import-too-large = 入力が上限の{ $megabytes } MBを超えています
import-line-over-limit = 行の長さが上限の{ $megabytes } MBを超えています
import-too-deep = かっこの入れ子が{ $depth }段を超えています
import-too-much-text = テキストの最初の{ $megabytes } MBに問題が見つかりません
import-too-many-lines = 最初の20,000行に問題が見つかりません
import-too-many-faults = 問題が見つからないままエラーが1,000件に達したため、中止しました
import-binary-line = この行はバイナリデータで、テキストではありません
import-line-too-long = この行は問題としては長すぎます
import-not-a-puzzle = この行は問題ではありません
import-not-a-row = これはマスの並びではありません
import-bad-side = 盤面の一辺は1～{ $largest }のはずですが、{ $side }になっています
part-cell-count = マスは{ $expected }個のはずですが、{ $found }個です
import-puzzle-cell-count = 問題の{ part-cell-count }
import-row-cell-count = 盤面の{ $row }行目の{ part-cell-count }
import-grid-row-count = 幅が{ $side }マスなので{ $side }行のはずですが、{ $found }行です
import-tabs-trimmed = 各行の両端のタブが失われていて、列を判別できません
import-size-alone = サイズは{ $side }ですが、その後にマスがありません
import-size-row-width = サイズは{ $side }ですが、1行が{ $width }マスになっています
import-size-cell-count = サイズが{ $side }なので{ part-cell-count }
import-unknown-symbol = 「{ $symbol }」は空白でも、{ $side }×{ $side }の盤面の数字でもありません
import-unclear-zero = 0が空白か数字か判別できません
import-value-too-large = { $value }は{ $side }×{ $side }の盤面には大きすぎます
import-number-too-large = この数は{ $side }×{ $side }の盤面には大きすぎます
import-link-damaged = リンクが壊れています
import-link-cell-count = リンクの{ part-cell-count }
import-game-link-damaged = データが不完全か、壊れています
import-game-link-later-version = より新しいバージョンで作られています
import-diagonal = これは対角線ナンプレです。対応しているのは通常のルールだけです
import-jigsaw = これはジグソーナンプレです。対応しているのは通常のルールだけです
import-killer = これはキラーナンプレです。対応しているのは通常のルールだけです
import-windoku = これはウィンドクです。対応しているのは通常のルールだけです
import-colour = これはカラーナンプレです。対応しているのは通常のルールだけです
import-other-rules = これは別のルールの問題です。対応しているのは通常のルールだけです
import-variant-site = これは{ $site }のリンクです。別のルールを含むことがあるため、読み込みません
import-cells-as-objects = マスがf-puzzlesのようなオブジェクト形式です。別のルールを含むことがあるため、読み込みません
import-solo-cell-count = Soloのゲームの{ part-cell-count }
import-hodoku-candidate = 消した候補は、数字・行・列の3桁で書く必要があります
import-ends-in-tag = ファイルがタグの途中で終わっています
import-opensudoku-unclosed = ファイルが</opensudoku>の前で終わっています
import-opensudoku-damaged = 保存されたゲームが壊れています
import-opensudoku-version = 保存形式のバージョンが{ $version }です。読み込めるのは1～5だけです
import-opensudoku-cell-count = ゲームの{ part-cell-count }
import-section-not-a-grid = セクション[{ $name }]が盤面ではありません
import-section-mismatch = セクション[{ $name }]が問題と一致しません
import-section-notes = セクション[{ $name }]には、全マスのメモをコンマで区切って並べる必要があります

## lessons

learn = 学ぶ
learn-next-lesson = 次のレッスン
learn-idea = 考え方
learn-finding = 見つけ方
learn-no-lesson = その解法のレッスンはありません。
learn-rules = ルール
    .gist = 行・列・ブロックとメモが1分でわかります。
    .in-brief = ルールの要点
    .text = どの行・列・ブロックにも各数字が1つずつ入るように、空きマスを埋めます。正しく作られた問題の解は1つで、勘に頼る必要はありません。
learn-terms = 用語
    .text = 行・列・ブロックをまとめてハウスと呼びます。同じハウスにある2マスは、互いに「見える」といいます。マスにまだ入る可能性のある数字を候補と呼びます。
learn-hints = ヒントの見方
    .text = 色の付いた範囲がパターンの場所です。丸・四角・ひし形はパターンの候補で、輪の中で消し線の付いた候補は消せます。実線は少なくとも一方の端が真で、破線は両端がともに真にはなりません。
lesson-full-house =
    .gist = 行・列・ブロックのどれかで、空きマスが1つだけです。
    .idea = どの行・列・ブロックにも各数字が1つずつ入ります。空きマスが1つだけなら、足りない数字がそこに入ります。
    .finding = ほとんど埋まったハウスを探し、1から順に数えて足りない数字を見つけます。
lesson-hidden-single =
    .gist = 行・列・ブロックのどれかで、ある数字が入る場所が1つだけです。
    .idea = 数字を1つと、その数字がまだないハウスを選びます。すでにその数字がある行・列・ブロックには入りません。空きマスが1つだけ残れば、そこに入ります。
    .finding = 盤面に多く出ている数字から始めます。その行と列を目で追い、まだその数字がないブロックを調べます。
lesson-naked-single =
    .gist = あるマスに入る数字が1つだけです。
    .idea = 数字ではなくマスを選びます。同じ行・列・ブロックにある数字をすべて除き、1つだけ残ればそれが入ります。
    .finding = よく埋まった行と、よく埋まった列が交わるマスを調べます。
lesson-pointing =
    .gist = ブロックの中で、ある数字が入る場所がすべて1つの行か列に並んでいます。
    .idea = ブロックのどのマスに入るかわからなくても、入る場所がすべて1つの行か列にあれば、その行や列では、この数字はブロックの中に入ります。ブロックの外のマスには入りません。
    .finding = ブロック内で入る場所が2、3か所に絞れたら、一直線に並んでいないか調べます。
lesson-claiming =
    .gist = 行か列の中で、ある数字が入る場所がすべて1つのブロックにあります。
    .idea = 行や列で、ある数字が1つのブロック内にしか入らないなら、そのブロックでは、この数字はその行や列の上に入ります。ブロックのほかのマスには入りません。
    .finding = 3つのブロックのうち2つにはその数字が入らない行や列を探します。
lesson-naked-pair =
    .gist = ハウス内の2マスに、同じ2つの数字しか入りません。
    .idea = ハウス内の2マスの候補が同じ2つだけなら、それぞれに1つずつ入ります。どちらがどちらかは不明でも、ハウスのほかのマスにはどちらの数字も入りません。
    .finding = 1つの行・列・ブロックで、同じ2つの候補だけを持つマスを探します。
lesson-hidden-pair =
    .gist = ハウス内で、2つの数字が同じ2マスにしか入りません。
    .idea = ハウス内で2つの数字の入る場所が同じ2か所だけなら、その2マスはこの2つで埋まります。そこにあるほかの候補は消せます。
    .finding = ハウス内で入る場所がちょうど2か所の数字をメモし、同じ2か所になる別の数字を探します。
lesson-x-wing =
    .gist = 2つの行で、ある数字が同じ2つの列にしか入りません。行と列が逆でも同じです。
    .idea = 2つの行で、ある数字の入る場所が同じ2つの列だけだとします。2つの行は別々の列を使うので、どちらの列でもその数字はこの2行のどちらかに入り、ほかのマスからは消せます。行と列が逆でも同じです。
    .finding = 数字を1つずつ調べます。入る場所がちょうど2か所の行や列を探し、そのうち2本で長方形ができないか確かめます。
lesson-naked-triple =
    .gist = ハウス内の3マスに、合わせて3つの数字しか入りません。
    .idea = ハウス内の3マスの候補が合わせて3つだけなら、3つともそこで使い切るので、ほかのマスからは消せます。各マスに3つそろう必要はなく、1-2、2-3、1-3でも成り立ちます。
    .finding = ハウス内の候補が2、3個のマスから、4つ目の数字が出てこない3マスを探します。
lesson-swordfish =
    .gist = 3つの行で、ある数字が同じ3つの列にしか入りません。行と列が逆でも同じです。
    .idea = X-Wingを3本に広げた形です。3つの行で、ある数字が同じ3つの列にしか入らないので、それらの列のほかのマスからは消せます。各行に3か所そろう必要はありません。
    .finding = ある数字の入る場所が2、3か所の行を挙げ、その場所が3つの列に収まる3行を探します。列でも同様に探します。
lesson-hidden-triple =
    .gist = ハウス内で、3つの数字が同じ3マスにしか入りません。
    .idea = ハウス内で3つの数字の入る場所が合わせて3か所だけなら、その3マスはこの3つで埋まり、ほかの候補は消せます。各数字が3マスすべてにある必要はありません。
    .finding = 空きマスの多いハウスで、入る場所が少ない数字に注目します。
lesson-skyscraper =
    .gist = 平行な2本の行か列で、ある数字の入る場所が2か所ずつあり、片側の端がそろっています。
    .idea = 平行な2本の行か列で、ある数字の入る場所が2か所ずつだとします。そのうち一直線にそろった2か所（土台）が両方真になることはありません。そのため残る2か所（屋上）のどちらかは真で、両方から見えるマスからはその数字を消せます。
    .finding = 角が1つだけずれたX-Wingを探します。
lesson-two-string-kite =
    .gist = 行と列で、ある数字の入る場所が2か所ずつあり、片側の端が同じブロックにあります。
    .idea = 行と列で、ある数字の入る場所が2か所ずつあり、それぞれの1か所が同じブロックにあるとします。その2か所が両方真になることはないので、遠い側の端のどちらかは真です。その両方から見えるマスからは数字を消せます。
    .finding = ある数字の入る場所が2か所の行と列を見つけ、それぞれの1か所を含むブロックを探します。
lesson-turbot-fish =
    .gist = 2つのハウスで、ある数字の入る場所が2か所ずつあり、片側の端が互いに見えます。
    .idea = スカイスクレイパーとカイトを一般化した形で、多くはハウスの一方がブロックです。互いに見える2か所が両方真になることはないので、遠い側の端のどちらかは真です。その両方から見えるマスからは数字を消せます。
    .finding = ブロックも含め、ある数字の入る場所が2か所のハウスすべてに印を付け、互いに見える端を探します。
lesson-bug-plus-one =
    .gist = 候補が3つのマスが1つだけあり、ほかの空きマスはどれも候補が2つです。
    .idea = どの空きマスも候補が2つで、どの数字も各ハウスで入る場所が2か所だと、解があれば必ずもう1つできてしまいます。これをBUG（Bivalue Universal Grave）と呼びます。正しく作られた問題はこの形にならないので、1つだけ余分な候補が真です。
    .finding = 終盤で、候補が3つある唯一のマスを探します。その行に3回現れる候補が答えです。
lesson-xy-wing =
    .gist = あるマスがどちらの数字でも、ほかの2マスの一方に同じ第3の数字が入ります。
    .idea = XかYのマスから、XかZのマスと、YかZのマスが見えるとします。どちらが入っても両翼の一方はZになるので、両翼から見えるマスにZは入りません。
    .finding = 候補が2つのマスから、3つの数字を3通りのペアで持つ3マスを探します。
lesson-empty-rectangle =
    .gist = ブロック内で数字の入る場所が十字に並び、入る場所が2か所の行か列につながっています。
    .idea = ブロック内で、ある数字の入る場所がすべて1つの行と1つの列の上にあるとします。別の列には入る場所が2か所だけあり、一方はその行の上です。そこが真ならブロックの数字は十字の列に入り、偽ならもう一方が真です。どちらの場合も入らないマスからは数字を消せます。行と列が逆でも同じです。
    .finding = その数字の入らない4マスが長方形に並ぶブロックを探します。十字の腕をたどり、入る場所が2か所の行か列を見つけます。
lesson-xyz-wing =
    .gist = 候補が3つのマスと、そこから見える2マスのどれかに、共通の数字が入ります。
    .idea = 軸のマスにもZが入りうるXY-Wingです。3マスのどれかはZなので、3マスすべてから見えるマスにZは入りません。
    .finding = 候補が3つのマスから始めます。同じブロックや行・列から、その3つのうち2つだけを候補に持つマスを、違う組み合わせで2つ探します。
lesson-w-wing =
    .gist = 同じ2つの候補を持つ2マスが、そろって一方の数字になることはありません。
    .idea = 互いに見えない2マスが、どちらもXかZだとします。両方がXだと、あるハウスでXの入る場所がなくなります。そのため少なくとも一方はZで、両方から見えるマスにZは入りません。
    .finding = 同じ2つの候補だけを持つ2マスを見つけます。次に、一方の数字の入る場所が2か所だけで、それぞれが2マスの一方ずつから見えるハウスを探します。
lesson-unique-rectangle =
    .gist = 4マスが、入れ替えのできる2つの数字だけになってはいけません。
    .idea = 2つの行、2つの列、2つのブロックにまたがる4つの空きマスを考えます。そこが2つの数字だけになると入れ替えができ、解が2つになってしまいます。解は1つなので、この形を招く候補は偽です。
    .finding = 長方形の角で、同じ2つの候補だけを持つ2、3マスを探します。
lesson-hidden-rectangle =
    .gist = ある候補を入れると、4マスが入れ替えのできる2つの数字だけになってしまいます。
    .idea = 候補が2つだけの角が1つあれば使えるユニークレクタングルです。その対角にあるマスの行と列を調べます。行でも列でも一方の数字が長方形の中にしか入らないなら、そのマスにもう一方の数字を入れると、入れ替えのできる形になってしまいます。
    .finding = 候補が2つのマスから、どの角にも両方の数字がある長方形を見つけ、対角にあるマスの行と列を調べます。
lesson-avoidable-rectangle =
    .gist = 自分で入れた数字で、入れ替えのできる長方形を完成させてはいけません。
    .idea = 初期数字を含まなければ、埋めた後のマスにもユニークレクタングルの考え方が使えます。残りの角で、2つの数字を入れ替えられる形を完成させてはいけません。
    .finding = 2つのブロックにまたがる長方形のうち、3つの角を自分で埋めていて、対角に同じ数字があるものを探します。
lesson-naked-quad =
    .gist = ハウス内の4マスに、合わせて4つの数字しか入りません。
    .idea = ハウス内の4マスの候補が合わせて4つだけなら、4つともそこで使い切るので、ほかのマスからは消せます。
    .finding = 空きマスの多いハウスで、候補の特に多いマスを除き、残りのマスの数字を数えます。
lesson-jellyfish =
    .gist = 4つの行で、ある数字が同じ4つの列にしか入りません。行と列が逆でも同じです。
    .idea = X-Wingを4本に広げた形です。4つの行で、ある数字が同じ4つの列にしか入らないので、それらの列のほかのマスからは消せます。
    .finding = 盤面にほとんど出ていない数字を選び、入る場所が4か所以下の行や列を挙げます。
lesson-hidden-quad =
    .gist = ハウス内で、4つの数字が同じ4マスにしか入りません。
    .idea = ハウス内で4つの数字の入る場所が合わせて4か所だけなら、その4マスはこの4つで埋まり、ほかの候補は消せます。
    .finding = 9×9では、すべて空いているハウスだけを調べます。それ以外は、通常の同盟で同じ結果になります。
lesson-remote-pair =
    .gist = 同じ2つの候補を持つマスのチェーンには、2つの数字が交互に入ります。
    .idea = 同じ2つの候補だけを持つマスが順に見えていれば、2つの数字が交互に入ります。4、6、8マスのチェーンでは両端の数字が異なるので、両端から見えるマスからは両方の数字を消せます。
    .finding = 4マス以上に現れる同じペアを探し、つないでみます。
lesson-finned-x-wing =
    .gist = X-Wingに余分な場所が1、2か所あり、すべて1つのブロックに収まっています。
    .idea = 1つのブロックにある余分な場所（フィン）のせいで、X-Wingが崩れています。フィンが真か、X-Wingが成り立つかのどちらかです。X-Wingで消せる候補のうち、フィンと同じブロックにあるものは、どちらの場合も消せます。
    .finding = あと少しでX-Wingになるとき、余分な場所がどれか1つの角のブロックにないか調べます。
lesson-simple-coloring =
    .gist = ある数字の入る場所が2つの側に分かれ、一方の側が真になります。
    .idea = ハウス内で数字の入る場所が2か所だけなら別々の印を付け、できるだけ広げていきます。一方の印はすべて真です。同じハウスに2回現れる印は偽で、両方の印から見えるマスからは数字を消せます。
    .finding = 多くのハウスで入る場所が2か所に絞れている数字を選びます。「色」モードが役立ちます。
lesson-finned-swordfish =
    .gist = Swordfishに余分な場所が1、2か所あり、すべて1つのブロックに収まっています。
    .idea = 1つのブロックにある余分な場所（フィン）が真か、Swordfishが成り立つかのどちらかです。Swordfishで消せる候補のうち、フィンと同じブロックにあるものは、どちらの場合も消せます。
    .finding = ブロックを1つ除けば、数字の入る場所が3つの列に収まる3行を探します。列でも同様に探します。
lesson-finned-jellyfish =
    .gist = Jellyfishに余分な場所が1、2か所あり、すべて1つのブロックに収まっています。
    .idea = 1つのブロックにある余分な場所（フィン）が真か、Jellyfishが成り立つかのどちらかです。Jellyfishで消せる候補のうち、フィンと同じブロックにあるものは、どちらの場合も消せます。
    .finding = ブロックを1つ除けば、数字の入る場所が4つの列に収まる4行を探します。列でも同様に探します。
lesson-x-chain =
    .gist = 1つの数字のチェーンから、両端のどちらかが真だとわかります。
    .idea = ある数字の入る場所の1つを偽と仮定します。そのハウスに残る場所が1つならそこは真、そこから見える場所は偽、と続けます。真で終われば、チェーンの両端のどちらかにその数字が入ります。両端から見えるマスからは消せます。
    .finding = ある数字の入る場所が2か所のハウスに印を付け、3つ以上を端と端でつなぎます。
lesson-xy-chain =
    .gist = 候補が2つのマスのチェーンから、両端のどちらかが特定の数字だとわかります。
    .idea = 候補が2つのマスがZでなければ、もう一方の数字が入ります。次のマスはその数字が消えてもう一方が入る、と続けます。最後がZになれば両端のどちらかはZで、両端から見えるマスからはZを消せます。
    .finding = 候補が2つで、互いに見えて共通の数字を持つマスを、最初の数字に戻るまでたどります。
lesson-sue-de-coq =
    .gist = 行か列とブロックにまたがるマスで、数字の種類とマスの数がちょうど同じです。
    .idea = 行か列がブロックと交わる部分から2、3マスを選びます。その行や列のマスと、それとは別の数字を持つブロックのマスを、マスと数字の数がそろうまで加えます。どの数字も2回は使えないので、すべて使われます。行や列に必ず入る数字はその残りのマスから消せ、ブロックも同様です。
    .finding = 2マスで数字が4つ、または3マスで5つの場所と、両側にある候補が2つのマスを探します。
lesson-aic =
    .gist = 偽と真が交互に続く候補のチェーンから、両端のどちらかが真だとわかります。
    .idea = X-ChainとXY-Chainのリンクを混ぜたチェーンです。マスに残る2つの候補や、ハウスに残る同じ数字の2か所は、一方が偽ならもう一方が真です。真の候補と両立しない候補は偽になります。両端のどちらかは真なので、どちらとも両立しない候補は偽です。
    .finding = 候補が2つのマスか、入る場所が2か所の数字から始め、一方を偽と仮定してたどります。
lesson-als-xz =
    .gist = 数字が1つ余るマスの組が2つあり、同じ数字を取り合います。
    .idea = ALSは、ハウス内で数字がマスの数より1つ多いマスの組で、1つを除くすべての数字が入ります。2つの組に同時にXを入れられないなら、どちらかはXを欠き、残りがすべて入ります。そのため共通の数字Zはどちらかの組に入り、両方の組のすべてのZから見えるマスからは消せます。
    .finding = 候補が2つのマスは最小のALSです。そこから見える、より大きな組を探します。
lesson-grouped-aic =
    .gist = ブロックと行や列が交わる2、3マスを、ひとまとめに扱うチェーンです。
    .idea = 行や列がブロックと交わる部分にある同じ数字は、チェーンの中で1つの候補として扱えます。どれかのマスに入ればグループは真で、それだけでその行や列とブロックの残りから数字を消せます。
    .finding = 入る場所が3、4か所のハウスでチェーンが止まったら、2つのグループに分けられないか調べます。
lesson-als-xy-wing =
    .gist = XY-Wingの3マスを、マスの組に広げた形です。
    .idea = 3つのALSには、それぞれ1つを除くすべての数字が入ります。軸の組は一方の翼とXを、もう一方の翼とYを取り合い、XとYの少なくとも1つを取ります。数字を取られた翼には必ずZが入るので、両翼のすべてのZから見えるマスからはZを消せます。
    .finding = 候補が1つ多いマスを含むXY-Wingと、そのマスと組にできる近くのマスを探します。
lesson-forcing-chain =
    .gist = 1つの候補から伸びるチェーンで、マスに入る数字か、数字の入る場所がなくなります。
    .idea = ある候補を真と仮定し、複数のチェーンを同時にたどります。その結果、マスの候補がすべて消えるか、ハウスで数字の入る場所がすべて消えるなら、その候補は偽です。
    .finding = 候補2つのマスがいくつも見える位置で候補を試し、結果を色で記録します。
lesson-forcing-net =
    .gist = 1つの候補からシングルを順にたどると、行き詰まります。
    .idea = ある候補を真と仮定し、それまでの結果をすべて使って、決まるシングルを次々に入れます。マスに入る数字か、数字の入る場所がなくなれば、その候補は偽です。
    .finding = 候補が2つのマスを選ぶと、行き詰まったときにもう一方の数字に決まります。
lesson-nested-net =
    .gist = 途中でさらに仮定が必要になるフォーシングネットです。
    .idea = 最難関の問題では、1つの仮定だけでは矛盾が出る前に手が止まります。その中で2つ目の仮定を置いて否定し、わかったことを使って、最初の仮定が矛盾するまで進めます。
    .finding = これを手作業で行う人はまれです。「詳細」で流れを追い、「元に戻す」を使って自分でも試してみましょう。

## paper

editor-empty = 印刷された数字を1行ずつ入力します。空きマスは「空白」です。
editor-typing = 2桁目を入力します。なければスペースキーを押します。
editor-undecided = まだ不明です。「解く」でさらに探します。
editor-other-size = 別サイズ
editor-last-draft = 前の下書き
editor-suspect = { $cell }の{ $digit }を確認してください。
editor-suspects = { $cell }ほか{ $more }マスを確認してください。
editor-keep-typing = 続けて入力します。空きマスは「空白」です。
editor-why = 理由
editor-add-entries = 解答を追加
editor-back-to-entries = 自分の解答
editor-edit-givens = 問題を編集
editor-entries = 自分の解答
editor-no-entries = 書き込んだ数字を入力します。
editor-entry-count = 現在{ $count }個。「空白」でマスを飛ばします。
editor-still-wrong = 間違い{ $count }個に印を付けました。
draft-detail-with-entries = { $detail }、解答{ $count }個
where-wrong = どこで間違えた？
play-on = 続きを解く
check-solved = クリア！
check-solved-remark = すべて正解です。
check-all-right = ここまですべて正解
check-cells-left = 間違いはありません。残りは{ $count }マスです。
check-wrong = 間違いが{ $count }個あります
check-entry = { $cell }の{ $digit }です。
check-more-entries = ほかの{ $count }個にも消し線を付けました。
check-left-out = 続きを解くと、間違いは取り除かれます。
check-doubt-givens = 正しいはずなら、初期数字の入力ミスがないか確認してください。
check-fix = 直す
check-add-more = さらに追加
spoken-suspect = 入力ミスの可能性あり
slip-wrong-digit = { $cell }の{ $digit }は、別の数字かもしれません。
slip-stray = { $cell }の{ $digit }は、初期数字ではないかもしれません。
slip-swapped = { $cell }の{ $digit }は、次の初期数字と入れ替わっているかもしれません。
part-slipped =
    { $followers ->
        [0] { $cell }の{ $digit }
       *[other] { $cell }の{ $digit }と、続く{ $followers }個の初期数字
    }
slip-left = { part-slipped }は、1マス左が正しいかもしれません。
slip-right = { part-slipped }は、1マス右が正しいかもしれません。
slip-up = { $cell }の{ $digit }は、1マス上が正しいかもしれません。
slip-down = { $cell }の{ $digit }は、1マス下が正しいかもしれません。
watch-choose = 問題
watch-choose-title = 観察する問題
watch-sample = 新しい問題
watch-sample-detail = 観察用に作ります。
watch-my-game = プレイ中のゲーム
watch-my-game-helps = 答えが見えるため、補助扱いになります。
watch-my-game-won = 探索で解く様子を見られます。
watch-own-detail = ソルバーに貼り付けるか、入力します。

## rules

rule-killer = キラー
rule-jigsaw = ジグソー
rule-diagonal = 対角線
rule-extra-region = 追加エリア
rule-windoku = ウィンドク
rule-disjoint-groups = 同位置グループ
rule-anti-knight = アンチナイト
rule-anti-king = アンチキング
rule-non-consecutive = 非連続
rule-odd-even = 偶数奇数
rule-thermo = サーモ
rule-arrow = アロー
rule-kropki = クロプキ
rule-xv = XV
rule-greater-than = 不等号
rule-little-killer = リトルキラー
rule-sandwich = サンドイッチ
rule-whispers = ウィスパー
rule-renban = 連番
rule-palindrome = 回文
rule-region-sum = リージョンサム
rule-between = ビトウィーン
rule-quadruple = クアドラプル
rule-clone = クローン

## scan

scan = 問題を撮影
scan-take = 写真を撮る
scan-choose = 画像を選ぶ
scan-another = 別の画像
scan-tip-whole = 真上から、盤面全体が入るように撮ります。
scan-tip-light = 明るい場所で、紙を平らに置きます。
scan-tip-pencil = 手書きの数字や、ほかのゲームのスクリーンショットも読み取れます。
scan-private = 画像はこの端末で読み取ります。送信も保存もしません。
scan-paste = 画像の貼り付けや、ここへのドロップもできます。
scan-reading = 画像を読み取り中…
scan-no-grid = この画像には問題が見つかりませんでした。
scan-part-of-grid = この画像には盤面の一部しか見つかりませんでした。
scan-other-size = この問題は{ $side }×{ $side }です。画像から読み取れるのは9×9だけです。
scan-too-large = 画像が大きすぎます。上限は{ $megapixels }メガピクセルです。
scan-unreadable = ファイルが壊れているか、JPEG・PNG・WebPの画像ではありません。
scan-forgotten = 画像が残っていません。もう一度選んでください。
scan-corners = 四隅を指定
scan-drag = それぞれの輪を盤面の角までドラッグしてください。
scan-drag-to-other = 9×9も写っていれば、輪をその角までドラッグしてください。
scan-picture = 選んだ画像
scan-corner = 角{ $number }。矢印キーで動かせます。
scan-read = 読み取る
scan-review = 読み取りの確認
scan-reading-of-picture = 読み取り結果
scan-cell =
    { $is-written ->
        [true] { $cell }、手書きの{ $digit }
       *[false] { $cell }、活字の{ $digit }
    }
scan-empty-cell = { $cell }、空き
scan-spoken-doubtful = 要確認
scan-printed = 活字
scan-written = 手書き
scan-doubtful = 「?」の付いた{ $count }マスを確認してください。
scan-confirm = これでOK
scan-sound = 解は1つです。読み違いがあれば、マスを選んで直してください。
scan-solved = この問題は完成していて、すべて正解です。
scan-several = 解が複数あります。活字の数字が抜けているかもしれません。
scan-clash = 赤い活字の数字が重複しています。読み違いか、手書きかもしれません。
scan-no-solution = 解がありません。活字の数字が読み違いか、手書きかもしれません。
scan-no-print = 手で書き写した問題ですか？
scan-all-printed = すべて初期数字に

## screens

this-puzzle = この問題
menu-fill-notes = メモを記入
menu-lone-notes = 単独メモ確定
menu-restart = 最初から
menu-tools = 上級ツール
menu-from-elsewhere = 手持ちの問題
menu-enter = 問題を入力
setter = バラエティ作成
setter-add-rules = ルールを追加
menu-watch = 探索を観察
own-puzzle = 手持ちの問題
no-game = まだゲームがありません。「新しいゲーム」から始めてください。
numbered = { $number }. { $name }
level = 難易度
level-beginner-feels = 数字が多く、やさしく始められます
level-easy-feels = 気軽に数分。メモは不要です
level-medium-feels = 少し考えます。メモがあると楽です
level-hard-feels = パターンを探して、じっくりと
level-expert-feels = 熟練者向け。全候補のメモと根気を
level-extreme-feels = ナンプレの最難関です
level-techniques = 難易度ごとの解法
level-techniques-add-up = 問題には、その難易度以下の解法が必要になることがあります。すべて「学ぶ」で学べます。
level-not-offered = この{ $size }の盤面に{ $level }の問題はありません。最高の難易度は{ $hardest }です。
variants = バラエティ
variants-invitation = キラー、サーモなど
kind-killer = ケージ内の数字の合計が、示された数になります。
kind-jigsaw = ブロックの代わりに不規則なエリアを使います。
kind-diagonal = 2本の対角線にも各数字が1つずつ入ります。
kind-windoku = 色付きの4つの窓にも各数字が1つずつ入ります。
kind-anti-knight = ナイトが跳ぶ先に同じ数字は入りません。
kind-thermo = 温度計の球から順に数字が大きくなります。
kind-kropki = 白丸の両側は差が1、黒丸の両側は一方が2倍です。
kind-arrow = 矢印上の数字の合計が、丸の数字になります。
size-legend = サイズ
size-other = その他
size-side = 一辺のマス数
size-with-boxes = { size }マスで、ブロックは{ $rows }×{ $columns }です。
size-prime = { $side }は素数なので、行と列だけでブロックのないラテン方陣になります。
size-out-of-range = 一辺は4～64から選んでください。
making-puzzle = 問題を作成中…
no-puzzle-in-time = 条件に合う問題が時間内に見つかりませんでした。
solving = 解いています…
settings = 設定
theme = テーマ
theme-auto = 自動
theme-light = ライト
theme-dark = ダーク
theme-sepia = セピア
theme-meadow = 草原
theme-midnight = 真夜中
settings-language = 言語
settings-language-auto = 自動
settings-mistakes = 間違いの表示
mistakes-off = オフ
    .remark = 「チェック」を押すまで何も表示しません。
mistakes-clashes = 重複
    .remark = 行・列・ブロックで重複した数字に印を付けます。
mistakes-wrong = 間違い
    .remark = 入力のたびに正誤を調べます。補助扱いになり、自己ベストには数えません。
settings-input = 入力の順序
settings-cell-first = マスが先
settings-digit-first = 数字が先
settings-all-modes = 中央メモと色
settings-sound = 控えめな効果音
settings-vibration = 振動（対応端末のみ）
settings-highlights = 関連マスと同じ数字を強調
settings-clock = タイムを表示
settings-tidy-notes = 数字を入れたらメモを消す
settings-left-handed = 左利き用の配置
settings-letters = 10以上を英字に（25×25まで）
hint-where-to-look = 注目する場所
hint-more = もっと見る
hint-show-why = 理由を見る
hint-cross-out = 候補を消す
hint-place = { $digit }を入れる
hint-several-solutions = この問題には解が複数あり、どれでも正解です。
hint-unchecked = この盤面は時間内に解けなかったため、入力した数字の正誤は調べていません。
no-step = 示せる手がありません
hint-out-of-budget = 説明できる手が時間内に見つかりませんでした。代わりに、色の付いたマスの答えを見られます。
hint-free-choice = この問題には解が複数あり、理詰めだけでは完成しません。どこかで数字を選ぶことになります。色の付いたマスに入れられる数字を見ることもできます。
hint-no-step-or-solution = この盤面では、次の手も解も時間内に見つかりませんでした。
hint-reveal = 1マス見る
hint-revealed-heading = 解を参照
hint-revealed = { $cell }は{ $digit }です。推理ではなく、解を見た結果です。
hint-mistake = まず間違いを直しましょう
hint-wrong-entry = { $cell }の{ $digit }は、重複はありませんが間違いです。
hint-clashing-entry = { $cell }の{ $digit }は間違いで、ほかの数字と重複しています。
hint-struck-wrongly = { $cell }では、正しい数字が候補から消されています。
hint-more-mistakes = その後にも間違いが{ $count }個あります。
hint-way-back = 自分で直すか、間違える前まで{ $count }手巻き戻してください。
hint-earlier-mistake = 巻き戻すと、後で直した以前の間違いも復活します。
hint-came-with-position = 読み込んだ局面に含まれていた間違いです。自分で直してください。
hint-rewind = 巻き戻す
hint-givens-clash = 印の付いた初期数字が重複しているため、解がありません。
nothing-to-explain = この問題には解がないため、解説できません。初期数字を確認してください。
slide-part = { $name }：{ $number }/{ $count }
slide-details = 詳細
slide-skip = スキップ
slide-link-key = 実線：どちらかは真。破線：両方は真にならない。
slide-net-key = 「詳細」で数字を1つずつたどれます。
explain = 解説
explain-title = 解
explain-working = 手順を調べています…
explain-step = { $number }/{ $count }手目：{ $name }
explain-list = 一覧
explain-path = 解き筋
explain-choose-step = 手を選ぶと盤面に表示します。
explain-singles = シングルが{ $count }手連続
explain-solved = 完成
explain-finished = 理詰めで、{ $count }手で完成しました。
explain-out-of-budget = { $count }手の後、次の手が時間内に見つかりませんでした。
explain-several-solutions = 解が複数あるため、{ $count }手から先には進めません。
solver = ソルバー
solver-paste = 問題を貼り付け
solver-paste-example = 盤面、1行の数字、表計算のセル、リンク
solver-open-pasted = テキストを開く
solver-choose-file = ファイルを選ぶ
solver-type-in = 入力する
solver-continue = 入力を続ける
draft-name = 下書き
draft-earlier = 以前の下書き
draft-detail = { $size }、{ givens }
draft-named = 下書き（{ $detail }）
draft-delete-title = この下書きを削除しますか？
draft-gone = その下書きは残っていません。
solver-examples = 例題
solver-unsolvable-example = 解なし
solver-export-game = プレイ中の問題を書き出す
solver-solve = 解く
solver-hide = 隠す
solver-more = その他
solver-edit = 編集
solver-edit-givens = 初期数字を編集
solver-explain-steps = 1手ずつ解説
solver-same-file = このファイルのほかの問題
solver-another = 別の問題
givens = 初期数字{ $count }個
verdict-one = 解は1つ
verdict-several = 解が複数
verdict-none = 解なし
verdict-clash = 初期数字が重複
verdict-undecided = 未判定
verdict-level-and-givens = { $level }、{ givens }。
verdict-by-candidates = 初期数字だけでなく、候補も使った結果です。
verdict-difference = { $cell }が解により違います。
verdict-wrong-given = 重複はありませんが、初期数字に誤りがあります。
verdict-two-clash = { $first }と{ $second }を確認してください。
verdict-many-clash = { $first }など{ $count }個に印を付けました。
verdict-may-have-more = 解はありますが、1つだけかどうかは時間内に確認できませんでした。
verdict-may-have-one = 時間切れです。解がある可能性は残っています。
verdict-one-of-several = これはその1つです。
verdict-still-playable = このままプレイできます。ルールに合えばどの解でもクリアです。
verdict-clash-advice = 行・列・ブロックのどれかで数字が重複しているため、解がありません。
verdict-none-advice = 初期数字を元の問題と見比べてください。
verdict-latin-square = ブロックのないラテン方陣です。
verdict-progress-kept = 保存された進行状況は引き継がれます。
import-nothing-pasted = 先に入力欄へ問題を貼り付けてください。
import-reading = 読み込み中…
import-unreadable = 読み込めませんでした。
import-more-faults = その後にもエラーが{ $count }件あります。
import-too-small = 4×4より小さい盤面はプレイできません。ソルバーで解くことはできます。
import-file-forgotten = そのファイルは閉じられています。もう一度開いてください。
import-pick = 問題を選ぶ
import-puzzles = { $count }問あります。
import-faults = { $count }件は読み込めませんでした。
import-cut-short = ファイルには続きがありますが、メモリに入るのはここまでです。
import-go-to = 番号で移動
import-previous = 前へ
import-next = 次へ
import-first-fault = 最初のエラーを表示
import-untitled = 問題{ $number }
import-detail =
    { $is-begun ->
        [true] { $size }、{ givens }、途中、{ $line }行目
       *[false] { $size }、{ givens }、{ $line }行目
    }
export = 書き出し
export-what = 書き出す内容
export-puzzle = 問題
export-solution = 解
export-pencil-marks = 候補付き
    .remark = 入っている数字と、各空きマスの候補（消したものを除く）です。
export-no-solution = 解が見つからなかったため、書き出せません。
export-format = 形式
export-text = 問題のテキスト
export-download = ダウンロード
export-no-format = この盤面のブロックを表せるテキスト形式はありません。
export-as-line = 1行
export-as-grid = 盤面
export-as-sdk = { "." }sdk
export-as-size-first = サイズ付き
watch = 探索を観察
watch-method = 方法
watch-speed = 速さ
watch-rate = { NUMBER($count) }/秒
watch-spoken-rate = 毎秒{ NUMBER($count) }ステップ
watch-fastest = 最速
playback-play = 再生
watch-again = もう一度
watch-step = コマ送り
watch-reset = リセット
watch-catching-up = 探索の続きの位置を探しています…
method-backtracking = 単純なバックトラック
    .about = 左上から順に埋め、行き詰まると戻ります。仮置きは輪で囲みます。
method-fewest-candidates = 最少候補優先
    .about = 常に候補の最も少ないマスを埋めます。仮置きは輪で囲みます。
method-propagation = 制約伝播
    .about = 決まる数字をすべて入れてから仮置きします。仮置きは輪で囲みます。
method-dancing-links = Dancing Links
    .about = 選択肢の最も少ないマスか数字を選びます。仮置きは輪で囲みます。
watch-guess = { $cell }に{ $digit }を仮置きします。
watch-only-digit = { $cell }には{ $digit }しか入りません。
watch-only-place = { $house }で{ $digit }が入るのは{ $cell }だけです。
watch-undo = { $cell }の{ $digit }を取り消します。
watch-no-digit = 行き詰まり：{ $cell }に入る数字がありません。
watch-no-place = 行き詰まり：{ $house }に{ $digit }が入る場所がありません。
watch-solved = 解けました。
watch-no-solution = 解なし：どの可能性も行き詰まります。
watch-row = { $number }行目
watch-column = { $number }列目
watch-box = 第{ $number }ブロック
watch-guesses = 仮置き
watch-backtracks = 後戻り
watch-steps = ステップ
watch-count = { NUMBER($count) }
watch-spoken-counts = 仮置き{ NUMBER($guesses) }回。後戻り{ NUMBER($backtracks) }回。{ NUMBER($steps) }ステップ。
watch-compare = 比較
watch-comparing = 4つの方法を実行中…
watch-comparison = 方法の比較
watch-terms = 仮置きは選択肢がある場面で数字を試すこと、後戻りはそれを取り消すことです。数字を入れる、消す、行き詰まるのそれぞれが1ステップです。観察する方法を選んでください。
watch-so-far = { $count }+
watch-unfinished = + { $count }秒たっても探索中です。
daily = 日替わり問題
daily-today = 今日、{ date-long }
daily-resume = 再開 { $time }
daily-solved = クリア { $time }
daily-solved-with-help = 補助あり { $time }
daily-streak = 連続記録
daily-streak-explained = 日替わり連続記録
daily-no-streak = 未開始
daily-longest-streak = 最長記録
daily-days = { $count }日
daily-streak-rule = その日の問題をどれか1問、その日のうちに解くと連続記録が続きます。解き始めた問題は、翌日に仕上げてもかまいません。
daily-previous-month = 前の月
daily-next-month = 次の月
daily-level-state =
    { $is-solved ->
        [true] { $level }はクリア
       *[false] { $level }は途中
    }
daily-bad-date = その日付の日替わり問題はありません。端末の時計を確認してください。
my-games = マイゲーム
games-show = 表示
games-unfinished = 途中
games-finished = クリア済み
games-choose-unfinished = ゲームを選ぶと続きから始められます。
games-no-unfinished = 途中のゲームはありません。中断したゲームはここに残ります。
games-choose-finished = ゲームを選ぶと解き方を振り返れます。
games-no-finished = 振り返るゲームはまだありません。クリアしたゲームは、空きがある限りここに残ります。
games-show-more = さらに表示
games-detailed-name = { $name }・{ $detail }
games-progress = { $time }で{ $count }マス中{ $filled }マス
games-solved-with-help = { solved-in }（補助あり）
games-on-the-board = プレイ中
games-set-aside = 退避したデータ
games-set-aside-why = これらはそのまま保管され、バックアップにも含まれます。
games-unreadable = 開けないゲームがあります。{ $cause }。
games-delete = 削除
games-delete-named = { $name }を削除
games-set-aside-name = 退避したゲーム
games-delete-title = このゲームを削除しますか？
games-delete-warning = この操作は元に戻せません。
games-delete-current-warning = この操作は元に戻せません。プレイ中のゲームなので、別のゲームに切り替わります。
games-delete-result-warning = タイムも成績から消えます。
games-keep = 残す
games-deleted = 削除しました。
statistics = 成績
stats-no-results = 問題を解くと、ここにタイムが表示されます。
stats-unusual-boxes = { $size }（ブロック{ $rows }×{ $columns }）
stats-kind-and-size = 種類とサイズ
stats-variant = { $rules } { $size }
stats-other = その他のバラエティ { $size }
stats-other-without-boxes = その他のバラエティ { $size }（ブロックなし）
stats-no-level = 難易度なし
stats-solved = クリア
stats-with-help = 補助あり
stats-best = ベスト
stats-median = 中央値
stats-no-time = なし
stats-latest =
    { $count ->
        [1] 最新のタイム
       *[other] 最近{ $count }回のタイム
    }
stats-result = { $date }、{ $time }
stats-helped-result = { $date }、{ $time }（補助あり）
stats-help-rule = 白抜きの棒は補助ありのクリアです。以前の挑戦も含めてその問題の答えの一部を見た場合や、前に解いた問題の場合です。ベストにも中央値（破線）にも数えません。
stats-delete = 成績を削除
stats-keep = 残す
stats-delete-title = 成績をすべて削除しますか？
stats-delete-warning = クリア済みのゲーム{ $count }件が、タイムやリプレイとともに消えます。連続記録も消えます。途中のゲームは残ります。この操作は元に戻せません。
stats-unreadable = 壊れているか、より新しいバージョンのものであるため、結果{ $count }件を退避しました。
review = 振り返り
review-gone = このゲームのリプレイは残っていません。
review-timeline = タイムライン
review-slider-value = { $time }、{ $heading }
review-step-back = 1手戻る
review-step-forward = 1手進む
review-next-moment = 次の場面
review-to-the-end = 最後へ
review-done = 完了
review-more = 詳しく
review-learn = 学ぶ：{ $technique }
review-pauses =
    { $count ->
        [0] 長考なし
       *[other] 長考{ $count }回（計{ $time }）
    }
review-mistakes =
    { $count ->
        [0] 間違いなし
       *[other] 間違い{ $count }回
    }
review-help =
    { $hints ->
        [0] ヒントなし
       *[other] ヒント{ $hints }回
    }{ $checks ->
        [0] { "" }
       *[other] 、チェック{ $checks }回
    }
review-pause = 長考 { $time }
review-hint = ヒントを見ました
review-easiest-step = 最もやさしい手：{ $name }。
review-no-step = ここでは理詰めの手が見つかりませんでした。
review-held-up = 間違いがあったため、まずそれを取り消す必要がありました。
review-mistake = 間違い
review-mistake-stood = これは間違いで、{ $time }の間そのままでした。
review-entered =
    { $count ->
        [0] { $cell }に{ $digit }。
       *[other] { $cell }に{ $digit }、ほか{ $count }マス。
    }
review-cleared =
    { $count ->
        [0] { $cell }を消しました。
       *[other] { $cell }ほか{ $count }マスを消しました。
    }
review-progress = { $count }マス中{ $done }マス完了。
event-digit = 数字
event-notes = メモ
event-colour = 色
event-erase = 消去
event-hint-applied = ヒントを適用
event-undo = 元に戻す
event-redo = やり直す
event-check = 盤面をチェックしました
event-head-start = 途中から開始
backup = バックアップ
backup-why = ゲームはこのブラウザにだけ保存され、長く使わないと消されることがあります。バックアップがあれば安心で、ほかの端末にも移せます。
backup-save = バックアップを保存
    .detail = ゲーム、結果、リプレイ、設定を1つのファイルに
backup-restore = ファイルから復元
    .detail = 今のデータに追加します。ゲームは消えません
backup-saved = { $contents }を{ $file }に保存しました。
backup-restored = { $contents }を復元しました。
backup-games = 途中のゲーム{ $count }件
backup-results = 結果{ $count }件
backup-games-and-results = { $games }と{ $results }
backup-restored-no-games = 設定またはリプレイを復元しました。ゲームはすでにありました。
backup-nothing-new = 新しいデータはありません。すべてそろっています。
backup-no-room-for-games = ブラウザに空きがなく、ゲームと結果のうち{ $count }件は復元できませんでした。今のデータは消していません。ファイルは保管しておいてください。
backup-no-room-for-replays = ブラウザに空きがなく、リプレイ{ $count }件は復元できませんでした。今のデータは消していません。ファイルは保管しておいてください。
backup-settings-kept = バックアップの設定は今と異なります。今の設定を残しました。
backup-use-settings = バックアップの設定を使う
backup-settings-used = バックアップの設定に切り替えました。
backup-partly-damaged = ファイルの一部が欠けているか壊れていたため、その部分は除きました。
backup-not-one = このゲームのバックアップではありません。名前に「sudoku-backup」と日付が入ったファイルを探してください。
backup-later-version = より新しいバージョンで作られたバックアップです。ゲームを更新してから復元してください。
backup-too-large = バックアップとしては大きすぎるため、何も復元しませんでした。
backup-damaged = バックアップが欠けているか壊れているため、何も復元しませんでした。
share = 共有
share-what = 共有する内容
share-puzzle = 問題
share-position = 今の局面
share-link = リンク
share-send = 送る
share-copy-link = URLコピー
share-invitation = この問題をどうぞ：{ $name }
share-code = リンクのQRコード
share-scan-puzzle = 読み取ると、スマートフォンでこの問題を開けます。
share-scan-position = 読み取ると、数字とメモを引き継いでスマートフォンで続けられます。
share-too-long = リンクが長すぎてQRコードにできませんが、送信やコピーはできます。
result-title = 結果
result-none = 問題を解くと、結果を共有できます。
result-no-spoilers = 解く前の問題へのリンクが付きます。答えは含まれません。
result-puzzle = ナンプレ { $name }
result-daily = 日替わりナンプレ { $date } { $name }
result-solve = { $time }でクリア（{ $hints ->
        [0] ヒントなし
       *[other] ヒント{ $hints }回
    }、{ $checks ->
        [0] チェックなし
       *[other] チェック{ $checks }回
    }）
result-streak = { $count }日連続
print = 印刷
print-worksheet = プリントを作る
print-with-progress = 入力した数字とメモも印刷
print-with-answers = 答えのページを付ける
print-large = 大きな文字
print-paper = A4とレターに対応しています。
print-code-remark = 紙面のQRコードから問題を開き、ヒントを見られます。
print-no-answer = 解が1つに定まっていないため、答えは印刷できません。
print-scan-for-hints = ヒントはこちら
print-no-code = QRコードには大きすぎます
print-answer = 答え
print-rules-follow = ルールは後述
help = ヘルプ
help-embed = このゲームを自分のサイトに載せる
help-letters = この盤面では、{ $last }までの英字は値の入力に使います。ショートカットとして使うには、Alt（MacではOption）と一緒に押します。
help-section-touch = タッチとマウス
help-hold = 数字キーを長押し
    .does = 数字の代わりにメモを入力（またはその逆）
help-drag = ドラッグ
    .does = 複数のマスを選択。指では長押し後に動かす
help-add-cell = Ctrl+クリック
    .does = マスを選択に追加
help-zoom-gesture = ピンチ、Ctrl+ホイール
    .does = 9×9より大きい盤面を拡大・縮小
help-pan = 右ドラッグ、ホイール
    .does = 拡大した盤面を移動。指ではドラッグ
help-import = 貼り付け、ドロップ
    .does = テキストやファイルから問題を開く
help-section-writing = 入力のキー
help-write = 1～9
    .does = 入力。10以上は1秒以内に2桁を入力
help-corner = Shift+数字
    .does = 「メモ」をオンにせずにメモを入力
help-centre = Ctrl+数字
    .does = 中央メモを入力
help-erase = Backspace、Delete、0
    .does = 消す
help-next-mode = スペース
    .does = メモのオン・オフ。4つのモードの表示中は次のモード
help-modes = Z、X
    .does = 数字の入力、メモの入力
help-more-modes = C、V
    .does = 中央メモの入力、色の入力。このキーを使うか「設定」で選ぶと、画面にも表示されます
help-auto-notes = A
    .does = 自動メモのオン・オフ
help-fill-notes = F
    .does = メモを1回だけ記入
help-lone-notes = S
    .does = 1つだけのメモを答えとして確定
help-undo = Ctrl+Z、Ctrl+Y
    .does = 元に戻す、やり直す。MacではCmd
help-section-moving = 移動のキー
help-move = 矢印
    .does = 移動。Shift併用で選択範囲を拡大
help-row-ends = Home、End
    .does = 行の先頭、末尾。Ctrl併用で盤面の先頭、末尾
help-column-ends = Page Up、Page Down
    .does = 列の上端、下端
help-select-all = Ctrl+A
    .does = すべて選択
help-zoom-keys = +、−
    .does = 9×9より大きい盤面を拡大・縮小
help-read = R、T、Y
    .does = スクリーンリーダーで行、列、ブロックを読み上げる
help-variant = I、U
    .does = バラエティで、ルールを表示、スクリーンリーダーでマスの手がかりを読み上げる
help-section-game = ゲームのキー
help-hint = H
    .does = ヒント。もう一度押すと続きを表示
help-check = K
    .does = チェック
help-pause = P
    .does = 一時停止
help-new = N
    .does = 新しい問題
help-menu = M
    .does = メニュー
help-tools = E
    .does = 上級ツール
help-next-tool = Enter
    .does = 「色とリンク」で次のツール
help-help = ?
    .does = このヘルプ
help-close = Esc
    .does = 閉じる

## tools

tools-candidate = { $cell }の{ $digit }
tools-light = 数字が入る場所を強調
    .off = オフ
    .selected = 選択中の数字
    .tile = 強調
tools-pairs = 候補が2つのマスを囲む
    .tile = 候補2つ
tools-impossible = ありえないメモに印を付ける
tools-coordinates = r5c8表記と座標
tools-at-hand = ツールを数字キーの横に置く
tools-counts-as-help = 補助扱い
tools-help-rule = 「すべての手」と解き筋は補助扱いです。それ以外は、使っても自己ベストに数えます。
spoken-lit = { $digit }が入る可能性あり
spoken-pair = 候補2つ
spoken-impossible = メモの{ $digit }は入りません
spoken-tried = しおりの後に入力
spoken-coloured = { $digit }は{ $colour }
spoken-link =
    { $strong ->
        [true] { $digit }は{ $row }行{ $column }列の{ $other }と強リンク
       *[false] { $digit }は{ $row }行{ $column }列の{ $other }と弱リンク
    }
marking = 色とリンク
marking-tools = ツール
marking-colour = { $colour }
marking-link =
    { $strong ->
        [true] 強リンク
       *[false] 弱リンク
    }
marking-erase = 印を消す
marking-light = 数字を強調
marking-done = 完了
marking-clear = すべて消す
marking-restore = 復元する
marking-how-to-colour = { $tool }：マスを選び、色を付ける数字を押します。
marking-how-to-link = { marking-link }：マスを選び、始点の数字を押します。
marking-how-to-end-link = 始点は{ $from }です。終点のマスを選び、数字を押します。
marking-how-to-erase = 印を消す：マスを選び、色とリンクを消す数字を押します。
marking-how-to-light = 強調：数字を押すと入る場所を示し、もう一度押すと戻ります。
marking-no-candidate = { $digit }は{ $cell }の候補ではありません。
marking-coloured = { $candidate }を{ $colour }にしました。
marking-uncoloured = { $candidate }の色を消しました。
marking-linked = { $from }から{ $to }へ{ marking-link }を引きました。
marking-unlinked = { $from }から{ $to }へのリンクを消しました。
marking-link-dropped = リンクは引きませんでした。
marking-erased = { $candidate }の色とリンクを消しました。
marking-erased-cell = { $cell }の色とリンクを消しました。
marking-cleared = 色とリンクをすべて消しました。
marking-restored = 色とリンクを復元しました。
marking-lit =
    { $count ->
        [0] { $digit }が入る場所は残っていません。
       *[other] { $digit }が入る場所は{ $count }マスです。
    }
marking-unlit = 強調している数字はありません。
bookmark = しおりを挟む
bookmark-return = しおりに戻る
bookmark-move = しおりをここに移す
bookmark-remove = しおりを外す
bookmark-is-set = しおりを挟みました。ここから試す数字には下線が付きます。
bookmark-is-removed = しおりを外しました。
bookmark-is-here = 今はしおりの位置です。
bookmark-is-lost = しおりより前に戻って進めたため、しおりは消えました。
bookmark-returned = しおりに戻りました。
bookmark-returned-from = しおりに戻りました。最初に試したのは{ $candidate }です。
all-steps = すべての手
all-steps-count =
    { $count ->
        [1] 今使える手は1つです。選ぶと盤面に表示します。
       *[other] 今使える{ NUMBER($count) }手を、やさしい順に並べました。選ぶと盤面に表示します。
    }
all-steps-group = { $level }・{ $count }手
all-steps-place = { $candidate }を確定
all-steps-cross-out =
    { $more ->
        [0] { $candidate }を消す
       *[other] { $candidate }ほか{ $more }個を消す
    }
all-steps-more = 最後の手で「次へ」を押すと、さらに{ NUMBER($count) }手あります。
all-steps-partial = 一部の解法は時間内に調べきれなかったため、ほかにもあるかもしれません。
all-steps-left-out = 同じ結論は、最もやさしい解法で1回だけ載せています。フォーシングチェーンとネットは、よりやさしい手がないときだけ載せます。
all-steps-heading = { $name }（{ $number }/{ $count }）
rating = 評価値と解き筋
rating-number = 評価値
rating-level = 難易度
rating-steps = 手数
rating-at-least = { $rating }以上
rating-scale = 評価値は最も難しい手の値で、Sudoku Explainerの尺度（1.0～約12）によります。
rating-out-of-time = 時間内に評価を終えられませんでした。ここまでで最も難しい手の値で、Sudoku Explainerの尺度によります。
rating-techniques = 使う解法（難しい順）
rating-uses = { $count }手
rating-show-path = 解き筋を見る（補助扱い）
rating-needs-one-solution = 評価値が付くのは、解が1つとわかっている問題だけです。
copy-position = 局面をコピー
copy-position-as-link = 候補の表にできるのは、どの空きマスにも候補がある9×9だけなので、局面へのリンクにしました。

## variant-clues

clue-cage = ケージ
clue-cage-of = 合計{ $sum }のケージ
clue-region = エリア
clue-rising-diagonal = 右上がりの対角線
clue-falling-diagonal = 右下がりの対角線
clue-extra-region = 色付きエリア
clue-disjoint-group = 同位置グループ
clue-anti-knight = ナイトのルール
clue-anti-king = キングのルール
clue-non-consecutive = 非連続のルール
clue-odd = 奇数の丸
clue-even = 偶数の四角
clue-thermo = 温度計
clue-arrow = 矢印
clue-white-dot = 白丸
clue-black-dot = 黒丸
clue-all-black-dots = 黒丸をすべて示すルール
clue-x = Xの印
clue-v = Vの印
clue-all-xv = XとVをすべて示すルール
clue-maximum = 最大のマス
clue-minimum = 最小のマス
clue-little-killer = 合計{ $sum }の斜め線
clue-sandwich = 合計{ $sum }のサンドイッチ
clue-whispers = ウィスパー線
clue-renban = 連番線
clue-palindrome = 回文線
clue-region-sum = リージョンサム線
clue-between = ビトウィーン線
clue-quadruple = 「{ $digits }」の丸
clue-clone = クローン
clue-above = 上の{ $clue }
clue-below = 下の{ $clue }
clue-to-the-left = 左の{ $clue }
clue-to-the-right = 右の{ $clue }
clue-thermo-bulb = 温度計の球
clue-thermo-place = 温度計の{ $count }マス中{ $place }マス目
clue-arrow-circle = 矢印の丸
clue-between-end = ビトウィーン線の端
law-cage = ケージ内の数字はすべて異なり、合計は隅の数になります。
law-cage-without-sum = ケージ内の数字はすべて異なります。
law-jigsaw = 太線で囲まれた各エリアの数字はすべて異なります。
law-diagonal = 印のある対角線上の数字はすべて異なります。
law-extra-region = 各色付きエリアの数字はすべて異なります。
law-disjoint-groups = 各ブロックの同じ位置にあるマスには、異なる数字が入ります。
law-anti-knight = チェスのナイトが1手で跳べるマス同士には、異なる数字が入ります。
law-anti-king = 斜めも含め、接するマスには異なる数字が入ります。
law-non-consecutive = 間に丸がない限り、隣り合う数字の差は1になりません。
law-odd = 灰色の丸には奇数が入ります。
law-even = 灰色の四角には偶数が入ります。
law-thermo = 温度計の数字は、球から先端へ順に大きくなります。
law-arrow = 矢印上の数字の合計が、丸の数字になります。同じ数字があってもかまいません。
law-arrow-pill = 矢印上の数字の合計が、長丸を左または上から読んだ数になります。
law-white-dot =
    { $difference ->
        [1] 白丸の両側の数字は、差が1です。
       *[other] { $difference }と書かれた白丸の両側の数字は、差が{ $difference }です。
    }
law-black-dot =
    { $ratio ->
        [2] 黒丸の両側の数字は、一方がもう一方の2倍です。
       *[other] { $ratio }と書かれた黒丸の両側の数字は、一方がもう一方の{ $ratio }倍です。
    }
law-all-black-dots = 間に丸がない限り、隣り合う数字の一方がもう一方の2倍になることはありません。
law-x = Xの両側の数字は、合計が10です。
law-v = Vの両側の数字は、合計が5です。
law-all-xv = 間にXもVもない隣り合う数字の合計は、10にも5にもなりません。
law-maximum = 外向きの矢印があるマスは、矢印の先の隣のマスより大きくなります。
law-minimum = 内向きの矢印があるマスは、矢印の元の隣のマスより小さくなります。
law-little-killer = 盤面の外の矢印付きの数は、矢印の向きに斜めに並ぶ数字の合計です。同じ数字があってもかまいません。
law-sandwich = 行や列の外の数は、その最小の数字と最大の数字に挟まれた数字の合計です。
law-whispers = 緑の線上で隣り合う数字は、差が{ $gap }以上です。
law-dutch-whispers = オレンジの線上で隣り合う数字は、差が4以上です。
law-renban = 紫の線には、連続する数字が順不同で1つずつ入ります。
law-palindrome = 球のない灰色の線は、どちらの端から読んでも同じ並びになります。
law-region-sum = 青い線をブロックの境界で区切ると、どの区間も合計が同じになります。
law-between = 2つの丸を結ぶ線上の数字は、一方の丸の数字より大きく、もう一方の丸の数字より小さくなります。
law-quadruple = 小さな丸の中の数字は、どれも周りの4マスのどこかに入ります。
law-clone = 対になった色付きの範囲には、同じ位置に同じ数字が入ります。
rules-bad-clue = ルール「{ $rule }」の手がかりが盤面に合いません
rules-bad-solution = 解が盤面に合いません
rules-too-large = 手がかりと図形が多すぎます
rules-unreadable = このバージョンではルールを読み込めません

## variant-hints

technique-last-cell = 最後の1マス
technique-cage-combinations = ケージの組み合わせ
technique-thermo-range = 温度計の範囲
technique-arrow-range = 矢印の範囲
technique-dot-pairs = 丸のペア
technique-clue-limits = 手がかりの制限
technique-rule-of-45 = 45の法則
technique-required-digit = 必須の数字
technique-common-peer = 共通して見えるマス
technique-cage-subset = ケージ内の同盟
technique-sum-options = 合計の作り方
technique-innies-and-outies = イニーとアウティー
technique-leftovers = はみ出しの法則
technique-confined-digit = 数字の閉じ込め
technique-cage-conflict = ケージの競合
technique-innie-outie-difference = イニーとアウティーの差
technique-extreme-sum = 極端な合計
technique-short-what-if = 短い背理法
technique-what-if = 背理法
variant-plus = +
variant-clue-at = { $cell }にある{ $clue }
variant-disjoint-group = { $cell }の同位置グループ
variant-region = { part-region-place }のエリア
variant-shaded-region = { part-region-place }の色付きエリア
part-region-place =
    { $place ->
        [top-left] 左上
        [top-middle] 中央上
        [top-right] 右上
        [middle-left] 左中央
       *[centre] 中央
        [middle-right] 右中央
        [bottom-left] 左下
        [bottom-middle] 中央下
        [bottom-right] 右下
    }
variant-its-row = 同じ行
variant-its-column = 同じ列
variant-its-box = 同じブロック
variant-look-at-clue = { $cell }にある{ $clue }に注目しましょう。
variant-look-at-cells = { $rule }を念頭に、{ $cells }に注目しましょう。
variant-look-at-sums = { $houses }のケージを合計してみましょう。
variant-look-at-leftovers = { $houses }と、そこにほぼ重なるエリアを比べてみましょう。
variant-look-by-trial = { $cell }の候補を試してみましょう。
variant-so = { CONCLUSION() }よって、{ $result }。
variant-so-place = { CONCLUSION() }よって、{ $cell }は{ $digit }です。
variant-premise = そのため、{ $result }。
variant-hidden-blocked-mostly =
    { $drawn ->
        [true] 丸で囲んだ{ $digit }があるので、ほとんどの空きマスには入りません。
       *[false] すでにある{ $digit }により、ほとんどの空きマスには入りません。
    }
variant-hidden-by-peer =
    { $is-move ->
        [true] 盤面の{ $digit }と{ $clue }により、{ FORM($cells, "all") }には入りません。
       *[false] { $clue }にはすでに{ $digit }があるので、{ FORM($cells, "all") }には入りません。
    }
variant-hidden-by-clue = そのため、{ FORM($cells, "all") }には入りません。
variant-hidden-by-clues =
    { $drawn ->
        [true] 色の付いた手がかりにより、{ FORM($cells, "all") }には入りません。
       *[false] これらの手がかりにより、{ FORM($cells, "all") }には入りません。
    }
variant-naked-seen = { FORM($digits, "list") }は、すでに{ $houses }にあります。
variant-naked-by-peer =
    { $is-move ->
        [true] { $clue }により、このマスから{ FORM($digits, "list") }が見えます。
       *[false] { $clue }にはすでに{ FORM($digits, "list") }があります。
    }
variant-naked-by-clues =
    { $drawn ->
        [true] 色の付いた手がかりにより、{ FORM($digits, "list") }は入りません。
       *[false] これらの手がかりにより、{ FORM($digits, "list") }は入りません。
    }
variant-one-cell = { $clue }は1マスだけです。
part-last-cell = 入っている数字の合計が{ $placed }で、空きマスは1つです（{ $whole }−{ $placed }={ $rest }）。
variant-last-of-sum = { $clue }では、{ part-last-cell }
variant-last-circle = 矢印上の数字の合計は{ $sum }で、丸にはその合計が入ります。
variant-last-of-arrow =
    { $placed ->
        [0] 矢印は1マスだけなので、丸の{ $whole }と同じ数字になります。
       *[other] 矢印の合計は、丸と同じ{ $whole }です。{ part-last-cell }
    }
variant-last-of-part =
    { $placed ->
        [0] リージョンサム線は、どの区間も合計が同じです。ある区間の合計は{ $whole }で、別の区間は1マスだけです。
       *[other] リージョンサム線は、どの区間も合計が同じです。ある区間の合計は{ $whole }です。別の区間では、{ part-last-cell }
    }
variant-last-of-clue = { $clue }を完成させる数字は1つだけです。
variant-cage-ways = { $clue }の{ $count }マスは、{ $ways }に限られます。
variant-cage-rest = { $clue }は残り{ $count }マスであと{ $total }が必要で、{ $ways }に限られます。
variant-cage-lacks = { $clue }は、最後の1マスであと{ $total }が必要です。
part-at-most =
    { $is-upper ->
        [true] 以下
       *[false] 以上
    }
part-at-least =
    { $is-upper ->
        [true] 以上
       *[false] 以下
    }
variant-sum-bound =
    { $count ->
        [1] { $clue }のもう1つのマス
       *[other] { $clue }のほかのマスの合計
    }は{ $others }{ part-at-least }なので、{ $cell }は{ $limit }{ part-at-most }です。
variant-no-rest =
    { $count ->
        [1] { $cell }が{ $digits }だと、{ $clue }のもう1つの空きマスは{ $rests }になるはずですが、それはできません。
       *[other] { $cell }が{ $digits }だと、{ $clue }のほかの空きマスの合計は{ $rests }になるはずですが、それはできません。
    }
variant-no-way = { $cell }が{ $digits }だと、{ $clue }のほかのマスでこの条件を満たせません。
variant-thermo = 温度計の数字は順に大きくなるので、各マスの{ $is-upper ->
        [true] 上限
       *[false] 下限
    }は球から順に{ FORM($limits, "list") }です。
variant-arrow-circle = 矢印上の数字の合計は{ $limit }{ part-at-most }で、丸にはその合計が入ります。
variant-arrow-short = 矢印の1マスは丸と同じ数字で、丸は{ $limit }{ part-at-most }です。
variant-arrow-shaft = 矢印の丸は{ $whole }{ part-at-most }で、矢印上のほかのマスの合計は{ $others }{ part-at-least }です。つまり、{ $cell }は{ $limit }{ part-at-most }です。
variant-other-part = リージョンサム線はどの区間も合計が同じで、ある区間の合計は{ $whole }{ part-at-most }です。
variant-own-part = { $cell }の区間では、ほかのマスの合計が{ $others }{ part-at-least }なので、このマスは{ $limit }{ part-at-most }です。
variant-renban = 連番線には連続する{ $count }個の数字が入り、可能な並びはどれも{ FORM($digits, "list") }の中に収まります。
variant-quadruple = 丸の周りの4マスには{ FORM($wanted, "list") }が必要です。{ $cell }が{ $digits }だと、残りの3マスではそろいません。
variant-sandwich = この並びでは、1と{ $highest }に挟まれた数字の合計が{ $sum }です。この2つをどこに置いても、{ $cell }が{ $digits }では成り立ちません。
variant-no-partner = { FORM($lost, "list") }と組める数字はありません。
variant-nothing-beyond =
    { $is-low ->
        [true] { $lost }より小さい数字はありません。
       *[false] { $lost }より大きい数字はありません。
    }
variant-partner-wanted = { $cell }が{ $lost }だと{ $other }は{ $wanted }になるはずですが、それはできません。
variant-no-partner-left = { $other }のどの候補も、{ $cell }の{ FORM($lost, "list") }とは組めません。
variant-partners = { $other }は{ $digits }なので、{ $cell }は{ $partners }に限られます。
variant-not-partners = { $other }は{ $digits }なので、{ $cell }の{ FORM($lost, "list") }とは組めません。
variant-required = ケージには必ず{ $digits }が入ります。{ variant-required-elsewhere }
variant-required-by-all-ways = { $clue }に残るどの組み合わせにも、{ $digits }が含まれます。
variant-required-by-clue = { $clue }をどう完成させても、{ $digits }を使います。
variant-required-in-cells = { $cells }に残るどのペアにも、{ $digits }が含まれます。
variant-required-elsewhere =
    { $count ->
        [1] この数字は、その中で入る場所すべてから見えるマスには入りません。
       *[other] これらの数字はそれぞれ、その中で入る場所すべてから見えるマスには入りません。
    }
variant-places = { $house }で{ $digit }が入る場所は、{ $cells }だけです。
variant-sees-places = そのすべてから見えるマスに{ $digit }を入れると、入る場所がなくなります。
variant-sees-places-by = { $rules }も含めると、そのすべてから見えるマスがあります。そこに{ $digit }を入れると、入る場所がなくなります。
variant-confined = { $house }の{ $digit }は{ $clue }の中にしか入らないので、このケージは必ず{ $digit }を使います。
variant-conflict-with-cell = { $cell }は{ $digits }で、{ $clue }のすべての空きマスから見えます。ケージが{ $dropped }だと、このマスに入る数字がなくなります。
variant-conflict-with-cage = そこから見える{ $clue }が{ $dropped }だと、先のケージの組み合わせがなくなります。
variant-ways-left = 残る組み合わせは{ $ways }です。
variant-digits-unused = 残る組み合わせでは、使う数字が減ります。
variant-houses-total = { $houses }の合計は{ $total }です。
variant-cages =
    { $drawn ->
        [true] 色の付いたケージ
       *[false]
            { $count ->
                [1] そこにあるケージ1つ
               *[other] そこにあるケージ
            }
    }{ $count ->
        [1] の合計は{ $sum }です。
       *[other] の合計は{ $sums }={ $sum }です。
    }
variant-many-cages = 色の付いたケージの合計は{ $sum }です。
variant-placed-inside = 内側に入っているほかの数字（計{ $inside }）を足すと、{ $sum }です。
variant-placed-outside = 外側に入っている数字（計{ $outside }）を引くと、{ $sum }です。
variant-placed-both = 内側に入っているほかの数字（計{ $inside }）を足し、外側の数字（計{ $outside }）を引くと、{ $sum }です。
variant-innies =
    { $count ->
        [1] 残りの1マスは{ $rest }になります。
       *[other] 残りの{ $count }マスの合計は{ $rest }になります。
    }
variant-innies-named = 残りの{ $rest }が、{ $cells }の分です。
variant-outies = 超えた{ $rest }が、はみ出した{ $count }マスの分です。
variant-outies-named = 超えた{ $rest }が、{ $cells }の分です。
variant-difference =
    { $rest ->
        [0] そのため、{ $more }は{ $less }と等しくなります。
       *[other] そのため、{ $more }は{ $less }より{ $rest }大きくなります。
    }
variant-only-ways = 組み合わせは{ $ways }に限られます。
variant-others-bound = { $cell }を除いた合計は{ $others }{ part-at-least }です。
variant-others-cannot = { $cell }が{ $digits }だと、これは成り立ちません。
variant-leftovers-drawn = { $houses }には、色の付いた{ $count }個のエリアと同じ数字が入ります。そのため、枠の内側に残るマスと、はみ出したマスの数字は一致します。
variant-leftovers = { $houses }には、{ FORM($regions, "list") }と同じ数字が入ります。そのため、内側に残る部分（{ $inside }）と、はみ出した部分（{ $outside }）の数字は一致します。
variant-leftovers-matched = 両側に入っている同じ数字は相殺されます。
variant-leftovers-lack =
    { $is-inside ->
        [true] 内側に残るどのマスにも、{ FORM($digits, "list") }は入りません。
       *[false] はみ出したどのマスにも、{ FORM($digits, "list") }は入りません。
    }
variant-what-if-moves = そこから{ $count }手たどります。
variant-what-if-narrowed = すると、{ $clue }により、{ $result }。
variant-what-if-broken = これでは、{ $cell }で{ $clue }の条件を満たせません。
variant-gist-full-house = 行・列・ブロック・エリアのどれかで、空きマスが1つだけです。
variant-gist-hidden-single = 問題のルールも考えると、行・列・ブロック・エリアのどれかで、ある数字が入る場所が1つだけです。
variant-gist-naked-single = 問題のルールも考えると、あるマスに入る数字が1つだけです。
variant-gist-intersection = ある行・列・エリアで数字の入る場所が、すべて別の行・列・エリアにも含まれています。
variant-gist-last-cell = 合計のわかる範囲に空きマスが1つだけなので、引き算で数字がわかります。
variant-gist-cage-combinations = ケージの合計になる組み合わせは限られ、どれにも含まれない数字は消せます。
variant-gist-thermo-range = 温度計の各マスは、前後のマスに入る数字の余地を残す必要があります。
variant-gist-arrow-range = 矢印の合計の最小と最大が丸を制限し、丸も矢印を制限します。
variant-gist-dot-pairs = 丸の隣の数字には、反対側の候補に組める相手が必要です。
variant-gist-clue-limits = ある数字を入れると、手がかりを満たせなくなります。
variant-gist-rule-of-45 = 行・列・ブロックの合計は決まっています。ケージとのずれが1マスだけなら、合計の差がそのマスの数字です。
variant-gist-required-digit = ケージなどの手がかりをどう埋めても使う数字は、それが見えるマスには入りません。
variant-gist-common-peer = 問題のルールにより、行・列・エリアである数字が入る場所すべてが、1つのマスから見えます。
variant-gist-cage-subset = 数字が重複できないマスの一部で、数字の種類とマスの数がちょうど同じです。
variant-gist-sum-options = あるマスに特定の数字を入れると、ほかのマスの候補では合計を作れません。
variant-gist-innies-and-outies = 行・列・ブロックとケージのずれが数マスだけなので、それらのマスの合計がわかります。
variant-gist-leftovers = いくつかの行や列には同数のエリアと同じ数字が入るので、重ならない部分の数字が一致します。
variant-gist-confined-digit = 行・列・ブロックである数字が入る場所がすべて1つのケージにあるので、ケージは必ずその数字を使います。
variant-gist-cage-conflict = ケージのある組み合わせでは、そこから見えるマスやケージに入る数字がなくなります。
variant-gist-difference = 行・列・ブロックとケージが内側と外側の両方でずれているので、その差がわかります。
variant-gist-extreme-sum = 45の法則でわかる合計が極端に小さいか大きいため、各マスの数字が限られます。
variant-gist-what-if = 数字を仮定してルールどおりにたどると、行き詰まります。
variant-no-short-reason = ここには、短く説明できる手がありません。代わりに、色の付いたマスの答えを見られます。
variant-explain-no-short-reason = { $count }手から先は、短く説明できる手がありません。ゲームでは「ヒント」で1マスの答えを見られます。
variant-no-hint = この問題にヒントはありません
variant-cannot-check = 照合する解がありません

## variant-import

import-link-cut = リンクが不完全か、壊れています
import-packed-too-large = 問題を展開すると、上限の{ $megabytes } MBを超えます
import-json-too-large = 問題が上限の{ $megabytes } MBを超えています
import-json-damaged = 問題のJSONが不完全か、壊れています
import-no-grid = JSONにf-puzzlesやSudokuPadの問題がないため、ルールを読み込めません
import-not-square = 盤面が{ $rows }×{ $columns }です。プレイできるのは正方形の盤面だけです
import-grid-size = サイズは{ $side }ですが、盤面の行と列の数が合いません
import-fog = これは霧（Fog of War）の問題です。霧には対応していません
import-other-symbols = 問題にある「{ $symbol }」は、{ $side }×{ $side }の盤面の数字ではありません
import-clue-damaged = 「{ $key }」の手がかりが壊れているか、盤面の外にあります
import-solo-walls = Soloのゲームのエリアやケージが不完全か、壊れています
import-sudokuwiki-variant = これはSudokuWikiの{ $kind }です。このサイトのバラエティで読み込めるのは対角線だけです
import-kind-killer = キラーナンプレ
import-kind-jigsaw = ジグソーナンプレ
import-kind-windoku = ウィンドク
import-kind-colour = カラーナンプレ
import-kind-other = 別のルールの問題
import-short-sudokupad = これはSudokuPadの短縮リンクで、問題を含みません。ほかのサイトからの取得も行いません。ブラウザで sudokupad.app/api/puzzle/{ $id } を開き、表示されたテキストをすべてコピーして、代わりに使ってください
import-short-f-puzzles = これはf-puzzlesの短縮リンクで、問題を含みません。ほかのサイトからの取得も行いません。このリンクをブラウザで開いて問題を書き出し、「?load=」を含む完全なリンクを使ってください
import-variant-detail = { $rules } { $size }、{ $line }行目
import-variant-detail-by = { $rules } { $size }、{ $author }作、{ $line }行目
export-as-fpuzzles = f-puzzlesリンク
export-as-fpuzzles-json = f-puzzles JSON
export-fpuzzles-remark = この形式はSudokuPadでも読み込めます。
export-not-understood = この問題をすべて表せる形式はありません。「共有」なら、このゲームで開けるリンクを作れます。

## variant-lessons

variant-lesson-idea = ルールからわかること
variant-lesson-start = 解き始め方
variant-lesson-killer =
    .rule = 破線のケージ内の数字はすべて異なり、合計は隅の数になります。
    .idea = 合計が小さいか大きいと、組み合わせは限られます。2マスで4なら1+3、3マスで23なら6+8+9です。どの組み合わせにも含まれる数字は、ケージ全体から見えるマスには入りません。また、どの行・列・ブロックも合計は45なので、ケージとのずれが1マスだけなら、合計の差がそのマスの数字です。
    .start = 合計が特に小さいケージと大きいケージの数字をメモします。次に、各ブロックや、端の行と列のケージを合計します。
variant-lesson-jigsaw =
    .rule = ブロックの代わりに、太線で囲まれたエリアを使います。どのエリアにも各数字が1つずつ入ります。
    .idea = ブロックの考え方はすべてエリアにも使えます。新しいのは、はみ出しの法則だけです。3つの行と3つのエリアには同じ数字が入ります。そのため両者がほぼ重なるとき、エリアに含まれずに残るマスと、はみ出したマスの数字は一致します。
    .start = 多くの行や列にまたがるエリアを調べます。次に盤面の罫線を1本ずつたどり、エリアのマスが少しだけはみ出す線を探します。
variant-lesson-diagonal =
    .rule = 2本の対角線にも、各数字が1つずつ入ります。
    .idea = 対角線でも行と同じように候補が消え、入る場所が1つに決まることがあります。見える範囲も広がります。ある行で数字の入る場所が2か所だけで、一方が対角線上にあるとします。その場所が対角線沿いに、もう一方が列沿いに見えるマスがあるかもしれません。
    .start = 中央のマスは両方の対角線上にあり、四隅と中央のブロックは対角線と3マスずつ重なります。まずそこを調べます。
variant-lesson-windoku =
    .rule = 色付きの4つの窓にも、各数字が1つずつ入ります。
    .idea = 窓はもう1つのブロックです。窓にある数字は窓のほかのマスには入らず、足りない数字は入る場所が1つに決まることがあります。各窓は4つのブロックと重なるので、わかったことが隣のブロックに伝わります。
    .start = ブロックと同じように窓を調べます。色付きのマスの候補を数えるときは、窓も忘れずに見ます。
variant-lesson-anti-knight =
    .rule = チェスのナイトが1手で跳べるマス（縦か横に2マス、その脇へ1マス）には、同じ数字は入りません。
    .idea = どの数字も、さらに最大8マスから候補を消します。その多くは隣のブロックのマスです。また、行や列とナイトの動きを合わせて、あるブロックで数字の入る場所がすべて見えるマスには、その数字は入りません。
    .start = ブロックで入る場所が2、3か所に絞れたら、それぞれからナイトが跳ぶ先を調べます。中央に近い数字ほど多くのマスに届きます。
variant-lesson-thermo =
    .rule = 温度計の数字は、球から先端へ順に大きくなります。連続している必要はありません。
    .idea = 各マスは、ほかのマスの余地を残す必要があります。4マスの温度計なら、球は6以下、先端は4以上です。あるマスの最小の候補が消えると先端側の下限が上がり、最大の候補が消えると球側の上限が下がります。
    .start = 長い温度計から始めます。次に1と9の場所を考えます。温度計では、1は球にしか、9は先端にしか入りません。
variant-lesson-kropki =
    .rule = 白丸の両側の数字は差が1です。黒丸では、一方がもう一方の2倍です。
    .idea = 黒丸の両側は1と2、2と4、3と6、4と8のどれかなので、5、7、9は入りません。どちらの丸でも、反対側のマスに組める相手がある候補だけが残ります。
    .start = 数字の隣の丸や、黒丸が続く場所から始めます。候補が消えるたびに、丸の反対側を見直します。
variant-lesson-arrow =
    .rule = 矢印上の数字の合計が、丸の数字になります。同じ行・列・ブロックでなければ、同じ数字があってもかまいません。
    .idea = 丸は9以下なので、矢印には小さい数字、丸には大きい数字が入ります。同じブロックの3マスなら、合計は1+2+3=6以上です。逆に、丸の最大値からほかのマスの最小の合計を引くと、各マスの上限がわかります。
    .start = 長い矢印から始めます。8と9はほとんどの矢印に入らないので、次に各ブロックでその場所を考えます。
variant-objection = { $clue }により、そのマスに{ $digit }は入りません。
variant-objection-other-places = そのマスの行にも列にも、そのマスを含むほかのどのグループにも、ほかに{ $digit }が入る場所があります。

## variant-new-game

kind-classic = 通常のナンプレ
kind-others = その他のバラエティ
level-easy-variant-feels = ルールにやさしく慣れられます
variant-not-offered = この{ $size }の盤面に{ $kind }の問題はありません。選べるサイズは{ $sizes }です。
variant-level-not-offered = この{ $size }の盤面の{ $kind }に{ $level }の問題はありません。選べる難易度は{ $levels }です。

## variant-play

variant-puzzle-name = { $level } { $rules } { $size }
variant-mixed = バラエティ
between-details = ・
variant-by = 作者：{ $author }
variant-rules = ルール
variant-breaks = { $clue }と矛盾します。
variant-sum = 合計：{ NUMBER($sum) }
variant-sum-so-far = 合計：{ NUMBER($sum) }、空き{ $count }マス
variant-cage = 合計{ $sum }のケージ：
variant-no-combination = 組み合わせが残っていません
variant-more-combinations = ほか{ NUMBER($count) }通り
between-combinations = 、
spoken-region = エリア{ $number }
spoken-breaks = { $clue }と矛盾
read-region = このエリアを読み上げる
read-clues = このマスの手がかりを読み上げる
spoken-region-values = エリア{ $number }：{ $values }。
spoken-clue = { $clue }：{ $cells }。
spoken-clue-cell = { $cell }、{ $value }
between-clue-cells = 。
spoken-no-clue = このマスに手がかりはありません。
law-classic = どの行・列・ブロックにも、1～{ $side }が1つずつ入ります。
law-latin = どの行と列にも、1～{ $side }が1つずつ入ります。
variant-known-rules = ゲームが確認するルール
variant-no-prose = リンクにルールの説明がありません。
rating-of-variant = Sudoku Explainerはバラエティを評価しないため、同じ尺度でこのゲームが推定した値です。
rating-of-unfinished-variant = このゲームの解法では解ききれなかったため、難しさはこの値以上です。
variant-is-drawing = このリンクは図だけなので、線や印の意味を判別できません。
variant-unread = 次のルールには対応していません：{ $names }。
variant-in-prose = ルールの一部は説明文にしかないようです。ゲームは説明文を読み取れません。
variant-checks-by-answer = ヒントはありませんが、「チェック」で作者の解と照合できます。
variant-checks-nothing = ヒントはなく、数字のチェックもできません。
notice-read-the-rules = この問題にヒントはありません。理由は「ルール」にあります。
notice-cannot-check = この問題には解が付いていないため、チェックできません。
notice-full-but-not-solution = すべて埋まりましたが、作者の解とは異なります。
notice-full-but-unknown = すべて埋まりました。正解かどうかは判定できません。
won-unchecked = ゲームが読み取れたルールはすべて満たしています。ほかのルールはご自身で確認してください。

## variant-setter

setter-of = 作成中：{ $rules }
setter-sizes = バラエティは{ $least }×{ $least }～{ $most }×{ $most }の盤面で作れます。
setter-status = 判定と案内
setter-tools = ツールとルール
setter-tool-in-use = ツール：{ $tool }
setter-done = 完了
setter-edit = 手がかりと初期数字を編集
setter-tool-digits = 初期数字
setter-tool-eraser = 消しゴム
setter-tool-cage = ケージ
setter-tool-white-dot = 白丸
setter-tool-black-dot = 黒丸
setter-tool-x = X（10）
setter-tool-v = V（5）
setter-tool-odd = 奇数
setter-tool-even = 偶数
setter-tool-maximum = 最大
setter-tool-minimum = 最小
setter-whole-board = 盤面全体のルール
setter-falling-diagonal = 右下がりの対角線
setter-rising-diagonal = 右上がりの対角線
setter-all-black-dots = 黒丸をすべて示す
setter-all-xv = XとVをすべて示す
setter-how-digits = マスを選び、数字を選びます。
setter-how-eraser = 消す初期数字か手がかりをタップします。
setter-how-cage = ケージのマスをなぞるかタップし、合計を入力します。
setter-how-thermo = 球から先端へ、なぞるかタップします。
setter-how-arrow = 丸から先端へ、なぞるかタップします。
setter-how-jigsaw = ブロックに代わるエリアを、1つずつなぞるかタップします。
setter-how-pair = 隣り合う2マスをなぞるかタップします。繰り返すと消えます。
setter-how-quadruple = 4マスのうち左上をタップし、数字を入力します。
setter-how-extra-region = エリアのマスをなぞるかタップします。
setter-how-line = 線のマスを順に、なぞるかタップします。
setter-how-between = 丸から丸へ、1マス以上挟んでなぞるかタップします。
setter-how-clone = コピーする範囲をなぞるかタップします。
setter-how-single = マスをタップすると印が付き、繰り返すと消えます。
setter-how-sandwich = 行か列の端のマスをタップし、合計を入力します。
setter-how-little-killer = 斜め線が始まる端のマスをタップし、合計を入力します。
setter-next-cage = 合計（{ $least }～{ $most }）を入力するか、マスを追加します。
setter-next-after-cage = 次のケージを始めるか、このケージをタップして形を変えます。
setter-next-outside = { $cell }までの合計（{ $least }～{ $most }）を入力します。
setter-next-turn = もう一度タップすると向きが変わります。
setter-next-clone = マスを追加するか、「完了」を押してコピーを置きます。
setter-next-copy = { $cell }のコピー先をタップします。
setter-next-quadruple = 丸に入れる数字を4つまで入力します。
setter-next-region = 現在{ $count }マス（最大{ $side }）。追加するか「完了」を押します。
setter-next-arrow = 続けるか「完了」を押します。2を入力すると最初の2マスが長丸になります。
setter-next-whispers = 続けるか「完了」を押します。数を入力すると最小の差が変わります。
setter-next-dot = 次の丸を始めるか、この丸の数を入力します。
setter-next-line = 続けるか、「完了」を押すか、別の場所で始めます。
setter-next-cell = このマスに接するマスへ進みます。
setter-next-neighbour = 次に、辺で接するマスをタップします。
setter-region-cells = エリア{ $number }は{ $side }マス中{ $count }マスです。タップで追加や削除ができます。
setter-region-complete = エリア{ $number }は完成です。次を始めるか、外すマスをタップします。
setter-refused = 追加できません。{ $cause }。
setter-too-many-cells = 数字がすべて異なるため、{ $most }マスまでです。
setter-number-range = { $least }～{ $most }の数を入力してください。
setter-quadruple-full = 丸に入る数字は4つまでです。
setter-pill = 長丸のマスは縦か横に並び、その先に矢印のマスが必要です。
setter-no-room-for-copy = コピーが盤面から出るか、元と重なります。別のマスを選んでください。
setter-in-other-cage = そのマスはすでに{ $clue }に含まれています。
setter-line-repeats = 線はすでにそのマスを通っています。
setter-not-at-edge = 盤面の外に置く手がかりです。端のマスから始めてください。
setter-region-full = このエリアはすでに{ $most }マスあります。タップすると外せます。
setter-is-drawing = この問題は図だけです。手がかりを加えるには「その他」から「対応するルールだけを使う」を選びます。
setter-clue-at = { $cell }にある{ $clue }
setter-the-regions = ジグソーのエリア
setter-drawn =
    { $count ->
        [1] { $clue }。
       *[other] { $clue }、{ $count }マス。
    }
setter-removed = { $clue }を消しました。
setter-given = { $cell }に初期数字{ $digit }。
setter-given-removed = { $cell }は初期数字なし。
setter-freed = { $cell }はどのエリアにも属しません。
setter-nothing-to-erase = ここに消すものはありません。
setter-undone = 元に戻しました。
setter-redone = やり直しました。
setter-nothing-to-undo = 元に戻す操作はありません。
setter-nothing-to-redo = やり直す操作はありません。
setter-any-digit = どの数字も可
setter-in-hand = 描画中
setter-in-no-region = エリアなし
setter-working = 判定中
setter-typing = 次の桁を入力
setter-narrowing = 候補を確認中です。
setter-candidates-unsure = 時間切れです。入らない候補が残っているかもしれません。
setter-prose-unread = 判定に使うのは手がかりだけで、説明文は使いません。
setter-regions-complete = { $side }エリア中{ $count }エリアが完成しています。
setter-impossible = { $clue }に合う数字がありません。
setter-one-too-many = { $clue }がなければ解があります。
verdict-not-understood = 未対応のルールあり
verdict-breach = { $cell }で、初期数字が{ $clue }と矛盾します。
verdict-rules-unmet = すべてのルールを満たす埋め方がありません。
verdict-variant-advice = 「編集」で作成画面を開くと、原因の手がかりを探します。
verdict-play-anyway = このままプレイできます。
setter-details = タイトルとルール
setter-title = タイトル
setter-author = 作者
setter-prose = ルール
setter-write-laws = 手がかりからルール文を作る
setter-prose-remark = この文はプレイヤー向けです。判定には手がかりだけを使います。
setter-to-link = リンクを作る
setter-untitled = 無題
setter-by-author = { $title }（{ $author }作）
setter-copy-f-puzzles = f-puzzlesリンクをコピー
setter-no-f-puzzles = この問題はf-puzzlesリンクでは表せません。
setter-clues = 手がかり一覧
setter-listed = { $clue }
setter-no-clues = 手がかりはまだありません。
setter-drafts = 下書き
setter-no-drafts = 手がかりか初期数字を1つ置くと、ここに保存されます。
setter-draft-detail = { $size }、手がかり{ $clues }個、{ givens }
setter-open-game = プレイ中の問題を編集
setter-candidates = 真の候補を表示
setter-candidates-remark = いずれかの解でそのマスに入る数字です。どの数字も入るマスは空白のままです。
setter-forget = 対応するルールだけを使う
setter-forget-detail = 未対応のルールと、付属の解を取り除きます。
setter-undecorate = 装飾を取り除く
setter-undecorate-detail = 問題に付属する、手がかりではない図形です。
setter-start-another = この下書きを残して新しく作る
setter-keys = キーボードでは、Enterかスペースでマスをタップ、Shift+矢印でなぞり、Escで「完了」、Eでツールを開きます。
watch-classic-only = 観察できるのは通常の問題だけで、これはバラエティです。

## worksheet

worksheet = プリント
worksheet-rules = ルール
worksheet-sizes = サイズ
worksheet-easiest = 最初の難易度
worksheet-hardest = 最後の難易度
worksheet-count = 問題数
worksheet-order = 問題は順に大きく、難しくなります。小さな盤面は、そのサイズの最高の難易度までです。
worksheet-no-size = サイズを1つ以上選んでください。
worksheet-bad-count = このサイズでは、1～{ $count }問にしてください。
worksheet-make = 問題を作る
worksheet-making = 問題を作成中…
worksheet-last = 前回のプリント
worksheet-pages = 作ったプリント
worksheet-title = タイトル
worksheet-per-page = 1ページの問題数
worksheet-name-lines = 名前と日付の欄
worksheet-codes = ヒント用のQRコード
worksheet-preview = 最初のページ
worksheet-summary = 全{ $count }問。
worksheet-link-remark = リンクには問題と設定が含まれ、同じプリントをもう一度作れます。
worksheet-name = 名前
worksheet-date = 日付
worksheet-link-damaged = プリントのリンクが不完全か、壊れています。リンク全体をコピーして、もう一度お試しください。
worksheet-link-later = プリントのリンクは、より新しいバージョンで作られています。
export-plain = テキスト
export-svg = SVG
export-png = PNG
export-picture = 画像
