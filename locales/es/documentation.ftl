documentation = Documentación

## Trato o no trato. Each row of the block diagram is its title and then its blocks, of at most 22 letters.

deal-doc-blocks-title = Diagrama de bloques
deal-doc-blocks = El programa tiene cuatro etapas, y cada una ejecuta sus bloques en orden.
deal-blocks-entry =
    Entrada
    Mostrar los créditos
    Registrarse o entrar
    Elegir en el menú
deal-blocks-setup =
    Preparación
    Repartir 26 montos
    Calcular las rondas
    Elegir un maletín
deal-blocks-round =
    Cada ronda, hasta que haya trato o se rechacen 7 ofertas
    Abrir maletines
    Calcular la oferta
    ¿Trato o no trato?
deal-blocks-ending =
    Final
    Cambio y última oferta
    Abrir y comparar
    Guardar el récord
deal-doc-skip = Si hubo trato, no hay cambio ni última oferta: se abre el maletín del jugador y se compara con lo que aceptó.
deal-doc-function-title = La función recursiva
deal-doc-function = Calcula cuántos maletines se abren en cada ronda. El caso base es que no quede ninguno por abrir. Si quedan, toma esta ronda y se llama a sí misma con el resto, cada vez con un maletín menos y nunca menos de dos. En el código es games::deal::rounds.
deal-doc-function-name = rondas
deal-doc-pseudocode =
    Función rondas(porAbrir, tamaño)
      Si porAbrir = 0 Entonces
        Devolver []
      Fin Si
      esta ← mínimo(tamaño, porAbrir)
      siguiente ← máximo(tamaño - 1, 2)
      Devolver [esta] + rondas(porAbrir - esta, siguiente)
    Fin Función
deal-doc-trace-title = Las llamadas, paso a paso
deal-doc-trace = De los 26 maletines se abren 24: quedan el del jugador y otro.

## Bingo. Each class is its name and then two members, of at most 17 letters.

bingo-doc-classes-title = Diagrama de clases
bingo-doc-classes = Una Partida usa un Juego. Memoria, Bingo y Trato heredan de Juego. Bingo se compone de cartones, un bombo, figuras y jugadores. El Marcador cuenta las victorias de cada Jugador.
bingo-doc-types-title = Cada clase y su tipo en el código
bingo-doc-inheritance-title = Herencia
bingo-doc-inheritance = Es el triángulo. Juego declara qué sabe hacer todo juego, y Memoria, Bingo y Trato lo implementan. Rust hereda por medio de traits: games::Game extiende a games::Rules, y sus métodos start, play y replay se escriben una sola vez para los tres.
bingo-doc-polymorphism-title = Polimorfismo
bingo-doc-polymorphism = Una Partida llama a decidir() sin saber qué juego tiene. La misma orden de avanzar saca una bola en Bingo, tapa dos casillas en Memoria y trae la oferta del banquero en Trato. La mesa guarda cualquiera de ellos como un games::Round.
bingo-doc-composition-title = Composición
bingo-doc-composition = Es el rombo. Los cartones, el bombo, las figuras y los jugadores son partes de un Bingo, y terminan con él. El Marcador queda fuera, porque dura más que una partida.
bingo-doc-encapsulation-title = Encapsulamiento
bingo-doc-encapsulation = Los atributos con «-» son privados. Nadie puede ver el orden de las bolas que faltan: lo único que sale de un Bingo es su vista, games::bingo::Public.
class-round =
    Partida
    - juego
    + jugar()
class-round-purpose = Lleva cualquier juego, jugada por jugada.
class-game =
    Juego (abstracta)
    + decidir()
    + aplicar()
class-game-purpose = Lo que todo juego sabe hacer: repartir, juzgar una jugada y dar sus premios.
class-memory =
    Memoria
    - tablero
    + decidir()
class-memory-purpose = Las reglas del Juego de Memoria.
class-bingo =
    Bingo
    - bolas cantadas
    + decidir()
class-bingo-purpose = Saca las bolas, marca los cartones y nombra a quienes ganan.
class-deal =
    Trato
    - maletines
    + decidir()
class-deal-purpose = Las reglas de Trato o no trato.
class-card =
    Cartón
    - casillas
    + marcas(bolas)
class-card-purpose = Sus números, y cuáles ya salieron.
class-drum =
    Bombo
    virtual
    o de verdad
class-drum-purpose = De dónde vienen las bolas. El Bingo guarda las del bombo virtual, ya barajadas, como una lista de games::cards::Ball.
class-pattern =
    Figura
    línea, X, llena…
    + formas()
class-pattern-purpose = Las casillas que hay que llenar para ganar.
class-player =
    Jugador
    con puesto
    o en papel
class-player-purpose = El dueño de un cartón.
class-scoreboard =
    Marcador
    + nombre
    + victorias
class-scoreboard-purpose = Las partidas que ha ganado cada nombre.
