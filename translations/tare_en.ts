<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>RowText</name>
    <message numerus="yes">
        <source>, %n warning(s)</source>
        <translation>
            <numerusform>, %n warning</numerusform>
            <numerusform>, %n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n model</numerusform>
            <numerusform>%n models</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s), %1 → %2</source>
        <translation>
            <numerusform>%n file, %1 → %2</numerusform>
            <numerusform>%n files, %1 → %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) with a problem</source>
        <translation>
            <numerusform>%n file with a problem</numerusform>
            <numerusform>%n files with a problem</numerusform>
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
        <source>Rounded to zero: %n tiny value(s)</source>
        <translation>
            <numerusform>Rounded to zero: %n tiny value</numerusform>
            <numerusform>Rounded to zero: %n tiny values</numerusform>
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
</context>
<context>
    <name>tare::ConvertPage</name>
    <message numerus="yes">
        <source>%n existing file(s) will be replaced. That cannot be undone.</source>
        <translation>
            <numerusform>%n existing file will be replaced. That cannot be undone.</numerusform>
            <numerusform>%n existing files will be replaced. That cannot be undone.</numerusform>
        </translation>
    </message>
</context>
</TS>
