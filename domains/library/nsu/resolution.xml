<!-- Fragments get their meaning from the context. It needs context.xml, and a class in nsu_u. -->
<domain>
  <import href="lexicon.xml"/>
  <import href="stance.xml"/>
  <import href="parallelism.xml"/>
  <import href="yes-and-no.xml"/>
  <import href="answers.xml"/>
  <import href="questions.xml"/>
  <import href="sentence.xml"/>
</domain>
