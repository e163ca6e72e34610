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
        <translation>Avec une règle contenant B0, il n’y a pas d’espace vide qu’un vaisseau puisse traverser.</translation>
    </message>
    <message>
        <source>Collisions need a rule with two states and a range of 1, and no walls.</source>
        <translation>Les collisions demandent une règle à deux états et de portée 1, sans murs.</translation>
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
        <translation>Ces motifs sont trop larges, ou se répètent trop lentement, pour que toutes les collisions soient essayées.</translation>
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
        <source>The pattern is followed only as a whole. A census, apgcodes and proof of growth need a rule with two states and a range of 1, and no walls.</source>
        <translation>Le motif n’est suivi que dans son ensemble. Le recensement, les apgcodes et la preuve de croissance demandent une règle à deux états et de portée 1, sans murs.</translation>
    </message>
    <message>
        <source>The pattern is too large to be taken apart, so there is no census or apgcode.</source>
        <translation>Le motif est trop grand pour être décomposé&#xa0;: il n’y a ni recensement ni apgcode.</translation>
    </message>
    <message>
        <source>Not settled. Its population grew in proportion to time, up to generation {generation}. That was only seen, not proved.</source>
        <translation>Pas encore stabilisé. Sa population a crû proportionnellement au temps, jusqu’à la génération {generation}. C’est une observation, pas une preuve.</translation>
    </message>
    <message>
        <source>Not settled. Its population grew as the square of time, up to generation {generation}. That was only seen, not proved.</source>
        <translation>Pas encore stabilisé. Sa population a crû comme le carré du temps, jusqu’à la génération {generation}. C’est une observation, pas une preuve.</translation>
    </message>
    <message>
        <source>Not settled by generation {generation}.</source>
        <translation>Pas encore stabilisé à la génération {generation}.</translation>
    </message>
    <message>
        <source>Grows for ever, with period {period}.</source>
        <translation>Croît sans fin, avec une période de {period} générations.</translation>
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
        <source>Already settled: {count} objects.</source>
        <translation>Déjà stable&#xa0;: {count} objets.</translation>
    </message>
    <message>
        <source>Settles at generation {generation} into an oscillator of period {period}. Spaceships that escape: {count}.</source>
        <translation>Se stabilise à la génération {generation} en un oscillateur de période {period}. Vaisseaux qui s’échappent&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Settles at generation {generation} into a spaceship of period {period}, moving at {speed}.</source>
        <translation>Se stabilise à la génération {generation} en un vaisseau de période {period}, qui avance à {speed}.</translation>
    </message>
    <message>
        <source>Settles at generation {generation} into an oscillator of period {period}.</source>
        <translation>Se stabilise à la génération {generation} en un oscillateur de période {period}.</translation>
    </message>
    <message>
        <source>Settles at generation {generation} into a still life.</source>
        <translation>Se stabilise à la génération {generation} en une structure stable.</translation>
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
        <source>Conduits</source>
        <translation>Conduits</translation>
    </message>
    <message>
        <source>Catalysts</source>
        <translation>Catalyseurs</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Autres règles</translation>
    </message>
    <message>
        <source>More states</source>
        <translation>Plus de deux états</translation>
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
        <translation>Signe d’intégrale</translation>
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
        <source>Eater 4</source>
        <translation>Mangeur 4</translation>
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
        <source>Beehive on dock</source>
        <translation>Ruche sur quai</translation>
    </message>
    <message>
        <source>Cis-mirrored bun</source>
        <translation>Brioches cis en miroir</translation>
    </message>
    <message>
        <source>Block on dock</source>
        <translation>Bloc sur quai</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <translation>Scorpion</translation>
    </message>
    <message>
        <source>Twin hat</source>
        <translation>Chapeaux jumeaux</translation>
    </message>
    <message>
        <source>Cis-mirrored bookend</source>
        <translation>Serre-livres cis en miroir</translation>
    </message>
    <message>
        <source>Cis-rotated bookend</source>
        <translation>Serre-livres cis tête-bêche</translation>
    </message>
    <message>
        <source>Mirrored dock</source>
        <translation>Quais en miroir</translation>
    </message>
    <message>
        <source>Block on cap</source>
        <translation>Bloc sur casquette</translation>
    </message>
    <message>
        <source>Trans-loaf with tail</source>
        <translation>Pain trans à queue</translation>
    </message>
    <message>
        <source>Cis-shillelagh</source>
        <translation>Gourdin cis</translation>
    </message>
    <message>
        <source>Trans-mirrored bun</source>
        <translation>Brioches trans en miroir</translation>
    </message>
    <message>
        <source>Trans-block on long bookend</source>
        <translation>Bloc trans sur serre-livres long</translation>
    </message>
    <message>
        <source>Tub with nine</source>
        <translation>Baquet à queue en neuf</translation>
    </message>
    <message>
        <source>Broken snake</source>
        <translation>Serpent brisé</translation>
    </message>
    <message>
        <source>Trans-bookend and bun</source>
        <translation>Serre-livres et brioche trans</translation>
    </message>
    <message>
        <source>Eater head siamese eater tail</source>
        <translation>Mangeurs siamois par la tête et la queue</translation>
    </message>
    <message>
        <source>Block on cover</source>
        <translation>Bloc sur couvercle</translation>
    </message>
    <message>
        <source>Cis-boat on dock</source>
        <translation>Bateau cis sur quai</translation>
    </message>
    <message>
        <source>Cis-block on long bookend</source>
        <translation>Bloc cis sur serre-livres long</translation>
    </message>
    <message>
        <source>Very long snake</source>
        <translation>Serpent très long</translation>
    </message>
    <message>
        <source>Boat with long tail</source>
        <translation>Bateau à longue queue</translation>
    </message>
    <message>
        <source>Long shillelagh</source>
        <translation>Gourdin long</translation>
    </message>
    <message>
        <source>Beehive at loaf</source>
        <translation>Ruche contre pain</translation>
    </message>
    <message>
        <source>Trans-bun and wing</source>
        <translation>Brioche et aile trans</translation>
    </message>
    <message>
        <source>Long integral</source>
        <translation>Intégrale longue</translation>
    </message>
    <message>
        <source>Tub with long tail</source>
        <translation>Baquet à longue queue</translation>
    </message>
    <message>
        <source>Cis-bookend and bun</source>
        <translation>Serre-livres et brioche cis</translation>
    </message>
    <message>
        <source>Hook with tail</source>
        <translation>Crochet à queue</translation>
    </message>
    <message>
        <source>Loaf siamese loaf</source>
        <translation>Pains siamois</translation>
    </message>
    <message>
        <source>Long canoe</source>
        <translation>Canoë long</translation>
    </message>
    <message>
        <source>Eleven loop</source>
        <translation>Boucle de onze</translation>
    </message>
    <message>
        <source>Cis-loaf on table</source>
        <translation>Pain cis sur table</translation>
    </message>
    <message>
        <source>Cis-loaf with tail</source>
        <translation>Pain cis à queue</translation>
    </message>
    <message>
        <source>Symmetric scorpion</source>
        <translation>Scorpion symétrique</translation>
    </message>
    <message>
        <source>Claw with tail</source>
        <translation>Griffe à queue</translation>
    </message>
    <message>
        <source>Bee hat</source>
        <translation>Chapeau d’abeille</translation>
    </message>
    <message>
        <source>Cis-mirrored dove</source>
        <translation>Colombes cis en miroir</translation>
    </message>
    <message>
        <source>Trans-rotated bun</source>
        <translation>Brioches trans tête-bêche</translation>
    </message>
    <message>
        <source>Cis-mirrored wing</source>
        <translation>Ailes cis en miroir</translation>
    </message>
    <message>
        <source>Trans-snake on bun</source>
        <translation>Serpent trans sur brioche</translation>
    </message>
    <message>
        <source>Boat tie eater tail</source>
        <translation>Bateau lié à une queue de mangeur</translation>
    </message>
    <message>
        <source>Snorkel loop</source>
        <translation>Boucle à tuba</translation>
    </message>
    <message>
        <source>Beehive on table</source>
        <translation>Ruche sur table</translation>
    </message>
    <message>
        <source>Cis-boat on table</source>
        <translation>Bateau cis sur table</translation>
    </message>
    <message>
        <source>Trans-barge with tail</source>
        <translation>Barge trans à queue</translation>
    </message>
    <message>
        <source>Trans-boat on dock</source>
        <translation>Bateau trans sur quai</translation>
    </message>
    <message>
        <source>Beehive on cap</source>
        <translation>Ruche sur casquette</translation>
    </message>
    <message>
        <source>Beehive at beehive</source>
        <translation>Ruche contre ruche</translation>
    </message>
    <message>
        <source>Long boat tie ship</source>
        <translation>Bateau long et navire liés</translation>
    </message>
    <message>
        <source>Cis-boat on cap</source>
        <translation>Bateau cis sur casquette</translation>
    </message>
    <message>
        <source>Beehive with hooked tail</source>
        <translation>Ruche à queue crochue</translation>
    </message>
    <message>
        <source>Trans-boat with nine</source>
        <translation>Bateau trans à queue en neuf</translation>
    </message>
    <message>
        <source>Bent paperclip</source>
        <translation>Trombone tordu</translation>
    </message>
    <message>
        <source>Beehive with nine</source>
        <translation>Ruche à queue en neuf</translation>
    </message>
    <message>
        <source>Very long barge</source>
        <translation>Barge très longue</translation>
    </message>
    <message>
        <source>Trans-long boat with tail</source>
        <translation>Bateau long trans à queue</translation>
    </message>
    <message>
        <source>Cis-bun and wing</source>
        <translation>Brioche et aile cis</translation>
    </message>
    <message>
        <source>Hungry hat</source>
        <translation>Chapeau affamé</translation>
    </message>
    <message>
        <source>Trans-boat on table</source>
        <translation>Bateau trans sur table</translation>
    </message>
    <message>
        <source>Cis-boat with nine</source>
        <translation>Bateau cis à queue en neuf</translation>
    </message>
    <message>
        <source>Quadpole</source>
        <translation>Quadripôle</translation>
    </message>
    <message>
        <source>Great on-off</source>
        <translation>Grand interrupteur</translation>
    </message>
    <message>
        <source>Quadpole tie ship</source>
        <translation>Quadripôle et navire liés</translation>
    </message>
    <message>
        <source>Tripole</source>
        <translation>Tripôle</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>Bloqueur</translation>
    </message>
    <message>
        <source>Trans-queen bee shuttle</source>
        <translation>Navette trans de la reine des abeilles</translation>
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
        <translation>Canon de Gosper</translation>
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
        <translation>Canon de Simkin</translation>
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
        <source>Spaceship</source>
        <translation>Vaisseau</translation>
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
        <source>Silver reflector</source>
        <translation>Réflecteur de Silver</translation>
    </message>
    <message>
        <source>CC semi-Snark</source>
        <translation>Semi-Snark CC</translation>
    </message>
    <message>
        <source>CP semi-Snark</source>
        <translation>Semi-Snark CP</translation>
    </message>
    <message>
        <source>Tremi-Snark</source>
        <translation>Tremi-Snark</translation>
    </message>
    <message>
        <source>Quadri-Snark</source>
        <translation>Quadri-Snark</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>Duplicateur</translation>
    </message>
    <message>
        <source>Colour-changing splitter</source>
        <translation>Duplicateur à changement de couleur</translation>
    </message>
    <message>
        <source>Syringe</source>
        <translation>Seringue</translation>
    </message>
    <message>
        <source>B60</source>
        <translation>B60</translation>
    </message>
    <message>
        <source>R64</source>
        <translation>R64</translation>
    </message>
    <message>
        <source>Fx77</source>
        <translation>Fx77</translation>
    </message>
    <message>
        <source>L112</source>
        <translation>L112</translation>
    </message>
    <message>
        <source>F116</source>
        <translation>F116</translation>
    </message>
    <message>
        <source>F117</source>
        <translation>F117</translation>
    </message>
    <message>
        <source>Fx119</source>
        <translation>Fx119</translation>
    </message>
    <message>
        <source>Fx153</source>
        <translation>Fx153</translation>
    </message>
    <message>
        <source>L156</source>
        <translation>L156</translation>
    </message>
    <message>
        <source>Fx158</source>
        <translation>Fx158</translation>
    </message>
    <message>
        <source>R190</source>
        <translation>R190</translation>
    </message>
    <message>
        <source>Rx202</source>
        <translation>Rx202</translation>
    </message>
    <message>
        <source>NW31</source>
        <translation>NW31</translation>
    </message>
    <message>
        <source>NW31 with block</source>
        <translation>NW31 avec bloc</translation>
    </message>
    <message>
        <source>SW-2</source>
        <translation>SW-2</translation>
    </message>
    <message>
        <source>SW1T43</source>
        <translation>SW1T43</translation>
    </message>
    <message>
        <source>Fx119 inserter</source>
        <translation>Inséreur Fx119</translation>
    </message>
    <message>
        <source>Eater 1 and glider</source>
        <translation>Mangeur 1 et planeur</translation>
    </message>
    <message>
        <source>Eater 1 and spaceship</source>
        <translation>Mangeur 1 et vaisseau</translation>
    </message>
    <message>
        <source>Eater 2 and glider</source>
        <translation>Mangeur 2 et planeur</translation>
    </message>
    <message>
        <source>Eater 3 and glider</source>
        <translation>Mangeur 3 et planeur</translation>
    </message>
    <message>
        <source>Eater 4 and traffic light</source>
        <translation>Mangeur 4 et feu de circulation</translation>
    </message>
    <message>
        <source>Eater 5 and glider</source>
        <translation>Mangeur 5 et planeur</translation>
    </message>
    <message>
        <source>7x9 eater</source>
        <translation>Mangeur 7x9</translation>
    </message>
    <message>
        <source>Sidesnagger</source>
        <translation>Happeur latéral</translation>
    </message>
    <message>
        <source>Block and beehive</source>
        <translation>Bloc et ruche</translation>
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
        <source>Bosco&apos;s bug</source>
        <translation>Insecte de Bosco</translation>
    </message>
    <message>
        <source>Bosco&apos;s diagonal bug</source>
        <translation>Insecte diagonal de Bosco</translation>
    </message>
    <message>
        <source>WireWorld clock</source>
        <translation>Horloge de WireWorld</translation>
    </message>
    <message>
        <source>WireWorld diode</source>
        <translation>Diode de WireWorld</translation>
    </message>
    <message>
        <source>WireWorld XOR gate</source>
        <translation>Porte OU exclusif de WireWorld</translation>
    </message>
    <message>
        <source>Brian&apos;s Brain spaceship</source>
        <translation>Vaisseau de Brian’s Brain</translation>
    </message>
    <message>
        <source>Brian&apos;s Brain butterfly</source>
        <translation>Papillon de Brian’s Brain</translation>
    </message>
    <message>
        <source>Brian&apos;s Brain oscillator</source>
        <translation>Oscillateur de Brian’s Brain</translation>
    </message>
    <message>
        <source>Star Wars spaceship</source>
        <translation>Vaisseau de Star Wars</translation>
    </message>
    <message>
        <source>Star Wars oscillator</source>
        <translation>Oscillateur de Star Wars</translation>
    </message>
    <message>
        <source>Star Wars fort</source>
        <translation>Fort de Star Wars</translation>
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
        <source>Glider on a shifted torus</source>
        <translation>Planeur sur un tore décalé</translation>
    </message>
    <message>
        <source>Glider on a sphere</source>
        <translation>Planeur sur une sphère</translation>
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
        <source>a wall: never born</source>
        <translation>un mur&#xa0;: ne naît jamais</translation>
    </message>
    <message>
        <source>alive beside a wall: dies</source>
        <translation>vivante, à côté d’un mur&#xa0;: meurt</translation>
    </message>
    <message>
        <source>{state}: fades, whatever its neighbours</source>
        <translation>{state}&#xa0;: s’estompe, quelles que soient ses voisines</translation>
    </message>
    <message>
        <source>{state}: will be dead, whatever its neighbours</source>
        <translation>{state}&#xa0;: sera morte, quelles que soient ses voisines</translation>
    </message>
    <message>
        <source>alive with {neighbours}: starts to die</source>
        <translation>vivante, {neighbours}&#xa0;: commence à mourir</translation>
    </message>
    <message>
        <source>Checking needs a rule of the form B3/S23, which {rule} is not.</source>
        <translation>La vérification demande une règle de la forme B3/S23, ce que {rule} n’est pas.</translation>
    </message>
    <message>
        <source>An end cell keeps its state.</source>
        <translation>Une cellule d’extrémité garde son état.</translation>
    </message>
    <message>
        <source>The frame is always dead.</source>
        <translation>Le cadre est toujours mort.</translation>
    </message>
    <message>
        <source>Its parents are {cells}, so it should be {next}.</source>
        <translation>Ses parentes sont {cells}&#xa0;: la cellule devrait donc être {next}.</translation>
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
        <source>It was {state} with {company}, so it should be {next}.</source>
        <translation>La cellule était {state}, avec {company}&#xa0;: elle devrait donc être {next}.</translation>
    </message>
    <message>
        <source>{neighbours} in the shape {shape}</source>
        <translation>{neighbours} dans la disposition {shape}</translation>
    </message>
    <message>
        <source>{count} × {state}</source>
        <translation>{count} × {state}</translation>
    </message>
    <message>
        <source>{some}, {more}</source>
        <translation>{some}, {more}</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>{state} beside {neighbours}: stays as it is</source>
        <translation>{state} à côté de {neighbours}&#xa0;: ne change pas</translation>
    </message>
    <message>
        <source>{state} beside {neighbours}: becomes {next}</source>
        <translation>{state} à côté de {neighbours}&#xa0;: devient {next}</translation>
    </message>
    <message>
        <source>{outcome} (line {line} of the table)</source>
        <translation>{outcome} (ligne {line} de la table)</translation>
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
        <source>A run of {frames} frames is too long: the limit is {limit}.</source>
        <translation>Une suite de {frames} images est trop longue&#xa0;: la limite est de {limit}.</translation>
    </message>
    <message>
        <source>This piece was not seen to repeat, so it has no single past. Only periodic things rewind.</source>
        <translation>Cette pièce ne semble pas se répéter, et n’a donc pas un passé unique. Seul ce qui est périodique peut reculer.</translation>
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
        <source>There is nothing in the selection to group.</source>
        <translation>Il n’y a rien à grouper dans la sélection.</translation>
    </message>
    <message>
        <source>There is no group in the selection.</source>
        <translation>Il n’y a pas de groupe dans la sélection.</translation>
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
        <source>It is open in another program, or may not be replaced.</source>
        <translation>Il est ouvert dans un autre programme, ou ne peut pas être remplacé.</translation>
    </message>
    <message>
        <source>Only the first pattern is read, of the {count} that are here.</source>
        <translation>Seul le premier motif est lu, sur les {count} présents.</translation>
    </message>
    <message>
        <source>This is an experiment with Wolfram&apos;s rule {rule}, not a Life pattern. It opens in the Wolfram tab.</source>
        <translation>Il s’agit d’une expérience avec la règle {rule} de Wolfram, et non d’un motif du jeu de la vie. Elle s’ouvre dans l’onglet Wolfram.</translation>
    </message>
    <message>
        <source>The setting {key} is damaged.</source>
        <translation>Le réglage {key} est endommagé.</translation>
    </message>
    <message>
        <source>The setting {key} is not one of a Wolfram experiment.</source>
        <translation>Le réglage {key} n’existe pas pour une expérience de Wolfram.</translation>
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
        <source>The rule has B0. Life Studio keeps the cells as they are, but Golly keeps their difference from a flashing background, so the two may show different patterns.</source>
        <translation>La règle contient B0. Life Studio garde les cellules telles quelles, alors que Golly garde leur différence avec un fond clignotant&#xa0;: les deux peuvent donc montrer des motifs différents.</translation>
    </message>
    <message>
        <source>Golly cannot run this world under a rule of wider range. It has only the plane, or a box or an unshifted torus with sides of {side} or more and at most {cells} cells.</source>
        <translation>Golly ne peut pas faire évoluer ce monde avec une règle de plus grande portée. Il n’a que le plan, ou une boîte ou un tore sans décalage, d’au moins {side} de côté et d’au plus {cells} cellules.</translation>
    </message>
    <message>
        <source>Golly cannot run B0 with more states, walls, marks or a table.</source>
        <translation>Golly ne peut pas appliquer B0 avec plus d’états, des murs, des marques ou une table.</translation>
    </message>
    <message>
        <source>This rule has no History form, so other programs will not show the marks.</source>
        <translation>Cette règle n’a pas de forme History&#xa0;: les autres programmes n’afficheront pas les marques.</translation>
    </message>
    <message>
        <source>The world {world} has a shift that its joins do not allow.</source>
        <translation>Le monde {world} a un décalage que ses raccords ne permettent pas.</translation>
    </message>
    <message>
        <source>The world {world} is not one that Golly’s notation can name.</source>
        <translation>Le monde {world} n’existe pas dans la notation de Golly.</translation>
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
        <source>A rule table passes the limit of {limit} MB.</source>
        <translation>Une table de règle dépasse la limite de {limit} Mo.</translation>
    </message>
    <message>
        <source>The cells that the comments spell pass the limit of {limit} MB.</source>
        <translation>Les cellules décrites dans les commentaires dépassent la limite de {limit}&#xa0;Mo.</translation>
    </message>
    <message>
        <source>The comments pass the limit of {limit} lines.</source>
        <translation>Les commentaires dépassent la limite de {limit} lignes.</translation>
    </message>
    <message>
        <source>The text passes the limit for a grid or a list: {characters} characters, or {lines} lines.</source>
        <translation>Le texte dépasse la limite d’une grille ou d’une liste&#xa0;: {characters} caractères, ou {lines} lignes.</translation>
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
        <source>The file is a timeline, of which only the last pattern is read.</source>
        <translation>Le fichier est une chronologie, dont seul le dernier motif est lu.</translation>
    </message>
    <message>
        <source>Golly does not open macrocell files under a rule of wider range. Use RLE for it.</source>
        <translation>Golly n’ouvre pas les fichiers macrocell dont la règle est de plus grande portée. Utilisez le format RLE.</translation>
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
        <source>No rule has a state above {last}.</source>
        <translation>Aucune règle n’a d’état au-delà de {last}.</translation>
    </message>
    <message>
        <source>The pattern is cut short or damaged: its last node does not hold the others.</source>
        <translation>Le motif est tronqué ou endommagé&#xa0;: son dernier nœud ne contient pas les autres.</translation>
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
        <source>{format} cannot hold the rule, so {rule} is left out.</source>
        <translation>{format}&#xa0;: ce format ne peut pas contenir la règle, donc {rule} est omise.</translation>
    </message>
    <message>
        <source>{format} cannot hold the topology, so {world} is left out.</source>
        <translation>{format}&#xa0;: ce format ne peut pas contenir la topologie, donc {world} est omise.</translation>
    </message>
    <message>
        <source>{format} cannot hold walls, so they are left out.</source>
        <translation>{format}&#xa0;: ce format ne peut pas contenir de murs, donc ils sont omis.</translation>
    </message>
    <message>
        <source>{format} cannot hold marks, so they are left out.</source>
        <translation>{format}&#xa0;: ce format ne peut pas contenir de marques, donc elles sont omises.</translation>
    </message>
    <message>
        <source>{format} cannot hold groups, so they are left out.</source>
        <translation>{format}&#xa0;: ce format ne peut pas contenir de groupes, donc ils sont omis.</translation>
    </message>
    <message>
        <source>{format} cannot hold the solver’s pins, so they are left out.</source>
        <translation>{format}&#xa0;: ce format ne peut pas contenir les épingles du solveur, donc elles sont omises.</translation>
    </message>
    <message>
        <source>{format} cannot hold the generation, so it is left out.</source>
        <translation>{format}&#xa0;: ce format ne peut pas contenir la génération, donc elle est omise.</translation>
    </message>
    <message>
        <source>{format} cannot hold the position, so the pattern&apos;s top left moves to (0, 0).</source>
        <translation>{format}&#xa0;: ce format ne peut pas contenir la position, donc le coin supérieur gauche du motif passe en (0, 0).</translation>
    </message>
    <message>
        <source>A note mentions the rule {rule}, but the file runs under Life.</source>
        <translation>Une note cite la règle {rule}, mais le fichier suit celle du jeu de la vie.</translation>
    </message>
    <message>
        <source>The file names the rule {ignored} as well as {rule}, which is used.</source>
        <translation>Le fichier indique la règle {ignored} en plus de {rule}, qui est retenue.</translation>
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
        <source>The setting {key} is not one of a Life pattern.</source>
        <translation>Le réglage {key} n’existe pas pour un motif du jeu de la vie.</translation>
    </message>
    <message>
        <source>A comment names the world {ignored}, but the rule names {world}, which is used.</source>
        <translation>Un commentaire indique le monde {ignored}, mais la règle indique {world}, qui est retenu.</translation>
    </message>
    <message>
        <source>This is not a pattern in a format that Life Studio knows. Files are read as UTF-8 text.</source>
        <translation>Ceci n’est pas un motif dans un format connu de Life Studio. Les fichiers sont lus comme du texte UTF-8.</translation>
    </message>
    <message>
        <source>The cells differ only in colour. Print another character for the live ones.</source>
        <translation>Les cellules ne diffèrent que par la couleur. Affichez un autre caractère pour les vivantes.</translation>
    </message>
    <message>
        <source>Empty lines are read as rows of dead cells. If they part generations, print a heading on each.</source>
        <translation>Les lignes vides sont lues comme des lignes de cellules mortes. Si elles séparent des générations, donnez un titre à chacune.</translation>
    </message>
    <message>
        <source>A grid has two kinds of mark, but this row has “{mark}” besides {marks}.</source>
        <translation>Une grille a deux sortes de signes, mais cette ligne contient «&#xa0;{mark}&#xa0;» en plus de {marks}.</translation>
    </message>
    <message>
        <source>There is no pattern: the text is empty.</source>
        <translation>Il n’y a pas de motif&#xa0;: le texte est vide.</translation>
    </message>
    <message>
        <source>This is a web page, not a pattern. Download the file itself.</source>
        <translation>Ceci est une page web, pas un motif. Téléchargez le fichier lui-même.</translation>
    </message>
    <message>
        <source>The outer ring of marks is read as a border, not as cells.</source>
        <translation>Les signes du pourtour sont lus comme une bordure, et non comme des cellules.</translation>
    </message>
    <message>
        <source>This row has {length} cells, but others have {width}.</source>
        <translation>Cette ligne a {length} cellules, mais d’autres en ont {width}.</translation>
    </message>
    <message>
        <source>“{line}” is not the size of the grid below it, which is {width} × {height}.</source>
        <translation>«&#xa0;{line}&#xa0;» n’est pas la taille de la grille qui suit, qui fait {width} × {height}.</translation>
    </message>
    <message>
        <source>An empty line among the rows is not read as one.</source>
        <translation>Une ligne vide au milieu de la grille n’est pas comptée.</translation>
    </message>
    <message>
        <source>The marks of the cells are not UTF-8. Files are read as UTF-8: save it as that.</source>
        <translation>Les signes des cellules ne sont pas en UTF-8. Les fichiers sont lus en UTF-8&#xa0;: enregistrez-le ainsi.</translation>
    </message>
    <message>
        <source>No two marks touch, so the blanks between columns are read as gaps, not cells.</source>
        <translation>Aucun signe n’en touche un autre&#xa0;: les espaces entre les colonnes sont donc lus comme des séparations, et non comme des cellules.</translation>
    </message>
    <message>
        <source>Every mark is doubled, so two characters are read as one cell.</source>
        <translation>Chaque signe est doublé&#xa0;: deux caractères sont donc lus comme une seule cellule.</translation>
    </message>
    <message>
        <source>It is not plain which mark is alive. “{alive}” is read as alive, and “{dead}” as dead.</source>
        <translation>Le signe des cellules vivantes n’est pas évident. «&#xa0;{alive}&#xa0;» est lu comme vivant, et «&#xa0;{dead}&#xa0;» comme mort.</translation>
    </message>
    <message>
        <source>“{word}” is neither a live cell nor a dead one.</source>
        <translation>«&#xa0;{word}&#xa0;» n’est ni une cellule vivante ni une cellule morte.</translation>
    </message>
    <message>
        <source>The pattern is cut short: no cells follow its header.</source>
        <translation>Le motif est tronqué&#xa0;: aucune cellule ne suit son en-tête.</translation>
    </message>
    <message>
        <source>These fields of the header are not used: {fields}.</source>
        <translation>Ces champs de l’en-tête ne sont pas utilisés&#xa0;: {fields}.</translation>
    </message>
    <message>
        <source>The pattern does not end with “!”, so it may be cut short.</source>
        <translation>Le motif ne se termine pas par «&#xa0;!&#xa0;»&#xa0;: il est peut-être tronqué.</translation>
    </message>
    <message>
        <source>The table of the rule {rule} is not used.</source>
        <translation>La table de la règle {rule} n’est pas utilisée.</translation>
    </message>
    <message>
        <source>LifeViewer refuses a position so far out, so other programs will put this at (0, 0).</source>
        <translation>LifeViewer refuse une position aussi lointaine&#xa0;: les autres programmes placeront donc ce motif en (0, 0).</translation>
    </message>
    <message>
        <source>RLE</source>
        <translation>RLE</translation>
    </message>
    <message>
        <source>These spaces could be gaps or dead cells. Write a dot for each dead cell, and space all cells alike.</source>
        <translation>Ces espaces peuvent être des intervalles ou des cellules mortes. Écrivez un point pour chaque cellule morte, et espacez toutes les cellules de la même façon.</translation>
    </message>
    <message>
        <source>This row is not indented like the first. Write a dot for each dead cell.</source>
        <translation>Cette ligne n’a pas le même retrait que la première. Écrivez un point pour chaque cellule morte.</translation>
    </message>
    <message>
        <source>The rule has no state {state}: its states are 0 to {last}.</source>
        <translation>La règle n’a pas d’état {state}&#xa0;: ses états vont de 0 à {last}.</translation>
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
        <source>This line of the list has no apgcode.</source>
        <translation>Cette ligne de la liste n’a pas d’apgcode.</translation>
    </message>
    <message>
        <source>Codes that do not hold their cells are left out: {count}.</source>
        <translation>Codes omis, car ils ne contiennent pas leurs cellules&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of {limit} characters.</source>
        <translation>La ligne dépasse la limite de {limit} caractères.</translation>
    </message>
    <message>
        <source>This kind of apgcode names an object, but does not hold its cells.</source>
        <translation>Ce type d’apgcode nomme un objet, mais ne contient pas ses cellules.</translation>
    </message>
    <message>
        <source>An apgcode with more than two states is not supported. Use the object’s RLE.</source>
        <translation>Un apgcode à plus de deux états n’est pas pris en charge. Utilisez le RLE de l’objet.</translation>
    </message>
    <message>
        <source>The apgcode is damaged or cut short.</source>
        <translation>L’apgcode est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>apgcode</source>
        <translation>apgcode</translation>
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
        <source>The format {format} is read, but not written.</source>
        <translation>Le format {format} peut être lu, mais pas écrit.</translation>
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
        <translation>Les {count} lignes de description sont conservées, mais Life 1.05 n’en admet que {limit}&#xa0;: d’autres programmes pourraient ignorer le reste.</translation>
    </message>
    <message>
        <source>Life 1.05</source>
        <translation>Life 1.05</translation>
    </message>
    <message>
        <source>Golly misreads plaintext rows of {limit} cells or more. Use RLE for it.</source>
        <translation>Golly lit mal les lignes de texte brut de {limit} cellules ou plus. Utilisez le format RLE.</translation>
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
        <source>The rule {rule} is not supported: it is a program built into Golly, not a rule file.</source>
        <translation>La règle {rule} n’est pas prise en charge&#xa0;: c’est un programme intégré à Golly, et non un fichier de règle.</translation>
    </message>
    <message>
        <source>The rule {rule} is not supported: it is for three dimensions.</source>
        <translation>La règle {rule} n’est pas prise en charge&#xa0;: elle est à trois dimensions.</translation>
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
        <source>The rule {rule} must have from 2 to {most} states.</source>
        <translation>La règle {rule} doit avoir de 2 à {most} états.</translation>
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
        <source>A sphere must be square, not {width} × {height}.</source>
        <translation>Une sphère doit avoir une largeur égale à sa hauteur, et non mesurer {width} × {height}.</translation>
    </message>
    <message>
        <source>The world {world} has two shifts, but only one is possible.</source>
        <translation>Le monde {world} a deux décalages, mais un seul est possible.</translation>
    </message>
    <message>
        <source>The world {world} cannot have that shift. A torus takes one smaller than its side, and a Klein bottle takes +1 on a mirrored side of even length.</source>
        <translation>Le monde {world} ne peut pas avoir ce décalage. Un tore en accepte un plus petit que son côté, et une bouteille de Klein accepte +1 sur un côté en miroir de longueur paire.</translation>
    </message>
    <message>
        <source>The topology {topology} is not supported. Write plane, or a kind and a size such as torus:64x48 or sphere:30; the kinds are {kinds}.</source>
        <translation>La topologie {topology} n’est pas prise en charge. Écrivez plane, ou un type et une taille comme torus:64x48 ou sphere:30&#xa0;; les types sont {kinds}.</translation>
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
        <source>Walls need a rule with two states and a range of 1, which {rule} is not.</source>
        <translation>Les murs demandent une règle à deux états et de portée 1, ce que {rule} n’est pas.</translation>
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
        <source>The states must be whole numbers, one for each cell.</source>
        <translation>Les états doivent être des nombres entiers, un par cellule.</translation>
    </message>
    <message>
        <source>A cell is listed twice, with different states.</source>
        <translation>Une cellule est donnée deux fois, dans des états différents.</translation>
    </message>
    <message>
        <source>The rule {rule} has no state {state}: its states are 0 to {last}.</source>
        <translation>La règle {rule} n’a pas d’état {state}&#xa0;: ses états vont de 0 à {last}.</translation>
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
        <translation>Interrompre cette tâche (Échap)</translation>
    </message>
    <message>
        <source>Cancelled: {work}</source>
        <translation>Interrompu&#xa0;: {work}</translation>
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
        <translation>Grille</translation>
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
        <source>Mouse: the wheel zooms, the middle button pans, and the right button erases or opens a menu.</source>
        <translation>Souris&#xa0;: la molette zoome, le bouton du milieu déplace la vue, le bouton droit efface ou ouvre un menu.</translation>
    </message>
    <message>
        <source>Each cell is alive or dead, and has eight neighbours. At each generation, all cells change at once:</source>
        <translation>Chaque cellule est vivante ou morte, et a huit voisines. À chaque génération, toutes changent en même temps&#xa0;:</translation>
    </message>
    <message>
        <source>A dead cell with exactly 3 live neighbours is born.</source>
        <translation>Une cellule morte qui a exactement 3 voisines vivantes naît.</translation>
    </message>
    <message>
        <source>A live cell with 2 or 3 live neighbours survives.</source>
        <translation>Une cellule vivante qui a 2 ou 3 voisines vivantes survit.</translation>
    </message>
    <message>
        <source>Every other cell dies, or stays dead.</source>
        <translation>Toute autre cellule meurt, ou reste morte.</translation>
    </message>
    <message>
        <source>That is written B3/S23. Press Explain, and point at any cell to see the rule at work.</source>
        <translation>Cela s’écrit B3/S23. Appuyez sur Expliquer, et pointez une cellule pour voir la règle à l’œuvre.</translation>
    </message>
    <message>
        <source>tutorial_en.md</source>
        <translation>tutorial_fr.md</translation>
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
        <source>The ring of a frame always stays dead. Draw inside it.</source>
        <translation>La bordure d’un cadre reste toujours morte. Dessinez à l’intérieur.</translation>
    </message>
    <message>
        <source>That is outside the world.</source>
        <translation>C’est en dehors du monde.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Crayon</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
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
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Reopen the Closed Tab</source>
        <translation>Rouvrir l’onglet fermé</translation>
    </message>
    <message>
        <source>Run Script…</source>
        <translation>Exécuter un script…</translation>
    </message>
    <message>
        <source>Run the Script Again</source>
        <translation>Réexécuter le script</translation>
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
        <source>Add a Zip or a File of Patterns to the Library…</source>
        <translation>Ajouter un zip ou un fichier de motifs à la bibliothèque…</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Scripts</translation>
    </message>
    <message>
        <source>Copy as 0 and 1</source>
        <translation>Copier en 0 et 1</translation>
    </message>
    <message>
        <source>Copy as a Python List</source>
        <translation>Copier comme liste Python</translation>
    </message>
    <message>
        <source>Copy as Dots and Stars</source>
        <translation>Copier en points et étoiles</translation>
    </message>
    <message>
        <source>Rotate Anticlockwise</source>
        <translation>Tourner dans le sens antihoraire</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>Retourner horizontalement</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>Retourner verticalement</translation>
    </message>
    <message>
        <source>Fit Parts to Ports</source>
        <translation>Ajuster les pièces aux entrées et sorties</translation>
    </message>
    <message>
        <source>Fill This Loop…</source>
        <translation>Remplir cette boucle…</translation>
    </message>
    <message>
        <source>Copy As</source>
        <translation>Copier comme</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Présenter</translation>
    </message>
    <message>
        <source>Time It in Each Finite Topology</source>
        <translation>Chronométrer dans chaque topologie finie</translation>
    </message>
    <message>
        <source>Check the Copied Printout</source>
        <translation>Vérifier la sortie copiée</translation>
    </message>
    <message>
        <source>Check a Program or Its Printout…</source>
        <translation>Vérifier un programme ou sa sortie…</translation>
    </message>
    <message>
        <source>Make an Exercise…</source>
        <translation>Créer un exercice…</translation>
    </message>
    <message>
        <source>Mark Answers…</source>
        <translation>Corriger les réponses…</translation>
    </message>
    <message>
        <source>The Rules of Life</source>
        <translation>Les règles du jeu de la vie</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutoriel</translation>
    </message>
    <message>
        <source>Start the Exercises</source>
        <translation>Commencer les exercices</translation>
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
        <translation>Cliquer sous le curseur</translation>
    </message>
    <message>
        <source>Start or End a Drag at the Cursor</source>
        <translation>Commencer ou finir un glisser sous le curseur</translation>
    </message>
    <message>
        <source>Open the Menu at the Cursor</source>
        <translation>Ouvrir le menu sous le curseur</translation>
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
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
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
        <source>Copy Without Marks and Labels</source>
        <translation>Copier sans marques ni étiquettes</translation>
    </message>
    <message>
        <source>Copy as Picture</source>
        <translation>Copier comme image</translation>
    </message>
    <message>
        <source>Send to the Life Tab</source>
        <translation>Envoyer vers l’onglet Jeu de la vie</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Paste in Place</source>
        <translation>Coller sur place</translation>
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
        <source>Group</source>
        <translation>Grouper</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Dégrouper</translation>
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
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>States</source>
        <translation>États</translation>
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
        <source>Population Plot</source>
        <translation>Courbe de la population</translation>
    </message>
    <message>
        <source>Search the Library</source>
        <translation>Rechercher dans la bibliothèque</translation>
    </message>
    <message>
        <source>Reset the Layout</source>
        <translation>Réinitialiser la disposition</translation>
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
        <source>Next Tab</source>
        <translation>Onglet suivant</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Onglet précédent</translation>
    </message>
    <message>
        <source>Move the Tab Left</source>
        <translation>Déplacer l’onglet à gauche</translation>
    </message>
    <message>
        <source>Move the Tab Right</source>
        <translation>Déplacer l’onglet à droite</translation>
    </message>
    <message>
        <source>Run or Pause</source>
        <translation>Lancer ou mettre en pause</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Un pas</translation>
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
        <source>Call This Generation 0</source>
        <translation>Compter les générations à partir d’ici</translation>
    </message>
    <message>
        <source>Interrupt</source>
        <translation>Interrompre</translation>
    </message>
    <message>
        <source>Type the Step Size</source>
        <translation>Saisir la taille du pas</translation>
    </message>
    <message>
        <source>Step by the Period</source>
        <translation>Avancer par périodes</translation>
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
        <source>What Is This?</source>
        <translation>Qu’est-ce que c’est&#xa0;?</translation>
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
        <source>Collide a Glider with This</source>
        <translation>Lancer un planeur dessus</translation>
    </message>
    <message>
        <source>Start or Stop the Search</source>
        <translation>Lancer ou arrêter la recherche</translation>
    </message>
    <message>
        <source>Complete as I Draw</source>
        <translation>Compléter en dessinant</translation>
    </message>
    <message>
        <source>Remove All Pins</source>
        <translation>Retirer toutes les épingles</translation>
    </message>
    <message>
        <source>Compare with Another Design</source>
        <translation>Comparer à un autre motif</translation>
    </message>
    <message>
        <source>Tile the Selection…</source>
        <translation>Paver avec la sélection…</translation>
    </message>
    <message>
        <source>Write Text in Cells…</source>
        <translation>Écrire un texte en cellules…</translation>
    </message>
    <message>
        <source>Make a Stream of the Selected Ship…</source>
        <translation>Créer un flux à partir du vaisseau sélectionné…</translation>
    </message>
    <message>
        <source>Keep the Trails as the Envelope</source>
        <translation>Figer les traces en enveloppe</translation>
    </message>
    <message>
        <source>State or Count: {digit}</source>
        <translation>État ou nombre&#xa0;: {digit}</translation>
    </message>
    <message>
        <source>Nudge Up and Left</source>
        <translation>Décaler en haut à gauche</translation>
    </message>
    <message>
        <source>Nudge Up and Right</source>
        <translation>Décaler en haut à droite</translation>
    </message>
    <message>
        <source>Nudge Down and Left</source>
        <translation>Décaler en bas à gauche</translation>
    </message>
    <message>
        <source>Nudge Down and Right</source>
        <translation>Décaler en bas à droite</translation>
    </message>
    <message>
        <source>Later, by One or a Typed Number</source>
        <translation>Plus tard, d’une génération ou du nombre saisi</translation>
    </message>
    <message>
        <source>Earlier, by One or a Typed Number</source>
        <translation>Plus tôt, d’une génération ou du nombre saisi</translation>
    </message>
    <message>
        <source>Keep Its Lanes in Sight</source>
        <translation>Garder ses voies en vue</translation>
    </message>
    <message>
        <source>Go to the First Difference</source>
        <translation>Aller à la première différence</translation>
    </message>
    <message>
        <source>Try the Next Result</source>
        <translation>Essayer le résultat suivant</translation>
    </message>
    <message>
        <source>Try the Previous Result</source>
        <translation>Essayer le résultat précédent</translation>
    </message>
    <message>
        <source>Take the Result</source>
        <translation>Prendre le résultat</translation>
    </message>
    <message>
        <source>All Commands and Keys…</source>
        <translation>Toutes les commandes et leurs touches…</translation>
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
        <source>F&amp;ind</source>
        <translation>C&amp;hercher</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>&amp;Cours</translation>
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
        <translation>Il n’y a pas assez de mémoire pour cela. Le motif est intact.</translation>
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
        <source>Copied the cells alone, without marks, walls or labels.</source>
        <translation>Les cellules seules ont été copiées, sans marques, murs ni étiquettes.</translation>
    </message>
    <message>
        <source>A grid holds two states, but this rule has more. Copy gives RLE.</source>
        <translation>Une grille a deux états, mais cette règle en a davantage. Copier donne du RLE.</translation>
    </message>
    <message>
        <source>Copied a grid of {width} × {height} cells.</source>
        <translation>Grille de {width} × {height} cellules copiée.</translation>
    </message>
    <message>
        <source>Copied the selection.</source>
        <translation>La sélection a été copiée.</translation>
    </message>
    <message>
        <source>Copied the objects of that row of the census.</source>
        <translation>Les objets de cette ligne du recensement ont été copiés.</translation>
    </message>
    <message>
        <source>Copied the whole pattern.</source>
        <translation>Tout le motif a été copié.</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copie…</translation>
    </message>
    <message>
        <source>State of the search</source>
        <translation>État de la recherche</translation>
    </message>
    <message>
        <source>What to try next</source>
        <translation>Que tenter ensuite</translation>
    </message>
    <message>
        <source>Sort the results</source>
        <translation>Trier les résultats</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>All the questions</source>
        <translation>Toutes les questions</translation>
    </message>
    <message>
        <source>Objects by name, kind or heading, parted by commas</source>
        <translation>Des objets par nom, type ou direction, séparés par des virgules</translation>
    </message>
    <message>
        <source>What is left</source>
        <translation>Ce qui reste</translation>
    </message>
    <message>
        <source>Leaves: pond, 2 gliders…</source>
        <translation>Laisse&#xa0;: mare, 2 planeurs…</translation>
    </message>
    <message>
        <source>The design has changed since this search.</source>
        <translation>Le motif a changé depuis cette recherche.</translation>
    </message>
    <message>
        <source>{seconds} s so far. This takes a few minutes, the first time only.</source>
        <translation>Depuis {seconds} s. Cela prend quelques minutes, la première fois seulement.</translation>
    </message>
    <message>
        <source>Searching for {seconds} s.</source>
        <translation>Recherche depuis {seconds} s.</translation>
    </message>
    <message>
        <source>Stopped after {seconds} s.</source>
        <translation>Arrêtée après {seconds} s.</translation>
    </message>
    <message>
        <source>Shown: {shown} of {count}.</source>
        <translation>Affichés&#xa0;: {shown} sur {count}.</translation>
    </message>
    <message>
        <source>Found: {count}.</source>
        <translation>Résultats&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>The lit cells conflict.</source>
        <translation>Les cellules éclairées sont incompatibles.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>The search “{question}” would be lost.</source>
        <translation>La recherche «&#xa0;{question}&#xa0;» serait perdue.</translation>
    </message>
    <message>
        <source>Nothing left</source>
        <translation>Plus rien</translation>
    </message>
    <message>
        <source>{count} objects</source>
        <translation>{count} objets</translation>
    </message>
    <message>
        <source>Cleanest first</source>
        <translation>Les plus propres d’abord</translation>
    </message>
    <message>
        <source>{width} × {height}</source>
        <translation>{width} × {height}</translation>
    </message>
    <message>
        <source>It gets there with no parts.</source>
        <translation>Il y arrive sans aucune pièce.</translation>
    </message>
    <message>
        <source>Quickest first</source>
        <translation>Les plus rapides d’abord</translation>
    </message>
    <message>
        <source>Smallest first</source>
        <translation>Les plus petits d’abord</translation>
    </message>
    <message>
        <source>Shortest repeat time first</source>
        <translation>Temps de répétition le plus court d’abord</translation>
    </message>
    <message>
        <source>Repeat time {repeat}. The signal arrives at generation {time}.</source>
        <translation>Temps de répétition&#xa0;: {repeat}. Le signal arrive à la génération {time}.</translation>
    </message>
    <message>
        <source>Parts: {count}</source>
        <translation>Pièces&#xa0;: {count}</translation>
    </message>
    <message>
        <source>{count} guns</source>
        <translation>{count} canons</translation>
    </message>
    <message>
        <source>Period {period}</source>
        <translation>Période {period}</translation>
    </message>
    <message>
        <source>Join two signals</source>
        <translation>Relier deux signaux</translation>
    </message>
    <message>
        <source>Finds reflectors and conduits that take an output to an input, or to a glider.</source>
        <translation>Trouve des réflecteurs et des conduits qui mènent une sortie à une entrée, ou à un planeur.</translation>
    </message>
    <message>
        <source>A stream with a signal every so many generations must pass too</source>
        <translation>Un flux de signaux espacés d’autant de générations doit passer aussi</translation>
    </message>
    <message>
        <source>One signal</source>
        <translation>Un seul signal</translation>
    </message>
    <message>
        <source>Only the lane matters, and not when the signal comes</source>
        <translation>Seule la voie compte, et non le moment où le signal arrive</translation>
    </message>
    <message>
        <source>At any time</source>
        <translation>À tout moment</translation>
    </message>
    <message>
        <source>It must hold one glider or Herschel, and holds {count}.</source>
        <translation>Il doit contenir un seul planeur ou Herschel, et en contient {count}.</translation>
    </message>
    <message>
        <source>It must hold one glider and nothing else.</source>
        <translation>Il doit contenir un planeur et rien d’autre.</translation>
    </message>
    <message>
        <source>A route joins only gliders and Herschels.</source>
        <translation>Un trajet ne relie que des planeurs et des Herschels.</translation>
    </message>
    <message>
        <source>A route must lie within {count} cells and generations.</source>
        <translation>Un trajet doit tenir en {count} cellules et générations.</translation>
    </message>
    <message>
        <source>Only Snarks keep up with a period under {period}, and they keep a glider’s colour.</source>
        <translation>Seuls les Snarks suivent une période inférieure à {period}, et ils conservent la couleur d’un planeur.</translation>
    </message>
    <message>
        <source>No chain that was tried fits. Leave more room round the two ends.</source>
        <translation>Aucune des chaînes essayées ne convient. Laissez plus de place autour des deux extrémités.</translation>
    </message>
    <message>
        <source>No chain that was tried fits in the {count} generations between the two. Leave more time or room.</source>
        <translation>Aucune des chaînes essayées ne tient dans les {count} générations qui les séparent. Laissez plus de temps ou de place.</translation>
    </message>
    <message>
        <source>Make a gun</source>
        <translation>Construire un canon</translation>
    </message>
    <message>
        <source>Builds a running gun of any period, or one behind each selected glider.</source>
        <translation>Construit un canon de la période voulue, ou un derrière chaque planeur sélectionné.</translation>
    </message>
    <message>
        <source>How many generations from one glider to the next</source>
        <translation>Le nombre de générations d’un planeur au suivant</translation>
    </message>
    <message>
        <source>The built-in parts need {period} generations to recover, so no shorter period can be built.</source>
        <translation>Les pièces fournies mettent {period} générations à se reconstituer&#xa0;: une période plus courte est donc impossible.</translation>
    </message>
    <message>
        <source>No gun was found that keeps clear. The lanes may be blocked, or the design too slow for it.</source>
        <translation>Tous les canons essayés entrent en collision. Les voies sont peut-être bloquées, ou le motif trop lent pour cette période.</translation>
    </message>
    <message>
        <source>Guns are made for 1 to {most} gliders, and here there are {count}.</source>
        <translation>Les canons se construisent pour 1 à {most} planeurs, et il y en a ici {count}.</translation>
    </message>
    <message>
        <source>{count} gen.</source>
        <translation>{count} gén.</translation>
    </message>
    <message>
        <source>Settles at generation {time}.</source>
        <translation>Se stabilise à la génération {time}.</translation>
    </message>
    <message>
        <source>It grows, or was not shown to settle.</source>
        <translation>Le motif croît, ou sa stabilisation n’a pas été établie.</translation>
    </message>
    <message>
        <source>First made by the soup {id}.</source>
        <translation>Produit d’abord par la soupe {id}.</translation>
    </message>
    <message>
        <source>Soup {id}</source>
        <translation>Soupe {id}</translation>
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
        <source>About a cell</source>
        <translation>Autour d’une cellule</translation>
    </message>
    <message>
        <source>About a corner</source>
        <translation>Autour d’un coin</translation>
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
        <source>Density</source>
        <translation>Densité</translation>
    </message>
    <message>
        <source>The share of cells that a fill makes alive</source>
        <translation>La proportion de cellules qu’un remplissage rend vivantes</translation>
    </message>
    <message>
        <source>%</source>
        <translation>&#xa0;%</translation>
    </message>
    <message>
        <source>Soups</source>
        <translation>Soupes</translation>
    </message>
    <message>
        <source>{count} in {soups} soups.</source>
        <translation>{count} dans {soups} soupes.</translation>
    </message>
    <message>
        <source>× {count}</source>
        <translation>× {count}</translation>
    </message>
    <message>
        <source>Whole soups</source>
        <translation>Soupes entières</translation>
    </message>
    <message>
        <source>Runs random soups until you stop it, and counts what they leave.</source>
        <translation>Fait évoluer des soupes aléatoires et compte ce qu’elles laissent.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>The same seed makes the same soups</source>
        <translation>La même graine donne les mêmes soupes</translation>
    </message>
    <message>
        <source>Of each soup</source>
        <translation>De chaque soupe</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>What a click on a result does</source>
        <translation>L’effet d’un clic sur un résultat</translation>
    </message>
    <message>
        <source>Opens its soup</source>
        <translation>Ouvre sa soupe</translation>
    </message>
    <message>
        <source>Picks it up</source>
        <translation>Le prend en main</translation>
    </message>
    <message>
        <source>A click</source>
        <translation>Un clic</translation>
    </message>
    <message>
        <source>Soups: {soups}, at {speed} a second.</source>
        <translation>Soupes&#xa0;: {soups}, à {speed} par seconde.</translation>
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
        <source>Density and seed of the fill</source>
        <translation>Densité et graine du remplissage</translation>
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
        <source>Editing…</source>
        <translation>Modification…</translation>
    </message>
    <message>
        <source>Zoom in to see why each cell lives or dies.</source>
        <translation>Zoomez pour voir pourquoi chaque cellule vit ou meurt.</translation>
    </message>
    <message>
        <source>Ring: will be born  ·  Struck out: will die  ·  Plain: survives</source>
        <translation>Anneau&#xa0;: va naître  ·  Barrée&#xa0;: va mourir  ·  Pleine&#xa0;: survit</translation>
    </message>
    <message>
        <source>A dot shows the state that a cell will change to</source>
        <translation>Un point montre l’état que prendra la cellule</translation>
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
        <source>PNG strip of generations</source>
        <translation>Frise de générations en PNG</translation>
    </message>
    <message>
        <source>SVG strip of generations</source>
        <translation>Frise de générations en SVG</translation>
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
        <source>Generation {generation}</source>
        <translation>Génération {generation}</translation>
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
        <translation>La plage de générations doit être croissante, et commencer au plus tôt à la génération {first}.</translation>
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
        <source>Its file was deleted or has changed on disk, so this is the only copy.</source>
        <translation>Son fichier a été supprimé ou a changé sur le disque&#xa0;; c’est donc la seule copie.</translation>
    </message>
    <message>
        <source>An export is still under way. Wait for it, or cancel it.</source>
        <translation>Une exportation est encore en cours. Attendez qu’elle se termine, ou interrompez-la.</translation>
    </message>
    <message>
        <source>Exported “{name}”.</source>
        <translation>«&#xa0;{name}&#xa0;» a été exporté.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>Copied a picture of {width} × {height} pixels.</source>
        <translation>Une image de {width} × {height} pixels a été copiée.</translation>
    </message>
    <message>
        <source>The file is not there.</source>
        <translation>Le fichier est introuvable.</translation>
    </message>
    <message>
        <source>No patterns</source>
        <translation>Aucun motif</translation>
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
        <translation>Ouvrir le motif dans un onglet (double-clic)</translation>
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
        <source>Type words, a period (p30), a speed (c/4) or an apgcode. Enter takes the first. (Ctrl+F)</source>
        <translation>Tapez des mots, une période (p30), une vitesse (c/4) ou un apgcode. Entrée prend le premier. (Ctrl+F)</translation>
    </message>
    <message>
        <source>Take this folder or zip out of the library</source>
        <translation>Retirer ce dossier ou ce zip de la bibliothèque</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add a stamp, a folder or a zip to the library</source>
        <translation>Ajouter un tampon, un dossier ou un zip à la bibliothèque</translation>
    </message>
    <message>
        <source>My stamps</source>
        <translation>Mes tampons</translation>
    </message>
    <message>
        <source>Take in Hand</source>
        <translation>Prendre en main</translation>
    </message>
    <message>
        <source>Open in a Tab</source>
        <translation>Ouvrir dans un onglet</translation>
    </message>
    <message>
        <source>Copy the Path</source>
        <translation>Copier le chemin</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Collections</translation>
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
        <source>Put the notes away. They stay in the Notes panel.</source>
        <translation>Masquer les notes. Elles restent dans le panneau Notes.</translation>
    </message>
    <message>
        <source>Describe the design here. It is saved in the file.</source>
        <translation>Décrivez ici le motif. Ce texte est enregistré dans le fichier.</translation>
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
        <source>north</source>
        <translation>nord</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>nord-est</translation>
    </message>
    <message>
        <source>east</source>
        <translation>est</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sud-est</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sud</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>sud-ouest</translation>
    </message>
    <message>
        <source>west</source>
        <translation>ouest</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>nord-ouest</translation>
    </message>
    <message>
        <source>A Herschel</source>
        <translation>Un Herschel</translation>
    </message>
    <message>
        <source>A B-heptomino</source>
        <translation>Un heptomino B</translation>
    </message>
    <message>
        <source>An R-pentomino</source>
        <translation>Un pentomino R</translation>
    </message>
    <message>
        <source>A pi-heptomino</source>
        <translation>Un heptomino pi</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanc</translation>
    </message>
    <message>
        <source>black</source>
        <translation>noir</translation>
    </message>
    <message>
        <source>{loss} It is the first casualty.</source>
        <translation>{loss} C’est la première victime.</translation>
    </message>
    <message>
        <source>{count} × {name}</source>
        <translation>{count} × {name}</translation>
    </message>
    <message>
        <source>What is at rest survives. What is in mid-reaction cannot be judged.</source>
        <translation>Ce qui est au repos survit. Ce qui est en pleine réaction ne peut pas être jugé.</translation>
    </message>
    <message>
        <source>Nothing is destroyed, but debris is left.</source>
        <translation>Rien n’est détruit, mais il reste des débris.</translation>
    </message>
    <message>
        <source>Nothing is destroyed. The circuit has period {period}.</source>
        <translation>Rien n’est détruit. Le circuit est de période {period}.</translation>
    </message>
    <message>
        <source>Nothing comes out, and nothing is destroyed.</source>
        <translation>Rien ne sort, et rien n’est détruit.</translation>
    </message>
    <message>
        <source>Nothing is destroyed.</source>
        <translation>Rien n’est détruit.</translation>
    </message>
    <message>
        <source>Debris: {count} objects</source>
        <translation>Débris&#xa0;: {count} objets</translation>
    </message>
    <message>
        <source>Debris: {objects}</source>
        <translation>Débris&#xa0;: {objects}</translation>
    </message>
    <message>
        <source>Broken: {name}, at generation {generation}, and still so at {latest}.</source>
        <translation>Brisé&#xa0;: {name}, à la génération {generation}, et encore à la génération {latest}.</translation>
    </message>
    <message>
        <source>Put out of phase: {name}.</source>
        <translation>Déphasé&#xa0;: {name}.</translation>
    </message>
    <message>
        <source>Destroyed: {name}.</source>
        <translation>Détruit&#xa0;: {name}.</translation>
    </message>
    <message>
        <source>Destroyed: {name}, at generation {generation}.</source>
        <translation>Détruit&#xa0;: {name}, à la génération {generation}.</translation>
    </message>
    <message>
        <source>A glider</source>
        <translation>Un planeur</translation>
    </message>
    <message>
        <source>left behind</source>
        <translation>dans le sillage</translation>
    </message>
    <message>
        <source>{what} every {interval} generations, {where}</source>
        <translation>{what} toutes les {interval} générations, {where}</translation>
    </message>
    <message>
        <source>If the signals that come out are led away, nothing is destroyed.</source>
        <translation>Si les signaux qui sortent sont évacués, rien n’est détruit.</translation>
    </message>
    <message>
        <source>{name} comes out at generation {generation}. If it is led away, nothing is destroyed.</source>
        <translation>{name} sort à la génération {generation}. S’il est évacué, rien n’est détruit.</translation>
    </message>
    <message>
        <source>{name} comes out every {period} generations. If each is led away, nothing is destroyed.</source>
        <translation>{name} sort toutes les {period} générations. Si chacun est évacué, rien n’est détruit.</translation>
    </message>
    <message>
        <source>{number}. {name}</source>
        <translation>{number}. {name}</translation>
    </message>
    <message>
        <source>{number}. {name}, repeat time {time}</source>
        <translation>{number}. {name}, temps de répétition {time}</translation>
    </message>
    <message>
        <source>Led away: {name}, at generation {generation}</source>
        <translation>Évacué&#xa0;: {name}, à la génération {generation}</translation>
    </message>
    <message>
        <source>Repeat time: {time} generations, or {sooner} if the new Herschel’s first glider is eaten</source>
        <translation>Temps de répétition&#xa0;: {time} générations, ou {sooner} si le premier planeur du nouveau Herschel est mangé</translation>
    </message>
    <message>
        <source>Repeat time: {time} generations</source>
        <translation>Temps de répétition&#xa0;: {time} générations</translation>
    </message>
    <message>
        <source>It is set by how the parts are joined, and by none alone.</source>
        <translation>Il tient à l’assemblage des pièces, et non à l’une d’elles.</translation>
    </message>
    <message>
        <source>It is set by: {parts}</source>
        <translation>Il est imposé par&#xa0;: {parts}</translation>
    </message>
    <message>
        <source>In: {ship}</source>
        <translation>Entrée&#xa0;: {ship}</translation>
    </message>
    <message>
        <source>Out: {ship}</source>
        <translation>Sortie&#xa0;: {ship}</translation>
    </message>
    <message>
        <source>lane {lane}, timing {timing}</source>
        <translation>voie {lane}, instant {timing}</translation>
    </message>
    <message>
        <source>comes out as {name}</source>
        <translation>devient {name}</translation>
    </message>
    <message>
        <source>turns right</source>
        <translation>tourne à droite</translation>
    </message>
    <message>
        <source>turns left</source>
        <translation>tourne à gauche</translation>
    </message>
    <message>
        <source>turns back</source>
        <translation>fait demi-tour</translation>
    </message>
    <message>
        <source>goes straight on</source>
        <translation>continue tout droit</translation>
    </message>
    <message>
        <source>lane shifted {count} left</source>
        <translation>voie décalée de {count} à gauche</translation>
    </message>
    <message>
        <source>lane shifted {count} right</source>
        <translation>voie décalée de {count} à droite</translation>
    </message>
    <message>
        <source>keeps colour</source>
        <translation>garde sa couleur</translation>
    </message>
    <message>
        <source>changes colour</source>
        <translation>change de couleur</translation>
    </message>
    <message>
        <source>{name}: {changes}</source>
        <translation>{name}&#xa0;: {changes}</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>à l’heure</translation>
    </message>
    <message>
        <source>1 generation late</source>
        <translation>1 génération de retard</translation>
    </message>
    <message>
        <source>1 generation early</source>
        <translation>1 génération d’avance</translation>
    </message>
    <message>
        <source>{count} generations late</source>
        <translation>{count} générations de retard</translation>
    </message>
    <message>
        <source>{count} generations early</source>
        <translation>{count} générations d’avance</translation>
    </message>
    <message>
        <source>obliquely {heading}</source>
        <translation>{heading}, en oblique</translation>
    </message>
    <message>
        <source>{first}, {rest}</source>
        <translation>{first}, {rest}</translation>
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
        <source>Select These Objects</source>
        <translation>Sélectionner ces objets</translation>
    </message>
    <message>
        <source>The generation that the ghost shows. Leave it empty for the final objects.</source>
        <translation>La génération que montre le fantôme. Laissez vide pour les objets finaux.</translation>
    </message>
    <message>
        <source>Point at a line to see its place, or click to go there</source>
        <translation>Pointez une ligne pour voir son emplacement, ou cliquez pour y aller</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>la fin</translation>
    </message>
    <message>
        <source>Stop indexing, or go on with it</source>
        <translation>Arrêter l’indexation, ou la reprendre</translation>
    </message>
    <message>
        <source>Indexed: {done} of {total}</source>
        <translation>Indexés&#xa0;: {done} sur {total}</translation>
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
        <translation>Autres types&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Take One in Hand</source>
        <translation>En prendre un en main</translation>
    </message>
    <message>
        <source>Copy One</source>
        <translation>En copier un</translation>
    </message>
    <message>
        <source>Copied the object.</source>
        <translation>L’objet a été copié.</translation>
    </message>
    <message>
        <source>Copy the apgcode</source>
        <translation>Copier l’apgcode</translation>
    </message>
    <message>
        <source>Copied the outcome.</source>
        <translation>Le devenir a été copié.</translation>
    </message>
    <message>
        <source>A circuit with an open end. What comes out there is taken to be led away.</source>
        <translation>Un circuit dont une extrémité est libre. On suppose que ce qui en sort est évacué.</translation>
    </message>
    <message>
        <source>Following the pattern…</source>
        <translation>Suivi du motif…</translation>
    </message>
    <message>
        <source>The run begins with the design, at generation {first}.</source>
        <translation>L’évolution commence avec le motif de départ, à la génération {first}.</translation>
    </message>
    <message>
        <source>Back at generation {first}, without what was edited at generation {later}. Undo (Ctrl+Z) brings that back.</source>
        <translation>Retour à la génération {first}, sans ce qui a été modifié à la génération {later}. Annuler (Ctrl+Z) le ramène.</translation>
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
        <source>Includes: {name}</source>
        <translation>Contient&#xa0;: {name}</translation>
    </message>
    <message>
        <source>That part is by: {author}</source>
        <translation>Cette pièce est due à&#xa0;: {author}</translation>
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
        <source>Bosco&apos;s Rule</source>
        <translation>Règle de Bosco</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Losange</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rond</translation>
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
        <source>Type a rule, such as B36/S23, B2-a/S12, 345/2/4 or WireWorld</source>
        <translation>Tapez une règle, par exemple B36/S23, B2-a/S12, 345/2/4 ou WireWorld</translation>
    </message>
    <message>
        <source>More states, a wider range, Hensel’s letters, and the other rules that the design runs in</source>
        <translation>Plus d’états, une portée plus grande, les lettres de Hensel, et les autres règles où le motif fonctionne</translation>
    </message>
    <message>
        <source>With more than two, a cell fades before it dies</source>
        <translation>Au-delà de deux, une cellule s’estompe avant de mourir</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>How far away the neighbours can be</source>
        <translation>Jusqu’où s’étend le voisinage</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Choose among the shapes of each count: Hensel’s letters</source>
        <translation>Choisir, pour chaque nombre de voisines, parmi leurs dispositions&#xa0;: les lettres de Hensel</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minimale</translation>
    </message>
    <message>
        <source>Least rule</source>
        <translation>Règle minimale</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>Maximale</translation>
    </message>
    <message>
        <source>Greatest rule</source>
        <translation>Règle maximale</translation>
    </message>
    <message>
        <source>For a still life, an oscillator or a spaceship</source>
        <translation>Pour une structure stable, un oscillateur ou un vaisseau</translation>
    </message>
    <message>
        <source>The design runs the same in every rule from {one} to {other}</source>
        <translation>Le motif évolue de la même façon dans toutes les règles de {one} à {other}</translation>
    </message>
    <message>
        <source>Changing the rule would erase them.</source>
        <translation>Changer de règle les effacerait.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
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
        <source>{toggle}. The design depends on it.</source>
        <translation>{toggle}. Le motif en dépend.</translation>
    </message>
    <message>
        <source>{toggle}, in some shapes only</source>
        <translation>{toggle}, pour certaines dispositions seulement</translation>
    </message>
    <message>
        <source>Birth or survival</source>
        <translation>Naissance ou survie</translation>
    </message>
    <message>
        <source>The design depends on the shapes that are underlined.</source>
        <translation>Le motif dépend des dispositions soulignées.</translation>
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
        <source>Step the Piece</source>
        <translation>Avancer la pièce</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Reculer la pièce</translation>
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
        <translation>Enregistrer conserve le motif de départ&#xa0;: génération {generation}</translation>
    </message>
    <message>
        <source>Generation {generation} is now the design</source>
        <translation>La génération {generation} est désormais le motif de départ</translation>
    </message>
    <message>
        <source>{count} times: now press , or . or Alt and an arrow</source>
        <translation>{count} fois&#xa0;: appuyez sur , ou . ou sur Alt et une flèche</translation>
    </message>
    <message>
        <source>Cells that would fall off the edge: {count}</source>
        <translation>Cellules qui tomberaient hors du monde&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Draw with the mouse, or pick a pattern from the library. Then press Run.</source>
        <translation>Dessinez à la souris, ou prenez un motif dans la bibliothèque. Puis appuyez sur Lancer.</translation>
    </message>
    <message>
        <source>Click to place  ·  &lt; &gt; rotate  ·  X Y flip  ·  , . phase  ·  Esc cancels</source>
        <translation>Cliquez pour poser  ·  &lt; &gt; tourner  ·  X Y retourner  ·  , . phase  ·  Échap pour abandonner</translation>
    </message>
    <message>
        <source>Alt+arrows move the piece in the design and run it again.</source>
        <translation>Alt+flèches décale la pièce dans le motif de départ et rejoue l’évolution.</translation>
    </message>
    <message>
        <source>moved {offset}</source>
        <translation>déplacé de {offset}</translation>
    </message>
    <message>
        <source>Click to go to a generation. Where only some generations were counted, each is a dot.</source>
        <translation>Cliquez pour aller à une génération. Là où seules certaines ont été comptées, chacune est un point.</translation>
    </message>
    <message>
        <source>Population plot</source>
        <translation>Courbe de la population</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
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
        <source>Draw a later generation</source>
        <translation>Dessiner une génération</translation>
    </message>
    <message>
        <source>Predict the population</source>
        <translation>Prédire la population</translation>
    </message>
    <message>
        <source>Predict when it comes back</source>
        <translation>Prédire son retour</translation>
    </message>
    <message>
        <source>Predict when it settles</source>
        <translation>Prédire sa stabilisation</translation>
    </message>
    <message>
        <source>Make a still life</source>
        <translation>Construire une structure stable</translation>
    </message>
    <message>
        <source>Make an oscillator</source>
        <translation>Construire un oscillateur</translation>
    </message>
    <message>
        <source>Make a spaceship</source>
        <translation>Construire un vaisseau</translation>
    </message>
    <message>
        <source>Reach what this becomes</source>
        <translation>Obtenir ce qu’il devient</translation>
    </message>
    <message>
        <source>Make it die</source>
        <translation>Le faire mourir</translation>
    </message>
    <message>
        <source>Keep it alive</source>
        <translation>Le garder en vie</translation>
    </message>
    <message>
        <source>Eat it, and stay whole</source>
        <translation>Le manger, et rester intact</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>The task, in your own words</source>
        <translation>L’énoncé, avec vos mots</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Énoncé</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>But</translation>
    </message>
    <message>
        <source>The generation to predict, or the last by which the goal must be met</source>
        <translation>La génération à prédire, ou la dernière pour atteindre le but</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Cells to add</source>
        <translation>Cellules à ajouter</translation>
    </message>
    <message>
        <source>Add within the selection</source>
        <translation>Ajouter dans la sélection</translation>
    </message>
    <message>
        <source>Select an area, then tick this</source>
        <translation>Sélectionnez une zone, puis cochez ceci</translation>
    </message>
    <message>
        <source>Take my answer out</source>
        <translation>Retirer ma réponse</translation>
    </message>
    <message>
        <source>Test your own answer, then empty the area</source>
        <translation>Vérifier votre propre réponse, puis vider la zone</translation>
    </message>
    <message>
        <source>Keep the selection alive</source>
        <translation>Garder la sélection en vie</translation>
    </message>
    <message>
        <source>Select live cells, then tick this</source>
        <translation>Sélectionnez des cellules vivantes, puis cochez ceci</translation>
    </message>
    <message>
        <source>Hand Out…</source>
        <translation>Distribuer…</translation>
    </message>
    <message>
        <source>Save the exercise as a file of its own</source>
        <translation>Enregistrer l’exercice dans un fichier à part</translation>
    </message>
    <message>
        <source>any</source>
        <translation>au choix</translation>
    </message>
    <message>
        <source>First select the cells on the canvas.</source>
        <translation>Sélectionnez d’abord les cellules sur la grille.</translation>
    </message>
    <message>
        <source>First open your own copy of the exercise.</source>
        <translation>Ouvrez d’abord votre propre exemplaire de l’exercice.</translation>
    </message>
    <message>
        <source>The Folder of Answers</source>
        <translation>Le dossier des réponses</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Correction</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Solved: {count} of {all}</source>
        <translation>Résolus&#xa0;: {count} sur {all}</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Enregistrer en CSV…</translation>
    </message>
    <message>
        <source>For a spreadsheet</source>
        <translation>Pour un tableur</translation>
    </message>
    <message>
        <source>The outcome has no period. Select something periodic, and tick “Selection alone”.</source>
        <translation>Le devenir n’a pas de période. Sélectionnez un objet périodique et cochez «&#xa0;Sélection seule&#xa0;».</translation>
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
        <translation>La bordure reste toujours morte.</translation>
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
        <source>Sphere</source>
        <translation>Sphère</translation>
    </message>
    <message>
        <source>A square whose top joins its left, and right its bottom.</source>
        <translation>Un carré dont le haut rejoint la gauche, et la droite le bas.</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>Bande</translation>
    </message>
    <message>
        <source>Endless to left and right; dead above and below.</source>
        <translation>Sans fin à gauche et à droite&#xa0;; tout est mort au-dessus et en dessous.</translation>
    </message>
    <message>
        <source>Strip (vertical)</source>
        <translation>Bande (verticale)</translation>
    </message>
    <message>
        <source>Endless up and down; dead at the sides.</source>
        <translation>Sans fin en haut et en bas&#xa0;; tout est mort sur les côtés.</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>Tube</translation>
    </message>
    <message>
        <source>Endless to left and right; top joins bottom.</source>
        <translation>Sans fin à gauche et à droite&#xa0;; le haut rejoint le bas.</translation>
    </message>
    <message>
        <source>Tube (vertical)</source>
        <translation>Tube (vertical)</translation>
    </message>
    <message>
        <source>Endless up and down; left joins right.</source>
        <translation>Sans fin en haut et en bas&#xa0;; la gauche rejoint la droite.</translation>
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
        <source>Shift across</source>
        <translation>Décalage horizontal</translation>
    </message>
    <message>
        <source>How far along the top meets the bottom</source>
        <translation>De combien le haut est décalé là où il rejoint le bas</translation>
    </message>
    <message>
        <source>Shift down</source>
        <translation>Décalage vertical</translation>
    </message>
    <message>
        <source>How far down the left side meets the right</source>
        <translation>De combien la gauche est décalée là où elle rejoint la droite</translation>
    </message>
    <message>
        <source>Sketch of the joins</source>
        <translation>Schéma des raccords</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Autres…</translation>
    </message>
    <message>
        <source>Marks outside a world of {size}: {count}.</source>
        <translation>Marques hors d’un monde de {size}&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Pins outside a world of {size}: {count}.</source>
        <translation>Épingles hors d’un monde de {size}&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Cut Off</source>
        <translation>Rogner</translation>
    </message>
    <message>
        <source>Centre the Pattern</source>
        <translation>Centrer le motif</translation>
    </message>
    <message>
        <source>Use {size}</source>
        <translation>Passer à {size}</translation>
    </message>
    <message>
        <source>1 live cell lies outside a world of {size}.</source>
        <translation>1 cellule vivante est hors d’un monde de {size}.</translation>
    </message>
    <message>
        <source>{count} live cells lie outside a world of {size}.</source>
        <translation>{count} cellules vivantes sont hors d’un monde de {size}.</translation>
    </message>
    <message>
        <source>Change the Topology</source>
        <translation>Changer la topologie</translation>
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
        <source>Life Studio stopped before this work was saved. Recover it?</source>
        <translation>Life Studio s’est arrêté avant l’enregistrement de ce travail. Le récupérer&#xa0;?</translation>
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
        <source>Read It the Other Way</source>
        <translation>Lire de l’autre façon</translation>
    </message>
    <message>
        <source>Keep It So</source>
        <translation>Garder ainsi</translation>
    </message>
    <message>
        <source>A step is at least one generation.</source>
        <translation>Un pas fait au moins une génération.</translation>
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
        <translation>Selon le système</translation>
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
        <translation>Accentuation</translation>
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
        <source>How much memory all open documents may use for runs and undo. It starts as a quarter of the machine’s.</source>
        <translation>La mémoire que tous les documents ouverts peuvent utiliser pour évoluer et annuler. Au départ, le quart de celle de la machine.</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>Mo</translation>
    </message>
    <message>
        <source>Reopen the last files at the start</source>
        <translation>Rouvrir les derniers fichiers au démarrage</translation>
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
        <translation>Lancer</translation>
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
        <source>Type a generation, such as 5206, 2^20, +30 or -30 (Shift+N)</source>
        <translation>Tapez une génération, par exemple 5206, 2^20, +30 ou -30 (Maj+N)</translation>
    </message>
    <message>
        <source>Generations in one step (Shift+Space). Ctrl+Shift+Space takes the period.</source>
        <translation>Générations par pas (Maj+Espace). Ctrl+Maj+Espace prend la période.</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Taille du pas</translation>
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
        <source>Leave</source>
        <translation>Sortir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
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
        <source>and {count} more</source>
        <translation>et {count} de plus</translation>
    </message>
    <message>
        <source>An export is still under way, and would be lost.</source>
        <translation>Une exportation est en cours, et serait perdue.</translation>
    </message>
    <message>
        <source>Save the changes to “{name}”?</source>
        <translation>Enregistrer les modifications de «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Save the changes to these?</source>
        <translation>Enregistrer les modifications de ces documents&#xa0;?</translation>
    </message>
    <message>
        <source>Save All</source>
        <translation>Tout enregistrer</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Fermer quand même</translation>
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
        <translation>«&#xa0;{name}&#xa0;» a été enregistré.</translation>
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
        <source>“{name}” holds more than was read from it, and overwriting it would lose that.</source>
        <translation>«&#xa0;{name}&#xa0;» contient plus que ce qui a pu être lu&#xa0;: le remplacer ferait perdre le reste.</translation>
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
        <source>{rate} generations a second. Runs: {count}, from {fastest} to {slowest}.</source>
        <translation>{rate} générations par seconde. Mesures&#xa0;: {count}, de {fastest} à {slowest}.</translation>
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
        <translation>Chronométrages</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>{milliseconds} ms</source>
        <translation>{milliseconds} ms</translation>
    </message>
    <message>
        <source>Each Topology</source>
        <translation>Par topologie</translation>
    </message>
    <message>
        <source>Copy the table, ready for a spreadsheet</source>
        <translation>Copier le tableau, prêt pour un tableur</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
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
        <source>Time</source>
        <translation>Chronométrer</translation>
    </message>
    <message>
        <source>Timing…</source>
        <translation>Chronométrage…</translation>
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
        <source>New design (Ctrl+N)</source>
        <translation>Nouveau motif (Ctrl+N)</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Fichiers récents</translation>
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
        <source>Compare with This</source>
        <translation>Comparer à celui-ci</translation>
    </message>
    <message>
        <source>Close the Others</source>
        <translation>Fermer les autres</translation>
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
        <translation>Règles à afficher</translation>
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
        <translation>À partir d’une cellule</translation>
    </message>
    <message>
        <source>From a random row</source>
        <translation>À partir d’une ligne aléatoire</translation>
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
        <translation>La proportion de cellules vivantes&#xa0;; sur la ligne infinie, dans la zone que la première ligne peut atteindre. Cliquez pour y aller.</translation>
    </message>
    <message>
        <source>Centre column</source>
        <translation>Colonne centrale</translation>
    </message>
    <message>
        <source>The state of column 0; over many generations, how often it is alive. Click to go there.</source>
        <translation>L’état de la colonne 0&#xa0;; sur de nombreuses générations, la fréquence à laquelle elle est vivante. Cliquez pour y aller.</translation>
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
        <translation>Seule la première ligne se dessine&#xa0;; la règle décide du reste.</translation>
    </message>
    <message>
        <source>Paint the First Row</source>
        <translation>Dessiner la première ligne</translation>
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
        <translation>Le numéro en binaire&#xa0;: un chiffre par case</translation>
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
        <source>Click to change what {cells} becomes. That is {index} in binary, so a live cell adds {weight}.</source>
        <translation>Cliquez pour changer ce que devient {cells}. C’est {index} en binaire&#xa0;: une cellule vivante ajoute donc {weight}.</translation>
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
        <translation>ou exclusif</translation>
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
        <translation>Règle {rule}&#xa0;: gauche et droite échangées, ainsi que vie et mort</translation>
    </message>
    <message>
        <source>There are no live cells to send.</source>
        <translation>Il n’y a aucune cellule vivante à envoyer.</translation>
    </message>
    <message>
        <source>The whole picture</source>
        <translation>Toute l’image</translation>
    </message>
    <message>
        <source>CSV cells</source>
        <translation>Cellules en CSV</translation>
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
        <translation>Les cellules des deux extrémités gardent leur état.</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Morte</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Vivante</translation>
    </message>
    <message>
        <source>Left open</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>What the solver must make of the cells that you paint</source>
        <translation>Ce que le solveur doit faire des cellules que vous épinglez</translation>
    </message>
    <message>
        <source>For an oscillator, a spaceship or a parent</source>
        <translation>Pour un oscillateur, un vaisseau ou un parent</translation>
    </message>
    <message>
        <source>Generation of the pins</source>
        <translation>Génération des épingles</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>Tout retirer</translation>
    </message>
    <message>
        <source>in generation</source>
        <translation>à la génération</translation>
    </message>
    <message>
        <source>Beyond each end is a dead cell.</source>
        <translation>Au-delà de chaque extrémité, une cellule morte.</translation>
    </message>
    <message>
        <source>Always dead</source>
        <translation>Toujours morts</translation>
    </message>
    <message>
        <source>Beyond each end is a live cell.</source>
        <translation>Au-delà de chaque extrémité, une cellule vivante.</translation>
    </message>
    <message>
        <source>Always alive</source>
        <translation>Toujours vivants</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>The left end joins the right.</source>
        <translation>L’extrémité gauche rejoint la droite.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Beyond each end cell is its own reflection.</source>
        <translation>Au-delà de chaque extrémité, le reflet de sa cellule.</translation>
    </message>
    <message>
        <source>One cell</source>
        <translation>Une cellule</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>The share of live cells in a random row</source>
        <translation>La proportion de cellules vivantes dans une ligne aléatoire</translation>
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
        <translation>Le nombre de cellules d’une ligne finie ou aléatoire</translation>
    </message>
    <message>
        <source>The last generation of the picture</source>
        <translation>La dernière génération de l’image</translation>
    </message>
    <message>
        <source>Type the First Row</source>
        <translation>Saisir la première ligne</translation>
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
        <translation>Trop nombreuses pour être affichées</translation>
    </message>
    <message>
        <source>Type 0 and 1</source>
        <translation>Tapez des 0 et des 1</translation>
    </message>
    <message>
        <source>An end cell keeps its state</source>
        <translation>Une cellule d’extrémité garde son état</translation>
    </message>
    <message>
        <source>The parents {cells} give {state}</source>
        <translation>Les parentes {cells} donnent {state}</translation>
    </message>
    <message>
        <source>Save keeps generations 0 to {length}</source>
        <translation>Enregistrer conserve les générations 0 à {length}</translation>
    </message>
    <message>
        <source>What changes if column {column} starts flipped. Click below to try another.</source>
        <translation>Ce qui change si la colonne {column} est inversée au départ. Cliquez plus bas pour en essayer une autre.</translation>
    </message>
    <message>
        <source>Paint in the band above the picture, or choose a rule in the gallery.</source>
        <translation>Dessinez dans la bande au-dessus de l’image, ou choisissez une règle dans la galerie.</translation>
    </message>
    <message>
        <source>First Row</source>
        <translation>Première ligne</translation>
    </message>
    <message>
        <source>Flip One Cell</source>
        <translation>Inverser une cellule</translation>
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
        <source>Move to the Left</source>
        <translation>Placer à gauche</translation>
    </message>
    <message>
        <source>Move to the Right</source>
        <translation>Placer à droite</translation>
    </message>
    <message>
        <source>Move Below</source>
        <translation>Placer en bas</translation>
    </message>
    <message>
        <source>Close the Panel</source>
        <translation>Fermer le panneau</translation>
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
        <translation>Annuler&#xa0;: {step}</translation>
    </message>
    <message>
        <source>Redo: {step}</source>
        <translation>Rétablir&#xa0;: {step}</translation>
    </message>
    <message>
        <source>They never differ there: from generation {generation} they are one.</source>
        <translation>Ils n’y diffèrent jamais&#xa0;: dès la génération {generation}, ils ne font qu’un.</translation>
    </message>
    <message>
        <source>They do not differ there before generation {generation}.</source>
        <translation>Ils n’y diffèrent pas avant la génération {generation}.</translation>
    </message>
    <message>
        <source>The rule {rule} has only the states 0 to {last}. Cells in higher states: {count}.</source>
        <translation>La règle {rule} n’a que les états 0 à {last}. Cellules dans un état supérieur&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>The rule {rule} cannot have walls. Cells that are walls: {count}.</source>
        <translation>La règle {rule} ne peut pas avoir de murs. Cellules qui sont des murs&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Pick a State</source>
        <translation>Prélever un état</translation>
    </message>
    <message>
        <source>Erase Marks</source>
        <translation>Effacer des marques</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Marquer</translation>
    </message>
    <message>
        <source>Walls need a rule with two states and the nearest neighbours.</source>
        <translation>Les murs demandent une règle à deux états et aux plus proches voisines.</translation>
    </message>
    <message>
        <source>Zip</source>
        <translation>Archive zip</translation>
    </message>
    <message>
        <source>The zip passes the limit of {limit} files.</source>
        <translation>Le zip dépasse la limite de {limit} fichiers.</translation>
    </message>
    <message>
        <source>The packed file is damaged or cut short.</source>
        <translation>Le fichier compressé est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>This is a spreadsheet or a document. Save the grid as CSV, or copy it and paste it.</source>
        <translation>Ceci est un classeur ou un document. Enregistrez la grille en CSV, ou copiez-la et collez-la.</translation>
    </message>
    <message>
        <source>Only {file} is read from the zip, and no script is run. It also holds {others}.</source>
        <translation>Seul {file} est lu dans le zip, et aucun script n’est exécuté. Il contient aussi {others}.</translation>
    </message>
    <message>
        <source>The zip holds no pattern file. Scripts are never run.</source>
        <translation>Le zip ne contient aucun fichier de motif. Les scripts ne sont jamais exécutés.</translation>
    </message>
    <message>
        <source>In the zip, {file} is encrypted or packed in an unusual way. Unpack it first.</source>
        <translation>Dans le zip, {file} est chiffré ou compressé d’une façon inhabituelle. Décompressez-le d’abord.</translation>
    </message>
    <message>
        <source>A count must be followed by a cell.</source>
        <translation>Un nombre doit être suivi d’une cellule.</translation>
    </message>
    <message>
        <source>dblife</source>
        <translation>dblife</translation>
    </message>
    <message>
        <source>Life 1.06</source>
        <translation>Life 1.06</translation>
    </message>
    <message>
        <source>MCell’s diversities, such as noise and black holes, are left out.</source>
        <translation>Les «&#xa0;diversities&#xa0;» de MCell, comme le bruit et les trous noirs, sont omises.</translation>
    </message>
    <message>
        <source>Cells in states that the rule does not have are read as state 1.</source>
        <translation>Les cellules dans un état que la règle n’a pas sont lues dans l’état 1.</translation>
    </message>
    <message>
        <source>Every line of an MCell file begins with a keyword, such as #L.</source>
        <translation>Chaque ligne d’un fichier MCell commence par un mot-clé, comme #L.</translation>
    </message>
    <message>
        <source>MCell’s family of rules “{game}” is not supported.</source>
        <translation>La famille de règles «&#xa0;{game}&#xa0;» de MCell n’est pas prise en charge.</translation>
    </message>
    <message>
        <source>MCell’s table of rules must be a list of whole numbers.</source>
        <translation>La table de règles de MCell doit être une liste de nombres entiers.</translation>
    </message>
    <message>
        <source>MCell</source>
        <translation>MCell</translation>
    </message>
    <message>
        <source>The rule {rule} has {count} states, but this format holds only two. Use RLE (.rle).</source>
        <translation>La règle {rule} a {count} états, mais ce format n’en contient que deux. Utilisez RLE (.rle).</translation>
    </message>
    <message>
        <source>The rule {rule} is written as {notation}, which acts the same, so its table is left out.</source>
        <translation>La règle {rule} est écrite {notation}, qui agit de même&#xa0;: sa table est donc omise.</translation>
    </message>
    <message>
        <source>The setting {key} is not a position and runs, such as 0,0:3o!</source>
        <translation>Le réglage {key} n’est pas une position suivie de séquences, comme 0,0:3o!</translation>
    </message>
    <message>
        <source>Cells outside the world {world} are left out: {count}.</source>
        <translation>Les cellules hors du monde {world} sont omises&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>croix</translation>
    </message>
    <message>
        <source>saltire</source>
        <translation>sautoir</translation>
    </message>
    <message>
        <source>star</source>
        <translation>étoile</translation>
    </message>
    <message>
        <source>hash</source>
        <translation>dièse</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>euclidien</translation>
    </message>
    <message>
        <source>checkerboard</source>
        <translation>damier</translation>
    </message>
    <message>
        <source>aligned checkerboard</source>
        <translation>damier aligné</translation>
    </message>
    <message>
        <source>hexagonal</source>
        <translation>hexagonal</translation>
    </message>
    <message>
        <source>tripod</source>
        <translation>trépied</translation>
    </message>
    <message>
        <source>asterisk</source>
        <translation>astérisque</translation>
    </message>
    <message>
        <source>triangular</source>
        <translation>triangulaire</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>gaussien</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>personnalisé</translation>
    </message>
    <message>
        <source>weighted</source>
        <translation>pondéré</translation>
    </message>
    <message>
        <source>The rule {rule} cannot be read. Write it like R5,C0,M1,S34..58,B34..45,NM or R2,C3,S2,4-6,B7-8.</source>
        <translation>La règle {rule} est illisible. Écrivez-la comme R5,C0,M1,S34..58,B34..45,NM ou R2,C3,S2,4-6,B7-8.</translation>
    </message>
    <message>
        <source>The range of the rule {rule} must be from 1 to {most}.</source>
        <translation>La portée de la règle {rule} doit aller de 1 à {most}.</translation>
    </message>
    <message>
        <source>The rule {rule} has the neighbourhood {code} ({kind}), which is not supported. Use NM, NN or NC.</source>
        <translation>La règle {rule} a le voisinage {code} ({kind}), qui n’est pas pris en charge. Utilisez NM, NN ou NC.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>In the rule {rule}, the counts {span} run backwards.</source>
        <translation>Dans la règle {rule}, l’intervalle {span} est à l’envers.</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>vivante</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>morte</translation>
    </message>
    <message>
        <source>dying</source>
        <translation>mourante</translation>
    </message>
    <message>
        <source>dying, {stage} of {stages}</source>
        <translation>mourante, {stage} sur {stages}</translation>
    </message>
    <message>
        <source>The rule {rule} is unknown. If it is a rule table, put {file} beside the pattern or in {folder}.</source>
        <translation>La règle {rule} est inconnue. Si c’est une table, placez {file} à côté du motif ou dans {folder}.</translation>
    </message>
    <message>
        <source>The rule file {path} is larger than {limit} MB.</source>
        <translation>Le fichier de règle {path} dépasse {limit} Mo.</translation>
    </message>
    <message>
        <source>The rule file {path} cannot be read: {reason}</source>
        <translation>Le fichier de règle {path} est illisible&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Rule {rule}, line {line}: {fault}</source>
        <translation>Règle {rule}, ligne {line}&#xa0;: {fault}</translation>
    </message>
    <message>
        <source>“{word}” is not a number from {least} to {most}.</source>
        <translation>«&#xa0;{word}&#xa0;» n’est pas un nombre de {least} à {most}.</translation>
    </message>
    <message>
        <source>A rule file begins with @RULE and the rule’s name.</source>
        <translation>Un fichier de règle commence par @RULE et le nom de la règle.</translation>
    </message>
    <message>
        <source>There is neither a @TABLE nor a @TREE.</source>
        <translation>Il n’y a ni @TABLE ni @TREE.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>head</source>
        <translation>tête</translation>
    </message>
    <message>
        <source>tail</source>
        <translation>queue</translation>
    </message>
    <message>
        <source>wire</source>
        <translation>fil</translation>
    </message>
    <message>
        <source>state {state}</source>
        <translation>état {state}</translation>
    </message>
    <message>
        <source>A setting cannot change after the first variable or transition.</source>
        <translation>Un réglage ne peut plus changer après la première variable ou transition.</translation>
    </message>
    <message>
        <source>A variable is written like this: {example}</source>
        <translation>Une variable s’écrit ainsi&#xa0;: {example}</translation>
    </message>
    <message>
        <source>The table must first give its {setting}.</source>
        <translation>La table doit d’abord donner son réglage {setting}.</translation>
    </message>
    <message>
        <source>“{word}” is not supported here. Use one of: {choices}.</source>
        <translation>«&#xa0;{word}&#xa0;» n’est pas pris en charge ici. Choisissez parmi&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>“{word}” is neither a state nor a variable.</source>
        <translation>«&#xa0;{word}&#xa0;» n’est ni un état ni une variable.</translation>
    </message>
    <message>
        <source>A transition needs {count} entries, but this has {found}.</source>
        <translation>Une transition demande {count} entrées, mais celle-ci en a {found}.</translation>
    </message>
    <message>
        <source>The result “{word}” must also be among the inputs.</source>
        <translation>Le résultat «&#xa0;{word}&#xa0;» doit aussi figurer parmi les entrées.</translation>
    </message>
    <message>
        <source>The table expands to more than {limit} cases.</source>
        <translation>Une fois développée, la table compte plus de {limit} cas.</translation>
    </message>
    <message>
        <source>A tree begins with num_states, num_neighbors, which is 4 or 8, and num_nodes.</source>
        <translation>Un arbre commence par num_states, num_neighbors, qui vaut 4 ou 8, et num_nodes.</translation>
    </message>
    <message>
        <source>The tree has {found} nodes, but num_nodes is {stated}.</source>
        <translation>L’arbre a {found} nœuds, mais num_nodes vaut {stated}.</translation>
    </message>
    <message>
        <source>The last node is the root, so its depth must be {depth}.</source>
        <translation>Le dernier nœud est la racine&#xa0;: sa profondeur doit être {depth}.</translation>
    </message>
    <message>
        <source>A node is a depth and {count} more numbers.</source>
        <translation>Un nœud est une profondeur suivie de {count} nombres.</translation>
    </message>
    <message>
        <source>This node must lead to earlier nodes of depth {depth}.</source>
        <translation>Ce nœud doit mener à des nœuds précédents de profondeur {depth}.</translation>
    </message>
    <message>
        <source>{name} copy</source>
        <translation>{name} (copie)</translation>
    </message>
    <message>
        <source>{name}: {loss}</source>
        <translation>{name}&#xa0;: {loss}</translation>
    </message>
    <message>
        <source>To stay within the memory budget, the oldest edits can no longer be undone.</source>
        <translation>Pour respecter le budget de mémoire, les modifications les plus anciennes ne peuvent plus être annulées.</translation>
    </message>
    <message>
        <source>No tab with a file has been closed.</source>
        <translation>Aucun onglet lié à un fichier n’a été fermé.</translation>
    </message>
    <message>
        <source>Read “{name}” again. Undo brings back what was here.</source>
        <translation>«&#xa0;{name}&#xa0;» a été relu. Annuler (Ctrl+Z) ramène la version précédente.</translation>
    </message>
    <message>
        <source>“{name}” is no longer on disk. Save writes it again.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est plus sur le disque. Enregistrez pour le recréer.</translation>
    </message>
    <message>
        <source>Keep This Version</source>
        <translation>Garder cette version</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>“{name}” has changed on disk. Reload it, in place of your unsaved changes?</source>
        <translation>«&#xa0;{name}&#xa0;» a changé sur le disque. Le recharger, à la place de vos modifications non enregistrées&#xa0;?</translation>
    </message>
    <message>
        <source>“{name}” has changed on disk. Reload it?</source>
        <translation>«&#xa0;{name}&#xa0;» a changé sur le disque. Le recharger&#xa0;?</translation>
    </message>
    <message>
        <source>This tab has no file to go back to.</source>
        <translation>Cet onglet n’a pas de fichier à recharger.</translation>
    </message>
    <message>
        <source>Design to compare with</source>
        <translation>Motif auquel comparer</translation>
    </message>
    <message>
        <source>First Difference</source>
        <translation>Première différence</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Cesser de comparer</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparer à</translation>
    </message>
    <message>
        <source>Only here: {count}</source>
        <translation>Seulement ici&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Only in “{name}”: {count}</source>
        <translation>Seulement dans «&#xa0;{name}&#xa0;»&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Open or duplicate another design to compare this one with.</source>
        <translation>Ouvrez ou dupliquez un autre motif pour lui comparer celui-ci.</translation>
    </message>
    <message>
        <source>That design begins at generation {first}.</source>
        <translation>Ce motif commence à la génération {first}.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparaison…</translation>
    </message>
    <message>
        <source>They first differ in the selection at generation {generation}.</source>
        <translation>Ils diffèrent dans la sélection à partir de la génération {generation}.</translation>
    </message>
    <message>
        <source>They first differ at generation {generation}. Select an area to see when they differ there.</source>
        <translation>Ils diffèrent dès la génération {generation}. Sélectionnez une zone pour savoir quand ils y diffèrent.</translation>
    </message>
    <message>
        <source>The trails stop at generation {last}: the run is too far ahead.</source>
        <translation>Les traces s’arrêtent à la génération {last}&#xa0;: l’évolution a trop d’avance.</translation>
    </message>
    <message>
        <source>State to draw</source>
        <translation>État à dessiner</translation>
    </message>
    <message>
        <source>The state that is drawn (0 to 9)</source>
        <translation>L’état qui est dessiné (0 à 9)</translation>
    </message>
    <message>
        <source>This rule has the states 0 to {last}.</source>
        <translation>Cette règle a les états 0 à {last}.</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Replier</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Déplier</translation>
    </message>
    <message>
        <source>Puffer of period {period}</source>
        <translation>Puffeur de période {period}</translation>
    </message>
    <message>
        <source>Gun of period {period}</source>
        <translation>Canon de période {period}</translation>
    </message>
    <message>
        <source>A piece needs a rule with two states and a range of 1, and no walls.</source>
        <translation>Une pièce demande une règle à deux états et de portée 1, sans murs.</translation>
    </message>
    <message>
        <source>The piece is tried under the design’s rule, {rule}.</source>
        <translation>La pièce est essayée avec la règle du motif, {rule}.</translation>
    </message>
    <message>
        <source>It holds a search with another seed, rule or symmetry.</source>
        <translation>Il contient une recherche dont la graine, la règle ou la symétrie diffère.</translation>
    </message>
    <message>
        <source>It already holds {count} soups, which all count.</source>
        <translation>Il contient déjà {count} soupes, qui comptent toutes.</translation>
    </message>
    <message>
        <source>Draw some cells, or select an area (F4).</source>
        <translation>Dessinez quelques cellules, ou sélectionnez une zone (F4).</translation>
    </message>
    <message>
        <source>These objects would have met on the way, so a run will not bring them back.</source>
        <translation>Ces objets se seraient rencontrés en chemin&#xa0;: l’évolution ne les ramènera pas.</translation>
    </message>
    <message>
        <source>What is not periodic has no single past, and was left as it is.</source>
        <translation>Ce qui n’est pas périodique n’a pas de passé unique, et reste tel quel.</translation>
    </message>
    <message>
        <source>Move a Label</source>
        <translation>Déplacer une étiquette</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Épingler</translation>
    </message>
    <message>
        <source>Pin Cells for the Solver</source>
        <translation>Épingler des cellules pour le solveur</translation>
    </message>
    <message>
        <source>{offset}  ·  {width} × {height} cells  ·  Along the diagonal: {diagonal}  ·  Lanes apart: {lanes}</source>
        <translation>{offset}  ·  {width} × {height} cellules  ·  En diagonale&#xa0;: {diagonal}  ·  Voies d’écart&#xa0;: {lanes}</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Mètre ruban</translation>
    </message>
    <message>
        <source>The labels can be read in two ways. They are placed as an earlier Life Studio meant them, not as LifeViewer shows them.</source>
        <translation>Les étiquettes peuvent se lire de deux façons. Elles sont placées comme le voulait une ancienne version de Life Studio, et non comme LifeViewer les affiche.</translation>
    </message>
    <message>
        <source>The labels can be read in two ways. They are placed as LifeViewer shows them, not as an earlier Life Studio meant them.</source>
        <translation>Les étiquettes peuvent se lire de deux façons. Elles sont placées comme LifeViewer les affiche, et non comme le voulait une ancienne version de Life Studio.</translation>
    </message>
    <message>
        <source>The file’s script has a PASTE that is not run here, so its cells are missing. It is kept in the notes.</source>
        <translation>Le script du fichier contient un PASTE qui n’est pas exécuté ici&#xa0;: ses cellules manquent. Il est conservé dans les notes.</translation>
    </message>
    <message>
        <source>The file’s script styles its labels in several ways. Once saved, they all take the last.</source>
        <translation>Le script du fichier donne plusieurs styles à ses étiquettes. Une fois enregistrées, elles prennent toutes le dernier.</translation>
    </message>
    <message>
        <source>The folder or zip is not there.</source>
        <translation>Le dossier ou le zip est introuvable.</translation>
    </message>
    <message>
        <source>There are more than {limit} patterns here. Add a smaller folder.</source>
        <translation>Il y a ici plus de {limit} motifs. Ajoutez un dossier plus petit.</translation>
    </message>
    <message>
        <source>The search could not be started: {reason}.</source>
        <translation>La recherche n’a pas pu démarrer&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>The process that was searching has died.</source>
        <translation>Le processus qui cherchait s’est arrêté brutalement.</translation>
    </message>
    <message>
        <source>The search needs more than its memory budget of {megabytes} MB.</source>
        <translation>La recherche dépasse son budget de mémoire de {megabytes} Mo.</translation>
    </message>
    <message>
        <source>That is too much to try everywhere. Choose a smaller area or fewer generations.</source>
        <translation>C’est trop pour essayer partout. Choisissez une zone plus petite ou moins de générations.</translation>
    </message>
    <message>
        <source>This search needs the plane, a rule with two states and a range of 1, and no walls.</source>
        <translation>Cette recherche demande le plan et une règle à deux états et de portée 1, sans murs.</translation>
    </message>
    <message>
        <source>From 1 to {pieces} pieces can be tried, for 1 to {generations} generations.</source>
        <translation>On peut essayer de 1 à {pieces} pièces, pendant 1 à {generations} générations.</translation>
    </message>
    <message>
        <source>Both the design and the piece need some live cells.</source>
        <translation>Le motif et la pièce doivent tous deux avoir des cellules vivantes.</translation>
    </message>
    <message>
        <source>A design to try pieces against can have at most {cells} cells.</source>
        <translation>Un motif sur lequel on essaie des pièces a au plus {cells} cellules.</translation>
    </message>
    <message>
        <source>A piece can have at most {cells} cells, and be at most {side} across.</source>
        <translation>Une pièce a au plus {cells} cellules, et au plus {side} de côté.</translation>
    </message>
    <message>
        <source>Every worker of the cluster needs this version of Life Studio.</source>
        <translation>Chaque exécutant de la grappe doit avoir cette version de Life Studio.</translation>
    </message>
    <message>
        <source>The scheduler has stopped answering.</source>
        <translation>L’ordonnanceur ne répond plus.</translation>
    </message>
    <message>
        <source>A cluster needs Dask. Install lifestudio[cluster].</source>
        <translation>Une grappe demande Dask. Installez lifestudio[cluster].</translation>
    </message>
    <message>
        <source>No Dask scheduler answers at {address}.</source>
        <translation>Aucun ordonnanceur Dask ne répond à {address}.</translation>
    </message>
    <message>
        <source>The scheduler has no workers. The search will go on when one joins.</source>
        <translation>L’ordonnanceur n’a pas d’exécutant. La recherche continuera dès qu’il en aura un.</translation>
    </message>
    <message>
        <source>The search has lost its workers.</source>
        <translation>La recherche a perdu ses exécutants.</translation>
    </message>
    <message>
        <source>There is no area to search in.</source>
        <translation>Il n’y a aucune zone où chercher.</translation>
    </message>
    <message>
        <source>The solver spans at most {limit} generations.</source>
        <translation>Le solveur couvre au plus {limit} générations.</translation>
    </message>
    <message>
        <source>Cells can be pinned only up to generation {last}.</source>
        <translation>Les cellules ne peuvent être épinglées que jusqu’à la génération {last}.</translation>
    </message>
    <message>
        <source>That symmetry needs an area whose sides are both odd or both even, not {width} × {height}.</source>
        <translation>Cette symétrie demande une zone dont les côtés sont tous deux pairs ou tous deux impairs, et non {width} × {height}.</translation>
    </message>
    <message>
        <source>A period is 1 or more.</source>
        <translation>Une période vaut 1 ou plus.</translation>
    </message>
    <message>
        <source>Nothing moves further than one cell in a generation.</source>
        <translation>Rien ne se déplace de plus d’une cellule par génération.</translation>
    </message>
    <message>
        <source>In the world {world}, that shift folds the area onto itself.</source>
        <translation>Dans le monde {world}, ce déplacement replie la zone sur elle-même.</translation>
    </message>
    <message>
        <source>A parent is 1 or more generations back.</source>
        <translation>Un parent se trouve au moins 1 génération en arrière.</translation>
    </message>
    <message>
        <source>The reactions to be welded must have the same rule and the same world.</source>
        <translation>Les réactions à souder doivent avoir la même règle et le même monde.</translation>
    </message>
    <message>
        <source>The solver needs a rule with two states and a range of 1, which {rule} is not.</source>
        <translation>Le solveur demande une règle à deux états et de portée 1, ce que {rule} n’est pas.</translation>
    </message>
    <message>
        <source>The solver does not work with walls.</source>
        <translation>Le solveur ne fonctionne pas avec des murs.</translation>
    </message>
    <message>
        <source>The problem is too large to state: the limit is {limit} cells, counted over all its generations.</source>
        <translation>Le problème est trop grand pour être posé&#xa0;: la limite est de {limit} cellules, toutes générations comprises.</translation>
    </message>
    <message>
        <source>There are no live cells to start from.</source>
        <translation>Il n’y a aucune cellule vivante d’où partir.</translation>
    </message>
    <message>
        <source>The area and the population are too large for the solver to count the cells.</source>
        <translation>La zone et la population sont trop grandes pour que le solveur compte les cellules.</translation>
    </message>
    <message>
        <source>A spaceship must move.</source>
        <translation>Un vaisseau doit se déplacer.</translation>
    </message>
    <message>
        <source>A spaceship is sought up to period {limit}.</source>
        <translation>La recherche de vaisseaux est limitée à la période {limit}.</translation>
    </message>
    <message>
        <source>The course, the rule or the front end is not the same in a mirror.</source>
        <translation>La trajectoire, la règle ou la proue n’a pas de symétrie en miroir.</translation>
    </message>
    <message>
        <source>The front end does not fit the middle of {width} columns.</source>
        <translation>La proue ne tient pas au milieu de {width} colonnes.</translation>
    </message>
    <message>
        <source>Under {rule} every pattern grows, so there are no spaceships.</source>
        <translation>Avec {rule}, tout motif grandit&#xa0;: il n’y a donc pas de vaisseau.</translation>
    </message>
    <message>
        <source>Under {rule} nothing can move that way.</source>
        <translation>Avec {rule}, rien ne peut avancer dans cette direction.</translation>
    </message>
    <message>
        <source>Under {rule} no spaceship is faster than {speed}.</source>
        <translation>Avec {rule}, aucun vaisseau ne dépasse {speed}.</translation>
    </message>
    <message>
        <source>The solver gave an answer that the engines reject, so the search is stopped.</source>
        <translation>Le solveur a donné une réponse que les moteurs rejettent&#xa0;; la recherche est donc arrêtée.</translation>
    </message>
    <message>
        <source>There is no still life here that survives the reaction.</source>
        <translation>Aucune structure stable ici ne survit à la réaction.</translation>
    </message>
    <message>
        <source>The reaction has no input: put a glider, say, on its way to the still life.</source>
        <translation>La réaction n’a pas d’entrée&#xa0;: placez par exemple un planeur en route vers la structure stable.</translation>
    </message>
    <message>
        <source>A soup search needs a rule with two states and a range of 1.</source>
        <translation>Une recherche de soupes demande une règle à deux états et de portée 1.</translation>
    </message>
    <message>
        <source>Under a rule with B0 there is no empty space for a soup to settle in.</source>
        <translation>Avec une règle contenant B0, il n’y a pas d’espace vide où une soupe puisse se stabiliser.</translation>
    </message>
    <message>
        <source>Another search is using it.</source>
        <translation>Une autre recherche l’utilise.</translation>
    </message>
    <message>
        <source>It could not be read. {reason}</source>
        <translation>La lecture a échoué. {reason}</translation>
    </message>
    <message>
        <source>This is not the state of a soup search, or it is damaged.</source>
        <translation>Ce n’est pas l’état d’une recherche de soupes, ou il est endommagé.</translation>
    </message>
    <message>
        <source>The table {rule} has changed since this search began.</source>
        <translation>La table {rule} a changé depuis le début de cette recherche.</translation>
    </message>
    <message>
        <source>The glider does not fly under the rule {rule}.</source>
        <translation>Le planeur ne vole pas avec la règle {rule}.</translation>
    </message>
    <message>
        <source>This needs still lifes and oscillators, or else spaceships that fly together: at most {cells} cells, {width} across, that repeat within {period} generations.</source>
        <translation>Il faut des structures stables et des oscillateurs, ou bien des vaisseaux qui volent ensemble&#xa0;: au plus {cells} cellules, sur {width} de large, qui se répètent en {period} générations au plus.</translation>
    </message>
    <message>
        <source>There are no trails yet. Run the design first.</source>
        <translation>Il n’y a pas encore de traces. Lancez d’abord l’évolution.</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} sur {count}</translation>
    </message>
    <message>
        <source>{place}  ·  PgUp PgDown step  ·  A takes it</source>
        <translation>{place}  ·  Page préc./suiv. pour parcourir  ·  A pour prendre</translation>
    </message>
    <message>
        <source>{place}, shown alone  ·  PgUp PgDown step  ·  A takes it</source>
        <translation>{place}, montré seul  ·  Page préc./suiv. pour parcourir  ·  A pour prendre</translation>
    </message>
    <message>
        <source>Click a lit place, or step with PgDown  ·  Esc puts them out</source>
        <translation>Cliquez sur un emplacement éclairé, ou Page suiv.  ·  Échap les éteint</translation>
    </message>
    <message>
        <source>A accepts the completion  ·  Shift+A stops completing</source>
        <translation>A accepte le complément  ·  Maj+A cesse de compléter</translation>
    </message>
    <message>
        <source>The design has changed since the search, so the result is in your hand.</source>
        <translation>Le motif a changé depuis la recherche&#xa0;: vous avez donc le résultat en main.</translation>
    </message>
    <message>
        <source>The search has found nothing yet.</source>
        <translation>La recherche n’a encore rien trouvé.</translation>
    </message>
    <message>
        <source>There are no results. Start a search in the Find panel.</source>
        <translation>Il n’y a aucun résultat. Lancez une recherche dans le panneau Chercher.</translation>
    </message>
    <message>
        <source>The search has stopped. Go back to its rule to see what it found.</source>
        <translation>La recherche est arrêtée. Revenez à sa règle pour voir ses résultats.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Point at a result to try it (PgUp, PgDown), and click to take it (A)</source>
        <translation>Pointez un résultat pour l’essayer (Page préc., Page suiv.), cliquez pour le prendre (A)</translation>
    </message>
    <message>
        <source>Find a parent</source>
        <translation>Trouver un parent</translation>
    </message>
    <message>
        <source>How many generations back</source>
        <translation>Combien de générations en arrière</translation>
    </message>
    <message>
        <source>Oscillator or spaceship</source>
        <translation>Oscillateur ou vaisseau</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Raise “{bound}” to {value}</source>
        <translation>Porter «&#xa0;{bound}&#xa0;» à {value}</translation>
    </message>
    <message>
        <source>Complete a still life</source>
        <translation>Compléter en structure stable</translation>
    </message>
    <message>
        <source>Complete as I draw</source>
        <translation>Compléter en dessinant</translation>
    </message>
    <message>
        <source>Weld or shrink</source>
        <translation>Souder ou réduire</translation>
    </message>
    <message>
        <source>Put down a still life, with something on its way to it that it survives.</source>
        <translation>Posez une structure stable, et un objet qui se dirige vers elle sans la détruire.</translation>
    </message>
    <message>
        <source>Fewest cells first</source>
        <translation>Le moins de cellules d’abord</translation>
    </message>
    <message>
        <source>Smallest box first</source>
        <translation>Le plus petit rectangle d’abord</translation>
    </message>
    <message>
        <source>About the middle of the area</source>
        <translation>Par rapport au milieu de la zone</translation>
    </message>
    <message>
        <source>Most cells</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>The most live cells that it may have</source>
        <translation>Le plus grand nombre de cellules vivantes admis</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Go on to the fewest cells, and prove that none in the area has fewer</source>
        <translation>Poursuivre jusqu’au plus petit nombre de cellules, et prouver que rien dans la zone n’en a moins</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>Minimal</translation>
    </message>
    <message>
        <source>Pin cells</source>
        <translation>Épingler</translation>
    </message>
    <message>
        <source>There are no more in this area.</source>
        <translation>Il n’y a pas d’autre solution dans cette zone.</translation>
    </message>
    <message>
        <source>No other in this area is as small.</source>
        <translation>Aucune autre solution dans cette zone n’est aussi petite.</translation>
    </message>
    <message>
        <source>Makes the selected catalyst smaller, or one with the catalyst that it lies on.</source>
        <translation>Réduit le catalyseur sélectionné, ou le soude à celui qu’il recouvre.</translation>
    </message>
    <message>
        <source>Finds what turns into the drawing. Try your name.</source>
        <translation>Trouve ce qui devient le dessin. Essayez votre nom.</translation>
    </message>
    <message>
        <source>Cells: {count}, proved the smallest in this area.</source>
        <translation>Cellules&#xa0;: {count}, le minimum prouvé dans cette zone.</translation>
    </message>
    <message>
        <source>Cells: {count}, not proved the smallest.</source>
        <translation>Cellules&#xa0;: {count}, minimum non prouvé.</translation>
    </message>
    <message>
        <source>This is a Garden of Eden: it has no parent, with any surroundings.</source>
        <translation>C’est un jardin d’Éden&#xa0;: il n’a aucun parent, quel que soit son entourage.</translation>
    </message>
    <message>
        <source>There is none in this area with at most {count} cells.</source>
        <translation>Il n’y a pas de solution d’au plus {count} cellules dans cette zone.</translation>
    </message>
    <message>
        <source>Enlarge the area</source>
        <translation>Agrandir la zone</translation>
    </message>
    <message>
        <source>There is none in this area.</source>
        <translation>Il n’y a pas de solution dans cette zone.</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>Le temps est écoulé.</translation>
    </message>
    <message>
        <source>Finds the rest of a still life from some cells that you drew.</source>
        <translation>Trouve le reste à partir de quelques cellules dessinées.</translation>
    </message>
    <message>
        <source>Type a period, or a speed such as c/4.</source>
        <translation>Tapez une période, ou une vitesse comme c/4.</translation>
    </message>
    <message>
        <source>The search stops at that many.</source>
        <translation>La recherche s’arrête à ce nombre.</translation>
    </message>
    <message>
        <source>{count} cells</source>
        <translation>{count} cell.</translation>
    </message>
    <message>
        <source>{count} cells, {width} × {height}</source>
        <translation>{count} cellules, {width} × {height}</translation>
    </message>
    <message>
        <source>Remove a Label</source>
        <translation>Supprimer une étiquette</translation>
    </message>
    <message>
        <source>Edit a Label</source>
        <translation>Modifier une étiquette</translation>
    </message>
    <message>
        <source>Add a Label</source>
        <translation>Ajouter une étiquette</translation>
    </message>
    <message>
        <source>Enter ends the label, and Shift+Enter begins a line</source>
        <translation>Entrée valide l’étiquette, et Maj+Entrée passe à la ligne</translation>
    </message>
    <message>
        <source>{name}</source>
        <translation>{name}</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Marque</translation>
    </message>
    <message>
        <source>A place that keeps its colour, alive or dead</source>
        <translation>Un emplacement qui garde sa couleur, que sa cellule soit vivante ou morte</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>Enveloppe</translation>
    </message>
    <message>
        <source>Where cells have been alive</source>
        <translation>Là où des cellules ont vécu</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Nothing is born on a wall, and nothing survives beside one</source>
        <translation>Rien ne naît sur un mur, et rien ne survit à côté</translation>
    </message>
    <message>
        <source>Keep Trails</source>
        <translation>Figer les traces</translation>
    </message>
    <message>
        <source>No known name</source>
        <translation>Aucun nom connu</translation>
    </message>
    <message>
        <source>Leave this folder</source>
        <translation>Quitter ce dossier</translation>
    </message>
    <message>
        <source>Patterns: {count}</source>
        <translation>Motifs&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Population: {count}</source>
        <translation>Population&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Rule: {rule}</source>
        <translation>Règle&#xa0;: {rule}</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>How many pieces are put down together</source>
        <translation>Le nombre de pièces posées ensemble</translation>
    </message>
    <message>
        <source>The pieces survive</source>
        <translation>Les pièces survivent</translation>
    </message>
    <message>
        <source>The gliders can come from afar</source>
        <translation>Les planeurs viennent de loin</translation>
    </message>
    <message>
        <source>It is a part, with ports</source>
        <translation>Se raccorde à un circuit</translation>
    </message>
    <message>
        <source>No end seen</source>
        <translation>Devenir inconnu</translation>
    </message>
    <message>
        <source>Grows</source>
        <translation>Croît</translation>
    </message>
    <message>
        <source>Grows: {products}</source>
        <translation>Croît&#xa0;: {products}</translation>
    </message>
    <message>
        <source>{products} (the target survives)</source>
        <translation>{products} (la cible survit)</translation>
    </message>
    <message>
        <source>Touched after {count} generations</source>
        <translation>Contact après {count} générations</translation>
    </message>
    <message>
        <source>Restored after {count} generations</source>
        <translation>Reconstitution après {count} générations</translation>
    </message>
    <message>
        <source>{products} (a piece is later destroyed)</source>
        <translation>{products} (une pièce est détruite plus tard)</translation>
    </message>
    <message>
        <source>It comes out after {count} generations. {rest}</source>
        <translation>Sortie après {count} générations. {rest}</translation>
    </message>
    <message>
        <source>Two of the pieces are welded</source>
        <translation>Deux des pièces sont soudées</translation>
    </message>
    <message>
        <source>A part</source>
        <translation>Raccordable</translation>
    </message>
    <message>
        <source>Leaving nothing: {count}.</source>
        <translation>Sans reste&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Add pieces</source>
        <translation>Ajouter des pièces</translation>
    </message>
    <message>
        <source>Tries eaters, gliders or your own pieces everywhere, and keeps what works.</source>
        <translation>Essaie partout des mangeurs, des planeurs ou vos pièces.</translation>
    </message>
    <message>
        <source>Tried: by light cones, touched within {count} generations, which may miss some.</source>
        <translation>Essayé&#xa0;: par cônes de lumière, avec contact en {count} générations au plus, ce qui peut en omettre.</translation>
    </message>
    <message>
        <source>What should come out has no live cells.</source>
        <translation>Ce qui doit sortir n’a aucune cellule vivante.</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Peu importe</translation>
    </message>
    <message>
        <source>Add a piece</source>
        <translation>Ajouter une pièce</translation>
    </message>
    <message>
        <source>{piece}. Click to take it out.</source>
        <translation>{piece}. Cliquez pour retirer cette pièce.</translation>
    </message>
    <message>
        <source>The piece in hand, from the library or pasted</source>
        <translation>La pièce en main, prise dans la bibliothèque ou collée</translation>
    </message>
    <message>
        <source>Your piece of {count} cells</source>
        <translation>Votre pièce de {count} cellules</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Keep only the pieces that make this, and that survive if it is led away</source>
        <translation>Ne garder que les pièces qui produisent ceci, et qui survivent si on l’évacue</translation>
    </message>
    <message>
        <source>Comes out</source>
        <translation>En sortie</translation>
    </message>
    <message>
        <source>No part was found without welds, which take far longer to try.</source>
        <translation>Rien de raccordable sans soudure. Essayer les soudures est bien plus long.</translation>
    </message>
    <message>
        <source>The design survives</source>
        <translation>Le motif de départ survit</translation>
    </message>
    <message>
        <source>In all: {gliders}</source>
        <translation>En tout&#xa0;: {gliders}</translation>
    </message>
    <message>
        <source>In steps: {costs}</source>
        <translation>Par étapes&#xa0;: {costs}</translation>
    </message>
    <message>
        <source>The rest of the design is in the way.</source>
        <translation>Le reste du motif fait obstacle.</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqué</translation>
    </message>
    <message>
        <source>{gliders}, in {time} generations.</source>
        <translation>{gliders}, en {time} générations.</translation>
    </message>
    <message>
        <source>Make this with gliders</source>
        <translation>Construire avec des planeurs</translation>
    </message>
    <message>
        <source>Finds gliders that make the selection where it lies, in steps.</source>
        <translation>Trouve des planeurs qui construisent la sélection sur place, par étapes.</translation>
    </message>
    <message>
        <source>Gathering the steps. The first time, for another rule or a new folder, takes a while.</source>
        <translation>Collecte des étapes. La première fois, pour une autre règle ou un nouveau dossier, cela prend un moment.</translation>
    </message>
    <message>
        <source>Tried: {count} known steps, {own} of them yours.</source>
        <translation>Essayé&#xa0;: {count} étapes connues, dont {own} à vous.</translation>
    </message>
    <message>
        <source>Then {count} salvos, which gave {new} more.</source>
        <translation>Puis {count} salves, qui en ont donné {new} de plus.</translation>
    </message>
    <message>
        <source>Clear up with gliders</source>
        <translation>Nettoyer avec des planeurs</translation>
    </message>
    <message>
        <source>Finds the fewest gliders that leave only the selected objects.</source>
        <translation>Trouve le moins de planeurs possible pour ne laisser que les objets sélectionnés.</translation>
    </message>
    <message>
        <source>Only still lifes and oscillators can be cleared up.</source>
        <translation>Seuls les oscillateurs et les structures stables peuvent être nettoyés.</translation>
    </message>
    <message>
        <source>What is to be left must be whole objects of the design, in their places.</source>
        <translation>On ne peut conserver que des objets entiers du motif, à leur place.</translation>
    </message>
    <message>
        <source>Everything is to be left, so there is nothing to clear up.</source>
        <translation>Tout doit rester&#xa0;: il n’y a donc rien à nettoyer.</translation>
    </message>
    <message>
        <source>Tried: every glider, and some pairs, on the tidiest few states after each step.</source>
        <translation>Essayé&#xa0;: chaque planeur, et quelques paires, sur les états les plus propres après chaque étape.</translation>
    </message>
    <message>
        <source>Fewest gliders first</source>
        <translation>Le moins de planeurs d’abord</translation>
    </message>
    <message>
        <source>Give at least one piece to place.</source>
        <translation>Donnez au moins une pièce à placer.</translation>
    </message>
    <message>
        <source>Tried: every place that is touched within {count} generations.</source>
        <translation>Essayé&#xa0;: tout emplacement touché en {count} générations au plus.</translation>
    </message>
    <message>
        <source>Restored: {count}.</source>
        <translation>Reconstitués&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Surviving: {count}.</source>
        <translation>Survivants&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>{count} gliders</source>
        <translation>{count} planeurs</translation>
    </message>
    <message>
        <source>1 glider</source>
        <translation>1 planeur</translation>
    </message>
    <message>
        <source>Makes {count} objects with {gliders}.</source>
        <translation>Construit {count} objets avec {gliders}.</translation>
    </message>
    <message>
        <source>Makes an {name} with {gliders}.</source>
        <translation>Construit «&#xa0;{name}&#xa0;» avec {gliders}.</translation>
    </message>
    <message>
        <source>Makes a {name} with {gliders}.</source>
        <translation>Construit «&#xa0;{name}&#xa0;» avec {gliders}.</translation>
    </message>
    <message>
        <source>The whole is periodic</source>
        <translation>Le tout est périodique</translation>
    </message>
    <message>
        <source>Nothing else is left</source>
        <translation>Il ne reste rien d’autre</translation>
    </message>
    <message>
        <source>One of each effect</source>
        <translation>Un de chaque effet</translation>
    </message>
    <message>
        <source>Exactly this is left</source>
        <translation>Il reste exactement cela</translation>
    </message>
    <message>
        <source>Soonest touched first</source>
        <translation>Le plus tôt touché d’abord</translation>
    </message>
    <message>
        <source>Soonest restored first</source>
        <translation>Le plus tôt reconstitué d’abord</translation>
    </message>
    <message>
        <source>Only places where the first touch comes within so many generations</source>
        <translation>Seulement les emplacements où le premier contact a lieu en ce nombre de générations au plus</translation>
    </message>
    <message>
        <source>Periodic</source>
        <translation>Périodique</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Propre</translation>
    </message>
    <message>
        <source>The pattern would not fit in the world {world}. Cells outside it: {count}.</source>
        <translation>Le motif ne tiendrait pas dans le monde {world}. Cellules en dehors&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>The script gave up: {reason}</source>
        <translation>Le script a abandonné&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>A script must return a Design, a Universe or None, not {kind}.</source>
        <translation>Un script doit renvoyer un Design, un Universe ou None, et non {kind}.</translation>
    </message>
    <message>
        <source>The script needs more than the memory budget of {megabytes} MB.</source>
        <translation>Le script demande plus que le budget de mémoire de {megabytes} Mo.</translation>
    </message>
    <message>
        <source>The script’s process has died, or could not be started.</source>
        <translation>Le processus du script s’est arrêté, ou n’a pas pu démarrer.</translation>
    </message>
    <message>
        <source>“{name}” must be a whole number, not “{text}”.</source>
        <translation>«&#xa0;{name}&#xa0;» doit être un nombre entier, et non «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” must be a number, not “{text}”.</source>
        <translation>«&#xa0;{name}&#xa0;» doit être un nombre, et non «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>A script can have at most {limit} bytes.</source>
        <translation>Un script peut compter au plus {limit} octets.</translation>
    </message>
    <message>
        <source>This is not valid Python: {reason}.</source>
        <translation>Ce n’est pas du Python valide&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>The parameter “{name}” needs a default. The window supplies only {names}.</source>
        <translation>Le paramètre «&#xa0;{name}&#xa0;» doit avoir une valeur par défaut. La fenêtre ne fournit que {names}.</translation>
    </message>
    <message>
        <source>A script can have at most {limit} settings.</source>
        <translation>Un script peut avoir au plus {limit} réglages.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>A script is a Python file that changes the design.</source>
        <translation>Un script est un fichier Python qui modifie le motif.</translation>
    </message>
    <message>
        <source>Apply It Anyway</source>
        <translation>L’appliquer quand même</translation>
    </message>
    <message>
        <source>Put the result in place of the edited design</source>
        <translation>Remplacer le motif modifié par le résultat</translation>
    </message>
    <message>
        <source>Open It in a New Tab</source>
        <translation>L’ouvrir dans un nouvel onglet</translation>
    </message>
    <message>
        <source>Keep both the edited design and the result</source>
        <translation>Garder à la fois le motif modifié et le résultat</translation>
    </message>
    <message>
        <source>What the script printed</source>
        <translation>Ce que le script a affiché</translation>
    </message>
    <message>
        <source>What the script prints shows here.</source>
        <translation>Ce qu’affiche le script apparaît ici.</translation>
    </message>
    <message>
        <source>Discard It</source>
        <translation>L’abandonner</translation>
    </message>
    <message>
        <source>The script’s result would be lost.</source>
        <translation>Le résultat du script serait perdu.</translation>
    </message>
    <message>
        <source>Python scripts</source>
        <translation>Scripts Python</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Exécuter un script</translation>
    </message>
    <message>
        <source>Run It</source>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>Stopped. The design is unchanged.</source>
        <translation>Arrêté. Le motif est inchangé.</translation>
    </message>
    <message>
        <source>Running the script…</source>
        <translation>Exécution du script…</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>En cours…</translation>
    </message>
    <message>
        <source>The result is in a new tab.</source>
        <translation>Le résultat est dans un nouvel onglet.</translation>
    </message>
    <message>
        <source>Done. The design is unchanged.</source>
        <translation>Terminé. Le motif est inchangé.</translation>
    </message>
    <message>
        <source>The design was edited while the script ran, so the result has not been applied.</source>
        <translation>Le motif a été modifié pendant l’exécution du script&#xa0;: le résultat n’a donc pas été appliqué.</translation>
    </message>
    <message>
        <source>Script {name}</source>
        <translation>Script {name}</translation>
    </message>
    <message>
        <source>Done. Undo takes it back in one step.</source>
        <translation>Terminé. Une seule annulation suffit pour revenir en arrière.</translation>
    </message>
    <message>
        <source>Stopped, since its tab was closed.</source>
        <translation>Arrêté, car son onglet a été fermé.</translation>
    </message>
    <message>
        <source>Cells in states that {rule} does not have are left out: {count}.</source>
        <translation>Les cellules dont l’état n’existe pas dans {rule} sont omises&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>The rule {rule} cannot have walls, so they are left out.</source>
        <translation>La règle {rule} ne peut pas avoir de murs&#xa0;: ils sont omis.</translation>
    </message>
    <message>
        <source>The pattern lay outside {world}, so it is moved to the middle.</source>
        <translation>Le motif était hors de {world}&#xa0;: il est déplacé au centre.</translation>
    </message>
    <message>
        <source>The table’s transitions overlap in too many ways to compile.</source>
        <translation>Les transitions de la table se recoupent de trop de façons pour être compilées.</translation>
    </message>
    <message>
        <source>Once compiled, the table would take more than {limit} MB.</source>
        <translation>Une fois compilée, la table occuperait plus de {limit} Mo.</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Recharger le fichier</translation>
    </message>
    <message>
        <source>Click an open output, or a signal. Esc cancels.</source>
        <translation>Cliquez sur une sortie libre, ou sur un signal. Échap interrompt.</translation>
    </message>
    <message>
        <source>Click an open input, or a glider that should arrive. Esc cancels.</source>
        <translation>Cliquez sur une entrée libre, ou sur un planeur qui doit arriver. Échap interrompt.</translation>
    </message>
    <message>
        <source>Select a spaceship, or something that sends one out, to keep its lane in sight.</source>
        <translation>Sélectionnez un vaisseau, ou ce qui en émet un, pour garder sa voie en vue.</translation>
    </message>
    <message>
        <source>Fill This Loop</source>
        <translation>Remplir cette boucle</translation>
    </message>
    <message>
        <source>Signals: {count}, period {period}</source>
        <translation>Signaux&#xa0;: {count}, période {period}</translation>
    </message>
    <message>
        <source>Your own part</source>
        <translation>Votre propre pièce</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Canon</translation>
    </message>
    <message>
        <source>This folder holds nothing to check.</source>
        <translation>Ce dossier ne contient rien à vérifier.</translation>
    </message>
    <message>
        <source>This exercise can look 1 to {limit} generations ahead.</source>
        <translation>Cet exercice peut porter sur 1 à {limit} générations.</translation>
    </message>
    <message>
        <source>The exercise is damaged: its setting {key} cannot be read.</source>
        <translation>L’exercice est endommagé&#xa0;: son réglage {key} est illisible.</translation>
    </message>
    <message>
        <source>It holds zero bytes, as UTF-16 does. Save it as UTF-8.</source>
        <translation>Le fichier contient des octets nuls, comme l’UTF-16. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>Python cannot read it: {error}.</source>
        <translation>Python ne peut pas le lire&#xa0;: {error}.</translation>
    </message>
    <message>
        <source>As the file was loaded, {end}.</source>
        <translation>Au chargement du fichier, {end}.</translation>
    </message>
    <message>
        <source>it never returns</source>
        <translation>le code ne s’arrête jamais</translation>
    </message>
    <message>
        <source>it raises {error}</source>
        <translation>le code lève {error}</translation>
    </message>
    <message>
        <source>{what} (line {line})</source>
        <translation>{what} (ligne {line})</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Résolu.</translation>
    </message>
    <message>
        <source>The rule, the edges and the first row must stay those of the exercise.</source>
        <translation>La règle, les bords et la première ligne doivent rester ceux de l’exercice.</translation>
    </message>
    <message>
        <source>The rule must stay that of the exercise, {rule}.</source>
        <translation>La règle doit rester celle de l’exercice, {rule}.</translation>
    </message>
    <message>
        <source>The world and any walls must stay those of the exercise.</source>
        <translation>Le monde et les murs éventuels doivent rester ceux de l’exercice.</translation>
    </message>
    <message>
        <source>This was drawn on a later generation. Reset the run, then draw.</source>
        <translation>Ce dessin a été fait sur une génération ultérieure. Réinitialisez, puis dessinez.</translation>
    </message>
    <message>
        <source>The given cells must stay. Missing: {count}.</source>
        <translation>Les cellules données doivent rester. Il en manque {count}.</translation>
    </message>
    <message>
        <source>Cells added outside the area: {count}.</source>
        <translation>Cellules ajoutées hors de la zone&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Cells added: {count}. The limit is {most}.</source>
        <translation>Cellules ajoutées&#xa0;: {count}. La limite est de {most}.</translation>
    </message>
    <message>
        <source>Outcome: {fate}</source>
        <translation>Devenir&#xa0;: {fate}</translation>
    </message>
    <message>
        <source>An exercise is a Life 1.05 file, so its rule must have two states.</source>
        <translation>Un exercice est un fichier Life 1.05&#xa0;: sa règle doit avoir deux états.</translation>
    </message>
    <message>
        <source>Your own answer does not meet the goal. {reason}</source>
        <translation>Votre propre réponse n’atteint pas le but. {reason}</translation>
    </message>
    <message>
        <source>The design meets this goal already. Choose an area, and take your answer out of it.</source>
        <translation>Le motif atteint déjà ce but. Choisissez une zone, et retirez-en votre réponse.</translation>
    </message>
    <message>
        <source>The task, goal and labels need {count} lines, but Life 1.05 allows {limit}. Shorten them.</source>
        <translation>L’énoncé, le but et les étiquettes demandent {count} lignes, mais Life 1.05 en permet {limit}. Raccourcissez-les.</translation>
    </message>
    <message>
        <source>Wrong cells: {count}.</source>
        <translation>Cellules fausses&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>No number was given.</source>
        <translation>Aucun nombre n’a été donné.</translation>
    </message>
    <message>
        <source>There are more live cells than {number}.</source>
        <translation>Le nombre de cellules vivantes est supérieur à {number}.</translation>
    </message>
    <message>
        <source>There are fewer live cells than {number}.</source>
        <translation>Le nombre de cellules vivantes est inférieur à {number}.</translation>
    </message>
    <message>
        <source>At generation {number} it has not yet come back.</source>
        <translation>À la génération {number}, le motif n’est pas encore revenu.</translation>
    </message>
    <message>
        <source>It has come back before generation {number}.</source>
        <translation>Le motif est revenu avant la génération {number}.</translation>
    </message>
    <message>
        <source>At generation {number} it has not yet settled.</source>
        <translation>À la génération {number}, le motif n’est pas encore stabilisé.</translation>
    </message>
    <message>
        <source>It has settled before generation {number}.</source>
        <translation>Le motif s’est stabilisé avant la génération {number}.</translation>
    </message>
    <message>
        <source>This endless row has a live background, which cannot be counted. Give it edges.</source>
        <translation>Cette ligne infinie a un fond vivant, impossible à compter. Donnez-lui des bords.</translation>
    </message>
    <message>
        <source>The design does not come back by generation {limit}.</source>
        <translation>Le motif ne revient pas d’ici la génération {limit}.</translation>
    </message>
    <message>
        <source>It is not the kind of object that is asked for.</source>
        <translation>Ce n’est pas le type d’objet demandé.</translation>
    </message>
    <message>
        <source>Its period is not {period}.</source>
        <translation>Sa période n’est pas {period}.</translation>
    </message>
    <message>
        <source>Its population is {count}, not {size}.</source>
        <translation>Sa population est de {count}, et non de {size}.</translation>
    </message>
    <message>
        <source>It is {count} objects, not one.</source>
        <translation>Il y a {count} objets, et non un seul.</translation>
    </message>
    <message>
        <source>Add something that, left alone, stays where it is.</source>
        <translation>Ajoutez quelque chose qui, laissé seul, reste en place.</translation>
    </message>
    <message>
        <source>By generation {last}, what you added is never left whole and alone.</source>
        <translation>D’ici la génération {last}, ce que vous avez ajouté ne se retrouve jamais intact et seul.</translation>
    </message>
    <message>
        <source>Generation {last} is not the target. Wrong cells: {count}.</source>
        <translation>La génération {last} n’est pas la cible. Cellules fausses&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>At generation {last} the population is still {count}.</source>
        <translation>À la génération {last}, la population est encore de {count}.</translation>
    </message>
    <message>
        <source>Cells to keep that are dead: {count}, at generation {last}.</source>
        <translation>Cellules à garder qui sont mortes&#xa0;: {count}, à la génération {last}.</translation>
    </message>
    <message>
        <source>Nothing is alive at generation {last}.</source>
        <translation>Plus rien ne vit à la génération {last}.</translation>
    </message>
    <message>
        <source>Click under the first row to draw the rows down to generation {last}.</source>
        <translation>Cliquez sous la première ligne pour dessiner les suivantes, jusqu’à la génération {last}.</translation>
    </message>
    <message>
        <source>Turn the drawing into generation {last}. Dots show where it began.</source>
        <translation>Modifiez le dessin pour obtenir la génération {last}. Les points rappellent le départ.</translation>
    </message>
    <message>
        <source>How many cells are alive at generation {last}?</source>
        <translation>Combien de cellules sont vivantes à la génération {last}&#xa0;?</translation>
    </message>
    <message>
        <source>At which generation is it first back as it began, in the same place?</source>
        <translation>À quelle génération le motif revient-il pour la première fois à l’identique, au même endroit&#xa0;?</translation>
    </message>
    <message>
        <source>At which generation has it died out, or settled into objects that only repeat?</source>
        <translation>À quelle génération le motif s’éteint-il, ou se stabilise-t-il en objets qui ne font que se répéter&#xa0;?</translation>
    </message>
    <message>
        <source>Make a still life.</source>
        <translation>Construisez une structure stable.</translation>
    </message>
    <message>
        <source>Make an oscillator.</source>
        <translation>Construisez un oscillateur.</translation>
    </message>
    <message>
        <source>Make a spaceship.</source>
        <translation>Construisez un vaisseau.</translation>
    </message>
    <message>
        <source>Add cells so that it becomes just the outlined pattern by generation {last}.</source>
        <translation>Ajoutez des cellules pour obtenir exactement le motif entouré, au plus tard à la génération {last}.</translation>
    </message>
    <message>
        <source>Add cells so that nothing is alive at generation {last}.</source>
        <translation>Ajoutez des cellules pour que plus rien ne vive à la génération {last}.</translation>
    </message>
    <message>
        <source>Add cells so that it still lives at generation {last}.</source>
        <translation>Ajoutez des cellules pour que le motif vive encore à la génération {last}.</translation>
    </message>
    <message>
        <source>Add something stable that is left whole and alone by generation {last}.</source>
        <translation>Ajoutez un objet stable qui se retrouve intact et seul, au plus tard à la génération {last}.</translation>
    </message>
    <message>
        <source>Its period must be {period}.</source>
        <translation>Sa période doit être {period}.</translation>
    </message>
    <message>
        <source>It must be one object, with a population of {size}.</source>
        <translation>Il faut un seul objet, de population {size}.</translation>
    </message>
    <message>
        <source>The outlined cells must be alive at generation {last}.</source>
        <translation>Les cellules entourées doivent être vivantes à la génération {last}.</translation>
    </message>
    <message>
        <source>Cells that you may add: {most}.</source>
        <translation>Cellules que vous pouvez ajouter&#xa0;: {most}.</translation>
    </message>
    <message>
        <source>Draw inside the dashed area.</source>
        <translation>Dessinez dans la zone en pointillé.</translation>
    </message>
    <message>
        <source>It never returns: it was stopped after {seconds} seconds.</source>
        <translation>Le programme ne s’arrête jamais&#xa0;: il a été interrompu après {seconds} secondes.</translation>
    </message>
    <message>
        <source>It takes too much memory, and was stopped.</source>
        <translation>Le programme prend trop de mémoire et a été interrompu.</translation>
    </message>
    <message>
        <source>It brought down the process that ran it.</source>
        <translation>Le programme a mis fin au processus qui l’exécutait.</translation>
    </message>
    <message>
        <source>You change the grid while you are still counting it.</source>
        <translation>Vous modifiez la grille alors que vous y comptez encore les voisines.</translation>
    </message>
    <message>
        <source>You change the list that you are given. Build a new one.</source>
        <translation>Vous modifiez la liste reçue. Construisez-en une nouvelle.</translation>
    </message>
    <message>
        <source>You count the cell itself among its neighbours.</source>
        <translation>Vous comptez la cellule elle-même parmi ses voisines.</translation>
    </message>
    <message>
        <source>You read the rule’s eight bits backwards: 000 takes the lowest bit, and 111 the highest.</source>
        <translation>Vous lisez les huit bits de la règle à l’envers&#xa0;: 000 prend le bit de poids faible, et 111 celui de poids fort.</translation>
    </message>
    <message>
        <source>You wrap round at the top and left only, since the index −1 means the last cell.</source>
        <translation>Vos bords ne se rejoignent qu’en haut et à gauche, car l’indice −1 désigne la dernière cellule.</translation>
    </message>
    <message>
        <source>Your edges are those of {seen}, not {right}.</source>
        <translation>Votre programme tourne dans {seen}, et non dans {right}.</translation>
    </message>
    <message>
        <source>You run another rule: {rule}, as far as can be seen.</source>
        <translation>Vous appliquez une autre règle&#xa0;: {rule}, pour autant qu’on puisse le voir.</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>ligne {row}, colonne {column}</translation>
    </message>
    <message>
        <source>column {column}</source>
        <translation>colonne {column}</translation>
    </message>
    <message>
        <source>Generation {generation} goes wrong at {place}.</source>
        <translation>La génération {generation} est fausse ({place}).</translation>
    </message>
    <message>
        <source>a dead frame</source>
        <translation>un cadre mort</translation>
    </message>
    <message>
        <source>a box with no joins</source>
        <translation>une boîte sans raccord</translation>
    </message>
    <message>
        <source>a cylinder</source>
        <translation>un cylindre</translation>
    </message>
    <message>
        <source>a torus</source>
        <translation>un tore</translation>
    </message>
    <message>
        <source>a row with fixed ends</source>
        <translation>une ligne aux extrémités fixes</translation>
    </message>
    <message>
        <source>a row between dead cells</source>
        <translation>une ligne bordée de cellules mortes</translation>
    </message>
    <message>
        <source>a row between live cells</source>
        <translation>une ligne bordée de cellules vivantes</translation>
    </message>
    <message>
        <source>a ring</source>
        <translation>un anneau</translation>
    </message>
    <message>
        <source>a row between mirrors</source>
        <translation>une ligne bordée de miroirs</translation>
    </message>
    <message>
        <source>an infinite row</source>
        <translation>une ligne infinie</translation>
    </message>
    <message>
        <source>Nothing parts the generations, so each is read as {size} cells.</source>
        <translation>Rien ne sépare les générations&#xa0;: chacune est lue comme une grille de {size} cellules.</translation>
    </message>
    <message>
        <source>Part the generations with an empty line. Wolfram’s rows are checked under a Wolfram rule.</source>
        <translation>Séparez les générations par une ligne vide. Les lignes de Wolfram se vérifient avec une règle de Wolfram.</translation>
    </message>
    <message>
        <source>There is only one generation here. {advice}</source>
        <translation>Il n’y a ici qu’une génération. {advice}</translation>
    </message>
    <message>
        <source>This is read as one tall grid, but it looks like {count} generations of {size} cells with nothing between them. Read that way, it gives only the first.</source>
        <translation>Ceci est lu comme une seule grande grille, mais ressemble à {count} générations de {size} cellules que rien ne sépare. Lu de cette façon, il ne donne que la première.</translation>
    </message>
    <message>
        <source>Generation {generation}, at line {line}, is {size} cells, but the first is {first}.</source>
        <translation>La génération {generation}, à la ligne {line}, fait {size} cellules, mais la première en fait {first}.</translation>
    </message>
    <message>
        <source>{some} or {more}</source>
        <translation>{some} ou {more}</translation>
    </message>
    <message>
        <source>All {count} generations follow.</source>
        <translation>Les {count} générations s’enchaînent correctement.</translation>
    </message>
    <message>
        <source>If you meant other edges, choose them to see where it goes wrong.</source>
        <translation>Si vous vouliez d’autres bords, choisissez-les pour voir où est l’erreur.</translation>
    </message>
    <message>
        <source>Checked with the rule {rule} in {world}.</source>
        <translation>Vérifié avec la règle {rule} dans {world}.</translation>
    </message>
    <message>
        <source>{call}: {what}.</source>
        <translation>{call}&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>it changes its argument</source>
        <translation>la fonction modifie son argument</translation>
    </message>
    <message>
        <source>It defines none of the functions {names}.</source>
        <translation>Le fichier ne définit aucune des fonctions {names}.</translation>
    </message>
    <message>
        <source>Any other program can be checked by what it prints.</source>
        <translation>Tout autre programme peut être vérifié par ce qu’il affiche.</translation>
    </message>
    <message>
        <source>Every answer is right.</source>
        <translation>Toutes les réponses sont justes.</translation>
    </message>
    <message>
        <source>Tried: {names}.</source>
        <translation>Fonctions essayées&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>The square grids that were tried came out right: are width and height mixed up?</source>
        <translation>Les grilles carrées essayées sont justes&#xa0;: largeur et hauteur sont-elles confondues&#xa0;?</translation>
    </message>
    <message>
        <source>Also wrong: {names}.</source>
        <translation>Autres fonctions fausses&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>it gives {wrong}, not {right}</source>
        <translation>la fonction renvoie {wrong} au lieu de {right}</translation>
    </message>
    <message>
        <source>It fits, and the circuit works.</source>
        <translation>La pièce s’ajuste, et le circuit fonctionne.</translation>
    </message>
    <message>
        <source>It fits, and the circuit works. X gives the other fit.</source>
        <translation>La pièce s’ajuste, et le circuit fonctionne. X donne l’autre ajustement.</translation>
    </message>
    <message>
        <source>It does not fit: it needs {time} generations between signals, and they come every {interval}.</source>
        <translation>La pièce ne convient pas&#xa0;: il lui faut {time} générations entre deux signaux, et il en arrive un toutes les {interval}.</translation>
    </message>
    <message>
        <source>Its stream is in step with that spaceship.</source>
        <translation>Son flux est en phase avec ce vaisseau.</translation>
    </message>
    <message>
        <source>It closes a loop of {count} generations.</source>
        <translation>La pièce ferme une boucle de {count} générations.</translation>
    </message>
    <message>
        <source>Its still lifes clash with another part’s. Click to look for a weld.</source>
        <translation>Ses structures stables heurtent celles d’une autre pièce. Cliquez pour chercher une soudure.</translation>
    </message>
    <message>
        <source>It does not fit here: the circuit would break when run.</source>
        <translation>La pièce ne convient pas ici&#xa0;: une fois lancé, le circuit se briserait.</translation>
    </message>
    <message>
        <source>In lane and in step. Shift+S turns fitting off.</source>
        <translation>Sur la voie et en phase. Maj+S désactive l’ajustement.</translation>
    </message>
    <message>
        <source>The loop takes {count} generations.</source>
        <translation>La boucle dure {count} générations.</translation>
    </message>
    <message>
        <source>Delay: {count} generations</source>
        <translation>Retard&#xa0;: {count} générations</translation>
    </message>
    <message>
        <source>The circuit would break there. Pull the part off its lane to detach it.</source>
        <translation>Le circuit se briserait ici. Écartez la pièce de sa voie pour la détacher.</translation>
    </message>
    <message>
        <source>There is no closed loop of parts here.</source>
        <translation>Il n’y a ici aucune boucle fermée de pièces.</translation>
    </message>
    <message>
        <source>The loop breaks when it is run with that many signals, so it was left as it is.</source>
        <translation>La boucle se brise avec autant de signaux&#xa0;: elle est laissée telle quelle.</translation>
    </message>
    <message>
        <source>This holds zero bytes, as UTF-16 text and images do. Files are read as UTF-8 text.</source>
        <translation>Ce fichier contient des octets nuls, comme un texte UTF-16 ou une image. Les fichiers sont lus comme du texte UTF-8.</translation>
    </message>
    <message>
        <source>The cells are placed by moving the cursor. Print whole rows instead.</source>
        <translation>Les cellules sont placées en déplaçant le curseur. Affichez plutôt des lignes entières.</translation>
    </message>
    <message>
        <source>Some cells were left out as “...”. Print each row in full.</source>
        <translation>Des cellules ont été remplacées par «&#xa0;...&#xa0;». Affichez chaque ligne en entier.</translation>
    </message>
    <message>
        <source>This is read as the x and y of a cell on each line, but it could be a rectangle of 0 and 1. For a rectangle, add a column of 0.</source>
        <translation>Chaque ligne est lue comme le x et le y d’une cellule, mais il pourrait s’agir d’un rectangle de 0 et de 1. Pour un rectangle, ajoutez une colonne de 0.</translation>
    </message>
    <message>
        <source>This table has more columns than the x and y of each live cell. Keep only those two.</source>
        <translation>Ce tableau a d’autres colonnes que le x et le y de chaque cellule vivante. Ne gardez que ces deux-là.</translation>
    </message>
    <message>
        <source>The last line, -1 -1, is read as the end of the list, not as a cell.</source>
        <translation>La dernière ligne, -1 -1, est lue comme la fin de la liste, non comme une cellule.</translation>
    </message>
    <message>
        <source>The first two numbers, {x} and {y}, are read as a size, not as a cell.</source>
        <translation>Les deux premiers nombres, {x} et {y}, sont lus comme une taille, et non comme une cellule.</translation>
    </message>
    <message>
        <source>The list has {count} positions, but the number above it is {stated}.</source>
        <translation>La liste compte {count} positions, mais le nombre qui la précède est {stated}.</translation>
    </message>
    <message>
        <source>A grid draws every cell of {width} × {height}, which is past its limit. Use RLE or Life 1.05.</source>
        <translation>Une grille dessine chaque cellule de {width} × {height}, ce qui dépasse sa limite. Utilisez RLE ou Life 1.05.</translation>
    </message>
    <message>
        <source>CSV cannot hold notes or labels, so they are left out.</source>
        <translation>Le format CSV ne peut contenir ni notes ni étiquettes&#xa0;: elles sont omises.</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Grid or list of positions</source>
        <translation>Grille ou liste de positions</translation>
    </message>
    <message>
        <source>The built-in parts work only under the rule of Life, on the plane and without walls.</source>
        <translation>Les pièces fournies ne fonctionnent qu’avec la règle du jeu de la vie, sur le plan et sans murs.</translation>
    </message>
    <message>
        <source>Parts are fitted to a design of at most {count} cells.</source>
        <translation>Les pièces s’ajustent à un motif d’au plus {count} cellules.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Go back one generation, and explain each cell</source>
        <translation>Reculer d’une génération et expliquer chaque cellule</translation>
    </message>
    <message>
        <source>Stop checking</source>
        <translation>Arrêter la vérification</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy what your program printed first.</source>
        <translation>Le presse-papiers ne contient pas de texte. Copiez d’abord ce que votre programme a affiché.</translation>
    </message>
    <message>
        <source>Choose a Python File, or What a Program Printed</source>
        <translation>Choisir un fichier Python, ou la sortie d’un programme</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Printout</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>Revérifier</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Votre réponse</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Say whether this is right, and if not, why</source>
        <translation>Dire si c’est juste, et sinon pourquoi</translation>
    </message>
    <message>
        <source>Next Exercise</source>
        <translation>Exercice suivant</translation>
    </message>
    <message>
        <source>Open the next exercise</source>
        <translation>Ouvrir l’exercice suivant</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Go back to what was given</source>
        <translation>Revenir à ce qui était donné</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Give a prediction’s answer, and hide nothing more</source>
        <translation>Donner la réponse d’une prédiction, et ne plus rien masquer</translation>
    </message>
    <message>
        <source>Look at the framed one — {reason}.</source>
        <translation>Regardez la cellule encadrée — {reason}.</translation>
    </message>
    <message>
        <source>That was the last exercise. Draw anything, or take a pattern from the library, in a new tab.</source>
        <translation>C’était le dernier exercice. Dans un nouvel onglet, dessinez librement, ou prenez un motif dans la bibliothèque.</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Exercice</translation>
    </message>
    <message>
        <source>Running would give the answer away. Solve the exercise, or press Show Me.</source>
        <translation>Lancer l’évolution dévoilerait la réponse. Résolvez l’exercice, ou cliquez sur «&#xa0;Montrez-moi&#xa0;».</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>The answer is outlined in orange.</source>
        <translation>La réponse est entourée en orange.</translation>
    </message>
    <message>
        <source>In the answer, no cell is alive.</source>
        <translation>Dans la réponse, aucune cellule n’est vivante.</translation>
    </message>
    <message>
        <source>The answer is {number}.</source>
        <translation>La réponse est {number}.</translation>
    </message>
    <message>
        <source>Nothing is hidden now. Orange rings show what your try becomes: they are not the answer.</source>
        <translation>Plus rien n’est masqué. Les anneaux orange montrent ce que devient votre essai&#xa0;: ce n’est pas la réponse.</translation>
    </message>
    <message>
        <source>Hidden until the exercise is solved.</source>
        <translation>Masqué tant que l’exercice n’est pas résolu.</translation>
    </message>
    <message>
        <source>exercises/en</source>
        <translation>exercises/fr</translation>
    </message>
    <message>
        <source>Click an output or a signal on the canvas, and then an input or a glider that should arrive</source>
        <translation>Cliquez sur une sortie ou un signal, puis sur une entrée ou sur un planeur qui doit arriver</translation>
    </message>
    <message>
        <source>Point at the two ends</source>
        <translation>Désigner les deux extrémités</translation>
    </message>
    <message>
        <source>First click the two ends on the canvas.</source>
        <translation>Cliquez d’abord sur les deux extrémités dans la grille.</translation>
    </message>
    <message>
        <source>Places the gliders</source>
        <translation>Pose les planeurs</translation>
    </message>
    <message>
        <source>Takes the stages</source>
        <translation>Prend les étapes</translation>
    </message>
    <message>
        <source>Copies a post</source>
        <translation>Copie pour un forum</translation>
    </message>
    <message>
        <source>Copied the stages, with their costs.</source>
        <translation>Les étapes ont été copiées, avec leurs coûts.</translation>
    </message>
    <message>
        <source>Keep Looking</source>
        <translation>Continuer à chercher</translation>
    </message>
    <message>
        <source>an end cell keeps its state</source>
        <translation>une cellule d’extrémité garde son état</translation>
    </message>
    <message>
        <source>the parents {cells} give {state}</source>
        <translation>les parentes {cells} donnent {state}</translation>
    </message>
    <message>
        <source>Heat {heat}.</source>
        <translation>Chaleur {heat}.</translation>
    </message>
    <message>
        <source>Heat {heat}, volatility {volatility}.</source>
        <translation>Chaleur {heat}, volatilité {volatility}.</translation>
    </message>
    <message>
        <source>The longest partial ship so far. Its back falls apart.</source>
        <translation>Le plus long début de vaisseau jusqu’ici. Son arrière se désagrège.</translation>
    </message>
    <message>
        <source>Partial</source>
        <translation>Partiel</translation>
    </message>
    <message>
        <source>{count} rows</source>
        <translation>{count} lignes</translation>
    </message>
    <message>
        <source>Trying a box of {width} × {height}.</source>
        <translation>Essai d’un rectangle de {width} × {height}.</translation>
    </message>
    <message>
        <source>all up to {width}</source>
        <translation>toutes jusqu’à {width}</translation>
    </message>
    <message>
        <source>odd mirrored to {width}</source>
        <translation>impaires en miroir jusqu’à {width}</translation>
    </message>
    <message>
        <source>even mirrored to {width}</source>
        <translation>paires en miroir jusqu’à {width}</translation>
    </message>
    <message>
        <source>Widths proved empty: {widths}.</source>
        <translation>Largeurs exclues avec preuve&#xa0;: {widths}.</translation>
    </message>
    <message>
        <source>It holds a search with another rule, speed or front end.</source>
        <translation>Il contient une recherche dont la règle, la vitesse ou la proue diffère.</translation>
    </message>
    <message>
        <source>This is not the state of a spaceship search, or it is damaged.</source>
        <translation>Ce n’est pas l’état d’une recherche de vaisseau, ou il est endommagé.</translation>
    </message>
    <message>
        <source>Of any size</source>
        <translation>De toute taille</translation>
    </message>
    <message>
        <source>Behind the drawn front end</source>
        <translation>Derrière la proue dessinée</translation>
    </message>
    <message>
        <source>In the selected area</source>
        <translation>Dans la zone sélectionnée</translation>
    </message>
    <message>
        <source>“{text}” is no period or speed. Type one such as 3, c/4, 2c/5, c/4 diagonal or (2,1)c/6.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est ni une période ni une vitesse. Tapez par exemple 3, c/4, 2c/5, c/4 en diagonale ou (2,1)c/6.</translation>
    </message>
    <message>
        <source>Period or speed</source>
        <translation>Période ou vitesse</translation>
    </message>
    <message>
        <source>Such as 3, c/4, 2c/5, c/4 diagonal or (2,1)c/6. 2c/4 has period 4.</source>
        <translation>Par exemple 3, c/4, 2c/5, c/4 en diagonale ou (2,1)c/6. 2c/4 est de période 4.</translation>
    </message>
    <message>
        <source>A front end is the selection, or else all that is drawn. For a speed such as c/4 it must face up.</source>
        <translation>La proue est la sélection, ou sinon tout le dessin. Pour une vitesse comme c/4, elle doit pointer vers le haut.</translation>
    </message>
    <message>
        <source>Where to seek the spaceship</source>
        <translation>Où chercher le vaisseau</translation>
    </message>
    <message>
        <source>Draw the first rows of the ship, or select them.</source>
        <translation>Dessinez les premières lignes du vaisseau, ou sélectionnez-les.</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Dossier&#xa0;:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Type de fichier&#xa0;:</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Return</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
</context>
</TS>
