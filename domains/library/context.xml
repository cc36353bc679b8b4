<!--
  The dialogue context of Dragone (2015): dialogue acts, the questions under discussion, and the facts.
  By itself it takes in full sentences only. A turn passes through the files in this order.
-->
<domain>
  <import href="context/declarations.xml"/>
  <import href="context/words.xml"/>
  <import href="context/meaning.xml"/>
  <import href="context/acts.xml"/>
  <import href="context/facts.xml"/>
  <import href="context/slots.xml"/>
  <import href="context/qud.xml"/>
</domain>
