<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AveragePage</name>
    <message>
        <source>Checkpoints to average</source>
        <translation>Zu mittelnde Checkpoints</translation>
    </message>
    <message>
        <source>Share of the second model</source>
        <translation>Anteil des zweiten Modells</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
</context>
<context>
    <name>ComparePage</name>
    <message>
        <source>Relative change per layer</source>
        <translation>Relative Änderung pro Layer</translation>
    </message>
    <message>
        <source>Show only differences</source>
        <translation>Nur Unterschiede anzeigen</translation>
    </message>
    <message>
        <source>Swap A and B</source>
        <translation>A und B tauschen</translation>
    </message>
    <message>
        <source>Entries of both files</source>
        <translation>Einträge beider Dateien</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
</context>
<context>
    <name>ConvertPage</name>
    <message>
        <source>Preset</source>
        <translation>Preset</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Benutzerdefiniert</translation>
    </message>
    <message>
        <source>Use for all files</source>
        <translation>Für alle Dateien</translation>
    </message>
    <message>
        <source>Give every file in the queue this file&apos;s options.</source>
        <translation>Die Optionen dieser Datei für alle Dateien in der Warteschlange übernehmen.</translation>
    </message>
</context>
<context>
    <name>DetailsView</name>
    <message>
        <source>Size by part</source>
        <translation>Größe nach Teilen</translation>
    </message>
    <message>
        <source>Click a part to list only its tensors.</source>
        <translation>Klicken Sie auf einen Teil, um nur dessen Tensoren aufzulisten.</translation>
    </message>
    <message>
        <source>Views of the file</source>
        <translation>Ansichten der Datei</translation>
    </message>
    <message>
        <source>Code that the file names</source>
        <translation>Code, den die Datei nennt</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Checkpoints and channel files</source>
        <translation>Checkpoints und Kanaldateien</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Dateien öffnen</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n existing file(s)?</source>
        <translation>
            <numerusform>%n vorhandene Datei ersetzen?</numerusform>
            <numerusform>%n vorhandene Dateien ersetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das kann nicht rückgängig gemacht werden.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Takes the packaging off a trained model. Free software under the MIT licence, built with these libraries:</source>
        <translation>Befreit ein trainiertes Modell von seiner Verpackung. Freie Software unter der MIT-Lizenz, gebaut mit diesen Bibliotheken:</translation>
    </message>
    <message>
        <source>About Tare</source>
        <translation>Über Tare</translation>
    </message>
    <message>
        <source>Manual and licences</source>
        <translation>Handbuch und Lizenzen</translation>
    </message>
</context>
<context>
    <name>DropHint</name>
    <message>
        <source>Open files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
</context>
<context>
    <name>Footer</name>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Progress of the queue</source>
        <translation>Fortschritt der Warteschlange</translation>
    </message>
    <message>
        <source>Clear finished</source>
        <translation>Fertige entfernen</translation>
    </message>
    <message>
        <source>Cancel all</source>
        <translation>Alle abbrechen</translation>
    </message>
    <message>
        <source>Write anyway</source>
        <translation>Trotzdem schreiben</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Filter by text, or by a pattern such as *.bias</source>
        <translation>Nach Text oder einem Muster wie *.bias filtern</translation>
    </message>
    <message>
        <source>Filter keys</source>
        <translation>Schlüssel filtern</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>&amp;Drop</source>
        <translation>&amp;Weglassen</translation>
    </message>
    <message>
        <source>&amp;Keep precision</source>
        <translation>&amp;Präzision beibehalten</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Sort by the next column</source>
        <translation>Nach nächster Spalte &amp;sortieren</translation>
    </message>
    <message>
        <source>&amp;Export keys as CSV…</source>
        <translation>Schlüssel als CSV &amp;exportieren…</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Name, base or trigger word</source>
        <translation>Name, Basis oder Triggerwort</translation>
    </message>
    <message>
        <source>Search the models</source>
        <translation>Modelle durchsuchen</translation>
    </message>
    <message>
        <source>Verify all</source>
        <translation>Alle prüfen</translation>
    </message>
    <message>
        <source>Where the space goes</source>
        <translation>Wo der Platz bleibt</translation>
    </message>
    <message>
        <source>Sizes of the models</source>
        <translation>Größen der Modelle</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Review changes…</source>
        <translation>Änderungen ansehen…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
</context>
<context>
    <name>LoraList</name>
    <message>
        <source>LoRAs</source>
        <translation>LoRAs</translation>
    </message>
    <message>
        <source>Add a LoRA</source>
        <translation>LoRA hinzufügen</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>&amp;Warteschlange</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation>Dateien ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>&amp;Watch a folder…</source>
        <translation>Ordner über&amp;wachen…</translation>
    </message>
    <message>
        <source>Read &amp;again</source>
        <translation>&amp;Neu einlesen</translation>
    </message>
    <message>
        <source>&amp;Clear this page</source>
        <translation>Diese Seite &amp;leeren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Paste files</source>
        <translation>Dateien &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausieren</translation>
    </message>
    <message>
        <source>Cancel &amp;all</source>
        <translation>A&amp;lle abbrechen</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Try a &amp;sample</source>
        <translation>&amp;Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>&amp;About Tare</source>
        <translation>Über &amp;Tare</translation>
    </message>
</context>
<context>
    <name>MetadataView</name>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Drop private</source>
        <translation>Privates weglassen</translation>
    </message>
    <message>
        <source>&lt;p&gt;Drop every entry that may reveal private paths or training data.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Jeden Eintrag weglassen, der private Pfade oder Trainingsdaten verraten könnte.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Hashes</source>
        <translation>Hashes</translation>
    </message>
    <message>
        <source>Compute the hashes by which model sites know this file.</source>
        <translation>Die Hashes berechnen, unter denen Modellportale diese Datei kennen.</translation>
    </message>
</context>
<context>
    <name>ModelCard</name>
    <message>
        <source>Commonest tags</source>
        <translation>Häufigste Tags</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Convert…</source>
        <translation>Konvertieren…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>&amp;Convert…</source>
        <translation>&amp;Konvertieren…</translation>
    </message>
    <message>
        <source>Bake the LoRA into a model…</source>
        <translation>LoRA in ein Modell einrechnen…</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>&amp;Salvage…</source>
        <translation>&amp;Retten…</translation>
    </message>
    <message>
        <source>Show in &amp;folder</source>
        <translation>Im &amp;Ordner anzeigen</translation>
    </message>
</context>
<context>
    <name>Notification</name>
    <message>
        <source>Tare has finished</source>
        <translation>Tare ist fertig</translation>
    </message>
</context>
<context>
    <name>OptionsPanel</name>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Jobs at once</source>
        <translation>Parallele Jobs</translation>
    </message>
</context>
<context>
    <name>PrunePage</name>
    <message>
        <source>Runs and their files</source>
        <translation>Läufe und ihre Dateien</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Older checkpoints</source>
        <translation>Ältere Checkpoints</translation>
    </message>
    <message>
        <source>&lt;p&gt;Slimming keeps a checkpoint, but drops its optimizer and casts its weights.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Beim Verschlanken bleibt ein Checkpoint erhalten, aber sein Optimizer wird entfernt und seine Gewichte werden gecastet.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>Slim in place</source>
        <translation>Original verschlanken</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Erneut suchen</translation>
    </message>
</context>
<context>
    <name>QueuePanel</name>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Show in &amp;folder</source>
        <translation>Im &amp;Ordner anzeigen</translation>
    </message>
    <message>
        <source>Copy as &amp;command</source>
        <translation>Als &amp;Befehl kopieren</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>Write anyway</source>
        <translation>Trotzdem schreiben</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>&amp;Nach oben</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>&amp;Remove from the queue</source>
        <translation>Aus der &amp;Warteschlange entfernen</translation>
    </message>
    <message>
        <source>C&amp;lear finished</source>
        <translation>&amp;Fertige entfernen</translation>
    </message>
    <message>
        <source>&amp;Put back</source>
        <translation>&amp;Zurücklegen</translation>
    </message>
</context>
<context>
    <name>RepairPage</name>
    <message>
        <source>What the file refers to</source>
        <translation>Worauf die Datei verweist</translation>
    </message>
    <message>
        <source>Move its module…</source>
        <translation>Modul verschieben…</translation>
    </message>
    <message>
        <source>Reset the names</source>
        <translation>Namen zurücksetzen</translation>
    </message>
    <message>
        <source>Lost tensors</source>
        <translation>Verlorene Tensoren</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Review changes</source>
        <translation>Änderungen ansehen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Originals</source>
        <translation>Originale</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>RowText</name>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Ready; replaces a file</source>
        <translation>Bereit; ersetzt eine Datei</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Übersprungen: %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Cancelled; nothing was written</source>
        <translation>Abgebrochen; nichts wurde geschrieben</translation>
    </message>
    <message>
        <source>Done: the same file was there</source>
        <translation>Fertig: identische Datei war schon da</translation>
    </message>
    <message>
        <source>Done, verified</source>
        <translation>Fertig, verifiziert</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Verifizieren</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1 to the trash</source>
        <translation>%1 in den Papierkorb</translation>
    </message>
    <message>
        <source>%1 freed</source>
        <translation>%1 freigegeben</translation>
    </message>
    <message numerus="yes">
        <source>Reading %n file(s)…</source>
        <translation>
            <numerusform>%n Datei wird gelesen…</numerusform>
            <numerusform>%n Dateien werden gelesen…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to convert, %1 to write</source>
        <translation>
            <numerusform>%n zu konvertieren, %1 zu schreiben</numerusform>
            <numerusform>%n zu konvertieren, %1 zu schreiben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n done</source>
        <translation>
            <numerusform>%n fertig</numerusform>
            <numerusform>%n fertig</numerusform>
        </translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Zurücklegen</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>Retten</translation>
    </message>
    <message>
        <source>Write anyway</source>
        <translation>Trotzdem schreiben</translation>
    </message>
    <message>
        <source>Fix CLIP</source>
        <translation>CLIP reparieren</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Wiederholen</translation>
    </message>
    <message numerus="yes">
        <source>%n with a problem</source>
        <translation>
            <numerusform>%n mit Problem</numerusform>
            <numerusform>%n mit Problemen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SideBar</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Space in use</source>
        <translation>Belegter Platz</translation>
    </message>
    <message>
        <source>Not free until you empty it</source>
        <translation>Erst nach dem Leeren frei</translation>
    </message>
    <message>
        <source>Open the trash</source>
        <translation>Papierkorb öffnen</translation>
    </message>
    <message>
        <source>&amp;Forget this folder</source>
        <translation>Diesen Ordner &amp;vergessen</translation>
    </message>
</context>
<context>
    <name>SplitPage</name>
    <message>
        <source>Channel files, in the order of training</source>
        <translation>Kanaldateien, in der Reihenfolge des Trainings</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Channels per layer</source>
        <translation>Kanäle pro Layer</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
</context>
<context>
    <name>StatisticsView</name>
    <message>
        <source>Histogram of the values</source>
        <translation>Histogramm der Werte</translation>
    </message>
</context>
<context>
    <name>SummaryView</name>
    <message>
        <source>What this is</source>
        <translation>Was das ist</translation>
    </message>
    <message>
        <source>What will be written</source>
        <translation>Was geschrieben wird</translation>
    </message>
    <message>
        <source>What is dropped</source>
        <translation>Was wegfällt</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>It states a size too large to be real.</source>
        <translation>Die Datei gibt eine Größe an, die zu hoch ist, um zu stimmen.</translation>
    </message>
    <message>
        <source>The file is damaged: download it again, or restore it from a backup.</source>
        <translation>Die Datei ist beschädigt: Laden Sie sie erneut herunter oder stellen Sie sie aus einem Backup wieder her.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Real checkpoints stay far below that limit. If you trust this one, save only its weights from PyTorch.</source>
        <translation>Echte Checkpoints bleiben weit unter dieser Grenze. Wenn Sie diesem vertrauen, speichern Sie in PyTorch nur seine Gewichte.</translation>
    </message>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>Dem Computer ist der Arbeitsspeicher ausgegangen.</translation>
    </message>
    <message>
        <source>Close other programs, or raise the limit on memory (ulimit -v), and try again.</source>
        <translation>Schließen Sie andere Programme oder erhöhen Sie das Speicherlimit (ulimit -v), und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Tare failed unexpectedly: %1.</source>
        <translation>In Tare ist ein unerwarteter Fehler aufgetreten: %1.</translation>
    </message>
    <message>
        <source>Your file is unchanged. Please report this.</source>
        <translation>Ihre Datei ist unverändert. Bitte melden Sie diesen Fehler.</translation>
    </message>
    <message>
        <source>It refers to data past its own end.</source>
        <translation>Die Datei verweist auf Daten hinter ihrem eigenen Ende.</translation>
    </message>
    <message>
        <source>It nests values more than %1 levels deep.</source>
        <translation>Die Datei verschachtelt Werte mehr als %1 Ebenen tief.</translation>
    </message>
    <message>
        <source>It lists more than %1 tensors.</source>
        <translation>Die Datei führt mehr als %1 Tensoren auf.</translation>
    </message>
    <message>
        <source>A tensor has more than %1 dimensions.</source>
        <translation>Ein Tensor hat mehr als %1 Dimensionen.</translation>
    </message>
    <message>
        <source>Its pickle is larger than %1.</source>
        <translation>Das Pickle der Datei ist größer als %1.</translation>
    </message>
    <message>
        <source>It was saved on more than %1 ranks.</source>
        <translation>Es wurde auf mehr als %1 Ranks gespeichert.</translation>
    </message>
    <message>
        <source>It holds more than %1 files, or folders more than %2 deep.</source>
        <translation>Es enthält mehr als %1 Dateien oder mehr als %2 Ordnerebenen.</translation>
    </message>
    <message>
        <source>Its containers refer to each other so often that listing them takes more than %1 steps.</source>
        <translation>Die Container der Datei verweisen so oft aufeinander, dass das Auflisten mehr als %1 Schritte braucht.</translation>
    </message>
    <message>
        <source>The names in it come to more than %1.</source>
        <translation>Die Namen in der Datei belegen zusammen mehr als %1.</translation>
    </message>
    <message>
        <source>A tensor&apos;s shape and strides differ in length.</source>
        <translation>Form und Strides eines Tensors sind unterschiedlich lang.</translation>
    </message>
    <message>
        <source>A tensor of shape %1 reaches past the %2 bytes that are stored for it.</source>
        <translation>Ein Tensor der Form %1 reicht über die %2 Bytes hinaus, die für ihn gespeichert sind.</translation>
    </message>
    <message>
        <source>It has %1 values of %2, which do not fill blocks of %3.</source>
        <translation>Sie hat %1 Werte vom Typ %2, die keine Blöcke zu je %3 füllen.</translation>
    </message>
    <message>
        <source>Listing what it holds would take more than %1 of memory.</source>
        <translation>Das Auflisten des Inhalts würde mehr als %1 Arbeitsspeicher brauchen.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>Die Option %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 is ambiguous: it could be %2.</source>
        <translation>%1 ist mehrdeutig; infrage kommen: %2.</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 nimmt keinen Wert an.</translation>
    </message>
    <message>
        <source>%1 needs a value: %2.</source>
        <translation>%1 braucht einen Wert: %2.</translation>
    </message>
    <message>
        <source>Each %1 belongs to the %2 before it.</source>
        <translation>Jedes %1 gehört zum %2 davor.</translation>
    </message>
    <message>
        <source>%1 and %2 exclude each other.</source>
        <translation>%1 und %2 schließen einander aus.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a flag before it.</source>
        <translation>Vor „%1“ muss eine Option stehen.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;; it takes %3.</source>
        <translation>%1 kann nicht „%2“ sein; zulässig: %3.</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>In die Standardausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>ok       %1: %2</source>
        <translation>ok            %1: %2</translation>
    </message>
    <message>
        <source>BAD      %1: %2</source>
        <translation>DEFEKT        %1: %2</translation>
    </message>
    <message>
        <source>skipped  %1: %2</source>
        <translation>übersprungen  %1: %2</translation>
    </message>
    <message>
        <source>Give at least one file or folder.</source>
        <translation>Geben Sie mindestens eine Datei oder einen Ordner an.</translation>
    </message>
    <message>
        <source>%1 ok, %2 bad, %3 skipped.</source>
        <translation>%1 ok, %2 defekt, %3 übersprungen.</translation>
    </message>
    <message>
        <source>&quot;tare repair --salvage FILE&quot; writes the intact tensors to a new file.</source>
        <translation>„tare repair --salvage FILE“ schreibt die intakten Tensoren in eine neue Datei.</translation>
    </message>
    <message>
        <source>Read checkpoints completely, and name those that are damaged or hold NaN or inf weights.</source>
        <translation>Checkpoints vollständig lesen und die nennen, die beschädigt sind oder NaN- oder inf-Gewichte enthalten.</translation>
    </message>
    <message>
        <source>List only the bad files.</source>
        <translation>Nur die defekten Dateien auflisten.</translation>
    </message>
    <message>
        <source>Name the output with -o.</source>
        <translation>Benennen Sie die Ausgabe mit -o.</translation>
    </message>
    <message>
        <source>-o takes one model; for more, use --out-dir.</source>
        <translation>-o nimmt ein Modell; für mehrere verwenden Sie --out-dir.</translation>
    </message>
    <message>
        <source>The original would go to the trash</source>
        <translation>Das Original käme in den Papierkorb</translation>
    </message>
    <message>
        <source>The original would be deleted</source>
        <translation>Das Original würde gelöscht</translation>
    </message>
    <message>
        <source>The original is in the trash</source>
        <translation>Das Original liegt im Papierkorb</translation>
    </message>
    <message>
        <source>The original was deleted</source>
        <translation>Das Original wurde gelöscht</translation>
    </message>
    <message numerus="yes">
        <source>This deletes %n original(s) for good, each once its replacement is verified.</source>
        <translation>
            <numerusform>Das löscht %n Original endgültig, sobald sein Ersatz geprüft ist.</numerusform>
            <numerusform>Das löscht %n Originale endgültig, jedes erst, wenn sein Ersatz geprüft ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>%1 übersprungen: %2</translation>
    </message>
    <message>
        <source>%1 (%2) -&gt; %3 (%4), which was there already</source>
        <translation>%1 (%2) -&gt; %3 (%4), war schon vorhanden</translation>
    </message>
    <message>
        <source>%1 (%2) -&gt; %3 (%4), verified</source>
        <translation>%1 (%2) -&gt; %3 (%4), verifiziert</translation>
    </message>
    <message>
        <source>%1 (%2) would become %3 (%4)</source>
        <translation>%1 (%2) würde zu %3 (%4)</translation>
    </message>
    <message>
        <source>Watching for new checkpoints. Ctrl-C ends it.</source>
        <translation>Warten auf neue Checkpoints. Strg+C beendet die Überwachung.</translation>
    </message>
    <message>
        <source>--watch takes folders that exist.</source>
        <translation>--watch erwartet vorhandene Ordner.</translation>
    </message>
    <message>
        <source>It would come to: %1.</source>
        <translation>Das ergäbe: %1.</translation>
    </message>
    <message>
        <source>In all: %1.</source>
        <translation>Insgesamt: %1.</translation>
    </message>
    <message>
        <source>Saved the preset %1.</source>
        <translation>Preset %1 gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) that are no checkpoints.</source>
        <translation>
            <numerusform>%n Datei übersprungen, die kein Checkpoint ist.</numerusform>
            <numerusform>%n Dateien übersprungen, die keine Checkpoints sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to convert, %2 skipped, %3 failed.</source>
        <translation>%1 zu konvertieren, %2 übersprungen, %3 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>%1 converted, %2 skipped, %3 failed.</source>
        <translation>%1 konvertiert, %2 übersprungen, %3 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The answer was no.</source>
        <translation>Die Antwort war nein.</translation>
    </message>
    <message>
        <source>Write a checkpoint&apos;s weights as a clean, verified file or model folder.</source>
        <translation>Die Gewichte eines Checkpoints als saubere, geprüfte Datei oder als Modellordner schreiben.</translation>
    </message>
    <message>
        <source>Do not ask before deleting originals.</source>
        <translation>Vor dem Löschen der Originale nicht fragen.</translation>
    </message>
    <message>
        <source>Print only warnings and errors.</source>
        <translation>Nur Warnungen und Fehler ausgeben.</translation>
    </message>
    <message>
        <source>Put the outputs here. An input folder is searched recursively and mirrored.</source>
        <translation>Die Ausgaben hier ablegen. Ein Eingabeordner wird rekursiv durchsucht und seine Struktur übernommen.</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>weggelassen: %1</translation>
    </message>
    <message>
        <source>Wrote %1 (%2), verified</source>
        <translation>%1 (%2) geschrieben, verifiziert</translation>
    </message>
    <message>
        <source>Average the weights of several checkpoints of one model.</source>
        <translation>Die Gewichte mehrerer Checkpoints eines Modells mitteln.</translation>
    </message>
    <message>
        <source>A weighted merge: one number for each input, such as 0.7,0.3 or 2,1,1.</source>
        <translation>Ein gewichteter Merge: eine Zahl pro Eingabe, z. B. 0.7,0.3 oder 2,1,1.</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>z. B. %1</translation>
    </message>
    <message>
        <source>Patterns of names, one on each line. * stands for any text.</source>
        <translation>Namensmuster, eines pro Zeile. * steht für beliebigen Text.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>An EMA copy is a running average of the weights, kept during training. It usually gives better results; the plain weights are the ones to go on training from.</source>
        <translation>Eine EMA-Kopie ist ein gleitender Mittelwert der Gewichte, der im Training mitgeführt wird. Sie liefert meist bessere Ergebnisse; zum Weitertrainieren dienen die normalen Gewichte.</translation>
    </message>
    <message>
        <source>EMA if it is trained</source>
        <translation>EMA, wenn es trainiert ist</translation>
    </message>
    <message>
        <source>EMA only</source>
        <translation>Nur EMA</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Take the best</source>
        <translation>Nur die besten</translation>
    </message>
    <message>
        <source>Take only the N best, by the metric that each has stored.</source>
        <translation>Nur die N besten nehmen, ausgewählt nach der jeweils gespeicherten Metrik.</translation>
    </message>
    <message>
        <source>Take only so many, by the metric that each has stored.</source>
        <translation>Nur so viele nehmen, ausgewählt nach der jeweils gespeicherten Metrik.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>The metric to go by: a name such as val_loss, or a path.</source>
        <translation>Die maßgebliche Metrik: ein Name wie val_loss oder ein Pfad.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Best is</source>
        <translation>Bester Wert</translation>
    </message>
    <message>
        <source>Which end is the best. By default a loss is better low.</source>
        <translation>Ob niedrig oder hoch am besten ist. Bei einem Loss gilt standardmäßig niedrig als besser.</translation>
    </message>
    <message>
        <source>Take the last</source>
        <translation>Die letzten nehmen</translation>
    </message>
    <message>
        <source>Take only the last N of a numbered series.</source>
        <translation>Nur die letzten N einer nummerierten Reihe nehmen.</translation>
    </message>
    <message>
        <source>Keep only</source>
        <translation>Nur behalten</translation>
    </message>
    <message>
        <source>Keep only names that match this glob. Repeatable.</source>
        <translation>Nur Namen behalten, die auf dieses Muster passen. Wiederholbar.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Leave out names that match. Repeatable.</source>
        <translation>Passende Namen weglassen. Wiederholbar.</translation>
    </message>
    <message>
        <source>Keep precision</source>
        <translation>Präzision beibehalten</translation>
    </message>
    <message>
        <source>Do not cast names that match. Repeatable.</source>
        <translation>Passende Namen nicht umwandeln. Wiederholbar.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>REGEX=TEXT, one on each line. The patterns above see the new names.</source>
        <translation>REGEX=TEXT, eine Angabe pro Zeile. Die Muster oben gelten für die neuen Namen.</translation>
    </message>
    <message>
        <source>Values that do not fit</source>
        <translation>Zu große Werte</translation>
    </message>
    <message>
        <source>Keep the tensor&apos;s precision</source>
        <translation>Präzision beibehalten</translation>
    </message>
    <message>
        <source>Clamp them</source>
        <translation>Begrenzen</translation>
    </message>
    <message>
        <source>Tied tensors</source>
        <translation>Gekoppelte Tensoren</translation>
    </message>
    <message>
        <source>safetensors cannot give one tensor two names, so it gets a copy for each, or only the first.</source>
        <translation>safetensors kann einem Tensor nicht zwei Namen geben. Er wird daher für jeden Namen kopiert oder nur unter dem ersten gespeichert.</translation>
    </message>
    <message>
        <source>Under every name</source>
        <translation>Unter jedem Namen</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Nur einmal</translation>
    </message>
    <message>
        <source>Restore recorded ties</source>
        <translation>Vermerkte Kopplungen wiederherstellen</translation>
    </message>
    <message>
        <source>Write a tied tensor under every name, also where the file has it only once.</source>
        <translation>Einen gekoppelten Tensor unter jedem Namen schreiben, auch wenn die Datei ihn nur einmal enthält.</translation>
    </message>
    <message>
        <source>Scale fp8 weights</source>
        <translation>fp8-Gewichte skalieren</translation>
    </message>
    <message>
        <source>Store a scale with each fp8 weight, as ComfyUI reads it. That loses less.</source>
        <translation>Zu jedem fp8-Gewicht einen Skalierungsfaktor speichern, wie ComfyUI ihn liest. So geht weniger verloren.</translation>
    </message>
    <message>
        <source>Drop auxiliary norms</source>
        <translation>Hilfs-BatchNorms weglassen</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Extrahieren</translation>
    </message>
    <message>
        <source>The whole model</source>
        <translation>Das ganze Modell</translation>
    </message>
    <message>
        <source>Denoiser</source>
        <translation>Denoiser</translation>
    </message>
    <message>
        <source>All text encoders</source>
        <translation>Alle Text-Encoder</translation>
    </message>
    <message>
        <source>Keep the part&apos;s prefix</source>
        <translation>Präfix des Teils behalten</translation>
    </message>
    <message>
        <source>Remove parts</source>
        <translation>Teile entfernen</translation>
    </message>
    <message>
        <source>Replace parts</source>
        <translation>Teile ersetzen</translation>
    </message>
    <message>
        <source>Precision of parts</source>
        <translation>Präzision der Teile</translation>
    </message>
    <message>
        <source>Another precision for one part; --precision takes this form too. Repeatable.</source>
        <translation>Eine andere Präzision für einen Teil; auch --precision nimmt diese Form an. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>With fp8: give each linear layer&apos;s weight a scale, as ComfyUI loads it.</source>
        <translation>Mit fp8: dem Gewicht jedes linearen Layers einen Skalierungsfaktor geben, wie ComfyUI ihn lädt.</translation>
    </message>
    <message>
        <source>Rename keys; \1 is the first group. The globs see the new names.</source>
        <translation>Schlüssel umbenennen; \1 ist die erste Gruppe. Die Globs gelten für die neuen Namen.</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>Ersetzt %1</translation>
    </message>
    <message>
        <source>A tensor too large or too small for it: leave its precision; fail; saturate its values.</source>
        <translation>Ein Tensor, der dafür zu groß oder zu klein ist: Präzision belassen; Fehler; Werte begrenzen.</translation>
    </message>
    <message>
        <source>Leave out the auxiliary batch norms of SplitBN training.</source>
        <translation>Die Hilfs-BatchNorms des SplitBN-Trainings weglassen.</translation>
    </message>
    <message>
        <source>In safetensors, write a tied tensor under every name, or the first.</source>
        <translation>In safetensors einen gekoppelten Tensor unter jedem Namen oder nur unter dem ersten schreiben.</translation>
    </message>
    <message>
        <source>Write a tie that the metadata only records under every name; --tied all does too.</source>
        <translation>Eine Kopplung, die nur in den Metadaten vermerkt ist, unter jedem Namen schreiben; --tied all tut das auch.</translation>
    </message>
    <message>
        <source>Write one part of a diffusion model: unet, vae, text-encoder, clip-l, clip-g, clip-h or t5.</source>
        <translation>Einen Teil eines Diffusionsmodells schreiben: unet, vae, text-encoder, clip-l, clip-g, clip-h oder t5.</translation>
    </message>
    <message>
        <source>Leave the extracted part its prefix.</source>
        <translation>Dem extrahierten Teil sein Präfix lassen.</translation>
    </message>
    <message>
        <source>Leave a part out. Repeatable.</source>
        <translation>Einen Teil weglassen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Take a part from another file, if names and shapes fit. Repeatable.</source>
        <translation>Einen Teil aus einer anderen Datei nehmen, wenn Namen und Formen passen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Fix CLIP position ids</source>
        <translation>CLIP-Positionen korrigieren</translation>
    </message>
    <message>
        <source>Restore CLIP&apos;s position_ids, which merging breaks.</source>
        <translation>Die position_ids von CLIP wiederherstellen, die beim Mergen beschädigt werden.</translation>
    </message>
    <message>
        <source>Exact name</source>
        <translation>Exakter Name</translation>
    </message>
    <message>
        <source>Largest shard</source>
        <translation>Max. Shard-Größe</translation>
    </message>
    <message>
        <source>With a size such as 5GB, the output is Hugging Face shards and their index.</source>
        <translation>Mit einer Größe wie 5GB besteht die Ausgabe aus Hugging-Face-Shards und ihrem Index.</translation>
    </message>
    <message>
        <source>One file</source>
        <translation>Eine Datei</translation>
    </message>
    <message>
        <source>Cast floating tensors. Noise schedules stay; fp8 takes two or more dimensions; q8_0 and its kin write GGUF.</source>
        <translation>Gleitkomma-Tensoren umwandeln. Rauschpläne bleiben; fp8 gilt ab zwei Dimensionen; q8_0 und Verwandte schreiben GGUF.</translation>
    </message>
    <message>
        <source>fp16 halves the size of fp32. bf16 is as small, and keeps the range of fp32 but fewer digits. fp8 halves the size again, and costs quality. Those that start with q write GGUF.</source>
        <translation>fp16 halbiert die Größe von fp32. bf16 ist ebenso klein und behält den Wertebereich von fp32, aber weniger Stellen. fp8 halbiert noch einmal und kostet Qualität. Die mit q am Anfang schreiben GGUF.</translation>
    </message>
    <message>
        <source>safetensors holds only tensors, so it loads fast and cannot run code. Choose PyTorch for programs that call torch.load, and GGUF for llama.cpp and ComfyUI-GGUF.</source>
        <translation>safetensors enthält nur Tensoren, lädt daher schnell und kann keinen Code ausführen. Wählen Sie PyTorch für Programme, die torch.load aufrufen, und GGUF für llama.cpp und ComfyUI-GGUF.</translation>
    </message>
    <message>
        <source>Wrap in state_dict</source>
        <translation>In state_dict verpacken</translation>
    </message>
    <message>
        <source>Put torch output under the key state_dict; auto does for Stable Diffusion in a .ckpt.</source>
        <translation>Die torch-Ausgabe unter dem Schlüssel state_dict ablegen; auto tut das für Stable Diffusion in einer .ckpt.</translation>
    </message>
    <message>
        <source>Older programs expect the weights of a PyTorch file under the key state_dict.</source>
        <translation>Ältere Programme erwarten die Gewichte einer PyTorch-Datei unter dem Schlüssel state_dict.</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Set metadata</source>
        <translation>Metadaten setzen</translation>
    </message>
    <message>
        <source>Set an entry of the safetensors metadata. Repeatable.</source>
        <translation>Einen Eintrag der safetensors-Metadaten setzen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>KEY=VALUE, one on each line.</source>
        <translation>KEY=VALUE, eine Angabe pro Zeile.</translation>
    </message>
    <message>
        <source>Drop metadata</source>
        <translation>Metadaten weglassen</translation>
    </message>
    <message>
        <source>Leave out the metadata entries whose keys match. Repeatable.</source>
        <translation>Metadaten-Einträge mit passenden Schlüsseln weglassen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Keep private metadata</source>
        <translation>Private Metadaten behalten</translation>
    </message>
    <message>
        <source>Drop all that may be private</source>
        <translation>Alles möglicherweise Private weglassen</translation>
    </message>
    <message>
        <source>Also leave out the metadata that tells of the training data, such as its tags.</source>
        <translation>Auch die Metadaten weglassen, die von den Trainingsdaten erzählen, etwa ihre Tags.</translation>
    </message>
    <message>
        <source>The lowest</source>
        <translation>Der niedrigste</translation>
    </message>
    <message>
        <source>EMA weights if they are trained; EMA weights or fail; the plain ones; both; those that its own program loads.</source>
        <translation>EMA-Gewichte, wenn sie trainiert sind; EMA-Gewichte oder Fehler; die normalen; beide; die, die das eigene Programm lädt.</translation>
    </message>
    <message>
        <source>Those that its program loads</source>
        <translation>Die, die ihr Programm lädt</translation>
    </message>
    <message>
        <source>The highest</source>
        <translation>Der höchste</translation>
    </message>
    <message>
        <source>Every entry</source>
        <translation>Alle Einträge</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Forgive a tensor whose values all differ by at most this much, such as 1e-3.</source>
        <translation>Einen Tensor tolerieren, dessen Werte alle höchstens um diesen Betrag abweichen, z. B. 1e-3.</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Ignore prefixes</source>
        <translation>Präfixe ignorieren</translation>
    </message>
    <message>
        <source>Weights of A</source>
        <translation>Gewichte von A</translation>
    </message>
    <message>
        <source>As --ema, for A alone.</source>
        <translation>Wie --ema, nur für A.</translation>
    </message>
    <message>
        <source>Model of A</source>
        <translation>Modell von A</translation>
    </message>
    <message>
        <source>As --weights, for A alone.</source>
        <translation>Wie --weights, nur für A.</translation>
    </message>
    <message>
        <source>Where in the file the weights are.</source>
        <translation>Wo in der Datei die Gewichte liegen.</translation>
    </message>
    <message>
        <source>Weights of B</source>
        <translation>Gewichte von B</translation>
    </message>
    <message>
        <source>As --ema, for B alone.</source>
        <translation>Wie --ema, nur für B.</translation>
    </message>
    <message>
        <source>Model of B</source>
        <translation>Modell von B</translation>
    </message>
    <message>
        <source>As --weights, for B alone.</source>
        <translation>Wie --weights, nur für B.</translation>
    </message>
    <message>
        <source>Slim in place</source>
        <translation>Original verschlanken</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>The precision for {--save-inf} (float16).</source>
        <translation>Die Präzision für {--save-inf} (float16).</translation>
    </message>
    <message>
        <source>Keep the last</source>
        <translation>Letzte behalten</translation>
    </message>
    <message>
        <source>Keep the best</source>
        <translation>Beste behalten</translation>
    </message>
    <message>
        <source>All frameworks</source>
        <translation>Alle Frameworks</translation>
    </message>
    <message>
        <source>Include the runs of Lightning, timm, Hugging Face, DeepSpeed and others, and paired series.</source>
        <translation>Läufe von Lightning, timm, Hugging Face, DeepSpeed und anderen sowie gepaarte Reihen einbeziehen.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>Speichern in</translation>
    </message>
    <message>
        <source>Beside the supernet</source>
        <translation>Neben dem Supernetz</translation>
    </message>
    <message>
        <source>Salvage a damaged file</source>
        <translation>Beschädigte Datei retten</translation>
    </message>
    <message>
        <source>Recover every intact tensor of a file that is cut short or has a bad block. Lost values are never filled in.</source>
        <translation>Jeden intakten Tensor einer Datei retten, die abgeschnitten ist oder einen defekten Block hat. Verlorene Werte werden nie aufgefüllt.</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Drop entries</source>
        <translation>Einträge weglassen</translation>
    </message>
    <message>
        <source>Paths such as hyper_parameters/logger, one on each line.</source>
        <translation>Pfade wie hyper_parameters/logger, einer pro Zeile.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Keep as it is</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Also taken from -o&apos;s extension. Here and elsewhere, the first is the default.</source>
        <translation>Ergibt sich auch aus der Endung von -o. Hier wie überall ist das erste die Vorgabe.</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>One file, or a folder for from_pretrained. By default a model folder gives a folder.</source>
        <translation>Eine Datei oder ein Ordner für from_pretrained. Ein Modellordner ergibt standardmäßig einen Ordner.</translation>
    </message>
    <message>
        <source>A folder has the config and the tokenizer too, as from_pretrained needs them. By default a model folder gives a folder, and a file gives a file.</source>
        <translation>Ein Ordner enthält auch Konfiguration und Tokenizer, wie from_pretrained sie braucht. Standardmäßig ergibt ein Modellordner einen Ordner und eine Datei eine Datei.</translation>
    </message>
    <message>
        <source>Like the input</source>
        <translation>Wie die Eingabe</translation>
    </message>
    <message>
        <source>A model folder</source>
        <translation>Einen Modellordner</translation>
    </message>
    <message>
        <source>The output file, whose extension chooses the format, or DIR/ for a model folder.</source>
        <translation>Die Ausgabedatei, deren Endung das Format bestimmt, oder DIR/ für einen Modellordner.</translation>
    </message>
    <message>
        <source>If it exists</source>
        <translation>Falls vorhanden</translation>
    </message>
    <message>
        <source>Report a problem</source>
        <translation>Als Problem melden</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>Das Original</translation>
    </message>
    <message>
        <source>Let the output take the input&apos;s place, once it is verified. delete asks first.</source>
        <translation>Die Ausgabe nach der Prüfung an die Stelle der Eingabe setzen. delete fragt vorher.</translation>
    </message>
    <message>
        <source>The output then takes the original&apos;s name, so that previews and other files beside it still belong to it. This choice is never remembered.</source>
        <translation>Die Ausgabe erhält dann den Namen des Originals, sodass Vorschaubilder und andere Begleitdateien weiter zu ihr gehören. Diese Wahl wird nie gespeichert.</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Bleibt</translation>
    </message>
    <message>
        <source>Goes to the trash</source>
        <translation>Kommt in den Papierkorb</translation>
    </message>
    <message>
        <source>Is deleted</source>
        <translation>Wird gelöscht</translation>
    </message>
    <message>
        <source>Hash in the name</source>
        <translation>Hash im Namen</translation>
    </message>
    <message>
        <source>Put the start of the file&apos;s SHA-256 in its name, as torch.hub checks it.</source>
        <translation>Den Anfang des SHA-256 der Datei in ihren Namen aufnehmen, so wie torch.hub ihn prüft.</translation>
    </message>
    <message>
        <source>Remove prefix</source>
        <translation>Präfix entfernen</translation>
    </message>
    <message>
        <source>Remove a wrapper such as net. from the start of the names, before any renaming.</source>
        <translation>Eine Hülle wie net. vom Anfang der Namen entfernen, vor jedem Umbenennen.</translation>
    </message>
    <message>
        <source>LoRA</source>
        <translation>LoRA</translation>
    </message>
    <message>
        <source>Bake in a LoRA: a file, or PEFT&apos;s folder. Repeatable.</source>
        <translation>Eine LoRA einrechnen: eine Datei oder der Ordner von PEFT. Wiederholbar.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>The strength of the LoRA before it (1).</source>
        <translation>Die Stärke der LoRA davor (1).</translation>
    </message>
    <message>
        <source>Rank of a LoRA</source>
        <translation>Rang einer LoRA</translation>
    </message>
    <message>
        <source>Shrink a LoRA to the best approximation of this rank.</source>
        <translation>Eine LoRA auf die beste Näherung dieses Rangs verkleinern.</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>The output file, or DIR/ for a model folder. By default it is named after the input, beside that.</source>
        <translation>Die Ausgabedatei oder DIR/ für einen Modellordner. Standardmäßig nach der Eingabe benannt und daneben.</translation>
    </message>
    <message>
        <source>Config and tokenizer from</source>
        <translation>Konfiguration und Tokenizer aus</translation>
    </message>
    <message>
        <source>Take a model folder&apos;s config, tokenizer and other files from this folder.</source>
        <translation>Konfiguration, Tokenizer und weitere Dateien eines Modellordners aus diesem Ordner nehmen.</translation>
    </message>
    <message>
        <source>The input&apos;s own</source>
        <translation>Die der Eingabe</translation>
    </message>
    <message>
        <source>Only files that shrink</source>
        <translation>Nur Dateien, die kleiner werden</translation>
    </message>
    <message>
        <source>Widen no tensor, and skip an input that would not become smaller.</source>
        <translation>Keinen Tensor verbreitern und Eingaben überspringen, die nicht kleiner würden.</translation>
    </message>
    <message>
        <source>Only pickles</source>
        <translation>Nur Pickles</translation>
    </message>
    <message>
        <source>Skip an input that holds no pickle, such as a safetensors file.</source>
        <translation>Eingaben ohne Pickle überspringen, etwa safetensors-Dateien.</translation>
    </message>
    <message>
        <source>Write Hugging Face shards and their index: 2GB, 500MB. In a folder it is 5GB.</source>
        <translation>Hugging-Face-Shards und ihren Index schreiben: 2GB, 500MB. In einem Ordner sind es 5GB.</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU (CUDA)</source>
        <translation>GPU (CUDA)</translation>
    </message>
    <message>
        <source>Skip an input whose output exists.</source>
        <translation>Eine Eingabe überspringen, deren Ausgabe schon existiert.</translation>
    </message>
    <message>
        <source>How many files to convert at once (2).</source>
        <translation>Wie viele Dateien gleichzeitig konvertiert werden (2).</translation>
    </message>
    <message>
        <source>Go on to convert each new checkpoint in the folders, once it is complete.</source>
        <translation>Weiterlaufen und jeden neuen Checkpoint in den Ordnern konvertieren, sobald er vollständig ist.</translation>
    </message>
    <message>
        <source>Start from a preset, such as publish-fp16. Flags override it.</source>
        <translation>Von einem Preset wie publish-fp16 ausgehen. Angegebene Optionen haben Vorrang.</translation>
    </message>
    <message>
        <source>Turn off what a preset turns on.</source>
        <translation>Ausschalten, was ein Preset einschaltet.</translation>
    </message>
    <message>
        <source>Save these options as a preset, also with --dry-run or without an input.</source>
        <translation>Diese Optionen als Preset speichern, auch mit --dry-run oder ohne Eingabe.</translation>
    </message>
    <message>
        <source>Would write %1 (%2)</source>
        <translation>Würde %1 schreiben (%2)</translation>
    </message>
    <message>
        <source>--safetensors contradicts the extension of %1.</source>
        <translation>--safetensors widerspricht der Endung von %1.</translation>
    </message>
    <message>
        <source>Verified: %1 (%2)</source>
        <translation>Verifiziert: %1 (%2)</translation>
    </message>
    <message>
        <source>No checkpoint was given.</source>
        <translation>Es wurde kein Checkpoint angegeben.</translation>
    </message>
    <message>
        <source>Name one with --checkpoint.</source>
        <translation>Geben Sie einen mit --checkpoint an.</translation>
    </message>
    <message>
        <source>-p fp32 changes nothing, so tensors such as &quot;%1&quot; stay %2 (%3). &quot;tare convert --precision fp32&quot; widens them.</source>
        <translation>-p fp32 ändert nichts, daher bleiben Tensoren wie „%1“ in %2 (%3). „tare convert --precision fp32“ erhöht ihre Präzision.</translation>
    </message>
    <message>
        <source>Stand in for timm&apos;s clean_checkpoint.py: bare weights, with a hash in the name.</source>
        <translation>Ersatz für clean_checkpoint.py von timm: reine Gewichte, mit Hash im Namen.</translation>
    </message>
    <message>
        <source>The training checkpoint.</source>
        <translation>Der Trainings-Checkpoint.</translation>
    </message>
    <message>
        <source>The output&apos;s name or folder. By default it goes into the current folder.</source>
        <translation>Name oder Ordner der Ausgabe. Standard ist der aktuelle Ordner.</translation>
    </message>
    <message>
        <source>Take the plain weights even if there are EMA weights.</source>
        <translation>Die normalen Gewichte nehmen, auch wenn es EMA-Gewichte gibt.</translation>
    </message>
    <message>
        <source>Put no hash in the name.</source>
        <translation>Keinen Hash in den Namen aufnehmen.</translation>
    </message>
    <message>
        <source>Write safetensors instead of a PyTorch file.</source>
        <translation>safetensors statt einer PyTorch-Datei schreiben.</translation>
    </message>
    <message>
        <source>Stand in for the Stable Diffusion converter script: precision and EMA.</source>
        <translation>Ersatz für das Konvertierungsskript für Stable Diffusion: Präzision und EMA.</translation>
    </message>
    <message>
        <source>The checkpoint (model.ckpt). The output goes beside it.</source>
        <translation>Der Checkpoint (model.ckpt). Die Ausgabe wird daneben abgelegt.</translation>
    </message>
    <message>
        <source>fp32 and full change nothing.</source>
        <translation>fp32 und full ändern nichts.</translation>
    </message>
    <message>
        <source>Keep all; only the EMA weights (two spellings); only the plain ones.</source>
        <translation>Alle behalten; nur die EMA-Gewichte (zwei Schreibweisen); nur die normalen.</translation>
    </message>
    <message>
        <source>the top level</source>
        <translation>oberste Ebene</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>%1, %2 parameters</source>
        <translation>%1, %2 Parameter</translation>
    </message>
    <message>
        <source>Plain weights</source>
        <translation>Normale Gewichte</translation>
    </message>
    <message>
        <source>EMA weights</source>
        <translation>EMA-Gewichte</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>%1, saved by %2</source>
        <translation>%1, gespeichert von %2</translation>
    </message>
    <message>
        <source>no weights found</source>
        <translation>keine Gewichte gefunden</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>unused storage</source>
        <translation>ungenutzter Storage</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>refused by weights_only loading; DANGEROUS</source>
        <translation>beim Laden mit weights_only abgelehnt; GEFÄHRLICH</translation>
    </message>
    <message>
        <source>refused by weights_only loading</source>
        <translation>beim Laden mit weights_only abgelehnt</translation>
    </message>
    <message>
        <source>It holds a path or a token.</source>
        <translation>Er enthält einen Pfad oder ein Token.</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Std.-Abw.</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>Unendlich</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>Größter Fehler</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>Relativer Fehler</translation>
    </message>
    <message>
        <source>Overflowing</source>
        <translation>Überläufe</translation>
    </message>
    <message>
        <source>Become zero</source>
        <translation>Werden null</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Hashes of %1</source>
        <translation>Hashes von %1</translation>
    </message>
    <message>
        <source>--precision needs --stats.</source>
        <translation>--precision erfordert --stats.</translation>
    </message>
    <message>
        <source>Give exactly one file.</source>
        <translation>Geben Sie genau eine Datei an.</translation>
    </message>
    <message>
        <source>Code that the pickle names; Tare runs none of it</source>
        <translation>Code, den das Pickle nennt; Tare führt nichts davon aus</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Other entries</source>
        <translation>Weitere Einträge</translation>
    </message>
    <message>
        <source>Metadata that may be private</source>
        <translation>Möglicherweise private Metadaten</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>Show what a checkpoint holds.</source>
        <translation>Anzeigen, was ein Checkpoint enthält.</translation>
    </message>
    <message>
        <source>Also read every tensor, check its CRC, and give the SHA-256 of its values.</source>
        <translation>Zusätzlich jeden Tensor lesen, seine CRC prüfen und den SHA-256 seiner Werte ausgeben.</translation>
    </message>
    <message>
        <source>Also give the file&apos;s SHA-256, and the AutoV1, V2 and V3 that model sites use.</source>
        <translation>Zusätzlich den SHA-256 der Datei ausgeben sowie AutoV1, V2 und V3, die Modellportale verwenden.</translation>
    </message>
    <message>
        <source>Also read every tensor, and give its range, mean, deviation, zeros, NaN and inf.</source>
        <translation>Zusätzlich jeden Tensor lesen und Wertebereich, Mittelwert, Standardabweichung, Nullen, NaN und inf ausgeben.</translation>
    </message>
    <message>
        <source>With --stats: the error that a cast to this precision would cause.</source>
        <translation>Mit --stats: der Fehler, den ein Cast in diese Präzision verursachen würde.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Das Ergebnis als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Tare takes the packaging off a trained model, without running anything in it.</source>
        <translation>Tare befreit ein trainiertes Modell von seiner Verpackung, ohne etwas daraus auszuführen.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>&quot;tare COMMAND --help&quot; has the options and examples; tare-gui is the window.</source>
        <translation>„tare COMMAND --help“ zeigt Optionen und Beispiele; tare-gui ist die grafische Oberfläche.</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Beispiele:</translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;.</source>
        <translation>Siehe „%1 --help“.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Den Befehl „%1“ gibt es nicht.</translation>
    </message>
    <message>
        <source>Show what would be written, and write nothing.</source>
        <translation>Anzeigen, was geschrieben würde, aber nichts schreiben.</translation>
    </message>
    <message>
        <source>Replace an output that exists. An input is never replaced.</source>
        <translation>Eine vorhandene Ausgabe ersetzen. Eine Eingabe wird nie ersetzt.</translation>
    </message>
    <message>
        <source>Write the output even where Tare expects it to be wrong. An input is never replaced.</source>
        <translation>Die Ausgabe auch dann schreiben, wenn Tare sie für falsch hält. Eine Eingabe wird nie ersetzt.</translation>
    </message>
    <message>
        <source>Keep the entries whose keys match, though they hold a path or a token. Repeatable.</source>
        <translation>Die Einträge mit passendem Schlüssel behalten, obwohl sie einen Pfad oder ein Token enthalten. Wiederholbar.</translation>
    </message>
    <message>
        <source>Paths and tokens are always left out. This also drops what tells of the training data, such as its tags.</source>
        <translation>Pfade und Tokens werden immer weggelassen. Dies verwirft auch, was von den Trainingsdaten erzählt, etwa ihre Tags.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Where the arithmetic is done. The results are the same.</source>
        <translation>Wo gerechnet wird. Die Ergebnisse sind dieselben.</translation>
    </message>
    <message>
        <source>Where the weights are, such as model/state_dict; / is the top level.</source>
        <translation>Wo die Gewichte liegen, z. B. model/state_dict; / ist die oberste Ebene.</translation>
    </message>
    <message>
        <source>Give exactly one folder.</source>
        <translation>Geben Sie genau einen Ordner an.</translation>
    </message>
    <message>
        <source>trash</source>
        <translation>Papierkorb</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>löschen</translation>
    </message>
    <message>
        <source>slim</source>
        <translation>verschlanken</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>included with --all</source>
        <translation>mit --all einbezogen</translation>
    </message>
    <message>
        <source>Some files stay because of a doubt. If you know better, --force lets them go.</source>
        <translation>Einige Dateien bleiben wegen eines Zweifels. Wenn Sie es besser wissen, gibt --force sie frei.</translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation>Es gibt nichts zu tun.</translation>
    </message>
    <message>
        <source>This frees %1, but only once the trash is emptied.</source>
        <translation>Das gibt %1 frei, aber erst, wenn der Papierkorb geleert wird.</translation>
    </message>
    <message>
        <source>This frees %1, and cannot be undone.</source>
        <translation>Das gibt %1 frei und kann nicht rückgängig gemacht werden.</translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation>Warnung: %1: %2</translation>
    </message>
    <message>
        <source>error: %1 Nothing more is touched in %2.</source>
        <translation>Fehler: %1 In %2 wird nichts mehr verändert.</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Kept %1: %2</source>
        <translation>%1 behalten: %2</translation>
    </message>
    <message>
        <source>There is no answer, so nothing was changed.</source>
        <translation>Es kam keine Antwort, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>To go on without a question, give --yes.</source>
        <translation>Um ohne Rückfrage fortzufahren, geben Sie --yes an.</translation>
    </message>
    <message>
        <source>Answer y or n.</source>
        <translation>Antworten Sie mit y (ja) oder n (nein).</translation>
    </message>
    <message>
        <source>Emptying the trash will free %1.</source>
        <translation>Das Leeren des Papierkorbs gibt %1 frei.</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>%1 freigegeben.</translation>
    </message>
    <message>
        <source>Remove or slim the older checkpoints of training runs. The latest and the best stay.</source>
        <translation>Die älteren Checkpoints von Trainingsläufen löschen oder verschlanken. Der neueste und der beste bleiben.</translation>
    </message>
    <message>
        <source>Keep the older ones, but without their optimizer and cast. This cannot be undone.</source>
        <translation>Die älteren behalten, aber ohne Optimizer und gecastet. Das kann nicht rückgängig gemacht werden.</translation>
    </message>
    <message>
        <source>Keep the last N of each series (1).</source>
        <translation>Die letzten N jeder Serie behalten (1).</translation>
    </message>
    <message>
        <source>Keep the N best of each series by their scores, as average --best takes them (1).</source>
        <translation>Die N besten jeder Serie nach ihren Messwerten behalten, wie average --best sie wählt (1).</translation>
    </message>
    <message>
        <source>Also take the files that would stay because of a doubt. A damaged latest still stops it.</source>
        <translation>Auch Dateien einbeziehen, die wegen eines Zweifels blieben. Ein beschädigter neuester Checkpoint hält weiterhin an.</translation>
    </message>
    <message>
        <source>Move files to the system&apos;s trash. That frees nothing until it is emptied.</source>
        <translation>Dateien in den Papierkorb des Systems verschieben. Das gibt nichts frei, bis er geleert wird.</translation>
    </message>
    <message>
        <source>Do not ask.</source>
        <translation>Nicht nachfragen.</translation>
    </message>
    <message>
        <source>Verify the latest checkpoints and show the plan, but change nothing.</source>
        <translation>Die neuesten Checkpoints verifizieren und den Plan anzeigen, aber nichts ändern.</translation>
    </message>
    <message>
        <source>%1 is moved to two places.</source>
        <translation>%1 wird an zwei Orte verschoben.</translation>
    </message>
    <message>
        <source>It loads with weights_only=False, and imports: %1</source>
        <translation>Die Datei lässt sich mit weights_only=False laden und importiert: %1</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>-o names a file, not a folder.</source>
        <translation>-o benennt eine Datei, keinen Ordner.</translation>
    </message>
    <message>
        <source>Mend a checkpoint that no longer loads because its classes moved, or salvage a damaged one.</source>
        <translation>Einen Checkpoint reparieren, der nicht mehr lädt, weil seine Klassen verschoben wurden, oder einen beschädigten retten.</translation>
    </message>
    <message>
        <source>Recover the intact tensors of a file that is cut short or has a bad block.</source>
        <translation>Die intakten Tensoren einer Datei retten, die abgeschnitten ist oder einen defekten Block hat.</translation>
    </message>
    <message>
        <source>The output. By default it is STEM-new.EXT, beside the input.</source>
        <translation>Die Ausgabe. Standard ist STEM-new.EXT, neben der Eingabe.</translation>
    </message>
    <message>
        <source>Give a module or a class a new name. The most specific move wins.</source>
        <translation>Einem Modul oder einer Klasse einen neuen Namen geben. Die spezifischste Angabe gilt.</translation>
    </message>
    <message>
        <source>Remove an entry, and the data that only it uses. With neither option, a known repair is made.</source>
        <translation>Einen Eintrag entfernen, samt den Daten, die nur er nutzt. Ohne eine der beiden Optionen wird eine bekannte Reparatur ausgeführt.</translation>
    </message>
    <message>
        <source>%1 For %2, use &quot;tare convert&quot;.</source>
        <translation>%1 Verwenden Sie für %2 „tare convert“.</translation>
    </message>
    <message>
        <source>%1 To write it all the same, add --force.</source>
        <translation>%1 Um trotzdem zu schreiben, geben Sie --force an.</translation>
    </message>
    <message>
        <source>error: %1 (working on %2)</source>
        <translation>Fehler: %1 (beim Verarbeiten von %2)</translation>
    </message>
    <message>
        <source>%1 -&gt; %2 (%3, %4 parameters), verified</source>
        <translation>%1 -&gt; %2 (%3, %4 Parameter), verifiziert</translation>
    </message>
    <message>
        <source>%1 would become %2 (%3, %4 parameters)</source>
        <translation>%1 würde zu %2 (%3, %4 Parameter)</translation>
    </message>
    <message>
        <source>Give the checkpoint, or the config and then the checkpoint, before --channel-cfgs.</source>
        <translation>Geben Sie vor --channel-cfgs den Checkpoint an oder erst die Konfiguration und dann den Checkpoint.</translation>
    </message>
    <message>
        <source>Split a slimmable supernet of mmrazor 0.x into checkpoint_1.pth, checkpoint_2.pth and so on.</source>
        <translation>Ein Slimmable-Supernetz von mmrazor 0.x in checkpoint_1.pth, checkpoint_2.pth usw. aufteilen.</translation>
    </message>
    <message>
        <source>The channel files, in the order of training. By default, those that the checkpoint or CONFIG names.</source>
        <translation>Die Kanaldateien, in der Reihenfolge des Trainings. Standard sind die, die der Checkpoint oder CONFIG nennt.</translation>
    </message>
    <message>
        <source>Where the subnets go. By default, the current folder.</source>
        <translation>Wo die Subnetze abgelegt werden. Standard ist der aktuelle Ordner.</translation>
    </message>
    <message>
        <source>-o names a folder, but {--layout file} asks for a file.</source>
        <translation>-o nennt einen Ordner, aber {--layout file} verlangt eine Datei.</translation>
    </message>
    <message>
        <source>To put files into a folder, use {--out-dir}.</source>
        <translation>Um Dateien in einen Ordner zu legen, verwenden Sie {--out-dir}.</translation>
    </message>
    <message>
        <source>{--layout folder} contradicts the extension of %1.</source>
        <translation>{--layout folder} widerspricht der Endung von %1.</translation>
    </message>
    <message>
        <source>GGUF is one file, and no folder.</source>
        <translation>GGUF ist eine Datei und kein Ordner.</translation>
    </message>
    <message>
        <source>A model folder has fixed names and flat weights, so %1 cannot be used.</source>
        <translation>Ein Modellordner hat feste Namen und flache Gewichte, daher ist %1 nicht möglich.</translation>
    </message>
    <message>
        <source>{--files-from} takes a folder that exists, and %1 is none.</source>
        <translation>{--files-from} braucht einen vorhandenen Ordner, und %1 ist keiner.</translation>
    </message>
    <message>
        <source>Its output would be %1, but that is another model, and is never replaced.</source>
        <translation>Die Ausgabe wäre %1, aber das ist ein anderes Modell und wird nie ersetzt.</translation>
    </message>
    <message>
        <source>It is the output of %1.</source>
        <translation>Die Datei ist die Ausgabe von %1.</translation>
    </message>
    <message>
        <source>Its output %1 is also that of %2.</source>
        <translation>Die Ausgabe %1 ist zugleich die von %2.</translation>
    </message>
    <message>
        <source>Convert it on its own to another name, or put hashes in the names ({--hash-name}).</source>
        <translation>Konvertieren Sie die Datei einzeln unter anderem Namen oder nehmen Sie Hashes in die Namen auf ({--hash-name}).</translation>
    </message>
    <message>
        <source>It is a GGUF file, which is decoded only if it is given by name.</source>
        <translation>Es ist eine GGUF-Datei; sie wird nur dekodiert, wenn sie einzeln angegeben wird.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>A channel file gives each layer&apos;s name, and under it out_channels and raw_out_channels.</source>
        <translation>Eine Kanaldatei nennt den Namen jedes Layers und darunter out_channels und raw_out_channels.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no channel counts under it.</source>
        <translation>Unter „%1“ stehen keine Kanalzahlen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks %2.</source>
        <translation>Bei „%1“ fehlt %2.</translation>
    </message>
    <message>
        <source>It is a channel file of mmrazor 1.x: it lists units, not layers.</source>
        <translation>Das ist eine Kanaldatei von mmrazor 1.x: Sie führt Units auf, keine Layer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is there twice.</source>
        <translation>„%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>%1 of &quot;%2&quot; is &quot;%3&quot;, not a number of channels.</source>
        <translation>%1 von „%2“ ist „%3“ und keine Kanalzahl.</translation>
    </message>
    <message>
        <source>A second document starts here.</source>
        <translation>Hier beginnt ein zweites Dokument.</translation>
    </message>
    <message>
        <source>It lists no layers.</source>
        <translation>Die Datei führt keine Layer auf.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1).</source>
        <translation>Das ist kein gültiges YAML (%1).</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Lesen nicht möglich: %1.</translation>
    </message>
    <message>
        <source>Check the permissions, or use another folder.</source>
        <translation>Prüfen Sie die Zugriffsrechte oder verwenden Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>It is a part of %1.</source>
        <translation>Es ist ein Teil von %1.</translation>
    </message>
    <message>
        <source>It is a link to a folder.</source>
        <translation>Das ist ein Link auf einen Ordner.</translation>
    </message>
    <message>
        <source>It is a link that leads to no file.</source>
        <translation>Das ist ein Link, der zu keiner Datei führt.</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>Das ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>It is the same file as %1.</source>
        <translation>Das ist dieselbe Datei wie %1.</translation>
    </message>
    <message>
        <source>Clean, same precision</source>
        <translation>Sauber, gleiche Präzision</translation>
    </message>
    <message>
        <source>Make safe</source>
        <translation>Sicher machen</translation>
    </message>
    <message>
        <source>Save space</source>
        <translation>Platz sparen</translation>
    </message>
    <message>
        <source>Publish fp16</source>
        <translation>In fp16 veröffentlichen</translation>
    </message>
    <message>
        <source>Publish bf16</source>
        <translation>In bf16 veröffentlichen</translation>
    </message>
    <message>
        <source>For torch.hub, with hash</source>
        <translation>Für torch.hub, mit Hash</translation>
    </message>
    <message>
        <source>For fine-tuning, no EMA</source>
        <translation>Für Finetuning, ohne EMA</translation>
    </message>
    <message>
        <source>Diffusion fp16, VAE kept</source>
        <translation>Diffusion fp16, VAE bleibt</translation>
    </message>
    <message>
        <source>There is no preset and no file called &quot;%1&quot;.</source>
        <translation>Es gibt weder ein Preset noch eine Datei namens „%1“.</translation>
    </message>
    <message>
        <source>These presets exist: %1.</source>
        <translation>Diese Presets gibt es: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of a built-in preset, or cannot be that of a file.</source>
        <translation>„%1“ ist der Name eines eingebauten Presets oder als Dateiname nicht zulässig.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>It exists and is not a preset, so it is not replaced.</source>
        <translation>Die Datei existiert und ist kein Preset, daher wird sie nicht ersetzt.</translation>
    </message>
    <message>
        <source>It changed after Tare had looked at it.</source>
        <translation>Die Datei hat sich geändert, nachdem Tare sie untersucht hatte.</translation>
    </message>
    <message>
        <source>Wait until the program that writes it has finished, then try again.</source>
        <translation>Warten Sie, bis das Programm, das sie schreibt, fertig ist, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>It holds no weights.</source>
        <translation>Die Datei enthält keine Gewichte.</translation>
    </message>
    <message>
        <source>If it is not the latest checkpoint, move it out of the folder.</source>
        <translation>Wenn sie nicht der neueste Checkpoint ist, verschieben Sie sie aus dem Ordner.</translation>
    </message>
    <message>
        <source>It cannot be removed: %1.</source>
        <translation>Löschen nicht möglich: %1.</translation>
    </message>
    <message>
        <source>Check the permissions of its folder.</source>
        <translation>Prüfen Sie die Zugriffsrechte des übergeordneten Ordners.</translation>
    </message>
    <message>
        <source>Its path is not valid text, which the trash needs, so it stays.</source>
        <translation>Der Pfad ist kein gültiger Text, wie ihn der Papierkorb braucht; die Datei bleibt.</translation>
    </message>
    <message>
        <source>Rename its folder, or delete it without the trash.</source>
        <translation>Benennen Sie den Ordner um, oder löschen Sie ohne Papierkorb.</translation>
    </message>
    <message>
        <source>It cannot be moved to the trash (%1), and stays.</source>
        <translation>Die Datei kann nicht in den Papierkorb verschoben werden (%1) und bleibt erhalten.</translation>
    </message>
    <message>
        <source>Its disk may have no trash. To free the space, delete it without the trash.</source>
        <translation>Der Datenträger hat vielleicht keinen Papierkorb. Um den Platz freizugeben, löschen Sie die Datei ohne Papierkorb.</translation>
    </message>
    <message>
        <source>The trash would have to take %1, but keeps only %2 more before it deletes for good.</source>
        <translation>Der Papierkorb müsste %1 aufnehmen, fasst aber nur noch %2, bevor er endgültig löscht.</translation>
    </message>
    <message>
        <source>Empty the trash or allow it more space, or delete without the trash.</source>
        <translation>Leeren oder vergrößern Sie den Papierkorb, oder löschen Sie ohne ihn.</translation>
    </message>
    <message>
        <source>It is no longer in the trash.</source>
        <translation>Es liegt nicht mehr im Papierkorb.</translation>
    </message>
    <message>
        <source>Another file has its name now.</source>
        <translation>Eine andere Datei hat jetzt diesen Namen.</translation>
    </message>
    <message>
        <source>Rename that file, and try again.</source>
        <translation>Benennen Sie diese Datei um und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 written</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>%1 freed</source>
        <translation>%1 freigegeben</translation>
    </message>
    <message>
        <source>%1 waiting in the trash</source>
        <translation>%1 noch im Papierkorb</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It has NaN weights, in %1.</source>
        <translation>Die Datei hat NaN-Gewichte, in %1.</translation>
    </message>
    <message>
        <source>Its training may have diverged: use an earlier checkpoint.</source>
        <translation>Das Training ist möglicherweise divergiert: Verwenden Sie einen früheren Checkpoint.</translation>
    </message>
    <message>
        <source>It has infinite weights, in %1.</source>
        <translation>Die Datei hat unendliche Gewichte, in %1.</translation>
    </message>
    <message>
        <source>A cast may have overflowed: convert it again from the original.</source>
        <translation>Bei einem Cast gab es möglicherweise einen Überlauf: Konvertieren Sie erneut vom Original.</translation>
    </message>
    <message>
        <source>Its name has the hash %1, but its SHA-256 starts with %2.</source>
        <translation>Der Name der Datei enthält den Hash %1, aber ihr SHA-256 beginnt mit %2.</translation>
    </message>
    <message>
        <source>It was changed or damaged after it was named: get it again.</source>
        <translation>Sie wurde nach der Benennung verändert oder beschädigt: Beschaffen Sie sie erneut.</translation>
    </message>
    <message>
        <source>Its tensors do not match %1 in its metadata.</source>
        <translation>Ihre Tensoren passen nicht zu %1 in ihren Metadaten.</translation>
    </message>
    <message>
        <source>They were changed or damaged since it was written: get it again.</source>
        <translation>Sie wurden seit dem Schreiben verändert oder beschädigt: Besorgen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Die Prüfung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>It is intact, and matches the hash in its name.</source>
        <translation>Die Datei ist intakt und passt zum Hash in ihrem Namen.</translation>
    </message>
    <message>
        <source>It is intact, and matches its checksums.</source>
        <translation>Die Datei ist intakt und passt zu ihren Prüfsummen.</translation>
    </message>
    <message>
        <source>It is complete. It has no checksums, so a changed byte would not show.</source>
        <translation>Die Datei ist vollständig. Sie hat keine Prüfsummen, ein verändertes Byte fiele also nicht auf.</translation>
    </message>
    <message>
        <source>A salvage would recover %1 of its %2 tensors.</source>
        <translation>Retten ließen sich %1 von %2 Tensoren.</translation>
    </message>
    <message>
        <source>It is not valid JSON, so the best checkpoint is unknown.</source>
        <translation>Die Datei ist kein gültiges JSON, daher ist der beste Checkpoint unbekannt.</translation>
    </message>
    <message>
        <source>If it is still being written, wait.</source>
        <translation>Falls sie noch geschrieben wird, warten Sie.</translation>
    </message>
    <message>
        <source>%1 leads to another folder; the %2 beside it is kept too.</source>
        <translation>%1 führt in einen anderen Ordner; %2 daneben wird ebenfalls behalten.</translation>
    </message>
    <message>
        <source>It points at &quot;%1&quot;, which is not among the checkpoints beside it.</source>
        <translation>Die Datei verweist auf „%1“, was nicht zu den Checkpoints daneben gehört.</translation>
    </message>
    <message>
        <source>Point it at the latest checkpoint, or delete it.</source>
        <translation>Lassen Sie sie auf den neuesten Checkpoint verweisen oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>The latest is said to be %1, but %2 is newer. Both are kept.</source>
        <translation>Als neuester ist %1 angegeben, aber %2 ist neuer. Beide werden behalten.</translation>
    </message>
    <message>
        <source>the checkpoint that its run would have saved next is not there</source>
        <translation>der Checkpoint, den sein Lauf als nächsten gespeichert hätte, fehlt</translation>
    </message>
    <message>
        <source>it was written after %1</source>
        <translation>er wurde nach %1 geschrieben</translation>
    </message>
    <message>
        <source>nothing tells whether its %1 is better low or high</source>
        <translation>nichts sagt, ob %1 niedrig oder hoch besser ist</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>the files have no score to rank them by</source>
        <translation>die Dateien haben keinen Messwert für eine Rangfolge</translation>
    </message>
    <message>
        <source>its run may keep its best few, and the files do not say which</source>
        <translation>sein Lauf behält vielleicht nur die besten, und die Dateien sagen nicht, welche</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Das ist ein Ordner.</translation>
    </message>
    <message>
        <source>It is too large for a text file of settings: the limit is %1.</source>
        <translation>Sie ist zu groß für eine Textdatei mit Einstellungen: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>It is a link, or has other names, so it is not rewritten.</source>
        <translation>Die Datei ist ein Link oder hat weitere Namen, daher wird sie nicht überschrieben.</translation>
    </message>
    <message>
        <source>older than the latest</source>
        <translation>älter als der neueste</translation>
    </message>
    <message>
        <source>the latest</source>
        <translation>der neueste</translation>
    </message>
    <message>
        <source>stands for the latest</source>
        <translation>steht für den neuesten</translation>
    </message>
    <message>
        <source>newer than the latest</source>
        <translation>neuer als der neueste</translation>
    </message>
    <message>
        <source>one of the last</source>
        <translation>einer der letzten</translation>
    </message>
    <message>
        <source>the one written last</source>
        <translation>der zuletzt geschriebene</translation>
    </message>
    <message>
        <source>the best</source>
        <translation>der beste</translation>
    </message>
    <message>
        <source>may be the best</source>
        <translation>vielleicht der beste</translation>
    </message>
    <message>
        <source>a link</source>
        <translation>ein Link</translation>
    </message>
    <message>
        <source>a link leads to it</source>
        <translation>Ziel eines Links</translation>
    </message>
    <message>
        <source>not part of a numbered series</source>
        <translation>nicht Teil einer nummerierten Serie</translation>
    </message>
    <message>
        <source>a subnet of another width</source>
        <translation>ein Subnetz anderer Breite</translation>
    </message>
    <message>
        <source>this kind of run is not included</source>
        <translation>diese Art von Lauf ist nicht einbezogen</translation>
    </message>
    <message>
        <source>its run is left whole</source>
        <translation>sein Lauf bleibt unangetastet</translation>
    </message>
    <message>
        <source>cannot be slimmed</source>
        <translation>lässt sich nicht verschlanken</translation>
    </message>
    <message>
        <source>the last that training can resume from</source>
        <translation>der letzte, von dem das Training fortgesetzt werden kann</translation>
    </message>
    <message>
        <source>an adapter names it as its base</source>
        <translation>ein Adapter nennt ihn als Basis</translation>
    </message>
    <message>
        <source>may belong to another run</source>
        <translation>gehört vielleicht zu einem anderen Lauf</translation>
    </message>
    <message>
        <source>Tare cannot tell what it is</source>
        <translation>Tare kann nicht erkennen, was es ist</translation>
    </message>
    <message>
        <source>a link that cannot be followed may lead to it</source>
        <translation>ein nicht verfolgbarer Link führt vielleicht zu ihm</translation>
    </message>
    <message>
        <source>a result to choose among, which goes only if it is ticked in the window</source>
        <translation>ein Ergebnis zur Auswahl, das nur geht, wenn es im Fenster angehakt wird</translation>
    </message>
    <message>
        <source>no later checkpoint is sound</source>
        <translation>kein späterer Checkpoint ist intakt</translation>
    </message>
    <message>
        <source>the last sound one before training diverged</source>
        <translation>der letzte intakte, bevor das Training divergierte</translation>
    </message>
    <message>
        <source>the best file, which may be its copy, is damaged</source>
        <translation>die beste Datei, vielleicht seine Kopie, ist beschädigt</translation>
    </message>
    <message>
        <source>changed since the plan was made</source>
        <translation>seit der Planung geändert</translation>
    </message>
    <message>
        <source>what the trainer did not write stays: %1</source>
        <translation>was der Trainer nicht geschrieben hat, bleibt: %1</translation>
    </message>
    <message>
        <source>it has other names, and frees nothing while one is left</source>
        <translation>hat weitere Namen und gibt nichts frei, solange einer bleibt</translation>
    </message>
    <message>
        <source>Correct the file, or save it again.</source>
        <translation>Korrigieren Sie die Datei oder speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>a list of texts in quotes</source>
        <translation>eine Liste von Texten in Anführungszeichen</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>ein Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>It is not a JSON object of settings.</source>
        <translation>Die Datei ist kein JSON-Objekt mit Einstellungen.</translation>
    </message>
    <message>
        <source>It is not valid JSON, at line %1.</source>
        <translation>Die Datei ist kein gültiges JSON (Zeile %1).</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. These exist: %2.</source>
        <translation>Die Einstellung „%1“ gibt es nicht. Diese gibt es: %2.</translation>
    </message>
    <message>
        <source>It has version %1, so a newer Tare wrote it.</source>
        <translation>Die Datei hat Version %1, stammt also von einem neueren Tare.</translation>
    </message>
    <message>
        <source>Update Tare.</source>
        <translation>Aktualisieren Sie Tare.</translation>
    </message>
    <message>
        <source>Give the channel files yourself, in the order of training ({--channel-cfgs}).</source>
        <translation>Geben Sie die Kanaldateien selbst an, in der Reihenfolge des Trainings ({--channel-cfgs}).</translation>
    </message>
    <message>
        <source>line %1: %2 is computed, and Tare runs no code.</source>
        <translation>Zeile %1: %2 wird berechnet, und Tare führt keinen Code aus.</translation>
    </message>
    <message>
        <source>It names a single channel file, so one subnet was trained and there is nothing to split.</source>
        <translation>Die Datei nennt nur eine Kanaldatei; es wurde also nur ein Subnetz trainiert, und es gibt nichts aufzuteilen.</translation>
    </message>
    <message>
        <source>Use the checkpoint as it is.</source>
        <translation>Verwenden Sie den Checkpoint so, wie er ist.</translation>
    </message>
    <message>
        <source>Its _base_ files inherit from each other in a circle.</source>
        <translation>Die _base_-Dateien erben zirkulär voneinander.</translation>
    </message>
    <message>
        <source>It was trained with these channel files, which are not to be found: %1.</source>
        <translation>Trainiert wurde mit diesen Kanaldateien, die nicht zu finden sind: %1.</translation>
    </message>
    <message>
        <source>It does not record its channel files.</source>
        <translation>In der Datei sind die Kanaldateien nicht vermerkt.</translation>
    </message>
    <message>
        <source>It has no list under algorithm.channel_cfg.</source>
        <translation>Die Datei hat keine Liste unter algorithm.channel_cfg.</translation>
    </message>
    <message>
        <source>No channel file was given.</source>
        <translation>Es wurde keine Kanaldatei angegeben.</translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation>Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>The directory or an entry&apos;s header of its zip archive is unreadable.</source>
        <translation>Das Verzeichnis des ZIP-Archivs oder der Header eines Eintrags ist unlesbar.</translation>
    </message>
    <message>
        <source>It is cut short: its zip archive ends before its directory.</source>
        <translation>Die Datei ist abgeschnitten: Das ZIP-Archiv endet vor seinem Verzeichnis.</translation>
    </message>
    <message>
        <source>If it is still being written, wait. Otherwise download or copy it again, or use an earlier checkpoint.</source>
        <translation>Falls sie noch geschrieben wird, warten Sie. Andernfalls laden Sie sie erneut herunter, kopieren Sie sie erneut oder verwenden Sie einen früheren Checkpoint.</translation>
    </message>
    <message>
        <source>It is cut short by %1 bytes (%2); %3 of its %4 tensors are intact.</source>
        <translation>Die Datei ist abgeschnitten, es fehlen %1 Bytes (%2); intakte Tensoren: %3 von %4.</translation>
    </message>
    <message>
        <source>It is cut short by at least %1 bytes (%2); %3 of its %4 tensors are intact.</source>
        <translation>Die Datei ist abgeschnitten, es fehlen mindestens %1 Bytes (%2); intakte Tensoren: %3 von %4.</translation>
    </message>
    <message>
        <source>If it is still being written, wait. Otherwise download or copy it again, or recover the intact tensors with {&quot;tare repair --salvage&quot;}.</source>
        <translation>Falls die Datei noch geschrieben wird, warten Sie. Andernfalls laden oder kopieren Sie sie erneut, oder retten Sie die intakten Tensoren mit {&quot;tare repair --salvage&quot;}.</translation>
    </message>
    <message>
        <source>It is cut short inside its list of contents, so no tensor is intact.</source>
        <translation>Die Datei ist mitten im Inhaltsverzeichnis abgeschnitten, daher ist kein Tensor intakt.</translation>
    </message>
    <message>
        <source>It holds several checkpoints, saved one after another into one file.</source>
        <translation>Die Datei enthält mehrere Checkpoints, die nacheinander hineingespeichert wurden.</translation>
    </message>
    <message>
        <source>Save each to a file of its own. If this is a .distcp file, give its folder instead.</source>
        <translation>Speichern Sie jeden in einer eigenen Datei. Falls dies eine .distcp-Datei ist, geben Sie stattdessen ihren Ordner an.</translation>
    </message>
    <message>
        <source>The stored parts of &quot;%1&quot; do not make up the whole tensor.</source>
        <translation>Die gespeicherten Teile von „%1“ ergeben nicht den ganzen Tensor.</translation>
    </message>
    <message>
        <source>The entry %1 fails its CRC check.</source>
        <translation>Der Eintrag %1 besteht die CRC-Prüfung nicht.</translation>
    </message>
    <message>
        <source>The data of &quot;%1&quot; (entry %2) fails its CRC check.</source>
        <translation>Die Daten von „%1“ (Eintrag %2) bestehen die CRC-Prüfung nicht.</translation>
    </message>
    <message>
        <source>The metadata of this distributed checkpoint is malformed.</source>
        <translation>Die Metadaten dieses verteilten Checkpoints sind fehlerhaft.</translation>
    </message>
    <message>
        <source>Its metadata does not say where a part of &quot;%1&quot; is stored.</source>
        <translation>Die Metadaten geben nicht an, wo ein Teil von „%1“ gespeichert ist.</translation>
    </message>
    <message>
        <source>This distributed checkpoint is compressed, or stored in another way than the default.</source>
        <translation>Dieser verteilte Checkpoint ist komprimiert oder anders als standardmäßig gespeichert.</translation>
    </message>
    <message>
        <source>Save it again with the default FileSystemWriter.</source>
        <translation>Speichern Sie ihn erneut mit dem Standard-FileSystemWriter.</translation>
    </message>
    <message>
        <source>It is cut short by at least %1 bytes (%2).</source>
        <translation>Die Datei ist abgeschnitten, es fehlen mindestens %1 Bytes (%2).</translation>
    </message>
    <message>
        <source>A string of bytes in its pickle is malformed.</source>
        <translation>Eine Bytefolge im Pickle ist fehlerhaft.</translation>
    </message>
    <message>
        <source>A compressed entry cannot be unpacked.</source>
        <translation>Ein komprimierter Eintrag lässt sich nicht entpacken.</translation>
    </message>
    <message>
        <source>It is a folder, but not that of one model.</source>
        <translation>Es ist ein Ordner, aber nicht der eines einzelnen Modells.</translation>
    </message>
    <message>
        <source>Give one of the files or folders in it.</source>
        <translation>Geben Sie eine Datei oder einen Ordner darin an.</translation>
    </message>
    <message>
        <source>It holds several sharded models: %1.</source>
        <translation>Der Ordner enthält mehrere Modelle aus Shards: %1.</translation>
    </message>
    <message>
        <source>Give one of these index files.</source>
        <translation>Geben Sie eine dieser Indexdateien an.</translation>
    </message>
    <message>
        <source>%1 is taken, since ZeRO&apos;s master weights beside it have other names.</source>
        <translation>%1 wird genommen, da ZeROs Master-Gewichte daneben andere Namen haben.</translation>
    </message>
    <message>
        <source>ZeRO&apos;s master weights are taken. For the copy that the Trainer gathered, give %1.</source>
        <translation>ZeROs Master-Gewichte werden genommen. Für die vom Trainer gesammelte Kopie geben Sie %1 an.</translation>
    </message>
    <message>
        <source>%1 is taken, as transformers does. For the shards beside it, give %2.</source>
        <translation>%1 wird genommen, wie es transformers tut. Für die Shards daneben geben Sie %2 an.</translation>
    </message>
    <message>
        <source>Not in the index, and so not part of the model: %1</source>
        <translation>Nicht im Index und daher kein Teil des Modells: %1</translation>
    </message>
    <message>
        <source>Its storages do not match the pickle that describes them.</source>
        <translation>Die Storages passen nicht zu dem Pickle, das sie beschreibt.</translation>
    </message>
    <message>
        <source>%1 of other data follow the checkpoint, and are ignored.</source>
        <translation>Auf den Checkpoint folgen %1 anderer Daten, die ignoriert werden.</translation>
    </message>
    <message>
        <source>It is a pickle whose data is kept outside it.</source>
        <translation>Die Datei ist ein Pickle, dessen Daten außerhalb liegen.</translation>
    </message>
    <message>
        <source>If it was unpacked from a checkpoint, give that checkpoint, or zip its folder again.</source>
        <translation>Falls sie aus einem Checkpoint entpackt wurde, geben Sie diesen Checkpoint an oder packen Sie ihren Ordner wieder als ZIP.</translation>
    </message>
    <message>
        <source>Its pickle is malformed at byte %1.</source>
        <translation>Das Pickle ist bei Byte %1 fehlerhaft.</translation>
    </message>
    <message>
        <source>Its pickle keeps its data in buffers outside the file.</source>
        <translation>Das Pickle hält seine Daten in Puffern außerhalb der Datei.</translation>
    </message>
    <message>
        <source>Save it again with torch.save.</source>
        <translation>Speichern Sie die Datei erneut mit torch.save.</translation>
    </message>
    <message>
        <source>It holds a value that cannot be written to a PyTorch file.</source>
        <translation>Die Datei enthält einen Wert, der sich nicht in eine PyTorch-Datei schreiben lässt.</translation>
    </message>
    <message>
        <source>Convert it to safetensors, which takes only the tensors.</source>
        <translation>Konvertieren Sie sie nach safetensors, das nur die Tensoren aufnimmt.</translation>
    </message>
    <message>
        <source>With &quot;%1&quot;, its tensors expand to %2, from a file of %3.</source>
        <translation>Mit „%1“ wachsen die Tensoren auf %2 an, bei einer Datei von %3.</translation>
    </message>
    <message>
        <source>It is an index of other files, where tensors were expected.</source>
        <translation>Die Datei ist ein Index anderer Dateien, obwohl Tensoren erwartet werden.</translation>
    </message>
    <message>
        <source>Its index points outside its folder, at &quot;%1&quot;.</source>
        <translation>Der Index verweist aus seinem Ordner hinaus, auf „%1“.</translation>
    </message>
    <message>
        <source>Tare follows no such name. Get the model from a source that you trust.</source>
        <translation>Tare folgt solchen Namen nicht. Beziehen Sie das Modell aus einer Quelle, der Sie vertrauen.</translation>
    </message>
    <message>
        <source>Its shard &quot;%1&quot; is missing.</source>
        <translation>Der Shard „%1“ fehlt.</translation>
    </message>
    <message>
        <source>Download or copy that file into the same folder.</source>
        <translation>Laden oder kopieren Sie diese Datei in denselben Ordner.</translation>
    </message>
    <message>
        <source>Save it again from PyTorch with a standard dtype, or try a newer Tare.</source>
        <translation>Speichern Sie die Datei in PyTorch erneut mit einem Standard-dtype oder versuchen Sie es mit einem neueren Tare.</translation>
    </message>
    <message>
        <source>A tensor has the unknown dtype &quot;%1&quot;.</source>
        <translation>Ein Tensor hat den unbekannten dtype „%1“.</translation>
    </message>
    <message>
        <source>It uses the unknown storage type &quot;%1&quot;.</source>
        <translation>Die Datei verwendet den unbekannten Storage-Typ „%1“.</translation>
    </message>
    <message>
        <source>The description of a tensor is malformed.</source>
        <translation>Die Beschreibung eines Tensors ist fehlerhaft.</translation>
    </message>
    <message>
        <source>It is big-endian, so its weights cannot be cast in place.</source>
        <translation>Die Datei ist Big-Endian, daher lassen sich ihre Gewichte nicht im Original casten.</translation>
    </message>
    <message>
        <source>Convert it to a new file instead.</source>
        <translation>Konvertieren Sie sie stattdessen in eine neue Datei.</translation>
    </message>
    <message>
        <source>Its safetensors header gives &quot;%1&quot; no list of whole numbers as %2.</source>
        <translation>Der safetensors-Header gibt für „%1“ als %2 keine Liste ganzer Zahlen an.</translation>
    </message>
    <message>
        <source>Its safetensors header gives &quot;%1&quot; the dtype &quot;%2&quot;, which PyTorch lacks.</source>
        <translation>Der safetensors-Header gibt für „%1“ den dtype „%2“ an, den PyTorch nicht kennt.</translation>
    </message>
    <message>
        <source>Its safetensors header is not valid JSON.</source>
        <translation>Der safetensors-Header ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>It is a big-endian GGUF file, which Tare does not read.</source>
        <translation>Es ist eine Big-Endian-GGUF-Datei, die Tare nicht liest.</translation>
    </message>
    <message>
        <source>It has version %1 of GGUF, and Tare reads 2 and 3.</source>
        <translation>Es hat GGUF-Version %1; Tare liest 2 und 3.</translation>
    </message>
    <message>
        <source>Use the program that wrote it, or try a newer Tare.</source>
        <translation>Verwenden Sie das Programm, das die Datei geschrieben hat, oder versuchen Sie es mit einem neueren Tare.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has ggml&apos;s type %2, which Tare does not know.</source>
        <translation>&quot;%1&quot; hat den ggml-Typ %2, den Tare nicht kennt.</translation>
    </message>
    <message>
        <source>Its GGUF header lists &quot;%1&quot; twice.</source>
        <translation>Sein GGUF-Header nennt &quot;%1&quot; zweimal.</translation>
    </message>
    <message>
        <source>By its GGUF header, &quot;%1&quot; overlaps another tensor.</source>
        <translation>Laut GGUF-Header überlappt &quot;%1&quot; einen anderen Tensor.</translation>
    </message>
    <message>
        <source>It is not a GGUF file.</source>
        <translation>Es ist keine GGUF-Datei.</translation>
    </message>
    <message>
        <source>Its metadata has more than %1 keys.</source>
        <translation>Seine Metadaten haben mehr als %1 Schlüssel.</translation>
    </message>
    <message>
        <source>It is one of the %1 files of a split model, but is not named so.</source>
        <translation>Es ist eine der %1 Dateien eines geteilten Modells, heißt aber nicht so.</translation>
    </message>
    <message>
        <source>Give the files their own names again, such as model-00001-of-00003.gguf.</source>
        <translation>Geben Sie den Dateien wieder ihre Namen, etwa model-00001-of-00003.gguf.</translation>
    </message>
    <message>
        <source>%1 does not belong to the other files of this split model.</source>
        <translation>%1 gehört nicht zu den anderen Dateien dieses geteilten Modells.</translation>
    </message>
    <message>
        <source>Its %1 is not a power of two up to %2.</source>
        <translation>Sein %1 ist keine Zweierpotenz bis %2.</translation>
    </message>
    <message>
        <source>The original shape of &quot;%1&quot; does not fit its size.</source>
        <translation>Die ursprüngliche Form von „%1“ passt nicht zu seiner Größe.</translation>
    </message>
    <message>
        <source>The 4-bit tensor &quot;%1&quot; does not fill whole bytes.</source>
        <translation>Der 4-Bit-Tensor „%1“ füllt keine ganzen Bytes.</translation>
    </message>
    <message>
        <source>Its safetensors header gives &quot;%1&quot; offsets that do not match the %2 bytes of its shape.</source>
        <translation>Der safetensors-Header gibt für „%1“ Offsets an, die nicht zu den %2 Bytes seiner Form passen.</translation>
    </message>
    <message>
        <source>The metadata in its safetensors header is not a map of strings.</source>
        <translation>Die Metadaten im safetensors-Header sind keine Map von Strings.</translation>
    </message>
    <message>
        <source>Its safetensors header lists &quot;%1&quot; twice.</source>
        <translation>Der safetensors-Header führt „%1“ zweimal auf.</translation>
    </message>
    <message>
        <source>By its safetensors header, &quot;%1&quot; overlaps another tensor.</source>
        <translation>Laut safetensors-Header überlappt „%1“ einen anderen Tensor.</translation>
    </message>
    <message>
        <source>Its safetensors header leaves a gap before &quot;%1&quot;.</source>
        <translation>Der safetensors-Header lässt vor „%1“ eine Lücke.</translation>
    </message>
    <message>
        <source>It has %1 bytes more than its safetensors header accounts for.</source>
        <translation>Die Datei hat %1 Bytes mehr, als ihr safetensors-Header ausweist.</translation>
    </message>
    <message>
        <source>Its safetensors header claims %1 bytes, more than the format&apos;s limit of %2.</source>
        <translation>Der safetensors-Header beansprucht %1 Bytes und überschreitet damit die Formatgrenze von %2.</translation>
    </message>
    <message>
        <source>Its names would make a safetensors header larger than the format&apos;s limit of %1.</source>
        <translation>Mit den Namen in der Datei würde der safetensors-Header die Formatgrenze von %1 überschreiten.</translation>
    </message>
    <message>
        <source>Convert to the torch format instead.</source>
        <translation>Konvertieren Sie stattdessen ins torch-Format.</translation>
    </message>
    <message>
        <source>Convert with {--format torch}, which keeps it as it is, or leave it out with {--exclude}.</source>
        <translation>Konvertieren Sie mit {--format torch}, wobei der Tensor unverändert bleibt, oder schließen Sie ihn mit {--exclude} aus.</translation>
    </message>
    <message>
        <source>Convert with {--format torch}, or rename it with {--rename}.</source>
        <translation>Konvertieren Sie mit {--format torch} oder ändern Sie den Namen mit {--rename}.</translation>
    </message>
    <message>
        <source>%1 of its data has no checksum, so a changed byte there would go unnoticed.</source>
        <translation>Für %1 der Daten gibt es keine Prüfsumme; ein verändertes Byte bliebe dort unbemerkt.</translation>
    </message>
    <message>
        <source>Its index is larger than %1.</source>
        <translation>Der Index ist größer als %1.</translation>
    </message>
    <message>
        <source>Its index is not valid JSON, at byte %1.</source>
        <translation>Der Index ist kein gültiges JSON (Byte %1).</translation>
    </message>
    <message>
        <source>It is a JSON file without a &quot;weight_map&quot;.</source>
        <translation>Das ist eine JSON-Datei ohne „weight_map“.</translation>
    </message>
    <message>
        <source>Give the model&apos;s folder, or the file whose name ends in .index.json.</source>
        <translation>Geben Sie den Ordner des Modells an oder die Datei, deren Name auf .index.json endet.</translation>
    </message>
    <message>
        <source>Its index names no file for &quot;%1&quot;.</source>
        <translation>Der Index nennt keine Datei für „%1“.</translation>
    </message>
    <message>
        <source>Its index puts &quot;%1&quot; in &quot;%2&quot;, which does not hold it.</source>
        <translation>Laut Index liegt „%1“ in „%2“, ist dort aber nicht enthalten.</translation>
    </message>
    <message>
        <source>Its index lists &quot;%1&quot; twice.</source>
        <translation>Der Index führt „%1“ zweimal auf.</translation>
    </message>
    <message>
        <source>It is a file in %1 format, which Tare does not read.</source>
        <translation>Das ist eine Datei im Format %1, das Tare nicht liest.</translation>
    </message>
    <message>
        <source>Use the model&apos;s PyTorch or safetensors file, or export one with the program that made this.</source>
        <translation>Verwenden Sie die PyTorch- oder safetensors-Datei des Modells oder exportieren Sie eine mit dem Programm, das diese Datei erzeugt hat.</translation>
    </message>
    <message>
        <source>Give a PyTorch or safetensors file. If this should be one, download it again.</source>
        <translation>Geben Sie eine PyTorch- oder safetensors-Datei an. Falls dies eine sein sollte, laden Sie sie erneut herunter.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The download or the save failed: get the file again.</source>
        <translation>Das Herunterladen oder Speichern ist fehlgeschlagen: Beschaffen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>It is a Git LFS pointer, not the checkpoint itself.</source>
        <translation>Das ist ein Git-LFS-Pointer, nicht der Checkpoint selbst.</translation>
    </message>
    <message>
        <source>Run &quot;git lfs pull&quot; in its repository, or use the site&apos;s download link.</source>
        <translation>Führen Sie im zugehörigen Repository „git lfs pull“ aus oder verwenden Sie den Download-Link der Website.</translation>
    </message>
    <message>
        <source>It is a saved web page (HTML), not a checkpoint.</source>
        <translation>Das ist eine gespeicherte Webseite (HTML), kein Checkpoint.</translation>
    </message>
    <message>
        <source>Download it again from the file&apos;s direct link, and sign in first if the site asks.</source>
        <translation>Laden Sie die Datei über ihren Direktlink erneut herunter und melden Sie sich vorher an, falls die Website es verlangt.</translation>
    </message>
    <message>
        <source>It is a compressed archive, not a checkpoint.</source>
        <translation>Das ist ein komprimiertes Archiv, kein Checkpoint.</translation>
    </message>
    <message>
        <source>Unpack it, and give the checkpoint inside.</source>
        <translation>Entpacken Sie es und geben Sie den Checkpoint darin an.</translation>
    </message>
    <message>
        <source>It holds macOS attributes of another file.</source>
        <translation>Die Datei enthält macOS-Attribute einer anderen Datei.</translation>
    </message>
    <message>
        <source>Give the file whose name lacks the leading &quot;._&quot;.</source>
        <translation>Geben Sie die Datei ohne „._“ am Anfang des Namens an.</translation>
    </message>
    <message>
        <source>It is a text file, not a checkpoint.</source>
        <translation>Das ist eine Textdatei, kein Checkpoint.</translation>
    </message>
    <message>
        <source>It is not a PyTorch or safetensors checkpoint.</source>
        <translation>Das ist kein PyTorch- oder safetensors-Checkpoint.</translation>
    </message>
    <message>
        <source>The indices of a sparse tensor do not fit its shape.</source>
        <translation>Die Indizes eines Sparse-Tensors passen nicht zu seiner Form.</translation>
    </message>
    <message>
        <source>A sparse tensor of type %1 has several values at one index.</source>
        <translation>Ein Sparse-Tensor vom Typ %1 hat mehrere Werte am selben Index.</translation>
    </message>
    <message>
        <source>Call coalesce() on it in PyTorch, or convert to the torch format.</source>
        <translation>Rufen Sie in PyTorch coalesce() für ihn auf oder konvertieren Sie ins torch-Format.</translation>
    </message>
    <message>
        <source>Its tar archive is malformed.</source>
        <translation>Das tar-Archiv ist fehlerhaft.</translation>
    </message>
    <message>
        <source>It is a tar archive of other files, not a checkpoint.</source>
        <translation>Das ist ein tar-Archiv mit anderen Dateien, kein Checkpoint.</translation>
    </message>
    <message>
        <source>It is a zip archive of other files (%1), not a PyTorch checkpoint.</source>
        <translation>Das ist ein ZIP-Archiv mit anderen Dateien (%1), kein PyTorch-Checkpoint.</translation>
    </message>
    <message>
        <source>If there is a checkpoint inside, unpack it and give that file.</source>
        <translation>Falls es einen Checkpoint enthält, entpacken Sie ihn und geben Sie diese Datei an.</translation>
    </message>
    <message>
        <source>Its zip archive has two entries named %1.</source>
        <translation>Das ZIP-Archiv hat zwei Einträge namens %1.</translation>
    </message>
    <message>
        <source>It was saved without CRCs, so damage to its tensors cannot be detected.</source>
        <translation>Die Datei wurde ohne CRCs gespeichert, daher lassen sich Schäden an ihren Tensoren nicht erkennen.</translation>
    </message>
    <message>
        <source>Its zip archive lacks the entry %1.</source>
        <translation>Im ZIP-Archiv fehlt der Eintrag %1.</translation>
    </message>
    <message>
        <source>It states the unknown byte order &quot;%1&quot;.</source>
        <translation>Die Datei gibt die unbekannte Byte-Reihenfolge „%1“ an.</translation>
    </message>
    <message>
        <source>The entry %1 has %2 bytes where %3 are due.</source>
        <translation>Der Eintrag %1 hat %2 Bytes statt der erwarteten %3.</translation>
    </message>
    <message>
        <source>Its list of contents, data.pkl, is missing or damaged, so no tensor can be named.</source>
        <translation>Das Inhaltsverzeichnis data.pkl fehlt oder ist beschädigt, daher lässt sich kein Tensor benennen.</translation>
    </message>
    <message>
        <source>Its zip entries are encrypted, or compressed by an unusual method.</source>
        <translation>Die ZIP-Einträge sind verschlüsselt oder mit einem unüblichen Verfahren komprimiert.</translation>
    </message>
    <message>
        <source>Unpack it and zip it again with default settings.</source>
        <translation>Entpacken Sie die Datei und packen Sie sie mit den Standardeinstellungen wieder als ZIP.</translation>
    </message>
    <message>
        <source>The entries of its zip archive overlap.</source>
        <translation>Die Einträge des ZIP-Archivs überlappen sich.</translation>
    </message>
    <message>
        <source>It is a checkpoint, so it is not replaced.</source>
        <translation>Die Datei ist ein Checkpoint, daher wird sie nicht ersetzt.</translation>
    </message>
    <message>
        <source>A key cannot be empty, or hold =.</source>
        <translation>Ein Schlüssel darf weder leer sein noch = enthalten.</translation>
    </message>
    <message>
        <source>Average into %1</source>
        <translation>Mitteln zu %1</translation>
    </message>
    <message>
        <source>They are the same</source>
        <translation>Sie sind gleich</translation>
    </message>
    <message>
        <source>They differ</source>
        <translation>Sie unterscheiden sich</translation>
    </message>
    <message>
        <source>Compare %1 and %2</source>
        <translation>%1 und %2 vergleichen</translation>
    </message>
    <message>
        <source>Clean up %1</source>
        <translation>%1 aufräumen</translation>
    </message>
    <message>
        <source>Repair %1</source>
        <translation>%1 reparieren</translation>
    </message>
    <message>
        <source>Now drop the supernet&apos;s checkpoint.</source>
        <translation>Ziehen Sie jetzt den Checkpoint des Supernetzes hierher.</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>%1 aufteilen</translation>
    </message>
    <message>
        <source>The GPU failed, so the CPU did the rest, with the same result: %1</source>
        <translation>Die GPU ist ausgefallen, daher hat die CPU den Rest mit demselben Ergebnis erledigt: %1</translation>
    </message>
    <message>
        <source>This build of Tare has no CUDA support.</source>
        <translation>Dieser Build von Tare unterstützt kein CUDA.</translation>
    </message>
    <message>
        <source>Use the CPU.</source>
        <translation>Verwenden Sie die CPU.</translation>
    </message>
    <message>
        <source>No GPU can be used: %1.</source>
        <translation>Es ist keine GPU nutzbar: %1.</translation>
    </message>
    <message>
        <source>Check the NVIDIA driver, or use the CPU.</source>
        <translation>Prüfen Sie den NVIDIA-Treiber oder verwenden Sie die CPU.</translation>
    </message>
    <message numerus="yes">
        <source>Cast to %1: %n tensor(s)</source>
        <translation>
            <numerusform>Nach %1 gecastet: %n Tensor</numerusform>
            <numerusform>Nach %1 gecastet: %n Tensoren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scaled to %1: %n tensor(s)</source>
        <translation>
            <numerusform>Nach %1 skaliert: %n Tensor</numerusform>
            <numerusform>Nach %1 skaliert: %n Tensoren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scales applied, to %1: %n tensor(s)</source>
        <translation>
            <numerusform>Skalierung angewendet, Ergebnis in %1: %n Tensor</numerusform>
            <numerusform>Skalierung angewendet, Ergebnis in %1: %n Tensoren</numerusform>
        </translation>
    </message>
    <message>
        <source>Relative error: %1 in all, and %2 at most, in %3</source>
        <translation>Relativer Fehler: %1 insgesamt und höchstens %2, in %3</translation>
    </message>
    <message>
        <source>Relative error: %1 on average, and %2 at most, in %3</source>
        <translation>Relativer Fehler: im Mittel %1, höchstens %2, in %3</translation>
    </message>
    <message numerus="yes">
        <source>Rounded to zero: %n tiny value(s)</source>
        <translation>
            <numerusform>Auf null gerundet: %n winziger Wert</numerusform>
            <numerusform>Auf null gerundet: %n winzige Werte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed by the LoRA: %n tensor(s)</source>
        <translation>
            <numerusform>Von der LoRA geändert: %n Tensor</numerusform>
            <numerusform>Von der LoRA geändert: %n Tensoren</numerusform>
        </translation>
    </message>
    <message>
        <source>The rank keeps %1 of the change in all, and %2 at least, in %3</source>
        <translation>Der Rang erhält insgesamt %1 der Änderung, und mindestens %2, in %3</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n NaN value(s), so its training may have diverged: %1.</source>
        <translation>
            <numerusform>Die Datei enthält %n NaN-Wert; das Training ist möglicherweise divergiert: %1.</numerusform>
            <numerusform>Die Datei enthält %n NaN-Werte; das Training ist möglicherweise divergiert: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %n infinite value(s): %1.</source>
        <translation>
            <numerusform>Die Datei enthält %n unendlichen Wert: %1.</numerusform>
            <numerusform>Die Datei enthält %n unendliche Werte: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) did not fit and were clamped: %1.</source>
        <translation>
            <numerusform>%n Wert war zu groß und wurde begrenzt: %1.</numerusform>
            <numerusform>%n Werte waren zu groß und wurden begrenzt: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>torch.hub would take &quot;%1&quot; in the name %2 for the hash. Rename the part before the hash.</source>
        <translation>torch.hub würde „%1“ im Namen %2 für den Hash halten. Benennen Sie den Teil vor dem Hash um.</translation>
    </message>
    <message numerus="yes">
        <source>Taken: %1, %n tensor(s)</source>
        <translation>
            <numerusform>Übernommen: %1, %n Tensor</numerusform>
            <numerusform>Übernommen: %1, %n Tensoren</numerusform>
        </translation>
    </message>
    <message>
        <source>Restored: %1</source>
        <translation>Wiederhergestellt: %1</translation>
    </message>
    <message numerus="yes">
        <source>New: %n tensor(s), such as %1</source>
        <translation>
            <numerusform>Neu: %n Tensor, nämlich %1</numerusform>
            <numerusform>Neu: %n Tensoren, z. B. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Not cast, %1: %2</source>
        <translation>Nicht gecastet, %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Dropped, %1: %n tensor(s), %2, such as %3</source>
        <translation>
            <numerusform>Weggelassen, %1: %n Tensor, %2, nämlich %3</numerusform>
            <numerusform>Weggelassen, %1: %n Tensoren, %2, z. B. %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped, other entries: %1</source>
        <translation>Weggelassen, sonstige Einträge: %1</translation>
    </message>
    <message>
        <source>Files, %1: %2</source>
        <translation>Dateien, %1: %2</translation>
    </message>
    <message>
        <source>dropped: %1</source>
        <translation>weggelassen: %1</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>sliced</source>
        <translation>zugeschnitten</translation>
    </message>
    <message>
        <source>scaled, error %1</source>
        <translation>skaliert, Fehler %1</translation>
    </message>
    <message>
        <source>scaled</source>
        <translation>skaliert</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>Fehler %1</translation>
    </message>
    <message>
        <source>scale applied</source>
        <translation>Skalierung angewendet</translation>
    </message>
    <message>
        <source>restored</source>
        <translation>wiederhergestellt</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>averaged</source>
        <translation>gemittelt</translation>
    </message>
    <message>
        <source>LoRA added</source>
        <translation>LoRA addiert</translation>
    </message>
    <message>
        <source>from the LoRA</source>
        <translation>aus der LoRA</translation>
    </message>
    <message>
        <source>changes by %1</source>
        <translation>ändert sich um %1</translation>
    </message>
    <message>
        <source>%1 kept</source>
        <translation>%1 erhalten</translation>
    </message>
    <message>
        <source>from EMA</source>
        <translation>aus EMA</translation>
    </message>
    <message>
        <source>not cast: %1</source>
        <translation>nicht gecastet: %1</translation>
    </message>
    <message>
        <source>With the LoRA, &quot;%1&quot; would have NaN or infinite values.</source>
        <translation>Mit der LoRA hätte „%1“ NaN oder unendliche Werte.</translation>
    </message>
    <message>
        <source>Its training may have diverged. Use an earlier checkpoint.</source>
        <translation>Das Training ist womöglich divergiert. Verwenden Sie einen früheren Checkpoint.</translation>
    </message>
    <message>
        <source>Its values differed between two readings.</source>
        <translation>Die Werte unterschieden sich zwischen zwei Lesevorgängen.</translation>
    </message>
    <message>
        <source>Check the disk and try again.</source>
        <translation>Prüfen Sie den Datenträger und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>A hash in the name would vouch for the damage. Write it without one.</source>
        <translation>Ein Hash im Namen würde für den Schaden bürgen. Schreiben Sie ohne Hash.</translation>
    </message>
    <message>
        <source>To replace it all the same, convert this file on its own, or delete that output.</source>
        <translation>Um sie dennoch zu ersetzen, konvertieren Sie diese Datei einzeln oder löschen Sie jene Ausgabe.</translation>
    </message>
    <message>
        <source>Already done.</source>
        <translation>Bereits erledigt.</translation>
    </message>
    <message>
        <source>It has fewer or narrower weights than %1 was made from, so that stays.</source>
        <translation>Die Datei hat weniger oder gröbere Gewichte als die Quelle von %1, das deshalb bleibt.</translation>
    </message>
    <message>
        <source>It has NaN or infinite weights, in %1, so %2 stays.</source>
        <translation>Die Datei hat NaN oder unendliche Gewichte in %1, deshalb bleibt %2.</translation>
    </message>
    <message>
        <source>It already exists, and is not a folder.</source>
        <translation>Es existiert bereits und ist kein Ordner.</translation>
    </message>
    <message>
        <source>The folder has files of its own that stay in place of the input&apos;s: %1.</source>
        <translation>Der Ordner hat eigene Dateien, die statt derer der Eingabe bleiben: %1.</translation>
    </message>
    <message>
        <source>%1 is an input, so it stays, and a loader may take it instead.</source>
        <translation>%1 ist eine Eingabe, bleibt daher und wird von einem Lader womöglich stattdessen genommen.</translation>
    </message>
    <message>
        <source>Write to another folder, or move that file out of this one first.</source>
        <translation>Schreiben Sie in einen anderen Ordner, oder verschieben Sie jene Datei zuerst aus diesem.</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>It already exists.</source>
        <translation>Die Datei existiert bereits.</translation>
    </message>
    <message>
        <source>It is an input of this run, or was just written by it, and is never replaced.</source>
        <translation>Die Datei ist eine Eingabe dieses Vorgangs oder wurde gerade von ihm geschrieben und wird nie ersetzt.</translation>
    </message>
    <message>
        <source>It lies in Hugging Face&apos;s cache, where Tare writes nothing.</source>
        <translation>Der Pfad liegt im Cache von Hugging Face, in den Tare nichts schreibt.</translation>
    </message>
    <message>
        <source>Choose another name or folder.</source>
        <translation>Wählen Sie einen anderen Namen oder Ordner.</translation>
    </message>
    <message>
        <source>Choose another name or folder, or allow replacing it ({--overwrite}).</source>
        <translation>Wählen Sie einen anderen Namen oder Ordner oder erlauben Sie das Ersetzen ({--overwrite}).</translation>
    </message>
    <message>
        <source>It already exists, and is not a regular file.</source>
        <translation>Das Ziel existiert bereits und ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>It needs %1, but its disk has only %2 of free space.</source>
        <translation>Die Datei braucht %1, aber auf dem Datenträger sind nur %2 frei.</translation>
    </message>
    <message>
        <source>Free some space, or save to another disk.</source>
        <translation>Geben Sie Speicherplatz frei oder speichern Sie auf einem anderen Datenträger.</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>Schreiben nicht möglich: %1.</translation>
    </message>
    <message>
        <source>Use a shorter name.</source>
        <translation>Verwenden Sie einen kürzeren Namen.</translation>
    </message>
    <message>
        <source>What was written did not read back the same (%1), and was deleted.</source>
        <translation>Die geschriebene Datei wich beim Zurücklesen ab (%1) und wurde gelöscht.</translation>
    </message>
    <message>
        <source>Your input is unchanged. Check the disk and the memory, and try again.</source>
        <translation>Ihre Eingabe ist unverändert. Prüfen Sie Datenträger und Arbeitsspeicher und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Its output would be past a limit: %1</source>
        <translation>Die Ausgabe würde eine Grenze überschreiten: %1</translation>
    </message>
    <message>
        <source>It is a whole quantized module, whose weights only its own code can name: %1.</source>
        <translation>Die Datei ist ein ganzes quantisiertes Modul, dessen Gewichte nur sein eigener Code benennen kann: %1.</translation>
    </message>
    <message>
        <source>Its quantized weights lie outside the state dict, so the result would not be the whole model: %1.</source>
        <translation>Ihre quantisierten Gewichte liegen außerhalb des State-Dicts, das Ergebnis wäre also nicht das ganze Modell: %1.</translation>
    </message>
    <message>
        <source>Use the file as it is, or convert the model from before it was quantized.</source>
        <translation>Verwenden Sie die Datei, wie sie ist, oder konvertieren Sie das Modell von vor der Quantisierung.</translation>
    </message>
    <message>
        <source>Its pickle names %1, which can run programs or reach files.</source>
        <translation>Ihr Pickle nennt %1, was Programme ausführen oder auf Dateien zugreifen kann.</translation>
    </message>
    <message>
        <source>Tare ran nothing; do not load the original in Python.</source>
        <translation>Tare hat nichts ausgeführt; laden Sie das Original nicht in Python.</translation>
    </message>
    <message>
        <source>LoRA adapter</source>
        <translation>LoRA-Adapter</translation>
    </message>
    <message>
        <source>LoRA adapter for %1</source>
        <translation>LoRA-Adapter für %1</translation>
    </message>
    <message>
        <source>Variational autoencoder</source>
        <translation>Variational Autoencoder</translation>
    </message>
    <message>
        <source>%1, inpainting</source>
        <translation>%1, Inpainting</translation>
    </message>
    <message>
        <source>%1, instruct-pix2pix</source>
        <translation>%1, instruct-pix2pix</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>denoiser</source>
        <translation>Denoiser</translation>
    </message>
    <message>
        <source>VAE</source>
        <translation>VAE</translation>
    </message>
    <message>
        <source>text encoder</source>
        <translation>Text-Encoder</translation>
    </message>
    <message>
        <source>CLIP-L</source>
        <translation>CLIP-L</translation>
    </message>
    <message>
        <source>CLIP-G</source>
        <translation>CLIP-G</translation>
    </message>
    <message>
        <source>CLIP-H</source>
        <translation>CLIP-H</translation>
    </message>
    <message>
        <source>T5</source>
        <translation>T5</translation>
    </message>
    <message>
        <source>other weights</source>
        <translation>sonstige Gewichte</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; matches no name.</source>
        <translation>%1 „%2“ passt zu keinem Namen.</translation>
    </message>
    <message>
        <source>No tensor is left to write.</source>
        <translation>Es bleibt kein Tensor zum Schreiben übrig.</translation>
    </message>
    <message>
        <source>Check {--weights}, {--include} and {--exclude} against the names that &quot;tare inspect&quot; shows.</source>
        <translation>Gleichen Sie {--weights}, {--include} und {--exclude} mit den Namen ab, die „tare inspect“ anzeigt.</translation>
    </message>
    <message>
        <source>Taken along, since the chosen weights need them: %1</source>
        <translation>Mitgenommen, da die gewählten Gewichte sie brauchen: %1</translation>
    </message>
    <message>
        <source>A loader would misread weights whose scales or alphas are left out, or no longer named after them: %1.</source>
        <translation>Ein Lader würde Gewichte falsch lesen, deren Skalen oder Alphas fehlen oder nicht mehr nach ihnen heißen: %1.</translation>
    </message>
    <message>
        <source>Make {--exclude} and {--rename} treat all tensors of a layer alike.</source>
        <translation>Lassen Sie {--exclude} und {--rename} alle Tensoren einer Schicht gleich behandeln.</translation>
    </message>
    <message>
        <source>Correct it, or leave it out. Names must match as a whole, so a layer is fc.* and not fc.</source>
        <translation>Korrigieren Sie die Angabe oder lassen Sie sie weg. Namen müssen ganz passen, eine Schicht ist also fc.* und nicht fc.</translation>
    </message>
    <message>
        <source>The adapter&apos;s alpha lies beside its weights, as &quot;%1&quot;, and would be lost.</source>
        <translation>Das Alpha des Adapters liegt als „%1“ neben seinen Gewichten und ginge verloren.</translation>
    </message>
    <message>
        <source>Beside the model lie tensors that it may need: %1.</source>
        <translation>Neben dem Modell liegen Tensoren, die es vielleicht braucht: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; would both be named &quot;%3&quot;.</source>
        <translation>„%1“ und „%2“ würden beide „%3“ heißen.</translation>
    </message>
    <message>
        <source>Change the renames, or keep the stored names with &quot;tare convert-sd&quot;.</source>
        <translation>Ändern Sie die Umbenennungen oder behalten Sie mit „tare convert-sd“ die gespeicherten Namen.</translation>
    </message>
    <message>
        <source>Save it as a plain tensor from PyTorch, or leave it out with {--exclude}.</source>
        <translation>Speichern Sie ihn in PyTorch als normalen Tensor oder schließen Sie ihn mit {--exclude} aus.</translation>
    </message>
    <message>
        <source>Take the weights alone with {--weights %1}, and give their loader that alpha.</source>
        <translation>Nehmen Sie mit {--weights %1} nur die Gewichte, und geben Sie ihrem Lader dieses Alpha an.</translation>
    </message>
    <message>
        <source>Take everything with {--weights /}.</source>
        <translation>Nehmen Sie alles mit {--weights /}.</translation>
    </message>
    <message>
        <source>Take everything with {--weights /}, or the model alone with {--weights %1}.</source>
        <translation>Nehmen Sie alles mit {--weights /}, oder nur das Modell mit {--weights %1}.</translation>
    </message>
    <message>
        <source>Its metadata holds the adapter&apos;s alpha. A flat torch file has no place for that, so the adapter would have another strength.</source>
        <translation>Ihre Metadaten enthalten das Alpha des Adapters. Eine flache Torch-Datei hat dafür keinen Platz, der Adapter hätte also eine andere Stärke.</translation>
    </message>
    <message>
        <source>Write safetensors.</source>
        <translation>Schreiben Sie safetensors.</translation>
    </message>
    <message>
        <source>Its safetensors metadata is left out: a flat torch file has no place for it.</source>
        <translation>Die safetensors-Metadaten werden weggelassen: Eine flache torch-Datei hat dafür keinen Platz.</translation>
    </message>
    <message>
        <source>Its networks lie in subfolders, and no program loads them from one file.</source>
        <translation>Seine Netze liegen in Unterordnern, und kein Programm lädt sie aus einer Datei.</translation>
    </message>
    <message>
        <source>Write a folder ({--layout folder}), or give the weights of one network.</source>
        <translation>Schreiben Sie einen Ordner ({--layout folder}) oder geben Sie die Gewichte eines Netzes an.</translation>
    </message>
    <message>
        <source>All names start with &quot;%1&quot;, so from_pretrained would find none of them.</source>
        <translation>Alle Namen beginnen mit „%1“, daher fände from_pretrained keinen davon.</translation>
    </message>
    <message>
        <source>Remove that with %1.</source>
        <translation>Entfernen Sie das mit %1.</translation>
    </message>
    <message>
        <source>All names start with &quot;%1&quot;, which may be a wrapper. %2 removes it.</source>
        <translation>Alle Namen beginnen mit „%1“, was eine Hülle sein kann. %2 entfernt sie.</translation>
    </message>
    <message>
        <source>Hashes dropped, as no longer true: %1</source>
        <translation>Hashes weggelassen, da nicht mehr zutreffend: %1</translation>
    </message>
    <message>
        <source>Hashes worked out anew: %1</source>
        <translation>Hashes neu berechnet: %1</translation>
    </message>
    <message>
        <source>The weights lie under the key state_dict</source>
        <translation>Die Gewichte liegen unter dem Schlüssel state_dict</translation>
    </message>
    <message>
        <source>It holds no code, so it is safe as it is.</source>
        <translation>Es enthält keinen Code und ist so schon sicher.</translation>
    </message>
    <message>
        <source>It would not become smaller.</source>
        <translation>Es würde nicht kleiner.</translation>
    </message>
    <message>
        <source>Give its files one at a time, or convert it to a new file instead.</source>
        <translation>Geben Sie die Dateien einzeln an oder konvertieren Sie den Checkpoint stattdessen in eine neue Datei.</translation>
    </message>
    <message>
        <source>It is not one pickle with its storages (%1), so it cannot be edited.</source>
        <translation>Der Checkpoint ist kein einzelnes Pickle mit seinen Storages (%1) und lässt sich daher nicht bearbeiten.</translation>
    </message>
    <message>
        <source>Flux-style diffusion model</source>
        <translation>Diffusionsmodell im Flux-Stil</translation>
    </message>
    <message>
        <source>Latent diffusion model</source>
        <translation>Latentes Diffusionsmodell</translation>
    </message>
    <message>
        <source>Llama-style language model</source>
        <translation>Sprachmodell im Llama-Stil</translation>
    </message>
    <message>
        <source>GPT-style language model</source>
        <translation>Sprachmodell im GPT-Stil</translation>
    </message>
    <message>
        <source>T5-style transformer</source>
        <translation>Transformer im T5-Stil</translation>
    </message>
    <message>
        <source>Vision transformer</source>
        <translation>Vision Transformer</translation>
    </message>
    <message>
        <source>BERT-style transformer</source>
        <translation>Transformer im BERT-Stil</translation>
    </message>
    <message>
        <source>ResNet</source>
        <translation>ResNet</translation>
    </message>
    <message>
        <source>Network with attention</source>
        <translation>Netz mit Attention</translation>
    </message>
    <message>
        <source>Recurrent network</source>
        <translation>Rekurrentes Netz</translation>
    </message>
    <message>
        <source>Convolutional network</source>
        <translation>Faltungsnetz (CNN)</translation>
    </message>
    <message>
        <source>Neural network</source>
        <translation>Neuronales Netz</translation>
    </message>
    <message>
        <source>s3prl, late 2020: the optimizer goes, since its schedule&apos;s module no longer exists</source>
        <translation>s3prl, Ende 2020: Der Optimizer entfällt, da das Modul seines Schedules nicht mehr existiert</translation>
    </message>
    <message>
        <source>s3prl, before June 2020: the optimizer and the timer go, since their modules no longer exist</source>
        <translation>s3prl, vor Juni 2020: Optimizer und Timer entfallen, da ihre Module nicht mehr existieren</translation>
    </message>
    <message>
        <source>s3prl, early 2021: the schedules are now in s3prl.optimizers</source>
        <translation>s3prl, Anfang 2021: Die Schedules liegen jetzt in s3prl.optimizers</translation>
    </message>
    <message>
        <source>loaders would not apply its scale</source>
        <translation>Loader würden den Skalierungsfaktor nicht anwenden</translation>
    </message>
    <message>
        <source>as asked</source>
        <translation>wie gewünscht</translation>
    </message>
    <message>
        <source>noise schedule or EMA decay</source>
        <translation>Noise-Schedule oder EMA-Decay</translation>
    </message>
    <message>
        <source>quantized, with its scales</source>
        <translation>quantisiert, mit Skalen</translation>
    </message>
    <message>
        <source>models keep it wide on purpose</source>
        <translation>Modelle halten ihn absichtlich genau</translation>
    </message>
    <message>
        <source>fp8 spares a VAE and a CLIP unless they are named</source>
        <translation>fp8 verschont VAE und CLIP, wenn sie nicht genannt werden</translation>
    </message>
    <message>
        <source>holds a path or a token</source>
        <translation>enthält einen Pfad oder ein Token</translation>
    </message>
    <message>
        <source>values do not fit</source>
        <translation>Werte zu groß</translation>
    </message>
    <message>
        <source>a special kind of tensor</source>
        <translation>eine besondere Art von Tensor</translation>
    </message>
    <message>
        <source>optimizer state</source>
        <translation>Optimizer-Zustand</translation>
    </message>
    <message>
        <source>EMA copy</source>
        <translation>EMA-Kopie</translation>
    </message>
    <message>
        <source>replaced by EMA</source>
        <translation>durch EMA ersetzt</translation>
    </message>
    <message>
        <source>EMA counter</source>
        <translation>EMA-Zähler</translation>
    </message>
    <message>
        <source>not weights</source>
        <translation>keine Gewichte</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>tied to another name</source>
        <translation>an einen anderen Namen gekoppelt</translation>
    </message>
    <message>
        <source>not in the extracted part</source>
        <translation>nicht im extrahierten Teil</translation>
    </message>
    <message>
        <source>in a removed part</source>
        <translation>in einem entfernten Teil</translation>
    </message>
    <message>
        <source>in a replaced part</source>
        <translation>in einem ersetzten Teil</translation>
    </message>
    <message>
        <source>a scale that was applied, or its marker</source>
        <translation>ein angewendeter Skalierungsfaktor oder seine Markierung</translation>
    </message>
    <message>
        <source>lost, cut off</source>
        <translation>verloren, abgeschnitten</translation>
    </message>
    <message>
        <source>lost, damaged or missing</source>
        <translation>verloren, beschädigt oder fehlend</translation>
    </message>
    <message>
        <source>not a tensor</source>
        <translation>kein Tensor</translation>
    </message>
    <message>
        <source>plain and EMA weights</source>
        <translation>normale und EMA-Gewichte</translation>
    </message>
    <message>
        <source>EMA weights from the top level</source>
        <translation>EMA-Gewichte der obersten Ebene</translation>
    </message>
    <message>
        <source>plain weights from the top level</source>
        <translation>normale Gewichte der obersten Ebene</translation>
    </message>
    <message>
        <source>EMA weights from %1</source>
        <translation>EMA-Gewichte aus %1</translation>
    </message>
    <message>
        <source>plain weights from %1</source>
        <translation>normale Gewichte aus %1</translation>
    </message>
    <message>
        <source>Kept, though it tells of the training data ({--drop-private} leaves it out): %1</source>
        <translation>Behalten, obwohl es von den Trainingsdaten erzählt ({--drop-private} lässt es weg): %1</translation>
    </message>
    <message>
        <source>Metadata dropped: %1</source>
        <translation>Metadaten weggelassen: %1</translation>
    </message>
    <message>
        <source>Metadata set: %1</source>
        <translation>Metadaten gesetzt: %1</translation>
    </message>
    <message>
        <source>Left out as private ({--keep-meta} keeps it): %1</source>
        <translation>Als privat weggelassen ({--keep-meta} behält es): %1</translation>
    </message>
    <message>
        <source>Keep it with {--keep-meta}, or leave it out with {--exclude}.</source>
        <translation>Behalten Sie es mit {--keep-meta}, oder lassen Sie es mit {--exclude} weg.</translation>
    </message>
    <message>
        <source>The model needs &quot;%1&quot; to load, but it holds a path or a token.</source>
        <translation>Das Modell braucht „%1“ zum Laden, aber es enthält einen Pfad oder ein Token.</translation>
    </message>
    <message>
        <source>PyTorch zip</source>
        <translation>PyTorch (ZIP)</translation>
    </message>
    <message>
        <source>GGUF</source>
        <translation>GGUF</translation>
    </message>
    <message>
        <source>PyTorch legacy</source>
        <translation>PyTorch (Legacy)</translation>
    </message>
    <message>
        <source>PyTorch tar</source>
        <translation>PyTorch (tar)</translation>
    </message>
    <message>
        <source>TorchScript</source>
        <translation>TorchScript</translation>
    </message>
    <message>
        <source>Ranks in safetensors files</source>
        <translation>Ranks in safetensors-Dateien</translation>
    </message>
    <message>
        <source>Ranks of DTensors</source>
        <translation>Ranks aus DTensors</translation>
    </message>
    <message>
        <source>DeepSpeed ZeRO</source>
        <translation>DeepSpeed ZeRO</translation>
    </message>
    <message>
        <source>Folder of several networks</source>
        <translation>Ordner mit mehreren Netzen</translation>
    </message>
    <message>
        <source>Python pickle</source>
        <translation>Python-Pickle</translation>
    </message>
    <message>
        <source>safetensors</source>
        <translation>safetensors</translation>
    </message>
    <message>
        <source>Hugging Face shards</source>
        <translation>Hugging-Face-Shards</translation>
    </message>
    <message>
        <source>PyTorch distributed checkpoint</source>
        <translation>Verteilter PyTorch-Checkpoint</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>EMA</source>
        <translation>EMA</translation>
    </message>
    <message>
        <source>optimizer</source>
        <translation>Optimizer</translation>
    </message>
    <message>
        <source>other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>It has no part %1.</source>
        <translation>Die Datei hat keinen Teil %1.</translation>
    </message>
    <message>
        <source>Tare finds no parts of a diffusion model in it; choose by name with {--include}.</source>
        <translation>Tare findet darin keine Teile eines Diffusionsmodells; wählen Sie mit {--include} nach Namen aus.</translation>
    </message>
    <message>
        <source>Its parts are: %1.</source>
        <translation>Vorhandene Teile: %1.</translation>
    </message>
    <message>
        <source>Give a file that was made for this family of models, with the same layout of names.</source>
        <translation>Geben Sie eine Datei an, die für diese Modellfamilie erstellt wurde und dasselbe Namensschema hat.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Fehlend: %1.</translation>
    </message>
    <message>
        <source>Not in the model: %1.</source>
        <translation>Nicht im Modell: %1.</translation>
    </message>
    <message>
        <source>Of another shape: %1.</source>
        <translation>Mit anderer Form: %1.</translation>
    </message>
    <message>
        <source>Its tensors do not fit the model&apos;s part %1. %2</source>
        <translation>Die Tensoren der Datei passen nicht zum Teil %1 des Modells. %2</translation>
    </message>
    <message>
        <source>It is not a VAE, or has the names that diffusers gives one.</source>
        <translation>Die Datei ist kein VAE oder verwendet die VAE-Namen von diffusers.</translation>
    </message>
    <message>
        <source>The model needs a VAE with %1 latent channels, and this one has %2.</source>
        <translation>Das Modell braucht einen VAE mit %1 latenten Kanälen, dieser hat aber %2.</translation>
    </message>
    <message>
        <source>Part %1: from %2, %3</source>
        <translation>Teil %1: aus %2, %3</translation>
    </message>
    <message>
        <source>It has several text encoders: %1.</source>
        <translation>Die Datei hat mehrere Text-Encoder: %1.</translation>
    </message>
    <message>
        <source>Name the one to replace.</source>
        <translation>Geben Sie an, welcher ersetzt werden soll.</translation>
    </message>
    <message>
        <source>Extract all with {--keep-prefix}, and choose among them with {--include} and {--rename}.</source>
        <translation>Extrahieren Sie alle mit {--keep-prefix}, und wählen Sie mit {--include} und {--rename} aus.</translation>
    </message>
    <message>
        <source>Extract one of them, or all with {--keep-prefix}.</source>
        <translation>Extrahieren Sie einen davon oder mit {--keep-prefix} alle.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is broken, with %2 of %3 positions wrong, so some programs misread prompts. {&quot;tare convert --fix-clip&quot;} restores it.</source>
        <translation>„%1“ ist beschädigt (%2 von %3 Positionen falsch), daher lesen manche Programme Prompts falsch. {„tare convert --fix-clip“} stellt den Tensor wieder her.</translation>
    </message>
    <message>
        <source>No CLIP position_ids needed restoring</source>
        <translation>Es mussten keine position_ids von CLIP wiederhergestellt werden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid regular expression: %2.</source>
        <translation>„%1“ ist kein gültiger regulärer Ausdruck: %2.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; stays %2: %n value(s) would overflow %3.</source>
        <translation>
            <numerusform>„%1“ bleibt %2: %n Wert würde in %3 überlaufen.</numerusform>
            <numerusform>„%1“ bleibt %2: %n Werte würden in %3 überlaufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays %2: its values are too small for %3.</source>
        <translation>„%1“ bleibt %2: Die Werte sind zu klein für %3.</translation>
    </message>
    <message>
        <source>Some values would overflow %1, or be too small for it, in: %2.</source>
        <translation>Einige Werte würden in %1 überlaufen oder wären dafür zu klein, in: %2.</translation>
    </message>
    <message>
        <source>Choose a wider precision such as bf16, or keep or clamp such tensors ({--on-overflow}).</source>
        <translation>Wählen Sie eine Präzision mit größerem Wertebereich wie bf16, oder lassen Sie solche Tensoren unverändert oder begrenzen Sie sie ({--on-overflow}).</translation>
    </message>
    <message>
        <source>It holds an access token or a password.</source>
        <translation>Er enthält ein Zugriffstoken oder ein Passwort.</translation>
    </message>
    <message>
        <source>It lists the folders and captions of the training data.</source>
        <translation>Der Eintrag führt die Ordner und Captions der Trainingsdaten auf.</translation>
    </message>
    <message>
        <source>It names the folders of the training data.</source>
        <translation>Der Eintrag nennt die Ordner der Trainingsdaten.</translation>
    </message>
    <message>
        <source>It holds a path on the computer that made the file.</source>
        <translation>Der Eintrag enthält einen Pfad auf dem Computer, der die Datei erzeugt hat.</translation>
    </message>
    <message>
        <source>It is the trainer&apos;s own note.</source>
        <translation>Der Eintrag ist eine eigene Notiz der Person, die trainiert hat.</translation>
    </message>
    <message>
        <source>It holds the workflow that made the file, with its prompts and file names.</source>
        <translation>Der Eintrag enthält den Workflow, der die Datei erzeugt hat, samt Prompts und Dateinamen.</translation>
    </message>
    <message>
        <source>Only GGUF holds %1. Name the output .gguf, or choose {--format gguf}.</source>
        <translation>Nur GGUF kann %1 aufnehmen. Nennen Sie die Ausgabe .gguf, oder wählen Sie {--format gguf}.</translation>
    </message>
    <message>
        <source>GGUF has no fp8. Choose {--precision q8_0}, which is as small and loses less.</source>
        <translation>GGUF kennt kein fp8. Wählen Sie {--precision q8_0}; das ist ebenso klein und verliert weniger.</translation>
    </message>
    <message>
        <source>{--scaled} needs an fp8 precision, such as {--precision fp8-e4m3}.</source>
        <translation>{--scaled} erfordert eine fp8-Präzision, z. B. {--precision fp8-e4m3}.</translation>
    </message>
    <message>
        <source>{--keep-prefix} needs {--extract}.</source>
        <translation>{--keep-prefix} erfordert {--extract}.</translation>
    </message>
    <message>
        <source>{--set-meta} needs safetensors output: a torch file has no place for metadata.</source>
        <translation>{--set-meta} erfordert safetensors als Ausgabe: Eine torch-Datei hat keinen Platz für Metadaten.</translation>
    </message>
    <message>
        <source>{--wrap state_dict} needs torch output, in one file.</source>
        <translation>{--wrap state_dict} erfordert eine einzelne torch-Datei als Ausgabe.</translation>
    </message>
    <message>
        <source>The part %1 cannot be both removed and replaced.</source>
        <translation>Der Teil %1 kann nicht zugleich entfernt und ersetzt werden.</translation>
    </message>
    <message>
        <source>The name %1 matches a pattern that drops tensors or keeps their precision.</source>
        <translation>Der Name %1 passt auf ein Muster, das Tensoren weglässt oder ihre Präzision beibehält.</translation>
    </message>
    <message>
        <source>Choose another name, or rename those tensors first.</source>
        <translation>Wählen Sie einen anderen Namen, oder benennen Sie zuerst jene Tensoren um.</translation>
    </message>
    <message>
        <source>A new name cannot be empty, or hold = or a backslash.</source>
        <translation>Ein neuer Name darf weder leer sein noch = oder einen Backslash enthalten.</translation>
    </message>
    <message>
        <source>%1 would become %2, which names no module.</source>
        <translation>%1 würde zu %2, worin kein Modul genannt ist.</translation>
    </message>
    <message>
        <source>Give the new name in full, as in package.module.Class.</source>
        <translation>Geben Sie den neuen Namen vollständig an, z. B. package.module.Class.</translation>
    </message>
    <message>
        <source>%1 is part of how PyTorch stores data, and cannot move.</source>
        <translation>%1 gehört zur Datenspeicherung von PyTorch und lässt sich nicht verschieben.</translation>
    </message>
    <message>
        <source>Name a narrower module, or one class.</source>
        <translation>Geben Sie ein spezifischeres Modul oder eine einzelne Klasse an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Python name.</source>
        <translation>„%1“ ist kein Python-Name.</translation>
    </message>
    <message>
        <source>Nothing in it is called %1. It refers to: %2.</source>
        <translation>Nichts in der Datei heißt %1. Sie verweist auf: %2.</translation>
    </message>
    <message>
        <source>Move one of these, or the module that it starts with.</source>
        <translation>Verschieben Sie einen dieser Namen oder das Modul, mit dem er beginnt.</translation>
    </message>
    <message>
        <source>It has no entry &quot;%1&quot; that can be dropped. Its top level has: %2.</source>
        <translation>Die Datei hat keinen Eintrag „%1“, der sich weglassen lässt. Die oberste Ebene enthält: %2.</translation>
    </message>
    <message>
        <source>Name a key, an attribute or an item of a list, with / between the steps.</source>
        <translation>Geben Sie einen Schlüssel, ein Attribut oder ein Listenelement an, mit / zwischen den Ebenen.</translation>
    </message>
    <message>
        <source>Entries cannot be dropped from PyTorch&apos;s tar format.</source>
        <translation>Im tar-Format von PyTorch lassen sich keine Einträge weglassen.</translation>
    </message>
    <message>
        <source>No known repair fits it. It refers to: %1.</source>
        <translation>Keine bekannte Reparatur passt zur Datei. Sie verweist auf: %1.</translation>
    </message>
    <message>
        <source>Say where one of these is now, as in {--move models.net=my_package.net}.</source>
        <translation>Geben Sie an, wo einer dieser Namen jetzt liegt, z. B. mit {--move models.net=my_package.net}.</translation>
    </message>
    <message>
        <source>Known repair: %1</source>
        <translation>Bekannte Reparatur: %1</translation>
    </message>
    <message>
        <source>Moved: %1 -&gt; %2</source>
        <translation>Verschoben: %1 -&gt; %2</translation>
    </message>
    <message>
        <source>Dropped: %1</source>
        <translation>Weggelassen: %1</translation>
    </message>
    <message>
        <source>Scales are for blocks of %1x%2, by their shapes</source>
        <translation>Die Skalierungsfaktoren gelten ihrer Form nach für Blöcke von %1x%2</translation>
    </message>
    <message>
        <source>No loader is known to read the scales of these weights, and without them the model computes nonsense: %1.</source>
        <translation>Von keinem Lader ist bekannt, dass er die Skalen dieser Gewichte liest, und ohne sie rechnet das Modell Unsinn: %1.</translation>
    </message>
    <message>
        <source>Leave out {--scaled}, or choose another precision for them.</source>
        <translation>Lassen Sie {--scaled} weg, oder wählen Sie für sie eine andere Präzision.</translation>
    </message>
    <message>
        <source>{--scaled} changes nothing: no weight of a linear layer goes to fp8.</source>
        <translation>{--scaled} ändert nichts: Kein Gewicht eines linearen Layers wird zu fp8.</translation>
    </message>
    <message>
        <source>It holds no tensors.</source>
        <translation>Die Datei enthält keine Tensoren.</translation>
    </message>
    <message>
        <source>Give a file with a model&apos;s weights.</source>
        <translation>Geben Sie eine Datei mit den Gewichten eines Modells an.</translation>
    </message>
    <message>
        <source>None of its tensors is intact.</source>
        <translation>Kein Tensor der Datei ist intakt.</translation>
    </message>
    <message>
        <source>The output is not the whole checkpoint. It lacks: %1.</source>
        <translation>Die Ausgabe ist nicht der ganze Checkpoint. Es fehlen: %1.</translation>
    </message>
    <message>
        <source>Two of its tensors would be named &quot;%1&quot;.</source>
        <translation>Zwei Tensoren würden „%1“ heißen.</translation>
    </message>
    <message>
        <source>Salvage it to a file of its own format.</source>
        <translation>Retten Sie den Inhalt in eine Datei desselben Formats.</translation>
    </message>
    <message>
        <source>Only its tensors are written, as one flat dict.</source>
        <translation>Nur die Tensoren werden geschrieben, als ein flaches Dict.</translation>
    </message>
    <message>
        <source>Recovered, %1: %2 of %3 tensors</source>
        <translation>Gerettet, %1: %2 von %3 Tensoren</translation>
    </message>
    <message>
        <source>%1: lost</source>
        <translation>%1: verloren</translation>
    </message>
    <message>
        <source>%1: only %2 of %3 tensors survived</source>
        <translation>%1: nur %2 von %3 Tensoren erhalten</translation>
    </message>
    <message>
        <source>%1: survived whole</source>
        <translation>%1: ganz erhalten</translation>
    </message>
    <message>
        <source>Its schedule-free optimizer was in training mode, so the saved weights are not those to evaluate.</source>
        <translation>Ihr Schedule-Free-Optimierer war im Trainingsmodus, die gespeicherten Gewichte sind also nicht die zum Auswerten.</translation>
    </message>
    <message>
        <source>Resume from it, call optimizer.eval(), and save again.</source>
        <translation>Setzen Sie damit fort, rufen Sie optimizer.eval() auf und speichern Sie erneut.</translation>
    </message>
    <message>
        <source>It holds tensors, but no weights: only such things as optimizer state or constants.</source>
        <translation>Die Datei enthält Tensoren, aber keine Gewichte, sondern nur etwa Optimizer-Zustand oder Konstanten.</translation>
    </message>
    <message>
        <source>It holds several models: %1.</source>
        <translation>Die Datei enthält mehrere Modelle: %1.</translation>
    </message>
    <message>
        <source>Choose one with {--weights PATH}.</source>
        <translation>Wählen Sie eines mit {--weights PATH}.</translation>
    </message>
    <message>
        <source>Look at it with &quot;tare inspect&quot;, and name any place that you want with {--weights}.</source>
        <translation>Sehen Sie sie mit „tare inspect“ an und geben Sie die gewünschte Stelle mit {--weights} an.</translation>
    </message>
    <message>
        <source>It holds several models: %1. Only %2 is taken; {--weights} names another.</source>
        <translation>Die Datei enthält mehrere Modelle: %1. Nur %2 wird übernommen; mit {--weights} wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>Choose one with {--weights PATH}, or take them all with {--weights /}.</source>
        <translation>Wählen Sie mit {--weights PATH} eines aus oder nehmen Sie mit {--weights /} alle.</translation>
    </message>
    <message>
        <source>It has no tensors at &quot;%1&quot;.</source>
        <translation>Die Datei hat keine Tensoren unter „%1“.</translation>
    </message>
    <message>
        <source>&quot;tare inspect&quot; lists the paths in it.</source>
        <translation>„tare inspect“ listet die Pfade darin auf.</translation>
    </message>
    <message>
        <source>Its weights are at: %1.</source>
        <translation>Die Gewichte liegen unter: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds EMA weights, but plain ones were asked for.</source>
        <translation>„%1“ enthält EMA-Gewichte, verlangt wurden aber normale.</translation>
    </message>
    <message>
        <source>Leave out one of the two options.</source>
        <translation>Lassen Sie eine der beiden Optionen weg.</translation>
    </message>
    <message>
        <source>It holds only EMA weights, no plain ones.</source>
        <translation>Die Datei enthält nur EMA-Gewichte, keine normalen.</translation>
    </message>
    <message>
        <source>Ask for the EMA weights instead.</source>
        <translation>Wählen Sie stattdessen die EMA-Gewichte.</translation>
    </message>
    <message>
        <source>Some EMA tensors have no plain twin: %1.</source>
        <translation>Einige EMA-Tensoren haben kein normales Gegenstück: %1.</translation>
    </message>
    <message>
        <source>Keep both as they are ({--ema keep}).</source>
        <translation>Behalten Sie beide, wie sie sind ({--ema keep}).</translation>
    </message>
    <message>
        <source>Choose one with {--weights PATH}, or take the plain weights.</source>
        <translation>Wählen Sie mit {--weights PATH} eine aus oder nehmen Sie die normalen Gewichte.</translation>
    </message>
    <message>
        <source>Take the plain weights ({--ema none}), or keep both as they are ({--ema keep}).</source>
        <translation>Nehmen Sie die normalen Gewichte ({--ema none}) oder behalten Sie beide unverändert ({--ema keep}).</translation>
    </message>
    <message>
        <source>{--ema none} takes the plain names, as mmcv&apos;s own loader does; {--ema only} takes the ema_* copies.</source>
        <translation>{--ema none} nimmt die normalen Namen, wie der Loader von mmcv selbst; {--ema only} nimmt die ema_*-Kopien.</translation>
    </message>
    <message>
        <source>Keep all ({--ema keep}), and choose with {--include} and {--rename}.</source>
        <translation>Behalten Sie alle ({--ema keep}) und wählen Sie mit {--include} und {--rename} aus.</translation>
    </message>
    <message>
        <source>mmcv saved two copies of each weight, one as ema_*, and swaps them during training: the file does not show which is the EMA.</source>
        <translation>mmcv hat jedes Gewicht zweimal gespeichert, einmal als ema_*, und vertauscht beide im Training: Die Datei zeigt nicht, welches die EMA-Kopie ist.</translation>
    </message>
    <message>
        <source>It holds several EMA copies: %1.</source>
        <translation>Die Datei enthält mehrere EMA-Kopien: %1.</translation>
    </message>
    <message>
        <source>It holds no EMA weights.</source>
        <translation>Die Datei enthält keine EMA-Gewichte.</translation>
    </message>
    <message>
        <source>Its EMA at %1 is a list without names, and the shapes do not show which weight each belongs to.</source>
        <translation>Die EMA-Kopie unter %1 ist eine Liste ohne Namen, und die Formen zeigen nicht, welcher Eintrag zu welchem Gewicht gehört.</translation>
    </message>
    <message>
        <source>Some of its EMA tensors match no plain weight by name and shape: %1.</source>
        <translation>Einige EMA-Tensoren passen nach Name und Form zu keinem normalen Gewicht: %1.</translation>
    </message>
    <message>
        <source>Its EMA is not a trained model yet: %1.</source>
        <translation>Ihr EMA ist noch kein trainiertes Modell: %1.</translation>
    </message>
    <message>
        <source>Use a later checkpoint, or one that has the plain weights.</source>
        <translation>Verwenden Sie einen späteren Checkpoint oder einen mit den normalen Gewichten.</translation>
    </message>
    <message>
        <source>Take the plain weights (%1).</source>
        <translation>Nehmen Sie die normalen Gewichte (%1).</translation>
    </message>
    <message>
        <source>Its EMA at %1 has other names than the plain weights, and lacks some of them.</source>
        <translation>Die EMA-Kopie unter %1 hat andere Namen als die normalen Gewichte, und einige davon fehlen ihr.</translation>
    </message>
    <message>
        <source>Take it as it is ({--weights %1}), or the plain weights (%2).</source>
        <translation>Nehmen Sie es, wie es ist ({--weights %1}), oder die normalen Gewichte (%2).</translation>
    </message>
    <message>
        <source>Ask for the plain weights instead.</source>
        <translation>Wählen Sie stattdessen die normalen Gewichte.</translation>
    </message>
    <message>
        <source>It holds several EMA copies of &quot;%1&quot;.</source>
        <translation>Die Datei enthält mehrere EMA-Kopien von „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) without an EMA copy keep their plain values: %1.</source>
        <translation>
            <numerusform>%n Tensor ohne EMA-Kopie behält seine normalen Werte: %1.</numerusform>
            <numerusform>%n Tensoren ohne EMA-Kopie behalten ihre normalen Werte: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that an index can hold.</source>
        <translation>„%1“ ist als Name in einem Index nicht zulässig.</translation>
    </message>
    <message>
        <source>Use another name, or write one file.</source>
        <translation>Verwenden Sie einen anderen Namen oder schreiben Sie eine einzelne Datei.</translation>
    </message>
    <message>
        <source>It would make more than %1 shards.</source>
        <translation>Es würden mehr als %1 Shards entstehen.</translation>
    </message>
    <message>
        <source>Allow larger ones.</source>
        <translation>Erlauben Sie größere Shards.</translation>
    </message>
    <message>
        <source>It holds no optimizer state.</source>
        <translation>Die Datei enthält keinen Optimizer-Zustand.</translation>
    </message>
    <message>
        <source>Kept: %1</source>
        <translation>Behalten: %1</translation>
    </message>
    <message>
        <source>Only what torch.save writes today, or wrote from 2017 to 2020, can be slimmed in place.</source>
        <translation>Nur was torch.save heute schreibt oder von 2017 bis 2020 geschrieben hat, lässt sich im Original verschlanken.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is sparse, quantized or without data, and cannot be sliced.</source>
        <translation>„%1“ ist sparse, quantisiert oder ohne Daten und lässt sich nicht zuschneiden.</translation>
    </message>
    <message>
        <source>Give the checkpoint that slimmable training saved.</source>
        <translation>Geben Sie den Checkpoint an, den das Slimmable-Training gespeichert hat.</translation>
    </message>
    <message>
        <source>Two of its entries would be named &quot;%1&quot;.</source>
        <translation>Zwei Einträge würden „%1“ heißen.</translation>
    </message>
    <message>
        <source>That channel file was made for another supernet. Give those that this one was trained with.</source>
        <translation>Diese Kanaldatei wurde für ein anderes Supernetz erstellt. Geben Sie die an, mit denen dieses trainiert wurde.</translation>
    </message>
    <message>
        <source>%1 gives &quot;%2&quot; %3 output channels at full width, but it has %4.</source>
        <translation>%1 gibt für „%2“ bei voller Breite %3 Ausgangskanäle an, es sind aber %4.</translation>
    </message>
    <message>
        <source>%1 gives &quot;%2&quot; %3 input channels at full width, but it has %4.</source>
        <translation>%1 gibt für „%2“ bei voller Breite %3 Eingangskanäle an, es sind aber %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a grouped convolution: its weight takes %2 of %3 input channels.</source>
        <translation>„%1“ ist eine gruppierte Faltung: Das Gewicht nutzt %2 von %3 Eingangskanälen.</translation>
    </message>
    <message>
        <source>Only plain and depthwise convolutions can be split.</source>
        <translation>Nur normale und Depthwise-Faltungen lassen sich aufteilen.</translation>
    </message>
    <message>
        <source>%1 keeps %2 of the %3 channels of &quot;%4&quot;.</source>
        <translation>%1 behält %2 der %3 Kanäle von „%4“.</translation>
    </message>
    <message>
        <source>Correct that file.</source>
        <translation>Korrigieren Sie diese Datei.</translation>
    </message>
    <message>
        <source>%1 does not list these layers, so they would stay at full width: %2.</source>
        <translation>%1 führt diese Schichten nicht auf, sie blieben also in voller Breite: %2.</translation>
    </message>
    <message>
        <source>Give all those that it was trained with.</source>
        <translation>Geben Sie alle an, mit denen trainiert wurde.</translation>
    </message>
    <message>
        <source>Put the channel files in the order of training.</source>
        <translation>Bringen Sie die Kanaldateien in die Reihenfolge des Trainings.</translation>
    </message>
    <message>
        <source>Run the supernet itself, or train the subnets further after splitting.</source>
        <translation>Führen Sie das Supernetz selbst aus, oder trainieren Sie die Subnetze nach dem Aufteilen weiter.</translation>
    </message>
    <message>
        <source>These layers follow a concatenation: %1. In training they read the first channels of each branch, but a split keeps the first of the whole, so the subnets would compute something else.</source>
        <translation>Diese Schichten folgen auf eine Verkettung: %1. Im Training lasen sie die ersten Kanäle jedes Zweigs, das Aufteilen behält aber die ersten des Ganzen, die Subnetze würden also etwas anderes berechnen.</translation>
    </message>
    <message>
        <source>These layers look like GroupNorm: %1. In training they normalised all channels, in other groups, so the subnets would compute something else.</source>
        <translation>Diese Schichten sehen nach GroupNorm aus: %1. Im Training normierten sie alle Kanäle, in anderen Gruppen, die Subnetze würden also etwas anderes berechnen.</translation>
    </message>
    <message>
        <source>It has none of the layers that %1 names: %2.</source>
        <translation>Der Checkpoint hat keinen der Layer, die %1 nennt: %2.</translation>
    </message>
    <message>
        <source>%1 names layers that it does not have: %2.</source>
        <translation>%1 nennt Layer, die der Checkpoint nicht hat: %2.</translation>
    </message>
    <message>
        <source>%1 is in the wrong place of the order: it keeps %2 channels of &quot;%3&quot;, but subnet %4 was trained with at least %5.</source>
        <translation>%1 steht an der falschen Stelle der Reihenfolge: Die Datei behält %2 Kanäle von „%3“, aber Subnetz %4 wurde mit mindestens %5 trainiert.</translation>
    </message>
    <message>
        <source>%1 is last in the order, but does not match the masks of the subnet that ran last: it keeps %2 channels where %3 of &quot;%4&quot; has %5.</source>
        <translation>%1 steht an letzter Stelle, passt aber nicht zu den Masken des zuletzt gelaufenen Subnetzes: Die Datei behält %2 Kanäle, während %3 von „%4“ %5 hat.</translation>
    </message>
    <message>
        <source>The number of subnets that it has BatchNorms for is %1, but the number of channel files is %2.</source>
        <translation>Die Zahl der Subnetze, für die der Checkpoint BatchNorms hat, ist %1, die Zahl der Kanaldateien aber %2.</translation>
    </message>
    <message>
        <source>It lacks: %1.</source>
        <translation>Es fehlen: %1.</translation>
    </message>
    <message>
        <source>Only it has: %1.</source>
        <translation>Nur in dieser Datei: %1.</translation>
    </message>
    <message>
        <source>These differ in shape or kind: %1.</source>
        <translation>Diese unterscheiden sich in Form oder Art: %1.</translation>
    </message>
    <message>
        <source>Its tensors do not match those of %1. %2</source>
        <translation>Die Tensoren der Datei passen nicht zu denen von %1. %2</translation>
    </message>
    <message>
        <source>Give checkpoints of one model, or leave those tensors out with {--exclude}.</source>
        <translation>Geben Sie Checkpoints desselben Modells an oder schließen Sie diese Tensoren mit {--exclude} aus.</translation>
    </message>
    <message>
        <source>Some names differ only by a prefix: make them equal with {--rename}.</source>
        <translation>Einige Namen unterscheiden sich nur durch ein Präfix: Gleichen Sie sie mit {--rename} an.</translation>
    </message>
    <message>
        <source>Leave it out with {--exclude}.</source>
        <translation>Schließen Sie den Tensor mit {--exclude} aus.</translation>
    </message>
    <message>
        <source>Take the plain weights of all ({--ema none}), or leave those inputs out.</source>
        <translation>Nehmen Sie von allen die normalen Gewichte ({--ema none}), oder lassen Sie jene Eingaben weg.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is quantized, so it cannot be averaged.</source>
        <translation>„%1“ ist quantisiert und lässt sich daher nicht mitteln.</translation>
    </message>
    <message>
        <source>Average the checkpoints in full precision, and quantize the result.</source>
        <translation>Mitteln Sie die Checkpoints in voller Präzision und quantisieren Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a meta tensor: it has a shape but no data.</source>
        <translation>„%1“ ist ein Meta-Tensor: Er hat eine Form, aber keine Daten.</translation>
    </message>
    <message>
        <source>An average cannot also replace or restore a part.</source>
        <translation>Beim Mitteln lässt sich nicht zugleich ein Teil ersetzen oder wiederherstellen.</translation>
    </message>
    <message>
        <source>Convert the result to do that.</source>
        <translation>Konvertieren Sie dazu das Ergebnis.</translation>
    </message>
    <message>
        <source>Only some inputs have a trained EMA, so EMA weights would be mixed with plain ones.</source>
        <translation>Nur einige Eingaben haben ein trainiertes EMA, EMA-Gewichte würden also mit normalen gemischt.</translation>
    </message>
    <message>
        <source>It is a LoRA adapter, and the mean of its factors is not the mean of what they do: %1.</source>
        <translation>Es ist ein LoRA-Adapter, und das Mittel seiner Faktoren ist nicht das Mittel ihrer Wirkung: %1.</translation>
    </message>
    <message>
        <source>Merge each adapter into its base model, and average those.</source>
        <translation>Führen Sie jeden Adapter mit seinem Basismodell zusammen und mitteln Sie diese.</translation>
    </message>
    <message>
        <source>Choose other {--ratios}, or leave them out with {--exclude} and measure them again.</source>
        <translation>Wählen Sie andere {--ratios}, oder lassen Sie sie mit {--exclude} weg und messen Sie sie neu.</translation>
    </message>
    <message>
        <source>Where the inputs&apos; dtypes differ, one that holds them all is written: %1.</source>
        <translation>Wo sich die dtypes der Eingaben unterscheiden, wird einer geschrieben, der alle aufnehmen kann: %1.</translation>
    </message>
    <message>
        <source>Another input, %1: %2</source>
        <translation>Eine weitere Eingabe, %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is quantized, which safetensors cannot hold.</source>
        <translation>„%1“ ist quantisiert, was safetensors nicht speichern kann.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, which safetensors cannot hold.</source>
        <translation>„%1“ ist vom Typ %2, den safetensors nicht speichern kann.</translation>
    </message>
    <message>
        <source>%1, with their fp8 scales applied</source>
        <translation>%1, mit angewendeten fp8-Skalierungsfaktoren</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, which only GGUF can hold.</source>
        <translation>&quot;%1&quot; ist %2, was nur GGUF speichern kann.</translation>
    </message>
    <message>
        <source>To decode it, give a precision, such as {--precision fp16}.</source>
        <translation>Geben Sie zum Dekodieren eine Präzision an, etwa {--precision fp16}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is sparse, and would take %2 when dense.</source>
        <translation>„%1“ ist sparse und würde als dichter Tensor %2 belegen.</translation>
    </message>
    <message>
        <source>Leave it out with {--exclude}, and load the result with strict=False.</source>
        <translation>Lassen Sie ihn mit {--exclude} weg, und laden Sie das Ergebnis mit strict=False.</translation>
    </message>
    <message>
        <source>safetensors holds only tensors, so these entries are left out ({--format torch} keeps plain values): %1.</source>
        <translation>safetensors enthält nur Tensoren, daher werden diese Einträge weggelassen ({--format torch} behält einfache Werte): %1.</translation>
    </message>
    <message>
        <source>%1: the same, apart from rounding to %2.</source>
        <translation>%1: gleich, bis auf die Rundung auf %2.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 tensors differ.</source>
        <translation>%1: %2 von %3 Tensoren unterscheiden sich.</translation>
    </message>
    <message>
        <source>%1: the same.</source>
        <translation>%1: gleich.</translation>
    </message>
    <message>
        <source>B has the prefix &quot;%1&quot; where A has none, in %2 of the names.</source>
        <translation>Bei %2 der Namen hat B das Präfix „%1“, A dagegen keines.</translation>
    </message>
    <message>
        <source>A has the prefix &quot;%1&quot; where B has none, in %2 of the names.</source>
        <translation>Bei %2 der Namen hat A das Präfix „%1“, B dagegen keines.</translation>
    </message>
    <message>
        <source>A has the prefix &quot;%1&quot; where B has &quot;%2&quot;, in %3 of the names.</source>
        <translation>Bei %3 der Namen hat A das Präfix „%1“, B dagegen „%2“.</translation>
    </message>
    <message>
        <source>They are the same, apart from rounding to %1.</source>
        <translation>Sie sind gleich, bis auf die Rundung auf %1.</translation>
    </message>
    <message>
        <source>They differ: %1 changed, %2 only in A, %3 only in B, %4 the same.</source>
        <translation>Sie unterscheiden sich: %1 geändert, %2 nur in A, %3 nur in B, %4 gleich.</translation>
    </message>
    <message>
        <source>They are the same within the tolerance: %1 close, %2 equal.</source>
        <translation>Sie sind innerhalb der Toleranz gleich: %1 ähnlich, %2 identisch.</translation>
    </message>
    <message>
        <source>They are the same: %1 compared, all equal.</source>
        <translation>Sie sind gleich: %1 verglichen, alle identisch.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that safetensors allows.</source>
        <translation>„%1“ ist als Name in safetensors nicht zulässig.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a DTensor or a ShardedTensor, so the file holds only one rank&apos;s share.</source>
        <translation>„%1“ ist ein DTensor oder ShardedTensor, die Datei enthält also nur den Anteil eines Rangs.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a special kind of tensor that only its own class can unpack.</source>
        <translation>„%1“ ist eine besondere Art von Tensor, die nur ihre eigene Klasse entpacken kann.</translation>
    </message>
    <message>
        <source>The model needs this extra state to load, and the output cannot hold it: %1.</source>
        <translation>Das Modell braucht diesen Zusatzzustand zum Laden, und die Ausgabe kann ihn nicht aufnehmen: %1.</translation>
    </message>
    <message>
        <source>These entries are left out, because they are not weights or would keep the file from loading safely: %1.</source>
        <translation>Diese Einträge werden weggelassen, weil sie keine Gewichte sind oder das sichere Laden der Datei verhindern würden: %1.</translation>
    </message>
    <message>
        <source>It has no weights at its top level or under state_dict.</source>
        <translation>Die Datei hat weder auf der obersten Ebene noch unter state_dict Gewichte.</translation>
    </message>
    <message>
        <source>It is a supernet of mmrazor 1.x: it has candidate_bn layers.</source>
        <translation>Das ist ein Supernetz von mmrazor 1.x: Es hat candidate_bn-Layer.</translation>
    </message>
    <message>
        <source>Those files do not say which channels feed each layer; only tracing the model does. Export the subnets with mmrazor 1.x itself.</source>
        <translation>Diese Dateien geben nicht an, welche Kanäle in welchen Layer fließen; das zeigt nur ein Tracing des Modells. Exportieren Sie die Subnetze mit mmrazor 1.x selbst.</translation>
    </message>
    <message>
        <source>Save the checkpoint to a file first.</source>
        <translation>Speichern Sie den Checkpoint zuerst in einer Datei.</translation>
    </message>
    <message>
        <source>It became shorter while it was being read.</source>
        <translation>Die Datei wurde während des Lesens kürzer.</translation>
    </message>
    <message>
        <source>Nothing can be saved there: %1.</source>
        <translation>Dort kann nichts gespeichert werden: %1.</translation>
    </message>
    <message>
        <source>Close the program that has it open, then try again.</source>
        <translation>Schließen Sie das Programm, das die Datei geöffnet hat, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>A part of Tare could not be loaded: %1.</source>
        <translation>Ein Teil von Tare konnte nicht geladen werden: %1.</translation>
    </message>
    <message>
        <source>Install Tare again.</source>
        <translation>Installieren Sie Tare neu.</translation>
    </message>
    <message>
        <source>Give exactly two files.</source>
        <translation>Geben Sie genau zwei Dateien an.</translation>
    </message>
    <message>
        <source>%1 (%2 NaN or inf)</source>
        <translation>%1 (%2 NaN oder inf)</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Largest change</source>
        <translation>Größte Änderung</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Relativ</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>Only in A</source>
        <translation>Nur in A</translation>
    </message>
    <message>
        <source>Only in B</source>
        <translation>Nur in B</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>--ignore-prefix compares those too.</source>
        <translation>--ignore-prefix vergleicht auch diese.</translation>
    </message>
    <message>
        <source>Over all float tensors, the largest change is %1 and the relative change %2.</source>
        <translation>Über alle Gleitkomma-Tensoren beträgt die größte Änderung %1 und die relative Änderung %2.</translation>
    </message>
    <message>
        <source>Compare the weights of two checkpoints. Exits with 0 if the same, 1 if not, 2 on trouble.</source>
        <translation>Die Gewichte zweier Checkpoints vergleichen. Exit-Code 0 bei Gleichheit, 1 bei Unterschieden, 2 bei Problemen.</translation>
    </message>
    <message>
        <source>Compare every entry by its path: optimizer state, numbers and metadata too.</source>
        <translation>Jeden Eintrag anhand seines Pfads vergleichen: auch Optimizer-Zustand, Zahlen und Metadaten.</translation>
    </message>
    <message>
        <source>Forgive a tensor whose values all differ by at most X, in any dtype.</source>
        <translation>Einen Tensor tolerieren, dessen Werte alle höchstens um X abweichen, unabhängig vom dtype.</translation>
    </message>
    <message>
        <source>Also pair names that differ only by a prefix.</source>
        <translation>Auch Namen einander zuordnen, die sich nur durch ein Präfix unterscheiden.</translation>
    </message>
    <message>
        <source>An average takes two checkpoints or more, and there are %1.</source>
        <translation>Zum Mitteln sind mindestens zwei Checkpoints nötig; vorhanden: %1.</translation>
    </message>
    <message>
        <source>%1 and %2 are of different series, so it is unclear which are the last.</source>
        <translation>%1 und %2 gehören zu verschiedenen Reihen, daher ist unklar, welche die letzten sind.</translation>
    </message>
    <message>
        <source>Give the folder of one run, or name the files to average.</source>
        <translation>Geben Sie den Ordner eines Laufs an oder nennen Sie die zu mittelnden Dateien.</translation>
    </message>
    <message>
        <source>not among the last</source>
        <translation>nicht unter den letzten</translation>
    </message>
    <message>
        <source>an earlier average</source>
        <translation>ein früheres Mittel</translation>
    </message>
    <message>
        <source>made from %1</source>
        <translation>aus %1 erzeugt</translation>
    </message>
    <message>
        <source>%1 and %2 are different kinds of file, so one may have been made from the checkpoints of the other kind.</source>
        <translation>%1 und %2 sind verschiedene Arten von Datei, die eine könnte also aus den Checkpoints der anderen Art entstanden sein.</translation>
    </message>
    <message>
        <source>Name the files to average.</source>
        <translation>Nennen Sie die zu mittelnden Dateien.</translation>
    </message>
    <message>
        <source>the same file as %1</source>
        <translation>dieselbe Datei wie %1</translation>
    </message>
    <message>
        <source>the same weights as %1</source>
        <translation>dieselben Gewichte wie %1</translation>
    </message>
    <message>
        <source>There are %1 checkpoints and %2 ratios. Give one for each.</source>
        <translation>Es gibt %1 Checkpoints und %2 Faktoren. Geben Sie für jeden einen an.</translation>
    </message>
    <message>
        <source>The ratios must add up to more than zero.</source>
        <translation>Die Summe der Faktoren muss größer als null sein.</translation>
    </message>
    <message>
        <source>Its name does not tell whether &quot;%1&quot; is better low or high.</source>
        <translation>Aus dem Namen geht nicht hervor, ob bei „%1“ niedrig oder hoch besser ist.</translation>
    </message>
    <message>
        <source>Say which, with {--prefer low} or {--prefer high}.</source>
        <translation>Legen Sie es mit {--prefer low} oder {--prefer high} fest.</translation>
    </message>
    <message>
        <source>Name the one to go by with {--metric}.</source>
        <translation>Geben Sie die maßgebliche mit {--metric} an.</translation>
    </message>
    <message>
        <source>Say where it is with {--metric PATH}, or leave out {--best}.</source>
        <translation>Geben Sie mit {--metric PATH} an, wo sie steht, oder lassen Sie {--best} weg.</translation>
    </message>
    <message>
        <source>%1 holds weights that differ between the inputs, and would be copied from the last.</source>
        <translation>%1 enthält Gewichte, die sich zwischen den Eingaben unterscheiden, und würde von der letzten kopiert.</translation>
    </message>
    <message>
        <source>Average that file on its own too, and put the result into the folder.</source>
        <translation>Mitteln Sie diese Datei auch einzeln und legen Sie das Ergebnis in den Ordner.</translation>
    </message>
    <message>
        <source>{--metric} and {--prefer} need {--best}.</source>
        <translation>{--metric} und {--prefer} erfordern {--best}.</translation>
    </message>
    <message>
        <source>The files do not say what their metric is, so it may be better low or high.</source>
        <translation>Die Dateien sagen nicht, was ihre Metrik ist, sie kann also niedrig oder hoch besser sein.</translation>
    </message>
    <message>
        <source>its metric is not finite</source>
        <translation>Metrik ist nicht endlich</translation>
    </message>
    <message>
        <source>it has no metric</source>
        <translation>hat keine Metrik</translation>
    </message>
    <message>
        <source>Its metric is &quot;%1&quot;, but that of %2 is &quot;%3&quot;.</source>
        <translation>Die Metrik der Datei ist „%1“, die von %2 aber „%3“.</translation>
    </message>
    <message>
        <source>None of the checkpoints has a metric to choose by.</source>
        <translation>Keiner der Checkpoints hat eine Metrik, nach der sich auswählen ließe.</translation>
    </message>
    <message>
        <source>not among the lowest</source>
        <translation>nicht unter den niedrigsten</translation>
    </message>
    <message>
        <source>not among the highest</source>
        <translation>nicht unter den höchsten</translation>
    </message>
    <message>
        <source>%1 checkpoints were asked for, but only %2 could be ranked.</source>
        <translation>Verlangt wurden %1 Checkpoints, aber eine Rangfolge ließ sich nur für %2 bilden.</translation>
    </message>
    <message>
        <source>With these ratios, values of &quot;%1&quot; would overflow %2.</source>
        <translation>Mit diesen Faktoren würden Werte von „%1“ in %2 überlaufen.</translation>
    </message>
    <message>
        <source>Choose other ratios, or a wider precision such as {--precision fp32}.</source>
        <translation>Wählen Sie andere Faktoren oder eine Präzision mit größerem Wertebereich, z. B. {--precision fp32}.</translation>
    </message>
    <message>
        <source>It has too many entries to compare them all.</source>
        <translation>Die Datei hat zu viele Einträge, um alle zu vergleichen.</translation>
    </message>
    <message>
        <source>Compare only the weights.</source>
        <translation>Vergleichen Sie nur die Gewichte.</translation>
    </message>
    <message>
        <source>Wait for the save or the download to finish, or use an earlier checkpoint.</source>
        <translation>Warten Sie, bis das Speichern oder der Download fertig ist, oder verwenden Sie einen früheren Checkpoint.</translation>
    </message>
    <message>
        <source>It is a shard of %1, whose index is missing. %2 of its %3 shards are there.</source>
        <translation>Die Datei ist ein Shard von %1, dessen Index fehlt. %2 der %3 Shards sind vorhanden.</translation>
    </message>
    <message>
        <source>Its save is not complete: %1 is missing.</source>
        <translation>Die Sicherung ist unvollständig: %1 fehlt.</translation>
    </message>
    <message>
        <source>It is not valid JSON, so the adapter&apos;s base is unknown.</source>
        <translation>Die Datei ist kein gültiges JSON, daher ist die Basis des Adapters unbekannt.</translation>
    </message>
    <message>
        <source>It points at &quot;%1&quot;, which is not there.</source>
        <translation>Der Verweis zeigt auf „%1“, das nicht vorhanden ist.</translation>
    </message>
    <message>
        <source>%1 is a link that leads to no file.</source>
        <translation>%1 ist ein Link, der zu keiner Datei führt.</translation>
    </message>
    <message>
        <source>Mend it or delete it.</source>
        <translation>Korrigieren oder löschen Sie ihn.</translation>
    </message>
    <message>
        <source>its tensors have other names or shapes</source>
        <translation>seine Tensoren haben andere Namen oder Formen</translation>
    </message>
    <message>
        <source>its %1 is %2, not %3</source>
        <translation>%1 ist %2, nicht %3</translation>
    </message>
    <message>
        <source>the epoch or step inside it does not lead up to %1</source>
        <translation>die Epoche oder der Schritt darin führt nicht zu %1 hin</translation>
    </message>
    <message>
        <source>%1 does not list it among the files of its run</source>
        <translation>%1 führt ihn nicht unter den Dateien seines Laufs</translation>
    </message>
    <message>
        <source>The system would not start another thread.</source>
        <translation>Das System hat keinen weiteren Thread gestartet.</translation>
    </message>
    <message>
        <source>Close other programs, or raise the limits on processes and memory (ulimit).</source>
        <translation>Schließen Sie andere Programme, oder erhöhen Sie die Limits für Prozesse und Speicher (ulimit).</translation>
    </message>
    <message>
        <source>%1 marks it as not yet written to its end.</source>
        <translation>%1 kennzeichnet dies als noch nicht fertig geschrieben.</translation>
    </message>
    <message>
        <source>From &quot;%1&quot; on it is all zeros, as after a save or a download that did not finish.</source>
        <translation>Ab „%1“ enthält die Datei nur Nullen, wie nach einem abgebrochenen Speichern oder Download.</translation>
    </message>
    <message>
        <source>Get the file again, or use an earlier checkpoint.</source>
        <translation>Beschaffen Sie die Datei erneut, oder verwenden Sie einen früheren Checkpoint.</translation>
    </message>
    <message>
        <source>It holds files of an earlier model, and was left when Tare was killed while replacing that. Delete it, or move its files back.</source>
        <translation>Der Ordner enthält Dateien eines früheren Modells und blieb zurück, als Tare beim Ersetzen abgebrochen wurde. Löschen Sie ihn, oder verschieben Sie seine Dateien zurück.</translation>
    </message>
    <message>
        <source>Ranks of this kind cannot be salvaged together.</source>
        <translation>Ranks dieser Art lassen sich nicht gemeinsam retten.</translation>
    </message>
    <message>
        <source>Salvage the damaged file on its own.</source>
        <translation>Retten Sie die beschädigte Datei einzeln.</translation>
    </message>
    <message>
        <source>Rank %1 is missing: there is no %2.</source>
        <translation>Rank %1 fehlt: %2 ist nicht da.</translation>
    </message>
    <message>
        <source>Copy the files of all ranks into this folder. Each machine may have saved only its own.</source>
        <translation>Kopieren Sie die Dateien aller Ranks in diesen Ordner. Jeder Rechner hat vielleicht nur seine eigenen gespeichert.</translation>
    </message>
    <message>
        <source>Merge the ranks with the trainer&apos;s own tool, and convert its result.</source>
        <translation>Führen Sie die Ränge mit dem Werkzeug des Trainers zusammen und konvertieren Sie dessen Ergebnis.</translation>
    </message>
    <message>
        <source>Use another checkpoint, or save it again with the weights gathered from all ranks.</source>
        <translation>Verwenden Sie einen anderen Checkpoint, oder speichern Sie ihn erneut mit den von allen Ranks gesammelten Gewichten.</translation>
    </message>
    <message>
        <source>Its state dict is empty.</source>
        <translation>Das State Dict ist leer.</translation>
    </message>
    <message>
        <source>Give the folder that has the files of all ranks.</source>
        <translation>Geben Sie den Ordner mit den Dateien aller Ranks an.</translation>
    </message>
    <message>
        <source>Its weights are empty placeholders, without values: %1.</source>
        <translation>Die Gewichte sind leere Platzhalter ohne Werte: %1.</translation>
    </message>
    <message>
        <source>Tare does not write %1 files, and no program would load one under that name.</source>
        <translation>Tare schreibt keine %1-Dateien, und kein Programm würde die Ausgabe unter diesem Namen laden.</translation>
    </message>
    <message>
        <source>Name it .safetensors, or .pth for PyTorch&apos;s format.</source>
        <translation>Nennen Sie sie .safetensors, oder .pth für das Format von PyTorch.</translation>
    </message>
    <message>
        <source>Only converting and averaging write GGUF.</source>
        <translation>Nur Konvertieren und Mitteln schreiben GGUF.</translation>
    </message>
    <message>
        <source>These variances would be negative, so the model would compute NaN: %1.</source>
        <translation>Diese Varianzen wären negativ, das Modell würde also NaN berechnen: %1.</translation>
    </message>
    <message>
        <source>The inputs have different masks, whose mean is neither 0 nor 1: %1.</source>
        <translation>Die Eingaben haben verschiedene Masken, deren Mittel weder 0 noch 1 ist: %1.</translation>
    </message>
    <message>
        <source>Average checkpoints from after the last pruning, or make the pruning permanent first.</source>
        <translation>Mitteln Sie Checkpoints von nach dem letzten Pruning, oder machen Sie das Pruning zuerst dauerhaft.</translation>
    </message>
    <message>
        <source>The average would not be finite. %1</source>
        <translation>Das Mittel wäre nicht endlich. %1</translation>
    </message>
    <message>
        <source>Leave that checkpoint out.</source>
        <translation>Lassen Sie diesen Checkpoint weg.</translation>
    </message>
    <message>
        <source>By its name it is one rank of a model that was cut into several.</source>
        <translation>Dem Namen nach ist sie ein Rang eines Modells, das auf mehrere verteilt wurde.</translation>
    </message>
    <message>
        <source>By its name it is one shard, only a part of a model.</source>
        <translation>Dem Namen nach ist sie ein Shard, nur ein Teil eines Modells.</translation>
    </message>
    <message>
        <source>For the whole, give its folder or its index.</source>
        <translation>Für das Ganze geben Sie den Ordner oder den Index an.</translation>
    </message>
    <message>
        <source>never updated</source>
        <translation>nie aktualisiert</translation>
    </message>
    <message>
        <source>%1 its starting value, after %2 updates with a decay of %3</source>
        <translation>zu %1 der Startwert, nach %2 Aktualisierungen mit einem Decay von %3</translation>
    </message>
    <message>
        <source>%1 updates</source>
        <translation>%1 Aktualisierungen</translation>
    </message>
    <message>
        <source>its BatchNorm statistics are still near their starting values</source>
        <translation>seine BatchNorm-Statistiken liegen noch nahe den Startwerten</translation>
    </message>
    <message>
        <source>not a trained model yet: %1</source>
        <translation>noch kein trainiertes Modell: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one rank&apos;s share of FSDP&apos;s flattened weights.</source>
        <translation>„%1“ ist der Anteil eines Rangs an den flachen Gewichten von FSDP.</translation>
    </message>
    <message>
        <source>It is one rank of a model that was cut into several: its %1 is %2.</source>
        <translation>Sie ist ein Rang eines Modells, das auf mehrere verteilt wurde: %1 ist %2.</translation>
    </message>
    <message>
        <source>Its network is packed into a byte string, as skorch saves one. The tensors beside that are not the model.</source>
        <translation>Ihr Netz steckt in einer Bytefolge, wie skorch es speichert. Die Tensoren daneben sind nicht das Modell.</translation>
    </message>
    <message>
        <source>Save the network&apos;s state_dict() from Python (in skorch: save_params), and convert that.</source>
        <translation>Speichern Sie das state_dict() des Netzes aus Python (in skorch: save_params) und konvertieren Sie dieses.</translation>
    </message>
    <message>
        <source>Save its state_dict() from PyTorch, and convert that with {--format torch}.</source>
        <translation>Speichern Sie in PyTorch sein state_dict() und konvertieren Sie dieses mit {--format torch}.</translation>
    </message>
    <message>
        <source>Use the file as it is: that program loads no other form of it.</source>
        <translation>Verwenden Sie die Datei, wie sie ist: Jenes Programm lädt keine andere Form davon.</translation>
    </message>
    <message>
        <source>It is a YOLO model. Ultralytics and YOLOv5 load only the whole pickled network, not bare weights.</source>
        <translation>Es ist ein YOLO-Modell. Ultralytics und YOLOv5 laden nur das ganze gepickelte Netz, keine bloßen Gewichte.</translation>
    </message>
    <message>
        <source>{&quot;tare repair --drop optimizer&quot;} makes a smaller file that they load. For other formats, use their own export.</source>
        <translation>{„tare repair --drop optimizer“} erzeugt eine kleinere Datei, die sie laden. Für andere Formate verwenden Sie deren eigenen Export.</translation>
    </message>
    <message>
        <source>It is a hypernetwork of A1111, which needs its nested layout and its settings.</source>
        <translation>Es ist ein Hypernetwork von A1111, das seinen verschachtelten Aufbau und seine Einstellungen braucht.</translation>
    </message>
    <message>
        <source>It is a voice model, whose program builds the network from the config beside the weights.</source>
        <translation>Es ist ein Stimmmodell, dessen Programm das Netz aus der config neben den Gewichten aufbaut.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid pattern.</source>
        <translation>„%1“ ist kein gültiges Muster.</translation>
    </message>
    <message>
        <source>Close each [ with a ]. For a [ in a name, write [[].</source>
        <translation>Schließen Sie jede [ mit einer ]. Für eine [ im Namen schreiben Sie [[].</translation>
    </message>
    <message>
        <source>{--format} contradicts the extension of %1.</source>
        <translation>{--format} widerspricht der Endung von %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Tied, and written twice ({--tied once} writes one): %1</source>
        <translation>Gekoppelt und doppelt geschrieben ({--tied once} schreibt nur einen): %1</translation>
    </message>
    <message>
        <source>{--dtype} needs {--save-inf}; without that, the files would be removed.</source>
        <translation>{--dtype} erfordert {--save-inf}; ohne diese Option würden die Dateien gelöscht.</translation>
    </message>
    <message>
        <source>{--save-inf} rewrites files in place and cannot be undone, so {--trash} does not apply.</source>
        <translation>{--save-inf} überschreibt die Originaldateien und kann nicht rückgängig gemacht werden; {--trash} ist daher nicht anwendbar.</translation>
    </message>
    <message>
        <source>It holds more than %1 models.</source>
        <translation>Es enthält mehr als %1 Modelle.</translation>
    </message>
    <message>
        <source>Read from %1 in the archive.</source>
        <translation>Gelesen aus %1 im Archiv.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a DTensor whose layout Tare does not know.</source>
        <translation>„%1“ ist ein DTensor, dessen Aufteilung Tare nicht kennt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was saved before the ranks had added their terms up.</source>
        <translation>„%1“ wurde gespeichert, bevor die Ranks ihre Terme addiert hatten.</translation>
    </message>
    <message>
        <source>Only some of its ranks have &quot;%1&quot;.</source>
        <translation>Nur einige seiner Ranks haben „%1“.</translation>
    </message>
    <message>
        <source>It holds the ranks of several saves, such as %1 and %2.</source>
        <translation>Es enthält die Ranks mehrerer Speicherungen, etwa %1 und %2.</translation>
    </message>
    <message>
        <source>Move the files of one into a folder of their own.</source>
        <translation>Verschieben Sie die Dateien einer davon in einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>The sizes of its ZeRO partitions do not match the parameters that it lists.</source>
        <translation>Die Größen seiner ZeRO-Partitionen passen nicht zu den aufgeführten Parametern.</translation>
    </message>
    <message>
        <source>It has no ZeRO master weights, so those in the type of training are taken.</source>
        <translation>Es hat keine ZeRO-Master-Gewichte, daher werden die im Typ des Trainings genommen.</translation>
    </message>
    <message>
        <source>It was cut by tensors, layers or experts, and only the model&apos;s code knows how.</source>
        <translation>Es wurde nach Tensoren, Schichten oder Experten geteilt, und nur der Code des Modells weiß, wie.</translation>
    </message>
    <message>
        <source>%1 is of another save than rank 0.</source>
        <translation>%1 stammt aus einer anderen Speicherung als Rank 0.</translation>
    </message>
    <message>
        <source>Give the files of one step.</source>
        <translation>Geben Sie die Dateien eines Schritts an.</translation>
    </message>
    <message>
        <source>Its files do not say how many ranks there were. If %1 is lost, the tensors are too short.</source>
        <translation>Seine Dateien sagen nicht, wie viele Ranks es gab. Fehlt %1, sind die Tensoren zu kurz.</translation>
    </message>
    <message>
        <source>These files in %1 would be replaced, and may be your own: %2.</source>
        <translation>Diese Dateien in %1 würden ersetzt und sind vielleicht Ihre eigenen: %2.</translation>
    </message>
    <message>
        <source>Move them away, or choose another folder.</source>
        <translation>Verschieben Sie sie oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Two of its files would have this name.</source>
        <translation>Zwei seiner Dateien hätten diesen Namen.</translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <translation>Benennen Sie eine davon um.</translation>
    </message>
    <message>
        <source>The zip archive cannot be written.</source>
        <translation>Das Zip-Archiv lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>Write a folder instead.</source>
        <translation>Schreiben Sie stattdessen einen Ordner.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that a zip archive can hold.</source>
        <translation>„%1“ ist kein Name, den ein Zip-Archiv aufnehmen kann.</translation>
    </message>
    <message>
        <source>Rename that file.</source>
        <translation>Benennen Sie diese Datei um.</translation>
    </message>
    <message>
        <source>This Tare was built without QuaZip, so it cannot write a zip archive.</source>
        <translation>Dieses Tare wurde ohne QuaZip gebaut und kann daher kein Zip-Archiv schreiben.</translation>
    </message>
    <message>
        <source>Write a folder, and zip that.</source>
        <translation>Schreiben Sie einen Ordner und packen Sie diesen.</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>kopiert</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>bearbeitet</translation>
    </message>
    <message>
        <source>converted</source>
        <translation>konvertiert</translation>
    </message>
    <message>
        <source>left out as training state</source>
        <translation>als Trainingszustand weggelassen</translation>
    </message>
    <message>
        <source>left out as hidden</source>
        <translation>als versteckt weggelassen</translation>
    </message>
    <message>
        <source>left out as other copies of the weights</source>
        <translation>als weitere Kopien der Gewichte weggelassen</translation>
    </message>
    <message>
        <source>left out with their part</source>
        <translation>mit ihrem Teil weggelassen</translation>
    </message>
    <message>
        <source>left out as made for another kind of model</source>
        <translation>als für eine andere Art Modell bestimmt weggelassen</translation>
    </message>
    <message>
        <source>The config says %1, so that the loader does not cast the tensors that would not fit.</source>
        <translation>Die Konfiguration nennt %1, damit der Lader die Tensoren, die nicht passen würden, nicht umwandelt.</translation>
    </message>
    <message>
        <source>from_pretrained does not read the scales of {--scaled}.</source>
        <translation>from_pretrained liest die Faktoren von {--scaled} nicht.</translation>
    </message>
    <message>
        <source>Write one file, or leave out {--scaled}.</source>
        <translation>Schreiben Sie eine Datei oder lassen Sie {--scaled} weg.</translation>
    </message>
    <message>
        <source>Only some layers would lose their scales, and the config cannot say which.</source>
        <translation>Nur einige Schichten verlören ihre Faktoren, und die Konfiguration kann nicht sagen, welche.</translation>
    </message>
    <message>
        <source>Widen all layers, or none.</source>
        <translation>Erweitern Sie alle Schichten oder keine.</translation>
    </message>
    <message>
        <source>The config says that the output layer is not tied, and the weights have none, so it would be random.</source>
        <translation>Laut Konfiguration ist die Ausgabeschicht nicht gekoppelt, und die Gewichte haben keine; sie wäre also zufällig.</translation>
    </message>
    <message>
        <source>If it was tied in training, set tie_word_embeddings to true in config.json.</source>
        <translation>War sie im Training gekoppelt, setzen Sie tie_word_embeddings in config.json auf true.</translation>
    </message>
    <message>
        <source>Its %1 is not valid JSON.</source>
        <translation>Seine %1 ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>PEFT keeps the alpha of %1 in adapter_config.json. Without that, its strength is unknown.</source>
        <translation>PEFT speichert das Alpha von %1 in adapter_config.json. Ohne diese Datei ist die Stärke unbekannt.</translation>
    </message>
    <message>
        <source>Give the folder that has both files. If forced, alpha is taken to be the rank.</source>
        <translation>Geben Sie den Ordner mit beiden Dateien an. Wird es erzwungen, gilt der Rang als Alpha.</translation>
    </message>
    <message>
        <source>Correct it, or take the files from another folder with {--files-from}.</source>
        <translation>Korrigieren Sie sie oder nehmen Sie die Dateien mit {--files-from} aus einem anderen Ordner.</translation>
    </message>
    <message>
        <source>Give {--files-from} the folder of the model that these weights are for.</source>
        <translation>Geben Sie {--files-from} den Ordner des Modells, zu dem diese Gewichte gehören.</translation>
    </message>
    <message>
        <source>By the config, &quot;%1&quot; should be %2, but it is %3.</source>
        <translation>Laut Konfiguration sollte „%1“ %2 sein, ist aber %3.</translation>
    </message>
    <message>
        <source>The config has %1 layers, and the weights have %2.</source>
        <translation>Die Konfiguration hat %1 Schichten, die Gewichte haben %2.</translation>
    </message>
    <message>
        <source>The last rank seems to be missing: copy %1 into this folder.</source>
        <translation>Der letzte Rank scheint zu fehlen: Kopieren Sie %1 in diesen Ordner.</translation>
    </message>
    <message>
        <source>Give the folder that has the model&apos;s config.json with {--files-from}.</source>
        <translation>Geben Sie mit {--files-from} den Ordner mit der config.json des Modells an.</translation>
    </message>
    <message>
        <source>The LoRA changes the vocabulary to %1 words, but has no tokenizer, so the base&apos;s is kept.</source>
        <translation>Die LoRA ändert das Vokabular auf %1 Wörter, hat aber keinen Tokenizer; daher bleibt der des Basismodells.</translation>
    </message>
    <message>
        <source>The tokenizer is the LoRA&apos;s.</source>
        <translation>Der Tokenizer ist der der LoRA.</translation>
    </message>
    <message>
        <source>Its adapter does not have the names under which PEFT saves one, so it would not be loaded.</source>
        <translation>Sein Adapter hat nicht die Namen, unter denen PEFT einen speichert, und würde daher nicht geladen.</translation>
    </message>
    <message>
        <source>Save it with PEFT&apos;s save_pretrained, or write one file.</source>
        <translation>Speichern Sie ihn mit PEFTs save_pretrained oder schreiben Sie eine Datei.</translation>
    </message>
    <message>
        <source>There is no config.json, which from_pretrained needs. {--files-from} takes it from another folder.</source>
        <translation>Es gibt keine config.json, die from_pretrained braucht. {--files-from} nimmt sie aus einem anderen Ordner.</translation>
    </message>
    <message>
        <source>The files are those of a whole pipeline, but the weights are one network.</source>
        <translation>Die Dateien gehören zu einer ganzen Pipeline, aber die Gewichte sind ein einzelnes Netz.</translation>
    </message>
    <message>
        <source>Give the subfolder of that network, such as unet, to {--files-from}.</source>
        <translation>Geben Sie {--files-from} den Unterordner dieses Netzes, etwa unet.</translation>
    </message>
    <message>
        <source>No tensor is left for %1, which the model needs.</source>
        <translation>Für %1 bleibt kein Tensor übrig, aber das Modell braucht es.</translation>
    </message>
    <message>
        <source>Check {--include} and {--exclude}.</source>
        <translation>Prüfen Sie {--include} und {--exclude}.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not start with the name of a subfolder, so it has no place.</source>
        <translation>„%1“ beginnt nicht mit dem Namen eines Unterordners und hat daher keinen Platz.</translation>
    </message>
    <message>
        <source>Leave the start of the names as it is, or convert one subfolder.</source>
        <translation>Lassen Sie den Anfang der Namen, wie er ist, oder konvertieren Sie einen Unterordner.</translation>
    </message>
    <message>
        <source>Its optimizer files hold ZeRO&apos;s only weights in full precision.</source>
        <translation>Seine Optimierer-Dateien enthalten ZeROs einzige Gewichte in voller Präzision.</translation>
    </message>
    <message>
        <source>It has no files that hold only optimizer state.</source>
        <translation>Es hat keine Dateien, die nur Optimierer-Zustand enthalten.</translation>
    </message>
    <message>
        <source>So ZeRO&apos;s files beside it stay.</source>
        <translation>Daher bleiben ZeROs Dateien daneben.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Could free</source>
        <translation>Einsparbar</translation>
    </message>
    <message>
        <source>safer</source>
        <translation>sicherer</translation>
    </message>
    <message>
        <source>Suggestions:</source>
        <translation>Vorschläge:</translation>
    </message>
    <message>
        <source>Nothing was changed. The window&apos;s Library does all of these. So do &quot;tare prune&quot; for runs, and for pickles and fp32 &quot;tare convert --replace-original trash&quot; with the preset make-safe or save-space.</source>
        <translation>Nichts wurde geändert. Die Bibliothek im Fenster erledigt all das. Ebenso &quot;tare prune&quot; für Läufe und, für Pickles und fp32, &quot;tare convert --replace-original trash&quot; mit der Vorgabe make-safe oder save-space.</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s), %1</source>
        <translation>
            <numerusform>%n Modell, %1</numerusform>
            <numerusform>%n Modelle, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>List the models in folders: what they are, which are unsafe or copies, and what could be freed.</source>
        <translation>Die Modelle in Ordnern auflisten: was sie sind, welche unsicher oder Kopien sind und was frei werden könnte.</translation>
    </message>
    <message>
        <source>Only list them, from their indexes. Look for neither copies nor savings.</source>
        <translation>Nur anhand der Indizes auflisten, ohne nach Kopien oder Einsparungen zu suchen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a kind of tensor that GGUF cannot hold.</source>
        <translation>&quot;%1&quot; ist eine Art Tensor, die GGUF nicht speichern kann.</translation>
    </message>
    <message>
        <source>Convert the model from before it was quantized, or leave the tensor out with {--exclude}.</source>
        <translation>Konvertieren Sie das Modell von vor der Quantisierung, oder lassen Sie den Tensor mit {--exclude} weg.</translation>
    </message>
    <message>
        <source>Its GGUF metadata has a value of the unknown type %1.</source>
        <translation>Seine GGUF-Metadaten haben einen Wert des unbekannten Typs %1.</translation>
    </message>
    <message>
        <source>Its GGUF header is larger than %1.</source>
        <translation>Sein GGUF-Header ist größer als %1.</translation>
    </message>
    <message>
        <source>Its GGUF metadata has an array of arrays, which no program loads.</source>
        <translation>Seine GGUF-Metadaten enthalten ein Array von Arrays, das kein Programm lädt.</translation>
    </message>
    <message>
        <source>Verify every byte</source>
        <translation>Jedes Byte prüfen</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Zurücklegen</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Diffusion model</source>
        <translation>Diffusionsmodell</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>Sprachmodell</translation>
    </message>
    <message>
        <source>Text encoder</source>
        <translation>Text-Encoder</translation>
    </message>
    <message>
        <source>Image encoder</source>
        <translation>Bild-Encoder</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>Embedding</translation>
    </message>
    <message>
        <source>Hypernetwork</source>
        <translation>Hypernetwork</translation>
    </message>
    <message>
        <source>Upscaler</source>
        <translation>Upscaler</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Detektor</translation>
    </message>
    <message>
        <source>Training run</source>
        <translation>Trainingslauf</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Remove: the same as %1</source>
        <translation>Entfernen: dasselbe wie %1</translation>
    </message>
    <message>
        <source>Remove a broken download</source>
        <translation>Defekten Download entfernen</translation>
    </message>
    <message>
        <source>Halve to fp16</source>
        <translation>Auf fp16 halbieren</translation>
    </message>
    <message>
        <source>Drop training state, and halve</source>
        <translation>Trainingszustand verwerfen und halbieren</translation>
    </message>
    <message>
        <source>Drop training state</source>
        <translation>Trainingszustand verwerfen</translation>
    </message>
    <message>
        <source>Make safe, and halve</source>
        <translation>Sicher machen und halbieren</translation>
    </message>
    <message>
        <source>Remove older checkpoints</source>
        <translation>Ältere Checkpoints entfernen</translation>
    </message>
    <message>
        <source>Stops at %1%</source>
        <translation>Endet bei %1 %</translation>
    </message>
    <message>
        <source>Cut short</source>
        <translation>Abgeschnitten</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>Failed download</source>
        <translation>Download gescheitert</translation>
    </message>
    <message numerus="yes">
        <source>Disarm %n dangerous file(s)</source>
        <translation>
            <numerusform>%n gefährliche Datei entschärfen</numerusform>
            <numerusform>%n gefährliche Dateien entschärfen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n pickle(s) safe</source>
        <translation>
            <numerusform>%n Pickle sicher machen</numerusform>
            <numerusform>%n Pickles sicher machen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop the training state of %n file(s)</source>
        <translation>
            <numerusform>Trainingszustand von %n Datei verwerfen</numerusform>
            <numerusform>Trainingszustand von %n Dateien verwerfen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n copy(s)</source>
        <translation>
            <numerusform>%n Kopie entfernen</numerusform>
            <numerusform>%n Kopien entfernen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n broken download(s)</source>
        <translation>
            <numerusform>%n defekten Download entfernen</numerusform>
            <numerusform>%n defekte Downloads entfernen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n older checkpoint(s) of runs</source>
        <translation>
            <numerusform>%n älteren Checkpoint aus Läufen entfernen</numerusform>
            <numerusform>%n ältere Checkpoints aus Läufen entfernen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Halve %n fp32 model(s)</source>
        <translation>
            <numerusform>%n fp32-Modell halbieren</numerusform>
            <numerusform>%n fp32-Modelle halbieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Would run a command</source>
        <translation>Würde Befehle ausführen</translation>
    </message>
    <message>
        <source>Pickle with a safe twin</source>
        <translation>Pickle mit sicherem Zwilling</translation>
    </message>
    <message>
        <source>Exact copy</source>
        <translation>Exakte Kopie</translation>
    </message>
    <message>
        <source>Older checkpoint</source>
        <translation>Älterer Checkpoint</translation>
    </message>
    <message>
        <source>Pickle, with training state</source>
        <translation>Pickle mit Trainingszustand</translation>
    </message>
    <message>
        <source>Pickle</source>
        <translation>Pickle</translation>
    </message>
    <message>
        <source>Has training state</source>
        <translation>Hat Trainingszustand</translation>
    </message>
    <message>
        <source>Could be fp16</source>
        <translation>Könnte fp16 sein</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) lead here</source>
        <translation>
            <numerusform>%n Link führt hierher</numerusform>
            <numerusform>%n Links führen hierher</numerusform>
        </translation>
    </message>
    <message>
        <source>Tare does not know the program that loads it, which may need this very file.</source>
        <translation>Tare kennt das Programm nicht, das es lädt; es braucht vielleicht genau diese Datei.</translation>
    </message>
    <message>
        <source>%1 lies beside it, and has other weights.</source>
        <translation>%1 liegt daneben und hat andere Gewichte.</translation>
    </message>
    <message>
        <source>Let the original stay, and convert it to a new file beside it.</source>
        <translation>Lassen Sie das Original stehen und konvertieren Sie es in eine neue Datei daneben.</translation>
    </message>
    <message>
        <source>It is a whole network with its code, and its program could not load bare weights.</source>
        <translation>Es ist ein ganzes Netz samt Code, und sein Programm könnte bloße Gewichte nicht laden.</translation>
    </message>
    <message>
        <source>%1 saved it, and its %2 could not load safetensors.</source>
        <translation>%1 hat es gespeichert, und dessen %2 könnte safetensors nicht laden.</translation>
    </message>
    <message>
        <source>It is a model&apos;s folder or archive, or a part of one, and only single files are replaced.</source>
        <translation>Es ist Ordner oder Archiv eines Modells oder ein Teil davon; ersetzt werden nur einzelne Dateien.</translation>
    </message>
    <message>
        <source>Convert the folder to a new one, and remove the old one yourself.</source>
        <translation>Konvertieren Sie den Ordner in einen neuen und entfernen Sie den alten selbst.</translation>
    </message>
    <message>
        <source>Its training run would resume from it.</source>
        <translation>Sein Trainingslauf würde damit fortgesetzt.</translation>
    </message>
    <message>
        <source>It is a link.</source>
        <translation>Es ist ein Link.</translation>
    </message>
    <message>
        <source>The link %1 leads to it.</source>
        <translation>Der Link %1 führt dorthin.</translation>
    </message>
    <message>
        <source>It has other names (hard links), which would keep its bytes.</source>
        <translation>Es hat weitere Namen (Hardlinks), die seine Bytes behielten.</translation>
    </message>
    <message>
        <source>The output would lack some of its weights, such as %1.</source>
        <translation>Der Ausgabe würden Gewichte fehlen, etwa %1.</translation>
    </message>
    <message>
        <source>Nothing in it would change.</source>
        <translation>Nichts darin würde sich ändern.</translation>
    </message>
    <message>
        <source>Rename one of the two.</source>
        <translation>Benennen Sie eine der beiden um.</translation>
    </message>
    <message>
        <source>A replacement is the whole model, as safetensors under the original&apos;s name.</source>
        <translation>Ein Ersatz ist das ganze Modell, als safetensors unter dem Namen des Originals.</translation>
    </message>
    <message>
        <source>Rounding keeps %1 of the change</source>
        <translation>Nach dem Runden bleiben %1 der Änderung</translation>
    </message>
    <message>
        <source>The LoRA&apos;s layer &quot;%1&quot; has NaN or infinite values.</source>
        <translation>Die Schicht „%1“ der LoRA hat NaN oder unendliche Werte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is quantized, so a LoRA cannot be added to it.</source>
        <translation>„%1“ ist quantisiert, daher lässt sich keine LoRA addieren.</translation>
    </message>
    <message>
        <source>Give a wider precision such as {--precision bf16}, or use the base in full precision.</source>
        <translation>Wählen Sie eine breitere Genauigkeit wie {--precision bf16}, oder nehmen Sie das Basismodell in voller Genauigkeit.</translation>
    </message>
    <message>
        <source>Use the base in full precision, and quantize the result.</source>
        <translation>Nehmen Sie das Basismodell in voller Genauigkeit, und quantisieren Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>It does not show which base it is for.</source>
        <translation>Sie zeigt nicht, für welches Basismodell sie ist.</translation>
    </message>
    <message>
        <source>It seems to be for %1.</source>
        <translation>Sie scheint für %1 zu sein.</translation>
    </message>
    <message>
        <source>It is no LoRA, LoHa or LoKr.</source>
        <translation>Es ist keine LoRA, LoHa oder LoKr.</translation>
    </message>
    <message>
        <source>Give the base model as the input, and the adapter to {--lora}.</source>
        <translation>Geben Sie das Basismodell als Eingabe an und den Adapter bei {--lora}.</translation>
    </message>
    <message>
        <source>Two of the LoRAs each have their own &quot;%1&quot;, and only the last would count.</source>
        <translation>Zwei der LoRAs haben je ein eigenes „%1“, und nur das letzte würde zählen.</translation>
    </message>
    <message>
        <source>Bake only one of them.</source>
        <translation>Rechnen Sie nur eine davon ein.</translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) of %1 have no place in this model, or another shape: %2. %3</source>
        <translation>
            <numerusform>%n Tensor von %1 hat in diesem Modell keinen Platz oder eine andere Form: %2. %3</numerusform>
            <numerusform>%n Tensoren von %1 haben in diesem Modell keinen Platz oder eine andere Form: %2. %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the base that it was trained on. To do without those tensors, first convert the LoRA with {--exclude}.</source>
        <translation>Geben Sie das Basismodell an, auf dem sie trainiert wurde. Um auf diese Tensoren zu verzichten, konvertieren Sie die LoRA zuerst mit {--exclude}.</translation>
    </message>
    <message>
        <source>With the LoRA, the embedding has %1 words and the output layer %2.</source>
        <translation>Mit der LoRA hat das Embedding %1 Wörter und die Ausgabeschicht %2.</translation>
    </message>
    <message>
        <source>Save the adapter again, with save_embedding_layers=True.</source>
        <translation>Speichern Sie den Adapter erneut, mit save_embedding_layers=True.</translation>
    </message>
    <message>
        <source>The LoRA changes only one use of &quot;%1&quot;, and this kind of model cannot have two copies of it.</source>
        <translation>Die LoRA ändert nur eine Verwendung von „%1“, und diese Art Modell kann keine zwei Kopien davon haben.</translation>
    </message>
    <message>
        <source>Load it with PEFT, beside its base.</source>
        <translation>Laden Sie sie mit PEFT, neben ihrem Basismodell.</translation>
    </message>
    <message>
        <source>The output layer is no longer tied to the embedding, so the config needs tie_word_embeddings: false.</source>
        <translation>Die Ausgabeschicht ist nicht mehr an das Embedding gebunden; die Konfiguration braucht daher tie_word_embeddings: false.</translation>
    </message>
    <message>
        <source>Merge it with PEFT, in Python.</source>
        <translation>Führen Sie ihn mit PEFT in Python zusammen.</translation>
    </message>
    <message>
        <source>It is a PEFT adapter of the type %1, not a LoRA.</source>
        <translation>Es ist ein PEFT-Adapter vom Typ %1, keine LoRA.</translation>
    </message>
    <message>
        <source>It was started with %1, which changes the base model, so it does not fit the original.</source>
        <translation>Sie wurde mit %1 begonnen, was das Basismodell ändert; daher passt sie nicht zum Original.</translation>
    </message>
    <message>
        <source>Save it from PEFT with path_initial_model_for_weight_conversion, or merge it there.</source>
        <translation>Speichern Sie sie aus PEFT mit path_initial_model_for_weight_conversion, oder führen Sie sie dort zusammen.</translation>
    </message>
    <message>
        <source>Its config has %1, so it does more than add to the weights.</source>
        <translation>Ihre Konfiguration hat %1; sie tut also mehr, als zu den Gewichten zu addieren.</translation>
    </message>
    <message>
        <source>Its layer &quot;%1&quot; has another size than in the other LoRAs.</source>
        <translation>Ihre Schicht „%1“ hat eine andere Größe als in den anderen LoRAs.</translation>
    </message>
    <message>
        <source>Give LoRAs for one base model.</source>
        <translation>Geben Sie LoRAs für ein und dasselbe Basismodell an.</translation>
    </message>
    <message>
        <source>No layer has a rank above %1, so all of the change is kept.</source>
        <translation>Keine Schicht hat einen Rang über %1, daher bleibt die ganze Änderung erhalten.</translation>
    </message>
    <message>
        <source>It is no LoRA, so it has no rank.</source>
        <translation>Es ist keine LoRA und hat daher keinen Rang.</translation>
    </message>
    <message>
        <source>Give only LoRAs, or leave out {--rank}.</source>
        <translation>Geben Sie nur LoRAs an, oder lassen Sie {--rank} weg.</translation>
    </message>
    <message>
        <source>Only a plain LoRA can be joined or shrunk, but no DoRA, LoHa or LoKr. It has: %1.</source>
        <translation>Nur eine einfache LoRA lässt sich verbinden oder verkleinern, keine DoRA, LoHa oder LoKr. Sie hat: %1.</translation>
    </message>
    <message>
        <source>Bake it into its base with {--lora}.</source>
        <translation>Rechnen Sie sie mit {--lora} in ihr Basismodell ein.</translation>
    </message>
    <message>
        <source>It names its layers in another way than %1.</source>
        <translation>Sie benennt ihre Schichten anders als %1.</translation>
    </message>
    <message>
        <source>Give LoRAs from one kind of trainer, or bake them into their base with {--lora}.</source>
        <translation>Geben Sie LoRAs aus einer Art Trainer an, oder rechnen Sie sie mit {--lora} in ihr Basismodell ein.</translation>
    </message>
    <message>
        <source>The LoRA changes the weights so little that rounding would leave only %1 of that.</source>
        <translation>Die LoRA ändert die Gewichte so wenig, dass nach dem Runden nur %1 davon blieben.</translation>
    </message>
    <message>
        <source>Keep it with %1.</source>
        <translation>Erhalten Sie sie mit %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has NaN or infinite values, which %2 cannot hold.</source>
        <translation>„%1“ hat NaN oder unendliche Werte, die %2 nicht aufnehmen kann.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has values that are too large for the scales of %2.</source>
        <translation>„%1“ hat Werte, die für die Skalen von %2 zu groß sind.</translation>
    </message>
    <message>
        <source>Leave it as it is with {--keep-precision}.</source>
        <translation>Lassen Sie ihn mit {--keep-precision} unverändert.</translation>
    </message>
    <message>
        <source>GGUF holds only the denoiser. {--extract} writes the VAE and the text encoders.</source>
        <translation>GGUF enthält nur den Denoiser. {--extract} schreibt den VAE und die Text-Encoder.</translation>
    </message>
    <message>
        <source>Tare does not write GGUF for models of the type &quot;%1&quot;.</source>
        <translation>Tare schreibt kein GGUF für Modelle vom Typ „%1“.</translation>
    </message>
    <message>
        <source>It knows Llama, Mistral, Qwen 2 and 3, Gemma 3 and Phi-3. For others, use llama.cpp&apos;s converter; Tare can quantize its result.</source>
        <translation>Es kennt Llama, Mistral, Qwen 2 und 3, Gemma 3 und Phi-3. Nehmen Sie für andere den Konverter von llama.cpp; Tare kann dessen Ergebnis quantisieren.</translation>
    </message>
    <message>
        <source>Give a value of that type, and an array as JSON.</source>
        <translation>Geben Sie einen Wert dieses Typs an, und ein Array als JSON.</translation>
    </message>
    <message>
        <source>Its safetensors metadata is left out: GGUF has keys of its own.</source>
        <translation>Seine safetensors-Metadaten entfallen: GGUF hat eigene Schlüssel.</translation>
    </message>
    <message>
        <source>Tare does not know which program would load this as GGUF: %1.</source>
        <translation>Tare weiß nicht, welches Programm dies als GGUF laden würde: %1.</translation>
    </message>
    <message>
        <source>A language model needs its folder, with config.json, or {--files-from}. Of diffusion models, Tare writes SD 1, SDXL, and single files of Flux.1, SD 3 and Wan.</source>
        <translation>Ein Sprachmodell braucht seinen Ordner mit config.json, oder {--files-from}. Von den Diffusionsmodellen schreibt Tare SD 1, SDXL sowie Einzeldateien von Flux.1, SD 3 und Wan.</translation>
    </message>
    <message>
        <source>These are quantized already, so their errors would add up: %1.</source>
        <translation>Diese sind schon quantisiert, ihre Fehler würden sich also addieren: %1.</translation>
    </message>
    <message>
        <source>Start from the model in full precision.</source>
        <translation>Gehen Sie vom Modell in voller Genauigkeit aus.</translation>
    </message>
    <message>
        <source>It has no tensor that Tare knows to be safe to quantize.</source>
        <translation>Es hat keinen Tensor, von dem Tare weiß, dass er sich gefahrlos quantisieren lässt.</translation>
    </message>
    <message>
        <source>Use the tools of the program that loads it.</source>
        <translation>Verwenden Sie die Werkzeuge des Programms, das es lädt.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is too long for GGUF.</source>
        <translation>Der Name „%1“ ist zu lang für GGUF.</translation>
    </message>
    <message>
        <source>Shorten it with {--rename}, or leave it out with {--exclude}.</source>
        <translation>Kürzen Sie ihn mit {--rename}, oder lassen Sie den Tensor mit {--exclude} weg.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, which Tare can copy but not decode.</source>
        <translation>„%1“ ist %2, was Tare kopieren, aber nicht dekodieren kann.</translation>
    </message>
    <message>
        <source>The tensors keep the names that they have in GGUF, and its keys are left out.</source>
        <translation>Die Tensoren behalten ihre Namen aus GGUF, und dessen Schlüssel entfallen.</translation>
    </message>
    <message>
        <source>By the config, it should have these tensors, and lacks them: %1.</source>
        <translation>Laut Konfiguration müsste es diese Tensoren haben, sie fehlen aber: %1.</translation>
    </message>
    <message>
        <source>Give the whole model. For an adapter, give its base, and the adapter to {--lora}.</source>
        <translation>Geben Sie das ganze Modell an. Bei einem Adapter geben Sie sein Basismodell an und den Adapter bei {--lora}.</translation>
    </message>
    <message>
        <source>llama.cpp has no place for these tensors in a model of this family: %1.</source>
        <translation>llama.cpp hat in einem Modell dieser Familie keinen Platz für diese Tensoren: %1.</translation>
    </message>
    <message>
        <source>If the model does not need them, leave them out with {--exclude}.</source>
        <translation>Wenn das Modell sie nicht braucht, lassen Sie sie mit {--exclude} weg.</translation>
    </message>
    <message>
        <source>Its config.json has no valid &quot;%1&quot;.</source>
        <translation>Seine config.json hat kein gültiges „%1“.</translation>
    </message>
    <message>
        <source>llama.cpp cannot follow &quot;%1&quot; in its config.json, so it would compute other values.</source>
        <translation>llama.cpp kann „%1“ in seiner config.json nicht folgen und würde andere Werte berechnen.</translation>
    </message>
    <message>
        <source>llama.cpp does without this model&apos;s sliding window, so its results differ past %1 tokens.</source>
        <translation>llama.cpp verzichtet auf das gleitende Fenster dieses Modells; seine Ergebnisse weichen daher nach %1 Token ab.</translation>
    </message>
    <message>
        <source>It has no tokenizer.json or tokenizer.model, which GGUF must hold.</source>
        <translation>Es hat weder tokenizer.json noch tokenizer.model, die GGUF enthalten muss.</translation>
    </message>
    <message>
        <source>Give {--files-from} a folder that has the config and the tokenizer.</source>
        <translation>Geben Sie bei {--files-from} einen Ordner mit der Konfiguration und dem Tokenizer an.</translation>
    </message>
    <message>
        <source>Its tokenizer cuts text into words in a way that Tare cannot name to llama.cpp.</source>
        <translation>Sein Tokenizer zerlegt Text auf eine Weise in Wörter, die Tare für llama.cpp nicht benennen kann.</translation>
    </message>
    <message>
        <source>If you know llama.cpp&apos;s name for it, give that: {--set-meta tokenizer.ggml.pre=NAME}.</source>
        <translation>Wenn Sie den Namen dafür in llama.cpp kennen, geben Sie ihn an: {--set-meta tokenizer.ggml.pre=NAME}.</translation>
    </message>
    <message>
        <source>Its %1 is not a valid tokenizer.</source>
        <translation>Seine %1 ist kein gültiger Tokenizer.</translation>
    </message>
    <message>
        <source>Its tokenizer has more words than the embedding&apos;s %1.</source>
        <translation>Sein Tokenizer hat mehr Wörter als die %1 des Embeddings.</translation>
    </message>
    <message>
        <source>Its tokenizer is larger than %1.</source>
        <translation>Sein Tokenizer ist größer als %1.</translation>
    </message>
    <message>
        <source>Its tokenizer is of the type %1, and Tare writes only those that merge pairs (BPE).</source>
        <translation>Sein Tokenizer ist vom Typ %1, und Tare schreibt nur solche, die Paare verschmelzen (BPE).</translation>
    </message>
    <message>
        <source>Use llama.cpp&apos;s converter; Tare can quantize its result.</source>
        <translation>Nehmen Sie den Konverter von llama.cpp; Tare kann dessen Ergebnis quantisieren.</translation>
    </message>
    <message>
        <source>Its output&apos;s pickle would be larger than %1, which Tare could not read back.</source>
        <translation>Das Pickle der Ausgabe wäre größer als %1, und Tare könnte es nicht zurücklesen.</translation>
    </message>
    <message>
        <source>Write shards ({--max-shard-size}).</source>
        <translation>Schreiben Sie Shards ({--max-shard-size}).</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Übersprungen: %1</translation>
    </message>
    <message>
        <source>Saved and verified: %1</source>
        <translation>Gespeichert und verifiziert: %1</translation>
    </message>
    <message>
        <source>Will replace %1</source>
        <translation>Wird %1 ersetzen</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 Parameter</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n Modell</numerusform>
            <numerusform>%n Modelle</numerusform>
        </translation>
    </message>
    <message>
        <source>EMA: %1</source>
        <translation>EMA: %1</translation>
    </message>
    <message>
        <source>saved by %1</source>
        <translation>gespeichert von %1</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>noch %1 s</translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation>noch %1 min</translation>
    </message>
    <message>
        <source>%1 h left</source>
        <translation>noch %1 h</translation>
    </message>
</context>
<context>
    <name>tare::AveragePage</name>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Ratio (double-click to edit)</source>
        <translation>Faktor (per Doppelklick ändern)</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mitteln</translation>
    </message>
    <message>
        <source>Merge and average</source>
        <translation>Mischen und mitteln</translation>
    </message>
    <message>
        <source>Drop several checkpoints of one model</source>
        <translation>Mehrere Checkpoints eines Modells hierher ziehen</translation>
    </message>
    <message>
        <source>Tare writes the mean of their weights, which often scores better than any one of them. Give each a ratio for a weighted merge, or take only the best few.</source>
        <translation>Tare schreibt den Mittelwert ihrer Gewichte, der oft besser abschneidet als jeder einzelne Checkpoint. Geben Sie jedem einen Faktor für einen gewichteten Merge oder nehmen Sie nur die besten.</translation>
    </message>
    <message>
        <source>No checkpoints were found there.</source>
        <translation>Dort wurden keine Checkpoints gefunden.</translation>
    </message>
    <message>
        <source>A ratio must be a number, such as 0.7.</source>
        <translation>Ein Faktor muss eine Zahl sein, z. B. 0.7.</translation>
    </message>
    <message numerus="yes">
        <source>Average of %n checkpoint(s)</source>
        <translation>
            <numerusform>Mittelwert aus %n Checkpoint</numerusform>
            <numerusform>Mittelwert aus %n Checkpoints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tare::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>tare::ComparePage</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Largest change</source>
        <translation>Größte Änderung</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Relativ</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Drop two checkpoints</source>
        <translation>Zwei Checkpoints hierher ziehen</translation>
    </message>
    <message>
        <source>Tare compares their weights, whatever their formats, and shows which layers changed and by how much.</source>
        <translation>Tare vergleicht ihre Gewichte unabhängig vom Format und zeigt, welche Layer sich wie stark geändert haben.</translation>
    </message>
    <message>
        <source>This page takes two files, so only the first two were opened.</source>
        <translation>Diese Seite nimmt zwei Dateien an, daher wurden nur die ersten beiden geöffnet.</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>different</source>
        <translation>verschieden</translation>
    </message>
    <message>
        <source>NaN or inf</source>
        <translation>NaN oder inf</translation>
    </message>
    <message>
        <source>Relative change per layer. The largest is %1, in %2</source>
        <translation>Relative Änderung pro Layer. Die größte ist %1, in %2</translation>
    </message>
    <message>
        <source>No layer has changed</source>
        <translation>Kein Layer hat sich geändert</translation>
    </message>
    <message>
        <source>Now drop the second file.</source>
        <translation>Ziehen Sie jetzt die zweite Datei hierher.</translation>
    </message>
    <message>
        <source>It is in the queue.</source>
        <translation>Der Job ist in der Warteschlange.</translation>
    </message>
    <message>
        <source>Press Compare to see the result.</source>
        <translation>Klicken Sie auf „Vergleichen“, um das Ergebnis zu sehen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>tare::ConvertPage</name>
    <message>
        <source>No checkpoints were found there.</source>
        <translation>Dort wurden keine Checkpoints gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) that are no checkpoints: %1</source>
        <translation>
            <numerusform>%n Datei übersprungen, die kein Checkpoint ist: %1</numerusform>
            <numerusform>%n Dateien übersprungen, die keine Checkpoints sind: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a preset</source>
        <translation>Preset wählen</translation>
    </message>
    <message>
        <source>Fix CLIP</source>
        <translation>CLIP reparieren</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Konvertieren</translation>
    </message>
    <message>
        <source>Drop checkpoints or folders here</source>
        <translation>Checkpoints oder Ordner hierher ziehen</translation>
    </message>
    <message>
        <source>Convert all</source>
        <translation>Alle konvertieren</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n original(s) for good?</source>
        <translation>
            <numerusform>%n Original endgültig löschen?</numerusform>
            <numerusform>%n Originale endgültig löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Each goes only once its replacement is verified. This cannot be undone.</source>
        <translation>Jedes geht erst, wenn sein Ersatz geprüft ist. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Swap the VAE</source>
        <translation>VAE tauschen</translation>
    </message>
    <message>
        <source>Add a LoRA</source>
        <translation>LoRA hinzufügen</translation>
    </message>
    <message>
        <source>A LoRA needs its base. Open that here first, or select both in the library.</source>
        <translation>Eine LoRA braucht ihr Basismodell. Öffnen Sie es zuerst hier, oder wählen Sie beide in der Bibliothek aus.</translation>
    </message>
    <message>
        <source>Change an option</source>
        <translation>Option ändern</translation>
    </message>
    <message>
        <source>Use for all files</source>
        <translation>Für alle Dateien</translation>
    </message>
    <message>
        <source>Watching %1 for new checkpoints.</source>
        <translation>%1 wird auf neue Checkpoints überwacht.</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Überwachung beenden</translation>
    </message>
    <message>
        <source>Options for new files</source>
        <translation>Optionen für neue Dateien</translation>
    </message>
    <message numerus="yes">
        <source>Options for %n file(s)</source>
        <translation>
            <numerusform>Optionen für %n Datei</numerusform>
            <numerusform>Optionen für %n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>About the same size</source>
        <translation>Etwa gleich groß</translation>
    </message>
    <message>
        <source>%1 times the size</source>
        <translation>%1-mal so groß</translation>
    </message>
    <message>
        <source>The original stays, so nothing is freed.</source>
        <translation>Das Original bleibt, also wird nichts frei.</translation>
    </message>
    <message>
        <source>It takes the original&apos;s place.</source>
        <translation>Es ersetzt das Original.</translation>
    </message>
    <message>
        <source>%1% smaller</source>
        <translation>%1 % kleiner</translation>
    </message>
    <message>
        <source>Tare keeps the weights, leaves out the optimizer and the pickled code, and writes a verified file. Nothing in a file is run, and your originals stay unless you say otherwise.</source>
        <translation>Tare behält die Gewichte, lässt Optimierer und Pickle-Code weg und schreibt eine geprüfte Datei. Nichts in einer Datei wird ausgeführt, und Ihre Originale bleiben, solange Sie nichts anderes wählen.</translation>
    </message>
    <message>
        <source>%1% larger</source>
        <translation>%1 % größer</translation>
    </message>
</context>
<context>
    <name>tare::DetailsView</name>
    <message>
        <source>The pickle names</source>
        <translation>Das Pickle nennt</translation>
    </message>
    <message>
        <source>In Python</source>
        <translation>In Python</translation>
    </message>
    <message>
        <source>All names start with “%1”, which the program that loads them may not expect.</source>
        <translation>Alle Namen beginnen mit „%1“, was das ladende Programm vielleicht nicht erwartet.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the prefix</source>
        <translation>Präfix entfernen</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Metadata (%1)</source>
        <translation>Metadaten (%1)</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Code (%1)</source>
        <translation>Code (%1)</translation>
    </message>
    <message>
        <source>This file names no code.</source>
        <translation>Diese Datei nennt keinen Code.</translation>
    </message>
    <message>
        <source>Loading this file in Python would import these. Tare runs none of them.</source>
        <translation>Beim Laden dieser Datei in Python würde Folgendes importiert. Tare führt nichts davon aus.</translation>
    </message>
    <message>
        <source>allowed by weights_only</source>
        <translation>mit weights_only erlaubt</translation>
    </message>
    <message>
        <source>needs weights_only=False</source>
        <translation>erfordert weights_only=False</translation>
    </message>
    <message>
        <source>can run programs or reach files</source>
        <translation>kann Programme ausführen oder auf Dateien zugreifen</translation>
    </message>
</context>
<context>
    <name>tare::Footer</name>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) left</source>
        <translation>
            <numerusform>noch %n Job</numerusform>
            <numerusform>noch %n Jobs</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Not enough space: the outputs need %1, but %2 are free in %3</source>
        <translation>Nicht genug Speicherplatz: Die Ausgaben brauchen %1, aber in %3 sind nur %2 frei</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
</context>
<context>
    <name>tare::ForecastView</name>
    <message>
        <source>Change an option</source>
        <translation>Option ändern</translation>
    </message>
    <message>
        <source>Each precision, with its size and its typical error</source>
        <translation>Jede Genauigkeit, mit ihrer Größe und ihrem typischen Fehler</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
</context>
<context>
    <name>tare::JobPage</name>
    <message>
        <source>It is in the queue.</source>
        <translation>Der Job ist in der Warteschlange.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
</context>
<context>
    <name>tare::KeyModel</name>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Shape or value</source>
        <translation>Form oder Wert</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>Written as %1</source>
        <translation>Geschrieben als %1</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1, als %2</translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s)</source>
        <translation>
            <numerusform>%n Tensor</numerusform>
            <numerusform>%n Tensoren</numerusform>
        </translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>weggelassen</translation>
    </message>
</context>
<context>
    <name>tare::KeysView</name>
    <message>
        <source>Drop</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Keep precision</source>
        <translation>Präzision beibehalten</translation>
    </message>
    <message>
        <source>None of the selected entries is in the output.</source>
        <translation>Keiner der ausgewählten Einträge ist in der Ausgabe.</translation>
    </message>
    <message>
        <source>That is too many single names. Type a pattern such as *.bias under “More options”.</source>
        <translation>Das sind zu viele einzelne Namen. Geben Sie unter „Weitere Optionen“ ein Muster wie *.bias ein.</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Neuer Name:</translation>
    </message>
    <message numerus="yes">
        <source>New start of these %n name(s):</source>
        <translation>
            <numerusform>Neuer Anfang dieses Namens:</numerusform>
            <numerusform>Neuer Anfang dieser %n Namen:</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>tare::LibraryPage</name>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Drop a folder of models, or one file</source>
        <translation>Einen Ordner mit Modellen oder eine Datei hier ablegen</translation>
    </message>
    <message>
        <source>For a folder or a whole disk, Tare shows what you have, what is unsafe and what could be freed. A single file opens for converting. Nothing in a file is run, and nothing changes until you say so.</source>
        <translation>Für einen Ordner oder eine ganze Platte zeigt Tare, was Sie haben, was unsicher ist und was frei werden könnte. Eine einzelne Datei öffnet sich zum Konvertieren. Nichts in einer Datei wird ausgeführt, und nichts ändert sich ohne Ihr Wort.</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) could not be read. %1</source>
        <translation>
            <numerusform>%n Ort war nicht lesbar. %1</numerusform>
            <numerusform>%n Orte waren nicht lesbar. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Jede Art</translation>
    </message>
    <message>
        <source>Any base</source>
        <translation>Jede Basis</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Auffällig</translation>
    </message>
    <message>
        <source>Pickles</source>
        <translation>Pickles</translation>
    </message>
    <message>
        <source>Could shrink</source>
        <translation>Verkleinerbar</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Working out what could be freed…</source>
        <translation>Berechne, was frei werden könnte…</translation>
    </message>
    <message>
        <source>Looking for copies, %1%</source>
        <translation>Suche Kopien, %1 %</translation>
    </message>
    <message>
        <source>The scan was stopped</source>
        <translation>Die Suche wurde angehalten</translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s)</source>
        <translation>
            <numerusform>%n Ordner</numerusform>
            <numerusform>%n Ordner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s), %1</source>
        <translation>
            <numerusform>%n Modell, %1</numerusform>
            <numerusform>%n Modelle, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Scan again</source>
        <translation>Neu einlesen</translation>
    </message>
    <message>
        <source>None: all is in order</source>
        <translation>Keine: alles in Ordnung</translation>
    </message>
    <message>
        <source>Nothing changes before you review it</source>
        <translation>Nichts ändert sich vor der Durchsicht</translation>
    </message>
    <message>
        <source>once the trash is emptied</source>
        <translation>nach dem Leeren des Papierkorbs</translation>
    </message>
    <message>
        <source>Wait until the scan and the changes under way have ended.</source>
        <translation>Warten Sie, bis die Suche und die laufenden Änderungen beendet sind.</translation>
    </message>
</context>
<context>
    <name>tare::LibraryScan</name>
    <message>
        <source>Disk</source>
        <translation>Platte</translation>
    </message>
</context>
<context>
    <name>tare::LoraList</name>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>From PEFT&apos;s folder…</source>
        <translation>Aus einem Ordner von PEFT…</translation>
    </message>
    <message>
        <source>Add a LoRA</source>
        <translation>LoRA hinzufügen</translation>
    </message>
    <message>
        <source>Change a LoRA</source>
        <translation>LoRA ändern</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>To bake one in, drop it here.</source>
        <translation>Um eine einzurechnen, ziehen Sie sie hierher.</translation>
    </message>
</context>
<context>
    <name>tare::MainWindow</name>
    <message numerus="yes">
        <source>Tare did not close properly. %n unfinished job(s) came back, and will wait for you.</source>
        <translation>
            <numerusform>Tare wurde nicht ordnungsgemäß beendet. %n unerledigter Job wurde wiederhergestellt und wartet auf Sie.</numerusform>
            <numerusform>Tare wurde nicht ordnungsgemäß beendet. %n unerledigte Jobs wurden wiederhergestellt und warten auf Sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>Ordner überwachen</translation>
    </message>
    <message>
        <source>The clipboard holds no files and no full paths.</source>
        <translation>Die Zwischenablage enthält weder Dateien noch vollständige Pfade.</translation>
    </message>
    <message>
        <source>A LoRA or a VAE goes into this model. Any other file is opened.</source>
        <translation>Eine LoRA oder ein VAE kommt in dieses Modell. Jede andere Datei wird geöffnet.</translation>
    </message>
    <message>
        <source>Tare is still at work. Quit anyway?</source>
        <translation>Tare arbeitet noch. Trotzdem beenden?</translation>
    </message>
    <message>
        <source>Unfinished jobs are cancelled, and leave no half-written file.</source>
        <translation>Unerledigte Jobs werden abgebrochen und hinterlassen keine halb geschriebene Datei.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>tare::MetadataView</name>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Value (double-click to edit)</source>
        <translation>Wert (per Doppelklick ändern)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>weggelassen</translation>
    </message>
    <message>
        <source>set by you</source>
        <translation>von Ihnen gesetzt</translation>
    </message>
    <message>
        <source>Edit metadata</source>
        <translation>Metadaten bearbeiten</translation>
    </message>
    <message>
        <source>Add metadata</source>
        <translation>Metadaten hinzufügen</translation>
    </message>
    <message>
        <source>Key:</source>
        <translation>Schlüssel:</translation>
    </message>
    <message>
        <source>Value of %1:</source>
        <translation>Wert von %1:</translation>
    </message>
    <message>
        <source>Reading the whole file…</source>
        <translation>Die ganze Datei wird gelesen…</translation>
    </message>
</context>
<context>
    <name>tare::ModelCard</name>
    <message>
        <source>rank %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>A pickle: loading it can run code</source>
        <translation>Ein Pickle: Beim Laden kann Code laufen</translation>
    </message>
    <message>
        <source>%1: holds no code</source>
        <translation>%1: enthält keinen Code</translation>
    </message>
    <message>
        <source>It stays as it is. %1</source>
        <translation>Es bleibt, wie es ist. %1</translation>
    </message>
    <message>
        <source>Trigger: %1</source>
        <translation>Trigger: %1</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>Ordner: %1</translation>
    </message>
    <message>
        <source>Beside it: %1</source>
        <translation>Daneben: %1</translation>
    </message>
    <message>
        <source>The same as: %1</source>
        <translation>Dasselbe wie: %1</translation>
    </message>
    <message>
        <source>Also named: %1</source>
        <translation>Heißt auch: %1</translation>
    </message>
    <message>
        <source>Convert…</source>
        <translation>Konvertieren…</translation>
    </message>
    <message>
        <source>Salvage…</source>
        <translation>Retten…</translation>
    </message>
    <message>
        <source>Disarm…</source>
        <translation>Entschärfen…</translation>
    </message>
    <message>
        <source>Make safe…</source>
        <translation>Sicher machen…</translation>
    </message>
    <message>
        <source>Shrink…</source>
        <translation>Verkleinern…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Halve to %1…</source>
        <translation>Auf %1 halbieren…</translation>
    </message>
</context>
<context>
    <name>tare::ModelTable</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Could free</source>
        <translation>Einsparbar</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Geprüft</translation>
    </message>
</context>
<context>
    <name>tare::NotesView</name>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
</context>
<context>
    <name>tare::OptionsForm</name>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>Diffusion models</source>
        <translation>Diffusionsmodelle</translation>
    </message>
    <message>
        <source>Output file</source>
        <translation>Ausgabedatei</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Verarbeitung</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
</context>
<context>
    <name>tare::OptionsPanel</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>All, under their own prefixes</source>
        <translation>Alle, mit eigenen Präfixen</translation>
    </message>
    <message>
        <source>Beside each input</source>
        <translation>Neben jeder Eingabe</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>Speichern in</translation>
    </message>
    <message>
        <source>Looking for a GPU…</source>
        <translation>GPU wird gesucht…</translation>
    </message>
    <message>
        <source>GPU: %1</source>
        <translation>GPU: %1</translation>
    </message>
</context>
<context>
    <name>tare::PartsBar</name>
    <message>
        <source>unused</source>
        <translation>ungenutzt</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
</context>
<context>
    <name>tare::PartsTable</name>
    <message>
        <source>Change a part</source>
        <translation>Einen Teil ändern</translation>
    </message>
    <message>
        <source>To swap the VAE, drop another one here.</source>
        <translation>Um das VAE zu tauschen, legen Sie ein anderes hier ab.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Take it from a file…</source>
        <translation>Aus einer Datei nehmen…</translation>
    </message>
    <message>
        <source>Precision of the rest</source>
        <translation>Präzision wie der Rest</translation>
    </message>
    <message>
        <source>Keep its precision</source>
        <translation>Präzision behalten</translation>
    </message>
    <message>
        <source>Precision of %1</source>
        <translation>Präzision von %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
</context>
<context>
    <name>tare::PathEdit</name>
    <message>
        <source>Browse (Alt+Down)</source>
        <translation>Durchsuchen (Alt+Pfeil nach unten)</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
</context>
<context>
    <name>tare::PresetBox</name>
    <message>
        <source>Save as a preset…</source>
        <translation>Als Preset speichern…</translation>
    </message>
    <message>
        <source>Open a preset file…</source>
        <translation>Preset-Datei öffnen…</translation>
    </message>
    <message>
        <source>Delete this preset…</source>
        <translation>Dieses Preset löschen…</translation>
    </message>
    <message>
        <source>Save a preset</source>
        <translation>Preset speichern</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Delete the preset “%1”?</source>
        <translation>Das Preset „%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>tare::PrunePage</name>
    <message>
        <source>Clean up runs</source>
        <translation>Läufe aufräumen</translation>
    </message>
    <message>
        <source>Drop a folder of training runs</source>
        <translation>Einen Ordner mit Trainingsläufen hierher ziehen</translation>
    </message>
    <message>
        <source>Tare finds the old checkpoints of every run in it. The latest and the best always stay unless you say otherwise, and nothing is touched before you have seen the list and confirmed.</source>
        <translation>Tare findet die alten Checkpoints jedes Laufs darin. Der neueste und der beste bleiben immer erhalten, sofern Sie nichts anderes festlegen, und nichts wird verändert, bevor Sie die Liste gesehen und bestätigt haben.</translation>
    </message>
    <message>
        <source>A clean-up is in the queue. Wait for it, or cancel it first.</source>
        <translation>In der Warteschlange wird noch aufgeräumt. Warten Sie darauf, oder brechen Sie es zuerst ab.</translation>
    </message>
    <message>
        <source>This page takes one folder at a time, so only the first was opened.</source>
        <translation>Diese Seite nimmt jeweils einen Ordner an, daher wurde nur der erste geöffnet.</translation>
    </message>
    <message>
        <source>The trash frees no space until you empty it.</source>
        <translation>Der Papierkorb gibt erst Speicherplatz frei, wenn Sie ihn leeren.</translation>
    </message>
    <message>
        <source>The files are rewritten without their optimizer, so training cannot resume from them. This cannot be undone.</source>
        <translation>Die Dateien werden ohne ihren Optimizer überschrieben, sodass sich das Training mit ihnen nicht fortsetzen lässt. Das kann nicht rückgängig gemacht werden.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das kann nicht rückgängig gemacht werden.</translation>
    </message>
    <message>
        <source>This frees %1.</source>
        <translation>Das gibt %1 frei.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n checkpoint(s) to the trash?</source>
        <translation>
            <numerusform>%n Checkpoint in den Papierkorb verschieben?</numerusform>
            <numerusform>%n Checkpoints in den Papierkorb verschieben?</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message numerus="yes">
        <source>Slim %n checkpoint(s) in place?</source>
        <translation>
            <numerusform>%n Checkpoint im Original verschlanken?</numerusform>
            <numerusform>%n Checkpoints im Original verschlanken?</numerusform>
        </translation>
    </message>
    <message>
        <source>Slim</source>
        <translation>Verschlanken</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n checkpoint(s) for good?</source>
        <translation>
            <numerusform>%n Checkpoint endgültig löschen?</numerusform>
            <numerusform>%n Checkpoints endgültig löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>%1 is left as it is. %2</source>
        <translation>%1 bleibt unverändert. %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Some files stay because of a doubt. If you know better, tick them.</source>
        <translation>Einige Dateien bleiben wegen eines Zweifels. Wenn Sie es besser wissen, haken Sie sie an.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) of other frameworks would be included by “All frameworks”.</source>
        <translation>
            <numerusform>Mit „Alle Frameworks“ würde %n Lauf anderer Frameworks einbezogen.</numerusform>
            <numerusform>Mit „Alle Frameworks“ würden %n Läufe anderer Frameworks einbezogen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>No training runs were found</source>
        <translation>Keine Trainingsläufe gefunden</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n Lauf</numerusform>
            <numerusform>%n Läufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>from %n checkpoint(s)</source>
        <translation>
            <numerusform>aus %n Checkpoint</numerusform>
            <numerusform>aus %n Checkpoints</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean up…</source>
        <translation>Aufräumen…</translation>
    </message>
</context>
<context>
    <name>tare::RememberedMenus</name>
    <message>
        <source>Forget these</source>
        <translation>Liste leeren</translation>
    </message>
</context>
<context>
    <name>tare::RepairPage</name>
    <message>
        <source>The file refers to</source>
        <translation>Die Datei verweist auf</translation>
    </message>
    <message>
        <source>New name (double-click to edit)</source>
        <translation>Neuer Name (per Doppelklick ändern)</translation>
    </message>
    <message>
        <source>Lost tensors</source>
        <translation>Verlorene Tensoren</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Drop a checkpoint that no longer loads</source>
        <translation>Einen Checkpoint hierher ziehen, der nicht mehr lädt</translation>
    </message>
    <message>
        <source>If Python says that a module or a class is missing, the code has moved since the file was saved. Tare writes a copy that uses the new names, and changes nothing else. From a file that is cut short or damaged, it salvages the intact tensors.</source>
        <translation>Wenn Python meldet, dass ein Modul oder eine Klasse fehlt, wurde der Code seit dem Speichern der Datei verschoben. Tare schreibt eine Kopie mit den neuen Namen und ändert sonst nichts. Aus einer abgeschnittenen oder beschädigten Datei rettet es die intakten Tensoren.</translation>
    </message>
    <message>
        <source>This page takes one file at a time, so only the first was opened.</source>
        <translation>Diese Seite nimmt jeweils eine Datei an, daher wurde nur die erste geöffnet.</translation>
    </message>
    <message>
        <source>no longer needed</source>
        <translation>nicht mehr nötig</translation>
    </message>
    <message>
        <source>Move a module</source>
        <translation>Modul verschieben</translation>
    </message>
    <message>
        <source>Everything in %1 is now in:</source>
        <translation>Alles aus %1 liegt jetzt in:</translation>
    </message>
    <message>
        <source>No known repair fits this file. Give the class that Python misses its new name, or select it and move its whole module.</source>
        <translation>Zu dieser Datei passt keine bekannte Reparatur. Geben Sie der Klasse, die Python nicht findet, ihren neuen Namen, oder wählen Sie sie aus und verschieben Sie ihr ganzes Modul.</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>Retten</translation>
    </message>
</context>
<context>
    <name>tare::ReviewDialog</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Frees</source>
        <translation>Spart</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>weg</translation>
    </message>
    <message>
        <source>gone; %1 stays</source>
        <translation>weg; %1 bleibt</translation>
    </message>
    <message>
        <source>the same name</source>
        <translation>derselbe Name</translation>
    </message>
    <message>
        <source>in fp16</source>
        <translation>in fp16</translation>
    </message>
    <message>
        <source>An original goes only after its replacement is written and verified. Previews and other sidecars stay with their model.</source>
        <translation>Ein Original geht erst, wenn sein Ersatz geschrieben und geprüft ist. Vorschaubilder und andere Begleitdateien bleiben bei ihrem Modell.</translation>
    </message>
    <message numerus="yes">
        <source>%n file name(s) change or go. Workflows name a model with its extension, so choose it again there.</source>
        <translation>
            <numerusform>%n Dateiname ändert sich oder entfällt. Workflows nennen ein Modell samt Endung, wählen Sie es dort also neu.</numerusform>
            <numerusform>%n Dateinamen ändern sich oder entfallen. Workflows nennen ein Modell samt Endung, wählen Sie es dort also neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>A rewritten file has another hash, so model sites no longer recognise it.</source>
        <translation>Eine neu geschriebene Datei hat einen anderen Hash, sodass Modellseiten sie nicht mehr erkennen.</translation>
    </message>
    <message>
        <source>Until you empty the trash, the disk holds %1 more, not less.</source>
        <translation>Bis Sie den Papierkorb leeren, liegt auf der Platte %1 mehr, nicht weniger.</translation>
    </message>
    <message>
        <source>The trash frees no space until you empty it.</source>
        <translation>Der Papierkorb gibt erst Speicherplatz frei, wenn Sie ihn leeren.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das kann nicht rückgängig gemacht werden.</translation>
    </message>
    <message numerus="yes">
        <source>Make %n change(s)</source>
        <translation>
            <numerusform>%n Änderung ausführen</numerusform>
            <numerusform>%n Änderungen ausführen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n original(s) for good?</source>
        <translation>
            <numerusform>%n Original endgültig löschen?</numerusform>
            <numerusform>%n Originale endgültig löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>tare::RunModel</name>
    <message>
        <source>Run and file</source>
        <translation>Lauf und Datei</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>frees %1</source>
        <translation>gibt %1 frei</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>in the trash</source>
        <translation>im Papierkorb</translation>
    </message>
    <message>
        <source>slimmed</source>
        <translation>verschlankt</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>slim</source>
        <translation>verschlanken</translation>
    </message>
    <message>
        <source>move to trash</source>
        <translation>in den Papierkorb</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>löschen</translation>
    </message>
</context>
<context>
    <name>tare::SideBar</name>
    <message>
        <source>%1 free</source>
        <translation>%1 frei</translation>
    </message>
    <message>
        <source>%1 in the trash</source>
        <translation>%1 im Papierkorb</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
</context>
<context>
    <name>tare::SplitPage</name>
    <message>
        <source>Channel file</source>
        <translation>Kanaldatei</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufteilen</translation>
    </message>
    <message>
        <source>Drop a slimmable supernet and its channel files</source>
        <translation>Ein Slimmable-Supernetz und seine Kanaldateien hierher ziehen</translation>
    </message>
    <message>
        <source>Split slimmable nets</source>
        <translation>Slimmable-Netze teilen</translation>
    </message>
    <message>
        <source>Tare cuts an mmrazor supernet into one checkpoint per width, without mmrazor or the model&apos;s code. If the checkpoint or its config names the channel files, they are found for you.</source>
        <translation>Tare zerlegt ein mmrazor-Supernetz in einen Checkpoint pro Breite, ohne mmrazor oder den Code des Modells. Wenn der Checkpoint oder seine Konfiguration die Kanaldateien nennt, werden sie automatisch gefunden.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>Supernet</source>
        <translation>Supernetz</translation>
    </message>
    <message>
        <source>Subnet %1</source>
        <translation>Subnetz %1</translation>
    </message>
    <message>
        <source>No supernet yet</source>
        <translation>Noch kein Supernetz</translation>
    </message>
</context>
<context>
    <name>tare::StatisticsView</name>
    <message>
        <source>Range %1 to %2</source>
        <translation>Wertebereich %1 bis %2</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>Mittelwert %1</translation>
    </message>
    <message>
        <source>deviation %1</source>
        <translation>Std.-Abw. %1</translation>
    </message>
    <message>
        <source>Zeros %1 of %2</source>
        <translation>Nullen: %1 von %2</translation>
    </message>
    <message>
        <source>Error in %1: at most %2, relative %3</source>
        <translation>Fehler in %1: höchstens %2, relativ %3</translation>
    </message>
    <message>
        <source>Too large: %1</source>
        <translation>Zu groß: %1</translation>
    </message>
    <message>
        <source>rounded to zero: %1</source>
        <translation>auf null gerundet: %1</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>It has no real values to measure.</source>
        <translation>Der Tensor hat keine reellen Werte, die sich messen ließen.</translation>
    </message>
</context>
<context>
    <name>tare::SuggestionsView</name>
    <message>
        <source>keeps only the weights</source>
        <translation>behält nur die Gewichte</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s) must stay</source>
        <translation>
            <numerusform>%n anderes muss bleiben</numerusform>
            <numerusform>%n andere müssen bleiben</numerusform>
        </translation>
    </message>
    <message>
        <source>the latest and the best stay</source>
        <translation>der neueste und der beste bleiben</translation>
    </message>
    <message>
        <source>rounds the values</source>
        <translation>rundet die Werte</translation>
    </message>
    <message>
        <source>safer</source>
        <translation>sicherer</translation>
    </message>
</context>
<context>
    <name>tare::SummaryView</name>
    <message>
        <source>What was written</source>
        <translation>Was geschrieben wurde</translation>
    </message>
    <message>
        <source>What will be written</source>
        <translation>Was geschrieben wird</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n Modell</numerusform>
            <numerusform>%n Modelle</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>It would run a command when loaded.</source>
        <translation>Beim Laden würde es einen Befehl ausführen.</translation>
    </message>
    <message>
        <source>A pickle, which can hold code.</source>
        <translation>Ein Pickle, das Code enthalten kann.</translation>
    </message>
    <message>
        <source>It holds no code.</source>
        <translation>Es enthält keinen Code.</translation>
    </message>
    <message>
        <source>The weights, in %1</source>
        <translation>Die Gewichte, in %1</translation>
    </message>
    <message>
        <source>The EMA weights, in %1</source>
        <translation>Die EMA-Gewichte, in %1</translation>
    </message>
    <message>
        <source>Plain and EMA weights, in %1</source>
        <translation>Normale und EMA-Gewichte, in %1</translation>
    </message>
    <message>
        <source>A model folder</source>
        <translation>Einen Modellordner</translation>
    </message>
    <message>
        <source>It is read back and verified.</source>
        <translation>Es wird zurückgelesen und geprüft.</translation>
    </message>
    <message>
        <source>the pickle and its code</source>
        <translation>das Pickle und sein Code</translation>
    </message>
    <message>
        <source>No tensor</source>
        <translation>Kein Tensor</translation>
    </message>
</context>
<context>
    <name>tare::Treemap</name>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>Diffusion models</source>
        <translation>Diffusionsmodelle</translation>
    </message>
    <message>
        <source>Text models</source>
        <translation>Textmodelle</translation>
    </message>
    <message>
        <source>LoRAs</source>
        <translation>LoRAs</translation>
    </message>
    <message>
        <source>ControlNets</source>
        <translation>ControlNets</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Sonstige</translation>
    </message>
    <message numerus="yes">
        <source>%n more folder(s)</source>
        <translation>
            <numerusform>%n weiterer Ordner</numerusform>
            <numerusform>%n weitere Ordner</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Could be freed</source>
        <translation>Könnte frei werden</translation>
    </message>
</context>
</TS>
