import '../../../media/styles/base.css';
