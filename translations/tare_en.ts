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
        <source>%n file(s), %1</source>
        <translation>
            <numerusform>%n file, %1</numerusform>
            <numerusform>%n files, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n converted, %1 smaller in all</source>
        <translation>
            <numerusform>%n converted, %1 smaller in all</numerusform>
            <numerusform>%n converted, %1 smaller in all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n converted</source>
        <translation>
            <numerusform>%n converted</numerusform>
            <numerusform>%n converted</numerusform>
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
        <source>Skipped %n file(s) that are no checkpoints.</source>
        <translation>
            <numerusform>Skipped %n file that is no checkpoint.</numerusform>
            <numerusform>Skipped %n files that are no checkpoints.</numerusform>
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
    <name>tare::CheckPage</name>
    <message numerus="yes">
        <source>%n checkpoint(s)</source>
        <translation>
            <numerusform>%n checkpoint</numerusform>
            <numerusform>%n checkpoints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sound</source>
        <translation>
            <numerusform>%n sound</numerusform>
            <numerusform>%n sound</numerusform>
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
    <name>tare::ConvertPage</name>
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
</TS>
