<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>cpla</name>
    <message>
        <source>No points yet. Choose ○ or × above, and click here to add some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>w = 0: there is no boundary yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>w = 0: there is no boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the bias counts here: one class everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boundary is out of view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>corrected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>widest margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>second principal direction (no boundary yet)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signed distance to the boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>witness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} (a slice: a point&apos;s side of the line may not be its prediction)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first principal direction of {:,} features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start: every score is 0, so every row is a mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separated after {done}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped at the limit of {done}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped at the limit on epochs, after {done}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped at the limit on pocket changes, after {done}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped on a streak of correct rows, after {done}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No separator exists; stopped after {done}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work budget ran out after {done}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused at the app&apos;s limit of {done}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused after {done}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After update {:,}: {:,} of {:,} rows wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: {:,} of {:,} rows wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{:,} updates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> and {:,} more on the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; the pocket gets {:,} wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: every row is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the pocket gets {:,} of {:,} rows wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the average gets {:,} of {:,} rows wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How rows are visited; cyclic by default, and random_mistake for Pocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a score of exactly 0 counts as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step size; from a zero start it only scales the weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The constant coordinate; 0 trains without a bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting weights, bias first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label to treat as +1; by default the greater of two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after this many updates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after this many passes over the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop once the pocket has changed this many times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after this many correct rows in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep updating on a row until it is right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If above 0, also update while y·score is at most this, in units of eta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return the mean of w over all row visits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What replaces the inner product</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of the poly and rbf kernels; 1/features by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degree of the poly kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant term of the poly kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on every product of the features up to this degree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on columns of mean 0 and deviation 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed for the random orders and the coin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a trace of every update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a progress bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads to use; all available CPUs by default</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
