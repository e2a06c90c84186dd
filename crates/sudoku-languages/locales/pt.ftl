### Portuguese. Model-translated from the English in sudoku-core/locales/en, whose comments explain the messages.

## Glossary

# The player is "você". Usage is Brazilian, with words that Portugal shares wherever there is a choice.
# row: linha
# column: coluna
# line (a row or a column): fila
# box: bloco
# house: unidade
# cell: célula
# board, grid: tabuleiro, grade
# puzzle: sudoku
# game (one that is played): partida
# digit: número
# figure: algarismo
# given: número fixo
# note: nota
# candidate: candidato
# place (for a digit): lugar
# hint: dica
# clue: pista
# cross out: riscar
# rule out: excluir
# can go (a candidate): pode ser eliminado
# clash: conflito
# cage: gaiola
# strong link, weak link: elo forte, elo fraco
# chain, net: cadeia, rede
# hidden single, naked single: único oculto, único nu
# pair, triple, quad: par, trio, quarteto
# pointing, claiming: apontadores, reivindicação
# fin: barbatana
# almost locked set: conjunto quase fechado
# innies and outies: internas e externas
# law of leftovers: lei das sobras
# drill: exercício
# streak: sequência
# bookmark: marcador
# Solver: Resolvedor
#
# Forms: a house or a clue has its article, which "em", "de" and "por" contract with that preposition.
# A cell has no article, except in the form "a". Its prepositions stay outside, so that r1c2 can follow them.
# After a negative, the form "nem" joins alternatives with that word.

## companion

fact-givens = Números fixos
fact-best = Seu recorde
won-heading = Resolvido!
won-first = Seu primeiro tempo neste nível: é a marca a bater.
won-new-best = Novo recorde! O anterior era { $time }.
won-best = Seu recorde é { $time }.
won-faster = { $gap } mais rápido que de costume.
won-slower = { $gap } mais lento que de costume.
won-as-usual = No seu tempo de sempre.
won-helped = Com ajuda, não vale recorde.
won-before = Já resolvido antes: não vale recorde.
won-hardest = Técnica mais difícil
continue = Continuar
todays-puzzles = Sudokus de hoje
todays-puzzle = { $level } de hoje
daily-summary =
    { $streak ->
        [0] Resolvidos hoje: { $solved } de { $count }
        [one] Resolvidos hoje: { $solved } de { $count } · sequência de { $streak } dia
       *[other] Resolvidos hoje: { $solved } de { $count } · { $streak } dias seguidos
    }
weekday-letter = { DATETIME($date, weekday: "narrow") }
welcome-no-streak = Resolva um dos sudokus de hoje para começar uma sequência.
welcome-streak-to-keep =
    Sua sequência é de { $count } { $count ->
        [one] dia
       *[other] dias
    }. Resolva um hoje para mantê-la.
welcome-streak-kept =
    Sua sequência é de { $count } { $count ->
        [one] dia
       *[other] dias
    }. Volte amanhã para continuar.
welcome-another = Outro sudoku

## course

course-tally =
    { $count ->
       *[other] { $done } de { $count } lições concluídas
    }
course-next = A seguir: { $lesson }
course-done = Concluída.
course-lesson-done = Você já concluiu esta lição.
course-finished = { $name }: lição concluída
course-comes-next = Use a técnica num sudoku inteiro ou passe à próxima lição: { $lesson }.
course-all-done = Esta foi a última. Você concluiu todas as lições do curso.
course-puzzle = Praticar num sudoku
    .detail = Comece uma partida inteira. A atual fica em Meus jogos.
course-puzzle-needs = Este sudoku exige: { $technique }
chapter-first = Primeiros passos
    .about = Tudo o que os níveis Iniciante e Fácil exigem. Uma unidade é uma linha, uma coluna ou um bloco.
chapter-notes = Trabalhar com notas
    .about = Os candidatos de uma célula são os números que ela ainda pode conter. Daqui em diante, você vai riscá-los.
chapter-one-digit = Padrões de um número
    .about = Siga um número pelo tabuleiro. Duas células se veem quando estão na mesma unidade.
chapter-wings = Asas (wings)
    .about = Poucas células, com poucos candidatos, que levam sempre à mesma conclusão.
chapter-unique = Uma só solução
    .about = Um sudoku válido tem uma só solução, e você pode tirar proveito disso.
chapter-larger = Padrões maiores e mais livres
    .about = Ideias que você já conhece, com um quarto elemento ou uma falha.
chapter-chains = Cadeias
    .about = Se isto é falso, aquilo é verdadeiro, e assim por diante, elo a elo.
chapter-sets = Conjuntos quase fechados
    .about = Grupos de células com um número a mais.
chapter-nets = Últimos recursos
    .about = Para o nível Extremo: faça uma suposição e siga-a até que falhe.
chapter-variants = Variantes
    .about = Sudokus com uma regra a mais. Para começar, basta saber usar as notas.
    .killer = Gaiolas com somas e a regra do 45.
    .jigsaw = Regiões irregulares e a lei das sobras.
    .diagonal = Mais duas unidades, de canto a canto.
    .windoku = Mais quatro blocos.
    .anti-knight = Nenhum número se repete a um salto de cavalo.
    .thermo = Números que crescem a partir do bulbo.
    .kropki = Pontos entre células vizinhas.
    .arrow = Setas cuja soma fica num círculo.
suggestion-heading = Sugestão para você: { $technique }
suggestion-hints =
    Você pediu { $count ->
        [one] uma dica numa partida recente
       *[other] { $count } dicas em partidas recentes
    } quando este era o passo seguinte.
suggestion-pauses =
    Você fez { $count ->
       *[other] { $count } pausas longas
    } em partidas recentes quando este era o passo seguinte.
suggestion-both =
    Em partidas recentes, este era o passo seguinte em { $hints ->
        [one] uma dica
       *[other] { $hints } dicas
    } e { $pauses ->
        [one] uma pausa longa
       *[other] { $pauses } pausas longas
    }.
suggestion-learn = Aprender
example-start = Ver um exemplo
example-heading = { $name }: exemplo, { $number } de { $count }
example-try = Há um exemplo neste tabuleiro. Procure-o e pressione Avançar.
example-next = Outro exemplo
example-to-drills = Tente você
drills = Exercícios
drill-heading = { $name }: exercício { $number } de { $count }
drill-place = Selecione a célula e pressione o número dela.
drill-cross-out = Risque um candidato que isso exclui: selecione a célula e pressione o número.
drill-lesson = Lição
drill-right = Certo.
drill-right-by-some-net = Certo. Esse candidato é falso, por isso redes dentro de redes acabam por excluí-lo.
drill-next = Próximo
drill-another = Tentar outro
drill-finish = Concluir
drill-all-right =
    { $count ->
       *[other] Você acertou os { part-count-m }.
    }
objection-filled = Essa célula está preenchida. Selecione uma vazia.
objection-in-row = Essa linha já tem um { $digit }.
objection-in-column = Essa coluna já tem um { $digit }.
objection-in-box = Esse bloco já tem um { $digit }.
objection-no-candidate = O { $digit } já foi riscado nessa célula.
objection-notes-off = Esta técnica não coloca números. Ative Notas e risque um candidato.
objection-is-answer = Esse { $digit } tem de ficar: é a resposta dessa célula.
objection-wrong-digit = O { $digit } não fica aí.
objection-other-technique = É verdade, mas isso vem de outra técnica: { $technique }.
objection-unproved = É verdade, mas esta técnica não o demonstra.
objection-no-full-house = Há outras células vazias na linha, na coluna e no bloco dessa célula.
objection-other-places = O { $digit } tem outros lugares nessa linha, nessa coluna e nesse bloco.
objection-other-digits = Essa célula ainda tem vários candidatos: { $digits }.
objection-in-pattern = Ele faz parte do padrão; procure o que o padrão exclui.
tutorial-invitation = Nunca jogou sudoku?
tutorial-skip = Pular
    .label = Pular a introdução
tutorial-skipped = As regras estão no menu, em Aprender.
tutorial-all-lessons = Todas as lições
tutorial-heading = { $name }: passo { $number } de { $count }
tutorial-row = Linhas
    .text = Cada linha tem 1, 2, 3 e 4, sem repetir. Selecione a célula vazia da linha de cima e pressione o número que falta.
tutorial-column = Colunas
    .text = Certo. Cada coluna também tem todos os números, sem repetir. Complete a coluna da esquerda.
tutorial-box = Blocos
    .text = Certo. Cada bloco, entre os traços grossos, também. Complete o bloco superior esquerdo.
tutorial-note-text = A célula inferior direita pode ser 1 ou 3. Ative Notas e pressione os dois para anotá-los.
tutorial-finish = Sua vez
    .text = As notas são só lembretes. Desative Notas e preencha as últimas células. Nunca é preciso adivinhar.
tutorial-select-empty = Primeiro selecione a célula vazia entre as sombreadas, depois pressione o número.
tutorial-select-shaded = Primeiro selecione a célula inferior direita, depois pressione 1 e 3.
tutorial-nothing-to-erase = Essa tecla apaga, e aqui não há nada errado. Pressione um número.
tutorial-turn-notes-on = Isso seria uma resposta. Primeiro ative Notas, depois pressione 1 e 3.
tutorial-turn-notes-off = O modo Notas continua ativo. Desative-o para escrever uma resposta.
tutorial-too-large = Este tabuleiro pequeno só tem os números de 1 a 4.
tutorial-dead-end = Assim não sobraria nenhum número para { FORM($cell, "a") }. Comece por essa célula.
tutorial-done = Sudoku é isso
    .text = O tabuleiro normal funciona do mesmo modo, com os números de 1 a 9. Se você empacar, Dica explica o próximo passo, e Aprender, no menu, tem um curso completo.
tutorial-play = Jogar meu sudoku

## game

language-name = Português
language-direction = ltr
level-beginner = Iniciante
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-expert = Expert
level-extreme = Extremo
cell = { part-cell-article }linha { $row }, coluna { $column }
part-cell-article =
    { $form ->
        [a] { "a " }
       *[plain] { "" }
    }
cell-notation = r{ $row }c{ $column }
between-sentences = { " " }
between-items = { ", " }
sudoku = Sudoku
sentence = { CAPITAL($text) }.
size = { $side }×{ $side }
puzzle-name = { $level } { $size }
solved-in = Resolvido em { $time }
back = Voltar
cancel = Cancelar
close = Fechar
copy = Copiar
next = Avançar
pause = Pausar
play = Jogar
try-again = Tentar de novo
board = Tabuleiro de sudoku
time = Tempo
paused = Em pausa
resume = Retomar
new-game = Novo jogo
menu = Menu
back-to-game = Voltar ao jogo
undo = Desfazer
redo = Refazer
auto-notes = Notas auto
check = Verificar
hint = Dica
erase = Apagar
zoom-in = Ampliar
zoom-out = Reduzir
notes = Notas
blank = Vazio
modes = O que as teclas escrevem
mode-digit = Número
mode-corner = Canto
mode-centre = Centro
mode-colour = Cor
pad = Teclado numérico
pad-left = { " " }a colocar
working = Um momento…
loading-full-edition = Carregando o resto do jogo…
game-daily = Sudoku do dia
game-daily-of = Diário, { $date }
game-practice = Treino
game-latin-square = Quadrado latino: sem blocos
not-being-saved = Não será salvo
play-again = Jogar outro
notice-restarted = Reiniciado. A tentativa anterior está em Meus jogos.
notice-on-given = Esse número é fixo. Selecione uma célula vazia.
notice-full-but-wrong = O tabuleiro está cheio, mas há números em conflito.
notice-checked =
    { $count ->
        [0] Nenhum número errado até agora.
        [one] Há { $count } número errado. Ele está riscado.
       *[other] Há { $count } números errados. Eles estão riscados.
    }
notice-already-crossed-out = Suas notas já o excluem. As dicas passam a contar com isso.
notice-several-solutions = Este sudoku tem várias soluções. Vale qualquer uma que siga as regras.
notice-no-solution = Este sudoku não tem solução.
notice-givens-clash = Não há solução: os números fixos marcados estão em conflito.
notice-undecided = Nenhuma solução achada a tempo; só os conflitos são mostrados.
notice-set-aside = Uma partida salva foi deixada à parte: { $cause }.
damage-incomplete = os dados estão incompletos ou danificados
damage-later-version = os dados são de uma versão mais recente
spoken-place = { CAPITAL($cell) }
spoken-empty = vazia
spoken-notes = notas { $digits }
spoken-centre-notes = notas centrais { $digits }
between-notes = { " " }
spoken-given = fixo
spoken-clash = conflito
spoken-wrong = errado
colour-red = vermelho
colour-orange = laranja
colour-yellow = amarelo
colour-green = verde
colour-teal = turquesa
colour-blue = azul
colour-purple = roxo
colour-pink = rosa
colour-grey = cinza
read-row = Ler esta linha
read-column = Ler esta coluna
read-box = Ler este bloco
spoken-row = Linha { $number }: { $values }.
spoken-column = Coluna { $number }: { $values }.
spoken-box = Bloco { $number }: { $values }.
spoken-notes-on = Notas ativadas.
spoken-notes-off = Notas desativadas.
spoken-auto-notes-on = Notas automáticas ativadas.
spoken-auto-notes-off = Notas automáticas desativadas.
failure-heading = Não funcionou
failure-cancelled = Cancelado.
failure-worker-stopped = Parte do jogo não carregou ou parou. Verifique a conexão e tente de novo.
failure-other-build = O jogo foi atualizado desde que esta página foi aberta. Recarregue-a para continuar; sua partida fica salva.
bad-link = Não é possível abrir este link: { $cause }.
not-a-level = “{ $text }” não é um nível. Use beginner, easy, medium, hard, expert ou extreme.
not-a-size = “{ $text }” não é um tamanho. Use um número inteiro de 4 a 64.
not-a-variant = “{ $text }” não é uma variante. Use killer, jigsaw, diagonal, windoku, anti-knight, thermo, kropki, arrow ou classic.
not-a-date = “{ $text }” não é uma data. Escreva ano, mês e dia, como em 2027-01-31.
not-a-feature = Não é possível omitir “{ $text }”. Use hints, check, auto-notes, solver, tools, learn, new-game, share, print ou menu.
not-offered = Este site não oferece isso.
not-a-theme = “{ $text }” não é um tema. Use auto, light ou dark.
service-copied = Copiado.
service-no-clipboard = Esta página não pode usar a área de transferência. Selecione o texto e copie-o.
service-no-print-layout = Não foi possível carregar o formato de impressão. Verifique a conexão.
service-print-ignored = Se nada abriu, talvez este quadro não possa imprimir. Abra o link que está em Partilhar.
service-not-loaded = Não foi possível carregar. Verifique a conexão e recarregue a página.
page-description = Sudoku com dicas que ensinam. Sem conta, sem rastreamento.
page-waiting = O Sudoku não carregou. Ele precisa de JavaScript; se já estiver ativo, verifique a conexão e recarregue a página.
element-not-loaded = Não foi possível carregar o Sudoku. Verifique a conexão e tente de novo ou recarregue a página.
element-needs-wasm = O Sudoku precisa de WebAssembly, que este navegador não tem, desativou ou não pode usar neste site.
element-crashed = O Sudoku parou devido a uma falha. Recarregue a página para continuar da última jogada salva.
element-removed = O jogo foi retirado da página.
element-not-on-page = O jogo não está numa página.
update-ready = Há uma nova versão. Sua partida fica salva.
update-now = Atualizar
update-later = Depois
update-under-way = Atualizando…
date-month = { DATETIME($date, month: "long", year: "numeric") }
date-long = { DATETIME($date, weekday: "long", day: "numeric", month: "long", year: "numeric") }
date-short = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
date-unknown = data desconhecida
weekday-monday = 2ª
weekday-tuesday = 3ª
weekday-wednesday = 4ª
weekday-thursday = 5ª
weekday-friday = 6ª
weekday-saturday = Sá
weekday-sunday = Do
ago-just-now = Agora mesmo
ago-minutes =
    Há { $count } { $count ->
        [one] minuto
       *[other] minutos
    }
ago-hours =
    Há { $count } { $count ->
        [one] hora
       *[other] horas
    }
ago-days =
    Há { $count } { $count ->
        [one] dia
       *[other] dias
    }

## hints

technique-full-house = Último número
technique-hidden-single = Único oculto
technique-naked-single = Único nu
technique-pointing = Apontadores
technique-claiming = Reivindicação
technique-naked-pair = Par nu
technique-hidden-pair = Par oculto
technique-x-wing = X-Wing
technique-naked-triple = Trio nu
technique-swordfish = Swordfish
technique-hidden-triple = Trio oculto
technique-skyscraper = Arranha-céu
technique-two-string-kite = Pipa de dois fios
technique-turbot-fish = Turbot fish
technique-bug-plus-one = BUG+1
technique-xy-wing = XY-Wing
technique-empty-rectangle = Retângulo vazio
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-unique-rectangle = Retângulo único
technique-hidden-rectangle = Retângulo oculto
technique-avoidable-rectangle = Retângulo evitável
technique-naked-quad = Quarteto nu
technique-jellyfish = Jellyfish
technique-hidden-quad = Quarteto oculto
technique-remote-pair = Par remoto
technique-finned-x-wing = X-Wing com barbatana
technique-simple-coloring = Coloração simples
technique-finned-swordfish = Swordfish com barbatana
technique-finned-jellyfish = Jellyfish com barbatana
technique-x-chain = Cadeia X
technique-xy-chain = Cadeia XY
technique-sue-de-coq = Sue de Coq
technique-aic = Cadeia alternada
technique-als-xz = ALS-XZ
technique-grouped-aic = Cadeia agrupada
technique-als-xy-wing = ALS-XY-Wing
technique-forcing-chain = Cadeia forçada
technique-forcing-net = Rede forçada
technique-nested-net = Rede aninhada
step-and = { $others } e { $last }
    .separator = { ", " }
step-or =
    { $form ->
        [nem] { $others } nem { $last }
       *[plain] { $others } ou { $last }
    }
    .separator = { ", " }
step-between-cells = { "; " }
part-count =
    { $count ->
        [2] duas
       *[other] { part-count-m }
    }
part-count-m =
    { $count ->
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
       *[other] { $count }
    }
part-o =
    { $form ->
        [em] no
        [de] do
        [por] pelo
       *[plain] o
    }
part-a =
    { $form ->
        [em] na
        [de] da
        [por] pela
       *[plain] a
    }
step-rows =
    { $count ->
        [one] { part-a } linha
       *[other] { part-a }s linhas
    } { $numbers }
step-columns =
    { $count ->
        [one] { part-a } coluna
       *[other] { part-a }s colunas
    } { $numbers }
step-box = { part-o } bloco { $number }
step-box-top-left = { part-o } bloco superior esquerdo
step-box-top-middle = { part-o } bloco superior central
step-box-top-right = { part-o } bloco superior direito
step-box-middle-left = { part-o } bloco do meio à esquerda
step-box-centre = { part-o } bloco central
step-box-middle-right = { part-o } bloco do meio à direita
step-box-bottom-left = { part-o } bloco inferior esquerdo
step-box-bottom-middle = { part-o } bloco inferior central
step-box-bottom-right = { part-o } bloco inferior direito
step-region = { part-a } região { $number }
step-cells-in-row =
    { $count ->
       *[other] as colunas { $columns } da linha { $row }
    }
step-cells-in-column =
    { $count ->
       *[other] as linhas { $rows } da coluna { $column }
    }
step-place-in-row = { part-cell-article }linha { $row }, coluna { $columns }
step-place-in-column = { part-cell-article }coluna { $column }, linha { $rows }
step-marked-cells = as { part-count } células marcadas
step-marked-place = uma das { part-count } células marcadas
step-corners = linhas { $top } e { $bottom }, colunas { $left } e { $right }
step-result =
    { FORM($cells, "a") } não { $count ->
        [one] pode
       *[other] podem
    } ser { FORM($digits, "nem") }
step-between-results = { "; e " }
step-result-crossed-digit = os { part-count-m } candidatos { $digit } riscados podem ser eliminados
step-result-crossed-candidates = os { part-count-m } candidatos riscados podem ser eliminados
step-look-at-houses = Observe { $houses }.
step-look-at-empty-cells = Veja o que as células vazias { FORM($houses, "de") } podem conter.
step-look-at-cells =
    Veja o que { FORM($cells, "a") } { $count ->
        [one] pode
       *[other] podem
    } conter.
step-look-at-digit = Observe os lugares possíveis do { $digit }.
step-look-at-digit-in-houses = Veja onde o { $digit } cabe { FORM($houses, "em") }.
step-look-by-trial = Nenhum padrão ajuda aqui. Experimente os candidatos da { $cell }.
step-full-house = { CAPITAL($house) } tem uma só célula vazia, e falta apenas o { $digit }. { CONCLUSION() }Logo, { FORM($cell, "a") } é { $digit }.
step-hidden-single = { CAPITAL($house) } precisa de um { $digit }.
step-hidden-single-blocked =
    { $count ->
        [one] O { $digit } { part-shown } exclui { $houses }.
       *[other] Os números { $digit } { part-shown }s excluem { $houses }.
    }
part-shown =
    { $drawn ->
        [true] circulado
       *[false] já colocado
    }
step-hidden-single-blocked-widely = Os números { $digit } { part-shown }s excluem as outras células vazias.
step-hidden-single-struck = Passos anteriores mostraram que o { $digit } não pode ocupar { FORM($cells, "a") }.
step-hidden-single-left = { CONCLUSION() }Só resta { FORM($cell, "a") }.
step-naked-single = Pense no que cabe na { $cell }.
step-naked-single-struck =
    Passos anteriores excluíram { $count ->
        [one] o
       *[other] os números
    } { $digits }.
step-naked-single-seen =
    { $drawn ->
        [true] Os números circulados já estão { part-houses-of-cell }.
       *[false]
            { $struck ->
                [true] Todos os outros números, menos um, já estão { part-houses-of-cell }.
               *[false] Todos os números, menos um, já estão { part-houses-of-cell }.
            }
    }
step-naked-single-seen-or-struck = Todos os números, menos um, já estão { part-houses-of-cell }, ou foram excluídos antes.
part-houses-of-cell =
    { $has-boxes ->
       *[true] na mesma linha, coluna ou bloco
        [false] na mesma linha ou coluna
    }
step-naked-single-left = { CONCLUSION() }Só resta o { $digit }.
step-intersection =
    { CAPITAL($house) } precisa de um { $digit }, e todos os lugares para ele ficam { FORM($cover, "em") }. Seja qual for o lugar, o resto { $kind ->
        [row] dessa linha
        [column] dessa coluna
        [region] { FORM($cover, "de") }
       *[box] desse bloco
    } não pode ter { $digit }. { CONCLUSION() }Logo, { $result }.
step-naked-subset = { CAPITAL(FORM($cells, "a")) } só podem conter { $digits }. Essas { part-count } células esgotam esses números, por isso nenhuma outra célula { FORM($houses, "de") } pode tê-los. { CONCLUSION() }Logo, { $result }.
step-hidden-subset = { CAPITAL(FORM($house, "em")) }, os números { $digits } só podem ocupar { FORM($cells, "a") }. Eles preenchem essas { part-count } células, sem deixar lugar para mais nada. { CONCLUSION() }Logo, { $result }.
step-fish =
    { CAPITAL($bases) } precisam, cada uma, de um { $digit }, que só cabe { FORM($covers, "em") }. Assim, cada uma dessas { $kind ->
        [row] linhas recebe o seu { $digit }, e não sobra nenhum para as outras colunas
       *[column] colunas recebe o seu { $digit }, e não sobra nenhum para as outras linhas
    }. { CONCLUSION() }Logo, { $result }.
step-finned-fish =
    { CAPITAL(FORM($bases, "em")) }, o { $digit } só pode ocupar { $covers }, ou então { FORM($fin, "a") } (a barbatana). Ou a barbatana fica com o { $digit } do seu bloco, ou { $kind ->
        [row] essas linhas recebem o { $digit } nessas colunas
       *[column] essas colunas recebem o { $digit } nessas linhas
    }. { CONCLUSION() }Nos dois casos, { $result }.
step-coloring-drawn =
    Cada elo une os dois únicos lugares do { $digit } { part-any-house }. Assim, ou { $shapes ->
       *[both] todos os círculos são { $digit }, ou todos os quadrados
        [circles] todos os círculos são { $digit }, ou todas as células riscadas
        [squares] todos os quadrados são { $digit }, ou todas as células riscadas
    } são.
part-any-house =
    { $is-variant ->
        [true] numa linha, coluna ou região
       *[false] numa linha, coluna ou bloco
    }
step-coloring = Quando só há dois lugares para o { $digit } { part-any-house }, exatamente um deles é { $digit }. Seguindo esses pares, vê-se que o { $digit } ocupa ou { FORM($first, "a") }, ou então { FORM($second, "a") }.
step-coloring-trap = { CONCLUSION() }Nos dois casos, { $result }.
step-coloring-wrap = A segunda opção repetiria o { $digit } { FORM($house, "em") }. { CONCLUSION() }Logo, { $result }.
step-xy-wing = { CAPITAL(FORM($pivot, "a")) } é { $x } ou { $y }. Se for { $x }, { FORM($first, "a") } fica com { $z }. Se for { $y }, { FORM($second, "a") } fica com { $z }. { CONCLUSION() }Nos dois casos, { $result }.
step-xyz-wing = { CAPITAL(FORM($pivot, "a")) } é { $digits }. Se for { $x }, { FORM($first, "a") } é { $z }. Se for { $y }, { FORM($second, "a") } é { $z }. { CONCLUSION() }Logo, uma dessas três células é { $z }, e { $result }.
step-w-wing = { CAPITAL(FORM($first, "a")) } e { FORM($second, "a") } são, cada uma, { $x } ou { $z }. Se ambas fossem { $x }, { $house } não teria lugar para o { $x }. { CONCLUSION() }Logo, pelo menos uma é { $z }, e { $result }.
step-two-links = { CAPITAL($first-house) } e { $last-house } têm, cada qual, dois lugares para o { $digit }. Os dois lugares { FORM($middle-house, "em") } não podem ser ambos { $digit }, por isso { FORM($first, "a") } ou { FORM($last, "a") } tem de ser { $digit }. { CONCLUSION() }Nos dois casos, { $result }.
step-empty-rectangle = { CAPITAL($first-house) } tem dois lugares para o { $digit }: { FORM($first, "a") } e { FORM($second, "a") }. Se o segundo for { $digit }, o { $digit } { FORM($last-house, "de") } tem de ocupar { FORM($last, "a") }. { CONCLUSION() }Nos dois casos, { $result }.
step-remote-pair = As { part-count } células ligadas são, cada uma, { $digits }, e alternam esses números. Assim, as pontas, { FORM($first, "a") } e { FORM($last, "a") }, têm um de cada. { CONCLUSION() }Logo, { $result }.
step-chain =
    Se { FORM($cells, "a") } não { $count ->
        [one] for
       *[other] forem
    } { $digit }, a cadeia mostra que { FORM($last, "a") } é { $last-digit }.
step-chain-suppose =
    Suponha que { FORM($cells, "a") } não { $count ->
        [one] seja
       *[other] sejam
    } { $digit }.
step-link-strong-in-house = Então { FORM($place, "a") } é { $digit }, porque { $house } não tem outro lugar para o { $digit }.
step-link-strong-in-cell = Então { FORM($cell, "a") } é { $digit }, o único outro número que a célula pode conter.
step-link-weak-in-house =
    Então { FORM($cells, "a") } não { $count ->
        [one] é
       *[other] são
    } { $digit }, porque { $kind ->
        [row] a linha
        [column] a coluna
        [region] { $house }
       *[box] o bloco
    } já tem o seu { $digit }.
step-link-weak-in-cell = Então { FORM($cell, "a") } não é { $digit }, porque agora é { $other-digit }.
step-ending-loop = A cadeia fecha um ciclo, por isso cada elo tem uma ponta verdadeira. O que estiver em conflito com as duas pontas de um elo é falso. { CONCLUSION() }Logo, { $result }.
step-ending-contradiction = Isso é uma contradição, por isso { FORM($place, "a") } tem de ser { $digit }. { CONCLUSION() }Logo, { $result }.
step-ending-remote-pair = Assim, uma ponta da cadeia é { $digit } e, pelo mesmo raciocínio, a outra é { $other-digit }. { CONCLUSION() }Logo, { $result }.
step-ending-either = Assim, { FORM($first, "a") } é { $first-digit }, ou então { FORM($last, "a") } é { $last-digit }. { CONCLUSION() }Nos dois casos, { $result }.
step-ending-same-digit = Assim, pelo menos uma ponta da cadeia é { $digit }, e qualquer outro { $digit } em conflito com as duas é falso. { CONCLUSION() }Logo, { $result }.
step-ending-different-digits = Assim, o início da cadeia é { $first-digit } ou o fim é { $last-digit }, e qualquer candidato em conflito com ambos é falso. { CONCLUSION() }Logo, { $result }.
step-rectangle = Se os cantos só tivessem { $pair }, esses números poderiam trocar de lugar, dando duas soluções.
step-rectangle-in-full = Se os quatro cantos ({ $corners }) só tivessem { $pair }, esses números poderiam trocar de lugar e o sudoku teria duas soluções. Como só tem uma, algum canto contém outro número.
step-avoidable-rectangle = Nenhum dos cantos ({ $corners }) é um número fixo. Se os quatro só tivessem { $pair }, esses números poderiam trocar de lugar, dando duas soluções.
step-way-out-one-corner = { CONCLUSION() }Só um canto pode conter outro número, por isso { $result }.
step-way-out-last-corner = { CONCLUSION() }Três cantos já têm esses números, por isso { $result }.
step-way-out-one-digit = O único outro candidato dos cantos é o { $digit }, por isso { FORM($place, "a") } tem de ser { $digit }. { CONCLUSION() }Logo, { $result }.
step-way-out-subset =
    { $drawn ->
        [true] Portanto, um canto tem de ser { $extras }. Esse canto e os losangos esgotam { $digits } { FORM($houses, "em") }. { CONCLUSION() }Logo, { $result }.
       *[false] Portanto, um dos dois cantos { FORM($houses, "em") } tem de ser { $extras }. Junto com { FORM($cells, "a") }, esse canto esgota { $digits } { FORM($houses, "em") }. { CONCLUSION() }Logo, { $result }.
    }
step-way-out-confined = { CAPITAL(FORM($houses, "em")) }, o { $confined } só cabe nos cantos. { CONCLUSION() }Logo, um { $digit } que ocupasse { FORM($place, "a") } deixaria os quatro só com { $pair }, e deve ser eliminado.
step-bug-plus-one =
    Todas as células vazias têm dois candidatos, exceto { FORM($cell, "a") }. Sem o { $digit } dessa célula, cada candidato apareceria duas vezes na sua { $has-boxes ->
       *[true] linha, coluna e bloco
        [false] linha e coluna
    }, e qualquer solução teria uma gêmea. { CONCLUSION() }O sudoku só tem uma solução, logo essa célula é { $digit }.
part-shape =
    { $shape ->
       *[circles] círculos
        [diamonds] losangos
        [squares] quadrados
    }
step-set =
    { CAPITAL(FORM($cells, "a")) } só { $count ->
        [one] pode
       *[other] podem
    } conter { $digits } (os { part-shape }).
step-set-named =
    { CAPITAL(FORM($cells, "a")) } só { $count ->
        [one] pode
       *[other] podem
    } conter { $digits }. Chame esse conjunto de “{ part-shape }”.
step-set-almost-locked =
    { $count ->
        [one] Se a célula perder um número, fica com o outro.
       *[other]
            Com { $digit-count ->
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $digit-count }
            } números para { part-count } células, o conjunto contém todos os seus números, menos um.
    }
step-als = Cada forma marca um conjunto de células que contém todos os seus números, menos um.
step-als-xz = Os círculos e os quadrados só podem ter o { $x } { FORM($house, "em") }, por isso um dos conjuntos fica sem o { $x } e contém { $digits }. { CONCLUSION() }Nos dois casos, { $result }.
step-als-loop = Só um dos dois conjuntos pode ter o { $x }, e só um pode ter o { $y }. Assim, cada conjunto fica sem um desses números e contém todos os outros. { CONCLUSION() }Logo, { $result }.
step-als-xy-wing = Os losangos contêm { $x } ou { $y }. Isso tira o { $x } dos círculos ou o { $y } dos quadrados, e o conjunto que perde um número tem de conter { $digits }. { CONCLUSION() }Nos dois casos, { $result }.
step-sue-de-coq-sets = Círculos e losangos estão { FORM($line, "em") }. Quadrados e losangos estão { FORM($box, "em") }. Círculos e quadrados não têm nenhum número em comum.
step-sue-de-coq =
    { $drawn ->
        [true] As { part-count } células marcadas
       *[false] Essas { part-count } células
    } têm { part-count-m } números, e nenhum pode se repetir, por isso elas esgotam { $line-digits } { FORM($line, "em") }, e { $box-digits } { FORM($box, "em") }. { CONCLUSION() }Logo, { $result }.
step-net-suppose = Suponha que { FORM($cell, "a") } seja { $digit }.
part-net =
    { $nested ->
        [true] Com mais algumas suposições pelo caminho, um número força o seguinte
       *[false] Um número força o seguinte
    }
step-net-empties-cell = { part-net }, até não restar nenhum para { FORM($cell, "a") }.
step-net-empties-house = { part-net }, até não restar lugar para o { $digit } { FORM($house, "em") }.
step-net-impossible = { CONCLUSION() }Isso é impossível, logo { $result }.
step-net-suppose-also = Para avançar, suponha também que { FORM($cell, "a") } seja { $digit }.
step-net-forced-in-cell = Então { FORM($cell, "a") } é { $digit }: o único número que resta para essa célula.
step-net-forced-in-house = Então { FORM($cell, "a") } é { $digit }: { $house } já não tem outro lugar para o { $digit }.
step-net-cell-emptied = Agora não resta nenhum número para { FORM($cell, "a") }.
step-net-house-emptied = Agora não resta lugar para o { $digit } { FORM($house, "em") }.
step-net-refuted = { CONCLUSION() }Logo, { $result }.
step-net-refuted-for-now = { CONCLUSION() }Logo, por enquanto, { $result }.

## import

import-at-line = linha { $line }: { $cause }
import-at-cell = { $cell }: { $cause }
import-empty = nenhum sudoku encontrado: a entrada está vazia
import-nothing-found = nenhum sudoku encontrado: esperava-se uma grade, uma linha de células ou um link
import-picture = isto é uma imagem, não um sudoku em texto simples
import-pdf = isto é um documento PDF, não um sudoku em texto simples
import-zip = isto é um arquivo zip ou um documento de escritório, não um sudoku em texto simples
import-gzip = isto é um arquivo gzip, não um sudoku em texto simples
import-rich-text = isto é um documento com formatação, não um sudoku em texto simples
import-binary = isto são dados binários, não um sudoku em texto simples
import-too-large = a entrada excede o limite de { $megabytes } MB
import-line-over-limit = a linha excede o limite de { $megabytes } MB
import-too-deep = há mais de { $depth } níveis de colchetes ou chaves
import-too-much-text = nenhum sudoku encontrado nos primeiros { $megabytes } MB de texto
import-too-many-lines = nenhum sudoku encontrado nas primeiras 20 mil linhas
import-too-many-faults = a leitura parou após 1000 erros e nenhum sudoku
import-binary-line = esta linha contém dados binários, não texto
import-line-too-long = a linha é longa demais para ser um sudoku
import-not-a-puzzle = esta linha não é um sudoku
import-not-a-row = isto não é uma linha de células
import-bad-side = o lado do tabuleiro deve ser de 1 a { $largest }, não { $side }
part-cells-found =
    { $found } { $found ->
        [0] células
        [one] célula
       *[other] células
    } em vez de { $expected }
import-puzzle-cell-count = o sudoku tem { part-cells-found }
import-row-cell-count = a linha { $row } tem { part-cells-found }
import-grid-row-count =
    a grade tem { $side } células de largura e { $found } { $found ->
        [one] linha
       *[other] linhas
    } em vez de { $side }
import-tabs-trimmed = as linhas perderam as tabulações nas duas pontas, por isso não é possível distinguir as colunas
import-size-alone = o tamanho é { $side }, mas não há células a seguir
import-size-row-width = o tamanho é { $side }, mas o tabuleiro tem linhas de { $width } células
import-size-cell-count = o tamanho é { $side }, mas o tabuleiro tem { part-cells-found }
import-unknown-symbol = “{ $symbol }” não é um vazio nem um valor num tabuleiro { $side }×{ $side }
import-unclear-zero = aqui, 0 tanto pode ser um vazio como um valor
import-value-too-large = { $value } é grande demais para um tabuleiro { $side }×{ $side }
import-number-too-large = o número é grande demais para um tabuleiro { $side }×{ $side }
import-link-damaged = o link está danificado
import-link-cell-count = o link tem { part-cells-found }
import-game-link-damaged = o link está incompleto ou danificado
import-game-link-later-version = o link foi criado por uma versão mais recente
import-diagonal = este é um sudoku diagonal (X), e só as regras clássicas são aceitas
import-jigsaw = este é um sudoku irregular, e só as regras clássicas são aceitas
import-killer = este é um sudoku killer, e só as regras clássicas são aceitas
import-windoku = este é um Windoku, e só as regras clássicas são aceitas
import-colour = este é um sudoku de cores, e só as regras clássicas são aceitas
import-other-rules = este é um sudoku com outras regras, e só as regras clássicas são aceitas
import-variant-site = este é um link do { $site }, cujos sudokus podem ter outras regras e não são lidos
import-cells-as-objects = as células são objetos, como no f-puzzles, cujos sudokus podem ter outras regras e não são lidos
import-solo-cell-count = o jogo do Solo tem { part-cells-found }
import-hodoku-candidate = um candidato removido deve ter três algarismos: número, linha e coluna
import-ends-in-tag = o arquivo termina dentro de uma tag
import-opensudoku-unclosed = o arquivo termina antes de </opensudoku>
import-opensudoku-damaged = a partida salva está danificada
import-opensudoku-version = a partida salva está na versão { $version } do formato, e só são lidas as versões 1 a 5
import-opensudoku-cell-count = a partida tem { part-cells-found }
import-section-not-a-grid = a seção [{ $name }] não é uma grade
import-section-mismatch = a seção [{ $name }] não corresponde ao sudoku
import-section-notes = a seção [{ $name }] deve listar as notas de todas as células, com vírgulas entre as células

## lessons

learn = Aprender
learn-next-lesson = Próxima lição
learn-idea = Por que funciona
learn-finding = Como encontrar
learn-no-lesson = Não há lição para essa técnica.
learn-rules = As regras
    .gist = Linhas, colunas, blocos e notas, num minuto.
    .in-brief = As regras em resumo
    .text = Preencha as células vazias de modo que cada linha, cada coluna e cada bloco tenha todos os números exatamente uma vez. Um sudoku válido tem uma só solução, e nunca é preciso adivinhar.
learn-terms = Alguns termos
    .text = Uma unidade é uma linha, uma coluna ou um bloco; uma fila é uma linha ou uma coluna. Duas células se veem quando estão na mesma unidade. Os candidatos de uma célula são os números que ela ainda pode conter.
learn-hints = Como ler uma dica
    .text = O sombreado mostra onde está o padrão. Círculos, quadrados e losangos marcam os seus candidatos, e os que aparecem riscados dentro de um anel podem ser eliminados. Num traço contínuo, pelo menos uma ponta é verdadeira; num tracejado, no máximo uma.
lesson-full-house =
    .gist = Uma linha, coluna ou bloco tem uma só célula vazia.
    .idea = Cada linha, coluna e bloco tem todos os números uma vez. Quando só uma célula está vazia, é ali que fica o número que falta.
    .finding = Procure unidades quase cheias e conte a partir do 1 para achar o que falta.
lesson-hidden-single =
    .gist = Só resta um lugar para um número numa linha, coluna ou bloco.
    .idea = Escolha um número e uma unidade onde ele falte. Cada ocorrência desse número exclui a sua própria linha, coluna e bloco. Se só uma célula vazia escapar, o número fica ali.
    .finding = Comece por um número que já apareça muitas vezes. Siga com os olhos as suas linhas e colunas até cada bloco onde ele falte.
lesson-naked-single =
    .gist = Só resta um número que uma célula pode conter.
    .idea = Escolha uma célula em vez de um número. Risque todos os números que já estão na mesma linha, coluna ou bloco. Se restar um, ele fica ali.
    .finding = Tente as células onde uma linha bem preenchida cruza uma coluna bem preenchida.
lesson-pointing =
    .gist = Num bloco, todos os lugares de um número ficam na mesma linha ou coluna.
    .idea = Você pode não saber que célula do bloco recebe um número, mas, se todos os lugares dele estão numa só linha ou coluna, essa fila recebe o número dentro do bloco. O resto da fila não pode tê-lo.
    .finding = Quando restarem dois ou três lugares para um número num bloco, veja se estão alinhados.
lesson-claiming =
    .gist = Numa linha ou coluna, todos os lugares de um número ficam no mesmo bloco.
    .idea = Se uma linha ou coluna só pode receber um número dentro de um bloco, ela reivindica para si esse número do bloco. O resto do bloco não pode tê-lo.
    .finding = Procure filas em que um número esteja excluído de dois dos três blocos.
lesson-naked-pair =
    .gist = Duas células de uma unidade só podem conter os mesmos dois números.
    .idea = Se duas células de uma unidade têm apenas os mesmos dois candidatos, cada uma fica com um. Você não sabe em que ordem, mas nenhuma outra célula da unidade pode ter qualquer dos dois.
    .finding = Procure células com os mesmos dois candidatos numa linha, coluna ou bloco.
lesson-hidden-pair =
    .gist = Dois números só cabem nas mesmas duas células de uma unidade.
    .idea = Se dois números têm apenas os mesmos dois lugares numa unidade, eles preenchem essas duas células. Os outros candidatos delas podem ser eliminados.
    .finding = Anote os números com exatamente dois lugares numa unidade e procure um segundo número com os mesmos dois.
lesson-x-wing =
    .gist = Em duas linhas, um número só cabe nas mesmas duas colunas, ou vice-versa.
    .idea = Duas linhas precisam de um número, que só cabe nas mesmas duas colunas. Cada linha tem de usar uma coluna, por isso as duas colunas recebem o número ali, e as outras células delas o perdem. Linhas e colunas podem trocar de papel.
    .finding = Examine um número de cada vez. Ache filas em que ele tenha exatamente dois lugares e veja se duas delas formam um retângulo.
lesson-naked-triple =
    .gist = Três células de uma unidade só podem conter, ao todo, três números.
    .idea = Três células de uma unidade que têm ao todo só três números esgotam os três, e as outras células ficam sem eles. Nenhuma precisa ter os três: 1-2, 2-3 e 1-3 servem.
    .finding = Entre as células de uma unidade com dois ou três candidatos, procure três que não tragam um quarto número.
lesson-swordfish =
    .gist = Em três linhas, um número só cabe nas mesmas três colunas, ou vice-versa.
    .idea = É um X-Wing de três filas. Três linhas colocam um número nas mesmas três colunas, que assim já o recebem e o perdem nas outras células. Uma linha não precisa ter os três lugares.
    .finding = Para um número, liste as filas com dois ou três lugares e procure três que usem as mesmas três filas transversais.
lesson-hidden-triple =
    .gist = Três números só cabem nas mesmas três células de uma unidade.
    .idea = Se três números têm ao todo só três lugares numa unidade, eles preenchem essas células, e os outros candidatos delas podem ser eliminados. Um número não precisa aparecer nas três.
    .finding = Numa unidade com muitas células vazias, observe os números com menos lugares.
lesson-skyscraper =
    .gist = Duas filas paralelas têm dois lugares para um número, e uma ponta de cada está alinhada.
    .idea = Duas filas paralelas têm, cada uma, só dois lugares para um número. Dois desses lugares, a base, estão na mesma fila transversal e não podem ser ambos verdadeiros. Um dos dois topos tem de ser verdadeiro, e uma célula que veja ambos perde o número.
    .finding = Procure um X-Wing com um canto desalinhado.
lesson-two-string-kite =
    .gist = Uma linha e uma coluna têm dois lugares cada para um número, e um de cada fica no mesmo bloco.
    .idea = Uma linha e uma coluna têm, cada uma, só dois lugares para um número, e um lugar de cada fica no mesmo bloco. Esses dois não podem ser ambos verdadeiros, por isso uma das pontas distantes é. A célula que vê as duas pontas distantes perde o número.
    .finding = Para um número, ache uma linha e uma coluna com dois lugares cada e procure um bloco que tenha um lugar de cada uma.
lesson-turbot-fish =
    .gist = Duas unidades têm dois lugares para um número, e um lugar de uma vê um da outra.
    .idea = É a forma geral do arranha-céu e da pipa, e uma das unidades costuma ser um bloco. Os dois lugares que se veem não podem ser ambos verdadeiros, por isso uma das pontas distantes é. As células que veem ambas perdem o número.
    .finding = Marque todas as unidades em que um número tem dois lugares, incluindo os blocos, e procure pontas que se vejam.
lesson-bug-plus-one =
    .gist = Todas as células vazias têm dois candidatos, exceto uma, que tem três.
    .idea = Se cada célula vazia tivesse dois candidatos, e cada número dois lugares em cada unidade, qualquer solução teria uma gêmea. É o chamado Bivalue Universal Grave, ou BUG. Um sudoku válido evita isso, logo o único candidato a mais é verdadeiro.
    .finding = Perto do fim, ache a única célula com três candidatos. O número dela é o que tem três lugares na sua linha.
lesson-xy-wing =
    .gist = Seja qual for o número de uma célula, uma de duas outras recebe o mesmo terceiro número.
    .idea = Uma célula é X ou Y. Ela vê uma célula que é X ou Z e outra que é Y ou Z. Em qualquer caso, uma dessas asas fica com Z, por isso uma célula que veja as duas asas não pode ser Z.
    .finding = Entre as células de dois candidatos, procure três com os mesmos três números, em três pares diferentes.
lesson-empty-rectangle =
    .gist = Os lugares de um número num bloco formam uma cruz, ligada a uma fila com dois lugares.
    .idea = Num bloco, todos os lugares de um número ficam numa linha e numa coluna. Outra coluna tem só dois lugares, um deles nessa linha. Se esse lugar for verdadeiro, o bloco tem de usar a sua própria coluna; se não, o outro lugar é verdadeiro. Uma célula excluída nos dois casos perde o número. Linhas e colunas podem trocar de papel.
    .finding = Procure um bloco com quatro células, em retângulo, sem o número. Siga um braço da cruz até uma fila com dois lugares.
lesson-xyz-wing =
    .gist = Uma célula de três candidatos, ou uma de duas que ela vê, tem de ficar com o número comum.
    .idea = É um XY-Wing cuja célula do meio também pode ser Z. Uma das três células é Z, por isso uma célula que veja as três não pode ser.
    .finding = Parta de uma célula com três candidatos. Procure no seu bloco e nas suas filas duas células, cada uma com um par diferente desses números.
lesson-w-wing =
    .gist = Duas células com os mesmos dois candidatos não podem ficar ambas com o mesmo.
    .idea = Duas células que não se veem são, cada uma, X ou Z. Se ambas fossem X, alguma unidade ficaria sem lugar para o X. Logo, pelo menos uma é Z, e uma célula que veja ambas não pode ser.
    .finding = Ache duas células com os mesmos dois candidatos. Depois procure uma unidade com só dois lugares para um desses números, cada lugar à vista de uma das células.
lesson-unique-rectangle =
    .gist = Quatro células não podem ficar com dois números que poderiam trocar de lugar.
    .idea = Considere quatro células vazias em duas linhas, duas colunas e dois blocos. Se ficassem só com dois números, eles poderiam trocar de lugar, e o sudoku teria duas soluções. Como só tem uma, tudo o que force esse padrão é falso.
    .finding = Procure duas ou três células com os mesmos dois candidatos nos cantos de um retângulo.
lesson-hidden-rectangle =
    .gist = Um candidato deixaria quatro células com dois números que poderiam trocar de lugar.
    .idea = É um retângulo único em que basta um canto ter só os dois números. Observe a linha e a coluna do canto oposto. Se, nas duas, um dos números só cabe no retângulo, o outro número nesse canto forçaria o padrão que permite a troca.
    .finding = A partir de uma célula de dois candidatos, ache um retângulo com ambos os números nos cantos e examine as filas do canto oposto.
lesson-avoidable-rectangle =
    .gist = Uma célula não pode completar um retângulo de números colocados por você que poderiam trocar de lugar.
    .idea = A regra do retângulo único vale para células que você já preencheu, desde que nenhuma seja um número fixo. Os cantos restantes não podem completar um padrão de dois números que poderiam trocar de lugar.
    .finding = Procure números colocados por você em três cantos de um retângulo que ocupe dois blocos, com o mesmo número numa diagonal.
lesson-naked-quad =
    .gist = Quatro células de uma unidade só podem conter, ao todo, quatro números.
    .idea = Quatro células de uma unidade que têm ao todo só quatro números esgotam os quatro, e as outras células ficam sem eles.
    .finding = Numa unidade com muitas células vazias, ponha de lado as que têm mais candidatos e conte os números das restantes.
lesson-jellyfish =
    .gist = Em quatro linhas, um número só cabe nas mesmas quatro colunas, ou vice-versa.
    .idea = É um X-Wing de quatro filas. Quatro linhas colocam um número nas mesmas quatro colunas, que o perdem em todas as outras células.
    .finding = Tente um número que quase não apareça e liste as filas em que ele tem no máximo quatro lugares.
lesson-hidden-quad =
    .gist = Quatro números só cabem nas mesmas quatro células de uma unidade.
    .idea = Se quatro números têm ao todo só quatro lugares numa unidade, eles preenchem essas células, e os outros candidatos delas podem ser eliminados.
    .finding = Num tabuleiro 9×9, procure só em unidades totalmente vazias. Nas outras, um subconjunto nu faz o mesmo trabalho.
lesson-remote-pair =
    .gist = Uma cadeia de células com os mesmos dois candidatos alterna entre eles.
    .idea = Células que só têm os mesmos dois números, e em que cada uma vê a seguinte, têm de alterná-los. Numa cadeia de quatro, seis ou oito células, as pontas são diferentes, e uma célula que veja as duas perde ambos os números.
    .finding = Procure um par que apareça em quatro ou mais células e ligue-as.
lesson-finned-x-wing =
    .gist = Um X-Wing tem um ou dois lugares a mais, todos no mesmo bloco.
    .idea = Seria um X-Wing, se não houvesse lugares a mais num só bloco: a barbatana. Ou a barbatana é verdadeira, ou o X-Wing é. Uma célula que o X-Wing excluiria, e que está no bloco da barbatana, perde o número nos dois casos.
    .finding = Quando um X-Wing quase funcionar, veja se o que atrapalha está no bloco de um dos cantos.
lesson-simple-coloring =
    .gist = Os lugares de um número dividem-se em dois lados, e um deles é verdadeiro.
    .idea = Quando uma unidade tiver só dois lugares para um número, dê-lhes marcas opostas e espalhe as marcas até onde puder. Uma das marcas é verdadeira em toda parte. A que aparece duas vezes numa unidade é falsa, e uma célula que veja as duas marcas perde o número.
    .finding = Escolha um número com muitas unidades de dois lugares. O modo Cor foi feito para isso.
lesson-finned-swordfish =
    .gist = Um Swordfish tem um ou dois lugares a mais, todos no mesmo bloco.
    .idea = Ou a barbatana, os lugares a mais num só bloco, é verdadeira, ou o Swordfish é. As células que o Swordfish excluiria no bloco da barbatana perdem o número nos dois casos.
    .finding = Procure três filas que caberiam em três filas transversais, se não fosse um bloco.
lesson-finned-jellyfish =
    .gist = Um Jellyfish tem um ou dois lugares a mais, todos no mesmo bloco.
    .idea = Ou a barbatana, os lugares a mais num só bloco, é verdadeira, ou o Jellyfish é. As células que o Jellyfish excluiria no bloco da barbatana perdem o número nos dois casos.
    .finding = Procure quatro filas que caberiam em quatro filas transversais, se não fosse um bloco.
lesson-x-chain =
    .gist = Uma cadeia de um só número mostra que uma das duas pontas é verdadeira.
    .idea = Suponha que um lugar de um número seja falso. Se a unidade tem só mais um lugar, esse é verdadeiro; um lugar que o veja é falso; e assim por diante. Termine num verdadeiro, e uma das duas pontas da cadeia terá o número. As células que veem ambas ficam sem ele.
    .finding = Marque as unidades em que um número tem dois lugares e ligue três ou mais, ponta com ponta.
lesson-xy-chain =
    .gist = Uma cadeia de células de dois candidatos mostra que uma das pontas tem determinado número.
    .idea = Se uma célula de dois candidatos não é Z, fica com o outro número. A célula seguinte perde esse número e fica com o seu outro, e assim por diante. Se a última ficar com Z, uma das pontas é Z, e as células que veem as duas ficam sem ele.
    .finding = Salte entre células de dois candidatos que se vejam e tenham um número em comum, até o primeiro número voltar.
lesson-sue-de-coq =
    .gist = Células de uma fila e de um bloco têm exatamente tantos números quantas são as células.
    .idea = Escolha duas ou três células onde uma fila cruza um bloco. Junte parceiras da fila, e parceiras do bloco com outros números, até haver tantas células quantos números. Nenhum número pode se repetir entre elas, por isso todos são usados. O resto da fila perde os números que têm de cair na fila, e o mesmo vale para o bloco.
    .finding = Procure duas células com quatro números, ou três com cinco, e uma parceira de dois candidatos de cada lado.
lesson-aic =
    .gist = Uma cadeia de candidatos, ora falsos, ora verdadeiros, mostra que uma das pontas é verdadeira.
    .idea = Esta cadeia mistura os elos da Cadeia X e da Cadeia XY. Um candidato falso torna outro verdadeiro se forem os dois últimos de uma célula, ou de um número numa unidade. Um verdadeiro torna falsos os seus rivais. Uma ponta é verdadeira, logo o que estiver em conflito com ambas é falso.
    .finding = Comece por uma célula de dois candidatos ou um número de dois lugares, suponha que um lado seja falso e siga em frente.
lesson-als-xz =
    .gist = Dois conjuntos de células, cada um com um número a mais, disputam um número.
    .idea = Um conjunto quase fechado (ALS) é um grupo de células de uma unidade com um número a mais do que células: contém todos os seus números, menos um. Se dois desses conjuntos não podem ter ambos o X, um fica sem X e contém todos os outros. Assim, um número Z comum aos dois está num deles, e as células que veem todos os Z de ambos ficam sem ele.
    .finding = Uma célula de dois candidatos é o menor desses conjuntos. Parta de uma e procure um conjunto maior que ela veja.
lesson-grouped-aic =
    .gist = Uma cadeia em que duas ou três células de um bloco e de uma fila agem como uma só.
    .idea = Os lugares de um número onde uma fila cruza um bloco podem agir como um só candidato numa cadeia. O grupo é verdadeiro se alguma das suas células tiver o número, e isso basta para excluí-lo do resto da fila e do bloco.
    .finding = Quando uma cadeia parar numa unidade com três ou quatro lugares, veja se eles formam dois grupos.
lesson-als-xy-wing =
    .gist = Um XY-Wing cujas três células se tornaram conjuntos de células.
    .idea = Três conjuntos quase fechados contêm, cada um, todos os seus números, menos um. O do meio disputa o X com uma asa e o Y com a outra, e fica com pelo menos um deles. A asa que perde o seu número tem de conter Z, por isso as células que veem todos os Z das duas asas ficam sem ele.
    .finding = Procure um XY-Wing em que uma célula tenha um candidato a mais, e uma vizinha que faça par com ela.
lesson-forcing-chain =
    .gist = Cadeias que partem de um candidato deixam uma célula ou um número sem saída.
    .idea = Suponha que um candidato seja verdadeiro e siga várias cadeias a partir dele ao mesmo tempo. Se, juntas, excluírem todos os números de uma célula, ou todos os lugares de um número numa unidade, o candidato é falso.
    .finding = Tente um candidato que veja várias células de dois candidatos e anote as consequências com uma cor.
lesson-forcing-net =
    .gist = Um candidato leva, de único em único, a um beco sem saída.
    .idea = Suponha que um candidato seja verdadeiro e coloque todos os únicos que daí resultam, cada um apoiado nos outros. Se uma célula ou um número ficar sem opções, o candidato é falso.
    .finding = Escolha uma célula de dois candidatos, para que um beco sem saída a deixe com o outro número.
lesson-nested-net =
    .gist = Uma rede forçada que exige mais suposições pelo caminho.
    .idea = Nos sudokus mais difíceis de todos, uma suposição se esgota antes de chegar a um beco sem saída. Faça uma segunda dentro dela, descarte-a e continue com o que descobriu, até a primeira falhar também.
    .finding = Pouca gente faz isto à mão. Use Detalhes para acompanhar uma, e Desfazer para tentar as suas.

## paper

editor-empty = Insira os números impressos linha a linha, com Vazio nas lacunas.
editor-typing = Insira o segundo algarismo, ou Espaço se não houver.
editor-undecided = Ainda não se sabe. Use Resolver para buscar mais.
editor-other-size = Outro tamanho
editor-last-draft = Último rascunho
editor-suspect = Confira o { $digit } na { $cell }.
editor-suspects =
    { $more ->
       *[other] Confira { FORM($cell, "a") } e mais { $more }.
    }
editor-keep-typing = Continue, com Vazio nas lacunas.
editor-why = Por quê?
editor-add-entries = Meus números
editor-back-to-entries = Meus números
editor-edit-givens = Editar fixos
editor-entries = Seus números
editor-no-entries = Insira os que escreveu a lápis.
editor-entry-count = { $count } até agora. Vazio pula uma célula.
editor-still-wrong =
    { $count } { $count ->
        [one] errado está marcado
       *[other] errados estão marcados
    }.
draft-detail-with-entries =
    { $detail }, { $count } { $count ->
        [one] número seu
       *[other] números seus
    }
where-wrong = Onde foi que errei?
play-on = Continuar
check-solved = Resolvido!
check-solved-remark = Todos os números estão certos.
check-all-right = Tudo certo até aqui
check-cells-left =
    Nenhum dos seus números está errado, e { $count ->
        [one] falta { $count } célula
       *[other] faltam { $count } células
    }.
check-wrong =
    { $count } { $count ->
        [one] número errado
       *[other] números errados
    }
check-entry = O { $digit } na { $cell }.
check-more-entries =
    Há mais { $count } { $count ->
        [one] riscado
       *[other] riscados
    }.
check-left-out =
    Se você continuar, { $count ->
        [one] ele será retirado
       *[other] eles serão retirados
    }.
check-doubt-givens = Se parecem certos, confira os números fixos: algum pode ter sido mal copiado.
check-fix =
    { $count ->
       *[other] Corrigir
    }
check-add-more = Incluir mais
spoken-suspect = pode ter sido mal copiado
slip-wrong-digit = O { $digit } na { $cell } pode ser o número errado.
slip-stray = O { $digit } na { $cell } talvez nem seja um número fixo.
slip-swapped = O { $digit } na { $cell } pode ter trocado de lugar com o número fixo seguinte.
part-slip =
    O { $digit } na { $cell } { $followers ->
        [0] talvez fique
        [one] e o número fixo seguinte talvez fiquem
       *[other] e os { $followers } números fixos seguintes talvez fiquem
    }
slip-left = { part-slip } uma célula à esquerda.
slip-right = { part-slip } uma célula à direita.
slip-up = O { $digit } na { $cell } talvez fique uma célula acima.
slip-down = O { $digit } na { $cell } talvez fique uma célula abaixo.
watch-choose = Sudoku
watch-choose-title = Um sudoku para ver
watch-sample = Um sudoku novo
watch-sample-detail = Criado só para ver.
watch-my-game = Minha partida atual
watch-my-game-helps = Isto mostra a resposta, por isso conta como ajuda.
watch-my-game-won = Veja como uma busca o resolve.
watch-own-detail = Cole-o ou digite-o no Resolvedor.

## rules

rule-killer = Killer
rule-jigsaw = Irregular
rule-diagonal = Diagonal
rule-extra-region = Região extra
rule-windoku = Windoku
rule-disjoint-groups = Grupos disjuntos
rule-anti-knight = Anticavalo
rule-anti-king = Antirrei
rule-non-consecutive = Não consecutivo
rule-odd-even = Par e ímpar
rule-thermo = Termômetro
rule-arrow = Seta
rule-kropki = Kropki
rule-xv = XV
rule-greater-than = Maior que
rule-little-killer = Little killer
rule-sandwich = Sanduíche
rule-whispers = Sussurros
rule-renban = Renban
rule-palindrome = Palíndromo
rule-region-sum = Soma por região
rule-between = Intervalo
rule-quadruple = Quádruplo
rule-clone = Clone

## scan

scan = Ler de uma foto
scan-take = Tirar uma foto
scan-choose = Escolher imagem
scan-another = Outra imagem
scan-tip-whole = Enquadre a grade inteira, bem de cima.
scan-tip-light = Deixe a página plana, com boa luz.
scan-tip-pencil = Seus números a lápis também são lidos, assim como capturas de tela de outros jogos.
scan-private = A imagem é lida neste dispositivo. Não é enviada nem guardada.
scan-paste = Você também pode colar uma imagem ou arrastá-la para cá.
scan-reading = Lendo a imagem…
scan-no-grid = Nenhum sudoku foi encontrado nesta imagem.
scan-part-of-grid = Só parte de uma grade foi encontrada nesta imagem.
scan-other-size = Este sudoku é { $side }×{ $side }. Só é possível ler imagens de 9×9.
scan-too-large = Esta imagem é grande demais. O limite é de { $megapixels } megapixels.
scan-unreadable = Este arquivo está danificado ou não é uma imagem JPEG, PNG ou WebP.
scan-forgotten = A imagem já não está aqui. Escolha-a de novo.
scan-corners = Marcar os cantos
scan-drag = Arraste cada anel até um canto da grade.
scan-drag-to-other = Se houver também um 9×9, arraste os anéis até os cantos dele.
scan-picture = Sua imagem
scan-corner = Canto { $number }. Mova-o com as teclas de seta.
scan-read = Ler a grade
scan-review = Confira a leitura
scan-reading-of-picture = O que foi lido
scan-cell =
    { $is-written ->
        [true] { CAPITAL($cell) }, { $digit } à mão
       *[false] { CAPITAL($cell) }, { $digit } impresso
    }
scan-empty-cell = { CAPITAL($cell) }, vazia
scan-spoken-doubtful = a conferir
scan-printed = Impresso
scan-written = À mão
scan-doubtful =
    Confira { $count ->
        [one] a célula
       *[other] as { $count } células
    } com “?”.
scan-confirm = Está certo
scan-sound = O sudoku tem uma só solução. Se alguma célula foi mal lida, selecione-a para corrigir.
scan-solved = Este sudoku está completo, e todos os números estão certos.
scan-several = Há várias soluções, por isso pode faltar um número impresso.
scan-clash = Os impressos marcados em vermelho estão em conflito. Algum pode ter sido mal lido ou escrito à mão.
scan-no-solution = Não há solução. Um número impresso pode ter sido mal lido ou escrito à mão.
scan-no-print = Foi copiado à mão?
scan-all-printed = Tornar todos fixos

## screens

this-puzzle = Este sudoku
menu-fill-notes = Anotar tudo
menu-lone-notes = Inserir notas únicas
menu-restart = Reiniciar
menu-tools = Ferramentas
menu-from-elsewhere = Seus sudokus
menu-enter = Inserir meu sudoku
setter = Criar variante
setter-add-rules = Incluir regras de variante
menu-watch = Ver resolver
own-puzzle = Seu próprio sudoku
no-game = Ainda não há partida. Comece uma em Novo jogo.
numbered = { $number }. { $name }
level = Nível
level-beginner-feels = Um começo suave, com muito já preenchido
level-easy-feels = Uns minutos tranquilos, sem notas
level-medium-feels = Faz pensar; algumas notas ajudam
level-hard-feels = Leva tempo, com padrões a descobrir
level-expert-feels = Para veteranos: notas completas e paciência
level-extreme-feels = O mais difícil que há
level-techniques = Técnicas de cada nível
level-techniques-add-up = Um sudoku pode exigir as do seu nível e as de todos os mais fáceis. Todas estão em Aprender.
level-not-offered = O nível { $level } não existe neste tabuleiro { $size }; o mais difícil é { $hardest }.
variants = Variantes
variants-invitation = Killer, termômetro e outras
kind-killer = Os números de cada gaiola somam o total indicado.
kind-jigsaw = Regiões irregulares substituem os blocos.
kind-diagonal = As duas diagonais também têm todos os números.
kind-windoku = Quatro janelas sombreadas também têm todos os números.
kind-anti-knight = Números iguais nunca ficam a um salto de cavalo.
kind-thermo = Os números crescem em cada termômetro, a partir do bulbo.
kind-kropki = Um ponto branco une números consecutivos; um preto, um número e o seu dobro.
kind-arrow = Os números de cada seta somam o valor do círculo.
size-legend = Tamanho
size-other = Outro
size-side = Células por lado
size-with-boxes = { size } células, em blocos de { $rows }×{ $columns }.
size-prime = { $side } é primo, por isso este é um quadrado latino: linhas e colunas, sem blocos.
size-out-of-range = Escolha um lado de 4 a 64.
making-puzzle = Criando um sudoku…
no-puzzle-in-time = Nenhum sudoku assim foi encontrado a tempo.
solving = Resolvendo…
settings = Opções
theme = Tema
theme-auto = Automático
theme-light = Claro
theme-dark = Escuro
theme-sepia = Sépia
theme-meadow = Prado
theme-midnight = Meia-noite
settings-language = Idioma
settings-language-auto = Automático
settings-mistakes = Mostrar erros
mistakes-off = Não
    .remark = Nada é marcado até você pressionar Verificar.
mistakes-clashes = Conflitos
    .remark = Um número repetido numa linha, coluna ou bloco é assinalado.
mistakes-wrong = Todos
    .remark = Cada número inserido é verificado. Isso é ajuda, por isso não vale recorde.
settings-input = Escolher primeiro
settings-cell-first = A célula
settings-digit-first = O número
settings-all-modes = Notas centrais e cores
settings-sound = Sons suaves
settings-vibration = Vibração, se o dispositivo tiver
settings-highlights = Destacar unidades e números iguais
settings-clock = Mostrar o relógio
settings-tidy-notes = Limpar notas ao colocar um número
settings-left-handed = Modo para canhotos
settings-letters = Letras acima de 9, até 25×25
hint-where-to-look = Onde procurar
hint-more = Ver mais
hint-show-why = Mostrar
hint-cross-out = Riscar
hint-place = Colocar { $digit }
hint-several-solutions = Este sudoku tem várias soluções, e qualquer uma vale.
hint-unchecked = Não foi possível resolver este tabuleiro a tempo, por isso os seus números não foram verificados.
no-step = Nenhum passo a mostrar
hint-out-of-budget = Acabou o tempo para achar um passo que se possa explicar. Em vez disso, você pode revelar a célula sombreada.
hint-free-choice = Este sudoku tem várias soluções, e a lógica não basta para terminá-lo: em algum ponto a escolha é sua. Você pode revelar um número que sirva na célula sombreada.
hint-no-step-or-solution = Não foi possível achar a tempo nem um passo nem uma solução para este tabuleiro.
hint-reveal = Revelar célula
hint-revealed-heading = Tirado da solução
hint-revealed = O { $digit } fica na { $cell }. Veio da solução, não de dedução.
hint-mistake = Primeiro, um erro
hint-wrong-entry = O { $digit } na { $cell } está errado, embora não cause conflito.
hint-clashing-entry = O { $digit } na { $cell } está errado e em conflito com outro.
hint-struck-wrongly = O número certo da { $cell } foi riscado dos seus candidatos.
hint-more-mistakes =
    Depois houve mais { $count } { $count ->
        [one] erro
       *[other] erros
    }.
hint-way-back =
    Corrija você mesmo ou recue { $count } { $count ->
        [one] jogada
       *[other] jogadas
    }, até antes do erro.
hint-earlier-mistake = Isso traria de volta um erro anterior, que você corrigiu depois.
hint-came-with-position = O erro veio com a posição, por isso corrija-o você mesmo.
hint-rewind = Recuar
hint-givens-clash = Este sudoku não tem solução: os números fixos assinalados estão em conflito.
nothing-to-explain = Este sudoku não tem solução, por isso não há nada a explicar. Confira os números fixos.
slide-part = { $name }: parte { $number } de { $count }
slide-details = Detalhes
slide-skip = Pular
slide-link-key = Traço contínuo: uma ponta é verdadeira. Tracejado: nunca as duas.
slide-net-key = Veja em Detalhes, número por número.
explain = Explicar
explain-title = Solução
explain-working = Calculando os passos…
explain-step = Passo { $number } de { $count }: { $name }
explain-list = Lista
explain-path = Caminho da solução
explain-choose-step = Escolha um passo para vê-lo no tabuleiro.
explain-singles =
    { $count ->
       *[other] Série de { $count } únicos
    }
explain-solved = Resolvido
part-steps =
    { $count } { $count ->
        [0] passos
        [one] passo
       *[other] passos
    }
explain-finished = A lógica resolveu o sudoku em { part-steps }.
explain-out-of-budget = Após { part-steps }, acabou o tempo para achar outro.
explain-several-solutions = Após { part-steps }, nada mais se deduz: o sudoku tem várias soluções.
solver = Resolvedor
solver-paste = Cole um sudoku
solver-paste-example = Uma grade, uma linha de números, células de planilha ou um link
solver-open-pasted = Abrir texto colado
solver-choose-file = Escolher arquivo
solver-type-in = Digitar
solver-continue = Continuar digitando
draft-name = Rascunho
draft-earlier = Um rascunho anterior
draft-detail = { $size }, { givens }
draft-named = o rascunho: { $detail }
draft-delete-title = Apagar este rascunho?
draft-gone = Esse rascunho já não está guardado.
solver-examples = Exemplos
solver-unsolvable-example = Sem solução
solver-export-game = Exportar o sudoku em jogo
solver-solve = Resolver
solver-hide = Ocultar
solver-more = Mais
solver-edit = Editar
solver-edit-givens = Editar os números fixos
solver-explain-steps = Explicar passo a passo
solver-same-file = Outros deste arquivo
solver-another = Outro sudoku
givens =
    { $count } { $count ->
        [0] fixos
        [one] fixo
       *[other] fixos
    }
verdict-one = Solução única
verdict-several = Várias soluções
verdict-none = Sem solução
verdict-clash = Fixos em conflito
verdict-undecided = Indeterminado
verdict-level-and-givens = { $level }, com { givens }.
verdict-by-candidates = Ela resulta dos candidatos, não só dos números fixos.
verdict-difference = Diferem na { $cell }.
verdict-wrong-given = Um fixo está errado, embora sem conflito.
verdict-two-clash = Veja { FORM($first, "a") } e { FORM($second, "a") }.
verdict-many-clash = Há { $count } marcados, desde { FORM($first, "a") }.
verdict-may-have-more = Tem solução, mas o tempo acabou antes de descartar uma segunda.
verdict-may-have-one = O tempo acabou. Ainda pode haver solução.
verdict-one-of-several = Esta é uma delas.
verdict-still-playable = Você pode jogá-lo mesmo assim: vale qualquer solução que siga as regras.
verdict-clash-advice = Um número aparece duas vezes numa linha, coluna ou bloco, por isso não há solução.
verdict-none-advice = Compare os números fixos com o original.
verdict-latin-square = Não tem blocos: é um quadrado latino.
verdict-progress-kept = O progresso salvo é mantido.
import-nothing-pasted = Primeiro cole um sudoku no campo.
import-reading = Lendo…
import-unreadable = Não foi possível ler.
import-more-faults =
    Há mais { $count } { $count ->
        [one] erro
       *[other] erros
    } depois desse.
import-too-small = Um tabuleiro menor que 4×4 é pequeno demais para jogar. O Resolvedor pode resolvê-lo.
import-file-forgotten = Esse arquivo já não está aberto. Abra-o de novo.
import-pick = Escolha um sudoku
import-puzzles =
    { $count } { $count ->
        [0] sudokus
        [one] sudoku
       *[other] sudokus
    }.
import-faults =
    Não foi possível ler { $count } { $count ->
        [one] registro
       *[other] registros
    }.
import-cut-short = O arquivo tem mais, mas só estes cabem na memória.
import-go-to = Ir para o número
import-previous = Anterior
import-next = Seguinte
import-first-fault = Mostrar o primeiro erro
import-untitled = Sudoku { $number }
import-detail =
    { $is-begun ->
        [true] { $size }, { givens }, em curso, linha { $line }
       *[false] { $size }, { givens }, linha { $line }
    }
export = Exportar
export-what = O que exportar
export-puzzle = Sudoku
export-solution = Solução
export-pencil-marks = Candidatos
    .remark = Os números colocados e os candidatos de cada célula vazia, menos os riscados.
export-no-solution = Nenhuma solução foi encontrada para exportar.
export-format = Formato
export-text = O sudoku em texto
export-download = Baixar
export-no-format = Nenhum formato de texto comporta os blocos deste tabuleiro.
export-as-line = Linha
export-as-grid = Grade
export-as-sdk = { "." }sdk
export-as-size-first = Com tamanho
watch = Ver resolver
watch-method = Método
watch-speed = Velocidade
watch-rate = { NUMBER($count) }/s
watch-spoken-rate = Passos por segundo: { NUMBER($count) }
watch-fastest = Máxima
playback-play = Reproduzir
watch-again = Ver de novo
watch-step = Passo
watch-reset = Reiniciar
watch-catching-up = Procurando o ponto em que a busca parou…
method-backtracking = Backtracking puro
    .about = Preenche as células na ordem de leitura e recua num impasse. Circula os palpites.
method-fewest-candidates = Menos candidatos
    .about = Preenche sempre a célula com menos candidatos. Circula os palpites.
method-propagation = Propagação de restrições
    .about = Coloca todos os números forçados antes de arriscar. Circula os palpites.
method-dancing-links = Dancing Links
    .about = Escolhe a célula ou o número faltante com menos opções. Circula os palpites.
watch-guess = Arrisca { $digit } na { $cell }.
watch-only-digit = Só o { $digit } cabe na { $cell }.
watch-only-place = { CAPITAL(FORM($house, "em")) }, o { $digit } só cabe na { $cell }.
watch-undo = Retira o { $digit } da { $cell }.
watch-no-digit = Sem saída: nada cabe na { $cell }.
watch-no-place = Sem saída: { $house } não tem lugar para o { $digit }.
watch-solved = Resolvido.
watch-no-solution = Sem solução: todas as possibilidades acabam num beco sem saída.
watch-row = { part-a } linha { $number }
watch-column = { part-a } coluna { $number }
watch-box = { part-o } bloco { $number }
watch-guesses = Palpites
watch-backtracks = Recuos
watch-steps = Passos
watch-count = { NUMBER($count) }
watch-spoken-counts = Palpites: { NUMBER($guesses) }. Recuos: { NUMBER($backtracks) }. Passos: { NUMBER($steps) }.
watch-compare = Comparar
watch-comparing = Executando os quatro métodos…
watch-comparison = Comparação dos métodos
watch-terms = Um palpite é um número tentado onde havia escolha, e um recuo é um palpite desfeito. Um passo coloca um número, retira um ou chega a um beco sem saída. Escolha um método para ver.
watch-so-far = { $count }+
watch-unfinished =
    + Ainda em busca após { $count } { $count ->
        [one] segundo
       *[other] segundos
    }.
daily = Sudokus do dia
daily-today = Hoje, { date-long }
daily-resume = Retomar { $time }
daily-solved = Resolvido { $time }
daily-solved-with-help = Com ajuda { $time }
daily-streak = Sequência
daily-streak-explained = Dias seguidos
daily-no-streak = A iniciar
daily-longest-streak = Maior sequência
daily-days =
    { $count } { $count ->
        [0] dias
        [one] dia
       *[other] dias
    }
daily-streak-rule = Para manter a sequência, resolva qualquer sudoku do dia no próprio dia. Se já o começou, pode terminá-lo no dia seguinte.
daily-previous-month = Mês anterior
daily-next-month = Mês seguinte
daily-level-state =
    { $is-solved ->
        [true] { $level } resolvido
       *[false] { $level } começado
    }
daily-bad-date = Não há sudoku do dia para essa data. Verifique o relógio deste dispositivo.
my-games = Meus jogos
games-show = Mostrar
games-unfinished = Em curso
games-finished = Concluídos
games-choose-unfinished = Escolha uma partida para continuá-la.
games-no-unfinished = Nenhuma partida em curso. As que você deixar ficam aqui à espera.
games-choose-finished = Escolha uma partida para rever como a resolveu.
games-no-finished = Ainda não há nada para rever. As partidas concluídas ficam aqui enquanto houver espaço.
games-show-more = Mostrar mais
games-detailed-name = { $name } · { $detail }
games-progress = { $filled } de { $count } preenchidas em { $time }
games-solved-with-help = { solved-in }, com ajuda
games-on-the-board = No tabuleiro agora
games-set-aside = À parte
games-set-aside-why = Estas partidas ficam tal como estão e entram nos seus backups.
games-unreadable = Não é possível abrir uma partida: { $cause }.
games-delete = Apagar
games-delete-named = Apagar { $name }
games-set-aside-name = uma partida deixada à parte
games-delete-title = Apagar esta partida?
games-delete-warning = Isto não pode ser desfeito.
games-delete-current-warning = Isto não pode ser desfeito. É a partida que está no tabuleiro, e outra tomará o seu lugar.
games-delete-result-warning = O tempo dela também sai das suas estatísticas.
games-keep = Manter
games-deleted = Partida apagada.
statistics = Estatísticas
stats-no-results = Resolva um sudoku, e os seus tempos aparecerão aqui.
stats-unusual-boxes = { $size } (blocos { $rows }×{ $columns })
stats-kind-and-size = Tipo e tamanho
stats-variant = { $rules } { $size }
stats-other = Outras variantes { $size }
stats-other-without-boxes = Outras variantes { $size }, sem blocos
stats-no-level = Sem nível
stats-solved = Resolvidos
stats-with-help = Com ajuda
stats-best = Recorde
stats-median = Mediana
stats-no-time = Nenhum
stats-latest =
    { $count ->
        [one] Último tempo
       *[other] Últimos { $count } tempos
    }
stats-result = { $time } em { $date }
stats-helped-result = { $time } em { $date }, com ajuda
stats-help-rule = As barras ocas são partidas com ajuda: o jogo revelou parte da resposta desse sudoku, em alguma tentativa, ou você já o tinha resolvido. Não contam para o recorde nem para a mediana, que é a linha tracejada.
stats-delete = Apagar estatísticas
stats-keep = Manter
stats-delete-title = Apagar todas as estatísticas?
stats-delete-warning =
    { $count ->
        [one] Sua única partida concluída será apagada, com o tempo e a gravação
       *[other] As { $count } partidas concluídas serão apagadas, com os tempos e as gravações
    }. A sequência de dias também. As partidas em curso ficam. Isto não pode ser desfeito.
stats-unreadable =
    { $count } { $count ->
        [one] resultado deixado à parte, por estar danificado ou ser
       *[other] resultados deixados à parte, por estarem danificados ou serem
    } de uma versão mais recente.
review = Rever
review-gone = A gravação desta partida já não está guardada.
review-timeline = Linha do tempo
review-slider-value = { $time }, { $heading }
review-step-back = Recuar um passo
review-step-forward = Avançar um passo
review-next-moment = Próx. momento
review-to-the-end = Ir ao fim
review-done = Concluir
review-more = Mais detalhes
review-learn = Aprender: { $technique }
review-pauses =
    { $count ->
        [0] Nenhuma pausa longa
        [one] { $count } pausa longa, de { $time }
       *[other] { $count } pausas longas, num total de { $time }
    }
review-mistakes =
    { $count ->
        [0] Nenhum erro
        [one] { $count } erro
       *[other] { $count } erros
    }
review-help =
    { $hints ->
        [0] Nenhuma dica
        [one] { $hints } dica
       *[other] { $hints } dicas
    }{ $checks ->
        [0] { "" }
        [one] , { $checks } verificação
       *[other] , { $checks } verificações
    }
review-pause = Pausa longa, { $time }
review-hint = Você pediu uma dica
review-easiest-step = Passo mais fácil: { $name }.
review-no-step = Nenhum passo lógico foi encontrado aqui.
review-held-up = Havia um erro no caminho, e o primeiro passo era desfazê-lo.
review-mistake = Erro
review-mistake-stood = Estava errado e ficou por { $time }.
review-entered =
    { $digit } na { $cell }{ $count ->
        [0] { "" }
        [one] , e mais { $count } célula
       *[other] , e mais { $count } células
    }.
review-cleared =
    Apagou { FORM($cell, "a") }{ $count ->
        [0] { "" }
        [one] , e mais { $count } célula
       *[other] , e mais { $count } células
    }.
review-progress = Progresso: { $done } de { $count }.
event-digit = Número
event-notes = Notas
event-colour = Cor
event-erase = Apagado
event-hint-applied = Dica aplicada
event-undo = Desfazer
event-redo = Refazer
event-check = Você pediu uma verificação
event-head-start = Avanço inicial
backup = Backup
backup-why = Suas partidas ficam só neste navegador, que pode apagá-las se você se ausentar por muito tempo. Um backup as protege e permite levá-las para outro dispositivo.
backup-save = Salvar um backup
    .detail = Partidas, resultados, gravações e opções, num só arquivo
backup-restore = Restaurar de um arquivo
    .detail = Junta ao que já existe; nenhuma partida se perde
backup-saved = Backup salvo como { $file }, com { $contents }.
backup-restored = Backup restaurado: { $contents }.
backup-games =
    { $count } { $count ->
        [0] partidas
        [one] partida
       *[other] partidas
    } em curso
backup-results =
    { $count } { $count ->
        [0] resultados
        [one] resultado
       *[other] resultados
    }
backup-games-and-results = { $games } e { $results }
backup-restored-no-games = Opções ou gravações restauradas. As partidas já estavam aqui.
backup-nothing-new = Nada de novo: já estava tudo aqui.
backup-no-room-for-games =
    Não há espaço neste navegador para { $count } { $count ->
        [one] partida ou resultado, que ficou
       *[other] partidas e resultados, que ficaram
    } de fora. Nada foi apagado aqui. Guarde o arquivo.
backup-no-room-for-replays =
    Não há espaço neste navegador para { $count } { $count ->
        [one] gravação, que ficou
       *[other] gravações, que ficaram
    } de fora. Nada foi apagado aqui. Guarde o arquivo.
backup-settings-kept = O backup tem outras opções; as suas foram mantidas.
backup-use-settings = Usar as opções do backup
backup-settings-used = As opções do backup estão em uso.
backup-partly-damaged = Parte do arquivo está incompleta ou danificada e ficou de fora.
backup-not-one = Esse arquivo não é um backup deste jogo. Procure um com sudoku-backup e uma data no nome.
backup-later-version = Esse backup é de uma versão mais recente. Atualize o jogo e depois restaure-o.
backup-too-large = Esse arquivo é grande demais para ser um backup, por isso nada foi restaurado.
backup-damaged = Esse backup está incompleto ou danificado, por isso nada foi restaurado.
share = Partilhar
share-what = O que partilhar
share-puzzle = O sudoku
share-position = Minha posição
share-link = Link
share-send = Enviar
share-copy-link = Copiar link
share-invitation = Um sudoku para você: { $name }
share-code = Código QR do link
share-scan-puzzle = Escaneie para abrir este sudoku no celular.
share-scan-position = Escaneie para continuar no celular, com seus números e notas.
share-too-long = Este link é longo demais para um código QR, mas pode ser enviado ou copiado.
result-title = Seu resultado
result-none = Resolva um sudoku para ter um resultado a partilhar.
result-no-spoilers = Inclui um link para o sudoku sem preencher e não revela nada.
result-puzzle = Sudoku, { $name }
result-daily = Sudoku do dia { $date }, { $name }
result-solve =
    Resolvido em { $time }, { $hints ->
        [0] sem dicas
        [one] com { $hints } dica
       *[other] com { $hints } dicas
    } e { $checks ->
        [0] sem verificações
        [one] com { $checks } verificação
       *[other] com { $checks } verificações
    }
result-streak =
    { $count ->
        [one] Sequência de { $count } dia
       *[other] { $count } dias seguidos
    }
print = Imprimir
print-worksheet = Criar uma ficha
print-with-progress = Com meus números e notas
print-with-answers = Incluir páginas de respostas
print-large = Letra grande
print-paper = Cabe em A4 e Carta.
print-code-remark = Um código QR na página abre o sudoku para ver dicas.
print-no-answer = Este sudoku não tem uma solução única conhecida, por isso não há resposta a imprimir.
print-scan-for-hints = Escaneie para dicas
print-no-code = Grande demais para um código QR
print-answer = Resposta
print-rules-follow = Regras adiante
help = Ajuda
help-embed = Ponha este jogo no seu site
help-letters = Neste tabuleiro, as letras até { $last } escrevem valores. Para usar os seus atalhos, segure Alt, ou Option no Mac.
help-section-touch = Toque e mouse
help-hold = Segurar um número
    .does = Uma nota em vez de um número, ou vice-versa
help-drag = Arrastar
    .does = Selecionar várias células; com o dedo, segure primeiro
help-add-cell = Ctrl+clique
    .does = Juntar uma célula à seleção
help-zoom-gesture = Pinça, Ctrl+roda
    .does = Zoom em tabuleiros acima de 9×9
help-pan = Arrastar com o botão direito, roda
    .does = Mover um tabuleiro ampliado; com o dedo, basta arrastar
help-import = Colar ou soltar
    .does = Abrir um sudoku de um texto ou arquivo
help-section-writing = Teclas para escrever
help-write = 1 a 9
    .does = Escrever; acima de 9, digite os dois algarismos em menos de um segundo
help-corner = Shift+número
    .does = Uma nota, sem ativar Notas
help-centre = Ctrl+número
    .does = Uma nota central
help-erase = Backspace, Delete, 0
    .does = Apagar
help-next-mode = Espaço
    .does = Ativar ou desativar Notas; o modo seguinte, se o teclado tiver os quatro
help-modes = Z, X
    .does = Escrever números ou escrever notas
help-more-modes = C, V
    .does = Escrever notas centrais ou cores. O teclado mostra esses modos depois que você usa estas teclas ou os ativa em Opções
help-auto-notes = A
    .does = Ativar ou desativar Notas auto
help-fill-notes = F
    .does = Anotar tudo, uma só vez
help-lone-notes = S
    .does = Inserir notas únicas como respostas
help-undo = Ctrl+Z, Ctrl+Y
    .does = Desfazer, refazer; Cmd no Mac
help-section-moving = Teclas para mover
help-move = Setas
    .does = Mover; com Shift, selecionar mais
help-row-ends = Home, End
    .does = Início ou fim da linha; com Ctrl, do tabuleiro
help-column-ends = Page Up, Page Down
    .does = Topo ou base da coluna
help-select-all = Ctrl+A
    .does = Selecionar tudo
help-zoom-keys = +, −
    .does = Zoom em tabuleiros acima de 9×9
help-read = R, T, Y
    .does = Ouvir a linha, a coluna ou o bloco no leitor de tela
help-variant = I, U
    .does = Numa variante, mostrar as regras ou ouvir as pistas da célula no leitor de tela
help-section-game = Teclas do jogo
help-hint = H
    .does = Dica; de novo, para saber mais
help-check = K
    .does = Verificar
help-pause = P
    .does = Pausar
help-new = N
    .does = Novo sudoku
help-menu = M
    .does = Menu
help-tools = E
    .does = Ferramentas
help-next-tool = Enter
    .does = A ferramenta seguinte, em Colorir e ligar
help-help = ?
    .does = Esta ajuda
help-close = Esc
    .does = Fechar

## tools

tools-candidate = { $digit } na { $cell }
tools-light = Realçar onde um número cabe
    .off = Não
    .selected = O número selecionado
    .tile = Realçar
tools-pairs = Contornar células com dois candidatos
    .tile = Dois candidatos
tools-impossible = Marcar notas impossíveis
tools-coordinates = Notação r5c8 e rótulos
tools-at-hand = Manter as ferramentas junto ao teclado
tools-counts-as-help = Conta como ajuda
tools-help-rule = “Todos os passos” e o caminho da solução contam como ajuda. Com o resto, ainda vale recorde.
spoken-lit = o { $digit } cabe aqui
spoken-pair = dois candidatos
spoken-impossible = a nota { $digit } é impossível
spoken-tried = inserido após o marcador
spoken-coloured = { $digit } em { $colour }
spoken-link =
    { $digit } tem um elo { $strong ->
        [true] forte
       *[false] fraco
    } com o { $other } na linha { $row } coluna { $column }
marking = Colorir e ligar
marking-tools = Ferramenta
marking-colour = { CAPITAL($colour) }
marking-link =
    { $strong ->
        [true] Elo forte
       *[false] Elo fraco
    }
marking-erase = Tirar marcas
marking-light = Realçar um número
marking-done = Concluir
marking-clear = Limpar tudo
marking-restore = Restaurar
marking-how-to-colour = { $tool }: selecione uma célula e pressione o número a colorir.
marking-how-to-link = { marking-link }: selecione uma célula e pressione o número da primeira ponta.
marking-how-to-end-link = Início: { $from }. Selecione a outra ponta e pressione o número dela.
marking-how-to-erase = Tirar marcas: selecione uma célula e pressione um número para tirar a cor e os elos.
marking-how-to-light = Realçar: pressione um número para ver onde cabe, e de novo para desligar.
marking-no-candidate = O { $digit } não é candidato na { $cell }.
marking-coloured = O { $candidate } ficou { $colour }.
marking-uncoloured = O { $candidate } ficou sem cor.
marking-linked = { marking-link } do { $from } ao { $to }.
marking-unlinked = Já não há elo do { $from } ao { $to }.
marking-link-dropped = Nenhum elo foi traçado.
marking-erased = O { $candidate } ficou sem cor nem elos.
marking-erased-cell = Já não há cores nem elos na { $cell }.
marking-cleared = Todas as cores e elos foram apagados.
marking-restored = As cores e os elos estão de volta.
marking-lit =
    { $count ->
        [0] Não resta lugar para o { $digit }.
        [one] O { $digit } cabe em { $count } célula.
       *[other] O { $digit } cabe em { $count } células.
    }
marking-unlit = Nenhum número realçado.
bookmark = Criar marcador
bookmark-return = Voltar ao marcador
bookmark-move = Mover o marcador para cá
bookmark-remove = Remover o marcador
bookmark-is-set = Marcador criado. Os próximos números ficam sublinhados.
bookmark-is-removed = Marcador removido.
bookmark-is-here = Você está no marcador.
bookmark-is-lost = Marcador perdido: você desfez até antes dele e continuou.
bookmark-returned = De volta ao marcador.
bookmark-returned-from = De volta ao marcador. Você começou por { $candidate }.
all-steps = Todos os passos
all-steps-count =
    { $count ->
        [one] Há { $count } passo disponível. Escolha-o
       *[other] Há { NUMBER($count) } passos disponíveis, do mais fácil ao mais difícil. Escolha um
    } para vê-lo no tabuleiro.
all-steps-group = { $level } · { part-steps }
all-steps-place = Colocar { $candidate }
all-steps-cross-out =
    { $more ->
        [0] Riscar { $candidate }
       *[other] Riscar { $candidate }, e mais { $more }
    }
all-steps-more = No último destes, Avançar leva a mais { NUMBER($count) }.
all-steps-partial = O tempo de busca acabou para algumas técnicas, por isso pode haver mais.
all-steps-left-out = Cada conclusão aparece uma vez, na sua técnica mais fácil. Cadeias e redes forçadas só aparecem quando não resta nada mais fácil.
all-steps-heading = { $name } ({ $number } de { $count })
rating = Dificuldade e caminho da solução
rating-number = Dificuldade
rating-level = Nível
rating-steps = Passos
rating-at-least = { $rating } ou mais
rating-scale = A dificuldade é a do passo mais difícil, na escala do Sudoku Explainer, de 1.0 a cerca de 12.
rating-out-of-time = A avaliação não terminou a tempo. A dificuldade é a do passo mais difícil até aqui, na escala do Sudoku Explainer.
rating-techniques = Técnicas do caminho, a partir da mais difícil
rating-uses = { part-steps }
rating-show-path = Mostrar o caminho (conta como ajuda)
rating-needs-one-solution = Só se avalia a dificuldade de um sudoku com solução única comprovada.
copy-position = Copiar posição
copy-position-as-link = Uma grade de candidatos exige um tabuleiro 9×9 com algum candidato em cada célula vazia, por isso este é um link para a posição.

## variant-clues

clue-cage = { part-a } gaiola
clue-cage-of = { part-a } gaiola de { $sum }
clue-region = { part-a } região
clue-rising-diagonal = { part-a } diagonal ascendente
clue-falling-diagonal = { part-a } diagonal descendente
clue-extra-region = { part-a } região sombreada
clue-disjoint-group = { part-a } mesma posição em cada bloco
clue-anti-knight = { part-a } regra do cavalo
clue-anti-king = { part-a } regra do rei
clue-non-consecutive = { part-a } regra dos vizinhos não consecutivos
clue-odd = { part-o } círculo ímpar
clue-even = { part-o } quadrado par
clue-thermo = { part-o } termômetro
clue-arrow = { part-a } seta
clue-white-dot = { part-o } ponto branco
clue-black-dot = { part-o } ponto preto
clue-all-black-dots = { part-a } regra de que todos os pontos pretos são mostrados
clue-x = { part-o } X
clue-v = { part-o } V
clue-all-xv = { part-a } regra de que todos os X e V são mostrados
clue-maximum = { part-a } célula de máximo
clue-minimum = { part-a } célula de mínimo
clue-little-killer = { part-a } diagonal de { $sum }
clue-sandwich = { part-o } sanduíche de { $sum }
clue-whispers = { part-a } linha de sussurros
clue-renban = { part-a } linha renban
clue-palindrome = { part-o } palíndromo
clue-region-sum = { part-a } linha de soma por região
clue-between = { part-a } linha de intervalo
clue-quadruple = { part-o } círculo com { $digits }
clue-clone = { part-o } clone
clue-above = { $clue } acima
clue-below = { $clue } abaixo
clue-to-the-left = { $clue } à esquerda
clue-to-the-right = { $clue } à direita
clue-thermo-bulb = { part-o } bulbo do termômetro
clue-thermo-place = { part-a } célula { $place } de { $count } do termômetro
clue-arrow-circle = { part-o } círculo da seta
clue-between-end = uma ponta da linha de intervalo
law-cage = Os números de uma gaiola são diferentes e somam o total indicado no canto.
law-cage-without-sum = Os números de uma gaiola são diferentes.
law-jigsaw = Os números de cada região contornada são diferentes.
law-diagonal = Os números de uma diagonal marcada são diferentes.
law-extra-region = Os números de cada região sombreada são diferentes.
law-disjoint-groups = Células na mesma posição dos seus blocos têm números diferentes.
law-anti-knight = Células separadas por um salto de cavalo (xadrez) têm números diferentes.
law-anti-king = Células que se tocam, mesmo por um canto, têm números diferentes.
law-non-consecutive = Números vizinhos nunca diferem em 1, a menos que um ponto os una.
law-odd = Um círculo cinza contém um número ímpar.
law-even = Um quadrado cinza contém um número par.
law-thermo = Os números crescem ao longo do termômetro, do bulbo à ponta.
law-arrow = Os números ao longo de uma seta somam o número do círculo. Podem se repetir.
law-arrow-pill = Os números ao longo de uma seta somam o número da cápsula, lido da esquerda ou de cima.
law-white-dot =
    { $difference ->
        [1] Números unidos por um ponto branco diferem em 1.
       *[other] Números unidos por um ponto branco marcado com { $difference } diferem em { $difference }.
    }
law-black-dot =
    { $ratio ->
        [2] De dois números unidos por um ponto preto, um é o dobro do outro.
       *[other] De dois números unidos por um ponto preto marcado com { $ratio }, um é { $ratio } vezes o outro.
    }
law-all-black-dots = Nenhum número é o dobro de um vizinho, a menos que um ponto os una.
law-x = Números unidos por um X somam 10.
law-v = Números unidos por um V somam 5.
law-all-xv = Vizinhos sem X nem V entre eles não somam 10 nem 5.
law-maximum = Uma célula com setas para fora é maior que as vizinhas para as quais elas apontam.
law-minimum = Uma célula com setas para dentro é menor que as vizinhas de onde elas vêm.
law-little-killer = Um número com seta fora da grade é a soma da diagonal para a qual aponta. Nela, os números podem se repetir.
law-sandwich = Um número junto a uma linha ou coluna é a soma dos que ficam entre o menor e o maior número dela.
law-whispers = Vizinhos numa linha verde diferem em pelo menos { $gap }.
law-dutch-whispers = Vizinhos numa linha laranja diferem em pelo menos 4.
law-renban = Uma linha roxa contém números consecutivos, sem repetir e em qualquer ordem.
law-palindrome = Uma linha cinza sem bulbo lê-se da mesma forma nos dois sentidos.
law-region-sum = Os limites dos blocos cortam uma linha azul em partes que têm todas a mesma soma.
law-between = Os números de uma linha entre dois círculos ficam estritamente entre os números desses círculos.
law-quadruple = Cada número de um círculo pequeno aparece numa das quatro células ao seu redor.
law-clone = Áreas sombreadas gêmeas têm os mesmos números nas mesmas posições.
rules-bad-clue = uma pista da regra “{ $rule }” não serve no tabuleiro
rules-bad-solution = a solução não serve no tabuleiro
rules-too-large = há pistas e desenhos demais
rules-unreadable = esta versão não consegue ler as regras

## variant-hints

technique-last-cell = Última célula
technique-cage-combinations = Combinações da gaiola
technique-thermo-range = Limites do termômetro
technique-arrow-range = Limites da seta
technique-dot-pairs = Pares dos pontos
technique-clue-limits = Limites da pista
technique-rule-of-45 = Regra do 45
technique-required-digit = Número obrigatório
technique-common-peer = Visão comum
technique-cage-subset = Subconjunto da gaiola
technique-sum-options = Opções de soma
technique-innies-and-outies = Internas e externas
technique-leftovers = Lei das sobras
technique-confined-digit = Número confinado
technique-cage-conflict = Conflito de gaiola
technique-innie-outie-difference = Diferença interna-externa
technique-extreme-sum = Soma extrema
technique-short-what-if = Hipótese curta
technique-what-if = Hipótese
variant-plus = { " + " }
variant-clue-at = { $clue } na { $cell }
variant-disjoint-group = { part-o } grupo disjunto da { $cell }
variant-region = { part-a } região { part-region-place }
variant-shaded-region = { part-a } região sombreada { part-region-place }
part-region-place =
    { $place ->
        [top-left] superior esquerda
        [top-middle] superior central
        [top-right] superior direita
        [middle-left] do meio à esquerda
       *[centre] central
        [middle-right] do meio à direita
        [bottom-left] inferior esquerda
        [bottom-middle] inferior central
        [bottom-right] inferior direita
    }
variant-its-row = { part-a } mesma linha
variant-its-column = { part-a } mesma coluna
variant-its-box = { part-o } mesmo bloco
variant-look-at-clue = Observe { $clue } na { $cell }.
variant-look-at-cells = Observe { FORM($cells, "a") }, considerando { $rule }.
variant-look-at-sums = Some as gaiolas { FORM($houses, "de") }.
variant-look-at-leftovers = Compare { $houses } com as regiões que têm ali a maioria das células.
variant-look-by-trial = Experimente os candidatos da { $cell }.
variant-so = { CONCLUSION() }Logo, { $result }.
variant-so-place = { CONCLUSION() }Logo, { FORM($cell, "a") } é { $digit }.
variant-premise = Assim, { $result }.
variant-hidden-blocked-mostly = Os números { $digit } { part-shown }s excluem a maioria das suas células vazias.
variant-hidden-by-peer =
    { $is-move ->
        [true] { CAPITAL(FORM($clue, "por")) }, um { $digit } já colocado exclui { FORM($cells, "a") }.
       *[false] { CAPITAL($clue) } já tem um { $digit }, o que exclui { FORM($cells, "a") }.
    }
variant-hidden-by-clue = Isso exclui { FORM($cells, "a") }.
part-clues =
    { $drawn ->
        [true] As pistas sombreadas
       *[false] Essas pistas
    }
variant-hidden-by-clues = { part-clues } excluem { FORM($cells, "a") }.
variant-naked-seen =
    { $count ->
        [one] O número { $digits } já está
       *[other] Os números { $digits } já estão
    } { FORM($houses, "em") }.
variant-naked-by-peer =
    { $is-move ->
        [true] { CAPITAL(FORM($clue, "por")) }, a célula vê { $digits }.
       *[false] { CAPITAL($clue) } já tem { $digits }.
    }
variant-naked-by-clues = { part-clues } excluem { $digits }.
variant-one-cell = { CAPITAL($clue) } tem uma só célula.
variant-last-of-sum = { CAPITAL($clue) } já soma { $placed } e tem uma célula vazia: { $whole } − { $placed } = { $rest }.
variant-last-circle = Os números ao longo da seta somam { $sum }, e o círculo contém essa soma.
variant-last-of-arrow =
    { $placed ->
        [0] A seta tem uma só célula, que tem de ser igual ao { $whole } do círculo.
       *[other] A seta tem de somar o { $whole } do círculo. Já soma { $placed } e tem uma célula vazia: { $whole } − { $placed } = { $rest }.
    }
variant-last-of-part =
    Todas as partes da linha de soma por região têm a mesma soma. Uma parte soma { $placed ->
        [0] { $whole }, e outra tem uma só célula.
       *[other] { $whole }. Outra já soma { $placed } e tem uma célula vazia: { $whole } − { $placed } = { $rest }.
    }
variant-last-of-clue = Só um número completa { $clue }.
variant-cage-ways = As { part-count } células { FORM($clue, "de") } só podem ser { $ways }.
variant-cage-rest = { CAPITAL($clue) } precisa de mais { $total } em { part-count } células, que só podem ser { $ways }.
variant-cage-lacks = { CAPITAL($clue) } precisa de mais { $total } na última célula.
part-bound =
    { $is-upper ->
        [true] no máximo
       *[false] no mínimo
    }
part-other-bound =
    { $is-upper ->
        [true] no mínimo
       *[false] no máximo
    }
variant-sum-bound =
    { $count ->
        [one] A outra célula { FORM($clue, "de") } é
       *[other] As outras células { FORM($clue, "de") } somam
    } { part-other-bound } { $others }, o que deixa { part-bound } { $limit } para { FORM($cell, "a") }.
variant-no-rest =
    Com { $digits } na { $cell }, { $count ->
        [one] a outra célula vazia { FORM($clue, "de") } teria de ser
       *[other] as outras células vazias { FORM($clue, "de") } teriam de somar
    } { $rests }, o que é impossível.
variant-no-way = Com { $digits } na { $cell }, as outras células { FORM($clue, "de") } não poderiam cumprir isso.
variant-thermo = Os números crescem ao longo do termômetro, por isso, a partir do bulbo, as células valem { part-bound } { $limits }.
variant-arrow-circle = Os números ao longo da seta somam { part-bound } { $limit }, e o círculo contém essa soma.
variant-arrow-short = A única célula da seta é igual ao círculo, que é { part-bound } { $limit }.
variant-arrow-shaft = O círculo da seta é { part-bound } { $whole }, e o resto da seta soma { part-other-bound } { $others }. Isso deixa { part-bound } { $limit } para { FORM($cell, "a") }.
variant-other-part = Todas as partes da linha de soma por região têm a mesma soma, e uma parte soma { part-bound } { $whole }.
variant-own-part = Na parte que inclui { FORM($cell, "a") }, as outras células somam { part-other-bound } { $others }, o que deixa { part-bound } { $limit }.
variant-renban = A linha renban contém { part-count-m } números consecutivos, e todas as sequências possíveis usam apenas { $digits }.
variant-quadruple = As quatro células ao redor do círculo têm de conter { $wanted }. Com { $digits } na { $cell }, as outras três não conseguiriam.
variant-sandwich = Nesta fila, os números entre o 1 e o { $highest } somam { $sum }. Onde quer que esses dois fiquem, isso é impossível com { $digits } na { $cell }.
variant-no-partner = Nenhum número combina com { FORM($lost, "nem") }.
variant-nothing-beyond =
    { $is-low ->
        [true] Nenhum número é menor que { $lost }.
       *[false] Nenhum número é maior que { $lost }.
    }
variant-partner-wanted = Com { $lost } na { $cell }, seria preciso { $wanted } na { $other }, o que está excluído.
variant-no-partner-left = Nenhum candidato da { $other } combina com { FORM($lost, "nem") } na { $cell }.
variant-partners = { CAPITAL(FORM($other, "a")) } é { $digits }, por isso { FORM($cell, "a") } só pode ser { $partners }.
variant-not-partners = { CAPITAL(FORM($other, "a")) } é { $digits }, o que não combina com { FORM($lost, "nem") } na { $cell }.
variant-required =
    A gaiola tem de conter { $digits }, { $count ->
        [one] que
       *[other] e cada um
    } pode ser eliminado de qualquer célula que veja todos os seus lugares nela.
variant-required-by-all-ways = Todas as combinações que restam para { $clue } têm { $digits }.
variant-required-by-clue = Todas as formas restantes de completar { $clue } usam { $digits }.
variant-required-in-cells = Todos os pares que restam para { FORM($cells, "a") } têm { $digits }.
variant-required-elsewhere =
    { $count ->
        [one] Esse número
       *[other] Cada um
    } pode ser eliminado de qualquer célula que veja todos os seus lugares ali.
variant-places = { CAPITAL(FORM($house, "em")) }, o { $digit } só pode ocupar { FORM($cells, "a") }.
variant-sees-places = Um { $digit } numa célula que veja todos esses lugares eliminaria todos eles.
variant-sees-places-by = Um { $digit } numa célula que veja todos esses lugares, considerando { $rules }, eliminaria todos eles.
variant-confined = { CAPITAL($house) } só pode receber o { $digit } dentro { FORM($clue, "de") }, por isso a gaiola tem de usar o { $digit }.
variant-conflict-with-cell = { CAPITAL(FORM($cell, "a")) } é { $digits } e vê todas as células vazias { FORM($clue, "de") }. Com { $dropped } ali, ela ficaria sem opções.
variant-conflict-with-cage = Essa gaiola vê { $clue } e, com { $dropped } ali, ficaria sem opções.
variant-ways-left = Assim, resta { $ways }.
variant-digits-unused = As combinações que restam usam menos números.
variant-houses-total =
    { CAPITAL($houses) } { $count ->
        [one] soma
       *[other] somam
    } { $total }.
variant-cages =
    { $count ->
        [one]
            { $drawn ->
                [true] A gaiola sombreada soma { $sum }.
               *[false] Uma gaiola ali soma { $sum }.
            }
       *[other]
            { $drawn ->
                [true] As gaiolas sombreadas somam { $sums } = { $sum }.
               *[false] Há ali gaiolas que somam { $sums } = { $sum }.
            }
    }
variant-many-cages = As gaiolas sombreadas somam { $sum }.
variant-placed-inside = Os outros números colocados dentro acrescentam { $inside }, o que dá { $sum }.
variant-placed-outside = Tirando { $outside } dos números colocados fora, dá { $sum }.
variant-placed-both = Somando { $inside } dos outros números colocados dentro e tirando { $outside } dos de fora, dá { $sum }.
variant-innies =
    Isso deixa { $rest } para { $count ->
        [one] a única célula que sobra
       *[other] as { part-count } células que sobram
    }.
variant-innies-named = Isso deixa { $rest } para { FORM($cells, "a") }.
variant-outies =
    O excesso de { $rest } está { $count ->
        [one] na única célula que fica
       *[other] nas { part-count } células que ficam
    } de fora.
variant-outies-named = O excesso de { $rest } fica para { FORM($cells, "a") }.
variant-difference =
    { $rest ->
        [0] Assim, { FORM($more, "a") } vale o mesmo que { FORM($less, "a") }.
       *[other] Assim, { FORM($more, "a") } vale { $rest } a mais que { FORM($less, "a") }.
    }
variant-only-ways = Só podem ser { $ways }.
variant-others-bound = Sem { FORM($cell, "a") }, somam { part-other-bound } { $others }.
variant-others-cannot = Isso é impossível com { $digits } na { $cell }.
variant-leftovers-drawn =
    { CAPITAL($houses) } { $count ->
        [one] contém os mesmos números que a região sombreada
       *[other] contêm os mesmos números que as { part-count } regiões sombreadas
    }. Assim, as células que sobram dentro do contorno têm os mesmos números que as que ficam de fora.
variant-leftovers =
    { CAPITAL($houses) } { $count ->
        [one] contém
       *[other] contêm
    } os mesmos números que { $regions }. Assim, o que sobra dentro ({ FORM($inside, "a") }) equivale ao que fica de fora ({ FORM($outside, "a") }).
variant-leftovers-matched = Os números colocados dos dois lados anulam-se.
variant-leftovers-lack =
    { $is-inside ->
        [true] Nenhuma célula que sobra dentro pode ser { FORM($digits, "nem") }.
       *[false] Nenhuma célula que fica de fora pode ser { FORM($digits, "nem") }.
    }
variant-what-if-moves =
    Acompanhe por { $count ->
        [one] uma jogada
       *[other] { part-count } jogadas
    }.
variant-what-if-narrowed = Então, { FORM($clue, "por") }, { $result }.
variant-what-if-broken = Agora não há como satisfazer { $clue } na { $cell }.
variant-gist-full-house = Uma linha, coluna, bloco ou região tem uma só célula vazia.
variant-gist-hidden-single = Com as regras da variante, só resta um lugar para um número numa linha, coluna, bloco ou região.
variant-gist-naked-single = Com as regras da variante, só resta um número que uma célula pode conter.
variant-gist-intersection = Todos os lugares de um número numa linha, coluna ou região ficam também numa segunda.
variant-gist-last-cell = Uma soma tem uma só célula vazia, e uma subtração dá o seu número.
variant-gist-cage-combinations = Poucas combinações dão a soma de uma gaiola, e um número que não esteja em nenhuma pode ser eliminado.
variant-gist-thermo-range = Cada célula de um termômetro tem de deixar espaço para as de baixo e as de cima.
variant-gist-arrow-range = A menor e a maior soma de uma seta limitam o círculo, e o círculo limita a seta.
variant-gist-dot-pairs = Um número junto a um ponto precisa de um parceiro entre os candidatos do outro lado.
variant-gist-clue-limits = Um número tornaria impossível completar uma pista.
variant-gist-rule-of-45 = A soma de uma linha, coluna ou bloco é conhecida. Se as gaiolas coincidem com essa área, exceto por uma célula, a diferença é essa célula.
variant-gist-required-digit = Todas as formas de preencher uma gaiola ou outra pista usam o mesmo número, e as células que o veem não podem usá-lo.
variant-gist-common-peer = Graças às regras da variante, uma célula vê todos os lugares de um número numa linha, coluna ou região.
variant-gist-cage-subset = Entre células que têm de ser diferentes, algumas têm exatamente tantos números quantas são as células.
variant-gist-sum-options = Com certo número numa célula, os candidatos das outras não conseguem dar a soma.
variant-gist-innies-and-outies = As gaiolas coincidem com algumas linhas, colunas ou blocos, exceto por poucas células, cuja soma fica assim conhecida.
variant-gist-leftovers = Algumas linhas ou colunas têm os mesmos números que outras tantas regiões, por isso as células que não têm em comum se equivalem.
variant-gist-confined-digit = Os lugares de um número numa linha, coluna ou bloco ficam todos numa gaiola, que tem de usá-lo.
variant-gist-cage-conflict = Uma das combinações de uma gaiola deixaria sem opções uma célula ou gaiola que ela vê.
variant-gist-difference = As gaiolas coincidem com algumas linhas, colunas ou blocos, exceto por células dos dois lados, cuja diferença fica assim conhecida.
variant-gist-extreme-sum = A regra do 45 dá a algumas células uma soma tão baixa, ou tão alta, que limita cada uma delas.
variant-gist-what-if = Suponha um número, siga as regras a partir daí e chegue a um beco sem saída.
variant-no-short-reason = Aqui não há explicação curta para nenhum número. Em vez disso, você pode revelar a célula sombreada.
variant-explain-no-short-reason = Após { part-steps }, não há explicação curta para outro. No jogo, Dica pode revelar uma célula.
variant-no-hint = Sem dicas para este sudoku
variant-cannot-check = Nada com que comparar

## variant-import

import-link-cut = o link está incompleto ou danificado
import-packed-too-large = depois de descompactado, o sudoku excede o limite de { $megabytes } MB
import-json-too-large = o sudoku excede o limite de { $megabytes } MB
import-json-damaged = o JSON do sudoku está incompleto ou danificado
import-no-grid = o JSON não contém um sudoku do f-puzzles nem do SudokuPad, por isso não é possível ler as regras
import-not-square = a grade é { $rows }×{ $columns }, e só é possível jogar em grades quadradas
import-grid-size = o tamanho é { $side }, mas a grade não tem esse número de linhas e colunas
import-fog = este é um sudoku com névoa (fog of war), que o jogo não aceita
import-other-symbols = o sudoku usa “{ $symbol }”, que não é um número de um tabuleiro { $side }×{ $side }
import-clue-damaged = uma pista em “{ $key }” está danificada ou fica fora do tabuleiro
import-solo-walls = as regiões ou gaiolas do jogo do Solo estão incompletas ou danificadas
import-sudokuwiki-variant = este é { $kind } do SudokuWiki, e das variantes desse site só a diagonal é lida
import-kind-killer = um sudoku killer
import-kind-jigsaw = um sudoku irregular
import-kind-windoku = um Windoku
import-kind-colour = um sudoku de cores
import-kind-other = um sudoku com outras regras
import-short-sudokupad = este é um link curto do SudokuPad, que não contém o sudoku, e nada é obtido de outros sites. Para ter o link completo, abra sudokupad.app/api/puzzle/{ $id } num navegador, copie todo o texto e use-o no lugar deste
import-short-f-puzzles = este é um link curto do f-puzzles, que não contém o sudoku, e nada é obtido de outros sites. Para ter o link completo, que inclui “?load=”, abra este num navegador e exporte o sudoku de lá
import-variant-detail = { $rules } { $size }, linha { $line }
import-variant-detail-by = { $rules } { $size }, de { $author }, linha { $line }
export-as-fpuzzles = Link f-puzzles
export-as-fpuzzles-json = JSON f-puzzles
export-fpuzzles-remark = O SudokuPad também lê este formato.
export-not-understood = Nenhum formato comporta este sudoku por inteiro. Em Partilhar há um link que este jogo abre.

## variant-lessons

variant-lesson-idea = Consequências
variant-lesson-start = Por onde começar
variant-lesson-killer =
    .rule = Os números de uma gaiola tracejada são diferentes e somam o total indicado no canto.
    .idea = Poucas combinações dão uma soma baixa ou alta: 4 em duas células é 1 + 3, e 23 em três é 6 + 8 + 9. Um número usado em todas as combinações não pode estar numa célula que veja a gaiola inteira. Além disso, cada linha, coluna e bloco soma 45: se as suas gaiolas coincidem com essa área, exceto por uma célula, a diferença é o número dessa célula.
    .start = Anote os números das gaiolas com as somas mais baixas e mais altas. Depois some as gaiolas de cada bloco e as das linhas e colunas das bordas.
variant-lesson-jigsaw =
    .rule = Regiões contornadas substituem os blocos. Cada uma tem todos os números uma vez.
    .idea = Tudo o que você sabe dos blocos vale para as regiões. Há uma ideia nova, a lei das sobras: três linhas têm os mesmos números que três regiões. Assim, quando quase coincidem, as células que as regiões não cobrem têm os mesmos números que as que ficam de fora.
    .start = Examine as regiões que atravessam muitas linhas e colunas. Depois siga cada traço da grade de lado a lado e procure um que poucas células de uma região ultrapassem.
variant-lesson-diagonal =
    .rule = Cada uma das duas grandes diagonais também tem todos os números uma vez.
    .idea = Uma diagonal exclui números como uma linha, e pode ter um último lugar para um deles. Também deixa uma célula ver mais longe: se um número tem dois lugares numa linha e um fica na diagonal, uma célula pode ver um pela diagonal e o outro pela coluna.
    .start = A célula central está nas duas diagonais, e os blocos dos cantos e o central têm, cada um, três células numa delas. Comece por aí.
variant-lesson-windoku =
    .rule = Cada uma das quatro janelas sombreadas também tem todos os números uma vez.
    .idea = Uma janela é mais um bloco. Um número que está nela fica excluído do resto da janela, e um que falta pode ter ali um só lugar. Cada janela cobre parte de quatro blocos e leva de um para outro o que você descobre.
    .start = Examine as janelas como faria com os blocos. Ao contar o que cabe numa célula sombreada, lembre-se da janela.
variant-lesson-anti-knight =
    .rule = Células separadas por um salto de cavalo têm números diferentes. O salto é o do xadrez: duas células numa direção e uma para o lado.
    .idea = Cada número exclui até mais oito células, a maioria nos blocos vizinhos. E, se uma célula vê todos os lugares de um número num bloco, uns por uma fila e outros por um salto de cavalo, ela não pode ter esse número.
    .start = Quando restarem dois ou três lugares para um número num bloco, olhe a um salto de cavalo de cada um. Os números perto do centro alcançam mais células.
variant-lesson-thermo =
    .rule = Os números crescem ao longo do termômetro, do bulbo à ponta. Não precisam ser consecutivos.
    .idea = Cada célula tem de deixar espaço para as outras. Num termômetro de quatro células, o bulbo é no máximo 6 e a ponta no mínimo 4. Sempre que uma célula perde o menor candidato, as de cima sobem; quando perde o maior, as de baixo descem.
    .start = Comece pelos termômetros mais longos. Depois veja onde cabem o 1 e o 9: o 1 só cabe num bulbo, e o 9 só numa ponta.
variant-lesson-kropki =
    .rule = Números unidos por um ponto branco diferem em 1. Num ponto preto, um é o dobro do outro.
    .idea = Um ponto preto une 1 e 2, 2 e 4, 3 e 6, ou 4 e 8, por isso nunca toca 5, 7 nem 9. Em qualquer ponto, um candidato só fica enquanto a outra célula tiver um parceiro para ele.
    .start = Comece pelos pontos junto a um número colocado e pelas séries de pontos pretos. Sempre que uma célula perder um candidato, olhe de novo para o outro lado dos seus pontos.
variant-lesson-arrow =
    .rule = Os números ao longo de uma seta somam o número do círculo. Podem se repetir, desde que não estejam na mesma linha, coluna ou bloco.
    .idea = Um círculo é no máximo 9, por isso as setas têm números baixos e os círculos, altos. Três células de um bloco somam no mínimo 1 + 2 + 3 = 6. No sentido inverso, o máximo do círculo, menos o mínimo que as outras células somam, limita cada célula.
    .start = Comece pelas setas mais longas. Depois veja onde cabem o 8 e o 9 em cada bloco, pois poucas setas têm espaço para eles.
variant-objection = Por causa { FORM($clue, "de") }, essa célula não pode ser { $digit }.
variant-objection-other-places = O { $digit } tem outros lugares na linha e na coluna dessa célula, e em todos os outros grupos a que ela pertence.

## variant-new-game

kind-classic = Sudoku clássico
kind-others = Outras variantes
level-easy-variant-feels = Uma introdução suave à regra
variant-not-offered = A variante { $kind } não existe neste tabuleiro { $size }. Tamanhos disponíveis: { $sizes }.
variant-level-not-offered = A variante { $kind } não tem o nível { $level } neste tabuleiro { $size }. Níveis disponíveis: { $levels }.

## variant-play

variant-puzzle-name = { $rules } { $level } { $size }
variant-mixed = Variante
between-details = { " · " }
variant-by = De { $author }
variant-rules = Regras
variant-breaks = Isto não respeita { $clue }.
variant-sum = Soma: { NUMBER($sum) }
variant-sum-so-far =
    Soma: { NUMBER($sum) }, e { $count } { $count ->
        [one] célula vazia
       *[other] células vazias
    }
variant-cage = Gaiola de { $sum }:
variant-no-combination = não resta nenhuma combinação
variant-more-combinations = e mais { NUMBER($count) }
between-combinations = { ", " }
spoken-region = região { $number }
spoken-breaks = não respeita { $clue }
read-region = Ler esta região
read-clues = Ler as pistas desta célula
spoken-region-values = Região { $number }: { $values }.
spoken-clue = { CAPITAL($clue) }: { $cells }.
spoken-clue-cell = { $cell }, { $value }
between-clue-cells = { "; " }
spoken-no-clue = Esta célula não tem pistas.
law-classic = Cada linha, coluna e bloco tem os números de 1 a { $side }, sem repetir.
law-latin = Cada linha e coluna tem os números de 1 a { $side }, sem repetir.
variant-known-rules = O que o jogo verifica
variant-no-prose = O link não diz quais são as regras.
rating-of-variant = O Sudoku Explainer não avalia variantes, por isso esta é uma estimativa do próprio jogo nessa escala.
rating-of-unfinished-variant = As técnicas do jogo não terminaram este sudoku, por isso ele tem pelo menos esta dificuldade.
variant-is-drawing = Este link é um desenho, e o jogo não sabe o que significam as linhas e as marcas.
variant-unread = O jogo não conhece estas regras: { $names }.
variant-in-prose = Algumas regras deste sudoku parecem estar só no texto, que o jogo não sabe ler.
variant-checks-by-answer = Não há dicas, mas Verificar compara os seus números com a solução do autor.
variant-checks-nothing = Não há dicas, e não é possível verificar os seus números.
notice-read-the-rules = O jogo não dá dicas para este sudoku. Veja o motivo em Regras.
notice-cannot-check = Este sudoku veio sem a solução, e o jogo não pode verificá-lo.
notice-full-but-not-solution = O tabuleiro está cheio, mas esta não é a solução do autor.
notice-full-but-unknown = O tabuleiro está cheio. O jogo não sabe dizer se está certo.
won-unchecked = Cumpre todas as regras que o jogo conseguiu ler. Confira as outras.

## variant-setter

setter-of = Criação: { $rules }
setter-sizes = É possível criar variantes em tabuleiros de { $least }×{ $least } a { $most }×{ $most }.
setter-status = Veredito e guia
setter-tools = Ferramentas e regras
setter-tool-in-use = Ferramenta: { $tool }
setter-done = Concluir
setter-edit = Editar pistas e números fixos
setter-tool-digits = Fixos
setter-tool-eraser = Borracha
setter-tool-cage = Gaiola killer
setter-tool-white-dot = Ponto branco
setter-tool-black-dot = Ponto preto
setter-tool-x = X (10)
setter-tool-v = V (5)
setter-tool-odd = Ímpar
setter-tool-even = Par
setter-tool-maximum = Máximo
setter-tool-minimum = Mínimo
setter-whole-board = Regras do tabuleiro inteiro
setter-falling-diagonal = Diagonal descendente
setter-rising-diagonal = Diagonal ascendente
setter-all-black-dots = Todos os pontos pretos são mostrados
setter-all-xv = Todos os X e V são mostrados
setter-how-digits = Escolha uma célula e depois o número.
setter-how-eraser = Toque num fixo ou numa pista para remover.
setter-how-cage = Arraste ou toque nas células da gaiola e digite a soma.
setter-how-thermo = Arraste ou toque do bulbo à ponta.
setter-how-arrow = Arraste ou toque do círculo à ponta.
setter-how-jigsaw = Arraste ou toque nas células de cada região. Elas substituem os blocos.
setter-how-pair = Toque em duas vizinhas ou arraste entre elas. Repita para remover a marca.
setter-how-quadruple = Toque na superior esquerda de quatro células e digite os números.
setter-how-extra-region = Arraste ou toque nas células da região.
setter-how-line = Arraste ou toque nas células da linha, em ordem.
setter-how-between = Arraste ou toque de um círculo ao outro, com ao menos uma célula no meio.
setter-how-clone = Arraste ou toque nas células da área a copiar.
setter-how-single = Toque numa célula para marcar, e de novo para limpar.
setter-how-sandwich = Toque na ponta de uma linha ou coluna e digite a soma.
setter-how-little-killer = Toque na célula da borda onde a diagonal começa e digite a soma.
setter-next-cage = Digite a soma, de { $least } a { $most }, ou junte mais células.
setter-next-after-cage = Comece outra gaiola ou toque nesta para alterá-la.
setter-next-outside = Digite a soma da fila até { FORM($cell, "a") }: de { $least } a { $most }.
setter-next-turn = Toque de novo para girar.
setter-next-clone = Junte mais células ou use Concluir para pôr a cópia.
setter-next-copy = Toque onde fica a cópia da { $cell }.
setter-next-quadruple = Digite até quatro números para o círculo.
setter-next-region = { $count } de até { $side } células. Junte mais ou use Concluir.
setter-next-arrow = Continue ou use Concluir. Digite 2 para unir as duas primeiras em cápsula.
setter-next-whispers = Continue ou use Concluir. Digite um número para mudar a diferença mínima.
setter-next-dot = Comece outro ponto ou digite um número para este.
setter-next-line = Continue, use Concluir ou comece outra linha.
setter-next-cell = Continue numa célula que toque nesta.
setter-next-neighbour = Agora toque numa célula com um lado em comum.
setter-region-cells = A região { $number } tem { $count } de { $side } células. Um toque põe ou tira uma.
setter-region-complete = Região { $number } completa. Comece outra ou toque numa célula para tirá-la.
setter-refused = Não é possível acrescentar isso: { $cause }.
setter-too-many-cells = Os números são todos diferentes, por isso só pode ter { $most } células.
setter-number-range = Digite um número de { $least } a { $most }.
setter-quadruple-full = Um círculo tem no máximo quatro números.
setter-pill = A cápsula fica numa linha ou coluna, e a seta precisa de mais uma célula.
setter-no-room-for-copy = A cópia sairia do tabuleiro ou cobriria a área. Tente outra célula.
setter-in-other-cage = Essa célula já está { FORM($clue, "em") }.
setter-line-repeats = A linha já passa por essa célula.
setter-not-at-edge = Esta pista fica fora do tabuleiro: comece numa célula da borda.
setter-region-full = Esta região já tem { $most } células. Toque numa para tirá-la.
setter-is-drawing = Este sudoku é só um desenho. Para pôr pistas, escolha Mais e “Usar só as regras conhecidas”.
setter-clue-at = { $clue } na { $cell }
setter-the-regions = { part-a }s regiões irregulares
setter-drawn =
    { CAPITAL($clue) }{ $count ->
        [one] { "" }
       *[other] , { $count } células
    }.
setter-removed = Você removeu { $clue }.
setter-given = Número fixo { $digit } na { $cell }.
setter-given-removed = Sem número fixo na { $cell }.
setter-freed = { CAPITAL(FORM($cell, "a")) } não está em nenhuma região.
setter-nothing-to-erase = Nada a apagar aqui.
setter-undone = Desfeito.
setter-redone = Refeito.
setter-nothing-to-undo = Nada a desfazer.
setter-nothing-to-redo = Nada a refazer.
setter-any-digit = qualquer número
setter-in-hand = em edição
setter-in-no-region = sem região
setter-working = Ainda em análise
setter-typing = Digite outro algarismo
setter-narrowing = Ainda verificando os candidatos.
setter-candidates-unsure = O tempo acabou: alguns candidatos podem ser impossíveis.
setter-prose-unread = Só as pistas contam, não o texto.
setter-regions-complete = Regiões completas: { $count } de { $side }.
setter-impossible = Nada satisfaz { $clue }.
setter-one-too-many = Há solução sem { $clue }.
verdict-not-understood = Há regras desconhecidas
verdict-breach = Os fixos não respeitam { $clue }, na { $cell }.
verdict-rules-unmet = Não há como preencher o tabuleiro cumprindo todas as regras.
verdict-variant-advice = Editar abre o editor de variantes, que procura a pista que atrapalha.
verdict-play-anyway = Você pode jogá-lo mesmo assim.
setter-details = Título e regras
setter-title = Título
setter-author = Autor
setter-prose = Regras
setter-write-laws = Escrever as regras a partir das pistas
setter-prose-remark = Os jogadores leem este texto, mas o veredito só considera as pistas.
setter-to-link = Obter o link
setter-untitled = Sem título
setter-by-author = { $title }, de { $author }
setter-copy-f-puzzles = Copiar link f-puzzles
setter-no-f-puzzles = Um link f-puzzles não comporta este sudoku.
setter-clues = Lista de pistas
setter-listed = { CAPITAL($clue) }
setter-no-clues = Ainda não há pistas.
setter-drafts = Meus rascunhos
setter-no-drafts = Um sudoku fica salvo aqui desde a primeira pista ou número fixo.
setter-draft-detail =
    { $size }, { $clues } { $clues ->
        [0] pistas
        [one] pista
       *[other] pistas
    }, { givens }
setter-open-game = Editar o sudoku em jogo
setter-candidates = Mostrar os candidatos reais
setter-candidates-remark = Os números que uma célula tem em alguma solução. Se puder ter qualquer um, fica vazia.
setter-forget = Usar só as regras conhecidas
setter-forget-detail = Descarta as regras não compreendidas e a resposta que veio com o sudoku.
setter-undecorate = Remover as decorações
setter-undecorate-detail = Os desenhos que vieram com o sudoku e não representam nenhuma pista.
setter-start-another = Começar outro e salvar este rascunho
setter-keys = No teclado, Enter ou Espaço toca numa célula, Shift com as setas arrasta, Esc equivale a Concluir e E abre as ferramentas.
watch-classic-only = Só é possível ver a resolução de um sudoku clássico, e este é uma variante.

## worksheet

worksheet = Ficha
worksheet-rules = Regras
worksheet-sizes = Tamanhos
worksheet-easiest = Nível inicial
worksheet-hardest = Nível final
worksheet-count = Número de sudokus
worksheet-order = Os sudokus vão ficando maiores e mais difíceis. Um tabuleiro pequeno não passa do seu nível máximo.
worksheet-no-size = Escolha pelo menos um tamanho.
worksheet-bad-count =
    { $count ->
       *[other] Escolha de 1 a { $count } sudokus destes tamanhos.
    }
worksheet-make = Criar os sudokus
worksheet-making = Criando os sudokus…
worksheet-last = Sua última ficha
worksheet-pages = Sua ficha
worksheet-title = Título
worksheet-per-page = Sudokus por página
worksheet-name-lines = Linhas para nome e data
worksheet-codes = Códigos QR para dicas
worksheet-preview = A primeira página
worksheet-summary =
    { $count } { $count ->
        [one] sudoku
       *[other] sudokus
    }.
worksheet-link-remark = O link guarda estes sudokus e escolhas, e volta a criar a mesma ficha.
worksheet-name = Nome
worksheet-date = Data
worksheet-link-damaged = O link da ficha está incompleto ou danificado. Copie o link inteiro e tente de novo.
worksheet-link-later = O link da ficha foi criado por uma versão mais recente do jogo.
export-plain = Texto
export-svg = SVG
export-png = PNG
export-picture = A imagem
