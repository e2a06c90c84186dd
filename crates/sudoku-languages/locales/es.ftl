### Spanish. Model-translated from the English in sudoku-core/locales/en, whose comments explain the messages.

## Glossary

# The player is "tú". The words are meant to be at home in both Spain and Latin America.
# puzzle: sudoku
# game (one being played): partida
# board, grid: tablero, cuadrícula
# row, column: fila, columna
# box: caja
# region: región
# house: unidad
# cell: casilla
# digit: número (a figure of one: cifra)
# given: número fijo, or fijo where room is short
# note: nota
# candidate: candidato
# place (for a digit): lugar
# hint: pista
# clue (of a variant): restricción
# cage: jaula
# clash: conflicto, chocar
# rule out, cross out: descartar, tachar
# strong link, weak link: enlace fuerte, enlace débil
# full house: último hueco
# naked single, hidden single: único desnudo, único oculto
# pair, triple, quad: par, trío, cuarteto
# pointing, claiming: candidatos apuntadores, reducción línea-caja
# fin: aleta
# chain, net: cadena, red
# almost locked set: conjunto casi bloqueado
# law of leftovers: ley de las sobras
# dead end: callejón sin salida
# drill: ejercicio
# streak: racha
# review, replay: repaso, repetición
# backup: respaldo
# bookmark: marcador
# Solver: Solucionador
# worksheet: ficha
#
# Forms: "bare" is a cell without its article. After "el", "el" repeats the article along a list of digits
# ("el 4 y el 5"), and "ni" does so in a denial ("el 4 ni el 5"). Some clues and houses start with "el",
# so neither "de" nor "a" may stand before $clue, $house or $houses. Copies of a digit are "los cuatros",
# since "los 4" reads as a count.

## companion

fact-givens = Números fijos
fact-best = Tu récord
won-heading = ¡Resuelto!
won-first = Tu primer tiempo en este nivel: ahora, a superarlo.
won-new-best = ¡Nuevo récord! El anterior era { $time }.
won-best = Tu récord es { $time }.
won-faster = { $gap } menos de lo habitual.
won-slower = { $gap } más de lo habitual.
won-as-usual = Justo tu tiempo habitual.
won-helped = Con ayuda: no cuenta como récord.
won-before = Ya lo habías resuelto: no cuenta como récord.
won-hardest = Técnica más difícil
continue = Continuar
todays-puzzles = Sudokus de hoy
todays-puzzle = { $level } de hoy
daily-summary =
    { $streak ->
        [0] Resueltos hoy: { $solved } de { $count }
        [one] Resueltos hoy: { $solved } de { $count } · racha de { $streak } día
       *[other] Resueltos hoy: { $solved } de { $count } · racha de { $streak } días
    }
weekday-letter = { DATETIME($date, weekday: "narrow") }
welcome-no-streak = Resuelve un sudoku de hoy para empezar una racha.
welcome-streak-to-keep =
    { $count ->
        [one] Tu racha es de { $count } día. Resuelve uno hoy para mantenerla.
       *[other] Tu racha es de { $count } días. Resuelve uno hoy para mantenerla.
    }
welcome-streak-kept =
    { $count ->
        [one] Tu racha es de { $count } día. Vuelve mañana para seguir.
       *[other] Tu racha es de { $count } días. Vuelve mañana para seguir.
    }
welcome-another = Otro sudoku

## course

course-tally = Lecciones completadas: { $done } de { $count }
course-next = Siguiente: { $lesson }
course-done = Completada.
course-lesson-done = Ya completaste esta lección.
course-finished = { $name }: lección completada
course-comes-next = Aplícala en un sudoku entero o pasa a la siguiente lección: { $lesson }.
course-all-done = Esa era la última. Completaste todas las lecciones del curso.
course-puzzle = Un sudoku para aplicarla
    .detail = Empieza una partida entera. La actual queda en Mis partidas.
course-puzzle-needs = Este sudoku requiere: { $technique }
chapter-first = Primeros pasos
    .about = Todo lo necesario para los niveles Inicial y Fácil. Una unidad es una fila, una columna o una caja.
chapter-notes = Trabajar con notas
    .about = Los candidatos de una casilla son los números que aún puede llevar. A partir de aquí, los irás tachando.
chapter-one-digit = Patrones de un número
    .about = Sigue un número por todo el tablero. Dos casillas se ven si comparten una unidad.
chapter-wings = Alas (wings)
    .about = Unas pocas casillas con pocos candidatos, que en todos los casos llevan a lo mismo.
chapter-unique = Solución única
    .about = Un sudoku bien hecho tiene una sola solución, y puedes aprovecharlo.
chapter-larger = Patrones mayores o imperfectos
    .about = Ideas que ya conoces, con un cuarto elemento o un defecto.
chapter-chains = Cadenas
    .about = Si esto es falso, aquello es verdadero, y así, enlace a enlace.
chapter-sets = Conjuntos casi bloqueados
    .about = Grupos de casillas con un número de más.
chapter-nets = Últimos recursos
    .about = Para el nivel Extremo: supón algo y síguelo hasta que falle.
chapter-variants = Variantes
    .about = Sudokus con una regla más. Puedes empezarlos en cuanto sepas usar las notas.
    .killer = Jaulas con sumas y la regla del 45.
    .jigsaw = Regiones irregulares y la ley de las sobras.
    .diagonal = Dos unidades más, de esquina a esquina.
    .windoku = Cuatro cajas más.
    .anti-knight = Un número tampoco se repite a un salto de caballo.
    .thermo = Números que crecen a lo largo de una línea.
    .kropki = Puntos entre casillas vecinas.
    .arrow = Líneas cuya suma va en un círculo.
suggestion-heading = Te sugerimos: { $technique }
suggestion-hints =
    { $count ->
        [one] En una partida reciente pediste una pista cuando tocaba usar esta técnica.
       *[other] En partidas recientes pediste { $count } pistas cuando tocaba usar esta técnica.
    }
suggestion-pauses = En partidas recientes hiciste { $count } pausas largas cuando tocaba usar esta técnica.
suggestion-both = En partidas recientes, cuando tocaba usar esta técnica, pediste { $hints ->
        [one] una pista
       *[other] { $hints } pistas
    } e hiciste { $pauses ->
        [one] una pausa larga
       *[other] { $pauses } pausas largas
    }.
suggestion-learn = Aprenderla
example-start = Ver un ejemplo
example-heading = { $name }: ejemplo, { $number } de { $count }
example-try = En este tablero hay un ejemplo. Búscalo y luego pulsa Siguiente.
example-next = Otro ejemplo
example-to-drills = Ahora tú
drills = Ejercicios
drill-heading = { $name }: ejercicio { $number } de { $count }
drill-place = Selecciona la casilla y pulsa su número.
drill-cross-out = Tacha un candidato que esto descarte: selecciona su casilla y pulsa el número.
drill-lesson = Lección
drill-right = Correcto.
drill-right-by-some-net = Correcto. Ese candidato es falso, así que las redes anidadas acaban por descartarlo.
drill-next = Siguiente
drill-another = Probar otro
drill-finish = Terminar
drill-all-right = Acertaste los { part-count }.
objection-filled = Esa casilla está llena. Selecciona una vacía.
objection-in-row = Esa fila ya tiene un { $digit }.
objection-in-column = Esa columna ya tiene un { $digit }.
objection-in-box = Esa caja ya tiene un { $digit }.
objection-no-candidate = El { $digit } ya está tachado en esa casilla.
objection-notes-off = Esta técnica no coloca ningún número. Activa Notas y tacha un candidato.
objection-is-answer = Ese { $digit } debe quedarse: es la respuesta de esa casilla.
objection-wrong-digit = El { $digit } no va ahí.
objection-other-technique = Es cierto, pero sale de otra técnica: { $technique }.
objection-unproved = Es cierto, pero esta técnica no lo demuestra.
objection-no-full-house = Tanto la fila como la columna y la caja de esa casilla tienen otras casillas vacías.
objection-other-places = El { $digit } tiene otros lugares en esa fila, en esa columna y en esa caja.
objection-other-digits = Esa casilla aún tiene varios candidatos: { $digits }.
objection-in-pattern = Forma parte del patrón; fíjate en lo que el patrón descarta.
tutorial-invitation = ¿Tu primer sudoku?
tutorial-skip = Omitir
    .label = Omitir la introducción
tutorial-skipped = Las reglas están en el menú, en Aprender.
tutorial-all-lessons = Ver lecciones
tutorial-heading = { $name }: paso { $number } de { $count }
tutorial-row = Filas
    .text = Cada fila lleva el 1, el 2, el 3 y el 4, sin repetir. Selecciona la casilla vacía de la fila de arriba y pulsa el número que falta.
tutorial-column = Columnas
    .text = Bien. Cada columna también lleva cada número una vez. Llena el hueco de la columna izquierda.
tutorial-box = Cajas
    .text = Bien. Igual en cada caja, entre líneas gruesas. Llena el hueco de la caja superior izquierda.
tutorial-note-text = La casilla inferior derecha puede ser 1 o 3. Activa Notas y pulsa los dos para anotarlos.
tutorial-finish = Tu turno
    .text = Las notas son solo recordatorios. Desactiva Notas y llena el resto. Nunca hace falta adivinar.
tutorial-select-empty = Primero selecciona la casilla vacía entre las sombreadas; luego pulsa su número.
tutorial-select-shaded = Primero selecciona la casilla inferior derecha; luego pulsa 1 y 3.
tutorial-nothing-to-erase = Esa tecla borra, y aquí no hay nada mal. Pulsa un número.
tutorial-turn-notes-on = Eso sería una respuesta. Primero activa Notas; luego pulsa 1 y 3.
tutorial-turn-notes-off = Sigues en modo Notas. Desactívalo para escribir una respuesta.
tutorial-too-large = Este tablero pequeño solo usa los números del 1 al 4.
tutorial-dead-end = Así no quedaría ningún número para { $cell }. Prueba antes esa casilla.
tutorial-done = Así es el sudoku
    .text = El tablero grande funciona igual, con los números del 1 al 9. Si te atascas, Pista te explica el siguiente paso, y en Aprender, en el menú, hay todo un curso.
tutorial-play = Jugar mi sudoku

## game

language-name = Español
language-direction = ltr
level-beginner = Inicial
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
level-extreme = Extremo
cell =
    { $form ->
        [bare] fila { $row }, columna { $column }
       *[plain] la fila { $row }, columna { $column }
    }
cell-notation = r{ $row }c{ $column }
between-sentences = { " " }
between-items = { ", " }
sudoku = Sudoku
sentence = { CAPITAL($text) }.
size = { $side }×{ $side }
puzzle-name = { $level } { $size }
solved-in = Resuelto en { $time }
back = Atrás
cancel = Cancelar
close = Cerrar
copy = Copiar
next = Siguiente
pause = Pausa
play = Jugar
try-again = Reintentar
board = Tablero de sudoku
time = Tiempo
paused = En pausa
resume = Reanudar
new-game = Nueva partida
menu = Menú
back-to-game = Volver a la partida
undo = Deshacer
redo = Rehacer
auto-notes = Autonotas
check = Comprobar
hint = Pista
erase = Borrar
zoom-in = Acercar
zoom-out = Alejar
notes = Notas
blank = Vacía
modes = Qué escriben las teclas
mode-digit = Número
mode-corner = Esquina
mode-centre = Centro
mode-colour = Color
pad = Teclado numérico
pad-left = { " " }por colocar
working = Un momento…
loading-full-edition = Cargando el resto del juego…
game-daily = Sudoku diario
game-daily-of = Diario, { $date }
game-practice = Práctica
game-latin-square = Cuadrado latino: sin cajas
not-being-saved = No se está guardando
play-again = Jugar otro
notice-restarted = Partida reiniciada. Tu intento anterior está en Mis partidas.
notice-on-given = Ese número es fijo. Selecciona una casilla vacía.
notice-full-but-wrong = El tablero está lleno, pero hay números en conflicto.
notice-checked =
    { $count ->
        [0] Ningún error por ahora.
        [one] Hay { $count } número incorrecto. Está tachado.
       *[other] Hay { $count } números incorrectos. Están tachados.
    }
notice-already-crossed-out = Tus notas ya lo descartan. Las pistas lo tendrán en cuenta.
notice-several-solutions = Este sudoku tiene varias soluciones. Vale cualquiera que cumpla las reglas.
notice-no-solution = Este sudoku no tiene solución.
notice-givens-clash = Este sudoku no tiene solución: los números fijos marcados chocan.
notice-undecided = No se halló una solución a tiempo; solo se mostrarán los conflictos.
notice-set-aside = Se apartó una partida guardada: { $cause }.
damage-incomplete = los datos están incompletos o dañados
damage-later-version = se creó con una versión posterior
spoken-place = { CAPITAL(FORM($cell, "bare")) }
spoken-empty = vacía
spoken-notes = notas { $digits }
spoken-centre-notes = notas centrales { $digits }
between-notes = { " " }
spoken-given = fijo
spoken-clash = conflicto
spoken-wrong = incorrecto
colour-red = rojo
colour-orange = naranja
colour-yellow = amarillo
colour-green = verde
colour-teal = turquesa
colour-blue = azul
colour-purple = morado
colour-pink = rosa
colour-grey = gris
read-row = Leer esta fila
read-column = Leer esta columna
read-box = Leer esta caja
spoken-row = Fila { $number }: { $values }.
spoken-column = Columna { $number }: { $values }.
spoken-box = Caja { $number }: { $values }.
spoken-notes-on = Notas activadas.
spoken-notes-off = Notas desactivadas.
spoken-auto-notes-on = Autonotas activadas.
spoken-auto-notes-off = Autonotas desactivadas.
failure-heading = Algo salió mal
failure-cancelled = Cancelado.
failure-worker-stopped = Una parte del juego no se pudo cargar o se detuvo. Comprueba tu conexión y vuelve a intentarlo.
failure-other-build = El juego se actualizó después de abrir esta página. Recárgala para seguir; tu partida se conserva.
bad-link = No se puede abrir este enlace: { $cause }.
not-a-level = «{ $text }» no es un nivel. Usa beginner, easy, medium, hard, expert o extreme.
not-a-size = «{ $text }» no es un tamaño. Usa un número entero del 4 al 64.
not-a-variant = «{ $text }» no es una variante. Usa killer, jigsaw, diagonal, windoku, anti-knight, thermo, kropki, arrow o classic.
not-a-date = «{ $text }» no es una fecha. Escribe año, mes y día, como 2027-01-31.
not-a-feature = «{ $text }» no se puede excluir. Usa hints, check, auto-notes, solver, tools, learn, new-game, share, print o menu.
not-offered = Este sitio no ofrece esa opción.
not-a-theme = «{ $text }» no es un tema. Usa auto, light o dark.
service-copied = Copiado.
service-no-clipboard = Esta página no puede usar el portapapeles. Selecciona el texto y cópialo.
service-no-print-layout = No se pudo cargar el diseño de impresión. Comprueba tu conexión.
service-print-ignored = Si no se abrió nada, quizá este marco no pueda imprimir. Abre el enlace que aparece en Compartir.
service-not-loaded = No se pudo cargar. Comprueba tu conexión y recarga la página.
page-description = Sudoku con pistas que enseñan. Sin cuenta y sin rastreo.
page-waiting = Sudoku no se ha cargado. Necesita JavaScript; si está activado, comprueba tu conexión y recarga la página.
element-not-loaded = No se pudo cargar Sudoku. Comprueba tu conexión y vuelve a intentarlo o recarga la página.
element-needs-wasm = Sudoku necesita WebAssembly, y este navegador no lo tiene, lo tiene desactivado o no puede usarlo en este sitio.
element-crashed = Sudoku se detuvo por un error. Recarga la página para seguir desde tu última jugada guardada.
element-removed = El juego se quitó de la página.
element-not-on-page = El juego no está en ninguna página.
update-ready = Hay una versión nueva. Tu partida se conserva.
update-now = Actualizar
update-later = Después
update-under-way = Actualizando…
date-month = { DATETIME($date, month: "long", year: "numeric") }
date-long = { DATETIME($date, weekday: "long", day: "numeric", month: "long", year: "numeric") }
date-short = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
date-unknown = fecha desconocida
weekday-monday = Lu
weekday-tuesday = Ma
weekday-wednesday = Mi
weekday-thursday = Ju
weekday-friday = Vi
weekday-saturday = Sá
weekday-sunday = Do
ago-just-now = Hace un momento
ago-minutes =
    { $count ->
        [one] Hace { $count } minuto
       *[other] Hace { $count } minutos
    }
ago-hours =
    { $count ->
        [one] Hace { $count } hora
       *[other] Hace { $count } horas
    }
ago-days =
    { $count ->
        [one] Hace { $count } día
       *[other] Hace { $count } días
    }

## hints

technique-full-house = Último hueco
technique-hidden-single = Único oculto
technique-naked-single = Único desnudo
technique-pointing = Candidatos apuntadores
technique-claiming = Reducción línea-caja
technique-naked-pair = Par desnudo
technique-hidden-pair = Par oculto
technique-x-wing = X-Wing
technique-naked-triple = Trío desnudo
technique-swordfish = Swordfish
technique-hidden-triple = Trío oculto
technique-skyscraper = Rascacielos
technique-two-string-kite = Cometa de dos cuerdas
technique-turbot-fish = Turbot Fish
technique-bug-plus-one = BUG+1
technique-xy-wing = XY-Wing
technique-empty-rectangle = Rectángulo vacío
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-unique-rectangle = Rectángulo único
technique-hidden-rectangle = Rectángulo oculto
technique-avoidable-rectangle = Rectángulo evitable
technique-naked-quad = Cuarteto desnudo
technique-jellyfish = Jellyfish
technique-hidden-quad = Cuarteto oculto
technique-remote-pair = Par remoto
technique-finned-x-wing = X-Wing con aleta
technique-simple-coloring = Coloreado simple
technique-finned-swordfish = Swordfish con aleta
technique-finned-jellyfish = Jellyfish con aleta
technique-x-chain = Cadena X
technique-xy-chain = Cadena XY
technique-sue-de-coq = Sue de Coq
technique-aic = Cadena alterna
technique-als-xz = ALS-XZ
technique-grouped-aic = Cadena agrupada
technique-als-xy-wing = ALS-XY-Wing
technique-forcing-chain = Cadena forzada
technique-forcing-net = Red forzada
technique-nested-net = Red anidada
step-and =
    { $form ->
        [el] { $others } y el { $last }
       *[plain] { $others } y { $last }
    }
    .separator =
        { $form ->
            [el] { ", el " }
           *[plain] { ", " }
        }
step-or =
    { $form ->
        [el] { $others } o el { $last }
        [ni] { $others } ni el { $last }
       *[plain]
            { $last ->
                [8] { $others } u { $last }
                [11] { $others } u { $last }
               *[other] { $others } o { $last }
            }
    }
    .separator =
        { $form ->
            [el] { ", el " }
            [ni] { ", el " }
           *[plain] { ", " }
        }
step-between-cells = { "; " }
part-count =
    { $count ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }
part-digits =
    { $digit ->
        [1] unos
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
        [7] sietes
        [8] ochos
        [9] nueves
       *[other] números { $digit }
    }
step-rows =
    { $count ->
        [one] la fila { $numbers }
       *[other] las filas { $numbers }
    }
step-columns =
    { $count ->
        [one] la columna { $numbers }
       *[other] las columnas { $numbers }
    }
step-box = la caja { $number }
step-box-top-left = la caja superior izquierda
step-box-top-middle = la caja superior central
step-box-top-right = la caja superior derecha
step-box-middle-left = la caja central izquierda
step-box-centre = la caja del centro
step-box-middle-right = la caja central derecha
step-box-bottom-left = la caja inferior izquierda
step-box-bottom-middle = la caja inferior central
step-box-bottom-right = la caja inferior derecha
step-region = la región { $number }
step-cells-in-row = la fila { $row }, columnas { $columns }
step-cells-in-column = la columna { $column }, filas { $rows }
step-place-in-row = la fila { $row }, columna { $columns }
step-place-in-column = la columna { $column }, fila { $rows }
step-marked-cells = las { part-count } casillas marcadas
step-marked-place = una de las { part-count } casillas marcadas
step-corners = las filas { $top } y { $bottom }, columnas { $left } y { $right }
step-result = en { $cells } no puede ir el { FORM($digits, "ni") }
step-between-results = { "; y " }
step-result-crossed-digit = el { $digit } se descarta en los { part-count } lugares tachados
step-result-crossed-candidates = se descartan los { part-count } candidatos tachados
step-look-at-houses = Fíjate en { $houses }.
step-look-at-empty-cells = En { $houses }, mira qué puede ir en las casillas vacías.
step-look-at-cells = Mira qué puede ir en { $cells }.
step-look-at-digit = Mira dónde puede ir el { $digit }.
step-look-at-digit-in-houses = Mira dónde puede ir el { $digit } en { $houses }.
step-look-by-trial = Aquí no sirve ningún patrón. Prueba los candidatos de { $cell }.
step-full-house = { CAPITAL($house) } tiene una sola casilla vacía y solo le falta el { $digit }. { CONCLUSION() }Así que el { $digit } va en { $cell }.
step-hidden-single = { CAPITAL($house) } necesita un { $digit }.
step-hidden-single-blocked =
    { $drawn ->
        [true]
            { $count ->
                [one] El { $digit } rodeado descarta { $houses }.
               *[other] Los { part-digits } rodeados descartan { $houses }.
            }
       *[false]
            { $count ->
                [one] El { $digit } ya colocado descarta { $houses }.
               *[other] Los { part-digits } ya colocados descartan { $houses }.
            }
    }
step-hidden-single-blocked-widely =
    { $drawn ->
        [true] Los { part-digits } rodeados descartan las demás casillas vacías.
       *[false] Los { part-digits } ya colocados descartan las demás casillas vacías.
    }
step-hidden-single-struck = Antes ya se descartó el { $digit } en { $cells }.
step-hidden-single-left = { CONCLUSION() }Solo queda { $cell }.
step-naked-single = Piensa qué puede ir en { $cell }.
step-naked-single-struck =
    { $count ->
        [one] Antes ya se descartó el { $digits }.
       *[other] Antes ya se descartaron el { FORM($digits, "el") }.
    }
step-naked-single-seen =
    { $drawn ->
        [true] Los números rodeados ya están en { part-houses-of-cell }.
       *[false]
            { $struck ->
                [true] Todos los demás números menos uno ya están en { part-houses-of-cell }.
               *[false] Todos los números menos uno ya están en { part-houses-of-cell }.
            }
    }
step-naked-single-seen-or-struck = Todos los números menos uno ya están en { part-houses-of-cell }, o se descartaron antes.
part-houses-of-cell =
    { $has-boxes ->
       *[true] la fila, columna o caja de esa casilla
        [false] la fila o columna de esa casilla
    }
step-naked-single-left = { CONCLUSION() }Solo queda el { $digit }.
step-intersection = { CAPITAL($house) } necesita un { $digit }, y todos sus lugares posibles están en { $cover }. Vaya donde vaya, no puede haber otro { $digit } en { $kind ->
        [row] el resto de esa fila
        [column] el resto de esa columna
        [region] { $cover }
       *[box] el resto de esa caja
    }. { CONCLUSION() }Así que { $result }.
step-naked-subset = En { $cells } solo pueden ir el { FORM($digits, "el") }. Esas { part-count } casillas agotan esos números, y ninguna otra puede llevarlos en { $houses }. { CONCLUSION() }Así que { $result }.
step-hidden-subset = En { $house }, los números { $digits } solo caben en { $cells }. Ocupan esas { part-count } casillas y no dejan lugar para ningún otro. { CONCLUSION() }Así que { $result }.
step-fish = { CAPITAL($bases) } necesitan un { $digit } cada una, y solo pueden llevarlo en { $covers }. { $kind ->
        [row] Con eso, cada una de esas filas recibe su { $digit }, y no queda ninguno para las demás columnas.
       *[column] Con eso, cada una de esas columnas recibe su { $digit }, y no queda ninguno para las demás filas.
    } { CONCLUSION() }Así que { $result }.
step-finned-fish = En { $bases }, el { $digit } solo cabe en { $covers }, o en { $fin } (la aleta). O la aleta se queda con el { $digit } de su caja, o { $kind ->
        [row] esas filas reciben el suyo de estas columnas
       *[column] esas columnas reciben el suyo de estas filas
    }. { CONCLUSION() }En ambos casos, { $result }.
step-coloring-drawn =
    { $shapes ->
       *[both] { part-coloring-links } Así que el { $digit } va en todos los círculos o bien en todos los cuadrados.
        [circles] { part-coloring-links } Así que el { $digit } va en todos los círculos o bien en todas las casillas tachadas.
        [squares] { part-coloring-links } Así que el { $digit } va en todos los cuadrados o bien en todas las casillas tachadas.
    }
part-coloring-links = Cada enlace une los dos únicos lugares del { $digit } en { part-any-house }.
part-any-house =
    { $is-variant ->
        [true] una fila, columna o región
       *[false] una fila, columna o caja
    }
step-coloring = Si { part-any-house } tiene solo dos lugares para el { $digit }, este va exactamente en uno. Al seguir esas parejas se ve que el { $digit } va o bien en { $first }, o bien en { $second }.
step-coloring-trap = { CONCLUSION() }En ambos casos, { $result }.
step-coloring-wrap = La segunda opción repetiría el { $digit } en { $house }. { CONCLUSION() }Así que { $result }.
step-xy-wing = En { $pivot } va el { $x } o el { $y }. Si es el { $x }, en { $first } solo queda el { $z }. Si es el { $y }, en { $second } solo queda el { $z }. { CONCLUSION() }En ambos casos, { $result }.
step-xyz-wing = En { $pivot } va el { FORM($digits, "el") }. Si es el { $x }, en { $first } va el { $z }. Si es el { $y }, en { $second } va el { $z }. { CONCLUSION() }Así que una de estas tres casillas lleva el { $z }, y { $result }.
step-w-wing = Tanto en { $first } como en { $second } va el { $x } o el { $z }. Si ambas casillas llevaran el { $x }, { $house } se quedaría sin lugar para él. { CONCLUSION() }Así que al menos una lleva el { $z }, y { $result }.
step-two-links = Tanto { $first-house } como { $last-house } tienen dos lugares para el { $digit }. Los dos que están en { $middle-house } no pueden llevarlo a la vez, así que el { $digit } debe ir en { $first } o en { $last }. { CONCLUSION() }En ambos casos, { $result }.
step-empty-rectangle = { CAPITAL($first-house) } tiene dos lugares para el { $digit }: { $first } y { $second }. Si va en el segundo, { $last-house } debe llevar su { $digit } en { $last }. { CONCLUSION() }En ambos casos, { $result }.
step-remote-pair = En cada una de las { part-count } casillas enlazadas va el { FORM($digits, "el") }, y se van alternando. Los extremos, { $first } y { $last }, llevan entonces números distintos. { CONCLUSION() }Así que { $result }.
part-not-in-cells =
    { $count ->
        [one] en { $cells } no va el { $digit }
       *[other] en { $cells } no hay ningún { $digit }
    }
step-chain = Si { part-not-in-cells }, la cadena muestra que en { $last } va el { $last-digit }.
step-chain-suppose = Supón que { part-not-in-cells }.
step-link-strong-in-house = Entonces en { $place } va el { $digit }, porque { $house } no tiene otro lugar para él.
step-link-strong-in-cell = Entonces en { $cell } va el { $digit }, porque a esa casilla no le queda otro número.
step-link-weak-in-house = Entonces { part-not-in-cells }, porque { $kind ->
        [row] la fila
        [column] la columna
        [region] { $house }
       *[box] la caja
    } ya tiene su { $digit }.
step-link-weak-in-cell = Entonces en { $cell } no va el { $digit }, porque esa casilla ya lleva el { $other-digit }.
step-ending-loop = La cadena se cierra en un bucle, y cada enlace tiene un extremo verdadero. Todo lo que choque con los dos extremos de un enlace es falso. { CONCLUSION() }Así que { $result }.
step-ending-contradiction = Es una contradicción: el { $digit } debe ir en { $place }. { CONCLUSION() }Así que { $result }.
step-ending-remote-pair = Por lo tanto, un extremo de la cadena lleva el { $digit } y, por la misma razón, el otro lleva el { $other-digit }. { CONCLUSION() }Así que { $result }.
step-ending-either = Por lo tanto, en { $first } va el { $first-digit } o, si no, en { $last } va el { $last-digit }. { CONCLUSION() }En ambos casos, { $result }.
step-ending-same-digit = Por lo tanto, al menos un extremo de la cadena lleva el { $digit }, y cualquier otro { $digit } que choque con los dos es falso. { CONCLUSION() }Así que { $result }.
step-ending-different-digits = Por lo tanto, la cadena empieza con un { $first-digit } o termina con un { $last-digit }, y todo candidato que choque con los dos es falso. { CONCLUSION() }Así que { $result }.
step-rectangle = Si las esquinas llevaran solo el { FORM($pair, "el") }, estos podrían intercambiarse y habría dos soluciones.
step-rectangle-in-full = Si las cuatro esquinas de { $corners } llevaran solo el { FORM($pair, "el") }, estos podrían intercambiarse y el sudoku tendría dos soluciones. Como tiene una, alguna esquina lleva otro número.
step-avoidable-rectangle = Ninguna esquina de { $corners } es un número fijo. Si las cuatro llevaran solo el { FORM($pair, "el") }, estos podrían intercambiarse y habría dos soluciones.
step-way-out-one-corner = { CONCLUSION() }Solo una esquina admite otro número, así que { $result }.
step-way-out-last-corner = { CONCLUSION() }Tres esquinas ya llevan esos números, así que { $result }.
step-way-out-one-digit = Aparte de esos dos, las esquinas solo admiten el { $digit }, que debe ir en { $place }. { CONCLUSION() }Así que { $result }.
step-way-out-subset =
    { $drawn ->
        [true] Por eso, una esquina debe llevar el { FORM($extras, "el") }. Esa esquina y los rombos agotan los números { $digits } en { $houses }. { CONCLUSION() }Así que { $result }.
       *[false] Por eso, una de las dos esquinas que están en { $houses } debe llevar el { FORM($extras, "el") }. Junto con { $cells }, esa esquina agota los números { $digits } en { $houses }. { CONCLUSION() }Así que { $result }.
    }
step-way-out-confined = En { $houses }, el { $confined } solo cabe en las esquinas. { CONCLUSION() }Así que un { $digit } en { $place } dejaría a las cuatro solo con el { FORM($pair, "el") }, y se descarta.
step-bug-plus-one = Todas las casillas vacías tienen dos candidatos, salvo { $cell }. Sin el { $digit } de esa casilla, cada candidato aparecería dos veces en { $has-boxes ->
       *[true] su fila, su columna y su caja
        [false] su fila y su columna
    }, y toda solución tendría una gemela. { CONCLUSION() }El sudoku tiene una sola solución, así que en esa casilla va el { $digit }.
part-shape =
    { $shape ->
       *[circles] los círculos
        [diamonds] los rombos
        [squares] los cuadrados
    }
part-set-digits =
    { $count ->
        [one] solo hay lugar para el { FORM($digits, "el") }
       *[other] solo caben los números { $digits }
    }
step-set = En { $cells } { part-set-digits } ({ part-shape }).
step-set-named = En { $cells } { part-set-digits }. Llamemos a este conjunto «{ part-shape }».
step-set-almost-locked =
    { $count ->
        [one] Si la casilla pierde un número, debe llevar el otro.
       *[other]
            Con { $digit-count ->
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $digit-count }
            } números para { part-count } casillas, el conjunto los contiene todos menos uno.
    }
step-als = Cada figura marca un conjunto de casillas que contiene todos sus números menos uno.
step-als-xz = En los círculos y los cuadrados, el { $x } solo cabe en { $house }, así que un conjunto debe quedarse sin él y contener el { FORM($digits, "el") }. { CONCLUSION() }En ambos casos, { $result }.
step-als-loop = Solo uno de los dos conjuntos puede contener el { $x }, y solo uno, el { $y }. A cada conjunto le falta entonces uno de esos números, y contiene todos los demás. { CONCLUSION() }Así que { $result }.
step-als-xy-wing = Los rombos contienen el { $x } o el { $y }. Eso quita el { $x } a los círculos o el { $y } a los cuadrados, y el conjunto que pierde un número debe contener el { FORM($digits, "el") }. { CONCLUSION() }En ambos casos, { $result }.
step-sue-de-coq-sets = Círculos y rombos comparten { $line }. Cuadrados y rombos comparten { $box }. Círculos y cuadrados no tienen ningún número en común.
step-sue-de-coq =
    { $drawn ->
        [true] Las { part-count } casillas marcadas
       *[false] Estas { part-count } casillas
    } tienen { part-count } números y ninguno puede repetirse, por lo que agotan el { FORM($line-digits, "el") } en { $line }, y el { FORM($box-digits, "el") } en { $box }. { CONCLUSION() }Así que { $result }.
step-net-suppose = Supón que en { $cell } va el { $digit }.
part-net-forces =
    { $nested ->
        [true] Con algunas suposiciones más por el camino, cada número fuerza el siguiente
       *[false] Cada número fuerza el siguiente
    }
step-net-empties-cell = { part-net-forces }, hasta que no queda ninguno para { $cell }.
step-net-empties-house = { part-net-forces }, hasta que { $house } se queda sin lugar para el { $digit }.
step-net-impossible = { CONCLUSION() }Eso es imposible, así que { $result }.
step-net-suppose-also = Para avanzar, supón además que en { $cell } va el { $digit }.
step-net-forced-in-cell = Entonces en { $cell } va el { $digit }: es el único número que le queda a esa casilla.
step-net-forced-in-house = Entonces en { $cell } va el { $digit }: { $house } ya no tiene otro lugar para él.
step-net-cell-emptied = Ahora no queda ningún número para { $cell }.
step-net-house-emptied = Ahora { $house } se queda sin lugar para el { $digit }.
step-net-refuted = { CONCLUSION() }Así que { $result }.
step-net-refuted-for-now = { CONCLUSION() }Así que, por ahora, { $result }.

## import

import-at-line = línea { $line }: { $cause }
import-at-cell = { FORM($cell, "bare") }: { $cause }
import-empty = no se encontró ningún sudoku: la entrada está vacía
import-nothing-found = no se encontró ningún sudoku: se esperaba una cuadrícula, una línea de casillas o un enlace
import-picture = es una imagen, no un sudoku en texto plano
import-pdf = es un documento PDF, no un sudoku en texto plano
import-zip = es un archivo zip o un documento de oficina, no un sudoku en texto plano
import-gzip = es un archivo gzip, no un sudoku en texto plano
import-rich-text = es un documento de texto enriquecido, no un sudoku en texto plano
import-binary = son datos binarios, no un sudoku en texto plano
import-too-large = la entrada supera el límite de { $megabytes } MB
import-line-over-limit = la línea supera el límite de { $megabytes } MB
import-too-deep = los corchetes o llaves se anidan a más de { $depth } niveles
import-too-much-text = no se encontró ningún sudoku en los primeros { $megabytes } MB de texto
import-too-many-lines = no se encontró ningún sudoku en las primeras 20 000 líneas
import-too-many-faults = la lectura se detuvo tras 1000 errores y ningún sudoku
import-binary-line = esta línea contiene datos binarios, no texto
import-line-too-long = la línea es demasiado larga para ser un sudoku
import-not-a-puzzle = esta línea no es un sudoku
import-not-a-row = esto no es una fila de casillas
import-bad-side = el lado de un tablero debe medir de 1 a { $largest }, no { $side }
part-cells-found =
    { $found ->
        [one] { $found } casilla en vez de { $expected }
       *[other] { $found } casillas en vez de { $expected }
    }
import-puzzle-cell-count = el sudoku tiene { part-cells-found }
import-row-cell-count = la fila { $row } tiene { part-cells-found }
import-grid-row-count =
    { $found ->
        [one] la cuadrícula tiene { $side } casillas de ancho y { $found } fila en vez de { $side }
       *[other] la cuadrícula tiene { $side } casillas de ancho y { $found } filas en vez de { $side }
    }
import-tabs-trimmed = las filas perdieron las tabulaciones de ambos extremos y no se pueden distinguir sus columnas
import-size-alone = el tamaño es { $side }, pero no le sigue ninguna casilla
import-size-row-width = el tamaño es { $side }, pero el tablero tiene filas de { $width } casillas
import-size-cell-count = el tamaño es { $side }, pero el tablero tiene { part-cells-found }
import-unknown-symbol = «{ $symbol }» no es una casilla vacía ni un valor en un tablero de { $side }×{ $side }
import-unclear-zero = aquí el 0 podría ser una casilla vacía o un valor
import-value-too-large = { $value } es demasiado grande para un tablero de { $side }×{ $side }
import-number-too-large = el número es demasiado grande para un tablero de { $side }×{ $side }
import-link-damaged = el enlace está dañado
import-link-cell-count = el enlace tiene { part-cells-found }
import-game-link-damaged = está incompleto o dañado
import-game-link-later-version = se creó con una versión posterior
import-diagonal = es un sudoku diagonal (X), y solo se admiten las reglas clásicas
import-jigsaw = es un sudoku irregular, y solo se admiten las reglas clásicas
import-killer = es un sudoku killer, y solo se admiten las reglas clásicas
import-windoku = es un Windoku, y solo se admiten las reglas clásicas
import-colour = es un sudoku de colores, y solo se admiten las reglas clásicas
import-other-rules = es un sudoku con otras reglas, y solo se admiten las reglas clásicas
import-variant-site = es un enlace a { $site }, cuyos sudokus pueden tener otras reglas y no se leen
import-cells-as-objects = las casillas son objetos, como en f-puzzles, cuyos sudokus pueden tener otras reglas y no se leen
import-solo-cell-count = la partida de Solo tiene { part-cells-found }
import-hodoku-candidate = un candidato eliminado debe tener tres cifras: número, fila y columna
import-ends-in-tag = el archivo termina dentro de una etiqueta
import-opensudoku-unclosed = el archivo termina antes de </opensudoku>
import-opensudoku-damaged = la partida guardada está dañada
import-opensudoku-version = la partida guardada usa la versión { $version } de su formato, y solo se leen de la 1 a la 5
import-opensudoku-cell-count = la partida tiene { part-cells-found }
import-section-not-a-grid = la sección [{ $name }] no es una cuadrícula
import-section-mismatch = la sección [{ $name }] no coincide con el sudoku
import-section-notes = la sección [{ $name }] debe incluir las notas de todas las casillas, con comas entre casillas

## lessons

learn = Aprender
learn-next-lesson = Siguiente lección
learn-idea = Por qué funciona
learn-finding = Cómo buscar el patrón
learn-no-lesson = No hay lección para esa técnica.
learn-rules = Las reglas
    .gist = Filas, columnas, cajas y notas, en un minuto.
    .in-brief = Las reglas, en breve
    .text = Llena las casillas vacías de modo que cada fila, cada columna y cada caja lleve cada número exactamente una vez. Un sudoku bien hecho tiene una sola solución, y nunca hace falta adivinar.
learn-terms = Algunos términos
    .text = Una unidad es una fila, una columna o una caja. Dos casillas se ven si comparten una unidad. Los candidatos de una casilla son los números que aún puede llevar.
learn-hints = Cómo leer una pista
    .text = El sombreado indica dónde está el patrón. Círculos, cuadrados y rombos marcan sus candidatos, y los tachados dentro de un aro se descartan. En una línea continua, al menos un extremo es verdadero; en una discontinua, como máximo uno.
lesson-full-house =
    .gist = Una fila, columna o caja tiene una sola casilla vacía.
    .idea = Cada fila, columna y caja lleva cada número una vez. Si solo una de sus casillas está vacía, ahí va el número que falta.
    .finding = Busca unidades casi llenas y cuenta desde el 1 para ver cuál falta.
lesson-hidden-single =
    .gist = A un número le queda un solo lugar en una fila, columna o caja.
    .idea = Elige un número y una unidad en la que falte. Cada vez que ese número aparece en otra parte, descarta su propia fila, columna y caja. Si solo se salva una casilla vacía, ahí va el número.
    .finding = Empieza por un número que ya aparezca mucho. Sigue con la vista sus filas y columnas hasta cada caja en la que falte.
lesson-naked-single =
    .gist = A una casilla le queda un solo número posible.
    .idea = Elige una casilla en vez de un número. Descarta todos los números que ya estén en su fila, columna o caja. Si queda uno solo, va ahí.
    .finding = Prueba donde una fila bastante llena se cruce con una columna bastante llena.
lesson-pointing =
    .gist = Dentro de una caja, todos los lugares de un número están en una misma línea.
    .idea = Quizá no sepas en qué casilla de una caja va un número, pero si todos sus lugares están en una misma fila o columna, esa línea lo recibe dentro de la caja. El resto de la línea no puede llevarlo.
    .finding = Cuando a un número le queden dos o tres lugares en una caja, mira si están alineados.
lesson-claiming =
    .gist = Dentro de una línea, todos los lugares de un número están en una misma caja.
    .idea = Si en una fila o columna un número solo cabe dentro de una caja, esa línea se queda con el de la caja. El resto de la caja no puede llevarlo.
    .finding = Busca líneas en las que un número esté descartado en dos de las tres cajas.
lesson-naked-pair =
    .gist = Dos casillas de una unidad solo admiten los mismos dos números.
    .idea = Si dos casillas de una unidad tienen solo los mismos dos candidatos, cada una lleva uno. No sabes en qué orden, pero ninguna otra casilla de la unidad puede llevar ninguno de los dos.
    .finding = Busca dos casillas con los mismos dos candidatos en una fila, columna o caja.
lesson-hidden-pair =
    .gist = Dos números solo caben en las mismas dos casillas de una unidad.
    .idea = Si dos números tienen solo los mismos dos lugares en una unidad, ocupan esas dos casillas, que pierden sus demás candidatos.
    .finding = Anota los números que tengan exactamente dos lugares en una unidad y busca otro con los mismos dos.
lesson-x-wing =
    .gist = En dos filas, un número solo cabe en las mismas dos columnas, o al revés.
    .idea = Dos filas necesitan un número y solo lo admiten en las mismas dos columnas. Cada fila debe usar una columna distinta, así que ambas columnas quedan cubiertas y sus demás casillas pierden el número. Filas y columnas pueden intercambiar papeles.
    .finding = Ve número por número. Busca líneas donde tenga exactamente dos lugares y mira si dos de ellas forman un rectángulo.
lesson-naked-triple =
    .gist = Tres casillas de una unidad solo admiten tres números en total.
    .idea = Tres casillas de una unidad que solo tienen tres números en total los agotan, así que las demás casillas los pierden. Ninguna necesita tener los tres: basta con 1-2, 2-3 y 1-3.
    .finding = Entre las casillas de una unidad con dos o tres candidatos, busca tres que no aporten un cuarto número.
lesson-swordfish =
    .gist = En tres filas, un número solo cabe en las mismas tres columnas, o al revés.
    .idea = Es un X-Wing de tres líneas. Tres filas colocan un número dentro de las mismas tres columnas, así que estas quedan cubiertas y lo pierden en las demás casillas. No hace falta que cada fila tenga los tres lugares.
    .finding = Para un número, anota las líneas con dos o tres lugares y busca tres que compartan tres líneas transversales.
lesson-hidden-triple =
    .gist = Tres números solo caben en las mismas tres casillas de una unidad.
    .idea = Si tres números solo tienen tres lugares en total en una unidad, ocupan esas casillas, que pierden sus demás candidatos. No hace falta que cada número aparezca en las tres.
    .finding = En una unidad con muchas casillas vacías, fíjate en los números con menos lugares.
lesson-skyscraper =
    .gist = Dos líneas paralelas tienen dos lugares para un número, y un extremo de cada una queda alineado.
    .idea = Dos líneas paralelas tienen solo dos lugares cada una para un número. Dos de esos lugares, la base, comparten una línea transversal y no pueden ser verdaderos a la vez. Una de las dos azoteas tiene que serlo, y la casilla que vea ambas pierde el número.
    .finding = Busca un X-Wing con una esquina desalineada.
lesson-two-string-kite =
    .gist = Una fila y una columna tienen dos lugares cada una para un número, y uno de cada una está en la misma caja.
    .idea = Una fila y una columna tienen solo dos lugares cada una para un número, y uno de cada una está en la misma caja. Esos dos no pueden ser verdaderos a la vez, así que lo es uno de los extremos lejanos. La casilla que ve ambos extremos pierde el número.
    .finding = Para un número, busca una fila y una columna con dos lugares cada una, y luego una caja que contenga un lugar de cada una.
lesson-turbot-fish =
    .gist = Dos unidades tienen dos lugares para un número, y un lugar de una ve uno de la otra.
    .idea = Es la forma general del rascacielos y la cometa, y una de las unidades suele ser una caja. Los dos lugares que se ven no pueden ser verdaderos a la vez, así que lo es uno de los extremos lejanos. Las casillas que ven ambos pierden el número.
    .finding = Marca todas las unidades donde un número tenga dos lugares, cajas incluidas, y busca extremos que se vean.
lesson-bug-plus-one =
    .gist = Todas las casillas vacías tienen dos candidatos, salvo una que tiene tres.
    .idea = Si todas las casillas vacías tuvieran dos candidatos, y cada número, dos lugares en cada unidad, toda solución tendría una gemela. Eso es un BUG (Bivalue Universal Grave). Un sudoku bien hecho lo evita, así que el candidato de más es verdadero.
    .finding = Hacia el final, busca la única casilla con tres candidatos. Su número es el que tiene tres lugares en su fila.
lesson-xy-wing =
    .gist = Sea cual sea el número de una casilla, alguna de otras dos recibe un mismo tercer número.
    .idea = Una casilla que lleva X o Y ve otra que lleva X o Z, y una tercera que lleva Y o Z. En ambos casos, una de esas alas será Z, así que la casilla que vea las dos alas no puede ser Z.
    .finding = Entre las casillas con dos candidatos, busca tres que se repartan tres números en tres pares distintos.
lesson-empty-rectangle =
    .gist = Los lugares de un número en una caja forman una cruz, unida a una línea con dos lugares.
    .idea = En una caja, todos los lugares de un número están en una fila y una columna. Otra columna tiene solo dos lugares, uno de ellos en esa fila. Si ese lugar es verdadero, la caja debe usar su propia columna; si no, es verdadero el otro. La casilla que se descarta en ambos casos pierde el número. Filas y columnas pueden intercambiar papeles.
    .finding = Busca una caja con cuatro casillas en rectángulo que no admitan el número. Sigue un brazo de la cruz hasta una línea con dos lugares.
lesson-xyz-wing =
    .gist = Una casilla con tres candidatos, o una de dos casillas que ve, debe llevar el número común a las tres.
    .idea = Es un XY-Wing cuya casilla central también puede ser Z. Una de las tres casillas es Z, así que la casilla que vea las tres no puede serlo.
    .finding = Parte de una casilla con tres candidatos. Busca en su caja y en sus líneas dos casillas, cada una con un par distinto de esos números.
lesson-w-wing =
    .gist = Dos casillas con los mismos dos candidatos no pueden llevar ambas el mismo.
    .idea = Dos casillas que no se ven llevan X o Z. Si ambas fueran X, alguna unidad se quedaría sin lugar para su X. Así que al menos una es Z, y la casilla que vea ambas no puede serlo.
    .finding = Busca dos casillas con los mismos dos candidatos. Luego, una unidad con solo dos lugares para uno de esos números, y que cada lugar vea una de las casillas.
lesson-unique-rectangle =
    .gist = Cuatro casillas no deben quedarse con dos números intercambiables.
    .idea = Toma cuatro casillas vacías en dos filas, dos columnas y dos cajas. Si acabaran con solo dos números, estos podrían intercambiarse y el sudoku tendría dos soluciones. Como tiene una, todo lo que fuerce ese patrón es falso.
    .finding = Busca dos o tres casillas con los mismos dos candidatos en las esquinas de un rectángulo.
lesson-hidden-rectangle =
    .gist = Un candidato dejaría cuatro casillas con dos números intercambiables.
    .idea = Es un rectángulo único al que le basta una esquina con solo los dos números. Recorre la fila y la columna de la esquina opuesta. Si en ambas líneas uno de los números solo cabe en el rectángulo, poner el otro en esa esquina forzaría el patrón intercambiable.
    .finding = Desde una casilla con dos candidatos, busca un rectángulo con ambos números en sus esquinas y revisa las líneas de la esquina opuesta.
lesson-avoidable-rectangle =
    .gist = Una casilla no debe completar un rectángulo de números tuyos que puedan intercambiarse.
    .idea = La regla del rectángulo único vale para las casillas que ya llenaste, siempre que ninguna sea un número fijo. Las esquinas restantes no deben completar un patrón de dos números intercambiables.
    .finding = Busca números tuyos en tres esquinas de un rectángulo que ocupe dos cajas, con el mismo número en una diagonal.
lesson-naked-quad =
    .gist = Cuatro casillas de una unidad solo admiten cuatro números en total.
    .idea = Cuatro casillas de una unidad que solo tienen cuatro números en total los agotan, así que las demás casillas los pierden.
    .finding = En una unidad con muchas casillas vacías, aparta las que tengan más candidatos y cuenta los números del resto.
lesson-jellyfish =
    .gist = En cuatro filas, un número solo cabe en las mismas cuatro columnas, o al revés.
    .idea = Es un X-Wing de cuatro líneas. Cuatro filas colocan un número dentro de las mismas cuatro columnas, así que estas lo pierden en las demás casillas.
    .finding = Prueba con un número que aún aparezca poco y anota las líneas donde tenga como máximo cuatro lugares.
lesson-hidden-quad =
    .gist = Cuatro números solo caben en las mismas cuatro casillas de una unidad.
    .idea = Si cuatro números solo tienen cuatro lugares en total en una unidad, ocupan esas casillas, que pierden sus demás candidatos.
    .finding = En un tablero de 9×9, busca solo en unidades totalmente vacías. En las demás, un subconjunto desnudo logra lo mismo.
lesson-remote-pair =
    .gist = Una cadena de casillas con los mismos dos candidatos los va alternando.
    .idea = Si varias casillas solo admiten los mismos dos números y cada una ve la siguiente, deben alternarlos. En una cadena de cuatro, seis u ocho casillas, los extremos son distintos, así que la casilla que vea ambos pierde los dos números.
    .finding = Busca un par que aparezca en cuatro casillas o más, y únelas.
lesson-finned-x-wing =
    .gist = A un X-Wing le sobran uno o dos lugares, en una misma caja.
    .idea = Unos lugares de más en una caja, la aleta, estropean un X-Wing. O es verdadera la aleta o lo es el X-Wing. Una casilla que el X-Wing descartaría y que está en la caja de la aleta pierde el número en ambos casos.
    .finding = Cuando un X-Wing casi funcione, mira si lo que lo estropea está en la caja de una esquina.
lesson-simple-coloring =
    .gist = Los lugares de un número se dividen en dos bandos, y uno es verdadero.
    .idea = Donde una unidad tenga solo dos lugares para un número, dales marcas opuestas y extiéndelas todo lo posible. Una de las marcas es verdadera en todas partes. Si una aparece dos veces en una unidad, es falsa, y la casilla que vea ambas marcas pierde el número.
    .finding = Elige un número que tenga dos lugares en muchas unidades. El modo Color está pensado para esto.
lesson-finned-swordfish =
    .gist = A un Swordfish le sobran uno o dos lugares, en una misma caja.
    .idea = O es verdadera la aleta (los lugares de más en una caja) o lo es el Swordfish. Las casillas que el Swordfish descartaría en la caja de la aleta pierden el número en ambos casos.
    .finding = Busca tres líneas que encajarían en tres líneas transversales si no fuera por una caja.
lesson-finned-jellyfish =
    .gist = A un Jellyfish le sobran uno o dos lugares, en una misma caja.
    .idea = O es verdadera la aleta (los lugares de más en una caja) o lo es el Jellyfish. Las casillas que el Jellyfish descartaría en la caja de la aleta pierden el número en ambos casos.
    .finding = Busca cuatro líneas que encajarían en cuatro líneas transversales si no fuera por una caja.
lesson-x-chain =
    .gist = Una cadena de un solo número muestra que uno de sus dos extremos es verdadero.
    .idea = Supón que un lugar de un número es falso. Si en su unidad solo hay un lugar más, ese es verdadero; un lugar que lo vea es falso; y así sucesivamente. Si terminas en uno verdadero, uno de los dos extremos de la cadena debe llevar el número. Las casillas que ven ambos lo pierden.
    .finding = Marca las unidades donde un número tenga dos lugares y une tres o más por sus extremos.
lesson-xy-chain =
    .gist = Una cadena de casillas con dos candidatos muestra que uno de sus extremos lleva cierto número.
    .idea = Si una casilla con dos candidatos no es Z, lleva su otro número. La siguiente pierde ese número y lleva el otro, y así sucesivamente. Si la última resulta ser Z, un extremo es Z, y las casillas que ven ambos extremos lo pierden.
    .finding = Salta entre casillas con dos candidatos que se vean y compartan un número, hasta que reaparezca el primer número.
lesson-sue-de-coq =
    .gist = Unas casillas de una línea y una caja tienen exactamente tantos números como casillas.
    .idea = Toma dos o tres casillas del cruce de una línea con una caja. Añade compañeras de la línea, y compañeras de la caja con otros números, hasta tener tantas casillas como números. Ninguno puede repetirse entre ellas, así que se usan todos. El resto de la línea pierde los números que deben caer en la línea, y lo mismo pasa con la caja.
    .finding = Busca dos casillas con cuatro números, o tres con cinco, y una compañera con dos candidatos a cada lado.
lesson-aic =
    .gist = Una cadena que alterna candidatos falsos y verdaderos muestra que uno de sus extremos es verdadero.
    .idea = Esta cadena mezcla los enlaces de la cadena X y la cadena XY. Un candidato falso hace verdadero a otro si son los dos últimos de una casilla, o de un número en una unidad. Uno verdadero hace falsos a sus rivales. Un extremo es verdadero, así que todo lo que choque con ambos es falso.
    .finding = Parte de una casilla con dos candidatos o de un número con dos lugares, supón que uno es falso y sigue el hilo.
lesson-als-xz =
    .gist = Dos conjuntos de casillas, cada uno con un número de más, se disputan un número.
    .idea = Un conjunto casi bloqueado (ALS) es un grupo de casillas de una unidad con un número más que casillas: contiene todos sus números menos uno. Si dos conjuntos así no pueden contener X a la vez, uno se queda sin X y contiene todos los demás. Entonces un número Z común a ambos está en uno de ellos, y las casillas que ven todos los Z de ambos lo pierden.
    .finding = Una casilla con dos candidatos es el menor de estos conjuntos. Parte de una y busca un conjunto mayor que ella vea.
lesson-grouped-aic =
    .gist = Una cadena en la que dos o tres casillas de una caja y una línea actúan como una sola.
    .idea = Los lugares de un número en el cruce de una línea con una caja pueden actuar como un solo candidato en una cadena. El grupo es verdadero si alguna de sus casillas lleva el número, y eso basta para descartarlo en el resto de la línea y de la caja.
    .finding = Cuando una cadena se atasque en una unidad con tres o cuatro lugares, mira si forman dos grupos.
lesson-als-xy-wing =
    .gist = Un XY-Wing con conjuntos de casillas en vez de sus tres casillas.
    .idea = Hay tres conjuntos casi bloqueados, y cada uno contiene todos sus números menos uno. El central compite con un ala por X y con la otra por Y, y se queda al menos con uno de los dos. El ala que pierde su número debe contener Z, así que las casillas que ven todos los Z de ambas alas lo pierden.
    .finding = Busca un XY-Wing en el que una casilla tenga un candidato de más, y una vecina con la que emparejarla.
lesson-forcing-chain =
    .gist = Las cadenas que salen de un candidato dejan sin opciones a una casilla o a un número.
    .idea = Supón que un candidato es verdadero y sigue desde él varias cadenas a la vez. Si entre todas descartan todos los números de una casilla, o todos los lugares de un número en una unidad, el candidato es falso.
    .finding = Prueba un candidato que vea varias casillas con dos candidatos y marca las consecuencias con un color.
lesson-forcing-net =
    .gist = Un candidato lleva, de único en único, a un callejón sin salida.
    .idea = Supón que un candidato es verdadero y coloca todos los únicos que resulten, apoyando cada uno en los demás. Si una casilla o un número se queda sin opciones, el candidato es falso.
    .finding = Elige una casilla con dos candidatos: así, un callejón sin salida la deja con su otro número.
lesson-nested-net =
    .gist = Una red forzada que necesita más suposiciones por el camino.
    .idea = En los sudokus más difíciles, una suposición se agota antes de llegar a un callejón sin salida. Haz otra dentro de ella, descártala y sigue con lo aprendido, hasta que falle también la primera.
    .finding = Poca gente lo hace a mano. Usa Detalles para seguir una, y Deshacer para probar las tuyas.

## paper

editor-empty = Escribe los números impresos fila por fila, con Vacía en cada hueco.
editor-typing = Escribe la segunda cifra, o Espacio si no la hay.
editor-undecided = Aún no se sabe. Resolver busca a fondo.
editor-other-size = Otro tamaño
editor-last-draft = Último borrador
editor-suspect = Revisa el { $digit } de { $cell }.
editor-suspects = Revisa { FORM($cell, "bare") } (y { $more } más).
editor-keep-typing = Sigue, con Vacía en cada hueco.
editor-why = ¿Por qué?
editor-add-entries = Añadir los míos
editor-back-to-entries = Mis números
editor-edit-givens = Editar fijos
editor-entries = Tus números
editor-no-entries = Escribe los que pusiste tú.
editor-entry-count = Llevas { $count }. Vacía salta una casilla.
editor-still-wrong =
    { $count ->
        [one] Hay { $count } error marcado.
       *[other] Hay { $count } errores marcados.
    }
draft-detail-with-entries =
    { $count ->
        [one] { $detail }, { $count } número tuyo
       *[other] { $detail }, { $count } números tuyos
    }
where-wrong = ¿Dónde me equivoqué?
play-on = Continuar
check-solved = ¡Resuelto!
check-solved-remark = Todos los números son correctos.
check-all-right = Todo bien por ahora
check-cells-left =
    { $count ->
        [one] No tienes ningún error, y queda { $count } casilla.
       *[other] No tienes ningún error, y quedan { $count } casillas.
    }
check-wrong =
    { $count ->
        [one] { $count } número incorrecto
       *[other] { $count } números incorrectos
    }
check-entry = El { $digit } de { $cell }.
check-more-entries =
    { $count ->
        [one] Hay { $count } más tachado.
       *[other] Hay { $count } más tachados.
    }
check-left-out =
    { $count ->
        [one] Si continúas, se quitará.
       *[other] Si continúas, se quitarán.
    }
check-doubt-givens = Si parecen correctos, revisa los números fijos: quizá copiaste mal alguno.
check-fix =
    { $count ->
       *[other] Corregir
    }
check-add-more = Añadir más
spoken-suspect = quizá mal copiado
slip-wrong-digit = Quizá el { $digit } de { $cell } deba ser otro número.
slip-stray = Quizá el { $digit } de { $cell } no sea un número fijo.
slip-swapped = Quizá el { $digit } de { $cell } esté intercambiado con el siguiente número fijo.
part-slip =
    { $followers ->
        [0] Quizá el { $digit } de { $cell } vaya
        [one] Quizá el { $digit } de { $cell } y el siguiente número fijo vayan
       *[other] Quizá el { $digit } de { $cell } y los siguientes { $followers } números fijos vayan
    }
slip-left = { part-slip } una casilla a la izquierda.
slip-right = { part-slip } una casilla a la derecha.
slip-up = Quizá el { $digit } de { $cell } vaya una casilla más arriba.
slip-down = Quizá el { $digit } de { $cell } vaya una casilla más abajo.
watch-choose = Sudoku
watch-choose-title = ¿Qué sudoku quieres ver?
watch-sample = Un sudoku nuevo
watch-sample-detail = Creado solo para verlo.
watch-my-game = Mi partida actual
watch-my-game-helps = Muestra su solución, así que cuenta como ayuda.
watch-my-game-won = Mira cómo la resuelve una búsqueda.
watch-own-detail = Pégalo o escríbelo en el Solucionador.

## rules

rule-killer = Killer
rule-jigsaw = Irregular
rule-diagonal = Diagonal
rule-extra-region = Región extra
rule-windoku = Windoku
rule-disjoint-groups = Grupos disjuntos
rule-anti-knight = Anticaballo
rule-anti-king = Antirrey
rule-non-consecutive = No consecutivo
rule-odd-even = Par e impar
rule-thermo = Termo
rule-arrow = Flechas
rule-kropki = Kropki
rule-xv = XV
rule-greater-than = Mayor que
rule-little-killer = Little killer
rule-sandwich = Sándwich
rule-whispers = Susurros
rule-renban = Renban
rule-palindrome = Palíndromo
rule-region-sum = Suma por región
rule-between = Entre extremos
rule-quadruple = Cuádruple
rule-clone = Clon

## scan

scan = Escanear sudoku
scan-take = Tomar una foto
scan-choose = Elegir una imagen
scan-another = Otra imagen
scan-tip-whole = Encuadra toda la cuadrícula, justo desde arriba.
scan-tip-light = Alisa la página y busca buena luz.
scan-tip-pencil = También se leen tus números a lápiz y las capturas de pantalla de otros juegos.
scan-private = La imagen se lee en este dispositivo. No se envía ni se guarda.
scan-paste = También puedes pegar una imagen o soltarla aquí.
scan-reading = Leyendo la imagen…
scan-no-grid = No se encontró ningún sudoku en esta imagen.
scan-part-of-grid = En esta imagen solo se encontró parte de una cuadrícula.
scan-other-size = Este sudoku es de { $side }×{ $side }. En una imagen solo se leen los de 9×9.
scan-too-large = Esta imagen es demasiado grande. El límite es de { $megapixels } megapíxeles.
scan-unreadable = Este archivo está dañado o no es una imagen JPEG, PNG o WebP.
scan-forgotten = La imagen ya no está aquí. Vuelve a elegirla.
scan-corners = Ajustar esquinas
scan-drag = Arrastra cada aro a una esquina de la cuadrícula.
scan-drag-to-other = Si también hay uno de 9×9, arrastra los aros a sus esquinas.
scan-picture = Tu imagen
scan-corner = Esquina { $number }. Se mueve con las flechas del teclado.
scan-read = Leer cuadrícula
scan-review = Revisa la lectura
scan-reading-of-picture = Lo que se leyó
scan-cell =
    { $is-written ->
        [true] { CAPITAL(FORM($cell, "bare")) }, { $digit } a mano
       *[false] { CAPITAL(FORM($cell, "bare")) }, { $digit } impreso
    }
scan-empty-cell = { CAPITAL(FORM($cell, "bare")) }, vacía
scan-spoken-doubtful = por revisar
scan-printed = Impreso
scan-written = A mano
scan-doubtful =
    { $count ->
        [one] Revisa la casilla marcada con «?».
       *[other] Revisa las { $count } casillas marcadas con «?».
    }
scan-confirm = Está bien
scan-sound = El sudoku tiene una sola solución. Si una casilla se leyó mal, elígela para corregirla.
scan-solved = Este sudoku está terminado y todos los números son correctos.
scan-several = Tiene varias soluciones: quizá falte un número impreso.
scan-clash = Chocan los impresos marcados en rojo. Quizá uno se leyó mal o está escrito a mano.
scan-no-solution = No tiene solución. Quizá un número impreso se leyó mal o está escrito a mano.
scan-no-print = ¿Está copiado a mano?
scan-all-printed = Todos son fijos

## screens

this-puzzle = Este sudoku
menu-fill-notes = Llenar notas
menu-lone-notes = Poner notas únicas
menu-restart = Reiniciar
menu-tools = Kit de experto
menu-from-elsewhere = Tus propios sudokus
menu-enter = Escribir mi sudoku
setter = Crear variante
setter-add-rules = Añadir reglas de variante
menu-watch = Ver resolver
own-puzzle = Tu propio sudoku
no-game = Aún no hay partida. Empieza una con Nueva partida.
numbered = { $number }. { $name }
level = Nivel
level-beginner-feels = Para empezar, con muchas casillas llenas
level-easy-feels = Unos minutos tranquilos, sin notas
level-medium-feels = Hace pensar; ayudan algunas notas
level-hard-feels = Para un buen rato, buscando patrones
level-expert-feels = Para veteranos: notas y paciencia
level-extreme-feels = Lo más difícil del sudoku
level-techniques = Técnicas de cada nivel
level-techniques-add-up = Un sudoku puede requerir las de su nivel y las de todos los anteriores. Están todas en Aprender.
level-not-offered = No hay sudokus de nivel { $level } en este tablero de { $size }; su nivel más difícil es { $hardest }.
variants = Variantes
variants-invitation = Killer, termo y más
kind-killer = Los números de cada jaula suman su total.
kind-jigsaw = Hay regiones irregulares en vez de cajas.
kind-diagonal = Las dos diagonales también llevan todos los números.
kind-windoku = Cuatro ventanas sombreadas también llevan todos los números.
kind-anti-knight = Nunca hay números iguales a un salto de caballo.
kind-thermo = Los números crecen por cada termómetro, desde el bulbo.
kind-kropki = Un punto blanco une números consecutivos; uno negro, un número y su doble.
kind-arrow = Los números de cada flecha suman el de su círculo.
size-legend = Tamaño
size-other = Otro
size-side = Casillas por lado
size-with-boxes = { size } casillas, en cajas de { $rows }×{ $columns }.
size-prime = { $side } es primo, así que es un cuadrado latino: con filas y columnas, pero sin cajas.
size-out-of-range = Elige un lado de 4 a 64.
making-puzzle = Creando un sudoku…
no-puzzle-in-time = No se encontró un sudoku así en el tiempo disponible.
solving = Resolviendo…
settings = Ajustes
theme = Tema
theme-auto = Automático
theme-light = Claro
theme-dark = Oscuro
theme-sepia = Sepia
theme-meadow = Pradera
theme-midnight = Medianoche
settings-language = Idioma
settings-language-auto = Automático
settings-mistakes = Mostrar errores
mistakes-off = No
    .remark = No se marca nada hasta que pulses Comprobar.
mistakes-clashes = Conflictos
    .remark = Se marca el número que se repite en una fila, columna o caja.
mistakes-wrong = Todos
    .remark = Se comprueba cada número que pones. Es una ayuda, así que el tiempo no cuenta como récord.
settings-input = Qué eliges primero
settings-cell-first = La casilla
settings-digit-first = El número
settings-all-modes = Notas centrales y colores
settings-sound = Sonidos suaves
settings-vibration = Vibración, si el dispositivo la tiene
settings-highlights = Resaltar números iguales y unidades
settings-clock = Mostrar el reloj
settings-tidy-notes = Borrar notas al colocar un número
settings-left-handed = Diseño para zurdos
settings-letters = Letras después del 9, hasta 25×25
hint-where-to-look = Dónde mirar
hint-more = Dime más
hint-show-why = Muéstrame
hint-cross-out = Tachar
hint-place = Poner el { $digit }
hint-several-solutions = Este sudoku tiene varias soluciones, y vale cualquiera.
hint-unchecked = Este tablero era demasiado difícil para resolverlo a tiempo, así que tus números no se comprobaron.
no-step = Ningún paso que mostrar
hint-out-of-budget = Se agotó el tiempo buscando un paso que se pueda explicar. Puedes revelar la casilla sombreada.
hint-free-choice = Este sudoku tiene varias soluciones, así que la lógica no basta: en algún punto puedes elegir. Puedes revelar un número válido para la casilla sombreada.
hint-no-step-or-solution = No se encontró a tiempo ni un paso ni una solución para este tablero.
hint-reveal = Revelar casilla
hint-revealed-heading = Según la solución
hint-revealed = El { $digit } va en { $cell }. Es un dato consultado, no deducido.
hint-mistake = Primero, un error
hint-wrong-entry = El { $digit } de { $cell } es incorrecto, aunque no choca con nada.
hint-clashing-entry = El { $digit } de { $cell } es incorrecto y choca con otro.
hint-struck-wrongly = El número que va en { $cell } está tachado de sus candidatos.
hint-more-mistakes =
    { $count ->
        [one] Después hubo { $count } error más.
       *[other] Después hubo { $count } errores más.
    }
hint-way-back =
    { $count ->
        [one] Corrígelo tú o retrocede { $count } jugada, hasta antes del error.
       *[other] Corrígelo tú o retrocede { $count } jugadas, hasta antes del error.
    }
hint-earlier-mistake = Así volvería un error anterior que ya corregiste.
hint-came-with-position = Venía con la posición, así que corrígelo tú.
hint-rewind = Retroceder
hint-givens-clash = Este sudoku no tiene solución: los números fijos marcados chocan.
nothing-to-explain = Este sudoku no tiene solución, así que no hay nada que explicar. Revisa sus números fijos.
slide-part = { $name }: parte { $number } de { $count }
slide-details = Detalles
slide-skip = Omitir
slide-link-key = Línea continua: algún extremo es verdadero. Discontinua: no los dos.
slide-net-key = Detalles lo muestra número a número.
explain = Explicar
explain-title = Solución
explain-working = Calculando los pasos…
explain-step = Paso { $number } de { $count }: { $name }
explain-list = Lista
explain-path = Ruta de solución
explain-choose-step = Elige un paso para verlo en el tablero.
explain-singles = { $count } únicos seguidos
explain-solved = Resuelto
part-steps =
    { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }
explain-finished = La lógica resolvió el sudoku en { part-steps }.
explain-out-of-budget = Tras { part-steps }, se agotó el tiempo buscando otro.
explain-several-solutions = Tras { part-steps }, no se deduce nada más: el sudoku tiene varias soluciones.
solver = Solucionador
solver-paste = Pega un sudoku
solver-paste-example = Una cuadrícula, una línea de números, celdas de una hoja de cálculo o un enlace
solver-open-pasted = Abrir lo pegado
solver-choose-file = Elegir un archivo
solver-type-in = Escribir uno
solver-continue = Seguir escribiendo
draft-name = Borrador
draft-earlier = Un borrador anterior
draft-detail = { $size }, { givens }
draft-named = el borrador: { $detail }
draft-delete-title = ¿Eliminar este borrador?
draft-gone = Ese borrador ya no está guardado.
solver-examples = Ejemplos
solver-unsolvable-example = Sin solución
solver-export-game = Exportar el sudoku que estás jugando
solver-solve = Resolver
solver-hide = Ocultar
solver-more = Más
solver-edit = Editar
solver-edit-givens = Editar los números fijos
solver-explain-steps = Explicar paso a paso
solver-same-file = Otros de este archivo
solver-another = Otro sudoku
givens =
    { $count ->
        [one] { $count } número fijo
       *[other] { $count } números fijos
    }
verdict-one = Solución única
verdict-several = Varias soluciones
verdict-none = Sin solución
verdict-clash = Fijos en conflicto
verdict-undecided = Sin determinar
verdict-level-and-givens = { $level }, con { givens }.
verdict-by-candidates = Se deduce de los candidatos, no solo de los números fijos.
verdict-difference = Difieren en { $cell }.
verdict-wrong-given = Un fijo está mal, aunque ninguno choca.
verdict-two-clash = Mira { FORM($first, "bare") } y { FORM($second, "bare") }.
verdict-many-clash = Hay { $count } marcados, desde { $first }.
verdict-may-have-more = Tiene solución, pero no hubo tiempo de descartar una segunda.
verdict-may-have-one = Se agotó el tiempo. Quizá tenga solución.
verdict-one-of-several = Esta es una de ellas.
verdict-still-playable = Aun así puedes jugarlo: vale cualquier solución que cumpla las reglas.
verdict-clash-advice = Un número se repite en una fila, columna o caja, así que no hay solución.
verdict-none-advice = Compara los números fijos con el original.
verdict-latin-square = No tiene cajas: es un cuadrado latino.
verdict-progress-kept = Se conserva su progreso guardado.
import-nothing-pasted = Primero pega un sudoku en el cuadro de texto.
import-reading = Leyendo…
import-unreadable = No se pudo leer.
import-more-faults =
    { $count ->
        [one] Después hay { $count } error más.
       *[other] Después hay { $count } errores más.
    }
import-too-small = Un tablero menor de 4×4 es demasiado pequeño para jugar. El Solucionador sí puede resolverlo.
import-file-forgotten = Ese archivo ya no está abierto. Vuelve a abrirlo.
import-pick = Elige un sudoku
import-puzzles =
    { $count ->
        [one] { $count } sudoku.
       *[other] { $count } sudokus.
    }
import-faults =
    { $count ->
        [one] No se pudo leer { $count } registro.
       *[other] No se pudieron leer { $count } registros.
    }
import-cut-short = El archivo tiene más, pero solo estos caben en la memoria.
import-go-to = Ir al número
import-previous = Anterior
import-next = Siguiente
import-first-fault = Ver el primer error
import-untitled = Sudoku { $number }
import-detail =
    { $is-begun ->
        [true] { $size }, { givens }, en curso, línea { $line }
       *[false] { $size }, { givens }, línea { $line }
    }
export = Exportar
export-what = Qué exportar
export-puzzle = Sudoku
export-solution = Solución
export-pencil-marks = Candidatos
    .remark = Los números colocados y los candidatos de cada casilla vacía, sin los tachados.
export-no-solution = No se encontró ninguna solución que exportar.
export-format = Formato
export-text = El sudoku como texto
export-download = Descargar
export-no-format = Ningún formato de texto admite las cajas de este tablero.
export-as-line = Línea
export-as-grid = Cuadrícula
export-as-sdk = { "." }sdk
export-as-size-first = Con tamaño
watch = Ver resolver
watch-method = Método
watch-speed = Velocidad
watch-rate = { NUMBER($count) }/s
watch-spoken-rate = Pasos por segundo: { NUMBER($count) }
watch-fastest = Máxima
playback-play = Reproducir
watch-again = Repetir
watch-step = Paso
watch-reset = Reiniciar
watch-catching-up = Volviendo a tu punto de la búsqueda…
method-backtracking = Retroceso simple
    .about = Llena las casillas en orden de lectura y retrocede si se atasca. Los tanteos llevan un aro.
method-fewest-candidates = Menos candidatos
    .about = Siempre llena la casilla con menos candidatos. Los tanteos llevan un aro.
method-propagation = Propagar restricciones
    .about = Coloca todos los números forzados antes de tantear. Los tanteos llevan un aro.
method-dancing-links = Dancing Links
    .about = Elige la casilla o el número pendiente con menos opciones. Los tanteos llevan un aro.
watch-guess = Tantea el { $digit } en { $cell }.
watch-only-digit = En { $cell } solo cabe el { $digit }.
watch-only-place = En { $house }, el { $digit } solo cabe en { $cell }.
watch-undo = Retira el { $digit } de { $cell }.
watch-no-digit = Sin salida: no cabe nada en { $cell }.
watch-no-place = Sin salida: { $house } no tiene lugar para el { $digit }.
watch-solved = Resuelto.
watch-no-solution = Sin solución: todas las opciones acaban en un callejón sin salida.
watch-row = la fila { $number }
watch-column = la columna { $number }
watch-box = la caja { $number }
watch-guesses = Tanteos
watch-backtracks = Retrocesos
watch-steps = Pasos
watch-count = { NUMBER($count) }
watch-spoken-counts = Tanteos: { NUMBER($guesses) }. Retrocesos: { NUMBER($backtracks) }. Pasos: { NUMBER($steps) }.
watch-compare = Comparar
watch-comparing = Ejecutando los cuatro métodos…
watch-comparison = Comparación de métodos
watch-terms = Un tanteo es probar un número donde había varias opciones, y un retroceso es retirar un tanteo. Un paso coloca un número, lo quita o llega a un callejón sin salida. Elige un método para verlo.
watch-so-far = { $count }+
watch-unfinished =
    { $count ->
        [one] + Seguía buscando tras { $count } segundo.
       *[other] + Seguía buscando tras { $count } segundos.
    }
daily = Sudokus diarios
daily-today = Hoy, { date-long }
daily-resume = Reanudar { $time }
daily-solved = Resuelto { $time }
daily-solved-with-help = Con ayuda { $time }
daily-streak = Racha
daily-streak-explained = Racha diaria
daily-no-streak = Sin empezar
daily-longest-streak = Mejor racha
daily-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
daily-streak-rule = Para mantener la racha, resuelve cualquiera de los sudokus del día ese mismo día. Si ya empezaste uno, puedes terminarlo al día siguiente.
daily-previous-month = Mes anterior
daily-next-month = Mes siguiente
daily-level-state =
    { $is-solved ->
        [true] { $level } resuelto
       *[false] { $level } empezado
    }
daily-bad-date = No hay sudoku diario para esa fecha. Revisa el reloj de este dispositivo.
my-games = Mis partidas
games-show = Mostrar
games-unfinished = En curso
games-finished = Terminadas
games-choose-unfinished = Elige una partida para continuarla.
games-no-unfinished = No hay partidas en curso. Las que dejes a medias te esperarán aquí.
games-choose-finished = Elige una partida para repasar cómo la resolviste.
games-no-finished = Aún no hay nada que repasar. Las partidas terminadas se quedan aquí mientras haya espacio.
games-show-more = Mostrar más
games-detailed-name = { $name } · { $detail }
games-progress = { $filled } de { $count } casillas en { $time }
games-solved-with-help = { solved-in }, con ayuda
games-on-the-board = Ahora en el tablero
games-set-aside = Apartadas
games-set-aside-why = Se conservan tal cual y se incluyen en tus respaldos.
games-unreadable = No se puede abrir una partida: { $cause }.
games-delete = Eliminar
games-delete-named = Eliminar { $name }
games-set-aside-name = una partida apartada
games-delete-title = ¿Eliminar esta partida?
games-delete-warning = No se puede deshacer.
games-delete-current-warning = No se puede deshacer. Es la partida del tablero, así que otra ocupará su lugar.
games-delete-result-warning = Su tiempo también saldrá de tus estadísticas.
games-keep = Conservar
games-deleted = Se eliminó.
statistics = Estadísticas
stats-no-results = Resuelve un sudoku y tus tiempos aparecerán aquí.
stats-unusual-boxes = { $size } (cajas de { $rows }×{ $columns })
stats-kind-and-size = Tipo y tamaño
stats-variant = { $rules } { $size }
stats-other = Otras variantes { $size }
stats-other-without-boxes = Otras variantes { $size }, sin cajas
stats-no-level = Sin nivel
stats-solved = Resueltos
stats-with-help = Con ayuda
stats-best = Récord
stats-median = Mediana
stats-no-time = No hay
stats-latest =
    { $count ->
        [one] Último tiempo
       *[other] Últimos { $count } tiempos
    }
stats-result = { $time }, { $date }
stats-helped-result = { $time }, { $date }, con ayuda
stats-help-rule = Las barras huecas son sudokus resueltos con ayuda: el juego te había dado parte de la solución, en cualquier intento, o ya los habías resuelto. No cuentan para el récord ni para la mediana, que es la línea discontinua.
stats-delete = Eliminar estadísticas
stats-keep = Conservar
stats-delete-title = ¿Eliminar todas las estadísticas?
stats-delete-warning =
    { $count ->
        [one] Se eliminará { $count } partida terminada, con su tiempo y su repetición.
       *[other] Se eliminarán las { $count } partidas terminadas, con sus tiempos y repeticiones.
    } También tu racha diaria. Las partidas en curso se conservan. No se puede deshacer.
stats-unreadable =
    { $count ->
        [one] Se apartó { $count } resultado dañado o de una versión posterior.
       *[other] Se apartaron { $count } resultados dañados o de una versión posterior.
    }
review = Repaso
review-gone = La repetición de esta partida ya no está guardada.
review-timeline = Línea de tiempo
review-slider-value = { $time }, { $heading }
review-step-back = Paso atrás
review-step-forward = Paso adelante
review-next-moment = Siguiente
review-to-the-end = Al final
review-done = Listo
review-more = Más detalles
review-learn = Aprender: { $technique }
review-pauses =
    { $count ->
        [0] Sin pausas largas
        [one] { $count } pausa larga, de { $time }
       *[other] { $count } pausas largas, { $time } en total
    }
review-mistakes =
    { $count ->
        [0] Sin errores
        [one] { $count } error
       *[other] { $count } errores
    }
review-help =
    { $hints ->
        [0] Sin pistas
        [one] { $hints } pista
       *[other] { $hints } pistas
    }{ $checks ->
        [0] { "" }
        [one] , { $checks } comprobación
       *[other] , { $checks } comprobaciones
    }
review-pause = Pausa larga, { $time }
review-hint = Pediste una pista
review-easiest-step = Paso más fácil: { $name }.
review-no-step = Aquí no se encontró ningún paso lógico.
review-held-up = Un error impedía avanzar, así que el primer paso era deshacerlo.
review-mistake = Error
review-mistake-stood = Era incorrecto y estuvo ahí durante { $time }.
review-entered =
    { $count ->
        [0] { $digit } en { $cell }.
        [one] { $digit } en { $cell }; cambió { $count } casilla más.
       *[other] { $digit } en { $cell }; cambiaron { $count } casillas más.
    }
review-cleared =
    { $count ->
        [0] Borraste { $cell }.
        [one] Borraste { $cell }, y { $count } casilla más.
       *[other] Borraste { $cell }, y { $count } casillas más.
    }
review-progress = Progreso: { $done } de { $count }.
event-digit = Número
event-notes = Notas
event-colour = Color
event-erase = Borrado
event-hint-applied = Pista aplicada
event-undo = Deshacer
event-redo = Rehacer
event-check = Comprobaste el tablero
event-head-start = Ventaja inicial
backup = Respaldo
backup-why = Tus partidas solo están en este navegador, que puede borrarlas si tardas en volver. Una copia de respaldo las protege y te permite llevarlas a otro dispositivo.
backup-save = Guardar un respaldo
    .detail = Partidas, resultados, repeticiones y ajustes, en un archivo
backup-restore = Restaurar desde un archivo
    .detail = Se suma a lo que hay; no se pierde ninguna partida
backup-saved = Guardaste { $contents } en { $file }.
backup-restored = Restauraste { $contents }.
backup-games =
    { $count ->
        [one] { $count } partida en curso
       *[other] { $count } partidas en curso
    }
backup-results =
    { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }
backup-games-and-results = { $games } y { $results }
backup-restored-no-games = Se restauraron ajustes o repeticiones. Las partidas ya estaban aquí.
backup-nothing-new = Nada nuevo: ya estaba todo aquí.
backup-no-room-for-games =
    Por falta de espacio en este navegador, { $count ->
        [one] se omitió { $count } partida o resultado
       *[other] se omitieron { $count } partidas y resultados
    }. No se eliminó nada de aquí. Conserva el archivo.
backup-no-room-for-replays =
    Por falta de espacio en este navegador, { $count ->
        [one] se omitió { $count } repetición
       *[other] se omitieron { $count } repeticiones
    }. No se eliminó nada de aquí. Conserva el archivo.
backup-settings-kept = El respaldo tiene otros ajustes; se conservaron los tuyos.
backup-use-settings = Usar los ajustes del respaldo
backup-settings-used = Ahora se usan los ajustes del respaldo.
backup-partly-damaged = Parte del archivo está incompleta o dañada, y se omitió.
backup-not-one = Ese archivo no es un respaldo de este juego. Busca uno cuyo nombre sea sudoku-backup y una fecha.
backup-later-version = Ese respaldo se creó con una versión posterior. Actualiza el juego y luego restáuralo.
backup-too-large = Ese archivo es demasiado grande para ser un respaldo, así que no se restauró nada.
backup-damaged = Ese respaldo está incompleto o dañado, así que no se restauró nada.
share = Compartir
share-what = Qué compartir
share-puzzle = El sudoku
share-position = Mi posición
share-link = Enlace
share-send = Enviar
share-copy-link = Copiar enlace
share-invitation = Un sudoku para ti: { $name }
share-code = Código QR del enlace
share-scan-puzzle = Escanéalo para abrir este sudoku en un teléfono.
share-scan-position = Escanéalo para seguir en un teléfono con tus números y notas.
share-too-long = Este enlace es demasiado largo para un código QR, pero se puede enviar o copiar.
result-title = Tu resultado
result-none = Resuelve un sudoku para tener un resultado que compartir.
result-no-spoilers = Incluye un enlace al sudoku sin empezar y no revela nada.
result-puzzle = Sudoku, { $name }
result-daily = Sudoku diario { $date }, { $name }
result-solve =
    Resuelto en { $time }, { $hints ->
        [0] sin pistas
        [one] con { $hints } pista
       *[other] con { $hints } pistas
    } y { $checks ->
        [0] sin comprobaciones
        [one] con { $checks } comprobación
       *[other] con { $checks } comprobaciones
    }
result-streak =
    { $count ->
        [one] Racha de { $count } día
       *[other] { $count } días seguidos
    }
print = Imprimir
print-worksheet = Crear una ficha
print-with-progress = Con mis números y notas
print-with-answers = Añadir páginas de soluciones
print-large = Letra grande
print-paper = Sirve para A4 y carta.
print-code-remark = Un código QR en la página abre el sudoku para ver pistas.
print-no-answer = Este sudoku no tiene una solución única conocida que se pueda imprimir.
print-scan-for-hints = Escanea para ver pistas
print-no-code = No cabe en un código QR
print-answer = Solución
print-rules-follow = Reglas a continuación
help = Ayuda
help-embed = Pon este juego en tu sitio web
help-letters = En este tablero, las letras hasta la { $last } escriben valores. Para usar sus atajos, mantén pulsada Alt (Opción en Mac).
help-section-touch = Pantalla táctil y ratón
help-hold = Dejar pulsado un número
    .does = Una nota en vez de un número, o al revés
help-drag = Arrastrar
    .does = Seleccionar varias casillas; con el dedo, mantén pulsado antes
help-add-cell = Ctrl+clic
    .does = Añadir una casilla a la selección
help-zoom-gesture = Pellizcar, Ctrl+rueda
    .does = Acercar o alejar un tablero mayor de 9×9
help-pan = Arrastrar con botón derecho, rueda
    .does = Desplazar un tablero ampliado; con el dedo, solo arrastra
help-import = Pegar o soltar
    .does = Abrir un sudoku desde un texto o un archivo
help-section-writing = Teclas para escribir
help-write = 1 a 9
    .does = Escribir; a partir del 10, teclea las dos cifras en menos de un segundo
help-corner = Mayús+número
    .does = Una nota, sin activar Notas
help-centre = Ctrl+número
    .does = Una nota central
help-erase = Retroceso, Supr, 0
    .does = Borrar
help-next-mode = Espacio
    .does = Activar o desactivar Notas; el modo siguiente si el teclado numérico muestra los cuatro
help-modes = Z, X
    .does = Escribir números o escribir notas
help-more-modes = C, V
    .does = Escribir notas centrales o colores. El teclado numérico los muestra al usar estas teclas o si lo eliges en Ajustes
help-auto-notes = A
    .does = Activar o desactivar Autonotas
help-fill-notes = F
    .does = Llenar notas una vez
help-lone-notes = S
    .does = Poner las notas únicas como respuestas
help-undo = Ctrl+Z, Ctrl+Y
    .does = Deshacer, rehacer; Cmd en Mac
help-section-moving = Teclas para moverse
help-move = Flechas
    .does = Moverse; con Mayús, ampliar la selección
help-row-ends = Inicio, Fin
    .does = Principio o final de la fila; con Ctrl, del tablero
help-column-ends = Re Pág, Av Pág
    .does = Principio o final de la columna
help-select-all = Ctrl+A
    .does = Seleccionar todo
help-zoom-keys = +, −
    .does = Acercar o alejar un tablero mayor de 9×9
help-read = R, T, Y
    .does = Oír la fila, la columna o la caja con un lector de pantalla
help-variant = I, U
    .does = En una variante, ver las reglas u oír las restricciones de la casilla con un lector de pantalla
help-section-game = Teclas de la partida
help-hint = H
    .does = Pista; otra vez para saber más
help-check = K
    .does = Comprobar
help-pause = P
    .does = Pausa
help-new = N
    .does = Nueva partida
help-menu = M
    .does = Menú
help-tools = E
    .does = Kit de experto
help-next-tool = Enter
    .does = La siguiente herramienta, en Colorear y enlazar
help-help = ?
    .does = Esta ayuda
help-close = Esc
    .does = Cerrar

## tools

tools-candidate = { $digit } en { $cell }
tools-light = Iluminar dónde puede ir un número
    .off = No
    .selected = El número elegido
    .tile = Iluminar
tools-pairs = Enmarcar casillas con dos candidatos
    .tile = Dos candidatos
tools-impossible = Marcar notas imposibles
tools-coordinates = Notación y etiquetas r5c8
tools-at-hand = Herramientas junto al teclado
tools-counts-as-help = Cuenta como ayuda
tools-help-rule = «Todos los pasos» y la ruta de solución cuentan como ayuda. Con lo demás, aún puedes lograr un récord.
spoken-lit = aquí puede ir el { $digit }
spoken-pair = dos candidatos
spoken-impossible = la nota { $digit } es imposible
spoken-tried = escrito después del marcador
spoken-coloured = { $digit } en { $colour }
spoken-link =
    { $strong ->
        [true] el { $digit } tiene un enlace fuerte con el { $other } de la fila { $row } columna { $column }
       *[false] el { $digit } tiene un enlace débil con el { $other } de la fila { $row } columna { $column }
    }
marking = Colorear y enlazar
marking-tools = Herramienta
marking-colour = { CAPITAL($colour) }
marking-link =
    { $strong ->
        [true] Enlace fuerte
       *[false] Enlace débil
    }
marking-erase = Quitar marcas
marking-light = Iluminar un número
marking-done = Listo
marking-clear = Borrar todo
marking-restore = Recuperar
marking-how-to-colour = { $tool }: selecciona una casilla y pulsa el número que quieras colorear.
marking-how-to-link = { marking-link }: selecciona una casilla y pulsa el número del primer extremo.
marking-how-to-end-link = Desde el { $from }. Ahora selecciona el otro extremo y pulsa su número.
marking-how-to-erase = Quitar marcas: selecciona una casilla y pulsa un número para quitarle el color y los enlaces.
marking-how-to-light = Iluminar: pulsa un número para ver dónde puede ir, y otra vez para apagarlo.
marking-no-candidate = El { $digit } no es candidato en { $cell }.
marking-coloured = El { $candidate } es de color { $colour }.
marking-uncoloured = El { $candidate } ya no tiene color.
marking-linked = { marking-link } del { $from } al { $to }.
marking-unlinked = Ya no hay enlace del { $from } al { $to }.
marking-link-dropped = No se trazó ningún enlace.
marking-erased = El { $candidate } ya no tiene color ni enlaces.
marking-erased-cell = Ya no hay colores ni enlaces en { $cell }.
marking-cleared = Se borraron todos los colores y enlaces.
marking-restored = Se recuperaron los colores y enlaces.
marking-lit =
    { $count ->
        [0] No queda lugar para el { $digit }.
        [one] El { $digit } puede ir en { $count } casilla.
       *[other] El { $digit } puede ir en { $count } casillas.
    }
marking-unlit = No hay ningún número iluminado.
bookmark = Poner marcador
bookmark-return = Volver al marcador
bookmark-move = Traer el marcador aquí
bookmark-remove = Quitar el marcador
bookmark-is-set = Marcador puesto. Los números que pruebes desde aquí se subrayan.
bookmark-is-removed = Marcador quitado.
bookmark-is-here = Estás en el marcador.
bookmark-is-lost = Se perdió el marcador: volviste más atrás y seguiste jugando.
bookmark-returned = Volviste al marcador.
bookmark-returned-from = Volviste al marcador. Primero probaste el { $candidate }.
all-steps = Todos los pasos
all-steps-count =
    { $count ->
        [one] Ahora hay { $count } paso posible. Elígelo para verlo en el tablero.
       *[other] Ahora hay { NUMBER($count) } pasos posibles, de más fácil a más difícil. Elige uno para verlo en el tablero.
    }
all-steps-group = { $level } · { part-steps }
all-steps-place = Poner el { $candidate }
all-steps-cross-out =
    { $more ->
        [0] Tachar el { $candidate }
       *[other] Tachar el { $candidate }, y { $more } más
    }
all-steps-more = En el último, Siguiente lleva a { NUMBER($count) } más.
all-steps-partial = Se agotó el tiempo de búsqueda de algunas técnicas, así que puede haber más.
all-steps-left-out = Cada conclusión aparece una vez, con su técnica más fácil. Las cadenas y redes forzadas solo aparecen si no queda nada más fácil.
all-steps-heading = { $name } ({ $number } de { $count })
rating = Dificultad y ruta de solución
rating-number = Dificultad
rating-level = Nivel
rating-steps = Pasos
rating-at-least = { $rating } o más
rating-scale = La dificultad es la del paso más difícil, en la escala de Sudoku Explainer, de 1.0 a cerca de 12.
rating-out-of-time = No hubo tiempo de terminar el cálculo. La dificultad es la del paso más difícil hasta ahora, en la escala de Sudoku Explainer.
rating-techniques = Técnicas de la ruta, de más difícil a más fácil
rating-uses = { part-steps }
rating-show-path = Ver la ruta (cuenta como ayuda)
rating-needs-one-solution = Solo se calcula la dificultad si se sabe que el sudoku tiene una sola solución.
copy-position = Copiar posición
copy-position-as-link = Una cuadrícula de candidatos requiere un tablero de 9×9 con algún candidato en cada casilla vacía, así que esto es un enlace a la posición.

## variant-clues

clue-cage = la jaula
clue-cage-of = la jaula de { $sum }
clue-region = la región
clue-rising-diagonal = la diagonal ascendente
clue-falling-diagonal = la diagonal descendente
clue-extra-region = la región sombreada
clue-disjoint-group = la misma posición de cada caja
clue-anti-knight = la regla del salto de caballo
clue-anti-king = la regla del movimiento de rey
clue-non-consecutive = la regla de vecinos no consecutivos
clue-odd = el círculo impar
clue-even = el cuadrado par
clue-thermo = el termómetro
clue-arrow = la flecha
clue-white-dot = el punto blanco
clue-black-dot = el punto negro
clue-all-black-dots = la regla de que se muestran todos los puntos negros
clue-x = la X
clue-v = la V
clue-all-xv = la regla de que se muestran todas las X y V
clue-maximum = la casilla de máximo
clue-minimum = la casilla de mínimo
clue-little-killer = la diagonal de { $sum }
clue-sandwich = el sándwich de { $sum }
clue-whispers = la línea de susurros
clue-renban = la línea renban
clue-palindrome = el palíndromo
clue-region-sum = la línea de suma por región
clue-between = la línea entre extremos
clue-quadruple = el círculo con { $digits }
clue-clone = el clon
clue-above = { $clue } de arriba
clue-below = { $clue } de abajo
clue-to-the-left = { $clue } de la izquierda
clue-to-the-right = { $clue } de la derecha
clue-thermo-bulb = el bulbo del termómetro
clue-thermo-place = la casilla { $place } de { $count } del termómetro
clue-arrow-circle = el círculo de la flecha
clue-between-end = un círculo de la línea entre extremos
law-cage = Los números de una jaula son distintos y suman el total de su esquina.
law-cage-without-sum = Los números de una jaula son distintos.
law-jigsaw = Los números de cada región delimitada son distintos.
law-diagonal = Los números de una diagonal marcada son distintos.
law-extra-region = Los números de cada región sombreada son distintos.
law-disjoint-groups = Las casillas que ocupan la misma posición en sus cajas llevan números distintos.
law-anti-knight = Las casillas que están a un salto de caballo de ajedrez llevan números distintos.
law-anti-king = Las casillas que se tocan, aunque sea por una esquina, llevan números distintos.
law-non-consecutive = Dos números vecinos nunca difieren en 1, salvo que los una un punto.
law-odd = Un círculo gris lleva un número impar.
law-even = Un cuadrado gris lleva un número par.
law-thermo = Los números de un termómetro crecen del bulbo a la punta.
law-arrow = Los números de una flecha suman el de su círculo. Pueden repetirse.
law-arrow-pill = Los números de una flecha suman el total de su óvalo, leído desde la izquierda o desde arriba.
law-white-dot =
    { $difference ->
        [1] Los números unidos por un punto blanco difieren en 1.
       *[other] Los números unidos por un punto blanco con un { $difference } difieren en { $difference }.
    }
law-black-dot =
    { $ratio ->
        [2] De dos números unidos por un punto negro, uno es el doble del otro.
       *[other] De dos números unidos por un punto negro con un { $ratio }, uno es { $ratio } veces el otro.
    }
law-all-black-dots = Ningún número es el doble de un vecino, salvo que los una un punto.
law-x = Los números unidos por una X suman 10.
law-v = Los números unidos por una V suman 5.
law-all-xv = Dos números vecinos sin X ni V entre ellos no suman ni 10 ni 5.
law-maximum = Una casilla con flechas hacia fuera es mayor que las vecinas a las que apuntan.
law-minimum = Una casilla con flechas hacia dentro es menor que las vecinas de las que vienen.
law-little-killer = Un número con flecha fuera de la cuadrícula es la suma de la diagonal que señala. En ella pueden repetirse números.
law-sandwich = El total junto a una fila o columna es la suma de los números situados entre el más bajo y el más alto de esa línea.
law-whispers = Los números vecinos de una línea verde difieren al menos en { $gap }.
law-dutch-whispers = Los números vecinos de una línea naranja difieren al menos en 4.
law-renban = Una línea morada lleva números consecutivos, sin repetir y en cualquier orden.
law-palindrome = Una línea gris sin bulbo se lee igual desde ambos extremos.
law-region-sum = Los bordes de las cajas cortan una línea azul en tramos que suman lo mismo.
law-between = Los números de una línea que une dos círculos están estrictamente entre los valores de esos círculos.
law-quadruple = Cada número de un círculo pequeño aparece en una de las cuatro casillas que lo rodean.
law-clone = Las zonas sombreadas gemelas llevan los mismos números en las mismas posiciones.
rules-bad-clue = una restricción de la regla «{ $rule }» no encaja en el tablero
rules-bad-solution = su solución no encaja en el tablero
rules-too-large = tiene demasiadas restricciones y dibujos
rules-unreadable = esta versión no puede leer sus reglas

## variant-hints

technique-last-cell = Última casilla
technique-cage-combinations = Combinaciones de jaula
technique-thermo-range = Rango del termómetro
technique-arrow-range = Rango de la flecha
technique-dot-pairs = Pares Kropki
technique-clue-limits = Límites de la restricción
technique-rule-of-45 = Regla del 45
technique-required-digit = Número obligado
technique-common-peer = Descarte común
technique-cage-subset = Subconjunto de jaula
technique-sum-options = Opciones de suma
technique-innies-and-outies = Innies y outies
technique-leftovers = Ley de las sobras
technique-confined-digit = Número confinado
technique-cage-conflict = Conflicto de jaula
technique-innie-outie-difference = Diferencia innie-outie
technique-extreme-sum = Suma extrema
technique-short-what-if = Suposición corta
technique-what-if = Suposición
variant-plus = { " + " }
variant-clue-at = { $clue } en { $cell }
variant-disjoint-group = el grupo disjunto de { $cell }
variant-region = la región { part-region-place }
variant-shaded-region = la región sombreada { part-region-place }
part-region-place =
    { $place ->
        [top-left] superior izquierda
        [top-middle] superior central
        [top-right] superior derecha
        [middle-left] central izquierda
       *[centre] del centro
        [middle-right] central derecha
        [bottom-left] inferior izquierda
        [bottom-middle] inferior central
        [bottom-right] inferior derecha
    }
variant-its-row = su fila
variant-its-column = su columna
variant-its-box = su caja
variant-look-at-clue = Mira { $clue } en { $cell }.
variant-look-at-cells = Fíjate en { $cells }, teniendo en cuenta { $rule }.
variant-look-at-sums = Suma las jaulas que hay en { $houses }.
variant-look-at-leftovers = Compara { $houses } con las regiones que quedan ahí en su mayor parte.
variant-look-by-trial = Prueba los candidatos de { $cell }.
variant-so = { CONCLUSION() }Así que { $result }.
variant-so-place = { CONCLUSION() }Así que en { $cell } va el { $digit }.
variant-premise = Así que { $result }.
variant-hidden-blocked-mostly =
    { $drawn ->
        [true] Los { part-digits } rodeados descartan la mayoría de sus casillas vacías.
       *[false] Los { part-digits } ya colocados descartan la mayoría de sus casillas vacías.
    }
variant-hidden-by-peer =
    { $is-move ->
        [true] Por { $clue }, un { $digit } ya colocado descarta { $cells }.
       *[false] { CAPITAL($clue) } ya tiene un { $digit }, lo que descarta { $cells }.
    }
variant-hidden-by-clue = Eso descarta { $cells }.
variant-hidden-by-clues =
    { $drawn ->
        [true] Las restricciones sombreadas descartan { $cells }.
       *[false] Esas restricciones descartan { $cells }.
    }
variant-naked-seen =
    { $count ->
        [one] El { $digits } ya está en { $houses }.
       *[other] Los números { $digits } ya están en { $houses }.
    }
variant-naked-by-peer =
    { $is-move ->
        [true] Por { $clue }, la casilla ve el { FORM($digits, "el") }.
       *[false] { CAPITAL($clue) } ya tiene el { FORM($digits, "el") }.
    }
variant-naked-by-clues =
    { $drawn ->
        [true] Las restricciones sombreadas descartan el { FORM($digits, "el") }.
       *[false] Esas restricciones descartan el { FORM($digits, "el") }.
    }
variant-one-cell = { CAPITAL($clue) } tiene una sola casilla.
variant-last-of-sum = { CAPITAL($clue) } ya suma { $placed } y le queda una casilla vacía: { $whole } − { $placed } = { $rest }.
variant-last-circle = Los números de la flecha suman { $sum }, y su círculo lleva esa suma.
variant-last-of-arrow =
    { $placed ->
        [0] La flecha tiene una sola casilla, que debe coincidir con el { $whole } de su círculo.
       *[other] La flecha debe sumar el { $whole } de su círculo. Ya suma { $placed } y le queda una casilla vacía: { $whole } − { $placed } = { $rest }.
    }
variant-last-of-part =
    { $placed ->
        [0] Todos los tramos de la línea de suma por región suman lo mismo. Uno suma { $whole }, y otro es una sola casilla.
       *[other] Todos los tramos de la línea de suma por región suman lo mismo. Uno suma { $whole }. Otro ya suma { $placed } y le queda una casilla vacía: { $whole } − { $placed } = { $rest }.
    }
variant-last-of-clue = Solo un número completa { $clue }.
variant-cage-ways = En { $clue }, las { part-count } casillas solo pueden ser { $ways }.
variant-cage-rest = { CAPITAL($clue) } necesita sumar { $total } más con { part-count } casillas, que solo pueden ser { $ways }.
variant-cage-lacks = { CAPITAL($clue) } necesita sumar { $total } más con su última casilla.
part-bound =
    { $is-upper ->
        [true] como máximo
       *[false] al menos
    }
part-other-bound =
    { $is-upper ->
        [true] al menos
       *[false] como máximo
    }
variant-sum-bound = En { $clue }, { $count ->
        [one] la otra casilla vale
       *[other] las demás casillas suman
    } { part-other-bound } { $others }, lo que deja { part-bound } { $limit } para { $cell }.
variant-no-rest =
    { $count ->
        [one] Con el { FORM($digits, "el") } en { $cell }, la otra casilla vacía que queda en { $clue } tendría que ser { $rests }, y no es posible.
       *[other] Con el { FORM($digits, "el") } en { $cell }, las demás casillas vacías que quedan en { $clue } tendrían que sumar { $rests }, y no es posible.
    }
variant-no-way = Con el { FORM($digits, "el") } en { $cell }, las demás casillas que abarca { $clue } no podrían cumplirlo.
variant-thermo = Los números del termómetro crecen, así que, desde el bulbo, sus casillas valen { part-bound } { $limits }.
variant-arrow-circle = Los números de la flecha suman { part-bound } { $limit }, y su círculo lleva esa suma.
variant-arrow-short = La única casilla de la flecha coincide con su círculo, que vale { part-bound } { $limit }.
variant-arrow-shaft = El círculo de la flecha vale { part-bound } { $whole }, y el resto de la flecha suma { part-other-bound } { $others }. Eso deja { part-bound } { $limit } para { $cell }.
variant-other-part = Todos los tramos de la línea de suma por región suman lo mismo, y uno suma { part-bound } { $whole }.
variant-own-part = En el tramo de { $cell }, las demás casillas suman { part-other-bound } { $others }, lo que deja { part-bound } { $limit }.
variant-renban = La línea renban lleva { part-count } números consecutivos, y todas las series que encajan usan solo el { FORM($digits, "el") }.
variant-quadruple = Las cuatro casillas que rodean el círculo deben contener el { FORM($wanted, "el") }. Con el { FORM($digits, "el") } en { $cell }, las otras tres no podrían cumplirlo.
variant-sandwich = En esta línea, los números situados entre el 1 y el { $highest } suman { $sum }. Vayan donde vayan esos dos, la suma no es posible con el { FORM($digits, "el") } en { $cell }.
variant-no-partner = Ningún número hace pareja con el { FORM($lost, "ni") }.
variant-nothing-beyond =
    { $is-low ->
        [true] Ningún número es menor que { $lost }.
       *[false] Ningún número es mayor que { $lost }.
    }
variant-partner-wanted = Con el { FORM($lost, "el") } en { $cell }, haría falta el { FORM($wanted, "el") } en { $other }, y eso está descartado.
variant-no-partner-left = Nada de lo que puede ir en { $other } es compatible con el { FORM($lost, "ni") } en { $cell }.
variant-partners = En { $other } va el { FORM($digits, "el") }, por lo que en { $cell } solo puede ir el { FORM($partners, "el") }.
variant-not-partners = En { $other } va el { FORM($digits, "el") }, lo que no es compatible con el { FORM($lost, "ni") } en { $cell }.
variant-required =
    { $count ->
        [one] La jaula debe contener el { $digits }, que se descarta en toda casilla que vea todos sus lugares en la jaula.
       *[other] La jaula debe contener el { FORM($digits, "el") }, y cada uno se descarta en toda casilla que vea todos sus lugares en la jaula.
    }
variant-required-by-all-ways = Todas las combinaciones que quedan para { $clue } incluyen el { FORM($digits, "el") }.
variant-required-by-clue = Todas las formas que quedan de completar { $clue } usan el { FORM($digits, "el") }.
variant-required-in-cells = Todos los pares que quedan para { $cells } incluyen el { FORM($digits, "el") }.
variant-required-elsewhere =
    { $count ->
        [one] Ese número se descarta en toda casilla que vea todos los lugares que tiene ahí.
       *[other] Cada uno se descarta en toda casilla que vea todos los lugares que tiene ahí.
    }
variant-places = En { $house }, el { $digit } solo cabe en { $cells }.
variant-sees-places = Un { $digit } en una casilla que vea todos esos lugares no dejaría ninguno.
variant-sees-places-by = Un { $digit } en una casilla que vea todos esos lugares, teniendo en cuenta { $rules }, no dejaría ninguno.
variant-confined = { CAPITAL($house) } solo puede llevar su { $digit } en { $clue }, así que la jaula debe usar el { $digit }.
variant-conflict-with-cell = En { $cell } va el { FORM($digits, "el") }, y esa casilla ve todas las que quedan vacías en { $clue }. Con { $dropped } en la jaula, la casilla se quedaría sin opciones.
variant-conflict-with-cage = Esa jaula ve { $clue } y, con { $dropped } ahí, se quedaría sin opciones.
variant-ways-left = Eso deja { $ways }.
variant-digits-unused = Las combinaciones que quedan usan menos números.
variant-houses-total =
    { $count ->
        [one] { CAPITAL($houses) } suma { $total }.
       *[other] { CAPITAL($houses) } suman { $total }.
    }
variant-cages =
    { $count ->
        [one]
            { $drawn ->
                [true] La jaula sombreada suma { $sum }.
               *[false] Ahí hay una jaula que suma { $sum }.
            }
       *[other]
            { $drawn ->
                [true] Las jaulas sombreadas suman { $sums } = { $sum }.
               *[false] Ahí hay jaulas que suman { $sums } = { $sum }.
            }
    }
variant-many-cages = Las jaulas sombreadas suman { $sum }.
variant-placed-inside = Los demás números colocados dentro añaden { $inside }, lo que da { $sum }.
variant-placed-outside = Al restar lo colocado fuera ({ $outside }), el total es { $sum }.
variant-placed-both = Al sumar los demás números de dentro ({ $inside }) y restar los de fuera ({ $outside }), el total es { $sum }.
variant-innies =
    { $count ->
        [one] Eso deja { $rest } para la única casilla que sobra.
       *[other] Eso deja { $rest } para las { part-count } casillas que sobran.
    }
variant-innies-named = Eso deja { $rest } para { $cells }.
variant-outies =
    { $count ->
        [one] El exceso de { $rest } está en la única casilla que sobresale.
       *[other] El exceso de { $rest } está en las { part-count } casillas que sobresalen.
    }
variant-outies-named = El exceso de { $rest } está en { $cells }.
variant-difference =
    { $rest ->
        [0] Entonces { $more } vale lo mismo que { $less }.
       *[other] Entonces { $more } vale { $rest } más que { $less }.
    }
variant-only-ways = Solo pueden ser { $ways }.
variant-others-bound = Sin contar { $cell }, suman { part-other-bound } { $others }.
variant-others-cannot = Eso no es posible con el { FORM($digits, "el") } en { $cell }.
variant-leftovers-drawn =
    { $count ->
        [one] { CAPITAL($houses) } lleva los mismos números que la región sombreada.
       *[other] { CAPITAL($houses) } llevan los mismos números que las { part-count } regiones sombreadas.
    } Por eso, las casillas que sobran dentro del contorno llevan los mismos números que las que sobresalen.
variant-leftovers =
    { $count ->
        [one] { CAPITAL($houses) } lleva
       *[other] { CAPITAL($houses) } llevan
    } los mismos números que { $regions }. Por eso, lo que sobra dentro ({ $inside }) coincide con lo que sobresale ({ $outside }).
variant-leftovers-matched = Los números colocados en ambos lados se anulan.
variant-leftovers-lack =
    { $is-inside ->
        [true] Ninguna casilla de las que sobran dentro puede llevar el { FORM($digits, "ni") }.
       *[false] Ninguna casilla de las que sobresalen puede llevar el { FORM($digits, "ni") }.
    }
variant-what-if-moves = Sigue las consecuencias durante { part-count } jugadas.
variant-what-if-narrowed = Entonces { $clue } implica que { $result }.
variant-what-if-broken = Ahora no hay forma de cumplir con { $clue } en { $cell }.
variant-gist-full-house = Una fila, columna, caja o región tiene una sola casilla vacía.
variant-gist-hidden-single = Con las reglas de este sudoku, a un número le queda un solo lugar en una fila, columna, caja o región.
variant-gist-naked-single = Con las reglas de este sudoku, a una casilla le queda un solo número posible.
variant-gist-intersection = Todos los lugares de un número en una fila, columna o región están también en otra.
variant-gist-last-cell = Una suma tiene una sola casilla vacía, y su número sale de una resta.
variant-gist-cage-combinations = Pocas combinaciones dan la suma de una jaula, y el número que no esté en ninguna se descarta.
variant-gist-thermo-range = Cada casilla de un termómetro debe dejar margen para las anteriores y las siguientes.
variant-gist-arrow-range = Las sumas mínima y máxima de una flecha limitan su círculo, y el círculo limita la flecha.
variant-gist-dot-pairs = Un número junto a un punto necesita pareja entre los candidatos del otro lado.
variant-gist-clue-limits = Un número no dejaría ninguna forma de cumplir una restricción.
variant-gist-rule-of-45 = La suma de una fila, columna o caja se conoce. Si las jaulas coinciden con ella salvo en una casilla, la diferencia es el valor de esta.
variant-gist-required-digit = Todas las formas de llenar una jaula u otra restricción usan un mismo número, así que las casillas que lo ven no pueden llevarlo.
variant-gist-common-peer = Gracias a las reglas de este sudoku, una casilla ve todos los lugares de un número en una fila, columna o región.
variant-gist-cage-subset = Entre casillas que no pueden repetir número, un grupo tiene exactamente tantos números como casillas.
variant-gist-sum-options = Con cierto número en una casilla, los candidatos de las demás no pueden dar la suma.
variant-gist-innies-and-outies = Las jaulas coinciden con unas filas, columnas o cajas salvo en unas pocas casillas, así que se conoce la suma de estas.
variant-gist-leftovers = Unas filas o columnas llevan los mismos números que otras tantas regiones, así que sus casillas no compartidas llevan números que coinciden.
variant-gist-confined-digit = Todos los lugares de un número en una fila, columna o caja están en una misma jaula, así que la jaula debe usarlo.
variant-gist-cage-conflict = Una combinación de una jaula dejaría sin opciones a una casilla o una jaula que ve.
variant-gist-difference = Las jaulas coinciden con unas filas, columnas o cajas salvo en casillas de dentro y de fuera, así que se conoce la diferencia entre estas.
variant-gist-extreme-sum = La regla del 45 da a unas casillas una suma tan baja, o tan alta, que limita cada una.
variant-gist-what-if = Supón un número, sigue las reglas desde ahí y llega a un callejón sin salida.
variant-no-short-reason = Aquí no hay un razonamiento corto para ningún número. Puedes revelar la casilla sombreada.
variant-explain-no-short-reason = Tras { part-steps }, no hay un razonamiento corto para otro. En la partida, Pista puede revelar una casilla.
variant-no-hint = No hay pistas para este sudoku
variant-cannot-check = No hay con qué comparar

## variant-import

import-link-cut = el enlace está incompleto o dañado
import-packed-too-large = una vez descomprimido, el sudoku supera el límite de { $megabytes } MB
import-json-too-large = el sudoku supera el límite de { $megabytes } MB
import-json-damaged = el JSON del sudoku está incompleto o dañado
import-no-grid = el JSON no contiene ningún sudoku de f-puzzles ni de SudokuPad, así que no se pueden leer sus reglas
import-not-square = la cuadrícula es de { $rows }×{ $columns }, y solo se puede jugar con las cuadradas
import-grid-size = el tamaño es { $side }, pero la cuadrícula no tiene esa cantidad de filas y columnas
import-fog = es un sudoku con niebla de guerra, y la niebla no se admite
import-other-symbols = el sudoku usa «{ $symbol }», que no es un número de un tablero de { $side }×{ $side }
import-clue-damaged = una restricción de «{ $key }» está dañada o queda fuera del tablero
import-solo-walls = las regiones o jaulas de la partida de Solo están incompletas o dañadas
import-sudokuwiki-variant = es { $kind } de SudokuWiki, y de las variantes de ese sitio solo se lee la diagonal
import-kind-killer = un sudoku killer
import-kind-jigsaw = un sudoku irregular
import-kind-windoku = un Windoku
import-kind-colour = un sudoku de colores
import-kind-other = un sudoku con otras reglas
import-short-sudokupad = es un enlace corto de SudokuPad, que no contiene el sudoku, y no se descarga nada de otros sitios. Para obtener el enlace completo, abre sudokupad.app/api/puzzle/{ $id } en un navegador, copia todo el texto y úsalo en su lugar
import-short-f-puzzles = es un enlace corto de f-puzzles, que no contiene el sudoku, y no se descarga nada de otros sitios. Para obtener el enlace completo, que incluye «?load=», abre este en un navegador y exporta el sudoku desde ahí
import-variant-detail = { $rules } { $size }, línea { $line }
import-variant-detail-by = { $rules } { $size }, de { $author }, línea { $line }
export-as-fpuzzles = Enlace f-puzzles
export-as-fpuzzles-json = JSON f-puzzles
export-fpuzzles-remark = SudokuPad también lee este formato.
export-not-understood = Ningún formato admite este sudoku entero. Compartir da un enlace que este juego sí abre.

## variant-lessons

variant-lesson-idea = Qué se deduce
variant-lesson-start = Por dónde empezar
variant-lesson-killer =
    .rule = Los números de una jaula de borde discontinuo son distintos y suman el total de su esquina.
    .idea = Pocas combinaciones dan una suma baja o alta: 4 en dos casillas es 1 + 3, y 23 en tres es 6 + 8 + 9. Un número presente en todas las combinaciones no puede ir en una casilla que vea la jaula entera. Además, cada fila, columna y caja suma 45: si sus jaulas coinciden con ella salvo en una casilla, la diferencia es el número de esa casilla.
    .start = Anota los números de las jaulas con las sumas más bajas y más altas. Luego suma las jaulas de cada caja, y las de las filas y columnas de los bordes.
variant-lesson-jigsaw =
    .rule = Hay regiones delimitadas en vez de cajas. Cada una lleva cada número una vez.
    .idea = Todo lo que sabes de las cajas vale para las regiones. Hay una idea nueva, la ley de las sobras: tres filas llevan los mismos números que tres regiones. Por eso, donde casi coinciden, las casillas que las regiones no cubren llevan los mismos números que las que sobresalen.
    .start = Recorre las regiones que abarcan muchas filas y columnas. Luego sigue cada línea de la cuadrícula de lado a lado y busca una que crucen pocas casillas de una región.
variant-lesson-diagonal =
    .rule = Cada una de las dos diagonales principales también lleva cada número una vez.
    .idea = Una diagonal descarta números igual que una fila, y puede tener un último lugar para uno. También hace que una casilla vea más lejos: si un número tiene dos lugares en una fila y uno está en una diagonal, una casilla puede ver ese por la diagonal y el otro por su columna.
    .start = La casilla central está en ambas diagonales, y tanto las cajas de las esquinas como la del centro comparten tres casillas con una. Mira ahí primero.
variant-lesson-windoku =
    .rule = Cada una de las cuatro ventanas sombreadas también lleva cada número una vez.
    .idea = Una ventana es una caja más. Un número colocado en ella se descarta en el resto de la ventana, y a uno que falte puede quedarle un solo lugar ahí. Cada ventana se superpone a cuatro cajas, así que traslada de una a otra lo que averiguas.
    .start = Recorre las ventanas igual que las cajas. Al contar qué puede ir en una casilla sombreada, no olvides su ventana.
variant-lesson-anti-knight =
    .rule = Las casillas que están a un salto de caballo de ajedrez (dos en una dirección y una hacia un lado) llevan números distintos.
    .idea = Cada número descarta hasta ocho casillas más, la mayoría en las cajas vecinas. Y si una casilla ve todos los lugares de un número en una caja, unos por una línea y otros a salto de caballo, no puede llevar ese número.
    .start = Cuando a un número le queden dos o tres lugares en una caja, mira a un salto de caballo de cada uno. Los números cercanos al centro alcanzan más casillas.
variant-lesson-thermo =
    .rule = Los números de un termómetro crecen del bulbo a la punta. No tienen que ser consecutivos.
    .idea = Cada casilla debe dejar margen para las demás. En un termómetro de cuatro casillas, el bulbo vale como máximo 6, y la punta, al menos 4. Cuando una casilla pierde su candidato más bajo, las siguientes suben; cuando pierde el más alto, las anteriores bajan.
    .start = Empieza por los termómetros más largos. Luego mira dónde pueden ir el 1 y el 9: el 1 solo cabe en un bulbo, y el 9, solo en una punta.
variant-lesson-kropki =
    .rule = Los números unidos por un punto blanco difieren en 1. Con un punto negro, uno es el doble del otro.
    .idea = Un punto negro une 1 y 2, 2 y 4, 3 y 6, o 4 y 8, así que nunca toca un 5, un 7 ni un 9. Con cualquiera de los dos puntos, un candidato solo se mantiene mientras tenga pareja en la otra casilla.
    .start = Empieza por los puntos junto a un número colocado y por las cadenas de puntos negros. Cada vez que una casilla pierda un candidato, vuelve a mirar al otro lado de sus puntos.
variant-lesson-arrow =
    .rule = Los números de una flecha suman el de su círculo. Pueden repetirse, salvo que compartan fila, columna o caja.
    .idea = Un círculo vale como máximo 9, así que las flechas llevan números bajos, y los círculos, altos. Tres casillas de una misma caja suman al menos 1 + 2 + 3 = 6. A la inversa, el máximo del círculo menos el mínimo que suman las demás casillas limita cada casilla.
    .start = Empieza por las flechas más largas. Luego mira dónde pueden ir el 8 y el 9 en cada caja, ya que caben en pocas flechas.
variant-objection = Por { $clue }, en esa casilla no puede ir el { $digit }.
variant-objection-other-places = El { $digit } tiene otros lugares en la fila y la columna de esa casilla, y en todos los demás grupos a los que pertenece.

## variant-new-game

kind-classic = Sudoku clásico
kind-others = Otras variantes
level-easy-variant-feels = Para conocer la regla con calma
variant-not-offered = No hay sudokus de tipo { $kind } en este tablero de { $size }. Sus tamaños son: { $sizes }.
variant-level-not-offered = No hay sudokus de tipo { $kind } y nivel { $level } en este tablero de { $size }. Sus niveles son: { $levels }.

## variant-play

variant-puzzle-name = { $rules } { $level } { $size }
variant-mixed = Variante
between-details = { " · " }
variant-by = De { $author }
variant-rules = Reglas
variant-breaks = Esto no respeta { $clue }.
variant-sum = Suma: { NUMBER($sum) }
variant-sum-so-far =
    { $count ->
        [one] Suma: { NUMBER($sum) }, y { $count } casilla vacía
       *[other] Suma: { NUMBER($sum) }, y { $count } casillas vacías
    }
variant-cage = Jaula de { $sum }:
variant-no-combination = no quedan combinaciones
variant-more-combinations = y { NUMBER($count) } más
between-combinations = { ", " }
spoken-region = región { $number }
spoken-breaks = no respeta { $clue }
read-region = Leer esta región
read-clues = Leer las restricciones de esta casilla
spoken-region-values = Región { $number }: { $values }.
spoken-clue = { CAPITAL($clue) }: { $cells }.
spoken-clue-cell = { FORM($cell, "bare") }, { $value }
between-clue-cells = { "; " }
spoken-no-clue = Esta casilla no tiene restricciones.
law-classic = Cada fila, columna y caja lleva los números del 1 al { $side }, una vez cada uno.
law-latin = Cada fila y columna lleva los números del 1 al { $side }, una vez cada uno.
variant-known-rules = Lo que comprueba el juego
variant-no-prose = El enlace no dice cuáles son sus reglas.
rating-of-variant = Sudoku Explainer no evalúa variantes, así que esta es una estimación del juego en esa escala.
rating-of-unfinished-variant = Las técnicas del juego no terminaron este sudoku, así que tiene al menos esta dificultad.
variant-is-drawing = Este enlace es un dibujo, y el juego no sabe qué significan sus líneas y marcas.
variant-unread = El juego no conoce estas reglas: { $names }.
variant-in-prose = Parece que algunas reglas de este sudoku solo están en su texto, que el juego no puede leer.
variant-checks-by-answer = No hay pistas, pero Comprobar compara tus números con la solución del autor.
variant-checks-nothing = No hay pistas, y tus números no se pueden comprobar.
notice-read-the-rules = No hay pistas para este sudoku. El motivo está en Reglas.
notice-cannot-check = Este sudoku no trae su solución, y el juego no puede comprobarlo.
notice-full-but-not-solution = El tablero está lleno, pero no es la solución del autor.
notice-full-but-unknown = El tablero está lleno. El juego no puede saber si está bien.
won-unchecked = Cumple todas las reglas que el juego pudo leer. Comprueba tú las demás.

## variant-setter

setter-of = Creando: { $rules }
setter-sizes = Se pueden crear variantes en tableros de { $least }×{ $least } a { $most }×{ $most }.
setter-status = Veredicto y guía
setter-tools = Herramientas y reglas
setter-tool-in-use = En uso: { $tool }
setter-done = Listo
setter-edit = Editar restricciones y fijos
setter-tool-digits = Fijos
setter-tool-eraser = Goma
setter-tool-cage = Jaula killer
setter-tool-white-dot = Punto blanco
setter-tool-black-dot = Punto negro
setter-tool-x = X (10)
setter-tool-v = V (5)
setter-tool-odd = Impar
setter-tool-even = Par
setter-tool-maximum = Máximo
setter-tool-minimum = Mínimo
setter-whole-board = Reglas de todo el tablero
setter-falling-diagonal = Diagonal descendente
setter-rising-diagonal = Diagonal ascendente
setter-all-black-dots = Se muestran todos los puntos negros
setter-all-xv = Se muestran todas las X y V
setter-how-digits = Elige una casilla y luego su número.
setter-how-eraser = Toca el número fijo o la restricción que quieras quitar.
setter-how-cage = Recorre o toca las casillas de una jaula y escribe su suma.
setter-how-thermo = Arrastra o toca del bulbo a la punta.
setter-how-arrow = Arrastra o toca del círculo a la punta.
setter-how-jigsaw = Recorre o toca las casillas de cada región. Ya no habrá cajas.
setter-how-pair = Toca dos vecinas o arrastra de una a otra. Repite para quitar la marca.
setter-how-quadruple = De cuatro casillas, toca la superior izquierda y escribe sus números.
setter-how-extra-region = Recorre o toca las casillas de la región.
setter-how-line = Recorre o toca en orden las casillas de la línea.
setter-how-between = Arrastra o toca de un círculo al otro, con alguna casilla en medio.
setter-how-clone = Recorre o toca las casillas de la zona que vas a copiar.
setter-how-single = Toca una casilla para marcarla, y otra vez para desmarcarla.
setter-how-sandwich = Toca un extremo de una fila o columna y escribe la suma.
setter-how-little-killer = Toca la casilla del borde donde empieza la diagonal y escribe la suma.
setter-next-cage = Escribe su suma, de { $least } a { $most }, o añade más casillas.
setter-next-after-cage = Empieza otra jaula o toca esta para cambiar su forma.
setter-next-outside = Escribe la suma de la línea hacia { $cell }: de { $least } a { $most }.
setter-next-turn = Toca otra vez para girarla.
setter-next-clone = Añade más casillas o pulsa Listo para colocar la copia.
setter-next-copy = Toca donde va la copia de { $cell }.
setter-next-quadruple = Escribe hasta cuatro números para el círculo.
setter-next-region = Casillas: { $count } de un máximo de { $side }. Añade más o pulsa Listo.
setter-next-arrow = Sigue o pulsa Listo. Escribe 2 para unir las dos primeras en un óvalo.
setter-next-whispers = Sigue o pulsa Listo. Escribe un número para cambiar la diferencia mínima.
setter-next-dot = Empieza otro punto o escribe un número para este.
setter-next-line = Sigue, pulsa Listo o empieza otra en otro lugar.
setter-next-cell = Sigue por una casilla que toque esta.
setter-next-neighbour = Ahora toca una casilla que comparta un lado con ella.
setter-region-cells = Región { $number }: { $count } de { $side } casillas. Toca una para añadirla o quitarla.
setter-region-complete = Región { $number } completa. Empieza otra o toca una casilla suya para quitarla.
setter-refused = No se puede añadir: { $cause }.
setter-too-many-cells = Sus números son todos distintos, así que solo admite { $most } casillas.
setter-number-range = Escribe un número del { $least } al { $most }.
setter-quadruple-full = Un círculo admite como máximo cuatro números.
setter-pill = El óvalo va en una fila o columna, y la flecha necesita una casilla después.
setter-no-room-for-copy = La copia se saldría del tablero o pisaría la zona. Toca otra casilla.
setter-in-other-cage = Esa casilla ya está en { $clue }.
setter-line-repeats = La línea ya pasa por esa casilla.
setter-not-at-edge = Esta restricción va fuera del tablero: empieza en una casilla del borde.
setter-region-full = Esta región ya tiene sus { $most } casillas. Toca una para quitarla.
setter-is-drawing = Es solo un dibujo. Para añadir restricciones, elige Más y «Usar solo las reglas conocidas».
setter-clue-at = { $clue } en { $cell }
setter-the-regions = las regiones irregulares
setter-drawn =
    { $count ->
        [one] { CAPITAL($clue) }.
       *[other] { CAPITAL($clue) }, { $count } casillas.
    }
setter-removed = Quitaste { $clue }.
setter-given = Número fijo { $digit } en { $cell }.
setter-given-removed = Sin número fijo en { $cell }.
setter-freed = { CAPITAL($cell) } no está en ninguna región.
setter-nothing-to-erase = Aquí no hay nada que borrar.
setter-undone = Deshecho.
setter-redone = Rehecho.
setter-nothing-to-undo = Nada que deshacer.
setter-nothing-to-redo = Nada que rehacer.
setter-any-digit = cualquier número
setter-in-hand = se está dibujando
setter-in-no-region = sin región
setter-working = Calculando
setter-typing = Escribe la siguiente cifra
setter-narrowing = Aún se están comprobando los candidatos.
setter-candidates-unsure = Se agotó el tiempo: algunos candidatos pueden ser imposibles.
setter-prose-unread = Solo cuentan las restricciones, no el texto.
setter-regions-complete = Regiones completas: { $count } de { $side }.
setter-impossible = Nada encaja con { $clue }.
setter-one-too-many = Hay solución sin { $clue }.
verdict-not-understood = Hay reglas desconocidas
verdict-breach = Los fijos no respetan { $clue }, en { $cell }.
verdict-rules-unmet = No hay forma de llenar el tablero que cumpla todas las reglas.
verdict-variant-advice = Editar lo abre en el editor de variantes, que busca la restricción que estorba.
verdict-play-anyway = Aun así puedes jugarlo.
setter-details = Título y reglas
setter-title = Título
setter-author = Autor
setter-prose = Reglas
setter-write-laws = Redactar según las restricciones
setter-prose-remark = Los jugadores leen este texto, pero el veredicto solo se basa en las restricciones.
setter-to-link = Obtener el enlace
setter-untitled = Sin título
setter-by-author = { $title }, de { $author }
setter-copy-f-puzzles = Copiar enlace f-puzzles
setter-no-f-puzzles = Un enlace de f-puzzles no admite este sudoku.
setter-clues = Lista de restricciones
setter-listed = { CAPITAL($clue) }
setter-no-clues = Aún no hay restricciones.
setter-drafts = Mis borradores
setter-no-drafts = Un sudoku se guarda aquí desde su primera restricción o número fijo.
setter-draft-detail =
    { $clues ->
        [one] { $size }, { $clues } restricción, { givens }
       *[other] { $size }, { $clues } restricciones, { givens }
    }
setter-open-game = Editar el sudoku de mi partida
setter-candidates = Mostrar los candidatos reales
setter-candidates-remark = Los números que lleva una casilla en alguna solución. La que admite cualquiera queda en blanco.
setter-forget = Usar solo las reglas conocidas
setter-forget-detail = Quita las reglas que no se entienden y la solución que traía.
setter-undecorate = Quitar los adornos
setter-undecorate-detail = Los dibujos que traía y que no representan ninguna restricción.
setter-start-another = Empezar otro y guardar este borrador
setter-keys = Con teclado, Enter o Espacio toca una casilla, Mayús con las flechas arrastra, Esc equivale a Listo y E abre las herramientas.
watch-classic-only = Solo se puede ver resolver un sudoku clásico, y este es una variante.

## worksheet

worksheet = Ficha
worksheet-rules = Reglas
worksheet-sizes = Tamaños
worksheet-easiest = Primer nivel
worksheet-hardest = Último nivel
worksheet-count = Cantidad de sudokus
worksheet-order = Los sudokus van creciendo en tamaño y dificultad. Un tablero pequeño no pasa de su nivel más difícil.
worksheet-no-size = Elige al menos un tamaño.
worksheet-bad-count = Elige de 1 a { $count } sudokus de estos tamaños.
worksheet-make = Crear los sudokus
worksheet-making = Creando los sudokus…
worksheet-last = Tu última ficha
worksheet-pages = Tu ficha
worksheet-title = Título
worksheet-per-page = Sudokus por página
worksheet-name-lines = Líneas para nombre y fecha
worksheet-codes = Códigos QR para pistas
worksheet-preview = La primera página
worksheet-summary =
    { $count ->
        [one] { $count } sudoku.
       *[other] { $count } sudokus.
    }
worksheet-link-remark = El enlace contiene estos sudokus y opciones, y vuelve a crear la misma ficha.
worksheet-name = Nombre
worksheet-date = Fecha
worksheet-link-damaged = El enlace de la ficha está incompleto o dañado. Cópialo entero y vuelve a intentarlo.
worksheet-link-later = El enlace de la ficha se creó con una versión posterior del juego.
export-plain = Texto
export-svg = SVG
export-png = PNG
export-picture = La imagen
