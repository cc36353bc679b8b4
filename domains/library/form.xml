<!--
  A policy that fills in the author's `agenda`: it asks, checks what is doubtful, reads everything back, and ends in
  a_m = Complete(). It goes with probdial:nsu, which is imported first. See docs/nsu-resolution.md.
-->
<domain>
  <import href="context.xml"/>
  <import href="form/requests.xml"/>
  <import href="form/policy.xml"/>
  <import href="form/repair.xml"/>
  <import href="form/wording.xml"/>
</domain>
