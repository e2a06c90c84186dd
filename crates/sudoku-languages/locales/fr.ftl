### French. Model-translated from the English in sudoku-core/locales/en, whose comments explain the messages.

## Glossary

# The player is addressed as "vous". A no-break space (U+00A0) stands before : ; ? ! and inside guillemets.
# The form "art" makes a cell a noun phrase ("la case ligne 1, colonne 2"); the form "ni" joins alternatives after a negation.
# puzzle, board: grille
# game (one played): partie
# row: ligne
# column: colonne
# line (row or column): rangée
# box: bloc
# line (drawn, in a variant): tracé
# region: région
# house: zone
# cell: case
# digit: chiffre
# given: chiffre donné
# note: note
# candidate: candidat
# place (for a digit): place
# cross out, rule out: barrer, exclure
# clash: conflit
# hint: indice
# step: étape
# clue (of a variant): contrainte
# cage: cage
# strong link, weak link: lien fort, lien faible
# hidden single, naked single: singleton caché, singleton nu
# pair, triple, quad: paire, triplet, quadruplet
# pointing, claiming: candidats pointants, réduction de bloc
# skyscraper, kite: gratte-ciel, cerf-volant
# fin: nageoire
# almost locked set: ensemble presque verrouillé (ALS)
# forcing chain, forcing net: chaîne forcée, réseau forcé
# innies and outies: cases rentrantes et sortantes
# law of leftovers: loi des restes
# jigsaw: irrégulier
# streak: série
# replay: historique
# bookmark: repère
# rating: cote
# worksheet: fiche

## companion

fact-givens = Chiffres donnés
fact-best = Votre record
won-heading = Résolu !
won-first = Votre premier temps à ce niveau, et celui à battre.
won-new-best = Nouveau record ! L’ancien était de { $time }.
won-best = Votre record est de { $time }.
won-faster = { $gap } de moins que d’habitude.
won-slower = { $gap } de plus que d’habitude.
won-as-usual = Pile votre temps habituel.
won-helped = Avec aide, donc pas de record.
won-before = Grille déjà résolue, donc pas de record.
won-hardest = Technique la plus dure
continue = Continuer
todays-puzzles = Grilles du jour
todays-puzzle = { $level } du jour
daily-summary =
    { $streak ->
        [0] { $solved } sur { $count } aujourd’hui
       *[other] { $solved } sur { $count } aujourd’hui · série de { $streak } j
    }
weekday-letter = { DATETIME($date, weekday: "narrow") }
welcome-no-streak = Résolvez une grille du jour pour lancer une série.
welcome-streak-to-keep = Votre série est de { part-days }. Résolvez une grille aujourd’hui pour la garder.
welcome-streak-kept = Votre série est de { part-days }. Revenez demain pour la suite.
part-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
welcome-another = Autre grille

## course

course-tally =
    { $count ->
       *[other] Leçons terminées : { $done } sur { $count }
    }
course-next = À suivre : { $lesson }
course-done = Terminée.
course-lesson-done = Vous avez terminé cette leçon.
course-finished = { $name } : leçon terminée
course-comes-next = Essayez sur une grille entière, ou passez à la leçon suivante : { $lesson }.
course-all-done = C’était la dernière. Vous avez terminé toutes les leçons du cours.
course-puzzle = Une grille pour l’appliquer
    .detail = Lance une partie entière. Celle en cours reste dans Mes parties.
course-puzzle-needs = Cette grille demande : { $technique }
chapter-first = Premiers pas
    .about = Tout ce qu’il faut aux niveaux Débutant et Facile. Une zone est une ligne, une colonne ou un bloc.
chapter-notes = Utiliser les notes
    .about = Les candidats d’une case sont les chiffres qu’elle peut encore contenir. Désormais, vous allez en barrer.
chapter-one-digit = Motifs à un chiffre
    .about = Suivez un chiffre dans toute la grille. Deux cases se voient si elles partagent une zone.
chapter-wings = Les Wings
    .about = Quelques cases avec peu de candidats, qui mènent toujours à la même conclusion.
chapter-unique = Une seule solution
    .about = Une grille valide n’a qu’une solution, et vous pouvez en tirer parti.
chapter-larger = Motifs élargis ou imparfaits
    .about = Des idées déjà vues, avec un quatrième élément ou un défaut.
chapter-chains = Chaînes
    .about = Si ceci est faux, cela est vrai, et ainsi de suite, de lien en lien.
chapter-sets = Ensembles presque verrouillés
    .about = Des groupes de cases avec un chiffre de trop.
chapter-nets = Derniers recours
    .about = Pour le niveau Extrême : faites une hypothèse et suivez-la jusqu’à l’impasse.
chapter-variants = Variantes
    .about = Des grilles avec une règle de plus. Lancez-vous dès que vous savez utiliser les notes.
    .killer = Des cages avec des sommes, et la règle des 45.
    .jigsaw = Des régions irrégulières, et la loi des restes.
    .diagonal = Deux zones de plus, d’un coin à l’autre.
    .windoku = Quatre blocs de plus.
    .anti-knight = Un chiffre est aussi exclu à un saut de cavalier.
    .thermo = Des chiffres qui croissent le long d’un tracé.
    .kropki = Des points entre cases voisines.
    .arrow = Des tracés dont la somme est dans un cercle.
suggestion-heading = Suggestion pour vous : { $technique }
suggestion-hints =
    { $count ->
        [one] Dans une partie récente, vous avez demandé un indice quand c’était l’étape suivante.
       *[other] Dans vos dernières parties, vous avez demandé { $count } indices quand c’était l’étape suivante.
    }
suggestion-pauses =
    { $count ->
       *[other] Dans vos dernières parties, vous avez fait { $count } longues pauses quand c’était l’étape suivante.
    }
suggestion-both =
    Dans vos dernières parties, cette étape vous a coûté { $hints ->
        [one] un indice
       *[other] { $hints } indices
    } et { $pauses ->
        [one] une longue pause
       *[other] { $pauses } longues pauses
    }.
suggestion-learn = Apprendre
example-start = Voir un exemple
example-heading = { $name } : exemple, { $number } sur { $count }
example-try = Cette grille en contient un exemple. Cherchez-le, puis appuyez sur Suivant.
example-next = Autre exemple
example-to-drills = À vous
drills = Exercices
drill-heading = { $name } : exercice { $number } sur { $count }
drill-place = Sélectionnez la case, puis appuyez sur son chiffre.
drill-cross-out = Barrez un candidat ainsi exclu : sélectionnez sa case et appuyez sur le chiffre.
drill-lesson = Leçon
drill-right = Exact.
drill-right-by-some-net = Exact. Ce candidat est faux : des réseaux imbriqués finissent donc par l’exclure.
drill-next = Suivant
drill-another = Un autre
drill-finish = Terminer
drill-all-right =
    { $count ->
       *[other] Vous avez trouvé les { part-count }.
    }
objection-filled = Cette case est remplie. Sélectionnez une case vide.
objection-in-row = Cette ligne a déjà un { $digit }.
objection-in-column = Cette colonne a déjà un { $digit }.
objection-in-box = Ce bloc a déjà un { $digit }.
objection-no-candidate = Le { $digit } est déjà barré dans cette case.
objection-notes-off = Cette technique ne place aucun chiffre. Activez Notes et barrez un candidat.
objection-is-answer = Ce { $digit } doit rester : c’est la réponse pour cette case.
objection-wrong-digit = Le { $digit } ne va pas là.
objection-other-technique = C’est vrai, mais cela vient d’une autre technique : { $technique }.
objection-unproved = C’est vrai, mais cette technique ne le prouve pas.
objection-no-full-house = La ligne, la colonne et le bloc de cette case ont chacun d’autres cases vides.
objection-other-places = Le { $digit } a d’autres places dans cette ligne, cette colonne et ce bloc.
objection-other-digits = Cette case a encore plusieurs candidats : { $digits }.
objection-in-pattern = Il fait partie du motif : cherchez plutôt ce que le motif exclut.
tutorial-invitation = Vous débutez ?
tutorial-skip = Passer
    .label = Passer l’introduction
tutorial-skipped = Les règles sont dans le menu, sous Apprendre.
tutorial-all-lessons = Les leçons
tutorial-heading = { $name } : étape { $number } sur { $count }
tutorial-row = Lignes
    .text = Chaque ligne contient 1, 2, 3 et 4, une fois chacun. Sélectionnez la case vide de la ligne du haut, puis le chiffre manquant.
tutorial-column = Colonnes
    .text = Exact. Chaque colonne a aussi chaque chiffre une fois. Complétez la colonne de gauche.
tutorial-box = Blocs
    .text = Exact. De même pour chaque bloc, entre les traits épais. Complétez le bloc en haut à gauche.
tutorial-note-text = La case en bas à droite peut valoir 1 ou 3. Activez Notes et appuyez sur les deux pour les noter.
tutorial-finish = À vous
    .text = Les notes ne sont qu’un aide-mémoire. Désactivez Notes et finissez la grille. Pas besoin de deviner.
tutorial-select-empty = Sélectionnez d’abord la case vide parmi les cases surlignées, puis son chiffre.
tutorial-select-shaded = Sélectionnez d’abord la case en bas à droite, puis appuyez sur 1 et 3.
tutorial-nothing-to-erase = Cette touche efface, et rien n’est faux ici. Appuyez sur un chiffre.
tutorial-turn-notes-on = Ce serait une réponse. Activez d’abord Notes, puis appuyez sur 1 et 3.
tutorial-turn-notes-off = Le mode Notes est encore actif. Désactivez-le pour écrire une réponse.
tutorial-too-large = Cette petite grille n’utilise que les chiffres de 1 à 4.
tutorial-dead-end = Il ne resterait aucun chiffre en { $cell }. Commencez par cette case.
tutorial-done = Voilà le sudoku
    .text = Une grande grille se joue de même, de 1 à 9. Si vous bloquez, Indice explique l’étape suivante, et Apprendre, dans le menu, offre un cours complet.
tutorial-play = Jouer ma grille

## game

language-name = Français
language-direction = ltr
level-beginner = Débutant
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-extreme = Extrême
cell =
    { $form ->
        [art] la case ligne { $row }, colonne { $column }
       *[plain] ligne { $row }, colonne { $column }
    }
cell-notation = r{ $row }c{ $column }
between-sentences = { " " }
between-items = { ", " }
sudoku = Sudoku
sentence = { CAPITAL($text) }.
size = { $side }×{ $side }
puzzle-name = { $level } { $size }
solved-in = Résolu en { $time }
back = Retour
cancel = Annuler
close = Fermer
copy = Copier
next = Suivant
pause = Pause
play = Jouer
try-again = Réessayer
board = Grille de sudoku
time = Temps
paused = En pause
resume = Reprendre
new-game = Nouvelle partie
menu = Menu
back-to-game = Retour à la partie
undo = Annuler
redo = Rétablir
auto-notes = Notes auto
check = Vérifier
hint = Indice
erase = Effacer
zoom-in = Zoom avant
zoom-out = Zoom arrière
notes = Notes
blank = Vide
modes = Ce qu’écrivent les touches
mode-digit = Chiffre
mode-corner = Coin
mode-centre = Centre
mode-colour = Couleur
pad = Pavé numérique
pad-left = { " " }à placer
working = Un instant…
loading-full-edition = Chargement du reste du jeu…
game-daily = Grille du jour
game-daily-of = Grille du { $date }
game-practice = Entraînement
game-latin-square = Carré latin : sans blocs
not-being-saved = Non enregistrée
play-again = Rejouer
notice-restarted = Grille recommencée. L’essai précédent est dans Mes parties.
notice-on-given = Ce chiffre est donné. Sélectionnez une case vide.
notice-full-but-wrong = La grille est pleine, mais des chiffres sont en conflit.
notice-checked =
    { $count ->
        [0] Aucun chiffre faux pour l’instant.
        [one] { $count } chiffre est faux. Il est barré.
       *[other] { $count } chiffres sont faux. Ils sont barrés.
    }
notice-already-crossed-out = Vos notes l’excluent déjà. Les indices en tiendront compte.
notice-several-solutions = Cette grille a plusieurs solutions. Toutes sont acceptées.
notice-no-solution = Cette grille n’a pas de solution.
notice-givens-clash = Pas de solution : les chiffres donnés marqués sont en conflit.
notice-undecided = Aucune solution trouvée à temps : seuls les conflits sont signalés.
notice-set-aside = Une partie enregistrée a été mise de côté : { $cause }.
damage-incomplete = ses données sont incomplètes ou endommagées
damage-later-version = ses données viennent d’une version plus récente
spoken-place = { CAPITAL($cell) }
spoken-empty = vide
spoken-notes = notes { $digits }
spoken-centre-notes = notes centrales { $digits }
between-notes = { " " }
spoken-given = donné
spoken-clash = conflit
spoken-wrong = faux
colour-red = rouge
colour-orange = orange
colour-yellow = jaune
colour-green = vert
colour-teal = turquoise
colour-blue = bleu
colour-purple = violet
colour-pink = rose
colour-grey = gris
read-row = Lire cette ligne
read-column = Lire cette colonne
read-box = Lire ce bloc
spoken-row = Ligne { $number } : { $values }.
spoken-column = Colonne { $number } : { $values }.
spoken-box = Bloc { $number } : { $values }.
spoken-notes-on = Notes activées.
spoken-notes-off = Notes désactivées.
spoken-auto-notes-on = Notes auto activées.
spoken-auto-notes-off = Notes auto désactivées.
failure-heading = Cela n’a pas fonctionné
failure-cancelled = Annulé.
failure-worker-stopped = Un élément du jeu n’a pas pu être chargé ou s’est arrêté. Vérifiez votre connexion et réessayez.
failure-other-build = Le jeu a été mis à jour depuis l’ouverture de cette page. Rechargez-la pour continuer ; votre partie est conservée.
bad-link = Impossible d’ouvrir ce lien : { $cause }.
not-a-level = « { $text } » n’est pas un niveau. Utilisez beginner, easy, medium, hard, expert ou extreme.
not-a-size = « { $text } » n’est pas une taille. Utilisez un nombre entier de 4 à 64.
not-a-variant = « { $text } » n’est pas une variante. Utilisez killer, jigsaw, diagonal, windoku, anti-knight, thermo, kropki, arrow ou classic.
not-a-date = « { $text } » n’est pas une date. Écrivez l’année, le mois et le jour, par exemple 2027-01-31.
not-a-feature = « { $text } » ne peut pas être retiré. Utilisez hints, check, auto-notes, solver, tools, learn, new-game, share, print ou menu.
not-offered = Ce site ne propose pas cette fonction.
not-a-theme = « { $text } » n’est pas un thème. Utilisez auto, light ou dark.
service-copied = Copié.
service-no-clipboard = Cette page n’a pas accès au presse-papiers. Sélectionnez le texte et copiez-le.
service-no-print-layout = Impossible de charger la mise en page. Vérifiez votre connexion.
service-print-ignored = Si rien ne s’est ouvert, ce cadre ne peut pas imprimer. Ouvrez plutôt le lien fourni par Partager.
service-not-loaded = Chargement impossible. Vérifiez votre connexion et rechargez la page.
page-description = Un sudoku dont les indices font progresser. Sans compte ni pistage.
page-waiting = Le sudoku n’est pas chargé. Il a besoin de JavaScript ; si celui-ci est activé, vérifiez votre connexion et rechargez la page.
element-not-loaded = Impossible de charger le sudoku. Vérifiez votre connexion, puis réessayez ou rechargez la page.
element-needs-wasm = Le sudoku a besoin de WebAssembly, qui est absent de ce navigateur, désactivé ou interdit sur ce site.
element-crashed = Le sudoku s’est arrêté à cause d’une erreur. Rechargez la page pour reprendre au dernier coup enregistré.
element-removed = Le jeu a été retiré de la page.
element-not-on-page = Le jeu n’est sur aucune page.
update-ready = Une nouvelle version est prête. Votre partie est conservée.
update-now = Installer
update-later = Plus tard
update-under-way = Mise à jour…
date-month = { DATETIME($date, month: "long", year: "numeric") }
date-long = { DATETIME($date, weekday: "long", day: "numeric", month: "long", year: "numeric") }
date-short = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
date-unknown = jour inconnu
weekday-monday = Lu
weekday-tuesday = Ma
weekday-wednesday = Me
weekday-thursday = Je
weekday-friday = Ve
weekday-saturday = Sa
weekday-sunday = Di
ago-just-now = À l’instant
ago-minutes =
    { $count ->
        [one] Il y a { $count } minute
       *[other] Il y a { $count } minutes
    }
ago-hours =
    { $count ->
        [one] Il y a { $count } heure
       *[other] Il y a { $count } heures
    }
ago-days = Il y a { part-days }

## hints

technique-full-house = Dernière case libre
technique-hidden-single = Singleton caché
technique-naked-single = Singleton nu
technique-pointing = Candidats pointants
technique-claiming = Réduction de bloc
technique-naked-pair = Paire nue
technique-hidden-pair = Paire cachée
technique-x-wing = X-Wing
technique-naked-triple = Triplet nu
technique-swordfish = Swordfish
technique-hidden-triple = Triplet caché
technique-skyscraper = Gratte-ciel
technique-two-string-kite = Cerf-volant
technique-turbot-fish = Turbot Fish
technique-bug-plus-one = BUG+1
technique-xy-wing = XY-Wing
technique-empty-rectangle = Rectangle vide
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-unique-rectangle = Rectangle unique
technique-hidden-rectangle = Rectangle caché
technique-avoidable-rectangle = Rectangle évitable
technique-naked-quad = Quadruplet nu
technique-jellyfish = Jellyfish
technique-hidden-quad = Quadruplet caché
technique-remote-pair = Paires distantes
technique-finned-x-wing = X-Wing à nageoire
technique-simple-coloring = Coloriage simple
technique-finned-swordfish = Swordfish à nageoire
technique-finned-jellyfish = Jellyfish à nageoire
technique-x-chain = Chaîne X
technique-xy-chain = Chaîne XY
technique-sue-de-coq = Sue de Coq
technique-aic = Chaîne alternée
technique-als-xz = ALS-XZ
technique-grouped-aic = Chaîne groupée
technique-als-xy-wing = ALS-XY-Wing
technique-forcing-chain = Chaîne forcée
technique-forcing-net = Réseau forcé
technique-nested-net = Réseau imbriqué
step-and = { $others } et { $last }
    .separator = { ", " }
step-or =
    { $form ->
        [ni] { $others } ni { $last }
       *[plain] { $others } ou { $last }
    }
    .separator = { ", " }
step-between-cells = { " ; " }
part-count =
    { $count ->
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }
step-rows =
    { $count ->
        [one] la ligne { $numbers }
       *[other] les lignes { $numbers }
    }
step-columns =
    { $count ->
        [one] la colonne { $numbers }
       *[other] les colonnes { $numbers }
    }
step-box = le bloc { $number }
step-box-top-left = le bloc en haut à gauche
step-box-top-middle = le bloc en haut au milieu
step-box-top-right = le bloc en haut à droite
step-box-middle-left = le bloc au milieu à gauche
step-box-centre = le bloc central
step-box-middle-right = le bloc au milieu à droite
step-box-bottom-left = le bloc en bas à gauche
step-box-bottom-middle = le bloc en bas au milieu
step-box-bottom-right = le bloc en bas à droite
step-region = la région { $number }
step-cells-in-row =
    { $form ->
        [art] les cases ligne { $row }, colonnes { $columns }
       *[plain] ligne { $row }, colonnes { $columns }
    }
step-cells-in-column =
    { $form ->
        [art] les cases colonne { $column }, lignes { $rows }
       *[plain] colonne { $column }, lignes { $rows }
    }
step-place-in-row = ligne { $row }, colonne { $columns }
step-place-in-column = colonne { $column }, ligne { $rows }
step-marked-cells = les { part-count } cases marquées
step-marked-place = l’une des { part-count } cases marquées
step-corners = lignes { $top } et { $bottom }, colonnes { $left } et { $right }
step-result =
    { $count ->
        [one] { FORM($cells, "art") } ne peut pas valoir { FORM($digits, "ni") }
       *[other] { FORM($cells, "art") } ne peuvent pas valoir { FORM($digits, "ni") }
    }
step-between-results = { " ; et " }
step-result-crossed-digit = les { part-count } candidats { $digit } barrés sont exclus
step-result-crossed-candidates = les { part-count } candidats barrés sont exclus
step-look-at-houses = Regardez { $houses }.
step-look-at-empty-cells = Regardez ce que peuvent contenir les cases vides dans { $houses }.
step-look-at-cells =
    { $count ->
        [one] Regardez ce que peut contenir { FORM($cells, "art") }.
       *[other] Regardez ce que peuvent contenir { FORM($cells, "art") }.
    }
step-look-at-digit = Regardez les places possibles du { $digit }.
step-look-at-digit-in-houses = Regardez où peut aller le { $digit } dans { $houses }.
step-look-by-trial = Aucun motif n’aide ici. Essayez les candidats en { $cell }.
step-full-house = { CAPITAL($house) } n’a qu’une case vide, et il n’y manque que le { $digit }. { CONCLUSION() }Donc { FORM($cell, "art") } vaut { $digit }.
step-hidden-single = Il faut un { $digit } dans { $house }.
step-hidden-single-blocked =
    { $drawn ->
        [true]
            { $count ->
                [one] Le { $digit } entouré exclut { $houses }.
               *[other] Les { $digit } entourés excluent { $houses }.
            }
       *[false]
            { $count ->
                [one] Le { $digit } déjà placé exclut { $houses }.
               *[other] Les { $digit } déjà placés excluent { $houses }.
            }
    }
step-hidden-single-blocked-widely =
    { $drawn ->
        [true] Les { $digit } entourés excluent les autres cases vides.
       *[false] Les { $digit } déjà placés excluent les autres cases vides.
    }
step-hidden-single-struck = Les étapes précédentes ont exclu le { $digit } dans { FORM($cells, "art") }.
step-hidden-single-left = { CONCLUSION() }Il ne reste que { FORM($cell, "art") }.
step-naked-single = Cherchez ce que peut valoir { FORM($cell, "art") }.
step-naked-single-struck =
    { $count ->
        [one] Les étapes précédentes ont exclu le { $digits }.
       *[other] Les étapes précédentes ont exclu { $digits }.
    }
step-naked-single-seen =
    { $drawn ->
        [true] Les chiffres entourés sont déjà dans { part-houses-of-cell }.
       *[false]
            { $struck ->
                [true] Tous les autres chiffres sauf un sont déjà dans { part-houses-of-cell }.
               *[false] Tous les chiffres sauf un sont déjà dans { part-houses-of-cell }.
            }
    }
step-naked-single-seen-or-struck = Tous les chiffres sauf un sont déjà dans { part-houses-of-cell }, ou ont été exclus plus tôt.
part-houses-of-cell =
    { $has-boxes ->
        [false] sa ligne ou sa colonne
       *[true] sa ligne, sa colonne ou son bloc
    }
step-naked-single-left = { CONCLUSION() }Il ne reste que le { $digit }.
step-intersection =
    Il faut un { $digit } dans { $house }, et il ne peut s’y placer que dans { $cover }. Où qu’il aille, { $kind ->
        [row] le reste de cette ligne ne peut pas en avoir
        [column] le reste de cette colonne ne peut pas en avoir
        [region] il ne peut pas y en avoir ailleurs dans { $cover }
       *[box] le reste de ce bloc ne peut pas en avoir
    }. { CONCLUSION() }Donc { $result }.
step-naked-subset = { CAPITAL(FORM($cells, "art")) } ne peuvent contenir que { $digits }. Ces { part-count } cases se réservent ces chiffres : aucune autre case ne peut les contenir dans { $houses }. { CONCLUSION() }Donc { $result }.
step-hidden-subset = Dans { $house }, les chiffres { $digits } ne vont que dans { FORM($cells, "art") }. Ils occupent ces { part-count } cases, sans laisser de place à un autre. { CONCLUSION() }Donc { $result }.
step-fish =
    { CAPITAL($bases) } ont chacune besoin d’un { $digit }, qui ne peut aller que dans { $covers }. { $kind ->
        [row] Chacune de ces lignes reçoit ainsi son { $digit } : il n’en reste pas pour les autres colonnes
       *[column] Chacune de ces colonnes reçoit ainsi son { $digit } : il n’en reste pas pour les autres lignes
    }. { CONCLUSION() }Donc { $result }.
step-finned-fish =
    Dans { $bases }, le { $digit } ne va que dans { $covers }, ou dans la nageoire ({ $fin }). Soit la nageoire prend le { $digit } de son bloc, soit { $kind ->
        [row] ces lignes reçoivent le leur dans ces colonnes
       *[column] ces colonnes reçoivent le leur dans ces lignes
    }. { CONCLUSION() }Dans les deux cas, { $result }.
step-coloring-drawn =
    Chaque lien unit les deux seules places du { $digit } dans { part-any-house }. Le { $digit } va donc soit dans { $shapes ->
        [circles] tous les cercles, soit dans toutes les cases barrées
        [squares] tous les carrés, soit dans toutes les cases barrées
       *[both] tous les cercles, soit dans tous les carrés
    }.
part-any-house =
    { $is-variant ->
        [true] une ligne, une colonne ou une région
       *[false] une ligne, une colonne ou un bloc
    }
step-coloring = Quand { part-any-house } n’a que deux places pour le { $digit }, une et une seule le reçoit. De paire en paire, on voit que le { $digit } va soit dans { FORM($first, "art") }, soit dans { FORM($second, "art") }.
step-coloring-trap = { CONCLUSION() }Dans les deux cas, { $result }.
step-coloring-wrap = Le second choix répéterait le { $digit } dans { $house }. { CONCLUSION() }Donc { $result }.
step-xy-wing = { CAPITAL(FORM($pivot, "art")) } vaut { $x } ou { $y }. Si c’est { $x }, il ne reste que { $z } en { $first }. Si c’est { $y }, il ne reste que { $z } en { $second }. { CONCLUSION() }Dans les deux cas, { $result }.
step-xyz-wing = { CAPITAL(FORM($pivot, "art")) } vaut { $digits }. Si c’est { $x }, { FORM($first, "art") } vaut { $z }. Si c’est { $y }, { FORM($second, "art") } vaut { $z }. { CONCLUSION() }L’une de ces trois cases vaut donc { $z }, et { $result }.
step-w-wing = { CAPITAL(FORM($first, "art")) } et { FORM($second, "art") } valent chacune { $x } ou { $z }. Si les deux valaient { $x }, { $house } n’aurait plus de place pour son { $x }. { CONCLUSION() }L’une au moins vaut donc { $z }, et { $result }.
step-two-links = Le { $digit } a deux places dans { $first-house } et deux dans { $last-house }. Les deux places situées dans { $middle-house } ne peuvent pas le recevoir toutes les deux : il va donc en { $first } ou en { $last }. { CONCLUSION() }Dans les deux cas, { $result }.
step-empty-rectangle = { CAPITAL($first-house) } a deux places pour le { $digit } : { $first } et { $second }. S’il va dans la seconde, { $last-house } doit mettre son { $digit } en { $last }. { CONCLUSION() }Dans les deux cas, { $result }.
step-remote-pair = Les { part-count } cases reliées valent chacune { $digits }, en alternance. Les extrémités, en { $first } et en { $last }, se partagent ainsi ces deux chiffres. { CONCLUSION() }Donc { $result }.
step-chain =
    { $count ->
        [one] Si { FORM($cells, "art") } ne vaut pas { $digit }, la chaîne montre que le { $last-digit } va en { $last }.
       *[other] Si { FORM($cells, "art") } ne valent pas { $digit }, la chaîne montre que le { $last-digit } va en { $last }.
    }
step-chain-suppose =
    { $count ->
        [one] Supposons que { FORM($cells, "art") } ne contienne pas le { $digit }.
       *[other] Supposons que { FORM($cells, "art") } ne contiennent pas le { $digit }.
    }
step-link-strong-in-house = Alors le { $digit } va en { $place }, car { $house } n’a pas d’autre place pour lui.
step-link-strong-in-cell = Alors { FORM($cell, "art") } vaut { $digit }, car c’est son seul autre candidat.
step-link-weak-in-house =
    Alors { FORM($cells, "art") } { $count ->
        [one] ne vaut
       *[other] ne valent
    } pas { $digit }, car { $kind ->
        [row] la ligne
        [column] la colonne
        [region] { $house }
       *[box] le bloc
    } a désormais son { $digit }.
step-link-weak-in-cell = Alors { FORM($cell, "art") } ne vaut pas { $digit }, car elle vaut désormais { $other-digit }.
step-ending-loop = La chaîne forme une boucle : chaque lien a donc une extrémité vraie. Tout ce qui est en conflit avec les deux extrémités d’un lien est faux. { CONCLUSION() }Donc { $result }.
step-ending-contradiction = C’est une contradiction : le { $digit } doit aller en { $place }. { CONCLUSION() }Donc { $result }.
step-ending-remote-pair = Une extrémité de la chaîne vaut ainsi { $digit } et, par le même raisonnement, l’autre vaut { $other-digit }. { CONCLUSION() }Donc { $result }.
step-ending-either = Ainsi, le { $first-digit } va en { $first }, ou alors le { $last-digit } va en { $last }. { CONCLUSION() }Dans les deux cas, { $result }.
step-ending-same-digit = Une extrémité au moins vaut ainsi { $digit }, et tout autre { $digit } en conflit avec les deux est faux. { CONCLUSION() }Donc { $result }.
step-ending-different-digits = Ainsi, le début de la chaîne vaut { $first-digit } ou sa fin vaut { $last-digit }, et tout candidat en conflit avec les deux est faux. { CONCLUSION() }Donc { $result }.
step-rectangle = Si les coins ne contenaient que { $pair }, ces chiffres pourraient s’échanger, d’où deux solutions.
step-rectangle-in-full = Si les quatre coins ({ $corners }) ne contenaient que { $pair }, ces chiffres pourraient s’échanger et la grille aurait deux solutions. Elle n’en a qu’une : un coin au moins contient un autre chiffre.
step-avoidable-rectangle = Aucun des coins ({ $corners }) n’est un chiffre donné. Si les quatre ne contenaient que { $pair }, ces chiffres pourraient s’échanger, d’où deux solutions.
step-way-out-one-corner = { CONCLUSION() }Un seul coin peut contenir autre chose, donc { $result }.
step-way-out-last-corner = { CONCLUSION() }Trois coins contiennent déjà ces chiffres, donc { $result }.
step-way-out-one-digit = Le seul autre candidat des coins est le { $digit } : il doit aller en { $place }. { CONCLUSION() }Donc { $result }.
step-way-out-subset =
    { $drawn ->
        [true] Un coin doit alors valoir { $extras }. Ce coin et les losanges prennent { $digits } dans { $houses }. { CONCLUSION() }Donc { $result }.
       *[false] L’un des deux coins situés dans { $houses } doit alors valoir { $extras }. Avec { FORM($cells, "art") }, ce coin prend { $digits } dans { $houses }. { CONCLUSION() }Donc { $result }.
    }
step-way-out-confined = Dans { $houses }, le { $confined } ne va que dans les coins. { CONCLUSION() }Un { $digit } en { $place } ne laisserait que { $pair } aux quatre coins : il est donc exclu.
step-bug-plus-one =
    Chaque case vide a deux candidats, sauf { FORM($cell, "art") }. Sans le { $digit } de cette case, chaque candidat figurerait deux fois dans { $has-boxes ->
        [false] sa ligne et sa colonne
       *[true] sa ligne, sa colonne et son bloc
    }, et toute solution aurait une jumelle. { CONCLUSION() }La grille n’a qu’une solution, donc cette case vaut { $digit }.
part-set =
    { $count ->
        [one] { CAPITAL(FORM($cells, "art")) } ne peut contenir que { $digits }
       *[other] { CAPITAL(FORM($cells, "art")) } ne peuvent contenir que { $digits }
    }
part-shapes =
    { $shape ->
        [diamonds] les losanges
        [squares] les carrés
       *[circles] les cercles
    }
step-set = { part-set } ({ part-shapes }).
step-set-named = { part-set }. Appelons cet ensemble « { part-shapes } ».
step-set-almost-locked =
    { $count ->
        [one] Si la case perd un chiffre, elle doit prendre l’autre.
       *[other] Avec { $digit-count ->
                [3] trois
                [4] quatre
                [5] cinq
                [6] six
                [7] sept
                [8] huit
                [9] neuf
               *[other] { $digit-count }
            } chiffres pour { part-count } cases, l’ensemble contient tous ses chiffres sauf un.
    }
step-als = Chaque forme marque un ensemble de cases qui contient tous ses chiffres sauf un.
step-als-xz = Les cercles et les carrés ne peuvent avoir le { $x } que dans { $house } : un des ensembles doit donc se passer du { $x } et contenir { $digits }. { CONCLUSION() }Dans les deux cas, { $result }.
step-als-loop = Un seul des deux ensembles peut avoir le { $x }, et un seul le { $y }. Chacun est ainsi privé d’un de ces chiffres, et contient tous ses autres chiffres. { CONCLUSION() }Donc { $result }.
step-als-xy-wing = Les losanges contiennent { $x } ou { $y }. Cela ôte le { $x } aux cercles ou le { $y } aux carrés, et l’ensemble qui perd un chiffre doit contenir { $digits }. { CONCLUSION() }Dans les deux cas, { $result }.
step-sue-de-coq-sets = Cercles et losanges partagent { $line }. Carrés et losanges partagent { $box }. Cercles et carrés n’ont aucun chiffre commun.
step-sue-de-coq =
    { $drawn ->
        [true] Les { part-count } cases marquées
       *[false] Ces { part-count } cases
    } ont { part-count } chiffres, dont aucun ne peut se répéter : elles prennent { $line-digits } dans { $line }, et { $box-digits } dans { $box }. { CONCLUSION() }Donc { $result }.
step-net-suppose = Supposons que { FORM($cell, "art") } contienne le { $digit }.
part-net-forces =
    { $nested ->
        [true] Avec d’autres hypothèses en chemin, chaque chiffre force le suivant
       *[false] Chaque chiffre force le suivant
    }
step-net-empties-cell = { part-net-forces }, jusqu’à ce que { FORM($cell, "art") } n’ait plus de candidat.
step-net-empties-house = { part-net-forces }, jusqu’à ce que { $house } n’ait plus de place pour le { $digit }.
step-net-impossible = { CONCLUSION() }C’est impossible, donc { $result }.
step-net-suppose-also = Pour avancer, supposons aussi que { FORM($cell, "art") } contienne le { $digit }.
step-net-forced-in-cell = Alors { FORM($cell, "art") } vaut { $digit } : c’est son dernier candidat.
step-net-forced-in-house = Alors { FORM($cell, "art") } vaut { $digit } : { $house } n’a plus d’autre place pour ce chiffre.
step-net-cell-emptied = À présent, { FORM($cell, "art") } n’a plus de candidat.
step-net-house-emptied = À présent, { $house } n’a plus de place pour le { $digit }.
step-net-refuted = { CONCLUSION() }Donc { $result }.
step-net-refuted-for-now = { CONCLUSION() }Donc, pour l’instant, { $result }.

## import

import-at-line = ligne { $line } : { $cause }
import-at-cell = { $cell } : { $cause }
import-empty = aucune grille trouvée : le texte est vide
import-nothing-found = aucune grille trouvée : il faut un tableau, une ligne de cases ou un lien
import-picture = c’est une image, pas une grille en texte brut
import-pdf = c’est un document PDF, pas une grille en texte brut
import-zip = c’est une archive zip ou un document bureautique, pas une grille en texte brut
import-gzip = c’est une archive gzip, pas une grille en texte brut
import-rich-text = c’est un document en texte enrichi, pas une grille en texte brut
import-binary = ce sont des données binaires, pas une grille en texte brut
import-too-large = le contenu dépasse la limite de { $megabytes } Mo
import-line-over-limit = la ligne dépasse la limite de { $megabytes } Mo
import-too-deep = les crochets sont imbriqués sur plus de { $depth } niveaux
import-too-much-text = aucune grille trouvée après { $megabytes } Mo de texte
import-too-many-lines = aucune grille trouvée dans les 20 000 premières lignes
import-too-many-faults = arrêt après 1 000 erreurs sans aucune grille
import-binary-line = cette ligne contient des données binaires, pas du texte
import-line-too-long = la ligne est trop longue pour être une grille
import-not-a-puzzle = cette ligne n’est pas une grille
import-not-a-row = ce n’est pas une ligne de cases
import-bad-side = le côté d’une grille doit être compris entre 1 et { $largest } ; ici, il vaut { $side }
part-cells-found =
    { $found ->
        [one] { $found } case au lieu de { $expected }
       *[other] { $found } cases au lieu de { $expected }
    }
import-puzzle-cell-count = la grille a { part-cells-found }
import-row-cell-count = la ligne { $row } a { part-cells-found }
import-grid-row-count =
    la grille fait { $side } cases de large et a { $found ->
        [one] { $found } ligne
       *[other] { $found } lignes
    } au lieu de { $side }
import-tabs-trimmed = les lignes ont perdu leurs tabulations aux deux bouts : impossible de repérer les colonnes
import-size-alone = la taille est { $side }, mais aucune case ne suit
import-size-row-width = la taille est { $side }, mais la grille a des lignes de { $width } cases
import-size-cell-count = la taille est { $side }, mais la grille a { part-cells-found }
import-unknown-symbol = « { $symbol } » n’est ni une case vide ni une valeur dans une grille { $side }×{ $side }
import-unclear-zero = ici, 0 peut être une case vide ou une valeur
import-value-too-large = { $value } est trop grand pour une grille { $side }×{ $side }
import-number-too-large = le nombre est trop grand pour une grille { $side }×{ $side }
import-link-damaged = le lien est endommagé
import-link-cell-count = le lien a { part-cells-found }
import-game-link-damaged = il est incomplet ou endommagé
import-game-link-later-version = il vient d’une version plus récente
import-diagonal = c’est un sudoku diagonal (X), et seules les règles classiques sont prises en charge
import-jigsaw = c’est un sudoku irrégulier, et seules les règles classiques sont prises en charge
import-killer = c’est un sudoku killer, et seules les règles classiques sont prises en charge
import-windoku = c’est un Windoku, et seules les règles classiques sont prises en charge
import-colour = c’est un sudoku à couleurs, et seules les règles classiques sont prises en charge
import-other-rules = cette grille a d’autres règles, et seules les règles classiques sont prises en charge
import-variant-site = c’est un lien vers { $site }, dont les grilles peuvent avoir d’autres règles et ne sont pas lues
import-cells-as-objects = les cases sont des objets, comme dans f-puzzles, dont les grilles peuvent avoir d’autres règles et ne sont pas lues
import-solo-cell-count = la partie Solo a { part-cells-found }
import-hodoku-candidate = un candidat éliminé doit s’écrire en trois chiffres : valeur, ligne et colonne
import-ends-in-tag = le fichier s’arrête au milieu d’une balise
import-opensudoku-unclosed = le fichier s’arrête avant </opensudoku>
import-opensudoku-damaged = la partie enregistrée est endommagée
import-opensudoku-version = la partie enregistrée utilise la version { $version } de son format, et seules les versions 1 à 5 sont lues
import-opensudoku-cell-count = la partie a { part-cells-found }
import-section-not-a-grid = la section [{ $name }] n’est pas une grille
import-section-mismatch = la section [{ $name }] ne correspond pas à la grille
import-section-notes = la section [{ $name }] doit donner les notes de chaque case, avec des virgules entre les cases

## lessons

learn = Apprendre
learn-next-lesson = Leçon suivante
learn-idea = Pourquoi ça marche
learn-finding = Comment chercher
learn-no-lesson = Il n’y a pas de leçon pour cette technique.
learn-rules = Les règles
    .gist = Lignes, colonnes, blocs et notes, en une minute.
    .in-brief = Les règles en bref
    .text = Remplissez les cases vides pour que chaque ligne, chaque colonne et chaque bloc contienne chaque chiffre une fois et une seule. Une grille valide n’a qu’une solution, et vous n’avez jamais à deviner.
learn-terms = Un peu de vocabulaire
    .text = Une rangée est une ligne ou une colonne ; une zone est une rangée ou un bloc. Deux cases se voient si elles partagent une zone. Les candidats d’une case sont les chiffres qu’elle peut encore contenir.
learn-hints = Lire un indice
    .text = Le surlignage situe le motif. Cercles, carrés et losanges marquent ses candidats ; ceux qui sont barrés dans un anneau sont exclus. Un trait plein a au moins une extrémité vraie ; un trait en pointillé en a au plus une.
lesson-full-house =
    .gist = Une ligne, une colonne ou un bloc n’a plus qu’une case vide.
    .idea = Chaque ligne, colonne ou bloc contient chaque chiffre une fois. S’il n’y reste qu’une case vide, elle reçoit le chiffre manquant.
    .finding = Cherchez les zones presque pleines, et comptez à partir de 1 pour trouver ce qui manque.
lesson-hidden-single =
    .gist = Un chiffre n’a plus qu’une place dans une ligne, une colonne ou un bloc.
    .idea = Choisissez un chiffre et une zone où il manque. Partout où il est déjà placé, il exclut sa ligne, sa colonne et son bloc. Si une seule case vide y échappe, elle reçoit le chiffre.
    .finding = Commencez par un chiffre déjà souvent placé. Suivez du regard ses lignes et ses colonnes jusqu’à chaque bloc où il manque.
lesson-naked-single =
    .gist = Une case ne peut plus contenir qu’un seul chiffre.
    .idea = Partez d’une case plutôt que d’un chiffre. Écartez tous les chiffres déjà présents dans sa ligne, sa colonne ou son bloc. S’il n’en reste qu’un, c’est le bon.
    .finding = Essayez les cases au croisement d’une ligne et d’une colonne bien remplies.
lesson-pointing =
    .gist = Dans un bloc, toutes les places d’un chiffre sont sur une même ligne ou colonne.
    .idea = Vous ignorez peut-être quelle case d’un bloc reçoit un chiffre, mais si toutes ses places sont sur une même ligne ou colonne, cette rangée le reçoit dans le bloc. Le reste de la rangée ne peut pas l’avoir.
    .finding = Quand un chiffre n’a plus que deux ou trois places dans un bloc, regardez si elles sont alignées.
lesson-claiming =
    .gist = Dans une ligne ou une colonne, toutes les places d’un chiffre sont dans un même bloc.
    .idea = Si une ligne ou une colonne ne peut recevoir un chiffre que dans un bloc, elle s’y réserve ce chiffre. Le reste du bloc ne peut pas l’avoir.
    .finding = Cherchez les rangées où un chiffre est exclu de deux blocs sur trois.
lesson-naked-pair =
    .gist = Deux cases d’une zone ne peuvent contenir que les deux mêmes chiffres.
    .idea = Si deux cases d’une zone n’ont que les deux mêmes candidats, chacune en prend un. Vous ignorez dans quel ordre, mais aucune autre case de la zone ne peut avoir l’un de ces chiffres.
    .finding = Cherchez des cases n’ayant que les deux mêmes candidats dans une ligne, une colonne ou un bloc.
lesson-hidden-pair =
    .gist = Deux chiffres ne vont que dans les deux mêmes cases d’une zone.
    .idea = Si deux chiffres n’ont que les deux mêmes places dans une zone, ils occupent ces deux cases. Les autres candidats y sont exclus.
    .finding = Notez les chiffres qui ont exactement deux places dans une zone, et guettez-en un second qui ait les deux mêmes.
lesson-x-wing =
    .gist = Dans deux lignes, un chiffre ne va que dans les deux mêmes colonnes, ou l’inverse.
    .idea = Deux lignes ont besoin d’un chiffre et ne peuvent le placer que dans les deux mêmes colonnes. Chacune prend une colonne : les deux colonnes sont donc servies, et leurs autres cases perdent ce chiffre. Lignes et colonnes peuvent échanger leurs rôles.
    .finding = Prenez un chiffre à la fois. Repérez les rangées où il a exactement deux places, et voyez si deux d’entre elles forment un rectangle.
lesson-naked-triple =
    .gist = Trois cases d’une zone n’ont que trois chiffres à se partager.
    .idea = Trois cases d’une zone qui n’ont que trois chiffres à se partager les prennent tous : les autres cases les perdent. Aucune n’a besoin d’avoir les trois : 1-2, 2-3 et 1-3 suffisent.
    .finding = Parmi les cases à deux ou trois candidats d’une zone, cherchez-en trois qui n’apportent pas de quatrième chiffre.
lesson-swordfish =
    .gist = Dans trois lignes, un chiffre ne va que dans les trois mêmes colonnes, ou l’inverse.
    .idea = C’est un X-Wing à trois rangées. Trois lignes placent un chiffre dans les trois mêmes colonnes : celles-ci sont toutes servies et le perdent partout ailleurs. Une ligne n’a pas forcément les trois places.
    .finding = Pour un chiffre, relevez les rangées à deux ou trois places, et cherchez-en trois qui partagent trois rangées perpendiculaires.
lesson-hidden-triple =
    .gist = Trois chiffres ne vont que dans les trois mêmes cases d’une zone.
    .idea = Si trois chiffres n’ont que trois places à se partager dans une zone, ils occupent ces cases, et les autres candidats y sont exclus. Un chiffre ne figure pas forcément dans les trois.
    .finding = Dans une zone peu remplie, regardez les chiffres qui ont le moins de places.
lesson-skyscraper =
    .gist = Deux rangées parallèles ont deux places pour un chiffre, et s’alignent par une extrémité.
    .idea = Deux rangées parallèles n’ont chacune que deux places pour un chiffre. Deux de ces places, la base, sont sur une même rangée perpendiculaire et ne peuvent pas être vraies toutes les deux. L’un des deux sommets est donc vrai, et une case qui voit les deux perd ce chiffre.
    .finding = Cherchez un X-Wing dont un coin est décalé.
lesson-two-string-kite =
    .gist = Une ligne et une colonne ont chacune deux places pour un chiffre, et un bloc en réunit une de chaque.
    .idea = Une ligne et une colonne n’ont chacune que deux places pour un chiffre, et un même bloc contient une place de chacune. Ces deux-là ne peuvent pas être vraies toutes les deux : l’une des extrémités éloignées l’est donc. La case qui voit ces deux extrémités perd le chiffre.
    .finding = Pour un chiffre, trouvez une ligne et une colonne à deux places, puis un bloc qui contient une place de chacune.
lesson-turbot-fish =
    .gist = Deux zones ont deux places pour un chiffre, et une place de l’une voit une place de l’autre.
    .idea = C’est la forme générale du gratte-ciel et du cerf-volant ; l’une des zones est en général un bloc. Les deux places qui se voient ne peuvent pas être vraies toutes les deux : l’une des extrémités éloignées l’est donc. Les cases qui voient les deux perdent le chiffre.
    .finding = Marquez chaque zone où un chiffre a deux places, blocs compris, et cherchez des extrémités qui se voient.
lesson-bug-plus-one =
    .gist = Chaque case vide a deux candidats, sauf une qui en a trois.
    .idea = Si chaque case vide avait deux candidats, et chaque chiffre deux places par zone, toute solution aurait une jumelle. C’est le BUG (Bivalue Universal Grave). Une grille valide l’évite : le seul candidat en trop est donc vrai.
    .finding = En fin de partie, trouvez la seule case à trois candidats. Son chiffre est celui qui a trois places dans sa ligne.
lesson-xy-wing =
    .gist = Quel que soit le chiffre d’une case, l’une de deux autres reçoit un même troisième chiffre.
    .idea = Une case vaut X ou Y. Elle en voit une qui vaut X ou Z, et une autre qui vaut Y ou Z. Dans les deux cas, l’une de ces ailes devient Z : une case qui voit les deux ailes ne peut donc pas valoir Z.
    .finding = Parmi les cases à deux candidats, cherchez-en trois qui se partagent trois chiffres en trois paires différentes.
lesson-empty-rectangle =
    .gist = Les places d’un chiffre dans un bloc forment une croix, liée à une rangée à deux places.
    .idea = Dans un bloc, toutes les places d’un chiffre tiennent sur une ligne et une colonne. Une autre colonne n’a que deux places, dont une sur cette ligne. Si celle-ci est vraie, le bloc doit utiliser sa propre colonne ; sinon, l’autre place est vraie. Une case exclue dans les deux cas perd le chiffre. Lignes et colonnes peuvent échanger leurs rôles.
    .finding = Cherchez un bloc où quatre cases en rectangle n’ont pas le chiffre. Suivez un bras de la croix jusqu’à une rangée à deux places.
lesson-xyz-wing =
    .gist = Une case à trois candidats, ou l’une de deux cases qu’elle voit, doit prendre leur chiffre commun.
    .idea = C’est un XY-Wing dont la case pivot peut aussi valoir Z. L’une des trois cases vaut Z : une case qui voit les trois ne peut donc pas valoir Z.
    .finding = Partez d’une case à trois candidats. Dans son bloc et ses rangées, cherchez deux cases ayant chacune une paire différente de ces chiffres.
lesson-w-wing =
    .gist = Deux cases aux deux mêmes candidats ne peuvent pas prendre toutes deux le même.
    .idea = Deux cases qui ne se voient pas valent chacune X ou Z. Si les deux valaient X, une zone n’aurait plus de place pour son X. L’une au moins vaut donc Z, et une case qui voit les deux ne peut pas valoir Z.
    .finding = Trouvez deux cases n’ayant que les deux mêmes candidats. Cherchez ensuite une zone où l’un de ces chiffres n’a que deux places, chacune voyant l’une des cases.
lesson-unique-rectangle =
    .gist = Quatre cases ne doivent pas se réduire à deux chiffres interchangeables.
    .idea = Prenez quatre cases vides sur deux lignes, deux colonnes et deux blocs. Si elles finissaient avec seulement deux chiffres, ceux-ci pourraient s’échanger et la grille aurait deux solutions. Elle n’en a qu’une : tout ce qui force ce motif est donc faux.
    .finding = Cherchez deux ou trois cases aux deux mêmes candidats dans les coins d’un rectangle.
lesson-hidden-rectangle =
    .gist = Un candidat réduirait quatre cases à deux chiffres interchangeables.
    .idea = C’est un rectangle unique où il suffit qu’un coin n’ait que les deux chiffres. Regardez la ligne et la colonne du coin opposé. Si, dans les deux, l’un des chiffres ne va que dans le rectangle, l’autre chiffre placé dans ce coin forcerait le motif interchangeable.
    .finding = À partir d’une case à deux candidats, trouvez un rectangle dont les coins ont ces deux chiffres, et vérifiez les rangées du coin opposé.
lesson-avoidable-rectangle =
    .gist = Une case ne doit pas compléter un rectangle interchangeable de chiffres que vous avez placés.
    .idea = La règle du rectangle unique vaut aussi pour les cases que vous avez remplies, tant qu’aucune n’est un chiffre donné. Les coins restants ne doivent pas compléter un motif de deux chiffres interchangeables.
    .finding = Cherchez vos propres chiffres à trois coins d’un rectangle sur deux blocs, avec le même chiffre en diagonale.
lesson-naked-quad =
    .gist = Quatre cases d’une zone n’ont que quatre chiffres à se partager.
    .idea = Quatre cases d’une zone qui n’ont que quatre chiffres à se partager les prennent tous : les autres cases les perdent.
    .finding = Dans une zone peu remplie, écartez les cases qui ont le plus de candidats et comptez les chiffres des autres.
lesson-jellyfish =
    .gist = Dans quatre lignes, un chiffre ne va que dans les quatre mêmes colonnes, ou l’inverse.
    .idea = C’est un X-Wing à quatre rangées. Quatre lignes placent un chiffre dans les quatre mêmes colonnes : celles-ci le perdent partout ailleurs.
    .finding = Essayez un chiffre très peu placé, et relevez les rangées où il a au plus quatre places.
lesson-hidden-quad =
    .gist = Quatre chiffres ne vont que dans les quatre mêmes cases d’une zone.
    .idea = Si quatre chiffres n’ont que quatre places à se partager dans une zone, ils occupent ces cases, et les autres candidats y sont exclus.
    .finding = Sur une grille 9×9, ne cherchez que dans les zones entièrement vides. Ailleurs, un groupe nu donne le même résultat.
lesson-remote-pair =
    .gist = Une chaîne de cases aux deux mêmes candidats les prend en alternance.
    .idea = Des cases qui n’ont que les deux mêmes chiffres, chacune voyant la suivante, doivent les prendre en alternance. Dans une chaîne de quatre, six ou huit cases, les extrémités diffèrent : une case qui voit les deux perd donc les deux chiffres.
    .finding = Cherchez une paire présente dans quatre cases ou plus, et reliez-les.
lesson-finned-x-wing =
    .gist = Un X-Wing a une ou deux places en trop, dans un même bloc.
    .idea = Un X-Wing est gâché par des places en trop dans un bloc : la nageoire. Soit la nageoire est vraie, soit le X-Wing l’est. Une case que le X-Wing exclurait, et qui est dans le bloc de la nageoire, perd le chiffre dans les deux cas.
    .finding = Quand un X-Wing fonctionne presque, regardez si ce qui le gâche est dans le bloc d’un de ses coins.
lesson-simple-coloring =
    .gist = Les places d’un chiffre se divisent en deux camps, dont l’un est vrai.
    .idea = Quand une zone n’a que deux places pour un chiffre, donnez-leur des marques opposées, et propagez-les aussi loin que possible. L’une des marques est vraie partout. Une marque présente deux fois dans une zone est fausse, et une case qui voit les deux marques perd le chiffre.
    .finding = Choisissez un chiffre qui a deux places dans de nombreuses zones. Le mode Couleur est fait pour cela.
lesson-finned-swordfish =
    .gist = Un Swordfish a une ou deux places en trop, dans un même bloc.
    .idea = Soit la nageoire (les places en trop dans un bloc) est vraie, soit le Swordfish l’est. Les cases qu’il exclurait dans le bloc de la nageoire perdent le chiffre dans les deux cas.
    .finding = Cherchez trois rangées qui tiendraient dans trois rangées perpendiculaires, à un bloc près.
lesson-finned-jellyfish =
    .gist = Un Jellyfish a une ou deux places en trop, dans un même bloc.
    .idea = Soit la nageoire (les places en trop dans un bloc) est vraie, soit le Jellyfish l’est. Les cases qu’il exclurait dans le bloc de la nageoire perdent le chiffre dans les deux cas.
    .finding = Cherchez quatre rangées qui tiendraient dans quatre rangées perpendiculaires, à un bloc près.
lesson-x-chain =
    .gist = Une chaîne sur un seul chiffre montre que l’une de ses deux extrémités est vraie.
    .idea = Supposez fausse une place d’un chiffre. Si sa zone n’en a qu’une autre, celle-ci est vraie ; une place qui la voit est fausse ; et ainsi de suite. Terminez sur une place vraie : l’une des deux extrémités contient forcément le chiffre. Les cases qui voient les deux le perdent.
    .finding = Marquez les zones où un chiffre a deux places, et reliez-en trois ou plus bout à bout.
lesson-xy-chain =
    .gist = Une chaîne de cases à deux candidats montre que l’une de ses extrémités vaut un certain chiffre.
    .idea = Si une case à deux candidats ne vaut pas Z, elle prend son autre chiffre. La suivante perd ce chiffre et prend l’autre, et ainsi de suite. Si la dernière devient Z, l’une des extrémités vaut Z, et les cases qui voient les deux le perdent.
    .finding = Sautez entre des cases à deux candidats qui se voient et ont un chiffre commun, jusqu’à retrouver le premier chiffre.
lesson-sue-de-coq =
    .gist = Des cases d’une rangée et d’un bloc ont exactement autant de chiffres que de cases.
    .idea = Prenez deux ou trois cases au croisement d’une rangée et d’un bloc. Ajoutez des partenaires dans la rangée, et d’autres, aux chiffres différents, dans le bloc, jusqu’à avoir autant de cases que de chiffres. Aucun chiffre ne peut s’y répéter : tous sont donc utilisés. Le reste de la rangée perd ceux qui doivent tomber dans la rangée, et de même pour le bloc.
    .finding = Cherchez deux cases qui réunissent quatre chiffres, ou trois qui en réunissent cinq, puis une partenaire à deux candidats de chaque côté.
lesson-aic =
    .gist = Une chaîne de candidats, tour à tour faux et vrais, montre que l’une de ses extrémités est vraie.
    .idea = Cette chaîne mêle les liens des chaînes X et XY. Un candidat faux en rend un autre vrai s’ils sont les deux derniers d’une case, ou d’un chiffre dans une zone. Un candidat vrai rend ses rivaux faux. Une extrémité est vraie : tout ce qui est en conflit avec les deux est donc faux.
    .finding = Partez d’une case à deux candidats ou d’un chiffre à deux places, supposez l’un des deux faux, et suivez le fil.
lesson-als-xz =
    .gist = Deux ensembles de cases, ayant chacun un chiffre de trop, se disputent un chiffre.
    .idea = Un ensemble presque verrouillé (ALS) réunit des cases d’une zone ayant un chiffre de plus que de cases : il contient tous ses chiffres sauf un. Si deux de ces ensembles ne peuvent pas avoir X tous les deux, l’un en est privé et contient tout le reste. Un chiffre Z commun aux deux est donc dans l’un d’eux, et les cases qui voient tous leurs Z le perdent.
    .finding = Une case à deux candidats est le plus petit de ces ensembles. Partez de là, et cherchez un ensemble plus grand qu’elle voit.
lesson-grouped-aic =
    .gist = Une chaîne où deux ou trois cases communes à un bloc et à une rangée n’en font qu’une.
    .idea = Les places d’un chiffre au croisement d’une rangée et d’un bloc peuvent compter comme un seul candidat dans une chaîne. Le groupe est vrai si l’une de ses cases contient le chiffre, ce qui suffit à l’exclure du reste de la rangée et du bloc.
    .finding = Quand une chaîne bute sur une zone à trois ou quatre places, voyez si elles forment deux groupes.
lesson-als-xy-wing =
    .gist = Un XY-Wing dont les trois cases sont devenues des ensembles de cases.
    .idea = Trois ensembles presque verrouillés contiennent chacun tous leurs chiffres sauf un. Celui du milieu dispute X à une aile et Y à l’autre, et prend au moins l’un de ces chiffres. Une aile qui perd son chiffre doit contenir Z : les cases qui voient tous les Z des deux ailes le perdent donc.
    .finding = Cherchez un XY-Wing dont une case a un candidat de trop, et une voisine à lui associer.
lesson-forcing-chain =
    .gist = Des chaînes issues d’un candidat laissent une case ou un chiffre sans issue.
    .idea = Supposez un candidat vrai, et suivez à la fois plusieurs chaînes qui en partent. Si, ensemble, elles excluent tous les chiffres d’une case, ou toutes les places d’un chiffre dans une zone, ce candidat est faux.
    .finding = Essayez un candidat qui voit plusieurs cases à deux candidats, et notez les conséquences en couleur.
lesson-forcing-net =
    .gist = Un candidat mène, de singleton en singleton, à une impasse.
    .idea = Supposez un candidat vrai, et placez tous les singletons qui en découlent, chacun s’appuyant sur tous les autres. Si une case ou un chiffre n’a plus de possibilité, ce candidat est faux.
    .finding = Choisissez une case à deux candidats : une impasse lui laissera son autre chiffre.
lesson-nested-net =
    .gist = Un réseau forcé qui demande d’autres hypothèses en chemin.
    .idea = Dans les grilles les plus difficiles, une hypothèse s’épuise avant d’atteindre une impasse. Faites-en une seconde à l’intérieur, réfutez-la et continuez avec cet acquis, jusqu’à ce que la première échoue aussi.
    .finding = Peu de gens le font à la main. Utilisez Détails pour en suivre un, et Annuler pour essayer vous-même.

## paper

editor-empty = Tapez les chiffres imprimés ligne par ligne, et Vide pour chaque trou.
editor-typing = Tapez le second chiffre, ou Espace s’il n’y en a pas.
editor-undecided = Indéterminé. Résoudre cherche plus longtemps.
editor-other-size = Autre taille
editor-last-draft = Brouillon
editor-suspect = Vérifiez le { $digit } en { $cell }.
editor-suspects =
    { $more ->
        [one] Vérifiez { $cell } et { $more } autre case.
       *[other] Vérifiez { $cell } et { $more } autres cases.
    }
editor-keep-typing = Continuez, avec Vide pour chaque trou.
editor-why = Pourquoi ?
editor-add-entries = Mes chiffres
editor-back-to-entries = Mes chiffres
editor-edit-givens = Chiffres donnés
editor-entries = Vos chiffres
editor-no-entries = Tapez ceux que vous avez écrits.
editor-entry-count = Déjà { $count }. Vide saute une case.
editor-still-wrong =
    { $count ->
        [one] { $count } erreur est marquée.
       *[other] { $count } erreurs sont marquées.
    }
draft-detail-with-entries =
    { $count ->
        [one] { $detail }, { $count } chiffre à vous
       *[other] { $detail }, { $count } chiffres à vous
    }
where-wrong = Où est mon erreur ?
play-on = Continuer
check-solved = Résolu !
check-solved-remark = Tous les chiffres sont justes.
check-all-right = Tout est juste jusqu’ici
check-cells-left =
    Aucun de vos chiffres n’est faux, et il reste { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }.
check-wrong =
    { $count ->
        [one] { $count } chiffre est faux
       *[other] { $count } chiffres sont faux
    }
check-entry = Le { $digit } en { $cell }.
check-more-entries =
    { $count ->
        [one] { $count } autre est barré.
       *[other] { $count } autres sont barrés.
    }
check-left-out =
    { $count ->
        [one] Si vous continuez, il sera retiré.
       *[other] Si vous continuez, ils seront retirés.
    }
check-doubt-givens = S’ils semblent justes, vérifiez les chiffres donnés : l’un est peut-être mal saisi.
check-fix =
    { $count ->
       *[other] Corriger
    }
check-add-more = En ajouter
spoken-suspect = peut-être mal saisi
slip-wrong-digit = Le { $digit } en { $cell } n’est peut-être pas le bon chiffre.
slip-stray = Le { $digit } en { $cell } n’est peut-être pas un chiffre donné.
slip-swapped = Le { $digit } en { $cell } est peut-être interverti avec le chiffre donné suivant.
part-slip =
    { $followers ->
        [0] Le { $digit } en { $cell } va
        [one] Le { $digit } en { $cell } et le chiffre donné suivant vont
       *[other] Le { $digit } en { $cell } et les { $followers } chiffres donnés suivants vont
    }
slip-left = { part-slip } peut-être une case plus à gauche.
slip-right = { part-slip } peut-être une case plus à droite.
slip-up = Le { $digit } en { $cell } va peut-être une case plus haut.
slip-down = Le { $digit } en { $cell } va peut-être une case plus bas.
watch-choose = Grille
watch-choose-title = Une grille à observer
watch-sample = Une nouvelle grille
watch-sample-detail = Créée juste pour l’occasion.
watch-my-game = Ma partie en cours
watch-my-game-helps = Sa solution sera montrée : cela compte comme une aide.
watch-my-game-won = Voyez comment un algorithme la résout.
watch-own-detail = Collez-la ou saisissez-la dans le Solveur.

## rules

rule-killer = Killer
rule-jigsaw = Irrégulier
rule-diagonal = Diagonal
rule-extra-region = Région en plus
rule-windoku = Windoku
rule-disjoint-groups = Groupes disjoints
rule-anti-knight = Anti-cavalier
rule-anti-king = Anti-roi
rule-non-consecutive = Non consécutif
rule-odd-even = Pair-impair
rule-thermo = Thermo
rule-arrow = Flèche
rule-kropki = Kropki
rule-xv = XV
rule-greater-than = Inégalités
rule-little-killer = Little Killer
rule-sandwich = Sandwich
rule-whispers = Whispers
rule-renban = Renban
rule-palindrome = Palindrome
rule-region-sum = Sommes égales
rule-between = Entre-deux
rule-quadruple = Quadruple
rule-clone = Clone

## scan

scan = Scanner une grille
scan-take = Prendre une photo
scan-choose = Choisir une image
scan-another = Autre image
scan-tip-whole = Cadrez toute la grille, vue de dessus.
scan-tip-light = Posez la page à plat, sous un bon éclairage.
scan-tip-pencil = Vos chiffres manuscrits sont lus aussi, tout comme une capture d’écran d’un autre jeu.
scan-private = L’image est lue sur cet appareil. Elle n’est ni envoyée ni conservée.
scan-paste = Vous pouvez aussi coller une image, ou la déposer ici.
scan-reading = Lecture de l’image…
scan-no-grid = Aucune grille n’a été trouvée dans cette image.
scan-part-of-grid = Seul un morceau de grille a été trouvé dans cette image.
scan-other-size = Cette grille fait { $side }×{ $side }. Seule une 9×9 peut être lue sur une image.
scan-too-large = Cette image est trop grande. La limite est de { $megapixels } mégapixels.
scan-unreadable = Ce fichier est endommagé, ou n’est pas une image JPEG, PNG ou WebP.
scan-forgotten = L’image n’est plus disponible. Veuillez la choisir à nouveau.
scan-corners = Placer les coins
scan-drag = Faites glisser chaque anneau sur un coin de la grille.
scan-drag-to-other = S’il y a aussi une 9×9, faites glisser les anneaux sur ses coins.
scan-picture = Votre image
scan-corner = Coin { $number }. Les touches fléchées le déplacent.
scan-read = Lire la grille
scan-review = Vérifier la lecture
scan-reading-of-picture = Ce qui a été lu
scan-cell =
    { $is-written ->
        [true] { CAPITAL($cell) }, { $digit } manuscrit
       *[false] { CAPITAL($cell) }, { $digit } imprimé
    }
scan-empty-cell = { CAPITAL($cell) }, vide
scan-spoken-doubtful = à vérifier
scan-printed = Imprimé
scan-written = Manuscrit
scan-doubtful =
    { $count ->
        [one] Vérifiez la case marquée « ? ».
       *[other] Vérifiez les { $count } cases marquées « ? ».
    }
scan-confirm = C’est bon
scan-sound = La grille a une seule solution. Si une case est mal lue, touchez-la pour la corriger.
scan-solved = Cette grille est terminée, et tous les chiffres sont justes.
scan-several = Il y a plusieurs solutions : il manque peut-être un chiffre imprimé.
scan-clash = En rouge, des chiffres imprimés en conflit. L’un est peut-être mal lu, ou manuscrit.
scan-no-solution = Pas de solution. Un chiffre imprimé est peut-être mal lu, ou manuscrit.
scan-no-print = Grille recopiée à la main ?
scan-all-printed = Tous donnés

## screens

this-puzzle = Cette grille
menu-fill-notes = Tout noter
menu-lone-notes = Placer les notes seules
menu-restart = Recommencer
menu-tools = Outils experts
menu-from-elsewhere = Vos propres grilles
menu-enter = Saisir ma grille
setter = Créer une variante
setter-add-rules = Ajouter des règles
menu-watch = Voir résoudre
own-puzzle = Votre propre grille
no-game = Aucune partie pour l’instant. Lancez-en une avec Nouvelle partie.
numbered = { $number }. { $name }
level = Niveau
level-beginner-feels = Un début en douceur, déjà bien rempli
level-easy-feels = Quelques minutes de détente, sans notes
level-medium-feels = De quoi réfléchir ; quelques notes aident
level-hard-feels = Un vrai défi, avec des motifs à repérer
level-expert-feels = Pour les aguerris : notes et patience
level-extreme-feels = Le sudoku le plus dur qui soit
level-techniques = Techniques par niveau
level-techniques-add-up = Une grille peut demander celles de son niveau et des niveaux plus faciles. Elles sont toutes dans Apprendre.
level-not-offered = Le niveau { $level } n’est pas proposé en { $size } ; le plus élevé à cette taille est { $hardest }.
variants = Variantes
variants-invitation = Killer, thermo et d’autres
kind-killer = Le nombre d’une cage est la somme de ses chiffres.
kind-jigsaw = Des régions irrégulières remplacent les blocs.
kind-diagonal = Les deux grandes diagonales ont aussi tous les chiffres.
kind-windoku = Quatre fenêtres grisées ont aussi tous les chiffres.
kind-anti-knight = Jamais deux chiffres égaux à un saut de cavalier.
kind-thermo = Les chiffres croissent le long de chaque thermomètre, depuis le bulbe.
kind-kropki = Un point blanc relie deux chiffres consécutifs ; un noir, un chiffre et son double.
kind-arrow = Le cercle d’une flèche est la somme de ses chiffres.
size-legend = Taille
size-other = Autre
size-side = Cases par côté
size-with-boxes = { size } cases, en blocs de { $rows }×{ $columns }.
size-prime = { $side } est premier : c’est donc un carré latin, avec lignes et colonnes, mais sans blocs.
size-out-of-range = Choisissez un côté de 4 à 64.
making-puzzle = Création d’une grille…
no-puzzle-in-time = Aucune grille de ce type n’a été trouvée à temps.
solving = Résolution…
settings = Réglages
theme = Thème
theme-auto = Auto
theme-light = Clair
theme-dark = Sombre
theme-sepia = Sépia
theme-meadow = Prairie
theme-midnight = Minuit
settings-language = Langue
settings-language-auto = Auto
settings-mistakes = Signaler les erreurs
mistakes-off = Non
    .remark = Rien n’est marqué tant que vous n’appuyez pas sur Vérifier.
mistakes-clashes = Conflits
    .remark = Un chiffre en double dans une ligne, une colonne ou un bloc est signalé.
mistakes-wrong = Toutes
    .remark = Chaque chiffre est vérifié. C’est une aide : la grille ne compte pas pour le record.
settings-input = Commencer par
settings-cell-first = La case
settings-digit-first = Le chiffre
settings-all-modes = Notes centrales et couleurs
settings-sound = Sons discrets
settings-vibration = Vibration, si l’appareil le permet
settings-highlights = Surligner les zones et les chiffres identiques
settings-clock = Afficher le chrono
settings-tidy-notes = Effacer les notes en plaçant un chiffre
settings-left-handed = Disposition pour gauchers
settings-letters = Lettres au-delà de 9, jusqu’à 25×25
hint-where-to-look = Où chercher
hint-more = Préciser
hint-show-why = Montrer
hint-cross-out = Barrer
hint-place = Placer le { $digit }
hint-several-solutions = Cette grille a plusieurs solutions, toutes acceptées.
hint-unchecked = Cette grille était trop difficile pour être résolue à temps : vos chiffres n’ont pas été vérifiés.
no-step = Aucune étape à montrer
hint-out-of-budget = Le temps a manqué pour trouver une étape explicable. Vous pouvez faire révéler la case surlignée.
hint-free-choice = Cette grille a plusieurs solutions : la logique ne suffit pas, et un choix vous revient. Vous pouvez faire révéler un chiffre qui convient dans la case surlignée.
hint-no-step-or-solution = Ni étape ni solution n’ont pu être trouvées à temps pour cette grille.
hint-reveal = Révéler une case
hint-revealed-heading = D’après la solution
hint-revealed = Le { $digit } va en { $cell }. Il a été lu dans la solution, et non déduit.
hint-mistake = D’abord, une erreur
hint-wrong-entry = Le { $digit } en { $cell } est faux, même s’il ne crée aucun conflit.
hint-clashing-entry = Le { $digit } en { $cell } est faux, et en conflit avec un autre.
hint-struck-wrongly = Le chiffre qui va en { $cell } a été barré parmi ses candidats.
hint-more-mistakes =
    { $count ->
        [one] { $count } autre erreur a suivi.
       *[other] { $count } autres erreurs ont suivi.
    }
hint-way-back =
    Corrigez vous-même, ou reculez de { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    } pour revenir avant l’erreur.
hint-earlier-mistake = Cela ramènerait une erreur plus ancienne, que vous avez corrigée depuis.
hint-came-with-position = L’erreur était dans la position de départ : corrigez-la vous-même.
hint-rewind = Reculer
hint-givens-clash = Cette grille n’a pas de solution : les chiffres donnés signalés sont en conflit.
nothing-to-explain = Cette grille n’a pas de solution : il n’y a rien à expliquer. Vérifiez ses chiffres donnés.
slide-part = { $name } : { $number } sur { $count }
slide-details = Détails
slide-skip = Passer
slide-link-key = Trait plein : un bout au moins est vrai. Pointillé : pas les deux.
slide-net-key = Suivez-le pas à pas avec Détails.
explain = Expliquer
explain-title = Solution
explain-working = Calcul des étapes…
explain-step = Étape { $number } sur { $count } : { $name }
explain-list = Liste
explain-path = Chemin de résolution
explain-choose-step = Choisissez une étape pour la voir sur la grille.
explain-singles =
    { $count ->
       *[other] Une suite de { $count } singletons
    }
explain-solved = Résolu
part-steps =
    { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    }
explain-finished = La logique a résolu la grille en { part-steps }.
explain-out-of-budget = Après { part-steps }, le temps a manqué pour en trouver une autre.
explain-several-solutions = Après { part-steps }, plus rien ne se déduit : la grille a plusieurs solutions.
solver = Solveur
solver-paste = Coller une grille
solver-paste-example = Un tableau, une ligne de chiffres, des cellules de tableur ou un lien
solver-open-pasted = Ouvrir le texte collé
solver-choose-file = Choisir un fichier
solver-type-in = Saisir une grille
solver-continue = Reprendre la saisie
draft-name = Brouillon
draft-earlier = Un ancien brouillon
draft-detail = { $size }, { givens }
draft-named = le brouillon : { $detail }
draft-delete-title = Supprimer ce brouillon ?
draft-gone = Ce brouillon n’est plus enregistré.
solver-examples = Exemples
solver-unsolvable-example = Insoluble
solver-export-game = Exporter la grille en cours
solver-solve = Résoudre
solver-hide = Masquer
solver-more = Plus
solver-edit = Modifier
solver-edit-givens = Modifier les chiffres donnés
solver-explain-steps = Expliquer pas à pas
solver-same-file = Autres grilles du fichier
solver-another = Autre grille
givens =
    { $count ->
        [one] { $count } chiffre donné
       *[other] { $count } chiffres donnés
    }
verdict-one = Solution unique
verdict-several = Plusieurs solutions
verdict-none = Aucune solution
verdict-clash = Chiffres en conflit
verdict-undecided = Indéterminé
verdict-level-and-givens = { $level }, { givens }.
verdict-by-candidates = Elle découle des candidats, et non des seuls chiffres donnés.
verdict-difference = Elles diffèrent en { $cell }.
verdict-wrong-given = Un chiffre donné est faux, sans conflit visible.
verdict-two-clash = Voir { $first } et { $second }.
verdict-many-clash = { $count } sont marqués, le premier en { $first }.
verdict-may-have-more = Il y a une solution, mais le temps a manqué pour en exclure une seconde.
verdict-may-have-one = Le temps a manqué. Il y a peut-être une solution.
verdict-one-of-several = En voici une.
verdict-still-playable = Vous pouvez quand même jouer : toute solution conforme aux règles gagne.
verdict-clash-advice = Un chiffre est en double dans une ligne, une colonne ou un bloc : il n’y a pas de solution.
verdict-none-advice = Comparez les chiffres donnés à l’original.
verdict-latin-square = Elle n’a pas de blocs : c’est un carré latin.
verdict-progress-kept = Sa progression enregistrée est conservée.
import-nothing-pasted = Collez d’abord une grille dans le champ.
import-reading = Lecture…
import-unreadable = Lecture impossible.
import-more-faults =
    { $count ->
        [one] { $count } autre erreur suit.
       *[other] { $count } autres erreurs suivent.
    }
import-too-small = En dessous de 4×4, une grille est trop petite pour jouer. Le Solveur peut la résoudre.
import-file-forgotten = Ce fichier n’est plus ouvert. Veuillez le rouvrir.
import-pick = Choisir une grille
import-puzzles =
    { $count ->
        [one] { $count } grille.
       *[other] { $count } grilles.
    }
import-faults =
    { $count ->
        [one] { $count } entrée n’a pas pu être lue.
       *[other] { $count } entrées n’ont pas pu être lues.
    }
import-cut-short = Le fichier en contient plus, mais seules celles-ci tiennent en mémoire.
import-go-to = Aller au numéro
import-previous = Précédent
import-next = Suivant
import-first-fault = Voir la première erreur
import-untitled = Grille { $number }
import-detail =
    { $is-begun ->
        [true] { $size }, { givens }, en cours, ligne { $line }
       *[false] { $size }, { givens }, ligne { $line }
    }
export = Exporter
export-what = À exporter
export-puzzle = Grille
export-solution = Solution
export-pencil-marks = Candidats
    .remark = Les chiffres placés, et les candidats de chaque case vide, sauf ceux qui ont été barrés.
export-no-solution = Aucune solution n’a été trouvée : il n’y en a pas à exporter.
export-format = Format
export-text = La grille en texte
export-download = Télécharger
export-no-format = Aucun format texte ne peut décrire les blocs de cette grille.
export-as-line = Ligne
export-as-grid = Tableau
export-as-sdk = { "." }sdk
export-as-size-first = Taille en tête
watch = Voir résoudre
watch-method = Méthode
watch-speed = Vitesse
watch-rate = { NUMBER($count) }/s
watch-spoken-rate = Étapes par seconde : { NUMBER($count) }
watch-fastest = Maximum
playback-play = Lecture
watch-again = Revoir
watch-step = Étape
watch-reset = Début
watch-catching-up = Reprise de la recherche…
method-backtracking = Retour arrière simple
    .about = Remplit les cases dans l’ordre de lecture, et recule en cas d’impasse. Les essais sont entourés.
method-fewest-candidates = Minimum de candidats
    .about = Remplit toujours la case qui a le moins de candidats. Les essais sont entourés.
method-propagation = Propagation de contraintes
    .about = Place tous les chiffres forcés avant de faire un essai. Les essais sont entourés.
method-dancing-links = Liens dansants
    .about = Prend la case ou le chiffre manquant qui a le moins d’options. Les essais sont entourés.
watch-guess = Essai du { $digit } en { $cell }.
watch-only-digit = Seul le { $digit } va en { $cell }.
watch-only-place = Dans { $house }, le { $digit } ne va qu’en { $cell }.
watch-undo = Retrait du { $digit } en { $cell }.
watch-no-digit = Impasse : rien ne va en { $cell }.
watch-no-place = Impasse : { $house } n’a pas de place pour le { $digit }.
watch-solved = Résolu.
watch-no-solution = Aucune solution : chaque possibilité mène à une impasse.
watch-row = la ligne { $number }
watch-column = la colonne { $number }
watch-box = le bloc { $number }
watch-guesses = Essais
watch-backtracks = Retours
watch-steps = Étapes
watch-count = { NUMBER($count) }
watch-spoken-counts = Essais : { NUMBER($guesses) }. Retours : { NUMBER($backtracks) }. Étapes : { NUMBER($steps) }.
watch-compare = Comparer
watch-comparing = Test des quatre méthodes…
watch-comparison = Les méthodes comparées
watch-terms = Un essai est un chiffre tenté là où il y avait le choix, et un retour est un essai annulé. Une étape place un chiffre, en retire un ou bute sur une impasse. Choisissez une méthode à observer.
watch-so-far = { $count }+
watch-unfinished =
    + Toujours en cours après { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }.
daily = Grilles du jour
daily-today = Aujourd’hui, { date-long }
daily-resume = Reprendre { $time }
daily-solved = Résolu { $time }
daily-solved-with-help = Avec aide { $time }
daily-streak = Série
daily-streak-explained = Jours d’affilée
daily-no-streak = Aucun
daily-longest-streak = Meilleure série
daily-days = { part-days }
daily-streak-rule = Résolvez une des grilles du jour le jour même pour garder la série. Une grille commencée peut être finie le lendemain.
daily-previous-month = Mois précédent
daily-next-month = Mois suivant
daily-level-state =
    { $is-solved ->
        [true] { $level } : grille résolue
       *[false] { $level } : grille commencée
    }
daily-bad-date = Il n’y a pas de grille du jour à cette date. Vérifiez l’horloge de l’appareil.
my-games = Mes parties
games-show = Afficher
games-unfinished = En cours
games-finished = Terminées
games-choose-unfinished = Choisissez une partie pour la reprendre.
games-no-unfinished = Aucune partie en cours. Celles que vous quitterez vous attendront ici.
games-choose-finished = Choisissez une partie pour revoir votre résolution.
games-no-finished = Rien à revoir pour l’instant. Les parties terminées restent ici tant qu’il y a de la place.
games-show-more = Afficher plus
games-detailed-name = { $name } · { $detail }
games-progress = Cases remplies : { $filled } sur { $count } en { $time }
games-solved-with-help = { solved-in }, avec aide
games-on-the-board = Partie ouverte
games-set-aside = Mises de côté
games-set-aside-why = Elles sont gardées telles quelles, et incluses dans vos sauvegardes.
games-unreadable = Impossible d’ouvrir une partie : { $cause }.
games-delete = Supprimer
games-delete-named = Supprimer { $name }
games-set-aside-name = une partie mise de côté
games-delete-title = Supprimer cette partie ?
games-delete-warning = Cette action est définitive.
games-delete-current-warning = Cette action est définitive. C’est la partie ouverte : une autre prendra sa place.
games-delete-result-warning = Son temps sera aussi retiré de vos statistiques.
games-keep = Garder
games-deleted = Suppression effectuée.
statistics = Statistiques
stats-no-results = Résolvez une grille, et vos temps s’afficheront ici.
stats-unusual-boxes = { $size } (blocs de { $rows }×{ $columns })
stats-kind-and-size = Type et taille
stats-variant = { $rules } { $size }
stats-other = Autres variantes { $size }
stats-other-without-boxes = Autres variantes { $size }, sans blocs
stats-no-level = Sans niveau
stats-solved = Résolues
stats-with-help = Avec aide
stats-best = Record
stats-median = Médiane
stats-no-time = Aucun
stats-latest =
    { $count ->
        [1] Dernier temps
       *[other] { $count } derniers temps
    }
stats-result = { $time } le { $date }
stats-helped-result = { $time } le { $date }, avec aide
stats-help-rule = Les barres creuses sont les grilles résolues avec aide : le jeu vous avait révélé un peu de la solution, à cet essai ou à un autre, ou vous les aviez déjà résolues. Elles ne comptent ni pour le record ni pour la médiane, tracée en pointillé.
stats-delete = Supprimer les statistiques
stats-keep = Garder
stats-delete-title = Supprimer toutes les statistiques ?
stats-delete-warning =
    { $count ->
        [one] Vous perdrez { $count } partie terminée, avec son temps et son historique
       *[other] Vous perdrez vos { $count } parties terminées, avec leurs temps et leurs historiques
    }, ainsi que votre série. Les parties en cours restent. Cette action est définitive.
stats-unreadable =
    { $count ->
        [one] { $count } résultat mis de côté, car endommagé ou issu d’une version plus récente.
       *[other] { $count } résultats mis de côté, car endommagés ou issus d’une version plus récente.
    }
review = Revoir
review-gone = L’historique de cette partie n’est plus enregistré.
review-timeline = Chronologie
review-slider-value = { $time }, { $heading }
review-step-back = Coup précédent
review-step-forward = Coup suivant
review-next-moment = Moment suivant
review-to-the-end = À la fin
review-done = Terminé
review-more = Détails
review-learn = Apprendre : { $technique }
review-pauses =
    { $count ->
        [0] Aucune longue pause
        [one] { $count } longue pause, de { $time }
       *[other] { $count } longues pauses, { $time } en tout
    }
review-mistakes =
    { $count ->
        [0] Aucune erreur
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
review-help =
    { $hints ->
        [0] Aucun indice
        [one] { $hints } indice
       *[other] { $hints } indices
    }{ $checks ->
        [0] { "" }
        [one] , { $checks } vérification
       *[other] , { $checks } vérifications
    }
review-pause = Longue pause, { $time }
review-hint = Indice demandé
review-easiest-step = Étape la plus simple : { $name }.
review-no-step = Aucune étape logique n’a été trouvée ici.
review-held-up = Une erreur bloquait la suite : il fallait d’abord l’annuler.
review-mistake = Erreur
review-mistake-stood = Ce chiffre était faux, et il est resté { $time }.
review-entered =
    { $count ->
        [0] { $digit } en { $cell }.
        [one] { $digit } en { $cell }, et { $count } autre case.
       *[other] { $digit } en { $cell }, et { $count } autres cases.
    }
review-cleared =
    { $count ->
        [0] Effacé : { $cell }.
        [one] Effacé : { $cell }, et { $count } autre case.
       *[other] Effacé : { $cell }, et { $count } autres cases.
    }
review-progress = Progression : { $done } sur { $count }.
event-digit = Chiffre
event-notes = Notes
event-colour = Couleur
event-erase = Effacement
event-hint-applied = Indice appliqué
event-undo = Coup annulé
event-redo = Coup rétabli
event-check = Vous avez fait vérifier la grille
event-head-start = Avance au départ
backup = Sauvegarde
backup-why = Vos parties n’existent que dans ce navigateur, qui peut les effacer après une longue absence. Une sauvegarde les protège, et permet de les transférer sur un autre appareil.
backup-save = Créer une sauvegarde
    .detail = Parties, résultats, historiques et réglages, en un fichier
backup-restore = Restaurer un fichier
    .detail = S’ajoute à l’existant ; aucune partie n’est perdue
backup-saved = Sauvegarde de { $contents } dans { $file }.
backup-restored = Restauration terminée : { $contents }.
backup-games =
    { $count ->
        [one] { $count } partie en cours
       *[other] { $count } parties en cours
    }
backup-results =
    { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
backup-games-and-results = { $games } et { $results }
backup-restored-no-games = Réglages ou historiques restaurés. Les parties étaient déjà là.
backup-nothing-new = Rien de nouveau : tout était déjà là.
backup-no-room-for-games =
    Faute de place dans ce navigateur, { $count ->
        [one] { $count } partie ou résultat a été ignoré
       *[other] { $count } parties et résultats ont été ignorés
    }. Rien n’a été supprimé ici. Gardez le fichier.
backup-no-room-for-replays =
    Faute de place dans ce navigateur, { $count ->
        [one] { $count } historique a été ignoré
       *[other] { $count } historiques ont été ignorés
    }. Rien n’a été supprimé ici. Gardez le fichier.
backup-settings-kept = La sauvegarde a d’autres réglages ; les vôtres ont été conservés.
backup-use-settings = Utiliser ses réglages
backup-settings-used = Les réglages de la sauvegarde sont appliqués.
backup-partly-damaged = Une portion du fichier, tronquée ou endommagée, a été ignorée.
backup-not-one = Ce fichier n’est pas une sauvegarde de ce jeu. Cherchez-en un nommé sudoku-backup, suivi d’une date.
backup-later-version = Cette sauvegarde vient d’une version plus récente. Mettez le jeu à jour, puis restaurez-la.
backup-too-large = Ce fichier est trop gros pour être une sauvegarde : rien n’a été restauré.
backup-damaged = Cette sauvegarde est tronquée ou endommagée : rien n’a été restauré.
share = Partager
share-what = À partager
share-puzzle = La grille
share-position = Ma position
share-link = Lien
share-send = Envoyer
share-copy-link = Copier
share-invitation = Une grille pour vous : { $name }
share-code = Code QR du lien
share-scan-puzzle = Scannez pour ouvrir cette grille sur un téléphone.
share-scan-position = Scannez pour continuer sur un téléphone avec vos chiffres et vos notes.
share-too-long = Ce lien est trop long pour un code QR, mais vous pouvez l’envoyer ou le copier.
result-title = Votre résultat
result-none = Résolvez une grille pour avoir un résultat à partager.
result-no-spoilers = Il inclut un lien vers la grille vierge, et ne dévoile rien.
result-puzzle = Sudoku, { $name }
result-daily = Sudoku du jour { $date }, { $name }
result-solve =
    Résolu en { $time }, { $hints ->
        [0] sans indice
        [one] avec { $hints } indice
       *[other] avec { $hints } indices
    } et { $checks ->
        [0] sans vérification
        [one] avec { $checks } vérification
       *[other] avec { $checks } vérifications
    }
result-streak = { part-days } d’affilée
print = Imprimer
print-worksheet = Créer une fiche
print-with-progress = Avec mes chiffres et mes notes
print-with-answers = Ajouter les solutions
print-large = Gros caractères
print-paper = Pour les formats A4 et Letter.
print-code-remark = Un code QR sur la page ouvre la grille pour obtenir des indices.
print-no-answer = Cette grille n’a pas de solution unique connue : il n’y en a pas à imprimer.
print-scan-for-hints = Indices à scanner
print-no-code = Trop grand pour un code QR
print-answer = Solution
print-rules-follow = Règles ci-après
help = Aide
help-embed = Mettre ce jeu sur votre site
help-letters = Sur cette grille, les lettres jusqu’à { $last } écrivent des valeurs. Pour leurs raccourcis, maintenez Alt, ou Option sur Mac.
help-section-touch = Écran tactile et souris
help-hold = Appui long sur le pavé
    .does = Une note au lieu d’un chiffre, ou l’inverse
help-drag = Glisser
    .does = Sélectionner plusieurs cases ; au doigt, après un appui long
help-add-cell = Ctrl+clic
    .does = Ajouter une case à la sélection
help-zoom-gesture = Pincer, Ctrl+molette
    .does = Zoomer sur une grille de plus de 9×9
help-pan = Glisser avec le clic droit, molette
    .does = Déplacer une grille agrandie ; au doigt, il suffit de glisser
help-import = Coller ou déposer
    .does = Ouvrir une grille depuis un texte ou un fichier
help-section-writing = Touches pour écrire
help-write = 1 à 9
    .does = Écrire ; au-delà de 9, tapez les deux chiffres en une seconde
help-corner = Maj+chiffre
    .does = Une note, sans activer Notes
help-centre = Ctrl+chiffre
    .does = Une note centrale
help-erase = Retour arrière, Suppr, 0
    .does = Effacer
help-next-mode = Espace
    .does = Activer ou désactiver Notes ; mode suivant si le pavé a les quatre
help-modes = Z, X
    .does = Écrire des chiffres, ou des notes
help-more-modes = C, V
    .does = Écrire des notes centrales, ou des couleurs. Le pavé les affiche dès que vous utilisez ces touches, ou selon les Réglages
help-auto-notes = A
    .does = Activer ou désactiver Notes auto
help-fill-notes = F
    .does = Tout noter, une seule fois
help-lone-notes = S
    .does = Placer les notes seules comme réponses
help-undo = Ctrl+Z, Ctrl+Y
    .does = Annuler, rétablir ; Cmd sur Mac
help-section-moving = Touches pour se déplacer
help-move = Flèches
    .does = Se déplacer ; avec Maj, étendre la sélection
help-row-ends = Début, Fin
    .does = Début ou fin de la ligne ; avec Ctrl, de la grille
help-column-ends = Page préc., Page suiv.
    .does = Haut ou bas de la colonne
help-select-all = Ctrl+A
    .does = Tout sélectionner
help-zoom-keys = +, −
    .does = Zoomer sur une grille de plus de 9×9
help-read = R, T, Y
    .does = Faire lire la ligne, la colonne ou le bloc au lecteur d’écran
help-variant = I, U
    .does = Dans une variante, afficher les règles, ou faire lire les contraintes de la case au lecteur d’écran
help-section-game = Touches du jeu
help-hint = H
    .does = Indice ; à nouveau pour en savoir plus
help-check = K
    .does = Vérifier
help-pause = P
    .does = Pause
help-new = N
    .does = Nouvelle grille
help-menu = M
    .does = Menu
help-tools = E
    .does = Outils experts
help-next-tool = Entrée
    .does = Outil suivant, dans Colorier et lier
help-help = ?
    .does = Cette aide
help-close = Échap
    .does = Fermer

## tools

tools-candidate = { $digit } en { $cell }
tools-light = Éclairer les places d’un chiffre
    .off = Non
    .selected = Le chiffre choisi
    .tile = Éclairer
tools-pairs = Encadrer les cases à deux candidats
    .tile = Deux candidats
tools-impossible = Marquer les notes impossibles
tools-coordinates = Notation r5c8 et coordonnées
tools-at-hand = Garder les outils près du pavé
tools-counts-as-help = Compte comme une aide
tools-help-rule = « Toutes les étapes » et le chemin de résolution comptent comme une aide. Avec le reste, un record est toujours possible.
spoken-lit = le { $digit } peut aller ici
spoken-pair = deux candidats
spoken-impossible = la note { $digit } est impossible
spoken-tried = saisi depuis le repère
spoken-coloured = le { $digit } est { $colour }
spoken-link =
    le { $digit } a un lien { $strong ->
        [true] fort
       *[false] faible
    } avec le { $other } en ligne { $row } colonne { $column }
marking = Colorier et lier
marking-tools = Outil
marking-colour = { CAPITAL($colour) }
marking-link =
    { $strong ->
        [true] Lien fort
       *[false] Lien faible
    }
marking-erase = Ôter les marques
marking-light = Éclairer un chiffre
marking-done = Terminé
marking-clear = Tout effacer
marking-restore = Les rétablir
marking-how-to-colour = { $tool } : sélectionnez une case, puis le chiffre à colorier.
marking-how-to-link = { marking-link } : sélectionnez une case, puis le chiffre de départ.
marking-how-to-end-link = Depuis le { $from }. Sélectionnez l’autre case, puis son chiffre.
marking-how-to-erase = Ôter les marques : sélectionnez une case, puis un chiffre pour ôter sa couleur et ses liens.
marking-how-to-light = Éclairer : appuyez sur un chiffre pour voir ses places, et à nouveau pour l’éteindre.
marking-no-candidate = Le { $digit } n’est pas candidat en { $cell }.
marking-coloured = Le { $candidate } est { $colour }.
marking-uncoloured = Le { $candidate } n’a plus de couleur.
marking-linked = { marking-link } entre le { $from } et le { $to }.
marking-unlinked = Il n’y a plus de lien entre le { $from } et le { $to }.
marking-link-dropped = Aucun lien n’a été tracé.
marking-erased = Le { $candidate } n’a plus ni couleur ni lien.
marking-erased-cell = Il n’y a plus ni couleur ni lien en { $cell }.
marking-cleared = Toutes les couleurs et tous les liens sont effacés.
marking-restored = Les couleurs et les liens sont rétablis.
marking-lit =
    { $count ->
        [0] Il n’y a plus de place pour un { $digit }.
        [one] Le { $digit } peut aller dans { $count } case.
       *[other] Le { $digit } peut aller dans { $count } cases.
    }
marking-unlit = Aucun chiffre n’est éclairé.
bookmark = Poser un repère
bookmark-return = Revenir au repère
bookmark-move = Déplacer le repère ici
bookmark-remove = Retirer le repère
bookmark-is-set = Repère posé. Les chiffres essayés à partir d’ici sont soulignés.
bookmark-is-removed = Repère retiré.
bookmark-is-here = Vous êtes au repère.
bookmark-is-lost = Repère perdu : vous avez annulé au-delà, puis rejoué.
bookmark-returned = Retour au repère.
bookmark-returned-from = Retour au repère. Premier essai : { $candidate }.
all-steps = Toutes les étapes
all-steps-count =
    { $count ->
        [one] { $count } étape est possible. Choisissez-la pour la voir sur la grille.
       *[other] { NUMBER($count) } étapes sont possibles, les plus simples d’abord. Choisissez-en une pour la voir sur la grille.
    }
all-steps-group = { $level } · { part-steps }
all-steps-place = Placer le { $candidate }
all-steps-cross-out =
    { $more ->
        [0] Barrer le { $candidate }
        [one] Barrer le { $candidate }, et { $more } autre
       *[other] Barrer le { $candidate }, et { $more } autres
    }
all-steps-more = Sur la dernière, le bouton Suivant en montre { NUMBER($count) } de plus.
all-steps-partial = Le temps a manqué pour certaines techniques : il y en a peut-être d’autres.
all-steps-left-out = Chaque conclusion figure une fois, sous sa technique la plus simple. Les chaînes et réseaux forcés n’apparaissent que s’il ne reste rien de plus simple.
all-steps-heading = { $name } ({ $number } sur { $count })
rating = Cote et chemin de résolution
rating-number = Cote
rating-level = Niveau
rating-steps = Étapes
rating-at-least = { $rating } ou plus
rating-scale = La cote est celle de l’étape la plus difficile, sur l’échelle de Sudoku Explainer, de 1.0 à environ 12.
rating-out-of-time = Le calcul n’a pas pu finir à temps. La cote est celle de l’étape la plus difficile jusqu’ici, sur l’échelle de Sudoku Explainer.
rating-techniques = Techniques utilisées, les plus dures d’abord
rating-uses = { part-steps }
rating-show-path = Voir le chemin (compte comme une aide)
rating-needs-one-solution = Une grille n’a de cote que si l’on sait qu’elle a une seule solution.
copy-position = Copier la position
copy-position-as-link = Un tableau de candidats exige une grille 9×9 avec un candidat dans chaque case vide : voici donc un lien vers la position.

## variant-clues

clue-cage = la cage
clue-cage-of = la cage de { $sum }
clue-region = la région
clue-rising-diagonal = la diagonale montante
clue-falling-diagonal = la diagonale descendante
clue-extra-region = la région grisée
clue-disjoint-group = la même position dans chaque bloc
clue-anti-knight = la règle du cavalier
clue-anti-king = la règle du roi
clue-non-consecutive = la règle des voisins non consécutifs
clue-odd = le cercle impair
clue-even = le carré pair
clue-thermo = le thermomètre
clue-arrow = la flèche
clue-white-dot = le point blanc
clue-black-dot = le point noir
clue-all-black-dots = la règle « tous les points noirs sont indiqués »
clue-x = le X
clue-v = le V
clue-all-xv = la règle « tous les X et V sont indiqués »
clue-maximum = la case maximum
clue-minimum = la case minimum
clue-little-killer = la diagonale de { $sum }
clue-sandwich = le sandwich de { $sum }
clue-whispers = le tracé whispers
clue-renban = le tracé renban
clue-palindrome = le palindrome
clue-region-sum = le tracé à sommes égales
clue-between = le tracé entre-deux
clue-quadruple = le cercle marqué { $digits }
clue-clone = le clone
clue-above = { $clue } au-dessus
clue-below = { $clue } en dessous
clue-to-the-left = { $clue } à gauche
clue-to-the-right = { $clue } à droite
clue-thermo-bulb = le bulbe du thermomètre
clue-thermo-place = case { $place } sur { $count } du thermomètre
clue-arrow-circle = le cercle de la flèche
clue-between-end = une extrémité du tracé entre-deux
law-cage = Les chiffres d’une cage sont tous différents, et leur somme est le nombre inscrit dans son coin.
law-cage-without-sum = Les chiffres d’une cage sont tous différents.
law-jigsaw = Les chiffres de chaque région délimitée sont tous différents.
law-diagonal = Les chiffres d’une diagonale marquée sont tous différents.
law-extra-region = Les chiffres de chaque région grisée sont tous différents.
law-disjoint-groups = Les cases de même position dans leurs blocs ont des chiffres différents.
law-anti-knight = Deux cases à un saut de cavalier l’une de l’autre ont des chiffres différents.
law-anti-king = Deux cases qui se touchent, même par un coin, ont des chiffres différents.
law-non-consecutive = Deux voisins ne diffèrent jamais de 1, sauf si un point les relie.
law-odd = Un cercle gris contient un chiffre impair.
law-even = Un carré gris contient un chiffre pair.
law-thermo = Les chiffres croissent le long d’un thermomètre, du bulbe à la pointe.
law-arrow = La somme des chiffres d’une flèche est le chiffre de son cercle. Ils peuvent se répéter.
law-arrow-pill = La somme des chiffres d’une flèche est le nombre de sa capsule, lu depuis la gauche ou le haut.
law-white-dot =
    { $difference ->
        [1] Deux chiffres reliés par un point blanc diffèrent de 1.
       *[other] Deux chiffres reliés par un point blanc marqué { $difference } diffèrent de { $difference }.
    }
law-black-dot =
    { $ratio ->
        [2] De deux chiffres reliés par un point noir, l’un est le double de l’autre.
       *[other] De deux chiffres reliés par un point noir marqué { $ratio }, l’un vaut { $ratio } fois l’autre.
    }
law-all-black-dots = Aucun chiffre n’est le double d’un voisin, sauf si un point les relie.
law-x = Deux chiffres reliés par un X totalisent 10.
law-v = Deux chiffres reliés par un V totalisent 5.
law-all-xv = Deux voisins sans X ni V entre eux ne totalisent ni 10 ni 5.
law-maximum = Une case aux flèches sortantes est supérieure aux voisines qu’elles désignent.
law-minimum = Une case aux flèches rentrantes est inférieure aux voisines d’où elles viennent.
law-little-killer = Un nombre fléché hors de la grille est la somme de la diagonale indiquée. Les chiffres peuvent s’y répéter.
law-sandwich = Un nombre au bord d’une ligne ou d’une colonne est la somme des chiffres situés entre son plus petit et son plus grand chiffre.
law-whispers = Sur un tracé vert, deux voisins diffèrent d’au moins { $gap }.
law-dutch-whispers = Sur un tracé orange, deux voisins diffèrent d’au moins 4.
law-renban = Un tracé violet porte des chiffres consécutifs, une fois chacun, dans n’importe quel ordre.
law-palindrome = Un tracé gris sans bulbe se lit de la même façon dans les deux sens.
law-region-sum = Les bords des blocs coupent un tracé bleu en segments de même somme.
law-between = Les chiffres d’un tracé reliant deux cercles sont strictement compris entre ceux de ces cercles.
law-quadruple = Chaque chiffre d’un petit cercle figure dans l’une des quatre cases qui l’entourent.
law-clone = Deux formes grisées jumelles ont les mêmes chiffres aux mêmes places.
rules-bad-clue = une contrainte de la règle « { $rule } » ne convient pas à la grille
rules-bad-solution = sa solution ne convient pas à la grille
rules-too-large = il y a trop de contraintes et de dessins
rules-unreadable = cette version ne peut pas lire ses règles

## variant-hints

technique-last-cell = Dernier terme
technique-cage-combinations = Combinaisons de cage
technique-thermo-range = Bornes du thermomètre
technique-arrow-range = Bornes de la flèche
technique-dot-pairs = Paires autour d’un point
technique-clue-limits = Limites d’une contrainte
technique-rule-of-45 = Règle des 45
technique-required-digit = Chiffre obligatoire
technique-common-peer = Vue commune
technique-cage-subset = Groupe de cage
technique-sum-options = Sommes possibles
technique-innies-and-outies = Rentrantes et sortantes
technique-leftovers = Loi des restes
technique-confined-digit = Chiffre confiné
technique-cage-conflict = Conflit de cage
technique-innie-outie-difference = Écart rentrantes-sortantes
technique-extreme-sum = Somme extrême
technique-short-what-if = Hypothèse courte
technique-what-if = Hypothèse
variant-plus = { " + " }
variant-clue-at = { $clue } en { $cell }
variant-disjoint-group = le groupe disjoint passant par { FORM($cell, "art") }
variant-region = la région { part-region-place }
variant-shaded-region = la région grisée { part-region-place }
part-region-place =
    { $place ->
        [top-left] en haut à gauche
        [top-middle] en haut au milieu
        [top-right] en haut à droite
        [middle-left] au milieu à gauche
        [middle-right] au milieu à droite
        [bottom-left] en bas à gauche
        [bottom-middle] en bas au milieu
        [bottom-right] en bas à droite
       *[centre] centrale
    }
variant-its-row = sa ligne
variant-its-column = sa colonne
variant-its-box = son bloc
variant-look-at-clue = Regardez { $clue } en { $cell }.
variant-look-at-cells = Regardez { FORM($cells, "art") }, sans oublier { $rule }.
variant-look-at-sums = Additionnez les cages dans { $houses }.
variant-look-at-leftovers = Comparez { $houses } aux régions qui s’y trouvent pour l’essentiel.
variant-look-by-trial = Essayez les candidats en { $cell }.
variant-so = { CONCLUSION() }Donc { $result }.
variant-so-place = { CONCLUSION() }Donc { FORM($cell, "art") } vaut { $digit }.
variant-premise = Donc { $result }.
variant-hidden-blocked-mostly =
    { $drawn ->
        [true] Les { $digit } entourés excluent la plupart de ses cases vides.
       *[false] Les { $digit } déjà placés excluent la plupart de ses cases vides.
    }
variant-hidden-by-peer =
    { $is-move ->
        [true] Selon { $clue }, un { $digit } déjà placé exclut { FORM($cells, "art") }.
       *[false] { CAPITAL($clue) } a déjà un { $digit }, ce qui exclut { FORM($cells, "art") }.
    }
variant-hidden-by-clue = Cela exclut { FORM($cells, "art") }.
variant-hidden-by-clues =
    { $drawn ->
        [true] Les contraintes surlignées excluent { FORM($cells, "art") }.
       *[false] Ces contraintes excluent { FORM($cells, "art") }.
    }
variant-naked-seen =
    { $count ->
        [one] Le chiffre { $digits } est déjà dans { $houses }.
       *[other] Les chiffres { $digits } sont déjà dans { $houses }.
    }
variant-naked-by-peer =
    { $is-move ->
        [true] Selon { $clue }, elle voit { $digits }.
       *[false] { CAPITAL($clue) } contient déjà { $digits }.
    }
variant-naked-by-clues =
    { $drawn ->
        [true] Les contraintes surlignées excluent { $digits }.
       *[false] Ces contraintes excluent { $digits }.
    }
variant-one-cell = { CAPITAL($clue) } n’a qu’une case.
variant-last-of-sum = { CAPITAL($clue) } totalise déjà { $placed }, et n’a qu’une case vide : { $whole } − { $placed } = { $rest }.
variant-last-circle = Les chiffres de la flèche totalisent { $sum }, et son cercle contient leur somme.
variant-last-of-arrow =
    { $placed ->
        [0] La flèche n’a qu’une case, qui doit égaler le { $whole } de son cercle.
       *[other] La flèche doit totaliser le { $whole } de son cercle. Elle en est à { $placed }, et n’a qu’une case vide : { $whole } − { $placed } = { $rest }.
    }
variant-last-of-part =
    Tous les segments du tracé à sommes égales ont le même total. L’un fait { $whole }{ $placed ->
        [0] , et un autre n’a qu’une case.
       *[other] { "." } Un autre en est à { $placed }, et n’a qu’une case vide : { $whole } − { $placed } = { $rest }.
    }
variant-last-of-clue = Un seul chiffre complète { $clue }.
variant-cage-ways = Dans { $clue }, les { part-count } cases ne peuvent faire que { $ways }.
variant-cage-rest = { CAPITAL($clue) } demande encore { $total } en { part-count } cases, qui ne peuvent faire que { $ways }.
variant-cage-lacks = { CAPITAL($clue) } demande encore { $total } dans sa dernière case.
variant-sum-bound =
    Pour { $clue }, { $count ->
        [one] l’autre case vaut
       *[other] les autres cases totalisent
    } { $is-upper ->
        [true] au moins { $others }, ce qui laisse au plus { $limit }
       *[false] au plus { $others }, ce qui laisse au moins { $limit }
    } en { $cell }.
variant-no-rest =
    Avec { $digits } en { $cell }, { $count ->
        [one] l’autre case vide dans { $clue } devrait valoir
       *[other] les autres cases vides dans { $clue } devraient totaliser
    } { $rests }, ce qui est impossible.
variant-no-way = Avec { $digits } en { $cell }, les autres cases ne pourraient pas compléter { $clue } selon cette règle.
variant-thermo = Les chiffres croissent le long du thermomètre : depuis le bulbe, ses cases valent respectivement { part-bound } { $limits }.
part-bound =
    { $is-upper ->
        [true] au plus
       *[false] au moins
    }
part-other-bound =
    { $is-upper ->
        [true] au moins
       *[false] au plus
    }
variant-arrow-circle = Les chiffres de la flèche totalisent { part-bound } { $limit }, et son cercle contient leur somme.
variant-arrow-short = L’unique case de la flèche égale son cercle, qui vaut { part-bound } { $limit }.
variant-arrow-shaft = Le cercle de la flèche vaut { part-bound } { $whole }, et le reste de la flèche fait { part-other-bound } { $others }. Cela laisse { part-bound } { $limit } pour { FORM($cell, "art") }.
variant-other-part = Tous les segments du tracé à sommes égales ont le même total, et l’un fait { part-bound } { $whole }.
variant-own-part = Dans le segment qui contient { FORM($cell, "art") }, les autres cases font { part-other-bound } { $others }, ce qui laisse { part-bound } { $limit }.
variant-renban = Le tracé renban porte { part-count } chiffres consécutifs, et toute suite possible se limite à { $digits }.
variant-quadruple = Les quatre cases autour du cercle doivent contenir { $wanted }. Avec { $digits } en { $cell }, les trois autres n’y suffiraient pas.
variant-sandwich = Dans cette rangée, les chiffres situés entre le 1 et le { $highest } totalisent { $sum }. Où qu’aillent ces deux-là, c’est impossible avec { $digits } en { $cell }.
variant-no-partner = Aucun chiffre ne va avec { $lost }.
variant-nothing-beyond =
    { $is-low ->
        [true] Aucun chiffre n’est inférieur à { $lost }.
       *[false] Aucun chiffre n’est supérieur à { $lost }.
    }
variant-partner-wanted = Avec { $lost } en { $cell }, il faudrait { $wanted } en { $other }, ce qui est exclu.
variant-no-partner-left = Aucun candidat en { $other } ne va avec { $lost } en { $cell }.
variant-partners = { CAPITAL(FORM($other, "art")) } vaut { $digits }, donc { FORM($cell, "art") } ne peut valoir que { $partners }.
variant-not-partners = { CAPITAL(FORM($other, "art")) } vaut { $digits }, ce qui ne va pas avec { $lost } en { $cell }.
variant-required =
    { $count ->
        [one] La cage doit contenir le { $digits } : il est exclu de toute case qui voit toutes ses places dans la cage.
       *[other] La cage doit contenir { $digits } : chacun est exclu de toute case qui voit toutes ses places dans la cage.
    }
variant-required-by-all-ways = Toutes les combinaisons restantes pour { $clue } contiennent { $digits }.
variant-required-by-clue = Toutes les façons restantes de compléter { $clue } utilisent { $digits }.
variant-required-in-cells = Toutes les paires restantes pour { FORM($cells, "art") } contiennent { $digits }.
variant-required-elsewhere =
    { $count ->
        [one] Ce chiffre est exclu de toute case qui voit toutes les places qu’il peut y prendre.
       *[other] Chacun est exclu de toute case qui voit toutes les places qu’il peut y prendre.
    }
variant-places = Dans { $house }, le { $digit } ne va que dans { FORM($cells, "art") }.
variant-sees-places = Un { $digit } dans une case qui voit toutes ces places n’en laisserait aucune.
variant-sees-places-by = Un { $digit } dans une case qui voit toutes ces places, si l’on prend en compte { $rules }, n’en laisserait aucune.
variant-confined = { CAPITAL($house) } ne peut placer son { $digit } que dans { $clue }, qui doit donc l’utiliser.
variant-conflict-with-cell = { CAPITAL(FORM($cell, "art")) } vaut { $digits }, et voit toutes les cases vides dans { $clue }. Avec { $dropped } dans cette cage, il ne lui resterait rien.
variant-conflict-with-cage = Cette cage voit { $clue } : avec { $dropped } dans cette dernière, il ne lui resterait rien.
variant-ways-left = Cela ne laisse que { $ways }.
variant-digits-unused = Les combinaisons restantes utilisent moins de chiffres.
variant-houses-total =
    { $count ->
        [one] { CAPITAL($houses) } totalise { $total }.
       *[other] { CAPITAL($houses) } totalisent { $total }.
    }
variant-cages =
    { $count ->
        [one]
            { $drawn ->
                [true] La cage surlignée fait { $sum }.
               *[false] On y trouve une cage qui fait { $sum }.
            }
       *[other]
            { $drawn ->
                [true] Les cages surlignées font { $sums } = { $sum }.
               *[false] On y trouve des cages qui font { $sums } = { $sum }.
            }
    }
variant-many-cages = Les cages surlignées font { $sum }.
variant-placed-inside = Les autres chiffres placés à l’intérieur ajoutent { $inside }, ce qui fait { $sum }.
variant-placed-outside = En retirant { $outside } pour les chiffres placés à l’extérieur, on obtient { $sum }.
variant-placed-both = En ajoutant { $inside } pour les autres chiffres placés à l’intérieur, et en retirant { $outside } pour ceux de l’extérieur, on obtient { $sum }.
variant-innies =
    { $count ->
        [one] Cela laisse { $rest } pour la seule case restante.
       *[other] Cela laisse { $rest } pour les { part-count } cases restantes.
    }
variant-innies-named = Cela laisse { $rest } pour { FORM($cells, "art") }.
variant-outies =
    { $count ->
        [one] L’excédent de { $rest } est dans la seule case qui dépasse.
       *[other] L’excédent de { $rest } est dans les { part-count } cases qui dépassent.
    }
variant-outies-named = L’excédent de { $rest } est dans { FORM($cells, "art") }.
variant-difference =
    { $rest ->
        [0] Ainsi, { FORM($more, "art") } vaut autant que { FORM($less, "art") }.
       *[other] Ainsi, { FORM($more, "art") } vaut { $rest } de plus que { FORM($less, "art") }.
    }
variant-only-ways = Elles ne peuvent faire que { $ways }.
variant-others-bound = Sans { FORM($cell, "art") }, elles font { part-other-bound } { $others }.
variant-others-cannot = C’est impossible avec { $digits } en { $cell }.
variant-leftovers-drawn =
    { $count ->
        [one] { CAPITAL($houses) } contient les mêmes chiffres que la région surlignée
       *[other] { CAPITAL($houses) } contiennent les mêmes chiffres que les { part-count } régions surlignées
    }. Les cases restantes dans le contour ont donc les mêmes chiffres que celles qui dépassent.
variant-leftovers =
    { $count ->
        [one] { CAPITAL($houses) } contient
       *[other] { CAPITAL($houses) } contiennent
    } les mêmes chiffres que { $regions }. Ce qui reste à l’intérieur ({ $inside }) correspond donc à ce qui dépasse ({ $outside }).
variant-leftovers-matched = Les chiffres placés des deux côtés s’annulent.
variant-leftovers-lack =
    { $is-inside ->
        [true] Aucune case restante à l’intérieur ne peut valoir { FORM($digits, "ni") }.
       *[false] Aucune case qui dépasse ne peut valoir { FORM($digits, "ni") }.
    }
variant-what-if-moves =
    { $count ->
       *[other] Suivons cette piste sur { part-count } coups.
    }
variant-what-if-narrowed = Alors { $clue } implique que { $result }.
variant-what-if-broken = Il n’y a plus moyen de respecter { $clue } en { $cell }.
variant-gist-full-house = Une ligne, une colonne, un bloc ou une région n’a plus qu’une case vide.
variant-gist-hidden-single = Compte tenu des règles de la grille, un chiffre n’a plus qu’une place dans une ligne, une colonne, un bloc ou une région.
variant-gist-naked-single = Compte tenu des règles de la grille, une case ne peut plus contenir qu’un seul chiffre.
variant-gist-intersection = Toutes les places d’un chiffre dans une ligne, une colonne ou une région sont aussi dans une autre.
variant-gist-last-cell = Une somme n’a plus qu’une case vide : une soustraction donne son chiffre.
variant-gist-cage-combinations = Peu de combinaisons donnent la somme d’une cage, et un chiffre absent de toutes est exclu.
variant-gist-thermo-range = Chaque case d’un thermomètre doit laisser de la marge à celles qui la précèdent et la suivent.
variant-gist-arrow-range = Les sommes minimale et maximale d’une flèche bornent son cercle, et le cercle borne la flèche.
variant-gist-dot-pairs = Un chiffre à côté d’un point a besoin d’un partenaire parmi les candidats d’en face.
variant-gist-clue-limits = Un chiffre ne laisserait aucun moyen de respecter une contrainte.
variant-gist-rule-of-45 = La somme d’une ligne, d’une colonne ou d’un bloc est connue. Si des cages y correspondent à une case près, la différence donne cette case.
variant-gist-required-digit = Toutes les façons de remplir une cage ou une autre contrainte utilisent un même chiffre : les cases qui le voient le perdent.
variant-gist-common-peer = Grâce aux règles de la grille, une case voit toutes les places d’un chiffre dans une ligne, une colonne ou une région.
variant-gist-cage-subset = Parmi des cases qui doivent différer, certaines ont exactement autant de chiffres que de cases.
variant-gist-sum-options = Avec un certain chiffre dans une case, les candidats des autres ne peuvent pas donner la somme.
variant-gist-innies-and-outies = Des cages correspondent à des lignes, colonnes ou blocs à quelques cases près : la somme de ces cases est donc connue.
variant-gist-leftovers = Des lignes ou colonnes contiennent les mêmes chiffres qu’autant de régions : leurs cases non communes se correspondent.
variant-gist-confined-digit = Les places d’un chiffre dans une ligne, une colonne ou un bloc sont toutes dans une cage, qui doit donc l’utiliser.
variant-gist-cage-conflict = Une combinaison d’une cage ne laisserait rien à une case ou à une cage qu’elle voit.
variant-gist-difference = Des cages correspondent à des lignes, colonnes ou blocs, sauf des cases de part et d’autre, dont l’écart est donc connu.
variant-gist-extreme-sum = La règle des 45 donne à des cases une somme si basse, ou si haute, qu’elle borne chacune d’elles.
variant-gist-what-if = Supposez un chiffre, appliquez les règles, et aboutissez à une impasse.
variant-no-short-reason = Aucun chiffre n’a ici d’explication courte. Vous pouvez faire révéler la case surlignée.
variant-explain-no-short-reason = Après { part-steps }, aucune autre n’a d’explication courte. En cours de partie, Indice peut révéler une case.
variant-no-hint = Pas d’indices pour cette grille
variant-cannot-check = Vérification impossible

## variant-import

import-link-cut = le lien est incomplet ou endommagé
import-packed-too-large = une fois décompressée, la grille dépasse la limite de { $megabytes } Mo
import-json-too-large = la grille dépasse la limite de { $megabytes } Mo
import-json-damaged = le JSON de la grille est incomplet ou endommagé
import-no-grid = le JSON ne contient aucune grille f-puzzles ou SudokuPad : impossible de lire ses règles
import-not-square = la grille fait { $rows }×{ $columns }, et seules les grilles carrées sont jouables
import-grid-size = la taille est { $side }, mais la grille n’a pas ce nombre de lignes et de colonnes
import-fog = c’est une grille à brouillard, et le brouillard n’est pas pris en charge
import-other-symbols = la grille utilise « { $symbol } », qui n’est pas un chiffre d’une grille { $side }×{ $side }
import-clue-damaged = une contrainte de « { $key } » est endommagée ou sort de la grille
import-solo-walls = les régions ou les cages de la partie Solo sont incomplètes ou endommagées
import-sudokuwiki-variant = c’est { $kind } de SudokuWiki, et seule la variante diagonale de ce site est lue
import-kind-killer = un sudoku killer
import-kind-jigsaw = un sudoku irrégulier
import-kind-windoku = un Windoku
import-kind-colour = un sudoku à couleurs
import-kind-other = une grille à règles spéciales
import-short-sudokupad = c’est un lien court SudokuPad, qui ne contient pas la grille, et rien n’est téléchargé depuis d’autres sites. Pour obtenir le lien complet, ouvrez sudokupad.app/api/puzzle/{ $id } dans un navigateur, puis copiez tout le texte affiché et utilisez-le à la place
import-short-f-puzzles = c’est un lien court f-puzzles, qui ne contient pas la grille, et rien n’est téléchargé depuis d’autres sites. Pour obtenir le lien complet, qui contient « ?load= », ouvrez celui-ci dans un navigateur et exportez-y la grille
import-variant-detail = { $rules } { $size }, ligne { $line }
import-variant-detail-by = { $rules } { $size }, par { $author }, ligne { $line }
export-as-fpuzzles = Lien f-puzzles
export-as-fpuzzles-json = JSON f-puzzles
export-fpuzzles-remark = SudokuPad lit aussi ce format.
export-not-understood = Aucun format ne peut contenir toute cette grille. Le bouton Partager donne un lien que ce jeu sait ouvrir.

## variant-lessons

variant-lesson-idea = Ce qui en découle
variant-lesson-start = Par où commencer
variant-lesson-killer =
    .rule = Les chiffres d’une cage en pointillé sont tous différents, et leur somme est le nombre inscrit dans son coin.
    .idea = Peu de combinaisons donnent une somme basse ou haute : 4 en deux cases, c’est 1 + 3, et 23 en trois, 6 + 8 + 9. Un chiffre présent dans toutes les combinaisons est exclu d’une case qui voit toute la cage. Et chaque ligne, colonne ou bloc totalise 45 : si ses cages y correspondent à une case près, la différence donne le chiffre de cette case.
    .start = Notez les chiffres des cages aux sommes les plus basses et les plus hautes. Additionnez ensuite les cages de chaque bloc, et celles des lignes et colonnes du bord.
variant-lesson-jigsaw =
    .rule = Des régions délimitées remplacent les blocs. Chacune contient chaque chiffre une fois.
    .idea = Tout ce que vous savez des blocs vaut pour les régions. Une seule idée est nouvelle, la loi des restes : trois lignes contiennent les mêmes chiffres que trois régions. Si elles coïncident presque, les cases que les régions laissent de côté ont donc les mêmes chiffres que celles qui dépassent.
    .start = Parcourez les régions qui s’étendent sur beaucoup de lignes et de colonnes. Suivez ensuite chaque trait de la grille, et cherchez-en un que peu de cases d’une région franchissent.
variant-lesson-diagonal =
    .rule = Chacune des deux grandes diagonales contient aussi chaque chiffre une fois.
    .idea = Une diagonale exclut des chiffres comme une ligne, et peut n’avoir plus qu’une place pour l’un d’eux. Elle fait aussi voir plus loin : si un chiffre a deux places dans une ligne, dont une sur une diagonale, une case peut voir celle-ci par la diagonale et l’autre par sa colonne.
    .start = La case centrale est sur les deux diagonales, et les blocs des coins et du centre ont chacun trois cases sur une diagonale. Commencez par là.
variant-lesson-windoku =
    .rule = Chacune des quatre fenêtres grisées contient aussi chaque chiffre une fois.
    .idea = Une fenêtre est un bloc de plus. Un chiffre qui s’y trouve est exclu du reste de la fenêtre, et un chiffre qui y manque peut n’y avoir plus qu’une place. Chaque fenêtre chevauche quatre blocs, et transmet de l’un à l’autre ce que vous découvrez.
    .start = Parcourez les fenêtres comme les blocs. En cherchant ce que peut contenir une case grisée, pensez à sa fenêtre.
variant-lesson-anti-knight =
    .rule = Deux cases à un saut de cavalier l’une de l’autre ont des chiffres différents : deux cases tout droit, puis une de côté, comme aux échecs.
    .idea = Chaque chiffre exclut jusqu’à huit cases de plus, surtout dans les blocs voisins. Et si une case voit toutes les places d’un chiffre dans un bloc, les unes par une rangée et les autres par un saut de cavalier, elle ne peut pas le contenir.
    .start = Quand un chiffre n’a plus que deux ou trois places dans un bloc, regardez à un saut de cavalier de chacune. Les chiffres proches du centre atteignent le plus de cases.
variant-lesson-thermo =
    .rule = Les chiffres croissent le long d’un thermomètre, du bulbe à la pointe. Ils ne sont pas forcément consécutifs.
    .idea = Chaque case doit laisser de la marge aux autres. Sur un thermomètre de quatre cases, le bulbe vaut au plus 6 et la pointe au moins 4. Quand une case perd son plus petit candidat, les suivantes montent ; quand elle perd son plus grand, les précédentes descendent.
    .start = Commencez par les plus longs thermomètres. Cherchez ensuite où vont le 1 et le 9 : un 1 ne va que dans un bulbe, et un 9 qu’à une pointe.
variant-lesson-kropki =
    .rule = Deux chiffres reliés par un point blanc diffèrent de 1. Avec un point noir, l’un est le double de l’autre.
    .idea = Un point noir relie 1 et 2, 2 et 4, 3 et 6, ou 4 et 8 : il ne touche donc jamais 5, 7 ni 9. Quel que soit le point, un candidat ne reste que si l’autre case lui offre un partenaire.
    .start = Commencez par les points voisins d’un chiffre placé, et par les chaînes de points noirs. Chaque fois qu’une case perd un candidat, regardez de l’autre côté de ses points.
variant-lesson-arrow =
    .rule = La somme des chiffres d’une flèche est le chiffre de son cercle. Ils peuvent se répéter, sauf dans une même ligne, une même colonne ou un même bloc.
    .idea = Un cercle vaut au plus 9 : les flèches portent donc de petits chiffres, et les cercles de grands. Trois cases d’un même bloc font au moins 1 + 2 + 3 = 6. À l’inverse, le maximum du cercle, moins le minimum des autres cases, borne chaque case.
    .start = Commencez par les plus longues flèches. Cherchez ensuite où vont le 8 et le 9 dans chaque bloc, car peu de flèches peuvent les accueillir.
variant-objection = Avec { $clue }, cette case ne peut pas valoir { $digit }.
variant-objection-other-places = Le { $digit } a d’autres places dans la ligne et la colonne de cette case, et dans tous ses autres groupes.

## variant-new-game

kind-classic = Sudoku classique
kind-others = Autres variantes
level-easy-variant-feels = Pour découvrir la règle en douceur
variant-not-offered = La variante { $kind } n’est pas proposée en { $size }. Ses tailles sont : { $sizes }.
variant-level-not-offered = La variante { $kind } n’est pas proposée au niveau { $level } en { $size }. Ses niveaux sont : { $levels }.

## variant-play

variant-puzzle-name = { $rules } { $size } { $level }
variant-mixed = Variante
between-details = { " · " }
variant-by = Par { $author }
variant-rules = Règles
variant-breaks = Cela ne respecte pas { $clue }.
variant-sum = Somme : { NUMBER($sum) }
variant-sum-so-far =
    Somme : { NUMBER($sum) }, et { $count ->
        [one] { $count } case vide
       *[other] { $count } cases vides
    }
variant-cage = Cage de { $sum } :
variant-no-combination = plus aucune combinaison
variant-more-combinations = et { NUMBER($count) } de plus
between-combinations = { ", " }
spoken-region = région { $number }
spoken-breaks = ne respecte pas { $clue }
read-region = Lire cette région
read-clues = Lire les contraintes de cette case
spoken-region-values = Région { $number } : { $values }.
spoken-clue = { CAPITAL($clue) } : { $cells }.
spoken-clue-cell = { $cell }, { $value }
between-clue-cells = { " ; " }
spoken-no-clue = Cette case n’a pas de contrainte.
law-classic = Chaque ligne, colonne et bloc contient les chiffres de 1 à { $side }, une fois chacun.
law-latin = Chaque ligne et chaque colonne contient les chiffres de 1 à { $side }, une fois chacun.
variant-known-rules = Ce que le jeu vérifie
variant-no-prose = Le lien ne précise pas ses règles.
rating-of-variant = Sudoku Explainer ne cote pas les variantes : c’est donc l’estimation du jeu sur cette échelle.
rating-of-unfinished-variant = Les techniques du jeu n’ont pas suffi à finir cette grille : elle est au moins de cette difficulté.
variant-is-drawing = Ce lien est un dessin : le jeu ne peut pas savoir ce que signifient ses traits et ses marques.
variant-unread = Le jeu ne connaît pas ces règles : { $names }.
variant-in-prose = Certaines règles de cette grille semblent ne figurer que dans son texte, que le jeu ne sait pas lire.
variant-checks-by-answer = Il n’y a pas d’indices, mais Vérifier compare vos chiffres à la solution de l’auteur.
variant-checks-nothing = Il n’y a pas d’indices, et vos chiffres ne peuvent pas être vérifiés.
notice-read-the-rules = Pas d’indices pour cette grille. La raison est dans Règles.
notice-cannot-check = Cette grille est fournie sans solution : le jeu ne peut pas la vérifier.
notice-full-but-not-solution = La grille est pleine, mais ce n’est pas la solution de l’auteur.
notice-full-but-unknown = La grille est pleine. Le jeu ne peut pas dire si elle est juste.
won-unchecked = Toutes les règles que le jeu a pu lire sont respectées. Vérifiez les autres vous-même.

## variant-setter

setter-of = Création : { $rules }
setter-sizes = Une variante se crée sur une grille de { $least }×{ $least } à { $most }×{ $most }.
setter-status = Verdict et guide
setter-tools = Outils et règles
setter-tool-in-use = Outil : { $tool }
setter-done = Terminé
setter-edit = Modifier contraintes et chiffres
setter-tool-digits = Chiffres
setter-tool-eraser = Gomme
setter-tool-cage = Cage killer
setter-tool-white-dot = Point blanc
setter-tool-black-dot = Point noir
setter-tool-x = X (10)
setter-tool-v = V (5)
setter-tool-odd = Impair
setter-tool-even = Pair
setter-tool-maximum = Maximum
setter-tool-minimum = Minimum
setter-whole-board = Règles de toute la grille
setter-falling-diagonal = Diagonale descendante
setter-rising-diagonal = Diagonale montante
setter-all-black-dots = Tous les points noirs sont indiqués
setter-all-xv = Tous les X et V sont indiqués
setter-how-digits = Choisissez une case, puis son chiffre.
setter-how-eraser = Touchez un chiffre ou une contrainte à retirer.
setter-how-cage = Tracez ou touchez les cases d’une cage, puis tapez sa somme.
setter-how-thermo = Glissez ou touchez, du bulbe à la pointe.
setter-how-arrow = Glissez ou touchez, du cercle à la pointe.
setter-how-jigsaw = Tracez ou touchez les cases de chaque région. Les régions remplacent les blocs.
setter-how-pair = Touchez deux voisines, ou glissez de l’une à l’autre. Répétez pour ôter la marque.
setter-how-quadruple = Touchez la case en haut à gauche des quatre, puis tapez leurs chiffres.
setter-how-extra-region = Tracez ou touchez les cases de la région.
setter-how-line = Glissez ou touchez les cases du tracé, dans l’ordre.
setter-how-between = Glissez ou touchez d’un cercle à l’autre, via une case au moins.
setter-how-clone = Tracez ou touchez les cases d’une forme à copier.
setter-how-single = Touchez une case pour la marquer, et à nouveau pour annuler.
setter-how-sandwich = Touchez le bout d’une ligne ou d’une colonne, puis tapez la somme.
setter-how-little-killer = Touchez la case du bord d’où part la diagonale, puis tapez la somme.
setter-next-cage = Tapez sa somme, de { $least } à { $most }, ou ajoutez des cases.
setter-next-after-cage = Commencez une autre cage, ou touchez celle-ci pour la modifier.
setter-next-outside = Tapez la somme jusqu’en { $cell } : de { $least } à { $most }.
setter-next-turn = Touchez encore pour la tourner.
setter-next-clone = Ajoutez des cases, ou appuyez sur Terminé pour placer la copie.
setter-next-copy = Touchez là où copier { FORM($cell, "art") }.
setter-next-quadruple = Tapez jusqu’à quatre chiffres pour le cercle.
setter-next-region = Cases : { $count } sur { $side } au plus. Continuez, ou appuyez sur Terminé.
setter-next-arrow = Continuez, ou Terminé. Tapez 2 pour une capsule sur les deux premières cases.
setter-next-whispers = Continuez, ou Terminé. Tapez un nombre pour changer l’écart minimal.
setter-next-dot = Passez au point suivant, ou tapez un nombre pour celui-ci.
setter-next-line = Continuez, appuyez sur Terminé, ou commencez ailleurs.
setter-next-cell = Continuez sur une case qui touche celle-ci.
setter-next-neighbour = Touchez une case qui a un côté commun avec elle.
setter-region-cells = Région { $number } : { $count } sur { $side } cases. Touchez une case pour l’ajouter ou la retirer.
setter-region-complete = Région { $number } complète. Commencez-en une autre, ou touchez une case à retirer.
setter-refused = Ajout impossible : { $cause }.
setter-too-many-cells = Ses chiffres sont tous différents : pas plus de { $most } cases.
setter-number-range = Tapez un nombre de { $least } à { $most }.
setter-quadruple-full = Un cercle contient au plus quatre chiffres.
setter-pill = Une capsule suit une ligne ou une colonne, et la flèche doit avoir une case après elle.
setter-no-room-for-copy = La copie sortirait de la grille ou chevaucherait la forme. Touchez une autre case.
setter-in-other-cage = Cette case est déjà dans { $clue }.
setter-line-repeats = Le tracé passe déjà par cette case.
setter-not-at-edge = Cette contrainte est hors de la grille : partez d’une case du bord.
setter-region-full = Cette région a ses { $most } cases. Touchez-en une pour la retirer.
setter-is-drawing = Cette grille n’est qu’un dessin. Pour ajouter des contraintes : Plus, puis « Garder les seules règles connues ».
setter-clue-at = { $clue } en { $cell }
setter-the-regions = les régions irrégulières
setter-drawn =
    { $count ->
        [one] { CAPITAL($clue) }.
       *[other] { CAPITAL($clue) }, { $count } cases.
    }
setter-removed = Vous avez retiré { $clue }.
setter-given = { $digit } donné en { $cell }.
setter-given-removed = Aucun chiffre donné en { $cell }.
setter-freed = { CAPITAL(FORM($cell, "art")) } n’est dans aucune région.
setter-nothing-to-erase = Rien à effacer ici.
setter-undone = Annulé.
setter-redone = Rétabli.
setter-nothing-to-undo = Rien à annuler.
setter-nothing-to-redo = Rien à rétablir.
setter-any-digit = n’importe quel chiffre
setter-in-hand = en cours de tracé
setter-in-no-region = hors région
setter-working = Calcul en cours
setter-typing = Tapez le chiffre suivant
setter-narrowing = Vérification des candidats en cours.
setter-candidates-unsure = Temps écoulé : certains candidats sont peut-être impossibles.
setter-prose-unread = Seules les contraintes comptent, pas le texte.
setter-regions-complete = Régions complètes : { $count } sur { $side }.
setter-impossible = Rien ne satisfait { $clue }.
setter-one-too-many = Il y en a une sans { $clue }.
verdict-not-understood = Règles en partie inconnues
verdict-breach = Les chiffres donnés ne respectent pas { $clue }, en { $cell }.
verdict-rules-unmet = Aucun remplissage ne respecte toutes les règles.
verdict-variant-advice = Le bouton Modifier l’ouvre dans l’éditeur, qui cherche la contrainte en cause.
verdict-play-anyway = Vous pouvez quand même jouer.
setter-details = Titre et règles
setter-title = Titre
setter-author = Auteur
setter-prose = Règles
setter-write-laws = Rédiger d’après les contraintes
setter-prose-remark = Les joueurs lisent ce texte, mais le verdict ne dépend que des contraintes.
setter-to-link = Obtenir le lien
setter-untitled = Sans titre
setter-by-author = { $title }, par { $author }
setter-copy-f-puzzles = Copier le lien f-puzzles
setter-no-f-puzzles = Un lien f-puzzles ne peut pas contenir cette grille.
setter-clues = Liste des contraintes
setter-listed = { CAPITAL($clue) }
setter-no-clues = Il n’y a pas encore de contraintes.
setter-drafts = Mes brouillons
setter-no-drafts = Une grille est gardée ici dès sa première contrainte ou son premier chiffre.
setter-draft-detail =
    { $clues ->
        [one] { $size }, { $clues } contrainte, { givens }
       *[other] { $size }, { $clues } contraintes, { givens }
    }
setter-open-game = Modifier la grille de ma partie
setter-candidates = Afficher les vrais candidats
setter-candidates-remark = Les chiffres qu’une case contient dans au moins une solution. Une case qui les admet tous reste vide.
setter-forget = Garder les seules règles connues
setter-forget-detail = Retire les règles non comprises, et la solution fournie.
setter-undecorate = Retirer les décorations
setter-undecorate-detail = Les dessins fournis qui ne représentent aucune contrainte.
setter-start-another = En créer une autre, et garder ce brouillon
setter-keys = Au clavier, Entrée ou Espace touche une case, Maj et les flèches tracent, Échap vaut Terminé, et E ouvre les outils.
watch-classic-only = Seule une grille classique peut être observée, et celle-ci est une variante.

## worksheet

worksheet = Fiche
worksheet-rules = Règles
worksheet-sizes = Tailles
worksheet-easiest = Premier niveau
worksheet-hardest = Dernier niveau
worksheet-count = Nombre de grilles
worksheet-order = Les grilles sont de plus en plus grandes et difficiles. Une petite grille s’arrête à son niveau maximal.
worksheet-no-size = Choisissez au moins une taille.
worksheet-bad-count =
    { $count ->
       *[other] Choisissez de 1 à { $count } grilles de ces tailles.
    }
worksheet-make = Créer les grilles
worksheet-making = Création des grilles…
worksheet-last = Dernière fiche
worksheet-pages = Votre fiche
worksheet-title = Titre
worksheet-per-page = Grilles par page
worksheet-name-lines = Lignes pour le nom et la date
worksheet-codes = Codes QR pour les indices
worksheet-preview = La première page
worksheet-summary =
    { $count ->
        [one] { $count } grille.
       *[other] { $count } grilles.
    }
worksheet-link-remark = Le lien contient ces grilles et ces choix, et recrée la même fiche.
worksheet-name = Nom
worksheet-date = Date
worksheet-link-damaged = Le lien de la fiche est incomplet ou endommagé. Copiez-le en entier, et réessayez.
worksheet-link-later = Le lien de la fiche vient d’une version plus récente du jeu.
export-plain = Texte
export-svg = SVG
export-png = PNG
export-picture = L’image
