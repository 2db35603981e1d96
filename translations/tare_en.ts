<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Dialogs</name>
    <message numerus="yes">
        <source>Replace %n existing file(s)?</source>
        <translation>
            <numerusform>Replace %n existing file?</numerusform>
            <numerusform>Replace %n existing files?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RowText</name>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reading %n file(s)…</source>
        <translation>
            <numerusform>Reading %n file…</numerusform>
            <numerusform>Reading %n files…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to convert, %1 to write</source>
        <translation>
            <numerusform>%n to convert, %1 to write</numerusform>
            <numerusform>%n to convert, %1 to write</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n done</source>
        <translation>
            <numerusform>%n done</numerusform>
            <numerusform>%n done</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n with a problem</source>
        <translation>
            <numerusform>%n with a problem</numerusform>
            <numerusform>%n with a problem</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>It holds %n NaN value(s), so its training may have diverged: %1.</source>
        <translation>
            <numerusform>It holds %n NaN value, so its training may have diverged: %1.</numerusform>
            <numerusform>It holds %n NaN values, so its training may have diverged: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %n infinite value(s): %1.</source>
        <translation>
            <numerusform>It holds %n infinite value: %1.</numerusform>
            <numerusform>It holds %n infinite values: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) did not fit and were clamped: %1.</source>
        <translation>
            <numerusform>%n value did not fit and was clamped: %1.</numerusform>
            <numerusform>%n values did not fit and were clamped: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Taken: %1, %n tensor(s)</source>
        <translation>
            <numerusform>Taken: %1, %n tensor</numerusform>
            <numerusform>Taken: %1, %n tensors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cast to %1: %n tensor(s)</source>
        <translation>
            <numerusform>Cast to %1: %n tensor</numerusform>
            <numerusform>Cast to %1: %n tensors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scaled to %1: %n tensor(s)</source>
        <translation>
            <numerusform>Scaled to %1: %n tensor</numerusform>
            <numerusform>Scaled to %1: %n tensors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scales applied, to %1: %n tensor(s)</source>
        <translation>
            <numerusform>Scales applied, to %1: %n tensor</numerusform>
            <numerusform>Scales applied, to %1: %n tensors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rounded to zero: %n tiny value(s)</source>
        <translation>
            <numerusform>Rounded to zero: %n tiny value</numerusform>
            <numerusform>Rounded to zero: %n tiny values</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed by the LoRA: %n tensor(s)</source>
        <translation>
            <numerusform>Changed by the LoRA: %n tensor</numerusform>
            <numerusform>Changed by the LoRA: %n tensors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New: %n tensor(s), such as %1</source>
        <translation>
            <numerusform>New: %n tensor, such as %1</numerusform>
            <numerusform>New: %n tensors, such as %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped, %1: %n tensor(s), %2, such as %3</source>
        <translation>
            <numerusform>Dropped, %1: %n tensor, %2: %3</numerusform>
            <numerusform>Dropped, %1: %n tensors, %2, such as %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; stays %2: %n value(s) would overflow %3.</source>
        <translation>
            <numerusform>&quot;%1&quot; stays %2: %n value would overflow %3.</numerusform>
            <numerusform>&quot;%1&quot; stays %2: %n values would overflow %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) without an EMA copy keep their plain values: %1.</source>
        <translation>
            <numerusform>%n tensor without an EMA copy keeps its plain values: %1.</numerusform>
            <numerusform>%n tensors without an EMA copy keep their plain values: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This deletes %n original(s) for good, each once its replacement is verified.</source>
        <translation>
            <numerusform>This deletes %n original for good, each once its replacement is verified.</numerusform>
            <numerusform>This deletes %n originals for good, each once its replacement is verified.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) that are no checkpoints.</source>
        <translation>
            <numerusform>Skipped %n file that is no checkpoint.</numerusform>
            <numerusform>Skipped %n files that are no checkpoints.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s), %1</source>
        <translation>
            <numerusform>%n model, %1</numerusform>
            <numerusform>%n models, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Disarm %n dangerous file(s)</source>
        <translation>
            <numerusform>Disarm %n dangerous file</numerusform>
            <numerusform>Disarm %n dangerous files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n pickle(s) safe</source>
        <translation>
            <numerusform>Make %n pickle safe</numerusform>
            <numerusform>Make %n pickles safe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop the training state of %n file(s)</source>
        <translation>
            <numerusform>Drop the training state of %n file</numerusform>
            <numerusform>Drop the training state of %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n copy(s)</source>
        <translation>
            <numerusform>Remove %n copy</numerusform>
            <numerusform>Remove %n copies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n broken download(s)</source>
        <translation>
            <numerusform>Remove %n broken download</numerusform>
            <numerusform>Remove %n broken downloads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n older checkpoint(s) of runs</source>
        <translation>
            <numerusform>Remove %n older checkpoint of runs</numerusform>
            <numerusform>Remove %n older checkpoints of runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Halve %n fp32 model(s)</source>
        <translation>
            <numerusform>Halve %n fp32 model</numerusform>
            <numerusform>Halve %n fp32 models</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) lead here</source>
        <translation>
            <numerusform>%n link leads here</numerusform>
            <numerusform>%n links lead here</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tensor(s) of %1 have no place in this model, or another shape: %2. %3</source>
        <translation>
            <numerusform>%n tensor of %1 have no place in this model, or another shape: %2. %3</numerusform>
            <numerusform>%n tensors of %1 have no place in this model, or another shape: %2. %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n model</numerusform>
            <numerusform>%n models</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tare::AveragePage</name>
    <message numerus="yes">
        <source>Average of %n checkpoint(s)</source>
        <translation>
            <numerusform>Average of %n checkpoint</numerusform>
            <numerusform>Average of %n checkpoints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tare::ConvertPage</name>
    <message numerus="yes">
        <source>Skipped %n file(s) that are no checkpoints: %1</source>
        <translation>
            <numerusform>Skipped %n file that is no checkpoint: %1</numerusform>
            <numerusform>Skipped %n files that are no checkpoints: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n original(s) for good?</source>
        <translation>
            <numerusform>Delete %n original for good?</numerusform>
            <numerusform>Delete %n originals for good?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Options for %n file(s)</source>
        <translation>
            <numerusform>Options for %n file</numerusform>
            <numerusform>Options for %n files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tare::Footer</name>
    <message numerus="yes">
        <source>%n job(s) left</source>
        <translation>
            <numerusform>%n job left</numerusform>
            <numerusform>%n jobs left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tare::KeyModel</name>
    <message numerus="yes">
        <source>%n tensor(s)</source>
        <translation>
            <numerusform>%n tensor</numerusform>
            <numerusform>%n tensors</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tare::KeysView</name>
    <message numerus="yes">
        <source>New start of these %n name(s):</source>
        <translation>
            <numerusform>New start of this %n name:</numerusform>
            <numerusform>New start of these %n names:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tare::LibraryPage</name>
    <message numerus="yes">
        <source>%n place(s) could not be read. %1</source>
        <translation>
            <numerusform>%n place could not be read. %1</numerusform>
            <numerusform>%n places could not be read. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s)</source>
        <translation>
            <numerusform>%n folder</numerusform>
            <numerusform>%n folders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s), %1</source>
        <translation>
            <numerusform>%n model, %1</numerusform>
            <numerusform>%n models, %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tare::MainWindow</name>
    <message numerus="yes">
        <source>Tare did not close properly. %n unfinished job(s) came back, and will wait for you.</source>
        <translation>
            <numerusform>Tare did not close properly. %n unfinished job came back, and will wait for you.</numerusform>
            <numerusform>Tare did not close properly. %n unfinished jobs came back, and will wait for you.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tare::PrunePage</name>
    <message numerus="yes">
        <source>Move %n checkpoint(s) to the trash?</source>
        <translation>
            <numerusform>Move %n checkpoint to the trash?</numerusform>
            <numerusform>Move %n checkpoints to the trash?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Slim %n checkpoint(s) in place?</source>
        <translation>
            <numerusform>Slim %n checkpoint in place?</numerusform>
            <numerusform>Slim %n checkpoints in place?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n checkpoint(s) for good?</source>
        <translation>
            <numerusform>Delete %n checkpoint for good?</numerusform>
            <numerusform>Delete %n checkpoints for good?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) of other frameworks would be included by “All frameworks”.</source>
        <translation>
            <numerusform>%n run of another framework would be included by “All frameworks”.</numerusform>
            <numerusform>%n runs of other frameworks would be included by “All frameworks”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>from %n checkpoint(s)</source>
        <translation>
            <numerusform>from %n checkpoint</numerusform>
            <numerusform>from %n checkpoints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tare::ReviewDialog</name>
    <message numerus="yes">
        <source>%n file name(s) change or go. Workflows name a model with its extension, so choose it again there.</source>
        <translation>
            <numerusform>%n file name changes or goes. Workflows name a model with its extension, so choose it again there.</numerusform>
            <numerusform>%n file names change or go. Workflows name a model with its extension, so choose it again there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n change(s)</source>
        <translation>
            <numerusform>Make %n change</numerusform>
            <numerusform>Make %n changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n original(s) for good?</source>
        <translation>
            <numerusform>Delete %n original for good?</numerusform>
            <numerusform>Delete %n originals for good?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tare::SuggestionsView</name>
    <message numerus="yes">
        <source>%n other(s) must stay</source>
        <translation>
            <numerusform>%n other must stay</numerusform>
            <numerusform>%n others must stay</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tare::SummaryView</name>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n model</numerusform>
            <numerusform>%n models</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tare::Treemap</name>
    <message numerus="yes">
        <source>%n more folder(s)</source>
        <translation>
            <numerusform>%n more folder</numerusform>
            <numerusform>%n more folders</numerusform>
        </translation>
    </message>
</context>
</TS>
