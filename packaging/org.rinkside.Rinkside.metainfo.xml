<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.rinkside.Rinkside</id>
  <name>Rinkside</name>
  <summary>Build Bayesian hockey models by pointing and clicking</summary>
  <summary xml:lang="fr">Des modèles bayésiens de hockey, en quelques clics</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Open a file of hockey fights or games, tick the components of a model, and watch forest plots,
      residuals and simulated standings fill in while an exact sampler runs in the background.
    </p>
    <p>Charts are ready to publish, and five guided lessons suit a classroom projector.</p>
  </description>
  <launchable type="desktop-id">org.rinkside.Rinkside.desktop</launchable>
  <provides>
    <binary>rinkside</binary>
    <mediatype>application/x-rinkside-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-08"/>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
