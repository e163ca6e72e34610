<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-life">
    <comment>Life pattern</comment>
    <comment xml:lang="fr">Motif du jeu de la vie</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifestudio"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.life"/>
    <magic><match type="string" offset="0" value="#Life 1.0"/></magic>
  </mime-type>
  <mime-type type="text/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <comment xml:lang="fr">Motif du jeu de la vie (RLE)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifestudio"/>
    <glob pattern="*.rle"/>
    <magic><match type="string" offset="0" value="#CXRLE"/></magic>
  </mime-type>
  <mime-type type="text/x-life-cells">
    <comment>Life pattern (plaintext)</comment>
    <comment xml:lang="fr">Motif du jeu de la vie (texte brut)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifestudio"/>
    <glob pattern="*.cells"/>
    <magic><match type="string" offset="0" value="!Name:"/></magic>
  </mime-type>
  <mime-type type="text/x-life-macrocell">
    <comment>Life pattern (macrocell)</comment>
    <comment xml:lang="fr">Motif du jeu de la vie (macrocell)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lifestudio"/>
    <glob pattern="*.mc"/>
    <magic><match type="string" offset="0" value="[M2]"/></magic>
  </mime-type>
</mime-info>
