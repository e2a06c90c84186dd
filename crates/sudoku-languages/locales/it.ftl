### Italian. Model-translated from the English in sudoku-core/locales/en, whose comments explain the messages.

## Glossary

# The player is addressed as "tu", in words that do not depend on their gender.
# Houses and clues carry their article, which the form "in" contracts (nel, nella). Cells carry none.
# In a list of digits, the form "un" repeats the article (un 3 o un 4), and "neg" follows a negation (un 3 né un 4).
# puzzle: schema
# board, grid: griglia
# row: riga
# column: colonna
# box: riquadro
# house: settore
# region: regione
# cell: casella
# digit: cifra
# given: cifra data
# note: nota
# candidate: candidato
# place (for a digit): posto
# clash: conflitto
# cross out: eliminare (drawn: barrato)
# rule out: escludere
# hint: indizio
# help (that forfeits a record): aiuto
# step: passo
# pattern: figura
# clue (of a variant): vincolo
# cage: gabbia
# dot: pallino
# strong link, weak link: legame forte, legame debole
# naked single, hidden single: singolo nudo, singolo nascosto
# pair, triple, quad: coppia, tripla, quadrupla
# fin: pinna
# unique rectangle: rettangolo unico
# forcing chain, forcing net: catena forzante, rete forzante
# almost locked set: insieme quasi bloccato
# law of leftovers: legge degli avanzi
# drill: esercizio
# streak: serie
# worksheet: scheda
# Settings: Opzioni

## companion

fact-givens = Cifre date
fact-best = Il tuo record
won-heading = Risolto!
won-first = Il tuo primo tempo a questo livello: è quello da battere.
won-new-best = Nuovo record! Il precedente era { $time }.
won-best = Il tuo record è { $time }.
won-faster = { $gap } in meno del solito.
won-slower = { $gap } in più del solito.
won-as-usual = Proprio il tuo tempo abituale.
won-helped = Con aiuto, quindi niente record.
won-before = L’avevi già risolto, quindi niente record.
won-hardest = Tecnica più difficile
continue = Continua
todays-puzzles = Schemi di oggi
todays-puzzle = { $level } di oggi
daily-summary =
    { $streak ->
        [0] Risolti oggi: { $solved } su { $count }
        [one] Risolti oggi: { $solved } su { $count } · serie di { $streak } giorno
       *[other] Risolti oggi: { $solved } su { $count } · serie di { $streak } giorni
    }
weekday-letter = { DATETIME($date, weekday: "narrow") }
welcome-no-streak = Risolvi uno schema di oggi per iniziare una serie.
welcome-streak-to-keep =
    La tua serie è di { part-days }. Per tenerla, risolvi uno schema oggi.
welcome-streak-kept =
    La tua serie è di { part-days }. Torna domani per allungarla.
part-days =
    { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni
    }
welcome-another = Un altro schema

## course

course-tally = Lezioni svolte: { $done } su { $count }
course-next = Prossima: { $lesson }
course-done = Lezione svolta.
course-lesson-done = Hai già svolto questa lezione.
course-finished = { $name }: lezione svolta
course-comes-next = Mettila in pratica in uno schema intero, o passa alla prossima lezione: { $lesson }.
course-all-done = Era l’ultima. Hai svolto tutte le lezioni del corso.
course-puzzle = Uno schema in cui serve
    .detail = Inizia una partita intera. Quella in corso resta in «Le mie partite».
course-puzzle-needs = In questo schema serve: { $technique }
chapter-first = Primi passi
    .about = Tutto ciò che serve ai livelli Base e Facile. Un settore è una riga, una colonna o un riquadro.
chapter-notes = Usare le note
    .about = I candidati di una casella sono le cifre che può ancora contenere. D’ora in poi si tratta di eliminarli.
chapter-one-digit = Figure di una sola cifra
    .about = Segui una cifra in tutta la griglia. Due caselle si vedono se hanno un settore in comune.
chapter-wings = Wing
    .about = Poche caselle con pochi candidati, che portano comunque alla stessa conclusione.
chapter-unique = Una sola soluzione
    .about = Uno schema valido ha una sola soluzione, e puoi approfittarne.
chapter-larger = Figure più grandi o imperfette
    .about = Idee che conosci già, con un quarto elemento o un difetto.
chapter-chains = Catene
    .about = Se questo è falso, quello è vero, e così via, un legame dopo l’altro.
chapter-sets = Insiemi quasi bloccati
    .about = Gruppi di caselle con una cifra di troppo.
chapter-nets = Ultime risorse
    .about = Per il livello Estremo: fai un’ipotesi e seguila finché cade.
chapter-variants = Varianti
    .about = Schemi con una regola in più. Puoi cominciare appena sai usare le note.
    .killer = Gabbie con somme e regola del 45.
    .jigsaw = Regioni irregolari e legge degli avanzi.
    .diagonal = Due settori in più, da angolo ad angolo.
    .windoku = Quattro riquadri in più.
    .anti-knight = Una cifra esclude anche a salto di cavallo.
    .thermo = Cifre che crescono lungo una linea.
    .kropki = Pallini tra caselle vicine.
    .arrow = Linee la cui somma è in un cerchio.
suggestion-heading = Consigliato per te: { $technique }
suggestion-hints =
    { $count ->
        [one] In una partita recente hai chiesto un indizio quando serviva questa tecnica.
       *[other] Nelle ultime partite hai chiesto { $count } indizi quando serviva questa tecnica.
    }
suggestion-pauses = Nelle ultime partite hai fatto { $count } lunghe pause quando serviva questa tecnica.
suggestion-both = Nelle ultime partite, quando serviva questa tecnica, hai chiesto { $hints ->
        [one] un indizio
       *[other] { $hints } indizi
    } e fatto { $pauses ->
        [one] una lunga pausa
       *[other] { $pauses } lunghe pause
    }.
suggestion-learn = Imparala
example-start = Mostra un esempio
example-heading = { $name }: esempio, { $number } di { $count }
example-try = In questa griglia c’è un esempio. Cercalo, poi premi Avanti.
example-next = Altro esempio
example-to-drills = Ora prova tu
drills = Esercizi
drill-heading = { $name }: esercizio { $number } di { $count }
drill-place = Seleziona la casella e premi la sua cifra.
drill-cross-out = Elimina un candidato così escluso: seleziona la sua casella e premi la cifra.
drill-lesson = Lezione
drill-right = Esatto.
drill-right-by-some-net = Esatto. Quel candidato è falso, quindi prima o poi le reti annidate lo escludono.
drill-next = Prossimo
drill-another = Un altro
drill-finish = Fine
drill-all-right = Li hai trovati tutti e { part-count }.
objection-filled = Quella casella è piena. Selezionane una vuota.
objection-in-row = In quella riga c’è già un { $digit }.
objection-in-column = In quella colonna c’è già un { $digit }.
objection-in-box = In quel riquadro c’è già un { $digit }.
objection-no-candidate = In quella casella { part-digit } è già stato eliminato.
objection-notes-off = Questa tecnica non inserisce cifre. Attiva Note ed elimina un candidato.
objection-is-answer = { CAPITAL(part-digit) } deve restare: è la cifra giusta per quella casella.
objection-wrong-digit = { CAPITAL(part-digit) } non va lì.
objection-other-technique = Vero, ma si ricava con un’altra tecnica: { $technique }.
objection-unproved = Vero, ma questa tecnica non lo dimostra.
objection-no-full-house = Riga, colonna e riquadro di quella casella hanno tutti altre caselle vuote.
objection-other-places = { CAPITAL(part-digit) } ha altri posti in quella riga, in quella colonna e in quel riquadro.
objection-other-digits = Quella casella ha ancora diversi candidati: { $digits }.
objection-in-pattern = Fa parte della figura: guarda invece che cosa la figura esclude.
tutorial-invitation = Primo Sudoku?
tutorial-skip = Salta
    .label = Salta l’introduzione
tutorial-skipped = Le regole sono nel menu, alla voce Impara.
tutorial-all-lessons = Le lezioni
tutorial-heading = { $name }: passo { $number } di { $count }
tutorial-row = Righe
    .text = Ogni riga contiene 1, 2, 3 e 4, una volta sola. Seleziona la casella vuota della prima riga e premi la cifra che manca.
tutorial-column = Colonne
    .text = Esatto. Anche ogni colonna contiene ogni cifra una volta. Completa la colonna di sinistra.
tutorial-box = Riquadri
    .text = Esatto. Lo stesso vale per ogni riquadro, tra le linee spesse. Completa quello in alto a sinistra.
tutorial-note-text = La casella in basso a destra può essere 1 o 3. Attiva Note e premili entrambi per annotarli.
tutorial-finish = Tocca a te
    .text = Le note sono solo promemoria. Disattiva Note e riempi le ultime caselle. Non serve mai indovinare.
tutorial-select-empty = Prima seleziona la casella vuota tra quelle evidenziate, poi premi la sua cifra.
tutorial-select-shaded = Prima seleziona la casella in basso a destra, poi premi 1 e 3.
tutorial-nothing-to-erase = Quel tasto cancella, e qui non ci sono errori. Premi una cifra.
tutorial-turn-notes-on = Così sarebbe una risposta. Prima attiva Note, poi premi 1 e 3.
tutorial-turn-notes-off = Il tasto Note è attivo. Disattivalo per scrivere una risposta.
tutorial-too-large = Questa piccola griglia usa solo le cifre da 1 a 4.
tutorial-dead-end = Così non resterebbe nessuna cifra in { $cell }. Parti da quella casella.
tutorial-done = Ecco il Sudoku
    .text = La griglia intera funziona allo stesso modo, con le cifre da 1 a 9. Se ti blocchi, Indizio spiega il passo successivo, e Impara, nel menu, offre un corso completo.
tutorial-play = Vai allo schema

## game

language-name = Italiano
language-direction = ltr
level-beginner = Base
level-easy = Facile
level-medium = Medio
level-hard = Difficile
level-expert = Esperto
level-extreme = Estremo
cell = riga { $row }, colonna { $column }
cell-notation = r{ $row }c{ $column }
between-sentences = { " " }
between-items = { ", " }
sudoku = Sudoku
sentence = { CAPITAL($text) }.
size = { $side }×{ $side }
puzzle-name = { $level } { $size }
solved-in = Risolto in { $time }
back = Indietro
cancel = Annulla
close = Chiudi
copy = Copia
next = Avanti
pause = Pausa
play = Gioca
try-again = Riprova
board = Griglia del Sudoku
time = Tempo
paused = In pausa
resume = Riprendi
new-game = Nuova partita
menu = Menu
back-to-game = Torna alla partita
undo = Annulla
redo = Ripeti
auto-notes = Note auto
check = Verifica
hint = Indizio
erase = Cancella
zoom-in = Ingrandisci
zoom-out = Riduci
notes = Note
blank = Vuota
modes = Che cosa scrivono i tasti
mode-digit = Cifra
mode-corner = Angolo
mode-centre = Centro
mode-colour = Colore
pad = Tastierino
pad-left = { " " }da inserire
working = Un momento…
loading-full-edition = Carico il resto del gioco…
game-daily = Schema del giorno
game-daily-of = Del giorno, { $date }
game-practice = Allenamento
game-latin-square = Quadrato latino: niente riquadri
not-being-saved = Non viene salvata
play-again = Rigioca
notice-restarted = Si ricomincia. Il tentativo precedente è in «Le mie partite».
notice-on-given = È una cifra data. Seleziona una casella vuota.
notice-full-but-wrong = La griglia è piena, ma alcune cifre sono in conflitto.
notice-checked =
    { $count ->
        [0] Finora nessuna cifra sbagliata.
        [one] { $count } cifra è sbagliata. È barrata.
       *[other] { $count } cifre sono sbagliate. Sono barrate.
    }
notice-already-crossed-out = Le tue note lo escludono già. Ora gli indizi ne terranno conto.
notice-several-solutions = Lo schema ha più soluzioni. Valgono tutte, se rispettano le regole.
notice-no-solution = Questo schema non ha soluzione.
notice-givens-clash = Nessuna soluzione: le cifre date segnalate sono in conflitto.
notice-undecided = Nessuna soluzione trovata in tempo: si vedranno solo i conflitti.
notice-set-aside = Un salvataggio è stato messo da parte: { $cause }.
damage-incomplete = i dati sono incompleti o danneggiati
damage-later-version = proviene da una versione più recente
spoken-place = { CAPITAL($cell) }
spoken-empty = vuota
spoken-notes = note { $digits }
spoken-centre-notes = note al centro { $digits }
between-notes = { " " }
spoken-given = cifra data
spoken-clash = conflitto
spoken-wrong = sbagliata
colour-red = rosso
colour-orange = arancione
colour-yellow = giallo
colour-green = verde
colour-teal = turchese
colour-blue = blu
colour-purple = viola
colour-pink = rosa
colour-grey = grigio
read-row = Leggi questa riga
read-column = Leggi questa colonna
read-box = Leggi questo riquadro
spoken-row = Riga { $number }: { $values }.
spoken-column = Colonna { $number }: { $values }.
spoken-box = Riquadro { $number }: { $values }.
spoken-notes-on = Note attivate.
spoken-notes-off = Note disattivate.
spoken-auto-notes-on = Note auto attivate.
spoken-auto-notes-off = Note auto disattivate.
failure-heading = Non ha funzionato
failure-cancelled = Annullato.
failure-worker-stopped = Una parte del gioco non si è caricata o si è fermata. Controlla la connessione e riprova.
failure-other-build = Il gioco è stato aggiornato dopo l’apertura di questa pagina. Ricaricala per continuare: non perderai la partita.
bad-link = Impossibile aprire questo link: { $cause }.
not-a-level = «{ $text }» non è un livello. Usa beginner, easy, medium, hard, expert o extreme.
not-a-size = «{ $text }» non è una dimensione. Usa un numero intero da 4 a 64.
not-a-variant = «{ $text }» non è una variante. Usa killer, jigsaw, diagonal, windoku, anti-knight, thermo, kropki, arrow o classic.
not-a-date = «{ $text }» non è una data. Scrivi anno, mese e giorno, per esempio 2027-01-31.
not-a-feature = «{ $text }» non si può togliere. Usa hints, check, auto-notes, solver, tools, learn, new-game, share, print o menu.
not-offered = Questo sito non offre questa funzione.
not-a-theme = «{ $text }» non è un tema. Usa auto, light o dark.
service-copied = Copiato.
service-no-clipboard = Questa pagina non può usare gli appunti. Seleziona il testo e copialo.
service-no-print-layout = Impossibile caricare il layout di stampa. Controlla la connessione.
service-print-ignored = Se non si è aperto nulla, forse da qui non si può stampare. Apri il link che trovi in Condividi.
service-not-loaded = Caricamento non riuscito. Controlla la connessione e ricarica.
page-description = Sudoku con indizi che insegnano. Senza account, senza tracciamento.
page-waiting = Il Sudoku non si è caricato. Serve JavaScript; se è attivo, controlla la connessione e ricarica.
element-not-loaded = Impossibile caricare il Sudoku. Controlla la connessione, poi riprova o ricarica la pagina.
element-needs-wasm = Il Sudoku richiede WebAssembly, che in questo browser manca, è disattivato o non è consentito su questo sito.
element-crashed = Il Sudoku si è fermato per un errore. Ricarica la pagina per riprendere dall’ultima mossa salvata.
element-removed = Il gioco è stato tolto dalla pagina.
element-not-on-page = Il gioco non si trova in una pagina.
update-ready = C’è una nuova versione. Non perderai la partita.
update-now = Aggiorna
update-later = Più tardi
update-under-way = Aggiornamento…
date-month = { DATETIME($date, month: "long", year: "numeric") }
date-long = { DATETIME($date, weekday: "long", day: "numeric", month: "long", year: "numeric") }
date-short = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
date-unknown = data sconosciuta
weekday-monday = Lu
weekday-tuesday = Ma
weekday-wednesday = Me
weekday-thursday = Gi
weekday-friday = Ve
weekday-saturday = Sa
weekday-sunday = Do
ago-just-now = Poco fa
ago-minutes =
    { $count ->
        [one] { $count } minuto fa
       *[other] { $count } minuti fa
    }
ago-hours =
    { $count ->
        [one] { $count } ora fa
       *[other] { $count } ore fa
    }
ago-days = { part-days } fa

## hints

technique-full-house = Full house
technique-hidden-single = Singolo nascosto
technique-naked-single = Singolo nudo
technique-pointing = Pointing
technique-claiming = Claiming
technique-naked-pair = Coppia nuda
technique-hidden-pair = Coppia nascosta
technique-x-wing = X-Wing
technique-naked-triple = Tripla nuda
technique-swordfish = Swordfish
technique-hidden-triple = Tripla nascosta
technique-skyscraper = Grattacielo
technique-two-string-kite = Aquilone
technique-turbot-fish = Turbot fish
technique-bug-plus-one = BUG+1
technique-xy-wing = XY-Wing
technique-empty-rectangle = Rettangolo vuoto
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-unique-rectangle = Rettangolo unico
technique-hidden-rectangle = Rettangolo nascosto
technique-avoidable-rectangle = Rettangolo evitabile
technique-naked-quad = Quadrupla nuda
technique-jellyfish = Jellyfish
technique-hidden-quad = Quadrupla nascosta
technique-remote-pair = Coppia remota
technique-finned-x-wing = X-Wing con pinna
technique-simple-coloring = Colorazione semplice
technique-finned-swordfish = Swordfish con pinna
technique-finned-jellyfish = Jellyfish con pinna
technique-x-chain = X-Chain
technique-xy-chain = XY-Chain
technique-sue-de-coq = Sue de Coq
technique-aic = Catena alternata
technique-als-xz = ALS-XZ
technique-grouped-aic = Catena con gruppi
technique-als-xy-wing = ALS-XY-Wing
technique-forcing-chain = Catena forzante
technique-forcing-net = Rete forzante
technique-nested-net = Rete annidata
step-and =
    { $others } { $form ->
        [un] e un
       *[plain] e
    } { $last }
    .separator =
        { $form ->
            [un] { ", un " }
           *[plain] { ", " }
        }
step-or =
    { $others } { $form ->
        [un] o un
        [neg] né un
       *[plain] o
    } { $last }
    .separator =
        { $form ->
            [un] { ", un " }
            [neg] { ", un " }
           *[plain] { ", " }
        }
step-between-cells = { "; " }
part-count =
    { $count ->
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] otto
        [9] nove
       *[other] { $count }
    }
# $digit with its definite article, which is elided where the symbol's name starts with a vowel.
part-digit =
    { $digit ->
        [1] l’
        [8] l’
        [11] l’
        [A] l’
        [E] l’
        [F] l’
        [H] l’
        [I] l’
        [L] l’
        [M] l’
        [N] l’
        [O] l’
       *[other] il{ " " }
    }{ $digit }
part-il =
    { $form ->
        [in] nel
       *[plain] il
    }
part-la =
    { $form ->
        [in] nella
       *[plain] la
    }
part-le =
    { $form ->
        [in] nelle
       *[plain] le
    }
step-rows =
    { $count ->
        [one] { part-la } riga { $numbers }
       *[other] { part-le } righe { $numbers }
    }
step-columns =
    { $count ->
        [one] { part-la } colonna { $numbers }
       *[other] { part-le } colonne { $numbers }
    }
step-box = { part-il } riquadro { $number }
step-box-top-left = { part-il } riquadro in alto a sinistra
step-box-top-middle = { part-il } riquadro in alto al centro
step-box-top-right = { part-il } riquadro in alto a destra
step-box-middle-left = { part-il } riquadro al centro a sinistra
step-box-centre = { part-il } riquadro centrale
step-box-middle-right = { part-il } riquadro al centro a destra
step-box-bottom-left = { part-il } riquadro in basso a sinistra
step-box-bottom-middle = { part-il } riquadro in basso al centro
step-box-bottom-right = { part-il } riquadro in basso a destra
step-region = { part-la } regione { $number }
step-cells-in-row = riga { $row }, colonne { $columns }
step-cells-in-column = colonna { $column }, righe { $rows }
step-place-in-row = riga { $row }, colonna { $columns }
step-place-in-column = colonna { $column }, riga { $rows }
step-marked-cells = queste { part-count } caselle segnate
step-marked-place = una delle { part-count } caselle segnate
step-corners = righe { $top } e { $bottom }, colonne { $left } e { $right }
step-result = in { $cells } non può esserci un { FORM($digits, "neg") }
step-between-results = { "; e " }
step-result-crossed-digit = si può eliminare { part-digit } dalle { part-count } caselle in cui è barrato
step-result-crossed-candidates = si possono eliminare questi { part-count } candidati barrati
step-look-at-houses = Guarda { $houses }.
step-look-at-empty-cells = { CAPITAL(FORM($houses, "in")) }, guarda che cosa può andare nelle caselle vuote.
step-look-at-cells = Guarda che cosa può andare in { $cells }.
step-look-at-digit = Guarda dove può andare { part-digit }.
step-look-at-digit-in-houses = Guarda dove può andare { part-digit } { FORM($houses, "in") }.
step-look-by-trial = Qui nessuna figura aiuta. Prova i candidati della casella in { $cell }.
step-full-house = { CAPITAL($house) } ha una sola casella vuota, e manca solo { part-digit }. { CONCLUSION() }Quindi in { $cell } va { part-digit }.
step-hidden-single = { CAPITAL(FORM($house, "in")) } manca { part-digit }.
step-hidden-single-blocked =
    { $drawn ->
        [true]
            { $count ->
                [one] { CAPITAL(part-digit) } cerchiato esclude { $houses }.
               *[other] Le cifre { $digit } cerchiate escludono { $houses }.
            }
       *[false]
            { $count ->
                [one] { CAPITAL(part-digit) } già presente esclude { $houses }.
               *[other] Le cifre { $digit } già presenti escludono { $houses }.
            }
    }
step-hidden-single-blocked-widely =
    { $drawn ->
        [true] Le cifre { $digit } cerchiate escludono le altre caselle vuote.
       *[false] Le cifre { $digit } già presenti escludono le altre caselle vuote.
    }
step-hidden-single-struck = I passi precedenti hanno escluso { part-digit } in { $cells }.
step-hidden-single-left = { CONCLUSION() }Resta solo la casella in { $cell }.
step-naked-single = Considera la casella in { $cell }.
step-naked-single-struck =
    I passi precedenti hanno escluso { $count ->
        [one] la cifra
       *[other] le cifre
    } { $digits }.
step-naked-single-seen =
    { $drawn ->
        [true] Le cifre cerchiate sono già { part-houses-of-cell }.
       *[false]
            { $struck ->
                [true] Tutte le altre cifre tranne una sono già { part-houses-of-cell }.
               *[false] Tutte le cifre tranne una sono già { part-houses-of-cell }.
            }
    }
step-naked-single-seen-or-struck = Tutte le cifre tranne una sono già { part-houses-of-cell }, oppure sono state escluse prima.
part-houses-of-cell =
    { $has-boxes ->
       *[true] nella sua riga, nella sua colonna o nel suo riquadro
        [false] nella sua riga o nella sua colonna
    }
step-naked-single-left = { CONCLUSION() }Resta solo { part-digit }.
step-intersection =
    { CAPITAL(FORM($house, "in")) } manca { part-digit }, e tutti i suoi posti sono { FORM($cover, "in") }. Ovunque vada, non può ripetersi { $kind ->
        [row] nel resto di quella riga
        [column] nel resto di quella colonna
        [region] altrove { FORM($cover, "in") }
       *[box] nel resto di quel riquadro
    }. { CONCLUSION() }Quindi { $result }.
step-naked-subset = In { $cells } possono andare solo { $digits }. Queste { part-count } caselle si prendono quelle cifre, che perciò non possono stare altrove { FORM($houses, "in") }. { CONCLUSION() }Quindi { $result }.
step-hidden-subset = { CAPITAL(FORM($house, "in")) }, gli unici posti per le cifre { $digits } sono { $cells }. Quelle cifre occupano le { part-count } caselle e non lasciano spazio ad altre. { CONCLUSION() }Quindi { $result }.
step-fish =
    { CAPITAL($bases) } devono avere ciascuna un { $digit }, che può andare solo { FORM($covers, "in") }. Così ognuna di quelle { $kind ->
        [row] righe riceve il suo { $digit }, e non ne resta per le altre colonne
       *[column] colonne riceve il suo { $digit }, e non ne resta per le altre righe
    }. { CONCLUSION() }Quindi { $result }.
step-finned-fish =
    { CAPITAL(FORM($bases, "in")) }, { part-digit } può andare solo { FORM($covers, "in") }, oppure in { $fin } (la pinna). O la pinna prende { part-digit } del suo riquadro, o quelle { $kind ->
        [row] righe ricevono il loro da queste colonne
       *[column] colonne ricevono il loro da queste righe
    }. { CONCLUSION() }In entrambi i casi, { $result }.
step-coloring-drawn =
    Ogni legame unisce gli unici due posti per { part-digit } in { part-any-house }. Quindi { part-digit } va o { $shapes ->
       *[both] in tutti i cerchi, o in tutti i quadrati
        [circles] in tutti i cerchi, o in tutte le caselle barrate
        [squares] in tutti i quadrati, o in tutte le caselle barrate
    }.
part-any-house =
    { $is-variant ->
        [true] una riga, una colonna o una regione
       *[false] una riga, una colonna o un riquadro
    }
step-coloring = Se { part-any-house } ha solo due posti per { part-digit }, esattamente uno dei due lo contiene. Seguendo queste coppie si vede che { part-digit } va o in { $first }, oppure in { $second }.
step-coloring-trap = { CONCLUSION() }In entrambi i casi, { $result }.
step-coloring-wrap = La seconda scelta ripeterebbe { part-digit } { FORM($house, "in") }. { CONCLUSION() }Quindi { $result }.
step-xy-wing = In { $pivot } va un { $x } o un { $y }. Se è { $x }, in { $first } resta solo un { $z }. Se è { $y }, in { $second } resta solo un { $z }. { CONCLUSION() }In entrambi i casi, { $result }.
step-xyz-wing = In { $pivot } va un { FORM($digits, "un") }. Se è { $x }, in { $first } va un { $z }. Se è { $y }, in { $second } va un { $z }. { CONCLUSION() }Quindi una di queste tre caselle è { $z }, e { $result }.
step-w-wing = Sia in { $first } sia in { $second } va un { $x } o un { $z }. Se fossero entrambe { $x }, { $house } non avrebbe posto per il suo { $x }. { CONCLUSION() }Quindi almeno una è { $z }, e { $result }.
step-two-links = Sia { $first-house } sia { $last-house } hanno due posti per { part-digit }. I due posti { FORM($middle-house, "in") } non possono essere entrambi { $digit }, perciò dev’esserci un { $digit } in { $first } o in { $last }. { CONCLUSION() }In entrambi i casi, { $result }.
step-empty-rectangle = { CAPITAL($first-house) } ha due posti per { part-digit }: { $first } e { $second }. Se va nel secondo, { $last-house } deve avere il suo { $digit } in { $last }. { CONCLUSION() }In entrambi i casi, { $result }.
step-remote-pair = Ognuna delle { part-count } caselle collegate è { $digits }, e le due cifre si alternano. Perciò gli estremi, { $first } e { $last }, ne hanno una ciascuno. { CONCLUSION() }Quindi { $result }.
step-chain =
    { $count ->
       *[other] Se in { $cells } non c’è { part-digit }, la catena mostra che in { $last } c’è un { $last-digit }.
    }
step-chain-suppose =
    { $count ->
       *[other] Supponi che in { $cells } non ci sia { part-digit }.
    }
step-link-strong-in-house = Allora { part-digit } va in { $place }, perché non ha altri posti { FORM($house, "in") }.
step-link-strong-in-cell = Allora in { $cell } va { part-digit }, l’unica altra cifra possibile per quella casella.
step-link-weak-in-house =
    { $count ->
       *[other] Allora in { $cells } non c’è { part-digit }
    }, perché { $kind ->
        [row] la riga
        [column] la colonna
        [region] { $house }
       *[box] il riquadro
    } ha già il suo.
step-link-weak-in-cell = Allora in { $cell } non c’è { part-digit }, perché ora la casella è { $other-digit }.
step-ending-loop = La catena si chiude ad anello, perciò ogni legame ha un estremo vero. Ciò che è in conflitto con entrambi gli estremi di un legame è falso. { CONCLUSION() }Quindi { $result }.
step-ending-contradiction = È una contraddizione, perciò { part-digit } deve andare in { $place }. { CONCLUSION() }Quindi { $result }.
step-ending-remote-pair = Perciò un estremo della catena è { $digit } e, per lo stesso ragionamento, l’altro è { $other-digit }. { CONCLUSION() }Quindi { $result }.
step-ending-either = Perciò c’è un { $first-digit } in { $first }, oppure un { $last-digit } in { $last }. { CONCLUSION() }In entrambi i casi, { $result }.
step-ending-same-digit = Perciò almeno un estremo della catena è { $digit }, e ogni altro { $digit } in conflitto con entrambi è falso. { CONCLUSION() }Quindi { $result }.
step-ending-different-digits = Perciò l’inizio della catena è { $first-digit } o la sua fine è { $last-digit }, e ogni candidato in conflitto con entrambi è falso. { CONCLUSION() }Quindi { $result }.
step-rectangle = Se gli angoli contenessero solo { $pair }, le due cifre potrebbero scambiarsi, dando due soluzioni.
step-rectangle-in-full = Se i quattro angoli nelle { $corners } contenessero solo { $pair }, le due cifre potrebbero scambiarsi e lo schema avrebbe due soluzioni. Ne ha una sola, perciò qualche angolo contiene un’altra cifra.
step-avoidable-rectangle = Nessun angolo nelle { $corners } è una cifra data. Se tutti e quattro contenessero solo { $pair }, le due cifre potrebbero scambiarsi, dando due soluzioni.
step-way-out-one-corner = { CONCLUSION() }Un solo angolo può contenere altro, quindi { $result }.
step-way-out-last-corner = { CONCLUSION() }Tre angoli contengono già quelle cifre, quindi { $result }.
step-way-out-one-digit = L’unico altro candidato degli angoli è { part-digit }, che perciò deve andare in { $place }. { CONCLUSION() }Quindi { $result }.
step-way-out-subset =
    { $drawn ->
        [true] Un angolo deve dunque essere { $extras }. Quell’angolo e i rombi si prendono { $digits } { FORM($houses, "in") }. { CONCLUSION() }Quindi { $result }.
       *[false] Uno dei due angoli { FORM($houses, "in") } deve dunque essere { $extras }. Quell’angolo e ciò che sta in { $cells } si prendono { $digits } { FORM($houses, "in") }. { CONCLUSION() }Quindi { $result }.
    }
step-way-out-confined = { CAPITAL(FORM($houses, "in")) }, la cifra { $confined } può andare solo negli angoli. { CONCLUSION() }Quindi un { $digit } in { $place } lascerebbe a tutti e quattro solo { $pair }, e va eliminato.
step-bug-plus-one =
    Ogni casella vuota ha due candidati, tranne quella in { $cell }. Senza il suo { $digit }, ogni candidato comparirebbe due volte { $has-boxes ->
       *[true] nella propria riga, nella propria colonna e nel proprio riquadro
        [false] nella propria riga e nella propria colonna
    }, e ogni soluzione avrebbe una gemella. { CONCLUSION() }Lo schema ha una sola soluzione, quindi in quella casella va { part-digit }.
part-shapes =
    { $shape ->
       *[circles] i cerchi
        [diamonds] i rombi
        [squares] i quadrati
    }
step-set = In { $cells } c’è posto solo per { $digits } ({ part-shapes }).
step-set-named = In { $cells } c’è posto solo per { $digits }. Chiamiamo questo insieme «{ part-shapes }».
step-set-almost-locked =
    { $count ->
        [one] Se la casella perde una cifra, deve prendere l’altra.
       *[other]
            Con { $digit-count ->
                [3] tre
                [4] quattro
                [5] cinque
                [6] sei
                [7] sette
                [8] otto
                [9] nove
               *[other] { $digit-count }
            } cifre per { part-count } caselle, l’insieme contiene tutte le sue cifre tranne una.
    }
step-als = Ogni forma segna un insieme di caselle che contiene tutte le sue cifre tranne una.
step-als-xz = I cerchi e i quadrati possono avere un { $x } solo { FORM($house, "in") }, perciò un insieme deve farne a meno e contenere un { FORM($digits, "un") }. { CONCLUSION() }In entrambi i casi, { $result }.
step-als-loop = Solo uno dei due insiemi può contenere un { $x }, e solo uno può contenere un { $y }. Perciò ognuno resta senza una di queste cifre e contiene tutte le altre. { CONCLUSION() }Quindi { $result }.
step-als-xy-wing = I rombi contengono un { $x } o un { $y }. Così i cerchi perdono la cifra { $x } o i quadrati la cifra { $y }, e l’insieme che perde una cifra deve contenere un { FORM($digits, "un") }. { CONCLUSION() }In entrambi i casi, { $result }.
step-sue-de-coq-sets = Cerchi e rombi condividono { $line }. Quadrati e rombi condividono { $box }. Cerchi e quadrati non hanno cifre in comune.
step-sue-de-coq =
    { $drawn ->
        [true] Le { part-count } caselle segnate
       *[false] Queste { part-count } caselle
    } hanno { part-count } cifre e nessuna può ripetersi, perciò si prendono { $line-digits } { FORM($line, "in") }, e { $box-digits } { FORM($box, "in") }. { CONCLUSION() }Quindi { $result }.
step-net-suppose = Supponi che in { $cell } ci sia { part-digit }.
part-net-forces =
    { $nested ->
        [true] Con qualche altra ipotesi lungo la strada, una cifra forza la successiva
       *[false] Una cifra forza la successiva
    }
step-net-empties-cell = { part-net-forces }, finché in { $cell } non ne resta nessuna.
step-net-empties-house = { part-net-forces }, finché { $house } non ha più posto per { part-digit }.
step-net-impossible = { CONCLUSION() }È impossibile, quindi { $result }.
step-net-suppose-also = Per proseguire, supponi anche che in { $cell } ci sia { part-digit }.
step-net-forced-in-cell = Allora in { $cell } va { part-digit }: è l’unica cifra rimasta per quella casella.
step-net-forced-in-house = Allora { part-digit } va in { $cell }: non ha più altri posti { FORM($house, "in") }.
step-net-cell-emptied = Ora in { $cell } non resta nessuna cifra.
step-net-house-emptied = Ora { $house } non ha più posto per { part-digit }.
step-net-refuted = { CONCLUSION() }Quindi { $result }.
step-net-refuted-for-now = { CONCLUSION() }Quindi, per ora, { $result }.

## import

import-at-line = linea { $line }: { $cause }
import-at-cell = { $cell }: { $cause }
import-empty = nessuno schema trovato: il testo è vuoto
import-nothing-found = nessuno schema trovato: serve una griglia, una linea di caselle o un link
import-picture = è un’immagine, non uno schema in testo semplice
import-pdf = è un documento PDF, non uno schema in testo semplice
import-zip = è un archivio zip o un documento Office, non uno schema in testo semplice
import-gzip = è un archivio gzip, non uno schema in testo semplice
import-rich-text = è un documento formattato, non uno schema in testo semplice
import-binary = sono dati binari, non uno schema in testo semplice
import-too-large = i dati superano il limite di { $megabytes } MB
import-line-over-limit = la linea supera il limite di { $megabytes } MB
import-too-deep = le parentesi sono annidate per più di { $depth } livelli
import-too-much-text = nessuno schema trovato nei primi { $megabytes } MB di testo
import-too-many-lines = nessuno schema trovato nelle prime 20.000 linee
import-too-many-faults = lettura interrotta dopo 1000 errori e nessuno schema
import-binary-line = questa linea contiene dati binari, non testo
import-line-too-long = la linea è troppo lunga per essere uno schema
import-not-a-puzzle = questa linea non è uno schema
import-not-a-row = questa non è una riga di caselle
import-bad-side = il lato di una griglia va da 1 a { $largest }, e non può essere { $side }
part-cells-found =
    { $found ->
        [one] { $found } casella
       *[other] { $found } caselle
    } invece di { $expected }
import-puzzle-cell-count = lo schema ha { part-cells-found }
import-row-cell-count = la riga { $row } ha { part-cells-found }
import-grid-row-count =
    la griglia è larga { $side } caselle e ha { $found ->
        [one] { $found } riga
       *[other] { $found } righe
    } invece di { $side }
import-tabs-trimmed = le righe hanno perso le tabulazioni ai due estremi, quindi non si distinguono le colonne
import-size-alone = la dimensione è { $side }, ma non segue nessuna casella
import-size-row-width = la dimensione è { $side }, ma la griglia ha righe di { $width } caselle
import-size-cell-count = la dimensione è { $side }, ma la griglia ha { part-cells-found }
import-unknown-symbol = «{ $symbol }» non è né una casella vuota né un valore di una griglia { $side }×{ $side }
import-unclear-zero = qui 0 potrebbe essere una casella vuota o un valore
import-value-too-large = { $value } è troppo grande per una griglia { $side }×{ $side }
import-number-too-large = il numero è troppo grande per una griglia { $side }×{ $side }
import-link-damaged = il link è danneggiato
import-link-cell-count = il link ha { part-cells-found }
import-game-link-damaged = è incompleto o danneggiato
import-game-link-later-version = proviene da una versione più recente
import-diagonal = è un Sudoku diagonale (X), e sono supportate solo le regole classiche
import-jigsaw = è un Sudoku irregolare, e sono supportate solo le regole classiche
import-killer = è un Sudoku killer, e sono supportate solo le regole classiche
import-windoku = è un Windoku, e sono supportate solo le regole classiche
import-colour = è un Sudoku a colori, e sono supportate solo le regole classiche
import-other-rules = è uno schema con altre regole, e sono supportate solo quelle classiche
import-variant-site = è un link a { $site }, i cui schemi possono avere altre regole e non vengono letti
import-cells-as-objects = le caselle sono oggetti, come in f-puzzles, i cui schemi possono avere altre regole e non vengono letti
import-solo-cell-count = la partita di Solo ha { part-cells-found }
import-hodoku-candidate = un candidato eliminato si scrive con tre caratteri: cifra, riga e colonna
import-ends-in-tag = il file termina dentro un tag
import-opensudoku-unclosed = il file termina prima di </opensudoku>
import-opensudoku-damaged = la partita salvata è danneggiata
import-opensudoku-version = la partita salvata usa la versione { $version } del suo formato, e vengono lette solo quelle da 1 a 5
import-opensudoku-cell-count = la partita ha { part-cells-found }
import-section-not-a-grid = la sezione [{ $name }] non è una griglia
import-section-mismatch = la sezione [{ $name }] non corrisponde allo schema
import-section-notes = la sezione [{ $name }] deve elencare le note di ogni casella, con virgole tra le caselle

## lessons

learn = Impara
learn-next-lesson = Prossima lezione
learn-idea = Perché funziona
learn-finding = Come cercare
learn-no-lesson = Non c’è una lezione per quella tecnica.
learn-rules = Le regole
    .gist = Righe, colonne, riquadri e note, in un minuto.
    .in-brief = Le regole in breve
    .text = Riempi le caselle vuote in modo che ogni riga, ogni colonna e ogni riquadro contenga ogni cifra esattamente una volta. Uno schema valido ha una sola soluzione, e non serve mai indovinare.
learn-terms = Qualche termine
    .text = Un settore è una riga, una colonna o un riquadro. Due caselle si vedono se hanno un settore in comune. I candidati di una casella sono le cifre che può ancora contenere.
learn-hints = Leggere un indizio
    .text = Le caselle evidenziate mostrano dov’è la figura. Cerchi, quadrati e rombi ne segnano i candidati; quelli barrati dentro un anello si possono eliminare. In una linea continua è vero almeno un estremo; in una tratteggiata, al massimo uno.
lesson-full-house =
    .gist = Una riga, una colonna o un riquadro ha una sola casella vuota.
    .idea = Ogni riga, colonna e riquadro contiene ogni cifra una volta. Quando resta vuota una sola delle sue caselle, lì va l’unica cifra che manca.
    .finding = Cerca i settori quasi pieni e conta da 1 in su per trovare la cifra che manca.
lesson-hidden-single =
    .gist = A una cifra resta un solo posto in una riga, una colonna o un riquadro.
    .idea = Scegli una cifra e un settore in cui manca. Ovunque sia già presente, la cifra esclude la propria riga, la propria colonna e il proprio riquadro. Se si salva una sola casella vuota, la cifra va lì.
    .finding = Parti da una cifra che compare già spesso. Segui con lo sguardo le sue righe e colonne fin dentro ogni riquadro in cui manca.
lesson-naked-single =
    .gist = A una casella resta una sola cifra possibile.
    .idea = Scegli una casella invece di una cifra. Scarta tutte le cifre che sono già nella sua riga, nella sua colonna o nel suo riquadro. Se ne resta una, va lì.
    .finding = Prova le caselle in cui si incrociano una riga e una colonna già molto piene.
lesson-pointing =
    .gist = In un riquadro, tutti i posti per una cifra sono su una stessa linea.
    .idea = Forse non sai in quale casella di un riquadro va una cifra, ma se tutti i suoi posti sono in una stessa riga o colonna, quella linea la riceve dentro il riquadro. Il resto della linea non può averla.
    .finding = Quando a una cifra restano due o tre posti in un riquadro, controlla se sono allineati.
lesson-claiming =
    .gist = In una linea, tutti i posti per una cifra sono in uno stesso riquadro.
    .idea = Se una riga o una colonna può ricevere una cifra solo dentro un riquadro, la riserva per sé. Il resto del riquadro non può averla.
    .finding = Cerca le linee in cui una cifra è esclusa da due dei tre riquadri.
lesson-naked-pair =
    .gist = Due caselle di un settore possono contenere solo le stesse due cifre.
    .idea = Se due caselle di un settore hanno solo gli stessi due candidati, ne prendono uno ciascuna. Non sai in che ordine, ma nessun’altra casella del settore può avere l’una o l’altra cifra.
    .finding = Cerca caselle con gli stessi due candidati in una riga, una colonna o un riquadro.
lesson-hidden-pair =
    .gist = Due cifre possono andare solo nelle stesse due caselle di un settore.
    .idea = Se in un settore due cifre hanno solo gli stessi due posti, occupano quelle due caselle. Lì gli altri candidati si possono eliminare.
    .finding = Annota le cifre che hanno esattamente due posti in un settore, e cercane una seconda con gli stessi due.
lesson-x-wing =
    .gist = In due righe una cifra può andare solo nelle stesse due colonne, o viceversa.
    .idea = In due righe manca una cifra, che può andare solo nelle stesse due colonne. Le righe devono usare una colonna ciascuna, quindi entrambe le colonne sono servite e le loro altre caselle perdono la cifra. Righe e colonne possono scambiarsi i ruoli.
    .finding = Prendi una cifra alla volta. Trova le linee in cui ha esattamente due posti, e guarda se due di esse formano un rettangolo.
lesson-naked-triple =
    .gist = Tre caselle di un settore possono contenere in tutto solo tre cifre.
    .idea = Tre caselle di un settore che hanno in tutto solo tre cifre le usano tutte, quindi le altre caselle le perdono. Non serve che una casella le abbia tutte e tre: bastano 1-2, 2-3 e 1-3.
    .finding = Tra le caselle di un settore con due o tre candidati, cercane tre in cui non compaia una quarta cifra.
lesson-swordfish =
    .gist = In tre righe una cifra può andare solo nelle stesse tre colonne, o viceversa.
    .idea = È un X-Wing con tre linee. Tre righe mettono una cifra nelle stesse tre colonne, che quindi sono tutte servite e la perdono altrove. Non serve che una riga abbia tutti e tre i posti.
    .finding = Per una cifra, elenca le linee con due o tre posti, e cercane tre che abbiano in comune tre linee trasversali.
lesson-hidden-triple =
    .gist = Tre cifre possono andare solo nelle stesse tre caselle di un settore.
    .idea = Se in un settore tre cifre hanno in tutto solo tre posti, occupano quelle caselle, e lì gli altri candidati si possono eliminare. Non serve che una cifra compaia in tutte e tre.
    .finding = In un settore con molte caselle vuote, guarda le cifre che hanno meno posti.
lesson-skyscraper =
    .gist = Due linee parallele hanno due posti per una cifra, allineati a un estremo.
    .idea = Due linee parallele hanno ciascuna solo due posti per una cifra. Due di quei posti, la base, sono sulla stessa linea trasversale, quindi non possono essere entrambi veri. Deve esserlo uno dei due tetti, e una casella che li vede entrambi perde la cifra.
    .finding = Cerca un X-Wing con un angolo fuori posto.
lesson-two-string-kite =
    .gist = Una riga e una colonna hanno due posti per una cifra, e ne hanno uno ciascuna nello stesso riquadro.
    .idea = Una riga e una colonna hanno ciascuna solo due posti per una cifra, e un posto di ognuna è nello stesso riquadro. Quei due non possono essere entrambi veri, quindi lo è uno degli estremi lontani. La casella che li vede entrambi perde la cifra.
    .finding = Per una cifra, trova una riga e una colonna con due posti ciascuna, poi cerca un riquadro che contenga un posto di ognuna.
lesson-turbot-fish =
    .gist = Due settori hanno due posti per una cifra, e un posto dell’uno vede un posto dell’altro.
    .idea = È la forma generale del grattacielo e dell’aquilone, e di solito uno dei settori è un riquadro. I due posti che si vedono non possono essere entrambi veri, quindi lo è uno degli estremi lontani. Le caselle che li vedono entrambi perdono la cifra.
    .finding = Segna tutti i settori in cui una cifra ha due posti, riquadri compresi, e cerca gli estremi che si vedono.
lesson-bug-plus-one =
    .gist = Ogni casella vuota ha due candidati, tranne una che ne ha tre.
    .idea = Se ogni casella vuota avesse due candidati, e ogni cifra due posti in ogni settore, ogni soluzione avrebbe una gemella. Si chiama Bivalue Universal Grave, o BUG. Uno schema valido lo evita, quindi l’unico candidato in più è vero.
    .finding = Verso la fine, trova l’unica casella con tre candidati. La sua cifra è quella che ha tre posti nella sua riga.
lesson-xy-wing =
    .gist = Qualunque cifra prenda una casella, una tra altre due riceve la stessa terza cifra.
    .idea = Una casella è X o Y. Ne vede una che è X o Z, e un’altra che è Y o Z. Qualunque cifra prenda, una di queste ali diventa Z, quindi una casella che vede entrambe le ali non può essere Z.
    .finding = Tra le caselle con due candidati, cercane tre che si dividano tre cifre in tre coppie diverse.
lesson-empty-rectangle =
    .gist = In un riquadro i posti di una cifra formano una croce, legata a una linea con due posti.
    .idea = In un riquadro, tutti i posti per una cifra sono su una riga e una colonna. Un’altra colonna ha solo due posti, uno dei quali su quella riga. Se quel posto è vero, il riquadro deve usare la propria colonna; altrimenti è vero l’altro posto. Una casella esclusa in entrambi i casi perde la cifra. Righe e colonne possono scambiarsi i ruoli.
    .finding = Cerca un riquadro con quattro caselle, disposte a rettangolo, prive della cifra. Segui un braccio della croce fino a una linea con due posti.
lesson-xyz-wing =
    .gist = Una casella con tre candidati, o una di due caselle che vede, deve prendere la loro cifra comune.
    .idea = È un XY-Wing in cui anche la casella centrale può essere Z. Una delle tre caselle è Z, quindi una casella che le vede tutte e tre non può esserlo.
    .finding = Parti da una casella con tre candidati. Nel suo riquadro e lungo le sue linee cerca due caselle, ognuna con una coppia diversa di quelle cifre.
lesson-w-wing =
    .gist = Due caselle con gli stessi due candidati non possono prendere entrambe lo stesso dei due.
    .idea = Due caselle che non si vedono sono entrambe X o Z. Se fossero tutte e due X, un settore non avrebbe più posto per la sua X. Quindi almeno una è Z, e una casella che le vede entrambe non può esserlo.
    .finding = Trova due caselle con gli stessi due candidati. Poi cerca un settore con due soli posti per una di quelle cifre, uno che veda la prima casella e uno la seconda.
lesson-unique-rectangle =
    .gist = Quattro caselle non devono restare con due cifre che potrebbero scambiarsi.
    .idea = Prendi quattro caselle vuote in due righe, due colonne e due riquadri. Se finissero con due sole cifre, queste potrebbero scambiarsi e lo schema avrebbe due soluzioni. Ne ha una sola, quindi tutto ciò che forza quella figura è falso.
    .finding = Cerca due o tre caselle con gli stessi due candidati agli angoli di un rettangolo.
lesson-hidden-rectangle =
    .gist = Un candidato ridurrebbe quattro caselle a due cifre che potrebbero scambiarsi.
    .idea = È un rettangolo unico a cui basta un angolo con le sole due cifre. Guarda la riga e la colonna dell’angolo opposto. Se in entrambe una delle cifre può andare solo nel rettangolo, l’altra cifra in quell’angolo forzerebbe la figura a due soluzioni.
    .finding = Da una casella con due candidati, trova un rettangolo con entrambe le cifre negli angoli, e controlla le linee dell’angolo opposto.
lesson-avoidable-rectangle =
    .gist = Una casella non deve completare un rettangolo di cifre inserite da te che potrebbero scambiarsi.
    .idea = La regola del rettangolo unico vale anche per le caselle che hai già riempito, purché nessuna sia una cifra data. Gli angoli rimasti non devono completare una figura di due cifre che potrebbero scambiarsi.
    .finding = Cerca cifre inserite da te in tre angoli di un rettangolo che stia in due riquadri, con la stessa cifra su una diagonale.
lesson-naked-quad =
    .gist = Quattro caselle di un settore possono contenere in tutto solo quattro cifre.
    .idea = Quattro caselle di un settore che hanno in tutto solo quattro cifre le usano tutte, quindi le altre caselle le perdono.
    .finding = In un settore con molte caselle vuote, lascia da parte quelle con più candidati e conta le cifre nelle altre.
lesson-jellyfish =
    .gist = In quattro righe una cifra può andare solo nelle stesse quattro colonne, o viceversa.
    .idea = È un X-Wing con quattro linee. Quattro righe mettono una cifra nelle stesse quattro colonne, che quindi la perdono in ogni altro punto.
    .finding = Prova con una cifra che compare ancora pochissimo, ed elenca le linee in cui ha al massimo quattro posti.
lesson-hidden-quad =
    .gist = Quattro cifre possono andare solo nelle stesse quattro caselle di un settore.
    .idea = Se in un settore quattro cifre hanno in tutto solo quattro posti, occupano quelle caselle, e lì gli altri candidati si possono eliminare.
    .finding = In una griglia 9×9, cerca solo nei settori del tutto vuoti. Negli altri, un sottoinsieme nudo dà lo stesso risultato.
lesson-remote-pair =
    .gist = In una catena di caselle con gli stessi due candidati, i due si alternano.
    .idea = Se alcune caselle hanno solo le stesse due cifre e ognuna vede la successiva, le cifre devono alternarsi. In una catena di quattro, sei o otto caselle gli estremi sono diversi, quindi una casella che li vede entrambi perde tutte e due le cifre.
    .finding = Cerca una coppia che compaia in quattro o più caselle, e collegale.
lesson-finned-x-wing =
    .gist = Un X-Wing ha uno o due posti in più, tutti in un riquadro.
    .idea = Un X-Wing è rovinato da alcuni posti in più in un riquadro, detti pinna. O è vera la pinna, o lo è l’X-Wing. Una casella da cui l’X-Wing toglierebbe la cifra, se è nel riquadro della pinna, la perde in entrambi i casi.
    .finding = Quando un X-Wing è quasi perfetto, controlla se ciò che lo rovina è nel riquadro di un angolo.
lesson-simple-coloring =
    .gist = I posti per una cifra si dividono in due gruppi, e uno dei due è vero.
    .idea = Dove un settore ha solo due posti per una cifra, dai loro segni opposti, ed estendi i segni fin dove arrivano. Uno dei segni è vero ovunque. Un segno che compare due volte in un settore è falso, e una casella che vede entrambi i segni perde la cifra.
    .finding = Scegli una cifra che abbia due posti in molti settori. La modalità Colore è fatta apposta.
lesson-finned-swordfish =
    .gist = Uno Swordfish ha uno o due posti in più, tutti in un riquadro.
    .idea = O è vera la pinna, cioè i posti in più in un riquadro, o lo è lo Swordfish. Nel riquadro della pinna, le caselle da cui lo Swordfish toglierebbe la cifra la perdono in entrambi i casi.
    .finding = Cerca tre linee che, se non fosse per un riquadro, rientrerebbero in tre linee trasversali.
lesson-finned-jellyfish =
    .gist = Un Jellyfish ha uno o due posti in più, tutti in un riquadro.
    .idea = O è vera la pinna, cioè i posti in più in un riquadro, o lo è il Jellyfish. Nel riquadro della pinna, le caselle da cui il Jellyfish toglierebbe la cifra la perdono in entrambi i casi.
    .finding = Cerca quattro linee che, se non fosse per un riquadro, rientrerebbero in quattro linee trasversali.
lesson-x-chain =
    .gist = Una catena su una sola cifra mostra che uno dei due estremi è vero.
    .idea = Supponi che un posto per una cifra sia falso. Se il suo settore ha un solo altro posto, questo è vero; un posto che lo vede è falso; e così via. Se finisci su un posto vero, uno dei due estremi della catena deve contenere la cifra. Le caselle che li vedono entrambi la perdono.
    .finding = Segna i settori in cui una cifra ha due posti, e collegane tre o più uno dopo l’altro.
lesson-xy-chain =
    .gist = Una catena di caselle con due candidati mostra che uno degli estremi è una certa cifra.
    .idea = Se una casella con due candidati non è Z, prende l’altra sua cifra. La casella successiva perde quella cifra e prende l’altra, e così via. Se l’ultima diventa Z, allora un estremo è Z, e le caselle che vedono entrambi gli estremi la perdono.
    .finding = Salta tra caselle con due candidati che si vedono e hanno una cifra in comune, finché ritorna la prima cifra.
lesson-sue-de-coq =
    .gist = In una linea e un riquadro, alcune caselle hanno esattamente tante cifre quante sono le caselle.
    .idea = Prendi due o tre caselle dove una linea incrocia un riquadro. Aggiungi delle compagne dalla linea, e altre con cifre diverse dal riquadro, finché le caselle sono tante quante le cifre. Tra loro nessuna cifra può ripetersi, quindi sono usate tutte. Il resto della linea perde le cifre che devono cadere nella linea, e lo stesso vale per il riquadro.
    .finding = Cerca due caselle con quattro cifre, o tre con cinque, e una compagna con due candidati per parte.
lesson-aic =
    .gist = Una catena di candidati, alternatamente falsi e veri, mostra che uno degli estremi è vero.
    .idea = Questa catena mescola i legami della X-Chain e della XY-Chain. Un candidato falso ne rende vero un altro se sono gli ultimi due di una casella, o di una cifra in un settore. Uno vero rende falsi i suoi rivali. Un estremo è vero, quindi ciò che è in conflitto con entrambi è falso.
    .finding = Parti da una casella con due candidati o da una cifra con due posti, supponi falso uno dei due e segui le conseguenze.
lesson-als-xz =
    .gist = Due insiemi di caselle, ognuno con una cifra in più, si contendono una cifra.
    .idea = Un insieme quasi bloccato è un gruppo di caselle di un settore con una cifra in più rispetto alle caselle: contiene tutte le sue cifre tranne una. Se due di questi insiemi non possono contenere entrambi X, uno ne è privo e contiene tutte le altre. Quindi una cifra Z comune ai due è in uno di essi, e le caselle che vedono ogni Z di entrambi la perdono.
    .finding = Una casella con due candidati è il più piccolo di questi insiemi. Parti da lì, e cerca un insieme più grande che essa veda.
lesson-grouped-aic =
    .gist = Una catena in cui due o tre caselle comuni a un riquadro e a una linea contano come una.
    .idea = I posti per una cifra dove una linea incrocia un riquadro possono fare da unico candidato in una catena. Il gruppo è vero se una qualsiasi delle sue caselle contiene la cifra, e tanto basta a toglierla dal resto della linea e del riquadro.
    .finding = Quando una catena si ferma a un settore con tre o quattro posti, guarda se si dividono in due gruppi.
lesson-als-xy-wing =
    .gist = Un XY-Wing in cui le tre caselle sono diventate insiemi di caselle.
    .idea = Tre insiemi quasi bloccati contengono ciascuno tutte le proprie cifre tranne una. Quello centrale contende X a un’ala e Y all’altra, e prende almeno una delle due. L’ala che perde la sua cifra deve contenere Z, quindi le caselle che vedono ogni Z di entrambe le ali la perdono.
    .finding = Cerca un XY-Wing in cui una casella abbia un candidato di troppo, e una vicina a cui abbinarla.
lesson-forcing-chain =
    .gist = Le catene che partono da un candidato lasciano senza sbocco una casella o una cifra.
    .idea = Supponi che un candidato sia vero, e da lì segui più catene alla volta. Se insieme escludono tutte le cifre di una casella, o tutti i posti per una cifra in un settore, il candidato è falso.
    .finding = Prova un candidato che vede diverse caselle con due candidati, e annota con un colore ciò che ne segue.
lesson-forcing-net =
    .gist = Un candidato porta, di singolo in singolo, a un vicolo cieco.
    .idea = Supponi che un candidato sia vero, e inserisci tutti i singoli che ne seguono, ognuno basato su tutti gli altri. Se una casella o una cifra resta senza possibilità, il candidato è falso.
    .finding = Scegli una casella con due candidati, così un vicolo cieco le lascia l’altra cifra.
lesson-nested-net =
    .gist = Una rete forzante che richiede altre ipotesi lungo la strada.
    .idea = Negli schemi più difficili, un’ipotesi si esaurisce prima di arrivare a un vicolo cieco. Fanne una seconda al suo interno, escludila e prosegui con ciò che hai scoperto, finché cade anche la prima.
    .finding = Pochi lo fanno a mano. Usa Dettagli per seguirne una, e Annulla per provarci da te.

## paper

editor-empty = Digita le cifre stampate riga per riga, con Vuota dove mancano.
editor-typing = Digita la seconda cifra, o Spazio se non c’è.
editor-undecided = Incerto. «Risolvi» cerca più a lungo.
editor-other-size = Dimensione
editor-last-draft = Ultima bozza
editor-suspect = Controlla { part-digit } in { $cell }.
editor-suspects =
    { $more ->
        [one] Controlla { $cell } e un’altra.
       *[other] Controlla { $cell } e altre { $more }.
    }
editor-keep-typing = Continua, con Vuota dove manca la cifra.
editor-why = Perché?
editor-add-entries = Aggiungi le mie
editor-back-to-entries = Le mie cifre
editor-edit-givens = Cifre date
editor-entries = Le tue cifre
editor-no-entries = Digita quelle scritte da te.
editor-entry-count = Finora { $count }. Per saltare: «Vuota».
editor-still-wrong =
    { $count ->
        [one] { $count } sbagliata è segnalata.
       *[other] { $count } sbagliate sono segnalate.
    }
draft-detail-with-entries =
    { $count ->
        [one] { $detail }, { $count } cifra tua
       *[other] { $detail }, { $count } cifre tue
    }
where-wrong = Dove ho sbagliato?
play-on = Prosegui
check-solved = Risolto!
check-solved-remark = Tutte le cifre sono giuste.
check-all-right = Finora tutto giusto
check-cells-left =
    Nessuna delle tue cifre è sbagliata, e { $count ->
        [one] resta { $count } casella
       *[other] restano { $count } caselle
    }.
check-wrong =
    { $count ->
        [one] { $count } cifra è sbagliata
       *[other] { $count } cifre sono sbagliate
    }
check-entry = { CAPITAL(part-digit) } in { $cell }.
check-more-entries =
    { $count ->
        [one] Un’altra è barrata.
       *[other] Altre { $count } sono barrate.
    }
check-left-out =
    { $count ->
        [one] Se prosegui, viene tolta.
       *[other] Se prosegui, vengono tolte.
    }
check-doubt-givens = Se sembrano giuste, controlla le cifre date: forse una è copiata male.
check-fix =
    { $count ->
        [one] Correggila
       *[other] Correggile
    }
check-add-more = Aggiungi
spoken-suspect = forse copiata male
slip-wrong-digit = { CAPITAL(part-digit) } in { $cell } potrebbe essere la cifra sbagliata.
slip-stray = { CAPITAL(part-digit) } in { $cell } potrebbe non essere una cifra data.
slip-swapped = { CAPITAL(part-digit) } in { $cell } potrebbe essere stato scambiato con la cifra data successiva.
part-slipped =
    { CAPITAL(part-digit) } in { $cell } { $followers ->
        [0] forse va
        [one] e la cifra data successiva forse vanno
       *[other] e le { $followers } cifre date successive forse vanno
    }
slip-left = { part-slipped } una casella più a sinistra.
slip-right = { part-slipped } una casella più a destra.
slip-up = { CAPITAL(part-digit) } in { $cell } forse va una casella più in alto.
slip-down = { CAPITAL(part-digit) } in { $cell } forse va una casella più in basso.
watch-choose = Schema
watch-choose-title = Uno schema da guardare
watch-sample = Un nuovo schema
watch-sample-detail = Creato apposta.
watch-my-game = La partita in corso
watch-my-game-helps = Ne mostra la soluzione, quindi conta come aiuto.
watch-my-game-won = Guarda come la risolve una ricerca.
watch-own-detail = Incollalo o digitalo nel Risolutore.

## rules

rule-killer = Killer
rule-jigsaw = Irregolare
rule-diagonal = Diagonale
rule-extra-region = Regione extra
rule-windoku = Windoku
rule-disjoint-groups = Gruppi disgiunti
rule-anti-knight = Anti-cavallo
rule-anti-king = Anti-re
rule-non-consecutive = Non consecutivo
rule-odd-even = Pari e dispari
rule-thermo = Termometri
rule-arrow = Frecce
rule-kropki = Kropki
rule-xv = XV
rule-greater-than = Maggiore di
rule-little-killer = Little killer
rule-sandwich = Sandwich
rule-whispers = Whispers
rule-renban = Renban
rule-palindrome = Palindromo
rule-region-sum = Somme uguali
rule-between = Between
rule-quadruple = Quadruple
rule-clone = Clone

## scan

scan = Scansiona
scan-take = Scatta una foto
scan-choose = Scegli un’immagine
scan-another = Altra immagine
scan-tip-whole = Inquadra tutta la griglia, proprio dall’alto.
scan-tip-light = Stendi bene la pagina, con una buona luce.
scan-tip-pencil = Vengono lette anche le tue cifre a matita, o la schermata di un altro gioco.
scan-private = L’immagine è letta su questo dispositivo. Non viene né inviata né conservata.
scan-paste = Puoi anche incollare un’immagine, o trascinarla qui.
scan-reading = Leggo l’immagine…
scan-no-grid = Nessuno schema trovato in questa immagine.
scan-part-of-grid = In questa immagine è stata trovata solo una parte della griglia.
scan-other-size = Questo schema è { $side }×{ $side }. Da un’immagine si può leggere solo un 9×9.
scan-too-large = L’immagine è troppo grande. Il limite è di { $megapixels } megapixel.
scan-unreadable = Il file è danneggiato, o non è un’immagine JPEG, PNG o WebP.
scan-forgotten = L’immagine non c’è più. Sceglila di nuovo.
scan-corners = Indica gli angoli
scan-drag = Trascina ogni anello su un angolo della griglia.
scan-drag-to-other = Se c’è anche un 9×9, trascina gli anelli sui suoi angoli.
scan-picture = La tua immagine
scan-corner = Angolo { $number }. Si sposta con i tasti freccia.
scan-read = Leggi la griglia
scan-review = Controlla la lettura
scan-reading-of-picture = Ciò che è stato letto
scan-cell =
    { $is-written ->
        [true] { CAPITAL($cell) }, { $digit } scritto a mano
       *[false] { CAPITAL($cell) }, { $digit } stampato
    }
scan-empty-cell = { CAPITAL($cell) }, vuota
scan-spoken-doubtful = da controllare
scan-printed = Stampata
scan-written = A mano
scan-doubtful =
    { $count ->
        [one] Controlla la casella con «?».
       *[other] Controlla le { $count } caselle con «?».
    }
scan-confirm = È giusta
scan-sound = Lo schema ha una sola soluzione. Se una casella è letta male, sceglila per correggerla.
scan-solved = Lo schema è completo, e tutte le cifre sono giuste.
scan-several = Ha più soluzioni: forse manca una cifra stampata.
scan-clash = Le cifre stampate in rosso sono in conflitto. Forse una è letta male, o scritta a mano.
scan-no-solution = Non ha soluzione. Forse una cifra stampata è letta male, o scritta a mano.
scan-no-print = È stato ricopiato a mano?
scan-all-printed = Tutte cifre date

## screens

this-puzzle = Questo schema
menu-fill-notes = Compila note
menu-lone-notes = Conferma note uniche
menu-restart = Ricomincia
menu-tools = Strumenti avanzati
menu-from-elsewhere = I tuoi schemi
menu-enter = Inserisci uno schema
setter = Crea variante
setter-add-rules = Aggiungi regole di variante
menu-watch = Guarda risolvere
own-puzzle = Un tuo schema
no-game = Non c’è ancora una partita. Iniziane una con «Nuova partita».
numbered = { $number }. { $name }
level = Livello
level-beginner-feels = Per cominciare, con molte cifre date
level-easy-feels = Pochi minuti di relax; le note non servono
level-medium-feels = Fa pensare; qualche nota aiuta
level-hard-feels = Richiede tempo, con figure da scovare
level-expert-feels = Per veterani; note complete e pazienza
level-extreme-feels = Il Sudoku più difficile che c’è
level-techniques = Le tecniche di ogni livello
level-techniques-add-up = Uno schema può richiedere quelle del suo livello e di tutti i più facili. Le trovi tutte in Impara.
level-not-offered = Il livello { $level } non è disponibile su questa griglia { $size }; il più difficile è { $hardest }.
variants = Varianti
variants-invitation = Killer, termometri e altro
kind-killer = Le cifre di ogni gabbia danno la somma indicata.
kind-jigsaw = Regioni irregolari al posto dei riquadri.
kind-diagonal = Anche le due diagonali contengono tutte le cifre.
kind-windoku = Anche quattro finestre ombreggiate contengono tutte le cifre.
kind-anti-knight = Mai due cifre uguali a un salto di cavallo.
kind-thermo = Le cifre crescono lungo ogni termometro, dal bulbo.
kind-kropki = Un pallino bianco unisce cifre consecutive; uno nero, una cifra e il suo doppio.
kind-arrow = La somma delle cifre di ogni freccia è nel suo cerchio.
size-legend = Dimensione
size-other = Altra
size-side = Caselle per lato
size-with-boxes = { size } caselle, in riquadri da { $rows }×{ $columns }.
size-prime = { $side } è un numero primo, quindi è un quadrato latino: righe e colonne, ma niente riquadri.
size-out-of-range = Scegli un lato da 4 a 64.
making-puzzle = Creo uno schema…
no-puzzle-in-time = Nessuno schema del genere trovato nel tempo concesso.
solving = Risolvo…
settings = Opzioni
theme = Tema
theme-auto = Automatico
theme-light = Chiaro
theme-dark = Scuro
theme-sepia = Seppia
theme-meadow = Prato
theme-midnight = Notte
settings-language = Lingua
settings-language-auto = Automatica
settings-mistakes = Mostra gli errori
mistakes-off = No
    .remark = Non viene segnalato nulla finché non premi Verifica.
mistakes-clashes = Conflitti
    .remark = Viene segnalata una cifra ripetuta in una riga, una colonna o un riquadro.
mistakes-wrong = Cifre errate
    .remark = Ogni cifra inserita viene verificata. È un aiuto, quindi lo schema non vale per il record.
settings-input = Che cosa scegli prima
settings-cell-first = La casella
settings-digit-first = La cifra
settings-all-modes = Note al centro e colori
settings-sound = Suoni leggeri
settings-vibration = Vibrazione, se disponibile
settings-highlights = Evidenzia settori e cifre uguali
settings-clock = Mostra il cronometro
settings-tidy-notes = Aggiorna le note a ogni cifra inserita
settings-left-handed = Disposizione per mancini
settings-letters = Lettere oltre il 9, fino a 25×25
hint-where-to-look = Dove guardare
hint-more = Dimmi di più
hint-show-why = Mostra
hint-cross-out = Elimina
hint-place = Metti { part-digit }
hint-several-solutions = Questo schema ha più soluzioni, e valgono tutte.
hint-unchecked = La griglia era troppo difficile da risolvere in tempo, quindi le tue cifre non sono state verificate.
no-step = Nessun passo da mostrare
hint-out-of-budget = Il tempo per cercare un passo spiegabile è scaduto. Puoi invece farti svelare la casella evidenziata.
hint-free-choice = Questo schema ha più soluzioni, quindi la logica non basta: a un certo punto la scelta è libera. Puoi farti svelare una cifra valida per la casella evidenziata.
hint-no-step-or-solution = Per questa griglia non si sono trovati in tempo né un passo né una soluzione.
hint-reveal = Svela casella
hint-revealed-heading = Dalla soluzione
hint-revealed = { CAPITAL(part-digit) } va in { $cell }. È preso dalla soluzione, non dedotto.
hint-mistake = Prima c’è un errore
hint-wrong-entry = { CAPITAL(part-digit) } in { $cell } è sbagliato, anche se non crea conflitti.
hint-clashing-entry = { CAPITAL(part-digit) } in { $cell } è sbagliato, ed è in conflitto con un altro.
hint-struck-wrongly = La cifra che va in { $cell } è stata eliminata dai suoi candidati.
hint-more-mistakes =
    { $count ->
        [one] Poi c’è stato un altro errore.
       *[other] Poi ci sono stati altri { $count } errori.
    }
hint-way-back =
    Correggi da te, oppure riavvolgi { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    } per tornare a prima dell’errore.
hint-earlier-mistake = Così tornerebbe un errore precedente, che poi avevi corretto.
hint-came-with-position = Era già nella posizione iniziale, quindi correggilo da te.
hint-rewind = Riavvolgi
hint-givens-clash = Questo schema non ha soluzione: le cifre date segnalate sono in conflitto.
nothing-to-explain = Questo schema non ha soluzione, quindi non c’è nulla da spiegare. Controlla le cifre date.
slide-part = { $name }: parte { $number } di { $count }
slide-details = Dettagli
slide-skip = Salta
slide-link-key = Linea continua: almeno un estremo è vero. Tratteggiata: non entrambi.
slide-net-key = Con Dettagli la segui una cifra alla volta.
explain = Spiega
explain-title = Soluzione
explain-working = Calcolo i passi…
explain-step = Passo { $number } di { $count }: { $name }
explain-list = Elenco
explain-path = Percorso risolutivo
explain-choose-step = Scegli un passo per vederlo sulla griglia.
explain-singles = { $count } singoli di fila
explain-solved = Risolto
part-steps =
    { $count ->
        [one] { $count } passo
       *[other] { $count } passi
    }
explain-finished = La logica ha risolto lo schema in { part-steps }.
explain-out-of-budget = Dopo { part-steps }, il tempo per cercarne un altro è scaduto.
explain-several-solutions = Dopo { part-steps } non ne seguono altri: lo schema ha più soluzioni.
solver = Risolutore
solver-paste = Incolla uno schema
solver-paste-example = Una griglia, una linea di cifre, celle di un foglio di calcolo o un link
solver-open-pasted = Apri il testo incollato
solver-choose-file = Scegli un file
solver-type-in = Digitane uno
solver-continue = Continua a digitare
draft-name = Bozza
draft-earlier = Una bozza precedente
draft-detail = { $size }, { givens }
draft-named = la bozza: { $detail }
draft-delete-title = Eliminare questa bozza?
draft-gone = Quella bozza non è più in memoria.
solver-examples = Esempi
solver-unsolvable-example = Impossibile
solver-export-game = Esporta lo schema in corso
solver-solve = Risolvi
solver-hide = Nascondi
solver-more = Altro
solver-edit = Modifica
solver-edit-givens = Modifica le cifre date
solver-explain-steps = Spiega passo per passo
solver-same-file = Altri in questo file
solver-another = Un altro schema
givens =
    { $count ->
        [one] { $count } cifra data
       *[other] { $count } cifre date
    }
verdict-one = Soluzione unica
verdict-several = Più soluzioni
verdict-none = Nessuna soluzione
verdict-clash = Cifre in conflitto
verdict-undecided = Esito incerto
verdict-level-and-givens = { $level }, con { givens }.
verdict-by-candidates = Deriva dai candidati, non dalle sole cifre date.
verdict-difference = Differiscono in { $cell }.
verdict-wrong-given = Una cifra data è sbagliata, pur senza conflitti.
verdict-two-clash = Vedi { $first } e { $second }.
verdict-many-clash = Ne sono segnalate { $count }, da { $first }.
verdict-may-have-more = Ha una soluzione, ma è mancato il tempo di escluderne una seconda.
verdict-may-have-one = Tempo scaduto. Potrebbe comunque avere una soluzione.
verdict-one-of-several = Questa è una delle soluzioni.
verdict-still-playable = Puoi giocarlo lo stesso: vale ogni soluzione che rispetta le regole.
verdict-clash-advice = Una cifra è ripetuta in una riga, una colonna o un riquadro, quindi non c’è soluzione.
verdict-none-advice = Confronta le cifre date con l’originale.
verdict-latin-square = Non ha riquadri: è un quadrato latino.
verdict-progress-kept = I progressi salvati restano.
import-nothing-pasted = Prima incolla uno schema nel campo.
import-reading = Lettura…
import-unreadable = Lettura non riuscita.
import-more-faults =
    { $count ->
        [one] Più avanti c’è un altro errore.
       *[other] Più avanti ci sono altri { $count } errori.
    }
import-too-small = Una griglia sotto il 4×4 è troppo piccola per giocare. Può risolverla il Risolutore.
import-file-forgotten = Quel file non è più aperto. Aprilo di nuovo.
import-pick = Scegli uno schema
import-puzzles =
    { $count ->
        [one] { $count } schema.
       *[other] { $count } schemi.
    }
import-faults =
    { $count ->
        [one] { $count } voce è illeggibile.
       *[other] { $count } voci sono illeggibili.
    }
import-cut-short = Il file ne contiene altri, ma in memoria stanno solo questi.
import-go-to = Vai al numero
import-previous = Precedenti
import-next = Successivi
import-first-fault = Mostra il primo errore
import-untitled = Schema { $number }
import-detail =
    { $is-begun ->
        [true] { $size }, { givens }, in corso, linea { $line }
       *[false] { $size }, { givens }, linea { $line }
    }
export = Esporta
export-what = Che cosa esportare
export-puzzle = Schema
export-solution = Soluzione
export-pencil-marks = Candidati
    .remark = Le cifre inserite e i candidati di ogni casella vuota, meno quelli eliminati.
export-no-solution = Non è stata trovata nessuna soluzione da esportare.
export-format = Formato
export-text = Lo schema come testo
export-download = Scarica
export-no-format = Nessun formato di testo può descrivere i riquadri di questa griglia.
export-as-line = Linea
export-as-grid = Griglia
export-as-sdk = { "." }sdk
export-as-size-first = Prima il lato
watch = Guarda risolvere
watch-method = Metodo
watch-speed = Velocità
watch-rate = { NUMBER($count) }/s
watch-spoken-rate = Passi al secondo: { NUMBER($count) }
watch-fastest = Massima
playback-play = Avvia
watch-again = Riguarda
watch-step = Passo
watch-reset = Azzera
watch-catching-up = Ritrovo il tuo punto nella ricerca…
method-backtracking = Backtracking semplice
    .about = Riempie le caselle in ordine di lettura, e se si blocca torna indietro. I tentativi sono cerchiati.
method-fewest-candidates = Meno candidati
    .about = Riempie sempre la casella con meno candidati. I tentativi sono cerchiati.
method-propagation = Propagazione dei vincoli
    .about = Inserisce ogni cifra forzata prima di tentare. I tentativi sono cerchiati.
method-dancing-links = Dancing Links
    .about = Sceglie la casella o la cifra mancante con meno possibilità. I tentativi sono cerchiati.
watch-guess = Tenta { part-digit } in { $cell }.
watch-only-digit = In { $cell } può andare solo { part-digit }.
watch-only-place = { CAPITAL($house) } ha posto per { part-digit } solo in { $cell }.
watch-undo = Toglie { part-digit } in { $cell }.
watch-no-digit = Vicolo cieco: in { $cell } non va nulla.
watch-no-place = Vicolo cieco: { $house } non ha posto per { part-digit }.
watch-solved = Risolto.
watch-no-solution = Nessuna soluzione: ogni possibilità finisce in un vicolo cieco.
watch-row = la riga { $number }
watch-column = la colonna { $number }
watch-box = il riquadro { $number }
watch-guesses = Tentativi
watch-backtracks = Ritorni
watch-steps = Passi
watch-count = { NUMBER($count) }
watch-spoken-counts = Tentativi: { NUMBER($guesses) }. Ritorni: { NUMBER($backtracks) }. Passi: { NUMBER($steps) }.
watch-compare = Confronta
watch-comparing = Eseguo i quattro metodi…
watch-comparison = I metodi a confronto
watch-terms = Un tentativo è una cifra provata dove c’era scelta, e un ritorno è un tentativo ritirato. Un passo inserisce una cifra, ne toglie una o incontra un vicolo cieco. Scegli un metodo da guardare.
watch-so-far = { $count }+
watch-unfinished =
    + Ancora in corso dopo { $count ->
        [one] { $count } secondo
       *[other] { $count } secondi
    }.
daily = Schemi del giorno
daily-today = Oggi, { date-long }
daily-resume = Riprendi { $time }
daily-solved = Risolto { $time }
daily-solved-with-help = Con aiuto { $time }
daily-streak = Serie
daily-streak-explained = Giorni di fila
daily-no-streak = Da iniziare
daily-longest-streak = Serie più lunga
daily-days = { part-days }
daily-streak-rule = Per mantenere la serie, risolvi uno degli schemi del giorno il giorno stesso. Se lo hai iniziato, puoi finirlo il giorno dopo.
daily-previous-month = Mese precedente
daily-next-month = Mese successivo
daily-level-state =
    { $is-solved ->
        [true] { $level } risolto
       *[false] { $level } iniziato
    }
daily-bad-date = Non c’è uno schema del giorno per quella data. Controlla l’orologio del dispositivo.
my-games = Le mie partite
games-show = Mostra
games-unfinished = In sospeso
games-finished = Finite
games-choose-unfinished = Scegli una partita per riprenderla.
games-no-unfinished = Nessuna partita in sospeso. Quelle che lasci ti aspettano qui.
games-choose-finished = Scegli una partita per rivedere come l’hai risolta.
games-no-finished = Ancora nulla da rivedere. Le partite finite restano qui finché c’è spazio.
games-show-more = Mostra altre
games-detailed-name = { $name } · { $detail }
games-progress = { $filled } su { $count } in { $time }
games-solved-with-help = { solved-in }, con aiuto
games-on-the-board = Ora sulla griglia
games-set-aside = Messe da parte
games-set-aside-why = Sono conservate così come sono, e incluse nei tuoi backup.
games-unreadable = Impossibile aprire una partita: { $cause }.
games-delete = Elimina
games-delete-named = Elimina { $name }
games-set-aside-name = una partita messa da parte
games-delete-title = Eliminare questa partita?
games-delete-warning = Non si può annullare.
games-delete-current-warning = Non si può annullare. È la partita sulla griglia, quindi un’altra prenderà il suo posto.
games-delete-result-warning = Anche il suo tempo uscirà dalle statistiche.
games-keep = Conserva
games-deleted = Eliminata.
statistics = Statistiche
stats-no-results = Risolvi uno schema, e qui compariranno i tuoi tempi.
stats-unusual-boxes = { $size } (riquadri { $rows }×{ $columns })
stats-kind-and-size = Tipo e dimensione
stats-variant = { $rules } { $size }
stats-other = Altre varianti { $size }
stats-other-without-boxes = Altre varianti { $size }, senza riquadri
stats-no-level = Senza livello
stats-solved = Risolti
stats-with-help = Con aiuto
stats-best = Record
stats-median = Mediana
stats-no-time = Nessuno
stats-latest =
    { $count ->
        [one] Ultimo tempo
       *[other] Ultimi { $count } tempi
    }
stats-result = { $time }, { $date }
stats-helped-result = { $time }, { $date }, con aiuto
stats-help-rule = Le barre vuote sono schemi risolti con aiuto: il gioco ti aveva svelato parte della soluzione, in un tentativo qualsiasi, o li avevi già risolti. Non contano né per il record né per la mediana, che è la linea tratteggiata.
stats-delete = Elimina le statistiche
stats-keep = Conserva
stats-delete-title = Eliminare tutte le statistiche?
stats-delete-warning =
    { $count ->
        [one] Perderai la tua partita finita, con il suo tempo e il suo replay.
       *[other] Perderai tutte le { $count } partite finite, con i loro tempi e replay.
    } Perderai anche la serie. Le partite in sospeso restano. Non si può annullare.
stats-unreadable =
    { $count ->
        [one] { $count } risultato messo da parte, perché danneggiato o di una versione più recente.
       *[other] { $count } risultati messi da parte, perché danneggiati o di una versione più recente.
    }
review = Analisi
review-gone = Il replay di questa partita non è più in memoria.
review-timeline = Cronologia
review-slider-value = { $time }, { $heading }
review-step-back = Un passo indietro
review-step-forward = Un passo avanti
review-next-moment = Prossimo punto
review-to-the-end = Alla fine
review-done = Fatto
review-more = Più dettagli
review-learn = Impara: { $technique }
review-pauses =
    { $count ->
        [0] Nessuna lunga pausa
        [one] { $count } lunga pausa, di { $time }
       *[other] { $count } lunghe pause, in tutto { $time }
    }
review-mistakes =
    { $count ->
        [0] Nessun errore
        [one] { $count } errore
       *[other] { $count } errori
    }
review-help =
    { $hints ->
        [0] Nessun indizio
        [one] { $hints } indizio
       *[other] { $hints } indizi
    }{ $checks ->
        [0] { "" }
        [one] , { $checks } verifica
       *[other] , { $checks } verifiche
    }
review-pause = Lunga pausa, { $time }
review-hint = Hai chiesto un indizio
review-easiest-step = Passo più facile: { $name }.
review-no-step = Qui non è stato trovato nessun passo logico.
review-held-up = C’era di mezzo un errore, quindi il primo passo era toglierlo.
review-mistake = Errore
review-mistake-stood = Era un errore, ed è rimasto per { $time }.
part-other-cells =
    { $count ->
        [0] { "" }
        [one] , e un’altra
       *[other] , e altre { $count }
    }
review-entered =
    { $digit } in { $cell }{ $count ->
        [0] { "" }
        [one] , e in un’altra casella
       *[other] , e in altre { $count } caselle
    }.
review-cleared = Hai svuotato la casella in { $cell }{ part-other-cells }.
review-progress = Completate: { $done } su { $count }.
event-digit = Cifra
event-notes = Note
event-colour = Colore
event-erase = Cancellazione
event-hint-applied = Indizio applicato
event-undo = Annulla
event-redo = Ripeti
event-check = Hai chiesto una verifica
event-head-start = Vantaggio iniziale
backup = Backup
backup-why = Le tue partite esistono solo in questo browser, che può cancellarle se non torni per molto tempo. Un backup le mette al sicuro e le porta su un altro dispositivo.
backup-save = Salva un backup
    .detail = Partite, risultati, replay e opzioni, in un solo file
backup-restore = Ripristina da un file
    .detail = Si aggiunge a ciò che c’è; nessuna partita va persa
backup-saved = Hai salvato { $contents } in { $file }.
backup-restored = Hai ripristinato { $contents }.
backup-games =
    { $count ->
        [one] { $count } partita in sospeso
       *[other] { $count } partite in sospeso
    }
backup-results =
    { $count ->
        [one] { $count } risultato
       *[other] { $count } risultati
    }
backup-games-and-results = { $games } e { $results }
backup-restored-no-games = Hai ripristinato opzioni o replay. Le partite c’erano già.
backup-nothing-new = Niente di nuovo: c’era già tutto.
backup-no-room-for-games =
    In questo browser non c’è spazio per { $count ->
        [one] { $count } partita o risultato, che resta
       *[other] { $count } tra partite e risultati, che restano
    } fuori. Qui non è stato eliminato nulla. Conserva il file.
backup-no-room-for-replays =
    In questo browser non c’è spazio per { $count } replay, che { $count ->
        [one] resta
       *[other] restano
    } fuori. Qui non è stato eliminato nulla. Conserva il file.
backup-settings-kept = Il backup ha altre opzioni; sono state mantenute le tue.
backup-use-settings = Usa le opzioni del backup
backup-settings-used = Ora sono in uso le opzioni del backup.
backup-partly-damaged = Una parte del file è troncata o danneggiata, ed è stata tralasciata.
backup-not-one = Quel file non è un backup di questo gioco. Cercane uno chiamato sudoku-backup, con una data.
backup-later-version = Quel backup proviene da una versione più recente. Aggiorna il gioco, poi ripristinalo.
backup-too-large = Quel file è troppo grande per essere un backup, quindi non è stato ripristinato nulla.
backup-damaged = Quel backup è troncato o danneggiato, quindi non è stato ripristinato nulla.
share = Condividi
share-what = Che cosa condividere
share-puzzle = Lo schema
share-position = La mia posizione
share-link = Link
share-send = Invia
share-copy-link = Copia link
share-invitation = Uno schema per te: { $name }
share-code = Codice QR del link
share-scan-puzzle = Inquadra per aprire lo schema su un telefono.
share-scan-position = Inquadra per continuare su un telefono, con le tue cifre e note.
share-too-long = Il link è troppo lungo per un codice QR, ma si può inviare o copiare.
result-title = Il tuo risultato
result-none = Risolvi uno schema per avere un risultato da condividere.
result-no-spoilers = Include un link allo schema vuoto, e non svela nulla.
result-puzzle = Sudoku, { $name }
result-daily = Sudoku del giorno { $date }, { $name }
result-solve =
    Risolto in { $time }, { $hints ->
        [0] senza indizi
        [one] con { $hints } indizio
       *[other] con { $hints } indizi
    } e { $checks ->
        [0] senza verifiche
        [one] con { $checks } verifica
       *[other] con { $checks } verifiche
    }
result-streak = { part-days } di fila
print = Stampa
print-worksheet = Crea una scheda
print-with-progress = Con le mie cifre e note
print-with-answers = Aggiungi le soluzioni
print-large = Caratteri grandi
print-paper = Per fogli A4 e Letter.
print-code-remark = Un codice QR sulla pagina apre lo schema per avere indizi.
print-no-answer = Di questo schema non è nota una soluzione unica, quindi non c’è una soluzione da stampare.
print-scan-for-hints = Inquadra per gli indizi
print-no-code = Troppo grande per un codice QR
print-answer = Soluzione
print-rules-follow = Seguono le regole
help = Guida
help-embed = Metti questo gioco sul tuo sito
help-letters = Su questa griglia le lettere fino alla { $last } scrivono valori. Per le loro scorciatoie tieni premuto Alt, o Opzione su Mac.
help-section-touch = Tocco e mouse
help-hold = Tieni premuta una cifra
    .does = Una nota invece di una cifra, o viceversa
help-drag = Trascina
    .does = Seleziona più caselle; con il dito, prima tieni premuto
help-add-cell = Ctrl+clic
    .does = Aggiungi una casella alla selezione
help-zoom-gesture = Pizzica, Ctrl+rotella
    .does = Zoom su una griglia oltre il 9×9
help-pan = Trascina col tasto destro, rotella
    .does = Sposta una griglia ingrandita; con il dito basta trascinare
help-import = Incolla o rilascia
    .does = Apri uno schema da un testo o da un file
help-section-writing = Tasti per scrivere
help-write = Da 1 a 9
    .does = Scrivi; oltre il 9, digita le due cifre entro un secondo
help-corner = Maiusc+cifra
    .does = Una nota, senza attivare Note
help-centre = Ctrl+cifra
    .does = Una nota al centro
help-erase = Backspace, Canc, 0
    .does = Cancella
help-next-mode = Spazio
    .does = Attiva o disattiva Note; passa alla modalità successiva se il tastierino le ha tutte e quattro
help-modes = Z, X
    .does = Scrivi cifre, o scrivi note
help-more-modes = C, V
    .does = Scrivi note al centro, o colori. Il tastierino li mostra dopo che usi questi tasti, o se li attivi in Opzioni
help-auto-notes = A
    .does = Attiva o disattiva Note auto
help-fill-notes = F
    .does = Compila le note una volta
help-lone-notes = S
    .does = Conferma le note uniche come risposte
help-undo = Ctrl+Z, Ctrl+Y
    .does = Annulla, ripeti; Cmd su Mac
help-section-moving = Tasti per spostarsi
help-move = Frecce
    .does = Spostati; con Maiusc, estendi la selezione
help-row-ends = Home, Fine
    .does = Inizio o fine della riga; con Ctrl, della griglia
help-column-ends = Pag su, Pag giù
    .does = In cima o in fondo alla colonna
help-select-all = Ctrl+A
    .does = Seleziona tutto
help-zoom-keys = +, −
    .does = Zoom su una griglia oltre il 9×9
help-read = R, T, Y
    .does = Fai leggere allo screen reader la riga, la colonna o il riquadro
help-variant = I, U
    .does = In una variante, mostra le regole, o fai leggere allo screen reader i vincoli della casella
help-section-game = Tasti di gioco
help-hint = H
    .does = Indizio; di nuovo per saperne di più
help-check = K
    .does = Verifica
help-pause = P
    .does = Pausa
help-new = N
    .does = Nuovo schema
help-menu = M
    .does = Menu
help-tools = E
    .does = Strumenti avanzati
help-next-tool = Invio
    .does = Lo strumento successivo, in «Colora e collega»
help-help = ?
    .does = Questa guida
help-close = Esc
    .does = Chiudi

## tools

tools-candidate = { $digit } in { $cell }
tools-light = Illumina dove può andare una cifra
    .off = No
    .selected = La cifra selezionata
    .tile = Illumina
tools-pairs = Incornicia le caselle con due candidati
    .tile = Due candidati
tools-impossible = Segnala le note impossibili
tools-coordinates = Notazione r5c8 e coordinate
tools-at-hand = Tieni gli strumenti accanto al tastierino
tools-counts-as-help = Conta come aiuto
tools-help-rule = «Tutti i passi» e il percorso risolutivo contano come aiuto. Con il resto puoi ancora stabilire un record.
spoken-lit = qui può andare { part-digit }
spoken-pair = due candidati
spoken-impossible = la nota { $digit } è impossibile
spoken-tried = inserita dopo il segnalibro
spoken-coloured = { part-digit } è { $colour }
spoken-link =
    { part-digit } ha un legame { $strong ->
        [true] forte
       *[false] debole
    } con { $other } in riga { $row } colonna { $column }
marking = Colora e collega
marking-tools = Strumento
marking-colour = { CAPITAL($colour) }
marking-link =
    { $strong ->
        [true] Legame forte
       *[false] Legame debole
    }
marking-erase = Togli i segni
marking-light = Illumina una cifra
marking-done = Fatto
marking-clear = Togli tutto
marking-restore = Ripristina
marking-how-to-colour = { $tool }: seleziona una casella, poi premi la cifra da colorare.
marking-how-to-link = { marking-link }: seleziona una casella, poi premi la cifra del primo estremo.
marking-how-to-end-link = Da { $from }. Ora seleziona l’altro estremo e premi la sua cifra.
marking-how-to-erase = Togli i segni: seleziona una casella, poi premi una cifra per toglierle colore e legami.
marking-how-to-light = Illumina: premi una cifra per vedere dove può andare, e di nuovo per spegnerla.
marking-no-candidate = { CAPITAL(part-digit) } non è un candidato in { $cell }.
marking-coloured = Il candidato { $candidate } è { $colour }.
marking-uncoloured = Il candidato { $candidate } non ha più colore.
marking-linked = { marking-link } da { $from } a { $to }.
marking-unlinked = Non c’è più un legame da { $from } a { $to }.
marking-link-dropped = Nessun legame tracciato.
marking-erased = Il candidato { $candidate } non ha più colore né legami.
marking-erased-cell = In { $cell } non ci sono più colori né legami.
marking-cleared = Tutti i colori e i legami sono stati tolti.
marking-restored = Colori e legami ripristinati.
marking-lit =
    { $count ->
        [0] Non c’è più posto per { part-digit }.
        [one] { CAPITAL(part-digit) } può andare in { $count } casella.
       *[other] { CAPITAL(part-digit) } può andare in { $count } caselle.
    }
marking-unlit = Nessuna cifra illuminata.
bookmark = Metti un segnalibro
bookmark-return = Torna al segnalibro
bookmark-move = Sposta qui il segnalibro
bookmark-remove = Togli il segnalibro
bookmark-is-set = Segnalibro messo. Le cifre che provi da qui sono sottolineate.
bookmark-is-removed = Segnalibro tolto.
bookmark-is-here = Sei al segnalibro.
bookmark-is-lost = Segnalibro perso: hai annullato oltre quel punto e proseguito.
bookmark-returned = Di nuovo al segnalibro.
bookmark-returned-from = Di nuovo al segnalibro. Primo tentativo: { $candidate }.
all-steps = Tutti i passi
all-steps-count =
    { $count ->
        [one] Ora è disponibile { $count } passo. Sceglilo per vederlo sulla griglia.
       *[other] Ora sono disponibili { NUMBER($count) } passi, a partire dal più facile. Scegline uno per vederlo sulla griglia.
    }
all-steps-group = { $level } · { part-steps }
all-steps-place = Metti { $candidate }
all-steps-cross-out =
    { $more ->
        [0] Elimina { $candidate }
        [one] Elimina { $candidate }, e un altro
       *[other] Elimina { $candidate }, e altri { $more }
    }
all-steps-more =
    { $count ->
        [one] Dall’ultimo di questi, Avanti porta a un altro.
       *[other] Dall’ultimo di questi, Avanti porta ad altri { NUMBER($count) }.
    }
all-steps-partial = Per alcune tecniche il tempo di ricerca è scaduto, quindi potrebbero essercene altri.
all-steps-left-out = Ogni conclusione compare una volta sola, sotto la sua tecnica più facile. Catene e reti forzanti compaiono solo quando non resta nulla di più facile.
all-steps-heading = { $name } ({ $number } di { $count })
rating = Valutazione e percorso
rating-number = Valutazione
rating-level = Livello
rating-steps = Passi
rating-at-least = { $rating } o più
rating-scale = La valutazione è quella del passo più difficile, sulla scala di Sudoku Explainer, da 1.0 a circa 12.
rating-out-of-time = La valutazione non è stata completata in tempo. È quella del passo più difficile finora, sulla scala di Sudoku Explainer.
rating-techniques = Tecniche del percorso, dalla più difficile
rating-uses = { part-steps }
rating-show-path = Mostra il percorso (conta come aiuto)
rating-needs-one-solution = Si può valutare solo uno schema di cui si sa che ha una sola soluzione.
copy-position = Copia posizione
copy-position-as-link = Una tabella dei candidati richiede una griglia 9×9 con un candidato in ogni casella vuota, quindi questo è un link alla posizione.

## variant-clues

clue-cage = { part-la } gabbia
clue-cage-of = { part-la } gabbia da { $sum }
clue-region = { part-la } regione
clue-rising-diagonal = { part-la } diagonale ascendente
clue-falling-diagonal = { part-la } diagonale discendente
clue-extra-region = { part-la } regione ombreggiata
clue-disjoint-group = { part-la } stessa posizione in ogni riquadro
clue-anti-knight = { part-la } regola del cavallo
clue-anti-king = { part-la } regola del re
clue-non-consecutive = { part-la } regola dei non consecutivi
clue-odd = { part-il } cerchio dispari
clue-even = { part-il } quadrato pari
clue-thermo = { part-il } termometro
clue-arrow = { part-la } freccia
clue-white-dot = { part-il } pallino bianco
clue-black-dot = { part-il } pallino nero
clue-all-black-dots = { part-la } regola per cui tutti i pallini neri sono indicati
clue-x = { part-la } X
clue-v = { part-la } V
clue-all-xv = { part-la } regola per cui tutte le X e le V sono indicate
clue-maximum = { part-la } casella di massimo
clue-minimum = { part-la } casella di minimo
clue-little-killer = { part-la } diagonale da { $sum }
clue-sandwich = { part-il } sandwich da { $sum }
clue-whispers = { part-la } linea whispers
clue-renban = { part-la } linea renban
clue-palindrome = { part-il } palindromo
clue-region-sum = { part-la } linea a somme uguali
clue-between = { part-la } linea between
clue-quadruple = { part-il } cerchio con { $digits }
clue-clone = { part-il } clone
clue-above = { $clue } sopra
clue-below = { $clue } sotto
clue-to-the-left = { $clue } a sinistra
clue-to-the-right = { $clue } a destra
clue-thermo-bulb = il bulbo del termometro
clue-thermo-place = casella { $place } di { $count } del termometro
clue-arrow-circle = il cerchio della freccia
clue-between-end = un estremo della linea between
law-cage = Le cifre di una gabbia sono tutte diverse, e la loro somma è il numero nell’angolo.
law-cage-without-sum = Le cifre di una gabbia sono tutte diverse.
law-jigsaw = Le cifre di ogni regione contornata sono tutte diverse.
law-diagonal = Le cifre di una diagonale segnata sono tutte diverse.
law-extra-region = Le cifre di ogni regione ombreggiata sono tutte diverse.
law-disjoint-groups = Le caselle nella stessa posizione dei loro riquadri contengono cifre diverse.
law-anti-knight = Le caselle a un salto di cavallo degli scacchi contengono cifre diverse.
law-anti-king = Le caselle che si toccano, anche solo in un angolo, contengono cifre diverse.
law-non-consecutive = Due cifre vicine non differiscono mai di 1, a meno che le unisca un pallino.
law-odd = Un cerchio grigio contiene una cifra dispari.
law-even = Un quadrato grigio contiene una cifra pari.
law-thermo = Le cifre crescono lungo un termometro, dal bulbo alla punta.
law-arrow = La somma delle cifre lungo una freccia è la cifra nel suo cerchio. Possono ripetersi.
law-arrow-pill = La somma delle cifre lungo una freccia è il numero nel suo ovale, letto da sinistra o dall’alto.
law-white-dot =
    { $difference ->
        [1] Le cifre unite da un pallino bianco differiscono di 1.
       *[other] Le cifre unite da un pallino bianco con un { $difference } differiscono di { $difference }.
    }
law-black-dot =
    { $ratio ->
        [2] Di due cifre unite da un pallino nero, una è il doppio dell’altra.
       *[other] Di due cifre unite da un pallino nero con un { $ratio }, una è { $ratio } volte l’altra.
    }
law-all-black-dots = Nessuna cifra è il doppio di una vicina, a meno che le unisca un pallino.
law-x = Le cifre unite da una X hanno somma 10.
law-v = Le cifre unite da una V hanno somma 5.
law-all-xv = Due cifre vicine senza X né V in mezzo non hanno somma 10 né 5.
law-maximum = Una casella con le frecce verso l’esterno è maggiore delle vicine a cui puntano.
law-minimum = Una casella con le frecce verso l’interno è minore delle vicine da cui provengono.
law-little-killer = Un numero con una freccia fuori dalla griglia è la somma della diagonale indicata. Lì le cifre possono ripetersi.
law-sandwich = Un numero accanto a una riga o a una colonna è la somma delle cifre che stanno tra la sua cifra più bassa e la più alta.
law-whispers = Le cifre vicine su una linea verde differiscono di almeno { $gap }.
law-dutch-whispers = Le cifre vicine su una linea arancione differiscono di almeno 4.
law-renban = Una linea viola contiene cifre consecutive, senza ripetizioni e in qualsiasi ordine.
law-palindrome = Una linea grigia senza bulbo si legge allo stesso modo nei due sensi.
law-region-sum = I bordi dei riquadri dividono una linea blu in tratti che hanno tutti la stessa somma.
law-between = Le cifre su una linea tra due cerchi sono strettamente comprese tra le cifre dei due cerchi.
law-quadruple = Ogni cifra in un cerchietto si trova in una delle quattro caselle che lo circondano.
law-clone = Le aree ombreggiate gemelle contengono le stesse cifre nelle stesse posizioni.
rules-bad-clue = un vincolo della regola «{ $rule }» non è adatto alla griglia
rules-bad-solution = la sua soluzione non è adatta alla griglia
rules-too-large = ha troppi vincoli e disegni
rules-unreadable = questa versione non può leggerne le regole

## variant-hints

technique-last-cell = Ultima casella
technique-cage-combinations = Combinazioni della gabbia
technique-thermo-range = Limiti del termometro
technique-arrow-range = Limiti della freccia
technique-dot-pairs = Coppie dei pallini
technique-clue-limits = Limiti del vincolo
technique-rule-of-45 = Regola del 45
technique-required-digit = Cifra obbligata
technique-common-peer = Esclusione comune
technique-cage-subset = Sottoinsieme di gabbia
technique-sum-options = Somme possibili
technique-innies-and-outies = Innie e outie
technique-leftovers = Legge degli avanzi
technique-confined-digit = Cifra confinata
technique-cage-conflict = Conflitto di gabbia
technique-innie-outie-difference = Differenza innie-outie
technique-extreme-sum = Somma estrema
technique-short-what-if = Ipotesi breve
technique-what-if = Ipotesi
variant-plus = { " + " }
variant-clue-at = { $clue } in { $cell }
variant-disjoint-group = { part-il } gruppo disgiunto della casella in { $cell }
variant-region = { part-la } regione { part-region-place }
variant-shaded-region = { part-la } regione ombreggiata { part-region-place }
part-region-place =
    { $place ->
        [top-left] in alto a sinistra
        [top-middle] in alto al centro
        [top-right] in alto a destra
        [middle-left] al centro a sinistra
       *[centre] centrale
        [middle-right] al centro a destra
        [bottom-left] in basso a sinistra
        [bottom-middle] in basso al centro
        [bottom-right] in basso a destra
    }
variant-its-row = { part-la } sua riga
variant-its-column = { part-la } sua colonna
variant-its-box = { part-il } suo riquadro
variant-look-at-clue = Guarda { $clue } in { $cell }.
variant-look-at-cells = Guarda in { $cells }, tenendo presente { $rule }.
variant-look-at-sums = Somma le gabbie { FORM($houses, "in") }.
variant-look-at-leftovers = Confronta { $houses } con le regioni che stanno in gran parte lì.
variant-look-by-trial = Prova i candidati della casella in { $cell }.
variant-so = { CONCLUSION() }Quindi { $result }.
variant-so-place = { CONCLUSION() }Quindi in { $cell } va { part-digit }.
variant-premise = Perciò { $result }.
variant-hidden-blocked-mostly =
    { $drawn ->
        [true] Le cifre { $digit } cerchiate escludono gran parte delle sue caselle vuote.
       *[false] Le cifre { $digit } già presenti escludono gran parte delle sue caselle vuote.
    }
variant-hidden-by-peer =
    { $is-move ->
        [true] Per { $clue }, un { $digit } già presente ne esclude un altro in { $cells }.
       *[false] { CAPITAL($clue) } ha già un { $digit }, e non può averne un altro in { $cells }.
    }
variant-hidden-by-clue = Questo esclude la cifra cercata in { $cells }.
variant-hidden-by-clues =
    { $drawn ->
        [true] I vincoli evidenziati escludono la cifra cercata in { $cells }.
       *[false] Quei vincoli escludono la cifra cercata in { $cells }.
    }
variant-naked-seen =
    { $count ->
        [one] La cifra { $digits } è già { FORM($houses, "in") }.
       *[other] Le cifre { $digits } sono già { FORM($houses, "in") }.
    }
variant-naked-by-peer =
    { $is-move ->
        [true] Per { $clue }, la casella vede un { FORM($digits, "un") }.
       *[false] { CAPITAL($clue) } contiene già un { FORM($digits, "un") }.
    }
variant-naked-by-clues =
    { $drawn ->
        [true] I vincoli evidenziati escludono { $digits }.
       *[false] Quei vincoli escludono { $digits }.
    }
variant-one-cell = { CAPITAL($clue) } ha una sola casella.
variant-last-of-sum = { CAPITAL($clue) } è a quota { $placed } e ha una sola casella vuota: { $whole } − { $placed } = { $rest }.
variant-last-circle = Le cifre lungo la freccia totalizzano { $sum }, e il cerchio contiene la loro somma.
variant-last-of-arrow =
    { $placed ->
        [0] La freccia ha una sola casella, che dev’essere uguale al suo cerchio: { $whole }.
       *[other] La freccia deve totalizzare { $whole }, come dice il cerchio. È a quota { $placed } e ha una sola casella vuota: { $whole } − { $placed } = { $rest }.
    }
variant-last-of-part =
    Tutti i tratti della linea a somme uguali hanno la stessa somma. Un tratto totalizza { $whole }{ $placed ->
        [0] , e un altro è una sola casella.
       *[other] { "." } Un altro è a quota { $placed } e ha una sola casella vuota: { $whole } − { $placed } = { $rest }.
    }
variant-last-of-clue = Una sola cifra soddisfa { $clue }.
variant-cage-ways = { CAPITAL(FORM($clue, "in")) }, le { part-count } caselle possono essere solo { $ways }.
variant-cage-rest = { CAPITAL($clue) } deve totalizzare ancora { $total } con { part-count } caselle, che possono essere solo { $ways }.
variant-cage-lacks = { CAPITAL($clue) } deve totalizzare ancora { $total } con l’ultima casella.
# The limit that the sentence gives, and the opposite one.
part-limit =
    { $is-upper ->
        [true] al massimo
       *[false] almeno
    }
part-opposite-limit =
    { $is-upper ->
        [true] almeno
       *[false] al massimo
    }
variant-sum-bound =
    { CAPITAL(FORM($clue, "in")) }, { $count ->
        [one] l’altra casella vale
       *[other] le altre caselle totalizzano
    } { part-opposite-limit } { $others }, perciò quella in { $cell } vale { part-limit } { $limit }.
variant-no-rest =
    { $count ->
        [one] Con { $digits } in { $cell }, l’altra casella vuota { FORM($clue, "in") } dovrebbe essere { $rests }, e non può.
       *[other] Con { $digits } in { $cell }, le altre caselle vuote { FORM($clue, "in") } dovrebbero totalizzare { $rests }, e non possono.
    }
variant-no-way = Con { $digits } in { $cell }, le altre caselle non potrebbero soddisfare { $clue }.
variant-thermo = Le cifre crescono lungo il termometro, perciò dal bulbo in poi le caselle valgono { part-limit } { $limits }.
variant-arrow-circle = Le cifre lungo la freccia totalizzano { part-limit } { $limit }, e il cerchio contiene la loro somma.
variant-arrow-short = L’unica casella della freccia è uguale al cerchio, che vale { part-limit } { $limit }.
variant-arrow-shaft = Il cerchio della freccia vale { part-limit } { $whole }, e il resto della freccia totalizza { part-opposite-limit } { $others }. La casella in { $cell } vale dunque { part-limit } { $limit }.
variant-other-part = Tutti i tratti della linea a somme uguali hanno la stessa somma, e un tratto totalizza { part-limit } { $whole }.
variant-own-part = Nel tratto della casella in { $cell }, le altre caselle totalizzano { part-opposite-limit } { $others }, perciò questa vale { part-limit } { $limit }.
variant-renban = La linea renban contiene { part-count } cifre consecutive, e le sequenze possibili usano in tutto solo { $digits }.
variant-quadruple = Le quattro caselle attorno al cerchio devono contenere { $wanted }. Con { $digits } in { $cell }, le altre tre non potrebbero.
variant-sandwich = In questa linea le caselle tra le cifre 1 e { $highest } totalizzano { $sum }. Ovunque vadano quelle due cifre, è impossibile con { $digits } in { $cell }.
variant-no-partner = Nessuna cifra si abbina a { $lost }.
variant-nothing-beyond =
    { $is-low ->
        [true] Nessuna cifra è minore di { $lost }.
       *[false] Nessuna cifra è maggiore di { $lost }.
    }
variant-partner-wanted = Con { $lost } in { $cell }, servirebbe { $wanted } in { $other }, e questo è escluso.
variant-no-partner-left = Nessuna cifra possibile in { $other } si abbina a { $lost } in { $cell }.
variant-partners = In { $other } c’è un { FORM($digits, "un") }, perciò in { $cell } può andare solo un { FORM($partners, "un") }.
variant-not-partners = In { $other } c’è un { FORM($digits, "un") }, che non si abbina a { $lost } in { $cell }.
variant-required =
    { $count ->
        [one] La gabbia deve contenere un { $digits }, che si può eliminare da ogni casella che vede tutti i suoi posti nella gabbia.
       *[other] La gabbia deve contenere { $digits }, e ognuna di queste cifre si può eliminare da ogni casella che vede tutti i suoi posti nella gabbia.
    }
variant-required-by-all-ways = Ogni combinazione rimasta per { $clue } contiene un { FORM($digits, "un") }.
variant-required-by-clue = Comunque si completi { $clue }, bisogna usare un { FORM($digits, "un") }.
variant-required-in-cells = Ogni coppia ancora possibile in { $cells } contiene un { FORM($digits, "un") }.
variant-required-elsewhere =
    { $count ->
        [one] Questa cifra si può eliminare da ogni casella che vede tutti i suoi posti lì.
       *[other] Ognuna di queste cifre si può eliminare da ogni casella che vede tutti i suoi posti lì.
    }
variant-places = { CAPITAL(FORM($house, "in")) }, gli unici posti per { part-digit } sono { $cells }.
variant-sees-places = Un { $digit } in una casella che vede tutti quei posti non ne lascerebbe nessuno.
variant-sees-places-by = Un { $digit } in una casella che vede tutti quei posti, considerando anche { $rules }, non ne lascerebbe nessuno.
variant-confined = { CAPITAL($house) } può avere il suo { $digit } solo { FORM($clue, "in") }, che perciò deve usarlo.
variant-conflict-with-cell = La casella in { $cell } è { $digits }, e vede tutte le caselle vuote { FORM($clue, "in") }. Con { $dropped } lì, alla casella non resterebbe nulla.
variant-conflict-with-cage = Questa gabbia vede { $clue }: con { $dropped } lì, resterebbe senza combinazioni.
variant-ways-left = Resta solo { $ways }.
variant-digits-unused = Le combinazioni rimaste usano meno cifre.
variant-houses-total =
    { $count ->
        [one] { CAPITAL($houses) } totalizza { $total }.
       *[other] { CAPITAL($houses) } totalizzano { $total }.
    }
variant-cages =
    { $count ->
        [one]
            { $drawn ->
                [true] La gabbia evidenziata totalizza { $sum }.
               *[false] Lì una gabbia totalizza { $sum }.
            }
       *[other]
            { $drawn ->
                [true] Le gabbie evidenziate totalizzano { $sums } = { $sum }.
               *[false] Lì alcune gabbie totalizzano { $sums } = { $sum }.
            }
    }
variant-many-cages = Le gabbie evidenziate totalizzano { $sum }.
variant-placed-inside = Le altre cifre già all’interno aggiungono { $inside }, e si arriva a { $sum }.
variant-placed-outside = Togliendo { $outside } per le cifre già all’esterno, si arriva a { $sum }.
variant-placed-both = Aggiungendo { $inside } per le altre cifre già all’interno, e togliendo { $outside } per quelle all’esterno, si arriva a { $sum }.
variant-innies =
    { $count ->
        [one] Resta { $rest } per l’unica casella che avanza.
       *[other] Resta { $rest } per le { part-count } caselle che avanzano.
    }
variant-innies-named = Resta un totale di { $rest } in { $cells }.
variant-outies =
    { $count ->
        [one] L’eccedenza di { $rest } è nell’unica casella che sporge.
       *[other] L’eccedenza di { $rest } è nelle { part-count } caselle che sporgono.
    }
variant-outies-named = L’eccedenza di { $rest } è in { $cells }.
variant-difference =
    { $rest ->
        [0] Perciò il valore in { $more } è uguale a quello in { $less }.
       *[other] Perciò il valore in { $more } supera di { $rest } quello in { $less }.
    }
variant-only-ways = Possono essere solo { $ways }.
variant-others-bound = Senza quella in { $cell }, totalizzano { part-opposite-limit } { $others }.
variant-others-cannot = È impossibile con { $digits } in { $cell }.
variant-leftovers-drawn =
    { CAPITAL($houses) } { $count ->
        [one] contiene le stesse cifre della regione evidenziata
       *[other] contengono le stesse cifre delle { part-count } regioni evidenziate
    }. Perciò le caselle che avanzano dentro il contorno hanno le stesse cifre di quelle che sporgono.
variant-leftovers =
    { CAPITAL($houses) } { $count ->
        [one] contiene
       *[other] contengono
    } le stesse cifre che stanno { FORM($regions, "in") }. Perciò quel che avanza all’interno ({ $inside }) corrisponde a quel che sporge ({ $outside }).
variant-leftovers-matched = Le cifre già presenti da entrambe le parti si compensano.
variant-leftovers-lack =
    { $is-inside ->
        [true] Nessuna casella che avanza all’interno può essere { $digits }.
       *[false] Nessuna casella che sporge può essere { $digits }.
    }
variant-what-if-moves = Segui l’ipotesi per { part-count } mosse.
variant-what-if-narrowed = Allora { $clue } implica che { $result }.
variant-what-if-broken = Ora non c’è modo di soddisfare { $clue } in { $cell }.
variant-gist-full-house = Una riga, una colonna, un riquadro o una regione ha una sola casella vuota.
variant-gist-hidden-single = Considerando le regole dello schema, a una cifra resta un solo posto in una riga, una colonna, un riquadro o una regione.
variant-gist-naked-single = Considerando le regole dello schema, a una casella resta una sola cifra possibile.
variant-gist-intersection = Tutti i posti di una cifra in una riga, colonna o regione stanno anche in una seconda.
variant-gist-last-cell = Una somma ha una sola casella vuota, quindi la cifra si trova per sottrazione.
variant-gist-cage-combinations = Poche combinazioni danno la somma di una gabbia, e una cifra assente da tutte si può eliminare.
variant-gist-thermo-range = Ogni casella di un termometro deve lasciare spazio a quelle prima e dopo.
variant-gist-arrow-range = Le somme minima e massima di una freccia limitano il cerchio, e il cerchio limita la freccia.
variant-gist-dot-pairs = A una cifra accanto a un pallino serve una compagna tra i candidati dall’altra parte.
variant-gist-clue-limits = Una cifra non lascerebbe alcun modo di soddisfare un vincolo.
variant-gist-rule-of-45 = La somma di una riga, una colonna o un riquadro è nota. Se le gabbie combaciano a meno di una casella, la differenza è quella casella.
variant-gist-required-digit = Ogni modo di riempire una gabbia o un altro vincolo usa la stessa cifra, quindi le caselle che la vedono non possono averla.
variant-gist-common-peer = Grazie alle regole dello schema, una casella vede tutti i posti di una cifra in una riga, colonna o regione.
variant-gist-cage-subset = Tra caselle che devono essere diverse, alcune hanno esattamente tante cifre quante sono le caselle.
variant-gist-sum-options = Con una certa cifra in una casella, i candidati delle altre non possono dare la somma.
variant-gist-innies-and-outies = Le gabbie coincidono con alcune righe, colonne o riquadri salvo poche caselle, la cui somma è quindi nota.
variant-gist-leftovers = Alcune righe o colonne contengono le stesse cifre di altrettante regioni, quindi le caselle non in comune si corrispondono.
variant-gist-confined-digit = I posti di una cifra in una riga, una colonna o un riquadro sono tutti in una gabbia, che quindi deve usarla.
variant-gist-cage-conflict = Una combinazione di una gabbia non lascerebbe nulla a una casella o a una gabbia che vede.
variant-gist-difference = Le gabbie coincidono con alcune righe, colonne o riquadri salvo caselle interne ed esterne, la cui differenza è quindi nota.
variant-gist-extreme-sum = La regola del 45 dà ad alcune caselle una somma così bassa, o così alta, da limitarle tutte.
variant-gist-what-if = Supponi una cifra, segui le regole da lì e arriva a un vicolo cieco.
variant-no-short-reason = Qui nessuna cifra ha una spiegazione breve. Puoi invece farti svelare la casella evidenziata.
variant-explain-no-short-reason = Dopo { part-steps }, non ce n’è un altro con una spiegazione breve. In partita, Indizio può svelare una casella.
variant-no-hint = Niente indizi per questo schema
variant-cannot-check = Nulla con cui confrontare

## variant-import

import-link-cut = il link è incompleto o danneggiato
import-packed-too-large = una volta decompresso, lo schema supera il limite di { $megabytes } MB
import-json-too-large = lo schema supera il limite di { $megabytes } MB
import-json-damaged = il JSON dello schema è incompleto o danneggiato
import-no-grid = il JSON non contiene uno schema di f-puzzles o SudokuPad, quindi non se ne possono leggere le regole
import-not-square = la griglia è { $rows }×{ $columns }, e si può giocare solo su griglie quadrate
import-grid-size = la dimensione è { $side }, ma la griglia non ha altrettante righe e colonne
import-fog = è uno schema «fog of war», e la nebbia non è supportata
import-other-symbols = lo schema usa «{ $symbol }», che non è una cifra di una griglia { $side }×{ $side }
import-clue-damaged = un vincolo in «{ $key }» è danneggiato o fuori dalla griglia
import-solo-walls = le regioni o le gabbie della partita di Solo sono incomplete o danneggiate
import-sudokuwiki-variant = è { $kind } di SudokuWiki, e tra le varianti di quel sito viene letta solo la diagonale
import-kind-killer = un Sudoku killer
import-kind-jigsaw = un Sudoku irregolare
import-kind-windoku = un Windoku
import-kind-colour = un Sudoku a colori
import-kind-other = uno schema con altre regole
import-short-sudokupad = è un link breve di SudokuPad, che non contiene lo schema, e da altri siti non viene scaricato nulla. Per avere il link completo, apri sudokupad.app/api/puzzle/{ $id } in un browser, poi copia tutto il testo e usa quello
import-short-f-puzzles = è un link breve di f-puzzles, che non contiene lo schema, e da altri siti non viene scaricato nulla. Per avere il link completo, che contiene «?load=», apri questo in un browser ed esporta lo schema da lì
import-variant-detail = { $rules } { $size }, linea { $line }
import-variant-detail-by = { $rules } { $size }, di { $author }, linea { $line }
export-as-fpuzzles = Link f-puzzles
export-as-fpuzzles-json = JSON f-puzzles
export-fpuzzles-remark = Anche SudokuPad legge questo formato.
export-not-understood = Nessun formato può contenere tutto questo schema. Con «Condividi» ottieni un link che si apre in questo gioco.

## variant-lessons

variant-lesson-idea = Che cosa ne segue
variant-lesson-start = Da dove iniziare
variant-lesson-killer =
    .rule = Le cifre di una gabbia tratteggiata sono tutte diverse, e la loro somma è il numero nell’angolo.
    .idea = Poche combinazioni danno una somma bassa o alta: 4 in due caselle è 1 + 3, e 23 in tre è 6 + 8 + 9. Una cifra usata da ogni combinazione non può stare in una casella che vede tutta la gabbia. Inoltre ogni riga, colonna e riquadro ha somma 45: se le sue gabbie combaciano a meno di una casella, la differenza è la cifra di quella casella.
    .start = Annota le cifre delle gabbie con le somme più basse e più alte. Poi somma le gabbie di ogni riquadro, e delle righe e colonne ai bordi.
variant-lesson-jigsaw =
    .rule = Al posto dei riquadri ci sono regioni contornate. Ognuna contiene ogni cifra una volta.
    .idea = Tutto ciò che sai dei riquadri vale per le regioni. C’è una sola idea nuova, la legge degli avanzi: tre righe contengono le stesse cifre di tre regioni. Quindi, dove quasi coincidono, le caselle che le regioni lasciano fuori contengono le stesse cifre di quelle che sporgono.
    .start = Esamina le regioni che attraversano molte righe e colonne. Poi segui ogni linea della griglia da un lato all’altro, e cercane una oltre la quale una regione sporge di poche caselle.
variant-lesson-diagonal =
    .rule = Anche ognuna delle due diagonali principali contiene ogni cifra una volta.
    .idea = Una diagonale esclude cifre come una riga, e a una cifra può restare lì un solo posto. Inoltre fa vedere più lontano: se una cifra ha due posti in una riga e uno è su una diagonale, una casella può vedere quello lungo la diagonale e l’altro lungo la propria colonna.
    .start = La casella centrale è su entrambe le diagonali, e i riquadri d’angolo e quello centrale hanno tre caselle in comune con una di esse. Comincia da lì.
variant-lesson-windoku =
    .rule = Anche ognuna delle quattro finestre ombreggiate contiene ogni cifra una volta.
    .idea = Una finestra è un riquadro in più. Una cifra al suo interno è esclusa da tutto il resto della finestra, e a una cifra mancante può restare lì un solo posto. Ogni finestra si sovrappone a quattro riquadri, quindi porta dall’uno all’altro ciò che scopri.
    .start = Esamina le finestre come faresti con i riquadri. Quando conti le cifre possibili in una casella ombreggiata, ricorda la sua finestra.
variant-lesson-anti-knight =
    .rule = Le caselle a un salto di cavallo degli scacchi contengono cifre diverse: due caselle in una direzione, e una di lato.
    .idea = Ogni cifra esclude fino a otto caselle in più, quasi tutte nei riquadri vicini. E se una casella vede tutti i posti di una cifra in un riquadro, alcuni lungo una linea e altri a salto di cavallo, non può contenere quella cifra.
    .start = Quando a una cifra restano due o tre posti in un riquadro, guarda a un salto di cavallo da ciascuno. Le cifre vicine al centro raggiungono più caselle.
variant-lesson-thermo =
    .rule = Le cifre crescono lungo un termometro, dal bulbo alla punta. Non serve che siano consecutive.
    .idea = Ogni casella deve lasciare spazio alle altre. In un termometro di quattro caselle il bulbo vale al massimo 6 e la punta almeno 4. Quando una casella perde il candidato più basso, quelle dopo salgono; quando perde il più alto, quelle prima scendono.
    .start = Comincia dai termometri più lunghi. Poi chiediti dove possono andare 1 e 9: un 1 sta solo in un bulbo, e un 9 solo in una punta.
variant-lesson-kropki =
    .rule = Le cifre unite da un pallino bianco differiscono di 1. Con un pallino nero, una è il doppio dell’altra.
    .idea = Un pallino nero unisce 1 e 2, 2 e 4, 3 e 6, oppure 4 e 8, quindi non tocca mai 5, 7 o 9. Con entrambi i pallini, un candidato può restare solo finché ha un compagno nell’altra casella.
    .start = Comincia dai pallini accanto a una cifra già presente, e dalle catene di pallini neri. Ogni volta che una casella perde un candidato, guarda di nuovo oltre i suoi pallini.
variant-lesson-arrow =
    .rule = La somma delle cifre lungo una freccia è la cifra nel suo cerchio. Possono ripetersi, se non sono nella stessa riga, nella stessa colonna o nello stesso riquadro.
    .idea = Un cerchio vale al massimo 9, quindi le frecce contengono cifre basse e i cerchi cifre alte. Tre caselle in un riquadro totalizzano almeno 1 + 2 + 3 = 6. Viceversa, ogni casella è limitata dal massimo del cerchio meno il minimo delle altre caselle.
    .start = Comincia dalle frecce più lunghe. Poi chiediti dove possono andare 8 e 9 in ogni riquadro, dato che poche frecce hanno spazio per loro.
variant-objection = Per { $clue }, quella casella non può essere { $digit }.
variant-objection-other-places = { CAPITAL(part-digit) } ha altri posti nella riga e nella colonna di quella casella, e in ogni altro gruppo di cui essa fa parte.

## variant-new-game

kind-classic = Sudoku classico
kind-others = Altre varianti
level-easy-variant-feels = Un primo assaggio della regola
variant-not-offered = La variante { $kind } non è disponibile su questa griglia { $size }. Le sue dimensioni sono: { $sizes }.
variant-level-not-offered = La variante { $kind } non è disponibile al livello { $level } su questa griglia { $size }. I suoi livelli sono: { $levels }.

## variant-play

variant-puzzle-name = { $rules } { $level } { $size }
variant-mixed = Variante
between-details = { " · " }
variant-by = Di { $author }
variant-rules = Regole
variant-breaks = Così non rispetti { $clue }.
variant-sum = Somma: { NUMBER($sum) }
variant-sum-so-far =
    { $count ->
        [one] Somma: { NUMBER($sum) }, e { $count } casella vuota
       *[other] Somma: { NUMBER($sum) }, e { $count } caselle vuote
    }
variant-cage = Gabbia da { $sum }:
variant-no-combination = non restano combinazioni
variant-more-combinations =
    { $count ->
        [one] e un’altra
       *[other] e altre { NUMBER($count) }
    }
between-combinations = { ", " }
spoken-region = regione { $number }
spoken-breaks = non rispetta { $clue }
read-region = Leggi questa regione
read-clues = Leggi i vincoli di questa casella
spoken-region-values = Regione { $number }: { $values }.
spoken-clue = { CAPITAL($clue) }: { $cells }.
spoken-clue-cell = { $cell }, { $value }
between-clue-cells = { "; " }
spoken-no-clue = Questa casella non ha vincoli.
law-classic = Ogni riga, colonna e riquadro contiene le cifre da 1 a { $side }, una volta ciascuna.
law-latin = Ogni riga e colonna contiene le cifre da 1 a { $side }, una volta ciascuna.
variant-known-rules = Che cosa controlla il gioco
variant-no-prose = Il link non dice quali sono le regole.
rating-of-variant = Sudoku Explainer non valuta le varianti, quindi questa è una stima del gioco su quella scala.
rating-of-unfinished-variant = Le tecniche del gioco non hanno completato lo schema, quindi la difficoltà è almeno questa.
variant-is-drawing = Questo link è un disegno, quindi il gioco non sa che cosa significano le sue linee e i suoi segni.
variant-unread = Il gioco non conosce queste regole: { $names }.
variant-in-prose = Alcune regole dello schema sembrano essere solo nel testo, che il gioco non sa leggere.
variant-checks-by-answer = Non ci sono indizi, ma «Verifica» confronta le tue cifre con la soluzione dell’autore.
variant-checks-nothing = Non ci sono indizi, e le tue cifre non si possono verificare.
notice-read-the-rules = Niente indizi per questo schema. Il motivo è in Regole.
notice-cannot-check = Lo schema non include la soluzione, quindi non si può verificare.
notice-full-but-not-solution = La griglia è piena, ma non è la soluzione dell’autore.
notice-full-but-unknown = La griglia è piena. Il gioco non sa dire se è giusta.
won-unchecked = Rispetta tutte le regole che il gioco ha saputo leggere. Le altre controllale tu.

## variant-setter

setter-of = Creazione: { $rules }
setter-sizes = Si può creare una variante su griglie da { $least }×{ $least } a { $most }×{ $most }.
setter-status = Esito e istruzioni
setter-tools = Strumenti e regole
setter-tool-in-use = Strumento: { $tool }
setter-done = Fatto
setter-edit = Modifica vincoli e cifre date
setter-tool-digits = Cifre date
setter-tool-eraser = Gomma
setter-tool-cage = Gabbia killer
setter-tool-white-dot = Pallino bianco
setter-tool-black-dot = Pallino nero
setter-tool-x = X (10)
setter-tool-v = V (5)
setter-tool-odd = Dispari
setter-tool-even = Pari
setter-tool-maximum = Massimo
setter-tool-minimum = Minimo
setter-whole-board = Regole di tutta la griglia
setter-falling-diagonal = Diagonale discendente
setter-rising-diagonal = Diagonale ascendente
setter-all-black-dots = Tutti i pallini neri sono indicati
setter-all-xv = Tutte le X e le V sono indicate
setter-how-digits = Scegli una casella, poi la sua cifra.
setter-how-eraser = Tocca una cifra data o un vincolo da togliere.
setter-how-cage = Trascina o tocca le caselle della gabbia, poi digita la somma.
setter-how-thermo = Trascina o tocca dal bulbo alla punta.
setter-how-arrow = Trascina o tocca dal cerchio alla punta.
setter-how-jigsaw = Trascina o tocca le regioni, una a una. Sostituiscono i riquadri.
setter-how-pair = Tocca due caselle vicine, o trascina tra le due. Rifallo e il segno sparisce.
setter-how-quadruple = Di quattro caselle tocca quella in alto a sinistra, poi digita le cifre.
setter-how-extra-region = Trascina o tocca le caselle della regione.
setter-how-line = Trascina o tocca in ordine le caselle della linea.
setter-how-between = Trascina o tocca da un cerchio all’altro, con almeno una casella in mezzo.
setter-how-clone = Trascina o tocca le caselle dell’area da copiare.
setter-how-single = Tocca una casella per segnarla, e di nuovo per togliere il segno.
setter-how-sandwich = Tocca l’estremo di una riga o colonna, poi digita la somma.
setter-how-little-killer = Tocca sul bordo l’inizio della diagonale, poi digita la somma.
setter-next-cage = Digita la somma, da { $least } a { $most }, o aggiungi caselle.
setter-next-after-cage = Inizia un’altra gabbia, o tocca questa per modificarla.
setter-next-outside = Digita la somma della linea di { $cell }: da { $least } a { $most }.
setter-next-turn = Tocca di nuovo per ruotarla.
setter-next-clone = Aggiungi caselle, o premi Fatto per collocare la copia.
setter-next-copy = Tocca dove va la copia di { $cell }.
setter-next-quadruple = Digita fino a quattro cifre per il cerchio.
setter-next-region = Caselle: { $count }, al massimo { $side }. Aggiungine, o premi Fatto.
setter-next-arrow = Continua, o premi Fatto. Digita 2 per unire le prime due in un ovale.
setter-next-whispers = Continua, o premi Fatto. Digita un numero per cambiare lo scarto minimo.
setter-next-dot = Inizia un altro pallino, o digita un numero per questo.
setter-next-line = Continua, premi Fatto, o iniziane un’altra altrove.
setter-next-cell = Passa a una casella che tocca questa.
setter-next-neighbour = Ora tocca una casella con un lato in comune.
setter-region-cells = Regione { $number }: { $count } su { $side } caselle. Un tocco ne aggiunge o ne toglie una.
setter-region-complete = Regione { $number } completa. Iniziane un’altra, o tocca una sua casella per toglierla.
setter-refused = Non si può aggiungere: { $cause }.
setter-too-many-cells = Le sue cifre sono tutte diverse, quindi ha al massimo { $most } caselle.
setter-number-range = Digita un numero da { $least } a { $most }.
setter-quadruple-full = Un cerchio contiene al massimo quattro cifre.
setter-pill = L’ovale sta su una riga o colonna, e dopo serve una casella per la freccia.
setter-no-room-for-copy = La copia uscirebbe dalla griglia o coprirebbe l’area. Tocca altrove.
setter-in-other-cage = { CAPITAL($clue) } contiene già quella casella.
setter-line-repeats = La linea passa già per quella casella.
setter-not-at-edge = Questo vincolo sta fuori dalla griglia: parti da una casella sul bordo.
setter-region-full = La regione ha già le sue { $most } caselle. Toccane una per toglierla.
setter-is-drawing = È solo un disegno. Per aggiungere vincoli scegli Altro, poi «Usa solo le regole note».
setter-clue-at = { $clue } in { $cell }
setter-the-regions = le regioni irregolari
setter-drawn =
    { $count ->
        [one] { CAPITAL($clue) }.
       *[other] { CAPITAL($clue) }, { $count } caselle.
    }
setter-removed = Hai tolto { $clue }.
setter-given = Cifra data { $digit } in { $cell }.
setter-given-removed = Nessuna cifra data in { $cell }.
setter-freed = La casella in { $cell } non è in nessuna regione.
setter-nothing-to-erase = Qui non c’è nulla da cancellare.
setter-undone = Annullato.
setter-redone = Ripetuto.
setter-nothing-to-undo = Nulla da annullare.
setter-nothing-to-redo = Nulla da ripetere.
setter-any-digit = qualsiasi cifra
setter-in-hand = disegno in corso
setter-in-no-region = in nessuna regione
setter-working = Calcolo in corso
setter-typing = Digita la cifra successiva
setter-narrowing = Controllo dei candidati in corso.
setter-candidates-unsure = Tempo scaduto: alcuni candidati mostrati potrebbero essere impossibili.
setter-prose-unread = Contano solo i vincoli, non il testo.
setter-regions-complete = Regioni complete: { $count } su { $side }.
setter-impossible = Nulla soddisfa { $clue }.
setter-one-too-many = Ne ha una senza { $clue }.
verdict-not-understood = Regole in parte ignote
verdict-breach = Le cifre date non rispettano { $clue }, in { $cell }.
verdict-rules-unmet = Nessun modo di riempire la griglia rispetta tutte le regole.
verdict-variant-advice = «Modifica» apre l’editor, che cerca il vincolo di troppo.
verdict-play-anyway = Puoi giocarlo lo stesso.
setter-details = Titolo e regole
setter-title = Titolo
setter-author = Autore
setter-prose = Regole
setter-write-laws = Scrivi le regole in base ai vincoli
setter-prose-remark = Chi gioca legge questo testo, ma l’esito dipende solo dai vincoli.
setter-to-link = Ottieni il link
setter-untitled = Senza titolo
setter-by-author = { $title }, di { $author }
setter-copy-f-puzzles = Copia link f-puzzles
setter-no-f-puzzles = Un link f-puzzles non può contenere questo schema.
setter-clues = Elenco dei vincoli
setter-listed = { CAPITAL($clue) }
setter-no-clues = Non ci sono ancora vincoli.
setter-drafts = Le mie bozze
setter-no-drafts = Uno schema viene conservato qui dal primo vincolo o dalla prima cifra data.
setter-draft-detail =
    { $clues ->
        [one] { $size }, { $clues } vincolo, { givens }
       *[other] { $size }, { $clues } vincoli, { givens }
    }
setter-open-game = Modifica lo schema in corso
setter-candidates = Mostra i candidati reali
setter-candidates-remark = Le cifre che una casella contiene in qualche soluzione. Se può contenerle tutte, resta vuota.
setter-forget = Usa solo le regole note
setter-forget-detail = Scarta le regole non comprese e la soluzione inclusa nello schema.
setter-undecorate = Togli le decorazioni
setter-undecorate-detail = I disegni inclusi nello schema che non rappresentano un vincolo.
setter-start-another = Iniziane un altro e conserva la bozza
setter-keys = Con la tastiera, Invio o Spazio tocca una casella, Maiusc con le frecce trascina, Esc equivale a Fatto ed E apre gli strumenti.
watch-classic-only = Si può guardare solo uno schema classico, e questa è una variante.

## worksheet

worksheet = Scheda
worksheet-rules = Regole
worksheet-sizes = Dimensioni
worksheet-easiest = Primo livello
worksheet-hardest = Ultimo livello
worksheet-count = Numero di schemi
worksheet-order = Gli schemi diventano via via più grandi e difficili. Una griglia piccola si ferma al suo livello più difficile.
worksheet-no-size = Scegli almeno una dimensione.
worksheet-bad-count = Scegli da 1 a { $count } schemi di queste dimensioni.
worksheet-make = Crea gli schemi
worksheet-making = Creo gli schemi…
worksheet-last = La tua ultima scheda
worksheet-pages = La tua scheda
worksheet-title = Titolo
worksheet-per-page = Schemi per pagina
worksheet-name-lines = Righe per nome e data
worksheet-codes = Codici QR per gli indizi
worksheet-preview = La prima pagina
worksheet-summary =
    { $count ->
        [one] { $count } schema.
       *[other] { $count } schemi.
    }
worksheet-link-remark = Il link contiene questi schemi e queste scelte, e ricrea la stessa scheda.
worksheet-name = Nome
worksheet-date = Data
worksheet-link-damaged = Il link della scheda è incompleto o danneggiato. Copialo per intero e riprova.
worksheet-link-later = Il link della scheda proviene da una versione più recente del gioco.
export-plain = Testo
export-svg = SVG
export-png = PNG
export-picture = L’immagine
