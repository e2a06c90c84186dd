### German. Model-translated from the English in sudoku-core/locales/en, whose comments explain the messages.

## Glossary

# The player is addressed as "du", in lower case.
# row: Zeile
# column: Spalte
# line (row or column): Reihe
# box: Block
# house: Einheit
# region: Region
# cell: Feld
# board, grid: Gitter
# puzzle: Rätsel
# digit: Ziffer
# place (for a digit): Platz
# given: Vorgabe
# note: Notiz
# candidate: Kandidat
# cross out: streichen
# rule out: ausschließen
# clash: Konflikt
# hint: Tipp
# check: prüfen, Prüfung
# clue (of a variant): Hinweis
# cage: Käfig
# bulb, tip: Kugel, Spitze
# level: Stufe
# streak: Serie
# drill: Übung
# review: Rückblick
# Solver, setter, Settings: Löser, Editor, Optionen
# strong link, weak link: starke Verbindung, schwache Verbindung
# chain, net: Kette, Netz
# hidden single, naked single: Versteckter Einer, Nackter Einer
# pair, triple, quad: Paar, Tripel, Quartett
# almost locked set: Almost Locked Set (ALS), Menge
# fin: Flosse
# X-Wing, Swordfish, Skyscraper, Unique Rectangle, Forcing Chain: as in English
# rule of 45: 45er-Regel
# law of leftovers: Law of Leftovers
# neighbour: Nachbar (never a peer, which "sieht" a cell)
#
# Houses and clues are nominative, and have the forms acc, dat and in ("im Block", "auf der Linie").
# Cells are dative, and have the form acc. $result starts with its verb: "Also | kann in … keine 4 stehen".

## companion

fact-givens = Vorgaben
fact-best = Bestzeit
won-heading = Gelöst!
won-first = Deine erste Zeit auf dieser Stufe. Die gilt es zu schlagen.
won-new-best = Neue Bestzeit! Bisher: { $time }.
won-best = Deine Bestzeit ist { $time }.
won-faster = { $gap } schneller als sonst.
won-slower = { $gap } langsamer als sonst.
won-as-usual = Genau deine übliche Zeit.
won-helped = Mit Hilfe, daher kein Rekord.
won-before = Schon einmal gelöst, daher kein Rekord.
won-hardest = Schwerste Technik
continue = Weiter
todays-puzzles = Heutige Rätsel
todays-puzzle = Heute: { $level }
daily-summary =
    { $streak ->
        [0] Heute { $solved } von { $count } gelöst
        [one] Heute { $solved } von { $count } gelöst · Serie: { $streak } Tag
       *[other] Heute { $solved } von { $count } gelöst · Serie: { $streak } Tage
    }
weekday-letter = { DATETIME($date, weekday: "narrow") }
welcome-no-streak = Löse eines der heutigen Rätsel, um eine Serie zu starten.
welcome-streak-to-keep =
    Deine Serie: { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }. Löse heute ein Rätsel, damit sie hält.
welcome-streak-kept =
    Deine Serie: { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }. Morgen geht es weiter.
welcome-another = Noch ein Rätsel

## course

course-tally =
    { $count ->
       *[other] { $done } von { $count } Lektionen geschafft
    }
course-next = Als Nächstes: { $lesson }
course-done = Geschafft.
course-lesson-done = Diese Lektion hast du geschafft.
course-finished = { $name }: Lektion geschafft
course-comes-next = Wende das in einem ganzen Rätsel an oder geh zur nächsten Lektion: { $lesson }.
course-all-done = Das war die letzte. Du hast alle Lektionen des Kurses geschafft.
course-puzzle = Ein Rätsel dazu
    .detail = Startet ein ganzes Spiel. Dein laufendes bleibt unter „Meine Spiele“.
course-puzzle-needs = Für dieses Rätsel brauchst du: { $technique }
chapter-first = Erste Schritte
    .about = Alles für die Stufen Anfänger und Leicht. Eine Einheit ist eine Zeile, eine Spalte oder ein Block.
chapter-notes = Mit Notizen arbeiten
    .about = Die Kandidaten eines Feldes sind die Ziffern, die dort noch möglich sind. Von jetzt an streichst du sie.
chapter-one-digit = Muster einer Ziffer
    .about = Verfolge eine Ziffer durchs Gitter. Zwei Felder sehen einander, wenn sie in derselben Einheit liegen.
chapter-wings = Wings
    .about = Ein paar Felder mit wenigen Kandidaten, die so oder so zum selben Ergebnis führen.
chapter-unique = Nur eine Lösung
    .about = Ein korrektes Rätsel hat genau eine Lösung. Das kannst du nutzen.
chapter-larger = Größere, freiere Muster
    .about = Bekannte Ideen, eine Nummer größer oder mit Schönheitsfehler.
chapter-chains = Ketten
    .about = Ist dies falsch, so ist jenes wahr, und so weiter, Glied für Glied.
chapter-sets = Almost Locked Sets
    .about = Gruppen von Feldern mit einer Ziffer zu viel.
chapter-nets = Letzte Mittel
    .about = Für die Stufe Extrem: Nimm etwas an und verfolge es, bis es scheitert.
chapter-variants = Varianten
    .about = Rätsel mit einer Zusatzregel. Du kannst anfangen, sobald du mit Notizen umgehen kannst.
    .killer = Käfige mit Summen und die 45er-Regel.
    .jigsaw = Unregelmäßige Regionen und das Law of Leftovers.
    .diagonal = Zwei weitere Einheiten, von Ecke zu Ecke.
    .windoku = Vier weitere Blöcke.
    .anti-knight = Eine Ziffer wirkt auch einen Springerzug weit.
    .thermo = Ziffern, die entlang einer Linie steigen.
    .kropki = Punkte zwischen Nachbarn.
    .arrow = Linien, deren Summe im Kreis steht.
suggestion-heading = Vorschlag für dich: { $technique }
suggestion-hints =
    { $count ->
        [one] Du hast kürzlich einen Tipp genutzt, als diese Technik dran war.
       *[other] Du hast kürzlich { $count } Tipps genutzt, als diese Technik dran war.
    }
suggestion-pauses =
    { $count ->
       *[other] Du hast kürzlich { $count } lange Pausen gemacht, als diese Technik dran war.
    }
suggestion-both = In deinen letzten Spielen war diese Technik bei { $hints ->
        [one] einem Tipp
       *[other] { $hints } Tipps
    } und { $pauses ->
        [one] einer langen Pause
       *[other] { $pauses } langen Pausen
    } der nächste Schritt.
suggestion-learn = Lernen
example-start = Beispiel zeigen
example-heading = { $name }: Beispiel, { $number } von { $count }
example-try = Dieses Gitter enthält ein Beispiel. Such es und drück dann „Weiter“.
example-next = Nächstes Beispiel
example-to-drills = Jetzt du
drills = Übungen
drill-heading = { $name }: Übung { $number } von { $count }
drill-place = Wähle das Feld und drück seine Ziffer.
drill-cross-out = Streiche einen Kandidaten, der dadurch entfällt: Wähle sein Feld und drück die Ziffer.
drill-lesson = Lektion
drill-right = Richtig.
drill-right-by-some-net = Richtig. Dieser Kandidat ist falsch, also schließen ihn Netze in Netzen am Ende aus.
drill-next = Nächste Übung
drill-another = Noch eine
drill-finish = Beenden
drill-all-right =
    { $count ->
       *[other] Du hast alle { part-count } gefunden.
    }
objection-filled = Dieses Feld ist schon gefüllt. Wähle ein leeres.
objection-in-row = In dieser Zeile steht schon eine { $digit }.
objection-in-column = In dieser Spalte steht schon eine { $digit }.
objection-in-box = In diesem Block steht schon eine { $digit }.
objection-no-candidate = Die { $digit } ist in diesem Feld schon gestrichen.
objection-notes-off = Diese Technik setzt keine Ziffer. Schalte „Notizen“ ein und streiche einen Kandidaten.
objection-is-answer = Diese { $digit } muss bleiben: Sie ist die Lösung des Feldes.
objection-wrong-digit = Die { $digit } gehört nicht dorthin.
objection-other-technique = Stimmt, folgt aber aus einer anderen Technik: { $technique }.
objection-unproved = Stimmt, folgt aber nicht aus dieser Technik.
objection-no-full-house = Zeile, Spalte und Block dieses Feldes haben jeweils noch andere leere Felder.
objection-other-places = Die { $digit } hat in dieser Zeile, dieser Spalte und diesem Block noch andere Plätze.
objection-other-digits = Dieses Feld hat noch mehrere Kandidaten: { $digits }.
objection-in-pattern = Das gehört zum Muster. Sieh nach, was das Muster ausschließt.
tutorial-invitation = Neu bei Sudoku?
tutorial-skip = Auslassen
    .label = Einführung auslassen
tutorial-skipped = Die Regeln stehen im Menü unter „Lernen“.
tutorial-all-lessons = Alle Lektionen
tutorial-heading = { $name }: Schritt { $number } von { $count }
tutorial-row = Zeilen
    .text = Jede Zeile enthält 1, 2, 3 und 4 je einmal. Wähle das leere Feld der obersten Zeile und drück die fehlende Ziffer.
tutorial-column = Spalten
    .text = Richtig. Auch jede Spalte enthält jede Ziffer einmal. Fülle die Lücke in der linken Spalte.
tutorial-box = Blöcke
    .text = Richtig. Das gilt auch für jeden dick umrandeten Block. Fülle die Lücke im Block oben links.
tutorial-note-text = Unten rechts kann 1 oder 3 stehen. Schalte „Notizen“ ein und drück beide, um sie zu notieren.
tutorial-finish = Du bist dran
    .text = Notizen sind nur Merkhilfen. Schalte „Notizen“ aus und fülle die letzten Felder. Raten musst du nie.
tutorial-select-empty = Wähle zuerst unter den getönten Feldern das leere und drück dann seine Ziffer.
tutorial-select-shaded = Wähle zuerst das Feld unten rechts und drück dann 1 und 3.
tutorial-nothing-to-erase = Diese Taste löscht, aber hier ist nichts falsch. Drück eine Ziffer.
tutorial-turn-notes-on = Das wäre ein fester Eintrag. Schalte erst „Notizen“ ein, dann drück 1 und 3.
tutorial-turn-notes-off = „Notizen“ ist noch an. Schalte es aus, um eine Ziffer einzutragen.
tutorial-too-large = Dieses kleine Gitter hat nur die Ziffern 1 bis 4.
tutorial-dead-end = Dann bliebe für { $cell } keine Ziffer. Versuch es zuerst dort.
tutorial-done = Das ist Sudoku
    .text = Ein großes Gitter löst du genauso, mit den Ziffern 1 bis 9. Steckst du fest, erklärt „Tipp“ den nächsten Schritt. Unter „Lernen“ im Menü gibt es einen ganzen Kurs.
tutorial-play = Zu meinem Rätsel

## game

language-name = Deutsch
language-direction = ltr
level-beginner = Anfänger
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-extreme = Extrem
cell = Zeile { $row }, Spalte { $column }
cell-notation = r{ $row }c{ $column }
between-sentences = { " " }
between-items = { ", " }
sudoku = Sudoku
sentence = { CAPITAL($text) }.
size = { $side }×{ $side }
puzzle-name = { $level } { $size }
solved-in = Gelöst in { $time }
back = Zurück
cancel = Abbrechen
close = Schließen
copy = Kopieren
next = Weiter
pause = Pause
play = Spielen
try-again = Neuer Versuch
board = Sudoku-Gitter
time = Zeit
paused = Pausiert
resume = Fortsetzen
new-game = Neues Spiel
menu = Menü
back-to-game = Zurück zum Spiel
undo = Rückgängig
redo = Vorwärts
auto-notes = Auto-Notiz
check = Prüfen
hint = Tipp
erase = Löschen
zoom-in = Vergrößern
zoom-out = Verkleinern
notes = Notizen
blank = Leer
modes = Was die Tasten schreiben
mode-digit = Ziffer
mode-corner = Ecke
mode-centre = Mitte
mode-colour = Farbe
pad = Zifferntasten
pad-left = { " " }übrig
working = Einen Moment …
loading-full-edition = Mehr vom Spiel wird geladen …
game-daily = Tagesrätsel
game-daily-of = Rätsel vom { $date }
game-practice = Training
game-latin-square = Lateinisches Quadrat: ohne Blöcke
not-being-saved = Wird nicht gespeichert
play-again = Noch mal
notice-restarted = Neu gestartet. Dein voriger Versuch liegt unter „Meine Spiele“.
notice-on-given = Diese Ziffer ist vorgegeben. Wähle ein leeres Feld.
notice-full-but-wrong = Das Gitter ist voll, aber es gibt Konflikte.
notice-checked =
    { $count ->
        [0] Bisher keine falsche Ziffer.
        [one] { $count } Ziffer ist falsch. Sie ist durchgestrichen.
       *[other] { $count } Ziffern sind falsch. Sie sind durchgestrichen.
    }
notice-already-crossed-out = Deine Notizen schließen das schon aus. Tipps bauen nun darauf auf.
notice-several-solutions = Dieses Rätsel hat mehrere Lösungen. Jede regelgerechte zählt.
notice-no-solution = Dieses Rätsel hat keine Lösung.
notice-givens-clash = Keine Lösung: Die markierten Vorgaben stehen im Konflikt.
notice-undecided = Zum Lösen reichte die Zeit nicht. Nur Konflikte werden gezeigt.
notice-set-aside = Ein Spielstand wurde beiseitegelegt: { $cause }.
damage-incomplete = Die Daten sind unvollständig oder beschädigt
damage-later-version = Die Daten stammen aus einer neueren Version
spoken-place = { $cell }
spoken-empty = leer
spoken-notes = Notizen { $digits }
spoken-centre-notes = Mittelnotizen { $digits }
between-notes = { " " }
spoken-given = Vorgabe
spoken-clash = Konflikt
spoken-wrong = falsch
colour-red = rot
colour-orange = orange
colour-yellow = gelb
colour-green = grün
colour-teal = türkis
colour-blue = blau
colour-purple = lila
colour-pink = rosa
colour-grey = grau
read-row = Diese Zeile vorlesen
read-column = Diese Spalte vorlesen
read-box = Diesen Block vorlesen
spoken-row = Zeile { $number }: { $values }.
spoken-column = Spalte { $number }: { $values }.
spoken-box = Block { $number }: { $values }.
spoken-notes-on = Notizen an.
spoken-notes-off = Notizen aus.
spoken-auto-notes-on = Auto-Notiz an.
spoken-auto-notes-off = Auto-Notiz aus.
failure-heading = Das hat nicht geklappt
failure-cancelled = Abgebrochen.
failure-worker-stopped = Ein Teil des Spiels ließ sich nicht laden oder läuft nicht mehr. Prüfe deine Verbindung und versuch es noch einmal.
failure-other-build = Das Spiel wurde seit dem Öffnen dieser Seite aktualisiert. Lade sie neu, um weiterzumachen; dein Spielstand bleibt erhalten.
bad-link = Dieser Link lässt sich nicht öffnen: { $cause }.
not-a-level = „{ $text }“ ist keine Stufe. Verwende beginner, easy, medium, hard, expert oder extreme.
not-a-size = „{ $text }“ ist keine Größe. Verwende eine ganze Zahl von 4 bis 64.
not-a-variant = „{ $text }“ ist keine Variante. Verwende killer, jigsaw, diagonal, windoku, anti-knight, thermo, kropki, arrow oder classic.
not-a-date = „{ $text }“ ist kein Datum. Schreib Jahr, Monat und Tag, etwa 2027-01-31.
not-a-feature = „{ $text }“ lässt sich nicht weglassen. Verwende hints, check, auto-notes, solver, tools, learn, new-game, share, print oder menu.
not-offered = Das bietet diese Website nicht an.
not-a-theme = „{ $text }“ ist kein Design. Verwende auto, light oder dark.
service-copied = Kopiert.
service-no-clipboard = Diese Seite darf die Zwischenablage nicht nutzen. Markiere den Text und kopiere ihn.
service-no-print-layout = Das Drucklayout ließ sich nicht laden. Prüfe deine Verbindung.
service-print-ignored = Falls sich nichts geöffnet hat, darf dieser Frame wohl nicht drucken. Öffne stattdessen den Link aus „Teilen“.
service-not-loaded = Das ließ sich nicht laden. Prüfe deine Verbindung und lade neu.
page-description = Sudoku mit Tipps, aus denen du lernst. Kein Konto, kein Tracking.
page-waiting = Sudoku wurde nicht geladen. Es braucht JavaScript; ist das an, prüfe deine Verbindung und lade neu.
element-not-loaded = Sudoku ließ sich nicht laden. Prüfe deine Verbindung und versuch es noch einmal oder lade die Seite neu.
element-needs-wasm = Sudoku braucht WebAssembly. Es fehlt in diesem Browser, ist abgeschaltet oder auf dieser Website nicht erlaubt.
element-crashed = Sudoku wurde wegen eines Fehlers beendet. Lade die Seite neu, um beim letzten gespeicherten Zug weiterzumachen.
element-removed = Das Spiel wurde von der Seite entfernt.
element-not-on-page = Das Spiel ist auf keiner Seite.
update-ready = Eine neue Version ist da. Dein Spiel bleibt erhalten.
update-now = Update
update-later = Später
update-under-way = Update läuft …
date-month = { DATETIME($date, month: "long", year: "numeric") }
date-long = { DATETIME($date, weekday: "long", day: "numeric", month: "long", year: "numeric") }
date-short = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
date-unknown = unbekannten Tag
weekday-monday = Mo
weekday-tuesday = Di
weekday-wednesday = Mi
weekday-thursday = Do
weekday-friday = Fr
weekday-saturday = Sa
weekday-sunday = So
ago-just-now = Gerade eben
ago-minutes =
    { $count ->
        [one] Vor { $count } Minute
       *[other] Vor { $count } Minuten
    }
ago-hours =
    { $count ->
        [one] Vor { $count } Stunde
       *[other] Vor { $count } Stunden
    }
ago-days =
    { $count ->
        [one] Vor { $count } Tag
       *[other] Vor { $count } Tagen
    }

## hints

technique-full-house = Full House
technique-hidden-single = Versteckter Einer
technique-naked-single = Nackter Einer
technique-pointing = Pointing
technique-claiming = Claiming
technique-naked-pair = Nacktes Paar
technique-hidden-pair = Verstecktes Paar
technique-x-wing = X-Wing
technique-naked-triple = Nacktes Tripel
technique-swordfish = Swordfish
technique-hidden-triple = Verstecktes Tripel
technique-skyscraper = Skyscraper
technique-two-string-kite = Two-String Kite
technique-turbot-fish = Turbot Fish
technique-bug-plus-one = BUG+1
technique-xy-wing = XY-Wing
technique-empty-rectangle = Empty Rectangle
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-unique-rectangle = Unique Rectangle
technique-hidden-rectangle = Hidden Rectangle
technique-avoidable-rectangle = Avoidable Rectangle
technique-naked-quad = Nacktes Quartett
technique-jellyfish = Jellyfish
technique-hidden-quad = Verstecktes Quartett
technique-remote-pair = Remote Pair
technique-finned-x-wing = X-Wing mit Flosse
technique-simple-coloring = Einfaches Färben
technique-finned-swordfish = Swordfish mit Flosse
technique-finned-jellyfish = Jellyfish mit Flosse
technique-x-chain = X-Kette
technique-xy-chain = XY-Kette
technique-sue-de-coq = Sue de Coq
technique-aic = Alternierende Kette
technique-als-xz = ALS-XZ
technique-grouped-aic = Gruppierte Kette
technique-als-xy-wing = ALS-XY-Wing
technique-forcing-chain = Forcing Chain
technique-forcing-net = Forcing Net
technique-nested-net = Netz im Netz
step-and = { $others } und { $last }
    .separator = { ", " }
step-or = { $others } oder { $last }
    .separator = { ", " }
step-between-cells = { "; " }
part-count =
    { $count ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }
    }
# Articles, by form.
part-der =
    { $form ->
        [in] im
        [acc] den
        [dat] dem
       *[plain] der
    }
part-die =
    { $form ->
        [in] in der
        [dat] der
       *[plain] die
    }
part-das =
    { $form ->
        [in] im
        [dat] dem
       *[plain] das
    }
part-plural =
    { $form ->
        [in] in den
        [dat] den
       *[plain] die
    }
# The feminine article of a line, which digits stand on.
part-line =
    { $form ->
        [in] auf der
        [dat] der
       *[plain] die
    }
# What goes before a name that has no article.
part-in =
    { $form ->
        [in] { "in " }
       *[plain] { "" }
    }
# An adjective's ending: masculine, then feminine or neuter.
part-en =
    { $form ->
        [in] en
        [acc] en
        [dat] en
       *[plain] e
    }
part-e =
    { $form ->
        [in] en
        [dat] en
       *[plain] e
    }
step-rows =
    { $count ->
        [one] { part-in }Zeile { $numbers }
       *[other] { part-plural } Zeilen { $numbers }
    }
step-columns =
    { $count ->
        [one] { part-in }Spalte { $numbers }
       *[other] { part-plural } Spalten { $numbers }
    }
step-box = { part-in }Block { $number }
step-box-top-left = { part-der } Block oben links
step-box-top-middle = { part-der } Block oben Mitte
step-box-top-right = { part-der } Block oben rechts
step-box-middle-left = { part-der } Block Mitte links
step-box-centre = { part-der } mittler{ part-en } Block
step-box-middle-right = { part-der } Block Mitte rechts
step-box-bottom-left = { part-der } Block unten links
step-box-bottom-middle = { part-der } Block unten Mitte
step-box-bottom-right = { part-der } Block unten rechts
step-region = { part-in }Region { $number }
step-cells-in-row =
    { $count ->
       *[other] Zeile { $row }, Spalte { $columns }
    }
step-cells-in-column =
    { $count ->
       *[other] Spalte { $column }, Zeile { $rows }
    }
step-place-in-row = Zeile { $row }, Spalte { $columns }
step-place-in-column = Spalte { $column }, Zeile { $rows }
step-marked-cells =
    { $form ->
        [acc] die { part-count } markierten Felder
       *[plain] den { part-count } markierten Feldern
    }
step-marked-place = einem der { part-count } markierten Felder
step-corners = den Zeilen { $top } und { $bottom }, Spalten { $left } und { $right }
step-result =
    { $count ->
       *[other] kann in { $cells } keine { $digits } stehen
    }
step-between-results = { "; ebenso " }
step-result-crossed-digit = entfällt die { $digit } an den { part-count } durchgestrichenen Stellen
step-result-crossed-candidates = entfallen die { part-count } durchgestrichenen Kandidaten
step-look-at-houses = Sieh dir { FORM($houses, "acc") } an.
step-look-at-empty-cells = Sieh nach, was in die leeren Felder { FORM($houses, "in") } passt.
step-look-at-cells =
    { $count ->
       *[other] Sieh nach, was in { $cells } stehen kann.
    }
step-look-at-digit = Sieh dir die Plätze für die { $digit } an.
step-look-at-digit-in-houses = Sieh nach, wo die { $digit } { FORM($houses, "in") } stehen kann.
step-look-by-trial = Hier hilft kein Muster. Probiere die Kandidaten in { $cell } aus.
step-full-house = { CAPITAL($house) } hat ein einziges leeres Feld, und nur die { $digit } fehlt. { CONCLUSION() }Also steht sie in { $cell }.
step-hidden-single = { CAPITAL($house) } braucht eine { $digit }.
step-hidden-single-blocked =
    { $drawn ->
        [true]
            { $count ->
                [one] Die eingekreiste { $digit } schließt { FORM($houses, "acc") } aus.
               *[other] Die eingekreisten Ziffern sperren { FORM($houses, "acc") } für die { $digit }.
            }
       *[false]
            { $count ->
               *[other] Die schon gesetzte { $digit } schließt { FORM($houses, "acc") } aus.
            }
    }
step-hidden-single-blocked-widely =
    { $drawn ->
        [true] Die eingekreisten Ziffern sperren die anderen leeren Felder für die { $digit }.
       *[false] Die schon gesetzte { $digit } schließt die anderen leeren Felder aus.
    }
step-hidden-single-struck = Frühere Schritte haben die { $digit } in { $cells } ausgeschlossen.
step-hidden-single-left = { CONCLUSION() }Es bleibt nur { $cell }.
step-naked-single = Überlege, was in { $cell } stehen kann.
step-naked-single-struck =
    { $count ->
       *[other] Frühere Schritte haben die { $digits } ausgeschlossen.
    }
step-naked-single-seen =
    { $drawn ->
        [true] Die eingekreisten Ziffern stehen schon in { part-houses-of-cell }.
       *[false]
            { $struck ->
                [true] Alle übrigen Ziffern bis auf eine stehen schon in { part-houses-of-cell }.
               *[false] Alle Ziffern bis auf eine stehen schon in { part-houses-of-cell }.
            }
    }
step-naked-single-seen-or-struck = Alle Ziffern bis auf eine stehen schon in { part-houses-of-cell } oder wurden zuvor ausgeschlossen.
part-houses-of-cell =
    { $has-boxes ->
       *[true] Zeile, Spalte oder Block dieses Feldes
        [false] Zeile oder Spalte dieses Feldes
    }
step-naked-single-left = { CONCLUSION() }Es bleibt nur die { $digit }.
step-intersection =
    { CAPITAL($house) } braucht eine { $digit }, und alle Plätze dafür liegen { FORM($cover, "in") }. Welcher es auch wird: { $kind ->
        [row] Im Rest dieser Zeile
        [column] Im Rest dieser Spalte
        [region] Anderswo { FORM($cover, "in") }
       *[box] Im Rest dieses Blocks
    } ist keine { $digit } möglich. { CONCLUSION() }Also { $result }.
step-naked-subset = In { $cells } sind nur { $digits } möglich. Diese Ziffern sind damit an die { part-count } Felder vergeben: Kein anderes Feld { FORM($houses, "in") } kann sie enthalten. { CONCLUSION() }Also { $result }.
step-hidden-subset = { CAPITAL(FORM($house, "in")) } sind die Ziffern { $digits } nur in { FORM($cells, "dat") } möglich. Sie füllen diese { part-count } Felder, für anderes bleibt kein Platz. { CONCLUSION() }Also { $result }.
step-fish =
    { CAPITAL($bases) } brauchen je eine { $digit } und haben dafür nur { FORM($covers, "in") } Platz. Damit hat jede dieser { $kind ->
        [row] Zeilen ihre { $digit }, und für die anderen Spalten
       *[column] Spalten ihre { $digit }, und für die anderen Zeilen
    } bleibt dort keine. { CONCLUSION() }Also { $result }.
step-finned-fish =
    { CAPITAL(FORM($bases, "in")) } ist die { $digit } nur { FORM($covers, "in") } möglich oder in { $fin } (der Flosse). Entweder bekommt die Flosse die { $digit } ihres Blocks, oder { $kind ->
        [row] die genannten Zeilen haben ihre { $digit } in diesen Spalten
       *[column] die genannten Spalten haben ihre { $digit } in diesen Zeilen
    }. { CONCLUSION() }In beiden Fällen { $result }.
step-coloring-drawn =
    Jede Verbindung verknüpft die beiden einzigen Plätze der { $digit } in { part-any-house }. Also steht die { $digit } entweder in allen { $shapes ->
       *[both] Kreisen oder in allen Quadraten
        [circles] Kreisen oder in allen durchgestrichenen Feldern
        [squares] Quadraten oder in allen durchgestrichenen Feldern
    }.
part-any-house =
    { $is-variant ->
        [true] einer Zeile, Spalte oder Region
       *[false] einer Zeile, einer Spalte oder einem Block
    }
step-coloring = Hat die { $digit } in { part-any-house } nur zwei Plätze, steht sie auf genau einem davon. Folgt man solchen Paaren, steht die { $digit } entweder in { $first } oder aber in { $second }.
step-coloring-trap = { CONCLUSION() }In beiden Fällen { $result }.
step-coloring-wrap = Im zweiten Fall stünde die { $digit } { FORM($house, "in") } doppelt. { CONCLUSION() }Also { $result }.
step-xy-wing = In { $pivot } steht { $x } oder { $y }. Ist es die { $x }, bleibt für { $first } nur die { $z }. Ist es die { $y }, bleibt für { $second } nur die { $z }. { CONCLUSION() }In beiden Fällen { $result }.
step-xyz-wing = In { $pivot } steht { $digits }. Ist es die { $x }, steht in { $first } die { $z }. Ist es die { $y }, steht in { $second } die { $z }. { CONCLUSION() }Eines dieser drei Felder enthält also die { $z }, und damit { $result }.
step-w-wing = In { $first } und in { $second } steht jeweils { $x } oder { $z }. Wäre es beide Male die { $x }, hätte { $house } keinen Platz für die { $x }. { CONCLUSION() }Mindestens einmal ist es also die { $z }, und damit { $result }.
step-two-links = { CAPITAL($first-house) } und { $last-house } haben je zwei Plätze für die { $digit }. Die zwei Plätze { FORM($middle-house, "in") } können nicht beide die { $digit } enthalten, also muss sie in { $first } oder in { $last } stehen. { CONCLUSION() }In beiden Fällen { $result }.
step-empty-rectangle = { CAPITAL($first-house) } hat zwei Plätze für die { $digit }: { $first } und { $second }. Steht sie auf dem zweiten, muss die { $digit } { FORM($last-house, "in") } in { $last } stehen. { CONCLUSION() }In beiden Fällen { $result }.
step-remote-pair = Die { part-count } verbundenen Felder enthalten jeweils { $digits }, immer im Wechsel. An den Enden, in { $first } und in { $last }, steht daher jede der beiden Ziffern einmal. { CONCLUSION() }Also { $result }.
step-chain =
    { $count ->
       *[other] Steht in { $cells } keine { $digit }, führt die Kette zu einer { $last-digit } in { $last }.
    }
step-chain-suppose =
    { $count ->
       *[other] Angenommen, in { $cells } steht keine { $digit }.
    }
step-link-strong-in-house = Dann steht in { $place } eine { $digit }, denn { $house } hat keinen anderen Platz für die { $digit }.
step-link-strong-in-cell = Dann steht in { $cell } eine { $digit }, denn dort bleibt keine andere Ziffer.
step-link-weak-in-house =
    { $count ->
       *[other]
            Dann steht in { $cells } keine { $digit }, denn { $kind ->
                [row] die Zeile
                [column] die Spalte
                [region] { $house }
               *[box] der Block
            } hat nun schon eine.
    }
step-link-weak-in-cell = Dann steht in { $cell } keine { $digit }, denn dort steht nun die { $other-digit }.
step-ending-loop = Die Kette schließt sich zum Ring, daher hat jede Verbindung genau ein wahres Ende. Was beiden Enden einer Verbindung widerspricht, ist falsch. { CONCLUSION() }Also { $result }.
step-ending-contradiction = Das ist ein Widerspruch, daher muss in { $place } eine { $digit } stehen. { CONCLUSION() }Also { $result }.
step-ending-remote-pair = An einem Ende der Kette steht daher die { $digit }, und aus demselben Grund am anderen die { $other-digit }. { CONCLUSION() }Also { $result }.
step-ending-either = Also steht in { $first } eine { $first-digit } oder in { $last } eine { $last-digit }. { CONCLUSION() }In beiden Fällen { $result }.
step-ending-same-digit = An mindestens einem Ende der Kette steht daher die { $digit }, und jede andere { $digit }, die beiden Enden widerspricht, ist falsch. { CONCLUSION() }Also { $result }.
step-ending-different-digits = Daher steht am Anfang der Kette die { $first-digit } oder am Ende die { $last-digit }, und jeder Kandidat, der beiden widerspricht, ist falsch. { CONCLUSION() }Also { $result }.
step-rectangle = Stünden in den Ecken nur { $pair }, ließen sie sich tauschen, und es gäbe zwei Lösungen.
step-rectangle-in-full = Stünden in den vier Ecken in { $corners } nur { $pair }, ließen sie sich tauschen, und das Rätsel hätte zwei Lösungen. Es hat nur eine, also enthält mindestens eine Ecke eine andere Ziffer.
step-avoidable-rectangle = Keine Ecke in { $corners } ist eine Vorgabe. Stünden in allen vieren nur { $pair }, ließen sie sich tauschen, und es gäbe zwei Lösungen.
step-way-out-one-corner = { CONCLUSION() }Nur eine Ecke kann etwas anderes enthalten, also { $result }.
step-way-out-last-corner = { CONCLUSION() }Drei Ecken enthalten diese Ziffern schon, also { $result }.
step-way-out-one-digit = Der einzige andere Kandidat der Ecken ist die { $digit }, daher muss sie in { $place } stehen. { CONCLUSION() }Also { $result }.
step-way-out-subset =
    { $drawn ->
        [true] Eine Ecke muss daher die { $extras } enthalten. Diese Ecke und die Rauten verbrauchen { FORM($houses, "in") } die Ziffern { $digits }. { CONCLUSION() }Also { $result }.
       *[false] Eine der beiden Ecken { FORM($houses, "in") } muss daher die { $extras } enthalten. Zusammen mit { $cells } verbraucht diese Ecke { FORM($houses, "in") } die Ziffern { $digits }. { CONCLUSION() }Also { $result }.
    }
step-way-out-confined = { CAPITAL(FORM($houses, "in")) } passt die { $confined } nur in die Ecken. { CONCLUSION() }Eine { $digit } in { $place } ließe allen vier Ecken nur { $pair } und entfällt daher.
step-bug-plus-one =
    Außer { $cell } hat jedes leere Feld zwei Kandidaten. Ohne die { $digit } in diesem Feld käme jeder Kandidat in { $has-boxes ->
       *[true] Zeile, Spalte und Block
        [false] Zeile und Spalte
    } je zweimal vor, und jede Lösung hätte einen Zwilling. { CONCLUSION() }Das Rätsel hat nur eine Lösung, also steht dort die { $digit }.
part-shapes =
    { $shape ->
       *[circles] die Kreise
        [diamonds] die Rauten
        [squares] die Quadrate
    }
step-set =
    { $count ->
       *[other] In { $cells } gibt es als Kandidaten nur { $digits } ({ part-shapes }).
    }
step-set-named =
    { $count ->
       *[other] In { $cells } gibt es als Kandidaten nur { $digits }. Nennen wir diese Menge „{ part-shapes }“.
    }
step-set-almost-locked =
    { $count ->
        [one] Verliert das Feld eine Ziffer, muss es die andere nehmen.
       *[other]
            Bei { $digit-count ->
                [3] drei
                [4] vier
                [5] fünf
                [6] sechs
                [7] sieben
                [8] acht
                [9] neun
               *[other] { $digit-count }
            } Ziffern für { part-count } Felder enthält die Menge alle ihre Ziffern bis auf eine.
    }
step-als = Jede Form markiert eine Feldmenge, die alle ihre Ziffern bis auf eine enthält.
step-als-xz = Kreise und Quadrate können die { $x } nur { FORM($house, "in") } aufnehmen. Eine der Mengen muss daher ohne die { $x } auskommen und die { $digits } enthalten. { CONCLUSION() }In beiden Fällen { $result }.
step-als-loop = Nur eine der beiden Mengen kann die { $x } enthalten und nur eine die { $y }. Jeder fehlt daher eine dieser Ziffern, und jede enthält alle ihre übrigen. { CONCLUSION() }Also { $result }.
step-als-xy-wing = Die Rauten enthalten { $x } oder { $y }. Das nimmt den Kreisen die { $x } oder den Quadraten die { $y }, und die Menge, die eine Ziffer verliert, muss die { $digits } enthalten. { CONCLUSION() }In beiden Fällen { $result }.
step-sue-de-coq-sets = Kreise und Rauten teilen sich { FORM($line, "acc") }, Quadrate und Rauten { FORM($box, "acc") }. Kreise und Quadrate haben keine Ziffer gemeinsam.
step-sue-de-coq =
    { $drawn ->
        [true] Die { part-count } markierten
       *[false] Diese { part-count }
    } Felder haben zusammen { part-count } Ziffern, und keine kann sich wiederholen. Die Felder verbrauchen daher { FORM($line, "in") } die { $line-digits } und { FORM($box, "in") } die { $box-digits }. { CONCLUSION() }Also { $result }.
step-net-suppose = Angenommen, in { $cell } steht eine { $digit }.
part-net-forces =
    { $nested ->
        [true] Mit einigen weiteren Annahmen erzwingt eine Ziffer die nächste
       *[false] Eine Ziffer erzwingt die nächste
    }
step-net-empties-cell = { part-net-forces }, bis für { $cell } keine Ziffer mehr bleibt.
step-net-empties-house = { part-net-forces }, bis { $house } keinen Platz mehr für die { $digit } hat.
step-net-impossible = { CONCLUSION() }Das ist unmöglich, also { $result }.
step-net-suppose-also = Um weiterzukommen, nimm außerdem an, dass in { $cell } eine { $digit } steht.
step-net-forced-in-cell = Dann steht in { $cell } eine { $digit }: Nur diese Ziffer bleibt dort übrig.
step-net-forced-in-house = Dann steht in { $cell } eine { $digit }: { CAPITAL($house) } hat keinen anderen Platz mehr für die { $digit }.
step-net-cell-emptied = Nun bleibt für { $cell } keine Ziffer mehr.
step-net-house-emptied = Nun hat { $house } keinen Platz mehr für die { $digit }.
step-net-refuted = { CONCLUSION() }Also { $result }.
step-net-refuted-for-now = { CONCLUSION() }Vorerst { $result }.

## import

import-at-line = Textzeile { $line }: { $cause }
import-at-cell = { $cell }: { $cause }
import-empty = kein Rätsel gefunden: Die Eingabe ist leer
import-nothing-found = kein Rätsel gefunden: Erwartet wird ein Gitter, eine Zeile mit Feldern oder ein Link
import-picture = das ist ein Bild, kein Rätsel in reinem Text
import-pdf = das ist ein PDF-Dokument, kein Rätsel in reinem Text
import-zip = das ist ein ZIP-Archiv oder Office-Dokument, kein Rätsel in reinem Text
import-gzip = das ist ein gzip-Archiv, kein Rätsel in reinem Text
import-rich-text = das ist ein Rich-Text-Dokument, kein Rätsel in reinem Text
import-binary = das sind Binärdaten, kein Rätsel in reinem Text
import-too-large = die Eingabe ist größer als die erlaubten { $megabytes } MB
import-line-over-limit = die Zeile ist länger als die erlaubten { $megabytes } MB
import-too-deep = die Klammern sind mehr als { $depth } Ebenen tief verschachtelt
import-too-much-text = kein Rätsel in den ersten { $megabytes } MB Text gefunden
import-too-many-lines = kein Rätsel in den ersten 20.000 Zeilen gefunden
import-too-many-faults = nach 1.000 Fehlern ohne ein Rätsel abgebrochen
import-binary-line = diese Zeile enthält Binärdaten statt Text
import-line-too-long = die Zeile ist zu lang für ein Rätsel
import-not-a-puzzle = diese Zeile ist kein Rätsel
import-not-a-row = das ist keine Zeile aus Feldern
import-bad-side = die Seitenlänge muss 1 bis { $largest } sein, nicht { $side }
part-found-cells =
    { $found ->
        [one] { $found } Feld
       *[other] { $found } Felder
    }
import-puzzle-cell-count = das Rätsel hat { part-found-cells } statt { $expected }
import-row-cell-count = Zeile { $row } hat { part-found-cells } statt { $expected }
import-grid-row-count =
    das Gitter ist { $side } Felder breit und hat { $found ->
        [one] { $found } Zeile
       *[other] { $found } Zeilen
    } statt { $side }
import-tabs-trimmed = den Zeilen fehlen die Tabulatoren an beiden Enden, daher sind ihre Spalten nicht zu erkennen
import-size-alone = die Größe ist { $side }, aber es folgen keine Felder
import-size-row-width = die Größe ist { $side }, aber das Gitter hat Zeilen mit { $width } Feldern
import-size-cell-count = die Größe ist { $side }, aber das Gitter hat { part-found-cells } statt { $expected }
import-unknown-symbol = „{ $symbol }“ ist in einem { $side }×{ $side }-Gitter weder ein leeres Feld noch ein Wert
import-unclear-zero = 0 könnte hier ein leeres Feld oder ein Wert sein
import-value-too-large = { $value } ist zu groß für ein { $side }×{ $side }-Gitter
import-number-too-large = die Zahl ist zu groß für ein { $side }×{ $side }-Gitter
import-link-damaged = der Link ist beschädigt
import-link-cell-count = der Link hat { part-found-cells } statt { $expected }
import-game-link-damaged = der Link ist unvollständig oder beschädigt
import-game-link-later-version = der Link stammt aus einer neueren Version
part-only-classic = unterstützt werden aber nur die klassischen Regeln
import-diagonal = das ist ein Diagonal-Sudoku (X-Sudoku), { part-only-classic }
import-jigsaw = das ist ein Chaos-Sudoku, { part-only-classic }
import-killer = das ist ein Killer-Sudoku, { part-only-classic }
import-windoku = das ist ein Windoku, { part-only-classic }
import-colour = das ist ein Farb-Sudoku, { part-only-classic }
import-other-rules = das ist ein Rätsel mit anderen Regeln, { part-only-classic }
import-variant-site = das ist ein Link zu { $site }; Rätsel von dort können andere Regeln haben und werden nicht gelesen
import-cells-as-objects = die Felder sind Objekte wie bei f-puzzles; solche Rätsel können andere Regeln haben und werden nicht gelesen
import-solo-cell-count = das Solo-Spiel hat { part-found-cells } statt { $expected }
import-hodoku-candidate = ein entfernter Kandidat muss drei Stellen haben: Ziffer, Zeile und Spalte
import-ends-in-tag = die Datei endet mitten in einem XML-Tag
import-opensudoku-unclosed = die Datei endet vor </opensudoku>
import-opensudoku-damaged = der Spielstand ist beschädigt
import-opensudoku-version = der Spielstand hat Formatversion { $version }, gelesen werden aber nur 1 bis 5
import-opensudoku-cell-count = das Spiel hat { part-found-cells } statt { $expected }
import-section-not-a-grid = der Abschnitt [{ $name }] ist kein Gitter
import-section-mismatch = der Abschnitt [{ $name }] passt nicht zum Rätsel
import-section-notes = der Abschnitt [{ $name }] muss die Notizen aller Felder nennen, mit Kommas zwischen den Feldern

## lessons

learn = Lernen
learn-next-lesson = Nächste Lektion
learn-idea = Warum es funktioniert
learn-finding = So findest du es
learn-no-lesson = Zu dieser Technik gibt es keine Lektion.
learn-rules = Die Regeln
    .gist = Zeilen, Spalten, Blöcke und Notizen in einer Minute.
    .in-brief = Die Regeln in Kürze
    .text = Fülle die leeren Felder so, dass jede Zeile, jede Spalte und jeder Block jede Ziffer genau einmal enthält. Ein korrektes Rätsel hat genau eine Lösung, und raten musst du nie.
learn-terms = Ein paar Begriffe
    .text = Eine Einheit ist eine Zeile, eine Spalte oder ein Block. Zeilen und Spalten heißen auch Reihen. Zwei Felder sehen einander, wenn sie in derselben Einheit liegen. Die Kandidaten eines Feldes sind die Ziffern, die dort noch möglich sind.
learn-hints = Einen Tipp lesen
    .text = Die Tönung zeigt, wo das Muster liegt. Kreise, Quadrate und Rauten markieren seine Kandidaten; was in einem Ring durchgestrichen ist, entfällt. Bei einer durchgezogenen Linie ist mindestens ein Ende wahr, bei einer gestrichelten höchstens eines.
lesson-full-house =
    .gist = Eine Zeile, eine Spalte oder ein Block hat nur noch ein leeres Feld.
    .idea = Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer einmal. Ist nur noch ein Feld leer, gehört die eine fehlende Ziffer dorthin.
    .finding = Such fast volle Einheiten und zähle von 1 an aufwärts, bis du die Lücke findest.
lesson-hidden-single =
    .gist = Eine Ziffer hat in einer Zeile, einer Spalte oder einem Block nur noch einen Platz.
    .idea = Wähle eine Ziffer und eine Einheit, in der sie fehlt. Wo die Ziffer sonst schon steht, sperrt sie ihre Zeile, ihre Spalte und ihren Block. Bleibt ein einziges leeres Feld übrig, gehört sie dorthin.
    .finding = Beginne mit einer Ziffer, die schon oft gesetzt ist. Folge ihren Zeilen und Spalten in jeden Block, in dem sie fehlt.
lesson-naked-single =
    .gist = In einem Feld ist nur noch eine Ziffer möglich.
    .idea = Geh vom Feld aus statt von der Ziffer. Streiche jede Ziffer, die schon in seiner Zeile, seiner Spalte oder seinem Block steht. Bleibt nur eine übrig, gehört sie dorthin.
    .finding = Probiere Felder, in denen sich eine gut gefüllte Zeile und eine gut gefüllte Spalte kreuzen.
lesson-pointing =
    .gist = In einem Block liegen alle Plätze einer Ziffer in einer Reihe.
    .idea = Auch wenn du nicht weißt, wo im Block eine Ziffer steht: Liegen alle ihre Plätze in einer Zeile oder Spalte, bekommt diese Reihe die Ziffer innerhalb des Blocks. Im Rest der Reihe kann sie nicht stehen.
    .finding = Bleiben einer Ziffer in einem Block zwei oder drei Plätze, prüfe, ob sie in einer Reihe liegen.
lesson-claiming =
    .gist = In einer Reihe liegen alle Plätze einer Ziffer in einem Block.
    .idea = Hat eine Zeile oder Spalte nur in einem Block Platz für eine Ziffer, beansprucht sie dessen Ziffer für sich. Im Rest des Blocks kann die Ziffer nicht stehen.
    .finding = Such Reihen, in denen eine Ziffer in zwei der drei Blöcke ausgeschlossen ist.
lesson-naked-pair =
    .gist = In zwei Feldern einer Einheit sind nur dieselben zwei Ziffern möglich.
    .idea = Haben zwei Felder einer Einheit nur dieselben zwei Kandidaten, bekommt jedes einen davon. Welches welchen, ist offen, aber kein anderes Feld der Einheit kann eine der beiden Ziffern enthalten.
    .finding = Such in einer Zeile, einer Spalte oder einem Block Felder mit denselben zwei Kandidaten.
lesson-hidden-pair =
    .gist = Zwei Ziffern passen nur in dieselben zwei Felder einer Einheit.
    .idea = Haben zwei Ziffern in einer Einheit nur dieselben zwei Plätze, füllen sie diese beiden Felder. Alle anderen Kandidaten dort entfallen.
    .finding = Notiere Ziffern mit genau zwei Plätzen in einer Einheit und achte auf eine zweite Ziffer mit denselben beiden.
lesson-x-wing =
    .gist = In zwei Zeilen passt eine Ziffer nur in dieselben zwei Spalten, oder umgekehrt.
    .idea = Zwei Zeilen brauchen eine Ziffer und haben dafür nur in denselben zwei Spalten Platz. Jede Zeile muss eine der Spalten nutzen. Damit sind beide Spalten versorgt, und ihre anderen Felder verlieren die Ziffer. Zeilen und Spalten können die Rollen tauschen.
    .finding = Nimm dir eine Ziffer nach der anderen vor. Such Reihen, in denen sie genau zwei Plätze hat, und prüfe, ob zwei davon ein Rechteck bilden.
lesson-naked-triple =
    .gist = In drei Feldern einer Einheit sind zusammen nur drei Ziffern möglich.
    .idea = Haben drei Felder einer Einheit zusammen nur drei Ziffern, verbrauchen sie alle drei, und die anderen Felder verlieren sie. Kein Feld muss alle drei haben: 1-2, 2-3 und 1-3 genügt.
    .finding = Such in einer Einheit unter den Feldern mit zwei oder drei Kandidaten drei, die keine vierte Ziffer ins Spiel bringen.
lesson-swordfish =
    .gist = In drei Zeilen passt eine Ziffer nur in dieselben drei Spalten, oder umgekehrt.
    .idea = Das ist ein X-Wing mit drei Reihen. Drei Zeilen setzen eine Ziffer in dieselben drei Spalten. Damit sind diese Spalten versorgt und verlieren die Ziffer überall sonst. Eine Zeile muss nicht alle drei Plätze haben.
    .finding = Liste für eine Ziffer die Reihen mit zwei oder drei Plätzen auf und such drei, die sich drei Querreihen teilen.
lesson-hidden-triple =
    .gist = Drei Ziffern passen nur in dieselben drei Felder einer Einheit.
    .idea = Haben drei Ziffern in einer Einheit zusammen nur drei Plätze, füllen sie diese Felder, und andere Kandidaten dort entfallen. Nicht jede Ziffer muss in allen dreien vorkommen.
    .finding = Sieh dir in einer Einheit mit vielen leeren Feldern die Ziffern mit den wenigsten Plätzen an.
lesson-skyscraper =
    .gist = Zwei parallele Reihen haben je zwei Plätze für eine Ziffer, und je ein Ende liegt auf gleicher Höhe.
    .idea = Zwei parallele Reihen haben je nur zwei Plätze für eine Ziffer. Zwei dieser Plätze, der Boden, liegen in derselben Querreihe und können nicht beide wahr sein. Also ist eines der beiden Dächer wahr, und ein Feld, das beide sieht, verliert die Ziffer.
    .finding = Such einen X-Wing, bei dem eine Ecke verrutscht ist.
lesson-two-string-kite =
    .gist = Eine Zeile und eine Spalte haben je zwei Plätze für eine Ziffer, und je einer liegt im selben Block.
    .idea = Eine Zeile und eine Spalte haben je nur zwei Plätze für eine Ziffer, und je einer davon liegt im selben Block. Diese zwei können nicht beide wahr sein, also ist es eines der äußeren Enden. Das Feld, das beide äußeren Enden sieht, verliert die Ziffer.
    .finding = Such für eine Ziffer eine Zeile und eine Spalte mit je zwei Plätzen, dann einen Block, der von beiden je einen Platz enthält.
lesson-turbot-fish =
    .gist = Zwei Einheiten haben je zwei Plätze für eine Ziffer, und ein Platz der einen sieht einen der anderen.
    .idea = Das ist die allgemeine Form von Skyscraper und Kite; eine der Einheiten ist meist ein Block. Die zwei Plätze, die einander sehen, können nicht beide wahr sein, also ist es eines der äußeren Enden. Felder, die beide sehen, verlieren die Ziffer.
    .finding = Markiere jede Einheit, in der eine Ziffer zwei Plätze hat, auch Blöcke, und such Enden, die einander sehen.
lesson-bug-plus-one =
    .gist = Jedes leere Feld hat zwei Kandidaten, nur eines hat drei.
    .idea = Hätte jedes leere Feld zwei Kandidaten und jede Ziffer in jeder Einheit zwei Plätze, hätte jede Lösung einen Zwilling. Das nennt man Bivalue Universal Grave, kurz BUG. Ein korrektes Rätsel vermeidet das, also ist der eine zusätzliche Kandidat wahr.
    .finding = Such gegen Ende das einzige Feld mit drei Kandidaten. Hinein gehört die Ziffer, die in seiner Zeile drei Plätze hat.
lesson-xy-wing =
    .gist = Welche Ziffer ein Feld auch bekommt: Eines von zwei anderen erhält dieselbe dritte Ziffer.
    .idea = Ein Feld enthält X oder Y. Es sieht ein Feld mit X oder Z und ein weiteres mit Y oder Z. In jedem Fall wird einer dieser Flügel zu Z. Ein Feld, das beide Flügel sieht, kann also nicht Z sein.
    .finding = Such unter den Feldern mit zwei Kandidaten drei, die sich drei Ziffern in drei verschiedenen Paaren teilen.
lesson-empty-rectangle =
    .gist = Die Plätze einer Ziffer in einem Block bilden ein Kreuz, an dem eine Reihe mit zwei Plätzen hängt.
    .idea = In einem Block liegen alle Plätze einer Ziffer in einer Zeile und einer Spalte. Eine andere Spalte hat nur zwei Plätze, einen davon in jener Zeile. Ist dieser Platz wahr, muss der Block seine eigene Spalte nutzen; wenn nicht, ist der andere Platz wahr. Ein Feld, das in beiden Fällen ausscheidet, verliert die Ziffer. Zeilen und Spalten können die Rollen tauschen.
    .finding = Such einen Block, in dem die Ziffer in einem Rechteck aus vier Feldern fehlt. Folge einem Arm des Kreuzes zu einer Reihe mit zwei Plätzen.
lesson-xyz-wing =
    .gist = Ein Feld mit drei Kandidaten oder eines von zwei Feldern, die es sieht, muss die gemeinsame Ziffer bekommen.
    .idea = Das ist ein XY-Wing, dessen mittleres Feld auch selbst Z sein kann. Eines der drei Felder ist Z. Ein Feld, das alle drei sieht, kann es also nicht sein.
    .finding = Beginne bei einem Feld mit drei Kandidaten. Such in seinem Block und seinen Reihen zwei Felder mit je einem anderen Paar dieser Ziffern.
lesson-w-wing =
    .gist = Zwei Felder mit denselben zwei Kandidaten dürfen nicht beide einen bestimmten davon bekommen.
    .idea = Zwei Felder, die einander nicht sehen, enthalten beide X oder Z. Wären beide X, hätte eine Einheit keinen Platz mehr für ihr X. Also ist mindestens eines Z, und ein Feld, das beide sieht, kann es nicht sein.
    .finding = Such zwei Felder mit denselben zwei Kandidaten, dann eine Einheit mit nur zwei Plätzen für eine dieser Ziffern, von denen jeder eines der Felder sieht.
lesson-unique-rectangle =
    .gist = In vier Feldern dürfen nicht bloß zwei Ziffern übrig bleiben, die sich tauschen ließen.
    .idea = Nimm vier leere Felder in zwei Zeilen, zwei Spalten und zwei Blöcken. Stünden dort am Ende nur zwei Ziffern, ließen sie sich tauschen, und das Rätsel hätte zwei Lösungen. Es hat nur eine, also ist alles falsch, was dieses Muster erzwingt.
    .finding = Such zwei oder drei Felder mit denselben zwei Kandidaten an den Ecken eines Rechtecks.
lesson-hidden-rectangle =
    .gist = Ein Kandidat würde vier Felder auf zwei Ziffern festlegen, die sich tauschen ließen.
    .idea = Das ist ein Unique Rectangle, bei dem eine einzige Ecke mit nur den beiden Ziffern genügt. Sieh dir Zeile und Spalte der gegenüberliegenden Ecke an. Passt eine der Ziffern in beiden Reihen nur ins Rechteck, würde die andere Ziffer in dieser Ecke das tauschbare Muster erzwingen.
    .finding = Such von einem Feld mit zwei Kandidaten aus ein Rechteck mit beiden Ziffern in seinen Ecken und prüfe die Reihen der gegenüberliegenden Ecke.
lesson-avoidable-rectangle =
    .gist = Ein Feld darf kein Rechteck aus deinen Einträgen vollenden, die sich tauschen ließen.
    .idea = Die Regel des Unique Rectangle gilt auch für schon gefüllte Felder, solange keines eine Vorgabe ist. Die übrigen Ecken dürfen kein Muster aus zwei Ziffern vollenden, die sich tauschen ließen.
    .finding = Such eigene Einträge an drei Ecken eines Rechtecks in zwei Blöcken, mit derselben Ziffer auf einer Diagonale.
lesson-naked-quad =
    .gist = In vier Feldern einer Einheit sind zusammen nur vier Ziffern möglich.
    .idea = Haben vier Felder einer Einheit zusammen nur vier Ziffern, verbrauchen sie alle vier, und die anderen Felder verlieren sie.
    .finding = Lass in einer Einheit mit vielen leeren Feldern die mit den meisten Kandidaten beiseite und zähle die Ziffern der übrigen.
lesson-jellyfish =
    .gist = In vier Zeilen passt eine Ziffer nur in dieselben vier Spalten, oder umgekehrt.
    .idea = Das ist ein X-Wing mit vier Reihen. Vier Zeilen setzen eine Ziffer in dieselben vier Spalten, also verlieren diese Spalten sie überall sonst.
    .finding = Nimm eine Ziffer, die noch kaum gesetzt ist, und liste die Reihen auf, in denen sie höchstens vier Plätze hat.
lesson-hidden-quad =
    .gist = Vier Ziffern passen nur in dieselben vier Felder einer Einheit.
    .idea = Haben vier Ziffern in einer Einheit zusammen nur vier Plätze, füllen sie diese Felder, und andere Kandidaten dort entfallen.
    .finding = Such im 9×9-Gitter nur in völlig leeren Einheiten. In allen anderen leistet eine nackte Teilmenge dasselbe.
lesson-remote-pair =
    .gist = In einer Kette von Feldern mit denselben zwei Kandidaten wechseln diese sich ab.
    .idea = Haben Felder nur dieselben zwei Ziffern und sieht jedes das nächste, müssen die Ziffern sich abwechseln. In einer Kette aus vier, sechs oder acht Feldern sind die Enden verschieden. Ein Feld, das beide Enden sieht, verliert also beide Ziffern.
    .finding = Such ein Paar, das in vier oder mehr Feldern vorkommt, und verbinde sie.
lesson-finned-x-wing =
    .gist = Ein X-Wing hat ein oder zwei Plätze zu viel, alle in einem Block.
    .idea = Zusätzliche Plätze in einem Block, die Flosse, stören einen X-Wing. Entweder ist die Flosse wahr oder der X-Wing. Ein Feld, das der X-Wing räumen würde und das im Block der Flosse liegt, verliert die Ziffer in beiden Fällen.
    .finding = Geht ein X-Wing fast auf, prüfe, ob das Störende im Block einer Ecke liegt.
lesson-simple-coloring =
    .gist = Die Plätze einer Ziffer zerfallen in zwei Lager, und eines davon ist wahr.
    .idea = Hat eine Einheit nur zwei Plätze für eine Ziffer, markiere sie gegensätzlich und setze das so weit wie möglich fort. Eine Markierung ist überall wahr. Kommt eine in einer Einheit zweimal vor, ist sie falsch, und ein Feld, das beide Markierungen sieht, verliert die Ziffer.
    .finding = Wähle eine Ziffer, die in vielen Einheiten zwei Plätze hat. Der Modus „Farbe“ ist dafür gemacht.
lesson-finned-swordfish =
    .gist = Ein Swordfish hat ein oder zwei Plätze zu viel, alle in einem Block.
    .idea = Entweder ist die Flosse (die zusätzlichen Plätze in einem Block) wahr oder der Swordfish. Felder, die der Swordfish im Block der Flosse räumen würde, verlieren die Ziffer in beiden Fällen.
    .finding = Such drei Reihen, die bis auf einen Block in drei Querreihen aufgehen würden.
lesson-finned-jellyfish =
    .gist = Ein Jellyfish hat ein oder zwei Plätze zu viel, alle in einem Block.
    .idea = Entweder ist die Flosse (die zusätzlichen Plätze in einem Block) wahr oder der Jellyfish. Felder, die der Jellyfish im Block der Flosse räumen würde, verlieren die Ziffer in beiden Fällen.
    .finding = Such vier Reihen, die bis auf einen Block in vier Querreihen aufgehen würden.
lesson-x-chain =
    .gist = Eine Kette mit einer Ziffer zeigt, dass eines ihrer beiden Enden wahr ist.
    .idea = Angenommen, ein Platz einer Ziffer ist falsch. Hat seine Einheit nur einen weiteren Platz, ist dieser wahr; ein Platz, der ihn sieht, ist falsch, und so weiter. Endest du auf einem wahren, muss die Ziffer an einem der beiden Kettenenden stehen. Felder, die beide sehen, verlieren sie.
    .finding = Markiere die Einheiten, in denen eine Ziffer zwei Plätze hat, und hänge drei oder mehr davon aneinander.
lesson-xy-chain =
    .gist = Eine Kette aus Feldern mit zwei Kandidaten zeigt, dass an einem ihrer Enden eine bestimmte Ziffer steht.
    .idea = Ist ein Feld mit zwei Kandidaten nicht Z, bekommt es seine andere Ziffer. Das nächste Feld verliert diese Ziffer und bekommt seine andere, und so weiter. Wird das letzte zu Z, ist eines der Enden Z, und Felder, die beide Enden sehen, verlieren Z.
    .finding = Spring zwischen Feldern mit zwei Kandidaten, die einander sehen und eine Ziffer gemeinsam haben, bis die erste Ziffer wiederkehrt.
lesson-sue-de-coq =
    .gist = Felder in einer Reihe und einem Block haben genau so viele Ziffern, wie es Felder sind.
    .idea = Nimm zwei oder drei Felder, in denen eine Reihe einen Block kreuzt. Ergänze Partner aus der Reihe und Partner mit anderen Ziffern aus dem Block, bis es so viele Felder wie Ziffern sind. Keine Ziffer kann sich darin wiederholen, also kommen alle vor. Der Rest der Reihe verliert die Ziffern, die in die Reihe fallen müssen; für den Block gilt das Gleiche.
    .finding = Such zwei Felder mit vier Ziffern oder drei mit fünf, dazu auf jeder Seite einen Partner mit zwei Kandidaten.
lesson-aic =
    .gist = Eine Kette aus abwechselnd falschen und wahren Kandidaten zeigt, dass eines ihrer Enden wahr ist.
    .idea = Diese Kette mischt die Verbindungen von X-Kette und XY-Kette. Ein falscher Kandidat macht einen anderen wahr, wenn sie die letzten beiden eines Feldes oder einer Ziffer in einer Einheit sind. Ein wahrer macht seine Rivalen falsch. Eines der Enden ist wahr, also ist falsch, was beiden widerspricht.
    .finding = Beginne bei einem Feld mit zwei Kandidaten oder einer Ziffer mit zwei Plätzen, nimm eine Seite als falsch an und geh den Folgen nach.
lesson-als-xz =
    .gist = Zwei Mengen von Feldern mit je einer Ziffer zu viel konkurrieren um eine Ziffer.
    .idea = Ein Almost Locked Set (ALS) ist eine Menge von Feldern einer Einheit mit einer Ziffer mehr als Feldern: Sie enthält alle ihre Ziffern bis auf eine. Können zwei solche Mengen nicht beide X enthalten, fehlt X in einer, und diese enthält alle übrigen. Eine gemeinsame Ziffer Z steht also in einer von beiden, und Felder, die jedes Z in beiden sehen, verlieren sie.
    .finding = Ein Feld mit zwei Kandidaten ist die kleinste solche Menge. Such von dort aus eine größere, die es sieht.
lesson-grouped-aic =
    .gist = Eine Kette, in der zwei oder drei Felder eines Blocks und einer Reihe als eines wirken.
    .idea = Wo eine Reihe einen Block kreuzt, können die Plätze einer Ziffer in einer Kette als ein Kandidat wirken. Die Gruppe ist wahr, wenn irgendeines ihrer Felder die Ziffer enthält. Das genügt, um den Rest der Reihe und des Blocks zu räumen.
    .finding = Stockt eine Kette an einer Einheit mit drei oder vier Plätzen, prüfe, ob diese in zwei Gruppen zerfallen.
lesson-als-xy-wing =
    .gist = Ein XY-Wing, dessen drei Felder zu Mengen von Feldern gewachsen sind.
    .idea = Drei Almost Locked Sets enthalten jeweils alle ihre Ziffern bis auf eine. Die mittlere Menge konkurriert mit einem Flügel um X, mit dem anderen um Y und bekommt mindestens eine dieser Ziffern. Ein Flügel, der seine Ziffer verliert, muss Z enthalten. Felder, die jedes Z in beiden Flügeln sehen, verlieren also Z.
    .finding = Such einen XY-Wing, in dem ein Feld einen Kandidaten zu viel hat, und dazu einen passenden Nachbarn.
lesson-forcing-chain =
    .gist = Ketten von einem Kandidaten aus lassen einem Feld oder einer Ziffer keinen Ausweg.
    .idea = Nimm einen Kandidaten als wahr an und folge von ihm aus mehreren Ketten zugleich. Schließen sie zusammen jede Ziffer eines Feldes oder jeden Platz einer Ziffer in einer Einheit aus, ist der Kandidat falsch.
    .finding = Probiere einen Kandidaten, der mehrere Felder mit zwei Kandidaten sieht, und halte die Folgen farbig fest.
lesson-forcing-net =
    .gist = Ein Kandidat führt, Einer für Einer, in eine Sackgasse.
    .idea = Nimm einen Kandidaten als wahr an und setze jeden Einer, der daraus folgt; jeder baut auf allen anderen auf. Gehen einem Feld oder einer Ziffer die Möglichkeiten aus, ist der Kandidat falsch.
    .finding = Wähle ein Feld mit zwei Kandidaten. Dann bleibt ihm nach einer Sackgasse seine andere Ziffer.
lesson-nested-net =
    .gist = Ein Forcing Net, das unterwegs weitere Annahmen braucht.
    .idea = In den allerschwersten Rätseln versiegt eine Annahme, bevor sie eine Sackgasse erreicht. Triff darin eine zweite, widerlege sie und mach mit diesem Wissen weiter, bis auch die erste scheitert.
    .finding = Das machen nur wenige von Hand. Verfolge ein solches Netz mit „Details“ und probiere eigene mit „Rückgängig“ aus.

## paper

editor-empty = Gib die Vorgaben Zeile für Zeile ein, mit „Leer“ für jede Lücke.
editor-typing = Gib die zweite Stelle ein, sonst drück die Leertaste.
editor-undecided = Noch unklar. „Lösen“ sucht länger.
editor-other-size = Andere Größe
editor-last-draft = Letzter Entwurf
editor-suspect = Prüfe die { $digit } in { $cell }.
editor-suspects =
    { $more ->
       *[other] Prüfe { $cell } und noch { $more }.
    }
editor-keep-typing = Mach weiter, „Leer“ für jede Lücke.
editor-why = Warum?
editor-add-entries = Eigene Ziffern
editor-back-to-entries = Meine Ziffern
editor-edit-givens = Vorgaben
editor-entries = Deine Ziffern
editor-no-entries = Gib ein, was du eingetragen hast.
editor-entry-count = Bisher { $count }. „Leer“ lässt ein Feld aus.
editor-still-wrong =
    { $count ->
        [one] { $count } falsche ist markiert.
       *[other] { $count } falsche sind markiert.
    }
draft-detail-with-entries =
    { $count ->
        [one] { $detail }, { $count } eigene Ziffer
       *[other] { $detail }, { $count } eigene Ziffern
    }
where-wrong = Wo liegt mein Fehler?
play-on = Fortsetzen
check-solved = Gelöst!
check-solved-remark = Alle Ziffern stimmen.
check-all-right = Bisher alles richtig
check-cells-left =
    Keine deiner Ziffern ist falsch, und { $count ->
        [one] { $count } Feld ist
       *[other] { $count } Felder sind
    } noch frei.
check-wrong =
    { $count ->
        [one] { $count } Ziffer ist falsch
       *[other] { $count } Ziffern sind falsch
    }
check-entry = Die { $digit } in { $cell }.
check-more-entries =
    { $count ->
        [one] { $count } weitere ist durchgestrichen.
       *[other] { $count } weitere sind durchgestrichen.
    }
check-left-out =
    { $count ->
        [one] Spielst du weiter, wird sie entfernt.
       *[other] Spielst du weiter, werden sie entfernt.
    }
check-doubt-givens = Wirken sie richtig, prüfe die Vorgaben auf Tippfehler.
check-fix =
    { $count ->
       *[other] Ändern
    }
check-add-more = Ergänzen
spoken-suspect = vielleicht vertippt
slip-wrong-digit = Die { $digit } in { $cell } ist vielleicht die falsche Ziffer.
slip-stray = Die { $digit } in { $cell } ist vielleicht gar keine Vorgabe.
slip-swapped = Die { $digit } in { $cell } ist vielleicht mit der nächsten Vorgabe vertauscht.
part-slipped =
    Die { $digit } in { $cell } { $followers ->
        [0] gehört
        [one] und die nächste Vorgabe gehören
       *[other] und die nächsten { $followers } Vorgaben gehören
    } vielleicht ein Feld weiter
slip-left = { part-slipped } nach links.
slip-right = { part-slipped } nach rechts.
slip-up = Die { $digit } in { $cell } gehört vielleicht ein Feld höher.
slip-down = Die { $digit } in { $cell } gehört vielleicht ein Feld tiefer.
watch-choose = Rätsel
watch-choose-title = Rätsel zum Zuschauen
watch-sample = Ein neues Rätsel
watch-sample-detail = Nur zum Zuschauen erstellt.
watch-my-game = Mein laufendes Spiel
watch-my-game-helps = Das zeigt die Lösung und zählt als Hilfe.
watch-my-game-won = Sieh zu, wie eine Suche es löst.
watch-own-detail = Füge es in den Löser ein oder tippe es ab.

## rules

rule-killer = Killer
rule-jigsaw = Chaos
rule-diagonal = Diagonal
rule-extra-region = Extraregion
rule-windoku = Windoku
rule-disjoint-groups = Disjunkte Gruppen
rule-anti-knight = Anti-Springer
rule-anti-king = Anti-König
rule-non-consecutive = Nonkonsekutiv
rule-odd-even = Gerade/Ungerade
rule-thermo = Thermo
rule-arrow = Pfeil
rule-kropki = Kropki
rule-xv = XV
rule-greater-than = Vergleich
rule-little-killer = Little Killer
rule-sandwich = Sandwich
rule-whispers = Flüsterlinie
rule-renban = Renban
rule-palindrome = Palindrom
rule-region-sum = Regionssumme
rule-between = Zwischenlinie
rule-quadruple = Quadrupel
rule-clone = Klon

## scan

scan = Rätsel scannen
scan-take = Foto machen
scan-choose = Bild wählen
scan-another = Anderes Bild
scan-tip-whole = Nimm das ganze Gitter auf, senkrecht von oben.
scan-tip-light = Leg die Seite flach hin, bei gutem Licht.
scan-tip-pencil = Auch deine handschriftlichen Ziffern werden gelesen, ebenso ein Screenshot aus einem anderen Spiel.
scan-private = Das Bild wird auf diesem Gerät gelesen. Es wird weder gesendet noch gespeichert.
scan-paste = Du kannst ein Bild auch einfügen oder hierher ziehen.
scan-reading = Bild wird gelesen …
scan-no-grid = In diesem Bild wurde kein Rätsel gefunden.
scan-part-of-grid = In diesem Bild wurde nur ein Teil eines Gitters gefunden.
scan-other-size = Dieses Rätsel hat die Größe { $side }×{ $side }. Aus Bildern lässt sich nur 9×9 lesen.
scan-too-large = Dieses Bild ist zu groß. Die Grenze liegt bei { $megapixels } Megapixeln.
scan-unreadable = Diese Datei ist beschädigt oder kein JPEG-, PNG- oder WebP-Bild.
scan-forgotten = Das Bild ist nicht mehr da. Bitte wähle es noch einmal.
scan-corners = Ecken setzen
scan-drag = Zieh jeden Ring auf eine Ecke des Gitters.
scan-drag-to-other = Ist auch ein 9×9 im Bild, zieh die Ringe auf dessen Ecken.
scan-picture = Dein Bild
scan-corner = Ecke { $number }. Die Pfeiltasten verschieben sie.
scan-read = Gitter lesen
scan-review = Scan prüfen
scan-reading-of-picture = Das wurde gelesen
scan-cell =
    { $is-written ->
        [true] { $cell }, handschriftliche { $digit }
       *[false] { $cell }, gedruckte { $digit }
    }
scan-empty-cell = { $cell }, leer
scan-spoken-doubtful = zu prüfen
scan-printed = Gedruckt
scan-written = Von Hand
scan-doubtful =
    { $count ->
        [one] Prüfe das Feld mit „?“.
       *[other] Prüfe die { $count } Felder mit „?“.
    }
scan-confirm = Stimmt
scan-sound = Das Rätsel hat genau eine Lösung. Wurde ein Feld falsch gelesen, wähle und korrigiere es.
scan-solved = Dieses Rätsel ist fertig, und alle Ziffern stimmen.
scan-several = Es gibt mehrere Lösungen. Vielleicht fehlt eine gedruckte Ziffer.
scan-clash = Die roten gedruckten Ziffern stehen im Konflikt. Vielleicht ist eine falsch gelesen oder handschriftlich.
scan-no-solution = Es gibt keine Lösung. Vielleicht ist eine gedruckte Ziffer falsch gelesen oder handschriftlich.
scan-no-print = Wurde es von Hand abgeschrieben?
scan-all-printed = Alle als Vorgaben

## screens

this-puzzle = Dieses Rätsel
menu-fill-notes = Notizen füllen
menu-lone-notes = Einzelnotizen setzen
menu-restart = Neustart
menu-tools = Profi-Tools
menu-from-elsewhere = Eigene Rätsel
menu-enter = Rätsel eingeben
setter = Variante bauen
setter-add-rules = Regeln ergänzen
menu-watch = Zuschauen
own-puzzle = Dein eigenes Rätsel
no-game = Es gibt noch kein Spiel. Starte eines mit „Neues Spiel“.
numbered = { $number }. { $name }
level = Stufe
level-beginner-feels = Sanfter Einstieg, vieles ist vorgegeben
level-easy-feels = Ein paar entspannte Minuten, ohne Notizen
level-medium-feels = Zum Nachdenken; ein paar Notizen helfen
level-hard-feels = Braucht Zeit und einen Blick für Muster
level-expert-feels = Für Erfahrene; alle Notizen und Geduld
level-extreme-feels = Schwerer wird Sudoku nicht
level-techniques = Techniken je Stufe
level-techniques-add-up = Ein Rätsel kann die Techniken seiner Stufe und aller leichteren verlangen. Unter „Lernen“ findest du sie alle.
level-not-offered = Die Stufe { $level } gibt es für dieses { $size }-Gitter nicht; seine schwerste Stufe ist { $hardest }.
variants = Varianten
variants-invitation = Killer, Thermo und mehr
kind-killer = Jeder Käfig zeigt die Summe seiner Ziffern.
kind-jigsaw = Unregelmäßige Regionen ersetzen die Blöcke.
kind-diagonal = Auch beide Diagonalen enthalten jede Ziffer.
kind-windoku = Auch vier getönte Fenster enthalten jede Ziffer.
kind-anti-knight = Nie gleiche Ziffern im Springerabstand.
kind-thermo = Auf jedem Thermometer steigen die Ziffern von der Kugel an.
kind-kropki = Weißer Punkt: Differenz 1. Schwarzer Punkt: eine Ziffer und ihr Doppeltes.
kind-arrow = Die Summe jedes Pfeils steht in seinem Kreis.
size-legend = Größe
size-other = Andere
size-side = Felder pro Seite
size-with-boxes = { size } Felder, in Blöcken zu { $rows }×{ $columns }.
size-prime = { $side } ist eine Primzahl. Das ergibt ein lateinisches Quadrat: Zeilen und Spalten, aber keine Blöcke.
size-out-of-range = Wähle eine Seitenlänge von 4 bis 64.
making-puzzle = Rätsel wird erstellt …
no-puzzle-in-time = In der verfügbaren Zeit fand sich kein solches Rätsel.
solving = Wird gelöst …
settings = Optionen
theme = Design
theme-auto = Auto
theme-light = Hell
theme-dark = Dunkel
theme-sepia = Sepia
theme-meadow = Wiese
theme-midnight = Nacht
settings-language = Sprache
settings-language-auto = Automatisch
settings-mistakes = Fehler zeigen
mistakes-off = Aus
    .remark = Nichts wird markiert, bis du „Prüfen“ drückst.
mistakes-clashes = Konflikte
    .remark = Eine Ziffer, die in Zeile, Spalte oder Block doppelt steht, wird markiert.
mistakes-wrong = Alle Fehler
    .remark = Jeder Eintrag wird geprüft. Das ist Hilfe, also gibt es keine Bestzeit.
settings-input = Eingabefolge
settings-cell-first = Erst Feld
settings-digit-first = Erst Ziffer
settings-all-modes = Mittelnotizen und Farben
settings-sound = Leise Töne abspielen
settings-vibration = Vibration, falls vorhanden
settings-highlights = Einheiten und gleiche Ziffern hervorheben
settings-clock = Uhr zeigen
settings-tidy-notes = Notizen beim Setzen bereinigen
settings-left-handed = Layout für Linkshänder
settings-letters = Buchstaben ab 10, bis 25×25
hint-where-to-look = Wo du suchen kannst
hint-more = Mehr dazu
hint-show-why = Zeigen
hint-cross-out = Streichen
hint-place = { $digit } setzen
hint-several-solutions = Dieses Rätsel hat mehrere Lösungen, und jede zählt.
hint-unchecked = Dieses Gitter ließ sich nicht rechtzeitig lösen, daher sind deine Einträge ungeprüft.
no-step = Kein Schritt gefunden
hint-out-of-budget = Die Zeit reichte nicht, um einen erklärbaren Schritt zu finden. Du kannst stattdessen das getönte Feld aufdecken.
hint-free-choice = Dieses Rätsel hat mehrere Lösungen, daher führt Logik nicht ans Ziel: Irgendwo hast du freie Wahl. Du kannst im getönten Feld eine passende Ziffer aufdecken.
hint-no-step-or-solution = Für dieses Gitter fand sich rechtzeitig weder ein Schritt noch eine Lösung.
hint-reveal = Feld aufdecken
hint-revealed-heading = Aus der Lösung
hint-revealed = Die { $digit } gehört in { $cell }. Das ist nachgeschlagen, nicht hergeleitet.
hint-mistake = Erst korrigieren
hint-wrong-entry = Die { $digit } in { $cell } ist falsch, auch wenn es keinen Konflikt gibt.
hint-clashing-entry = Die { $digit } in { $cell } ist falsch und steht im Konflikt mit einer anderen.
hint-struck-wrongly = Die Ziffer, die in { $cell } gehört, wurde dort aus den Kandidaten gestrichen.
hint-more-mistakes =
    { $count ->
        [one] Danach kam { $count } weiterer Fehler.
       *[other] Danach kamen { $count } weitere Fehler.
    }
hint-way-back =
    Korrigiere das selbst oder spule { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    } zurück, bis vor den Fehler.
hint-earlier-mistake = Damit käme ein früherer Fehler zurück, den du später korrigiert hast.
hint-came-with-position = Der Fehler war schon in der Stellung, korrigiere ihn also selbst.
hint-rewind = Zurückspulen
hint-givens-clash = Dieses Rätsel hat keine Lösung: Die markierten Vorgaben stehen im Konflikt.
nothing-to-explain = Dieses Rätsel hat keine Lösung, also gibt es nichts zu erklären. Prüfe die Vorgaben.
slide-part = { $name }: Teil { $number } von { $count }
slide-details = Details
slide-skip = Zum Ende
slide-link-key = Durchgezogen: Ein Ende muss wahr sein. Gestrichelt: nicht beide.
slide-net-key = „Details“ zeigt es Ziffer für Ziffer.
explain = Erklären
explain-title = Lösung
explain-working = Schritte werden ermittelt …
explain-step = Schritt { $number } von { $count }: { $name }
explain-list = Liste
explain-path = Lösungsweg
explain-choose-step = Wähle einen Schritt, um ihn im Gitter zu sehen.
explain-singles =
    { $count ->
       *[other] { $count } Einer in Folge
    }
explain-solved = Gelöst
part-steps =
    { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }
part-steps-dat =
    { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritten
    }
explain-finished = Mit Logik in { part-steps-dat } gelöst.
explain-out-of-budget = Nach { part-steps-dat } reichte die Zeit nicht, um einen weiteren zu finden.
explain-several-solutions = Nach { part-steps-dat } folgt keiner mehr: Das Rätsel hat mehrere Lösungen.
solver = Löser
solver-paste = Rätsel einfügen
solver-paste-example = Ein Gitter, eine Ziffernfolge, Tabellenzellen oder ein Link
solver-open-pasted = Text öffnen
solver-choose-file = Datei wählen
solver-type-in = Eintippen
solver-continue = Weiter eintippen
draft-name = Entwurf
draft-earlier = Ein früherer Entwurf
draft-detail = { $size }, { givens }
draft-named = Entwurf ({ $detail })
draft-delete-title = Entwurf löschen?
draft-gone = Dieser Entwurf ist nicht mehr gespeichert.
solver-examples = Beispiele
solver-unsolvable-example = Unlösbar
solver-export-game = Laufendes Rätsel exportieren
solver-solve = Lösen
solver-hide = Verbergen
solver-more = Mehr
solver-edit = Ändern
solver-edit-givens = Vorgaben ändern
solver-explain-steps = Schrittweise erklären
solver-same-file = Weitere in dieser Datei
solver-another = Anderes Rätsel
givens =
    { $count ->
        [one] { $count } Vorgabe
       *[other] { $count } Vorgaben
    }
verdict-one = Eine Lösung
verdict-several = Mehrere Lösungen
verdict-none = Keine Lösung
verdict-clash = Vorgaben im Konflikt
verdict-undecided = Unklar
verdict-level-and-givens = { $level }, mit { givens }.
verdict-by-candidates = Das folgt aus den Kandidaten, nicht aus den Vorgaben allein.
verdict-difference = Unterschied in { $cell }.
verdict-wrong-given = Eine Vorgabe ist falsch, auch ohne Konflikt.
verdict-two-clash = Siehe { $first } und { $second }.
verdict-many-clash = { $count } sind markiert, ab { $first }.
verdict-may-have-more = Es hat eine Lösung, aber die Zeit reichte nicht, um eine zweite auszuschließen.
verdict-may-have-one = Die Zeit reichte nicht. Es kann trotzdem lösbar sein.
verdict-one-of-several = Dies ist eine davon.
verdict-still-playable = Du kannst es trotzdem spielen: Jede regelgerechte Lösung zählt.
verdict-clash-advice = Eine Ziffer steht in Zeile, Spalte oder Block doppelt, also gibt es keine Lösung.
verdict-none-advice = Vergleiche die Vorgaben mit deiner Vorlage.
verdict-latin-square = Es hat keine Blöcke: Es ist ein lateinisches Quadrat.
verdict-progress-kept = Der gespeicherte Fortschritt bleibt erhalten.
import-nothing-pasted = Füge zuerst ein Rätsel in das Textfeld ein.
import-reading = Wird gelesen …
import-unreadable = Das ließ sich nicht lesen.
import-more-faults =
    { $count ->
        [one] Danach kommt { $count } weiterer Fehler.
       *[other] Danach kommen { $count } weitere Fehler.
    }
import-too-small = Ein Gitter unter 4×4 ist zum Spielen zu klein. Der Löser kann es lösen.
import-file-forgotten = Diese Datei ist nicht mehr geöffnet. Bitte öffne sie noch einmal.
import-pick = Rätsel wählen
import-puzzles =
    { $count ->
       *[other] { $count } Rätsel.
    }
import-faults =
    { $count ->
        [one] { $count } Eintrag ließ sich nicht lesen.
       *[other] { $count } Einträge ließen sich nicht lesen.
    }
import-cut-short = Die Datei enthält mehr, aber nur diese passen in den Speicher.
import-go-to = Gehe zu Nummer
import-previous = Zurück
import-next = Weiter
import-first-fault = Ersten Fehler zeigen
import-untitled = Rätsel { $number }
import-detail =
    { $is-begun ->
        [true] { $size }, { givens }, begonnen, Textzeile { $line }
       *[false] { $size }, { givens }, Textzeile { $line }
    }
export = Export
export-what = Was exportieren?
export-puzzle = Rätsel
export-solution = Lösung
export-pencil-marks = Kandidaten
    .remark = Die gesetzten Ziffern und die Kandidaten jedes leeren Feldes, ohne die gestrichenen.
export-no-solution = Es wurde keine Lösung gefunden, die sich exportieren ließe.
export-format = Format
export-text = Das Rätsel als Text
export-download = Download
export-no-format = Kein Textformat kann die Blöcke dieses Gitters abbilden.
export-as-line = Zeile
export-as-grid = Gitter
export-as-sdk = { "." }sdk
export-as-size-first = Größe zuerst
watch = Zuschauen
watch-method = Methode
watch-speed = Tempo
watch-rate = { NUMBER($count) }/s
watch-spoken-rate = Schritte pro Sekunde: { NUMBER($count) }
watch-fastest = Maximal
playback-play = Abspielen
watch-again = Noch mal
watch-step = Schritt
watch-reset = Von vorn
watch-catching-up = Deine Stelle in der Suche wird ermittelt …
method-backtracking = Einfaches Backtracking
    .about = Füllt die Felder in Leserichtung und geht zurück, wenn es stockt. Versuche sind eingekreist.
method-fewest-candidates = Wenigste Kandidaten
    .about = Füllt stets das Feld mit den wenigsten Kandidaten. Versuche sind eingekreist.
method-propagation = Constraint Propagation
    .about = Setzt vor dem Raten jede erzwungene Ziffer. Versuche sind eingekreist.
method-dancing-links = Dancing Links
    .about = Nimmt das Feld oder die fehlende Ziffer mit der kleinsten Auswahl. Versuche sind eingekreist.
watch-guess = Versucht die { $digit } in { $cell }.
watch-only-digit = In { $cell } passt nur die { $digit }.
watch-only-place = In { $house } passt die { $digit } nur in { $cell }.
watch-undo = Nimmt die { $digit } in { $cell } zurück.
watch-no-digit = Sackgasse: In { $cell } passt nichts.
watch-no-place = Sackgasse: { $house } hat keinen Platz für die { $digit }.
watch-solved = Gelöst.
watch-no-solution = Keine Lösung: Jede Möglichkeit endet in einer Sackgasse.
watch-row = Zeile { $number }
watch-column = Spalte { $number }
watch-box = Block { $number }
watch-guesses = Versuche
watch-backtracks = Rücknahmen
watch-steps = Schritte
watch-count = { NUMBER($count) }
watch-spoken-counts = Versuche: { NUMBER($guesses) }. Rücknahmen: { NUMBER($backtracks) }. Schritte: { NUMBER($steps) }.
watch-compare = Vergleich
watch-comparing = Alle vier Methoden laufen …
watch-comparison = Die Methoden im Vergleich
watch-terms = Ein Versuch ist eine geratene Ziffer, wo es eine Wahl gab; eine Rücknahme macht ihn rückgängig. Ein Schritt setzt eine Ziffer, entfernt eine oder stößt auf eine Sackgasse. Wähle eine Methode zum Zuschauen.
watch-so-far = { $count }+
watch-unfinished =
    { $count ->
        [one] + Sucht nach { $count } Sekunde immer noch.
       *[other] + Sucht nach { $count } Sekunden immer noch.
    }
daily = Tagesrätsel
daily-today = Heute, { date-long }
daily-resume = Weiter bei { $time }
daily-solved = Gelöst { $time }
daily-solved-with-help = Mit Hilfe { $time }
daily-streak = Serie
daily-streak-explained = Tage in Serie
daily-no-streak = Noch keine
daily-longest-streak = Längste Serie
daily-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
daily-streak-rule = Löse täglich ein aktuelles Tagesrätsel, damit die Serie hält. Ein begonnenes darfst du am Tag danach beenden.
daily-previous-month = Voriger Monat
daily-next-month = Nächster Monat
daily-level-state =
    { $is-solved ->
        [true] { $level } gelöst
       *[false] { $level } begonnen
    }
daily-bad-date = Für dieses Datum gibt es kein Tagesrätsel. Prüfe die Uhr dieses Geräts.
my-games = Meine Spiele
games-show = Zeigen
games-unfinished = Offen
games-finished = Beendet
games-choose-unfinished = Wähle ein Spiel, um es fortzusetzen.
games-no-unfinished = Keine offenen Spiele. Was du unterbrichst, wartet hier.
games-choose-finished = Wähle ein Spiel, um zu sehen, wie du es gelöst hast.
games-no-finished = Noch kein Rückblick. Beendete Spiele bleiben hier, solange Platz ist.
games-show-more = Mehr zeigen
games-detailed-name = { $name } · { $detail }
games-progress = { $filled } von { $count } gefüllt in { $time }
games-solved-with-help = { solved-in }, mit Hilfe
games-on-the-board = Läuft gerade
games-set-aside = Beiseitegelegt
games-set-aside-why = Sie bleiben unverändert erhalten und kommen in deine Backups.
games-unreadable = Ein Spiel lässt sich nicht öffnen: { $cause }.
games-delete = Löschen
games-delete-named = { $name } löschen
games-set-aside-name = Beiseitegelegtes Spiel
games-delete-title = Spiel löschen?
games-delete-warning = Das lässt sich nicht rückgängig machen.
games-delete-current-warning = Das lässt sich nicht rückgängig machen. Es ist das laufende Spiel, daher tritt ein anderes an seine Stelle.
games-delete-result-warning = Seine Zeit verschwindet auch aus deiner Statistik.
games-keep = Behalten
games-deleted = Gelöscht.
statistics = Statistik
stats-no-results = Löse ein Rätsel, dann erscheinen hier deine Zeiten.
stats-unusual-boxes = { $size } ({ $rows }×{ $columns }-Blöcke)
stats-kind-and-size = Art und Größe
stats-variant = { $rules } { $size }
stats-other = Andere Varianten { $size }
stats-other-without-boxes = Andere Varianten { $size }, ohne Blöcke
stats-no-level = Ohne Stufe
stats-solved = Gelöst
stats-with-help = Mit Hilfe
stats-best = Bestzeit
stats-median = Median
stats-no-time = Keine
stats-latest =
    { $count ->
        [1] Letzte Zeit
       *[other] Letzte { $count } Zeiten
    }
stats-result = { $time } am { $date }
stats-helped-result = { $time } am { $date }, mit Hilfe
stats-help-rule = Hohle Balken stehen für Spiele mit Hilfe: Das Spiel hatte dir in irgendeinem Versuch einen Teil der Lösung verraten, oder du hattest das Rätsel schon einmal gelöst. Sie zählen weder für die Bestzeit noch für den Median, die gestrichelte Linie.
stats-delete = Statistik löschen
stats-keep = Behalten
stats-delete-title = Ganze Statistik löschen?
stats-delete-warning =
    { $count ->
        [one] { $count } beendetes Spiel wird samt Zeit und Aufzeichnung gelöscht
       *[other] Alle { $count } beendeten Spiele werden samt Zeiten und Aufzeichnungen gelöscht
    }, ebenso deine Serie. Offene Spiele bleiben. Das lässt sich nicht rückgängig machen.
stats-unreadable = Beiseitegelegt, weil beschädigt oder aus einer neueren Version: { backup-results }.
review = Rückblick
review-gone = Die Aufzeichnung dieses Spiels ist nicht mehr gespeichert.
review-timeline = Zeitleiste
review-slider-value = { $time }, { $heading }
review-step-back = Schritt zurück
review-step-forward = Schritt vor
review-next-moment = Nächste Stelle
review-to-the-end = Zum Ende
review-done = Fertig
review-more = Genauer
review-learn = Lernen: { $technique }
review-pauses =
    { $count ->
        [0] Keine langen Pausen
        [one] { $count } lange Pause von { $time }
       *[other] { $count } lange Pausen, zusammen { $time }
    }
review-mistakes =
    { $count ->
        [0] Keine Fehler
        [one] { $count } Fehler
       *[other] { $count } Fehler
    }
review-help =
    { $hints ->
        [0] Keine Tipps
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    }{ $checks ->
        [0] { "" }
        [one] , { $checks } Prüfung
       *[other] , { $checks } Prüfungen
    }
review-pause = Lange Pause, { $time }
review-hint = Du hast einen Tipp genutzt
review-easiest-step = Leichtester Schritt: { $name }.
review-no-step = Hier wurde kein logischer Schritt gefunden.
review-held-up = Ein Fehler stand im Weg und musste zuerst zurückgenommen werden.
review-mistake = Fehler
review-mistake-stood = Das war falsch und blieb { $time } lang stehen.
review-entered =
    { $count ->
        [0] { $digit } in { $cell }.
        [one] { $digit } in { $cell }, dazu { $count } weiteres Feld.
       *[other] { $digit } in { $cell }, dazu { $count } weitere Felder.
    }
review-cleared =
    { $count ->
        [0] { $cell } geleert.
        [one] { $cell } geleert, dazu { $count } weiteres Feld.
       *[other] { $cell } geleert, dazu { $count } weitere Felder.
    }
review-progress = { $done } von { $count } geschafft.
event-digit = Ziffer
event-notes = Notizen
event-colour = Farbe
event-erase = Gelöscht
event-hint-applied = Tipp angewendet
event-undo = Rückgängig
event-redo = Vorwärts
event-check = Du hast prüfen lassen
event-head-start = Vorsprung
backup = Backup
backup-why = Deine Spiele liegen nur in diesem Browser, der sie löschen kann, wenn du lange nicht spielst. Ein Backup sichert sie und bringt sie auf ein anderes Gerät.
backup-save = Backup speichern
    .detail = Spiele, Ergebnisse, Aufzeichnungen und Optionen in einer Datei
backup-restore = Backup laden
    .detail = Ergänzt, was hier ist; kein Spiel geht verloren
backup-saved = { $contents } als { $file } gespeichert.
backup-restored = { $contents } wiederhergestellt.
backup-games =
    { $count ->
        [one] { $count } offenes Spiel
       *[other] { $count } offene Spiele
    }
backup-results =
    { $count ->
        [one] { $count } Ergebnis
       *[other] { $count } Ergebnisse
    }
backup-games-and-results = { $games } und { $results }
backup-restored-no-games = Optionen oder Aufzeichnungen wiederhergestellt. Die Spiele waren schon da.
backup-nothing-new = Nichts Neues: Alles war schon da.
backup-no-room-for-games =
    In diesem Browser fehlt der Platz für { $count ->
        [one] { $count } Spiel oder Ergebnis, daher wurde es
       *[other] { $count } Spiele und Ergebnisse, daher wurden sie
    } ausgelassen. Hier wurde nichts gelöscht. Behalte die Datei.
backup-no-room-for-replays =
    In diesem Browser fehlt der Platz für { $count ->
        [one] { $count } Aufzeichnung, daher wurde sie
       *[other] { $count } Aufzeichnungen, daher wurden sie
    } ausgelassen. Hier wurde nichts gelöscht. Behalte die Datei.
backup-settings-kept = Das Backup hat andere Optionen; deine wurden beibehalten.
backup-use-settings = Optionen des Backups nutzen
backup-settings-used = Jetzt gelten die Optionen des Backups.
backup-partly-damaged = Ein Teil der Datei ist unvollständig oder beschädigt und wurde ausgelassen.
backup-not-one = Diese Datei ist kein Backup dieses Spiels. Such eine mit sudoku-backup und einem Datum im Namen.
backup-later-version = Dieses Backup stammt aus einer neueren Version. Aktualisiere das Spiel und lade das Backup dann.
backup-too-large = Diese Datei ist zu groß für ein Backup. Nichts wurde wiederhergestellt.
backup-damaged = Dieses Backup ist unvollständig oder beschädigt. Nichts wurde wiederhergestellt.
share = Teilen
share-what = Was teilen?
share-puzzle = Das Rätsel
share-position = Mein Stand
share-link = Link
share-send = Senden
share-copy-link = Kopieren
share-invitation = Ein Rätsel für dich: { $name }
share-code = QR-Code des Links
share-scan-puzzle = Scanne den Code, um dieses Rätsel auf dem Handy zu öffnen.
share-scan-position = Scanne den Code, um mit deinen Ziffern und Notizen auf dem Handy weiterzuspielen.
share-too-long = Dieser Link ist zu lang für einen QR-Code, lässt sich aber senden oder kopieren.
result-title = Dein Ergebnis
result-none = Löse ein Rätsel, um ein Ergebnis teilen zu können.
result-no-spoilers = Es enthält einen Link zum ungelösten Rätsel und verrät nichts.
result-puzzle = Sudoku, { $name }
result-daily = Sudoku des Tages { $date }, { $name }
result-solve =
    Gelöst in { $time }, { $hints ->
        [0] ohne Tipps
        [one] mit { $hints } Tipp
       *[other] mit { $hints } Tipps
    } und { $checks ->
        [0] ohne Prüfungen
        [one] mit { $checks } Prüfung
       *[other] mit { $checks } Prüfungen
    }
result-streak = { daily-days } in Folge
print = Drucken
print-worksheet = Arbeitsblatt erstellen
print-with-progress = Mit meinen Ziffern und Notizen
print-with-answers = Mit Lösungsseiten
print-large = Großdruck
print-paper = Passt auf A4 und Letter.
print-code-remark = Ein QR-Code auf der Seite öffnet das Rätsel für Tipps.
print-no-answer = Für dieses Rätsel ist keine eindeutige Lösung bekannt, daher lässt sich keine drucken.
print-scan-for-hints = Für Tipps scannen
print-no-code = Zu groß für einen QR-Code
print-answer = Lösung
print-rules-follow = Regeln im Anhang
help = Hilfe
help-embed = Dieses Spiel in deine Website einbinden
help-letters = In diesem Gitter schreiben die Buchstaben bis { $last } Werte. Für ihre Kürzel halte Alt gedrückt, am Mac die Wahltaste.
help-section-touch = Touch und Maus
help-hold = Zifferntaste halten
    .does = Notiz statt Ziffer, oder umgekehrt
help-drag = Ziehen
    .does = Mehrere Felder wählen; mit dem Finger erst halten
help-add-cell = Strg+Klick
    .does = Ein Feld zur Auswahl hinzufügen
help-zoom-gesture = Zwei Finger, Strg+Mausrad
    .does = Gitter ab 10×10 zoomen
help-pan = Rechtsklick und ziehen, Mausrad
    .does = Gezoomtes Gitter verschieben; mit dem Finger einfach ziehen
help-import = Einfügen oder ablegen
    .does = Rätsel aus Text oder Datei öffnen
help-section-writing = Tasten zum Schreiben
help-write = 1 bis 9
    .does = Schreiben; über 9 beide Stellen binnen einer Sekunde eingeben
help-corner = Umschalt+Ziffer
    .does = Eine Notiz, ohne „Notizen“ einzuschalten
help-centre = Strg+Ziffer
    .does = Eine Mittelnotiz
help-erase = Rücktaste, Entf, 0
    .does = Löschen
help-next-mode = Leertaste
    .does = Notizen an oder aus; nächster Modus, wenn alle vier angezeigt werden
help-modes = Z, X
    .does = Ziffern oder Notizen schreiben
help-more-modes = C, V
    .does = Mittelnotizen oder Farben setzen. Diese Modi erscheinen, sobald du die Tasten nutzt oder sie in den Optionen einschaltest
help-auto-notes = A
    .does = Auto-Notiz an oder aus
help-fill-notes = F
    .does = Notizen einmalig füllen
help-lone-notes = S
    .does = Einzelnotizen als Ziffern setzen
help-undo = Strg+Z, Strg+Y
    .does = Rückgängig, vorwärts; am Mac mit Cmd
help-section-moving = Tasten zum Bewegen
help-move = Pfeiltasten
    .does = Bewegen; mit Umschalt mehr auswählen
help-row-ends = Pos1, Ende
    .does = Anfang oder Ende der Zeile; mit Strg des Gitters
help-column-ends = Bild auf, Bild ab
    .does = Oberes oder unteres Ende der Spalte
help-select-all = Strg+A
    .does = Alles auswählen
help-zoom-keys = +, −
    .does = Gitter ab 10×10 zoomen
help-read = R, T, Y
    .does = Zeile, Spalte oder Block vom Screenreader vorlesen lassen
help-variant = I, U
    .does = In einer Variante die Regeln zeigen oder die Hinweise des Feldes vom Screenreader vorlesen lassen
help-section-game = Tasten fürs Spiel
help-hint = H
    .does = Tipp; noch einmal für mehr
help-check = K
    .does = Prüfen
help-pause = P
    .does = Pause
help-new = N
    .does = Neues Rätsel
help-menu = M
    .does = Menü
help-tools = E
    .does = Profi-Tools
help-next-tool = Enter
    .does = Nächstes Werkzeug in „Färben und verbinden“
help-help = ?
    .does = Diese Hilfe
help-close = Esc
    .does = Schließen

## tools

tools-candidate = { $digit } in { $cell }
tools-light = Plätze einer Ziffer hervorheben
    .off = Aus
    .selected = Gewählte Ziffer
    .tile = Hervorheben
tools-pairs = Felder mit zwei Kandidaten umrahmen
    .tile = Zwei Kandidaten
tools-impossible = Unmögliche Notizen markieren
tools-coordinates = r5c8-Notation und Beschriftung
tools-at-hand = Werkzeuge neben den Zifferntasten zeigen
tools-counts-as-help = Zählt als Hilfe
tools-help-rule = „Alle Schritte“ und der Lösungsweg zählen als Hilfe. Mit dem Rest ist eine Bestzeit weiter möglich.
spoken-lit = { $digit } ist hier möglich
spoken-pair = zwei Kandidaten
spoken-impossible = Notiz { $digit } ist unmöglich
spoken-tried = seit dem Lesezeichen eingetragen
spoken-coloured = { $digit } ist { $colour }
spoken-link =
    { $digit } ist { $strong ->
        [true] stark
       *[false] schwach
    } verbunden mit { $other } in Zeile { $row } Spalte { $column }
marking = Färben und verbinden
marking-tools = Werkzeug
marking-colour = { CAPITAL($colour) }
marking-link =
    { $strong ->
        [true] Starke Verbindung
       *[false] Schwache Verbindung
    }
marking-erase = Radieren
marking-light = Ziffer hervorheben
marking-done = Fertig
marking-clear = Alle löschen
marking-restore = Zurückholen
marking-how-to-colour = { $tool }: Wähle ein Feld und drück die Ziffer, die du färben willst.
marking-how-to-link = { marking-link }: Wähle ein Feld und drück die Ziffer am ersten Ende.
marking-how-to-end-link = Von der { $from }. Wähle nun das andere Ende und drück seine Ziffer.
marking-how-to-erase = Radieren: Wähle ein Feld und drück eine Ziffer, um ihre Farbe und Verbindungen zu entfernen.
marking-how-to-light = Hervorheben: Drück eine Ziffer, um ihre Plätze zu sehen, und noch einmal zum Ausblenden.
marking-no-candidate = Die { $digit } ist in { $cell } kein Kandidat.
marking-coloured = Die { $candidate } ist { $colour }.
marking-uncoloured = Die { $candidate } hat keine Farbe mehr.
marking-linked = { marking-link } von der { $from } zur { $to }.
marking-unlinked = Keine Verbindung mehr von der { $from } zur { $to }.
marking-link-dropped = Es wurde keine Verbindung gezogen.
marking-erased = Die { $candidate } hat keine Farbe oder Verbindung mehr.
marking-erased-cell = In { $cell } gibt es keine Farben oder Verbindungen mehr.
marking-cleared = Alle Farben und Verbindungen sind gelöscht.
marking-restored = Die Farben und Verbindungen sind wieder da.
marking-lit =
    { $count ->
        [0] Für die { $digit } gibt es keinen Platz mehr.
        [one] Die { $digit } passt in { $count } Feld.
       *[other] Die { $digit } passt in { $count } Felder.
    }
marking-unlit = Keine Ziffer ist hervorgehoben.
bookmark = Lesezeichen setzen
bookmark-return = Zum Lesezeichen
bookmark-move = Lesezeichen hierher
bookmark-remove = Lesezeichen entfernen
bookmark-is-set = Lesezeichen gesetzt. Neue Ziffern werden ab jetzt unterstrichen.
bookmark-is-removed = Lesezeichen entfernt.
bookmark-is-here = Du bist am Lesezeichen.
bookmark-is-lost = Lesezeichen weg: Du hast von einer früheren Stelle weitergespielt.
bookmark-returned = Zurück am Lesezeichen.
bookmark-returned-from = Zurück am Lesezeichen. Erster Versuch: { $candidate }.
all-steps = Alle Schritte
all-steps-count =
    { $count ->
        [one] { $count } Schritt ist jetzt möglich. Wähle ihn, um ihn im Gitter zu sehen.
       *[other] { NUMBER($count) } Schritte sind jetzt möglich, die leichtesten zuerst. Wähle einen, um ihn im Gitter zu sehen.
    }
all-steps-group = { $level } · { part-steps }
all-steps-place = { $candidate } setzen
all-steps-cross-out =
    { $more ->
        [0] { $candidate } streichen
        [one] { $candidate } streichen, dazu { $more } weiteren
       *[other] { $candidate } streichen, dazu { $more } weitere
    }
all-steps-more = Beim letzten davon zeigt „Weiter“ noch { NUMBER($count) } mehr.
all-steps-partial = Bei einigen Techniken reichte die Zeit nicht, es kann also mehr geben.
all-steps-left-out = Jede Folgerung steht nur einmal da, unter ihrer leichtesten Technik. Forcing Chains und Forcing Nets erscheinen erst, wenn es nichts Leichteres mehr gibt.
all-steps-heading = { $name } ({ $number } von { $count })
rating = Wertung und Lösungsweg
rating-number = Wertung
rating-level = Stufe
rating-steps = Schritte
rating-at-least = { $rating } oder mehr
rating-scale = Gewertet wird der schwerste Schritt, auf der Skala von Sudoku Explainer, von 1.0 bis etwa 12.
rating-out-of-time = Die Wertung wurde nicht rechtzeitig fertig. Sie gilt für den bisher schwersten Schritt, auf der Skala von Sudoku Explainer.
rating-techniques = Techniken im Lösungsweg, schwerste zuerst
rating-uses = { part-steps }
rating-show-path = Weg zeigen (zählt als Hilfe)
rating-needs-one-solution = Eine Wertung gibt es nur für Rätsel, die nachweislich genau eine Lösung haben.
copy-position = Stellung kopieren
copy-position-as-link = Ein Kandidatengitter geht nur bei 9×9 mit einem Kandidaten in jedem leeren Feld, daher ist dies ein Link zur Stellung.

## variant-clues

clue-cage = { part-der } Käfig
clue-cage-of = { part-der } { $sum }er-Käfig
clue-region = { part-die } Region
clue-rising-diagonal = { part-line } steigend{ part-e } Diagonale
clue-falling-diagonal = { part-line } fallend{ part-e } Diagonale
clue-extra-region = { part-die } getönt{ part-e } Region
clue-disjoint-group = { part-die } Gruppe gleicher Blockpositionen
clue-anti-knight = { part-die } Springerregel
clue-anti-king = { part-die } Königsregel
clue-non-consecutive = { part-die } Regel gegen aufeinanderfolgende Nachbarn
clue-odd = { part-der } Ungerade-Kreis
clue-even = { part-das } Gerade-Quadrat
clue-thermo = { part-das } Thermometer
clue-arrow = { part-der } Pfeil
clue-white-dot = { part-der } weiß{ part-en } Punkt
clue-black-dot = { part-der } schwarz{ part-en } Punkt
clue-all-black-dots = { part-die } Regel „{ setter-all-black-dots }“
part-mark =
    { $form ->
        [in] am
        [dat] dem
       *[plain] das
    }
clue-x = { part-mark } X
clue-v = { part-mark } V
clue-all-xv = { part-die } Regel „{ setter-all-xv }“
clue-maximum = { part-das } Maximum-Feld
clue-minimum = { part-das } Minimum-Feld
clue-little-killer = { part-line } { $sum }er-Diagonale
clue-sandwich = { part-das } { $sum }er-Sandwich
clue-whispers = { part-line } Flüsterlinie
clue-renban = { part-line } Renban-Linie
clue-palindrome = { part-das } Palindrom
clue-region-sum = { part-line } Regionssummenlinie
clue-between = { part-line } Zwischenlinie
clue-quadruple = { part-der } Kreis mit { $digits }
clue-clone = { part-der } Klon
clue-above = { $clue } oben
clue-below = { $clue } unten
clue-to-the-left = { $clue } links
clue-to-the-right = { $clue } rechts
clue-thermo-bulb = { part-die } Kugel des Thermometers
clue-thermo-place = Feld { $place } von { $count } des Thermometers
clue-arrow-circle = { part-der } Kreis des Pfeils
clue-between-end = ein Ende der Zwischenlinie
law-cage = Die Ziffern eines Käfigs sind verschieden, und ihre Summe steht in seiner Ecke.
law-cage-without-sum = Die Ziffern eines Käfigs sind verschieden.
law-jigsaw = Die Ziffern jeder umrandeten Region sind verschieden.
law-diagonal = Die Ziffern einer markierten Diagonale sind verschieden.
law-extra-region = Die Ziffern jeder getönten Region sind verschieden.
law-disjoint-groups = Felder mit gleicher Position in ihren Blöcken enthalten verschiedene Ziffern.
law-anti-knight = Felder im Abstand eines Springerzugs enthalten verschiedene Ziffern.
law-anti-king = Felder, die sich berühren, auch nur an einer Ecke, enthalten verschiedene Ziffern.
law-non-consecutive = Nachbarn unterscheiden sich nie um 1, außer ein Punkt verbindet sie.
law-odd = Ein grauer Kreis enthält eine ungerade Ziffer.
law-even = Ein graues Quadrat enthält eine gerade Ziffer.
law-thermo = Auf einem Thermometer steigen die Ziffern von der Kugel zur Spitze.
law-arrow = Die Summe der Ziffern auf einem Pfeil steht in seinem Kreis. Sie dürfen sich wiederholen.
law-arrow-pill = Die Summe der Ziffern auf einem Pfeil steht in seinem Oval, von links oder von oben gelesen.
law-white-dot =
    { $difference ->
        [1] Ziffern an einem weißen Punkt unterscheiden sich um 1.
       *[other] Ziffern an einem weißen Punkt mit der Zahl { $difference } unterscheiden sich um { $difference }.
    }
law-black-dot =
    { $ratio ->
        [2] An einem schwarzen Punkt ist eine Ziffer das Doppelte der anderen.
       *[other] An einem schwarzen Punkt mit der Zahl { $ratio } ist eine Ziffer das { $ratio }-Fache der anderen.
    }
law-all-black-dots = Keine Ziffer ist das Doppelte ihres Nachbarn, außer ein Punkt verbindet sie.
law-x = Ziffern an einem X ergeben zusammen 10.
law-v = Ziffern an einem V ergeben zusammen 5.
law-all-xv = Nachbarn ohne X oder V dazwischen ergeben zusammen weder 10 noch 5.
law-maximum = Ein Feld mit Pfeilen nach außen ist größer als die Nachbarn, auf die sie zeigen.
law-minimum = Ein Feld mit Pfeilen nach innen ist kleiner als die Nachbarn, von denen sie kommen.
law-little-killer = Eine Zahl außerhalb des Gitters ist die Summe der Diagonale, auf die ihr Pfeil zeigt. Ziffern dürfen sich dort wiederholen.
law-sandwich = Eine Zahl neben einer Zeile oder Spalte ist die Summe der Ziffern, die zwischen deren kleinster und größter Ziffer stehen.
law-whispers = Nachbarn auf einer grünen Linie unterscheiden sich um mindestens { $gap }.
law-dutch-whispers = Nachbarn auf einer orangefarbenen Linie unterscheiden sich um mindestens 4.
law-renban = Eine lila Linie enthält aufeinanderfolgende Ziffern, je einmal und in beliebiger Reihenfolge.
law-palindrome = Eine graue Linie ohne Kugel liest sich von beiden Enden gleich.
law-region-sum = Die Blockgrenzen teilen eine blaue Linie in Abschnitte, die alle dieselbe Summe haben.
law-between = Die Ziffern auf einer Linie zwischen zwei Kreisen sind größer als die Ziffer im einen und kleiner als die im anderen Kreis.
law-quadruple = Jede Ziffer in einem kleinen Kreis steht in einem der vier Felder um ihn herum.
law-clone = Getönte Zwillingsflächen enthalten dieselben Ziffern an denselben Stellen.
rules-bad-clue = ein Hinweis der Regel „{ $rule }“ passt nicht ins Gitter
rules-bad-solution = die Lösung passt nicht zum Gitter
rules-too-large = das Rätsel hat zu viele Hinweise und Zeichnungen
rules-unreadable = diese Version kann die Regeln nicht lesen

## variant-hints

technique-last-cell = Letztes Feld
technique-cage-combinations = Kombinationen im Käfig
technique-thermo-range = Thermometer-Spanne
technique-arrow-range = Pfeil-Spanne
technique-dot-pairs = Punktpaare
technique-clue-limits = Hinweisgrenzen
technique-rule-of-45 = 45er-Regel
technique-required-digit = Pflichtziffer
technique-common-peer = Gemeinsame Sicht
technique-cage-subset = Teilmenge im Käfig
technique-sum-options = Mögliche Summen
technique-innies-and-outies = Innies und Outies
technique-leftovers = Law of Leftovers
technique-confined-digit = Gefangene Ziffer
technique-cage-conflict = Käfigkonflikt
technique-innie-outie-difference = Innie-Outie-Differenz
technique-extreme-sum = Extreme Summe
technique-short-what-if = Kurze Annahme
technique-what-if = Annahme
variant-plus = { " + " }
variant-clue-at = { $clue } bei { $cell }
variant-disjoint-group = { part-die } disjunkt{ part-e } Gruppe von { $cell }
variant-region = { part-die } Region { part-region-place }
variant-shaded-region = { part-die } getönt{ part-e } Region { part-region-place }
part-region-place =
    { $place ->
        [top-left] oben links
        [top-middle] oben Mitte
        [top-right] oben rechts
        [middle-left] Mitte links
       *[centre] in der Mitte
        [middle-right] Mitte rechts
        [bottom-left] unten links
        [bottom-middle] unten Mitte
        [bottom-right] unten rechts
    }
variant-its-row = { part-die } gleich{ part-e } Zeile
variant-its-column = { part-die } gleich{ part-e } Spalte
variant-its-box = { part-der } gleich{ part-en } Block
variant-look-at-clue = Sieh dir { FORM($clue, "acc") } bei { $cell } an.
variant-look-at-cells = Sieh dir { FORM($cells, "acc") } an und denk dabei an { FORM($rule, "acc") }.
variant-look-at-sums = Addiere die Käfige { FORM($houses, "in") }.
variant-look-at-leftovers = Vergleiche { FORM($houses, "acc") } mit den Regionen, die größtenteils dort liegen.
variant-look-by-trial = Probiere die Kandidaten in { $cell } aus.
variant-so = { CONCLUSION() }Also { $result }.
variant-so-place = { CONCLUSION() }Also steht in { $cell } eine { $digit }.
variant-premise = Also { $result }.
variant-hidden-blocked-mostly =
    { $drawn ->
        [true] Die eingekreisten Ziffern sperren dort die meisten leeren Felder für die { $digit }.
       *[false] Die schon gesetzte { $digit } schließt dort die meisten leeren Felder aus.
    }
variant-hidden-by-peer =
    { $is-move ->
        [true] Eine gesetzte { $digit } schließt nach { FORM($clue, "dat") } { FORM($cells, "acc") } aus.
       *[false] { CAPITAL($clue) } hat schon eine { $digit }, was { FORM($cells, "acc") } ausschließt.
    }
variant-hidden-by-clue = Das schließt { FORM($cells, "acc") } aus.
variant-hidden-by-clues =
    { $drawn ->
        [true] Die getönten Hinweise schließen { FORM($cells, "acc") } aus.
       *[false] Diese Hinweise schließen { FORM($cells, "acc") } aus.
    }
variant-naked-seen =
    { $count ->
        [one] Die Ziffer { $digits } steht schon { FORM($houses, "in") }.
       *[other] Die Ziffern { $digits } stehen schon { FORM($houses, "in") }.
    }
variant-naked-by-peer =
    { $is-move ->
        [true] Nach { FORM($clue, "dat") } sieht das Feld die { $digits }.
       *[false] { CAPITAL($clue) } enthält schon die { $digits }.
    }
variant-naked-by-clues =
    { $drawn ->
        [true] Die getönten Hinweise schließen die { $digits } aus.
       *[false] Diese Hinweise schließen die { $digits } aus.
    }
variant-one-cell = { CAPITAL($clue) } hat nur ein Feld.
variant-last-of-sum = { CAPITAL($clue) } hat bisher die Summe { $placed } und noch ein leeres Feld: { $whole } − { $placed } = { $rest }.
variant-last-circle = Die Ziffern auf dem Pfeil ergeben { $sum }, und ihre Summe steht in seinem Kreis.
variant-last-of-arrow =
    { $placed ->
        [0] Der Pfeil hat nur ein Feld, und dort muss wie in seinem Kreis die { $whole } stehen.
       *[other] Der Pfeil muss die { $whole } in seinem Kreis ergeben. Er hat bisher die Summe { $placed } und noch ein leeres Feld: { $whole } − { $placed } = { $rest }.
    }
variant-last-of-part =
    Alle Abschnitte der Regionssummenlinie haben dieselbe Summe. Einer ergibt { $whole }. Ein anderer { $placed ->
        [0] ist ein einzelnes Feld
       *[other] hat bisher { $placed } und noch ein leeres Feld: { $whole } − { $placed } = { $rest }
    }.
variant-last-of-clue = Nur eine Ziffer vervollständigt { FORM($clue, "acc") }.
variant-cage-ways = Für die { part-count } Felder { FORM($clue, "in") } ist nur { $ways } möglich.
variant-cage-rest = { CAPITAL($clue) } braucht in { part-count } Feldern noch die Summe { $total }, und dafür ist nur { $ways } möglich.
variant-cage-lacks = { CAPITAL($clue) } braucht im letzten Feld noch { $total }.
# A limit, and the opposite limit of whatever it is taken from.
part-limit =
    { $is-upper ->
        [true] höchstens
       *[false] mindestens
    }
part-other-limit =
    { $is-upper ->
        [true] mindestens
       *[false] höchstens
    }
variant-sum-bound =
    { $count ->
        [one] Im anderen Feld { FORM($clue, "in") } steht
       *[other] Die anderen Felder { FORM($clue, "in") } ergeben
    } { part-other-limit } { $others }. Für { $cell } bleibt damit { part-limit } { $limit }.
variant-no-rest =
    Mit { $digits } in { $cell } { $count ->
        [one] müsste das andere leere Feld { FORM($clue, "in") } { $rests } sein
       *[other] müssten die anderen leeren Felder { FORM($clue, "in") } zusammen { $rests } ergeben
    }, und das geht nicht.
variant-no-way = Mit { $digits } in { $cell } könnten die anderen Felder { FORM($clue, "in") } das nicht einhalten.
variant-thermo = Auf dem Thermometer steigen die Ziffern, daher steht in seinen Feldern ab der Kugel der Reihe nach { part-limit } { $limits }.
variant-arrow-circle = Die Ziffern auf dem Pfeil ergeben { part-limit } { $limit }, und ihre Summe steht in seinem Kreis.
variant-arrow-short = Das einzige Feld des Pfeils hat denselben Wert wie sein Kreis, also { part-limit } { $limit }.
variant-arrow-shaft = Im Kreis des Pfeils steht { part-limit } { $whole }, und der Rest des Pfeils ergibt { part-other-limit } { $others }. Für { $cell } bleibt damit { part-limit } { $limit }.
variant-other-part = Alle Abschnitte der Regionssummenlinie haben dieselbe Summe, und einer ergibt { part-limit } { $whole }.
variant-own-part = Im Abschnitt mit { $cell } ergeben die anderen Felder { part-other-limit } { $others }, es bleibt also { part-limit } { $limit }.
variant-renban = Die Renban-Linie enthält { part-count } aufeinanderfolgende Ziffern, und jede passende Folge nutzt nur { $digits }.
variant-quadruple = Die vier Felder um den Kreis müssen { $wanted } enthalten. Mit { $digits } in { $cell } könnten die anderen drei das nicht erfüllen.
variant-sandwich = In dieser Reihe ergeben die Ziffern zwischen der 1 und der { $highest } zusammen { $sum }. Wo die beiden auch stehen: Mit { $digits } in { $cell } geht das nicht.
variant-no-partner = Zur { $lost } passt keine Ziffer.
variant-nothing-beyond =
    { $is-low ->
        [true] Keine Ziffer ist kleiner als { $lost }.
       *[false] Keine Ziffer ist größer als { $lost }.
    }
variant-partner-wanted = Mit { $lost } in { $cell } müsste in { $other } eine { $wanted } stehen, und das ist ausgeschlossen.
variant-no-partner-left = Nichts, was in { $other } stehen kann, passt zu einer { $lost } in { $cell }.
variant-partners = In { $other } steht eine { $digits }, daher kann in { $cell } nur eine { $partners } stehen.
variant-not-partners = In { $other } steht eine { $digits }, und das passt nicht zu einer { $lost } in { $cell }.
variant-required = Der Käfig muss die { $digits } enthalten. { variant-required-elsewhere }
variant-required-by-all-ways = Jede Kombination, die für { FORM($clue, "acc") } bleibt, enthält die { $digits }.
variant-required-by-clue = Jede verbleibende Möglichkeit, { FORM($clue, "acc") } zu füllen, nutzt die { $digits }.
variant-required-in-cells = Jedes Paar, das für { FORM($cells, "acc") } bleibt, enthält die { $digits }.
variant-required-elsewhere =
    { $count ->
        [one] Sie entfällt in jedem Feld, das alle ihre Plätze dort sieht.
       *[other] Jede davon entfällt in jedem Feld, das alle ihre Plätze dort sieht.
    }
variant-places = { CAPITAL(FORM($house, "in")) } ist die { $digit } nur in { FORM($cells, "dat") } möglich.
variant-sees-places = Eine { $digit } in einem Feld, das alle diese Plätze sieht, ließe keinen davon übrig.
variant-sees-places-by = Eine { $digit } in einem Feld, das alle diese Plätze sieht (auch über { FORM($rules, "acc") }), ließe keinen davon übrig.
variant-confined = { CAPITAL($house) } hat für die { $digit } nur { FORM($clue, "in") } Platz, also muss der Käfig die { $digit } enthalten.
variant-conflict-with-cell = Das Feld in { $cell } enthält { $digits } und sieht jedes leere Feld { FORM($clue, "in") }. Stünde im Käfig { $dropped }, bliebe für dieses Feld nichts.
variant-conflict-with-cage = Dieser Käfig sieht { FORM($clue, "acc") }. Stünde dort { $dropped }, bliebe ihm selbst keine Kombination.
variant-ways-left = Übrig bleibt { $ways }.
variant-digits-unused = Die übrigen Kombinationen nutzen weniger Ziffern.
variant-houses-total =
    { $count ->
        [one] { CAPITAL($houses) } hat die Summe { $total }.
       *[other] { CAPITAL($houses) } ergeben zusammen { $total }.
    }
variant-cages =
    { $count ->
        [one]
            { $drawn ->
                [true] Der getönte Käfig ergibt { $sum }.
               *[false] Ein Käfig dort ergibt { $sum }.
            }
       *[other]
            { $drawn ->
                [true] Die getönten Käfige ergeben { $sums } = { $sum }.
               *[false] Käfige dort ergeben { $sums } = { $sum }.
            }
    }
variant-many-cages = Die getönten Käfige ergeben { $sum }.
variant-placed-inside = Die übrigen innen gesetzten Ziffern ergeben { $inside }, das macht zusammen { $sum }.
variant-placed-outside = Abzüglich { $outside } für die außen gesetzten Ziffern macht das { $sum }.
variant-placed-both = Plus { $inside } für die übrigen innen gesetzten Ziffern, minus { $outside } für die außen gesetzten: Das macht { $sum }.
variant-innies =
    { $count ->
        [one] Für das eine übrige Feld bleibt { $rest }.
       *[other] Für die { part-count } übrigen Felder bleibt die Summe { $rest }.
    }
variant-innies-named = Für { FORM($cells, "acc") } bleibt ein Rest von { $rest }.
variant-outies =
    { $count ->
        [one] Der Überschuss von { $rest } liegt in dem einen Feld, das herausragt.
       *[other] Der Überschuss von { $rest } liegt in den { part-count } Feldern, die herausragen.
    }
variant-outies-named = Der Überschuss von { $rest } liegt in { $cells }.
variant-difference =
    { $rest ->
        [0] Damit ist { $more } gleich { $less }.
       *[other] Damit ist { $more } um { $rest } größer als { $less }.
    }
variant-only-ways = Dafür ist nur { $ways } möglich.
variant-others-bound = Ohne { $cell } ergeben sie { part-other-limit } { $others }.
variant-others-cannot = Mit { $digits } in { $cell } geht das nicht.
variant-leftovers-drawn =
    { $count ->
        [one] { CAPITAL($houses) } enthält dieselben Ziffern wie die getönte Region.
       *[other] { CAPITAL($houses) } enthalten dieselben Ziffern wie die { part-count } getönten Regionen.
    } Die übrigen Felder innerhalb der Umrandung entsprechen daher denen, die herausragen.
variant-leftovers =
    { CAPITAL($houses) } { $count ->
        [one] enthält
       *[other] enthalten
    } dieselben Ziffern wie { $regions }. Was innen übrig bleibt (in { $inside }), entspricht daher dem, was herausragt (in { $outside }).
variant-leftovers-matched = Auf beiden Seiten gesetzte Ziffern heben sich auf.
variant-leftovers-lack =
    { $is-inside ->
        [true] In keinem der übrigen Felder innen kann eine { $digits } stehen.
       *[false] In keinem herausragenden Feld kann eine { $digits } stehen.
    }
variant-what-if-moves =
    { $count ->
       *[other] Verfolge das { part-count } Züge weit.
    }
variant-what-if-narrowed = Dann greift { $clue }, und damit { $result }.
variant-what-if-broken = Nun lässt sich { $clue } bei { $cell } nicht mehr erfüllen.
variant-gist-full-house = Eine Zeile, eine Spalte, ein Block oder eine Region hat nur noch ein leeres Feld.
variant-gist-hidden-single = Nach den Regeln des Rätsels hat eine Ziffer in Zeile, Spalte, Block oder Region nur noch einen Platz.
variant-gist-naked-single = Nach den Regeln des Rätsels ist in einem Feld nur noch eine Ziffer möglich.
variant-gist-intersection = Alle Plätze einer Ziffer in einer Zeile, Spalte oder Region liegen zugleich in einer zweiten.
variant-gist-last-cell = Eine Summe hat nur noch ein leeres Feld, also ergibt sich seine Ziffer durch Abziehen.
variant-gist-cage-combinations = Nur wenige Kombinationen ergeben die Summe eines Käfigs. Eine Ziffer, die in keiner vorkommt, entfällt.
variant-gist-thermo-range = Jedes Feld eines Thermometers muss Platz für die Felder darunter und darüber lassen.
variant-gist-arrow-range = Kleinste und größte Summe eines Pfeils begrenzen seinen Kreis, und der Kreis begrenzt den Pfeil.
variant-gist-dot-pairs = Eine Ziffer an einem Punkt braucht einen Partner unter den Kandidaten der anderen Seite.
variant-gist-clue-limits = Mit einer bestimmten Ziffer ließe sich ein Hinweis nicht mehr erfüllen.
variant-gist-rule-of-45 = Die Summe von Zeile, Spalte oder Block ist bekannt. Decken sich Käfige damit bis auf ein Feld, steht dort die Differenz.
variant-gist-required-digit = Jede Füllung eines Käfigs oder anderen Hinweises nutzt dieselbe Ziffer, also entfällt sie in Feldern, die alle ihre Plätze dort sehen.
variant-gist-common-peer = Dank der Regeln des Rätsels sieht ein Feld alle Plätze einer Ziffer in einer Zeile, Spalte oder Region.
variant-gist-cage-subset = Unter Feldern, die verschieden sein müssen, haben einige genau so viele Ziffern, wie es Felder sind.
variant-gist-sum-options = Mit einer bestimmten Ziffer in einem Feld können die Kandidaten der anderen die Summe nicht bilden.
variant-gist-innies-and-outies = Käfige decken sich bis auf wenige Felder mit Zeilen, Spalten oder Blöcken, also ist die Summe dieser Felder bekannt.
variant-gist-leftovers = Einige Zeilen oder Spalten enthalten dieselben Ziffern wie ebenso viele Regionen, also entsprechen sich die nicht gemeinsamen Felder.
variant-gist-confined-digit = Alle Plätze einer Ziffer in Zeile, Spalte oder Block liegen in einem Käfig, also muss er sie enthalten.
variant-gist-cage-conflict = Eine Kombination eines Käfigs ließe nichts für ein Feld oder einen Käfig übrig, den er sieht.
variant-gist-difference = Käfige decken sich bis auf Felder innen und außen mit Zeilen, Spalten oder Blöcken, also ist die Differenz dieser Felder bekannt.
variant-gist-extreme-sum = Die 45er-Regel gibt einigen Feldern eine so kleine oder große Summe, dass sie jedes davon begrenzt.
variant-gist-what-if = Nimm eine Ziffer an, folge von dort den Regeln und lande in einer Sackgasse.
variant-no-short-reason = Hier lässt sich keine Ziffer kurz begründen. Du kannst stattdessen das getönte Feld aufdecken.
variant-explain-no-short-reason = Nach { part-steps-dat } lässt sich kein weiterer kurz begründen. Im Spiel kann „Tipp“ ein Feld aufdecken.
variant-no-hint = Keine Tipps für dieses Rätsel
variant-cannot-check = Keine Lösung zum Prüfen

## variant-import

import-link-cut = der Link ist unvollständig oder beschädigt
import-packed-too-large = das Rätsel ist entpackt größer als die erlaubten { $megabytes } MB
import-json-too-large = das Rätsel ist größer als die erlaubten { $megabytes } MB
import-json-damaged = das JSON des Rätsels ist unvollständig oder beschädigt
import-no-grid = das JSON enthält kein Rätsel von f-puzzles oder SudokuPad, daher lassen sich seine Regeln nicht lesen
import-not-square = das Gitter hat die Größe { $rows }×{ $columns }, spielbar sind aber nur quadratische
import-grid-size = die Größe ist { $side }, aber das Gitter hat nicht so viele Zeilen und Spalten
import-fog = das ist ein Nebelrätsel (Fog of War), und Nebel wird nicht unterstützt
import-other-symbols = das Rätsel verwendet „{ $symbol }“, und das ist keine Ziffer eines { $side }×{ $side }-Gitters
import-clue-damaged = ein Hinweis in „{ $key }“ ist beschädigt oder liegt außerhalb des Gitters
import-solo-walls = die Regionen oder Käfige des Solo-Spiels sind unvollständig oder beschädigt
import-sudokuwiki-variant = das ist { $kind } von SudokuWiki, und von den dortigen Varianten wird nur Diagonal gelesen
import-kind-killer = ein Killer-Sudoku
import-kind-jigsaw = ein Chaos-Sudoku
import-kind-windoku = ein Windoku
import-kind-colour = ein Farb-Sudoku
import-kind-other = ein Rätsel mit anderen Regeln
import-short-sudokupad = das ist ein SudokuPad-Kurzlink, der kein Rätsel enthält, und von anderen Websites wird nichts abgerufen. Für den vollen Link öffne sudokupad.app/api/puzzle/{ $id } im Browser, kopiere dort den ganzen Text und verwende ihn stattdessen
import-short-f-puzzles = das ist ein f-puzzles-Kurzlink, der kein Rätsel enthält, und von anderen Websites wird nichts abgerufen. Für den vollen Link, der „?load=“ enthält, öffne den Kurzlink im Browser und exportiere das Rätsel dort
import-variant-detail = { $rules } { $size }, Textzeile { $line }
import-variant-detail-by = { $rules } { $size }, von { $author }, Textzeile { $line }
export-as-fpuzzles = f-puzzles-Link
export-as-fpuzzles-json = f-puzzles-JSON
export-fpuzzles-remark = Auch SudokuPad liest dieses Format.
export-not-understood = Kein Format kann dieses Rätsel ganz abbilden. „Teilen“ liefert einen Link, den dieses Spiel öffnet.

## variant-lessons

variant-lesson-idea = Was daraus folgt
variant-lesson-start = Wo du anfängst
variant-lesson-killer =
    .rule = Die Ziffern eines gestrichelten Käfigs sind verschieden, und ihre Summe steht in seiner Ecke.
    .idea = Kleine und große Summen haben nur wenige Kombinationen: 4 in zwei Feldern ist 1 + 3, und 23 in dreien ist 6 + 8 + 9. Eine Ziffer, die in jeder Kombination vorkommt, kann in keinem Feld stehen, das den ganzen Käfig sieht. Außerdem hat jede Zeile, jede Spalte und jeder Block die Summe 45. Decken sich die Käfige damit bis auf ein Feld, ist die Differenz dessen Ziffer.
    .start = Notiere die Ziffern der Käfige mit den kleinsten und größten Summen. Addiere dann die Käfige jedes Blocks und die der Zeilen und Spalten am Rand.
variant-lesson-jigsaw =
    .rule = Umrandete Regionen ersetzen die Blöcke. Jede enthält jede Ziffer einmal.
    .idea = Alles, was du über Blöcke weißt, gilt auch für Regionen. Neu ist nur das Law of Leftovers: Drei Zeilen enthalten dieselben Ziffern wie drei Regionen. Decken sie sich fast, stehen in den Feldern, die die Regionen auslassen, dieselben Ziffern wie in denen, die herausragen.
    .start = Sieh die Regionen durch, die über viele Zeilen und Spalten reichen. Folge dann jeder Gitterlinie und such eine, über die nur wenige Felder einer Region hinausragen.
variant-lesson-diagonal =
    .rule = Auch jede der beiden langen Diagonalen enthält jede Ziffer einmal.
    .idea = Eine Diagonale schließt Ziffern aus wie eine Zeile und kann den letzten Platz für eine haben. Sie lässt ein Feld auch weiter sehen: Hat eine Ziffer in einer Zeile zwei Plätze, einen davon auf einer Diagonale, sieht ein Feld vielleicht diesen über die Diagonale und den anderen über seine Spalte.
    .start = Das Feld in der Mitte liegt auf beiden Diagonalen; die Eckblöcke und der mittlere Block haben je drei Felder mit einer Diagonale gemeinsam. Sieh zuerst dort nach.
variant-lesson-windoku =
    .rule = Auch jedes der vier getönten Fenster enthält jede Ziffer einmal.
    .idea = Ein Fenster ist ein weiterer Block. Eine Ziffer darin ist im ganzen übrigen Fenster ausgeschlossen, und eine fehlende hat dort vielleicht nur noch einen Platz. Jedes Fenster überlappt vier Blöcke und trägt so dein Wissen von einem zum nächsten.
    .start = Sieh die Fenster durch wie die Blöcke. Wenn du zählst, was in ein getöntes Feld passt, denk an sein Fenster.
variant-lesson-anti-knight =
    .rule = Felder im Abstand eines Springerzugs enthalten verschiedene Ziffern: zwei Felder geradeaus und eines zur Seite, wie im Schach.
    .idea = Jede Ziffer sperrt bis zu acht weitere Felder, die meisten in den Nachbarblöcken. Und sieht ein Feld alle Plätze einer Ziffer in einem Block, teils über eine Reihe, teils per Springerzug, kann es diese Ziffer nicht enthalten.
    .start = Hat eine Ziffer in einem Block noch zwei oder drei Plätze, schau von jedem einen Springerzug weiter. Ziffern nahe der Mitte erreichen die meisten Felder.
variant-lesson-thermo =
    .rule = Auf einem Thermometer steigen die Ziffern von der Kugel zur Spitze. Sie müssen nicht direkt aufeinanderfolgen.
    .idea = Jedes Feld muss Platz für die anderen lassen. Bei einem Thermometer aus vier Feldern ist die Kugel höchstens 6 und die Spitze mindestens 4. Verliert ein Feld seinen kleinsten Kandidaten, rücken die darüber nach oben; verliert es seinen größten, rücken die darunter nach unten.
    .start = Beginne mit den längsten Thermometern. Frag dich dann, wo 1 und 9 stehen können: Eine 1 passt nur in eine Kugel, eine 9 nur an eine Spitze.
variant-lesson-kropki =
    .rule = Ziffern an einem weißen Punkt unterscheiden sich um 1. An einem schwarzen Punkt ist eine das Doppelte der anderen.
    .idea = Ein schwarzer Punkt verbindet 1 und 2, 2 und 4, 3 und 6 oder 4 und 8, berührt also nie 5, 7 oder 9. An beiden Punktarten kann ein Kandidat nur bleiben, solange das andere Feld einen Partner für ihn hat.
    .start = Beginne mit Punkten neben gesetzten Ziffern und mit Ketten schwarzer Punkte. Verliert ein Feld einen Kandidaten, schau erneut über seine Punkte hinweg.
variant-lesson-arrow =
    .rule = Die Summe der Ziffern auf einem Pfeil steht in seinem Kreis. Sie dürfen sich wiederholen, außer in derselben Zeile, derselben Spalte oder demselben Block.
    .idea = Ein Kreis ist höchstens 9, also tragen Pfeile kleine Ziffern und Kreise große. Drei Felder in einem Block ergeben mindestens 1 + 2 + 3 = 6. Umgekehrt ist jedes Feld höchstens so groß wie der größte Wert des Kreises minus die kleinste Summe der anderen Felder.
    .start = Beginne mit den längsten Pfeilen. Frag dich dann, wo 8 und 9 in jedem Block stehen können, denn nur wenige Pfeile haben Platz für sie.
variant-objection = { CAPITAL($clue) } lässt in diesem Feld keine { $digit } zu.
variant-objection-other-places = Die { $digit } hat in Zeile und Spalte dieses Feldes noch andere Plätze, ebenso in jeder anderen Gruppe, zu der es gehört.

## variant-new-game

kind-classic = Klassisches Sudoku
kind-others = Andere Varianten
level-easy-variant-feels = Ein sanfter Einstieg in die Regel
variant-not-offered = Die Variante { $kind } gibt es für dieses { $size }-Gitter nicht. Ihre Größen: { $sizes }.
variant-level-not-offered = Die Variante { $kind } gibt es für dieses { $size }-Gitter nicht auf der Stufe { $level }. Ihre Stufen: { $levels }.

## variant-play

variant-puzzle-name = { $rules } { $level } { $size }
variant-mixed = Variante
between-details = { " · " }
variant-by = Von { $author }
variant-rules = Regeln
variant-breaks = Das verstößt gegen { FORM($clue, "acc") }.
variant-sum = Summe: { NUMBER($sum) }
variant-sum-so-far =
    { $count ->
        [one] Summe: { NUMBER($sum) }, dazu { $count } leeres Feld
       *[other] Summe: { NUMBER($sum) }, dazu { $count } leere Felder
    }
variant-cage = { $sum }er-Käfig:
variant-no-combination = keine Kombination übrig
variant-more-combinations = und { NUMBER($count) } weitere
between-combinations = { ", " }
spoken-region = Region { $number }
spoken-breaks = verstößt gegen { FORM($clue, "acc") }
read-region = Diese Region vorlesen
read-clues = Hinweise dieses Feldes vorlesen
spoken-region-values = Region { $number }: { $values }.
spoken-clue = { CAPITAL($clue) }: { $cells }.
spoken-clue-cell = { $cell }, { $value }
between-clue-cells = { "; " }
spoken-no-clue = Dieses Feld hat keinen Hinweis.
law-classic = Jede Zeile, jede Spalte und jeder Block enthält die Ziffern 1 bis { $side } je einmal.
law-latin = Jede Zeile und jede Spalte enthält die Ziffern 1 bis { $side } je einmal.
variant-known-rules = Was das Spiel prüft
variant-no-prose = Der Link nennt keine Regeln.
rating-of-variant = Sudoku Explainer bewertet keine Varianten, daher ist dies die eigene Schätzung des Spiels auf dieser Skala.
rating-of-unfinished-variant = Die Techniken des Spiels haben dieses Rätsel nicht zu Ende gelöst, es ist also mindestens so schwer.
variant-is-drawing = Dieser Link ist eine Zeichnung, daher weiß das Spiel nicht, was ihre Linien und Zeichen bedeuten.
variant-unread = Diese Regeln kennt das Spiel nicht: { $names }.
variant-in-prose = Einige Regeln dieses Rätsels stehen wohl nur in seinem Text, den das Spiel nicht lesen kann.
variant-checks-by-answer = Es gibt keine Tipps, aber „Prüfen“ vergleicht deine Ziffern mit der mitgelieferten Lösung.
variant-checks-nothing = Es gibt keine Tipps, und deine Ziffern lassen sich nicht prüfen.
notice-read-the-rules = Für dieses Rätsel gibt es keine Tipps. Unter „Regeln“ steht, warum.
notice-cannot-check = Dieses Rätsel kam ohne Lösung, daher lässt es sich nicht prüfen.
notice-full-but-not-solution = Das Gitter ist voll, aber es ist nicht die vorgesehene Lösung.
notice-full-but-unknown = Das Gitter ist voll. Ob es stimmt, kann das Spiel nicht sagen.
won-unchecked = Alle Regeln, die das Spiel lesen konnte, sind erfüllt. Prüfe die übrigen selbst.

## variant-setter

setter-of = Editor: { $rules }
setter-sizes = Varianten lassen sich auf Gittern von { $least }×{ $least } bis { $most }×{ $most } bauen.
setter-status = Befund und Anleitung
setter-tools = Werkzeuge und Regeln
setter-tool-in-use = Werkzeug: { $tool }
setter-done = Fertig
setter-edit = Hinweise und Vorgaben ändern
setter-tool-digits = Vorgaben
setter-tool-eraser = Radierer
setter-tool-cage = Killer-Käfig
setter-tool-white-dot = Weißer Punkt
setter-tool-black-dot = Schwarzer Punkt
setter-tool-x = X (10)
setter-tool-v = V (5)
setter-tool-odd = Ungerade
setter-tool-even = Gerade
setter-tool-maximum = Maximum
setter-tool-minimum = Minimum
setter-whole-board = Regeln fürs ganze Gitter
setter-falling-diagonal = Fallende Diagonale
setter-rising-diagonal = Steigende Diagonale
setter-all-black-dots = Alle schwarzen Punkte gegeben
setter-all-xv = Alle X und V gegeben
setter-how-digits = Wähle ein Feld, dann seine Ziffer.
setter-how-eraser = Tippe eine Vorgabe oder einen Hinweis zum Entfernen an.
setter-how-cage = Zieh oder tippe Feld für Feld, dann gib die Summe ein.
setter-how-thermo = Zieh oder tippe von der Kugel zur Spitze.
setter-how-arrow = Zieh oder tippe vom Kreis zur Spitze.
setter-how-jigsaw = Zieh oder tippe Region für Region. Regionen ersetzen die Blöcke.
setter-how-pair = Tippe zwei Nachbarn an oder zieh über ihre Kante. Noch mal: löschen.
setter-how-quadruple = Tippe von vier Feldern das oben links an, dann gib die Ziffern ein.
setter-how-extra-region = Zieh oder tippe Feld für Feld.
setter-how-line = Zieh oder tippe die Linie entlang, Feld für Feld.
setter-how-between = Zieh oder tippe von Kreis zu Kreis, über mindestens ein Feld.
setter-how-clone = Zieh oder tippe über die zu kopierenden Felder.
setter-how-single = Tippe ein Feld zum Markieren an, noch mal zum Entfernen.
setter-how-sandwich = Tippe ans Ende einer Zeile oder Spalte, dann gib die Summe ein.
setter-how-little-killer = Tippe das erste Randfeld der Diagonale an, dann gib die Summe ein.
setter-next-cage = Gib die Summe ein ({ $least } bis { $most }) oder ergänze Felder.
setter-next-after-cage = Beginne den nächsten Käfig oder tippe diesen zum Ändern an.
setter-next-outside = Gib die Summe bis { $cell } ein: { $least } bis { $most }.
setter-next-turn = Zum Drehen antippen.
setter-next-clone = Ergänze Felder oder drück „Fertig“, um die Kopie zu setzen.
setter-next-copy = Tippe dorthin, wo die Kopie von { $cell } hinsoll.
setter-next-quadruple = Gib bis zu vier Ziffern für den Kreis ein.
setter-next-region = { $count } von höchstens { $side } Feldern. Mach weiter oder drück „Fertig“.
setter-next-arrow = Weiter oder „Fertig“. Taste 2 macht die ersten 2 Felder zum Oval.
setter-next-whispers = Weiter oder „Fertig“. Eine Zahl ändert die Mindestdifferenz.
setter-next-dot = Beginne den nächsten Punkt oder gib für diesen eine Zahl ein.
setter-next-line = Mach weiter, drück „Fertig“ oder beginne woanders neu.
setter-next-cell = Mach mit einem Feld weiter, das dieses berührt.
setter-next-neighbour = Tippe nun ein Feld an, das eine Kante damit teilt.
setter-region-cells = Region { $number } hat { $count } von { $side } Feldern. Tippen ergänzt oder entfernt eines.
setter-region-complete = Region { $number } ist fertig. Beginne eine neue; Tippen entfernt ein Feld.
setter-refused = Das geht nicht: { $cause }.
setter-too-many-cells = Alle Ziffern darin sind verschieden, also gehen nur { $most } Felder.
setter-number-range = Gib eine Zahl von { $least } bis { $most } ein.
setter-quadruple-full = Ein Kreis fasst höchstens vier Ziffern.
setter-pill = Ein Oval liegt in einer Zeile oder Spalte, und der Pfeil braucht danach ein Feld.
setter-no-room-for-copy = Die Kopie würde hinausragen oder überlappen. Wähle ein anderes Feld.
setter-in-other-cage = Dieses Feld liegt schon { FORM($clue, "in") }.
setter-line-repeats = Die Linie führt schon durch dieses Feld.
setter-not-at-edge = Dieser Hinweis steht außerhalb des Gitters. Beginne an einem Randfeld.
setter-region-full = Diese Region hat ihre { $most } Felder. Tippe eines an, um es zu entfernen.
setter-is-drawing = Dieses Rätsel ist nur ein Bild. Für Hinweise wähle „Mehr“, dann „Nur bekannte Regeln nutzen“.
setter-clue-at = { $clue } bei { $cell }
setter-the-regions = { part-plural } Chaos-Regionen
setter-drawn =
    { $count ->
        [one] { CAPITAL($clue) }.
       *[other] { CAPITAL($clue) }, { $count } Felder.
    }
setter-removed = Entfernt: { $clue }.
setter-given = Vorgabe { $digit } in { $cell }.
setter-given-removed = Keine Vorgabe in { $cell }.
setter-freed = { $cell } liegt in keiner Region.
setter-nothing-to-erase = Hier gibt es nichts zu löschen.
setter-undone = Rückgängig gemacht.
setter-redone = Wiederhergestellt.
setter-nothing-to-undo = Nichts rückgängig zu machen.
setter-nothing-to-redo = Nichts wiederherzustellen.
setter-any-digit = jede Ziffer
setter-in-hand = wird gezeichnet
setter-in-no-region = in keiner Region
setter-working = Rechnet noch
setter-typing = Gib die nächste Stelle ein
setter-narrowing = Die Kandidaten werden noch geprüft.
setter-candidates-unsure = Zeit abgelaufen: Einige Kandidaten sind vielleicht unmöglich.
setter-prose-unread = Nur die Hinweise zählen, nicht der Text.
setter-regions-complete = { $count } von { $side } Regionen fertig.
setter-impossible = Nichts erfüllt { FORM($clue, "acc") }.
setter-one-too-many = Ohne { FORM($clue, "acc") } gibt es eine.
verdict-not-understood = Regeln teils unbekannt
verdict-breach = Die Vorgaben verstoßen in { $cell } gegen { FORM($clue, "acc") }.
verdict-rules-unmet = Keine Füllung des Gitters erfüllt alle Regeln.
verdict-variant-advice = „Ändern“ öffnet es im Editor, der nach dem störenden Hinweis sucht.
verdict-play-anyway = Du kannst es trotzdem spielen.
setter-details = Titel und Regeln
setter-title = Titel
setter-author = Autor
setter-prose = Regeln
setter-write-laws = Regeln aus den Hinweisen erzeugen
setter-prose-remark = Wer spielt, liest diesen Text, aber der Befund richtet sich nur nach den Hinweisen.
setter-to-link = Zum Link
setter-untitled = Ohne Titel
setter-by-author = { $title }, von { $author }
setter-copy-f-puzzles = f-puzzles-Link kopieren
setter-no-f-puzzles = Ein f-puzzles-Link kann dieses Rätsel nicht abbilden.
setter-clues = Liste der Hinweise
setter-listed = { CAPITAL($clue) }
setter-no-clues = Es gibt noch keine Hinweise.
setter-drafts = Meine Entwürfe
setter-no-drafts = Ein Rätsel wird hier ab dem ersten Hinweis oder der ersten Vorgabe gespeichert.
setter-draft-detail =
    { $clues ->
        [one] { $size }, { $clues } Hinweis, { givens }
       *[other] { $size }, { $clues } Hinweise, { givens }
    }
setter-open-game = Laufendes Rätsel bearbeiten
setter-candidates = Echte Kandidaten zeigen
setter-candidates-remark = Die Ziffern, die ein Feld in irgendeiner Lösung enthält. Sind alle möglich, bleibt es leer.
setter-forget = Nur bekannte Regeln nutzen
setter-forget-detail = Verwirft die unbekannten Regeln und die mitgelieferte Lösung.
setter-undecorate = Verzierungen entfernen
setter-undecorate-detail = Die mitgelieferten Zeichnungen, die für keinen Hinweis stehen.
setter-start-another = Neu beginnen, Entwurf behalten
setter-keys = Mit der Tastatur: Enter oder Leertaste tippt ein Feld an, Umschalt mit Pfeiltasten zieht, Esc ist „Fertig“, und E öffnet die Werkzeuge.
watch-classic-only = Zuschauen geht nur bei klassischen Rätseln, und dies ist eine Variante.

## worksheet

worksheet = Arbeitsblatt
worksheet-rules = Regeln
worksheet-sizes = Größen
worksheet-easiest = Erste Stufe
worksheet-hardest = Letzte Stufe
worksheet-count = Anzahl der Rätsel
worksheet-order = Die Rätsel werden größer und schwerer. Ein kleines Gitter endet bei seiner schwersten Stufe.
worksheet-no-size = Wähle mindestens eine Größe.
worksheet-bad-count =
    { $count ->
       *[other] Wähle 1 bis { $count } Rätsel dieser Größen.
    }
worksheet-make = Rätsel erstellen
worksheet-making = Rätsel werden erstellt …
worksheet-last = Dein letztes
worksheet-pages = Dein Arbeitsblatt
worksheet-title = Titel
worksheet-per-page = Rätsel pro Seite
worksheet-name-lines = Linien für Name und Datum
worksheet-codes = QR-Codes für Tipps
worksheet-preview = Die erste Seite
worksheet-summary =
    { $count ->
       *[other] { $count } Rätsel.
    }
worksheet-link-remark = Der Link enthält diese Rätsel und Optionen und erzeugt dasselbe Blatt erneut.
worksheet-name = Name
worksheet-date = Datum
worksheet-link-damaged = Der Link des Arbeitsblatts ist unvollständig oder beschädigt. Kopiere den ganzen Link und versuch es noch einmal.
worksheet-link-later = Der Link des Arbeitsblatts stammt aus einer neueren Version des Spiels.
export-plain = Text
export-svg = SVG
export-png = PNG
export-picture = Das Bild
