<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>The two patterns have different rules, {one} and {other}.</source>
        <translation>Les deux motifs ont des règles différentes, {one} et {other}.</translation>
    </message>
    <message>
        <source>Under a rule with B0 there is no empty space for a spaceship to cross.</source>
        <translation>Avec une règle en B0, il n’y a pas d’espace vide qu’un vaisseau puisse traverser.</translation>
    </message>
    <message>
        <source>The first pattern is not a still life, oscillator or spaceship.</source>
        <translation>Le premier motif n’est ni une structure stable, ni un oscillateur, ni un vaisseau.</translation>
    </message>
    <message>
        <source>The second pattern is not a still life, oscillator or spaceship.</source>
        <translation>Le second motif n’est ni une structure stable, ni un oscillateur, ni un vaisseau.</translation>
    </message>
    <message>
        <source>Neither pattern is a spaceship, so they cannot collide.</source>
        <translation>Aucun des deux motifs n’est un vaisseau&#xa0;: ils ne peuvent pas se rencontrer.</translation>
    </message>
    <message>
        <source>These patterns are too wide, or repeat too slowly, for every collision to be tried.</source>
        <translation>Ces motifs sont trop larges, ou se répètent trop lentement, pour essayer toutes les collisions.</translation>
    </message>
    <message>
        <source>A pattern to collide can have at most {cells} cells.</source>
        <translation>Pour une collision, un motif peut avoir au plus {cells} cellules.</translation>
    </message>
    <message>
        <source>This pattern is too large to analyse.</source>
        <translation>Ce motif est trop grand pour être analysé.</translation>
    </message>
    <message>
        <source>Not settled by generation {generation}.</source>
        <translation>Pas encore stabilisé à la génération {generation}.</translation>
    </message>
    <message>
        <source>Grows for ever, with period {period}.</source>
        <translation>Croît sans fin, avec une période de {period}.</translation>
    </message>
    <message>
        <source>Grows for ever: a gun of period {period}.</source>
        <translation>Croît sans fin&#xa0;: un canon de période {period}.</translation>
    </message>
    <message>
        <source>Grows for ever: a puffer of period {period}, moving at {speed}.</source>
        <translation>Croît sans fin&#xa0;: un puffeur de période {period}, qui avance à {speed}.</translation>
    </message>
    <message>
        <source>Dies at generation {generation}.</source>
        <translation>Meurt à la génération {generation}.</translation>
    </message>
    <message>
        <source>There are no live cells.</source>
        <translation>Il n’y a aucune cellule vivante.</translation>
    </message>
    <message>
        <source>Settles at generation {generation} into one object.</source>
        <translation>Se stabilise à la génération {generation} en un seul objet.</translation>
    </message>
    <message>
        <source>Settles at generation {generation} into {count} objects.</source>
        <translation>Se stabilise à la génération {generation} en {count} objets.</translation>
    </message>
    <message>
        <source>A spaceship of period {period}, moving at {speed}.</source>
        <translation>Un vaisseau de période {period}, qui avance à {speed}.</translation>
    </message>
    <message>
        <source>An oscillator of period {period}.</source>
        <translation>Un oscillateur de période {period}.</translation>
    </message>
    <message>
        <source>A still life.</source>
        <translation>Une structure stable.</translation>
    </message>
    <message>
        <source>{name}. {description}</source>
        <translation>{name}. {description}</translation>
    </message>
    <message>
        <source>Spaceships</source>
        <translation>Vaisseaux</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Canons</translation>
    </message>
    <message>
        <source>Eaters</source>
        <translation>Mangeurs</translation>
    </message>
    <message>
        <source>Oscillators</source>
        <translation>Oscillateurs</translation>
    </message>
    <message>
        <source>Still lifes</source>
        <translation>Structures stables</translation>
    </message>
    <message>
        <source>Methuselahs</source>
        <translation>Mathusalems</translation>
    </message>
    <message>
        <source>Puffers</source>
        <translation>Puffeurs</translation>
    </message>
    <message>
        <source>Reflectors</source>
        <translation>Réflecteurs</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Autres règles</translation>
    </message>
    <message>
        <source>Finite worlds</source>
        <translation>Mondes finis</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloc</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>Ruche</translation>
    </message>
    <message>
        <source>Loaf</source>
        <translation>Pain</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Bateau</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Navire</translation>
    </message>
    <message>
        <source>Tub</source>
        <translation>Baquet</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Mare</translation>
    </message>
    <message>
        <source>Long boat</source>
        <translation>Bateau long</translation>
    </message>
    <message>
        <source>Long ship</source>
        <translation>Navire long</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>Barge</translation>
    </message>
    <message>
        <source>Long barge</source>
        <translation>Barge longue</translation>
    </message>
    <message>
        <source>Very long boat</source>
        <translation>Bateau très long</translation>
    </message>
    <message>
        <source>Very long ship</source>
        <translation>Navire très long</translation>
    </message>
    <message>
        <source>Ship-tie</source>
        <translation>Navires liés</translation>
    </message>
    <message>
        <source>Boat-tie</source>
        <translation>Bateaux liés</translation>
    </message>
    <message>
        <source>Boat-ship-tie</source>
        <translation>Bateau et navire liés</translation>
    </message>
    <message>
        <source>Half bakery</source>
        <translation>Demi-boulangerie</translation>
    </message>
    <message>
        <source>Bi-pond</source>
        <translation>Double mare</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>Mangue</translation>
    </message>
    <message>
        <source>Aircraft carrier</source>
        <translation>Porte-avions</translation>
    </message>
    <message>
        <source>Paperclip</source>
        <translation>Trombone</translation>
    </message>
    <message>
        <source>Integral sign</source>
        <translation>Signe intégral</translation>
    </message>
    <message>
        <source>Shillelagh</source>
        <translation>Gourdin</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpent</translation>
    </message>
    <message>
        <source>Long snake</source>
        <translation>Serpent long</translation>
    </message>
    <message>
        <source>Big S</source>
        <translation>Grand S</translation>
    </message>
    <message>
        <source>Trans-boat with tail</source>
        <translation>Bateau trans à queue</translation>
    </message>
    <message>
        <source>Cis-boat with tail</source>
        <translation>Bateau cis à queue</translation>
    </message>
    <message>
        <source>Tub with tail</source>
        <translation>Baquet à queue</translation>
    </message>
    <message>
        <source>Beehive with tail</source>
        <translation>Ruche à queue</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>Chapeau</translation>
    </message>
    <message>
        <source>Table on table</source>
        <translation>Table sur table</translation>
    </message>
    <message>
        <source>Block on table</source>
        <translation>Bloc sur table</translation>
    </message>
    <message>
        <source>Dead spark coil</source>
        <translation>Bobine éteinte</translation>
    </message>
    <message>
        <source>Canoe</source>
        <translation>Canoë</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Boucle</translation>
    </message>
    <message>
        <source>Elevener</source>
        <translation>Onzain</translation>
    </message>
    <message>
        <source>Fourteener</source>
        <translation>Quatorzain</translation>
    </message>
    <message>
        <source>Moose antlers</source>
        <translation>Bois d’élan</translation>
    </message>
    <message>
        <source>Eater 1</source>
        <translation>Mangeur 1</translation>
    </message>
    <message>
        <source>Eater 2</source>
        <translation>Mangeur 2</translation>
    </message>
    <message>
        <source>Eater 3</source>
        <translation>Mangeur 3</translation>
    </message>
    <message>
        <source>Eater 5</source>
        <translation>Mangeur 5</translation>
    </message>
    <message>
        <source>Blinker</source>
        <translation>Clignotant</translation>
    </message>
    <message>
        <source>Toad</source>
        <translation>Crapaud</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Balise</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Horloge</translation>
    </message>
    <message>
        <source>Bipole</source>
        <translation>Bipôle</translation>
    </message>
    <message>
        <source>Spark coil</source>
        <translation>Bobine à étincelles</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>Phénix</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <translation>Pulsar</translation>
    </message>
    <message>
        <source>Caterer</source>
        <translation>Traiteur</translation>
    </message>
    <message>
        <source>Jam</source>
        <translation>Confiture</translation>
    </message>
    <message>
        <source>Mold</source>
        <translation>Moisissure</translation>
    </message>
    <message>
        <source>Mazing</source>
        <translation>Dédale</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Moulinet</translation>
    </message>
    <message>
        <source>Octagon 2</source>
        <translation>Octogone 2</translation>
    </message>
    <message>
        <source>Fumarole</source>
        <translation>Fumerolle</translation>
    </message>
    <message>
        <source>Unix</source>
        <translation>Unix</translation>
    </message>
    <message>
        <source>Burloaferimeter</source>
        <translation>Burloaferimètre</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>Huit</translation>
    </message>
    <message>
        <source>Kok&apos;s galaxy</source>
        <translation>Galaxie de Kok</translation>
    </message>
    <message>
        <source>Tumbler</source>
        <translation>Culbuto</translation>
    </message>
    <message>
        <source>Pentadecathlon</source>
        <translation>Pentadécathlon</translation>
    </message>
    <message>
        <source>Queen bee shuttle</source>
        <translation>Navette de la reine des abeilles</translation>
    </message>
    <message>
        <source>Twin bees shuttle</source>
        <translation>Navette des abeilles jumelles</translation>
    </message>
    <message>
        <source>Glider</source>
        <translation>Planeur</translation>
    </message>
    <message>
        <source>Lightweight spaceship</source>
        <translation>Vaisseau léger</translation>
    </message>
    <message>
        <source>Middleweight spaceship</source>
        <translation>Vaisseau moyen</translation>
    </message>
    <message>
        <source>Heavyweight spaceship</source>
        <translation>Vaisseau lourd</translation>
    </message>
    <message>
        <source>Schick engine</source>
        <translation>Moteur de Schick</translation>
    </message>
    <message>
        <source>Coe ship</source>
        <translation>Vaisseau de Coe</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tortue</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Fléchette</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Araignée</translation>
    </message>
    <message>
        <source>Loafer</source>
        <translation>Flâneur</translation>
    </message>
    <message>
        <source>Weekender</source>
        <translation>Vacancier</translation>
    </message>
    <message>
        <source>Copperhead</source>
        <translation>Tête-cuivrée</translation>
    </message>
    <message>
        <source>Canada goose</source>
        <translation>Bernache du Canada</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Crabe</translation>
    </message>
    <message>
        <source>Sir Robin</source>
        <translation>Sir Robin</translation>
    </message>
    <message>
        <source>Glider relay</source>
        <translation>Relais de planeur</translation>
    </message>
    <message>
        <source>HighLife bomber</source>
        <translation>Bombardier de HighLife</translation>
    </message>
    <message>
        <source>Seeds moon</source>
        <translation>Lune de Graines</translation>
    </message>
    <message>
        <source>2x2 glider</source>
        <translation>Planeur de 2x2</translation>
    </message>
    <message>
        <source>Gosper glider gun</source>
        <translation>Canon à planeurs de Gosper</translation>
    </message>
    <message>
        <source>New gun</source>
        <translation>Nouveau canon</translation>
    </message>
    <message>
        <source>B-52 bomber</source>
        <translation>Bombardier B-52</translation>
    </message>
    <message>
        <source>Simkin glider gun</source>
        <translation>Canon à planeurs de Simkin</translation>
    </message>
    <message>
        <source>Puffer 1</source>
        <translation>Puffeur 1</translation>
    </message>
    <message>
        <source>Blinker puffer</source>
        <translation>Puffeur à clignotants</translation>
    </message>
    <message>
        <source>Pufferfish</source>
        <translation>Poisson-globe</translation>
    </message>
    <message>
        <source>Space rake</source>
        <translation>Râteau spatial</translation>
    </message>
    <message>
        <source>Block-laying switch engine</source>
        <translation>Locomotive poseuse de blocs</translation>
    </message>
    <message>
        <source>Noah&apos;s ark</source>
        <translation>Arche de Noé</translation>
    </message>
    <message>
        <source>R-pentomino</source>
        <translation>Pentomino R</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>Gland</translation>
    </message>
    <message>
        <source>B-heptomino</source>
        <translation>Heptomino B</translation>
    </message>
    <message>
        <source>Pi-heptomino</source>
        <translation>Heptomino pi</translation>
    </message>
    <message>
        <source>Herschel</source>
        <translation>Herschel</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>Siècle</translation>
    </message>
    <message>
        <source>Thunderbird</source>
        <translation>Oiseau-tonnerre</translation>
    </message>
    <message>
        <source>Rabbits</source>
        <translation>Lapins</translation>
    </message>
    <message>
        <source>Iwona</source>
        <translation>Iwona</translation>
    </message>
    <message>
        <source>Lidka</source>
        <translation>Lidka</translation>
    </message>
    <message>
        <source>Diehard</source>
        <translation>Dur à cuire</translation>
    </message>
    <message>
        <source>Snark</source>
        <translation>Snark</translation>
    </message>
    <message>
        <source>Boojum reflector</source>
        <translation>Réflecteur Boojum</translation>
    </message>
    <message>
        <source>Rectifier</source>
        <translation>Redresseur</translation>
    </message>
    <message>
        <source>Buckaroo</source>
        <translation>Buckaroo</translation>
    </message>
    <message>
        <source>Bouncer</source>
        <translation>Rebondisseur</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Butoir</translation>
    </message>
    <message>
        <source>HighLife replicator</source>
        <translation>Réplicateur de HighLife</translation>
    </message>
    <message>
        <source>Self-copying letter</source>
        <translation>Lettre qui se recopie</translation>
    </message>
    <message>
        <source>Glider on a torus</source>
        <translation>Planeur sur un tore</translation>
    </message>
    <message>
        <source>Spaceship on a cylinder</source>
        <translation>Vaisseau sur un cylindre</translation>
    </message>
    <message>
        <source>Glider on a Klein bottle</source>
        <translation>Planeur sur une bouteille de Klein</translation>
    </message>
    <message>
        <source>Spaceship on a Klein bottle</source>
        <translation>Vaisseau sur une bouteille de Klein</translation>
    </message>
    <message>
        <source>Glider on a cross-surface</source>
        <translation>Planeur sur un plan projectif</translation>
    </message>
    <message>
        <source>Glider in a box</source>
        <translation>Planeur dans une boîte</translation>
    </message>
    <message>
        <source>R-pentomino in a frame</source>
        <translation>Pentomino R dans un cadre</translation>
    </message>
    <message>
        <source>{speed} oblique</source>
        <translation>{speed} en oblique</translation>
    </message>
    <message>
        <source>{speed} diagonal</source>
        <translation>{speed} en diagonale</translation>
    </message>
    <message>
        <source>{speed} orthogonal</source>
        <translation>{speed} le long d’un axe</translation>
    </message>
    <message>
        <source>part of the frame: always dead</source>
        <translation>fait partie du cadre&#xa0;: toujours morte</translation>
    </message>
    <message>
        <source>no live neighbours</source>
        <translation>aucune voisine vivante</translation>
    </message>
    <message>
        <source>1 live neighbour</source>
        <translation>1 voisine vivante</translation>
    </message>
    <message>
        <source>{count} live neighbours</source>
        <translation>{count} voisines vivantes</translation>
    </message>
    <message>
        <source>{neighbours} in the shape {shape}</source>
        <translation>{neighbours} en forme de {shape}</translation>
    </message>
    <message>
        <source>dead with {neighbours}: stays dead</source>
        <translation>morte, {neighbours}&#xa0;: reste morte</translation>
    </message>
    <message>
        <source>dead with {neighbours}: born</source>
        <translation>morte, {neighbours}&#xa0;: naît</translation>
    </message>
    <message>
        <source>alive with {neighbours}: dies</source>
        <translation>vivante, {neighbours}&#xa0;: meurt</translation>
    </message>
    <message>
        <source>alive with {neighbours}: survives</source>
        <translation>vivante, {neighbours}&#xa0;: survit</translation>
    </message>
    <message>
        <source>{frames} frames of {width} × {height} pixels are too much. Choose smaller cells or fewer frames.</source>
        <translation>{frames} images de {width} × {height} pixels, c’est trop. Choisissez des cellules plus petites ou moins d’images.</translation>
    </message>
    <message>
        <source>An animation must run forward, by at least one generation a frame.</source>
        <translation>Une animation doit avancer d’au moins une génération par image.</translation>
    </message>
    <message>
        <source>A GIF of {frames} frames is too long: the limit is {limit}.</source>
        <translation>Un GIF de {frames} images est trop long&#xa0;: la limite est de {limit}.</translation>
    </message>
    <message>
        <source>This piece was not seen to repeat, so it has no single past. Only periodic things rewind.</source>
        <translation>Cette pièce ne semble pas se répéter, et n’a donc pas un passé unique. Seul ce qui est périodique remonte le temps.</translation>
    </message>
    <message>
        <source>{count} rows are too many: the limit is {limit}.</source>
        <translation>{count} lignes, c’est trop&#xa0;: la limite est de {limit}.</translation>
    </message>
    <message>
        <source>Zoom in to draw: one line can be {limit} cells long at most.</source>
        <translation>Zoomez pour dessiner&#xa0;: un trait peut mesurer au plus {limit} cellules.</translation>
    </message>
    <message>
        <source>Nothing is selected. Pick an object (F3) or select an area (F4) first.</source>
        <translation>Rien n’est sélectionné. Prenez d’abord un objet (F3) ou sélectionnez une zone (F4).</translation>
    </message>
    <message>
        <source>Select an area to fill (F4), or choose a finite world.</source>
        <translation>Sélectionnez une zone à remplir (F4), ou choisissez un monde fini.</translation>
    </message>
    <message>
        <source>The area is too large to fill: the limit is {limit} cells.</source>
        <translation>La zone est trop grande pour être remplie&#xa0;: la limite est de {limit} cellules.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dessiner</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>A picture of {width} × {height} cells is too large: the limit is {limit} cells.</source>
        <translation>Une image de {width} × {height} cellules est trop grande&#xa0;: la limite est de {limit} cellules.</translation>
    </message>
    <message>
        <source>The pattern has outgrown the memory budget of {size} MB.</source>
        <translation>Le motif a dépassé le budget de mémoire de {size} Mo.</translation>
    </message>
    <message>
        <source>The number of generations must be a whole number, 0 or more.</source>
        <translation>Le nombre de générations doit être un entier positif ou nul.</translation>
    </message>
    <message>
        <source>The generation would have more than {digits} digits.</source>
        <translation>La génération aurait plus de {digits} chiffres.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Ce fichier ou ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>L’accès est refusé.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>C’est un dossier.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>Le disque est en lecture seule.</translation>
    </message>
    <message>
        <source>{file} was not saved. {reason}</source>
        <translation>{file} n’a pas été enregistré. {reason}</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Le fichier est en lecture seule.</translation>
    </message>
    <message>
        <source>This is an experiment with Wolfram&apos;s rule {rule}, not a Life pattern. It opens in the Wolfram tab.</source>
        <translation>Ceci est une expérience avec la règle {rule} de Wolfram, et non un motif du jeu de la vie. Elle s’ouvre dans l’onglet Wolfram.</translation>
    </message>
    <message>
        <source>The setting {key} is not one of a Wolfram experiment.</source>
        <translation>Le réglage {key} n’est pas celui d’une expérience de Wolfram.</translation>
    </message>
    <message>
        <source>The setting {key} is not a whole number.</source>
        <translation>Le réglage {key} n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>{file}: The suffix names no format. Use one of {suffixes}.</source>
        <translation>{file}&#xa0;: l’extension ne désigne aucun format. Utilisez l’une de celles-ci&#xa0;: {suffixes}.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {problem}</source>
        <translation>{file}, ligne {line}&#xa0;: {problem}</translation>
    </message>
    <message>
        <source>{file}: {remark}</source>
        <translation>{file}&#xa0;: {remark}</translation>
    </message>
    <message>
        <source>The gzip file is damaged or cut short.</source>
        <translation>Le fichier gzip est abîmé ou tronqué.</translation>
    </message>
    <message>
        <source>The rule has B0. Life Studio keeps the cells as they are, but Golly keeps their difference from a flashing background, so the two may show different patterns.</source>
        <translation>La règle contient B0. Life Studio garde les cellules telles quelles, alors que Golly garde leur différence avec un fond clignotant&#xa0;: les deux peuvent donc montrer des motifs différents.</translation>
    </message>
    <message>
        <source>The world {world} is a sphere, which is not supported.</source>
        <translation>Le monde {world} est une sphère, ce qui n’est pas pris en charge.</translation>
    </message>
    <message>
        <source>The world {world} has a shifted join, which is not supported.</source>
        <translation>Le monde {world} a un raccord décalé, ce qui n’est pas pris en charge.</translation>
    </message>
    <message>
        <source>The world {world} is an infinite strip, which is not supported.</source>
        <translation>Le monde {world} est une bande infinie, ce qui n’est pas pris en charge.</translation>
    </message>
    <message>
        <source>The world {world} is not supported.</source>
        <translation>Le monde {world} n’est pas pris en charge.</translation>
    </message>
    <message>
        <source>Xlife&apos;s {directive} lines are not supported. Save the pattern whole, as RLE or Life 1.05.</source>
        <translation>Les lignes {directive} de Xlife ne sont pas prises en charge. Enregistrez le motif en entier, en RLE ou en Life 1.05.</translation>
    </message>
    <message>
        <source>A position is two whole numbers, x and y.</source>
        <translation>Une position se compose de deux entiers, x et y.</translation>
    </message>
    <message>
        <source>The pattern takes more text than the limit of {limit} MB.</source>
        <translation>Le texte du motif dépasse la limite de {limit} Mo.</translation>
    </message>
    <message>
        <source>The comments pass the limit of {limit} lines.</source>
        <translation>Les commentaires dépassent la limite de {limit} lignes.</translation>
    </message>
    <message>
        <source>There are too many cells to list; the limit is {limit}. Only macrocell (.mc) holds more.</source>
        <translation>Il y a trop de cellules à énumérer&#xa0;; la limite est de {limit}. Seul le format macrocell (.mc) en contient davantage.</translation>
    </message>
    <message>
        <source>The cells are too many and too scattered: they pass the limit on memory.</source>
        <translation>Les cellules sont trop nombreuses et trop dispersées&#xa0;: elles dépassent la limite de mémoire.</translation>
    </message>
    <message>
        <source>Some nodes are not part of the pattern, so it may be cut short.</source>
        <translation>Certains nœuds ne font pas partie du motif, qui est peut-être tronqué.</translation>
    </message>
    <message>
        <source>A node is five whole numbers: its level and its four quarters.</source>
        <translation>Un nœud se compose de cinq entiers&#xa0;: son niveau et ses quatre quarts.</translation>
    </message>
    <message>
        <source>The quarters of a node must be earlier nodes of half its size.</source>
        <translation>Les quarts d’un nœud doivent être des nœuds précédents, deux fois plus petits.</translation>
    </message>
    <message>
        <source>Under this rule, cells can only be dead or alive.</source>
        <translation>Avec cette règle, une cellule ne peut être que morte ou vivante.</translation>
    </message>
    <message>
        <source>The pattern is cut short or damaged: its last node does not hold the others.</source>
        <translation>Le motif est tronqué ou abîmé&#xa0;: son dernier nœud ne contient pas les autres.</translation>
    </message>
    <message>
        <source>A leaf holds at most 8 × 8 cells.</source>
        <translation>Une feuille contient au plus 8 × 8 cellules.</translation>
    </message>
    <message>
        <source>The picture would be empty.</source>
        <translation>L’image serait vide.</translation>
    </message>
    <message>
        <source>A picture of {width} × {height} pixels is too large: the limit is {pixels} pixels, and {side} on a side. Choose smaller cells or a smaller area.</source>
        <translation>Une image de {width} × {height} pixels est trop grande&#xa0;: la limite est de {pixels} pixels, et de {side} par côté. Choisissez des cellules ou une zone plus petites.</translation>
    </message>
    <message>
        <source>The SVG would pass the limit of {limit} shapes. Use PNG.</source>
        <translation>Le SVG dépasserait la limite de {limit} formes. Utilisez le PNG.</translation>
    </message>
    <message>
        <source>Plaintext draws every cell of {width} × {height}, which is past its limit. Use RLE or Life 1.05.</source>
        <translation>Le texte brut dessine chacune des {width} × {height} cellules, ce qui dépasse sa limite. Utilisez RLE ou Life 1.05.</translation>
    </message>
    <message>
        <source>The generation {generation} is not a whole number of at most {digits} digits.</source>
        <translation>La génération {generation} n’est pas un entier d’au plus {digits} chiffres.</translation>
    </message>
    <message>
        <source>Some characters in the notes were not UTF-8, and show as �.</source>
        <translation>Certains caractères des notes n’étaient pas en UTF-8, et s’affichent ainsi&#xa0;: �.</translation>
    </message>
    <message>
        <source>The rule is read as {rule}: odd states are alive, and the marks and history are dropped.</source>
        <translation>La règle est lue comme {rule}&#xa0;: les états impairs sont vivants&#xa0;; les marques et l’historique sont abandonnés.</translation>
    </message>
    <message>
        <source>The setting {key} is not one of a Life pattern.</source>
        <translation>Le réglage {key} n’est pas celui d’un motif du jeu de la vie.</translation>
    </message>
    <message>
        <source>A comment names the world {ignored}, but the rule names {world}, which is used.</source>
        <translation>Un commentaire indique le monde {ignored}, mais la règle indique {world}, qui est retenu.</translation>
    </message>
    <message>
        <source>There is no pattern: the text is empty.</source>
        <translation>Il n’y a pas de motif&#xa0;: le texte est vide.</translation>
    </message>
    <message>
        <source>This is not a pattern in Life 1.05, Life 1.06, RLE, plaintext or macrocell.</source>
        <translation>Ceci n’est pas un motif en Life 1.05, Life 1.06, RLE, texte brut ou macrocell.</translation>
    </message>
    <message>
        <source>The pattern is cut short: no cells follow its header.</source>
        <translation>Le motif est tronqué&#xa0;: aucune cellule ne suit son en-tête.</translation>
    </message>
    <message>
        <source>The pattern does not end with “!”, so it may be cut short.</source>
        <translation>Le motif ne se termine pas par «&#xa0;!&#xa0;»&#xa0;: il est peut-être tronqué.</translation>
    </message>
    <message>
        <source>Only the first pattern is read. The others are kept in the notes.</source>
        <translation>Seul le premier motif est lu. Les autres sont gardés dans les notes.</translation>
    </message>
    <message>
        <source>This row is not indented like the first. Write a dot for each dead cell.</source>
        <translation>Cette ligne n’a pas le même retrait que la première. Écrivez un point pour chaque cellule morte.</translation>
    </message>
    <message>
        <source>A count cannot be 0.</source>
        <translation>Un nombre de répétitions ne peut pas valoir 0.</translation>
    </message>
    <message>
        <source>Line {line}: {problem}</source>
        <translation>Ligne {line}&#xa0;: {problem}</translation>
    </message>
    <message>
        <source>The text is in UTF-16. Save it as UTF-8.</source>
        <translation>Le texte est en UTF-16. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of {limit} characters.</source>
        <translation>La ligne dépasse la limite de {limit} caractères.</translation>
    </message>
    <message>
        <source>The character “{character}” does not belong here.</source>
        <translation>Le caractère «&#xa0;{character}&#xa0;» n’a pas sa place ici.</translation>
    </message>
    <message>
        <source>A row of cells cannot hold spaces.</source>
        <translation>Une ligne de cellules ne peut pas contenir d’espaces.</translation>
    </message>
    <message>
        <source>A Wolfram experiment is saved only as Life 1.05, with the suffix .lif.</source>
        <translation>Une expérience de Wolfram ne s’enregistre qu’en Life 1.05, avec l’extension .lif.</translation>
    </message>
    <message>
        <source>Other programs have no cylinder. They will read a torus, which behaves differently.</source>
        <translation>Les autres programmes ne connaissent pas le cylindre. Ils liront un tore, qui se comporte autrement.</translation>
    </message>
    <message>
        <source>All {count} lines of description are kept, but Life 1.05 allows {limit}, so other programs may drop the rest.</source>
        <translation>Les {count} lignes de description sont gardées, mais Life 1.05 en permet {limit}&#xa0;: d’autres programmes pourraient ignorer le reste.</translation>
    </message>
    <message>
        <source>Plaintext cannot hold the rule, so {rule} is left out.</source>
        <translation>Le texte brut ne contient pas de règle&#xa0;: {rule} est omise.</translation>
    </message>
    <message>
        <source>Plaintext cannot hold the topology, so {world} is left out.</source>
        <translation>Le texte brut ne contient pas de topologie&#xa0;: {world} est omise.</translation>
    </message>
    <message>
        <source>Plaintext cannot hold the generation, so it is left out.</source>
        <translation>Le texte brut ne contient pas de génération&#xa0;: elle est omise.</translation>
    </message>
    <message>
        <source>Plaintext cannot hold the position, so the pattern&apos;s top left moves to (0, 0).</source>
        <translation>Le texte brut ne contient pas de position&#xa0;: le coin supérieur gauche du motif passe en (0, 0).</translation>
    </message>
    <message>
        <source>Golly misreads plaintext rows of {limit} cells or more. Use RLE for it.</source>
        <translation>Golly lit mal les lignes de texte brut de {limit} cellules ou plus. Pour lui, utilisez RLE.</translation>
    </message>
    <message>
        <source>Cells lie past the limit on coordinates, which is ±2^60.</source>
        <translation>Des cellules dépassent la limite des coordonnées, qui est de ±2^60.</translation>
    </message>
    <message>
        <source>{population} cells are too many to list; the limit is {limit}.</source>
        <translation>{population} cellules, c’est trop pour les énumérer&#xa0;; la limite est de {limit}.</translation>
    </message>
    <message>
        <source>A Wolfram rule is a whole number from 0 to 255, not {text}.</source>
        <translation>Une règle de Wolfram est un entier de 0 à 255, et non {text}.</translation>
    </message>
    <message>
        <source>The edges are one of {kinds}, not {text}.</source>
        <translation>Les bords sont à choisir parmi {kinds}, et non {text}.</translation>
    </message>
    <message>
        <source>An experiment runs for 0 to {limit} generations.</source>
        <translation>Une expérience dure de 0 à {limit} générations.</translation>
    </message>
    <message>
        <source>A background is 1 to {limit} digits, each 0 or 1.</source>
        <translation>Un fond compte de 1 à {limit} chiffres, chacun 0 ou 1.</translation>
    </message>
    <message>
        <source>The first row does not fit in one row of width {width}.</source>
        <translation>La première ligne ne tient pas sur une ligne de largeur {width}.</translation>
    </message>
    <message>
        <source>Write a row with 0 and 1, or with . and *, not “{text}”.</source>
        <translation>Écrivez une ligne avec 0 et 1, ou avec . et *, et non «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>A row is 1 to {limit} cells wide.</source>
        <translation>Une ligne compte de 1 à {limit} cellules.</translation>
    </message>
    <message>
        <source>The rule is empty. Write one such as B3/S23.</source>
        <translation>La règle est vide. Écrivez-en une, comme B3/S23.</translation>
    </message>
    <message>
        <source>The rule {rule} is not supported: only the eight nearest cells can be neighbours.</source>
        <translation>La règle {rule} n’est pas prise en charge&#xa0;: seules les huit cellules les plus proches peuvent être voisines.</translation>
    </message>
    <message>
        <source>The rule {rule} is not supported: cells can only be dead or alive.</source>
        <translation>La règle {rule} n’est pas prise en charge&#xa0;: une cellule ne peut être que morte ou vivante.</translation>
    </message>
    <message>
        <source>The rule {rule} is not supported. Write births and survivals, as in B3/S23.</source>
        <translation>La règle {rule} n’est pas prise en charge. Écrivez les naissances et les survies, comme dans B3/S23.</translation>
    </message>
    <message>
        <source>The rule {rule} counts {count} neighbours, but a cell has {most}.</source>
        <translation>La règle {rule} compte {count} voisines, mais une cellule en a {most}.</translation>
    </message>
    <message>
        <source>The rule {rule} is not supported: letters do not go with V or H.</source>
        <translation>La règle {rule} n’est pas prise en charge&#xa0;: les lettres ne vont pas avec V ou H.</translation>
    </message>
    <message>
        <source>In the rule {rule}, {shape} names no neighbourhood.</source>
        <translation>Dans la règle {rule}, {shape} ne désigne aucun voisinage.</translation>
    </message>
    <message>
        <source>The rule {rule} needs 86, 22 or 6 base-64 digits after MAP.</source>
        <translation>La règle {rule} demande 86, 22 ou 6 chiffres en base 64 après MAP.</translation>
    </message>
    <message>
        <source>The result would be too intricate to hold in memory.</source>
        <translation>Le résultat serait trop complexe pour tenir en mémoire.</translation>
    </message>
    <message>
        <source>The world {world} is too small: the least is {side} × {side}.</source>
        <translation>Le monde {world} est trop petit&#xa0;: le minimum est de {side} × {side}.</translation>
    </message>
    <message>
        <source>The topology {topology} is not supported. Write plane, or a kind and a size such as torus:64x48; the kinds are {kinds}.</source>
        <translation>La topologie {topology} n’est pas prise en charge. Écrivez plane, ou un type et une taille comme torus:64x48&#xa0;; les types sont {kinds}.</translation>
    </message>
    <message>
        <source>The world {world} is too large: the limit is {cells} cells, and {side} on a side.</source>
        <translation>Le monde {world} est trop grand&#xa0;: la limite est de {cells} cellules, et de {side} par côté.</translation>
    </message>
    <message>
        <source>A generation is 0 or more, with at most {digits} digits.</source>
        <translation>Une génération est positive ou nulle, avec au plus {digits} chiffres.</translation>
    </message>
    <message>
        <source>The rule {rule} has B0, which would fill the plane. Choose a finite world, such as a torus.</source>
        <translation>La règle {rule} contient B0, qui remplirait le plan. Choisissez un monde fini, comme un tore.</translation>
    </message>
    <message>
        <source>The world {world} holds x from {left} to {right} and y from {top} to {bottom}. Cells outside it: {count}.</source>
        <translation>Le monde {world} va de {left} à {right} en x, et de {top} à {bottom} en y. Cellules en dehors&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Each cell must be a pair of whole numbers, (x, y).</source>
        <translation>Chaque cellule doit être un couple d’entiers, (x, y).</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Stop this work (Esc)</source>
        <translation>Arrêter ce travail (Échap)</translation>
    </message>
    <message>
        <source>Cancelled: {work}</source>
        <translation>Annulé&#xa0;: {work}</translation>
    </message>
    <message>
        <source>Preparing the engines…</source>
        <translation>Préparation des moteurs…</translation>
    </message>
    <message>
        <source>Something went wrong inside Life Studio. Your work is still open, and can be saved.</source>
        <translation>Une erreur interne s’est produite dans Life Studio. Votre travail est toujours ouvert, et peut être enregistré.</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Plan de travail</translation>
    </message>
    <message>
        <source>Commands and Keys</source>
        <translation>Commandes et touches</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>Rechercher…</translation>
    </message>
    <message>
        <source>Search the commands</source>
        <translation>Rechercher une commande</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Mouse: the wheel zooms, the middle button pans and the right button erases.</source>
        <translation>Souris&#xa0;: la molette zoome, le bouton du milieu déplace la vue et le bouton droit efface.</translation>
    </message>
    <message>
        <source>An editor for designing patterns in Conway’s Game of Life.</source>
        <translation>Un éditeur pour concevoir des motifs du jeu de la vie de Conway.</translation>
    </message>
    <message>
        <source>About Life Studio</source>
        <translation>À propos de Life Studio</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Open the Clipboard</source>
        <translation>Ouvrir le presse-papiers</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Save This Generation As…</source>
        <translation>Enregistrer cette génération sous…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Save the Selection as a Stamp…</source>
        <translation>Enregistrer la sélection comme tampon…</translation>
    </message>
    <message>
        <source>Add a Folder to the Library…</source>
        <translation>Ajouter un dossier à la bibliothèque…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Crayon</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Trait</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Pick Objects</source>
        <translation>Prendre des objets</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélectionner</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Déplacer la vue</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symétrie</translation>
    </message>
    <message>
        <source>Put the Centre of Symmetry Here</source>
        <translation>Placer ici le centre de symétrie</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>Tourner dans le sens horaire</translation>
    </message>
    <message>
        <source>Rotate Anticlockwise</source>
        <translation>Tourner dans le sens antihoraire</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>Retourner de gauche à droite</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>Retourner de haut en bas</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>Décaler vers la gauche</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>Décaler vers la droite</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>Décaler vers le haut</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>Décaler vers le bas</translation>
    </message>
    <message>
        <source>One Generation Later</source>
        <translation>Une génération plus tard</translation>
    </message>
    <message>
        <source>One Generation Earlier</source>
        <translation>Une génération plus tôt</translation>
    </message>
    <message>
        <source>Change the Paste Mode</source>
        <translation>Changer le mode de collage</translation>
    </message>
    <message>
        <source>Move the Cursor Left</source>
        <translation>Curseur vers la gauche</translation>
    </message>
    <message>
        <source>Move the Cursor Right</source>
        <translation>Curseur vers la droite</translation>
    </message>
    <message>
        <source>Move the Cursor Up</source>
        <translation>Curseur vers le haut</translation>
    </message>
    <message>
        <source>Move the Cursor Down</source>
        <translation>Curseur vers le bas</translation>
    </message>
    <message>
        <source>Click at the Cursor</source>
        <translation>Cliquer au curseur</translation>
    </message>
    <message>
        <source>Start or End a Drag at the Cursor</source>
        <translation>Commencer ou finir un glissement au curseur</translation>
    </message>
    <message>
        <source>Choose a Rule in the Gallery</source>
        <translation>Choisir une règle dans la galerie</translation>
    </message>
    <message>
        <source>Next Rule</source>
        <translation>Règle suivante</translation>
    </message>
    <message>
        <source>Previous Rule</source>
        <translation>Règle précédente</translation>
    </message>
    <message>
        <source>Start from One Cell</source>
        <translation>Partir d’une seule cellule</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy as Picture</source>
        <translation>Copier comme image</translation>
    </message>
    <message>
        <source>Send to the Life Tab</source>
        <translation>Envoyer à l’onglet Jeu de la vie</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Désélectionner</translation>
    </message>
    <message>
        <source>Clear Inside</source>
        <translation>Effacer l’intérieur</translation>
    </message>
    <message>
        <source>Clear Outside</source>
        <translation>Effacer l’extérieur</translation>
    </message>
    <message>
        <source>Clear Everything</source>
        <translation>Tout effacer</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Rogner</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>Fill at Random</source>
        <translation>Remplir au hasard</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>Selection or Piece in Hand</source>
        <translation>Sélection ou pièce en main</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Keyboard Drawing</source>
        <translation>Dessin au clavier</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Préférences…</translation>
    </message>
    <message>
        <source>Pan Left</source>
        <translation>Vue vers la gauche</translation>
    </message>
    <message>
        <source>Pan Right</source>
        <translation>Vue vers la droite</translation>
    </message>
    <message>
        <source>Pan Up</source>
        <translation>Vue vers le haut</translation>
    </message>
    <message>
        <source>Pan Down</source>
        <translation>Vue vers le bas</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Tout voir</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Suivre</translation>
    </message>
    <message>
        <source>Grid Lines</source>
        <translation>Quadrillage</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Traces</translation>
    </message>
    <message>
        <source>Copies Beyond the Joins</source>
        <translation>Copies au-delà des raccords</translation>
    </message>
    <message>
        <source>Search the Library</source>
        <translation>Rechercher dans la bibliothèque</translation>
    </message>
    <message>
        <source>Reset the Layout</source>
        <translation>Rétablir la disposition</translation>
    </message>
    <message>
        <source>Life Tab</source>
        <translation>Onglet Jeu de la vie</translation>
    </message>
    <message>
        <source>Wolfram Tab</source>
        <translation>Onglet Wolfram</translation>
    </message>
    <message>
        <source>Run or Pause</source>
        <translation>Lancer ou suspendre</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Un pas en avant</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Un pas en arrière</translation>
    </message>
    <message>
        <source>Big Step</source>
        <translation>Un grand pas</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Go to Generation</source>
        <translation>Aller à la génération</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus vite</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Moins vite</translation>
    </message>
    <message>
        <source>Time the Run</source>
        <translation>Chronométrer l’évolution</translation>
    </message>
    <message>
        <source>Live Outcome</source>
        <translation>Devenir en direct</translation>
    </message>
    <message>
        <source>Go to Where It Settles</source>
        <translation>Aller à la stabilisation</translation>
    </message>
    <message>
        <source>Copy the Outcome</source>
        <translation>Copier le devenir</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Expliquer</translation>
    </message>
    <message>
        <source>Difference from One Flipped Cell</source>
        <translation>Différence due à une cellule inversée</translation>
    </message>
    <message>
        <source>Find Collisions</source>
        <translation>Chercher des collisions</translation>
    </message>
    <message>
        <source>All Commands and Keys…</source>
        <translation>Toutes les commandes et touches…</translation>
    </message>
    <message>
        <source>Add to the Applications Menu</source>
        <translation>Ajouter au menu des applications</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Afficha&amp;ge</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>É&amp;volution</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>“{name}” already exists. Overwrite it?</source>
        <translation>«&#xa0;{name}&#xa0;» existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>There is not enough memory for that. The design is unchanged.</source>
        <translation>Il n’y a pas assez de mémoire pour cela. Le modèle est intact.</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Poser</translation>
    </message>
    <message>
        <source>Copied the selection.</source>
        <translation>La sélection est copiée.</translation>
    </message>
    <message>
        <source>Copied the whole pattern.</source>
        <translation>Tout le motif est copié.</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copie…</translation>
    </message>
    <message>
        <source>Use the selection</source>
        <translation>Utiliser la sélection</translation>
    </message>
    <message>
        <source>Selection ({count} alive)</source>
        <translation>Sélection (population {count})</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <translation>Vaisseau</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Filter by result</source>
        <translation>Filtrer par résultat</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Collisions</translation>
    </message>
    <message>
        <source>Click a collision to take it in hand</source>
        <translation>Cliquez sur une collision pour la prendre en main</translation>
    </message>
    <message>
        <source>Finds every way in which the two can meet.</source>
        <translation>Trouve toutes les façons dont les deux peuvent se rencontrer.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Distinct collisions: {count}</source>
        <translation>Collisions distinctes&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>Recherche interrompue.</translation>
    </message>
    <message>
        <source>The rule has changed. Search again.</source>
        <translation>La règle a changé. Relancez la recherche.</translation>
    </message>
    <message>
        <source>Found so far: {count}</source>
        <translation>Déjà trouvées&#xa0;: {count}</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Nothing left</source>
        <translation>Plus rien</translation>
    </message>
    <message>
        <source>Target survives</source>
        <translation>La cible survit</translation>
    </message>
    <message>
        <source>Makes: {name}</source>
        <translation>Produit&#xa0;: {name}</translation>
    </message>
    <message>
        <source>{count} objects</source>
        <translation>{count} objets</translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation>Non stabilisé</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Gauche et droite</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Haut et bas</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Dans les deux sens</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonale</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Quart de tour</translation>
    </message>
    <message>
        <source>All eight</source>
        <translation>Les huit</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>Ou</translation>
    </message>
    <message>
        <source>Xor</source>
        <translation>Ou exclusif</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Repeat what you draw or fill (S)</source>
        <translation>Répète ce que vous dessinez ou remplissez (S)</translation>
    </message>
    <message>
        <source>C puts the centre under the pointer</source>
        <translation>C place le centre sous le pointeur</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>A cell</source>
        <translation>Une cellule</translation>
    </message>
    <message>
        <source>A corner</source>
        <translation>Un coin</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densité</translation>
    </message>
    <message>
        <source>The share of cells that a fill makes alive</source>
        <translation>La part des cellules qu’un remplissage rend vivantes</translation>
    </message>
    <message>
        <source>%</source>
        <translation>&#xa0;%</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>The same seed gives the same fill</source>
        <translation>La même graine donne le même remplissage</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Un autre</translation>
    </message>
    <message>
        <source>Fill with a new seed</source>
        <translation>Remplir avec une nouvelle graine</translation>
    </message>
    <message>
        <source>Paste mode</source>
        <translation>Mode de collage</translation>
    </message>
    <message>
        <source>How a piece lands (Shift+M)</source>
        <translation>Comment une pièce se pose (Maj+M)</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>Collage</translation>
    </message>
    <message>
        <source>Editing…</source>
        <translation>Modification…</translation>
    </message>
    <message>
        <source>Zoom in to see why each cell lives or dies.</source>
        <translation>Zoomez pour voir pourquoi chaque cellule vit ou meurt.</translation>
    </message>
    <message>
        <source>Ring: will be born  ·  Orange: will die  ·  Plain: survives</source>
        <translation>Anneau&#xa0;: va naître  ·  Orange&#xa0;: va mourir  ·  Unie&#xa0;: survit</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>Image SVG</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>Animation GIF</translation>
    </message>
    <message>
        <source>CSV populations</source>
        <translation>Populations en CSV</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>The whole pattern</source>
        <translation>Tout le motif</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>La sélection</translation>
    </message>
    <message>
        <source>The view</source>
        <translation>La vue</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Taille des cellules</translation>
    </message>
    <message>
        <source>Pixels to a cell</source>
        <translation>Pixels par cellule</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>Quadrillage</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>First generation</source>
        <translation>Première génération</translation>
    </message>
    <message>
        <source>Last generation</source>
        <translation>Dernière génération</translation>
    </message>
    <message>
        <source>Generations from one frame or row to the next</source>
        <translation>Générations entre deux images ou deux lignes</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>Durée d’une image</translation>
    </message>
    <message>
        <source>Follow the spaceship</source>
        <translation>Suivre le vaisseau</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Générations</translation>
    </message>
    <message>
        <source>The range must run forward, from generation {first} or later.</source>
        <translation>L’intervalle doit être croissant, à partir de la génération {first} ou plus tard.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>Rows: {count}</source>
        <translation>Lignes&#xa0;: {count}</translation>
    </message>
    <message>
        <source>{width} × {height} pixels</source>
        <translation>{width} × {height} pixels</translation>
    </message>
    <message>
        <source>Frames: {count}</source>
        <translation>Images&#xa0;: {count}</translation>
    </message>
    <message>
        <source>An export is still under way. Wait for it, or cancel it.</source>
        <translation>Une exportation est encore en cours. Attendez sa fin, ou annulez-la.</translation>
    </message>
    <message>
        <source>Exported “{name}”.</source>
        <translation>«&#xa0;{name}&#xa0;» est exporté.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>Copied a picture of {width} × {height} pixels.</source>
        <translation>Une image de {width} × {height} pixels est copiée.</translation>
    </message>
    <message>
        <source>The file is not there.</source>
        <translation>Le fichier est introuvable.</translation>
    </message>
    <message>
        <source>Too large for a preview.</source>
        <translation>Trop grand pour un aperçu.</translation>
    </message>
    <message>
        <source>No patterns</source>
        <translation>Aucun motif</translation>
    </message>
    <message>
        <source>Search names and descriptions; Enter takes the first (Ctrl+F)</source>
        <translation>Recherche dans les noms et les descriptions&#xa0;; Entrée prend le premier (Ctrl+F)</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Motifs</translation>
    </message>
    <message>
        <source>Click or drag to stamp a pattern</source>
        <translation>Cliquez sur un motif, ou faites-le glisser, pour le poser</translation>
    </message>
    <message>
        <source>Open the pattern as a design (double-click)</source>
        <translation>Ouvrir le motif comme modèle (double-clic)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Take this folder out of the library</source>
        <translation>Retirer ce dossier de la bibliothèque</translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation>Ajouter un dossier</translation>
    </message>
    <message>
        <source>All patterns</source>
        <translation>Tous les motifs</translation>
    </message>
    <message>
        <source>My stamps</source>
        <translation>Mes tampons</translation>
    </message>
    <message>
        <source>Save as a Stamp</source>
        <translation>Enregistrer comme tampon</translation>
    </message>
    <message>
        <source>Name of the stamp:</source>
        <translation>Nom du tampon&#xa0;:</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Tampon</translation>
    </message>
    <message>
        <source>The folder {folder} cannot be written to.</source>
        <translation>Impossible d’écrire dans le dossier {folder}.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Describe the design here. It is saved in the file.</source>
        <translation>Décrivez ici le modèle. Ce texte est enregistré dans le fichier.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Edit the Notes</source>
        <translation>Modifier les notes</translation>
    </message>
    <message>
        <source>Still life of {count} cells</source>
        <translation>Structure stable de {count} cellules</translation>
    </message>
    <message>
        <source>Oscillator of period {period}</source>
        <translation>Oscillateur de période {period}</translation>
    </message>
    <message>
        <source>Spaceship of period {period}</source>
        <translation>Vaisseau de période {period}</translation>
    </message>
    <message>
        <source>{count} × {name}</source>
        <translation>{count} × {name}</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Devenir</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>Recensement</translation>
    </message>
    <message>
        <source>Click a row to see where those objects will be</source>
        <translation>Cliquez sur une ligne pour voir où seront ces objets</translation>
    </message>
    <message>
        <source>Selection alone</source>
        <translation>Sélection seule</translation>
    </message>
    <message>
        <source>Leave out everything that is not selected</source>
        <translation>Ignorer tout ce qui n’est pas sélectionné</translation>
    </message>
    <message>
        <source>Area touched</source>
        <translation>Zone touchée</translation>
    </message>
    <message>
        <source>Shade every cell that the reaction makes alive</source>
        <translation>Colorer chaque cellule que la réaction rend vivante</translation>
    </message>
    <message>
        <source>Ghost at</source>
        <translation>Fantôme à</translation>
    </message>
    <message>
        <source>The generation that the ghost shows. Leave it empty for the final objects.</source>
        <translation>La génération que montre le fantôme. Laissez vide pour les objets finaux.</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>la fin</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Go to the End</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>The live outcome is off. F6 turns it on.</source>
        <translation>Le devenir en direct est désactivé. F6 l’active.</translation>
    </message>
    <message>
        <source>Draw something to see what it becomes.</source>
        <translation>Dessinez quelque chose pour voir ce qu’il devient.</translation>
    </message>
    <message>
        <source>Select something to see what it becomes.</source>
        <translation>Sélectionnez quelque chose pour voir ce qu’il devient.</translation>
    </message>
    <message>
        <source>Other kinds: {count}</source>
        <translation>Autres sortes&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Copied the outcome.</source>
        <translation>Le devenir est copié.</translation>
    </message>
    <message>
        <source>Following the pattern…</source>
        <translation>Suivi du motif…</translation>
    </message>
    <message>
        <source>The run begins with the design, at generation {first}.</source>
        <translation>L’évolution commence au modèle, à la génération {first}.</translation>
    </message>
    <message>
        <source>That pattern has no live cells.</source>
        <translation>Ce motif n’a aucune cellule vivante.</translation>
    </message>
    <message>
        <source>That pattern was made for {theirs}; the rule here is {ours}.</source>
        <translation>Ce motif a été conçu pour {theirs}&#xa0;; ici, la règle est {ours}.</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Jeu de la vie</translation>
    </message>
    <message>
        <source>Day &amp; Night</source>
        <translation>Jour et nuit</translation>
    </message>
    <message>
        <source>Life without Death</source>
        <translation>Vie sans mort</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Graines</translation>
    </message>
    <message>
        <source>Replicator</source>
        <translation>Réplicateur</translation>
    </message>
    <message>
        <source>Birth on 2 or 3</source>
        <translation>Naissance à 2 ou 3</translation>
    </message>
    <message>
        <source>Preset rule</source>
        <translation>Règle prédéfinie</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisée</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Type a rule, such as B36/S23, B2-a/S12 or B2/S34H, then press Enter</source>
        <translation>Tapez une règle, comme B36/S23, B2-a/S12 ou B2/S34H, puis Entrée</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Voisines</translation>
    </message>
    <message>
        <source>8: all around</source>
        <translation>8&#xa0;: tout autour</translation>
    </message>
    <message>
        <source>6: hexagonal</source>
        <translation>6&#xa0;: hexagonal</translation>
    </message>
    <message>
        <source>4: von Neumann</source>
        <translation>4&#xa0;: von Neumann</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Naissance</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Survie</translation>
    </message>
    <message>
        <source>Survival on {count}</source>
        <translation>Survie à {count}</translation>
    </message>
    <message>
        <source>Birth on {count}</source>
        <translation>Naissance à {count}</translation>
    </message>
    <message>
        <source>{toggle}, in some shapes only</source>
        <translation>{toggle}, pour certaines formes seulement</translation>
    </message>
    <message>
        <source>Change the Rule</source>
        <translation>Changer la règle</translation>
    </message>
    <message>
        <source>Or: add to what is beneath</source>
        <translation>Ou&#xa0;: s’ajoute à ce qui est dessous</translation>
    </message>
    <message>
        <source>Xor: flip what is beneath</source>
        <translation>Ou exclusif&#xa0;: inverse ce qui est dessous</translation>
    </message>
    <message>
        <source>Overwrite what is beneath</source>
        <translation>Remplace ce qui est dessous</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Décaler</translation>
    </message>
    <message>
        <source>Generation {generation}</source>
        <translation>Génération {generation}</translation>
    </message>
    <message>
        <source>Population {population}</source>
        <translation>Population {population}</translation>
    </message>
    <message>
        <source>Selection {width} × {height}</source>
        <translation>Sélection {width} × {height}</translation>
    </message>
    <message>
        <source>{rate} gen/s</source>
        <translation>{rate} gén./s</translation>
    </message>
    <message>
        <source>Save writes the design: generation {generation}</source>
        <translation>Enregistrer écrit le modèle&#xa0;: génération {generation}</translation>
    </message>
    <message>
        <source>Generation {generation} is now the design</source>
        <translation>La génération {generation} est désormais le modèle</translation>
    </message>
    <message>
        <source>Cells that would fall off the edge: {count}</source>
        <translation>Cellules qui tomberaient hors du monde&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Click to place  ·  &lt; &gt; rotate  ·  X Y flip  ·  , . phase  ·  Esc cancels</source>
        <translation>Cliquez pour poser  ·  &lt; &gt; tourner  ·  X Y retourner  ·  , . phase  ·  Échap annule</translation>
    </message>
    <message>
        <source>Alt+arrows move the piece in the design and run it again.</source>
        <translation>Alt+flèches décale la pièce dans le modèle et rejoue l’évolution.</translation>
    </message>
    <message>
        <source>Draw with the mouse, or pick a pattern from the library. Enter runs it.</source>
        <translation>Dessinez à la souris, ou prenez un motif dans la bibliothèque. Entrée le lance.</translation>
    </message>
    <message>
        <source>Population plot</source>
        <translation>Courbe de population</translation>
    </message>
    <message>
        <source>Click to go to a generation</source>
        <translation>Cliquez pour aller à une génération</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Motifs</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dessin</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Chrono</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Save This Generation As</source>
        <translation>Enregistrer cette génération sous</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>No edges: the plane is unbounded.</source>
        <translation>Aucun bord&#xa0;: le plan est illimité.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Boîte</translation>
    </message>
    <message>
        <source>Everything outside is dead.</source>
        <translation>Tout est mort à l’extérieur.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Cadre</translation>
    </message>
    <message>
        <source>The outermost ring is dead for ever.</source>
        <translation>L’anneau extérieur reste mort pour toujours.</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Cylindre</translation>
    </message>
    <message>
        <source>Left joins right; dead above and below.</source>
        <translation>La gauche rejoint la droite&#xa0;; tout est mort au-dessus et en dessous.</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Tore</translation>
    </message>
    <message>
        <source>Left joins right, and top joins bottom.</source>
        <translation>La gauche rejoint la droite, et le haut rejoint le bas.</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>Bouteille de Klein</translation>
    </message>
    <message>
        <source>As a torus, but top joins bottom mirrored.</source>
        <translation>Comme un tore, mais le haut rejoint le bas en miroir.</translation>
    </message>
    <message>
        <source>Klein bottle (sides)</source>
        <translation>Bouteille de Klein (côtés)</translation>
    </message>
    <message>
        <source>As a torus, but left joins right mirrored.</source>
        <translation>Comme un tore, mais la gauche rejoint la droite en miroir.</translation>
    </message>
    <message>
        <source>Cross-surface</source>
        <translation>Plan projectif</translation>
    </message>
    <message>
        <source>Both joins are mirrored.</source>
        <translation>Les deux raccords sont en miroir.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Sketch of the joins</source>
        <translation>Schéma des raccords</translation>
    </message>
    <message>
        <source>Cut Off</source>
        <translation>Tronquer</translation>
    </message>
    <message>
        <source>Centre the Pattern</source>
        <translation>Centrer le motif</translation>
    </message>
    <message>
        <source>Use {width} × {height}</source>
        <translation>Prendre {width} × {height}</translation>
    </message>
    <message>
        <source>1 live cell lies outside a world of {width} × {height}.</source>
        <translation>1 cellule vivante se trouve hors d’un monde de {width} × {height}.</translation>
    </message>
    <message>
        <source>{count} live cells lie outside a world of {width} × {height}.</source>
        <translation>{count} cellules vivantes se trouvent hors d’un monde de {width} × {height}.</translation>
    </message>
    <message>
        <source>Change the Topology</source>
        <translation>Changer la topologie</translation>
    </message>
    <message>
        <source>The trails have reached generation {generation}.</source>
        <translation>Les traces ont atteint la génération {generation}.</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy a pattern first, as RLE for example.</source>
        <translation>Le presse-papiers ne contient pas de texte. Copiez d’abord un motif, en RLE par exemple.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Life Studio stopped before “{name}” was saved. Recover it as it was on {time}?</source>
        <translation>Life Studio s’est arrêté avant l’enregistrement de «&#xa0;{name}&#xa0;». Le récupérer tel qu’il était le {time}&#xa0;?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Stepping…</source>
        <translation>Calcul…</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cellules</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fond</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>Accent</translation>
    </message>
    <message>
        <source>Choose this colour</source>
        <translation>Choisir cette couleur</translation>
    </message>
    <message>
        <source>Return to the theme’s own colours</source>
        <translation>Revenir aux couleurs du thème</translation>
    </message>
    <message>
        <source>Memory budget</source>
        <translation>Budget de mémoire</translation>
    </message>
    <message>
        <source>How much memory a run may use. It starts as a quarter of the machine’s.</source>
        <translation>La mémoire qu’une évolution peut utiliser. Au départ, un quart de celle de la machine.</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>Mo</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>A new language takes effect at the next start.</source>
        <translation>La nouvelle langue s’applique au prochain démarrage.</translation>
    </message>
    <message>
        <source>No recovery file could be written, so save often. {cause}</source>
        <translation>Impossible d’écrire un fichier de récupération&#xa0;: enregistrez souvent. {cause}</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Évolution</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Scrub over the generations reached (Space, Backspace)</source>
        <translation>Parcourir les générations atteintes (Espace, Retour arrière)</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Génération</translation>
    </message>
    <message>
        <source>Type a generation, such as 5206 or 2^20 (Shift+N)</source>
        <translation>Tapez une génération, comme 5206 ou 2^20 (Maj+N)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Speed (+ and -)</source>
        <translation>Vitesse (+ et -)</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>Maximale</translation>
    </message>
    <message>
        <source>Macrocell</source>
        <translation>Macrocell</translation>
    </message>
    <message>
        <source>Plaintext</source>
        <translation>Texte brut</translation>
    </message>
    <message>
        <source>Save the changes to “{name}”?</source>
        <translation>Enregistrer les modifications de «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Don’t Save</source>
        <translation>Ne pas enregistrer</translation>
    </message>
    <message>
        <source>“{name}” has changed on disk since it was opened. Overwrite it?</source>
        <translation>«&#xa0;{name}&#xa0;» a changé sur le disque depuis son ouverture. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Saved “{name}”.</source>
        <translation>«&#xa0;{name}&#xa0;» est enregistré.</translation>
    </message>
    <message>
        <source>Save it in this format all the same?</source>
        <translation>L’enregistrer quand même dans ce format&#xa0;?</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Enregistrer quand même</translation>
    </message>
    <message>
        <source>Nothing was saved, and your work is still open.</source>
        <translation>Rien n’a été enregistré, et votre travail est toujours ouvert.</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number of at most {digits} digits. Type one such as 5206, 2^20 or 1e6.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas un entier d’au plus {digits} chiffres. Tapez par exemple 5206, 2^20 ou 1e6.</translation>
    </message>
    <message>
        <source>Generations to time</source>
        <translation>Générations à chronométrer</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Gen/s</source>
        <translation>Gén./s</translation>
    </message>
    <message>
        <source>Timed runs</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Copy the table, ready for a spreadsheet</source>
        <translation>Copier le tableau, prêt pour un tableur</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Empty the table</source>
        <translation>Vider le tableau</translation>
    </message>
    <message>
        <source>generations</source>
        <translation>générations</translation>
    </message>
    <message>
        <source>A frame: engine {engine} ms, drawing {drawing} ms</source>
        <translation>Image&#xa0;: moteur {engine} ms, dessin {drawing} ms</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>À l’arrêt</translation>
    </message>
    <message>
        <source>{rate} generations a second</source>
        <translation>{rate} générations par seconde</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Mesurer</translation>
    </message>
    <message>
        <source>Timing…</source>
        <translation>Mesure…</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Onglets</translation>
    </message>
    <message>
        <source>Wolfram</source>
        <translation>Wolfram</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>An export is still under way. Quit without it?</source>
        <translation>Une exportation est encore en cours. Quitter sans l’attendre&#xa0;?</translation>
    </message>
    <message>
        <source>Life Studio is now in the applications menu, and opens pattern files.</source>
        <translation>Life Studio figure maintenant dans le menu des applications, et ouvre les fichiers de motifs.</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Aucun fichier récent</translation>
    </message>
    <message>
        <source>Rule {rule}: {formula}</source>
        <translation>Règle {rule}&#xa0;: {formula}</translation>
    </message>
    <message>
        <source>All 256 rules</source>
        <translation>Les 256 règles</translation>
    </message>
    <message>
        <source>The 88 distinct rules</source>
        <translation>Les 88 règles distinctes</translation>
    </message>
    <message>
        <source>Sierpinski triangles</source>
        <translation>Triangles de Sierpinski</translation>
    </message>
    <message>
        <source>Rules to show</source>
        <translation>Règles à montrer</translation>
    </message>
    <message>
        <source>Distinct: the lowest of each set of rules that are mirror images or negatives of one another.
Sierpinski: those that grow that triangle from one cell.</source>
        <translation>Distinctes&#xa0;: la plus petite de chaque famille de règles qui sont le reflet ou le négatif les unes des autres.
Sierpinski&#xa0;: celles qui tracent ce triangle à partir d’une cellule.</translation>
    </message>
    <message>
        <source>First row of the thumbnails</source>
        <translation>Première ligne des vignettes</translation>
    </message>
    <message>
        <source>From one cell</source>
        <translation>Depuis une cellule</translation>
    </message>
    <message>
        <source>From a random row</source>
        <translation>Depuis une ligne au hasard</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Choose a rule (G)</source>
        <translation>Choisir une règle (G)</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message>
        <source>The share of live cells; on the infinite line, within the first row’s reach. Click to go there.</source>
        <translation>La part de cellules vivantes&#xa0;; sur la ligne infinie, dans la portée de la première ligne. Cliquez pour y aller.</translation>
    </message>
    <message>
        <source>Centre column</source>
        <translation>Colonne centrale</translation>
    </message>
    <message>
        <source>The state of column 0; over many generations, how often it is alive. Click to go there.</source>
        <translation>L’état de la colonne 0&#xa0;; sur de nombreuses générations, sa fréquence de vie. Cliquez pour y aller.</translation>
    </message>
    <message>
        <source>Look further</source>
        <translation>Chercher plus loin</translation>
    </message>
    <message>
        <source>Search sixteen times as many generations</source>
        <translation>Chercher sur seize fois plus de générations</translation>
    </message>
    <message>
        <source>Choose finite edges to find the cycle.</source>
        <translation>Choisissez des bords finis pour trouver le cycle.</translation>
    </message>
    <message>
        <source>Looking for the cycle…</source>
        <translation>Recherche du cycle…</translation>
    </message>
    <message>
        <source>It stands still from generation {start}.</source>
        <translation>Plus rien ne bouge dès la génération {start}.</translation>
    </message>
    <message>
        <source>From generation {start}, a cycle of {length} generations.</source>
        <translation>Dès la génération {start}, un cycle de {length} générations.</translation>
    </message>
    <message>
        <source>No cycle by generation {limit}.</source>
        <translation>Aucun cycle jusqu’à la génération {limit}.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dessin…</translation>
    </message>
    <message>
        <source>{edges}, {width} wide</source>
        <translation>{edges}, largeur {width}</translation>
    </message>
    <message>
        <source>Only the first row can be painted; the rule decides the rest.</source>
        <translation>Seule la première ligne se peint&#xa0;; la règle décide du reste.</translation>
    </message>
    <message>
        <source>Paint the First Row</source>
        <translation>Peindre la première ligne</translation>
    </message>
    <message>
        <source>Click to change what {cells} becomes</source>
        <translation>Cliquez pour changer ce que devient {cells}</translation>
    </message>
    <message>
        <source>Rule number</source>
        <translation>Numéro de la règle</translation>
    </message>
    <message>
        <source>0 to 255 (Page Up, Page Down)</source>
        <translation>De 0 à 255 (Page précédente, Page suivante)</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>The number in binary: one digit for each tile</source>
        <translation>Le numéro en binaire&#xa0;: un chiffre par tuile</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>p, q and r are the left, centre and right cells</source>
        <translation>p, q et r sont les cellules de gauche, du centre et de droite</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Equivalents</source>
        <translation>Équivalentes</translation>
    </message>
    <message>
        <source>No further equivalent</source>
        <translation>Pas d’autre équivalente</translation>
    </message>
    <message>
        <source>and</source>
        <translation>et</translation>
    </message>
    <message>
        <source>or</source>
        <translation>ou</translation>
    </message>
    <message>
        <source>xor</source>
        <translation>oux</translation>
    </message>
    <message>
        <source>not</source>
        <translation>non</translation>
    </message>
    <message>
        <source>Rule {rule}: left and right exchanged</source>
        <translation>Règle {rule}&#xa0;: gauche et droite échangées</translation>
    </message>
    <message>
        <source>Rule {rule}: alive and dead exchanged</source>
        <translation>Règle {rule}&#xa0;: vie et mort échangées</translation>
    </message>
    <message>
        <source>Rule {rule}: left and right, and alive and dead, exchanged</source>
        <translation>Règle {rule}&#xa0;: gauche et droite, ainsi que vie et mort, échangées</translation>
    </message>
    <message>
        <source>Export the Selection</source>
        <translation>Exporter la sélection</translation>
    </message>
    <message>
        <source>Export the Picture</source>
        <translation>Exporter l’image</translation>
    </message>
    <message>
        <source>There are no live cells to send.</source>
        <translation>Il n’y a aucune cellule vivante à envoyer.</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>Infinis</translation>
    </message>
    <message>
        <source>No edges: the background evolves too.</source>
        <translation>Aucun bord&#xa0;: le fond évolue lui aussi.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fixes</translation>
    </message>
    <message>
        <source>The two end cells keep their state.</source>
        <translation>Les deux cellules des bouts gardent leur état.</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Morts</translation>
    </message>
    <message>
        <source>Beyond each end is a dead cell.</source>
        <translation>Au-delà de chaque bout, une cellule morte.</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Vivants</translation>
    </message>
    <message>
        <source>Beyond each end is a live cell.</source>
        <translation>Au-delà de chaque bout, une cellule vivante.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>The left end joins the right.</source>
        <translation>Le bout de gauche rejoint celui de droite.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Beyond each end cell is its own reflection.</source>
        <translation>Au-delà de chaque bout, son propre reflet.</translation>
    </message>
    <message>
        <source>One cell</source>
        <translation>Une cellule</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>The share of live cells in a random row</source>
        <translation>La part de cellules vivantes dans une ligne au hasard</translation>
    </message>
    <message>
        <source>The same seed gives the same random row</source>
        <translation>La même graine donne la même ligne</translation>
    </message>
    <message>
        <source>The middle of the first row, as 0 and 1 or as . and *</source>
        <translation>Le milieu de la première ligne, avec 0 et 1 ou avec . et *</translation>
    </message>
    <message>
        <source>What repeats around the cells, such as 0 or 011</source>
        <translation>Ce qui se répète autour des cellules, comme 0 ou 011</translation>
    </message>
    <message>
        <source>Use rule 110’s background</source>
        <translation>Utiliser le fond de la règle 110</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bords</translation>
    </message>
    <message>
        <source>The cells in a finite row, or in a random one</source>
        <translation>Le nombre de cellules d’une ligne finie, ou tirée au hasard</translation>
    </message>
    <message>
        <source>The last generation of the picture</source>
        <translation>La dernière génération de l’image</translation>
    </message>
    <message>
        <source>Type the First Row</source>
        <translation>Taper la première ligne</translation>
    </message>
    <message>
        <source>Change the Background</source>
        <translation>Changer le fond</translation>
    </message>
    <message>
        <source>Change the Edges</source>
        <translation>Changer les bords</translation>
    </message>
    <message>
        <source>Change the Width</source>
        <translation>Changer la largeur</translation>
    </message>
    <message>
        <source>Change the Length</source>
        <translation>Changer la longueur</translation>
    </message>
    <message>
        <source>Too many to show</source>
        <translation>Trop pour les montrer</translation>
    </message>
    <message>
        <source>Type 0 and 1</source>
        <translation>Tapez des 0 et des 1</translation>
    </message>
    <message>
        <source>An end cell keeps its state</source>
        <translation>Une cellule du bout garde son état</translation>
    </message>
    <message>
        <source>The parents {cells} give {state}</source>
        <translation>Les parentes {cells} donnent {state}</translation>
    </message>
    <message>
        <source>Save keeps generations 0 to {length}</source>
        <translation>Enregistrer garde les générations 0 à {length}</translation>
    </message>
    <message>
        <source>What changes if column {column} starts flipped. Click below to try another.</source>
        <translation>Ce qui change si la colonne {column} part inversée. Cliquez plus bas pour en essayer une autre.</translation>
    </message>
    <message>
        <source>Paint in the band above the picture, or choose a rule in the gallery.</source>
        <translation>Peignez dans la bande au-dessus de l’image, ou choisissez une règle dans la galerie.</translation>
    </message>
    <message>
        <source>First Row</source>
        <translation>Première ligne</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panneaux</translation>
    </message>
    <message>
        <source>{cells} cells/px</source>
        <translation>{cells} cellules/px</translation>
    </message>
    <message>
        <source>{pixels} px/cell</source>
        <translation>{pixels} px/cellule</translation>
    </message>
    <message>
        <source>Undo: {step}</source>
        <translation>Défaire&#xa0;: {step}</translation>
    </message>
    <message>
        <source>Redo: {step}</source>
        <translation>Refaire&#xa0;: {step}</translation>
    </message>
</context>
</TS>
