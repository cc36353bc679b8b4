<!-- A whole assistant: a domain with a <task> gets this unless it imports a part of the library itself. -->
<domain namespace="probdial">
  <import href="nsu.xml"/>
  <import href="form/policy.xml"/>
  <import href="form/requests.xml"/>
  <import href="form/asides.xml"/>
  <import href="form/wording.xml"/>
</domain>
