<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rinkside-project">
    <comment>Rinkside project</comment>
    <comment xml:lang="fr">Projet Rinkside</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.rinkside.Rinkside"/>
    <glob pattern="*.rinkside"/>
  </mime-type>
</mime-info>
