### Russian. Model-translated from the English in sudoku-core/locales/en, whose comments explain the messages.

## Glossary

# The player is addressed as «вы», in lower case.
# Forms: plain (nominative), gen, loc (after «в») and acc. Prepositions stay outside the phrases.
# puzzle: задача
# board: поле
# row: строка
# column: столбец
# box: блок
# house: группа
# region: область
# cell: клетка
# digit: цифра
# given: исходная цифра
# note: заметка
# Auto notes: Кандидаты
# candidate: кандидат
# hint: подсказка
# technique: приём
# clash: конфликт
# streak: серия
# cage: зона
# clue: условие
# bulb: колба
# strong, weak link: сильная, слабая связь
# chain, net: цепочка, сеть
# naked, hidden single: голая, скрытая одиночка
# pair, triple, quad: пара, тройка, четвёрка
# pointing, claiming: указывающие цифры, сокращение блок-линия
# fin: плавник
# almost locked set: почти закрытый набор
# innies and outies: остатки и выступы
# Learn: Уроки
# Solver: Решатель
# Review: Разбор

## companion

fact-givens = Дано цифр
fact-best = Ваш рекорд
won-heading = Решено!
won-first = Первый результат на этом уровне. Попробуйте его улучшить.
won-new-best = Новый рекорд! Прежний — { $time }.
won-best = Ваш рекорд — { $time }.
won-faster = На { $gap } быстрее обычного.
won-slower = На { $gap } медленнее обычного.
won-as-usual = Ваше обычное время.
won-helped = С помощью, поэтому без рекорда.
won-before = Задача уже решалась, поэтому без рекорда.
won-hardest = Самый сложный приём
continue = Продолжить
todays-puzzles = Задачи на сегодня
todays-puzzle = Сегодня: { $level }
daily-summary =
    { $streak ->
        [0] Сегодня решено { $solved } из { $count }
       *[other] Сегодня решено { $solved } из { $count } · серия { $streak } дн.
    }
weekday-letter = { DATETIME($date, weekday: "narrow") }
welcome-no-streak = Решите одну из задач дня, чтобы начать серию.
welcome-streak-to-keep = Ваша серия — { daily-days }. Решите задачу сегодня, чтобы её продлить.
welcome-streak-kept = Ваша серия — { daily-days }. Возвращайтесь завтра.
welcome-another = Другая задача

## course

course-tally = Пройдено уроков: { $done } из { $count }
course-next = Далее: { $lesson }
course-done = Пройден.
course-lesson-done = Вы прошли этот урок.
course-finished = { $name }: урок пройден
course-comes-next = Примените это в целой задаче или перейдите к следующему уроку: { $lesson }.
course-all-done = Это был последний урок. Вы прошли весь курс.
course-puzzle = Задача на этот приём
    .detail = Начать новую игру. Текущая останется в разделе «Мои игры».
course-puzzle-needs = Здесь понадобится: { $technique }
chapter-first = Первые шаги
    .about = Всё для уровней «Новичок» и «Лёгкий». Группа — это строка, столбец или блок.
chapter-notes = Работа с заметками
    .about = Кандидаты — цифры, которые ещё могут стоять в клетке. Теперь вы будете их вычёркивать.
chapter-one-digit = Схемы одной цифры
    .about = Проследите за одной цифрой по всему полю. Две клетки видят друг друга, если они в одной группе.
chapter-wings = Крылья
    .about = Несколько клеток, где кандидатов мало, а вывод в любом случае один.
chapter-unique = Только одно решение
    .about = У правильной задачи одно решение, и этим можно пользоваться.
chapter-larger = Большие и нестрогие схемы
    .about = Знакомые идеи с четвёртым элементом или с изъяном.
chapter-chains = Цепочки
    .about = Если это ложно, то истинно другое, и так звено за звеном.
chapter-sets = Почти закрытые наборы
    .about = Наборы клеток с одной лишней цифрой.
chapter-nets = Крайние меры
    .about = Для уровня «Экстрим»: сделайте предположение и доведите его до противоречия.
chapter-variants = Варианты
    .about = Задачи с ещё одним правилом. За них можно браться, как только освоите заметки.
    .killer = Зоны с суммами и правило 45.
    .jigsaw = Фигурные области и закон остатков.
    .diagonal = Ещё две группы, из угла в угол.
    .windoku = Ещё четыре блока.
    .anti-knight = Цифра бьёт ещё и ходом коня.
    .thermo = Цифры растут вдоль линии.
    .kropki = Точки между соседями.
    .arrow = Линии с суммой в круге.
suggestion-heading = Советуем: { $technique }
suggestion-hints =
    В недавних играх вы взяли { $count ->
        [one] { $count } подсказку
        [few] { $count } подсказки
       *[many] { $count } подсказок
    }, когда нужен был этот приём.
suggestion-pauses =
    В недавних играх вы сделали { $count ->
        [one] { $count } долгую паузу
        [few] { $count } долгие паузы
       *[many] { $count } долгих пауз
    }, когда нужен был этот приём.
suggestion-both =
    В недавних играх вы взяли { $hints ->
        [one] { $hints } подсказку
        [few] { $hints } подсказки
       *[many] { $hints } подсказок
    } и сделали { $pauses ->
        [one] { $pauses } долгую паузу
        [few] { $pauses } долгие паузы
       *[many] { $pauses } долгих пауз
    }, когда нужен был этот приём.
suggestion-learn = Изучить
example-start = Показать пример
example-heading = { $name }: пример, { $number } из { $count }
example-try = На этом поле есть пример. Поищите его, затем нажмите «Далее».
example-next = Ещё пример
example-to-drills = Теперь вы
drills = Упражнения
drill-heading = { $name }: упражнение { $number } из { $count }
drill-place = Выберите клетку и нажмите её цифру.
drill-cross-out = Вычеркните кандидата, которого исключает приём: выберите клетку и нажмите цифру.
drill-lesson = Урок
drill-right = Верно.
drill-right-by-some-net = Верно. Этот кандидат ложен, и вложенные сети в итоге его исключат.
drill-next = Следующее
drill-another = Другое
drill-finish = Завершить
drill-all-right = Вы нашли всё: { $count } из { $count }.
objection-filled = Эта клетка заполнена. Выберите пустую.
objection-in-row = В этой строке уже есть { $digit }.
objection-in-column = В этом столбце уже есть { $digit }.
objection-in-box = В этом блоке уже есть { $digit }.
objection-no-candidate = Цифра { $digit } в этой клетке уже вычеркнута.
objection-notes-off = Этот приём не ставит цифру. Включите «Заметки» и вычеркните кандидата.
objection-is-answer = Цифра { $digit } должна остаться: это ответ в этой клетке.
objection-wrong-digit = Цифра { $digit } сюда не подходит.
objection-other-technique = Верно, но это другой приём: { $technique }.
objection-unproved = Верно, но из этого приёма это не следует.
objection-no-full-house = И в строке, и в столбце, и в блоке этой клетки есть другие пустые клетки.
objection-other-places = Для цифры { $digit } есть другие места и в строке, и в столбце, и в блоке.
objection-other-digits = В этой клетке ещё несколько кандидатов: { $digits }.
objection-in-pattern = Это часть самой схемы. Посмотрите, что она исключает.
tutorial-invitation = Впервые в судоку?
tutorial-skip = Пропустить
    .label = Пропустить вступление
tutorial-skipped = Правила есть в меню, в разделе «Уроки».
tutorial-all-lessons = Все уроки
tutorial-heading = { $name }: шаг { $number } из { $count }
tutorial-row = Строки
    .text = В каждой строке стоят 1, 2, 3 и 4, по одному разу. Выберите пустую клетку в верхней строке и нажмите недостающую цифру.
tutorial-column = Столбцы
    .text = Верно. В каждом столбце тоже все цифры по одному разу. Заполните пропуск в левом столбце.
tutorial-box = Блоки
    .text = Верно. Так же и в каждом блоке в жирной рамке. Заполните пропуск в левом верхнем блоке.
tutorial-note-text = В правой нижней клетке может быть 1 или 3. Включите «Заметки» и нажмите обе цифры.
tutorial-finish = Ваш ход
    .text = Заметки нужны лишь для памяти. Выключите их и заполните остальные клетки. Угадывать не придётся.
tutorial-select-empty = Сначала выберите пустую клетку среди закрашенных, затем нажмите её цифру.
tutorial-select-shaded = Сначала выберите правую нижнюю клетку, затем нажмите 1 и 3.
tutorial-nothing-to-erase = Эта кнопка стирает, а ошибок здесь нет. Нажмите цифру.
tutorial-turn-notes-on = Так получится ответ. Сначала включите «Заметки», затем нажмите 1 и 3.
tutorial-turn-notes-off = «Заметки» ещё включены. Выключите их, чтобы вписать ответ.
tutorial-too-large = На этом маленьком поле только цифры от 1 до 4.
tutorial-dead-end = Тогда в { FORM($cell, "loc") } нечего будет поставить. Начните с этой клетки.
tutorial-done = Вот и всё судоку
    .text = На большом поле всё так же, только цифры от 1 до 9. Если застрянете, «Подсказка» объяснит следующий шаг, а в разделе «Уроки» в меню есть целый курс.
tutorial-play = К моей задаче

## game

language-name = Русский
language-direction = ltr
level-beginner = Новичок
level-easy = Лёгкий
level-medium = Средний
level-hard = Сложный
level-expert = Эксперт
level-extreme = Экстрим
part-row =
    { $form ->
        [gen] строки
        [loc] строке
        [acc] строку
       *[plain] строка
    }
part-column =
    { $form ->
        [gen] столбца
        [loc] столбце
       *[plain] столбец
    }
part-rows =
    { $form ->
        [gen] строк
        [loc] строках
       *[plain] строки
    }
part-columns =
    { $form ->
        [gen] столбцов
        [loc] столбцах
       *[plain] столбцы
    }
part-box =
    { $form ->
        [gen] блока
        [loc] блоке
       *[plain] блок
    }
part-region =
    { $form ->
        [gen] области
        [loc] области
       *[plain] область
    }
cell = { part-row } { $row }, { part-column } { $column }
cell-notation = r{ $row }c{ $column }
between-sentences = { " " }
between-items = { ", " }
sudoku = Судоку
sentence = { CAPITAL($text) }.
size = { $side }×{ $side }
puzzle-name = { $level } { $size }
solved-in = Решено за { $time }
back = Назад
cancel = Отмена
close = Закрыть
copy = Копировать
next = Далее
pause = Пауза
play = Играть
try-again = Повторить
board = Поле судоку
time = Время
paused = Пауза
resume = Продолжить
new-game = Новая игра
menu = Меню
back-to-game = Назад к игре
undo = Отменить
redo = Вернуть
auto-notes = Кандидаты
check = Проверка
hint = Подсказка
erase = Стереть
zoom-in = Увеличить
zoom-out = Уменьшить
notes = Заметки
blank = Пусто
modes = Режим ввода
mode-digit = Цифра
mode-corner = Угол
mode-centre = Центр
mode-colour = Цвет
pad = Панель цифр
pad-left = { " " }осталось
working = Минутку…
loading-full-edition = Загрузка остальной части игры…
game-daily = Задача дня
game-daily-of = Задача дня, { $date }
game-practice = Тренировка
game-latin-square = Латинский квадрат: без блоков
not-being-saved = Не сохраняется
play-again = Ещё раз
notice-restarted = Начато заново. Прежняя попытка — в разделе «Мои игры».
notice-on-given = Это исходная цифра. Выберите пустую клетку.
notice-full-but-wrong = Поле заполнено, но есть конфликты.
notice-checked =
    { $count ->
        [0] Пока ошибок нет.
        [1] Одна цифра неверна. Она зачёркнута.
       *[other] Неверных цифр: { $count }. Они зачёркнуты.
    }
notice-already-crossed-out = В ваших заметках этого уже нет. Теперь подсказки это учтут.
notice-several-solutions = У задачи несколько решений. Подойдёт любое по правилам.
notice-no-solution = У задачи нет решения.
notice-givens-clash = У задачи нет решения: отмеченные исходные цифры конфликтуют.
notice-undecided = Решение не найдено вовремя, поэтому видны только конфликты.
notice-set-aside = Сохранённая игра отложена: { $cause }.
damage-incomplete = она неполная или повреждена
damage-later-version = она создана в более новой версии
spoken-place = { CAPITAL($cell) }
spoken-empty = пусто
spoken-notes = заметки { $digits }
spoken-centre-notes = заметки в центре { $digits }
between-notes = { " " }
spoken-given = исходная
spoken-clash = конфликт
spoken-wrong = ошибка
colour-red = красный
colour-orange = оранжевый
colour-yellow = жёлтый
colour-green = зелёный
colour-teal = бирюзовый
colour-blue = синий
colour-purple = фиолетовый
colour-pink = розовый
colour-grey = серый
read-row = Прочитать строку
read-column = Прочитать столбец
read-box = Прочитать блок
spoken-row = Строка { $number }: { $values }.
spoken-column = Столбец { $number }: { $values }.
spoken-box = Блок { $number }: { $values }.
spoken-notes-on = Заметки включены.
spoken-notes-off = Заметки выключены.
spoken-auto-notes-on = Кандидаты включены.
spoken-auto-notes-off = Кандидаты выключены.
failure-heading = Не получилось
failure-cancelled = Отменено.
failure-worker-stopped = Часть игры не загрузилась или остановилась. Проверьте соединение и повторите.
failure-other-build = Пока страница была открыта, игра обновилась. Перезагрузите страницу; ваша игра сохранена.
bad-link = Не удалось открыть ссылку: { $cause }.
not-a-level = «{ $text }» — не уровень. Укажите beginner, easy, medium, hard, expert или extreme.
not-a-size = «{ $text }» — не размер. Укажите целое число от 4 до 64.
not-a-variant = «{ $text }» — не вариант. Укажите killer, jigsaw, diagonal, windoku, anti-knight, thermo, kropki, arrow или classic.
not-a-date = «{ $text }» — не дата. Укажите год, месяц и день, например 2027-01-31.
not-a-feature = «{ $text }» нельзя отключить. Укажите hints, check, auto-notes, solver, tools, learn, new-game, share, print или menu.
not-offered = На этом сайте это недоступно.
not-a-theme = «{ $text }» — не тема. Укажите auto, light или dark.
service-copied = Скопировано.
service-no-clipboard = Странице недоступен буфер обмена. Выделите текст и скопируйте его.
service-no-print-layout = Не удалось загрузить макет для печати. Проверьте соединение.
service-print-ignored = Если ничего не открылось, печать из фрейма может быть запрещена. Откройте ссылку из раздела «Поделиться».
service-not-loaded = Не удалось загрузить. Проверьте соединение и перезагрузите страницу.
page-description = Судоку с подсказками, которые учат. Без регистрации и слежки.
page-waiting = Игра не загрузилась. Ей нужен JavaScript; если он включён, проверьте соединение и перезагрузите страницу.
element-not-loaded = Не удалось загрузить судоку. Проверьте соединение и повторите или перезагрузите страницу.
element-needs-wasm = Игре нужен WebAssembly, а в этом браузере его нет, он выключен или запрещён для этого сайта.
element-crashed = Игра остановилась из-за сбоя. Перезагрузите страницу, чтобы продолжить с последнего сохранённого хода.
element-removed = Игра убрана со страницы.
element-not-on-page = Игры нет на странице.
update-ready = Готова новая версия. Ваша игра сохранена.
update-now = Обновить
update-later = Позже
update-under-way = Обновление…
date-month = { DATETIME($date, month: "long", year: "numeric") }
date-long = { DATETIME($date, weekday: "long", day: "numeric", month: "long", year: "numeric") }
date-short = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
date-unknown = дата неизвестна
weekday-monday = Пн
weekday-tuesday = Вт
weekday-wednesday = Ср
weekday-thursday = Чт
weekday-friday = Пт
weekday-saturday = Сб
weekday-sunday = Вс
ago-just-now = Только что
ago-minutes =
    { $count ->
        [one] { $count } минуту
        [few] { $count } минуты
       *[many] { $count } минут
    } назад
ago-hours =
    { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[many] { $count } часов
    } назад
ago-days = { daily-days } назад

## hints

technique-full-house = Последняя цифра
technique-hidden-single = Скрытая одиночка
technique-naked-single = Голая одиночка
technique-pointing = Указывающие цифры
technique-claiming = Сокращение блок-линия
technique-naked-pair = Голая пара
technique-hidden-pair = Скрытая пара
technique-x-wing = X-Wing
technique-naked-triple = Голая тройка
technique-swordfish = Рыба-меч
technique-hidden-triple = Скрытая тройка
technique-skyscraper = Небоскрёб
technique-two-string-kite = Воздушный змей
technique-turbot-fish = Рыба тюрбо
technique-bug-plus-one = BUG+1
technique-xy-wing = XY-Wing
technique-empty-rectangle = Пустой прямоугольник
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-unique-rectangle = Уникальный прямоугольник
technique-hidden-rectangle = Скрытый прямоугольник
technique-avoidable-rectangle = Избегаемый прямоугольник
technique-naked-quad = Голая четвёрка
technique-jellyfish = Медуза
technique-hidden-quad = Скрытая четвёрка
technique-remote-pair = Удалённая пара
technique-finned-x-wing = X-Wing с плавником
technique-simple-coloring = Простая раскраска
technique-finned-swordfish = Рыба-меч с плавником
technique-finned-jellyfish = Медуза с плавником
technique-x-chain = X-цепочка
technique-xy-chain = XY-цепочка
technique-sue-de-coq = Sue de Coq
technique-aic = Чередующаяся цепочка
technique-als-xz = ALS-XZ
technique-grouped-aic = Групповая цепочка
technique-als-xy-wing = ALS-XY-Wing
technique-forcing-chain = Форсирующая цепочка
technique-forcing-net = Форсирующая сеть
technique-nested-net = Вложенная сеть
step-and = { $others } и { $last }
    .separator = { ", " }
step-or = { $others } или { $last }
    .separator = { ", " }
step-between-cells = { "; " }
# $count in words: feminine nominative or accusative, then genitive or locative.
part-count =
    { $count ->
        [2] две
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
        [9] девять
       *[other] { $count }
    }
part-count-of =
    { $count ->
        [2] двух
        [3] трёх
        [4] четырёх
        [5] пяти
        [6] шести
        [7] семи
        [8] восьми
        [9] девяти
       *[other] { $count }
    }
part-cells =
    { part-count } { $count ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }
part-in-cells =
    { part-count-of } { $count ->
        [one] клетке
        [few] клетках
       *[many] клетках
    }
step-rows =
    { $count ->
        [1] { part-row }
       *[other] { part-rows }
    } { $numbers }
step-columns =
    { $count ->
        [1] { part-column }
       *[other] { part-columns }
    } { $numbers }
step-box = { part-box } { $number }
part-left =
    { $form ->
        [gen] левого
        [loc] левом
       *[plain] левый
    }
part-right =
    { $form ->
        [gen] правого
        [loc] правом
       *[plain] правый
    }
part-top =
    { $form ->
        [gen] верхнего
        [loc] верхнем
       *[plain] верхний
    }
part-middle =
    { $form ->
        [gen] среднего
        [loc] среднем
       *[plain] средний
    }
part-bottom =
    { $form ->
        [gen] нижнего
        [loc] нижнем
       *[plain] нижний
    }
step-box-top-left = { part-left } { part-top } { part-box }
step-box-top-middle = { part-top } { part-middle } { part-box }
step-box-top-right = { part-right } { part-top } { part-box }
step-box-middle-left = { part-left } { part-middle } { part-box }
step-box-centre =
    { $form ->
        [gen] центрального
        [loc] центральном
       *[plain] центральный
    } { part-box }
step-box-middle-right = { part-right } { part-middle } { part-box }
step-box-bottom-left = { part-left } { part-bottom } { part-box }
step-box-bottom-middle = { part-bottom } { part-middle } { part-box }
step-box-bottom-right = { part-right } { part-bottom } { part-box }
step-region = { part-region } { $number }
step-cells-in-row = { part-row } { $row }, { part-columns } { $columns }
step-cells-in-column = { part-column } { $column }, { part-rows } { $rows }
step-place-in-row = { part-row } { $row }, { part-column } { $columns }
step-place-in-column = { part-column } { $column }, { part-row } { $rows }
part-marked-of =
    { part-count-of } { $count ->
        [one] отмеченной клетки
        [few] отмеченных клеток
       *[many] отмеченных клеток
    }
step-marked-cells =
    { $form ->
        [gen] { part-marked-of }
        [loc]
            { part-count-of } { $count ->
                [one] отмеченной клетке
                [few] отмеченных клетках
               *[many] отмеченных клетках
            }
        [acc]
            { part-count } { $count ->
                [one] отмеченную клетку
                [few] отмеченные клетки
               *[many] отмеченных клеток
            }
       *[plain]
            { part-count } { $count ->
                [one] отмеченная клетка
                [few] отмеченные клетки
               *[many] отмеченных клеток
            }
    }
step-marked-place =
    { $form ->
        [gen] одной
        [loc] одной
        [acc] одну
       *[plain] одна
    } из { part-marked-of }
step-corners = строки { $top } и { $bottom }, столбцы { $left } и { $right }
step-result = в { FORM($cells, "loc") } не может быть { $digits }
step-between-results = { ", а " }
step-result-crossed-digit =
    можно убрать { part-count } { $count ->
        [one] зачёркнутую цифру
        [few] зачёркнутые цифры
       *[many] зачёркнутых цифр
    } { $digit }
step-result-crossed-candidates =
    можно убрать { part-count } { $count ->
        [one] зачёркнутую цифру
        [few] зачёркнутые цифры
       *[many] зачёркнутых цифр
    }
step-look-at-houses = Посмотрите на { FORM($houses, "acc") }.
step-look-at-empty-cells = Посмотрите, что может стоять в пустых клетках { FORM($houses, "gen") }.
step-look-at-cells = Посмотрите, что может стоять в { FORM($cells, "loc") }.
step-look-at-digit = Посмотрите, где может стоять { $digit }.
step-look-at-digit-in-houses = Посмотрите, где может стоять { $digit } в { FORM($houses, "loc") }.
step-look-by-trial = Схемы здесь не помогут. Переберите кандидатов в { FORM($cell, "loc") }.
step-full-house = В { FORM($house, "loc") } одна пустая клетка, и не хватает только цифры { $digit }. { CONCLUSION() }Значит, в { FORM($cell, "loc") } стоит { $digit }.
step-hidden-single = В { FORM($house, "loc") } нужна цифра { $digit }.
step-hidden-single-blocked =
    { $count ->
        [1]
            { $drawn ->
                [true] Обведённая
               *[false] Имеющаяся
            } цифра { $digit } исключает
       *[other]
            { $drawn ->
                [true] Обведённые
               *[false] Имеющиеся
            } цифры { $digit } исключают
    } { FORM($houses, "acc") }.
step-hidden-single-blocked-widely =
    { $drawn ->
        [true] Обведённые
       *[false] Имеющиеся
    } цифры { $digit } исключают остальные пустые клетки.
step-hidden-single-struck = Ранее мы исключили { $digit } в { FORM($cells, "loc") }.
step-hidden-single-left = { CONCLUSION() }Остаётся только { $cell }.
step-naked-single = Подумайте, что может стоять в { FORM($cell, "loc") }.
step-naked-single-struck = Ранее мы исключили { $digits }.
step-naked-single-seen =
    { $drawn ->
        [true] Обведённые цифры
       *[false]
            { $struck ->
                [true] Все остальные цифры, кроме одной,
               *[false] Все цифры, кроме одной,
            }
    } уже есть в { part-houses-of-cell }.
step-naked-single-seen-or-struck = Все цифры, кроме одной, уже есть в { part-houses-of-cell } либо исключены раньше.
part-houses-of-cell =
    { $has-boxes ->
       *[true] строке, столбце или блоке
        [false] строке или столбце
    } этой клетки
step-naked-single-left = { CONCLUSION() }Остаётся только { $digit }.
step-intersection =
    В { FORM($house, "loc") } нужна цифра { $digit }, и все места для неё лежат в { FORM($cover, "loc") }. Где бы она ни встала, в остальных клетках { $kind ->
        [row] этой строки
        [column] этого столбца
        [region] { FORM($cover, "gen") }
       *[box] этого блока
    } её не будет. { CONCLUSION() }Значит, { $result }.
step-naked-subset = В { FORM($cells, "loc") } возможны только { $digits }. Раз { part-cells } забирают эти цифры, в других клетках { FORM($houses, "gen") } их не будет. { CONCLUSION() }Значит, { $result }.
step-hidden-subset = В { FORM($house, "loc") } цифры { $digits } могут стоять только в { FORM($cells, "loc") }. Они займут эти { part-cells }, и для других цифр места не останется. { CONCLUSION() }Значит, { $result }.
step-fish =
    В { FORM($bases, "loc") } нужно по одной цифре { $digit }, и стоять они могут только в { FORM($covers, "loc") }. Так { $kind ->
        [row] каждая из этих строк получит свою цифру { $digit }, и другим столбцам
       *[column] каждый из этих столбцов получит свою цифру { $digit }, и другим строкам
    } она там не достанется. { CONCLUSION() }Значит, { $result }.
step-finned-fish =
    В { FORM($bases, "loc") } цифра { $digit } может стоять только в { FORM($covers, "loc") } или в плавнике ({ $fin }). Либо плавник забирает { $digit } в своём блоке, либо { $kind ->
        [row] те строки получают её из этих столбцов
       *[column] те столбцы получают её из этих строк
    }. { CONCLUSION() }В любом случае { $result }.
step-coloring-drawn =
    Каждая связь соединяет два единственных места для { $digit } в { part-any-house }. Поэтому { $digit } стоит либо во всех { $shapes ->
       *[both] кругах, либо во всех квадратах
        [circles] кругах, либо во всех клетках, где она зачёркнута
        [squares] квадратах, либо во всех клетках, где она зачёркнута
    }.
part-any-house =
    строке, столбце или { $is-variant ->
        [true] области
       *[false] блоке
    }
step-coloring = Если в { part-any-house } всего два места для цифры { $digit }, она стоит ровно в одном из них. По таким парам видно, что { $digit } стоит либо в { FORM($first, "loc") }, либо в { FORM($second, "loc") }.
step-coloring-trap = { CONCLUSION() }В любом случае { $result }.
step-coloring-wrap = Во втором случае { $digit } повторится в { FORM($house, "loc") }. { CONCLUSION() }Значит, { $result }.
step-xy-wing = В { FORM($pivot, "loc") } стоит { $x } или { $y }. Если { $x }, то в { FORM($first, "loc") } остаётся { $z }. Если { $y }, то в { FORM($second, "loc") } остаётся { $z }. { CONCLUSION() }В любом случае { $result }.
step-xyz-wing = В { FORM($pivot, "loc") } стоит { $digits }. Если { $x }, то в { FORM($first, "loc") } стоит { $z }. Если { $y }, то в { FORM($second, "loc") } стоит { $z }. { CONCLUSION() }Значит, в одной из этих трёх клеток стоит { $z }, и { $result }.
step-w-wing = И в { FORM($first, "loc") }, и в { FORM($second, "loc") } стоит { $x } или { $z }. Будь в обеих клетках { $x }, в { FORM($house, "loc") } не осталось бы места для { $x }. { CONCLUSION() }Значит, хотя бы в одной стоит { $z }, и { $result }.
step-two-links = В { FORM($first-house, "loc") } и в { FORM($last-house, "loc") } по два места для цифры { $digit }. Два из них лежат в { FORM($middle-house, "loc") }, и оба ей не занять, поэтому { $digit } стоит в { FORM($first, "loc") } или в { FORM($last, "loc") }. { CONCLUSION() }В любом случае { $result }.
step-empty-rectangle = В { FORM($first-house, "loc") } два места для цифры { $digit }: { $first } и { $second }. Если она займёт второе, то в { FORM($last-house, "loc") } цифра { $digit } окажется в { FORM($last, "loc") }. { CONCLUSION() }В любом случае { $result }.
step-remote-pair = В каждой из { part-count-of } связанных клеток стоит { $digits }, и эти цифры чередуются. Поэтому на концах ({ $first } и { $last }) цифры разные. { CONCLUSION() }Значит, { $result }.
step-chain = Если в { FORM($cells, "loc") } нет цифры { $digit }, то из цепочки следует, что в { FORM($last, "loc") } стоит { $last-digit }.
step-chain-suppose = Допустим, в { FORM($cells, "loc") } нет цифры { $digit }.
step-link-strong-in-house = Тогда в { FORM($place, "loc") } стоит { $digit }: в { FORM($house, "loc") } для этой цифры нет другого места.
step-link-strong-in-cell = Тогда в { FORM($cell, "loc") } стоит { $digit }: других цифр для этой клетки не осталось.
step-link-weak-in-house =
    Тогда в { FORM($cells, "loc") } нет цифры { $digit }: в { $kind ->
        [row] этой строке
        [column] этом столбце
        [region] { FORM($house, "loc") }
       *[box] этом блоке
    } она уже есть.
step-link-weak-in-cell = Тогда в { FORM($cell, "loc") } нет цифры { $digit }: там уже стоит { $other-digit }.
step-ending-loop = Цепочка замыкается в кольцо, поэтому у каждой связи один конец истинен. Всё, что конфликтует с обоими концами связи, ложно. { CONCLUSION() }Значит, { $result }.
step-ending-contradiction = Это противоречие, поэтому в { FORM($place, "loc") } стоит { $digit }. { CONCLUSION() }Значит, { $result }.
step-ending-remote-pair = Итак, на одном конце цепочки стоит { $digit }, а на другом по той же причине { $other-digit }. { CONCLUSION() }Значит, { $result }.
step-ending-either = Итак, в { FORM($first, "loc") } стоит { $first-digit } или же в { FORM($last, "loc") } стоит { $last-digit }. { CONCLUSION() }В любом случае { $result }.
step-ending-same-digit = Итак, хотя бы на одном конце цепочки стоит { $digit }, и любая другая цифра { $digit }, которая конфликтует с обоими концами, ложна. { CONCLUSION() }Значит, { $result }.
step-ending-different-digits = Итак, в начале цепочки стоит { $first-digit } или в конце { $last-digit }, и любой кандидат, который конфликтует с обоими, ложен. { CONCLUSION() }Значит, { $result }.
step-rectangle = Будь в углах только { $pair }, их можно было бы поменять местами и получить два решения.
step-rectangle-in-full = Будь в четырёх углах ({ $corners }) только { $pair }, их можно было бы поменять местами и получить два решения. Решение одно, поэтому в каком-то углу стоит другая цифра.
step-avoidable-rectangle = В углах ({ $corners }) нет исходных цифр. Будь во всех четырёх только { $pair }, их можно было бы поменять местами и получить два решения.
step-way-out-one-corner = { CONCLUSION() }Другая цифра возможна только в одном углу, поэтому { $result }.
step-way-out-last-corner = { CONCLUSION() }В трёх углах эти цифры уже стоят, поэтому { $result }.
step-way-out-one-digit = Единственный другой кандидат в углах — { $digit }, поэтому в { FORM($place, "loc") } стоит { $digit }. { CONCLUSION() }Значит, { $result }.
step-way-out-subset =
    { $drawn ->
        [true] Поэтому в одном из углов стоит { $extras }. Вместе с ромбами
       *[false] Поэтому в одном из двух углов в { FORM($houses, "loc") } стоит { $extras }. Вместе с кандидатами в { FORM($cells, "loc") }
    } этот угол забирает { $digits } в { FORM($houses, "loc") }. { CONCLUSION() }Значит, { $result }.
step-way-out-confined = В { FORM($houses, "loc") } цифра { $confined } может стоять только в углах. { CONCLUSION() }Значит, цифра { $digit } в { FORM($place, "loc") } оставила бы во всех четырёх только { $pair }, и её нужно убрать.
step-bug-plus-one =
    Во всех пустых клетках, кроме одной ({ $cell }), по два кандидата. Не будь в ней цифры { $digit }, каждый кандидат встречался бы дважды в своей { $has-boxes ->
       *[true] строке, столбце и блоке
        [false] строке и столбце
    }, и у любого решения был бы двойник. { CONCLUSION() }Решение одно, значит, в этой клетке стоит { $digit }.
part-shape =
    { $shape ->
       *[circles] круги
        [diamonds] ромбы
        [squares] квадраты
    }
step-set = В { FORM($cells, "loc") } нет кандидатов, кроме { $digits } ({ part-shape }).
step-set-named = В { FORM($cells, "loc") } нет кандидатов, кроме { $digits }. Назовём этот набор «{ part-shape }».
step-set-almost-locked =
    { $count ->
        [1] Если клетка теряет одну цифру, в ней стоит другая.
       *[other]
            Клеток { part-count }, а цифр { $digit-count ->
                [3] три
                [4] четыре
                [5] пять
                [6] шесть
                [7] семь
                [8] восемь
                [9] девять
               *[other] { $digit-count }
            }, поэтому в наборе стоят все его цифры, кроме одной.
    }
step-als = Фигуры отмечают наборы клеток. В каждом стоят все его цифры, кроме одной.
step-als-xz = В кругах и квадратах { $x } может стоять только в { FORM($house, "loc") }, поэтому один из наборов останется без { $x } и будет содержать { $digits }. { CONCLUSION() }В любом случае { $result }.
step-als-loop = Только в одном из двух наборов может быть { $x } и только в одном — { $y }. Поэтому в каждом нет одной из этих цифр, а все остальные его цифры есть. { CONCLUSION() }Значит, { $result }.
step-als-xy-wing = В ромбах есть { $x } или { $y }. Тогда круги теряют { $x } или квадраты теряют { $y }, а набор, потерявший цифру, будет содержать { $digits }. { CONCLUSION() }В любом случае { $result }.
step-sue-de-coq-sets = Круги и ромбы лежат в { FORM($line, "loc") }. Квадраты и ромбы лежат в { FORM($box, "loc") }. Общих цифр у кругов и квадратов нет.
step-sue-de-coq =
    { $drawn ->
        [true] Отмеченных
       *[false] Этих
    } клеток { part-count }, цифр столько же, и повторяться они не могут. Поэтому клетки забирают { $line-digits } в { FORM($line, "loc") }, а также { $box-digits } в { FORM($box, "loc") }. { CONCLUSION() }Значит, { $result }.
step-net-suppose = Допустим, в { FORM($cell, "loc") } стоит { $digit }.
part-net =
    { $nested ->
        [true] По пути нужны новые предположения, но одна
       *[false] Одна
    } цифра влечёт другую
step-net-empties-cell = { part-net }, и в итоге в { FORM($cell, "loc") } не остаётся цифр.
step-net-empties-house = { part-net }, и в итоге в { FORM($house, "loc") } не остаётся места для { $digit }.
step-net-impossible = { CONCLUSION() }Это невозможно, поэтому { $result }.
step-net-suppose-also = Чтобы продвинуться, допустим ещё, что в { FORM($cell, "loc") } стоит { $digit }.
step-net-forced-in-cell = Тогда в { FORM($cell, "loc") } стоит { $digit }: других цифр для этой клетки не осталось.
step-net-forced-in-house = Тогда в { FORM($cell, "loc") } стоит { $digit }: в { FORM($house, "loc") } для этой цифры нет другого места.
step-net-cell-emptied = Теперь в { FORM($cell, "loc") } не остаётся цифр.
step-net-house-emptied = Теперь в { FORM($house, "loc") } не остаётся места для { $digit }.
step-net-refuted = { CONCLUSION() }Значит, { $result }.
step-net-refuted-for-now = { CONCLUSION() }Значит, пока что { $result }.

## import

import-at-line = строка текста { $line }: { $cause }
import-at-cell = { $cell }: { $cause }
import-empty = задача не найдена: данных нет
import-nothing-found = задача не найдена: нужна сетка, строка клеток или ссылка
import-picture = это изображение, а не задача в виде простого текста
import-pdf = это документ PDF, а не задача в виде простого текста
import-zip = это архив zip или офисный документ, а не задача в виде простого текста
import-gzip = это архив gzip, а не задача в виде простого текста
import-rich-text = это документ RTF, а не задача в виде простого текста
import-binary = это двоичные данные, а не задача в виде простого текста
import-too-large = данные превышают предел в { $megabytes } МБ
import-line-over-limit = строка превышает предел в { $megabytes } МБ
import-too-deep = вложенность скобок больше { $depth }
import-too-much-text = задача не найдена в первых { $megabytes } МБ текста
import-too-many-lines = задача не найдена в первых 20 000 строк
import-too-many-faults = чтение остановлено: 1000 ошибок и ни одной задачи
import-binary-line = в этой строке двоичные данные, а не текст
import-line-too-long = строка слишком длинная для задачи
import-not-a-puzzle = эта строка — не задача
import-not-a-row = это не строка клеток
import-bad-side = сторона поля должна быть от 1 до { $largest }, а не { $side }
part-found =
    { $found ->
        [one] { $found } клетка
        [few] { $found } клетки
       *[many] { $found } клеток
    }, а нужно { $expected }
import-puzzle-cell-count = в задаче { part-found }
import-row-cell-count =
    строка { $row } содержит { $found ->
        [one] { $found } клетку
        [few] { $found } клетки
       *[many] { $found } клеток
    }, а нужно { $expected }
import-grid-row-count =
    ширина сетки — { $side }, и в ней { $found ->
        [one] { $found } строка
        [few] { $found } строки
       *[many] { $found } строк
    }, а нужно { $side }
import-tabs-trimmed = строки потеряли табуляцию по краям, и столбцы не определить
import-size-alone = указан размер { $side }, но клеток за ним нет
import-size-row-width = указан размер { $side }, но длина строк поля — { $width }
import-size-cell-count = указан размер { $side }, но на поле { part-found }
import-unknown-symbol = «{ $symbol }» — не пропуск и не значение для поля { $side }×{ $side }
import-unclear-zero = 0 здесь может быть и пропуском, и значением
import-value-too-large = число { $value } слишком велико для поля { $side }×{ $side }
import-number-too-large = число слишком велико для поля { $side }×{ $side }
import-link-damaged = ссылка повреждена
import-link-cell-count = в ссылке { part-found }
import-game-link-damaged = она неполная или повреждена
import-game-link-later-version = она создана в более новой версии
import-diagonal = это диагональное судоку (X), а поддерживаются только классические правила
import-jigsaw = это фигурное судоку, а поддерживаются только классические правила
import-killer = это киллер-судоку, а поддерживаются только классические правила
import-windoku = это виндоку, а поддерживаются только классические правила
import-colour = это цветное судоку, а поддерживаются только классические правила
import-other-rules = это задача с другими правилами, а поддерживаются только классические
import-variant-site = это ссылка на { $site }: там у задач могут быть другие правила, и они не читаются
import-cells-as-objects = клетки заданы объектами, как в f-puzzles: там у задач могут быть другие правила, и они не читаются
import-solo-cell-count = в игре Solo { part-found }
import-hodoku-candidate = удалённый кандидат задаётся тремя знаками: цифра, строка и столбец
import-ends-in-tag = файл обрывается внутри тега
import-opensudoku-unclosed = файл обрывается до </opensudoku>
import-opensudoku-damaged = сохранённая игра повреждена
import-opensudoku-version = игра сохранена в формате версии { $version }, а читаются только версии от 1 до 5
import-opensudoku-cell-count = в игре { part-found }
import-section-not-a-grid = раздел [{ $name }] — не сетка
import-section-mismatch = раздел [{ $name }] не соответствует задаче
import-section-notes = раздел [{ $name }] должен содержать заметки всех клеток, с запятыми между клетками

## lessons

learn = Уроки
learn-next-lesson = Следующий урок
learn-idea = Почему это работает
learn-finding = Как искать
learn-no-lesson = Для этого приёма урока нет.
learn-rules = Правила
    .gist = Строки, столбцы, блоки и заметки за минуту.
    .in-brief = Коротко о правилах
    .text = Заполните пустые клетки так, чтобы в каждой строке, столбце и блоке каждая цифра стояла ровно один раз. У правильной задачи одно решение, и угадывать не придётся.
learn-terms = Несколько терминов
    .text = Группа — это строка, столбец или блок. Две клетки видят друг друга, если они в одной группе. Кандидаты — цифры, которые ещё могут стоять в клетке.
learn-hints = Как читать подсказку
    .text = Заливка показывает, где схема. Круги, квадраты и ромбы отмечают её кандидатов, а зачёркнутые цифры в кольцах можно убрать. У сплошной линии истинен хотя бы один конец, у пунктирной — не больше одного.
lesson-full-house =
    .gist = В строке, столбце или блоке только одна пустая клетка.
    .idea = В каждой строке, столбце и блоке все цифры стоят по одному разу. Если пуста только одна клетка, в неё идёт недостающая цифра.
    .finding = Ищите почти заполненные группы и перебирайте цифры с 1, пока не найдёте недостающую.
lesson-hidden-single =
    .gist = Для цифры осталось только одно место в строке, столбце или блоке.
    .idea = Выберите цифру и группу, где её нет. Каждая такая же цифра на поле исключает свою строку, столбец и блок. Если уцелела только одна пустая клетка, цифра стоит в ней.
    .finding = Начните с цифры, которой на поле уже много. Проследите её строки и столбцы до каждого блока, где её нет.
lesson-naked-single =
    .gist = Для клетки осталась только одна цифра.
    .idea = Выберите не цифру, а клетку. Вычеркните все цифры, которые уже есть в её строке, столбце или блоке. Если осталась одна, это ответ.
    .finding = Проверяйте клетки на пересечении почти заполненных строк и столбцов.
lesson-pointing =
    .gist = В блоке все места для цифры лежат на одной линии.
    .idea = Вы можете не знать, в какой клетке блока стоит цифра. Но если все места для неё лежат в одной строке или столбце, эта линия получит цифру внутри блока. В остальных клетках линии её не будет.
    .finding = Если для цифры в блоке осталось два или три места, проверьте, не на одной ли они линии.
lesson-claiming =
    .gist = На линии все места для цифры лежат в одном блоке.
    .idea = Если в строке или столбце цифра может стоять только внутри одного блока, линия забирает её себе. В остальных клетках блока её не будет.
    .finding = Ищите линии, где цифра исключена в двух блоках из трёх.
lesson-naked-pair =
    .gist = В двух клетках группы возможны только одни и те же две цифры.
    .idea = Если в двух клетках группы только одни и те же два кандидата, каждая получит по одному. Порядок неизвестен, но в других клетках группы этих цифр не будет.
    .finding = Ищите одинаковые клетки с двумя кандидатами в одной строке, столбце или блоке.
lesson-hidden-pair =
    .gist = Две цифры могут стоять только в одних и тех же двух клетках группы.
    .idea = Если у двух цифр в группе только одни и те же два места, они займут эти клетки. Других кандидатов там можно убрать.
    .finding = Замечайте цифры, для которых в группе ровно два места, и ищите вторую цифру с теми же местами.
lesson-x-wing =
    .gist = В двух строках цифра может стоять только в одних и тех же двух столбцах, или наоборот.
    .idea = Двум строкам нужна цифра, и места для неё есть только в одних и тех же двух столбцах. Каждая строка займёт по столбцу, поэтому остальные клетки этих столбцов теряют цифру. Строки и столбцы можно поменять ролями.
    .finding = Берите цифры по одной. Найдите линии, где для цифры ровно два места, и проверьте, не образуют ли две из них прямоугольник.
lesson-naked-triple =
    .gist = На три клетки группы приходится только три цифры.
    .idea = Если на три клетки группы приходится только три цифры, они забирают все три, а остальные клетки их теряют. Клетка не обязана содержать все три: подойдут 1-2, 2-3 и 1-3.
    .finding = Среди клеток группы с двумя или тремя кандидатами ищите три, в которых нет четвёртой цифры.
lesson-swordfish =
    .gist = В трёх строках цифра может стоять только в одних и тех же трёх столбцах, или наоборот.
    .idea = Это X-Wing из трёх линий. Три строки ставят цифру в одни и те же три столбца, поэтому остальные клетки этих столбцов теряют цифру. В строке может быть и меньше трёх мест.
    .finding = Для одной цифры найдите линии с двумя или тремя местами и ищите три, которые укладываются в три поперечные.
lesson-hidden-triple =
    .gist = Три цифры могут стоять только в одних и тех же трёх клетках группы.
    .idea = Если на три цифры в группе приходится только три места, они займут эти клетки. Других кандидатов там можно убрать. Цифра не обязана встречаться во всех трёх.
    .finding = В группе, где много пустых клеток, смотрите на цифры, для которых меньше всего мест.
lesson-skyscraper =
    .gist = На двух параллельных линиях по два места для цифры, и с одного конца они на одном уровне.
    .idea = На двух параллельных линиях всего по два места для цифры. Два из них, основание, лежат на одной поперечной линии и не могут быть истинны оба. Значит, истинна одна из двух крыш, и клетка, которая видит обе, теряет цифру.
    .finding = Ищите X-Wing, у которого сдвинут один угол.
lesson-two-string-kite =
    .gist = В строке и в столбце по два места для цифры, и два из них сходятся в одном блоке.
    .idea = В строке и в столбце всего по два места для цифры, причём одно место строки и одно место столбца лежат в общем блоке. Эти два не могут быть истинны оба, значит, истинен один из дальних концов. Клетка, которая видит оба дальних конца, теряет цифру.
    .finding = Для одной цифры найдите строку и столбец с двумя местами, затем блок, где есть по одному из них.
lesson-turbot-fish =
    .gist = В двух группах по два места для цифры, и место из одной видит место из другой.
    .idea = Это общий случай небоскрёба и змея; одна из групп обычно блок. Два места, которые видят друг друга, не могут быть истинны оба, значит, истинен один из дальних концов. Клетки, которые видят оба, теряют цифру.
    .finding = Отметьте все группы, включая блоки, где для цифры два места, и ищите концы, которые видят друг друга.
lesson-bug-plus-one =
    .gist = Во всех пустых клетках по два кандидата, и только в одной три.
    .idea = Будь во всех пустых клетках по два кандидата, а для каждой цифры по два места в каждой группе, у любого решения был бы двойник. Это Bivalue Universal Grave, или BUG. В правильной задаче так не бывает, поэтому лишний кандидат истинен.
    .finding = Ближе к концу найдите единственную клетку с тремя кандидатами. В ней стоит цифра, для которой в её строке три места.
lesson-xy-wing =
    .gist = Что бы ни стояло в клетке, одна из двух других получит одну и ту же третью цифру.
    .idea = В клетке стоит X или Y. Она видит клетку с X или Z и клетку с Y или Z. В любом случае одно из этих крыльев получит Z, поэтому в клетке, которая видит оба крыла, не может быть Z.
    .finding = Среди клеток с двумя кандидатами ищите три, где три цифры образуют три разные пары.
lesson-empty-rectangle =
    .gist = Места для цифры в блоке образуют крест, связанный с линией, где для неё два места.
    .idea = В блоке все места для цифры лежат в одной строке и одном столбце. В другом столбце всего два места, одно из них в этой строке. Если оно истинно, цифра в блоке встанет в столбец креста; если нет, истинно второе место. Клетка, исключённая в обоих случаях, теряет цифру. Строки и столбцы можно поменять ролями.
    .finding = Ищите блок, где четыре клетки без этого кандидата образуют прямоугольник. Идите по лучу креста до линии с двумя местами.
lesson-xyz-wing =
    .gist = Клетка с тремя кандидатами или одна из двух, которые она видит, получит их общую цифру.
    .idea = Это XY-Wing, в средней клетке которого тоже может быть Z. В одной из трёх клеток стоит Z, поэтому в клетке, которая видит все три, не может быть Z.
    .finding = Начните с клетки с тремя кандидатами. В её блоке и на её линиях ищите две клетки с разными парами этих цифр.
lesson-w-wing =
    .gist = Две клетки с одинаковой парой кандидатов не могут обе получить одну и ту же цифру.
    .idea = В двух клетках, которые не видят друг друга, стоит X или Z. Будь в обеих X, в какой-то группе не осталось бы места для X. Значит, хотя бы в одной стоит Z, и в клетке, которая видит обе, не может быть Z.
    .finding = Найдите две одинаковые клетки с двумя кандидатами. Затем ищите группу, где для одной из этих цифр всего два места: одно видит первую клетку, другое — вторую.
lesson-unique-rectangle =
    .gist = В четырёх клетках нельзя оставить две цифры, которые можно поменять местами.
    .idea = Возьмите четыре пустые клетки в двух строках, двух столбцах и двух блоках. Будь в них только две цифры, их можно было бы поменять местами и получить два решения. Решение одно, поэтому всё, что ведёт к такой схеме, ложно.
    .finding = Ищите две или три клетки с одинаковой парой кандидатов в углах прямоугольника.
lesson-hidden-rectangle =
    .gist = Один кандидат оставил бы в четырёх клетках две цифры, которые можно поменять местами.
    .idea = Это уникальный прямоугольник, которому хватает одного угла только с двумя цифрами. Посмотрите на строку и столбец противоположного угла. Если на обеих линиях одна из цифр может стоять только в прямоугольнике, то другая цифра в этом углу привела бы к двум решениям.
    .finding = Для клетки с двумя кандидатами найдите прямоугольник с обеими цифрами в углах и проверьте линии дальнего угла.
lesson-avoidable-rectangle =
    .gist = Клетка не должна замыкать прямоугольник из ваших цифр, которые можно поменять местами.
    .idea = Правило уникального прямоугольника верно и для заполненных клеток, если среди них нет исходных. Остальные углы не должны замыкать схему из двух цифр, которые можно поменять местами.
    .finding = Ищите свои цифры в трёх углах прямоугольника в двух блоках, с одинаковыми цифрами по диагонали.
lesson-naked-quad =
    .gist = На четыре клетки группы приходится только четыре цифры.
    .idea = Если на четыре клетки группы приходится только четыре цифры, они забирают все четыре, а остальные клетки их теряют.
    .finding = В группе, где много пустых клеток, отбросьте те, где больше всего кандидатов, и сосчитайте цифры в остальных.
lesson-jellyfish =
    .gist = В четырёх строках цифра может стоять только в одних и тех же четырёх столбцах, или наоборот.
    .idea = Это X-Wing из четырёх линий. Четыре строки ставят цифру в одни и те же четыре столбца, поэтому остальные клетки этих столбцов теряют цифру.
    .finding = Возьмите цифру, которой на поле почти нет, и найдите линии, где для неё не больше четырёх мест.
lesson-hidden-quad =
    .gist = Четыре цифры могут стоять только в одних и тех же четырёх клетках группы.
    .idea = Если на четыре цифры в группе приходится только четыре места, они займут эти клетки. Других кандидатов там можно убрать.
    .finding = На поле 9×9 ищите только в совсем пустых группах. В остальных то же самое даёт голый набор.
lesson-remote-pair =
    .gist = В цепочке клеток с одинаковой парой кандидатов цифры чередуются.
    .idea = Если в клетках возможны только одни и те же две цифры и каждая видит следующую, цифры чередуются. В цепочке из четырёх, шести или восьми клеток концы разные, поэтому клетка, которая видит оба конца, теряет обе цифры.
    .finding = Ищите пару, которая встречается хотя бы в четырёх клетках, и соедините их.
lesson-finned-x-wing =
    .gist = У X-Wing одно или два лишних места, все в одном блоке.
    .idea = X-Wing испорчен лишними местами в одном блоке — плавником. Истинен либо плавник, либо X-Wing. Клетка в блоке плавника, которую очистил бы X-Wing, в любом случае теряет цифру.
    .finding = Если X-Wing почти сложился, проверьте, не лежит ли помеха в блоке одного из углов.
lesson-simple-coloring =
    .gist = Места для одной цифры делятся на две стороны, и одна из них истинна.
    .idea = Если в группе всего два места для цифры, дайте им разные метки и продолжайте, пока можно. Одна из меток истинна везде. Метка, которая встречается в группе дважды, ложна, а клетка, которая видит обе метки, теряет цифру.
    .finding = Выберите цифру, у которой много групп с двумя местами. Для этого и нужен режим «Цвет».
lesson-finned-swordfish =
    .gist = У рыбы-меч одно или два лишних места, все в одном блоке.
    .idea = Истинен либо плавник (лишние места в одном блоке), либо рыба-меч. Клетки в блоке плавника, которые очистила бы рыба-меч, в любом случае теряют цифру.
    .finding = Ищите три линии, которые уложились бы в три поперечные, если бы не один блок.
lesson-finned-jellyfish =
    .gist = У медузы одно или два лишних места, все в одном блоке.
    .idea = Истинен либо плавник (лишние места в одном блоке), либо медуза. Клетки в блоке плавника, которые очистила бы медуза, в любом случае теряют цифру.
    .finding = Ищите четыре линии, которые уложились бы в четыре поперечные, если бы не один блок.
lesson-x-chain =
    .gist = Цепочка по одной цифре показывает, что один из её концов истинен.
    .idea = Допустим, место для цифры ложно. Если в его группе есть только одно другое место, оно истинно; место, которое его видит, ложно; и так далее. Если закончить на истинном, то цифра стоит на одном из концов цепочки. Клетки, которые видят оба, теряют цифру.
    .finding = Отметьте группы, где для цифры два места, и соедините концами хотя бы три из них.
lesson-xy-chain =
    .gist = Цепочка клеток с двумя кандидатами показывает, что на одном из её концов стоит определённая цифра.
    .idea = Если в клетке с двумя кандидатами не Z, в ней стоит вторая цифра. Следующая клетка теряет эту цифру и получает свою вторую, и так далее. Если последняя получит Z, то на одном из концов стоит Z, и клетки, которые видят оба конца, её теряют.
    .finding = Идите по клеткам с двумя кандидатами, которые видят друг друга и имеют общую цифру, пока не вернётся первая цифра.
lesson-sue-de-coq =
    .gist = В клетках линии и блока ровно столько цифр, сколько клеток.
    .idea = Возьмите две или три клетки на пересечении линии и блока. Добавляйте клетки из линии и клетки с другими цифрами из блока, пока клеток не станет столько же, сколько цифр. Повторяться цифры не могут, поэтому в ход пойдут все. Остальные клетки линии теряют цифры, которые должны попасть в линию; так же и с блоком.
    .finding = Ищите две клетки с четырьмя цифрами или три с пятью, и по клетке с двумя кандидатами с каждой стороны.
lesson-aic =
    .gist = Цепочка кандидатов, по очереди ложных и истинных, показывает, что один из её концов истинен.
    .idea = Здесь сочетаются связи X-цепочки и XY-цепочки. Ложный кандидат делает другого истинным, если это два последних кандидата в клетке или два последних места для цифры в группе. Истинный делает соперников ложными. Один из концов истинен, поэтому всё, что конфликтует с обоими, ложно.
    .finding = Начните с клетки с двумя кандидатами или цифры с двумя местами, допустите, что одно из двух ложно, и идите дальше.
lesson-als-xz =
    .gist = Два набора клеток, каждый с одной лишней цифрой, спорят за цифру.
    .idea = Почти закрытый набор — это клетки одной группы, где цифр на одну больше, чем клеток: в нём стоят все его цифры, кроме одной. Если два таких набора не могут оба содержать X, в одном нет X и есть все остальные. Значит, их общая цифра Z стоит в одном из них, и клетки, которые видят все Z в обоих, её теряют.
    .finding = Наименьший такой набор — клетка с двумя кандидатами. Начните с неё и ищите набор побольше, который она видит.
lesson-grouped-aic =
    .gist = Цепочка, где две или три клетки на пересечении линии и блока действуют как одна.
    .idea = Места для цифры на пересечении линии и блока могут служить в цепочке одним кандидатом. Такой узел истинен, если цифра стоит в любой из его клеток, и этого хватает, чтобы очистить остальные клетки линии и блока.
    .finding = Если цепочка упёрлась в группу с тремя или четырьмя местами, проверьте, не делятся ли они на два узла.
lesson-als-xy-wing =
    .gist = XY-Wing, в котором три клетки выросли в наборы клеток.
    .idea = В каждом из трёх почти закрытых наборов стоят все его цифры, кроме одной. Средний спорит с одним крылом за X, с другим за Y и получает хотя бы одну из этих цифр. Крыло, потерявшее цифру, содержит Z, поэтому клетки, которые видят все Z в обоих крыльях, её теряют.
    .finding = Ищите XY-Wing, где в клетке есть лишний кандидат, и соседку ей в пару.
lesson-forcing-chain =
    .gist = Цепочки от одного кандидата оставляют клетку без цифр или цифру без места.
    .idea = Допустите, что кандидат истинен, и ведите от него сразу несколько цепочек. Если вместе они исключают все цифры в клетке или все места для цифры в группе, кандидат ложен.
    .finding = Возьмите кандидата, который видит несколько клеток с двумя кандидатами, и отмечайте следствия цветом.
lesson-forcing-net =
    .gist = Один кандидат, одиночка за одиночкой, заводит в тупик.
    .idea = Допустите, что кандидат истинен, и ставьте все одиночки, которые из этого следуют, с учётом всех прежних. Если клетка останется без цифр или цифра без места, кандидат ложен.
    .finding = Выберите клетку с двумя кандидатами: тогда после тупика в ней останется вторая цифра.
lesson-nested-net =
    .gist = Форсирующая сеть, которой по пути нужны новые предположения.
    .idea = В самых сложных задачах одно предположение не доводит до тупика. Сделайте внутри него второе, опровергните его и продолжайте с тем, что узнали, пока не рухнет и первое.
    .finding = Вручную так решают немногие. Нажмите «Подробнее», чтобы проследить сеть, а в своих попытках пользуйтесь кнопкой «Отменить».

## paper

editor-empty = Вводите печатные цифры по строкам; пропуск — «Пусто».
editor-typing = Введите второй знак или пробел, если его нет.
editor-undecided = Пока неизвестно. «Решить» ищет дольше.
editor-other-size = Размер
editor-last-draft = Черновик
editor-suspect = Проверьте { $digit } в { FORM($cell, "loc") }.
editor-suspects = Проверьте { FORM($cell, "acc") } и ещё { $more }.
editor-keep-typing = Продолжайте; пропуск — «Пусто».
editor-why = Почему?
editor-add-entries = Вписать свои
editor-back-to-entries = Мои цифры
editor-edit-givens = Исходные
editor-entries = Ваши цифры
editor-no-entries = Введите те, что вписали сами.
editor-entry-count = Пока { $count }. «Пусто» пропускает клетку.
editor-still-wrong =
    Отмечено неверных: { $count ->
       *[other] { $count }
    }.
draft-detail-with-entries =
    { $detail }, { $count ->
        [one] { $count } ваша цифра
        [few] { $count } ваши цифры
       *[many] { $count } ваших цифр
    }
where-wrong = Где моя ошибка?
play-on = Доиграть
check-solved = Решено!
check-solved-remark = Все цифры верны.
check-all-right = Пока всё верно
check-cells-left =
    Все ваши цифры верны. Осталось клеток: { $count ->
       *[other] { $count }
    }.
check-wrong =
    { $count ->
        [one] { $count } неверная цифра
        [few] { $count } неверные цифры
       *[many] { $count } неверных цифр
    }
check-entry = Цифра { $digit } в { FORM($cell, "loc") }.
check-more-entries =
    Зачёркнуто ещё { $count ->
       *[other] { $count }
    }.
check-left-out =
    Если нажать «Доиграть», { $count ->
        [1] она будет убрана
       *[other] они будут убраны
    }.
check-doubt-givens = Если они кажутся верными, проверьте исходные цифры: возможна опечатка.
check-fix = Исправить
check-add-more = Добавить
spoken-suspect = возможна опечатка
slip-wrong-digit = Возможно, цифра { $digit } в { FORM($cell, "loc") } неверна.
slip-stray = Возможно, цифра { $digit } в { FORM($cell, "loc") } вовсе не исходная.
slip-swapped = Возможно, цифра { $digit } в { FORM($cell, "loc") } поменялась местами со следующей исходной.
part-followers =
    { $followers ->
        [0] должна
        [1] и следующая должны
       *[other] и ещё { $followers } за ней должны
    }
slip-left = Возможно, цифра { $digit } в { FORM($cell, "loc") } { part-followers } стоять на клетку левее.
slip-right = Возможно, цифра { $digit } в { FORM($cell, "loc") } { part-followers } стоять на клетку правее.
slip-up = Возможно, цифра { $digit } в { FORM($cell, "loc") } должна стоять на клетку выше.
slip-down = Возможно, цифра { $digit } в { FORM($cell, "loc") } должна стоять на клетку ниже.
watch-choose = Задача
watch-choose-title = Задача для показа
watch-sample = Новая задача
watch-sample-detail = Создаётся только для показа.
watch-my-game = Моя текущая игра
watch-my-game-helps = Вы увидите ответ, поэтому это считается помощью.
watch-my-game-won = Посмотрите, как её решает перебор.
watch-own-detail = Вставьте или введите её в разделе «Решатель».

## rules

rule-killer = Киллер
rule-jigsaw = Фигурное
rule-diagonal = Диагонали
rule-extra-region = Доп. область
rule-windoku = Виндоку
rule-disjoint-groups = Разрозненные группы
rule-anti-knight = Антиконь
rule-anti-king = Антикороль
rule-non-consecutive = Не подряд
rule-odd-even = Чёт-нечет
rule-thermo = Термо
rule-arrow = Стрелки
rule-kropki = Точки
rule-xv = XV
rule-greater-than = Больше-меньше
rule-little-killer = Малый киллер
rule-sandwich = Сэндвич
rule-whispers = Шёпот
rule-renban = Ренбан
rule-palindrome = Палиндром
rule-region-sum = Равные суммы
rule-between = Между
rule-quadruple = Квадрупль
rule-clone = Клон

## scan

scan = Сканировать
scan-take = Сделать фото
scan-choose = Выбрать снимок
scan-another = Другой снимок
scan-tip-whole = Снимайте всю сетку, прямо сверху.
scan-tip-light = Положите страницу ровно, при хорошем свете.
scan-tip-pencil = Распознаются и цифры от руки, и снимок экрана другой игры.
scan-private = Снимок распознаётся на этом устройстве. Он никуда не отправляется и не сохраняется.
scan-paste = Снимок можно также вставить или перетащить сюда.
scan-reading = Распознавание…
scan-no-grid = На снимке не найдена задача.
scan-part-of-grid = На снимке найдена только часть сетки.
scan-other-size = Это задача { $side }×{ $side }. По снимку распознаётся только 9×9.
scan-too-large = Снимок слишком большой. Предел — { $megapixels } Мп.
scan-unreadable = Файл повреждён, или это не изображение JPEG, PNG или WebP.
scan-forgotten = Снимка здесь больше нет. Выберите его снова.
scan-corners = Указать углы
scan-drag = Перетащите кольца на углы сетки.
scan-drag-to-other = Если есть и сетка 9×9, перетащите кольца на её углы.
scan-picture = Ваш снимок
scan-corner = Угол { $number }. Двигайте его стрелками.
scan-read = Распознать
scan-review = Проверьте цифры
scan-reading-of-picture = Что распознано
scan-cell =
    { CAPITAL($cell) }, { $is-written ->
        [true] от руки
       *[false] печатная
    } { $digit }
scan-empty-cell = { CAPITAL($cell) }, пусто
scan-spoken-doubtful = нужно проверить
scan-printed = Печатная
scan-written = От руки
scan-doubtful =
    Проверьте { $count ->
        [1] клетку
        [one] { $count } клетку
        [few] { $count } клетки
       *[many] { $count } клеток
    } со знаком «?».
scan-confirm = Верно
scan-sound = У задачи одно решение. Если клетка распознана неверно, выберите её и исправьте.
scan-solved = Задача решена, и все цифры верны.
scan-several = Решений несколько: возможно, пропущена печатная цифра.
scan-clash = Красные печатные цифры конфликтуют. Возможно, одна распознана неверно или вписана от руки.
scan-no-solution = Решения нет. Возможно, печатная цифра распознана неверно или вписана от руки.
scan-no-print = Задача переписана от руки?
scan-all-printed = Все исходные

## screens

this-puzzle = Эта задача
menu-fill-notes = Вписать заметки
menu-lone-notes = Вписать одиночки
menu-restart = Заново
menu-tools = Для экспертов
menu-from-elsewhere = Свои задачи
menu-enter = Ввести задачу
setter = Создать вариант
setter-add-rules = Добавить правила
menu-watch = Как решает машина
own-puzzle = Своя задача
no-game = Игры пока нет. Нажмите «Новая игра».
numbered = { $number }. { $name }
level = Уровень
level-beginner-feels = Мягкий старт: многое уже заполнено
level-easy-feels = Несколько минут отдыха, без заметок
level-medium-feels = Придётся подумать; заметки помогут
level-hard-feels = Всерьёз и надолго: ищите схемы
level-expert-feels = Для опытных: все заметки и терпение
level-extreme-feels = Сложнее не бывает
level-techniques = Приёмы по уровням
level-techniques-add-up = В задаче могут понадобиться приёмы её уровня и всех более лёгких. Все они есть в разделе «Уроки».
level-not-offered = Уровень «{ $level }» недоступен на этом поле { $size }; самый сложный здесь — { $hardest }.
variants = Варианты
variants-invitation = Киллер, термо и другие
kind-killer = Сумма цифр в каждой зоне равна её числу.
kind-jigsaw = Вместо блоков — фигурные области.
kind-diagonal = На обеих больших диагоналях тоже все цифры.
kind-windoku = В четырёх закрашенных окнах тоже все цифры.
kind-anti-knight = На расстоянии хода коня цифры не повторяются.
kind-thermo = Цифры растут вдоль термометра, начиная с колбы.
kind-kropki = Белая точка — цифры отличаются на 1, чёрная — вдвое.
kind-arrow = Сумма цифр на стрелке равна цифре в её круге.
size-legend = Размер
size-other = Другой
size-side = Клеток в строке
size-with-boxes = Поле { size }, блоки { $rows }×{ $columns }.
size-prime = { $side } — простое число, поэтому это латинский квадрат: строки и столбцы без блоков.
size-out-of-range = Выберите сторону от 4 до 64.
making-puzzle = Создание задачи…
no-puzzle-in-time = За отведённое время такая задача не найдена.
solving = Поиск решения…
settings = Настройки
theme = Тема
theme-auto = Авто
theme-light = Светлая
theme-dark = Тёмная
theme-sepia = Сепия
theme-meadow = Луг
theme-midnight = Полночь
settings-language = Язык
settings-language-auto = Авто
settings-mistakes = Показывать ошибки
mistakes-off = Нет
    .remark = Ничего не отмечается до нажатия кнопки «Проверка».
mistakes-clashes = Конфликты
    .remark = Отмечается цифра, которая повторяется в строке, столбце или блоке.
mistakes-wrong = Все ошибки
    .remark = Проверяется каждая цифра. Это помощь, поэтому рекорд не засчитывается.
settings-input = Сначала выбирать
settings-cell-first = Клетку
settings-digit-first = Цифру
settings-all-modes = Заметки в центре и цвета
settings-sound = Тихие звуки
settings-vibration = Вибрация, если она есть
settings-highlights = Выделять группы и такие же цифры
settings-clock = Показывать время
settings-tidy-notes = Убирать заметки при вводе цифры
settings-left-handed = Для левой руки
settings-letters = Буквы после 9, до 25×25
hint-where-to-look = Где искать
hint-more = Уточнить
hint-show-why = Показать
hint-cross-out = Вычеркнуть
hint-place = Поставить { $digit }
hint-several-solutions = У задачи несколько решений. Подойдёт любое.
hint-unchecked = Это поле не удалось решить вовремя, поэтому ваши цифры не проверены.
no-step = Шаг не найден
hint-out-of-budget = На поиск шага, который можно объяснить, не хватило времени. Вместо этого можно открыть закрашенную клетку.
hint-free-choice = У задачи несколько решений, и одной логикой её не закончить: где-то выбор за вами. Можно открыть подходящую цифру в закрашенной клетке.
hint-no-step-or-solution = Для этого поля не удалось вовремя найти ни шаг, ни решение.
hint-reveal = Открыть клетку
hint-revealed-heading = Из решения
hint-revealed = В { FORM($cell, "loc") } стоит { $digit }. Это взято из ответа, а не выведено.
hint-mistake = Мешает ошибка
hint-wrong-entry = Цифра { $digit } в { FORM($cell, "loc") } неверна, хотя ни с чем не конфликтует.
hint-clashing-entry = Цифра { $digit } в { FORM($cell, "loc") } неверна и конфликтует с другой.
hint-struck-wrongly = В { FORM($cell, "loc") } из кандидатов вычеркнута верная цифра.
hint-more-mistakes =
    После неё — ещё { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }.
hint-way-back =
    Исправьте её сами или откатите { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }, чтобы её отменить.
hint-earlier-mistake = Тогда вернётся прежняя ошибка, которую вы потом исправили.
hint-came-with-position = Она уже была в этой позиции, поэтому исправьте её сами.
hint-rewind = Откатить
hint-givens-clash = У задачи нет решения: отмеченные исходные цифры конфликтуют.
nothing-to-explain = У задачи нет решения, поэтому объяснять нечего. Проверьте исходные цифры.
slide-part = { $name }: часть { $number } из { $count }
slide-details = Подробнее
slide-skip = Пропустить
slide-link-key = Сплошная: хотя бы один конец истинен. Пунктир: не оба.
slide-net-key = «Подробнее» покажет это цифра за цифрой.
explain = Объяснить
explain-title = Решение
explain-working = Поиск шагов…
explain-step = Шаг { $number } из { $count }: { $name }
explain-list = Список
explain-path = Ход решения
explain-choose-step = Выберите шаг, чтобы увидеть его на поле.
explain-singles =
    { $count ->
        [one] { $count } одиночка
        [few] { $count } одиночки
       *[many] { $count } одиночек
    } подряд
explain-solved = Решено
part-steps =
    { $count ->
        [one] { $count } шаг
        [few] { $count } шага
       *[many] { $count } шагов
    }
explain-finished = Задача решена логикой за { part-steps }.
explain-out-of-budget = Пройдя { part-steps }, поиск не успел найти следующий.
explain-several-solutions = Через { part-steps } выводы кончаются: у задачи несколько решений.
solver = Решатель
solver-paste = Вставьте задачу
solver-paste-example = Сетка, строка цифр, ячейки таблицы или ссылка
solver-open-pasted = Открыть текст
solver-choose-file = Выбрать файл
solver-type-in = Ввести вручную
solver-continue = Продолжить ввод
draft-name = Черновик
draft-earlier = Прежний черновик
draft-detail = { $size }, { givens }
draft-named = черновик: { $detail }
draft-delete-title = Удалить черновик?
draft-gone = Этого черновика больше нет.
solver-examples = Примеры
solver-unsolvable-example = Без решения
solver-export-game = Экспорт текущей задачи
solver-solve = Решить
solver-hide = Скрыть
solver-more = Ещё
solver-edit = Изменить
solver-edit-givens = Изменить исходные цифры
solver-explain-steps = Объяснить по шагам
solver-same-file = Другие в этом файле
solver-another = Другая задача
givens =
    { $count ->
        [one] { $count } исходная цифра
        [few] { $count } исходные цифры
       *[many] { $count } исходных цифр
    }
verdict-one = Одно решение
verdict-several = Несколько решений
verdict-none = Решения нет
verdict-clash = Конфликт цифр
verdict-undecided = Неизвестно
verdict-level-and-givens = { $level }, { givens }.
verdict-by-candidates = Это следует из кандидатов, а не только из исходных цифр.
verdict-difference = Они различаются в { FORM($cell, "loc") }.
verdict-wrong-given = Конфликтов нет, но одна из исходных цифр неверна.
verdict-two-clash = См. { FORM($first, "acc") } и { FORM($second, "acc") }.
verdict-many-clash = Отмечено { $count }, первая — в { FORM($first, "loc") }.
verdict-may-have-more = Решение есть, но исключить второе не хватило времени.
verdict-may-have-one = Время вышло. Возможно, решение всё же есть.
verdict-one-of-several = Вот одно из них.
verdict-still-playable = Играть всё равно можно: подойдёт любое решение по правилам.
verdict-clash-advice = Цифра повторяется в строке, столбце или блоке, поэтому решения нет.
verdict-none-advice = Сверьте исходные цифры с источником.
verdict-latin-square = Блоков нет: это латинский квадрат.
verdict-progress-kept = Сделанные ходы сохранены.
import-nothing-pasted = Сначала вставьте текст задачи.
import-reading = Чтение…
import-unreadable = Не удалось прочитать.
import-more-faults =
    Дальше — ещё { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }.
import-too-small = Поле меньше 4×4 слишком мало для игры. С ним справится «Решатель».
import-file-forgotten = Этот файл уже закрыт. Откройте его снова.
import-pick = Выберите задачу
import-puzzles =
    { $count ->
        [one] { $count } задача
        [few] { $count } задачи
       *[many] { $count } задач
    }.
import-faults =
    Не удалось прочитать { $count ->
        [one] { $count } запись
        [few] { $count } записи
       *[many] { $count } записей
    }.
import-cut-short = В файле есть ещё, но в память поместились только эти.
import-go-to = Перейти к номеру
import-previous = Пред.
import-next = След.
import-first-fault = Показать первую ошибку
import-untitled = Задача { $number }
import-detail =
    { $size }, { givens }, { $is-begun ->
        [true] начата, строка
       *[false] строка
    } { $line }
export = Экспорт
export-what = Что экспортировать
export-puzzle = Задача
export-solution = Решение
export-pencil-marks = Кандидаты
    .remark = Поставленные цифры и кандидаты пустых клеток, кроме вычеркнутых.
export-no-solution = Решение не найдено, поэтому экспортировать нечего.
export-format = Формат
export-text = Задача в виде текста
export-download = Скачать
export-no-format = Ни один текстовый формат не передаёт блоки этого поля.
export-as-line = Строка
export-as-grid = Сетка
export-as-sdk = { "." }sdk
export-as-size-first = С размером
watch = Как решает машина
watch-method = Метод
watch-speed = Скорость
watch-rate = { NUMBER($count) }/с
watch-spoken-rate = Шагов в секунду: { NUMBER($count) }
watch-fastest = Максимум
playback-play = Пуск
watch-again = Ещё раз
watch-step = Шаг
watch-reset = Сброс
watch-catching-up = Возврат к вашему месту в переборе…
method-backtracking = Простой перебор
    .about = Заполняет клетки по порядку, а в тупике отступает. Догадки обведены.
method-fewest-candidates = Минимум кандидатов
    .about = Всегда заполняет клетку, где меньше всего кандидатов. Догадки обведены.
method-propagation = Вывод следствий
    .about = Перед догадкой ставит все вынужденные цифры. Догадки обведены.
method-dancing-links = Танцующие связи
    .about = Берёт клетку или недостающую цифру с наименьшим выбором. Догадки обведены.
watch-guess = Пробует { $digit } в { FORM($cell, "loc") }.
watch-only-digit = В { FORM($cell, "loc") } может стоять только { $digit }.
watch-only-place = В { FORM($house, "loc") } цифра { $digit } может стоять только в { FORM($cell, "loc") }.
watch-undo = Убирает { $digit } из { FORM($cell, "gen") }.
watch-no-digit = Тупик: в { FORM($cell, "loc") } не остаётся цифр.
watch-no-place = Тупик: в { FORM($house, "loc") } нет места для { $digit }.
watch-solved = Решено.
watch-no-solution = Решения нет: все пути ведут в тупик.
watch-row = { part-row } { $number }
watch-column = { part-column } { $number }
watch-box = { part-box } { $number }
watch-guesses = Догадки
watch-backtracks = Возвраты
watch-steps = Шаги
watch-count = { NUMBER($count) }
watch-spoken-counts = Догадки: { NUMBER($guesses) }. Возвраты: { NUMBER($backtracks) }. Шаги: { NUMBER($steps) }.
watch-compare = Сравнить
watch-comparing = Работают все четыре метода…
watch-comparison = Сравнение методов
watch-terms = Догадка — проба цифры там, где был выбор, а возврат — отмена догадки. Шаг ставит цифру, убирает её или заходит в тупик. Выберите метод для показа.
watch-so-far = { $count }+
watch-unfinished =
    + Поиск не закончен за { $count ->
        [one] { $count } секунду
        [few] { $count } секунды
       *[many] { $count } секунд
    }.
daily = Задачи дня
daily-today = Сегодня { date-long }
daily-resume = Начата, { $time }
daily-solved = Решена, { $time }
daily-solved-with-help = С помощью, { $time }
daily-streak = Серия
daily-streak-explained = Серия дней
daily-no-streak = Не начата
daily-longest-streak = Лучшая серия
daily-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
daily-streak-rule = Чтобы продлить серию, решите любую задачу дня в тот же день. Начатую можно закончить на следующий день.
daily-previous-month = Предыдущий месяц
daily-next-month = Следующий месяц
daily-level-state =
    { $level }: { $is-solved ->
        [true] решена
       *[false] начата
    }
daily-bad-date = На эту дату нет задачи дня. Проверьте часы устройства.
my-games = Мои игры
games-show = Показать
games-unfinished = Начатые
games-finished = Решённые
games-choose-unfinished = Выберите игру, чтобы продолжить.
games-no-unfinished = Начатых игр нет. Те, что вы оставите, будут ждать здесь.
games-choose-finished = Выберите игру, чтобы разобрать своё решение.
games-no-finished = Разбирать пока нечего. Решённые игры хранятся здесь, пока есть место.
games-show-more = Показать ещё
games-detailed-name = { $name } · { $detail }
games-progress = Заполнено { $filled } из { $count } за { $time }
games-solved-with-help = { solved-in }, с помощью
games-on-the-board = Сейчас на поле
games-set-aside = Отложенные
games-set-aside-why = Они хранятся как есть и попадают в резервные копии.
games-unreadable = Не удалось открыть игру: { $cause }.
games-delete = Удалить
games-delete-named = Удалить { $name }
games-set-aside-name = отложенную игру
games-delete-title = Удалить игру?
games-delete-warning = Это нельзя отменить.
games-delete-current-warning = Это нельзя отменить. Эта игра сейчас на поле, и её заменит другая.
games-delete-result-warning = Её время исчезнет и из статистики.
games-keep = Оставить
games-deleted = Удалено.
statistics = Статистика
stats-no-results = Решите задачу, и здесь появится ваше время.
stats-unusual-boxes = { $size } (блоки { $rows }×{ $columns })
stats-kind-and-size = Вид и размер
stats-variant = { $rules } { $size }
stats-other = Другие варианты { $size }
stats-other-without-boxes = Другие варианты { $size }, без блоков
stats-no-level = Без уровня
stats-solved = Решено
stats-with-help = С помощью
stats-best = Рекорд
stats-median = Медиана
stats-no-time = Нет
stats-latest =
    { $count ->
        [1] Последний результат
       *[other] Последние результаты ({ $count })
    }
stats-result = { $time }, { $date }
stats-helped-result = { $time }, { $date }, с помощью
stats-help-rule = Незакрашенные столбики — решения с помощью: игра в какой-то из попыток подсказала вам часть ответа, или вы уже решали эту задачу. Они не влияют ни на рекорд, ни на медиану, показанную пунктиром.
stats-delete = Удалить статистику
stats-keep = Оставить
stats-delete-title = Удалить всю статистику?
stats-delete-warning =
    Вы удалите { $count ->
        [one] { $count } решённую игру
        [few] { $count } решённые игры
       *[many] { $count } решённых игр
    } вместе со временем и записью ходов, а также серию дней. Начатые игры останутся. Это нельзя отменить.
stats-unreadable =
    Отложено результатов, повреждённых или из более новой версии: { $count ->
       *[other] { $count }
    }.
review = Разбор
review-gone = Записи этой игры больше нет.
review-timeline = Шкала времени
review-slider-value = { $time }, { $heading }
review-step-back = Шаг назад
review-step-forward = Шаг вперёд
review-next-moment = След. момент
review-to-the-end = В конец
review-done = Готово
review-more = Подробнее
review-learn = Урок: { $technique }
review-pauses =
    { $count ->
        [0] Без долгих пауз
        [one] { $count } долгая пауза, всего { $time }
        [few] { $count } долгие паузы, всего { $time }
       *[many] { $count } долгих пауз, всего { $time }
    }
review-mistakes =
    { $count ->
        [0] Без ошибок
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }
review-help =
    { $hints ->
        [0] Без подсказок
        [one] { $hints } подсказка
        [few] { $hints } подсказки
       *[many] { $hints } подсказок
    }{ $checks ->
        [0] { "" }
        [one] , { $checks } проверка
        [few] , { $checks } проверки
       *[many] , { $checks } проверок
    }
review-pause = Долгая пауза, { $time }
review-hint = Вы взяли подсказку
review-easiest-step = Самый простой шаг: { $name }.
review-no-step = Логический шаг здесь не найден.
review-held-up = Мешала ошибка, поэтому сначала нужно было её убрать.
review-mistake = Ошибка
review-mistake-stood = Эта ошибка простояла { $time }.
part-other-cells =
    { $count ->
        [0] { "" }
        [one] { " " }и ещё в { $count } клетке
        [few] { " " }и ещё в { $count } клетках
       *[many] { " " }и ещё в { $count } клетках
    }
review-entered = { $digit } в { FORM($cell, "loc") }{ part-other-cells }.
review-cleared = Стёрто в { FORM($cell, "loc") }{ part-other-cells }.
review-progress = Готово { $done } из { $count }.
event-digit = Цифра
event-notes = Заметки
event-colour = Цвет
event-erase = Стёрто
event-hint-applied = Подсказка применена
event-undo = Ход отменён
event-redo = Ход возвращён
event-check = Вы проверили поле
event-head-start = Фора
backup = Бэкап
backup-why = Ваши игры хранятся только в этом браузере, и он может стереть их, если вы долго не заходите. Резервная копия сохранит их и перенесёт на другое устройство.
backup-save = Сохранить копию
    .detail = Игры, результаты, записи и настройки в одном файле
backup-restore = Восстановить из файла
    .detail = Добавит к тому, что есть; игры не пропадут
backup-saved = Сохранено в { $file }: { $contents }.
backup-restored = Восстановлено: { $contents }.
backup-games =
    { $count ->
        [one] { $count } начатая игра
        [few] { $count } начатые игры
       *[many] { $count } начатых игр
    }
backup-results =
    { $count ->
        [one] { $count } результат
        [few] { $count } результата
       *[many] { $count } результатов
    }
backup-games-and-results = { $games } и { $results }
backup-restored-no-games = Восстановлены настройки или записи. Игры уже были здесь.
backup-nothing-new = Ничего нового: всё уже было здесь.
backup-no-room-for-games =
    В браузере не хватило места. Пропущено игр и результатов: { $count ->
       *[other] { $count }
    }. Здесь ничего не удалено. Не удаляйте файл.
backup-no-room-for-replays =
    В браузере не хватило места. Пропущено записей игр: { $count ->
       *[other] { $count }
    }. Здесь ничего не удалено. Не удаляйте файл.
backup-settings-kept = В копии другие настройки; оставлены ваши.
backup-use-settings = Взять настройки из копии
backup-settings-used = Теперь действуют настройки из копии.
backup-partly-damaged = Часть файла обрезана или повреждена, она пропущена.
backup-not-one = Этот файл — не резервная копия игры. Ищите файл с именем sudoku-backup и датой.
backup-later-version = Копия создана в более новой версии. Обновите игру и повторите.
backup-too-large = Файл слишком большой для копии, поэтому ничего не восстановлено.
backup-damaged = Копия обрезана или повреждена, поэтому ничего не восстановлено.
share = Поделиться
share-what = Чем поделиться
share-puzzle = Задача
share-position = Моя позиция
share-link = Ссылка
share-send = Отправить
share-copy-link = Копировать
share-invitation = Задача для вас: { $name }
share-code = QR-код ссылки
share-scan-puzzle = Отсканируйте, чтобы открыть задачу на телефоне.
share-scan-position = Отсканируйте, чтобы продолжить на телефоне со своими цифрами и заметками.
share-too-long = Ссылка слишком длинная для QR-кода, но её можно отправить или скопировать.
result-title = Ваш результат
result-none = Решите задачу, чтобы поделиться результатом.
result-no-spoilers = К нему прилагается ссылка на пустую задачу, без ответов.
result-puzzle = Судоку, { $name }
result-daily = Судоку дня { $date }, { $name }
result-solve =
    Решено за { $time }, { $hints ->
        [0] без подсказок
        [one] { $hints } подсказка
        [few] { $hints } подсказки
       *[many] { $hints } подсказок
    }, { $checks ->
        [0] без проверок
        [one] { $checks } проверка
        [few] { $checks } проверки
       *[many] { $checks } проверок
    }
result-streak = { daily-days } подряд
print = Печать
print-worksheet = Создать лист задач
print-with-progress = С моими цифрами и заметками
print-with-answers = Добавить ответы
print-large = Крупный шрифт
print-paper = Подходит для A4 и Letter.
print-code-remark = QR-код на странице открывает задачу с подсказками.
print-no-answer = Единственное решение задачи неизвестно, поэтому ответа для печати нет.
print-scan-for-hints = Код для подсказок
print-no-code = Не помещается в QR-код
print-answer = Ответ
print-rules-follow = Правила далее
help = Справка
help-embed = Разместить игру на своём сайте
help-letters = На этом поле буквы до { $last } вводят значения. Для команд на этих клавишах удерживайте Alt, на Mac — Option.
help-section-touch = Касания и мышь
help-hold = Удержание цифры
    .does = Заметка вместо цифры, или наоборот
help-drag = Протягивание
    .does = Выбрать несколько клеток; палец сначала задержите
help-add-cell = Ctrl+щелчок
    .does = Добавить клетку к выбранным
help-zoom-gesture = Щипок, Ctrl+колесо
    .does = Масштаб поля больше 9×9
help-pan = Правая кнопка, колесо
    .does = Двигать увеличенное поле; пальцем просто тяните
help-import = Вставка или перенос
    .does = Открыть задачу из текста или файла
help-section-writing = Клавиши ввода
help-write = От 1 до 9
    .does = Вписать; для чисел больше 9 введите оба знака за секунду
help-corner = Shift+цифра
    .does = Заметка без режима «Заметки»
help-centre = Ctrl+цифра
    .does = Заметка в центре
help-erase = Backspace, Delete, 0
    .does = Стереть
help-next-mode = Пробел
    .does = Включить или выключить «Заметки»; следующий режим, если на панели все четыре
help-modes = Z, X
    .does = Ввод цифр или заметок
help-more-modes = C, V
    .does = Ввод заметок в центре или цветов. Они появятся на панели после этих клавиш или если включены в настройках
help-auto-notes = A
    .does = Включить или выключить «Кандидаты»
help-fill-notes = F
    .does = Вписать заметки один раз
help-lone-notes = S
    .does = Вписать одиночные заметки как ответы
help-undo = Ctrl+Z, Ctrl+Y
    .does = Отменить, вернуть; на Mac — Cmd
help-section-moving = Клавиши перехода
help-move = Стрелки
    .does = Переход; с Shift — выбрать несколько клеток
help-row-ends = Home, End
    .does = Начало или конец строки; с Ctrl — поля
help-column-ends = Page Up, Page Down
    .does = Верх или низ столбца
help-select-all = Ctrl+A
    .does = Выбрать всё
help-zoom-keys = +, −
    .does = Масштаб поля больше 9×9
help-read = R, T, Y
    .does = Прочитать строку, столбец или блок экранным диктором
help-variant = I, U
    .does = В варианте: показать правила или прочитать условия клетки экранным диктором
help-section-game = Клавиши игры
help-hint = H
    .does = Подсказка; ещё раз — подробнее
help-check = K
    .does = Проверка
help-pause = P
    .does = Пауза
help-new = N
    .does = Новая задача
help-menu = M
    .does = Меню
help-tools = E
    .does = Для экспертов
help-next-tool = Enter
    .does = Следующий инструмент в режиме «Цвета и связи»
help-help = ?
    .does = Эта справка
help-close = Esc
    .does = Закрыть

## tools

tools-candidate = { $digit } в { FORM($cell, "loc") }
tools-light = Подсветка мест для цифры
    .off = Нет
    .selected = Выбранная
    .tile = Подсветка
tools-pairs = Выделять клетки с двумя кандидатами
    .tile = Два кандидата
tools-impossible = Отмечать невозможные заметки
tools-coordinates = Запись r5c8 и номера линий
tools-at-hand = Инструменты рядом с панелью
tools-counts-as-help = Считается помощью
tools-help-rule = «Все шаги» и ход решения считаются помощью. Остальное не мешает поставить рекорд.
spoken-lit = здесь может стоять { $digit }
spoken-pair = два кандидата
spoken-impossible = заметка { $digit } невозможна
spoken-tried = вписано после закладки
spoken-coloured = у { $digit } { $colour } цвет
spoken-link =
    у { $digit } { $strong ->
        [true] сильная
       *[false] слабая
    } связь с { $other } в строке { $row } столбце { $column }
marking = Цвета и связи
marking-tools = Инструмент
marking-colour = { CAPITAL($colour) }
marking-link =
    { $strong ->
        [true] Сильная связь
       *[false] Слабая связь
    }
marking-erase = Убрать метки
marking-light = Подсветка цифры
marking-done = Готово
marking-clear = Убрать всё
marking-restore = Вернуть их
marking-how-to-colour = { $tool }: выберите клетку и нажмите цифру, чтобы её окрасить.
marking-how-to-link = { marking-link }: выберите клетку и нажмите цифру в начале связи.
marking-how-to-end-link = Начало: { $from }. Выберите другой конец и нажмите его цифру.
marking-how-to-erase = Убрать метки: выберите клетку и нажмите цифру, чтобы снять её цвет и связи.
marking-how-to-light = Подсветка: нажмите цифру, чтобы увидеть места для неё, и ещё раз, чтобы погасить.
marking-no-candidate = В { FORM($cell, "loc") } нет кандидата { $digit }.
marking-coloured = { $candidate }: { $colour } цвет.
marking-uncoloured = { $candidate }: цвет снят.
marking-linked = { marking-link } от { $from } до { $to }.
marking-unlinked = Связь от { $from } до { $to } убрана.
marking-link-dropped = Связь не проведена.
marking-erased = { $candidate }: цвет и связи убраны.
marking-erased-cell = В { FORM($cell, "loc") } цвета и связи убраны.
marking-cleared = Все цвета и связи убраны.
marking-restored = Цвета и связи возвращены.
marking-lit =
    { $count ->
        [0] Для { $digit } не осталось места.
        [one] Цифра { $digit } может стоять в { $count } клетке.
        [few] Цифра { $digit } может стоять в { $count } клетках.
       *[many] Цифра { $digit } может стоять в { $count } клетках.
    }
marking-unlit = Подсветка выключена.
bookmark = Поставить закладку
bookmark-return = К закладке
bookmark-move = Перенести закладку сюда
bookmark-remove = Убрать закладку
bookmark-is-set = Закладка поставлена. Новые цифры будут подчёркнуты.
bookmark-is-removed = Закладка убрана.
bookmark-is-here = Вы на закладке.
bookmark-is-lost = Закладки нет: вы отменили ходы до неё и продолжили игру.
bookmark-returned = Вы снова на закладке.
bookmark-returned-from = Вы снова на закладке. Первая проба: { $candidate }.
all-steps = Все шаги
all-steps-count =
    { $count ->
        [1] Сейчас доступен один шаг. Выберите его, чтобы увидеть на поле.
       *[other] Доступно шагов: { NUMBER($count) }, сначала простые. Выберите шаг, чтобы увидеть его на поле.
    }
all-steps-group = { $level } · { part-steps }
all-steps-place = Поставить { $candidate }
all-steps-cross-out =
    { $more ->
        [0] Вычеркнуть { $candidate }
       *[other] Вычеркнуть { $candidate } и ещё { $more }
    }
all-steps-more = «Далее» на последнем из них откроет ещё { NUMBER($count) }.
all-steps-partial = На некоторые приёмы не хватило времени, поэтому шагов может быть больше.
all-steps-left-out = Каждый вывод указан один раз, с самым простым приёмом. Форсирующие цепочки и сети показаны, только если нет ничего проще.
all-steps-heading = { $name } ({ $number } из { $count })
rating = Рейтинг и ход решения
rating-number = Рейтинг
rating-level = Уровень
rating-steps = Шаги
rating-at-least = { $rating } или выше
rating-scale = Это рейтинг самого сложного шага по шкале Sudoku Explainer, от 1.0 примерно до 12.
rating-out-of-time = На оценку не хватило времени. Это рейтинг самого сложного из найденных шагов по шкале Sudoku Explainer.
rating-techniques = Приёмы в решении, сначала сложные
rating-uses = { part-steps }
rating-show-path = Ход решения (считается помощью)
rating-needs-one-solution = Рейтинг есть только у задачи, у которой точно одно решение.
copy-position = Копировать позицию
copy-position-as-link = Для сетки кандидатов нужно поле 9×9 с кандидатом в каждой пустой клетке, поэтому это ссылка на позицию.

## variant-clues

part-rule =
    { $form ->
        [gen] правила
        [loc] правиле
       *[plain] правило
    }
part-line =
    { $form ->
        [gen] линии
        [loc] линии
        [acc] линию
       *[plain] линия
    }
part-dot =
    { $form ->
        [gen] точки
        [loc] точке
        [acc] точку
       *[plain] точка
    }
part-cell =
    { $form ->
        [gen] клетки
        [loc] клетке
        [acc] клетку
       *[plain] клетка
    }
part-diagonal =
    { $form ->
        [gen] диагонали
        [loc] диагонали
       *[plain] диагональ
    }
part-circle =
    { $form ->
        [gen] круга
        [loc] круге
       *[plain] круг
    }
part-sign =
    { $form ->
        [gen] знака
        [loc] знаке
       *[plain] знак
    }
part-group =
    { $form ->
        [gen] группы
        [loc] группе
        [acc] группу
       *[plain] группа
    }
# The ending of a feminine adjective.
part-fem =
    { $form ->
        [gen] ой
        [loc] ой
        [acc] ую
       *[plain] ая
    }
clue-cage =
    { $form ->
        [gen] зоны
        [loc] зоне
        [acc] зону
       *[plain] зона
    }
clue-cage-of = { clue-cage } с суммой { $sum }
clue-region = { part-region }
clue-rising-diagonal =
    { $form ->
        [gen] восходящей
        [loc] восходящей
        [acc] восходящую
       *[plain] восходящая
    } { part-diagonal }
clue-falling-diagonal =
    { $form ->
        [gen] нисходящей
        [loc] нисходящей
        [acc] нисходящую
       *[plain] нисходящая
    } { part-diagonal }
clue-extra-region = закрашенн{ part-fem } { part-region }
clue-disjoint-group = { part-group } одинаковых мест в блоках
clue-anti-knight = { part-rule } хода коня
clue-anti-king = { part-rule } хода короля
clue-non-consecutive = { part-rule } «соседи не подряд»
clue-odd = { part-circle } нечётной цифры
clue-even =
    { $form ->
        [gen] квадрата
        [loc] квадрате
       *[plain] квадрат
    } чётной цифры
clue-thermo =
    { $form ->
        [gen] термометра
        [loc] термометре
       *[plain] термометр
    }
clue-arrow =
    { $form ->
        [gen] стрелки
        [loc] стрелке
        [acc] стрелку
       *[plain] стрелка
    }
clue-white-dot = бел{ part-fem } { part-dot }
clue-black-dot = чёрн{ part-fem } { part-dot }
clue-all-black-dots = { part-rule } «все чёрные точки показаны»
clue-x = { part-sign } X
clue-v = { part-sign } V
clue-all-xv = { part-rule } «все X и V показаны»
clue-maximum = { part-cell } максимума
clue-minimum = { part-cell } минимума
clue-little-killer = { part-diagonal } с суммой { $sum }
clue-sandwich =
    { $form ->
        [gen] сэндвича
        [loc] сэндвиче
       *[plain] сэндвич
    } с суммой { $sum }
clue-whispers = { part-line } шёпота
clue-renban = { part-line } ренбан
clue-palindrome =
    { $form ->
        [gen] палиндрома
        [loc] палиндроме
       *[plain] палиндром
    }
clue-region-sum = { part-line } равных сумм
clue-between = { part-line } «между»
clue-quadruple = { part-circle } «{ $digits }»
clue-clone =
    { $form ->
        [gen] клона
        [loc] клоне
       *[plain] клон
    }
clue-above = { $clue } сверху
clue-below = { $clue } снизу
clue-to-the-left = { $clue } слева
clue-to-the-right = { $clue } справа
clue-thermo-bulb = колба термометра
clue-thermo-place = клетка { $place } из { $count } на термометре
clue-arrow-circle = круг стрелки
clue-between-end = конец линии «между»
law-cage = Цифры в зоне не повторяются, а их сумма равна числу в её углу.
law-cage-without-sum = Цифры в зоне не повторяются.
law-jigsaw = Цифры в каждой обведённой области не повторяются.
law-diagonal = Цифры на отмеченной диагонали не повторяются.
law-extra-region = Цифры в каждой закрашенной области не повторяются.
law-disjoint-groups = На одинаковых местах в блоках стоят разные цифры.
law-anti-knight = В клетках на расстоянии хода коня друг от друга стоят разные цифры.
law-anti-king = В клетках, которые касаются хотя бы углом, стоят разные цифры.
law-non-consecutive = Соседние цифры не могут отличаться на 1, если между ними нет точки.
law-odd = В сером круге стоит нечётная цифра.
law-even = В сером квадрате стоит чётная цифра.
law-thermo = Цифры растут вдоль термометра, от колбы к концу.
law-arrow = Сумма цифр на стрелке равна цифре в её круге. Они могут повторяться.
law-arrow-pill = Сумма цифр на стрелке равна числу в её овале, которое читается слева или сверху.
law-white-dot =
    { $difference ->
        [1] Цифры у белой точки отличаются на 1.
       *[other] Цифры у белой точки с числом { $difference } отличаются на { $difference }.
    }
law-black-dot =
    { $ratio ->
        [2] Из двух цифр у чёрной точки одна вдвое больше другой.
       *[other] Из двух цифр у чёрной точки с числом { $ratio } одна равна другой, умноженной на { $ratio }.
    }
law-all-black-dots = Соседние цифры не могут отличаться вдвое, если между ними нет точки.
law-x = Сумма цифр у знака X равна 10.
law-v = Сумма цифр у знака V равна 5.
law-all-xv = Сумма соседних цифр без знака X или V не равна ни 10, ни 5.
law-maximum = Цифра в клетке со стрелками наружу больше соседних, на которые они указывают.
law-minimum = Цифра в клетке со стрелками внутрь меньше соседних, от которых они идут.
law-little-killer = Число со стрелкой вне сетки — сумма цифр на диагонали, вдоль которой она указывает. Цифры могут повторяться.
law-sandwich = Число у строки или столбца — сумма цифр, стоящих там между наименьшей и наибольшей.
law-whispers = Соседние цифры на зелёной линии отличаются хотя бы на { $gap }.
law-dutch-whispers = Соседние цифры на оранжевой линии отличаются хотя бы на 4.
law-renban = На фиолетовой линии стоят последовательные цифры, по одному разу и в любом порядке.
law-palindrome = Серая линия без колбы читается одинаково с обоих концов.
law-region-sum = Границы блоков делят синюю линию на части с равными суммами.
law-between = Цифры на линии между двумя кругами лежат строго между цифрами в этих кругах.
law-quadruple = Каждая цифра из маленького круга стоит в одной из четырёх клеток вокруг него.
law-clone = В парных закрашенных фигурах одни и те же цифры стоят на одних и тех же местах.
rules-bad-clue = условие правила «{ $rule }» не подходит к полю
rules-bad-solution = решение не подходит к полю
rules-too-large = слишком много условий и рисунков
rules-unreadable = эта версия не может прочитать правила

## variant-hints

technique-last-cell = Последняя клетка
technique-cage-combinations = Комбинации зоны
technique-thermo-range = Пределы термометра
technique-arrow-range = Пределы стрелки
technique-dot-pairs = Пары у точек
technique-clue-limits = Пределы условия
technique-rule-of-45 = Правило 45
technique-required-digit = Обязательная цифра
technique-common-peer = Общий обзор
technique-cage-subset = Набор в зоне
technique-sum-options = Разложения суммы
technique-innies-and-outies = Остатки и выступы
technique-leftovers = Закон остатков
technique-confined-digit = Запертая цифра
technique-cage-conflict = Конфликт зоны
technique-innie-outie-difference = Разность остатков и выступов
technique-extreme-sum = Крайняя сумма
technique-short-what-if = Короткая проба
technique-what-if = Проба
variant-plus = { " + " }
variant-clue-at = { $clue } ({ FORM($cell, "plain") })
variant-disjoint-group = разрозненн{ part-fem } { part-group } ({ FORM($cell, "plain") })
variant-region = { part-region } { part-region-place }
variant-shaded-region = { clue-extra-region } { part-region-place }
part-region-place =
    { $place ->
        [top-left] слева вверху
        [top-middle] вверху посередине
        [top-right] справа вверху
        [middle-left] слева посередине
       *[centre] в центре
        [middle-right] справа посередине
        [bottom-left] слева внизу
        [bottom-middle] внизу посередине
        [bottom-right] справа внизу
    }
variant-its-row = той же строке
variant-its-column = том же столбце
variant-its-box = том же блоке
variant-look-at-clue = Посмотрите на { FORM($clue, "acc") } ({ $cell }).
variant-look-at-cells = Посмотрите на { FORM($cells, "acc") } с учётом { FORM($rule, "gen") }.
variant-look-at-sums = Сложите суммы зон в { FORM($houses, "loc") }.
variant-look-at-leftovers = Сравните { FORM($houses, "acc") } с областями, которые в основном лежат там.
variant-look-by-trial = Переберите кандидатов в { FORM($cell, "loc") }.
variant-so = { CONCLUSION() }Значит, { $result }.
variant-so-place = { CONCLUSION() }Значит, в { FORM($cell, "loc") } стоит { $digit }.
variant-premise = Значит, { $result }.
variant-hidden-blocked-mostly =
    { $drawn ->
        [true] Обведённые
       *[false] Имеющиеся
    } цифры { $digit } исключают там большинство пустых клеток.
variant-hidden-by-peer =
    { $is-move ->
        [true] С учётом { FORM($clue, "gen") } имеющаяся цифра { $digit }
       *[false] { CAPITAL($clue) } уже содержит { $digit }, и это
    } исключает { FORM($cells, "acc") }.
variant-hidden-by-clue = Это исключает { FORM($cells, "acc") }.
variant-hidden-by-clues =
    { $drawn ->
        [true] Закрашенные
       *[false] Эти
    } условия исключают { FORM($cells, "acc") }.
variant-naked-seen =
    { $count ->
        [1] Цифра
       *[other] Цифры
    } { $digits } уже есть в { FORM($houses, "loc") }.
variant-naked-by-peer =
    { $is-move ->
        [true] С учётом { FORM($clue, "gen") } клетка видит
       *[false] { CAPITAL($clue) } уже содержит
    } { $digits }.
variant-naked-by-clues =
    { $drawn ->
        [true] Закрашенные
       *[false] Эти
    } условия исключают { $digits }.
variant-one-cell = У { FORM($clue, "gen") } всего одна клетка.
variant-last-of-sum = Для { FORM($clue, "gen") } уже набрано { $placed }, и пуста одна клетка: { $whole } − { $placed } = { $rest }.
variant-last-circle = Сумма цифр на стрелке равна { $sum }, и в её круге стоит эта сумма.
variant-last-of-arrow =
    { $placed ->
        [0] На стрелке всего одна клетка, и в ней то же, что в круге: { $whole }.
       *[other] Сумма на стрелке равна цифре { $whole } в её круге. Уже набрано { $placed }, и пуста одна клетка: { $whole } − { $placed } = { $rest }.
    }
variant-last-of-part =
    Все части линии равных сумм дают одну сумму. Одна часть даёт { $whole }{ $placed ->
        [0] , а другая состоит из одной клетки.
       *[other] , в другой уже набрано { $placed }, и пуста одна клетка: { $whole } − { $placed } = { $rest }.
    }
variant-last-of-clue = Для { FORM($clue, "gen") } подходит только одна цифра.
variant-cage-ways = В { part-in-cells } { FORM($clue, "gen") } может быть только { $ways }.
variant-cage-rest = В { FORM($clue, "loc") } нужно набрать ещё { $total } в { part-in-cells }, а это может быть только { $ways }.
variant-cage-lacks = В { FORM($clue, "loc") } нужно набрать ещё { $total } в последней клетке.
# The limit that the sentence gives, and the opposite one.
part-bound =
    { $is-upper ->
        [true] не больше
       *[false] не меньше
    }
part-other-bound =
    { $is-upper ->
        [true] не меньше
       *[false] не больше
    }
variant-sum-bound =
    { $count ->
        [1] Другая клетка { FORM($clue, "gen") } даёт
       *[other] Остальные клетки { FORM($clue, "gen") } дают
    } { part-other-bound } { $others }, поэтому в { FORM($cell, "loc") } будет { part-bound } { $limit }.
variant-no-rest =
    Будь в { FORM($cell, "loc") } цифра { $digits }, { $count ->
        [1] другая пустая клетка { FORM($clue, "gen") } должна была
       *[other] остальные пустые клетки { FORM($clue, "gen") } должны были
    } бы дать { $rests }, а это невозможно.
variant-no-way = Будь в { FORM($cell, "loc") } цифра { $digits }, остальные клетки { FORM($clue, "gen") } нельзя было бы заполнить по правилу.
variant-thermo = Цифры растут вдоль термометра, поэтому, считая от колбы, они соответственно { part-bound } { $limits }.
variant-arrow-circle = Сумма цифр на стрелке { part-bound } { $limit }, и в её круге стоит эта сумма.
variant-arrow-short = В единственной клетке стрелки то же, что в круге, а там { part-bound } { $limit }.
variant-arrow-shaft = В круге стрелки { part-bound } { $whole }, а остальные её клетки дают { part-other-bound } { $others }. Поэтому в { FORM($cell, "loc") } будет { part-bound } { $limit }.
variant-other-part = Все части линии равных сумм дают одну сумму, а одна часть даёт { part-bound } { $whole }.
variant-own-part = Без клетки в { FORM($cell, "loc") } её часть линии даёт { part-other-bound } { $others }, поэтому на эту клетку остаётся { part-bound } { $limit }.
variant-renban =
    На линии ренбан { part-count } { $count ->
        [one] последовательная цифра
        [few] последовательные цифры
       *[many] последовательных цифр
    }, и во всех подходящих рядах есть только { $digits }.
variant-quadruple = В четырёх клетках у круга нужно разместить { $wanted }. Будь в { FORM($cell, "loc") } цифра { $digits }, в остальных трёх это не удалось бы.
variant-sandwich = На этой линии сумма цифр между 1 и { $highest } равна { $sum }. Где бы ни стояли эти две цифры, с цифрой { $digits } в { FORM($cell, "loc") } это невозможно.
variant-no-partner = Ни одна цифра не сочетается с { $lost }.
variant-nothing-beyond =
    Нет цифры { $is-low ->
        [true] меньше
       *[false] больше
    } { $lost }.
variant-partner-wanted = Для цифры { $lost } в { FORM($cell, "loc") } понадобилась бы цифра { $wanted } в { FORM($other, "loc") }, а это исключено.
variant-no-partner-left = Ни один кандидат в { FORM($other, "loc") } не сочетается с { $lost } в { FORM($cell, "loc") }.
variant-partners = В { FORM($other, "loc") } стоит { $digits }, поэтому в { FORM($cell, "loc") } может быть только { $partners }.
variant-not-partners = В { FORM($other, "loc") } стоит { $digits }, а это не сочетается с { $lost } в { FORM($cell, "loc") }.
variant-required = Зона должна содержать { $digits }. { variant-required-elsewhere }
variant-required-by-all-ways = Во всех оставшихся комбинациях для { FORM($clue, "gen") } есть { $digits }.
variant-required-by-clue = Во всех оставшихся вариантах для { FORM($clue, "gen") } есть { $digits }.
variant-required-in-cells = Во всех оставшихся парах в { FORM($cells, "loc") } есть { $digits }.
variant-required-elsewhere =
    { $count ->
        [1] Эту цифру
       *[other] Каждую из этих цифр
    } можно убрать из любой клетки, которая видит там все места для неё.
variant-places = В { FORM($house, "loc") } цифра { $digit } может стоять только в { FORM($cells, "loc") }.
variant-sees-places = Цифра { $digit } в клетке, которая видит все эти места, исключила бы их все.
variant-sees-places-by = Цифра { $digit } в клетке, которая видит все эти места с учётом { FORM($rules, "gen") }, исключила бы их все.
variant-confined = В { FORM($house, "loc") } цифра { $digit } может стоять только внутри { FORM($clue, "gen") }, поэтому зона должна содержать { $digit }.
variant-conflict-with-cell = В { FORM($cell, "loc") } стоит { $digits }, и эта клетка видит все пустые клетки { FORM($clue, "gen") }. Будь в зоне { $dropped }, этой клетке ничего бы не осталось.
variant-conflict-with-cage = Эта зона видит { FORM($clue, "acc") }. Будь там { $dropped }, первой зоне ничего бы не осталось.
variant-ways-left = Остаётся { $ways }.
variant-digits-unused = В оставшихся комбинациях меньше разных цифр.
variant-houses-total = Сумма цифр в { FORM($houses, "loc") } равна { $total }.
variant-cages =
    { $count ->
        [1]
            { $drawn ->
                [true] Закрашенная зона
               *[false] Одна из зон
            } даёт
       *[other]
            { $drawn ->
                [true] Закрашенные зоны
               *[false] Несколько зон
            } дают { $sums } =
    } { $sum }.
variant-many-cages = Закрашенные зоны дают { $sum }.
variant-placed-inside = Другие цифры внутри добавляют { $inside }, итого { $sum }.
variant-placed-outside = Цифры снаружи отнимают { $outside }, итого { $sum }.
variant-placed-both = Другие цифры внутри добавляют { $inside }, а цифры снаружи отнимают { $outside }, итого { $sum }.
variant-innies =
    Разница { $rest } приходится на { $count ->
        [1] единственную оставшуюся клетку
        [one] { part-count } оставшуюся клетку
        [few] { part-count } оставшиеся клетки
       *[many] { part-count } оставшихся клеток
    }.
variant-innies-named = Разница { $rest } приходится на { FORM($cells, "acc") }.
variant-outies =
    Избыток { $rest } приходится на { $count ->
        [1] единственную выступающую клетку
        [one] { part-count } выступающую клетку
        [few] { part-count } выступающие клетки
       *[many] { part-count } выступающих клеток
    }.
variant-outies-named = Избыток { $rest } приходится на { FORM($cells, "acc") }.
variant-difference =
    Выходит, значение в { FORM($more, "loc") } { $rest ->
        [0] такое же, как в { FORM($less, "loc") }.
       *[other] больше, чем в { FORM($less, "loc") }, на { $rest }.
    }
variant-only-ways = Это может быть только { $ways }.
variant-others-bound = Без клетки в { FORM($cell, "loc") } они дают { part-other-bound } { $others }.
variant-others-cannot = С цифрой { $digits } в { FORM($cell, "loc") } это невозможно.
variant-leftovers-drawn =
    В { FORM($houses, "loc") } те же цифры, что в { $count ->
        [1] закрашенной области
       *[other] { part-count-of } закрашенных областях
    }. Поэтому в оставшихся клетках внутри контура те же цифры, что в выступающих.
variant-leftovers = В { FORM($houses, "loc") } те же цифры, что в { FORM($regions, "loc") }. Поэтому остаток внутри ({ $inside }) совпадает с выступом ({ $outside }).
variant-leftovers-matched = Цифры, стоящие с обеих сторон, сокращаются.
variant-leftovers-lack =
    Ни в одной { $is-inside ->
        [true] оставшейся внутри
       *[false] выступающей
    } клетке не может быть { $digits }.
variant-what-if-moves =
    Проследите следствия на { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    } вперёд.
variant-what-if-narrowed = Тогда из { FORM($clue, "gen") } следует, что { $result }.
variant-what-if-broken = Теперь невозможно выполнить условие: { $clue } ({ $cell }).
variant-gist-full-house = В строке, столбце, блоке или области только одна пустая клетка.
variant-gist-hidden-single = С учётом правил задачи для цифры осталось только одно место в строке, столбце, блоке или области.
variant-gist-naked-single = С учётом правил задачи для клетки осталась только одна цифра.
variant-gist-intersection = Все места для цифры в строке, столбце или области лежат ещё и в другой группе.
variant-gist-last-cell = В сумме только одна пустая клетка, и её цифру даёт вычитание.
variant-gist-cage-combinations = Сумму зоны дают немногие комбинации. Цифру, которой нет ни в одной, можно убрать.
variant-gist-thermo-range = Каждая клетка термометра должна оставить запас для тех, что ниже и выше.
variant-gist-arrow-range = Наименьшая и наибольшая суммы стрелки ограничивают её круг, а круг — стрелку.
variant-gist-dot-pairs = Цифре у точки нужна пара среди кандидатов по другую сторону.
variant-gist-clue-limits = С одной из цифр невозможно выполнить условие.
variant-gist-rule-of-45 = Сумма строки, столбца или блока известна. Если зоны совпадают с такой группой, кроме одной клетки, разность даёт её цифру.
variant-gist-required-digit = Как ни заполняй зону или другое условие, там есть одна и та же цифра, и клетки, которые её видят, её теряют.
variant-gist-common-peer = С учётом правил задачи одна клетка видит все места для цифры в строке, столбце или области.
variant-gist-cage-subset = Среди клеток, где цифры не повторяются, есть набор, в котором ровно столько цифр, сколько клеток.
variant-gist-sum-options = С определённой цифрой в одной клетке кандидаты остальных не дают нужной суммы.
variant-gist-innies-and-outies = Зоны совпадают со строками, столбцами или блоками, кроме нескольких клеток, поэтому сумма этих клеток известна.
variant-gist-leftovers = В нескольких строках или столбцах те же цифры, что в таком же числе областей, поэтому и в несовпадающих клетках цифры те же.
variant-gist-confined-digit = Все места для цифры в строке, столбце или блоке лежат в одной зоне, поэтому зона должна её содержать.
variant-gist-cage-conflict = Одна из комбинаций зоны ничего не оставила бы клетке или зоне, которую она видит.
variant-gist-difference = Зоны совпадают со строками, столбцами или блоками, кроме клеток внутри и снаружи, поэтому разность между ними известна.
variant-gist-extreme-sum = По правилу 45 сумма нескольких клеток так мала или так велика, что ограничивает каждую.
variant-gist-what-if = Предположите цифру, следуйте правилам и дойдите до тупика.
variant-no-short-reason = Ни для одной цифры здесь нет короткого объяснения. Вместо этого можно открыть закрашенную клетку.
variant-explain-no-short-reason = Через { part-steps } короткие объяснения кончаются. В игре «Подсказка» может открыть клетку.
variant-no-hint = Для этой задачи нет подсказок
variant-cannot-check = Не с чем сверить

## variant-import

import-link-cut = ссылка неполная или повреждена
import-packed-too-large = после распаковки задача превышает предел в { $megabytes } МБ
import-json-too-large = задача превышает предел в { $megabytes } МБ
import-json-damaged = JSON задачи неполный или повреждён
import-no-grid = в JSON нет задачи f-puzzles или SudokuPad, поэтому правила не прочитать
import-not-square = это сетка { $rows }×{ $columns }, а играть можно только на квадратной
import-grid-size = указан размер { $side }, но число строк и столбцов в сетке другое
import-fog = это задача с туманом войны, а туман не поддерживается
import-other-symbols = в задаче есть «{ $symbol }», а это не цифра для поля { $side }×{ $side }
import-clue-damaged = условие в «{ $key }» повреждено или лежит вне поля
import-solo-walls = области или зоны в игре Solo неполные или повреждены
import-sudokuwiki-variant = это { $kind } с SudokuWiki, а из вариантов этого сайта читается только диагональный
import-kind-killer = киллер-судоку
import-kind-jigsaw = фигурное судоку
import-kind-windoku = виндоку
import-kind-colour = цветное судоку
import-kind-other = задача с другими правилами
import-short-sudokupad = это короткая ссылка SudokuPad: задачи в ней нет, а с других сайтов ничего не загружается. Чтобы получить полную, откройте в браузере sudokupad.app/api/puzzle/{ $id }, скопируйте оттуда весь текст и вставьте его
import-short-f-puzzles = это короткая ссылка f-puzzles: задачи в ней нет, а с других сайтов ничего не загружается. Чтобы получить полную, с «?load=», откройте эту в браузере и экспортируйте задачу оттуда
import-variant-detail = { $rules } { $size }, строка { $line }
import-variant-detail-by = { $rules } { $size }, автор { $author }, строка { $line }
export-as-fpuzzles = Ссылка f-puzzles
export-as-fpuzzles-json = JSON f-puzzles
export-fpuzzles-remark = SudokuPad тоже читает этот формат.
export-not-understood = Ни один формат не передаёт эту задачу целиком. «Поделиться» даёт ссылку, которую откроет эта игра.

## variant-lessons

variant-lesson-idea = Что из этого следует
variant-lesson-start = С чего начать
variant-lesson-killer =
    .rule = Цифры в пунктирной зоне не повторяются, а их сумма равна числу в её углу.
    .idea = Малую или большую сумму дают немногие комбинации: 4 в двух клетках — это 1 + 3, а 23 в трёх — 6 + 8 + 9. Цифра, которая есть во всех комбинациях, не может стоять в клетке, которая видит всю зону. А сумма каждой строки, столбца и блока равна 45: если зоны совпадают с такой группой, кроме одной клетки, разность даёт её цифру.
    .start = Впишите заметки в зоны с наименьшими и наибольшими суммами. Затем сложите суммы зон в каждом блоке и в крайних строках и столбцах.
variant-lesson-jigsaw =
    .rule = Вместо блоков — обведённые области. В каждой все цифры по одному разу.
    .idea = Всё, что вы знаете о блоках, верно и для областей. Новая идея одна — закон остатков: в трёх строках те же цифры, что в трёх областях. Если они почти совпадают, в клетках, не вошедших в области, те же цифры, что в выступающих.
    .start = Проверьте области, которые тянутся через много строк и столбцов. Затем ищите линию сетки, за которую выступает лишь несколько клеток области.
variant-lesson-diagonal =
    .rule = На обеих больших диагоналях тоже все цифры по одному разу.
    .idea = Диагональ исключает цифры, как строка, и на ней тоже может остаться последнее место для цифры. К тому же клетка видит дальше: если для цифры в строке два места и одно из них на диагонали, клетка может видеть его по диагонали, а другое — по столбцу.
    .start = Центральная клетка лежит на обеих диагоналях, а у угловых блоков и центрального по три общие клетки с диагональю. Начните с них.
variant-lesson-windoku =
    .rule = В каждом из четырёх закрашенных окон тоже все цифры по одному разу.
    .idea = Окно — это ещё один блок. Стоящая в нём цифра исключается во всём окне, а для недостающей там может остаться одно место. Каждое окно задевает четыре блока и переносит выводы из одного в другой.
    .start = Проверяйте окна так же, как блоки. Считая кандидатов закрашенной клетки, помните о её окне.
variant-lesson-anti-knight =
    .rule = В клетках на расстоянии хода коня друг от друга стоят разные цифры. Ход коня — две клетки прямо и одна вбок.
    .idea = Каждая цифра исключает ещё до восьми клеток, в основном в соседних блоках. А если клетка видит все места для цифры в блоке, одни по линии, другие ходом коня, в ней не может быть этой цифры.
    .start = Если для цифры в блоке осталось два или три места, проверьте, куда с каждого из них ходит конь. Цифры у центра бьют больше всего клеток.
variant-lesson-thermo =
    .rule = Цифры растут вдоль термометра, от колбы к концу. Идти подряд они не обязаны.
    .idea = Каждая клетка должна оставить запас для остальных. На термометре из четырёх клеток в колбе не больше 6, а на конце не меньше 4. Когда клетка теряет наименьшего кандидата, те, что выше, сдвигаются вверх; когда наибольшего — те, что ниже, сдвигаются вниз.
    .start = Начните с самых длинных термометров. Затем посмотрите, где могут стоять 1 и 9: 1 бывает только в колбе, а 9 — только на конце.
variant-lesson-kropki =
    .rule = Цифры у белой точки отличаются на 1. У чёрной точки одна вдвое больше другой.
    .idea = Чёрная точка соединяет 1 и 2, 2 и 4, 3 и 6 или 4 и 8, поэтому рядом с ней не бывает 5, 7 или 9. У любой точки кандидат остаётся, только пока в другой клетке для него есть пара.
    .start = Начните с точек у заполненных клеток и с цепочек чёрных точек. Когда клетка теряет кандидата, снова проверяйте её точки.
variant-lesson-arrow =
    .rule = Сумма цифр на стрелке равна цифре в её круге. Они могут повторяться, если не стоят в одной строке, столбце или блоке.
    .idea = В круге не больше 9, поэтому на стрелках цифры малые, а в кругах большие. Три клетки в одном блоке дают не меньше 1 + 2 + 3 = 6. И наоборот, каждую клетку ограничивает максимум круга за вычетом минимума остальных клеток.
    .start = Начните с самых длинных стрелок. Затем посмотрите, где в каждом блоке могут стоять 8 и 9: на стрелках им редко находится место.
variant-objection = Из-за { FORM($clue, "gen") } в этой клетке не может быть { $digit }.
variant-objection-other-places = Для цифры { $digit } есть другие места и в строке, и в столбце, и во всех остальных группах этой клетки.

## variant-new-game

kind-classic = Классическое судоку
kind-others = Другие варианты
level-easy-variant-feels = Мягкое знакомство с правилом
variant-not-offered = Вариант «{ $kind }» недоступен на этом поле { $size }. Его размеры: { $sizes }.
variant-level-not-offered = Уровень «{ $level }» варианта «{ $kind }» недоступен на этом поле { $size }. Его уровни: { $levels }.

## variant-play

variant-puzzle-name = { $level } · { $rules } { $size }
variant-mixed = Вариант
between-details = { " · " }
variant-by = Автор: { $author }
variant-rules = Правила
variant-breaks = Нарушено условие: { $clue }.
variant-sum = Сумма: { NUMBER($sum) }
variant-sum-so-far =
    Сумма: { NUMBER($sum) } и { $count ->
        [one] { $count } пустая клетка
        [few] { $count } пустые клетки
       *[many] { $count } пустых клеток
    }
variant-cage = Зона { $sum }:
variant-no-combination = комбинаций не осталось
variant-more-combinations = и ещё { NUMBER($count) }
between-combinations = { ", " }
spoken-region = область { $number }
spoken-breaks = нарушено условие: { $clue }
read-region = Прочитать область
read-clues = Прочитать условия клетки
spoken-region-values = Область { $number }: { $values }.
spoken-clue = { CAPITAL($clue) }: { $cells }.
spoken-clue-cell = { $cell }, { $value }
between-clue-cells = { "; " }
spoken-no-clue = У этой клетки нет условий.
law-classic = В каждой строке, столбце и блоке стоят цифры от 1 до { $side }, по одному разу.
law-latin = В каждой строке и столбце стоят цифры от 1 до { $side }, по одному разу.
variant-known-rules = Что проверяет игра
variant-no-prose = В ссылке нет текста правил.
rating-of-variant = Sudoku Explainer не оценивает варианты, поэтому это оценка самой игры по той же шкале.
rating-of-unfinished-variant = Приёмов игры не хватило, чтобы решить задачу, поэтому её сложность не ниже этой.
variant-is-drawing = В этой ссылке рисунок, и игра не знает, что значат его линии и метки.
variant-unread = Игра не знает этих правил: { $names }.
variant-in-prose = Похоже, часть правил есть только в тексте задачи, а его игра прочитать не может.
variant-checks-by-answer = Подсказок нет, но «Проверка» сверяет ваши цифры с решением автора.
variant-checks-nothing = Подсказок нет, и проверить ваши цифры нельзя.
notice-read-the-rules = Для этой задачи нет подсказок. Причина — в разделе «Правила».
notice-cannot-check = К задаче не приложено решение, поэтому проверить её нельзя.
notice-full-but-not-solution = Поле заполнено, но не совпадает с решением автора.
notice-full-but-unknown = Поле заполнено. Игра не знает, верно ли.
won-unchecked = Соблюдены все правила, которые игра смогла прочитать. Остальные проверьте сами.

## variant-setter

setter-of = Редактор: { $rules }
setter-sizes = Вариант можно создать на поле от { $least }×{ $least } до { $most }×{ $most }.
setter-status = Вердикт и указания
setter-tools = Инструменты и правила
setter-tool-in-use = Инструмент: { $tool }
setter-done = Готово
setter-edit = Изменить условия и цифры
setter-tool-digits = Цифры
setter-tool-eraser = Ластик
setter-tool-cage = Зона с суммой
setter-tool-white-dot = Белая точка
setter-tool-black-dot = Чёрная точка
setter-tool-x = X (10)
setter-tool-v = V (5)
setter-tool-odd = Нечет
setter-tool-even = Чёт
setter-tool-maximum = Максимум
setter-tool-minimum = Минимум
setter-whole-board = Правила всего поля
setter-falling-diagonal = Нисходящая диагональ
setter-rising-diagonal = Восходящая диагональ
setter-all-black-dots = Все чёрные точки показаны
setter-all-xv = Все X и V показаны
setter-how-digits = Выберите клетку, затем цифру.
setter-how-eraser = Нажмите на цифру или условие, чтобы убрать.
setter-how-cage = Проведите по клеткам зоны или нажмите их, затем введите сумму.
setter-how-thermo = Ведите или нажимайте от колбы к концу.
setter-how-arrow = Ведите или нажимайте от круга к концу.
setter-how-jigsaw = Отметьте клетки каждой области по очереди. Области заменяют блоки.
setter-how-pair = Отметьте две соседние клетки. Ещё раз — чтобы убрать знак.
setter-how-quadruple = Нажмите левую верхнюю из четырёх клеток, затем введите цифры.
setter-how-extra-region = Проведите по клеткам области или нажмите их.
setter-how-line = Проведите по клеткам линии или нажмите их по порядку.
setter-how-between = Отметьте клетки от круга до круга, хотя бы с одной между ними.
setter-how-clone = Проведите по клеткам фигуры для копии или нажмите их.
setter-how-single = Нажмите клетку, чтобы отметить. Ещё раз — чтобы убрать знак.
setter-how-sandwich = Нажмите крайнюю клетку строки или столбца, затем введите сумму.
setter-how-little-killer = Нажмите крайнюю клетку в начале диагонали, затем введите сумму.
setter-next-cage = Введите сумму от { $least } до { $most } или добавьте клетки.
setter-next-after-cage = Начните новую зону или нажмите на эту, чтобы изменить.
setter-next-outside = Введите сумму линии до { FORM($cell, "gen") }: от { $least } до { $most }.
setter-next-turn = Нажмите ещё раз, чтобы повернуть.
setter-next-clone = Добавьте клетки или нажмите «Готово», чтобы поставить копию.
setter-next-copy = Укажите место для копии { FORM($cell, "gen") }.
setter-next-quadruple = Введите до четырёх цифр для круга.
setter-next-region = Клеток: { $count }, предел — { $side }. Добавьте ещё или нажмите «Готово».
setter-next-arrow = Продолжайте или нажмите «Готово». Введите 2 для овала из двух клеток.
setter-next-whispers = Продолжайте или нажмите «Готово». Число меняет минимум разности.
setter-next-dot = Начните новую точку или введите число для этой.
setter-next-line = Продолжайте, нажмите «Готово» или начните новую линию.
setter-next-cell = Перейдите к клетке, которая касается этой.
setter-next-neighbour = Теперь нажмите клетку с общей стороной.
setter-region-cells = Область { $number }, клеток: { $count } из { $side }. Нажатие добавляет или убирает клетку.
setter-region-complete = Область { $number } готова. Начните новую или нажмите клетку, чтобы убрать.
setter-refused = Это нельзя добавить: { $cause }.
setter-too-many-cells = Цифры здесь не повторяются, поэтому клеток не больше { $most }.
setter-number-range = Введите число от { $least } до { $most }.
setter-quadruple-full = В круге не больше четырёх цифр.
setter-pill = Овал лежит в строке или столбце, и после него стрелке нужна клетка.
setter-no-room-for-copy = Копия выйдет за поле или заденет фигуру. Нажмите другую клетку.
setter-in-other-cage = Эта клетка уже в { FORM($clue, "loc") }.
setter-line-repeats = Линия уже проходит через эту клетку.
setter-not-at-edge = Это условие стоит вне поля, поэтому начните с крайней клетки.
setter-region-full = В области уже все клетки ({ $most }). Нажмите одну, чтобы убрать.
setter-is-drawing = Это только рисунок. Чтобы добавить условия: «Ещё», затем «Только известные правила».
setter-clue-at = { $clue } ({ FORM($cell, "plain") })
setter-the-regions =
    { $form ->
        [gen] фигурных областей
        [loc] фигурных областях
       *[plain] фигурные области
    }
setter-drawn =
    { $count ->
        [1] { CAPITAL($clue) }.
       *[other] { CAPITAL($clue) }, клеток: { $count }.
    }
setter-removed = Убрано: { $clue }.
setter-given = Исходная цифра { $digit } в { FORM($cell, "loc") }.
setter-given-removed = В { FORM($cell, "loc") } нет исходной цифры.
setter-freed = { CAPITAL($cell) }: вне областей.
setter-nothing-to-erase = Здесь нечего стирать.
setter-undone = Отменено.
setter-redone = Возвращено.
setter-nothing-to-undo = Нечего отменять.
setter-nothing-to-redo = Нечего возвращать.
setter-any-digit = любая цифра
setter-in-hand = рисуется
setter-in-no-region = вне областей
setter-working = Идёт проверка
setter-typing = Введите следующий знак
setter-narrowing = Идёт проверка кандидатов.
setter-candidates-unsure = Время вышло: часть кандидатов может быть невозможна.
setter-prose-unread = Учитываются только условия, а не текст.
setter-regions-complete = Готово областей: { $count } из { $side }.
setter-impossible = Для { FORM($clue, "gen") } ничего не подходит.
setter-one-too-many = Без { FORM($clue, "gen") } решение есть.
verdict-not-understood = Известны не все правила
verdict-breach = Исходные цифры нарушают условие: { $clue } ({ $cell }).
verdict-rules-unmet = Поле нельзя заполнить по всем правилам.
verdict-variant-advice = «Изменить» откроет задачу в редакторе, который поищет мешающее условие.
verdict-play-anyway = Играть всё равно можно.
setter-details = Название и правила
setter-title = Название
setter-author = Автор
setter-prose = Правила
setter-write-laws = Составить правила по условиям
setter-prose-remark = Этот текст читают игроки, но вердикт зависит только от условий.
setter-to-link = Получить ссылку
setter-untitled = Без названия
setter-by-author = { $title }, автор { $author }
setter-copy-f-puzzles = Копировать ссылку f-puzzles
setter-no-f-puzzles = Ссылка f-puzzles не передаёт эту задачу.
setter-clues = Список условий
setter-listed = { CAPITAL($clue) }
setter-no-clues = Условий пока нет.
setter-drafts = Мои черновики
setter-no-drafts = Задача сохраняется здесь с первого условия или цифры.
setter-draft-detail =
    { $size }, { $clues ->
        [one] { $clues } условие
        [few] { $clues } условия
       *[many] { $clues } условий
    }, { givens }
setter-open-game = Изменить текущую задачу
setter-candidates = Показывать истинных кандидатов
setter-candidates-remark = Цифры, которые стоят в клетке хотя бы в одном решении. Если возможна любая, клетка пуста.
setter-forget = Только известные правила
setter-forget-detail = Убирает непонятые правила и приложенный ответ.
setter-undecorate = Убрать оформление
setter-undecorate-detail = Рисунки в задаче, которые не обозначают условий.
setter-start-another = Начать новую, сохранив черновик
setter-keys = С клавиатуры: Enter или пробел нажимает клетку, Shift со стрелками отмечает несколько, Esc — «Готово», E открывает инструменты.
watch-classic-only = Показ доступен только для классических задач, а это вариант.

## worksheet

worksheet = Лист задач
worksheet-rules = Правила
worksheet-sizes = Размеры
worksheet-easiest = Первый уровень
worksheet-hardest = Последний уровень
worksheet-count = Число задач
worksheet-order = Задачи становятся больше и сложнее. Маленькое поле доходит лишь до своего самого сложного уровня.
worksheet-no-size = Выберите хотя бы один размер.
worksheet-bad-count = Для этих размеров выберите число задач от 1 до { $count }.
worksheet-make = Создать задачи
worksheet-making = Создание задач…
worksheet-last = Ваш прошлый лист
worksheet-pages = Ваш лист задач
worksheet-title = Название
worksheet-per-page = Задач на странице
worksheet-name-lines = Строки для имени и даты
worksheet-codes = QR-коды для подсказок
worksheet-preview = Первая страница
worksheet-summary =
    { $count ->
        [one] { $count } задача
        [few] { $count } задачи
       *[many] { $count } задач
    }.
worksheet-link-remark = Ссылка хранит эти задачи и настройки и создаёт такой же лист снова.
worksheet-name = Имя
worksheet-date = Дата
worksheet-link-damaged = Ссылка на лист неполная или повреждена. Скопируйте её целиком и повторите.
worksheet-link-later = Ссылка на лист создана в более новой версии игры.
export-plain = Текст
export-svg = SVG
export-png = PNG
export-picture = Изображение
