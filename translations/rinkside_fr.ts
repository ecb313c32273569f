<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_CA">
<context>
    <name>rinkside::ChangeDialog</name>
    <message>
        <source>Injury or Trade</source>
        <translation>Blessure ou échange</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Goals for, a game</source>
        <translation>Buts pour, par match</translation>
    </message>
    <message>
        <source>Goals against, a game</source>
        <translation>Buts contre, par match</translation>
    </message>
    <message>
        <source>From</source>
        <translation>À partir du</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Au</translation>
    </message>
    <message>
        <source>Give the change, not the new level: −0.3 goals for is a lost scorer, and +0.3 against a lost goalie. It applies to games to come, and the fit stays as it is.</source>
        <translation>Donnez la variation, et non le nouveau niveau&#xa0;: −0,3 but pour, c’est un marqueur perdu, et +0,3 contre, un gardien perdu. Elle s’applique aux matchs à venir, et l’ajustement ne change pas.</translation>
    </message>
</context>
<context>
    <name>rinkside::ChartPage</name>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Show the numbers behind the chart</source>
        <translation>Afficher les chiffres du graphique</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>This chart needs the %1 component, which cannot apply: %2.</source>
        <translation>Ce graphique exige la composante %1, qui ne s&apos;applique pas&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This chart needs the %1 component.</source>
        <translation>Ce graphique exige la composante %1.</translation>
    </message>
    <message>
        <source>Turn It On</source>
        <translation>L&apos;activer</translation>
    </message>
    <message>
        <source>Waiting for the fit to finish…</source>
        <translation>En attente de la fin de l&apos;ajustement…</translation>
    </message>
    <message>
        <source>This model has not been sampled.</source>
        <translation>Ce modèle n&apos;a pas été échantillonné.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Échantillonner</translation>
    </message>
    <message>
        <source>Warming up…</source>
        <translation>Échauffement…</translation>
    </message>
    <message>
        <source>Working… This fits the model again, and may take a minute.</source>
        <translation>Calcul en cours… Le modèle est réajusté, ce qui peut prendre une minute.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Arrêté.</translation>
    </message>
    <message>
        <source>Give the Season&apos;s Length…</source>
        <translation>Indiquer la durée de la saison…</translation>
    </message>
    <message>
        <source>Answer the question to see the chart.</source>
        <translation>Répondez à la question pour voir le graphique.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Calcul en cours…</translation>
    </message>
</context>
<context>
    <name>rinkside::ComparePage</name>
    <message>
        <source>Compare All Presets</source>
        <translation>Comparer tous les préréglages</translation>
    </message>
</context>
<context>
    <name>rinkside::DataPanel</name>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>First season</source>
        <translation>Première saison</translation>
    </message>
    <message>
        <source>Last season</source>
        <translation>Dernière saison</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>Au</translation>
    </message>
    <message>
        <source>As-of date</source>
        <translation>Date de référence</translation>
    </message>
    <message>
        <source>What was left out or assumed, and why</source>
        <translation>Ce qui a été écarté ou supposé, et pourquoi</translation>
    </message>
    <message>
        <source>Look back from an earlier day, using only the results up to it</source>
        <translation>Revenir à une date passée, avec les seuls résultats connus alors</translation>
    </message>
    <message>
        <source>Seasons</source>
        <translation>Saisons</translation>
    </message>
    <message>
        <source>As-of Date</source>
        <translation>Date de référence</translation>
    </message>
    <message>
        <source>%1 games played, %2 to come</source>
        <translation>%1 matchs joués, %2 à venir</translation>
    </message>
    <message>
        <source>Repeats left out: %1…</source>
        <translation>Doublons écartés&#xa0;: %1…</translation>
    </message>
    <message>
        <source>Notes on the import: %1…</source>
        <translation>Notes d&apos;importation&#xa0;: %1…</translation>
    </message>
</context>
<context>
    <name>rinkside::DateField</name>
    <message>
        <source>A date such as 2025-12-01. The up and down keys move it by a day.</source>
        <translation>Une date comme 2025-12-01. Les flèches haut et bas la déplacent d’un jour.</translation>
    </message>
    <message>
        <source>“%1” is not a date such as 2025-12-01.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date comme 2025-12-01.</translation>
    </message>
</context>
<context>
    <name>rinkside::Document</name>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Saved %1, without fits of other rows (%2)</source>
        <translation>%1 enregistré, sans les ajustements d’autres lignes (%2)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
</context>
<context>
    <name>rinkside::ExportActions</name>
    <message>
        <source>Exporting</source>
        <translation>Exportation</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Exporté&#xa0;: %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Export All Charts</source>
        <translation>Exporter tous les graphiques</translation>
    </message>
    <message>
        <source>Export Draws</source>
        <translation>Exporter les tirages</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Exporter le rapport</translation>
    </message>
    <message>
        <source>Export to Stan</source>
        <translation>Exporter vers Stan</translation>
    </message>
    <message>
        <source>Keep Chart</source>
        <translation>Conserver le graphique</translation>
    </message>
    <message>
        <source>Export Kept Charts</source>
        <translation>Exporter les graphiques conservés</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
</context>
<context>
    <name>rinkside::ExportDialog</name>
    <message>
        <source>Export All Charts</source>
        <translation>Exporter tous les graphiques</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Exporter le graphique</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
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
        <source>DPI</source>
        <translation>PPP</translation>
    </message>
    <message>
        <source>More dots per inch make the text sharper, not smaller</source>
        <translation>Plus de points par pouce rendent le texte plus net, pas plus petit</translation>
    </message>
    <message>
        <source>The numbers behind the chart</source>
        <translation>Les chiffres du graphique</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 pixels</translation>
    </message>
    <message>
        <source>in</source>
        <comment>inches</comment>
        <translation>po</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Headline</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Sous-titre</translation>
    </message>
    <message>
        <source>Byline</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Keep as</source>
        <translation>Conserver sous</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>To suit the chart</source>
        <translation>Selon le graphique</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Web</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Diapositive</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Le vôtre</translation>
    </message>
    <message>
        <source>A name, to export it again after a reload</source>
        <translation>Un nom, pour le réexporter après un rechargement</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Only %1 of %2 rows fit. Choose fewer rows, or a taller size.</source>
        <translation>Seules %1 lignes sur %2 tiennent. Choisissez moins de lignes, ou une taille plus haute.</translation>
    </message>
</context>
<context>
    <name>rinkside::FileActions</name>
    <message>
        <source>Tables and projects (%1)</source>
        <translation>Tableaux et projets (%1)</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Tableaux (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Forget Column Choices</source>
        <translation>Oublier les choix de colonnes</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Add Players File</source>
        <translation>Ajouter un fichier de joueurs</translation>
    </message>
    <message>
        <source>Players read: %1. The import notes list any that did not match.</source>
        <translation>Joueurs lus&#xa0;: %1. Les notes d&apos;importation nomment ceux qui sont restés sans correspondance.</translation>
    </message>
    <message>
        <source>Add Data Files</source>
        <translation>Ajouter des fichiers de données</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Reloaded: %1</source>
        <translation>Rechargé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Enregistrer le projet</translation>
    </message>
    <message>
        <source>Save the changes to “%1” as a project?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;» dans un projet?</translation>
    </message>
    <message>
        <source>Rinkside did not close properly. Recover the unsaved work from %1?</source>
        <translation>Rinkside ne s&apos;est pas fermé correctement. Récupérer le travail non enregistré du %1?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Redemander plus tard</translation>
    </message>
    <message>
        <source>The source files cannot be checked: %1</source>
        <translation>Les fichiers sources ne peuvent pas être vérifiés&#xa0;: %1</translation>
    </message>
    <message>
        <source>The file itself is never changed.</source>
        <translation>Le fichier lui-même n’est jamais modifié.</translation>
    </message>
    <message>
        <source>Use the Year That Fits</source>
        <translation>Prendre l’année qui convient</translation>
    </message>
    <message>
        <source>Keep as Written</source>
        <translation>Garder telle quelle</translation>
    </message>
    <message>
        <source>The project&apos;s source files have changed since it was saved: %1.</source>
        <translation>Les fichiers sources du projet ont changé depuis son enregistrement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Keep the Saved Rows</source>
        <translation>Garder les lignes enregistrées</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened here, perhaps in another window. It has not been saved over.</source>
        <translation>%1 a changé sur le disque depuis son ouverture ici, peut-être dans une autre fenêtre. Il n’a pas été remplacé.</translation>
    </message>
    <message>
        <source>Save Under Another Name…</source>
        <translation>Enregistrer sous un autre nom…</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Le remplacer</translation>
    </message>
</context>
<context>
    <name>rinkside::FitCheck</name>
    <message>
        <source>Does not fit: %1</source>
        <translation>Mal ajusté&#xa0;: %1</translation>
    </message>
    <message>
        <source>Passes its checks</source>
        <translation>Vérifications réussies</translation>
    </message>
</context>
<context>
    <name>rinkside::Fitter</name>
    <message>
        <source>Fitting the models to compare (%1 to go)</source>
        <translation>Ajustement des modèles à comparer (reste %1)</translation>
    </message>
    <message>
        <source>PSIS failed for %1; refitting without its rows</source>
        <translation>Échec de PSIS pour %1; réajustement sans ses lignes</translation>
    </message>
    <message>
        <source>Scoring %1</source>
        <translation>Évaluation de %1</translation>
    </message>
    <message>
        <source>Refitting %1 in ten folds</source>
        <translation>Réajustement de %1 en dix plis</translation>
    </message>
    <message>
        <source>Fitting the held model</source>
        <translation>Ajustement du modèle retenu</translation>
    </message>
</context>
<context>
    <name>rinkside::GamePointsDialog</name>
    <message>
        <source>One Game&apos;s Points</source>
        <translation>Points d&apos;un match</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Override the rules for this game</source>
        <translation>Déroger au règlement pour ce match</translation>
    </message>
    <message>
        <source>Away points</source>
        <translation>Points du visiteur</translation>
    </message>
    <message>
        <source>Home points</source>
        <translation>Points de l&apos;équipe locale</translation>
    </message>
    <message>
        <source>For example, a team that pulls its goalie in overtime and concedes gets no point.</source>
        <translation>Par exemple, une équipe qui retire son gardien en prolongation et accorde un but n&apos;obtient aucun point.</translation>
    </message>
</context>
<context>
    <name>rinkside::ImportReportDialog</name>
    <message>
        <source>Import Report</source>
        <translation>Rapport d&apos;importation</translation>
    </message>
    <message>
        <source>Every row was read as it is.</source>
        <translation>Toutes les lignes ont été lues telles quelles.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Rows left out</source>
        <translation>Lignes écartées</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Why it was left out</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>Keep rows that repeat an earlier row</source>
        <translation>Garder les lignes qui en répètent une autre</translation>
    </message>
</context>
<context>
    <name>rinkside::ImportWindow</name>
    <message>
        <source>How the Files Are Read</source>
        <translation>Comment les fichiers sont lus</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Premières lignes</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Dates</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Leave out the rows that cannot be read</source>
        <translation>Écarter les lignes illisibles</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>The file as it is</source>
        <translation>Le fichier tel quel</translation>
    </message>
    <message>
        <source>A row is</source>
        <translation>Une ligne est</translation>
    </message>
    <message>
        <source>Work it out from the file</source>
        <translation>Déduire du fichier</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Un match</translation>
    </message>
    <message>
        <source>One team&apos;s side of a game</source>
        <translation>Le côté d’une équipe dans un match</translation>
    </message>
    <message>
        <source>Day first: 01/02 is 1 February</source>
        <translation>Jour d&apos;abord&#xa0;: 01/02 est le 1er février</translation>
    </message>
    <message>
        <source>Month first: 01/02 is 2 January</source>
        <translation>Mois d&apos;abord&#xa0;: 01/02 est le 2 janvier</translation>
    </message>
    <message>
        <source>Season starts in</source>
        <translation>La saison commence en</translation>
    </message>
    <message>
        <source>The dates have years</source>
        <translation>Les dates ont une année</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Caractères</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europe de l’Ouest</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Pays baltes</translation>
    </message>
    <message>
        <source>Western European, old Mac</source>
        <translation>Europe de l’Ouest, ancien Mac</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>As they are, or as the scores suggest</source>
        <translation>Tels quels, ou d’après les pointages</translation>
    </message>
    <message>
        <source>As understood</source>
        <translation>Tel que compris</translation>
    </message>
    <message>
        <source>League table</source>
        <translation>Classement de la ligue</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation>Lignes illisibles</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>“%1” means</source>
        <translation>«&#xa0;%1&#xa0;» signifie</translation>
    </message>
    <message>
        <source>Why it cannot be read</source>
        <translation>Pourquoi elle est illisible</translation>
    </message>
    <message>
        <source>%1 games played, %2 of them past regulation, and %3 to come, between %4 teams</source>
        <translation>%1 matchs joués, dont %2 après le temps réglementaire, et %3 à venir, entre %4 équipes</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1, %2.</translation>
    </message>
</context>
<context>
    <name>rinkside::KeptChartsDialog</name>
    <message>
        <source>Kept Charts</source>
        <translation>Graphiques conservés</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>rinkside::KeptFits</name>
    <message>
        <source>A project keeps %1 fits and %2 GB of draws, so the fit of “%3” was dropped.</source>
        <translation>Un projet garde %1 ajustements et %2 Go de tirages&#xa0;; l’ajustement de «&#xa0;%3&#xa0;» a donc été abandonné.</translation>
    </message>
</context>
<context>
    <name>rinkside::LeagueDialog</name>
    <message>
        <source>League Rules</source>
        <translation>Règlement de la ligue</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Ligue</translation>
    </message>
    <message>
        <source>Playoffs</source>
        <translation>Séries</translation>
    </message>
    <message>
        <source>Playoff places</source>
        <translation>Places en séries</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Games per team</source>
        <translation>Matchs par équipe</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Custom rules</source>
        <translation>Règlement personnalisé</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucunes</translation>
    </message>
    <message>
        <source>Best of each conference</source>
        <translation>Les meilleurs de chaque association</translation>
    </message>
    <message>
        <source>Best of each conference, division winners first</source>
        <translation>Les meilleurs de chaque association, champions de section d&apos;abord</translation>
    </message>
    <message>
        <source>Three per division, with wild cards</source>
        <translation>Trois par section, plus les équipes repêchées</translation>
    </message>
    <message>
        <source>Best of each division</source>
        <translation>Les meilleurs de chaque section</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Un match</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>Au meilleur de %1</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Comme dans le fichier</translation>
    </message>
    <message>
        <source>Per conference, or per division where each division plays it out</source>
        <translation>Par association, ou par section si chaque section a ses propres séries</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Section</translation>
    </message>
    <message>
        <source>Conference</source>
        <translation>Association</translation>
    </message>
    <message>
        <source>Fit playoff and pre-season games too</source>
        <translation>Ajuster aussi les matchs éliminatoires et préparatoires</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>OT win</source>
        <translation>V. en prol.</translation>
    </message>
    <message>
        <source>OT loss</source>
        <translation>D. en prol.</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Changing anything above the checkbox makes custom rules, which apply to every season. Leave the groups blank for one table.</source>
        <translation>Tout changement au-dessus de la case crée un règlement personnalisé, valable pour toutes les saisons. Laissez les groupes vides pour un classement unique.</translation>
    </message>
    <message>
        <source>Shorter first rounds</source>
        <translation>Premiers tours plus courts</translation>
    </message>
    <message>
        <source>Named places</source>
        <translation>Places nommées</translation>
    </message>
    <message>
        <source>Name, such as Relegation</source>
        <translation>Nom, comme Relégation</translation>
    </message>
    <message>
        <source>From place</source>
        <translation>De la place</translation>
    </message>
    <message>
        <source>To place</source>
        <translation>À la place</translation>
    </message>
    <message>
        <source>Games in each, such as 3 5</source>
        <translation>Matchs de chacun, comme 3 5</translation>
    </message>
</context>
<context>
    <name>rinkside::LessonBar</name>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>End Lesson</source>
        <translation>Quitter la leçon</translation>
    </message>
    <message>
        <source>%1 · step %2 of %3</source>
        <translation>%1 · étape %2 de %3</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Votre réponse</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>This project has a lesson: %1</source>
        <translation>Ce projet contient une leçon&#xa0;: %1</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Show the Chart</source>
        <translation>Montrer le graphique</translation>
    </message>
</context>
<context>
    <name>rinkside::LessonDialog</name>
    <message>
        <source>Lesson Steps</source>
        <translation>Étapes des leçons</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>If there is one, it must be answered before the chart is shown.</source>
        <translation>S’il y en a une, il faut y répondre avant de voir le graphique.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Plus tôt</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Clear All Answers</source>
        <translation>Effacer les réponses</translation>
    </message>
    <message>
        <source>%1 (answered)</source>
        <translation>%1 (répondu)</translation>
    </message>
</context>
<context>
    <name>rinkside::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Échantillonner</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Fit again whenever the model or the data change</source>
        <translation>Réajuster dès que le modèle ou les données changent</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open R&amp;ecent</source>
        <translation>Fichiers ré&amp;cents</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>Ouvrir un exe&amp;mple</translation>
    </message>
    <message>
        <source>Simulated fights</source>
        <translation>Combats simulés</translation>
    </message>
    <message>
        <source>Simulated games</source>
        <translation>Matchs simulés</translation>
    </message>
    <message>
        <source>Add &amp;Data Files…</source>
        <translation>Ajouter des fichiers de &amp;données…</translation>
    </message>
    <message>
        <source>Add &amp;Players File…</source>
        <translation>Ajouter un fichier de &amp;joueurs…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recharger</translation>
    </message>
    <message>
        <source>&amp;Import Report…</source>
        <translation>Rapport d&apos;&amp;importation…</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>&amp;Enregistrer le projet</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Enregistrer le projet &amp;sous…</translation>
    </message>
    <message>
        <source>E&amp;xport This Chart or Table…</source>
        <translation>E&amp;xporter ce graphique ou tableau…</translation>
    </message>
    <message>
        <source>Export All &amp;Charts…</source>
        <translation>Exporter tous les &amp;graphiques…</translation>
    </message>
    <message>
        <source>Export Dra&amp;ws…</source>
        <translation>Exporter les &amp;tirages…</translation>
    </message>
    <message>
        <source>Report as PD&amp;F…</source>
        <translation>Rapport en &amp;PDF…</translation>
    </message>
    <message>
        <source>Report as &amp;HTML…</source>
        <translation>Rapport en &amp;HTML…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Copy Chart or Table</source>
        <translation>&amp;Copier le graphique ou le tableau</translation>
    </message>
    <message>
        <source>Merge or Split &amp;Names…</source>
        <translation>Fusionner ou scinder des &amp;noms…</translation>
    </message>
    <message>
        <source>&amp;League Rules…</source>
        <translation>Règlement de la &amp;ligue…</translation>
    </message>
    <message>
        <source>One Game&apos;s &amp;Points…</source>
        <translation>&amp;Points d&apos;un match…</translation>
    </message>
    <message>
        <source>&amp;Forget Column Choices</source>
        <translation>&amp;Oublier les choix de colonnes</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affic&amp;hage</translation>
    </message>
    <message>
        <source>Chart or &amp;Table</source>
        <translation>Graphique ou &amp;tableau</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>Mode &amp;présentation</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>T&amp;hème</translation>
    </message>
    <message>
        <source>As the Desktop</source>
        <translation>Comme le bureau</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modèle</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>&amp;Préréglage</translation>
    </message>
    <message>
        <source>&amp;Components</source>
        <translation>&amp;Composantes</translation>
    </message>
    <message>
        <source>&amp;Sample</source>
        <translation>Échan&amp;tillonner</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Arrêter</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>Pa&amp;use</translation>
    </message>
    <message>
        <source>Slow &amp;Motion</source>
        <translation>&amp;Ralenti</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Leçons</translation>
    </message>
    <message>
        <source>&amp;Next Step</source>
        <translation>Étape s&amp;uivante</translation>
    </message>
    <message>
        <source>&amp;Previous Step</source>
        <translation>Étape &amp;précédente</translation>
    </message>
    <message>
        <source>&amp;Simulate a League…</source>
        <translation>&amp;Simuler une ligue…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>Where to Get Real &amp;Data</source>
        <translation>Où trouver de vraies &amp;données</translation>
    </message>
    <message>
        <source>Where to Get Real Data</source>
        <translation>Où trouver de vraies données</translation>
    </message>
    <message>
        <source>&lt;b&gt;Games.&lt;/b&gt; On %1, open a season&apos;s Schedule and Results, and export the table as CSV. Most other lists of games open too.</source>
        <translation>&lt;b&gt;Matchs.&lt;/b&gt; Sur %1, ouvrez la page Schedule and Results d&apos;une saison et exportez le tableau en CSV. La plupart des autres listes de matchs s&apos;ouvrent aussi.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Fights.&lt;/b&gt; The votes come from %1. The fights study&apos;s author shares them as %2.</source>
        <translation>&lt;b&gt;Combats.&lt;/b&gt; Les votes proviennent de %1. L&apos;auteur de l&apos;étude sur les combats les offre à %2.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Birth dates.&lt;/b&gt; %1 publishes a list of players.</source>
        <translation>&lt;b&gt;Dates de naissance.&lt;/b&gt; %1 publie une liste de joueurs.</translation>
    </message>
    <message>
        <source>Drop the files on the window. Rinkside itself never goes online.</source>
        <translation>Déposez les fichiers sur la fenêtre. Rinkside lui-même ne va jamais en ligne.</translation>
    </message>
    <message>
        <source>&amp;About Rinkside</source>
        <translation>À &amp;propos de Rinkside</translation>
    </message>
    <message>
        <source>About Rinkside</source>
        <translation>À propos de Rinkside</translation>
    </message>
    <message>
        <source>Bayesian hockey models, by pointing and clicking. Free software under the GNU GPL, version 3.</source>
        <translation>Des modèles bayésiens de hockey, en quelques clics. Logiciel libre sous licence GNU GPL, version 3.</translation>
    </message>
    <message>
        <source>The models follow Austin Rochford&apos;s study of fights (2025) and Tyler Burch&apos;s study of scoring (2022), after Baio and Blangiardo (2010).</source>
        <translation>Les modèles suivent l&apos;étude d&apos;Austin Rochford sur les combats (2025) et celle de Tyler Burch sur les buts (2022), d&apos;après Baio et Blangiardo (2010).</translation>
    </message>
    <message>
        <source>The French text is model-translated.</source>
        <translation>Le texte français est traduit par un modèle de langage.</translation>
    </message>
    <message>
        <source>&amp;Season&apos;s Length…</source>
        <translation>&amp;Durée de la saison…</translation>
    </message>
    <message>
        <source>Export Draws with &amp;Log Likelihoods…</source>
        <translation>Exporter les tirages avec les &amp;log-vraisemblances…</translation>
    </message>
    <message>
        <source>Export to S&amp;tan…</source>
        <translation>Exporter vers S&amp;tan…</translation>
    </message>
    <message>
        <source>N&amp;ouns…</source>
        <translation>&amp;Vocabulaire…</translation>
    </message>
    <message>
        <source>Add T&amp;erm…</source>
        <translation>Ajouter un t&amp;erme…</translation>
    </message>
    <message>
        <source>C&amp;hoose Columns and Marks…</source>
        <translation>C&amp;hoisir les colonnes et les mentions…</translation>
    </message>
    <message>
        <source>Export &amp;Kept Charts…</source>
        <translation>Exporter les graphi&amp;ques conservés…</translation>
    </message>
    <message>
        <source>Chan&amp;ge Kept Charts…</source>
        <translation>Modi&amp;fier les graphiques conservés…</translation>
    </message>
    <message>
        <source>Shor&amp;t Names and Colours…</source>
        <translation>Noms cour&amp;ts et couleurs…</translation>
    </message>
    <message>
        <source>&amp;Hold This Fit</source>
        <translation>&amp;Retenir cet ajustement</translation>
    </message>
    <message>
        <source>In This P&amp;roject</source>
        <translation>&amp;Dans ce projet</translation>
    </message>
    <message>
        <source>&amp;Add This as a Step…</source>
        <translation>&amp;Ajouter ceci comme étape…</translation>
    </message>
    <message>
        <source>&amp;Edit Steps…</source>
        <translation>&amp;Modifier les étapes…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel (en anglais)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossaire</translation>
    </message>
</context>
<context>
    <name>rinkside::ManualWindow</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Chercher dans la page</translation>
    </message>
</context>
<context>
    <name>rinkside::ModelPanel</name>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Préréglage</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Le vôtre</translation>
    </message>
    <message>
        <source>A prime (′) marks the away side, and t a value that changes with time.</source>
        <translation>Un prime (′) désigne le visiteur, et t une valeur qui change avec le temps.</translation>
    </message>
    <message>
        <source>Sampler</source>
        <translation>Échantillonneur</translation>
    </message>
    <message>
        <source>Add Term…</source>
        <translation>Ajouter un terme…</translation>
    </message>
    <message>
        <source>Priors…</source>
        <translation>Lois a priori…</translation>
    </message>
    <message>
        <source>The column that measures chances</source>
        <translation>La colonne qui mesure les occasions</translation>
    </message>
    <message>
        <source>Choose their column</source>
        <translation>Choisir leur colonne</translation>
    </message>
    <message>
        <source>Hold This Fit</source>
        <translation>Retenir cet ajustement</translation>
    </message>
    <message>
        <source>Hold this fit</source>
        <translation>Retenir cet ajustement</translation>
    </message>
    <message>
        <source>Keep it in grey behind the next one, to see what a tick or a prior changes</source>
        <translation>Le garder en gris derrière le suivant, pour voir ce que change une case ou une loi a priori</translation>
    </message>
    <message>
        <source>Hold the earlier fit</source>
        <translation>Retenir le précédent</translation>
    </message>
</context>
<context>
    <name>rinkside::ModelSheet</name>
    <message>
        <source>Reset Priors</source>
        <translation>Rétablir les lois a priori</translation>
    </message>
    <message>
        <source>Export to Stan…</source>
        <translation>Exporter vers Stan…</translation>
    </message>
    <message>
        <source>Priors</source>
        <translation>Lois a priori</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>The standard prior is %1.</source>
        <translation>La loi a priori standard est&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1, by its sd</source>
        <translation>%1, par son écart type</translation>
    </message>
    <message>
        <source>%1, until its scale is lowered</source>
        <translation>%1, tant que son échelle n’est pas réduite</translation>
    </message>
</context>
<context>
    <name>rinkside::NamesDialog</name>
    <message>
        <source>Merge or Split Names</source>
        <translation>Fusionner ou scinder des noms</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Other name</source>
        <translation>Autre nom</translation>
    </message>
    <message>
        <source>Merge two spellings of a team</source>
        <translation>Fusionner deux graphies d&apos;une équipe</translation>
    </message>
    <message>
        <source>Merge two spellings of a person</source>
        <translation>Fusionner deux graphies d&apos;une personne</translation>
    </message>
    <message>
        <source>Split two people with one name</source>
        <translation>Scinder deux homonymes</translation>
    </message>
    <message>
        <source>The change is kept when the files are reloaded, and can be undone.</source>
        <translation>La modification survit au rechargement des fichiers et peut être annulée.</translation>
    </message>
    <message>
        <source>is someone else when with</source>
        <translation>est quelqu&apos;un d&apos;autre avec</translation>
    </message>
    <message>
        <source>is the same as</source>
        <translation>est le même que</translation>
    </message>
</context>
<context>
    <name>rinkside::Nouns</name>
    <message>
        <source>fight(?! the);fights(?! study)|fighting(?! skill);player|fighter;players|fighters;team;teams</source>
        <extracomment>Six regular expressions for the words that a project&apos;s own nouns replace: a fight, fights, a player, players, a team, teams.</extracomment>
        <translation>combat;combats;joueur|combattant;joueurs|combattants;équipe;équipes</translation>
    </message>
    <message>
        <source>match;matches</source>
        <translation>match;matchs</translation>
    </message>
</context>
<context>
    <name>rinkside::NounsDialog</name>
    <message>
        <source>Nouns</source>
        <translation>Vocabulaire</translation>
    </message>
    <message>
        <source>fight</source>
        <translation>combat</translation>
    </message>
    <message>
        <source>fights</source>
        <translation>combats</translation>
    </message>
    <message>
        <source>player</source>
        <translation>joueur</translation>
    </message>
    <message>
        <source>players</source>
        <translation>joueurs</translation>
    </message>
    <message>
        <source>team</source>
        <translation>équipe</translation>
    </message>
    <message>
        <source>teams</source>
        <translation>équipes</translation>
    </message>
    <message>
        <source>Your own words take the place of these in charts and messages.</source>
        <translation>Vos propres mots remplacent ceux-ci dans les graphiques et les messages.</translation>
    </message>
</context>
<context>
    <name>rinkside::ReportChoicesDialog</name>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Show each answer with its chart</source>
        <translation>Montrer chaque réponse avec son graphique</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Each chart has the options that it has in the window. One that is unfinished, or has nothing to show, is left out.</source>
        <translation>Chaque graphique a les mêmes options que dans la fenêtre. Celui qui est inachevé, ou n’a rien à montrer, est omis.</translation>
    </message>
</context>
<context>
    <name>rinkside::ResultDialog</name>
    <message>
        <source>Enter Result</source>
        <translation>Saisir le résultat</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>The file itself is never changed.</source>
        <translation>Le fichier lui-même n’est jamais modifié.</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Non joué</translation>
    </message>
    <message>
        <source>In regulation</source>
        <translation>En temps réglementaire</translation>
    </message>
    <message>
        <source>In overtime</source>
        <translation>En prolongation</translation>
    </message>
    <message>
        <source>In a shoot-out</source>
        <translation>Aux tirs de barrage</translation>
    </message>
    <message>
        <source>Use the File&apos;s Result</source>
        <translation>Reprendre le résultat du fichier</translation>
    </message>
</context>
<context>
    <name>rinkside::RoleTable</name>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
</context>
<context>
    <name>rinkside::SamplerEditor</name>
    <message>
        <source>Seed</source>
        <translation>Germe</translation>
    </message>
    <message>
        <source>The same seed gives the same draws.</source>
        <translation>Le même germe donne les mêmes tirages.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Chaînes</translation>
    </message>
    <message>
        <source>Independent runs, which are compared to check convergence.</source>
        <translation>Des exécutions indépendantes, comparées pour vérifier la convergence.</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Échauffement</translation>
    </message>
    <message>
        <source>Iterations of each chain that tune the sampler and are then thrown away.</source>
        <translation>Itérations de chaque chaîne qui règlent l&apos;échantillonneur, puis sont écartées.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Tirages</translation>
    </message>
    <message>
        <source>Draws per chain. At 0, sampling goes on until R-hat ≤ 1.01 and there are 400 effective draws, or 40,000 draws in all.</source>
        <translation>Tirages par chaîne. À 0, l&apos;échantillonnage se poursuit jusqu&apos;à R-chapeau ≤ 1,01 et 400 tirages effectifs, ou jusqu&apos;à 40 000 tirages en tout.</translation>
    </message>
    <message>
        <source>Until converged</source>
        <translation>Jusqu&apos;à convergence</translation>
    </message>
</context>
<context>
    <name>rinkside::SeasonLengthDialog</name>
    <message>
        <source>Season&apos;s Length</source>
        <translation>Durée de la saison</translation>
    </message>
    <message>
        <source>Games per team</source>
        <translation>Matchs par équipe</translation>
    </message>
    <message>
        <source>Games per team in %1</source>
        <translation>Matchs par équipe en %1</translation>
    </message>
    <message>
        <source>The file has up to %1 for a team: give that number if the season is over. Any that are missing are made up, with opponents and home ice shared evenly, and the forecast says so.</source>
        <translation>Le fichier en compte jusqu’à %1 par équipe&#xa0;: donnez ce nombre si la saison est finie. Ceux qui manquent sont inventés, adversaires et matchs à domicile répartis également, et la prévision le précise.</translation>
    </message>
</context>
<context>
    <name>rinkside::SimulateDialog</name>
    <message>
        <source>Simulate a League</source>
        <translation>Simuler une ligue</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Germe</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>Combats</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>Choose the truth. Rinkside simulates a league from it, fits that league, and plots truth against estimate.</source>
        <translation>Choisissez la vérité. Rinkside en simule une ligue, l&apos;ajuste, puis compare les estimations à la vérité.</translation>
    </message>
    <message>
        <source>Seasons</source>
        <translation>Saisons</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Typical votes per fight</source>
        <translation>Votes habituels par combat</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Meetings of each pair</source>
        <translation>Duels entre deux équipes</translation>
    </message>
    <message>
        <source>Share of the last season played</source>
        <translation>Part jouée de la dernière saison</translation>
    </message>
</context>
<context>
    <name>rinkside::StandingsPage</name>
    <message>
        <source>Settle ties by the goals study&apos;s rule</source>
        <translation>Départager selon la règle de l&apos;étude sur les buts</translation>
    </message>
    <message>
        <source>The study&apos;s rule favours the visitor between two strong teams. Otherwise, ties follow the real overtime and shoot-out results.</source>
        <translation>La règle de l&apos;étude avantage le visiteur entre deux bonnes équipes. Sinon, les égalités suivent les vrais résultats en prolongation et en tirs de barrage.</translation>
    </message>
    <message>
        <source>Overtime Rule</source>
        <translation>Règle de prolongation</translation>
    </message>
    <message>
        <source>That Is Right</source>
        <translation>C’est exact</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Confirm Points</source>
        <translation>Confirmer les points</translation>
    </message>
    <message>
        <source>Does this league give %1?</source>
        <translation>Cette ligue donne-t-elle %1&#xa0;?</translation>
    </message>
    <message>
        <source>What If…</source>
        <translation>Et si…</translation>
    </message>
</context>
<context>
    <name>rinkside::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Warming up…</source>
        <translation>Échauffement…</translation>
    </message>
    <message>
        <source>Not sampled</source>
        <translation>Non échantillonné</translation>
    </message>
    <message>
        <source>%1 · %2 s · seed %3</source>
        <translation>%1 · %2 s · germe %3</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pause.</translation>
    </message>
    <message>
        <source>In slow motion.</source>
        <translation>Au ralenti.</translation>
    </message>
    <message>
        <source>Stop whatever is running, except saves and exports (Esc)</source>
        <translation>Arrêter ce qui est en cours, sauf les enregistrements et les exportations (Échap)</translation>
    </message>
</context>
<context>
    <name>rinkside::TeamStylesDialog</name>
    <message>
        <source>Short Names and Colours</source>
        <translation>Noms courts et couleurs</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Nom court</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Charts use the short name, and then the code, where there is no room. Type a colour as #rrggbb, or double-click it.</source>
        <translation>Faute de place, les graphiques prennent le nom court, puis le code. Tapez une couleur sous la forme #rrggbb, ou double-cliquez dessus.</translation>
    </message>
</context>
<context>
    <name>rinkside::TermDialog</name>
    <message>
        <source>Add Term</source>
        <translation>Ajouter un terme</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>It may</source>
        <translation>Elle peut</translation>
    </message>
    <message>
        <source>It is known only afterwards, as shots are</source>
        <translation>Elle n’est connue qu’après coup, comme les tirs</translation>
    </message>
    <message>
        <source>Favour the home side, or the visitors (edge)</source>
        <translation>Favoriser les locaux ou les visiteurs (avantage)</translation>
    </message>
    <message>
        <source>Raise or lower both teams&apos; scoring (pace)</source>
        <translation>Faire marquer plus ou moins les deux équipes (rythme)</translation>
    </message>
    <message>
        <source>Make draws more or less likely (pace)</source>
        <translation>Rendre les nuls plus ou moins probables (rythme)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Any column of your file can enter the model. To use one that is not listed, add it to the file and press F5.</source>
        <translation>Toute colonne de votre fichier peut entrer dans le modèle. Pour en utiliser une autre, ajoutez-la au fichier et appuyez sur F5.</translation>
    </message>
    <message>
        <source>The file has no other columns.</source>
        <translation>Le fichier n’a pas d’autre colonne.</translation>
    </message>
</context>
<context>
    <name>rinkside::Tr</name>
    <message>
        <source>Provisional</source>
        <translation>Provisoire</translation>
    </message>
    <message>
        <source>First %1 of %2 rows</source>
        <translation>%1 premières lignes sur %2</translation>
    </message>
    <message>
        <source>An image of %1 × %2 pixels is too large. Lower the size or the DPI, or export as PDF.</source>
        <translation>Une image de %1 × %2 pixels est trop grande. Réduisez la taille ou les PPP, ou exportez en PDF.</translation>
    </message>
    <message>
        <source>Report on %1</source>
        <translation>Rapport sur %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Composantes</translation>
    </message>
    <message>
        <source>Sampler</source>
        <translation>Échantillonneur</translation>
    </message>
    <message>
        <source>Seed %1; chains: %2; draws per chain: %3</source>
        <translation>Germe %1; chaînes&#xa0;: %2; tirages par chaîne&#xa0;: %3</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Made with</source>
        <translation>Produit avec</translation>
    </message>
    <message>
        <source>No regular-season game has been played since %1.</source>
        <translation>Aucun match de saison régulière n&apos;a été joué depuis le %1.</translation>
    </message>
    <message>
        <source>This model</source>
        <translation>Ce modèle</translation>
    </message>
    <message>
        <source>Home win rate</source>
        <translation>Taux de victoire à domicile</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>The file&apos;s odds</source>
        <translation>Les cotes du fichier</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation>Perte log</translation>
    </message>
    <message>
        <source>Lower is better; a coin scores 0.693.</source>
        <translation>Plus bas, c&apos;est mieux; un pile ou face obtient 0,693.</translation>
    </message>
    <message>
        <source>Brier</source>
        <translation>Brier</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>SE</source>
        <translation>ET</translation>
    </message>
    <message>
        <source>Its standard error.</source>
        <translation>Son erreur type.</translation>
    </message>
    <message>
        <source>Brier gap</source>
        <translation>Écart de Brier</translation>
    </message>
    <message>
        <source>Forecaster</source>
        <translation>Prévisionniste</translation>
    </message>
    <message>
        <source>How well would the model have picked winners?</source>
        <translation>Le modèle aurait-il bien choisi les gagnants?</translation>
    </message>
    <message>
        <source>Do 60% favourites win 60% of the time?</source>
        <translation>Les favoris à 60&#xa0;% gagnent-ils 60&#xa0;% du temps?</translation>
    </message>
    <message>
        <source>Forecast chance of a home win</source>
        <translation>Probabilité prévue d&apos;une victoire locale</translation>
    </message>
    <message>
        <source>%1
Rows: %2
Predicted: %3
Observed: %4</source>
        <translation>%1
Lignes&#xa0;: %2
Prédit&#xa0;: %3
Observé&#xa0;: %4</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Prédit</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Observé</translation>
    </message>
    <message>
        <source>From</source>
        <translation>À partir du</translation>
    </message>
    <message>
        <source>Backtest</source>
        <translation>Test rétrospectif</translation>
    </message>
    <message>
        <source>Backtest calibration</source>
        <translation>Calibration rétrospective</translation>
    </message>
    <message>
        <source>Scoring the fitted models…</source>
        <translation>Évaluation des modèles ajustés…</translation>
    </message>
    <message>
        <source>Each model joins this page once it has been fitted.</source>
        <translation>Chaque modèle rejoint cette page une fois ajusté.</translation>
    </message>
    <message>
        <source>No fight has any votes.</source>
        <translation>Aucun combat n&apos;a de vote.</translation>
    </message>
    <message>
        <source>%1-fold refits</source>
        <translation>%1 réajustements</translation>
    </message>
    <message>
        <source>PSIS + refits (%1)</source>
        <translation>PSIS + réajust. (%1)</translation>
    </message>
    <message>
        <source>elpd</source>
        <translation>elpd</translation>
    </message>
    <message>
        <source>The sum of the log probabilities given to rows that were left out of the fit. Higher is better.</source>
        <translation>La somme des log-probabilités données aux lignes exclues de l&apos;ajustement. Plus haut, c&apos;est mieux.</translation>
    </message>
    <message>
        <source>Behind best</source>
        <translation>Retard</translation>
    </message>
    <message>
        <source>The difference in elpd from the best model. Within two standard errors, it is a tie.</source>
        <translation>L&apos;écart d&apos;elpd avec le meilleur modèle. À moins de deux erreurs types, c&apos;est une égalité.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>The model&apos;s share in the mixture that predicts best (stacking).</source>
        <translation>La part du modèle dans le mélange qui prédit le mieux (empilement).</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Rows for which PSIS fails are scored by refitting the model without them.</source>
        <translation>Les lignes où PSIS échoue sont évaluées en réajustant le modèle sans elles.</translation>
    </message>
    <message>
        <source>Plain PSIS</source>
        <translation>PSIS seul</translation>
    </message>
    <message>
        <source>elpd by PSIS-LOO alone, as the fights study reports it. A ! marks it as unreliable.</source>
        <translation>L&apos;elpd selon PSIS-LOO seul, comme dans l&apos;étude sur les combats. Un ! le signale comme non fiable.</translation>
    </message>
    <message>
        <source>The effective number of parameters, by PSIS-LOO.</source>
        <translation>Le nombre effectif de paramètres, selon PSIS-LOO.</translation>
    </message>
    <message>
        <source>Bad k</source>
        <translation>Mauvais k</translation>
    </message>
    <message>
        <source>The share of rows whose Pareto k is too high for PSIS to be trusted.</source>
        <translation>La part des lignes dont le k de Pareto est trop élevé pour se fier à PSIS.</translation>
    </message>
    <message>
        <source>Share loss</source>
        <translation>Perte (parts)</translation>
    </message>
    <message>
        <source>Log loss of the held-out vote shares. Lower is better.</source>
        <translation>Perte log des parts de votes exclues. Plus bas, c&apos;est mieux.</translation>
    </message>
    <message>
        <source>Fit another model to compare it with this one.</source>
        <translation>Ajustez un autre modèle pour le comparer à celui-ci.</translation>
    </message>
    <message>
        <source>%1 and %2 are tied: the gap of %3 is within its noise.</source>
        <translation>%1 et %2 sont à égalité&#xa0;: l&apos;écart de %3 ne dépasse pas son bruit.</translation>
    </message>
    <message>
        <source>%1 predicts best, ahead of %2 by %3.</source>
        <translation>%1 prédit le mieux, devant %2 par %3.</translation>
    </message>
    <message>
        <source>Fits of other rows are not shown (%1).</source>
        <translation>Les ajustements d&apos;autres lignes ne sont pas affichés (%1).</translation>
    </message>
    <message>
        <source>Plain PSIS-LOO, as published</source>
        <translation>PSIS-LOO seul, tel que publié</translation>
    </message>
    <message>
        <source>Which model predicts best?</source>
        <translation>Quel modèle prédit le mieux?</translation>
    </message>
    <message>
        <source>Held-out log score (elpd) behind the best model, ±2 standard errors. A ! marks a PSIS figure that is unreliable.</source>
        <translation>Retard du score log hors échantillon (elpd) sur le meilleur modèle, ±2 erreurs types. Un ! signale un chiffre PSIS non fiable.</translation>
    </message>
    <message>
        <source>elpd behind the best</source>
        <translation>Retard d&apos;elpd sur le meilleur</translation>
    </message>
    <message>
        <source>%1 (tie)</source>
        <translation>%1 (égalité)</translation>
    </message>
    <message>
        <source>%1 (not converged)</source>
        <translation>%1 (sans convergence)</translation>
    </message>
    <message>
        <source>League average</source>
        <translation>Moyenne de la ligue</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimation</translation>
    </message>
    <message>
        <source>Plain PSIS, as published</source>
        <translation>PSIS seul, tel que publié</translation>
    </message>
    <message>
        <source>Can PSIS be trusted?</source>
        <translation>Peut-on se fier à PSIS?</translation>
    </message>
    <message>
        <source>Rows by their Pareto k. Past the line, leaving the row out cannot be imitated without a refit.</source>
        <translation>Lignes selon leur k de Pareto. Au-delà du trait, on ne peut imiter le retrait de la ligne sans réajuster.</translation>
    </message>
    <message>
        <source>Rows past the line: %1. The last bar holds every larger k.</source>
        <translation>Lignes au-delà du trait&#xa0;: %1. La dernière barre réunit tous les k plus grands.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Models ranked</source>
        <translation>Classement des modèles</translation>
    </message>
    <message>
        <source>Pareto k</source>
        <translation>k de Pareto</translation>
    </message>
    <message>
        <source>P(home) − P(away), in percentage points</source>
        <translation>P(local) − P(visiteur), en points de pourcentage</translation>
    </message>
    <message>
        <source>How much does home ice help in a fight?</source>
        <translation>L&apos;avantage de la glace compte-t-il dans un combat?</translation>
    </message>
    <message>
        <source>Home-ice advantage between equal fighters: mean, 50% and 95% intervals</source>
        <translation>Avantage de la glace entre bagarreurs égaux&#xa0;: moyenne, intervalles à 50&#xa0;% et à 95&#xa0;%</translation>
    </message>
    <message>
        <source>In points of vote share, the advantage was %1 in %2 and %3 in %4.</source>
        <translation>En points de part des votes, l&apos;avantage était de %1 en %2 et de %3 en %4.</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Saison</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95&#xa0;% de</translation>
    </message>
    <message>
        <source>95% to</source>
        <translation>95&#xa0;% à</translation>
    </message>
    <message>
        <source>The two cutpoints, draw by draw</source>
        <translation>Les deux seuils, tirage par tirage</translation>
    </message>
    <message>
        <source>On the dashed line they mirror each other, and home ice is worth nothing</source>
        <translation>Sur le pointillé, ils sont symétriques et l&apos;avantage de la glace est nul</translation>
    </message>
    <message>
        <source>Between an away win and a draw (c₁)</source>
        <translation>Entre victoire du visiteur et nul (c₁)</translation>
    </message>
    <message>
        <source>Between a draw and a home win (c₂)</source>
        <translation>Entre nul et victoire locale (c₂)</translation>
    </message>
    <message>
        <source>In an average season, home ice is worth %1 points of vote share.</source>
        <translation>Dans une saison moyenne, l&apos;avantage de la glace vaut %1 points de part des votes.</translation>
    </message>
    <message>
        <source>Without home ice, every draw lies on the line.</source>
        <translation>Sans avantage de la glace, tous les tirages sont sur la droite.</translation>
    </message>
    <message>
        <source>Home ice by season</source>
        <translation>Avantage de la glace par saison</translation>
    </message>
    <message>
        <source>Cutpoints</source>
        <translation>Seuils</translation>
    </message>
    <message>
        <source>The fights of %1, fought again</source>
        <translation>Les combats de %1, livrés de nouveau</translation>
    </message>
    <message>
        <source>%1 had no fights in that season.</source>
        <translation>%1&#xa0;: aucun combat cette saison-là.</translation>
    </message>
    <message>
        <source>Who is the best fighter?</source>
        <translation>Qui est le meilleur bagarreur?</translation>
    </message>
    <message>
        <source>Percent chance of each rank by skill, %1</source>
        <translation>Probabilité de chaque rang d&apos;habileté, en pourcentage, %1</translation>
    </message>
    <message>
        <source>Of %1 players, the likeliest to be the best is %2, at %3.</source>
        <translation>Sur %1 joueurs, le plus susceptible d&apos;être le meilleur est %2, à %3.</translation>
    </message>
    <message>
        <source>Standings need fights with teams and votes.</source>
        <translation>Le classement exige des combats avec des équipes et des votes.</translation>
    </message>
    <message>
        <source>Season replayed</source>
        <translation>Saison rejouée</translation>
    </message>
    <message>
        <source>One team replayed</source>
        <translation>Une équipe, saison rejouée</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Player ranks</source>
        <translation>Rangs des joueurs</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>À domicile</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Visiteur</translation>
    </message>
    <message>
        <source>Share of the votes</source>
        <translation>Part des votes</translation>
    </message>
    <message>
        <source>Log odds; 0 is the average team</source>
        <translation>Log-cote; 0 est l&apos;équipe moyenne</translation>
    </message>
    <message>
        <source>Which teams win fights?</source>
        <translation>Quelles équipes gagnent les combats?</translation>
    </message>
    <message>
        <source>Team effects, %1: mean, 50% and 95% intervals</source>
        <translation>Effets des équipes, %1&#xa0;: moyenne, intervalles à 50&#xa0;% et à 95&#xa0;%</translation>
    </message>
    <message>
        <source>The highest estimate is for %1. In the first panel, the 95% interval excludes the average for %2 of %3 teams.</source>
        <translation>Estimation la plus élevée&#xa0;: %1. Dans le premier panneau, l&apos;intervalle à 95&#xa0;% exclut la moyenne pour %2 équipes sur %3.</translation>
    </message>
    <message>
        <source>Effects (β)</source>
        <translation>Effets (β)</translation>
    </message>
    <message>
        <source>%1, season by season</source>
        <translation>%1, saison par saison</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>A player by season</source>
        <translation>Un joueur, par saison</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>A team by season</source>
        <translation>Une équipe, par saison</translation>
    </message>
    <message>
        <source>How will %1 end?</source>
        <translation>Comment finira la saison %1?</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuel</translation>
    </message>
    <message>
        <source>Points so far</source>
        <translation>Points à ce jour</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Projected points</source>
        <translation>Points projetés</translation>
    </message>
    <message>
        <source>Playoffs</source>
        <translation>Séries</translation>
    </message>
    <message>
        <source>The chance of reaching the playoffs</source>
        <translation>La probabilité de participer aux séries</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Section</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Premier</translation>
    </message>
    <message>
        <source>The chance of finishing first</source>
        <translation>La probabilité de finir au premier rang</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Coupe</translation>
    </message>
    <message>
        <source>The chance of winning the playoffs</source>
        <translation>La probabilité de remporter les séries</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>%1: %2 points projected, with a %3 chance of the playoffs and %4 of the cup.</source>
        <translation>%1&#xa0;: %2 points projetés, avec %3 de chances de faire les séries et %4 de gagner la coupe.</translation>
    </message>
    <message>
        <source>%1: %2 points projected, with a %3 chance of finishing first.</source>
        <translation>%1&#xa0;: %2 points projetés, avec %3 de chances de finir au premier rang.</translation>
    </message>
    <message>
        <source>Where will each team finish?</source>
        <translation>Où finira chaque équipe?</translation>
    </message>
    <message>
        <source>The likeliest to finish first: %1, at %2.</source>
        <translation>Favori pour le premier rang&#xa0;: %1, à %2.</translation>
    </message>
    <message>
        <source>Final points</source>
        <translation>Points en fin de saison</translation>
    </message>
    <message>
        <source>%1: points at the end of the season</source>
        <translation>%1&#xa0;: points à la fin de la saison</translation>
    </message>
    <message>
        <source>They have %1 points now. The median season ends on %2, and 95% end on %3.</source>
        <translation>L&apos;équipe a %1 points. La saison médiane finit à %2, et 95&#xa0;% des saisons, de %3.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Home win</source>
        <translation>Victoire locale</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>The chance of a level score after regulation</source>
        <translation>La probabilité d&apos;une égalité après le temps réglementaire</translation>
    </message>
    <message>
        <source>Matters</source>
        <translation>Enjeu</translation>
    </message>
    <message>
        <source>The next games</source>
        <translation>Les prochains matchs</translation>
    </message>
    <message>
        <source>Away win</source>
        <translation>Victoire du visiteur</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 chez %2</translation>
    </message>
    <message>
        <source>Away team</source>
        <translation>Équipe visiteuse</translation>
    </message>
    <message>
        <source>Home team</source>
        <translation>Équipe locale</translation>
    </message>
    <message>
        <source>Hot start or luck? The games of %1, played again</source>
        <translation>Départ canon ou chance? Les matchs de %1, rejoués</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prévision</translation>
    </message>
    <message>
        <source>Finishing places</source>
        <translation>Rangs finaux</translation>
    </message>
    <message>
        <source>One team&apos;s points</source>
        <translation>Points d&apos;une équipe</translation>
    </message>
    <message>
        <source>GP</source>
        <translation>PJ</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>W</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>L</source>
        <translation>D</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Défaites</translation>
    </message>
    <message>
        <source>OTL</source>
        <translation>DP</translation>
    </message>
    <message>
        <source>Losses in overtime or a shoot-out</source>
        <translation>Défaites en prolongation ou en tirs de barrage</translation>
    </message>
    <message>
        <source>T</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Matchs nuls</translation>
    </message>
    <message>
        <source>PTS</source>
        <translation>PTS</translation>
    </message>
    <message>
        <source>RW</source>
        <translation>VR</translation>
    </message>
    <message>
        <source>Regulation wins</source>
        <translation>Victoires en temps réglementaire</translation>
    </message>
    <message>
        <source>ROW</source>
        <translation>VRP</translation>
    </message>
    <message>
        <source>Regulation and overtime wins</source>
        <translation>Victoires en temps réglementaire et en prolongation</translation>
    </message>
    <message>
        <source>GF</source>
        <translation>BP</translation>
    </message>
    <message>
        <source>Goals for</source>
        <translation>Buts pour</translation>
    </message>
    <message>
        <source>GA</source>
        <translation>BC</translation>
    </message>
    <message>
        <source>Goals against</source>
        <translation>Buts contre</translation>
    </message>
    <message>
        <source>Level with %1 on every tie-break</source>
        <translation>À égalité avec %1 à tous les bris d&apos;égalité</translation>
    </message>
    <message>
        <source>Ahead of %1 on %2</source>
        <translation>Devant %1; bris d&apos;égalité&#xa0;: %2</translation>
    </message>
    <message>
        <source>Behind %1 on %2</source>
        <translation>Derrière %1; bris d&apos;égalité&#xa0;: %2</translation>
    </message>
    <message>
        <source>Conference</source>
        <translation>Association</translation>
    </message>
    <message>
        <source>In division</source>
        <translation>Dans la section</translation>
    </message>
    <message>
        <source>In league</source>
        <translation>Dans la ligue</translation>
    </message>
    <message>
        <source>There are no regular-season games.</source>
        <translation>Il n&apos;y a aucun match de saison régulière.</translation>
    </message>
    <message>
        <source>Standings, %1</source>
        <translation>Classement, %1</translation>
    </message>
    <message>
        <source>If the season ended now</source>
        <translation>Si la saison finissait maintenant</translation>
    </message>
    <message>
        <source>Wild card</source>
        <translation>Repêchée</translation>
    </message>
    <message>
        <source>In</source>
        <translation>En position</translation>
    </message>
    <message>
        <source>League table</source>
        <translation>Classement de la ligue</translation>
    </message>
    <message>
        <source>Choose two different sides.</source>
        <translation>Choisissez deux adversaires différents.</translation>
    </message>
    <message>
        <source>The chance that %1 is the more skilled of the two is %2.</source>
        <translation>La probabilité que %1 soit le plus habile des deux est de %2.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Score after regulation, percent</source>
        <translation>Pointage après le temps réglementaire, en %</translation>
    </message>
    <message>
        <source>Goals by %1</source>
        <translation>Buts&#xa0;: %1</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>Le dénouement</translation>
    </message>
    <message>
        <source>Reg.</source>
        <translation>Rég.</translation>
    </message>
    <message>
        <source>OT</source>
        <translation>Prol.</translation>
    </message>
    <message>
        <source>SO</source>
        <translation>TB</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>If they met next, both rested</source>
        <translation>S&apos;ils s&apos;affrontaient maintenant, tous deux reposés</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>The chance of a win for %1 is %2, and of a level score after regulation %3. The likeliest regulation score is %4.</source>
        <translation>La probabilité d&apos;une victoire de %1 est de %2, et celle d&apos;une égalité après le temps réglementaire, de %3. Le pointage réglementaire le plus probable est %4.</translation>
    </message>
    <message>
        <source>Neutral site</source>
        <translation>Site neutre</translation>
    </message>
    <message>
        <source>How will the next games end?</source>
        <translation>Comment finiront les prochains matchs?</translation>
    </message>
    <message>
        <source>Regulation wins are solid; overtime and shoot-out wins are paler</source>
        <translation>Les victoires en temps réglementaire sont foncées; celles en prolongation et en tirs de barrage, plus pâles</translation>
    </message>
    <message>
        <source>SO or tie</source>
        <translation>TB ou nul</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Deux joueurs</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Deux équipes</translation>
    </message>
    <message>
        <source>Next fixtures</source>
        <translation>Matchs au calendrier</translation>
    </message>
    <message>
        <source>This season has too many teams or games to simulate.</source>
        <translation>Cette saison compte trop d&apos;équipes ou de matchs pour être simulée.</translation>
    </message>
    <message>
        <source>%1 did not play in that season.</source>
        <translation>%1&#xa0;: aucun match cette saison-là.</translation>
    </message>
    <message>
        <source>Games so far</source>
        <translation>Matchs à ce jour</translation>
    </message>
    <message>
        <source>Whole league</source>
        <translation>Toute la ligue</translation>
    </message>
    <message>
        <source>By division</source>
        <translation>Par section</translation>
    </message>
    <message>
        <source>Other teams</source>
        <translation>Autres équipes</translation>
    </message>
    <message>
        <source>%1 beat %2</source>
        <translation>%1 bat %2</translation>
    </message>
    <message>
        <source>%1 beat %2 in overtime</source>
        <translation>%1 bat %2 en prolongation</translation>
    </message>
    <message>
        <source>%1 beat %2 in a shoot-out</source>
        <translation>%1 bat %2 en tirs de barrage</translation>
    </message>
    <message>
        <source>%1 tie with %2</source>
        <translation>%1 fait match nul avec %2</translation>
    </message>
    <message>
        <source>The schedule is short of games (missing: %1), so some teams&apos; totals are low.</source>
        <translation>Le calendrier est incomplet (matchs manquants&#xa0;: %1); les totaux de certaines équipes sont donc bas.</translation>
    </message>
    <message>
        <source>%1: mean and 95% band</source>
        <translation>%1&#xa0;: moyenne et bande à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Les autres</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Paramètre</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>Combats</translation>
    </message>
    <message>
        <source>Fights per game</source>
        <translation>Combats par match</translation>
    </message>
    <message>
        <source>Games in the season</source>
        <translation>Matchs dans la saison</translation>
    </message>
    <message>
        <source>Share of all fights so far</source>
        <translation>Part cumulée des combats</translation>
    </message>
    <message>
        <source>How much fighting is there?</source>
        <translation>Se bat-on beaucoup?</translation>
    </message>
    <message>
        <source>There are %1 fights. The busiest season is %2, with %3.</source>
        <translation>Il y a %1 combats. La saison la plus chargée est %2, avec %3.</translation>
    </message>
    <message>
        <source>Games in a season</source>
        <translation>Matchs par saison</translation>
    </message>
    <message>
        <source>Votes on the fight (log scale)</source>
        <translation>Votes sur le combat (échelle log)</translation>
    </message>
    <message>
        <source>%1 votes: %2</source>
        <translation>%1 votes&#xa0;: %2</translation>
    </message>
    <message>
        <source>How many people vote on a fight?</source>
        <translation>Combien de gens votent sur un combat?</translation>
    </message>
    <message>
        <source>The median fight has %1 votes, and eight in ten have %2.</source>
        <translation>Le combat médian a %1 votes, et huit sur dix en ont de %2.</translation>
    </message>
    <message>
        <source>Votes from</source>
        <translation>Votes, de</translation>
    </message>
    <message>
        <source>Votes to</source>
        <translation>Votes, à</translation>
    </message>
    <message>
        <source>Share of fights</source>
        <translation>Part des combats</translation>
    </message>
    <message>
        <source>Who do the voters say won?</source>
        <translation>Qui a gagné, selon les votants?</translation>
    </message>
    <message>
        <source>All seasons</source>
        <translation>Toutes les saisons</translation>
    </message>
    <message>
        <source>By season</source>
        <translation>Par saison</translation>
    </message>
    <message>
        <source>The home player won %1 of fights and the visitor %2; %3 were draws.</source>
        <translation>Le joueur local a gagné %1 des combats et le visiteur, %2; %3 ont été nuls.</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>Aucun match n&apos;a encore été joué.</translation>
    </message>
    <message>
        <source>Goals per game in regulation</source>
        <translation>Buts par match, temps réglementaire</translation>
    </message>
    <message>
        <source>Won by the home team</source>
        <translation>Gagnés par l&apos;équipe locale</translation>
    </message>
    <message>
        <source>Level after regulation</source>
        <translation>Égalité après 60 minutes</translation>
    </message>
    <message>
        <source>Scoring, home ice and overtime, by season</source>
        <translation>Buts, avantage de la glace et prolongation, par saison</translation>
    </message>
    <message>
        <source>In %1 there were %2 goals per game in regulation. The home team won %3, and %4 were level after regulation.</source>
        <translation>En %1, il s&apos;est marqué %2 buts par match en temps réglementaire. L&apos;équipe locale a gagné %3 des matchs, et %4 étaient à égalité après le temps réglementaire.</translation>
    </message>
    <message>
        <source>Home goals minus away goals, in regulation</source>
        <translation>Buts locaux moins buts du visiteur, en temps réglementaire</translation>
    </message>
    <message>
        <source>Share of games</source>
        <translation>Part des matchs</translation>
    </message>
    <message>
        <source>By how much are games won?</source>
        <translation>Par combien gagne-t-on?</translation>
    </message>
    <message>
        <source>Of %1 games, %2 were level after regulation and %3 were decided in it by one goal.</source>
        <translation>Sur %1 matchs, %2 étaient à égalité après le temps réglementaire et %3 s&apos;y sont décidés par un but.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Issues</translation>
    </message>
    <message>
        <source>Fights by season</source>
        <translation>Combats par saison</translation>
    </message>
    <message>
        <source>Votes per fight</source>
        <translation>Votes par combat</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Toutes les lignes</translation>
    </message>
    <message>
        <source>Score margins</source>
        <translation>Écarts au pointage</translation>
    </message>
    <message>
        <source>Posterior densities, with the mean and the 50% and 95% intervals</source>
        <translation>Densités a posteriori, avec la moyenne et les intervalles à 50&#xa0;% et à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>A posteriori</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>A priori</translation>
    </message>
    <message>
        <source>What the model has learned about the league</source>
        <translation>Ce que le modèle a appris de la ligue</translation>
    </message>
    <message>
        <source>Home ice changes a team&apos;s scoring by %1.</source>
        <translation>L&apos;avantage de la glace change la production d&apos;une équipe de %1.</translation>
    </message>
    <message>
        <source>The narrower a curve is beside its prior, the more the data have said.</source>
        <translation>Plus une courbe est étroite par rapport à sa loi a priori, plus les données ont parlé.</translation>
    </message>
    <message>
        <source>Is fighting a skill?</source>
        <translation>Se battre est-il une habileté?</translation>
    </message>
    <message>
        <source>Does strength last from season to season?</source>
        <translation>La force dure-t-elle d&apos;une saison à l&apos;autre?</translation>
    </message>
    <message>
        <source>Correlation between seasons</source>
        <translation>Corrélation entre saisons</translation>
    </message>
    <message>
        <source>%1 is %2: it lasts.</source>
        <translation>%1&#xa0;: %2; elle dure.</translation>
    </message>
    <message>
        <source>%1 is %2: it may be zero.</source>
        <translation>%1&#xa0;: %2; elle pourrait être nulle.</translation>
    </message>
    <message>
        <source>%1 is %2: it does not last.</source>
        <translation>%1&#xa0;: %2; elle ne dure pas.</translation>
    </message>
    <message>
        <source>This model has none of the parameters that the league was simulated from.</source>
        <translation>Ce modèle n&apos;a aucun des paramètres qui ont servi à simuler la ligue.</translation>
    </message>
    <message>
        <source>Does the model find the truth?</source>
        <translation>Le modèle retrouve-t-il la vérité?</translation>
    </message>
    <message>
        <source>Estimates with 95% intervals, against the values that the league was simulated from</source>
        <translation>Estimations et intervalles à 95&#xa0;%, selon les valeurs qui ont servi à simuler la ligue</translation>
    </message>
    <message>
        <source>Holds the truth</source>
        <translation>Contient la vérité</translation>
    </message>
    <message>
        <source>Misses it</source>
        <translation>La manque</translation>
    </message>
    <message>
        <source>League parameters</source>
        <translation>Paramètres de la ligue</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>Vérité</translation>
    </message>
    <message>
        <source>%1
Truth: %2
Estimate: %3</source>
        <translation>%1
Vérité&#xa0;: %2
Estimation&#xa0;: %3</translation>
    </message>
    <message>
        <source>Of %1 intervals, %2 hold the true value. If the model matches the simulation, about 95% should.</source>
        <translation>Sur %1 intervalles, %2 contiennent la vraie valeur. Si le modèle correspond à la simulation, ce devrait être environ 95&#xa0;%.</translation>
    </message>
    <message>
        <source>Season correlations</source>
        <translation>Corrélations entre saisons</translation>
    </message>
    <message>
        <source>Truth against estimate</source>
        <translation>Vérité et estimation</translation>
    </message>
    <message>
        <source>Away win in regulation</source>
        <translation>Visiteur en 60 minutes</translation>
    </message>
    <message>
        <source>Home win in regulation</source>
        <translation>Local en 60 minutes</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>%1 (95% interval %2)</source>
        <translation>%1 (intervalle à 95&#xa0;%&#xa0;: %2)</translation>
    </message>
    <message>
        <source>Average of all</source>
        <translation>Moyenne de toutes</translation>
    </message>
    <message>
        <source>All, pooled</source>
        <translation>Toutes, regroupées</translation>
    </message>
    <message>
        <source>all seasons</source>
        <translation>toutes les saisons</translation>
    </message>
    <message>
        <source>averaged over seasons</source>
        <translation>moyenne des saisons</translation>
    </message>
    <message>
        <source>seasons pooled</source>
        <translation>saisons regroupées</translation>
    </message>
    <message>
        <source>Beside</source>
        <translation>Avec</translation>
    </message>
    <message>
        <source>No other model</source>
        <translation>Aucun autre modèle</translation>
    </message>
    <message>
        <source>Top and bottom 10</source>
        <translation>10 premiers et derniers</translation>
    </message>
    <message>
        <source>Top 25</source>
        <translation>25 premiers</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Fewest fights</source>
        <translation>Combats min.</translation>
    </message>
    <message>
        <source>No name contains “%1”.</source>
        <translation>Aucun nom ne contient «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Player skill (θ)</source>
        <translation>Habileté du joueur (θ)</translation>
    </message>
    <message>
        <source>Player skill (θ + γx)</source>
        <translation>Habileté du joueur (θ + γx)</translation>
    </message>
    <message>
        <source>%1, in log odds; 0 is the average player</source>
        <translation>%1, en log-cote; 0 est le joueur moyen</translation>
    </message>
    <message>
        <source>Who wins fights?</source>
        <translation>Qui gagne les combats?</translation>
    </message>
    <message>
        <source>Player skill, %1: mean, 50% and 95% intervals</source>
        <translation>Habileté des joueurs, %1&#xa0;: moyenne, intervalles à 50&#xa0;% et à 95&#xa0;%</translation>
    </message>
    <message>
        <source>The highest estimate here is %1&apos;s: %2.</source>
        <translation>L&apos;estimation la plus élevée ici est celle de %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Of %1 players, the 95% interval is wholly above average for %2 and wholly below for %3.</source>
        <translation>Sur %1 joueurs, l&apos;intervalle à 95&#xa0;% est entièrement au-dessus de la moyenne pour %2 et entièrement au-dessous pour %3.</translation>
    </message>
    <message>
        <source>%1
Fights: %2
Raw: %3
Estimated: %4</source>
        <translation>%1
Combats&#xa0;: %2
Brut&#xa0;: %3
Estimé&#xa0;: %4</translation>
    </message>
    <message>
        <source>Raw rates are pulled toward the league</source>
        <translation>Les taux bruts sont tirés vers la ligue</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Brut</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Estimé</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Effect on skill, in log odds</source>
        <translation>Effet sur l&apos;habileté, en log-cote</translation>
    </message>
    <message>
        <source>How does fighting skill change with age?</source>
        <translation>Comment l&apos;habileté au combat change-t-elle avec l&apos;âge?</translation>
    </message>
    <message>
        <source>Nobody has had that many fights.</source>
        <translation>Personne n&apos;a livré autant de combats.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Shrinkage</source>
        <translation>Rétrécissement</translation>
    </message>
    <message>
        <source>Ageing curve</source>
        <translation>Courbe de vieillissement</translation>
    </message>
    <message>
        <source>Share of the votes that the leading outcome took</source>
        <translation>Part des votes de l&apos;issue en tête</translation>
    </message>
    <message>
        <source>%1
Predicted: %2
Observed: %3</source>
        <translation>%1
Prédit&#xa0;: %2
Observé&#xa0;: %3</translation>
    </message>
    <message>
        <source>How one-sided are the votes?</source>
        <translation>Les votes sont-ils à sens unique?</translation>
    </message>
    <message>
        <source>Real fights, and the same fights simulated from %1</source>
        <translation>Les vrais combats, et les mêmes simulés selon %1</translation>
    </message>
    <message>
        <source>One outcome took 90% of the votes or more in %1 of real fights, and in %2 of simulated ones.</source>
        <translation>Une issue a reçu 90&#xa0;% des votes ou plus dans %1 des vrais combats, et dans %2 des combats simulés.</translation>
    </message>
    <message>
        <source>Simulated, with 50% and 95% intervals</source>
        <translation>Simulé, avec intervalles à 50&#xa0;% et à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Leading share from</source>
        <translation>Part en tête, de</translation>
    </message>
    <message>
        <source>Real games, and the same games simulated from %1</source>
        <translation>Les vrais matchs, et les mêmes simulés selon %1</translation>
    </message>
    <message>
        <source>The largest gap is at %1: %2 observed, %3 predicted.</source>
        <translation>Le plus grand écart est à %1&#xa0;: %2 observé, %3 prédit.</translation>
    </message>
    <message>
        <source>Margin after regulation</source>
        <translation>Écart après le temps réglementaire</translation>
    </message>
    <message>
        <source>the posterior</source>
        <translation>la loi a posteriori</translation>
    </message>
    <message>
        <source>Does the model get the margins right?</source>
        <translation>Le modèle prédit-il bien les écarts?</translation>
    </message>
    <message>
        <source>One team&apos;s goals in regulation</source>
        <translation>Buts d&apos;une équipe en temps réglementaire</translation>
    </message>
    <message>
        <source>How many goals does a team score?</source>
        <translation>Combien de buts une équipe marque-t-elle?</translation>
    </message>
    <message>
        <source>Prior predictive</source>
        <translation>Prédiction a priori</translation>
    </message>
    <message>
        <source>the priors alone</source>
        <translation>les seules lois a priori</translation>
    </message>
    <message>
        <source>Spread of votes</source>
        <translation>Répartition des votes</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>Écarts</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Buts</translation>
    </message>
    <message>
        <source>Does the model miss in some seasons?</source>
        <translation>Le modèle se trompe-t-il certaines saisons?</translation>
    </message>
    <message>
        <source>Are the model&apos;s probabilities right?</source>
        <translation>Les probabilités du modèle sont-elles justes?</translation>
    </message>
    <message>
        <source>Observed share minus fitted probability, in bins. Most should fall inside the band, though a model with many parameters tilts them by fitting each row&apos;s luck.</source>
        <translation>Part observée moins probabilité ajustée, par classes. La plupart devraient être dans la bande, mais un modèle riche en paramètres les incline en s&apos;ajustant au hasard de chaque ligne.</translation>
    </message>
    <message>
        <source>Predicted probability</source>
        <translation>Probabilité prédite</translation>
    </message>
    <message>
        <source>Residual, in percentage points</source>
        <translation>Résidu, en points de pourcentage</translation>
    </message>
    <message>
        <source>The study&apos;s band, ±2√(p(1 − p)/n)</source>
        <translation>La bande de l&apos;étude, ±2√(p(1 − p)/n)</translation>
    </message>
    <message>
        <source>±2 standard errors</source>
        <translation>±2 erreurs types</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Résidu</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Bande</translation>
    </message>
    <message>
        <source>%1: %2 of %3 bins fall outside their band. From left to right, the mean residuals are %4 points.</source>
        <translation>%1&#xa0;: %2 classes sur %3 sortent de leur bande. De gauche à droite, les résidus moyens sont de %4 points.</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>Ajustées</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Hors échantillon</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Bandes</translation>
    </message>
    <message>
        <source>The bins&apos; own</source>
        <translation>Celles des classes</translation>
    </message>
    <message>
        <source>The study&apos;s</source>
        <translation>Celles de l&apos;étude</translation>
    </message>
    <message>
        <source>Predicted against observed shares</source>
        <translation>Parts prédites et observées</translation>
    </message>
    <message>
        <source>Bars and lines are predicted; diamonds are observed</source>
        <translation>Les barres et les lignes sont prédites; les losanges, observés</translation>
    </message>
    <message>
        <source>%1: %2 predicted, %3 observed.</source>
        <translation>%1&#xa0;: %2 prédit, %3 observé.</translation>
    </message>
    <message>
        <source>By predicted probability</source>
        <translation>Par probabilité prédite</translation>
    </message>
    <message>
        <source>Predicted and observed shares</source>
        <translation>Parts prédites et observées</translation>
    </message>
    <message>
        <source>Chain %1</source>
        <translation>Chaîne %1</translation>
    </message>
    <message>
        <source>Warm-up iteration</source>
        <translation>Itération d&apos;échauffement</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>a sample from the posterior</comment>
        <translation>Tirage</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Rangs</translation>
    </message>
    <message>
        <source>Rank among all draws</source>
        <translation>Rang parmi tous les tirages</translation>
    </message>
    <message>
        <source>Share of the chain</source>
        <translation>Part de la chaîne</translation>
    </message>
    <message>
        <source>Energy: levels (blue) and steps (orange)</source>
        <translation>Énergie&#xa0;: niveaux (bleu) et sauts (orange)</translation>
    </message>
    <message>
        <source>Energy, from its mean</source>
        <translation>Énergie, écart à la moyenne</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densité</translation>
    </message>
    <message>
        <source>Do the chains agree? %1</source>
        <translation>Les chaînes s&apos;accordent-elles? %1</translation>
    </message>
    <message>
        <source>Chains that have mixed overlap in all three of their plots</source>
        <translation>Des chaînes bien mélangées se superposent dans leurs trois graphiques</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Chaîne</translation>
    </message>
    <message>
        <source>Trace plots</source>
        <translation>Traces</translation>
    </message>
    <message>
        <source>Chains that have mixed look like one fuzzy band</source>
        <translation>Des chaînes bien mélangées forment une seule bande floue</translation>
    </message>
    <message>
        <source>The diagnostics come when a fit has finished.</source>
        <translation>Les diagnostics arrivent à la fin de l&apos;ajustement.</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnostics</translation>
    </message>
    <message>
        <source>One parameter</source>
        <translation>Un paramètre</translation>
    </message>
    <message>
        <source>All traces</source>
        <translation>Toutes les traces</translation>
    </message>
    <message>
        <source>Diagnostics table</source>
        <translation>Tableau des diagnostics</translation>
    </message>
    <message>
        <source>Share of simulations</source>
        <translation>Part des simulations</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>%1, place %2: %3</source>
        <translation>%1, rang %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Wins when the same schedule is replayed: median, 68% and 95% intervals</source>
        <translation>Victoires si le même calendrier est rejoué&#xa0;: médiane, intervalles à 68&#xa0;% et à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>Rejoué</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Réel</translation>
    </message>
    <message>
        <source>%1
Actual: %2
Replayed: %3 (68% interval %4)</source>
        <translation>%1
Réel&#xa0;: %2
Rejoué&#xa0;: %3 (intervalle à 68&#xa0;%&#xa0;: %4)</translation>
    </message>
    <message>
        <source>Furthest above their replays: %1, with %2 wins against an average of %3. They won at least as many in %4 of replays.</source>
        <translation>Le plus au-dessus de ses reprises&#xa0;: %1, avec %2 victoires contre une moyenne de %3. L&apos;équipe en obtient au moins autant dans %4 des reprises.</translation>
    </message>
    <message>
        <source>Actual wins</source>
        <translation>Victoires réelles</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>68% from</source>
        <translation>68&#xa0;% de</translation>
    </message>
    <message>
        <source>68% to</source>
        <translation>68&#xa0;% à</translation>
    </message>
    <message>
        <source>Actual or more</source>
        <translation>Réel ou plus</translation>
    </message>
    <message>
        <source>%1: wins if the season so far were replayed</source>
        <translation>%1&#xa0;: victoires si la saison à ce jour était rejouée</translation>
    </message>
    <message>
        <source>Fewer than their actual %1</source>
        <translation>Moins que ses %1 réelles</translation>
    </message>
    <message>
        <source>As many or more</source>
        <translation>Autant ou plus</translation>
    </message>
    <message>
        <source>The median replay has %1 wins. They have %2, and won at least as many in %3 of replays.</source>
        <translation>La reprise médiane compte %1 victoires. L&apos;équipe en a %2, et en obtient au moins autant dans %3 des reprises.</translation>
    </message>
    <message>
        <source>all games</source>
        <translation>tous les matchs</translation>
    </message>
    <message>
        <source>The highest estimate of goal creation is for %1: %2. The highest of goal suppression is for %3: %4.</source>
        <translation>Estimation la plus élevée de la création de buts&#xa0;: %1, à %2. De la prévention&#xa0;: %3, à %4.</translation>
    </message>
    <message>
        <source>Who creates goals, and who prevents them?</source>
        <translation>Qui crée des buts, et qui les empêche?</translation>
    </message>
    <message>
        <source>Log rate; 0 is the average team</source>
        <translation>Log du taux; 0 est l&apos;équipe moyenne</translation>
    </message>
    <message>
        <source>Order by</source>
        <translation>Trier par</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Goal creation against goal suppression</source>
        <translation>Création et prévention de buts</translation>
    </message>
    <message>
        <source>Posterior means, %1. The best teams are at the top right.</source>
        <translation>Moyennes a posteriori, %1. Les meilleures équipes sont en haut à droite.</translation>
    </message>
    <message>
        <source>Goal suppression, log rate</source>
        <translation>Prévention de buts, log du taux</translation>
    </message>
    <message>
        <source>Goal creation, log rate</source>
        <translation>Création de buts, log du taux</translation>
    </message>
    <message>
        <source>%1
Creation: %2
Suppression: %3</source>
        <translation>%1
Création&#xa0;: %2
Prévention&#xa0;: %3</translation>
    </message>
    <message>
        <source>Strength is constant in this model. Turn on Drift or Exchangeable correlation to see it change.</source>
        <translation>La force est constante dans ce modèle. Activez Dérive ou Corrélation échangeable pour la voir changer.</translation>
    </message>
    <message>
        <source>%1: strength over time</source>
        <translation>%1&#xa0;: la force au fil du temps</translation>
    </message>
    <message>
        <source>Each estimate uses the games before and after it. Past the last result, it is a forecast.</source>
        <translation>Chaque estimation utilise les matchs d&apos;avant et d&apos;après. Au-delà du dernier résultat, c&apos;est une prévision.</translation>
    </message>
    <message>
        <source>Log rate</source>
        <translation>Log du taux</translation>
    </message>
    <message>
        <source>Goalie</source>
        <translation>Gardien</translation>
    </message>
    <message>
        <source>Goals prevented, log rate; 0 is the average goalie</source>
        <translation>Buts évités, log du taux; 0 est le gardien moyen</translation>
    </message>
    <message>
        <source>Which goalies stop more than their teams explain?</source>
        <translation>Quels gardiens arrêtent plus que leur équipe ne l&apos;explique?</translation>
    </message>
    <message>
        <source>Starting goalies: mean, 50% and 95% intervals</source>
        <translation>Gardiens partants&#xa0;: moyenne, intervalles à 50&#xa0;% et à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Goals scored per game, in regulation</source>
        <translation>Buts marqués par match, en temps réglementaire</translation>
    </message>
    <message>
        <source>Scoring, %1. The line is the league average.</source>
        <translation>Buts marqués, %1. Le trait est la moyenne de la ligue.</translation>
    </message>
    <message>
        <source>Games played per team: %1. The raw rates have an sd of %2 goals, and the estimates of %3.</source>
        <translation>Matchs joués par équipe&#xa0;: %1. Les taux bruts ont un écart type de %2 but, et les estimations, de %3.</translation>
    </message>
    <message>
        <source>Creation and suppression</source>
        <translation>Création et prévention</translation>
    </message>
    <message>
        <source>A team over time</source>
        <translation>Une équipe au fil du temps</translation>
    </message>
    <message>
        <source>Goalies</source>
        <translation>Gardiens</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modèle&#xa0;: %1</translation>
    </message>
    <message>
        <source>That needs games, and these are fights.</source>
        <translation>Il faut des matchs pour cela, et ce sont des combats.</translation>
    </message>
    <message>
        <source>That needs fights, and these are games.</source>
        <translation>Il faut des combats pour cela, et ce sont des matchs.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Habiletés</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Résidus</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Match-up</source>
        <translation>Duel</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>The chosen seasons have no rows.</source>
        <translation>Les saisons choisies n&apos;ont aucune ligne.</translation>
    </message>
    <message>
        <source>Component %1 is left out: %2.</source>
        <translation>La composante %1 est écartée&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Échantillonnage</translation>
    </message>
    <message>
        <source>Refitting</source>
        <translation>Réajustement</translation>
    </message>
    <message>
        <source>The ranks are uniform.</source>
        <translation>Les rangs sont uniformes.</translation>
    </message>
    <message>
        <source>The ranks are not uniform.</source>
        <translation>Les rangs ne sont pas uniformes.</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>Nommez une commande&#xa0;: %1.</translation>
    </message>
    <message>
        <source>See rinkside --help.</source>
        <translation>Voir rinkside --help.</translation>
    </message>
    <message>
        <source>Settle it with %1</source>
        <translation>Précisez avec %1</translation>
    </message>
    <message>
        <source>There is not enough memory. Choose fewer seasons, chains or draws.</source>
        <translation>La mémoire est insuffisante. Choisissez moins de saisons, de chaînes ou de tirages.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>The folder for the results.</source>
        <translation>Le dossier des résultats.</translation>
    </message>
    <message>
        <source>A preset. compare takes several.</source>
        <translation>Un préréglage. compare en accepte plusieurs.</translation>
    </message>
    <message>
        <source>Turn a component on; may be repeated.</source>
        <translation>Activer une composante; peut être répété.</translation>
    </message>
    <message>
        <source>Turn a component off; may be repeated.</source>
        <translation>Désactiver une composante; peut être répété.</translation>
    </message>
    <message>
        <source>Seasons by starting year, such as 2013-2024 or 2022.</source>
        <translation>Saisons, par année de début, comme 2013-2024 ou 2022.</translation>
    </message>
    <message>
        <source>Later games count as not yet played.</source>
        <translation>Les matchs ultérieurs comptent comme non joués.</translation>
    </message>
    <message>
        <source>backtest: the first day to predict.</source>
        <translation>backtest&#xa0;: le premier jour à prédire.</translation>
    </message>
    <message>
        <source>The rules: nhl, 2-1-0, 3-2-1-0, 3-1-0 or a JSON file.</source>
        <translation>Le règlement&#xa0;: nhl, 2-1-0, 3-2-1-0, 3-1-0 ou un fichier JSON.</translation>
    </message>
    <message>
        <source>Fit playoff and pre-season games too.</source>
        <translation>Ajuster aussi les matchs éliminatoires et préparatoires.</translation>
    </message>
    <message>
        <source>Keep rows that repeat an earlier row.</source>
        <translation>Garder les lignes qui en répètent une autre.</translation>
    </message>
    <message>
        <source>Name a column that was not recognised; may be repeated.</source>
        <translation>Nommer une colonne non reconnue; peut être répété.</translation>
    </message>
    <message>
        <source>How to read 01/02/2024: day-first or month-first.</source>
        <translation>Comment lire 01/02/2024&#xa0;: day-first ou month-first.</translation>
    </message>
    <message>
        <source>A file of birth dates, heights and weights.</source>
        <translation>Un fichier de dates de naissance, de tailles et de poids.</translation>
    </message>
    <message>
        <source>Use a built-in simulated league in place of files: fights or games.</source>
        <translation>Utiliser une ligue simulée intégrée plutôt que des fichiers&#xa0;: fights ou games.</translation>
    </message>
    <message>
        <source>The same seed gives the same draws.</source>
        <translation>Le même germe donne les mêmes tirages.</translation>
    </message>
    <message>
        <source>The number of chains.</source>
        <translation>Le nombre de chaînes.</translation>
    </message>
    <message>
        <source>Warm-up iterations per chain.</source>
        <translation>Itérations d&apos;échauffement par chaîne.</translation>
    </message>
    <message>
        <source>Draws per chain. Without it, sampling runs until converged.</source>
        <translation>Tirages par chaîne. Sinon, l&apos;échantillonnage va jusqu&apos;à convergence.</translation>
    </message>
    <message>
        <source>The most threads to use.</source>
        <translation>Le nombre maximal de fils d&apos;exécution.</translation>
    </message>
    <message>
        <source>simulate: replay the games already played.</source>
        <translation>simulate&#xa0;: rejouer les matchs déjà joués.</translation>
    </message>
    <message>
        <source>simulate: settle ties by the fitted or the published rule.</source>
        <translation>simulate&#xa0;: départager selon la règle ajustée (fitted) ou publiée (published).</translation>
    </message>
    <message>
        <source>calibrate: simulated leagues for each likelihood.</source>
        <translation>calibrate&#xa0;: ligues simulées pour chaque vraisemblance.</translation>
    </message>
    <message>
        <source>Also write the command&apos;s charts, as PNG.</source>
        <translation>Écrire aussi les graphiques de la commande, en PNG.</translation>
    </message>
    <message>
        <source>fit: also write the draws in CmdStan&apos;s layout.</source>
        <translation>fit&#xa0;: écrire aussi les tirages au format de CmdStan.</translation>
    </message>
    <message>
        <source>fit: also save the data, model and fit as a project.</source>
        <translation>fit&#xa0;: enregistrer aussi les données, le modèle et l&apos;ajustement dans un projet.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. Expected: %3.</source>
        <translation>--%1 ne peut pas valoir «&#xa0;%2&#xa0;». Attendu&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 needs --%2.</source>
        <translation>%1 exige --%2.</translation>
    </message>
    <message>
        <source>a date such as 2022-11-27</source>
        <translation>une date comme 2022-11-27</translation>
    </message>
    <message>
        <source>ROLE=HEADER, with a role among %1</source>
        <translation>ROLE=HEADER, avec un rôle parmi %1</translation>
    </message>
    <message>
        <source>starting years, such as 2013-2024 or 2022</source>
        <translation>des années de début, comme 2013-2024 ou 2022</translation>
    </message>
    <message>
        <source>%1 needs files, or --sample.</source>
        <translation>%1 exige des fichiers, ou --sample.</translation>
    </message>
    <message>
        <source>Only compare takes more than one --model.</source>
        <translation>Seul compare accepte plus d&apos;un --model.</translation>
    </message>
    <message>
        <source>%1 is cut off or damaged. Download or save it again.</source>
        <translation>%1 est tronqué ou endommagé. Téléchargez-le ou enregistrez-le de nouveau.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 est illisible&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>%1 n&apos;a pas pu être écrit&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is too large: a file may hold %2 MB once unpacked.</source>
        <translation>%1 est trop gros&#xa0;: un fichier peut contenir %2 Mo une fois décompressé.</translation>
    </message>
    <message>
        <source>Away player</source>
        <translation>Joueur visiteur</translation>
    </message>
    <message>
        <source>Home player</source>
        <translation>Joueur local</translation>
    </message>
    <message>
        <source>Away votes</source>
        <translation>Votes pour le visiteur</translation>
    </message>
    <message>
        <source>Draw votes</source>
        <translation>Votes pour un nul</translation>
    </message>
    <message>
        <source>Home votes</source>
        <translation>Votes pour le local</translation>
    </message>
    <message>
        <source>Away goals</source>
        <translation>Buts du visiteur</translation>
    </message>
    <message>
        <source>Home goals</source>
        <translation>Buts de l&apos;équipe locale</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Prolongation</translation>
    </message>
    <message>
        <source>Away goalie</source>
        <translation>Gardien visiteur</translation>
    </message>
    <message>
        <source>Home goalie</source>
        <translation>Gardien local</translation>
    </message>
    <message>
        <source>The shortest interval that holds 95% of the draws.</source>
        <translation>Le plus court intervalle qui contient 95&#xa0;% des tirages.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>The average of the draws.</source>
        <translation>La moyenne des tirages.</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>Écart type</translation>
    </message>
    <message>
        <source>The standard deviation of the draws: how uncertain the parameter is.</source>
        <translation>L&apos;écart type des tirages&#xa0;: l&apos;incertitude du paramètre.</translation>
    </message>
    <message>
        <source>MCSE</source>
        <translation>ETMC</translation>
    </message>
    <message>
        <source>How far the mean would move with another seed.</source>
        <translation>De combien la moyenne bougerait avec un autre germe.</translation>
    </message>
    <message>
        <source>Bulk ESS</source>
        <translation>TEE centre</translation>
    </message>
    <message>
        <source>How many independent draws these are worth, for the centre. 400 is enough.</source>
        <translation>Combien de tirages indépendants ceux-ci valent, pour le centre. 400 suffisent.</translation>
    </message>
    <message>
        <source>Tail ESS</source>
        <translation>TEE queues</translation>
    </message>
    <message>
        <source>How many independent draws these are worth, for the interval&apos;s ends. 400 is enough.</source>
        <translation>Combien de tirages indépendants ceux-ci valent, pour les bornes de l&apos;intervalle. 400 suffisent.</translation>
    </message>
    <message>
        <source>R-hat</source>
        <translation>R-chapeau</translation>
    </message>
    <message>
        <source>How much the chains disagree. 1 is perfect, and 1.01 is enough.</source>
        <translation>Le désaccord entre les chaînes. 1 est parfait, et 1,01 suffit.</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: a quotation mark is opened and never closed.</source>
        <translation>%1, ligne %2, colonne %3&#xa0;: un guillemet est ouvert et jamais fermé.</translation>
    </message>
    <message>
        <source>is not a number of votes from 0 to %1</source>
        <translation>n&apos;est pas un nombre de votes de 0 à %1</translation>
    </message>
    <message>
        <source>%1: fights with no votes, which tell the model nothing: %2.</source>
        <translation>%1&#xa0;: combats sans vote, qui n&apos;apprennent rien au modèle&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: fights between two players of one name, who should be split: %2.</source>
        <translation>%1&#xa0;: combats entre deux homonymes, qu&apos;il faudrait scinder&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: games marked as overtime but won by more than a goal, taken as level after regulation: %2.</source>
        <translation>%1&#xa0;: matchs marqués en prolongation mais gagnés par plus d&apos;un but, tenus pour égaux après le temps réglementaire&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: games with a score that are marked as unfinished, taken as unplayed: %2.</source>
        <translation>%1&#xa0;: matchs avec un pointage mais marqués comme inachevés, tenus pour non joués&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: overtime losses that earn no point, as the notes say: %2.</source>
        <translation>%1&#xa0;: défaites en prolongation sans point, selon les notes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>is not a score such as 3-2</source>
        <translation>n&apos;est pas un pointage comme 3-2</translation>
    </message>
    <message>
        <source>%1: games scored 0-0 that are taken as not yet played: %2.</source>
        <translation>%1&#xa0;: matchs de 0-0 tenus pour non encore joués&#xa0;: %2.</translation>
    </message>
    <message>
        <source>is not a number of goals from 0 to %1</source>
        <translation>n&apos;est pas un nombre de buts de 0 à %1</translation>
    </message>
    <message>
        <source>Fixtures left out because a later file has moved them: %1.</source>
        <translation>Matchs au calendrier écartés parce qu&apos;un fichier ultérieur les a déplacés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 has a header but no rows.</source>
        <translation>%1 a un en-tête, mais aucune ligne.</translation>
    </message>
    <message>
        <source>%1 cannot be opened with the files before it: fights and games need a window each.</source>
        <translation>%1 ne peut être ouvert avec les fichiers précédents&#xa0;: les combats et les matchs exigent chacun leur fenêtre.</translation>
    </message>
    <message>
        <source>%1 marks no game as overtime, so regulation scores are unknown and final scores are used.</source>
        <translation>%1 ne marque aucune prolongation; les pointages réglementaires sont donc inconnus, et les pointages finaux sont utilisés.</translation>
    </message>
    <message>
        <source>nothing has changed</source>
        <translation>rien n&apos;a changé</translation>
    </message>
    <message>
        <source>1 new result</source>
        <translation>1 nouveau résultat</translation>
    </message>
    <message>
        <source>%1 new results</source>
        <translation>%1 nouveaux résultats</translation>
    </message>
    <message>
        <source>%1 corrected</source>
        <translation>corrigés&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>retirés&#xa0;: %1</translation>
    </message>
    <message>
        <source>no new results, but other details have changed</source>
        <translation>aucun nouveau résultat, mais d&apos;autres détails ont changé</translation>
    </message>
    <message>
        <source>is not a player&apos;s height</source>
        <translation>n&apos;est pas la taille d&apos;un joueur</translation>
    </message>
    <message>
        <source>is not a player&apos;s weight</source>
        <translation>n&apos;est pas le poids d&apos;un joueur</translation>
    </message>
    <message>
        <source>%1 is an old Excel workbook. Save it as .xlsx or CSV.</source>
        <translation>%1 est un ancien classeur Excel. Enregistrez-le en .xlsx ou en CSV.</translation>
    </message>
    <message>
        <source>%1 is too large: a table may have %2 columns and %3 cells.</source>
        <translation>%1 est trop gros&#xa0;: un tableau peut avoir %2 colonnes et %3 cellules.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>%1 holds no CSV, TSV or xlsx file.</source>
        <translation>%1 ne contient aucun fichier CSV, TSV ou xlsx.</translation>
    </message>
    <message>
        <source>%1 is too large: a table may have %2 rows.</source>
        <translation>%1 est trop gros&#xa0;: un tableau peut avoir %2 lignes.</translation>
    </message>
    <message>
        <source>Repeats line %1</source>
        <translation>Répète la ligne %1</translation>
    </message>
    <message>
        <source>Repeats the header</source>
        <translation>Répète l&apos;en-tête</translation>
    </message>
    <message>
        <source>Rows left out because they repeat an earlier row: %1.</source>
        <translation>Lignes écartées parce qu&apos;elles en répètent une autre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Lines left out because they are titles, remarks or repeated headers: %1.</source>
        <translation>Lignes écartées parce que ce sont des titres, des remarques ou des en-têtes répétés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Season&apos;s last year</source>
        <translation>Année de fin de saison</translation>
    </message>
    <message>
        <source>Score, in the teams&apos; order</source>
        <translation>Pointage, dans l&apos;ordre des équipes</translation>
    </message>
    <message>
        <source>Status (Final, OT, SO)</source>
        <translation>État (Final, OT, SO)</translation>
    </message>
    <message>
        <source>Overtime (yes or no)</source>
        <translation>Prolongation (oui ou non)</translation>
    </message>
    <message>
        <source>Shoot-out (yes or no)</source>
        <translation>Tirs de barrage (oui ou non)</translation>
    </message>
    <message>
        <source>Periods played</source>
        <translation>Périodes jouées</translation>
    </message>
    <message>
        <source>Type of game</source>
        <translation>Type de match</translation>
    </message>
    <message>
        <source>Playoff (yes or no)</source>
        <translation>Séries (oui ou non)</translation>
    </message>
    <message>
        <source>Neutral site (yes or no)</source>
        <translation>Site neutre (oui ou non)</translation>
    </message>
    <message>
        <source>Away odds</source>
        <translation>Cote du visiteur</translation>
    </message>
    <message>
        <source>Home odds</source>
        <translation>Cote de l&apos;équipe locale</translation>
    </message>
    <message>
        <source>Home win probability</source>
        <translation>Probabilité de victoire locale</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Nom de famille</translation>
    </message>
    <message>
        <source>Birth date</source>
        <translation>Date de naissance</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>%1 has no dates or seasons, so its rows are taken as one season.</source>
        <translation>%1 n&apos;a ni dates ni saisons; ses lignes forment donc une seule saison.</translation>
    </message>
    <message>
        <source>%1: rows with no date, given the season of the row before: %2.</source>
        <translation>%1&#xa0;: lignes sans date, placées dans la saison de la ligne précédente&#xa0;: %2.</translation>
    </message>
    <message>
        <source>should be a name</source>
        <translation>devrait être un nom</translation>
    </message>
    <message>
        <source>is too long for a name</source>
        <translation>est trop long pour un nom</translation>
    </message>
    <message>
        <source>cannot play itself</source>
        <translation>ne peut pas jouer contre elle-même</translation>
    </message>
    <message>
        <source>is past the limit of %1 teams</source>
        <translation>dépasse la limite de %1 équipes</translation>
    </message>
    <message>
        <source>%1 has no column called “%2”. Its columns are: %3.</source>
        <translation>%1 n&apos;a aucune colonne «&#xa0;%2&#xa0;». Ses colonnes sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1, line %2, column “%3”: the date “%4” could have its day or its month first.</source>
        <translation>%1, ligne %2, colonne «&#xa0;%3&#xa0;»&#xa0;: la date «&#xa0;%4&#xa0;» pourrait commencer par le jour ou par le mois.</translation>
    </message>
    <message>
        <source>has its day and month the other way round from the other dates</source>
        <translation>a le jour et le mois dans l&apos;ordre inverse des autres dates</translation>
    </message>
    <message>
        <source>is not a date with a day, a month and a year, such as 2024-10-21</source>
        <translation>n&apos;est pas une date avec un jour, un mois et une année, comme 2024-10-21</translation>
    </message>
    <message>
        <source>%1, line %2: no column was recognised as: %3. The columns are: %4.</source>
        <translation>%1, ligne %2&#xa0;: aucune colonne n&apos;a été reconnue comme&#xa0;: %3. Les colonnes sont&#xa0;: %4.</translation>
    </message>
    <message>
        <source>the empty cell</source>
        <translation>la cellule vide</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Spellings read as one name: %1.</source>
        <translation>Graphies lues comme un seul nom&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is not a sound workbook. Save it again.</source>
        <translation>%1 n&apos;est pas un classeur valide. Enregistrez-le de nouveau.</translation>
    </message>
    <message>
        <source>“%1” is not a known setting.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un réglage connu.</translation>
    </message>
    <message>
        <source>The league has no rules.</source>
        <translation>La ligue n&apos;a pas de règlement.</translation>
    </message>
    <message>
        <source>not available for these data</source>
        <translation>non disponible pour ces données</translation>
    </message>
    <message>
        <source>votes ~ Dirichlet-multinomial(φP)</source>
        <translation>votes ~ Dirichlet-multinomiale(φP)</translation>
    </message>
    <message>
        <source>votes ~ Multinomial(P)</source>
        <translation>votes ~ Multinomiale(P)</translation>
    </message>
    <message>
        <source>score ~ Poisson(λ, λ′)</source>
        <translation>pointage ~ Poisson(λ, λ′)</translation>
    </message>
    <message>
        <source>P(home in OT) = logistic(o + b log λ/λ′)</source>
        <translation>P(local en prol.) = logistique(o + b log λ/λ′)</translation>
    </message>
    <message>
        <source>Home ice</source>
        <translation>Avantage de la glace</translation>
    </message>
    <message>
        <source>Lets voters favour the home player, or the visitor.</source>
        <translation>Permet aux votants de favoriser le joueur local, ou le visiteur.</translation>
    </message>
    <message>
        <source>Lets the home team score more. Neutral sites get none.</source>
        <translation>Permet à l&apos;équipe locale de marquer plus. Aucun avantage sur un site neutre.</translation>
    </message>
    <message>
        <source>Season cutpoints</source>
        <translation>Seuils par saison</translation>
    </message>
    <message>
        <source>Lets home ice and the share of draws change from season to season.</source>
        <translation>Permet à l&apos;avantage de la glace et à la part des nuls de changer d&apos;une saison à l&apos;autre.</translation>
    </message>
    <message>
        <source>Gives each team a fighting skill and, with home ice, its own edge at home.</source>
        <translation>Donne à chaque équipe une habileté au combat et, avec l&apos;avantage de la glace, son propre avantage à domicile.</translation>
    </message>
    <message>
        <source>Gives each team its own goal creation and goal suppression.</source>
        <translation>Donne à chaque équipe sa propre création et sa propre prévention de buts.</translation>
    </message>
    <message>
        <source>Gives each player a fighting skill.</source>
        <translation>Donne à chaque joueur une habileté au combat.</translation>
    </message>
    <message>
        <source>Exchangeable correlation</source>
        <translation>Corrélation échangeable</translation>
    </message>
    <message>
        <source>Lets skill differ by season, and estimates how alike any two seasons are (ρ).</source>
        <translation>Permet à l&apos;habileté de varier selon la saison, et estime à quel point deux saisons se ressemblent (ρ).</translation>
    </message>
    <message>
        <source>Overdispersion</source>
        <translation>Surdispersion</translation>
    </message>
    <message>
        <source>Fight count</source>
        <translation>Nombre de combats</translation>
    </message>
    <message>
        <source>Adds a smooth ageing curve, from the birth dates in a players file.</source>
        <translation>Ajoute une courbe de vieillissement lisse, d&apos;après les dates de naissance d&apos;un fichier de joueurs.</translation>
    </message>
    <message>
        <source>Lets taller players do better or worse, from a players file.</source>
        <translation>Permet aux plus grands de faire mieux ou moins bien, d&apos;après un fichier de joueurs.</translation>
    </message>
    <message>
        <source>Lets heavier players do better or worse, from a players file.</source>
        <translation>Permet aux plus lourds de faire mieux ou moins bien, d&apos;après un fichier de joueurs.</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Dérive</translation>
    </message>
    <message>
        <source>Lets team strength wander month by month, and fade over the summer.</source>
        <translation>Permet à la force des équipes de varier de mois en mois et de s&apos;estomper pendant l&apos;été.</translation>
    </message>
    <message>
        <source>Late game</source>
        <translation>Fin de match</translation>
    </message>
    <message>
        <source>Teams play for overtime and pull their goalies. This weights each score by its margin.</source>
        <translation>Les équipes jouent pour la prolongation et retirent leur gardien. Chaque pointage est ainsi pondéré selon son écart.</translation>
    </message>
    <message>
        <source>Overtime and shoot-out</source>
        <translation>Prolongation et barrage</translation>
    </message>
    <message>
        <source>Estimates how often overtime settles a game, and how much strength counts in it.</source>
        <translation>Estime à quelle fréquence la prolongation décide d&apos;un match, et ce que la force y vaut.</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Repos</translation>
    </message>
    <message>
        <source>Lets a team that played yesterday score less and allow more.</source>
        <translation>Permet à une équipe qui a joué la veille de marquer moins et d&apos;accorder plus.</translation>
    </message>
    <message>
        <source>Gives each starting goalie an effect on goals allowed.</source>
        <translation>Donne à chaque gardien partant un effet sur les buts accordés.</translation>
    </message>
    <message>
        <source>No home ice</source>
        <translation>Sans avantage de la glace</translation>
    </message>
    <message>
        <source>Every fight has the same chances, equal for both sides.</source>
        <translation>Tous les combats ont les mêmes probabilités, égales pour les deux côtés.</translation>
    </message>
    <message>
        <source>Every fight has the same chances, with an edge for one side.</source>
        <translation>Tous les combats ont les mêmes probabilités, avec un avantage pour un côté.</translation>
    </message>
    <message>
        <source>The chances change from season to season.</source>
        <translation>Les probabilités changent d&apos;une saison à l&apos;autre.</translation>
    </message>
    <message>
        <source>Adds each team&apos;s skill.</source>
        <translation>Ajoute l&apos;habileté de chaque équipe.</translation>
    </message>
    <message>
        <source>Adds each player&apos;s skill.</source>
        <translation>Ajoute l&apos;habileté de chaque joueur.</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Complet</translation>
    </message>
    <message>
        <source>The fights study&apos;s largest model: skills by season.</source>
        <translation>Le plus grand modèle de l&apos;étude sur les combats&#xa0;: des habiletés par saison.</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>Calibré</translation>
    </message>
    <message>
        <source>The full model, repaired so that it predicts new fights well.</source>
        <translation>Le modèle complet, corrigé pour bien prédire de nouveaux combats.</translation>
    </message>
    <message>
        <source>The goals study&apos;s model.</source>
        <translation>Le modèle de l&apos;étude sur les buts.</translation>
    </message>
    <message>
        <source>Everything that helps to predict the next game.</source>
        <translation>Tout ce qui aide à prédire le prochain match.</translation>
    </message>
    <message>
        <source>Cutpoint (c)</source>
        <translation>Seuil (c)</translation>
    </message>
    <message>
        <source>Cutpoint</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>Season cutpoint</source>
        <translation>Seuil de la saison</translation>
    </message>
    <message>
        <source>Spread of cutpoints (σ)</source>
        <translation>Dispersion des seuils (σ)</translation>
    </message>
    <message>
        <source>Team skill (β)</source>
        <translation>Habileté de l&apos;équipe (β)</translation>
    </message>
    <message>
        <source>Team home edge (βʰ)</source>
        <translation>Avantage à domicile de l&apos;équipe (βʰ)</translation>
    </message>
    <message>
        <source>Spread of team skill (σ)</source>
        <translation>Dispersion des équipes (σ)</translation>
    </message>
    <message>
        <source>Spread of home edge (σ)</source>
        <translation>Dispersion à domicile (σ)</translation>
    </message>
    <message>
        <source>Spread of player skill (σ)</source>
        <translation>Dispersion des joueurs (σ)</translation>
    </message>
    <message>
        <source>Team skill carry-over (ρ)</source>
        <translation>Persistance des équipes (ρ)</translation>
    </message>
    <message>
        <source>Home edge carry-over (ρ)</source>
        <translation>Persistance à domicile (ρ)</translation>
    </message>
    <message>
        <source>Player skill carry-over (ρ)</source>
        <translation>Persistance des joueurs (ρ)</translation>
    </message>
    <message>
        <source>Concentration (φ)</source>
        <translation>Concentration (φ)</translation>
    </message>
    <message>
        <source>10 cm taller (γ)</source>
        <translation>10 cm de plus (γ)</translation>
    </message>
    <message>
        <source>10 kg heavier (γ)</source>
        <translation>10 kg de plus (γ)</translation>
    </message>
    <message>
        <source>Size of ageing curve (σ)</source>
        <translation>Ampleur du vieillissement (σ)</translation>
    </message>
    <message>
        <source>Ageing curve term</source>
        <translation>Terme de la courbe de vieillissement</translation>
    </message>
    <message>
        <source>League scoring (μ)</source>
        <translation>Production de la ligue (μ)</translation>
    </message>
    <message>
        <source>Home ice (h)</source>
        <translation>Avantage de la glace (h)</translation>
    </message>
    <message>
        <source>Goal creation</source>
        <translation>Création de buts</translation>
    </message>
    <message>
        <source>Goal suppression</source>
        <translation>Prévention de buts</translation>
    </message>
    <message>
        <source>Goalie (g)</source>
        <translation>Gardien (g)</translation>
    </message>
    <message>
        <source>Spread of creation (σ)</source>
        <translation>Dispersion de la création (σ)</translation>
    </message>
    <message>
        <source>Spread of suppression (σ)</source>
        <translation>Dispersion de la prévention (σ)</translation>
    </message>
    <message>
        <source>Spread of goalies (σ)</source>
        <translation>Dispersion des gardiens (σ)</translation>
    </message>
    <message>
        <source>Creation carry-over (ρ)</source>
        <translation>Persistance de la création (ρ)</translation>
    </message>
    <message>
        <source>Suppression carry-over (ρ)</source>
        <translation>Persistance de la prévention (ρ)</translation>
    </message>
    <message>
        <source>Goalie carry-over (ρ)</source>
        <translation>Persistance des gardiens (ρ)</translation>
    </message>
    <message>
        <source>Drift within a season</source>
        <translation>Dérive en cours de saison</translation>
    </message>
    <message>
        <source>Drift over a summer</source>
        <translation>Dérive pendant l&apos;été</translation>
    </message>
    <message>
        <source>Log weight of margin</source>
        <translation>Log du poids de l&apos;écart</translation>
    </message>
    <message>
        <source>Decided in overtime, log odds</source>
        <translation>Décidé en prolongation, log-cote</translation>
    </message>
    <message>
        <source>Strength in overtime (b)</source>
        <translation>Force en prolongation (b)</translation>
    </message>
    <message>
        <source>Home ice in overtime (o)</source>
        <translation>Glace locale en prolongation (o)</translation>
    </message>
    <message>
        <source>Home ice in shoot-outs</source>
        <translation>Glace locale en tirs de barrage</translation>
    </message>
    <message>
        <source>Creation when tired (r)</source>
        <translation>Création avec fatigue (r)</translation>
    </message>
    <message>
        <source>Suppression when tired (r)</source>
        <translation>Prévention avec fatigue (r)</translation>
    </message>
    <message>
        <source>away or draw (c₁)</source>
        <translation>visiteur ou nul (c₁)</translation>
    </message>
    <message>
        <source>draw or home (c₂)</source>
        <translation>nul ou local (c₂)</translation>
    </message>
    <message>
        <source>needs two seasons or more</source>
        <translation>exige au moins deux saisons</translation>
    </message>
    <message>
        <source>the file names no teams</source>
        <translation>le fichier ne nomme aucune équipe</translation>
    </message>
    <message>
        <source>needs a team or player skill</source>
        <translation>exige une habileté d&apos;équipe ou de joueur</translation>
    </message>
    <message>
        <source>needs the Team component</source>
        <translation>exige la composante Équipe</translation>
    </message>
    <message>
        <source>needs the Player component</source>
        <translation>exige la composante Joueur</translation>
    </message>
    <message>
        <source>everyone has fought equally often</source>
        <translation>tous se sont battus aussi souvent</translation>
    </message>
    <message>
        <source>needs a players file</source>
        <translation>exige un fichier de joueurs</translation>
    </message>
    <message>
        <source>needs players&apos; heights</source>
        <translation>exige la taille des joueurs</translation>
    </message>
    <message>
        <source>needs players&apos; weights</source>
        <translation>exige le poids des joueurs</translation>
    </message>
    <message>
        <source>no game is marked as overtime</source>
        <translation>aucune prolongation n&apos;est marquée</translation>
    </message>
    <message>
        <source>the file names no goalies</source>
        <translation>le fichier ne nomme aucun gardien</translation>
    </message>
    <message>
        <source>Drift takes its place</source>
        <translation>Dérive la remplace</translation>
    </message>
    <message>
        <source>points</source>
        <translation>points</translation>
    </message>
    <message>
        <source>points percentage</source>
        <translation>pourcentage de points</translation>
    </message>
    <message>
        <source>fewer games played</source>
        <translation>moins de matchs joués</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>victoires</translation>
    </message>
    <message>
        <source>regulation wins</source>
        <translation>victoires en temps réglementaire</translation>
    </message>
    <message>
        <source>regulation and overtime wins</source>
        <translation>victoires en temps réglementaire et en prolongation</translation>
    </message>
    <message>
        <source>head-to-head points</source>
        <translation>points dans les duels directs</translation>
    </message>
    <message>
        <source>goal difference</source>
        <translation>différentiel de buts</translation>
    </message>
    <message>
        <source>goals for</source>
        <translation>buts pour</translation>
    </message>
    <message>
        <source>NHL</source>
        <translation>LNH</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>Points %1</translation>
    </message>
    <message>
        <source>%1, own priors</source>
        <translation>%1, lois a priori modifiées</translation>
    </message>
    <message>
        <source>Warming up…</source>
        <translation>Échauffement…</translation>
    </message>
    <message>
        <source>Sampling: %1 draws so far…</source>
        <translation>Échantillonnage&#xa0;: %1 tirages jusqu&apos;ici…</translation>
    </message>
    <message>
        <source>Stopped before any draws were made.</source>
        <translation>Arrêté avant le premier tirage.</translation>
    </message>
    <message>
        <source>Stopped after %1 draws. The charts are provisional.</source>
        <translation>Arrêté après %1 tirages. Les graphiques sont provisoires.</translation>
    </message>
    <message>
        <source>Converged: R-hat ≤ %1, %2 effective draws or more, no divergences</source>
        <translation>Convergence&#xa0;: R-chapeau ≤ %1, au moins %2 tirages effectifs, aucune divergence</translation>
    </message>
    <message>
        <source>R-hat is %1 for “%2”</source>
        <translation>R-chapeau vaut %1 pour «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>only %1 effective draws for “%2”</source>
        <translation>seulement %1 tirages effectifs pour «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>divergences: %1</source>
        <translation>divergences&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not converged: %1. %2</source>
        <translation>Pas de convergence&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>Take more draws, or sample until converged.</source>
        <translation>Prenez plus de tirages, ou échantillonnez jusqu&apos;à convergence.</translation>
    </message>
    <message>
        <source>Try more seasons, fewer components or narrower priors.</source>
        <translation>Essayez plus de saisons, moins de composantes ou des lois a priori plus étroites.</translation>
    </message>
    <message>
        <source>Postponed fixtures left out, since their teams have full schedules without them: %1.</source>
        <translation>Matchs reportés écartés, car leurs équipes ont un calendrier complet sans eux&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Playoff and pre-season games, left out of the table and the fit: %1.</source>
        <translation>Matchs éliminatoires et préparatoires, exclus du classement et de l&apos;ajustement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Players who are not in the players file (%1): %2.</source>
        <translation>Joueurs absents du fichier de joueurs (%1)&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Players whose name belongs to two people in the players file, so that neither is used (%1): %2.</source>
        <translation>Joueurs dont le nom appartient à deux personnes du fichier de joueurs, et dont aucune n&apos;est donc utilisée (%1)&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No game has been played yet, so there is nothing to fit. Open this schedule together with an earlier season.</source>
        <translation>Aucun match n&apos;a encore été joué; il n&apos;y a donc rien à ajuster. Ouvrez ce calendrier avec une saison antérieure.</translation>
    </message>
    <message>
        <source>The draws of this model&apos;s %1 parameters would not fit in memory. Choose fewer seasons, chains or draws, or turn off a component that varies by season.</source>
        <translation>Les tirages des %1 paramètres de ce modèle ne tiendraient pas en mémoire. Choisissez moins de saisons, de chaînes ou de tirages, ou désactivez une composante qui varie par saison.</translation>
    </message>
    <message>
        <source>Simulated fights</source>
        <translation>Combats simulés</translation>
    </message>
    <message>
        <source>These cutpoints are too close together for their spread: they keep coming out in the wrong order.</source>
        <translation>Ces seuils sont trop rapprochés pour leur dispersion&#xa0;: ils sortent sans cesse dans le mauvais ordre.</translation>
    </message>
    <message>
        <source>Simulated games</source>
        <translation>Matchs simulés</translation>
    </message>
    <message>
        <source>Lakes</source>
        <translation>Lacs</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Sommets</translation>
    </message>
    <message>
        <source>The project could not be saved: %1.</source>
        <translation>Le projet n&apos;a pas pu être enregistré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 de plus</translation>
    </message>
    <message>
        <source>%1 is not a Rinkside project, or is damaged.</source>
        <translation>%1 n&apos;est pas un projet Rinkside, ou est endommagé.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer version (%2). Update Rinkside to open it.</source>
        <translation>%1 a été enregistré par une version plus récente (%2). Mettez Rinkside à jour pour l&apos;ouvrir.</translation>
    </message>
    <message>
        <source>A project must be opened by itself.</source>
        <translation>Un projet doit être ouvert seul.</translation>
    </message>
    <message>
        <source>Undated</source>
        <translation>Sans date</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Games that ended level have no winner, and are left out.</source>
        <translation>Les matchs nuls n&apos;ont pas de gagnant et sont exclus.</translation>
    </message>
    <message>
        <source>No game is marked as overtime, so final scores stand for regulation.</source>
        <translation>Aucun match n&apos;est marqué en prolongation; les pointages finaux tiennent lieu du temps réglementaire.</translation>
    </message>
    <message>
        <source>Observed share minus predicted, with each row held out by PSIS or refitting. If the model is right, about 95% of bins fall inside the band.</source>
        <translation>Part observée moins part prédite, chaque ligne étant écartée par PSIS ou par réajustement. Si le modèle est juste, environ 95&#xa0;% des classes tombent dans la bande.</translation>
    </message>
    <message>
        <source>Team strength, %1: mean, 50% and 95% intervals. 0.1 is about 10% more goals, or fewer against.</source>
        <translation>Force des équipes, %1&#xa0;: moyenne, intervalles à 50&#xa0;% et 95&#xa0;%. 0,1 vaut environ 10&#xa0;% de buts pour en plus, ou contre en moins.</translation>
    </message>
    <message>
        <source>%1: the scores are taken from the column “%2”.</source>
        <translation>%1&#xa0;: les pointages sont pris dans la colonne «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no scores, so its games are taken as still to come.</source>
        <translation>%1 n&apos;a aucun pointage; ses matchs sont donc considérés comme à venir.</translation>
    </message>
    <message>
        <source>“%1” on line %2</source>
        <translation>«&#xa0;%1&#xa0;» à la ligne %2</translation>
    </message>
    <message>
        <source>Not read, as no fights or games were recognised in them: %1.</source>
        <translation>Non lus, car aucun combat ni match n&apos;y a été reconnu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Rows with no date, which cannot be matched between files and all count: %1.</source>
        <translation>Lignes sans date, impossibles à apparier entre fichiers et toutes comptées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 names no players.</source>
        <translation>%1 ne nomme aucun joueur.</translation>
    </message>
    <message>
        <source>A title, total or remark, not data</source>
        <translation>Un titre, un total ou une remarque, pas des données</translation>
    </message>
    <message>
        <source>is not a season such as 2024-25</source>
        <translation>n&apos;est pas une saison comme 2024-25</translation>
    </message>
    <message>
        <source>%1: several of its seasons fall in %2, and are taken as one.</source>
        <translation>%1&#xa0;: plusieurs de ses saisons tombent en %2 et n&apos;en font qu&apos;une.</translation>
    </message>
    <message>
        <source>is past the last header; a name with the separator in it needs quotation marks</source>
        <translation>dépasse le dernier en-tête; un nom qui contient le séparateur doit être entre guillemets</translation>
    </message>
    <message>
        <source>%1 rows with results, %2</source>
        <translation>%1 lignes avec résultat, %2</translation>
    </message>
    <message>
        <source>How will the season end?</source>
        <translation>Comment finira la saison?</translation>
    </message>
    <message>
        <source>None of these games moves the playoff chance of %1 by more than simulation noise.</source>
        <translation>Aucun de ces matchs ne change les chances de séries de %1 au-delà du bruit de simulation.</translation>
    </message>
    <message>
        <source>The narrower a curve, the surer the model is.</source>
        <translation>Plus une courbe est étroite, plus le modèle est sûr.</translation>
    </message>
    <message>
        <source>your own</source>
        <translation>personnalisées</translation>
    </message>
    <message>
        <source>Refits to come</source>
        <translation>Réajustements à venir</translation>
    </message>
    <message>
        <source>%1, %2 not converged</source>
        <translation>%1, dont %2 sans convergence</translation>
    </message>
    <message>
        <source>The score of %1 is not to be trusted: some of its refits did not converge.</source>
        <translation>Le score de %1 n’est pas fiable&#xa0;: certains de ses réajustements n’ont pas convergé.</translation>
    </message>
    <message>
        <source>This is how the fights study ranks models. Where it is marked as unreliable, use the held-out estimate instead.</source>
        <translation>C’est ainsi que l’étude des combats classe les modèles. Là où il est marqué comme peu fiable, prenez plutôt l’estimation hors échantillon.</translation>
    </message>
    <message>
        <source>Held out, with refits</source>
        <translation>Hors échantillon, avec réajustements</translation>
    </message>
    <message>
        <source>Log odds; 0 is that season&apos;s average</source>
        <translation>Log-cote&#xa0;; 0 est la moyenne de la saison</translation>
    </message>
    <message>
        <source>%1, with %2 made-up fixtures spread evenly in place of a schedule</source>
        <translation>%1, avec %2 matchs inventés et répartis également en guise de calendrier</translation>
    </message>
    <message>
        <source>The schedule lists no games to come.</source>
        <translation>Le calendrier ne contient aucun match à venir.</translation>
    </message>
    <message>
        <source>With average teams and ages, %1. Shares have their 50% and 95% intervals; a fight is won by taking the most votes.</source>
        <translation>Équipes et âges moyens, %1. Les parts ont leurs intervalles à 50&#xa0;% et 95&#xa0;%&#xa0;; un combat se gagne en obtenant le plus de votes.</translation>
    </message>
    <message>
        <source>Chance of winning the vote</source>
        <translation>Chance de gagner le vote</translation>
    </message>
    <message>
        <source>Expected share of the votes</source>
        <translation>Part attendue des votes</translation>
    </message>
    <message>
        <source>The chance that %1 wins the vote is %2, and his expected share of the votes is %3.</source>
        <translation>La chance que %1 gagne le vote est de %2, et sa part attendue des votes de %3.</translation>
    </message>
    <message>
        <source>Ends in OT</source>
        <translation>Fin en prol.</translation>
    </message>
    <message>
        <source>Open the file together with the season&apos;s schedule, or give the season&apos;s length.</source>
        <translation>Ouvrez le fichier avec le calendrier de la saison, ou indiquez la durée de la saison.</translation>
    </message>
    <message>
        <source>%1 has games for only %2 teams, starting with %3. If that year is mistyped, correct it; otherwise open the file together with the season&apos;s schedule.</source>
        <translation>%1 n’a de matchs que pour %2 équipes, à commencer par %3. Si cette année est mal saisie, corrigez-la&#xa0;; sinon, ouvrez le fichier avec le calendrier de la saison.</translation>
    </message>
    <message>
        <source>The schedule of %1 gives each team %2 games, where %3 are expected.</source>
        <translation>Le calendrier de %1 donne %2 matchs à chaque équipe, alors que %3 sont attendus.</translation>
    </message>
    <message>
        <source>Teams have played %2 games in %1 and none is listed as to come, but nothing says that the season is over.</source>
        <translation>Les équipes ont joué %2 matchs en %1 et aucun n’est à venir, mais rien ne dit que la saison est finie.</translation>
    </message>
    <message>
        <source>Rates have 95% intervals: a change well within them may be chance</source>
        <translation>Les taux ont des intervalles à 95&#xa0;%&#xa0;: un écart bien compris dans ceux-ci peut être dû au hasard</translation>
    </message>
    <message>
        <source>Fights by the outcome with the most votes, with 95% intervals by season</source>
        <translation>Combats selon l’issue qui a reçu le plus de votes, avec des intervalles à 95&#xa0;% par saison</translation>
    </message>
    <message>
        <source>%1: the data are silent, and leave it about as wide as its prior.</source>
        <translation>%1&#xa0;: les données sont muettes et le laissent à peu près aussi large que sa loi a priori.</translation>
    </message>
    <message>
        <source>The curve peaks at about %1 (95% interval %2).</source>
        <translation>La courbe culmine vers %1 (intervalle à 95&#xa0;%&#xa0;: %2).</translation>
    </message>
    <message>
        <source>No peak shows from %1, where 95% of the ages lie: skill rises by %2.</source>
        <translation>Aucun sommet n’apparaît de %1, où se trouvent 95&#xa0;% des âges&#xa0;: l’habileté monte de %2.</translation>
    </message>
    <message>
        <source>No peak shows from %1, where 95% of the ages lie: skill changes by %2.</source>
        <translation>Aucun sommet n’apparaît de %1, où se trouvent 95&#xa0;% des âges&#xa0;: l’habileté varie de %2.</translation>
    </message>
    <message>
        <source>No peak shows from %1, where 95% of the ages lie, and no clear rise or fall.</source>
        <translation>Aucun sommet n’apparaît de %1, où se trouvent 95&#xa0;% des âges, ni hausse ou baisse nette.</translation>
    </message>
    <message>
        <source>Appearances</source>
        <translation>Présences</translation>
    </message>
    <message>
        <source>Against the average fighter: mean, 50% and 95% bands. Below, where the data are.</source>
        <translation>Face au bagarreur moyen&#xa0;: moyenne, bandes à 50&#xa0;% et 95&#xa0;%. En dessous, où sont les données.</translation>
    </message>
    <message>
        <source>This is among players who were still fighting, and ages are known for %1 of their appearances.</source>
        <translation>Cela vaut pour les joueurs qui se battaient encore, et l’âge est connu pour %1 de leurs présences.</translation>
    </message>
    <message>
        <source>The priors could not be sampled. %1</source>
        <translation>Les lois a priori n’ont pas pu être échantillonnées. %1</translation>
    </message>
    <message>
        <source>Every vote counts once</source>
        <translation>Chaque vote compte une fois</translation>
    </message>
    <message>
        <source>Every fight counts once</source>
        <translation>Chaque combat compte une fois</translation>
    </message>
    <message>
        <source>. In both, every vote counts once.</source>
        <translation>. Dans les deux cas, chaque vote compte une fois.</translation>
    </message>
    <message>
        <source>. In both, every fight counts once.</source>
        <translation>. Dans les deux cas, chaque combat compte une fois.</translation>
    </message>
    <message>
        <source>The project&apos;s own copy of the rows is used, though its source files have changed: %1.</source>
        <translation>La copie des lignes du projet est utilisée, bien que ses fichiers sources aient changé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is not a project, so it will not be replaced by one. Choose another name.</source>
        <translation>%1 n’est pas un projet et ne sera pas remplacé par un projet. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Mend the file, or settle it with --stray-years correct|keep</source>
        <translation>Corrigez le fichier, ou tranchez avec --stray-years correct|keep</translation>
    </message>
    <message>
        <source>What to do with a year that looks mistyped: keep or correct.</source>
        <translation>Que faire d’une année qui semble mal saisie&#xa0;: keep ou correct.</translation>
    </message>
    <message>
        <source>Games per team in the last season. Missing fixtures are made up evenly.</source>
        <translation>Matchs par équipe dans la dernière saison. Les matchs manquants sont inventés et répartis également.</translation>
    </message>
    <message>
        <source>Writing %1 would replace %2, which is an input. Choose another name or folder.</source>
        <translation>Écrire %1 remplacerait %2, qui est une entrée. Choisissez un autre nom ou un autre dossier.</translation>
    </message>
    <message>
        <source>fixtures added: %1</source>
        <translation>matchs à venir ajoutés&#xa0;: %1</translation>
    </message>
    <message>
        <source>fixtures removed: %1</source>
        <translation>matchs à venir retirés&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is a project, not a table. Open it by itself, unpacked.</source>
        <translation>%1 est un projet, pas un tableau. Ouvrez-le seul, décompressé.</translation>
    </message>
    <message>
        <source>is a season that no other row has, among rows of %1</source>
        <translation>est une saison qu’aucune autre ligne n’a, parmi des lignes de %1</translation>
    </message>
    <message>
        <source>line %1 has %2, where %3 would fit</source>
        <translation>la ligne %1 porte %2, où %3 conviendrait</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>%1: a year looks mistyped: %2.</source>
        <translation>%1&#xa0;: une année semble mal saisie&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The year that fits is used.</source>
        <translation>L’année qui convient est utilisée.</translation>
    </message>
    <message>
        <source>It is kept as written.</source>
        <translation>Elle est gardée telle quelle.</translation>
    </message>
    <message>
        <source>unknown (these data leave it as wide as its prior)</source>
        <translation>inconnu (ces données le laissent aussi large que sa loi a priori)</translation>
    </message>
    <message>
        <source>The prior on “%1” is much narrower than the standard one, and may fight the data: widen it.</source>
        <translation>La loi a priori de «&#xa0;%1&#xa0;» est bien plus étroite que la loi standard et peut contredire les données&#xa0;: élargissez-la.</translation>
    </message>
    <message>
        <source>The prior on “%1” is much wider than the standard one, and the data may be too few to make up for it: narrow it.</source>
        <translation>La loi a priori de «&#xa0;%1&#xa0;» est bien plus large que la loi standard, et les données ne suffisent peut-être pas à compenser&#xa0;: resserrez-la.</translation>
    </message>
    <message>
        <source>the chains never left their starting points</source>
        <translation>les chaînes n’ont jamais quitté leur point de départ</translation>
    </message>
    <message>
        <source>Sampling could not start: the model gives these data no probability at any starting point. Check the scores, and reset any prior that you have changed.</source>
        <translation>L’échantillonnage n’a pas pu commencer&#xa0;: le modèle ne donne aucune probabilité à ces données, quel que soit le point de départ. Vérifiez les pointages et rétablissez toute loi a priori modifiée.</translation>
    </message>
    <message>
        <source>Fixtures made up to give each of %1 teams %2 games, with opponents and home ice shared evenly: %3.</source>
        <translation>Matchs inventés pour donner %2 matchs à chacune des %1 équipes, adversaires et matchs à domicile répartis également&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The files no longer hold the same kind of data. Open them afresh.</source>
        <translation>Les fichiers ne contiennent plus le même type de données. Ouvrez-les de nouveau.</translation>
    </message>
    <message>
        <source>the players file differs</source>
        <translation>le fichier des joueurs diffère</translation>
    </message>
    <message>
        <source>PSIS fails widely for at least one model, so all are scored on the same folds.</source>
        <translation>PSIS échoue largement pour au moins un modèle&#xa0;; tous sont donc évalués sur les mêmes blocs.</translation>
    </message>
    <message>
        <source>Share loss is the log loss of the held-out vote shares; lower is better.</source>
        <translation>La perte sur les parts est la perte logarithmique des parts de votes hors échantillon&#xa0;; plus bas, c’est mieux.</translation>
    </message>
    <message>
        <source>Over the whole league: %1</source>
        <translation>Sur toute la ligue&#xa0;: %1</translation>
    </message>
    <message>
        <source>Teams are ranked by %1.</source>
        <translation>Critère de classement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Score after regulation; darker is likelier</source>
        <translation>Pointage après le temps réglementaire&#xa0;; plus foncé, plus probable</translation>
    </message>
    <message>
        <source>What was assumed, and what was learned</source>
        <translation>Ce qui était supposé, et ce qui a été appris</translation>
    </message>
    <message>
        <source>The prior and the data conflict (!) on: %1. The estimate is a compromise that neither supports, so widen or move the prior.</source>
        <translation>La loi a priori et les données sont en conflit (!) pour&#xa0;: %1. L’estimation est un compromis que ni l’une ni les autres n’appuient&#xa0;: élargissez ou déplacez la loi a priori.</translation>
    </message>
    <message>
        <source>The prior decides, and the data add little, for: %1.</source>
        <translation>La loi a priori décide, et les données ajoutent peu, pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Priors and posteriors</source>
        <translation>Lois a priori et a posteriori</translation>
    </message>
    <message>
        <source>These are shares of the votes, not of the fights won.</source>
        <translation>Ce sont des parts des votes, et non des combats gagnés.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Terme</translation>
    </message>
    <message>
        <source>Home goals less away goals</source>
        <translation>Buts à domicile moins buts à l’extérieur</translation>
    </message>
    <message>
        <source>the home team&apos;s edge changes by %1 goals a game</source>
        <translation>l’avantage de l’équipe locale varie de %1 but par match</translation>
    </message>
    <message>
        <source>Chance of a home win</source>
        <translation>Chance de victoire à domicile</translation>
    </message>
    <message>
        <source>its chance of winning by %1 points</source>
        <translation>sa chance de gagner de %1 points</translation>
    </message>
    <message>
        <source>scoring changes by %1 goals a game</source>
        <translation>le nombre de buts varie de %1 par match</translation>
    </message>
    <message>
        <source>the chance of a level score by %1 points</source>
        <translation>la chance d’égalité de %1 points</translation>
    </message>
    <message>
        <source>Chance of a vote for the home side</source>
        <translation>Chance d’un vote pour le côté local</translation>
    </message>
    <message>
        <source>the home side&apos;s chance by %1 points</source>
        <translation>la chance du côté local de %1 points</translation>
    </message>
    <message>
        <source>Chance of a vote for a draw</source>
        <translation>Chance d’un vote pour un nul</translation>
    </message>
    <message>
        <source>the chance of a draw changes by %1 points</source>
        <translation>la chance d’un nul varie de %1 points</translation>
    </message>
    <message>
        <source>the home side&apos;s edge changes by %1 points</source>
        <translation>l’avantage du côté local varie de %1 points</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Whether it improves held-out predictions is said here once the model has been scored with and without it.</source>
        <translation>Son effet sur les prédictions hors échantillon sera indiqué ici quand le modèle aura été évalué avec et sans ce terme.</translation>
    </message>
    <message>
        <source>It makes no clear difference to held-out predictions (elpd %1).</source>
        <translation>Ce terme ne change pas nettement les prédictions hors échantillon (elpd %1).</translation>
    </message>
    <message>
        <source>It improves held-out predictions (elpd %1).</source>
        <translation>Ce terme améliore les prédictions hors échantillon (elpd %1).</translation>
    </message>
    <message>
        <source>Tick one of your terms to see its effect.</source>
        <translation>Cochez un de vos termes pour voir son effet.</translation>
    </message>
    <message>
        <source>Does “%1” favour the home side?</source>
        <translation>«&#xa0;%1&#xa0;» favorise-t-il le côté local&#xa0;?</translation>
    </message>
    <message>
        <source>Does “%1” change the pace?</source>
        <translation>«&#xa0;%1&#xa0;» change-t-il le rythme&#xa0;?</translation>
    </message>
    <message>
        <source>An otherwise average meeting at each value of the column: mean, 50% and 95% intervals.</source>
        <translation>Une rencontre par ailleurs moyenne, pour chaque valeur de la colonne&#xa0;: moyenne, intervalles à 50&#xa0;% et à 95&#xa0;%.</translation>
    </message>
    <message>
        <source>From the lowest estimate (%1) to the highest (%2), %3, and %4.</source>
        <translation>De l’estimation la plus basse (%1) à la plus haute (%2), %3, et %4.</translation>
    </message>
    <message>
        <source>From %1 to %2, %3, and %4.</source>
        <translation>De %1 à %2, %3, et %4.</translation>
    </message>
    <message>
        <source>Its coefficient is %1 for each unit of the column.</source>
        <translation>Son coefficient est de %1 par unité de la colonne.</translation>
    </message>
    <message>
        <source>Your terms</source>
        <translation>Vos termes</translation>
    </message>
    <message>
        <source>Model sheet</source>
        <translation>Fiche du modèle</translation>
    </message>
    <message>
        <source>Add a column as a term: edge=COLUMN or pace=COLUMN; may be repeated.</source>
        <translation>Ajouter une colonne comme terme&#xa0;: edge=COLONNE ou pace=COLONNE&#xa0;; répétable.</translation>
    </message>
    <message>
        <source>Say whether a column is known before or after the game; may be repeated.</source>
        <translation>Dire si une colonne est connue avant (before) ou après (after) le match&#xa0;; répétable.</translation>
    </message>
    <message>
        <source>Set a prior&apos;s scale, or its centre and scale; may be repeated.</source>
        <translation>Fixer l’échelle d’une loi a priori, ou son centre et son échelle&#xa0;; répétable.</translation>
    </message>
    <message>
        <source>fit: write the draws with each row&apos;s log likelihood.</source>
        <translation>fit&#xa0;: écrire les tirages avec la log-vraisemblance de chaque ligne.</translation>
    </message>
    <message>
        <source>COLUMN=before or COLUMN=after, with a column of the file</source>
        <translation>COLONNE=before ou COLONNE=after, avec une colonne du fichier</translation>
    </message>
    <message>
        <source>NAME=SCALE, with a name among %1</source>
        <translation>NOM=ÉCHELLE, avec un nom parmi %1</translation>
    </message>
    <message>
        <source>NAME=SCALE or NAME=CENTRE:SCALE, with a scale from %1 to %2 and a centre from %3 to %4</source>
        <translation>NOM=ÉCHELLE ou NOM=CENTRE:ÉCHELLE, avec une échelle de %1 à %2 et un centre de %3 à %4</translation>
    </message>
    <message>
        <source>is not one of the row&apos;s two names, a win, draw or loss, 1-0 or ½-½</source>
        <translation>n’est ni l’un des deux noms de la ligne, ni une victoire, un nul ou une défaite, ni 1-0 ou ½-½</translation>
    </message>
    <message>
        <source>%1: “%2” is the home side. A result such as 1-0 or a win is that of “%3”.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» est le côté local. Un résultat comme 1-0 ou une victoire est celui de «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%1 names no sides, so home and away are dealt out by chance.</source>
        <translation>%1 ne nomme pas de côtés&#xa0;; domicile et extérieur sont donc attribués au hasard.</translation>
    </message>
    <message>
        <source>new columns: %1</source>
        <translation>nouvelles colonnes&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: cells of the column “%2” that are not numbers, taken as missing: %3.</source>
        <translation>%1&#xa0;: cellules de la colonne «&#xa0;%2&#xa0;» qui ne sont pas des nombres, tenues pour manquantes&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Winner, or outcome</source>
        <translation>Gagnant, ou issue</translation>
    </message>
    <message>
        <source>Loser</source>
        <translation>Perdant</translation>
    </message>
    <message>
        <source>the home side&apos;s edge in a fight, in log odds</source>
        <translation>l’avantage du côté local dans un combat, en log-cote</translation>
    </message>
    <message>
        <source>how much wider than usual the zone of a draw is</source>
        <translation>de combien la zone du nul est plus large que d’habitude</translation>
    </message>
    <message>
        <source>the chances of an away win, a draw and a home win, which add to 1</source>
        <translation>les chances d’une victoire à l’extérieur, d’un nul et d’une victoire à domicile, dont la somme est 1</translation>
    </message>
    <message>
        <source>the home and the away team&apos;s rates of scoring in regulation</source>
        <translation>les taux de buts de l’équipe locale et de l’équipe visiteuse en temps réglementaire</translation>
    </message>
    <message>
        <source>P(OT decides) = logistic(q)</source>
        <translation>P(la prolongation décide) = logistique(q)</translation>
    </message>
    <message>
        <source>P(home in SO) = logistic(s)</source>
        <translation>P(domicile aux tirs de barrage) = logistique(s)</translation>
    </message>
    <message>
        <source>each wave of %1</source>
        <translation>chaque onde de %1</translation>
    </message>
    <message>
        <source>with a correlation of %1 between any two seasons</source>
        <translation>avec une corrélation de %1 entre deux saisons quelconques</translation>
    </message>
    <message>
        <source>k = exp(−Σ δ² × the time that has passed), for each rate of drift δ</source>
        <translation>k = exp(−Σ δ² × le temps écoulé), pour chaque taux de dérive δ</translation>
    </message>
    <message>
        <source>kept in order</source>
        <translation>gardés dans l’ordre</translation>
    </message>
    <message>
        <source>how much each value of “%1” favours the home side</source>
        <translation>de combien chaque valeur de «&#xa0;%1&#xa0;» favorise le côté local</translation>
    </message>
    <message>
        <source>how much each value of “%1” adds to the pace</source>
        <translation>ce que chaque valeur de «&#xa0;%1&#xa0;» ajoute au rythme</translation>
    </message>
    <message>
        <source>how much “%1” favours the home side</source>
        <translation>de combien «&#xa0;%1&#xa0;» favorise le côté local</translation>
    </message>
    <message>
        <source>how much “%1” adds to the pace</source>
        <translation>ce que «&#xa0;%1&#xa0;» ajoute au rythme</translation>
    </message>
    <message>
        <source>%1, where x counts standard deviations of %2 from its average</source>
        <translation>%1, où x compte les écarts types de %2 à partir de sa moyenne</translation>
    </message>
    <message>
        <source>a spread: how much those that share it differ from each other</source>
        <translation>une dispersion&#xa0;: à quel point ceux qui la partagent diffèrent entre eux</translation>
    </message>
    <message>
        <source>how alike any two seasons are: 1 if nothing changes, 0 if nothing lasts</source>
        <translation>la ressemblance entre deux saisons&#xa0;: 1 si rien ne change, 0 si rien ne dure</translation>
    </message>
    <message>
        <source>A prime (′) marks the away side, and t a value that changes with time.</source>
        <translation>Un prime (′) désigne le visiteur, et t une valeur qui change avec le temps.</translation>
    </message>
    <message>
        <source>Edge: %1</source>
        <translation>Avantage&#xa0;: %1</translation>
    </message>
    <message>
        <source>Pace: %1</source>
        <translation>Rythme&#xa0;: %1</translation>
    </message>
    <message>
        <source>The prior on “%1” has been moved, and may fight the data: widen it or move it back.</source>
        <translation>La loi a priori de «&#xa0;%1&#xa0;» a été déplacée et peut contredire les données&#xa0;: élargissez-la ou remettez-la en place.</translation>
    </message>
    <message>
        <source>Lets this column make draws more or less likely.</source>
        <translation>Permet à cette colonne de rendre les nuls plus ou moins probables.</translation>
    </message>
    <message>
        <source>Lets this column make both teams score more, or less.</source>
        <translation>Permet à cette colonne de faire marquer plus ou moins les deux équipes.</translation>
    </message>
    <message>
        <source>Lets this column favour the home side, or the visitors.</source>
        <translation>Permet à cette colonne de favoriser les locaux ou les visiteurs.</translation>
    </message>
    <message>
        <source>Spread of “%1” (σ)</source>
        <translation>Dispersion de «&#xa0;%1&#xa0;» (σ)</translation>
    </message>
    <message>
        <source>the edge that it takes to win more votes than not</source>
        <translation>l’avantage qu’il faut pour obtenir plus de la moitié des votes</translation>
    </message>
    <message>
        <source>the cutpoints between an away win and a draw (c₁), and a draw and a home win (c₂)</source>
        <translation>les seuils entre victoire à l’extérieur et nul (c₁), et entre nul et victoire à domicile (c₂)</translation>
    </message>
    <message>
        <source>a team&apos;s skill</source>
        <translation>l’habileté d’une équipe</translation>
    </message>
    <message>
        <source>a team&apos;s own edge at home</source>
        <translation>l’avantage propre d’une équipe à domicile</translation>
    </message>
    <message>
        <source>a player&apos;s skill</source>
        <translation>l’habileté d’un joueur</translation>
    </message>
    <message>
        <source>how many independent votes a fight&apos;s votes are worth, at most</source>
        <translation>combien de votes indépendants valent au plus les votes d’un combat</translation>
    </message>
    <message>
        <source>the skill that goes with being 10 cm taller</source>
        <translation>l’habileté qui va avec 10 cm de plus</translation>
    </message>
    <message>
        <source>the skill that goes with being 10 kg heavier</source>
        <translation>l’habileté qui va avec 10 kg de plus</translation>
    </message>
    <message>
        <source>the ageing curve, a sum of six smooth waves</source>
        <translation>la courbe de vieillissement, somme de six ondes lisses</translation>
    </message>
    <message>
        <source>the log of an average visitor&apos;s goals</source>
        <translation>le logarithme des buts d’un visiteur moyen</translation>
    </message>
    <message>
        <source>home ice, which is nothing at a neutral site</source>
        <translation>l’avantage de la glace, nul en terrain neutre</translation>
    </message>
    <message>
        <source>a team&apos;s goal creation</source>
        <translation>la création de buts d’une équipe</translation>
    </message>
    <message>
        <source>a team&apos;s goal suppression</source>
        <translation>la suppression de buts d’une équipe</translation>
    </message>
    <message>
        <source>the goals that a starting goalie prevents</source>
        <translation>les buts qu’évite un gardien partant</translation>
    </message>
    <message>
        <source>how fast strength drifts within a season</source>
        <translation>la vitesse à laquelle la force dérive pendant une saison</translation>
    </message>
    <message>
        <source>how much it drifts over a summer</source>
        <translation>sa dérive pendant un été</translation>
    </message>
    <message>
        <source>how much more often each margin up to 4 comes than two Poissons would say</source>
        <translation>de combien chaque écart jusqu’à 4 est plus fréquent que selon deux lois de Poisson</translation>
    </message>
    <message>
        <source>the log odds that overtime settles a level game</source>
        <translation>la log-cote que la prolongation départage un match à égalité</translation>
    </message>
    <message>
        <source>how much strength counts in overtime</source>
        <translation>le poids de la force en prolongation</translation>
    </message>
    <message>
        <source>home ice in overtime</source>
        <translation>l’avantage de la glace en prolongation</translation>
    </message>
    <message>
        <source>home ice in a shoot-out</source>
        <translation>l’avantage de la glace aux tirs de barrage</translation>
    </message>
    <message>
        <source>the change in creation of a team that played yesterday (y is 1)</source>
        <translation>la variation de création d’une équipe qui a joué la veille (y vaut 1)</translation>
    </message>
    <message>
        <source>the change in its suppression</source>
        <translation>la variation de sa suppression</translation>
    </message>
    <message>
        <source>height</source>
        <translation>taille</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>poids</translation>
    </message>
    <message>
        <source>age</source>
        <translation>âge</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>uniforme</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normale</translation>
    </message>
    <message>
        <source>half-normal</source>
        <translation>demi-normale</translation>
    </message>
    <message>
        <source>half-Cauchy</source>
        <translation>demi-Cauchy</translation>
    </message>
    <message>
        <source>log-normal</source>
        <translation>log-normale</translation>
    </message>
    <message>
        <source>cut-off normal</source>
        <translation>normale tronquée</translation>
    </message>
    <message>
        <source>%1, centre %2, scale %3</source>
        <translation>%1, centre %2, échelle %3</translation>
    </message>
    <message>
        <source>no row has more than one vote</source>
        <translation>aucune ligne n’a plus d’un vote</translation>
    </message>
    <message>
        <source>the file has no such column</source>
        <translation>le fichier n’a pas cette colonne</translation>
    </message>
    <message>
        <source>it is the result itself</source>
        <translation>c’est le résultat lui-même</translation>
    </message>
    <message>
        <source>no row with a result has a value</source>
        <translation>aucune ligne avec un résultat n’a de valeur</translation>
    </message>
    <message>
        <source>it is the same in every row</source>
        <translation>elle est identique sur toutes les lignes</translation>
    </message>
    <message>
        <source>nearly every row has a value of its own</source>
        <translation>presque chaque ligne a sa propre valeur</translation>
    </message>
    <message>
        <source>it repeats another term</source>
        <translation>elle répète un autre terme</translation>
    </message>
    <message>
        <source>it says the same as “%1”</source>
        <translation>elle dit la même chose que «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>“%1” cannot be a term: %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être un terme&#xa0;: %2.</translation>
    </message>
    <message>
        <source>These can be named: %1.</source>
        <translation>Noms possibles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It counts as the home side&apos;s value less the visitors&apos;.</source>
        <translation>Elle compte comme la valeur du côté local moins celle des visiteurs.</translation>
    </message>
    <message>
        <source>It counts as the sum of the two sides&apos; values.</source>
        <translation>Elle compte comme la somme des valeurs des deux côtés.</translation>
    </message>
    <message>
        <source>the average effect</source>
        <translation>l’effet moyen</translation>
    </message>
    <message>
        <source>the typical value, %1</source>
        <translation>la valeur typique, %1</translation>
    </message>
    <message>
        <source>Results with no value: %1. They get %2.</source>
        <translation>Résultats sans valeur&#xa0;: %1. Ils reçoivent %2.</translation>
    </message>
    <message>
        <source>It is known only afterwards, so forecasts and held-out scores use %1.</source>
        <translation>Elle n’est connue qu’après coup&#xa0;; les prévisions et les scores hors échantillon utilisent donc %1.</translation>
    </message>
    <message>
        <source>Fixtures with no value: %1. They get %2.</source>
        <translation>Matchs à venir sans valeur&#xa0;: %1. Ils reçoivent %2.</translation>
    </message>
    <message>
        <source>Text with %1 values, each of which gets a pooled effect.</source>
        <translation>Texte à %1 valeurs, dont chacune reçoit un effet mis en commun.</translation>
    </message>
    <message>
        <source>Yes or no.</source>
        <translation>Oui ou non.</translation>
    </message>
    <message>
        <source>A number, typically %1.</source>
        <translation>Un nombre, typiquement %1.</translation>
    </message>
    <message>
        <source>%1 fights, %2 players</source>
        <translation>%1 combats, %2 joueurs</translation>
    </message>
    <message>
        <source>It does not improve held-out predictions (elpd %1).</source>
        <translation>Ce terme n’améliore pas les prédictions hors échantillon (elpd %1).</translation>
    </message>
    <message>
        <source>The notes on the import have more.</source>
        <translation>Les notes d’importation en disent plus.</translation>
    </message>
    <message>
        <source>Rows: %1 of %2. Double-click one, or press Enter, to enter or correct its result. Results entered so far: %3.</source>
        <translation>Lignes&#xa0;: %1 sur %2. Double-cliquez sur une ligne, ou appuyez sur Entrée, pour saisir ou corriger son résultat. Résultats saisis&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Say what a mark in a cell means; may be repeated.</source>
        <translation>Dire ce que signifie une mention dans une cellule&#xa0;; répétable.</translation>
    </message>
    <message>
        <source>The encoding of text files that are not UTF-8, such as windows-1251.</source>
        <translation>L’encodage des fichiers texte qui ne sont pas en UTF-8, comme windows-1251.</translation>
    </message>
    <message>
        <source>For dates with no year: the year in which the season starts.</source>
        <translation>Pour des dates sans année&#xa0;: l’année où la saison commence.</translation>
    </message>
    <message>
        <source>What a row stands for, if that is not recognised: game or team.</source>
        <translation>Ce que représente une ligne, si ce n’est pas reconnu&#xa0;: game ou team.</translation>
    </message>
    <message>
        <source>Leave out, and list, rows that cannot be read.</source>
        <translation>Écarter et lister les lignes illisibles.</translation>
    </message>
    <message>
        <source>%1 needs a password. Unpack it first.</source>
        <translation>%1 demande un mot de passe. Décompressez-le d’abord.</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding, such as windows-1250.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un encodage connu, comme windows-1250.</translation>
    </message>
    <message>
        <source>%1: its encoding is in doubt. As %2, it has the word “%3”.</source>
        <translation>%1&#xa0;: son encodage est incertain. En %2, il contient le mot «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is not a table. Rinkside reads CSV, TSV, JSON and xlsx files, plain or packed as gzip or zip.</source>
        <translation>%1 n’est pas un tableau. Rinkside lit les fichiers CSV, TSV, JSON et xlsx, tels quels ou compressés en gzip ou zip.</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 par %2</translation>
    </message>
    <message>
        <source>%1: games that are listed twice count once. Lines replaced: %2.</source>
        <translation>%1&#xa0;: les matchs inscrits deux fois comptent une fois. Lignes remplacées&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: forfeits with no score give nobody points until they have one. Lines: %2.</source>
        <translation>%1&#xa0;: les forfaits sans pointage ne donnent de points à personne tant qu’ils n’en ont pas. Lignes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>is a date, which a spreadsheet may have made of the score; format the column as text, and enter it again</source>
        <translation>est une date, qu’un tableur a peut-être tirée du pointage&#xa0;; mettez la colonne au format texte et ressaisissez-le</translation>
    </message>
    <message>
        <source>Rows that are in more than one file, counted once with the columns of all: %1. Rows of later files that match none before: %2. Results that a later file corrects: %3.</source>
        <translation>Lignes présentes dans plusieurs fichiers, comptées une fois avec les colonnes de tous&#xa0;: %1. Lignes de fichiers ultérieurs sans correspondance&#xa0;: %2. Résultats corrigés par un fichier ultérieur&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 holds totals, not games.</source>
        <translation>%1 contient des totaux, et non des matchs.</translation>
    </message>
    <message>
        <source>%1, line %2: the JSON is damaged or cut off.</source>
        <translation>%1, ligne %2&#xa0;: le JSON est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>%1: these marks were not understood, so their games count as ordinary: %2.</source>
        <translation>%1&#xa0;: ces mentions n’ont pas été comprises&#xa0;; leurs matchs comptent donc comme ordinaires&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: these marks could decide a result, and are not understood: %2.</source>
        <translation>%1&#xa0;: ces mentions pourraient décider d’un résultat et ne sont pas comprises&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is a web page, whatever it is called. Open it in a spreadsheet program, and save it as CSV or xlsx.</source>
        <translation>%1 est une page Web, quel que soit son nom. Ouvrez-la dans un tableur et enregistrez-la en CSV ou en xlsx.</translation>
    </message>
    <message>
        <source>Cancelled, or forfeited with no score</source>
        <translation>Annulé, ou forfait sans pointage</translation>
    </message>
    <message>
        <source>A bye, or its teams are not yet known</source>
        <translation>Une exemption, ou ses équipes ne sont pas encore connues</translation>
    </message>
    <message>
        <source>Line %1 is the same game</source>
        <translation>La ligne %1 est le même match</translation>
    </message>
    <message>
        <source>Left out because they cannot be read: lines %1.</source>
        <translation>Écartées parce qu’illisibles&#xa0;: lignes %1.</translation>
    </message>
    <message>
        <source>Cancelled games, left out: %1.</source>
        <translation>Matchs annulés, écartés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Byes, and fixtures whose teams are not yet known, left out: %1.</source>
        <translation>Exemptions, et matchs dont les équipes ne sont pas encore connues, écartés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a row for each team: it needs columns headed Team and Goals.</source>
        <translation>%1 ne peut pas être lu comme une ligne par équipe&#xa0;: il faut des colonnes intitulées Team et Goals.</translation>
    </message>
    <message>
        <source>%1 has a row for each team and game. Games: %2, of which %3 have only one team&apos;s row.</source>
        <translation>%1 a une ligne par équipe et par match. Matchs&#xa0;: %2, dont %3 n’ont la ligne que d’une équipe.</translation>
    </message>
    <message>
        <source>%1 lists one team&apos;s games without naming it, so it is called “%2”.</source>
        <translation>%1 liste les matchs d’une équipe sans la nommer&#xa0;; elle s’appelle donc «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no header, so the first team in a row is taken as the visitor.</source>
        <translation>%1 n’a pas d’en-tête&#xa0;; la première équipe d’une ligne est donc tenue pour visiteuse.</translation>
    </message>
    <message>
        <source>%1: in “%2”, the first team is taken as the home team.</source>
        <translation>%1&#xa0;: dans «&#xa0;%2&#xa0;», la première équipe est tenue pour l’équipe locale.</translation>
    </message>
    <message>
        <source>%1 has only parts of games: no row&apos;s “%2” is “all”.</source>
        <translation>%1 ne contient que des parties de matchs&#xa0;: «&#xa0;%2&#xa0;» ne vaut «&#xa0;all&#xa0;» sur aucune ligne.</translation>
    </message>
    <message>
        <source>%1: rows for parts of games, such as 5 on 5, that are passed over: %2.</source>
        <translation>%1&#xa0;: lignes de parties de matchs, comme le 5 contre 5, qui sont ignorées&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1, line %2: this team&apos;s row has no partner for its opponent.</source>
        <translation>%1, ligne %2&#xa0;: la ligne de cette équipe n’a pas de pendant pour son adversaire.</translation>
    </message>
    <message>
        <source>%1, lines %2 and %3: these rows should be the two sides of one game, and are not.</source>
        <translation>%1, lignes %2 et %3&#xa0;: ces lignes devraient être les deux côtés d’un match, et ne le sont pas.</translation>
    </message>
    <message>
        <source>%1: games with no sign of who was at home, taken as at a neutral site: %2.</source>
        <translation>%1&#xa0;: matchs sans indication de l’équipe locale, tenus pour joués en terrain neutre&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Game&apos;s id</source>
        <translation>Identifiant du match</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Temps joué</translation>
    </message>
    <message>
        <source>Away person&apos;s id</source>
        <translation>Identifiant de la personne visiteuse</translation>
    </message>
    <message>
        <source>Home person&apos;s id</source>
        <translation>Identifiant de la personne locale</translation>
    </message>
    <message>
        <source>An ordinary game</source>
        <translation>Un match ordinaire</translation>
    </message>
    <message>
        <source>Decided in overtime</source>
        <translation>Décidé en prolongation</translation>
    </message>
    <message>
        <source>Decided in a shoot-out</source>
        <translation>Décidé aux tirs de barrage</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore joué</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulé</translation>
    </message>
    <message>
        <source>A playoff game</source>
        <translation>Un match de séries</translation>
    </message>
    <message>
        <source>A game that does not count</source>
        <translation>Un match qui ne compte pas</translation>
    </message>
    <message>
        <source>At a neutral site</source>
        <translation>En terrain neutre</translation>
    </message>
    <message>
        <source>%1: its column “%2” has %3 values within %4, which may be stages. All count as the regular season.</source>
        <translation>%1&#xa0;: sa colonne «&#xa0;%2&#xa0;» a %3 valeurs en %4, qui sont peut-être des phases. Toutes comptent comme saison régulière.</translation>
    </message>
    <message>
        <source>is a spreadsheet&apos;s error, not a name</source>
        <translation>est une erreur de tableur, et non un nom</translation>
    </message>
    <message>
        <source>Other rows that cannot be read: %1.</source>
        <translation>Autres lignes illisibles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>its formula has no saved value; open the workbook in a spreadsheet program, and save it</source>
        <translation>sa formule n’a pas de valeur enregistrée&#xa0;; ouvrez le classeur dans un tableur et enregistrez-le</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4.</source>
        <translation>%1, ligne %2, colonne %3&#xa0;: %4.</translation>
    </message>
    <message>
        <source>%1: its dates, such as “%2”, have no year. In which year did the season start?</source>
        <translation>%1&#xa0;: ses dates, comme «&#xa0;%2&#xa0;», n’ont pas d’année. En quelle année la saison a-t-elle commencé&#xa0;?</translation>
    </message>
    <message>
        <source>is not a month and a day, as the other dates are</source>
        <translation>n’est pas un mois et un jour, comme les autres dates</translation>
    </message>
    <message>
        <source>%1: its times are in UTC. Games before 08:00, dated the evening before: %2.</source>
        <translation>%1&#xa0;: ses heures sont en UTC. Matchs d’avant 8 h, datés de la veille au soir&#xa0;: %2.</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>aucun résultat</translation>
    </message>
    <message>
        <source>%1: you entered %2, but there is no such row now.</source>
        <translation>%1&#xa0;: vous avez saisi %2, mais cette ligne n’existe plus.</translation>
    </message>
    <message>
        <source>%1: you entered %2, which is used, but the file now says %3.</source>
        <translation>%1&#xa0;: vous avez saisi %2, qui est utilisé, mais le fichier indique maintenant %3.</translation>
    </message>
    <message>
        <source>Earlier seasons have more such doubts: %1.</source>
        <translation>Les saisons précédentes ont d’autres doutes de ce genre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The league is not known, so its table assumes %1.</source>
        <translation>La ligue n’est pas connue&#xa0;; son classement suppose donc %1.</translation>
    </message>
    <message>
        <source>Each of these may be one person, whom Merge or Split Names can join: %1.</source>
        <translation>Chacune de ces paires est peut-être une seule personne, que Fusionner ou séparer des noms peut réunir&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A team plays twice in one day (times: %1), first %2 on %3.</source>
        <translation>Une équipe joue deux fois le même jour (nombre de cas&#xa0;: %1), d’abord %2 le %3.</translation>
    </message>
    <message>
        <source>These teams have only one game, and may be misspelled or guests: %1.</source>
        <translation>Ces équipes n’ont qu’un match, et sont peut-être mal écrites ou invitées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These teams are not clubs of the league: %1.</source>
        <translation>Ces équipes ne sont pas des clubs de la ligue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The number of games is very uneven, from %1 to %2 for a team.</source>
        <translation>Le nombre de matchs est très inégal, de %1 à %2 par équipe.</translation>
    </message>
    <message>
        <source>Most teams have %1 games, and these have fewer: %2.</source>
        <translation>La plupart des équipes ont %1 matchs, et celles-ci en ont moins&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No game is marked as overtime, so teams lack their points for overtime losses.</source>
        <translation>Aucun match n’est marqué comme prolongé&#xa0;; il manque donc aux équipes leurs points de défaite en prolongation.</translation>
    </message>
    <message>
        <source>Shoot-outs whose winner is not named, for which both teams get the loser&apos;s points: %1.</source>
        <translation>Tirs de barrage sans gagnant nommé, pour lesquels les deux équipes reçoivent les points du perdant&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 points for a win and %2 for a tie</source>
        <translation>%1 points pour une victoire et %2 pour un nul</translation>
    </message>
    <message>
        <source>%1 points for a win, %2 for one past regulation, %3 for a loss past regulation and %4 for a tie</source>
        <translation>%1 points pour une victoire, %2 pour une victoire après le temps réglementaire, %3 pour une défaite après celui-ci et %4 pour un nul</translation>
    </message>
    <message>
        <source>Votes won against an average opponent, %1: mean, 50% and 95% intervals. The line is an average team.</source>
        <translation>Votes obtenus contre un adversaire moyen, %1&#xa0;: moyenne, intervalles à 50&#xa0;% et à 95&#xa0;%. La ligne est une équipe moyenne.</translation>
    </message>
    <message>
        <source>Vote shares</source>
        <translation>Parts des votes</translation>
    </message>
    <message>
        <source>%1 points for any win, and %2 for a loss past regulation or any tie</source>
        <translation>%1 points pour toute victoire, et %2 pour une défaite après le temps réglementaire ou un éventuel match nul</translation>
    </message>
    <message>
        <source>Without “%1”</source>
        <translation>Sans «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>A backtest needs a date for every row.</source>
        <translation>Un test rétrospectif exige une date pour chaque ligne.</translation>
    </message>
    <message>
        <source>No fight since %1 has any votes.</source>
        <translation>Aucun combat n’a de votes depuis le %1.</translation>
    </message>
    <message>
        <source>%1 games from %2 to %3, each predicted from earlier days only.</source>
        <translation>%1 matchs du %2 au %3, chacun prédit d’après les seuls jours précédents.</translation>
    </message>
    <message>
        <source>%1 fights from %2 to %3, each predicted from earlier days only.</source>
        <translation>%1 combats du %2 au %3, chacun prédit d’après les seuls jours précédents.</translation>
    </message>
    <message>
        <source>The sampler runs for each season and as results build up; a Laplace approximation updates it in between.</source>
        <translation>L’échantillonneur tourne pour chaque saison et à mesure que les résultats s’accumulent; une approximation de Laplace le met à jour entre-temps.</translation>
    </message>
    <message>
        <source>Not to be trusted: the refits behind %1 of these forecasts did not converge.</source>
        <translation>Peu fiable&#xa0;: les réajustements derrière %1 de ces prévisions n’ont pas convergé.</translation>
    </message>
    <message>
        <source>Its calibration slope is %1, where 1 is right.</source>
        <translation>Sa pente de calibration est de %1, l’idéal étant 1.</translation>
    </message>
    <message>
        <source>Its calibration slope of %1 shows that it is too timid.</source>
        <translation>Sa pente de calibration de %1 montre qu’il est trop timide.</translation>
    </message>
    <message>
        <source>Its calibration slope of %1 shows that it is too bold.</source>
        <translation>Sa pente de calibration de %1 montre qu’il est trop audacieux.</translation>
    </message>
    <message>
        <source>The model is ahead of: %1.</source>
        <translation>Le modèle devance&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Too close to call: %1.</source>
        <translation>Trop serré pour trancher&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The model is behind: %1.</source>
        <translation>Le modèle est devancé par&#xa0;: %1.</translation>
    </message>
    <message>
        <source>On the games with odds, the model closes %1 of the gap from Elo to the odds.</source>
        <translation>Sur les matchs cotés, le modèle comble %1 de l’écart entre Elo et les cotes.</translation>
    </message>
    <message>
        <source>On these games the odds are not clearly ahead of Elo, so there is no gap to close.</source>
        <translation>Sur ces matchs, les cotes ne devancent pas nettement Elo&#xa0;: il n’y a pas d’écart à combler.</translation>
    </message>
    <message>
        <source>Of the shares of the votes. Lower is better.</source>
        <translation>Sur les parts des votes. Plus c’est bas, mieux c’est.</translation>
    </message>
    <message>
        <source>Mean squared error. Lower is better.</source>
        <translation>Erreur quadratique moyenne. Plus c’est bas, mieux c’est.</translation>
    </message>
    <message>
        <source>Log loss minus the model&apos;s, on the same rows.</source>
        <translation>Perte log moins celle du modèle, sur les mêmes lignes.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>The calibration slope. Above 1 the forecasts are too timid, and below it too bold.</source>
        <translation>La pente de calibration. Au-dessus de 1, les prévisions sont trop timides; au-dessous, trop audacieuses.</translation>
    </message>
    <message>
        <source>Gap closed</source>
        <translation>Écart comblé</translation>
    </message>
    <message>
        <source>How much of the way it gets from Elo&apos;s log loss to that of the odds.</source>
        <translation>La part du chemin parcouru entre la perte log d’Elo et celle des cotes.</translation>
    </message>
    <message>
        <source>How well would the model have predicted the votes?</source>
        <translation>Le modèle aurait-il bien prédit les votes?</translation>
    </message>
    <message>
        <source>Every ± is two standard errors.</source>
        <translation>Chaque ± vaut deux erreurs types.</translation>
    </message>
    <message>
        <source>Log loss minus the model&apos;s; lower is better</source>
        <translation>Perte log moins celle du modèle; plus c’est bas, mieux c’est</translation>
    </message>
    <message>
        <source>Does the model do as well in every season?</source>
        <translation>Le modèle réussit-il aussi bien chaque saison?</translation>
    </message>
    <message>
        <source>Each point is another forecaster&apos;s log loss minus the model&apos;s, ±2 standard errors. Above the line, the model did better.</source>
        <translation>Chaque point est la perte log d’un autre prévisionniste moins celle du modèle, ±2 erreurs types. Au-dessus du trait, le modèle a fait mieux.</translation>
    </message>
    <message>
        <source>Extra log loss</source>
        <translation>Perte log en plus</translation>
    </message>
    <message>
        <source>Does a forecast of 60% of the votes bring 60%?</source>
        <translation>Une prévision de 60&#xa0;% des votes en rapporte-t-elle 60&#xa0;%?</translation>
    </message>
    <message>
        <source>Each point is a group of similar forecasts, ±2 standard errors. Well-calibrated forecasts follow the dashed line, with a slope of 1.</source>
        <translation>Chaque point est un groupe de prévisions semblables, ±2 erreurs types. Des prévisions bien calibrées suivent le pointillé, de pente 1.</translation>
    </message>
    <message>
        <source>%1: slope %2</source>
        <translation>%1&#xa0;: pente de %2</translation>
    </message>
    <message>
        <source>Forecast share for the home player</source>
        <translation>Part prévue pour le joueur local</translation>
    </message>
    <message>
        <source>Backtest by season</source>
        <translation>Test rétrospectif par saison</translation>
    </message>
    <message>
        <source>No votes</source>
        <translation>Aucun vote</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdu</translation>
    </message>
    <message>
        <source>Drew</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>%1: won %2, drew %3, lost %4</source>
        <translation>%1&#xa0;: %2 gagnés, %3 nuls, %4 perdus</translation>
    </message>
    <message>
        <source>Fight by fight, earliest first. Skill has its 50% and 95% intervals. What was expected comes from all the other fights, earlier and later.</source>
        <translation>Combat par combat, du plus ancien au plus récent. L’habileté a ses intervalles à 50&#xa0;% et 95&#xa0;%. L’attendu vient de tous les autres combats, antérieurs et ultérieurs.</translation>
    </message>
    <message>
        <source>Votes for</source>
        <translation>Votes pour</translation>
    </message>
    <message>
        <source>Votes against</source>
        <translation>Votes contre</translation>
    </message>
    <message>
        <source>Expected share</source>
        <translation>Part attendue</translation>
    </message>
    <message>
        <source>For–draw–against</source>
        <translation>Pour–nul–contre</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>Skill over time</source>
        <translation>Habileté au fil du temps</translation>
    </message>
    <message>
        <source>Log odds; 0 is average</source>
        <translation>Log des cotes; 0 est la moyenne</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Votes</translation>
    </message>
    <message>
        <source>Skill going into the last of these fights: %1.</source>
        <translation>Habileté à l’approche du dernier de ces combats&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 took %2 of the votes in an average fight, where %3 was expected.</source>
        <translation>%1 a obtenu %2 des votes dans un combat moyen, contre %3 attendus.</translation>
    </message>
    <message>
        <source>The same, where the fight could not be left out</source>
        <translation>De même, quand le combat n’a pu être retiré</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Expected for</source>
        <translation>Attendu pour</translation>
    </message>
    <message>
        <source>Expected draw</source>
        <translation>Attendu nul</translation>
    </message>
    <message>
        <source>Expected against</source>
        <translation>Attendu contre</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habileté</translation>
    </message>
    <message>
        <source>A player&apos;s page</source>
        <translation>La page d’un joueur</translation>
    </message>
    <message>
        <source>Creating chances</source>
        <translation>Créer des occasions</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>Finition</translation>
    </message>
    <message>
        <source>Suppressing chances</source>
        <translation>Limiter les occasions</translation>
    </message>
    <message>
        <source>Goaltending</source>
        <translation>Gardiens</translation>
    </message>
    <message>
        <source>Where does each team&apos;s strength come from?</source>
        <translation>D’où vient la force de chaque équipe?</translation>
    </message>
    <message>
        <source>%1, with chances measured by “%2”: mean, 50% and 95% intervals. Higher is better, and 0.1 is worth about 10% in goals.</source>
        <translation>%1, les occasions étant mesurées par «&#xa0;%2&#xa0;»&#xa0;: moyenne, intervalles à 50&#xa0;% et 95&#xa0;%. Plus c’est haut, mieux c’est, et 0,1 vaut environ 10&#xa0;% de buts.</translation>
    </message>
    <message>
        <source>The highest estimates. %1.</source>
        <translation>Les plus hautes estimations. %1.</translation>
    </message>
    <message>
        <source>No game of %1 has both teams&apos; chances.</source>
        <translation>Aucun match de %1 n’a les occasions des deux équipes.</translation>
    </message>
    <message>
        <source>Who is running hot or cold against their chances?</source>
        <translation>Qui fait mieux ou moins bien que ses occasions?</translation>
    </message>
    <message>
        <source>%1: goal difference per game, beyond what “%2” would bring at the league&apos;s rate of scoring</source>
        <translation>%1&#xa0;: différence de buts par match, au-delà de ce que «&#xa0;%2&#xa0;» rapporterait au taux de réussite de la ligue</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Jusqu’ici</translation>
    </message>
    <message>
        <source>What finishing and goaltending explain, with 50% and 95% intervals</source>
        <translation>Ce qu’expliquent la finition et les gardiens, avec intervalles à 50&#xa0;% et 95&#xa0;%</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Goals scored per game, beyond those expected from the chances.</source>
        <translation>Buts marqués par match, au-delà de ceux qu’annoncent les occasions.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Goals against per game, short of those expected from the chances.</source>
        <translation>Buts accordés par match, en deçà de ceux qu’annoncent les occasions.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Hasard</translation>
    </message>
    <message>
        <source>What is left once finishing and goaltending are allowed for.</source>
        <translation>Ce qui reste une fois la finition et les gardiens pris en compte.</translation>
    </message>
    <message>
        <source>Goals per game; hot is to the right</source>
        <translation>Buts par match; la réussite est à droite</translation>
    </message>
    <message>
        <source>Luck is the part that the model does not expect to last. It is highest for %1, at %2 goals a game, and lowest for %3, at %4.</source>
        <translation>Le hasard est la part qui, selon le modèle, ne durera pas. Il est au plus haut pour %1, à %2 but par match, et au plus bas pour %3, à %4.</translation>
    </message>
    <message>
        <source>Chances, finishing and goaltending</source>
        <translation>Occasions, finition et gardiens</translation>
    </message>
    <message>
        <source>Hot and cold</source>
        <translation>En feu ou en panne</translation>
    </message>
    <message>
        <source>Does the model fit?</source>
        <translation>Le modèle est-il bien ajusté?</translation>
    </message>
    <message>
        <source>The real results beside whole data sets simulated from the posterior. A check fails if it is more than three standard deviations off, and by more than 1.5 points or, for the slope, 0.1.</source>
        <translation>Les vrais résultats à côté de jeux de données entiers simulés d’après la loi a posteriori. Une vérification échoue si l’écart dépasse trois écarts types, et 1,5 point ou, pour la pente, 0,1.</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Réussie</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Échouée</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulé</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalle à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Observed less simulated, in standard deviations</source>
        <translation>Observé moins simulé, en écarts types</translation>
    </message>
    <message>
        <source>The model passes every predictive check.</source>
        <translation>Le modèle réussit toutes les vérifications prédictives.</translation>
    </message>
    <message>
        <source>The model does not fit. %1.</source>
        <translation>Le modèle est mal ajusté. %1.</translation>
    </message>
    <message>
        <source>No row has a result to check.</source>
        <translation>Aucune ligne n’a de résultat à vérifier.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérification</translation>
    </message>
    <message>
        <source>All predictive checks</source>
        <translation>Toutes les vérifications prédictives</translation>
    </message>
    <message>
        <source>backtest: a second model, as a preset or as without:COMPONENT.</source>
        <translation>backtest&#xa0;: un second modèle, donné par un préréglage ou par without:COMPONENT.</translation>
    </message>
    <message>
        <source>The pair of columns that measures chances, such as shots.</source>
        <translation>La paire de colonnes qui mesure les occasions, comme les tirs.</translation>
    </message>
    <message>
        <source>a number for each side that is known only after the game</source>
        <translation>un nombre pour chaque côté, connu seulement après le match</translation>
    </message>
    <message>
        <source>Saved fits that could not be used, and will be sampled again: %1.</source>
        <translation>Ajustements enregistrés inutilisables, qui seront échantillonnés de nouveau&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Fight count now counts only earlier fights.</source>
        <translation>Le nombre de combats ne compte plus que les combats antérieurs.</translation>
    </message>
    <message>
        <source>One-sided fights</source>
        <translation>Combats à sens unique</translation>
    </message>
    <message>
        <source>Votes for the visitor</source>
        <translation>Votes pour le visiteur</translation>
    </message>
    <message>
        <source>Votes for a draw</source>
        <translation>Votes pour un nul</translation>
    </message>
    <message>
        <source>Votes for the home player</source>
        <translation>Votes pour le joueur local</translation>
    </message>
    <message>
        <source>Won by one goal</source>
        <translation>Gagnés par un but</translation>
    </message>
    <message>
        <source>Won by two goals</source>
        <translation>Gagnés par deux buts</translation>
    </message>
    <message>
        <source>Won by three goals</source>
        <translation>Gagnés par trois buts</translation>
    </message>
    <message>
        <source>Won by four or more</source>
        <translation>Gagnés par quatre ou plus</translation>
    </message>
    <message>
        <source>Home wins</source>
        <translation>Victoires à domicile</translation>
    </message>
    <message>
        <source>Calibration slope</source>
        <translation>Pente de calibration</translation>
    </message>
    <message>
        <source>%1: %2 observed, %3 simulated</source>
        <translation>%1&#xa0;: %2 observé, %3 simulé</translation>
    </message>
    <message>
        <source>one fight&apos;s own edge, and half the width of its zone of a draw</source>
        <translation>l’avantage propre à un combat, et la demi-largeur de sa zone de nul</translation>
    </message>
    <message>
        <source>P(away) = logistic(%1 − %2)</source>
        <translation>P(visiteur) = logistique(%1 − %2)</translation>
    </message>
    <message>
        <source>P(home) = logistic(%2 − %1)</source>
        <translation>P(local) = logistique(%2 − %1)</translation>
    </message>
    <message>
        <source>w(margin)</source>
        <translation>w(écart)</translation>
    </message>
    <message>
        <source>1, ¾, ½ and ¼ for a home win by 1, 2, 3 and 4 goals, minus those for a loss, and otherwise 0</source>
        <translation>1, ¾, ½ et ¼ pour une victoire à domicile par 1, 2, 3 et 4 buts, l’opposé pour une défaite, et 0 sinon</translation>
    </message>
    <message>
        <source>log chances ~ Student-t₇(log χ + u + β·(goals − λ), τ₁), and the same for the visitors</source>
        <translation>log occasions ~ Student-t₇(log χ + u + β·(buts − λ), τ₁), et de même pour les visiteurs</translation>
    </message>
    <message>
        <source>the home and the away team&apos;s usual shots or expected goals in this game</source>
        <translation>les tirs ou buts attendus habituels de l’équipe locale et de l’équipe visiteuse dans ce match</translation>
    </message>
    <message>
        <source>quoted log odds of a home win ~ Student-t₇(%1 + m·log λ/λ′, τ₂)</source>
        <translation>log des cotes d’une victoire à domicile ~ Student-t₇(%1 + m·log λ/λ′, τ₂)</translation>
    </message>
    <message>
        <source>the mean margin after regulation, which turns a gap in log rates into log odds of winning</source>
        <translation>l’écart moyen après le temps réglementaire, qui change un écart de log des taux en log des cotes de victoire</translation>
    </message>
    <message>
        <source>Voters watch the same fight, so their votes are not independent. This gives each fight its own edge and its own width of a draw.</source>
        <translation>Les votants voient le même combat&#xa0;: leurs votes ne sont pas indépendants. Chaque combat reçoit ici son propre avantage et sa propre largeur de nul.</translation>
    </message>
    <message>
        <source>In place of Luck, lets each fight&apos;s shares scatter around the model&apos;s. It is simpler, and makes too few one-sided fights.</source>
        <translation>À la place du hasard, laisse les parts de chaque combat se disperser autour de celles du modèle. C’est plus simple, mais donne trop peu de combats à sens unique.</translation>
    </message>
    <message>
        <source>Lets experience count: a player&apos;s earlier fights in the chosen seasons.</source>
        <translation>Fait compter l’expérience&#xa0;: les combats antérieurs d’un joueur dans les saisons choisies.</translation>
    </message>
    <message>
        <source>Score effects</source>
        <translation>Effet du pointage</translation>
    </message>
    <message>
        <source>A team in the lead eases off, so better teams win more often than their goals suggest.</source>
        <translation>Une équipe qui mène lève le pied&#xa0;: les meilleures gagnent donc plus souvent que ne le laissent croire leurs buts.</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Occasions</translation>
    </message>
    <message>
        <source>Learns from shots or expected goals too, and tells creating and suppressing chances from finishing and goaltending.</source>
        <translation>Apprend aussi des tirs ou des buts attendus, et distingue la création et la prévention d’occasions de la finition et des gardiens.</translation>
    </message>
    <message>
        <source>Betting market</source>
        <translation>Marché des paris</translation>
    </message>
    <message>
        <source>Learns from the odds of games already played. No game&apos;s forecast sees its own odds.</source>
        <translation>Apprend des cotes des matchs déjà joués. Aucune prévision ne voit les cotes de son propre match.</translation>
    </message>
    <message>
        <source>Luck in the edge (τ₁)</source>
        <translation>Hasard dans l’avantage (τ₁)</translation>
    </message>
    <message>
        <source>Luck in the width of a draw (τ₂)</source>
        <translation>Hasard dans la largeur d’un nul (τ₂)</translation>
    </message>
    <message>
        <source>Narrowing of draws (b)</source>
        <translation>Resserrement des nuls (b)</translation>
    </message>
    <message>
        <source>Twice the experience (γ)</source>
        <translation>Deux fois plus d’expérience (γ)</translation>
    </message>
    <message>
        <source>Creation (a)</source>
        <translation>Création (a)</translation>
    </message>
    <message>
        <source>Suppression (d)</source>
        <translation>Prévention (d)</translation>
    </message>
    <message>
        <source>Finishing (f)</source>
        <translation>Finition (f)</translation>
    </message>
    <message>
        <source>Goaltending (v)</source>
        <translation>Gardiens (v)</translation>
    </message>
    <message>
        <source>Spread of finishing (σ)</source>
        <translation>Dispersion de la finition (σ)</translation>
    </message>
    <message>
        <source>Spread of goaltending (σ)</source>
        <translation>Dispersion du jeu des gardiens (σ)</translation>
    </message>
    <message>
        <source>Finishing carry-over (ρ)</source>
        <translation>Persistance de la finition (ρ)</translation>
    </message>
    <message>
        <source>Goaltending carry-over (ρ)</source>
        <translation>Persistance du jeu des gardiens (ρ)</translation>
    </message>
    <message>
        <source>Score effects (κ)</source>
        <translation>Effet du pointage (κ)</translation>
    </message>
    <message>
        <source>League chances (ν)</source>
        <translation>Occasions de la ligue (ν)</translation>
    </message>
    <message>
        <source>Home ice in chances (hᶜ)</source>
        <translation>Avantage de la glace dans les occasions (hᶜ)</translation>
    </message>
    <message>
        <source>Chances past regulation (u)</source>
        <translation>Occasions après le temps réglementaire (u)</translation>
    </message>
    <message>
        <source>Chances per surprise goal (β)</source>
        <translation>Occasions par but inattendu (β)</translation>
    </message>
    <message>
        <source>Noise in chances (τ₁)</source>
        <translation>Bruit dans les occasions (τ₁)</translation>
    </message>
    <message>
        <source>Home ice in the odds (hᵐ)</source>
        <translation>Avantage de la glace dans les cotes (hᵐ)</translation>
    </message>
    <message>
        <source>Noise in the odds (τ₂)</source>
        <translation>Bruit dans les cotes (τ₂)</translation>
    </message>
    <message>
        <source>how much a fight&apos;s own edge differs from what the skills say</source>
        <translation>de combien l’avantage propre à un combat s’écarte de ce que disent les habiletés</translation>
    </message>
    <message>
        <source>how much a fight&apos;s own zone of a draw differs from the usual, on the log scale</source>
        <translation>de combien la zone de nul d’un combat s’écarte de l’ordinaire, à l’échelle logarithmique</translation>
    </message>
    <message>
        <source>how fast that zone narrows as a fight gets one-sided</source>
        <translation>à quelle vitesse cette zone se resserre quand un combat devient inégal</translation>
    </message>
    <message>
        <source>the skill that goes with twice the experience, where n is log₂(1 + his earlier fights)</source>
        <translation>l’habileté qui accompagne une expérience double, n étant log₂(1 + ses combats antérieurs)</translation>
    </message>
    <message>
        <source>a team&apos;s creation of chances</source>
        <translation>la création d’occasions d’une équipe</translation>
    </message>
    <message>
        <source>a team&apos;s suppression of chances</source>
        <translation>la prévention d’occasions d’une équipe</translation>
    </message>
    <message>
        <source>how well it turns its chances into goals</source>
        <translation>à quel point elle change ses occasions en buts</translation>
    </message>
    <message>
        <source>how well it keeps its opponents&apos; chances out of the net</source>
        <translation>à quel point elle empêche les occasions adverses de finir dans le filet</translation>
    </message>
    <message>
        <source>how many goals more a one-goal win counts for, as a sign of strength</source>
        <translation>pour combien de buts de plus compte une victoire par un but, comme signe de force</translation>
    </message>
    <message>
        <source>the log of an average visitor&apos;s chances, in each season</source>
        <translation>le log des occasions d’un visiteur moyen, chaque saison</translation>
    </message>
    <message>
        <source>home ice in chances</source>
        <translation>l’avantage de la glace dans les occasions</translation>
    </message>
    <message>
        <source>what overtime, or overtime and a shoot-out, adds to the chances counted</source>
        <translation>ce que la prolongation, seule ou avec les tirs de barrage, ajoute aux occasions comptées</translation>
    </message>
    <message>
        <source>the extra chances that go with each goal beyond those expected</source>
        <translation>les occasions de plus qui accompagnent chaque but au-delà des buts prévus</translation>
    </message>
    <message>
        <source>how much one game&apos;s chances vary, on the log scale</source>
        <translation>de combien varient les occasions d’un match, à l’échelle logarithmique</translation>
    </message>
    <message>
        <source>what the odds give the home team beyond its edge in goals</source>
        <translation>ce que les cotes accordent à l’équipe locale au-delà de son avantage en buts</translation>
    </message>
    <message>
        <source>how much one game&apos;s odds differ from what the teams&apos; strength says</source>
        <translation>de combien les cotes d’un match s’écartent de ce que dit la force des équipes</translation>
    </message>
    <message>
        <source>needs a date for every row</source>
        <translation>exige une date pour chaque ligne</translation>
    </message>
    <message>
        <source>Luck takes its place</source>
        <translation>le hasard le remplace</translation>
    </message>
    <message>
        <source>needs shots or expected goals</source>
        <translation>exige des tirs ou des buts attendus</translation>
    </message>
    <message>
        <source>needs the odds of past games</source>
        <translation>exige les cotes des matchs passés</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Sans réponse.</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Page %1</translation>
    </message>
    <message>
        <source>This chart needs the %1 component.</source>
        <translation>Ce graphique exige la composante %1.</translation>
    </message>
    <message>
        <source>“%1” was not exported. %2</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été exporté. %2</translation>
    </message>
    <message>
        <source>The models will be ranked once all have been fitted and scored.</source>
        <translation>Les modèles seront classés quand tous auront été ajustés et notés.</translation>
    </message>
    <message>
        <source>Weight is a model&apos;s share in the blend of them all that predicts best (stacking). It is not the chance of being right: a near copy of the best gets none, and a weak model that errs differently may get some.</source>
        <translation>Le poids est la part d’un modèle dans le mélange qui prédit le mieux (empilement). Ce n’est pas sa chance d’avoir raison&#xa0;: une quasi-copie du meilleur n’en reçoit aucun, et un modèle faible qui se trompe autrement peut en recevoir.</translation>
    </message>
    <message>
        <source>There are too many teams to show them all. Choose one, or use the table.</source>
        <translation>Il y a trop d’équipes pour toutes les montrer. Choisissez-en une, ou utilisez le tableau.</translation>
    </message>
    <message>
        <source>Every team, season by season</source>
        <translation>Toutes les équipes, saison par saison</translation>
    </message>
    <message>
        <source>The 95% interval excludes the average in %1 of %2 seasons of a team.</source>
        <translation>L’intervalle à 95&#xa0;% exclut la moyenne dans %1 des %2 saisons d’équipe.</translation>
    </message>
    <message>
        <source>Every team by season</source>
        <translation>Toutes les équipes par saison</translation>
    </message>
    <message>
        <source>Without the what-if, the %1 would be %2.</source>
        <translation>Sans l’hypothèse, les %1 seraient de %2.</translation>
    </message>
    <message>
        <source>Projected points: mean, 50% and 95% intervals, counting %1.</source>
        <translation>Points projetés&#xa0;: moyenne, intervalles à 50&#xa0;% et 95&#xa0;%, en comptant %1.</translation>
    </message>
    <message>
        <source>What the what-if does to the chance on its left, in percentage points</source>
        <translation>L’effet de l’hypothèse sur la chance à sa gauche, en points de pourcentage</translation>
    </message>
    <message>
        <source>Percent chance of each place in the league.</source>
        <translation>Chance de chaque rang dans la ligue, en pourcentage.</translation>
    </message>
    <message>
        <source>Chance of getting in</source>
        <translation>Chance de se qualifier</translation>
    </message>
    <message>
        <source>With %1 points: %2</source>
        <translation>Avec %1 points&#xa0;: %2</translation>
    </message>
    <message>
        <source>In the playoffs</source>
        <translation>En séries</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Exclus</translation>
    </message>
    <message>
        <source>The line is the cut: from %1 points, they are likelier in than out.</source>
        <translation>La ligne est le seuil&#xa0;: à partir de %1 points, la qualification est le plus probable.</translation>
    </message>
    <message>
        <source>With %1 they get in at least 95% of the time.</source>
        <translation>Avec %1, ils se qualifient au moins 95&#xa0;% du temps.</translation>
    </message>
    <message>
        <source>Playoff chance: %1.</source>
        <translation>Chance d’atteindre les séries&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Playoff chance: %1, against %2 without the what-if.</source>
        <translation>Chance d’atteindre les séries&#xa0;: %1, contre %2 sans l’hypothèse.</translation>
    </message>
    <message>
        <source>Held: %1</source>
        <translation>Retenu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rules: %1, with %2. An asterisk marks a place decided by a tie-break.</source>
        <translation>Règles&#xa0;: %1, avec %2. Un astérisque marque un rang décidé par un bris d’égalité.</translation>
    </message>
    <message>
        <source>%1 starts in goal</source>
        <translation>%1 garde le but</translation>
    </message>
    <message>
        <source>Usual goalies</source>
        <translation>Gardiens habituels</translation>
    </message>
    <message>
        <source>Chance of the playoffs</source>
        <translation>Chance d’atteindre les séries</translation>
    </message>
    <message>
        <source>Chance of the cup</source>
        <translation>Chance de gagner la coupe</translation>
    </message>
    <message>
        <source>Chance of finishing first</source>
        <translation>Chance de finir premier</translation>
    </message>
    <message>
        <source>This needs a date for every game.</source>
        <translation>Il faut une date pour chaque match.</translation>
    </message>
    <message>
        <source>Some of the earlier fits did not converge.</source>
        <translation>Certains des ajustements antérieurs n’ont pas convergé.</translation>
    </message>
    <message>
        <source>Every team</source>
        <translation>Toutes les équipes</translation>
    </message>
    <message>
        <source>%1: %2 through the season</source>
        <translation>%1&#xa0;: %2 au fil de la saison</translation>
    </message>
    <message>
        <source>Week by week, each from the results known that day.</source>
        <translation>Semaine par semaine, d’après les résultats connus ce jour-là.</translation>
    </message>
    <message>
        <source>Grey lines are the rest of the division.</source>
        <translation>Les lignes grises sont le reste de la division.</translation>
    </message>
    <message>
        <source>Grey lines are the other teams.</source>
        <translation>Les lignes grises sont les autres équipes.</translation>
    </message>
    <message>
        <source>%1: lowest at %2 on %3, highest at %4 on %5, and now %6.</source>
        <translation>%1&#xa0;: au plus bas à %2 le %3, au plus haut à %4 le %5, et maintenant à %6.</translation>
    </message>
    <message>
        <source>The season has no earlier day to look back to.</source>
        <translation>La saison n’a pas de jour antérieur où remonter.</translation>
    </message>
    <message>
        <source>This team</source>
        <translation>Cette équipe</translation>
    </message>
    <message>
        <source>Its division</source>
        <translation>Sa division</translation>
    </message>
    <message>
        <source>There have been no results since then.</source>
        <translation>Il n’y a eu aucun résultat depuis.</translation>
    </message>
    <message>
        <source>Who has moved most since %1?</source>
        <translation>Qui a le plus bougé depuis le %1&#xa0;?</translation>
    </message>
    <message>
        <source>%1, then and now.</source>
        <translation>%1, alors et maintenant.</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Alors</translation>
    </message>
    <message>
        <source>In percentage points, of which about one is simulation noise</source>
        <translation>En points de pourcentage, dont environ un est du bruit de simulation</translation>
    </message>
    <message>
        <source>The largest rise is for %1 (%2), and the largest fall for %3 (%4).</source>
        <translation>La plus forte hausse est pour %1 (%2), et la plus forte baisse pour %3 (%4).</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Depuis</translation>
    </message>
    <message>
        <source>A week ago</source>
        <translation>Une semaine</translation>
    </message>
    <message>
        <source>A month ago</source>
        <translation>Un mois</translation>
    </message>
    <message>
        <source>A date</source>
        <translation>Une date</translation>
    </message>
    <message>
        <source>The last reload</source>
        <translation>Le dernier rechargement</translation>
    </message>
    <message>
        <source>Odds through the season</source>
        <translation>Les chances au fil de la saison</translation>
    </message>
    <message>
        <source>Who has moved</source>
        <translation>Qui a bougé</translation>
    </message>
    <message>
        <source>%1 go %2-%3-%4 in %5 games</source>
        <translation>%1 font %2-%3-%4 en %5 matchs</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 du %2 au %3</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 le %2</translation>
    </message>
    <message>
        <source>What if: %1.</source>
        <translation>Hypothèse&#xa0;: %1.</translation>
    </message>
    <message>
        <source>From %1 simulated playoffs</source>
        <translation>D’après %1 séries éliminatoires simulées</translation>
    </message>
    <message>
        <source>From %1 simulated seasons</source>
        <translation>D’après %1 saisons simulées</translation>
    </message>
    <message>
        <source>The season is over</source>
        <translation>La saison est terminée</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Situation</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Final</source>
        <comment>the last round of the playoffs</comment>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>The best and worst raw records among players of few fights and of many. The line is the league average.</source>
        <translation>Les meilleures et les pires fiches brutes, chez les joueurs ayant peu ou beaucoup de combats. La ligne est la moyenne de la ligue.</translation>
    </message>
    <message>
        <source>Estimated, for the same fights</source>
        <translation>Estimé, pour les mêmes combats</translation>
    </message>
    <message>
        <source>Players of one or two fights are pulled %1 of the way to the league average.</source>
        <translation>Les joueurs d’un ou deux combats font %1 du chemin vers la moyenne de la ligue.</translation>
    </message>
    <message>
        <source>Those of %1 or more are pulled %2 of the way.</source>
        <translation>Ceux qui en ont %1 ou plus en font %2.</translation>
    </message>
    <message>
        <source>Beat %1 %2</source>
        <translation>Bat %1 %2</translation>
    </message>
    <message>
        <source>Lost to %1 %2</source>
        <translation>Battu par %1 %2</translation>
    </message>
    <message>
        <source>%1 v. %2: %3</source>
        <translation>%1 c. %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Exempté</translation>
    </message>
    <message>
        <source>These rules have no playoffs. League Rules, in the Edit menu, can add them.</source>
        <translation>Ces règles n’ont pas de séries éliminatoires. Les règles de la ligue, dans le menu Édition, peuvent en ajouter.</translation>
    </message>
    <message>
        <source>Who will win the cup?</source>
        <translation>Qui gagnera la coupe&#xa0;?</translation>
    </message>
    <message>
        <source>Each series&apos; score, and each team&apos;s chance of coming through each round.</source>
        <translation>Le pointage de chaque série, et la chance de chaque équipe de franchir chaque tour.</translation>
    </message>
    <message>
        <source>Each team&apos;s chance of coming through each round.</source>
        <translation>La chance de chaque équipe de franchir chaque tour.</translation>
    </message>
    <message>
        <source>Wins in</source>
        <translation>Gagne en</translation>
    </message>
    <message>
        <source>The likeliest number of games in which the team wins its present series, and the chance of just that</source>
        <translation>Le nombre de matchs le plus probable pour que l’équipe gagne sa série actuelle, et la chance de ce seul cas</translation>
    </message>
    <message>
        <source>The likeliest to win the cup: %1, at %2.</source>
        <translation>Le favori pour la coupe&#xa0;: %1, à %2.</translation>
    </message>
    <message>
        <source>How %1 won the cup</source>
        <translation>Comment %1 ont gagné la coupe</translation>
    </message>
    <message>
        <source>Each series&apos; score</source>
        <translation>Le pointage de chaque série</translation>
    </message>
    <message>
        <source>No playoff series is known yet.</source>
        <translation>Aucune série n’est encore connue.</translation>
    </message>
    <message>
        <source>%1 have no playoff series.</source>
        <translation>%1 n’ont aucune série.</translation>
    </message>
    <message>
        <source>%1 and %2 are level at %3</source>
        <translation>%1 et %2 sont à égalité, %3</translation>
    </message>
    <message>
        <source>%1 lead %2 %3</source>
        <translation>%1 mènent contre %2, %3</translation>
    </message>
    <message>
        <source>%1 beat %2 %3</source>
        <translation>%1 ont battu %2, %3</translation>
    </message>
    <message>
        <source>%1, best of %2. Chance of winning the series: %3 %4, %5 %6.</source>
        <translation>%1, au meilleur de %2. Chance de gagner la série&#xa0;: %3 %4, %5 %6.</translation>
    </message>
    <message>
        <source>Chance that the series ends this way</source>
        <translation>Chance que la série finisse ainsi</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>The chance that %1 win game %2 is %3.</source>
        <translation>La chance que %1 gagnent le match %2 est de %3.</translation>
    </message>
    <message>
        <source>Playoff bracket</source>
        <translation>Tableau des séries</translation>
    </message>
    <message>
        <source>One series</source>
        <translation>Une série</translation>
    </message>
    <message>
        <source>The chance of finishing first in the division</source>
        <translation>La chance de finir premier de la division</translation>
    </message>
    <message>
        <source>The chance of getting in as a wild card</source>
        <translation>La chance de se qualifier comme équipe repêchée</translation>
    </message>
    <message>
        <source>The chance of finishing first in the league</source>
        <translation>La chance de finir premier de la ligue</translation>
    </message>
    <message>
        <source>The chance of finishing from place %1 to place %2</source>
        <translation>La chance de finir du rang %1 au rang %2</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Dernier</translation>
    </message>
    <message>
        <source>The chance of finishing last in the league</source>
        <translation>La chance de finir dernier de la ligue</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>The share of its remaining games that an average team would win, so lower is harder</source>
        <translation>La part de ses matchs restants que gagnerait une équipe moyenne&#xa0;; plus elle est basse, plus c’est difficile</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>La course</translation>
    </message>
    <message>
        <source>A chance is 100% or 0% only when no results can change it.</source>
        <translation>Une chance ne vaut 100&#xa0;% ou 0&#xa0;% que si aucun résultat ne peut la changer.</translation>
    </message>
    <message>
        <source>Clinched: %1.</source>
        <translation>Qualifiés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Eliminated: %1.</source>
        <translation>Éliminés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nobody has clinched a place or been eliminated.</source>
        <translation>Personne n’est encore qualifié ni éliminé.</translation>
    </message>
    <message>
        <source>Chance of winning: visitors on the left, hosts on the right</source>
        <translation>Chance de gagner&#xa0;: les visiteurs à gauche, les hôtes à droite</translation>
    </message>
    <message>
        <source>The next game of each series</source>
        <translation>Le prochain match de chaque série</translation>
    </message>
    <message>
        <source>Overtime included</source>
        <translation>Prolongation comprise</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Wins so far, with the visitors&apos; first</source>
        <translation>Les victoires jusqu’ici, celles des visiteurs d’abord</translation>
    </message>
    <message>
        <source>No games remain.</source>
        <translation>Il ne reste aucun match.</translation>
    </message>
    <message>
        <source>The playoff chance of %1 after a home win less after an away win, in percentage points. It is blank where simulation noise could explain it</source>
        <translation>La chance de %1 d’atteindre les séries après une victoire des hôtes, moins celle après une victoire des visiteurs, en points de pourcentage. La case est vide si le bruit de simulation peut l’expliquer</translation>
    </message>
    <message>
        <source>The games of %1</source>
        <translation>Les matchs du %1</translation>
    </message>
    <message>
        <source>Each side&apos;s chance of winning, overtime and shoot-outs included.</source>
        <translation>La chance de gagner de chaque côté, prolongation et tirs de barrage compris.</translation>
    </message>
    <message>
        <source>The game that matters most to %1 is %2: their playoff chance is %3 after a home win and %4 after an away win.</source>
        <translation>Le match qui compte le plus pour %1 est %2&#xa0;: leur chance d’atteindre les séries est de %3 après une victoire des hôtes, et de %4 après une victoire des visiteurs.</translation>
    </message>
    <message>
        <source>The next day</source>
        <translation>Le prochain jour</translation>
    </message>
    <message>
        <source>The next few days</source>
        <translation>Les prochains jours</translation>
    </message>
    <message>
        <source>Tonight&apos;s games</source>
        <translation>Les matchs de ce soir</translation>
    </message>
    <message>
        <source>Split after</source>
        <translation>Couper après</translation>
    </message>
    <message>
        <source>No season</source>
        <translation>Aucune saison</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Jusqu’à %1</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Après %1</translation>
    </message>
    <message>
        <source>Estimate less truth, in half-widths of its interval</source>
        <translation>Estimation moins vérité, en demi-largeurs de son intervalle</translation>
    </message>
    <message>
        <source>Each panel says how many hold it, and draws up to %1.</source>
        <translation>Chaque panneau dit combien la contiennent, et en trace jusqu’à %1.</translation>
    </message>
    <message>
        <source>Truth of the league parameters</source>
        <translation>La vérité des paramètres de la ligue</translation>
    </message>
    <message>
        <source>Results to %1</source>
        <translation>Résultats jusqu’au %1</translation>
    </message>
    <message>
        <source>No charts are kept in this project. The window&apos;s Export dialog keeps them.</source>
        <translation>Ce projet ne conserve aucun graphique. La boîte Exporter de la fenêtre permet d’en conserver.</translation>
    </message>
    <message>
        <source>Reloaded: %1</source>
        <translation>Rechargé&#xa0;: %1</translation>
    </message>
    <message>
        <source>--timeline is for a forecast, not a replay.</source>
        <translation>--timeline sert à une prévision, et non à une reprise.</translation>
    </message>
    <message>
        <source>simulate: also write the odds as they stood each week.</source>
        <translation>simulate&#xa0;: écrire aussi les chances telles qu’elles étaient chaque semaine.</translation>
    </message>
    <message>
        <source>Scores on which the files disagree, taken from the one that says more of overtime and shoot-outs: %1.</source>
        <translation>Pointages sur lesquels les fichiers divergent, pris dans celui qui en dit le plus sur la prolongation et les tirs de barrage&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 beat %2 in game %3</source>
        <translation>%1 battent %2 au match %3</translation>
    </message>
    <message>
        <source>%1 goals for</source>
        <translation>%1 but pour</translation>
    </message>
    <message>
        <source>%1 goals against</source>
        <translation>%1 but contre</translation>
    </message>
    <message>
        <source>%1 at %2 a game from %3 to %4</source>
        <translation>%1 à %2 par match du %3 au %4</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>Vraisemblance</translation>
    </message>
    <message>
        <source>Predictors</source>
        <translation>Prédicteurs</translation>
    </message>
    <message>
        <source>Other evidence, from played games</source>
        <translation>Autres indices, tirés des matchs joués</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>Hiérarchie</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symboles</translation>
    </message>
    <message>
        <source>Usage: rinkside [FILE...]                      open the window
       rinkside inspect FILE...                say what the files hold, as JSON
       rinkside fit FILE... --out DIR          fit a model
       rinkside export FILE... --out DIR       write the model and its data for Stan
       rinkside compare FILE... --out DIR      rank models by held-out score
       rinkside standings FILE... --out DIR    the league table
       rinkside simulate FILE... --out DIR     forecast or replay the season
       rinkside backtest FILE... --from DATE --out DIR
                                               predict the past, day by day
       rinkside charts PROJECT --out DIR       reload its files and export its kept charts
       rinkside calibrate                      check the sampler on simulated leagues
</source>
        <translation>Usage&#xa0;: rinkside [FILE...]                     ouvrir la fenêtre
       rinkside inspect FILE...                décrire les fichiers, en JSON
       rinkside fit FILE... --out DIR          ajuster un modèle
       rinkside export FILE... --out DIR       écrire le modèle et ses données pour Stan
       rinkside compare FILE... --out DIR      classer les modèles hors échantillon
       rinkside standings FILE... --out DIR    le classement
       rinkside simulate FILE... --out DIR     prévoir ou rejouer la saison
       rinkside backtest FILE... --from DATE --out DIR
                                               prédire le passé, jour après jour
       rinkside charts PROJECT --out DIR       recharger ses fichiers et exporter ses graphiques conservés
       rinkside calibrate                      vérifier l’échantillonneur sur des ligues simulées
</translation>
    </message>
    <message>
        <source>%1, now %2</source>
        <translation>%1, maintenant à %2</translation>
    </message>
    <message>
        <source>But the luckiest of %1 teams is bound to stand out: in about %2 of replays, some team is that far above its own.</source>
        <translation>Mais la plus chanceuse de %1 équipes ressort forcément&#xa0;: dans environ %2 des reprises, une équipe dépasse autant les siennes.</translation>
    </message>
    <message>
        <source>how one-sided it is: 2√(9 + e²) − 6</source>
        <translation>à quel point c&apos;est inégal&#xa0;: 2√(9 + e²) − 6</translation>
    </message>
    <message>
        <source>the edge as voters see it, steepest in a close fight: e/3 + 2.7e/√(9 + e²)</source>
        <translation>l&apos;avantage tel que le voient les votants, plus marqué quand c&apos;est serré&#xa0;: e/3 + 2,7e/√(9 + e²)</translation>
    </message>
    <message>
        <source>; every trajectory completed</source>
        <translation>; toutes les trajectoires ont abouti</translation>
    </message>
    <message>
        <source>; of %1 trajectories, %2 dropped as irreversible</source>
        <translation>; trajectoires écartées comme irréversibles : %2 sur %1</translation>
    </message>
    <message>
        <source>Thousands of skills are tied too tightly to one another to be sampled in reasonable time. Choose fewer seasons or, for votes, tick Luck, which loosens the ties.</source>
        <translation>Des milliers d&apos;habiletés sont trop liées entre elles pour être échantillonnées en un temps raisonnable. Choisissez moins de saisons ou, pour des votes, cochez Hasard, qui desserre ces liens.</translation>
    </message>
    <message>
        <source>Found in the players file under another first name: %1.</source>
        <translation>Trouvés dans le fichier des joueurs sous un autre prénom : %1.</translation>
    </message>
</context>
<context>
    <name>rinkside::WhatIfPanel</name>
    <message>
        <source>Games to come</source>
        <translation>Matchs à venir</translation>
    </message>
    <message>
        <source>What is supposed</source>
        <translation>Ce qui est supposé</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Clear All</source>
        <translation>Tout effacer</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>W</source>
        <translation>V</translation>
    </message>
    <message>
        <source>T</source>
        <translation>N</translation>
    </message>
    <message>
        <source>L</source>
        <translation>D</translation>
    </message>
    <message>
        <source>Injury or Trade…</source>
        <translation>Blessure, échange…</translation>
    </message>
    <message>
        <source>Click a result to pin it, and again to free it.</source>
        <translation>Cliquez sur un résultat pour le fixer, et de nouveau pour le libérer.</translation>
    </message>
    <message>
        <source>Pin a Result</source>
        <translation>Fixer un résultat</translation>
    </message>
    <message>
        <source>%1 v. %2</source>
        <translation>%1 c. %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 chez %2</translation>
    </message>
    <message>
        <source>Game %1 v. %2</source>
        <translation>Match %1 c. %2</translation>
    </message>
    <message>
        <source>%1 (lapsed)</source>
        <translation>%1 (caduc)</translation>
    </message>
    <message>
        <source>OTW</source>
        <translation>VP</translation>
    </message>
    <message>
        <source>SOW</source>
        <translation>VTB</translation>
    </message>
    <message>
        <source>SOL</source>
        <translation>DTB</translation>
    </message>
    <message>
        <source>OTL</source>
        <translation>DP</translation>
    </message>
</context>
</TS>
