export default function Determinism() { return <h1>Determinism</h1>; }
